//! The best path between two nodes of the graph: A*, and a cache of what it has found.
//!
//! Both get their memory when the graph is made, so that a miss allocates nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use parking_lot::Mutex;
use xxhash_rust::xxh3::xxh3_64;

use super::graph::Graph;
use super::hazard::Hazard;
use super::path_memory::{Found, NodeId, Paths, Search, Visit};
use super::ways::{Barred, Crossing};
use crate::codec::Digest;

/// The cache has this many entries for each node, up to `MOST_PATHS` in all.
const PATHS_PER_NODE: usize = 128;
const MOST_PATHS: usize = 1 << 18;
const NO_NODE: u32 = u32::MAX;

/// What a traveller needs to know of the best path between two nodes.
#[derive(Clone, Copy)]
pub(super) struct Path {
    pub metres: f32,
    /// The node after the first, unless the path ends or goes through a portal there.
    pub second: Option<NodeId>,
    pub first_crossing: Option<Crossing>,
}

/// The connected component of each node, by union-find.
fn components(graph: &Graph) -> Vec<NodeId> {
    fn root(parents: &mut [NodeId], mut node: NodeId) -> NodeId {
        while parents[node] != node {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        node
    }
    let mut parents: Vec<NodeId> = (0..graph.nodes.len()).collect();
    for node in 0..parents.len() {
        for neighbour in graph.neighbours(node) {
            let (own, other) = (root(&mut parents, node), root(&mut parents, neighbour));
            parents[own] = other;
        }
    }
    (0..parents.len()).map(|node| root(&mut parents, node)).collect()
}

impl Graph {
    pub fn room_for_paths(&self) -> Paths {
        let nodes = self.nodes.len();
        let room = (nodes * PATHS_PER_NODE.min(4 * nodes)).min(MOST_PATHS);
        let unused = || Mutex::new(((NO_NODE, NO_NODE, 0), Found::default()));
        Paths {
            components: components(self),
            cache: std::iter::repeat_with(unused).take(room).collect(),
            searches: Mutex::new(vec![Search::new(self)]),
        }
    }

    pub fn path(
        &self,
        from: NodeId,
        to: NodeId,
        barred: &Barred,
        hazards: &[Hazard],
    ) -> Option<Path> {
        let Paths { components, cache, searches } = &self.paths;
        if components[from] != components[to] {
            return None;
        }
        let mut avoided = barred.kinds;
        if !hazards.is_empty() || !barred.portals.is_empty() {
            let mut digest = Digest::default();
            digest.add(&(hazards, barred.kinds, &barred.portals));
            avoided = digest.finish();
        }
        let query = (from as u32, to as u32, avoided);
        let hash = xxh3_64(bytemuck::bytes_of(&[from as u64, to as u64, avoided]));
        let mut entry = cache[hash as usize % cache.len()].lock();
        if entry.0 != query {
            let spare = searches.lock().pop();
            let mut search = spare.unwrap_or_else(|| Search::new(self));
            *entry = (query, search.run(self, [from, to], barred, hazards));
            searches.lock().push(search);
        }
        let Found { metres, second, first_mouth } = entry.1;
        let node = |node: u32| (node != NO_NODE).then_some(node as NodeId);
        let gate = node(first_mouth).and_then(|mouth| self.nodes[mouth].gate);
        let first_crossing = gate.map(|gate| gate.crossing);
        metres.is_finite().then_some(Path { metres, second: node(second), first_crossing })
    }
}

impl Search {
    fn new(graph: &Graph) -> Self {
        let edges = (0..graph.nodes.len()).flat_map(|node| graph.neighbours(node)).count();
        let visits = vec![Visit::default(); graph.nodes.len()];
        Self { runs: 0, visits, frontier: BinaryHeap::with_capacity(edges) }
    }

    fn run(
        &mut self,
        graph: &Graph,
        [from, to]: [NodeId; 2],
        barred: &Barred,
        hazards: &[Hazard],
    ) -> Found {
        // A portal can be shorter than the ground it spans. So that A* never overestimates, the
        // heuristic is capped at the walk from the portal mouth nearest the goal.
        let goal = graph.nodes[to].location;
        let left = |node: &NodeId| graph.nodes[*node].location.distance(goal);
        let by_portal = graph.areas[goal.area].mouths.iter().map(left).fold(1e9, f32::min);
        self.runs += 1;
        self.visits[from] = Visit { run: self.runs, millimetres: 0, previous: from };
        self.frontier.clear();
        self.frontier.push((Reverse(0), 0, Reverse(from)));
        while let Some((_, so_far, Reverse(node))) = self.frontier.pop() {
            if node == to {
                return self.trace_back(graph, [from, to], barred);
            } else if so_far > self.visits[node].millimetres {
                continue;
            }
            for (next, metres) in graph.moves(node, barred, hazards) {
                let (visit, length) = (&mut self.visits[next], so_far + millimetres(metres));
                if visit.run != self.runs || length < visit.millimetres {
                    *visit = Visit { run: self.runs, millimetres: length, previous: node };
                    let estimate = length + millimetres(left(&next).min(by_portal));
                    self.frontier.push((Reverse(estimate), length, Reverse(next)));
                }
            }
        }
        Found { metres: f32::INFINITY, second: NO_NODE, first_mouth: NO_NODE }
    }

    fn trace_back(&self, graph: &Graph, [from, to]: [NodeId; 2], barred: &Barred) -> Found {
        let metres = self.visits[to].millimetres as f32 / 1000.0;
        let (mut node, mut second, mut first_mouth) = (to, NO_NODE, NO_NODE);
        while node != from {
            let previous = self.visits[node].previous;
            if graph.open_gate(previous, barred).is_some_and(|gate| gate.to == node) {
                (second, first_mouth) = (NO_NODE, previous as u32);
            } else {
                second = node as u32;
            }
            node = previous;
        }
        Found { metres, second, first_mouth }
    }
}

/// Lengths are summed as integers, so that the order of addition cannot change the result.
fn millimetres(metres: f32) -> u64 {
    (f64::from(metres) * 1000.0) as u64
}
