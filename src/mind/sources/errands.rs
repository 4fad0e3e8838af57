//! Errands: bids to get the goods that another action costs, and checks that they are still needed.

use smallvec::SmallVec;

use crate::ids::{ActionId, StockId};
use crate::limits;
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{Bid, DecisionTrace, Drive, Obstacle, Refusal, RefusedPart};
use crate::mind::context::DecisionContext;
use crate::mind::goods::{check_goods, compare_stock, handovers};
use crate::mind::reads::Reads;
use crate::mind::want::Wants;
use crate::scenario::OfferId;
use crate::state::{Activity, Cause, Errand, Motive, Phase, Rank, Reason, Subjects, Target, total};

/// An errand is worth a little less than the action that it serves, so that shorter chains win.
const DISCOUNT: f32 = 0.9;
/// The same for a stage of a person's craft, which has no shorter way and must have its turn among their duties.
const NEXT_STAGE: f32 = 0.99;

pub(super) struct Errands;

impl Source for Errands {
    const HEARD: Heard = Heard::WhenFree;

    fn owns(motive: Motive) -> bool {
        matches!(motive, Motive::Errand(_))
    }

    #[inline]
    fn is_used(_: &DecisionContext<'_>) -> bool {
        false
    }

    /// Errands bid in the place of another source's bid: see [`Auction::enter_or_provide`].
    fn bid<W: DecisionTrace>(_: &mut Auction<'_, W>) {}

    fn sustain(
        context: &DecisionContext<'_>,
        wants: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        let Motive::Errand(action) = activity.motive else { return Err(Reason::NoMotive) };
        let (drive, tables) =
            (Drive::new(activity.rank, activity.motive, activity.worth), context.view.tables);
        let offer = &tables.offers[activity.offer];
        // One that brings no goods sees to a need first, or leads out by a door. It is seen through.
        if context.agent.dealings().errand.is_none()
            && (!offer.reliefs.is_empty() || offer.action == tables.go_to)
        {
            return Ok(Drive { has_precedence: true, ..drive });
        }
        context.check_errand(wants, action)?;
        let is_for_duty =
            context.agent.dealings().errand.is_some_and(|it| context.is_duty(it.cause));
        Ok(Drive { is_for_duty, ..drive })
    }
}

/// An offer that the agent would take up, if it had enough of a stock.
struct Lack {
    offer: OfferId,
    subjects: Subjects,
    worth: f32,
    stock: StockId,
    /// For how many performances.
    times: f64,
}

impl Lack {
    fn of(bid: &Bid) -> Option<Self> {
        Some(Self {
            offer: bid.offer,
            subjects: bid.subjects,
            worth: bid.factors.worth(),
            stock: bid.lacks?,
            times: 1.0,
        })
    }
}

impl DecisionContext<'_> {
    fn is_duty(&self, cause: Cause) -> bool {
        self.view.tables.has_humans && matches!(cause, Cause::Role(_) | Cause::Schedule)
    }

    /// Fails if the current errand, which serves `action`, is no longer needed.
    ///
    /// If another source still wants the action, that source bids for the errand again and the
    /// errand goes on.
    fn check_errand(&self, wants: &Wants, action: ActionId) -> Result<(), Reason> {
        let Errand { cause, stock, amount } =
            self.agent.dealings().errand.ok_or(Reason::NoMotive)?;
        let holds = |holds: bool, reason| if holds { Ok(()) } else { Err(reason) };
        match cause {
            Cause::Need => holds(self.is_still_needed(wants, action), Reason::BelowThreshold),
            Cause::Score(target) => self.check_score(wants, action, target),
            Cause::Job(job) => self.job_drive(job).map(drop).map_err(|reason| match reason {
                // Another has taken the job, which is no failure of the errand.
                Reason::Occupied => Reason::NoMotive,
                reason => reason,
            }),
            Cause::Role(role) => {
                let is_worn = self.agent.life().worn.iter().any(|worn| worn.role == role);
                holds(is_worn, Reason::RoleDropped)?;
                self.role_drive(wants, role, self.view.tables.actions[action].own).map(drop)
            }
            Cause::Plan(plan) => {
                let mut intentions = self.agent.thoughts().intentions.iter();
                holds(intentions.any(|intention| intention.plan == plan), Reason::GoalGone)
            }
            Cause::Reserve => Ok(()),
            Cause::Schedule => {
                holds(self.stay_drive(wants, true).is_some(), Reason::ScheduleTurned)
            }
        }?;
        self.check_allowed(action)?;
        let subjects = Subjects::new(self.handle, Target::Nothing);
        let own = Some(self.handle.into());
        let has_enough = compare_stock(self.view, &subjects, own, stock, amount).is_ge();
        holds(!has_enough || self.is_paid_in_advance(), Reason::NoMotive)
    }

    /// An errand that hands over the goods at its start is finished, though the agent has enough.
    fn is_paid_in_advance(&self) -> bool {
        self.current().is_some_and(|errand| {
            errand.phase == Phase::Perform && self.view.tables.offers[errand.offer].settles_at_start
        })
    }

    /// Checks that the action still has a score. A target that is only taken or empty for now
    /// passes.
    fn check_score(&self, wants: &Wants, action: ActionId, target: Target) -> Result<(), Reason> {
        let drive = Drive::new(Rank::Normal, Motive::Score, 1.0);
        let mut verdict = Err(Reason::NoScore);
        let has_score = |offer: &OfferId| self.view.tables.offers[*offer].score.is_some();
        for offer in self.view.offers_for(action, target).filter(has_score) {
            verdict = match self
                .weigh(wants, offer, target, &drive)
                .map_err(|obstacle| obstacle.reason)
            {
                Err(Reason::TargetGone | Reason::Disabled) => Err(Reason::NoMotive),
                Err(reason @ (Reason::NoScore | Reason::Condition)) => Err(reason),
                _ if self.is_seen_to(&self.view.tables.offers[offer], target) => {
                    Err(Reason::Claimed)
                }
                _ => return Ok(()),
            };
        }
        verdict
    }

    /// How much of the stock the agent must hold.
    fn price(&self, lack: &Lack) -> f64 {
        let eval = self.view.eval(lack.subjects);
        let offer = &self.view.tables.offers[lack.offer];
        if lack.subjects.target == Target::Nothing {
            let pass = offer.pass().filter(|it| it.0 == lack.stock).map_or(0.0, |it| it.1);
            return pass.max(lack.times * eval.outlay(offer, lack.stock));
        }
        let deal = handovers(&eval, offer).flatten();
        total(deal, lack.stock, |handover| handover.from == Some(self.handle.into()))
    }

    /// The stock that the agent would lack at a supplier that is closed for now, so that the agent
    /// can earn that stock before the supplier opens.
    fn lack_once_open(&self, id: OfferId, (target, obstacle): Refusal, worth: f32) -> Option<Lack> {
        let RefusedPart::Guard(guard) = obstacle.refused else { return None };
        let (offer, subjects) = (&self.view.tables.offers[id], Subjects::new(self.handle, target));
        let eval = self.view.eval(subjects);
        let lack = check_goods(&eval, offer, |party| party == self.handle.into()).err()?;
        let (Reason::CannotAfford, RefusedPart::Stock(stock)) = (lack.reason, lack.refused) else {
            return None;
        };
        let reads = Reads::of_condition(&offer.guard(guard).condition, &eval);
        reads.opening_hours.then_some(Lack { offer: id, subjects, worth, stock, times: 1.0 })
    }
}

impl<W: DecisionTrace> Auction<'_, W> {
    /// Enters the bid or, if the agent lacks what it costs, bids for ways to get that.
    pub fn enter_or_provide(&mut self, bid: Bid) {
        let Some(lack) = Lack::of(&bid) else { return self.enter(bid) };
        let (offer, target) = (&self.context.view.tables.offers[bid.offer], bid.subjects.target);
        let cause = match bid.motive {
            Motive::Score if self.context.is_seen_to(offer, target) => {
                return self.trace.refusal(bid.offer, target, Reason::Claimed.into());
            }
            Motive::Score => Cause::Score(target),
            Motive::Job(job) => Cause::Job(job),
            Motive::Role(role) => Cause::Role(role),
            Motive::Plan(plan) => Cause::Plan(plan),
            Motive::Schedule => Cause::Schedule,
            _ => Cause::Need,
        };
        let motive = Motive::Errand(offer.action);
        self.provide(&lack, (bid.rank, motive, cause), &mut SmallVec::new());
    }

    /// Bids for ways to get what so many performances of an offer will cost later.
    pub(super) fn lay_in(&mut self, (offer, stock): (OfferId, StockId), times: f64, worth: f32) {
        let context = self.context;
        let subjects = Subjects::new(context.handle, Target::Nothing);
        let lack = Lack { offer, subjects, worth, stock, times };
        let own = Some(context.handle.into());
        if compare_stock(context.view, &subjects, own, stock, context.price(&lack)).is_lt() {
            let motive = Motive::Errand(context.view.tables.offers[offer].action);
            self.provide(&lack, (Rank::Normal, motive, Cause::Reserve), &mut SmallVec::new());
        }
    }

    fn provide(
        &mut self,
        lack: &Lack,
        purpose @ (rank, motive, cause): (Rank, Motive, Cause),
        sought: &mut SmallVec<[StockId; limits::ERRANDS]>,
    ) {
        let (context, stock) = (self.context, lack.stock);
        let obstacle = Obstacle::stock(Reason::CannotAfford, stock);
        if cause != Cause::Reserve || !sought.is_empty() {
            self.trace.refusal(lack.offer, lack.subjects.target, obstacle);
        }
        if sought.len() == limits::ERRANDS || sought.contains(&stock) {
            return;
        }
        sought.push(stock);
        let suppliers = context.repertoire.suppliers.get(&stock).map_or(&[][..], |it| &it[..]);
        let is_for_duty = context.is_duty(cause);
        let discount = if is_for_duty && suppliers.len() == 1 { NEXT_STAGE } else { DISCOUNT };
        let drive = Drive { is_for_duty, ..Drive::new(rank, motive, lack.worth * discount) };
        for &supplier in suppliers {
            let (tables, offers) = (context.view.tables, &context.view.tables.offers);
            // Nobody dines in order to have plates to wash, or reads in order to return the book.
            let is_by_product = matches!(cause, Cause::Score(_) | Cause::Role(_) | Cause::Schedule)
                && offers[lack.offer].reliefs.is_empty()
                && offers[supplier].reliefs.iter().any(|it| tables.needs[it.need].is_slow());
            if is_by_product || context.robs_its_own_store(&offers[lack.offer], &offers[supplier]) {
                continue;
            }
            let further = match context.search(self.wants, supplier, &drive) {
                Ok(mut bid) if bid.lacks.is_none() => {
                    let errand = Some(Errand { cause, stock, amount: context.price(lack) });
                    // The same errand for another cause is a new bid, so a forecast's floor does
                    // not apply.
                    if errand != context.agent.dealings().errand {
                        bid.activation = bid.factors.activation();
                    }
                    if bid.beats(&self.best) {
                        self.errand = errand;
                    }
                    self.enter(bid);
                    None
                }
                Ok(bid) => Lack::of(&bid),
                Err(refusal) => {
                    self.trace.refusal(supplier, refusal.0, refusal.1);
                    context.lack_once_open(supplier, refusal, drive.factors.urge)
                }
            };
            if let Some(further) = further {
                self.provide(&further, purpose, sought);
            }
        }
        sought.pop();
    }
}
