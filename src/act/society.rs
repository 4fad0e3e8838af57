//! Who belongs to which group, and whose members may use what a group owns.

use super::WorldMut;
use crate::handle::{AgentHandle, GroupHandle};
use crate::state::{Party, Topic, assign, include};

impl WorldMut<'_> {
    pub fn set_member(&mut self, agent: AgentHandle, group: GroupHandle, member: bool) {
        self.set_membership(agent, group, member);
        self.state.wake(agent);
    }

    /// As [`set_member`](Self::set_member), for a new agent, whose first decision is due anyway.
    pub fn set_membership(&mut self, agent: AgentHandle, group: GroupHandle, member: bool) {
        include(&mut self.state.agents[agent].extras_mut().groups, group, member);
        self.state.directory.note_member(agent, group, member);
    }

    pub fn set_permission(&mut self, owner: GroupHandle, guests: GroupHandle, allowed: bool) {
        assign(&mut self.state.groups[owner].permissions, guests, allowed);
        self.state.notify(Topic::thing(Party::Group(owner)));
    }
}
