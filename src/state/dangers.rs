//! The dangers, where they are, and who knows of them.

use std::ops::Deref;

use serde::Serialize;
use smallvec::SmallVec;

use crate::error::Result;
use crate::geometry::Location;
use crate::handle::{AgentHandle, Arena, DangerHandle, Handle, Lineage};
use crate::ids::DangerKindId;
use crate::index::{Maximum, MultiMap};
use crate::space::{Hazard, PointIndex};

#[derive(Serialize)]
pub(crate) struct Danger {
    pub kind: DangerKindId,
    pub name: Box<str>,
    pub hazard: Hazard,
}

/// Derefs to the arena of dangers, and keeps indexes over it.
#[derive(Serialize)]
pub(crate) struct Dangers {
    dangers: Arena<DangerHandle, Danger>,
    #[serde(skip)]
    centres: PointIndex<DangerHandle>,
    #[serde(skip)]
    radii: Maximum,
    #[serde(skip)]
    knowers: MultiMap<DangerHandle, AgentHandle>,
    /// Agents that the game made forget a danger while they were responding to it. They may since
    /// have stopped, or been removed.
    #[serde(skip)]
    forgetters: MultiMap<DangerHandle, AgentHandle>,
}

impl Deref for Dangers {
    type Target = Arena<DangerHandle, Danger>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.dangers
    }
}

impl Dangers {
    pub fn new(lineage: Lineage) -> Self {
        let (centres, radii, knowers, forgetters) = Default::default();
        Self { dangers: Arena::new(lineage), centres, radii, knowers, forgetters }
    }

    /// The dangers whose edge is within `metres`, or that contain the location, sorted by index.
    pub fn near(&self, location: Location, metres: f32) -> SmallVec<[DangerHandle; 8]> {
        let is_near = |danger: &DangerHandle| {
            let Hazard { centre, radius } = self.dangers[*danger].hazard;
            centre.distance(location) <= metres + radius
        };
        let around = self.centres.around(location, metres + self.largest_radius());
        let mut near: SmallVec<[DangerHandle; 8]> = around.filter(is_near).collect();
        near.sort_unstable_by_key(|danger| danger.index());
        near
    }

    pub fn largest_radius(&self) -> f32 {
        self.radii.get()
    }

    /// The agents that know of the danger, sorted by handle.
    pub fn knowers(&self, danger: DangerHandle) -> impl Iterator<Item = AgentHandle> {
        self.knowers.get(danger)
    }

    /// The agents that may be responding to the danger without knowing of it. Some may be gone.
    pub fn forgetters(&self, danger: DangerHandle) -> impl Iterator<Item = AgentHandle> {
        self.forgetters.get(danger)
    }

    pub fn set_knower(&mut self, danger: DangerHandle, agent: AgentHandle, knows: bool) {
        debug_assert!(!knows || self.contains(danger), "a known danger exists");
        self.knowers.set(danger, agent, knows);
    }

    pub fn add_forgetter(&mut self, danger: DangerHandle, agent: AgentHandle) {
        self.forgetters.set(danger, agent, true);
    }

    pub fn insert(&mut self, danger: Danger) -> Result<DangerHandle> {
        let handle = self.dangers.insert(danger)?;
        self.list(handle);
        Ok(handle)
    }

    /// The bare arena, for loading a save. Call [`index_all`](Self::index_all) afterwards.
    pub fn unindexed(&mut self) -> &mut Arena<DangerHandle, Danger> {
        debug_assert_eq!(self.centres.len(), 0, "the dangers are in use");
        &mut self.dangers
    }

    pub fn index_all(&mut self) {
        Vec::from_iter(self.handles()).into_iter().for_each(|handle| self.list(handle));
    }

    pub fn set_hazard(&mut self, handle: DangerHandle, hazard: Hazard) {
        self.unlist(handle);
        self.dangers[handle].hazard = hazard;
        self.list(handle);
    }

    pub fn rename(&mut self, handle: DangerHandle, name: &str) {
        self.dangers[handle].name = name.into();
    }

    pub fn remove(&mut self, handle: DangerHandle) -> Option<Danger> {
        self.dangers.get(handle)?;
        debug_assert!(self.knowers(handle).next().is_none(), "all forget a danger before it goes");
        self.unlist(handle);
        self.forgetters.take(handle);
        self.dangers.remove(handle)
    }

    fn list(&mut self, handle: DangerHandle) {
        let Hazard { centre, radius } = self.dangers[handle].hazard;
        self.centres.insert(handle, centre);
        self.radii.add(radius);
    }

    fn unlist(&mut self, handle: DangerHandle) {
        self.centres.remove(handle);
        self.radii.remove(self.dangers[handle].hazard.radius);
    }
}
