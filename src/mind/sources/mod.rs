//! Everything that bids for an agent's body.

mod calls;
mod closing;
mod commands;
mod company;
mod dangers;
mod errands;
mod free_time;
mod gatherings;
mod idle;
mod invitations;
mod jobs;
mod needs;
mod orders;
mod plans;
mod reserves;
mod roles;
mod schedule;
mod threats;
mod work;

use super::auction::{Auction, Heard, Source};
use super::bid::{DecisionTrace, Drive};
use super::context::DecisionContext;
use super::want::Wants;
use crate::state::{Activity, Rank, Reason};

macro_rules! sources {
    ($($source:ty,)*) => {
        #[inline]
        pub(super) fn hear_all(auction: &mut Auction<'_, impl DecisionTrace>) {
            $(hear::<$source>(auction);)*
        }

        /// Asks the source that began the action how much it still wants it.
        #[inline]
        pub(super) fn sustain(
            context: &DecisionContext<'_>,
            wants: &Wants,
            activity: &Activity,
        ) -> Result<Drive, Reason> {
            $(if <$source>::owns(activity.motive) {
                return <$source>::sustain(context, wants, activity);
            })*
            Err(Reason::NoMotive)
        }
    };
}

// The likeliest winners come first, since each bid raises the bar for those after it.
sources! {
    commands::Commands,
    dangers::Dangers,
    threats::Threats,
    invitations::Invitations,
    closing::Closing,
    orders::Orders,
    gatherings::Gatherings,
    plans::Plans,
    calls::Calls,
    roles::Roles,
    work::Work,
    needs::Needs,
    jobs::Jobs,
    reserves::Reserves,
    company::Company,
    schedule::Schedule,
    idle::Idle,
    free_time::FreeTime,
    errands::Errands,
}

#[inline(always)]
fn hear<S: Source>(auction: &mut Auction<'_, impl DecisionTrace>) {
    let context = auction.context;
    let is_heard = || match S::HEARD {
        Heard::Always => true,
        Heard::BetweenPhases => !context.is_committed(),
        Heard::WhenFree => {
            !context.is_committed()
                && !context.character.mindless
                && auction.is_open_to(Rank::Critical)
        }
    };
    if S::is_used(context) && is_heard() {
        S::bid(auction);
    }
}
