//! What a world must live through, however odd the input that it was made from.

use conatus::{Options, Question, Scenario, Target, World};
use support::{CAMP, CRAFTS, CURFEW, FAIR, HAMLET, INTRIGUE, TOWN, WATCH, load, options};

/// The files of a few small scenarios, which between them use every feature. Each has a policy.
pub const WORLDS: [&[&str]; 5] = [
    &[TOWN, HAMLET, INTRIGUE, CRAFTS, POLICY],
    &[CAMP, UNUSED_POLICY],
    &[FAIR, UNUSED_POLICY],
    &[WATCH, UNUSED_POLICY],
    &[CURFEW, UNUSED_POLICY],
];

const POLICY: &str = r#"
policies.nudge = { state.primed = 3, moves = ["kick", "yawn"], forbidden = [{ primed = 2 }] }
methods.as_learnt = { task = "prime", policy = "nudge" }
"#;

const UNUSED_POLICY: &str =
    "numbers.primed = {}\npolicies.nudge = { state.primed = 3, moves = ['kick', 'yawn'] }";

thread_local! {
    static SCENARIOS: [Scenario; WORLDS.len()] = WORLDS.map(load);
}

pub fn scenario(world: usize) -> Scenario {
    SCENARIOS.with(|all| all[world].clone())
}

/// A short queue of events is quick to make, and overflows.
pub fn small() -> Options {
    options(|it| it.event_capacity = 16)
}

#[derive(PartialEq)]
pub enum Origin {
    Play,
    /// Its records may disagree with one another, so a load may work out other totals from them.
    Forgery,
}

/// Runs, explains, saves, questions and empties the world. Time may be refused, near the clock's end.
pub fn live(mut world: World, origin: Origin) {
    let _refusal = world.run_beats(120);
    for agent in world.agents().take(4) {
        world.explain(agent).expect("it exists").to_string();
        world.export_agent(agent).expect("it exists");
    }
    let save = world.save().expect("it is small");
    let (loaded, _) = World::load(world.scenario(), &save, &small()).expect("its own save opens");
    let is_whole = loaded.state_hash() == world.state_hash();
    assert!(is_whole || origin == Origin::Forgery, "a save lost something");

    if world.beats_in(20.0) < 2000 {
        let _refusal = world.skip(20.0);
    }
    for agent in world.agents().take(4) {
        for question in [Question::Doing, Question::About(Target::Nothing)] {
            for answer in world.ask(agent, question).expect("it exists") {
                let _no_line_fits = world.put_in_words(&answer);
            }
        }
    }
    for object in Vec::from_iter(world.objects().step_by(3)) {
        world.remove_object(object).expect("it exists");
    }
    let _refusal = world.run_beats(60);
    for agent in Vec::from_iter(world.agents()) {
        world.intent(agent).expect("it exists");
        world.route(agent).expect("it exists");
        world.remove_agent(agent).expect("it exists");
    }
}
