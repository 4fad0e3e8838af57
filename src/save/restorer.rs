//! What the readers of a save's sections share. Each section's file adds its own methods.

use super::changes::{ChangeKind, Changes};
use super::container::corrupted;
use super::format::Name;
use super::translation::Translation;
use crate::act::WorldMut;
use crate::error::Result;
use crate::handle::{Arena, Handle};
use crate::ids::Category;
use crate::scenario::Scenario;
use crate::state::{Happening, Target};
use crate::time::GameTime;

pub(super) struct Restorer<'a> {
    pub scenario: &'a Scenario,
    pub edit: WorldMut<'a>,
    pub names: &'a Translation<'a>,
    pub changes: &'a mut Changes,
    /// The scenario is not the one that was saved with, so timers and portions are made afresh.
    pub is_patch: bool,
}

impl Restorer<'_> {
    /// Under a patch, the time at which the portions that agents hold return to their stocks.
    pub fn take_back_at(&self) -> Option<GameTime> {
        self.is_patch.then_some(self.edit.state.clock.now)
    }

    /// Passes `restored` through. If it is none, because its kind or area is gone, reports the loss.
    pub fn report_if_lost<T>(
        &mut self,
        thing: Target,
        (category, kind): (Category, Name),
        restored: Option<T>,
    ) -> Option<T> {
        if restored.is_none() {
            let kind = self.names.saved_name(category, kind);
            self.changes
                .note(ChangeKind::Dropped, format!("one {category} `{kind}` from the world"));
            self.announce_removal(thing);
        }
        restored
    }

    pub fn announce_removal(&mut self, thing: Target) {
        if thing != Target::Nothing {
            self.edit.announce(Default::default(), None, thing, Happening::Removed);
        }
    }
}

/// Appends an index to the arena. Returns its handle if something lives there.
pub(super) fn push<H: Handle, T>(
    names: &Translation<'_>,
    arena: &mut Arena<H, T>,
    generation: u32,
    item: Option<T>,
) -> Result<Option<H>> {
    let is_living = item.is_some();
    let handle = arena.push_history(names.lineage_at::<H>(arena.extent()), generation, item);
    let handle = handle.ok_or_else(|| corrupted("a handle is impossible"))?;
    Ok(is_living.then_some(handle))
}
