//! What an agent is doing, and how far it has got.

use std::sync::atomic::{AtomicU32, Ordering};

use serde::Serialize;
use smallvec::SmallVec;

use super::{Motive, Outcome, Phase, Portion, Rank, Reason, Target, Ticket};
use crate::geometry::Location;
use crate::scenario::{Offer, OfferId};
use crate::space::Crossing;
use crate::time::{Beat, GameTime};

/// What happens when a perform phase's timer runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Upcoming {
    Done,
    /// Its portion of a stock, or the helping that it paid for, is used up. The rest is planned anew.
    Refill,
    OutOfStock,
}

/// The fields that every decision reads come first.
#[derive(Clone, Serialize)]
#[repr(C)]
pub(crate) struct Activity {
    pub offer: OfferId,
    pub phase: Phase,
    pub rank: Rank,
    /// The participant being visited, or the number of participants once the target is next.
    pub stop: u8,
    pub upcoming: Upcoming,
    /// The agent has open tasks, and they say where it goes.
    #[serde(skip)]
    pub has_tasks: bool,
    /// When the phase's timer runs out, or the current stretch of a walk ends.
    pub ends: Beat,
    pub motive: Motive,
    pub target: Target,
    /// The activation before place and stock, for motives that have none of their own.
    pub worth: f32,
    /// Its place in the target's slot, once claimed.
    pub seat: Option<u32>,
    /// Where the current phase takes the body, or keeps it.
    pub destination: Location,
    /// The portal that it is walking to or crossing.
    pub crossing: Option<Crossing>,
    pub ticket: Ticket,
    pub began: GameTime,
    /// Game seconds spent in the phase up to `timed`, pauses left out.
    pub elapsed: f64,
    pub timed: GameTime,
    /// What the phase is expected to take: metres of travel, else game seconds; zero if unknown.
    pub span: f32,
    /// Known from the start of the exit phase.
    pub ending: Option<(Outcome, Option<Reason>)>,
    pub portions: SmallVec<[Portion; 2]>,
}

#[derive(Clone, Copy)]
pub(crate) struct TicketBook {
    pub issued: u64,
    /// Differs between worlds, so that one loaded from a save never repeats another's tickets.
    pub edition: u32,
}

static NEXT_EDITION: AtomicU32 = AtomicU32::new(1);

impl TicketBook {
    pub fn new() -> Self {
        Self { issued: 0, edition: NEXT_EDITION.fetch_add(1, Ordering::Relaxed) }
    }

    /// Goes on from a saved book, in an edition that is neither that one's nor any other world's.
    pub fn reopen(saved: Self) -> Self {
        NEXT_EDITION.fetch_max(saved.edition.saturating_add(1), Ordering::Relaxed);
        Self { issued: saved.issued, ..Self::new() }
    }

    pub fn issue(&mut self) -> Ticket {
        self.issued += 1;
        Ticket(u64::from(self.edition) << Ticket::SERIAL_BITS | self.issued)
    }
}

impl Activity {
    /// Its target can move, or a portal on its way can shut.
    pub fn must_keep_up(&self) -> bool {
        self.target.moves_by_itself() || self.crossing.is_some()
    }

    /// No task, portal or participant is still to come.
    pub fn is_at_target(&self, offer: &Offer) -> bool {
        !self.has_tasks
            && self.crossing.is_none()
            && usize::from(self.stop) == offer.participants.len()
    }
}

impl Offer {
    /// The first stop of a journey from `stop` on.
    pub fn next_visit(&self, stop: u8) -> u8 {
        let later = self.participants.iter().skip(stop.into());
        stop + later.take_while(|participant| !participant.visit).count() as u8
    }
}
