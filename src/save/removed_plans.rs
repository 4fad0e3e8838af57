//! Lets a plan tidy up when a patch removes it, or removes the character that is carrying it out.
//!
//! Only the old scenario knows the plan's `finally`. So a save holds that scenario's text while
//! such a plan is under way, and the plan is ended there before the patch is applied.

use std::collections::BTreeSet;

use super::capture::capture;
use super::changes::{ChangeKind, Changes};
use super::container::Writer;
use super::container::{Reader, Tag, corrupted};
use super::format::Name;
use super::restore::{Opening, Restored};
use super::translation::Translation;
use crate::act::{Haste, Stage};
use crate::error::Result;
use crate::ids::{Category, Id};
use crate::scenario::{Scenario, Source};
use crate::state::{Agent, Outcome, Reason, State};

/// One [`Record`], while any plan that has a `finally` is under way.
const OLD_SCENARIO: Tag = *b"TIDY";

/// Those plans, each with a character that is at it; and the name and text of each file.
type Record<'a> = (Vec<(Name, Name)>, Vec<(&'a str, &'a str)>);

/// The agent's plan and character, if that plan will have something to tidy up.
fn untidy_plan(scenario: &Scenario, agent: &Agent) -> Option<(Name, Name)> {
    let plan = agent.thoughts().pursued?.plan;
    let has_finally = !scenario.tables().story.plans[plan].finally.is_empty();
    has_finally.then_some((plan.index(), agent.character.index()))
}

pub(super) fn write_sources(file: &mut Writer, scenario: &Scenario, state: &State) {
    let plans = state.agents.iter().filter_map(|(_, agent)| untidy_plan(scenario, agent));
    let plans = Vec::from_iter(BTreeSet::from_iter(plans));
    let sources = scenario.sources().iter().map(|source| (&*source.name, &*source.text));
    let record: Option<Record<'_>> = (!plans.is_empty()).then(|| (plans, sources.collect()));
    file.records(OLD_SCENARIO, record);
}

impl Opening {
    /// The same save once those plans have ended; none if the patch cuts none short.
    pub(super) fn end_removed_plans(
        &self,
        file: &Reader<'_>,
        names: &Translation<'_>,
        changes: &mut Changes,
    ) -> Result<Option<Vec<u8>>> {
        let is_cut_short = |(plan, character): (Name, Name)| {
            names
                .index(Category::Plan, plan)
                .and(names.index(Category::Character, character))
                .is_none()
        };
        let record = file.all::<Record<'_>>(OLD_SCENARIO)?.pop();
        let Some((_, sources)) =
            record.filter(|(plans, _)| plans.iter().copied().any(is_cut_short))
        else {
            return Ok(None);
        };
        let sources =
            Vec::from_iter(sources.into_iter().map(|(name, text)| Source::new(name, text)));
        let old = Scenario::load_recorded(&sources).map_err(corrupted)?;
        let Restored { scenario, mut state, owed, mut backlog, .. } =
            Self { tallier: None, ..*self }.restore(&old, file, Changes::default())?;

        let mut stage = Stage { tables: scenario.tables(), state: &mut state };
        for handle in Vec::from_iter(stage.state.agents.handles()) {
            let agent = &stage.state.agents[handle];
            if let Some(activity) = &agent.activity
                && untidy_plan(&scenario, agent).is_some_and(is_cut_short)
            {
                let action = scenario.name_of(stage.tables.offers[activity.offer].action)?;
                changes
                    .note(ChangeKind::Dropped, format!("an agent's `{action}` that was under way"));
                let reason = Some(Reason::ContentChanged);
                stage.leave(handle, Outcome::Interrupted, reason, Haste::Urgent);
            }
        }
        state.news.drain(..).for_each(|event| backlog.push(event));
        capture(&scenario, &state, owed, &backlog).map(Some)
    }
}
