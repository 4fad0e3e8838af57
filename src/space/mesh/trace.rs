//! The points of the way that a search has found.

use super::Mesh;
use super::search::{NONE, Search};
use crate::space::plane::{Point, inside_by};

impl Search {
    /// Visits the points from the goal back to the start, each with the metres that lead up to it.
    /// Over slopes they include every link that is crossed, so that the way follows the ground.
    pub fn trace(&self, mesh: &Mesh, mut visit: impl FnMut(Point, f64)) {
        let Some(mut node) = self.nodes.last() else { return };
        let mut next = node.root;
        while node.parent != NONE {
            let parent = &self.nodes[node.parent as usize];
            if node.root != parent.root {
                visit(node.root, node.metres);
                next = node.root;
            } else if node.link != NONE && !mesh.is_level {
                let cell = mesh.cell(parent.cell);
                let link = cell.links[node.link as usize];
                let [before, after] =
                    [node.root, next].map(|end| inside_by([link.right, link.left], end));
                if before > 0.0 && after < 0.0 {
                    let above = node.root.towards(next, before / (before - after));
                    let point =
                        link.right.towards(link.left, above.share_along(link.right, link.left));
                    visit(point, node.metres + cell.cost * node.root.distance(above));
                }
            }
            node = parent;
        }
        visit(node.root, 0.0);
    }
}
