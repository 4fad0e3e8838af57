//! The memory that finding routes needs: a cache of lengths, and room for each search.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

use super::{graph, mesh, portal_search};

/// The cache has this many entries, of 24 bytes each, in a world that has any ground.
const LENGTHS: usize = 1 << 15;

/// What is kept of a search within one area.
#[derive(Clone, Copy, Default)]
pub(super) struct Found {
    /// None if there is no way.
    pub metres: Option<f32>,
    /// Over waypoints, the node after the first.
    pub second: u32,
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
    /// Indexed by a hash of the query. Each entry has its own lock, so that threads seldom contend.
    lengths: OnceLock<Vec<Mutex<(u64, Found)>>>,
    pub over_graphs: Pool<graph::Search>,
    pub over_meshes: Pool<mesh::Search>,
    pub through_portals: Pool<portal_search::Search>,
    searched: AtomicU64,
}

impl Memory {
    /// `query` is a hash of all that the answer depends on, so a hit gives what a search would.
    pub fn remembered(&self, query: u64, search: impl FnOnce() -> Found) -> Found {
        let lengths = self.lengths.get_or_init(|| (0..LENGTHS).map(|_| Mutex::default()).collect());
        let mut entry = lengths[query as usize % LENGTHS].lock();
        if entry.0 != query {
            *entry = (query, search());
        }
        entry.1
    }

    pub fn count(&self, nodes: usize) {
        self.searched.fetch_add(nodes as u64, Ordering::Relaxed);
    }

    pub fn searched(&self) -> u64 {
        self.searched.load(Ordering::Relaxed)
    }
}
