//! A distant agent does several rounds of plain work in one perform phase, and is paid for them at once.

use smallvec::SmallVec;

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::logic::Formula;
use crate::scenario::{Amount, Aspect, Until};
use crate::state::*;

impl WorldMut<'_> {
    /// The game seconds of one round, if every round of the agent's action is like the last.
    fn round_seconds(&self, handle: AgentHandle) -> Option<f64> {
        let offer = self.offer(handle);
        let is_plain = offer.until == Until::Time
            && offer.reliefs.is_empty()
            && offer.draws.is_empty()
            && offer.effects().next().is_none()
            && offer.all_guards().next().is_none()
            && offer.length.is_none()
            && matches!(offer.score, None | Some(Formula::Constant(_)))
            && !offer.settles_at_start
            && offer.transfers.iter().all(|it| matches!(it.amount, Amount::Fixed(_)))
            && offer.motility.moving.is_none()
            && !matches!(self.activity(handle).motive, Motive::Job(_))
            && self.tables.emotions.iter().all(|it| it.modulates[Aspect::Length] == 0.0);
        is_plain.then_some(offer.lasts.into())
    }

    /// Game seconds for which the agent goes on after the present round, with no break between.
    #[inline]
    pub(super) fn further_rounds(&self, handle: AgentHandle) -> f64 {
        let seconds = self.state.agents[handle].is_distant().then(|| self.round_seconds(handle));
        let seconds = seconds.flatten().filter(|_| self.repetition(handle).is_some());
        seconds.map_or(0.0, |seconds| {
            let more = (self.view().longest_stretch() / seconds).floor() - 1.0;
            more.min(self.rounds_in_stock(handle)).max(0.0) * seconds
        })
    }

    /// For how many more rounds than the reserved one there are goods and room.
    fn rounds_in_stock(&self, handle: AgentHandle) -> f64 {
        let (deal, now) = (&self.state.agents[handle].extras().deal, self.state.clock.now);
        let limits = deal.iter().flat_map(|&Handover { stock, from, to, .. }| {
            let held = |party| self.state.stocks(party).and_then(|stocks| stocks.get(stock));
            let given = total(deal.iter().copied(), stock, |other| other.from == from);
            let taken = total(deal.iter().copied(), stock, |other| other.to == to);
            let goods = from.map(|from| held(from).map_or(0.0, |it| it.free(now)) / given);
            let room = to.map(|to| held(to).map_or(0.0, |it| it.room(now)) / taken);
            goods.into_iter().chain(room)
        });
        limits.fold(f64::INFINITY, f64::min).floor().max(0.0)
    }

    /// Whether the present perform phase is several rounds long.
    #[inline]
    pub(super) fn has_rounds(&self, handle: AgentHandle) -> bool {
        let Activity { phase, span, .. } = *self.activity(handle);
        phase == Phase::Perform
            && span > 1.5 * self.offer(handle).lasts
            && self.round_seconds(handle).is_some()
    }

    /// Pays for the rounds that are over, but for the last, which is paid as any action is. The
    /// elapsed time must be up to date.
    #[inline]
    pub(super) fn pay_past_rounds(&mut self, handle: AgentHandle) {
        let Activity { span, elapsed, .. } = *self.activity(handle);
        if !self.has_rounds(handle) {
            return;
        }
        let seconds = f64::from(self.offer(handle).lasts);
        let past = (elapsed / seconds).floor().min((f64::from(span) / seconds).round() - 1.0);
        let activity = self.activity_mut(handle);
        (activity.elapsed, activity.span) =
            (elapsed - past * seconds, span - (past * seconds) as f32);
        let rounds = past.min(self.rounds_in_stock(handle));
        let deal = SmallVec::<[Handover; 8]>::from_slice(&self.state.agents[handle].extras().deal);
        for handover in deal.into_iter().filter(|_| rounds > 0.0) {
            let handover = Handover { amount: handover.amount * rounds, ..handover };
            self.move_goods(handover);
            self.announce_action(handle, Happening::Handover(handover));
        }
    }
}
