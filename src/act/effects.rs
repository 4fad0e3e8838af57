//! Carries out a scenario's effects.

use xxhash_rust::xxh3::xxh3_64;

use super::WorldMut;
use crate::ids::StockId;
use crate::logic::{Bindings, Condition, Effect, Subject, Term, Variable};
use crate::state::*;

impl<'a> WorldRef<'a> {
    /// Each effect rolls its own dice. `position` is its place in its list.
    pub(super) fn eval_in(self, frame: &Frame, position: usize) -> EvalContext<'a> {
        let Frame { subjects, bindings, made, .. } = *frame;
        // The news tells apart two runs of one list in one beat.
        let (beat, news) = (self.state.clock.beat, self.state.news.len() as u64);
        let about = [beat, news, position as u64, subjects.target.stable_bits()];
        let occasion = xxh3_64(about.map(u64::to_le_bytes).as_flattened());
        EvalContext { made, ..self.eval_with(subjects, bindings) }.on(occasion)
    }

    pub(super) fn frame(self, subjects: Subjects, bindings: Bindings) -> Frame {
        Frame { subjects, bindings, made: Term::NONE, target_was: self.locate(subjects.target) }
    }
}

impl EvalContext<'_> {
    /// The bindings under which the condition holds, if it does.
    fn satisfy(&self, condition: &Condition) -> Option<Bindings> {
        match condition {
            Condition::Match(_) => Matcher::like(self).first(condition, self.bindings),
            _ => condition.holds(self).then_some(self.bindings),
        }
    }

    /// None for what is no number or property, and if its subject is missing.
    fn gauge(&self, variable: Variable) -> Option<Gauge> {
        match (variable, variable.subject().and_then(|subject| self.party(subject))) {
            (Variable::Shared(id), _) => Some(Gauge::Shared(id)),
            (Variable::Number(_, id), Some(Party::Agent(it))) => Some(Gauge::Number(it, id)),
            (Variable::Property(_, id), Some(Party::Object(it))) => Some(Gauge::Property(it, id)),
            _ => None,
        }
    }
}

impl WorldMut<'_> {
    /// Applies the effects in order, so each sees the result of the one before. An effect whose
    /// subject is missing does nothing.
    pub(super) fn take_effect(&mut self, effects: &[Effect], subjects: Subjects) {
        self.take_some_effects(effects, subjects, |_| true);
    }

    /// Only those that are `wanted`, and any that binds their variables.
    pub(super) fn take_some_effects(
        &mut self,
        effects: &[Effect],
        subjects: Subjects,
        is_wanted: impl Fn(&Effect) -> bool,
    ) {
        if effects.is_empty() {
            return;
        }
        let mut frame = self.view().frame(subjects, Bindings::default());
        for (position, effect) in effects.iter().enumerate() {
            if matches!(effect, Effect::Bind(_)) || is_wanted(effect) {
                self.apply_effect(effect, position, &mut frame);
            }
        }
    }

    /// For plans and methods, whose effects run while an action begins or ends. Those that could end
    /// another action wait for [`take_deferred`](Self::take_deferred).
    pub(super) fn take_effect_with(
        &mut self,
        effects: &[Effect],
        subjects: Subjects,
        bindings: Bindings,
    ) {
        let mut frame = self.view().frame(subjects, bindings);
        for (position, effect) in effects.iter().enumerate() {
            match effect.plain() {
                // All that follows may speak of what this makes.
                Effect::Turn(..) => {
                    return self.state.deferred.effects.push((effects[position..].to_vec(), frame));
                }
                plain if plain.is_disruptive() => {
                    if let Some(frame) = self.frame_if_due(effect, position, &frame) {
                        self.state.deferred.effects.push((vec![plain.clone()], frame));
                    }
                }
                _ => self.apply_effect(effect, position, &mut frame),
            }
        }
    }

    /// To be called only where no action is beginning or ending, and nothing holds on to an agent.
    #[cold]
    pub fn take_deferred(&mut self) {
        while !self.state.deferred.is_empty() {
            for (effects, mut frame) in std::mem::take(&mut self.state.deferred.effects) {
                for (position, effect) in effects.iter().enumerate() {
                    self.apply_effect(effect, position, &mut frame);
                }
            }
            for (agent, (cause, heir)) in std::mem::take(&mut self.state.deferred.leaving) {
                self.see_off(agent, cause, heir);
            }
        }
    }

    /// The frame with the variables of the effect's `if`, unless that fails.
    fn frame_if_due(&self, effect: &Effect, position: usize, frame: &Frame) -> Option<Frame> {
        let Effect::If(condition, _) = effect else { return Some(*frame) };
        let bindings = self.view().eval_in(frame, position).satisfy(condition)?;
        Some(Frame { bindings, ..*frame })
    }

    pub(super) fn apply_effect(&mut self, effect: &Effect, position: usize, frame: &mut Frame) {
        let made =
            self.frame_if_due(effect, position, frame).and_then(|own| match effect.plain() {
                Effect::Bind(condition) => {
                    frame.bindings = self.view().eval_in(&own, position).satisfy(condition)?;
                    None
                }
                plain => self.carry_out(plain, position, &own),
            });
        if effect.makes_something() {
            frame.made = made.map_or(Term::NONE, Term::of);
        }
    }

    /// Returns the last thing that it has made.
    fn carry_out(&mut self, effect: &Effect, position: usize, frame: &Frame) -> Option<Target> {
        let (eval, cause) = (self.view().eval_in(frame, position), frame.subjects.agent);
        match effect {
            Effect::Thought(thought) => self.take_thought(*thought, frame)?,
            Effect::Set(Variable::Relationship(of, id), formula) => {
                let (Party::Agent(agent), other) = eval.party(*of).zip(eval.felt_for(*of))? else {
                    return None;
                };
                self.set_relationship(agent, other, *id, formula.value(&eval) as f32);
            }
            Effect::Set(Variable::Standing(with, whose), formula) => {
                self.set_standing(
                    eval.side(*with)?,
                    eval.side(*whose)?,
                    formula.value(&eval) as f32,
                );
            }
            Effect::Set(variable, formula) => match eval.gauge(*variable) {
                Some(gauge) => self.set_gauge(gauge, formula.value(&eval)),
                None => {
                    let party = eval.party(variable.subject()?)?;
                    self.set_variable(*variable, party, formula.value(&eval));
                }
            },
            Effect::SetFor(Variable::Emotion(of, id), formula, seconds) => {
                let Party::Agent(agent) = eval.party(*of)? else { return None };
                self.set_emotion_for((agent, *id), formula.value(&eval), seconds.value(&eval));
            }
            Effect::SetFor(variable, formula, seconds) => {
                self.set_gauge_for(
                    eval.gauge(*variable)?,
                    formula.value(&eval),
                    seconds.value(&eval),
                );
            }
            Effect::Remove(subject) => self.remove_by_effect(cause, eval.target(*subject), None),
            Effect::Make { kind, count, site, stays } => {
                let (count, stays) = (count.value(&eval), stays.as_ref().map(|it| it.value(&eval)));
                return self.make_some((*kind, count), site, stays, (frame, position));
            }
            Effect::Turn(subject, kind) => return self.turn(cause, eval.target(*subject), *kind),
            Effect::Drop { goods, into, site } => {
                return self.drop_goods(goods, *into, site, (frame, position));
            }
            Effect::Post { action, site, priority, group } => {
                let priority = priority.as_ref().map(|formula| formula.value(&eval));
                let target = self.target_of(site, (frame, position))?;
                self.post_by_effect(cause, (*action, target), priority, *group);
            }
            Effect::Cancel(action, at) => {
                let at = at.as_ref().map(|at| self.thing_meant(at, (frame, position)));
                self.cancel_by_effect(*action, at);
            }
            Effect::Start(kind, at) => {
                let at = at.as_ref().map(|at| self.thing_meant(at, (frame, position)));
                self.start_by_effect(cause, *kind, at.unwrap_or_default());
            }
            Effect::Alert(tag, of) => {
                if let (Party::Agent(caller), Target::Agent(other)) =
                    (eval.party(Subject::Agent)?, eval.target(*of))
                {
                    self.alert(caller, *tag, other);
                }
            }
            Effect::Say(prompt, of) => {
                let about = eval
                    .party(Subject::Agent)
                    .map(|_| eval.target(of.unwrap_or(Subject::Target)))?;
                self.bark(cause, *prompt, about);
            }
            Effect::CallOff(kind) => self.call_off(cause, *kind),
            Effect::Relate(subject, relation) => {
                self.relate(eval.party(*subject)?, relation, (frame, position))?;
            }
            Effect::If(..) | Effect::Bind(_) => {}
        }
        None
    }

    fn set_variable(&mut self, variable: Variable, party: Party, value: f64) {
        match (variable, party) {
            (Variable::Need(_, need), Party::Agent(agent)) => {
                self.set_level(agent, need, value.clamp(0.0, 1.0) as f32);
            }
            (Variable::Emotion(_, emotion), Party::Agent(agent)) => {
                self.set_emotion(agent, emotion, value as f32);
            }
            (Variable::Stock(_, stock), _) => self.set_stock_by_effect(party, stock, value),
            _ => {}
        }
    }

    /// The difference is announced as a handover, so that a game's own inventory can follow.
    fn set_stock_by_effect(&mut self, party: Party, stock: StockId, value: f64) {
        let level = |edit: &Self| {
            edit.state.stocks(party).map_or(0.0, |stocks| stocks.level(stock, edit.state.clock.now))
        };
        let before = level(self);
        self.set_stock(party, stock, value);
        let gain = level(self) - before;
        if gain != 0.0 {
            let (from, to) = if gain > 0.0 { (None, Some(party)) } else { (Some(party), None) };
            self.announce_handover(Handover { stock, amount: gain.abs(), from, to });
        }
    }

    /// For goods that change hands outside any deal.
    pub(super) fn announce_handover(&mut self, handover: Handover) {
        let agent = [handover.from, handover.to].into_iter().find_map(|party| match party? {
            Party::Agent(agent) => Some(agent),
            _ => None,
        });
        self.announce(
            agent.unwrap_or_default(),
            None,
            Target::Nothing,
            Happening::Handover(handover),
        );
    }

    /// Moves goods that no deal has reserved, and announces it.
    pub(super) fn hand_over(&mut self, handover: Handover) {
        if handover.amount > 0.0 {
            self.move_goods(handover);
            self.announce_handover(handover);
        }
    }
}
