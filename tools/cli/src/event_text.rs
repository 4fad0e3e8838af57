//! Goals, told facts, orders, trust, gatherings, the scenario's events and what they make, in words.

use std::fmt;

use conatus::{Event, EventKinds, Happening, Outcome, Reason, Target, World, tooling};

pub struct EventText {
    pub event: &'static str,
    pub about: String,
}

impl fmt::Display for EventText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.event, self.about)
    }
}

/// The events that [`describe`] has words for.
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
        | EventKinds::ADDED
        | EventKinds::REMOVED
        | EventKinds::JOB_POSTED
        | EventKinds::AWARENESS
        | EventKinds::REMEMBERED
        | EventKinds::SAID
        | EventKinds::PART
        | EventKinds::STAGE
        | EventKinds::GATHERING_ENDED
}

pub fn describe(world: &World, event: &Event) -> Option<EventText> {
    // An event outlasts a patch that removes what it names.
    let or_gone = |name: conatus::Result<&str>| name.unwrap_or("(gone)").to_owned();
    let scenario = world.scenario();
    let said = |fact| world.describe_fact(fact).unwrap_or("(gone)".into());
    let called = |target: Target| tooling::name_of_any(world, target);
    let action =
        || event.action.map_or("(gone)".into(), |action| or_gone(scenario.name_of(action)));
    let place = || match event.target {
        Target::Object(_) => format!(" at {}", called(event.target)),
        _ => String::new(),
    };
    let (event, about) = match event.what {
        Happening::GoalSet { goal, is_main } => {
            (if is_main { "goal" } else { "subgoal" }, said(goal))
        }
        Happening::GoalEnded { goal, outcome: Outcome::Done } => ("goal reached", said(goal)),
        Happening::GoalEnded { goal, .. } => ("goal given up", said(goal)),
        Happening::Fired { plan } => ("plan", or_gone(scenario.name_of(plan))),
        Happening::Told { fact, holds, accepted } => {
            let (not, speaker) = (if holds { "" } else { "not " }, called(event.target));
            let about = format!("{not}{}, says {speaker}", said(fact));
            (if accepted { "believed" } else { "doubted" }, about)
        }
        Happening::Ordered { by, accepted, .. } => {
            let about = format!("{}, from {}", action(), called(by.into()));
            (if accepted { "order accepted" } else { "order refused" }, about)
        }
        Happening::OrderEnded { outcome, .. } => {
            ("order ended", format!("{}, {outcome}", action()))
        }
        Happening::Trust { level, .. } => {
            ("trust", format!("{level}, in {}", called(event.target)))
        }
        Happening::Event { event } => ("event", or_gone(scenario.name_of(event))),
        Happening::Overrun { plan: Some(plan), reason } => {
            ("overrun", format!("{}: {reason}", or_gone(scenario.name_of(plan))))
        }
        Happening::Part { kind, part, joined, .. } => {
            let (kind, part) = (or_gone(scenario.name_of(kind)), or_gone(scenario.name_of(part)));
            if joined { ("joins", format!("{kind}, as {part}")) } else { ("leaves", kind) }
        }
        Happening::Stage { kind, stage, .. } => {
            let (kind, stage) = (or_gone(scenario.name_of(kind)), or_gone(scenario.name_of(stage)));
            ("stage", format!("{stage} of {kind}{}", place()))
        }
        Happening::GatheringEnded { kind, outcome, reason, .. } => {
            let why = reason.map(|reason| format!(": {reason}")).unwrap_or_default();
            (
                "gathering ended",
                format!("{}{}, {outcome}{why}", or_gone(scenario.name_of(kind)), place()),
            )
        }
        Happening::Awareness { awareness } => {
            ("awareness", format!("{awareness}, of {}", called(event.target)))
        }
        Happening::Remembered { fact } if event.target == Target::Nothing => {
            ("remembers", said(fact))
        }
        Happening::Remembered { fact } => {
            ("remembers", format!("{}, as told by {}", said(fact), called(event.target)))
        }
        Happening::Said { line, text } => {
            ("says", world.said(event.agent, line, text, event.target).unwrap_or("(gone)".into()))
        }
        Happening::Added => ("added", called(event.target)),
        Happening::Removed => (
            "removed",
            Some(called(event.target)).filter(|it| !it.is_empty()).unwrap_or("its target".into()),
        ),
        Happening::JobPosted { .. } => {
            ("job posted", format!("{} {}", action(), called(event.target)).trim().into())
        }
        Happening::Overrun { reason: reason @ Reason::TooMany, .. } => {
            ("overrun", format!("{}: {reason}", tooling::kind_of(world, event.target)))
        }
        Happening::Overrun { plan: None, reason } => ("overrun", reason.to_string()),
        _ => return None,
    };
    Some(EventText { event, about })
}
