//! Works out what an action's start excuses, and reads its conditions with those excuses.

use super::{EvalContext, Excused};
use crate::logic::{Condition, Subject, Test};
use crate::scenario::Offer;

/// The values of an offer's conditions and formulas at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Snapshot {
    /// A bit for each clause that holds.
    clauses: u64,
    score: f32,
    appeal: f32,
}

impl Snapshot {
    pub fn new(eval: &EvalContext<'_>, offer: &Offer) -> Self {
        let (mut clauses, mut bit) = (0, 1);
        for guard in &offer.guards {
            evaluate(&guard.condition, &mut bit, &mut |clause, bit| {
                let holds = clause.holds(eval);
                clauses |= if holds { bit } else { 0 };
                holds
            });
        }
        Self { clauses, score: eval.factor(&offer.score), appeal: eval.factor(&offer.appeal) }
    }
}

impl Excused {
    /// Also excuses what has changed between two moments.
    pub fn with_change(self, before: Snapshot, after: Snapshot) -> Self {
        let turned = (before.clauses ^ after.clauses) & !(self.held | self.failed);
        Self {
            held: self.held | turned & before.clauses,
            failed: self.failed | turned & after.clauses,
            score: self.score + (before.score - after.score).max(0.0),
            appeal: self.appeal + (before.appeal - after.appeal).max(0.0),
        }
    }

    /// The position of the first of the offer's conditions that fails, even with these excuses and with
    /// the agent as its own staff.
    #[inline]
    pub fn failed_guard(self, eval: &EvalContext<'_>, offer: &Offer) -> Option<usize> {
        let failed = match self.held | self.failed {
            0 => eval.failed_guard(offer),
            _ => self.failed_guard_given(eval, offer, |_| false),
        }?;
        let own = Some(offer).filter(|it| !it.awaits.is_empty());
        let Some(slot) = own.and_then(|offer| eval.slot_kept_by_self(offer)) else {
            return Some(failed);
        };
        let presence = Condition::Test(Test::Present(Subject::Holder(slot)));
        self.failed_guard_given(eval, offer, |clause| *clause == presence)
    }

    /// Whether the offer's conditions would hold if all came whom it awaits.
    pub fn lacks_only_staff(self, eval: &EvalContext<'_>, offer: &Offer) -> bool {
        let is_awaited = |clause: &Condition| {
            let slot = clause.awaited_slot().and_then(|name| eval.slot_named(name));
            slot.is_some_and(|(_, slot)| offer.awaits.contains(&(slot as u8)))
        };
        self.failed_guard_given(eval, offer, is_awaited).is_none()
    }

    /// Whether the offer's conditions fail only for want of its [pass](Offer::pass).
    pub fn lacks_only_a_pass(self, eval: &EvalContext<'_>, offer: &Offer) -> bool {
        self.failed_guard(eval, offer).is_some()
            && self
                .failed_guard_given(eval, offer, |it| it.own_stock_required().is_some())
                .is_none()
    }

    fn failed_guard_given(
        self,
        eval: &EvalContext<'_>,
        offer: &Offer,
        is_granted: impl Fn(&Condition) -> bool,
    ) -> Option<usize> {
        let mut bit = 1;
        let mut judge = |clause: &Condition, bit: u64| {
            self.held & bit != 0
                || is_granted(clause)
                || self.failed & bit == 0 && clause.holds(eval)
        };
        offer.guards.iter().position(|guard| {
            !evaluate(&guard.condition, &mut bit, &mut judge) && !guard.condition.holds(eval)
        })
    }
}

/// Calls `judge` for every clause, with no short-circuiting, so that a clause always gets the same
/// bit.
fn evaluate(
    condition: &Condition,
    bit: &mut u64,
    judge: &mut impl FnMut(&Condition, u64) -> bool,
) -> bool {
    let mut count_true =
        |parts: &[Condition]| parts.iter().filter(|part| evaluate(part, bit, judge)).count();
    match condition {
        Condition::All(parts) => count_true(parts) == parts.len(),
        Condition::Any(parts) => count_true(parts) > 0,
        Condition::Not(inner) => !evaluate(inner, bit, judge),
        clause => judge(clause, std::mem::replace(bit, *bit << 1)),
    }
}
