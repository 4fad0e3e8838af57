//! What a removed agent had to do with things that have no key, which its export cannot name.

use super::{Acquaintance, Known, Link, Regard};
use crate::ids::LinkId;

/// It stays in the world, for the agent's return.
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
