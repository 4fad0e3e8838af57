//! Who belongs to which group, what a group thinks of others, and who may use what it owns.

use smallvec::SmallVec;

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

    /// Each group behind `with` comes to think this of an agent, a group or an object's owner.
    pub fn set_standing(&mut self, with: Party, whose: Party, value: f32) {
        let (value, whose) = (value.clamp(-1.0, 1.0), self.view().answerable_for(whose));
        for group in SmallVec::<[_; 4]>::from_iter(self.view().groups_behind(with)) {
            match whose {
                Some(Party::Group(other)) => {
                    self.state.standings.of_groups.insert((other, group), value)
                }
                Some(Party::Agent(agent)) => {
                    let own = value - self.view().standing_by_groups(group, agent.into());
                    self.state.standings.of_agents.insert((agent, group), own)
                }
                _ => None,
            };
            self.state.notify(Topic::standings(group));
        }
    }

    pub fn set_permission(&mut self, owner: GroupHandle, guests: GroupHandle, allowed: bool) {
        assign(&mut self.state.groups[owner].permissions, guests, allowed);
        self.state.notify(Topic::thing(Party::Group(owner)));
    }
}
