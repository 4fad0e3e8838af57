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
    /// A portion of stock, or a paid helping, is used up. The rest of the phase is planned again.
    Refill,
    OutOfStock,
    /// A stop is over, and the next leg of a round begins.
    Move,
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
    /// The urge of the winning bid. Sources that do not work out an urge afresh bid this again.
    pub worth: f32,
    /// The agent's seat in the target's slot, once claimed.
    pub seat: Option<u32>,
    /// Where the current phase takes the body, or keeps it.
    pub destination: Location,
    /// The portal that the agent is walking to or crossing.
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
    /// Differs between worlds, so that a loaded world never repeats another world's tickets.
    pub edition: u32,
}

static NEXT_EDITION: AtomicU32 = AtomicU32::new(1);

impl TicketBook {
    pub fn new() -> Self {
        Self { issued: 0, edition: NEXT_EDITION.fetch_add(1, Ordering::Relaxed) }
    }

    /// Continues the saved count, in an edition that differs from the saved one and from all
    /// others.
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
    /// Whether the target can move, or a portal on the way can shut.
    pub fn must_keep_up(&self) -> bool {
        self.target.moves_by_itself() || self.crossing.is_some()
    }

    /// It is walking, or going through a portal.
    #[inline]
    pub fn is_on_its_way(&self) -> bool {
        self.phase == Phase::Travel || self.crossing.is_some()
    }

    /// No task, portal or participant is still to come.
    pub fn is_at_target(&self, offer: &Offer) -> bool {
        !self.has_tasks
            && self.crossing.is_none()
            && usize::from(self.stop) == offer.participants.len()
    }
}

impl Offer {
    /// The first participant from `stop` on that must be visited, or else the number of
    /// participants.
    pub fn next_visit(&self, stop: u8) -> u8 {
        let later = self.participants.iter().skip(stop.into());
        stop + later.take_while(|participant| !participant.visit).count() as u8
    }
}
