//! Finds out whom a condition or a formula depends on, by watching what it reads.

use std::cell::Cell;

use crate::ids::CurveId;
use crate::logic::{
    Condition, Curve, Filler, Formula, Reading, Situation, Subject, Test, Variable,
};
use crate::state::EvalContext;

/// What was read on the way to a result.
#[derive(Clone, Copy, Default)]
pub(super) struct Reads {
    /// The target, its owner, or an agent at work in one of its slots.
    pub target: bool,
    /// The highest index of any participant that was read.
    pub participant: Option<u8>,
    /// The clock, or who is at work in a slot: what changes in the course of any day.
    pub opening_hours: bool,
    pub stock: bool,
}

/// Wraps an [`EvalContext`] and records what is read through it.
struct Probe<'a> {
    eval: &'a EvalContext<'a>,
    reads: Cell<Reads>,
}

impl Reads {
    pub fn of_condition(condition: &Condition, eval: &EvalContext<'_>) -> Self {
        let probe = Probe { eval, reads: Cell::default() };
        condition.holds(&probe);
        probe.reads.get()
    }

    /// Whether the result holds for all targets. Another target could come with other participants.
    pub fn is_general(self) -> bool {
        !self.target && self.participant.is_none()
    }

    pub fn of_formula(formula: &Option<Formula>, eval: &EvalContext<'_>) -> Self {
        let probe = Probe { eval, reads: Cell::default() };
        formula.iter().for_each(|formula| _ = formula.value(&probe));
        probe.reads.get()
    }
}

impl Probe<'_> {
    fn note(&self, subject: Subject) {
        let mut reads = self.reads.get();
        reads.opening_hours |= matches!(subject, Subject::Holder(_));
        match subject {
            Subject::Target | Subject::Owner | Subject::Holder(_) => reads.target = true,
            Subject::Participant(part) => reads.participant = reads.participant.max(Some(part)),
            Subject::Agent
            | Subject::Link(_)
            | Subject::Bound(_)
            | Subject::Made
            | Subject::Part(_) => {}
        }
        self.reads.set(reads);
    }

    /// A search may stop early in any order, so every subject in the condition counts as read.
    fn note_all(&self, condition: &Condition) {
        match condition {
            Condition::Known(statement) | Condition::Wanted(statement) => {
                for filler in statement.fillers.iter().flatten() {
                    if let Filler::Subject(subject) = filler {
                        self.note(*subject);
                    }
                }
            }
            Condition::Within(subject, _) => self.note(*subject),
            Condition::Match(inner) | Condition::Not(inner) => self.note_all(inner),
            Condition::All(parts) | Condition::Any(parts) => {
                parts.iter().for_each(|part| self.note_all(part));
            }
            clause => _ = clause.holds(self),
        }
    }
}

impl Situation for Probe<'_> {
    fn read(&self, reading: Reading) -> f64 {
        match reading {
            // The agent's own trust and relationships are towards the target.
            Reading::Trust(Subject::Agent)
            | Reading::Variable(Variable::Relationship(Subject::Agent, _)) => {
                self.note(Subject::Target);
            }
            Reading::TimeOfDay => self.reads.set(Reads { opening_hours: true, ..self.reads.get() }),
            Reading::Trust(subject)
            | Reading::Distance(subject)
            | Reading::Awareness(subject)
            | Reading::Users(subject)
            | Reading::Waiting(subject) => self.note(subject),
            Reading::Variable(Variable::Standing(with, whose)) => {
                [with, whose].iter().filter_map(|side| side.subject()).for_each(|of| self.note(of))
            }
            Reading::Variable(Variable::Stock(of, _)) => {
                self.note(of);
                self.reads.set(Reads { stock: true, ..self.reads.get() });
            }
            Reading::Variable(variable) => {
                variable.subject().into_iter().for_each(|of| self.note(of))
            }
            _ => {}
        }
        self.eval.read(reading)
    }

    fn test(&self, test: Test) -> bool {
        match test {
            Test::Same(one, other) => [one, other].into_iter().for_each(|side| self.note(side)),
            Test::Present(subject)
            | Test::Tagged(subject, _)
            | Test::InGroup(subject, _)
            | Test::InArea(subject, _)
            | Test::InZone(subject, _) => self.note(subject),
            _ => {}
        }
        self.eval.test(test)
    }

    fn curve(&self, curve: CurveId) -> &Curve {
        self.eval.curve(curve)
    }

    fn search(&self, condition: &Condition) -> bool {
        self.note_all(condition);
        self.eval.search(condition)
    }
}
