//! A removed agent's links, feelings, trust and beliefs about things that have no key. An export of
//! the agent cannot name such things.

use super::{Acquaintance, Known, Link, Regard};
use crate::ids::LinkId;

/// Kept in the world, in case the agent returns.
#[derive(Default)]
pub(crate) struct Roots {
    pub links: Vec<(LinkId, Link)>,
    pub acquaintances: Vec<Acquaintance>,
    pub regards: Vec<Regard>,
    pub beliefs: Vec<Known>,
}

impl Roots {
    pub fn is_empty(&self) -> bool {
        self.links.len() + self.acquaintances.len() + self.regards.len() + self.beliefs.len() == 0
    }
}
