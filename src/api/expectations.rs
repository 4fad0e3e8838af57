//! What a tool must ask of a world in order to measure it against the scenario's `[[expect]]`.

use super::World;
use crate::handle::AgentHandle;
use crate::ids::ActionId;
use crate::scenario::{Expectation, Scenario, Whom};
use crate::state::{Phase, Subjects, Target};
use crate::time::DAY;

pub fn expectations(scenario: &Scenario) -> &[Expectation] {
    &scenario.tables().expectations
}

impl Expectation {
    pub fn is_of(&self, world: &World, handle: AgentHandle) -> bool {
        let (view, Ok(agent)) = (world.engine.view(), world.checked_agent(handle)) else {
            return false;
        };
        let is_among = |whom: &Whom| match whom {
            Whom::Tag(tag) => view.character(agent).tags.contains(tag),
            Whom::Group(id) => agent.extras().groups.contains(&view.state.scenario_groups[*id]),
            Whom::Named(name) => agent.identity.name().strip_prefix(name).is_some_and(|rest| {
                rest.strip_prefix(' ').map_or(rest.is_empty(), |it| it.parse::<u32>().is_ok())
            }),
        };
        let is_anyone = self.who.is_empty() && !view.character(agent).mindless;
        is_anyone || self.who.iter().any(is_among)
    }

    /// A compromise counts as each of its members.
    pub fn counts(&self, scenario: &Scenario, action: ActionId) -> bool {
        let tables = scenario.tables();
        let mut reliefs = tables.offers[tables.actions[action].own].reliefs.iter();
        self.does.contains(&action) || reliefs.any(|relief| self.does.contains(&relief.member))
    }

    pub fn has_condition(&self) -> bool {
        self.holds.is_some()
    }

    /// Whether the agent is now doing any `does`, and any `holds` holds of it.
    pub fn holds_of(&self, world: &World, handle: AgentHandle) -> bool {
        let (view, Ok(intent)) = (world.engine.view(), world.intent(handle)) else { return false };
        let performed = intent.filter(|intent| intent.phase == Phase::Perform);
        let is_doing = performed.is_some_and(|it| self.counts(world.scenario(), it.action));
        let eval = view.eval(Subjects::new(handle, intent.map_or(Target::Nothing, |it| it.target)));
        (is_doing || self.does.is_empty())
            && self.holds.as_ref().is_none_or(|guard| guard.condition.holds(&eval))
    }

    /// The stretches of its hours and days that touch the game times from `from` to `to`, whole.
    pub fn windows(
        &self,
        scenario: &Scenario,
        from: f64,
        to: f64,
    ) -> impl Iterator<Item = [f64; 2]> {
        let tables = scenario.tables();
        let [first, last] = [from, to].map(|time| ((time + tables.clock.start) / DAY) as i64);
        let days =
            (first - 1..=last).filter(|day| self.days >> tables.calendar.weekday(*day) & 1 == 1);
        let starts = days.map(|day| day as f64 * DAY + self.from - tables.clock.start);
        let windows = starts.map(|start| [start, start + self.length]);
        windows.filter(move |[start, end]| *start <= to && from < *end)
    }
}
