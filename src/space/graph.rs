//! The waypoints of one area as a graph, and the best path over it by A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::ways::Waypoint;
use crate::geometry::Vec3;
use crate::handle::{Arena, WaypointHandle};
use crate::index::components;

pub(super) type NodeId = u32;

pub(super) struct Node {
    pub position: Vec3,
    /// Nodes that can be walked between have the same.
    pub component: u32,
    /// Where its edges end in the graph's list. They begin where those of the node before end.
    edges_end: u32,
}

/// Derived from the waypoints, and made again when a path of its area changes.
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    /// One for each node, in the order of their indexes.
    pub handles: Vec<WaypointHandle>,
    ids: FxHashMap<WaypointHandle, NodeId>,
    /// Each with its length and cost together. Lengths are summed as whole millimetres, so that the
    /// order of addition cannot change the result.
    edges: Vec<(NodeId, u64)>,
}

impl Graph {
    pub fn new(handles: Vec<WaypointHandle>, all: &Arena<WaypointHandle, Waypoint>) -> Self {
        let ids: FxHashMap<_, _> = handles.iter().copied().zip(0..).collect();
        let (nodes, edges) = (Vec::with_capacity(handles.len()), Vec::new());
        let mut graph = Self { nodes, handles, ids, edges };
        for handle in &graph.handles {
            let Waypoint { location, paths, .. } = &all[*handle];
            graph.edges.extend(paths.iter().map(|&(to, cost)| {
                let metres = f64::from(location.distance(all[to].location) * cost);
                (graph.ids[&to], (metres * 1000.0).round() as u64)
            }));
            let edges_end = graph.edges.len() as u32;
            graph.nodes.push(Node { position: location.position, component: 0, edges_end });
        }
        let pairs = (0..graph.nodes.len() as NodeId)
            .flat_map(|from| graph.edges_of(from).iter().map(move |edge| [from, edge.0]));
        let components = components(graph.nodes.len(), pairs);
        graph.nodes.iter_mut().zip(components).for_each(|(node, label)| node.component = label);
        graph
    }

    /// None if the waypoint is gone, or in another area.
    pub fn id(&self, waypoint: WaypointHandle) -> Option<NodeId> {
        self.ids.get(&waypoint).copied()
    }

    #[inline]
    pub fn position(&self, node: NodeId) -> Vec3 {
        self.nodes[node as usize].position
    }

    #[inline]
    pub fn edges_of(&self, node: NodeId) -> &[(NodeId, u64)] {
        let start = node.checked_sub(1).map_or(0, |before| self.nodes[before as usize].edges_end);
        &self.edges[start as usize..self.nodes[node as usize].edges_end as usize]
    }
}

/// The best way to a node that one run of the search has found so far.
#[derive(Clone, Copy, Default)]
struct Visit {
    millimetres: u64,
    run: u32,
    previous: NodeId,
}

/// The working memory of a search, which is kept so that the next allocates nothing.
#[derive(Default)]
pub(super) struct Search {
    run: u32,
    visits: Vec<Visit>,
    /// The lowest estimate comes first, then the longest way so far, and then the lowest node.
    frontier: BinaryHeap<(Reverse<u64>, u64, Reverse<NodeId>)>,
    /// The last query and its answer. A walk is measured first, and then asked for its points.
    last: Option<(u64, Option<f32>)>,
    /// How many nodes the last search expanded.
    pub work: usize,
}

impl Search {
    /// The metres of the best path whose every edge `is_clear`. `query` is a hash of all that it depends on.
    pub fn run(
        &mut self,
        query: u64,
        graph: &Graph,
        ends: [NodeId; 2],
        is_clear: impl Fn(NodeId, NodeId) -> bool,
    ) -> Option<f32> {
        self.work = 0;
        if self.last.is_none_or(|last| last.0 != query) {
            self.last = Some((query, self.find(graph, ends, is_clear)));
        }
        self.last?.1
    }

    fn find(
        &mut self,
        graph: &Graph,
        [from, to]: [NodeId; 2],
        is_clear: impl Fn(NodeId, NodeId) -> bool,
    ) -> Option<f32> {
        if graph.nodes[from as usize].component != graph.nodes[to as usize].component {
            return None;
        }
        self.begin(graph);
        let goal = graph.position(to);
        self.visits[from as usize] = Visit { millimetres: 0, run: self.run, previous: from };
        self.frontier.push((Reverse(0), 0, Reverse(from)));
        while let Some((_, so_far, Reverse(node))) = self.frontier.pop() {
            if node == to {
                return Some(so_far as f32 / 1000.0);
            } else if so_far > self.visits[node as usize].millimetres {
                continue;
            }
            self.work += 1;
            for &(next, length) in graph.edges_of(node) {
                let (visit, millimetres) = (&mut self.visits[next as usize], so_far + length);
                if (visit.run != self.run || millimetres < visit.millimetres)
                    && is_clear(node, next)
                {
                    *visit = Visit { millimetres, run: self.run, previous: node };
                    let left = (graph.position(next).distance(goal) * 1000.0) as u64;
                    self.frontier.push((Reverse(millimetres + left), millimetres, Reverse(next)));
                }
            }
        }
        None
    }

    fn begin(&mut self, graph: &Graph) {
        if self.run == u32::MAX {
            self.visits.fill(Visit::default());
            self.run = 0;
        }
        self.run += 1;
        self.visits.resize(self.visits.len().max(graph.nodes.len()), Visit::default());
        self.frontier.clear();
        self.frontier.reserve(graph.nodes.len());
    }

    /// The nodes of the path just found, from `to` back to its start, each with the metres up to it.
    pub fn trace(&self, to: NodeId) -> impl Iterator<Item = (NodeId, f32)> {
        let previous =
            |node: &NodeId| Some(self.visits[*node as usize].previous).filter(|it| it != node);
        let nodes = std::iter::successors(Some(to), previous);
        nodes.map(|node| (node, self.visits[node as usize].millimetres as f32 / 1000.0))
    }
}
