//! Sleeping changes no life: agents do what they would if they weighed every bid at every turn.

use conatus::*;

use support::*;

/// A world beside its reference, in which near agents never sleep and no bid is pruned.
struct Twins([World; 2]);

impl Twins {
    fn new(scenario: &Scenario, seed: u64) -> Self {
        let [world, mut reference] =
            [(); 2].map(|()| World::new(scenario, &Options::seeded(seed)).unwrap());
        tooling::make_reference(&mut reference);
        Self([world, reference])
    }

    /// Each must have told of the same things, at the very same beats.
    #[track_caller]
    fn assert_same_events(&mut self, context: &str) {
        let [own, wanted] = self.0.each_mut().map(|world| {
            let events = Vec::from_iter(world.take_events());
            Vec::from_iter(events.iter().map(|event| describe(world, event)))
        });
        let same = own.iter().zip(&wanted).take_while(|(own, wanted)| own == wanted).count();
        assert!(
            own == wanted,
            "{context}\nafter {:#?}\ncame {:#?}\nand in the reference {:#?}",
            &own[same.saturating_sub(3)..same],
            &own[same..own.len().min(same + 3)],
            &wanted[same..wanted.len().min(same + 3)],
        );
    }

    #[track_caller]
    fn live(&mut self, seconds: f64, context: &str) {
        for _ in 0..10 {
            for world in &mut self.0 {
                world.run_beats(world.beats_in(seconds / 10.0)).unwrap();
            }
            self.assert_same_events(context);
        }
    }
}

/// Without the handles and tickets that differ from one world to the next.
fn describe(world: &World, event: &Event) -> String {
    let what = match event.what {
        what @ (Happening::Ended { .. } | Happening::Role { .. }) => format!("{what:?}"),
        what => format!("{what:?}").split([' ', '(']).next().unwrap().to_owned(),
    };
    let action = event.action.map(|action| world.scenario().name_of(action).unwrap());
    let target = world.describe(event.target).unwrap_or_default();
    format!("{} #{} {what} {} {target}", event.time, event.agent.index(), action.unwrap_or(""))
}

#[test]
fn shipped_scenarios_live_as_their_references_do() {
    for shipped in &SHIPPED {
        let mut twins = Twins::new(&load(&[shipped.text]), 2);
        // The reference would take minutes over the whole morning of two hundred.
        let skipped = if shipped.name == "campus" { 2.85 * 3600.0 } else { 0.0 };
        twins.0.iter_mut().for_each(|world| world.skip(skipped).unwrap());
        twins.live(shipped.seconds - skipped, shipped.name);
        let [own, polled] = twins.0.each_ref().map(|world| world.counters().decisions);
        println!("{}: {own} decisions against {polled}", shipped.name);
        assert!(3 * own < polled, "{}: {own} decisions against {polled}", shipped.name);
    }
}

#[test]
fn random_scenarios_live_as_their_references_do() {
    for_many_seeds(60, |seed| {
        let text = random_scenario(seed);
        Twins::new(&load(&[&text]), seed).live(600.0, &text);
    });
}

#[test]
fn foresight_and_paces_live_as_their_references_do() {
    for seed in 0..3 {
        Twins::new(&load(&[CURFEW]), seed).live(3.0 * 86_400.0, "the walled town");
    }
    for_many_seeds(6, |seed| meddle_with_both(&load(&[CURFEW]), seed, "the walled town"));
}

#[test]
fn rules_and_work_live_as_their_references_do() {
    let (camp, colony) =
        (load(&[CAMP]), load(&[include_str!("../../scenarios/colony.conatus.toml")]));
    Twins::new(&colony, 0).live(9.0 * 3600.0, "the colony");
    for_many_seeds(10, |seed| {
        Twins::new(&camp, seed).live(400.0, "the camp");
        meddle_with_both(&camp, seed, "the camp");
    });
}

#[test]
fn services_and_gatherings_live_as_their_references_do() {
    let restaurant = load(&[include_str!("../../scenarios/restaurant.conatus.toml")]);
    Twins::new(&restaurant, 0).live(14.0 * 3600.0, "the restaurant");
    let fair = load(&[FAIR]);
    for_many_seeds(10, |seed| {
        Twins::new(&fair, seed).live(400.0, "the fair");
        meddle_with_both(&fair, seed, "the fair");
    });
}

#[test]
fn outings_live_as_their_references_do() {
    let day_out = load(&[include_str!("day_out.conatus.toml")]);
    for seed in 0..3 {
        Twins::new(&day_out, seed).live(2.0 * 86_400.0, "the day out");
    }
}

#[test]
fn guards_and_gossips_live_as_their_references_do() {
    let watch = load(&[WATCH]);
    for_many_seeds(8, |seed| {
        Twins::new(&watch, seed).live(300.0, "the watch");
        meddle_with_both(&watch, seed, "the watch");
    });
}

fn meddle_with_both(scenario: &Scenario, seed: u64, context: &str) {
    let (mut twins, mut meddlers) =
        (Twins::new(scenario, seed), [(); 2].map(|()| Meddler::new(seed)));
    for step in 0..400 {
        for (world, meddler) in twins.0.iter_mut().zip(&mut meddlers) {
            meddler.meddle(world);
        }
        twins.assert_same_events(&format!("{context} at call {step}"));
    }
}

#[test]
fn no_sleeper_misses_anything_that_a_game_does() {
    let scenarios = [load(&[TOWN, HAMLET]), load(&[TOWN, INTRIGUE, CRAFTS])];
    for_many_seeds(24, |seed| {
        scenarios.iter().for_each(|scenario| meddle_with_both(scenario, seed, "the town"));
        let text = random_scenario(seed);
        meddle_with_both(&load(&[&text]), seed, &text);
    });
}

/// Whether the better bid was gone at some beat of the last seven seconds, at which the agent may have looked.
fn has_lapsed(scenario: &Scenario, index: usize, now: f64) -> bool {
    let mut world = World::new(scenario, &options(|options| options.detail = Detail::Far)).unwrap();
    let agent = world.agents().nth(index).unwrap();
    world.tick(now - 7.0).unwrap();
    (0..7 * 60).any(|_| {
        world.run_beats(1).unwrap();
        world.explain(agent).unwrap().bids.first().is_none_or(|bid| bid.current)
    })
}

/// Fails if a far agent puts off what `explain` would have it do for more than seven host seconds.
fn assert_far_agents_keep_up(scenario: &Scenario, seconds: f64, context: &str) {
    let mut world = World::new(scenario, &options(|options| options.detail = Detail::Far)).unwrap();
    let mut delays = Vec::from_iter(world.agents().take(6).map(|agent| (agent, 0)));
    while world.time() < seconds {
        world.tick(1.0).unwrap();
        let chosen =
            world.take_events().filter(|event| matches!(event.what, Happening::Chosen { .. }));
        let have_chosen = Vec::from_iter(chosen.map(|event| event.agent));
        for (agent, delay) in &mut delays {
            let explanation = world.explain(*agent).unwrap();
            let is_outbid = explanation.bids.first().is_some_and(|bid| !bid.current);
            *delay = if is_outbid && !have_chosen.contains(agent) { *delay + 1 } else { 0 };
            if *delay > 7 && has_lapsed(scenario, agent.index(), world.time()) {
                *delay = 0;
            }
            assert!(*delay <= 7, "{context}\nat {} s, {explanation}", world.time());
        }
    }
}

#[test]
fn a_far_agent_is_never_later_than_recheck_every_and_a_quarter() {
    for shipped in &SHIPPED {
        let seconds = shipped.seconds / if shipped.name == "campus" { 1.0 } else { 4.0 };
        assert_far_agents_keep_up(&load(&[shipped.text]), seconds, shipped.name);
    }
    for_many_seeds(16, |seed| {
        let text = random_scenario(seed);
        assert_far_agents_keep_up(&load(&[&text]), 600.0, &text);
    });
}

#[test]
fn a_near_agent_decides_at_most_five_times_as_often_as_a_far_one() {
    for shipped in &SHIPPED {
        let [near, far] = [Detail::Near, Detail::Far].map(|detail| {
            let options =
                options(|options| (options.detail, options.events) = (detail, EventKinds::NONE));
            let mut world = World::new(&load(&[shipped.text]), &options).unwrap();
            world.run_beats(world.beats_in(2.0 * shipped.seconds)).unwrap();
            world.counters().decisions
        });
        println!("{}: {near} near, {far} far", shipped.name);
        assert!(near <= 5 * far, "{}: {near} near, {far} far", shipped.name);
    }
}
