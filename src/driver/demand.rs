//! Remembers which things have been given bodies.

use crate::handle::{AgentHandle, Arena, Handle, ObjectHandle};
use crate::ids::AreaId;
use crate::state::Party;

/// An agent or object that has come to need a body, or no longer does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BodyChange {
    /// If it needs none, it may have been removed.
    pub thing: Party,
    /// Whether to make one, or to free it.
    pub needs_body: bool,
}

#[derive(Default)]
pub(crate) struct Demand {
    /// Sorted.
    pub loaded: Vec<AreaId>,
    pub agents: Shown<AgentHandle>,
    pub objects: Shown<ObjectHandle>,
    pub changes: Vec<BodyChange>,
}

#[derive(Default)]
pub(crate) struct Shown<H> {
    /// By index, the thing that has been given a body.
    things: Vec<Option<H>>,
    /// The index that was looked at last.
    cursor: usize,
}

impl Demand {
    /// The game has taken the thing's body away by itself.
    pub fn forget(&mut self, thing: Party) {
        match thing {
            Party::Agent(it) => self.agents.forget(it),
            Party::Object(it) => self.objects.forget(it),
            Party::Group(_) => {}
        }
    }
}

impl<H: Handle + Into<Party> + PartialEq> Shown<H> {
    fn forget(&mut self, thing: H) {
        self.things.get_mut(thing.index()).into_iter().for_each(|shown| *shown = None);
    }

    /// `needs_body` is also told whether the thing has one.
    pub fn sweep<T>(
        &mut self,
        arena: &Arena<H, T>,
        count: usize,
        changes: &mut Vec<BodyChange>,
        needs_body: impl Fn(&T, bool) -> bool,
    ) {
        let extent = arena.extent().max(self.things.len());
        self.things.resize(extent, None);
        for _ in 0..count.min(extent) {
            self.cursor = if self.cursor + 1 < extent { self.cursor + 1 } else { 0 };
            let (handle, before) = (arena.handle_at(self.cursor), self.things[self.cursor]);
            let now = arena
                .get(handle)
                .filter(|it| needs_body(it, before == Some(handle)))
                .map(|_| handle);
            if now != before {
                let change =
                    |needs_body| move |thing: H| BodyChange { thing: thing.into(), needs_body };
                changes.extend(before.map(change(false)).into_iter().chain(now.map(change(true))));
                self.things[self.cursor] = now;
            }
        }
    }
}
