//! The section that holds the scenario's text while a plan that has a `finally` is under way.
//!
//! If a patch removes that plan, only the old scenario knows what its `finally` does.

use std::collections::BTreeSet;

use super::container::{Reader, Tag, Writer};
use super::format::Name;
use crate::error::Result;
use crate::ids::Id;
use crate::scenario::Scenario;
use crate::state::{Agent, State};

/// One [`Record`], while any plan that has a `finally` is under way.
const OLD_SCENARIO: Tag = *b"TIDY";

/// Those plans, each with a character that is carrying it out; and the name and text of each file.
type Record<'a> = (Vec<(Name, Name)>, Vec<(&'a str, &'a str)>);

/// The agent's plan and character, if that plan has a `finally`.
pub(super) fn plan_with_finally(scenario: &Scenario, agent: &Agent) -> Option<(Name, Name)> {
    let plan = agent.thoughts().pursued?.plan;
    let has_finally = !scenario.tables().story.plans[plan].finally.is_empty();
    has_finally.then_some((plan.index(), agent.character.index()))
}

pub(super) fn write_sources(file: &mut Writer, scenario: &Scenario, state: &State) {
    let plans = state.agents.iter().filter_map(|(_, agent)| plan_with_finally(scenario, agent));
    let plans = Vec::from_iter(BTreeSet::from_iter(plans));
    let sources = || scenario.sources().iter().map(|source| (&*source.name, &*source.text));
    let record: Option<Record<'_>> = (!plans.is_empty()).then(|| (plans, sources().collect()));
    file.records(OLD_SCENARIO, record);
}

pub(super) fn read<'a>(file: &Reader<'a>) -> Result<Option<Record<'a>>> {
    Ok(file.all(OLD_SCENARIO)?.pop())
}
