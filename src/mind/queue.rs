//! How to get a slot that is taken: wait in its queue, or have its user make way.

use super::bid::Bid;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::scenario::{Offer, Until};
use crate::state::{
    Activity, Agent, Motive, Phase, Rank, Seats, Shunned, Subjects, Target, WorldRef,
};

/// A user makes way for an agent of the same rank only if that agent's worth is over this many
/// times the user's.
const MUCH_MORE: f32 = 2.0;

/// Where an object has no `queue`, so many wait at most.
const USUAL_QUEUE: u32 = 32;
/// And they join only for this many game seconds, unless they cannot do without.
const USUAL_WAIT: f32 = 20.0 * 60.0;
/// A worker makes for a place that is taken only if the wait is no more than this, as at a time clock.
const A_MOMENT: f32 = 60.0;
/// So many of a slot's users are looked at, to see whether any will soon be done.
const USERS_SEEN: usize = 8;

/// Why, and how much, an agent wants a slot.
#[derive(Clone, Copy)]
pub(crate) struct Want {
    pub rank: Rank,
    pub motive: Motive,
    pub worth: f32,
}

impl Bid {
    pub fn want(&self) -> Want {
        Want { rank: self.rank, motive: self.motive, worth: self.factors.urge }
    }
}

impl Activity {
    pub fn want(&self) -> Want {
        Want { rank: self.rank, motive: self.motive, worth: self.worth }
    }
}

impl WorldRef<'_> {
    /// How many are ahead of the agent, if it stands in a queue. None are, if it waits for staff.
    #[inline]
    pub fn queued_behind(self, handle: AgentHandle) -> Option<u32> {
        let agent = &self.state.agents[handle];
        let activity = agent.life().queued.and(agent.activity.as_ref())?;
        let Target::Object(object) = activity.target else { return None };
        let (slot, _) = self.slot(&self.tables.offers[activity.offer])?;
        Some(self.state.objects[object].seats[slot].place_in_queue(handle).unwrap_or(0) as u32)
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
        Want { rank, worth, .. }: Want,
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
        want: Want,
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
        let has_left_line =
            || place.is_none() && self.is_shunning(agent, Shunned::Waiting(at.into()));
        if want.rank == Rank::Idle {
            None
        } else if place.is_some() && seats.taken + ahead < slot.count || ahead == 0 && is_let_in() {
            Some(0.0)
        } else if want.rank == Rank::Normal && offer.awaits.is_empty() && has_left_line() {
            None
        } else {
            let waited = self.time_in_line(agent);
            let turns = (ahead as f32 + 0.5) / slot.count as f32;
            let wait = turns * (offer.enter + offer.lasts + offer.exit);
            let kind = &self.tables.objects[object.kind];
            let is_coming =
                activity.is_some_and(|it| self.tables.offers[it.offer].action == offer.action);
            let may_wait = match kind.queue {
                0 if kind.has_usual_queue => {
                    place.is_some()
                        || ahead < USUAL_QUEUE
                            && self.would_queue(want, offer, (wait, is_coming))
                            && self.turns_over(seats)
                }
                // An agent back from a pause may make the queue too long. All in it may still stay.
                room => ahead < room || place.is_some() && room > 0,
            };
            may_wait.then_some(wait + waited)
        }
    }

    /// Game seconds that the agent has waited. They count against every line alike, or the next one
    /// would always look shorter.
    pub(super) fn time_in_line(self, agent: &Agent) -> f32 {
        let waiting = agent.life().queued.and(agent.activity.as_ref());
        waiting.map_or(0.0, |it| (self.times().get(self.bound().opposite()) - it.began) as f32)
    }

    /// People queue for a service and for what they need or pay for, but not for a free pastime or a
    /// place of work.
    fn would_queue(self, want: Want, offer: &Offer, (wait, is_coming): (f32, bool)) -> bool {
        match want.motive {
            Motive::Command(_) | Motive::Danger(_) => false,
            Motive::Job(_) | Motive::Gathering(_) => true,
            _ if !offer.awaits.is_empty() || want.rank == Rank::Critical => true,
            _ if wait > USUAL_WAIT => false,
            Motive::Need => is_coming || offer.has_a_price() || !self.tables.is_pastime(offer),
            Motive::Role(_) => (is_coming || wait <= A_MOMENT) && offer.has_a_result(),
            motive => is_coming || matches!(motive, Motive::Errand(_)),
        }
    }

    /// Whether a seat will be free before long, as a bed or a place of work will not.
    fn turns_over(self, seats: &Seats) -> bool {
        let is_brief = |user: AgentHandle| {
            let agent = &self.state.agents[user];
            let offer = agent.activity.as_ref().map(|it| &self.tables.offers[it.offer]);
            !agent.paused && offer.is_some_and(|it| it.until != Until::Interrupted && !it.is_long())
        };
        !seats.queue.is_empty() || seats.holders().take(USERS_SEEN).any(is_brief)
    }
}
