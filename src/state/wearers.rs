//! Who wears each role.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use crate::handle::AgentHandle;
use crate::ids::{Id, RoleId};

/// With more wearers of a role than this, a customer cannot tell whether any is on duty at a shop.
const KNOWN: usize = 64;

/// Derived from the agents' roles.
#[derive(Default)]
pub(crate) struct Wearers(Vec<IndexSet<AgentHandle, FxBuildHasher>>);

impl Wearers {
    /// Returns whether that may change what [`if_few`](Self::if_few) gives.
    pub fn set(&mut self, role: RoleId, agent: AgentHandle, is_worn: bool) -> bool {
        let at = role.index() as usize;
        self.0.resize_with(self.0.len().max(at + 1), IndexSet::default);
        if is_worn {
            self.0[at].insert(agent)
        } else {
            self.0[at].swap_remove(&agent)
        };
        self.0[at].len() <= KNOWN + 1
    }

    pub fn count(&self, role: RoleId) -> usize {
        self.0.get(role.index() as usize).map_or(0, IndexSet::len)
    }

    /// In rising order. None if they are too many to know.
    pub fn if_few(&self, role: RoleId) -> Option<SmallVec<[AgentHandle; KNOWN]>> {
        let Some(all) = self.0.get(role.index() as usize) else { return Some(SmallVec::new()) };
        (all.len() <= KNOWN).then(|| {
            let mut few = SmallVec::from_iter(all.iter().copied());
            few.sort_unstable();
            few
        })
    }
}
