//! Objects, and the seats that agents claim on them.

use serde::Serialize;
use smallvec::SmallVec;

use super::{Key, Party, Stocks};
use crate::geometry::{Location, Rotation, Vec3};
use crate::ground::Seat;
use crate::handle::AgentHandle;
use crate::ids::{ObjectKindId, PropertyId};
use crate::lists::{List, bytes_of};
use crate::scenario::{ObjectKind, Slot};

#[derive(Serialize)]
pub(crate) struct Object {
    pub kind: ObjectKindId,
    pub name: Box<str>,
    pub key: Option<Key>,
    pub location: Location,
    pub rotation: Rotation,
    pub enabled: bool,
    pub detached: bool,
    pub carrier: Option<AgentHandle>,
    pub owner: Option<Party>,
    pub stocks: Stocks,
    /// Only the properties that differ from its kind's.
    pub properties: List<(PropertyId, f64)>,
    /// Only the seats that differ from its kind's.
    pub own_seats: List<OwnSeats>,
    /// One for each slot of its kind. Like `unseated`, derived from agents' activities.
    #[serde(skip)]
    pub seats: SmallVec<[Seats; 1]>,
    /// How many agents have it as their target without a claim.
    #[serde(skip)]
    pub unseated: u32,
}

impl Object {
    pub fn new(id: ObjectKindId, kind: &ObjectKind, location: Location) -> Self {
        Self {
            kind: id,
            name: Box::default(),
            key: None,
            location,
            rotation: Rotation::NONE,
            enabled: true,
            detached: false,
            carrier: None,
            owner: None,
            stocks: Stocks::NONE,
            properties: List::new(),
            own_seats: List::new(),
            seats: kind.slots.iter().map(|_| Seats::default()).collect(),
            unseated: 0,
        }
    }

    /// Where an agent stands to use `slot`.
    #[inline]
    pub fn spot(&self, slot: &Slot) -> Location {
        if slot.offset == Vec3::ZERO { self.location } else { self.place(slot.offset) }
    }

    /// Where a point of its own frame is.
    pub fn place(&self, offset: Vec3) -> Location {
        Location::new(self.location.area, self.location.position + self.rotation.turn(offset))
    }

    /// The place that has been given to one seat of a slot, if any.
    pub fn seat(&self, kind: &ObjectKind, slot: usize, seat: u32) -> Option<Seat> {
        let own = self.own_seats.iter().find(|own| usize::from(own.slot) == slot);
        own.map_or(&kind.slots[slot].seats, |own| &own.seats).get(seat as usize).copied()
    }
}

/// The places of one slot's seats on one object.
#[derive(Clone, PartialEq, Serialize)]
pub(crate) struct OwnSeats {
    pub slot: u8,
    pub seats: Vec<Seat>,
    /// They come from the scenario's layout, and so follow a patch.
    pub are_laid_out: bool,
}

/// Who holds one slot.
#[derive(Default)]
pub(crate) struct Seats {
    holders: List<Option<AgentHandle>>,
    pub taken: u32,
    /// How many distant agents are at the slot or on their way to it, and will claim nothing.
    pub distant: u32,
    none_free_below: u32,
    /// The agents that are waiting, in order of arrival.
    pub queue: Vec<AgentHandle>,
    /// Those who have the object as a participant, and hold no seat at it.
    pub afar: List<AgentHandle>,
}

impl Seats {
    pub fn first_free(&self) -> u32 {
        let later = &self.holders[self.none_free_below as usize..];
        self.none_free_below + later.iter().position(Option::is_none).unwrap_or(later.len()) as u32
    }

    pub fn is_free(&self, seat: u32) -> bool {
        self.holders.get(seat as usize).is_none_or(Option::is_none)
    }

    /// Takes the lowest free seat.
    pub fn claim(&mut self, agent: AgentHandle) -> u32 {
        let seat = self.first_free();
        self.put(seat, agent);
        self.none_free_below = seat + 1;
        seat
    }

    /// Seats the agent, unless the seat is taken.
    pub fn put(&mut self, seat: u32, agent: AgentHandle) -> bool {
        while self.holders.len() <= seat as usize {
            self.holders.push(None);
        }
        let free = self.holders[seat as usize].is_none();
        if free {
            self.holders[seat as usize] = Some(agent);
            self.taken += 1;
        }
        free
    }

    pub fn release(&mut self, seat: u32) {
        self.holders[seat as usize] = None;
        self.taken -= 1;
        self.none_free_below = self.none_free_below.min(seat);
    }

    pub fn bytes(&self) -> usize {
        self.holders.bytes() + self.afar.bytes() + bytes_of(&self.queue)
    }

    pub fn place_in_queue(&self, agent: AgentHandle) -> Option<usize> {
        self.queue.iter().position(|waiting| *waiting == agent)
    }

    /// Whether this seat, or any with a higher number, is taken.
    pub fn has_holder_from(&self, seat: u32) -> bool {
        self.holders.iter().skip(seat as usize).any(Option::is_some)
    }

    pub fn holders(&self) -> impl Iterator<Item = AgentHandle> {
        self.holders.iter().flatten().copied()
    }
}
