//! Remembers where work or a pastime was done, so that each target has its turn.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::mind::STALE_FOR;
use crate::scenario::{Offer, Provider};
use crate::state::{Activity, Motive, Shunned, Target};

/// Work that lasts this many game seconds or more moves to a like target only once in each `SPELL`.
const BRIEF: f32 = 30.0 * 60.0;
const SPELL: f64 = 6.0 * 3600.0;
/// With fewer targets of one kind than this for each worker, they are the workers' own places.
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
            let (kinds, workers) = (self.targets_by_kind(offer), workers.max(1));
            let is_mixed = kinds.clone().filter(|targets| *targets > 0).count() > 1;
            let enough = if is_mixed { workers + 1 } else { TARGETS_PER_WORKER * workers };
            self.is_work_on_target(offer)
                && (is_mixed || self.is_time_for_a_change(offer))
                && kinds.sum::<usize>() >= enough
                && (!self.is_own(handle, target)
                    || self.view().is_work_at_beds(&self.state.agents[handle], offer))
        })
    }

    /// Whether the agent is at a pastime of its own choosing, away from home.
    pub(super) fn is_on_an_outing(&self, handle: AgentHandle) -> bool {
        let &Activity { motive, target, .. } = self.activity(handle);
        motive == Motive::Need
            && self.tables.is_leisure(self.offer(handle))
            && target.object().is_some()
            && !self.is_own(handle, target)
            && !self.view().is_at_home(&self.state.agents[handle])
    }

    /// An `appeal` already says which target is best. An enter phase says that the agent settles in, and
    /// so does a long spell at a counter.
    fn is_work_on_target(&self, offer: &Offer) -> bool {
        let is_a_post =
            !offer.is_brief() && self.view().slot(offer).is_some_and(|(_, slot)| slot.is_awaited);
        !is_a_post
            && offer.enter + offer.exit == 0.0
            && offer.reliefs.is_empty()
            && offer.appeal.is_none()
            && offer.joint.is_none()
            && offer.motility.moving.is_none()
    }

    /// A farmer gets round all the fields, but a clerk does not change desks every hour.
    fn is_time_for_a_change(&self, offer: &Offer) -> bool {
        offer.lasts < BRIEF
            || self.view().time_of_day_at(self.state.clock.now) % SPELL < offer.lasts.into()
    }

    fn targets_by_kind(&self, offer: &Offer) -> impl Iterator<Item = usize> + Clone {
        let (tables, sites) = (self.tables, &self.state.sites);
        let count = move |id: &_| match tables.offers[*id].provider {
            Provider::Object(kind, _) => sites.of_kind(kind).len(),
            Provider::Character(character) => sites.of_character(character).len(),
            Provider::Nobody => 0,
        };
        tables.actions[offer.action].offers.iter().map(count)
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
        self.shun(handle, visit, STALE_FOR, None);
        let shunned = &mut self.state.agents[handle].extras_mut().shunned;
        let visits = || (0..shunned.len()).filter(|at| shunned[*at].what.is_visit());
        if let Some(oldest) = visits().next().filter(|_| visits().count() > REMEMBERED) {
            shunned.remove(oldest);
        }
    }
}
