//! Most decisions change nothing. This shows as much from the ceilings, with no bid weighed.

use super::access::AT_HAND;
use super::context::DecisionContext;
use super::want::Wants;
use crate::state::{Activity, Extras, Motive, Phase, Subjects, Target};

impl DecisionContext<'_> {
    /// True only if [`choose`](Self::choose) would leave the agent at what it is doing.
    #[inline]
    pub fn is_unrivalled(&self, wants: &Wants) -> bool {
        let Some(activity) = self.current().filter(|_| self.has_only_needs(wants)) else {
            return false;
        };
        let Some(floor) = self.floor(wants, activity) else { return false };
        let may_change_target = activity.phase == Phase::Travel && self.has_rivals(activity.offer);
        let mut is_challenged = may_change_target;
        wants.challengers(self, floor, |offer| {
            is_challenged |= offer != activity.offer || activity.motive == Motive::Idle;
            floor
        });
        !is_challenged
    }

    /// Nothing can bid but what has a ceiling.
    #[inline]
    fn has_only_needs(&self, wants: &Wants) -> bool {
        let is_free = |extras: &Extras| {
            extras.commands.is_empty()
                && extras.thoughts.is_none()
                && extras.forbidden.is_empty()
                && extras.shunned.is_empty()
                && extras.cooldowns.is_empty()
                && extras.life.booking.is_none()
                && extras.life.partner.is_none()
        };
        self.repertoire.irregular.is_empty()
            && self.repertoire.interactions.is_empty()
            && wants.role_requests.is_empty()
            && self.view.state.jobs.is_empty()
            && self.walks_straight()
            && self.agent.extras.as_deref().is_none_or(is_free)
    }

    /// The least that the current action bids, if nothing can have made it impossible.
    #[inline]
    fn floor(&self, wants: &Wants, activity: &Activity) -> Option<f32> {
        let (offer, Target::Object(handle), Some(_)) =
            (&self.view.tables.offers[activity.offer], activity.target, activity.seat)
        else {
            return None;
        };
        let is_plain = !activity.has_tasks
            && offer.guards.is_empty()
            && offer.appeal.is_none()
            && offer.participants.is_empty();
        if !is_plain || !self.is_open_to_all(self.view.state.objects.get(handle)?) {
            return None;
        }
        let is_performing = activity.phase == Phase::Perform;
        if activity.motive != Motive::Need {
            return (activity.motive == Motive::Idle && is_performing).then_some(0.0);
        }
        let drive = self.need_drive(wants, offer);
        let mut factors = drive.factors;
        (factors.place, factors.persistence) = (self.presence, self.persistence);
        if !is_performing {
            let metres = self.here.distance(activity.destination) + AT_HAND;
            factors.place = self.place_after(metres * self.seconds_per_metre, &drive);
            factors.stock =
                self.sufficiency(wants, offer, &Subjects::new(self.handle, activity.target));
        }
        (drive.rank <= activity.rank).then(|| factors.activation())
    }
}
