//! Short work, such as checking on a patient, is done at each target in turn.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::scenario::{Offer, Provider};
use crate::state::{Activity, Motive, Shunned, Target};
use crate::time::DAY;

/// Work that lasts this many game seconds or more is done at a workplace, and not to its target.
const BRIEF: f32 = 30.0 * 60.0;
/// With fewer targets than this for each worker, they are the workers' own places.
const TARGETS_PER_WORKER: usize = 2;
/// How many visits an agent remembers. Among more targets, it goes round the nearest.
const REMEMBERED: usize = 64;

impl WorldMut<'_> {
    /// Whether the agent goes on to another target when its action is done.
    pub(super) fn visits_each(&self, handle: AgentHandle) -> bool {
        let (offer, &Activity { motive, target, .. }) = (self.offer(handle), self.activity(handle));
        let workers = match motive {
            _ if target.party().is_none() || self.state.agents[handle].is_distant() => {
                return false;
            }
            Motive::Role(role) => self.state.wearers.count(role),
            // What leaves no mark on an object, as a prayer does not, is no reason to go to another.
            Motive::Schedule if target.object().is_some() && !offer.has_a_result() => {
                return offer.visits_each == Some(true);
            }
            Motive::Schedule => self.targets_in_use(offer),
            _ => return false,
        };
        offer.visits_each.unwrap_or_else(|| {
            is_brief_work(offer)
                && self.targets_for(offer) >= TARGETS_PER_WORKER * workers.max(1)
                && (!self.is_own(handle, target)
                    || self.view().is_work_at_beds(&self.state.agents[handle], offer))
        })
    }

    fn targets_for(&self, offer: &Offer) -> usize {
        let (tables, sites) = (self.tables, &self.state.sites);
        let count = |id: &_| match tables.offers[*id].provider {
            Provider::Object(kind, _) => sites.of_kind(kind).len(),
            Provider::Character(character) => sites.of_character(character).len(),
            Provider::Nobody => 0,
        };
        tables.actions[offer.action].offers.iter().map(count).sum()
    }

    /// Nothing says how many share a line, and a class must not change desks. Among many objects, all
    /// count as being in use.
    fn targets_in_use(&self, offer: &Offer) -> usize {
        let Provider::Object(kind, slot) = offer.provider else { return 1 };
        let listing = self.state.sites.of_kind(kind);
        let holders = |(it, _)| self.state.objects[it].seats[usize::from(slot)].holders().count();
        if listing.are_many() { listing.len() } else { listing.all().map(holders).sum() }
    }

    fn is_own(&self, handle: AgentHandle, target: Target) -> bool {
        let mut links = self.state.agents[handle].extras().links.iter();
        links.any(|(_, link)| self.view().follow(*link) == target.party())
    }

    pub(super) fn note_visit(&mut self, handle: AgentHandle) {
        let visit = Shunned::Visited(self.offer(handle).action, self.activity(handle).target);
        self.shun(handle, visit, DAY, None);
        let shunned = &mut self.state.agents[handle].extras_mut().shunned;
        let visits = || (0..shunned.len()).filter(|at| shunned[*at].what.is_visit());
        if let Some(oldest) = visits().next().filter(|_| visits().count() > REMEMBERED) {
            shunned.remove(oldest);
        }
    }
}

/// An `appeal` already says which target is best, and an enter phase that the agent settles in.
fn is_brief_work(offer: &Offer) -> bool {
    offer.lasts < BRIEF
        && offer.enter + offer.exit == 0.0
        && offer.reliefs.is_empty()
        && offer.appeal.is_none()
        && offer.joint.is_none()
        && offer.motility.moving.is_none()
}
