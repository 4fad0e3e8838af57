//! What effects need to know of the kinds that they make, and of the objects that events reach.

use std::collections::HashSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Compiler;
use super::declarations::used_names;
use crate::ids::*;
use crate::limits;
use crate::logic::Kind;
use crate::scenario::read::{Bounds, Node, Section};

impl<'a> Compiler<'a> {
    fn kinds(&self) -> impl Iterator<Item = (Kind, &'a str, Section<'a>)> {
        let names = self.context.names;
        let objects = names.ids().map(|id| (Kind::Object(id), names.of(id), self.section(id)));
        let agents = names.ids().map(|id| (Kind::Agent(id), names.of(id), self.section(id)));
        let dangers = names.ids().map(|id| (Kind::Danger(id), names.of(id), self.section(id)));
        objects.chain(agents).chain(dangers)
    }

    pub(super) fn kind_names(&self) -> FxHashMap<Kind, Box<str>> {
        self.kinds().map(|(kind, name, _)| (kind, name.into())).collect()
    }

    pub(super) fn limits(&self) -> FxHashMap<Kind, u32> {
        let limit = |(kind, _, section): (Kind, _, Section)| {
            let bounds = Bounds::new(0.0, limits::MADE_OF_A_KIND.into()).whole();
            let limit = section.peek_number("limit", bounds)?;
            section.note("limit", limit.to_le_bytes());
            Some((kind, limit as u32))
        };
        self.kinds().filter_map(limit).collect()
    }

    /// The words that name a kind, a tag or an entry of the layout, and that no agent answers to.
    pub(super) fn find_object_words(&self, files: &[Node]) -> Arc<[WordId]> {
        let names = self.context.names;
        if names.all(Category::Event).is_empty() {
            return Arc::default();
        }
        let [placed, spawned] = ["place.name", "spawn.name"].map(|path| {
            HashSet::<String>::from_iter(used_names(files, &[path]).into_iter().map(|it| it.1))
        });
        let is_of_objects = |word: &WordId| {
            let (name, sorts) =
                (names.of(*word), [Category::Zone, Category::Area, Category::Group]);
            names.find(name).map_or(placed.contains(name), |tag| !self.is_tag_of_agents(tag))
                && !spawned.contains(name)
                && sorts.iter().all(|sort| names.index(*sort, name).is_none())
        };
        names.ids().filter(is_of_objects).collect()
    }
}
