//! Schedules, roles, emotions, company and queues.

mod calendar;
mod campus;
mod company;
mod emotions;
mod foresight;
mod free_time;
mod habits;
mod human;
mod meals;
mod oddities;
mod outings;
mod paces;
mod pairing;
mod persistence;
mod premises;
mod queues;
mod roles;
mod schedules;
mod shifts;
mod teams;
mod time_use;
mod workshop;

use conatus::{EventKinds, Happening, Options, Outcome, World};

const HOUR: f64 = 3600.0;
const CAMPUS: &str = include_str!("../../scenarios/campus.conatus.toml");

/// The message of a scenario that does not load.
fn error_in(text: &str) -> String {
    conatus::Scenario::from_text(text).unwrap_err().to_string()
}

/// One performance of an action, in hours since the first midnight.
#[derive(Clone, Debug)]
struct Spell {
    agent: String,
    action: String,
    target: String,
    from: f64,
    to: f64,
    is_done: bool,
}

/// Lets hours pass at once, and gives what was performed in them.
fn live(world: &mut World, hours: f64) -> Vec<Spell> {
    let (mut spells, start) =
        (Vec::<Spell>::new(), world.scenario().parameter("clock.start").unwrap());
    world.set_events(EventKinds::STARTED | EventKinds::ENDED);
    world.run_beats(world.beats_in(hours * HOUR)).unwrap();
    let end = (start + world.time()) / HOUR;
    for event in Vec::from_iter(world.take_events()) {
        let (agent, hour) =
            (world.describe(event.agent.into()).unwrap(), (start + event.time) / HOUR);
        if let Happening::Ended { outcome, .. } = event.what {
            let last = spells.iter_mut().rfind(|spell| spell.agent == agent);
            last.filter(|spell| spell.to == end)
                .into_iter()
                .for_each(|spell| (spell.to, spell.is_done) = (hour, outcome == Outcome::Done));
        } else if event.what == Happening::Started {
            let action = world.scenario().name_of(event.action.unwrap()).unwrap().to_owned();
            let target = world.describe(event.target).unwrap_or_default();
            spells.push(Spell { agent, action, target, from: hour, to: end, is_done: false });
        }
    }
    spells
}

fn world_of(texts: &[&str]) -> World {
    World::new(&support::load(texts), &Options::default()).unwrap()
}

fn spells_of(action: &str, spells: &[Spell]) -> Vec<Spell> {
    spells.iter().filter(|spell| spell.action == action).cloned().collect()
}
