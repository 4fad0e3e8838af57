//! How to get a slot that is taken: wait in its queue, or have its user make way.

use crate::handle::{AgentHandle, ObjectHandle};
use crate::scenario::Offer;
use crate::state::{Phase, Rank, Seats, Subjects, Target, WorldRef};

/// A user makes way for an agent of the same rank only if that agent's worth is over this many
/// times the user's.
const MUCH_MORE: f32 = 2.0;

impl WorldRef<'_> {
    /// How many are ahead of the agent, if it stands in a queue.
    #[inline]
    pub fn queued_behind(self, handle: AgentHandle) -> Option<u32> {
        let agent = &self.state.agents[handle];
        let activity = agent.life().queued.and(agent.activity.as_ref())?;
        let Target::Object(object) = activity.target else { return None };
        let (slot, _) = self.slot(&self.tables.offers[activity.offer])?;
        Some(self.state.objects[object].seats[slot].place_in_queue(handle)? as u32)
    }

    /// How many in the queue would be served before the agent. Paused agents do not count.
    #[inline]
    pub fn waiting_before(self, seats: &Seats, handle: AgentHandle) -> u32 {
        let ahead = seats.queue.iter().take_while(|other| **other != handle);
        ahead.filter(|other| !self.state.agents[**other].paused).count() as u32
    }

    /// The seats that are taken, plus the agents that are waiting for one.
    #[inline]
    pub fn spoken_for(self, seats: &Seats) -> u32 {
        seats.taken + self.waiting_before(seats, AgentHandle::default())
    }

    /// The user of the slot who would give it up to an asker with this rank and worth.
    pub fn would_make_way(
        self,
        asker: AgentHandle,
        (rank, worth): (Rank, f32),
        (object, slot): (ObjectHandle, usize),
    ) -> Option<AgentHandle> {
        let object = &self.state.objects[object];
        let guard = self.tables.objects[object.kind].make_way.as_ref()?;
        let claim = |user: AgentHandle| {
            let agent = &self.state.agents[user];
            let activity =
                agent.activity.as_ref().filter(|activity| activity.phase == Phase::Perform)?;
            let yields = !agent.paused
                && user != asker
                && activity.rank < Rank::Command
                && (activity.rank, activity.worth * MUCH_MORE) < (rank, worth)
                && guard.condition.holds(&self.eval(Subjects::new(asker, user.into())));
            yields.then_some((activity.rank, activity.worth, user))
        };
        let claims = object.seats[slot].holders().filter_map(claim);
        claims.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(_, _, user)| user)
    }

    /// Game seconds that the agent expects to wait for a taken slot; none if it cannot wait.
    ///
    /// The time already waited is added, so that the bid falls and no queue holds an agent for
    /// ever.
    pub fn expected_wait(
        self,
        handle: AgentHandle,
        want: (Rank, f32),
        offer: &Offer,
        at: ObjectHandle,
    ) -> Option<f32> {
        let (object, (index, slot)) = (&self.state.objects[at], self.slot(offer)?);
        let (agent, seats) = (&self.state.agents[handle], &object.seats[index]);
        let activity = agent.activity.as_ref().filter(|activity| activity.target == at.into());
        let place = seats.place_in_queue(handle);
        let mut ahead = self.waiting_before(seats, handle);
        if place.is_none() {
            let is_coming = activity.is_some_and(|doing| doing.seat.is_none());
            ahead +=
                object.unseated.saturating_sub(u32::from(is_coming) + seats.queue.len() as u32);
        }
        let is_let_in = || {
            let is_leaving = |user: AgentHandle| {
                self.state.agents[user]
                    .activity
                    .as_ref()
                    .is_some_and(|activity| activity.phase == Phase::Exit)
            };
            place.is_some() && seats.holders().any(is_leaving)
                || self.would_make_way(handle, want, (at, index)).is_some()
        };
        if want.0 == Rank::Idle {
            None
        } else if place.is_some() && seats.taken + ahead < slot.count || ahead == 0 && is_let_in() {
            Some(0.0)
        } else {
            let time = self.times().get(self.bound().opposite());
            let waited =
                activity.filter(|_| place.is_some()).map_or(0.0, |waiting| time - waiting.began);
            let turns = (ahead as f32 + 0.5) / slot.count as f32;
            let room = self.tables.objects[object.kind].queue;
            // An agent back from a pause may make the queue too long. All in the queue may still
            // stay.
            (ahead < room || place.is_some() && room > 0)
                .then_some(turns * (offer.enter + offer.lasts + offer.exit) + waited as f32)
        }
    }
}
