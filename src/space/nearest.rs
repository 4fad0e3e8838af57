//! Walks a tree of objects or waypoints, nearest first.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use rstar::{AABB, PointDistance, RTree, RTreeNode, RTreeObject};
use smallvec::SmallVec;

use crate::geometry::Vec3;
use crate::lanes::Real;

/// Each site is a small cube, because the R-tree chooses branches by volume. With points on level
/// ground every volume would be zero, and all branches would overlap.
const HALF_A_SITE: f32 = 0.125;

#[derive(PartialEq)]
pub(super) struct Site<T> {
    position: [f32; 3],
    pub item: T,
}

impl<T> Site<T> {
    pub fn new(position: Vec3, item: T) -> Self {
        Self { position: position.into(), item }
    }
}

/// The part of space that a search covers: within `reach` of `from`, and inside a box.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub from: Vec3,
    pub reach: f32,
    /// The lowest and the highest corner.
    pub inside: Option<[Vec3; 2]>,
}

impl Extent {
    pub fn around(from: Vec3) -> Self {
        Self { from, reach: f32::INFINITY, inside: None }
    }
}

impl<T> RTreeObject for Site<T> {
    type Envelope = AABB<[f32; 3]>;

    fn envelope(&self) -> Self::Envelope {
        let corner = |offset: f32| self.position.map(|coordinate| coordinate + offset);
        AABB::from_corners(corner(-HALF_A_SITE), corner(HALF_A_SITE))
    }
}

impl<T> PointDistance for Site<T> {
    fn distance_2(&self, point: &[f32; 3]) -> f32 {
        self.position.distance_2(point)
    }
}

/// A branch of the tree or a site, with the square of its least distance.
type Lead<'a, T> = (f32, &'a RTreeNode<Site<T>>);

/// Visits each item within the extent, nearest first, with its metres in a straight line.
///
/// Ties go to the lower item, so that the order does not depend on the tree's shape, which a save
/// does not keep. rstar's own iterator makes no such promise, and soon allocates.
pub(super) fn outward<T: Copy + Ord>(
    tree: &RTree<Site<T>>,
    extent: Extent,
    visit: impl FnMut(f32, T) -> ControlFlow<()>,
) {
    outward_among([tree.root().children(), &[]], extent, visit);
}

/// As [`outward`], through two sets of branches or sites as if they were one tree.
pub(super) fn outward_among<T: Copy + Ord>(
    mut nodes: [&[RTreeNode<Site<T>>]; 2],
    Extent { from, reach, inside }: Extent,
    mut visit: impl FnMut(f32, T) -> ControlFlow<()>,
) {
    // Sorted with the nearest last, so that `pop` gives the next one to visit.
    let mut leads = SmallVec::<[Lead<'_, T>; 128]>::new();
    let from = from.into();
    loop {
        for child in nodes.into_iter().flatten() {
            let lead = (squared_distance(child, from), child);
            if lead.0 <= reach * reach && inside.is_none_or(|corners| overlaps(child, corners)) {
                let later =
                    leads.iter().rev().take_while(|other| order(other, &lead).is_lt()).count();
                leads.insert(leads.len() - later, lead);
            }
        }
        nodes = loop {
            match leads.pop() {
                Some((_, RTreeNode::Parent(branch))) => break [branch.children(), &[]],
                Some((squared, RTreeNode::Leaf(site)))
                    if visit(squared.sqrt(), site.item).is_continue() => {}
                _ => return,
            }
        };
    }
}

#[inline(always)]
fn corners<T>(node: &RTreeNode<Site<T>>) -> ([f32; 3], [f32; 3]) {
    match node {
        RTreeNode::Leaf(site) => (site.position, site.position),
        RTreeNode::Parent(branch) => (branch.envelope().lower(), branch.envelope().upper()),
    }
}

fn overlaps<T>(node: &RTreeNode<Site<T>>, other: [Vec3; 2]) -> bool {
    let ((low, high), [least, most]) = (corners(node), other.map(<[f32; 3]>::from));
    (0..3).all(|axis| low[axis] <= most[axis] && least[axis] <= high[axis])
}

/// Written out by hand, since rstar's generic version is slower.
#[inline(always)]
fn squared_distance<T>(node: &RTreeNode<Site<T>>, from: [f32; 3]) -> f32 {
    let (low, high) = corners(node);
    let gap = |axis: usize| from[axis].at_least(low[axis]).at_most(high[axis]) - from[axis];
    gap(0) * gap(0) + gap(1) * gap(1) + gap(2) * gap(2)
}

#[inline]
fn order<T: Copy + Ord>(one: &Lead<T>, other: &Lead<T>) -> Ordering {
    let item = |lead: &Lead<T>| match lead.1 {
        RTreeNode::Parent(_) => None,
        RTreeNode::Leaf(site) => Some(site.item),
    };
    one.0.total_cmp(&other.0).then_with(|| item(one).cmp(&item(other)))
}

#[cfg(test)]
mod tests {
    use rstar::ParentNode;

    use super::*;

    fn branches_over(branch: &ParentNode<Site<usize>>, point: [f32; 3]) -> usize {
        let below = branch.children().iter().map(|child| match child {
            RTreeNode::Parent(inner) if squared_distance(child, point) == 0.0 => {
                branches_over(inner, point)
            }
            _ => 0,
        });
        1 + below.sum::<usize>()
    }

    #[test]
    fn on_level_ground_few_branches_lie_over_any_one_point() {
        for up in 0..3 {
            let point = |index: usize| {
                let mut point = [0.0, (index % 50) as f32, (index / 50) as f32];
                point.rotate_right(up);
                point
            };
            let mut tree = RTree::new();
            for index in (0..2500).map(|step| step * 617 % 2500) {
                tree.insert(Site::new(point(index).into(), index));
            }
            let most = (0..2500).map(|index| branches_over(tree.root(), point(index))).max();
            assert!(most < Some(25), "{most:?}");
        }
    }
}
