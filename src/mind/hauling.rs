//! Keeps goods from being carried to and fro for nothing.

use super::context::DecisionContext;
use crate::ids::CurveId;
use crate::logic::{Condition, Curve, Formula, Reading, Situation, Subject, Test, Variable};
use crate::scenario::{Offer, Provider};
use crate::state::{EvalContext, Subjects, Target};

/// The world with every stock empty. A score that only prefers the emptier store would turn with each load.
struct Unstocked<'a>(EvalContext<'a>);

impl Situation for Unstocked<'_> {
    fn read(&self, reading: Reading) -> f64 {
        if matches!(reading, Reading::Variable(Variable::Stock(..))) {
            0.0
        } else {
            self.0.read(reading)
        }
    }

    fn test(&self, test: Test) -> bool {
        self.0.test(test)
    }

    fn curve(&self, curve: CurveId) -> &Curve {
        self.0.curve(curve)
    }

    fn search(&self, condition: &Condition) -> bool {
        self.0.search(condition)
    }
}

impl DecisionContext<'_> {
    /// Whether the source of a haul is itself as good a place for the goods as the target.
    pub(super) fn would_be_carried_back(
        &self,
        offer: &Offer,
        subjects: Subjects,
        part: usize,
    ) -> bool {
        let (view, source) = (self.view, subjects.participants[part]);
        let Target::Object(target) = subjects.target else { return false };
        if offer.score.is_none() || !offer.only_delivers(Subject::Participant(part as u8)) {
            return false;
        }
        let mut swapped = Subjects { target: source.into(), ..subjects };
        swapped.participants[part] = target;
        let is_as_good = |back: &Offer| {
            let Some(role) = back.participants.get(part) else { return false };
            let mut guards = back.all_guards().chain(&role.guard);
            back.action == offer.action
                && role.kinds.contains(&view.state.objects[target].kind)
                && guards.all(|guard| guard.condition.holds(&view.eval(swapped)))
                && self.worth_unstocked(back, swapped) >= self.worth_unstocked(offer, subjects)
        };
        let offers = &view.tables.objects[view.state.objects[source].kind].offers;
        offers.iter().any(|back| is_as_good(&view.tables.offers[*back]))
    }

    fn worth_unstocked(&self, offer: &Offer, subjects: Subjects) -> f64 {
        let unstocked = Unstocked(self.view.eval(subjects));
        let factor = |formula: &Formula| {
            self.view.assume(|end| unstocked.0.interval(formula, end).is_exact());
            formula.value(&unstocked)
        };
        offer.score.iter().chain(&offer.appeal).map(factor).product()
    }

    /// Whether an errand at this supplier would take goods from the sort of place that they are to go to.
    pub(super) fn robs_its_own_store(&self, delivery: &Offer, supplier: &Offer) -> bool {
        let tables = self.view.tables;
        let Provider::Object(kind, _) = supplier.provider else { return false };
        delivery.only_delivers(Subject::Agent)
            && delivery.effects().next().is_none()
            && supplier.transfers.iter().all(|transfer| transfer.from == Some(Subject::Target))
            && tables.objects[kind]
                .offers
                .iter()
                .any(|it| tables.offers[*it].action == delivery.action)
    }
}
