//! What the readers of a scenario's sections share. Each section's file adds its own methods.

use std::cell::OnceCell;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::catalogue::Catalogue;
use super::settings::Defaults;
use crate::ids::*;
use crate::logic::{Scope, Sentences, Subject};
use crate::scenario::read::{Context, Section};
use crate::scenario::tables::{Calendar, Need, Number};

/// What the later sections need to know of the earlier ones.
pub(super) struct Compiler<'a> {
    pub context: &'a Context<'a>,
    pub catalogue: &'a Catalogue,
    pub defaults: Defaults,
    pub calendar: Calendar,
    pub needs: Table<NeedId, Need>,
    pub numbers: Table<NumberId, Number>,
    pub signed_emotions: Arc<[EmotionId]>,
    pub sentences: Sentences,
    pub kinds_by_tag: Arc<Table<TagId, Vec<ObjectKindId>>>,
    /// The tags that some character has. They are gathered when first asked for.
    pub tags_of_agents: OnceCell<FxHashSet<TagId>>,
    pub actions_that_share_a_role: OnceCell<FxHashSet<ActionId>>,
    pub agents_are_targets: bool,
    /// The words that only objects answer to, in rising order.
    pub object_words: Arc<[WordId]>,
}

impl<'a> Compiler<'a> {
    pub fn section<I: Id>(&self, id: I) -> Section<'a> {
        self.catalogue.section(self.context, I::CATEGORY, id.index())
    }

    /// Reads every entry of one section.
    pub fn each<I: Id, T>(&self, mut read: impl FnMut(I, &Section<'a>) -> T) -> Table<I, T> {
        let entry = |id| {
            let section = self.section(id);
            let row = read(id, &section);
            section.finish();
            row
        };
        self.context.names.ids().map(entry).collect()
    }

    pub fn scope<'s>(&'s self, participants: &'s [&'s str]) -> Scope<'s> {
        let (names, numbers) = (self.context.names, &self.numbers);
        let (week, agents_are_targets) = (&self.calendar.week, self.agents_are_targets);
        Scope {
            names,
            numbers,
            participants,
            parts: &[],
            week,
            seasons: &self.calendar.seasons,
            signed_emotions: &self.signed_emotions,
            sentences: &self.sentences,
            bound: &[],
            agents_are_targets,
            own: Subject::Agent,
            has_made: false,
            salt: 0,
        }
    }
}
