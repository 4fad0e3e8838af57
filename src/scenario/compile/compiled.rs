//! All that a scenario's text comes to.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::catalogue::Catalogue;
use super::layout::PlacedGameData;
use super::settings::Defaults;
use crate::ids::*;
use crate::names::Names;
use crate::scenario::read::{HashedFacts, Node, Parameter, Parameters, Strictness, Tuning};
use crate::scenario::tables::Tables;

pub(in crate::scenario) struct Compiled {
    pub fixed: Arc<Fixed>,
    pub tables: Tables,
    /// One for each of [`Fixed::parameters`].
    pub values: Vec<Parameter>,
    pub(super) tuning: Tuning,
    pub(super) defaults: Defaults,
    pub(super) content_hash: OnceLock<u64>,
}

/// What no parameter changes. Every tuning of a scenario shares it.
pub(in crate::scenario) struct Fixed {
    pub name: String,
    pub names: Names,
    pub built_in: Vec<ActionId>,
    pub game_data: HashMap<(Category, u32), String>,
    pub placed_game_data: PlacedGameData,
    /// With the values that they were loaded with.
    pub parameters: Parameters,
    pub strictness: Strictness,
    pub(super) facts: HashedFacts,

    // The rest is kept so that tuning can read an entry again.
    pub(super) catalogue: Catalogue,
    pub(super) is_y_up: bool,
    /// Of each file, the top-level tables that hold parameters but no entries.
    pub(super) settings: Vec<Node>,
    pub(super) built_in_files: usize,
    pub(super) signed_emotions: Arc<[EmotionId]>,
    pub(super) kinds_by_tag: Arc<Table<TagId, Vec<ObjectKindId>>>,
    pub(super) agents_are_targets: bool,
    pub(super) object_words: Arc<[WordId]>,
}

impl Compiled {
    pub fn parameters(&self) -> impl Iterator<Item = (&str, Parameter)> {
        self.fixed.parameters.keys().map(String::as_str).zip(self.values.iter().copied())
    }

    pub fn content_hash(&self) -> u64 {
        *self.content_hash.get_or_init(|| {
            let pairs = self.parameters().zip(self.fixed.parameters.values());
            let changed = pairs.filter(|((_, now), loaded)| now != *loaded).map(|(now, _)| now);
            self.fixed.facts.hash_with(changed.collect())
        })
    }
}
