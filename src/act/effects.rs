//! Carries out a scenario's effects.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::ids::StockId;
use crate::logic::{Bindings, Effect, Variable};
use crate::state::{Handover, Happening, Party, Subjects, Target};

impl WorldMut<'_> {
    /// Applies the effects in order, so each sees the result of the one before. An effect whose
    /// subject is missing does nothing.
    pub(super) fn take_effect(&mut self, effects: &[Effect], subjects: Subjects) {
        self.take_effect_with(effects, subjects, Bindings::default());
    }

    pub(super) fn take_effect_with(
        &mut self,
        effects: &[Effect],
        subjects: Subjects,
        bindings: Bindings,
    ) {
        for effect in effects {
            let eval = self.view().eval_with(subjects, bindings);
            match effect {
                Effect::Thought(thought) => _ = self.take_thought(*thought, subjects, bindings),
                Effect::Set(Variable::Relationship(of, id), formula) => {
                    if let (Some(Party::Agent(agent)), Some(other)) =
                        (eval.party(*of), eval.felt_for(*of))
                    {
                        self.set_relationship(agent, other, *id, formula.value(&eval) as f32);
                    }
                }
                Effect::Set(variable, formula) => {
                    let party = variable.subject().and_then(|subject| eval.party(subject));
                    self.set_variable(*variable, party, formula.value(&eval));
                }
                Effect::Remove(subject) => {
                    self.remove_by_effect(subjects.agent, eval.target(*subject))
                }
            }
        }
    }

    fn set_variable(&mut self, variable: Variable, party: Option<Party>, value: f64) {
        match (variable, party) {
            (Variable::Shared(number), _) => self.set_number(None, number, value),
            (Variable::Need(_, need), Some(Party::Agent(agent))) => {
                self.set_level(agent, need, value.clamp(0.0, 1.0) as f32);
            }
            (Variable::Number(_, number), Some(Party::Agent(agent))) => {
                self.set_number(Some(agent), number, value);
            }
            (Variable::Property(_, property), Some(Party::Object(object))) => {
                self.set_property(object, property, value);
            }
            (Variable::Emotion(_, emotion), Some(Party::Agent(agent))) => {
                self.set_emotion(agent, emotion, value as f32);
            }
            (Variable::Stock(_, stock), Some(party)) => {
                self.set_stock_by_effect(party, stock, value)
            }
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
            let agent = if let Party::Agent(agent) = party { agent } else { Default::default() };
            let what = Happening::Handover(Handover { stock, amount: gain.abs(), from, to });
            self.announce(agent, None, Target::Nothing, what);
        }
    }

    fn remove_by_effect(&mut self, agent: AgentHandle, target: Target) {
        match target {
            Target::Object(object) if self.state.objects.contains(object) => {
                self.remove_object(object)
            }
            Target::Danger(danger) if self.state.dangers.contains(danger) => {
                self.remove_danger(danger)
            }
            _ => return,
        }
        self.announce(agent, None, target, Happening::Removed);
    }
}
