//! Orders and tellings, which an agent may refuse, and the trust that follows from how they turn
//! out (Caicedo and Thalmann, 2000, section 3).

use super::{Haste, WorldMut};
use crate::handle::AgentHandle;
use crate::ids::ActionId;
use crate::limits;
use crate::logic::{Fact, Reading, Situation, Variable};
use crate::random::{Dice, Purpose};
use crate::state::*;

impl WorldMut<'_> {
    pub(super) fn accepts(&mut self, agent: AgentHandle, from: AgentHandle) -> bool {
        if agent == from {
            return true;
        }
        let level = self.view().trust(&self.state.agents[agent], from);
        self.thoughts(agent).asked += 1;
        let occasion = [self.thoughts(agent).asked, 0];
        let roll = Dice::new(self.state.seed, agent).roll(Purpose::Trust, occasion);
        roll < self.tables.story.trust.accepts[level as usize]
    }

    /// Returns whether the hearer believes the speaker. A mindless hearer always does.
    pub fn tell(
        &mut self,
        speaker: AgentHandle,
        hearer: AgentHandle,
        fact: Fact,
        holds: bool,
    ) -> bool {
        let can_remember = self.view().character(&self.state.agents[hearer]).senses.memory > 0;
        if let Some(account) =
            self.account_of(speaker, fact).filter(|_| holds && can_remember && speaker != hearer)
        {
            return self.pass_on(speaker, hearer, account);
        }
        let (view, agent) = (self.view(), &self.state.agents[hearer]);
        let agrees = if holds { view.knows(agent, fact) } else { !view.believes(agent, fact) };
        let accepted = agrees || view.character(agent).mindless || self.accepts(hearer, speaker);
        self.announce(hearer, None, speaker.into(), Happening::Told { fact, holds, accepted });
        match (accepted && !agrees, holds) {
            (true, true) => self.believe(hearer, fact, None, Some(speaker)),
            (true, false) => self.disbelieve(hearer, fact),
            (false, _) => {}
        }
        accepted
    }

    /// Returns the order's id, and whether the agent accepts it.
    pub fn order(
        &mut self,
        by: AgentHandle,
        handle: AgentHandle,
        action: ActionId,
        target: Target,
    ) -> (OrderId, bool) {
        self.state.orders_given += 1;
        let order = OrderId(self.state.lineage.id(self.state.orders_given));
        let agent = &self.state.agents[handle];
        let accepted = !self.view().character(agent).mindless
            && agent.thoughts().orders.len() < limits::ORDERS
            && self.accepts(handle, by);
        self.announce(handle, Some(action), target, Happening::Ordered { order, by, accepted });
        if accepted {
            self.thoughts(handle).orders.push(Order { id: order, by, action, target });
            self.state.wake(handle);
            if matches!(target, Target::Object(object) if self.state.objects.contains(object)) {
                self.notice(handle, target);
            }
        }
        (order, accepted)
    }

    /// Interrupts the order if it is running. An order that has only its exit left ends as done.
    pub fn cancel_order(&mut self, agent: AgentHandle, order: OrderId) {
        let activity = self.state.agents[agent].activity.as_ref();
        let under_way = activity.filter(|activity| activity.motive == Motive::Order(order));
        let done = under_way
            .and_then(|activity| activity.ending)
            .filter(|ending| ending.0 == Outcome::Done);
        let (outcome, reason) = done.unwrap_or((Outcome::Interrupted, Some(Reason::Cancelled)));
        if under_way.is_some() {
            self.leave(agent, outcome, reason, Haste::Calm);
        }
        self.end_order(agent, order, outcome, reason);
    }

    /// Takes an order off the list, if it is still there.
    pub fn end_order(
        &mut self,
        agent: AgentHandle,
        id: OrderId,
        outcome: Outcome,
        reason: Option<Reason>,
    ) {
        let orders = &mut self.thoughts(agent).orders;
        let Some(at) = orders.iter().position(|order| order.id == id) else { return };
        let Order { action, target, .. } = orders.remove(at);
        let what = Happening::OrderEnded { order: id, outcome, reason };
        self.announce(agent, Some(action), target, what);
        self.state.wake(agent);
    }

    #[cold]
    pub(super) fn begin_order(&mut self, agent: AgentHandle) {
        self.end_trial(agent);
        let giver = self.thoughts(agent).orders.first().map(|order| order.by);
        self.thoughts(agent).trial = giver.map(|giver| self.trial(agent, giver, None));
    }

    /// The baseline for judging the advice; none unless its teller is still due credit or blame.
    pub(super) fn trial_of_advice(
        &self,
        agent: AgentHandle,
        advice: Option<Fact>,
    ) -> Option<Box<TrustBaseline>> {
        let adviser = self.state.agents[agent].thoughts().beliefs.get(advice?)?.source?;
        Some(self.trial(agent, adviser, advice))
    }

    pub fn trial(
        &self,
        agent: AgentHandle,
        adviser: AgentHandle,
        advice: Option<Fact>,
    ) -> Box<TrustBaseline> {
        let stakes = self.tables.story.trust.stakes.iter();
        let before = stakes.map(|(state, _)| self.state_of(agent, *state)).collect();
        Box::new(TrustBaseline { adviser, advice, since: self.state.clock.now, before })
    }

    fn state_of(&self, agent: AgentHandle, state: Variable) -> f64 {
        self.view().eval(Subjects::new(agent, Target::Nothing)).read(Reading::Variable(state))
    }

    pub(super) fn end_trial(&mut self, agent: AgentHandle) {
        self.thoughts(agent).trial.take().inspect(|trial| self.judge(agent, trial));
    }

    /// Gives the adviser a verdict: the stakes that have notably improved since the baseline, minus
    /// those that have worsened. Nobody is blamed for a need that would have risen as far anyway.
    pub(super) fn judge(&mut self, agent: AgentHandle, trial: &TrustBaseline) {
        let (settings, seconds) = (&self.tables.story.trust, self.state.clock.now - trial.since);
        let mut verdict = 0;
        for (&(state, way), before) in settings.stakes.iter().zip(&trial.before) {
            let change = self.state_of(agent, state) - before;
            let drift = self.view().drift(&self.state.agents[agent], state, seconds);
            let gain = (way * (change - change.min(drift).max(0.0))) as f32;
            // The margin keeps rounding from counting a change of exactly `notable`.
            verdict += i32::from(gain.abs() > settings.notable + 1e-6) * gain.signum() as i32;
        }
        if verdict == 0 {
            return;
        }
        // One telling earns one verdict, however often it is acted on.
        if let Some(belief) =
            trial.advice.and_then(|advice| self.thoughts(agent).beliefs.get_mut(advice))
        {
            belief.source = None;
        }
        self.pass_verdict(agent, trial.adviser, verdict.signum() as i8);
    }

    /// Counts one experience of the other, good (1) or bad (-1).
    pub(super) fn pass_verdict(&mut self, agent: AgentHandle, other: AgentHandle, verdict: i8) {
        if agent == other || !self.state.agents.contains(other) {
            return;
        }
        let holds_for = self.tables.story.trust.holds_for;
        let regard = self.regard(agent, other);
        regard.balance = regard.balance.saturating_add(verdict);
        if regard.balance.unsigned_abs() < holds_for[regard.level as usize] {
            return;
        }
        let before = regard.level;
        let level = Trust::at(before as i32 + i32::from(regard.balance.signum()));
        (regard.level, regard.balance) = (level, 0);
        if level != before {
            self.announce(agent, None, other.into(), Happening::Trust { level, before });
        }
    }

    pub fn set_trust(&mut self, agent: AgentHandle, other: AgentHandle, level: Trust) {
        let regard = self.regard(agent, other);
        (regard.level, regard.balance) = (level, 0);
    }

    /// The agent's regard for `other`, added if new. If the list is full, the agent forgets whoever
    /// is gone or most like a stranger.
    fn regard(&mut self, handle: AgentHandle, other: AgentHandle) -> &mut Regard {
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let (regards, level) = (&agent.thoughts().regards, view.trust(agent, other));
        let weight = |at: &usize| {
            let Regard { who, level: own, .. } = regards[*at];
            let is_gone = matches!(who, Link::To(_)) && view.follow(who).is_none();
            (!is_gone, (own as u8).abs_diff(level as u8))
        };
        let found = view.regard(agent, other);
        let is_full = found.is_none() && regards.len() >= limits::ACQUAINTANCES;
        let least = (0..regards.len()).filter(|_| is_full).min_by_key(weight);
        self.state.disturb(handle);
        let regards = &mut self.thoughts(handle).regards;
        let at = found.unwrap_or_else(|| {
            least.map(|least| regards.remove(least));
            regards.push(Regard { who: Party::Agent(other).into(), level, balance: 0 });
            regards.len() - 1
        });
        &mut regards[at]
    }
}
