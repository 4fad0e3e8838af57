//! What a distant agent does without.

use super::{Activity, Agent, Body, Detail, Motive, WorldRef};
use crate::ids::NeedId;
use crate::scenario::Offer;

/// A distant agent looks round at least once in so many times `recheck_every`.
const LONGEST_STRETCH: f64 = 24.0;

impl Detail {
    /// The game walks a hosted body to a real seat, so that is never distant.
    pub(crate) fn for_body(self, body: Body) -> Self {
        if (self, body) == (Self::Distant, Body::Hosted) { Self::Far } else { self }
    }
}

impl Agent {
    #[inline]
    pub fn is_distant(&self) -> bool {
        self.detail == Detail::Distant
    }

    /// Whether it has to keep up with somebody or something, and so cannot go long without a look.
    #[inline]
    pub fn is_engaged(&self) -> bool {
        let extras = self.extras();
        extras.life.gathering.is_some()
            || extras.life.partner.is_some()
            || extras.known_dangers.iter().any(|known| known.alarmed)
            || self.activity.as_ref().is_some_and(|it| it.target.moves_by_itself())
    }

    /// A distant agent that is engaged sleeps as a far one does.
    #[inline]
    pub fn lives_in_stretches(&self) -> bool {
        self.is_distant() && !self.is_engaged()
    }

    /// It takes nothing in until it arrives.
    #[inline]
    pub fn is_on_an_unseen_walk(&self) -> bool {
        self.lives_in_stretches() && self.activity.as_ref().is_some_and(Activity::is_on_its_way)
    }
}

impl WorldRef<'_> {
    /// Game seconds.
    pub fn longest_stretch(self) -> f64 {
        LONGEST_STRETCH * self.tables.choice.recheck_every.max(self.seconds_between_turns())
    }

    /// Whether the world is large enough for observers and skips to make agents distant.
    pub fn is_populous(self) -> bool {
        self.state.agents.len() > self.tables.choice.distant_above as usize
    }

    /// Whether the agent uses an object without a seat. A distant one does, unless others count on
    /// it being there or the seats limit what is produced.
    #[inline]
    pub fn goes_unseated(self, agent: &Agent, offer: &Offer, motive: Motive) -> bool {
        agent.is_distant()
            && !matches!(motive, Motive::Job(_) | Motive::Gathering(_) | Motive::Command(_))
            && self.slot(offer).is_some_and(|(_, slot)| !slot.is_awaited)
            && offer.awaits.is_empty()
            && (!offer.reliefs.is_empty() || !offer.has_a_result())
    }

    /// Whether the agent counts among the [`unseated`](super::Object::unseated) of its target, while it has no seat.
    #[inline]
    pub fn wants_a_seat(self, agent: &Agent) -> bool {
        let activity = agent.activity.as_ref();
        activity
            .is_some_and(|it| !self.goes_unseated(agent, &self.tables.offers[it.offer], it.motive))
    }

    /// A need's usual rise per second. A distant agent seeks no company, and does not miss it.
    #[inline]
    pub fn rise(self, agent: &Agent, need: NeedId) -> f32 {
        let stands_still = agent.is_distant() && self.tables.social_needs.contains(&need);
        if stands_still { 0.0 } else { self.tables.needs[need].rise }
    }
}
