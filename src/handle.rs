//! Generational handles, and the arena that hands them out.

use std::cmp;
use std::collections::BTreeSet;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU64;
use std::ops::{Index, IndexMut};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU16, Ordering};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::{Error, ErrorKind, Result};
use crate::lists::{bytes_of, make_room};
use crate::{lanes, limits};

// From the low bit up: 24 of index, 20 of generation, 4 of sort, 16 of lineage.
const GENERATION: u32 = 24;
const SORT: u32 = 44;
const LINEAGE: u32 = 48;
const LAST_GENERATION: u32 = (1 << (SORT - GENERATION)) - 1;

/// A 64-bit reference to something in a world. It goes stale when the thing is removed. It is valid
/// in a world loaded from any save that holds the thing, and in no other. Zero is null.
pub trait Handle: Copy + Eq {
    /// Tells the sorts of handle apart.
    #[doc(hidden)]
    const SORT: u64;
    /// What messages call the thing.
    const WORD: &'static str;

    /// The handle with these bits. A world checks them on each use.
    fn from_bits(bits: u64) -> Self;
    /// The bits, to store or to pass to other languages.
    fn bits(self) -> u64;

    /// The handle with these bits, if they are of this sort.
    fn recognize(bits: u64) -> Option<Self> {
        (bits >> SORT & 0xF == Self::SORT).then(|| Self::from_bits(bits))
    }

    /// A small number, unique among the living things of this sort, to index your own arrays by.
    #[inline]
    fn index(self) -> usize {
        (self.bits() & ((1 << GENERATION) - 1)) as usize
    }
}

/// The bits that are the same in every run: all but the lineage.
pub(crate) fn stable_bits(handle: impl Handle) -> u64 {
    handle.bits() & ((1 << LINEAGE) - 1)
}

/// Orders handles by their [`stable_bits`], so that sorted lists are the same in every run.
#[inline]
pub(crate) fn compare_bits(one: u64, other: u64) -> cmp::Ordering {
    let lineage_last = |bits: u64| bits.rotate_left(u64::BITS - LINEAGE);
    lineage_last(one).cmp(&lineage_last(other))
}

fn generation_of(handle: impl Handle) -> u32 {
    (handle.bits() >> GENERATION) as u32 & LAST_GENERATION
}

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident $sort:literal $word:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        // One more than its bits, so that an `Option` of it is no wider. All ones is no handle.
        pub struct $name(NonZeroU64);

        impl Handle for $name {
            const SORT: u64 = $sort;
            const WORD: &'static str = $word;
            #[inline]
            fn from_bits(bits: u64) -> Self { Self(NonZeroU64::MIN.saturating_add(bits)) }
            #[inline]
            fn bits(self) -> u64 { self.0.get() - 1 }
        }

        impl Ord for $name {
            #[inline]
            fn cmp(&self, other: &Self) -> cmp::Ordering { compare_bits(self.bits(), other.bits()) }
        }

        impl PartialOrd for $name {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> Option<cmp::Ordering> { Some(self.cmp(other)) }
        }

        /// The null handle.
        impl Default for $name {
            #[inline]
            fn default() -> Self { Self::from_bits(0) }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                u64::deserialize(deserializer).map(Self::from_bits)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{} {}v{}", $word, self.index(), generation_of(*self))
            }
        }

        /// For the state hash, which must not depend on the lineage.
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u64(stable_bits(*self))
            }
        }
    )*};
}

handles! {
    /// An agent.
    AgentHandle 1 "agent";
    /// An object.
    ObjectHandle 2 "object";
    /// A danger.
    DangerHandle 3 "danger";
    /// A portal.
    PortalHandle 4 "portal";
    /// A waypoint.
    WaypointHandle 5 "waypoint";
    /// A job.
    JobHandle 6 "job";
    /// A group.
    GroupHandle 7 "group";
    /// A gathering.
    GatheringHandle 8 "gathering";
}

/// Marks the handles and ids that one world issues. A loaded world has a lineage of its own, so it
/// never repeats what was issued after its save, while the saved things keep the marks they had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lineage(pub u16);

impl Lineage {
    /// That of a replay, since recordings hold handles and ids without their marks.
    pub const UNMARKED: Self = Self(0);
    /// With the mark above these, an id is still exact as a double, which some hosts need.
    const SERIAL_BITS: u32 = 36;

    pub fn fresh() -> Self {
        // Starts anywhere, so that a save from an earlier process seldom shares one with this one's.
        static NEXT: LazyLock<AtomicU16> =
            LazyLock::new(|| AtomicU16::new(RandomState::new().hash_one(()) as u16));
        match Self(NEXT.fetch_add(1, Ordering::Relaxed)) {
            Self::UNMARKED => Self::fresh(),
            lineage => lineage,
        }
    }

    pub fn of(handle: impl Handle) -> Self {
        Self((handle.bits() >> LINEAGE) as u16)
    }

    /// The id of the command or order that has this serial number.
    pub fn id(self, serial: u64) -> u64 {
        u64::from(self.0) << Self::SERIAL_BITS | Self::serial(serial)
    }

    /// The part of an [`id`](Self::id) that is the same in every run.
    pub fn serial(id: u64) -> u64 {
        id & ((1 << Self::SERIAL_BITS) - 1)
    }

    /// The handle of this lineage that has these [`stable_bits`].
    pub fn adopt<H: Handle>(self, bits: u64) -> H {
        let stable = bits & ((1 << LINEAGE) - 1);
        H::from_bits(if stable == 0 { 0 } else { u64::from(self.0) << LINEAGE | stable })
    }

    pub fn handle<H: Handle>(self, index: usize, generation: u32) -> H {
        let place = u64::from(generation) << GENERATION | index as u64;
        H::from_bits(u64::from(self.0) << LINEAGE | H::SORT << SORT | place)
    }
}

/// Things of one sort. The lowest free index is reused first, so the past leaves no hidden order.
#[derive(Serialize)]
pub(crate) struct Arena<H, T> {
    entries: Vec<(H, Option<T>)>,
    #[serde(skip)]
    free: BTreeSet<usize>,
    #[serde(skip)]
    living: usize,
    #[serde(skip)]
    lineage: Lineage,
}

impl<H: Handle, T> Arena<H, T> {
    pub fn new(lineage: Lineage) -> Self {
        Self { entries: Vec::new(), free: BTreeSet::new(), living: 0, lineage }
    }

    pub fn len(&self) -> usize {
        self.living
    }

    pub fn is_empty(&self) -> bool {
        self.living == 0
    }

    /// The handle that the next [`insert`](Self::insert) will return.
    pub fn next_handle(&self) -> Result<H> {
        match self.free.first() {
            Some(&index) => {
                Ok(self.lineage.handle(index, generation_of(self.entries[index].0) + 1))
            }
            None if self.entries.len() < limits::THINGS => {
                Ok(self.lineage.handle(self.entries.len(), 1))
            }
            None => Err(Error::new(
                ErrorKind::Limit,
                format!("a world holds at most {} {}s", limits::THINGS, H::WORD),
            )),
        }
    }

    pub fn insert(&mut self, item: T) -> Result<H> {
        let handle = self.next_handle()?;
        match self.free.pop_first() {
            Some(index) => self.entries[index] = (handle, Some(item)),
            None => self.push(handle, Some(item)),
        }
        self.living += 1;
        Ok(handle)
    }

    fn push(&mut self, handle: H, item: Option<T>) {
        make_room(&mut self.entries, 1);
        self.entries.push((handle, item));
    }

    pub fn remove(&mut self, handle: H) -> Option<T> {
        let (_, place) = self.entries.get_mut(handle.index()).filter(|entry| entry.0 == handle)?;
        let item = place.take()?;
        self.living -= 1;
        // An index that has run out of generations is retired, so that no handle is given twice.
        if generation_of(handle) < LAST_GENERATION {
            self.free.insert(handle.index());
        }
        Some(item)
    }

    #[inline]
    pub fn get(&self, handle: H) -> Option<&T> {
        self.entries.get(handle.index()).filter(|entry| entry.0 == handle)?.1.as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, handle: H) -> Option<&mut T> {
        self.entries.get_mut(handle.index()).filter(|entry| entry.0 == handle)?.1.as_mut()
    }

    #[inline]
    pub fn prefetch(&self, handle: H) {
        self.entries.get(handle.index()).inspect(|entry| lanes::prefetch(*entry));
    }

    pub fn contains(&self, handle: H) -> bool {
        self.get(handle).is_some()
    }

    /// Like [`get`](Self::get), for handles that come from the host.
    #[inline]
    pub fn find(&self, handle: H) -> Result<&T> {
        self.get(handle).ok_or_else(|| self.refusal(handle))
    }

    #[cold]
    fn refusal(&self, handle: H) -> Error {
        let fault = if handle.bits() == 0 {
            "is null"
        } else if H::recognize(handle.bits()).is_none() {
            "is a handle of another sort"
        } else if Lineage::of(handle) == self.lineage {
            "is stale: what it stood for is gone"
        } else {
            "is stale, or belongs to another world"
        };
        Error::new(ErrorKind::StaleHandle, format!("the {} handle {fault}", H::WORD))
    }

    /// The handle last given out for this index.
    #[inline]
    pub fn handle_at(&self, index: usize) -> H {
        self.entries[index].0
    }

    pub fn living_at(&self, index: usize) -> Option<H> {
        Some(self.handle_at(index)).filter(|handle| self.contains(*handle))
    }

    pub fn iter(&self) -> impl Iterator<Item = (H, &T)> {
        self.entries.iter().filter_map(|(handle, item)| Some((*handle, item.as_ref()?)))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.entries.iter_mut().filter_map(|(_, item)| item.as_mut())
    }

    /// Every index in order, with its generation and what lives there.
    pub fn history(&self) -> impl Iterator<Item = (u32, Option<&T>)> {
        self.entries.iter().map(|(handle, item)| (generation_of(*handle), item.as_ref()))
    }

    /// The lineage of each index's handle.
    pub fn lineages(&self) -> Vec<u16> {
        self.entries.iter().map(|(handle, _)| Lineage::of(*handle).0).collect()
    }

    /// Adds the next index of a [`history`](Self::history), unless no arena could have it.
    pub fn push_history(
        &mut self,
        lineage: Lineage,
        generation: u32,
        item: Option<T>,
    ) -> Option<H> {
        let index = self.entries.len();
        if index == limits::THINGS || !(1..=LAST_GENERATION).contains(&generation) {
            return None;
        }
        if item.is_some() {
            self.living += 1;
        } else if generation < LAST_GENERATION {
            self.free.insert(index);
        }
        self.push(lineage.handle(index, generation), item);
        Some(self.entries[index].0)
    }

    pub fn handles(&self) -> impl Iterator<Item = H> {
        self.iter().map(|(handle, _)| handle)
    }

    /// The heap that it holds, given what each thing points to.
    pub fn bytes(&self, of_item: impl Fn(&T) -> usize) -> usize {
        bytes_of(&self.entries) + self.iter().map(|(_, item)| of_item(item)).sum::<usize>()
    }

    /// How many indexes have ever been used.
    pub fn extent(&self) -> usize {
        self.entries.len()
    }
}

impl<H: Handle, T> Index<H> for Arena<H, T> {
    type Output = T;
    #[inline]
    fn index(&self, handle: H) -> &T {
        self.get(handle).expect("a handle that the engine holds is live")
    }
}

impl<H: Handle, T> IndexMut<H> for Arena<H, T> {
    #[inline]
    fn index_mut(&mut self, handle: H) -> &mut T {
        self.get_mut(handle).expect("a handle that the engine holds is live")
    }
}
