//! The memory that finding routes needs: a cache of lengths, and room for each search.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

use super::{graph, mesh, portal_search};

/// The cache has this many entries, of 16 bytes each, in a world that has any ground.
const LENGTHS: usize = 1 << 15;

/// What is kept of a search within one area.
#[derive(Clone, Copy, Default)]
pub(super) struct Found {
    /// None if there is no way.
    pub metres: Option<f32>,
    /// Over waypoints, the node after the first.
    pub second: u32,
}

impl Found {
    fn to_bits(self) -> u64 {
        u64::from(self.metres.unwrap_or(f32::NAN).to_bits()) << 32 | u64::from(self.second)
    }

    fn from_bits(bits: u64) -> Self {
        let metres = Some(f32::from_bits((bits >> 32) as u32)).filter(|metres| !metres.is_nan());
        Self { metres, second: bits as u32 }
    }
}

/// Grows to one for each thread that searches at the same time.
#[derive(Default)]
pub(super) struct Pool<T>(Mutex<Vec<T>>);

impl<T: Default> Pool<T> {
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let mut item = self.0.lock().pop().unwrap_or_default();
        let result = work(&mut item);
        self.0.lock().push(item);
        result
    }
}

#[derive(Default)]
pub(super) struct Memory {
    /// Indexed by a hash of the query. An entry is the answer, and the query XORed with it, so that
    /// one which two threads have each written half of matches no query.
    lengths: OnceLock<Vec<[AtomicU64; 2]>>,
    pub over_graphs: Pool<graph::Search>,
    pub over_meshes: Pool<mesh::Search>,
    pub through_portals: Pool<portal_search::Search>,
    searched: AtomicU64,
}

impl Memory {
    /// `query` is a hash of all that the answer depends on, so a hit gives what a search would.
    #[inline]
    pub fn remembered(&self, query: u64, search: impl FnOnce() -> Found) -> Found {
        let lengths =
            self.lengths.get_or_init(|| (0..LENGTHS).map(|_| Default::default()).collect());
        let [check, answer] = &lengths[query as usize % LENGTHS];
        let bits = answer.load(Ordering::Relaxed);
        if check.load(Ordering::Relaxed) ^ bits == query {
            return Found::from_bits(bits);
        }
        let found = search();
        answer.store(found.to_bits(), Ordering::Relaxed);
        check.store(query ^ found.to_bits(), Ordering::Relaxed);
        found
    }

    pub fn count(&self, nodes: usize) {
        self.searched.fetch_add(nodes as u64, Ordering::Relaxed);
    }

    pub fn searched(&self) -> u64 {
        self.searched.load(Ordering::Relaxed)
    }
}
