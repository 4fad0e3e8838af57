//! An action that is asked for again goes on, and the agent does not get up and sit down in between.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::mind::{Bid, Factors, compare_stock, obstacle_to_claim};
use crate::scenario::{Offer, Until};
use crate::state::{Activity, Cause, Errand, Motive, Rank, Subjects, Target};
use crate::time::GameTime;

impl WorldMut<'_> {
    /// The bid for the current action, if what asked for it would ask for it again.
    pub(super) fn repetition(&self, handle: AgentHandle) -> Option<Bid> {
        let (view, offer) = (self.view(), self.offer(handle));
        let Activity { offer: id, motive, target, worth, .. } = *self.activity(handle);
        let subjects = Subjects::new(handle, target);
        let is_needed = view.dependants(handle).outlast_it && offer.reliefs.is_empty();
        let is_asked = match motive {
            _ if is_needed => motive == Motive::Finishing || motive.can_become_finishing(),
            _ if self.visits_each(handle) || self.end_of_mealtime(handle).is_some() => false,
            Motive::Role(role) => view.is_still_first(handle, role, offer.action),
            Motive::Schedule => true,
            Motive::Gathering(_) => view.fills_the_stage(handle, offer),
            // Work with a higher priority may have come up.
            Motive::Score => offer.work.is_none(),
            _ => false,
        };
        let is_plain = offer.cooldown == 0.0
            && offer.task.is_none()
            && offer.joint.is_none()
            && offer.participants.is_empty();
        (is_asked && is_plain && (is_needed || self.may_repeat(offer, &subjects))).then(|| Bid {
            offer: id,
            subjects,
            rank: self.activity(handle).rank.min(Rank::Normal),
            has_precedence: false,
            motive,
            factors: Factors::of(worth),
            activation: worth,
            metres: 0.0,
            wait: None,
            continues: false,
            lacks: None,
        })
    }

    /// When the line ends, if the agent is at a meal that a short line of its schedule calls for. It
    /// eats once, and is then free to talk or to go to the toilet.
    pub(super) fn end_of_mealtime(&self, handle: AgentHandle) -> Option<GameTime> {
        let (agent, offer) = (&self.state.agents[handle], self.offer(handle));
        let (line, need) =
            (self.view().appointment(agent)?, &self.tables.needs[offer.sole_need()?]);
        let is_meal = line.action == Some(offer.action)
            && line.length <= Offer::LONG
            && !offer.is_long()
            && need.is_basic
            && need.is_daily();
        agent.life().booking.filter(|_| is_meal).map(|booking| booking.to)
    }

    fn may_repeat(&self, offer: &Offer, subjects: &Subjects) -> bool {
        let (view, eval) = (self.view(), self.view().eval(*subjects));
        !self.is_waited_for(offer, subjects.target)
            && offer.all_guards().all(|guard| guard.condition.holds(&eval))
            && eval.factor(&offer.score) > 0.0
            && obstacle_to_claim(view, offer, subjects, false).is_ok()
    }

    fn is_waited_for(&self, offer: &Offer, target: Target) -> bool {
        match (target, self.view().slot(offer)) {
            (Target::Object(object), Some((slot, _))) => {
                let object = self.state.objects.get(object);
                object.is_none_or(|object| !object.seats[slot].queue.is_empty())
            }
            _ => false,
        }
    }

    /// A customer who is stocking up buys all that it came for, and does not queue again for each.
    pub(super) fn buy_another(&mut self, handle: AgentHandle) -> bool {
        let (view, offer, target) = (self.view(), self.offer(handle), self.activity(handle).target);
        let Some(Errand { cause: Cause::Reserve, stock, amount }) =
            self.state.agents[handle].dealings().errand
        else {
            return false;
        };
        let subjects = view.subjects(handle, target);
        let buys = offer.until == Until::Time
            && !offer.settles_at_start
            && offer.effects().next().is_none()
            && offer.cooldown == 0.0
            && offer.participants.is_empty()
            && self.is_waited_for(offer, target)
            && compare_stock(view, &subjects, Some(handle.into()), stock, amount).is_lt()
            && obstacle_to_claim(view, offer, &subjects, false).is_ok();
        if buys {
            self.suspend_phase(handle);
            self.make_deal(&subjects);
            self.activity_mut(handle).elapsed = 0.0;
            self.perform(handle);
        }
        buys
    }

    /// Draws out an action that has run its time, if nothing comes of its end but a visible break.
    pub(super) fn go_on(&mut self, handle: AgentHandle) -> bool {
        let offer = self.offer(handle);
        let shows = offer.enter + offer.exit > 0.0
            || !offer.reliefs.is_empty()
            || self.view().dependants(handle).outlast_it;
        let has_result = !(offer.transfers.is_empty()
            && offer.on_start.is_empty()
            && offer.on_done.is_empty()
            && offer.then.is_empty());
        if !shows || has_result || self.repetition(handle).is_none() {
            return false;
        }
        self.suspend_phase(handle);
        self.lower_nodes(handle, Some(offer.action));
        let activity = self.activity_mut(handle);
        (activity.elapsed, activity.rank) = (0.0, activity.rank.min(Rank::Normal));
        self.perform(handle);
        true
    }

    /// Takes up an action that has just been done, with no enter phase.
    pub(super) fn begin_again(&mut self, bid: &Bid) {
        let (handle, offer) = (bid.subjects.agent, &self.tables.offers[bid.offer]);
        let is_free = self.state.agents.get(handle).is_some_and(|agent| agent.activity.is_none());
        if is_free && self.may_repeat(offer, &bid.subjects) && self.can_claim(bid) {
            self.take_up(bid, None);
            if self.claim_on_arrival(handle) {
                self.take_place(handle);
                self.start_performing(handle);
            } else {
                self.set_out(handle);
            }
        }
    }
}
