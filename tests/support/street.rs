//! A town in which every house and workshop is an area with a door. The benchmark of ground uses it too.

use std::fmt::Write;

use conatus::*;

const RULES: &str = r#"
    include = "human"
    clock = { start = "07:30", speed = 60 }
    links = { home = {}, workplace = {} }
    portals.door = {}
    actions.work = { lasts = "1h" }
    schedules.job.shift = { from = "08:30", to = "16:30", at = "workplace", does = "work" }
    characters.worker = { extends = "adult", schedule = "job" }
    objects.bed.offers = "sleep"
    objects.table = { offers = "eat", slots = 4 }
    objects.bathroom.offers = ["use_toilet", "wash"]
    objects.tv = { offers = "play", slots = 3 }
    objects.bench = { offers = "work", slots = 30 }
    areas.street = {}
"#;

/// Tiles from one house to the next. A house covers half of them.
const PLOT: usize = 12;
/// Every so many houses, one is a workshop, at which the people of the others work.
const WORKSHOP_EVERY: usize = 10;

/// Five people to every two houses, on a street of tiles. Also gives the door of each house.
pub fn street(houses: usize) -> (World, Vec<PortalHandle>) {
    build(houses).expect("the town is within every limit")
}

fn build(houses: usize) -> Result<(World, Vec<PortalHandle>)> {
    let mut text = RULES.to_owned();
    (0..houses).for_each(|house| _ = writeln!(text, "areas.house_{house} = {{}}"));
    let scenario = Scenario::from_text(&text)?;
    let mut world = World::new(&scenario, &Options::default())?;
    let (street, side) = (AreaId::new(0), houses.isqrt().next_multiple_of(WORKSHOP_EVERY));
    let (columns, rows) = (side * PLOT, houses.div_ceil(side) * PLOT);
    let is_built_on =
        |at: usize| [at % columns, at / columns].iter().all(|it| (3..9).contains(&(it % PLOT)));
    let costs = (0..columns * rows).map(|at| if is_built_on(at) { Tiles::WALL } else { 1.0 });
    let tiles = Tiles::new([1.0, 0.0, 0.0], [0.0, 0.0, 1.0], columns as u32, costs.collect());
    world.set_tiles(street, Some(tiles))?;

    let (mut doors, mut bench) = (Vec::new(), ObjectHandle::default());
    for house in 0..houses {
        let inside = |x: f32, z: f32| Location::new(AreaId::new(1 + house as u32), [x, 0.0, z]);
        let step = [(house % side * PLOT + 6) as f32, 0.0, (house / side * PLOT + 2) as f32];
        doors.push(world.add_portal(
            scenario.find("door")?,
            Location::new(street, step),
            inside(3.0, 0.0),
        )?);
        let place = |world: &mut World, kind, x, z| {
            world.place(&NewObject::new(scenario.find(kind)?, inside(x, z)))
        };
        for (kind, x, z) in [("table", 1.5, 2.0), ("bathroom", 5.0, 1.0), ("tv", 4.5, 3.0)] {
            place(&mut world, kind, x, z)?;
        }
        if house % WORKSHOP_EVERY == 0 {
            bench = place(&mut world, "bench", 3.0, 9.0)?;
        }
        for person in 0..2 + house % 2 {
            let (x, z) = (1.0 + 2.0 * person as f32, 5.0);
            let bed = place(&mut world, "bed", x, z)?;
            let agent = world.spawn(&NewAgent::new(scenario.find("worker")?, inside(x, z)))?;
            world.set_owner(bed, Some(agent.into()))?;
            for (link, object) in [("home", bed), ("workplace", bench)] {
                world.set_link(agent, scenario.find(link)?, Some(Party::from(object).into()))?;
            }
        }
    }
    Ok((world, doors))
}
