//! Goals, tellings, orders, trust and the scenario's events, in words.

use std::fmt;

use conatus::{Event, EventKinds, Happening, Outcome, Target, World};

pub struct Remark {
    pub event: &'static str,
    pub about: String,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.event, self.about)
    }
}

/// The events that have a remark.
pub fn kinds() -> EventKinds {
    EventKinds::GOAL_SET
        | EventKinds::GOAL_ENDED
        | EventKinds::FIRED
        | EventKinds::TOLD
        | EventKinds::ORDERED
        | EventKinds::ORDER_ENDED
        | EventKinds::TRUST
        | EventKinds::EVENT
        | EventKinds::OVERRUN
}

pub fn remark(world: &World, event: &Event) -> Option<Remark> {
    let (scenario, said) = (world.scenario(), |fact| world.describe_fact(fact).ok());
    let called = |target: Target| world.describe(target).unwrap_or_default();
    let action = || scenario.name_of(event.action?).ok();
    let (event, about) = match event.what {
        Happening::GoalSet { goal, is_main } => {
            (if is_main { "goal" } else { "subgoal" }, said(goal)?)
        }
        Happening::GoalEnded { goal, outcome: Outcome::Done } => ("goal reached", said(goal)?),
        Happening::GoalEnded { goal, .. } => ("goal given up", said(goal)?),
        Happening::Fired { plan } => ("plan", scenario.name_of(plan).ok()?.into()),
        Happening::Told { fact, holds, accepted } => {
            let (not, speaker) = (if holds { "" } else { "not " }, called(event.target));
            let about = format!("{not}{}, says {speaker}", said(fact)?);
            (if accepted { "believed" } else { "doubted" }, about)
        }
        Happening::Ordered { by, accepted, .. } => {
            let about = format!("{}, from {}", action()?, called(by.into()));
            (if accepted { "order accepted" } else { "order refused" }, about)
        }
        Happening::OrderEnded { outcome, .. } => {
            ("order ended", format!("{}, {outcome}", action()?))
        }
        Happening::Trust { level, .. } => {
            ("trust", format!("{level}, in {}", called(event.target)))
        }
        Happening::Event { event } => ("event", scenario.name_of(event).ok()?.into()),
        Happening::Overrun { plan: Some(plan), reason } => {
            ("overrun", format!("{}: {reason}", scenario.name_of(plan).ok()?))
        }
        Happening::Overrun { plan: None, reason } => ("overrun", reason.to_string()),
        _ => return None,
    };
    Some(Remark { event, about })
}
