//! Setting a parameter in place gives the lives that a reload would, for far less work.

use conatus::*;
use support::*;

use crate::{dice, heap};

/// A world that is tuned in place, beside one that is reloaded with the same numbers.
struct Twins {
    tuned: World,
    reloaded: World,
}

impl Twins {
    fn new(scenario: &Scenario, options: &Options) -> Self {
        let [tuned, reloaded] = [(); 2].map(|()| World::new(scenario, options).unwrap());
        Self { tuned, reloaded }
    }

    fn both(&mut self) -> [&mut World; 2] {
        [&mut self.tuned, &mut self.reloaded]
    }

    /// Returns whether the value is accepted.
    #[track_caller]
    fn set(&mut self, path: &str, value: f64) -> bool {
        let is_accepted = self.tuned.set_parameter(path, value).is_ok();
        if is_accepted {
            assert_eq!(self.tuned.scenario().parameter(path), Ok(value));
            self.reloaded.reload(self.tuned.scenario()).unwrap();
        }
        self.assert_alike(path);
        is_accepted
    }

    #[track_caller]
    fn assert_alike(&mut self, path: &str) {
        let [ours, theirs] = self.both().map(|world| {
            let told = |event: Event| (event.number, event.time, event.action, event.what.kind());
            (
                world.state_hash(),
                world.scenario().content_hash(),
                Vec::from_iter(world.take_events().map(told)),
            )
        });
        assert_eq!(ours, theirs, "after setting `{path}`");
    }

    /// Gives every parameter another value in turn, and lets the worlds `live` after each.
    fn set_every_parameter(&mut self, seed: u64, mut live: impl FnMut(&mut Self)) {
        let (scenario, mut below) = (self.tuned.scenario().clone(), dice(seed));
        let mut paths = Vec::from_iter(scenario.parameters().map(|(path, _)| path));
        while !paths.is_empty() {
            let path = paths.swap_remove(below(paths.len()));
            let value = self.tuned.scenario().parameter(path).unwrap();
            let mut values = other_values(value);
            values[..2].rotate_left(below(2));
            let is_set = values.into_iter().any(|other| other != value && self.set(path, other));
            // A range of a policy can be hemmed in by its other end, and an empty stock by its `max`.
            let is_hemmed_in =
                path.contains(".forbidden.") || path.contains(".stock.") && value == 0.0;
            assert!(is_set || is_hemmed_in, "`{path}` takes no other value");
            live(self);
            self.assert_alike(path);
            // Half are set back, or nobody would be left doing anything sensible.
            if below(2) == 0 {
                self.set(path, value);
            }
        }
    }
}

fn other_values(value: f64) -> [f64; 8] {
    let [more, less, halfway] = [value * 1.25, value * 0.75, (value + 1.0) / 2.0];
    [more, less, value + 0.25, value + 1.0, value - 1.0, halfway, 60.0, value + 0.01]
}

/// Leaves one object of each kind, and a few agents of each character, so that a reload is quick.
fn thin_out(world: &mut World) {
    let (mut kinds, mut characters) = (Vec::new(), Vec::new());
    for object in Vec::from_iter(world.objects()) {
        let kind = world.object(object).unwrap().kind;
        if kinds.contains(&kind) {
            world.remove_object(object).unwrap();
        }
        kinds.push(kind);
    }
    for agent in Vec::from_iter(world.agents()) {
        let character = world.agent(agent).unwrap().character;
        if characters.iter().filter(|other| **other == character).count() >= 2 {
            world.remove_agent(agent).unwrap();
        }
        characters.push(character);
    }
}

#[test]
fn every_parameter_of_every_shipped_scenario_acts_as_a_reload_would() {
    for (seed, shipped) in (0..).zip(SHIPPED) {
        let detail = [Detail::Near, Detail::Far][seed as usize % 2];
        let mut twins = Twins::new(&load(&[shipped.text]), &options(|it| it.detail = detail));
        twins.both().into_iter().for_each(thin_out);
        twins.set_every_parameter(seed, |twins| {
            twins.both().into_iter().for_each(|world| world.run_beats(45).unwrap())
        });
    }
}

#[test]
fn so_does_every_parameter_of_a_town_with_every_feature_under_a_meddling_host() {
    let scenario = load(&[TOWN, HAMLET, INTRIGUE, CRAFTS]);
    for_many_seeds(2, |seed| {
        let mut twins = Twins::new(&scenario, &Options::seeded(seed));
        twins.tuned.start_recording(50).unwrap();
        let mut meddlers = [(); 2].map(|()| Meddler::new(seed));
        twins.set_every_parameter(seed, |twins| {
            for (world, meddler) in twins.both().into_iter().zip(&mut meddlers) {
                (0..2).for_each(|_| meddler.meddle(world));
            }
        });
        let mut replay = Replay::open(&twins.tuned.recording().unwrap()).unwrap();
        assert_eq!(replay.advance(u64::MAX), Ok(ReplayStatus::Finished));
        let (loaded, report) =
            World::load(&scenario, &twins.tuned.save().unwrap(), &Options::default()).unwrap();
        assert_eq!((loaded.state_hash(), report), (twins.tuned.state_hash(), Vec::new()));
    });
}

#[test]
fn one_whose_seat_is_tuned_away_gets_up() {
    let bench = r#"
        needs.rest.start = 0.9
        actions.sit = { satisfies.rest = 0.1, lasts = "10m" }
        objects.bench = { offers = "sit", slots = 2 }
        characters.walker = {}
        place = [{ object = "bench" }]
        spawn = [{ character = "walker", count = 2 }]"#;
    let mut game = Game::new(&[bench]);
    game.run(5.0);
    assert_eq!(game.occupants(game.object("bench")).len(), 2);
    game.world.set_parameter("objects.bench.slots", 1.0).unwrap();
    assert_eq!(game.occupants(game.object("bench")).len(), 1);
}

fn apartment() -> Scenario {
    load(&[SHIPPED.iter().find(|shipped| shipped.name == "apartment").unwrap().text])
}

#[test]
fn in_a_small_world_no_parameter_takes_a_tenth_of_the_allocations_of_loading_and_reloading() {
    let scenario = apartment();
    let mut world = World::new(&scenario, &Options::default()).unwrap();
    world.run_beats(600).unwrap();
    let reload = heap::allocations(|| drop(world.reload(&apartment()).unwrap()));
    let save = world.save().unwrap();
    for (path, value) in scenario.parameters() {
        let mut others = other_values(value).into_iter().filter(|other| *other != value);
        let other = others.find(|other| scenario.with_parameter(path, *other).is_ok()).unwrap();
        let (mut world, _) = World::load(&scenario, &save, &Options::default()).unwrap();
        let in_place = heap::allocations(|| world.set_parameter(path, other).unwrap());
        assert!(10 * in_place <= reload, "`{path}` takes {in_place}, and a reload {reload}");
    }
}

#[test]
fn a_crowd_adds_next_to_no_allocations() {
    let scenario = apartment();
    let [alone, in_crowd] = [0, 1000].map(|more| {
        let mut world = World::new(&scenario, &Options::default()).unwrap();
        let new = NewAgent::new(scenario.ids().next().unwrap(), Vec3::ZERO);
        (0..more).for_each(|_| _ = world.spawn(&new).unwrap());
        world.run_beats(60).unwrap();
        heap::allocations(|| world.set_parameter("needs.hunger.fills_in", 500.0).unwrap())
    });
    assert!(in_crowd <= alone + 20, "{alone} for one agent, and {in_crowd} for a crowd");
}

#[test]
fn a_setting_is_kept_by_a_save_though_an_earlier_one_had_moved_its_default() {
    let scenario = load(&["actions.pump.lasts = 10\nroles.pumper.actions.pump = 0.5"]);
    let mut world = World::new(&scenario, &Options::default()).unwrap();
    let recovery = "roles.pumper.actions.pump.recovers_in";
    world.set_parameter("actions.pump.lasts", 20.0).unwrap();
    world.set_parameter(recovery, 7.0).unwrap();
    let (loaded, _) = World::load(&scenario, &world.save().unwrap(), &Options::default()).unwrap();
    assert_eq!(loaded.scenario().parameter(recovery), Ok(7.0));
}
