//! The objects of one kind in one area, nearest first.

use std::cmp::Ordering;

use rstar::primitives::GeomWithData;
use rstar::{ParentNode, RTree, RTreeNode, RTreeObject};
use smallvec::SmallVec;

use crate::geometry::Vec3;
use crate::handle::{ObjectHandle, stable_bits};

pub(super) type Site = GeomWithData<[f32; 3], ObjectHandle>;

/// A branch of the tree or an object, with the square of its least distance.
type Lead<'a> = (f32, &'a RTreeNode<Site>);

/// Ties go by handle, so that the order does not depend on the tree's shape, which a save does not
/// keep. The tree's own iterator makes no such promise, and soon allocates.
pub(crate) struct Nearest<'a> {
    from: [f32; 3],
    /// The next one is last.
    leads: SmallVec<[Lead<'a>; 128]>,
}

impl<'a> Nearest<'a> {
    pub(super) fn new(tree: Option<&'a RTree<Site>>, from: Vec3) -> Self {
        let mut nearest = Self { from: from.into(), leads: SmallVec::new() };
        tree.inspect(|tree| nearest.open(tree.root()));
        nearest
    }

    fn open(&mut self, branch: &'a ParentNode<Site>) {
        for child in branch.children() {
            let lead = (child.envelope().distance_2(&self.from), child);
            let at = self.leads.partition_point(|other| order(other, &lead).is_gt());
            self.leads.insert(at, lead);
        }
    }
}

fn order(one: &Lead, other: &Lead) -> Ordering {
    let handle = |lead: &Lead| match lead.1 {
        RTreeNode::Parent(_) => None,
        RTreeNode::Leaf(site) => Some(stable_bits(site.data)),
    };
    one.0.total_cmp(&other.0).then_with(|| handle(one).cmp(&handle(other)))
}

impl Iterator for Nearest<'_> {
    /// Metres in a straight line, and the object.
    type Item = (f32, ObjectHandle);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.leads.pop()? {
                (_, RTreeNode::Parent(branch)) => self.open(branch),
                (squared, RTreeNode::Leaf(site)) => return Some((squared.sqrt(), site.data)),
            }
        }
    }
}
