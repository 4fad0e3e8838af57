//! The sections that hold what has been paid for, what errands serve, and which routes failed.
//!
//! Their records are frozen, as those of [`format`](super::format) are.

use serde::{Deserialize, Serialize};

use super::container::{Reader, Tag, Writer};
use super::encode;
use super::format::{self as saved, F32, F64, Finite, Name, Ref};
use super::restorer::Restorer;
use crate::error::Result;
use crate::handle::{Handle, JobHandle};
use crate::ids::Id;
use crate::state::*;

/// A `Ref` and a [`Record`] for each agent that has any dealings.
const PAYMENTS: Tag = *b"DEAL";
/// A `Ref` for each job, and what its payment excuses if that has been made.
const PAID_JOBS: Tag = *b"PAID";
/// A [`Route`] for each shun that came of one.
const FAILED_ROUTES: Tag = *b"FRTE";

/// The clauses that hold and that fail, the score and the appeal.
type SavedExcused = (u64, u64, F32, F32);

#[derive(Serialize, Deserialize)]
struct Record {
    /// With the stock and the amount that it is to bring in.
    errand: Option<(SavedCause, Name, F64)>,
    excused: SavedExcused,
    /// Each with its elapsed seconds.
    receipts: Vec<(SavedPurchase, F64, SavedExcused)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum SavedCause {
    Need,
    Score(saved::Target),
    Job(Ref),
    Role(Name),
    Plan(Name),
    Schedule,
    Reserve,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum SavedPurchase {
    Command(u64),
    Order(u64),
    Plan(Name, saved::Target),
    Helping(Name, saved::Target),
}

#[derive(Serialize, Deserialize)]
struct Route {
    agent: Ref,
    shunned: saved::Shunned,
    ends: [saved::Location; 2],
    digest: u64,
    is_retried: bool,
}

pub(super) fn write_payments(file: &mut Writer, state: &State) {
    let dealing = state.agents.iter().filter(|(_, agent)| *agent.dealings() != Dealings::NONE);
    let records = dealing.map(|(handle, agent)| (handle.bits(), record(agent.dealings())));
    file.records(PAYMENTS, records);
    let jobs = state.jobs.iter();
    file.records(PAID_JOBS, jobs.map(|(handle, job)| (handle.bits(), job.paid.map(excused))));
    let routes = state.agents.iter().flat_map(|(handle, agent)| {
        agent.extras().shunned.iter().filter_map(move |shun| {
            let FailedRoute { ends, digest, is_retried } = shun.route?;
            let (agent, shunned) = (handle.bits(), encode::shunned(shun.what));
            Some(Route { agent, shunned, ends: ends.map(encode::location), digest, is_retried })
        })
    });
    file.records(FAILED_ROUTES, routes);
}

fn record(dealings: &Dealings) -> Record {
    let errand = |Errand { cause, stock, amount }| {
        let cause = match cause {
            Cause::Need => SavedCause::Need,
            Cause::Score(target) => SavedCause::Score(encode::target(target)),
            Cause::Job(job) => SavedCause::Job(job.bits()),
            Cause::Role(role) => SavedCause::Role(role.index()),
            Cause::Plan(plan) => SavedCause::Plan(plan.index()),
            Cause::Schedule => SavedCause::Schedule,
            Cause::Reserve => SavedCause::Reserve,
        };
        (cause, stock.index(), Finite(amount))
    };
    let receipt = |receipt: &Receipt| {
        let purchase = match receipt.purchase {
            Purchase::Command(command) => SavedPurchase::Command(command.0),
            Purchase::Order(order) => SavedPurchase::Order(order.0),
            Purchase::Plan(plan, at) => SavedPurchase::Plan(plan.index(), encode::target(at)),
            Purchase::Helping(action, at) => {
                SavedPurchase::Helping(action.index(), encode::target(at))
            }
        };
        (purchase, Finite(receipt.elapsed), excused(receipt.excused))
    };
    Record {
        errand: dealings.errand.map(errand),
        excused: excused(dealings.excused),
        receipts: dealings.receipts.iter().map(receipt).collect(),
    }
}

fn excused(Excused { held, failed, score, appeal }: Excused) -> SavedExcused {
    (held, failed, Finite(score), Finite(appeal))
}

fn restore_excused((held, failed, score, appeal): SavedExcused) -> Excused {
    let [score, appeal] = [score, appeal].map(|amount| amount.0.clamp(0.0, 1e12));
    Excused { held, failed, score, appeal }
}

impl<'a> Restorer<'a> {
    pub fn payments(&mut self, file: &Reader<'a>) -> Result<()> {
        let names = self.names;
        file.each(PAYMENTS, |(agent, record): (Ref, Record)| {
            let (errand, receipts) = (record.errand, record.receipts.into_iter());
            let mut dealings = Dealings {
                errand: errand.and_then(|errand| self.errand(errand)),
                excused: restore_excused(record.excused),
                receipts: receipts.filter_map(|receipt| self.receipt(receipt)).collect(),
                roam: None,
            };
            if let Some(agent) = self.edit.state.agents.get_mut(names.handle(agent)) {
                // All but the receipts are about the current action, which a patch may have ended.
                if agent.activity.is_none() {
                    dealings = Dealings { receipts: dealings.receipts, ..Dealings::NONE };
                }
                *agent.dealings_mut() = dealings;
            }
            Ok(())
        })?;
        self.paid_jobs(file)?;
        file.each(FAILED_ROUTES, |Route { agent, shunned, ends, digest, is_retried }| {
            let (what, handle) = (names.shunned(shunned), names.handle(agent));
            if let [Some(from), Some(to)] = ends.map(|end| names.location(end))
                && let Some(agent) = self.edit.state.agents.get_mut(handle)
                && let Some(shun) =
                    agent.extras_mut().shunned.iter_mut().find(|shun| Some(shun.what) == what)
            {
                shun.route = Some(FailedRoute { ends: [from, to], digest, is_retried });
                self.edit.state.turned_back.insert(handle);
            }
            Ok(())
        })
    }

    /// A job of which the section says nothing has been paid for if work on it has begun.
    fn paid_jobs(&mut self, file: &Reader<'a>) -> Result<()> {
        let state = &mut *self.edit.state;
        for handle in state.jobs.handles().collect::<Vec<JobHandle>>() {
            let job = &state.jobs[handle];
            let work =
                job.workers.first().and_then(|worker| state.agents[*worker].activity.as_ref());
            let has_begun =
                job.worked > 0.0 || work.is_some_and(|work| work.phase == Phase::Perform);
            state.jobs.set_paid(handle, has_begun.then_some(Excused::NONE));
        }
        file.each(PAID_JOBS, |(job, paid): (Ref, Option<SavedExcused>)| {
            state.jobs.set_paid(self.names.handle(job), paid.map(restore_excused));
            Ok(())
        })
    }

    fn errand(&self, (cause, stock, amount): (SavedCause, Name, F64)) -> Option<Errand> {
        let names = self.names;
        let cause = match cause {
            SavedCause::Need => Cause::Need,
            SavedCause::Score(target) => Cause::Score(names.target(target)?),
            SavedCause::Job(job) => Cause::Job(names.handle(job)),
            SavedCause::Role(role) => Cause::Role(names.id(role)?),
            SavedCause::Plan(plan) => Cause::Plan(names.id(plan)?),
            SavedCause::Schedule => Cause::Schedule,
            SavedCause::Reserve => Cause::Reserve,
        };
        Some(Errand { cause, stock: names.id(stock)?, amount: amount.0 })
    }

    fn receipt(
        &self,
        (purchase, elapsed, excused): (SavedPurchase, F64, SavedExcused),
    ) -> Option<Receipt> {
        let names = self.names;
        let purchase = match purchase {
            SavedPurchase::Command(command) => {
                Purchase::Command(CommandId(names.serial_id(command)))
            }
            SavedPurchase::Order(order) => Purchase::Order(OrderId(names.serial_id(order))),
            SavedPurchase::Plan(plan, at) => Purchase::Plan(names.id(plan)?, names.target(at)?),
            SavedPurchase::Helping(action, at) => {
                Purchase::Helping(names.id(action)?, names.target(at)?)
            }
        };
        Some(Receipt { purchase, elapsed: elapsed.0.max(0.0), excused: restore_excused(excused) })
    }
}
