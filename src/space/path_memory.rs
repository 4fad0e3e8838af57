//! The memory that finding paths needs: a cache, and room for each search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use parking_lot::Mutex;

pub(super) type NodeId = usize;

/// A [`Path`] packed into few bytes. `metres` is infinite if there is no path.
#[derive(Clone, Copy, Default)]
pub(super) struct Found {
    pub metres: f32,
    pub second: u32,
    pub first_mouth: u32,
}

/// The start, the goal, and a digest of all that the path must avoid.
pub(super) type Query = (u32, u32, u64);

#[derive(Default)]
pub(super) struct Paths {
    /// For each node, the id of its connected component.
    pub components: Vec<NodeId>,
    /// Indexed by a hash of the query. Each entry has its own lock, so that threads seldom contend.
    pub cache: Vec<Mutex<(Query, Found)>>,
    /// Grows to one for each thread that searches at the same time.
    pub searches: Mutex<Vec<Search>>,
}

/// The best way to a node that one run of the search has found so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Visit {
    pub run: u64,
    pub millimetres: u64,
    pub previous: NodeId,
}

/// The working memory of A*.
pub(super) struct Search {
    pub runs: u64,
    pub visits: Vec<Visit>,
    /// The lowest estimate comes first, then the longest way so far, and then the lowest node.
    pub frontier: BinaryHeap<(Reverse<u64>, u64, Reverse<NodeId>)>,
}
