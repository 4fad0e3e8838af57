//! Runs a plan's `finally` when a patch removes the plan, or the character that is carrying it out.
//!
//! The save is restored under its old scenario, the plan is ended there, and it is saved again.

use super::capture::capture;
use super::changes::{ChangeKind, Changes};
use super::container::{Reader, corrupted};
use super::format::Name;
use super::old_scenario::{self, plan_with_finally};
use super::restore::{OpenOptions, Restored};
use super::translation::Translation;
use crate::act::{Haste, WorldMut};
use crate::error::Result;
use crate::ids::Category;
use crate::scenario::{Scenario, Source};
use crate::state::{Outcome, Reason};

/// The same save once those plans have ended; none if the patch cuts none short.
pub(super) fn end_removed_plans(
    options: &OpenOptions,
    file: &Reader<'_>,
    names: &Translation<'_>,
    changes: &mut Changes,
) -> Result<Option<Vec<u8>>> {
    let is_removed = |(plan, character): (Name, Name)| {
        names.index(Category::Plan, plan).and(names.index(Category::Character, character)).is_none()
    };
    let record = old_scenario::read(file)?;
    let Some((_, sources)) = record.filter(|(plans, _)| plans.iter().copied().any(is_removed))
    else {
        return Ok(None);
    };
    let sources = Vec::from_iter(sources.into_iter().map(|(name, text)| Source::new(name, text)));
    let old = Scenario::load_recorded(&sources).map_err(corrupted)?;
    let Restored { scenario, mut state, owed, mut backlog, .. } =
        OpenOptions { tallier: None, ..*options }.restore(&old, file, Changes::default())?;

    let mut edit = WorldMut { tables: scenario.tables(), state: &mut state };
    for handle in Vec::from_iter(edit.state.agents.handles()) {
        let agent = &edit.state.agents[handle];
        if let Some(activity) = &agent.activity
            && plan_with_finally(&scenario, agent).is_some_and(is_removed)
        {
            let action = scenario.name_of(edit.tables.offers[activity.offer].action)?;
            changes.note(ChangeKind::Dropped, format!("an agent's `{action}` that was under way"));
            let reason = Some(Reason::ContentChanged);
            edit.leave(handle, Outcome::Interrupted, reason, Haste::Urgent);
        }
    }
    state.news.drain(..).for_each(|event| backlog.push(event));
    capture(&scenario, &state, owed, &backlog).map(Some)
}
