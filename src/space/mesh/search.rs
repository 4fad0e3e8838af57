//! The shortest way over a mesh, at any angle.
//!
//! It follows Polyanya (Cui, Harabor and Grastien, 2017). A node is a *root*, at which the way last
//! turned, and the cone of ground that can be seen from there through a link. Where a cone passes a
//! corner, that corner becomes a root for the ground in its shadow. Three things are added: a
//! root where the cost of the ground changes, roots round dangers, and a limit on the number of cones.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Cell, CellId, Footing, Link, Mesh};
use crate::space::plane::{Point, ROUNDING, inside_by};

/// Beyond so many nodes the search makes no more cones, and so ends soon with a slightly longer way.
const MOST_NODES: usize = 1 << 18;
/// The most cells in a loop of slivers that is looked for, up to so many nodes and beyond them.
const SHORT_LOOP: usize = 6;
const LONG_LOOP: usize = 32;
const USUAL_NODES: usize = 4096;
/// A link can have a root at its right end, at its left end and between them.
const ROOTS_PER_LINK: usize = 3;
const BETWEEN: usize = 2;
pub(super) const NONE: u32 = u32::MAX;

/// What a way must keep clear of besides the edges of the mesh.
pub(in crate::space) struct Hindrances<'a> {
    /// Points at which the way may turn to get round them.
    pub bends: &'a [Footing],
    /// Whether the straight way between two points is clear. None if all are.
    pub is_clear: Option<&'a dyn Fn(Point, Point) -> bool>,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub root: Point,
    /// From the start to the root, with costs.
    pub metres: f64,
    /// The directions from the root that bound the cone, on the right and on the left. A shadow has
    /// one bound, and a root that sees all of its cell has none.
    bounds: [Option<Point>; 2],
    /// The cell that it looks into, or `NONE` at the goal.
    pub cell: CellId,
    pub parent: u32,
    /// The link of the parent's cell that leads here, or `NONE`.
    pub link: u32,
    /// The place where it is a root, or `NONE` for a cone, and what it had to beat there.
    slot: (u32, f64),
}

/// The working memory of a search, which is kept so that the next allocates nothing.
#[derive(Default)]
pub(in crate::space) struct Search {
    pub(super) nodes: Vec<Node>,
    /// The lowest estimate comes first, and then the newest node.
    frontier: BinaryHeap<(Reverse<u64>, u32)>,
    /// For each place that can be a root, the run that last reached it and how well.
    best: Vec<(u64, f64)>,
    runs: u64,
}

struct Run<'a> {
    mesh: &'a Mesh,
    search: &'a mut Search,
    goal: Footing,
    hindrances: &'a Hindrances<'a>,
}

impl Search {
    /// The length of the way with its costs, if there is one. [`trace`](Self::trace) gives its points.
    pub fn run(
        &mut self,
        mesh: &Mesh,
        [start, goal]: [Footing; 2],
        hindrances: &Hindrances<'_>,
    ) -> Option<f64> {
        self.nodes.clear();
        self.frontier.clear();
        if start.component != goal.component {
            return None;
        }
        self.runs += 1;
        let slots = ROOTS_PER_LINK * mesh.link_count + hindrances.bends.len();
        self.best.resize(self.best.len().max(slots), (0, 0.0));
        let mut run = Run { mesh, search: self, goal, hindrances };
        let (root, cell, bounds) = (start.at, start.cell, [None; 2]);
        run.push(
            0.0,
            Node { root, metres: 0.0, bounds, cell, parent: NONE, link: NONE, slot: (NONE, 0.0) },
        );
        while let Some((_, at)) = run.search.frontier.pop() {
            let node = run.search.nodes[at as usize];
            if node.cell == NONE {
                self.nodes.push(node);
                return Some(node.metres);
            }
            let (slot, mark) = node.slot;
            if slot == NONE || mark <= run.search.best[slot as usize].1 {
                run.expand(at, &node);
            }
        }
        None
    }

    /// How many nodes the last search made.
    pub fn work(&self) -> usize {
        self.nodes.len()
    }
}

impl Node {
    fn sees(&self, point: Point) -> bool {
        let [right, left] = self.bounds.map(|it| it.map_or(0.0, |it| it.cross(point - self.root)));
        right >= -ROUNDING && left <= ROUNDING
    }

    /// The shares of the way from a link's right end to its left end that lie within the bounds.
    #[inline]
    fn clip(&self, link: &Link) -> Option<[f64; 2]> {
        let (right, left) = (link.right - self.root, link.left - self.root);
        let mut shares = [0.0, 1.0];
        if let Some(bound) = self.bounds[0] {
            let (first, last) = (bound.cross(right), bound.cross(left));
            if last <= ROUNDING {
                return None;
            } else if first < -ROUNDING {
                shares[0] = first / (first - last);
            }
        }
        if let Some(bound) = self.bounds[1] {
            let (first, last) = (bound.cross(right), bound.cross(left));
            if first >= -ROUNDING {
                return None;
            } else if last > ROUNDING {
                shares[1] = first / (first - last);
            }
        }
        (shares[0] < shares[1]).then_some(shares)
    }

    /// Whether a link that is in line with the root leads only to ground outside the shadow.
    fn is_on_lit_side(&self, link: &Link) -> bool {
        let depth = |end: Point| match self.bounds {
            [Some(right), _] => right.cross(end - self.root),
            [_, Some(left)] => -left.cross(end - self.root),
            _ => 0.0,
        };
        let (first, last) = (depth(link.right), depth(link.left));
        first.min(last) < -ROUNDING && first.max(last) <= ROUNDING
    }
}

impl Run<'_> {
    #[inline]
    fn push(&mut self, estimate: f64, node: Node) {
        self.search.frontier.push((Reverse(estimate.to_bits()), self.search.nodes.len() as u32));
        self.search.nodes.push(node);
    }

    fn is_clear(&self, from: Point, to: Point) -> bool {
        self.hindrances.is_clear.is_none_or(|is_clear| is_clear(from, to))
    }

    fn expand(&mut self, at: u32, node: &Node) {
        let (mesh, goal) = (self.mesh, self.goal);
        let cell = mesh.cell(node.cell);
        let child = Node { parent: at, link: NONE, bounds: [None; 2], slot: (NONE, 0.0), ..*node };
        if node.cell == goal.cell && node.sees(goal.at) && self.is_clear(node.root, goal.at) {
            let metres = node.metres + cell.cost * node.root.distance(goal.at);
            self.push(metres, Node { root: goal.at, metres, cell: NONE, ..child });
        }
        for (slot, bend) in (ROOTS_PER_LINK * mesh.link_count..).zip(self.hindrances.bends) {
            if bend.cell == node.cell && node.sees(bend.at) {
                self.turn(child, cell.cost, bend.at, slot);
            }
        }
        for (number, link) in (0..).zip(&cell.links) {
            self.cross(node, cell, link, Node { link: number, cell: link.to, ..child });
        }
    }

    /// Goes on through a link. `child` looks into the cell beyond it from the same root.
    #[inline]
    fn cross(&mut self, node: &Node, cell: &Cell, link: &Link, child: Node) {
        let slot = ROOTS_PER_LINK * (cell.first_link + child.link) as usize;
        let point = |share: f64| link.right.towards(link.left, share);
        let depth = inside_by([link.right, link.left], node.root);
        if depth <= ROUNDING {
            // The root is in line with the link, or beyond it.
            let share = node.root.share_along(link.right, link.left);
            let side = if share == 0.0 || share == 1.0 { share as usize } else { BETWEEN };
            let leads_on = if node.bounds.contains(&None) {
                !node.is_on_lit_side(link)
            } else {
                // A cone that grazes a wall turns where the wall ends.
                let is_corner = link.are_corners.get(side) == Some(&true);
                is_corner && depth >= -ROUNDING && node.sees(point(share))
            };
            if leads_on {
                self.turn(child, cell.cost, point(share), slot + side);
            }
            return;
        }
        let Some(shares) = node.clip(link) else { return };
        let (ends, beyond) = (shares.map(point), self.mesh.cell(link.to).cost);
        let goes_straight = beyond == cell.cost && self.search.nodes.len() < MOST_NODES;
        let mut bounds = node.bounds;
        for side in (0..2).filter(|side| shares[*side] == *side as f64) {
            let (direction, mut shadow) = ((ends[side] - node.root).direction(), [None; 2]);
            bounds[side] = Some(direction);
            // With dangers about, ground in the cone may still be best reached by way of this end.
            if goes_straight && self.hindrances.is_clear.is_none() {
                if !link.are_corners[side] {
                    continue;
                }
                shadow[1 - side] = Some(direction);
            }
            self.turn(Node { bounds: shadow, ..child }, cell.cost, ends[side], slot + side);
        }
        if goes_straight && !self.has_passed(child.parent, link.to) {
            let estimate = node.metres + self.least_through(node.root, ends, cell.cost);
            self.push(estimate, Node { bounds, ..child });
        } else if !goes_straight {
            let root = refraction([node.root, self.goal.at], [cell.cost, beyond], ends);
            self.turn(child, cell.cost, root, slot + BETWEEN);
        }
    }

    /// Whether the cone has lately been in this cell. Slivers that are welded together overlap a
    /// little, and a cone would go round them for ever.
    #[inline]
    fn has_passed(&self, mut at: u32, cell: CellId) -> bool {
        let is_suspect = self.search.nodes.len() > USUAL_NODES;
        for _ in 0..if is_suspect { LONG_LOOP } else { SHORT_LOOP } {
            let node = &self.search.nodes[at as usize];
            if node.cell == cell || node.slot.0 != NONE || node.parent == NONE {
                return node.cell == cell;
            }
            at = node.parent;
        }
        false
    }

    /// Makes `root` the root of `child`, unless the search has a better way to that slot.
    #[inline]
    fn turn(&mut self, child: Node, cost: f64, root: Point, slot: usize) {
        let metres = child.metres + cost * child.root.distance(root);
        let to_go = (self.goal.at - root).length();
        // Roots between the ends of a link lie at different points, so what is left counts too.
        let mark = metres + self.mesh.cell(child.cell).cost * to_go;
        let (run, best) = self.search.best[slot];
        if (run != self.search.runs || mark < best - ROUNDING) && self.is_clear(child.root, root) {
            self.search.best[slot] = (self.search.runs, mark);
            let node = Node { root, metres, slot: (slot as u32, mark), ..child };
            self.push(metres + self.mesh.least_cost * to_go, node);
        }
    }

    /// The least that the way from a root to the goal can cost, if it passes between these ends.
    #[inline]
    fn least_through(&self, root: Point, [right, left]: [Point; 2], cost: f64) -> f64 {
        let (normal, mut goal) = ((left - right).direction().to_the_left(), self.goal.at);
        let behind = normal.dot(goal - right);
        if behind > 0.0 {
            // A goal on the root's side is as far as its mirror image beyond the link.
            goal = goal - normal * (2.0 * behind);
        }
        let by = |end: Point| (end - root).length() + (goal - end).length();
        let metres = if (right - root).cross(goal - root) < 0.0 {
            by(right)
        } else if (left - root).cross(goal - root) > 0.0 {
            by(left)
        } else {
            (goal - root).length()
        };
        let least = self.mesh.least_cost;
        let to_link = || (right.towards(left, root.share_along(right, left)) - root).length();
        least * metres + if cost > least { (cost - least) * to_link() } else { 0.0 }
    }
}

/// The point between two ends by which the way is cheapest, with one cost before it and one after.
fn refraction([from, to]: [Point; 2], costs: [f64; 2], [right, left]: [Point; 2]) -> Point {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..10 {
        let middle = f64::midpoint(low, high);
        let point = right.towards(left, middle);
        let pull = (point - from).direction() * costs[0] + (point - to).direction() * costs[1];
        (low, high) = if pull.dot(left - right) > 0.0 { (low, middle) } else { (middle, high) };
    }
    right.towards(left, f64::midpoint(low, high))
}
