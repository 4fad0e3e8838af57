//! What it costs to find a seat among few objects and among very many.

use anyhow::Result;
use conatus::{Command, Detail, NewAgent, NewObject, Options, Scenario, Source, Vec3, World};
use indexmap::IndexMap;

use crate::bench_ticks::Ticks;

/// Seekers claim on arrival, and decide in every frame while the game walks them, so each of their
/// decisions is a whole search.
const PARK: &str = r#"
    format = 1
    choice = { decide_every = "0.016s", patience = "1h" }
    needs.rest = { start = 0.5 }
    actions.sit = { satisfies = { rest = 0.5 }, lasts = "9h" }
    objects.chair = { offers = "sit", claim = "arrival" }
    characters.seeker.speed = 0.01
    characters.sitter.mindless = true
"#;
const SEEKERS: usize = 100;
const FEW_CHAIRS: usize = 100;
const METRES_APART: f32 = 10.0;

#[derive(Clone, Copy)]
enum Layout {
    AllFree,
    /// All but the last tenth.
    NearestTaken,
    FarAway,
}

/// Nanoseconds for a decision, by layout and number of chairs.
pub fn measure(
    many: usize,
    frames: u64,
    options: &Options,
) -> Result<IndexMap<String, Option<f64>>> {
    let layouts = [
        ("all_free", Layout::AllFree),
        ("nearest_taken", Layout::NearestTaken),
        ("far_away", Layout::FarAway),
    ];
    let mut figures = IndexMap::new();
    for (name, layout) in layouts {
        for (size, chairs) in [("few", FEW_CHAIRS), ("many", many)] {
            let ticks =
                Ticks::time(&mut park(layout, chairs, options)?, (frames, None), |_| Ok(()), drop)?;
            figures.insert(format!("{name}_{size}_ns"), ticks.ns_per_decision);
        }
    }
    Ok(figures)
}

/// Chairs in rows, and seekers between the first of them.
fn park(layout: Layout, chairs: usize, options: &Options) -> Result<World> {
    let scenario = Scenario::load(&[Source::new("park", PARK)])?;
    let mut world = World::new(&scenario, options)?;
    let across = chairs.isqrt();
    let spot =
        |at: usize| Vec3::new((at % across) as f32, 0.0, (at / across) as f32) * METRES_APART;
    for at in 0..chairs {
        let chair = world.place(&NewObject::new(scenario.find("chair")?, spot(at)))?;
        if matches!(layout, Layout::NearestTaken) && at < chairs / 10 * 9 {
            let mut new = NewAgent::new(scenario.find("sitter")?, spot(at));
            new.detail = Detail::Far;
            let sitter = world.spawn(&new)?;
            world.command(sitter, Command::new(scenario.find("sit")?, chair))?;
        }
    }
    world.tick(1.0)?;
    let aside = if matches!(layout, Layout::FarAway) { -5000.0 } else { 3.0 };
    for at in 0..SEEKERS {
        let between = spot(at) + Vec3::new(4.0, 0.0, aside);
        world.spawn(&NewAgent::new(scenario.find("seeker")?, between).hosted())?;
    }
    world.tick(1.0)?;
    Ok(world)
}
