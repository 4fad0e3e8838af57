//! Puts roles on and takes them off, and lowers the nodes of what has been performed.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::ids::{ActionId, RoleId};
use crate::lists::List;
use crate::logic::Guard;
use crate::state::{
    ActiveRole, Happening, Lowered, Motive, Reason, Subjects, Target, WorldRef, assign, include,
    lookup,
};

impl WorldRef<'_> {
    /// Whether [`change_roles`](WorldMut::change_roles) would change any.
    pub(super) fn has_role_to_change(self, handle: AgentHandle) -> bool {
        let agent = &self.state.agents[handle];
        let is_worn = |role| agent.life().worn.iter().any(|worn| worn.role == role);
        !self.character(agent).mindless
            && self.tables.roles.ids().any(|role| is_worn(role) != self.calls_for(handle, role))
    }

    fn calls_for(self, handle: AgentHandle, role: RoleId) -> bool {
        let agent = &self.state.agents[handle];
        let is_asked = self.appointment(agent).is_some_and(|line| line.role == Some(role))
            || agent.life().given.contains(&role)
            || self.character(agent).roles.contains(&role)
            || self.place_that_gives(agent, role).is_some();
        let holds = |guard: &Guard| {
            guard.condition.holds(&self.eval(Subjects::new(handle, Target::Nothing)))
        };
        is_asked && self.tables.roles[role].guard.as_ref().is_none_or(holds)
    }
}

impl WorldMut<'_> {
    /// Puts roles on and takes them off, to match the agent's schedule, character and place, and
    /// the roles that the game has given.
    pub fn change_roles(&mut self, handle: AgentHandle) {
        if self.view().character(&self.state.agents[handle]).mindless {
            return;
        }
        for role in self.tables.roles.ids() {
            let worn = &self.state.agents[handle].life().worn;
            match (
                worn.binary_search_by_key(&role, |active| active.role),
                self.view().calls_for(handle, role),
            ) {
                (Err(at), true) => {
                    let worn = ActiveRole { role, lowered: List::new() };
                    self.state.agents[handle].life_mut().worn.insert(at, worn);
                    self.state.set_wearer(role, handle, true);
                    self.announce(
                        handle,
                        None,
                        Target::Nothing,
                        Happening::Role { role, worn: true },
                    );
                }
                (Ok(at), false) => self.drop_role(handle, at),
                _ => continue,
            }
            self.state.wake(handle);
            if !self.tables.roles[role].families.is_empty() {
                self.mark_all_stale(handle);
            }
        }
    }

    /// The game gives the agent a role, or takes that back.
    pub fn set_role(&mut self, agent: AgentHandle, role: RoleId, given: bool) {
        include(&mut self.state.agents[agent].life_mut().given, role, given);
        self.change_roles(agent);
        self.state.wake(agent);
    }

    /// Also ends the action that the role began.
    fn drop_role(&mut self, handle: AgentHandle, at: usize) {
        let agent = &mut self.state.agents[handle];
        let role = agent.life_mut().worn.remove(at).role;
        if agent.activity.as_ref().is_some_and(|activity| activity.motive == Motive::Role(role)) {
            self.leave_when_finished(handle, Reason::RoleDropped);
        }
        self.state.set_wearer(role, handle, false);
        self.announce(handle, None, Target::Nothing, Happening::Role { role, worn: false });
    }

    /// Lowers the action's node in every role, whatever the action's motive was. An `action` of
    /// `None` means the `sociable` node.
    pub(super) fn lower_nodes(&mut self, handle: AgentHandle, action: Option<ActionId>) {
        for at in 0..self.state.agents[handle].life().worn.len() {
            let (view, worn) = (self.view(), &self.state.agents[handle].life().worn[at]);
            let role_actions = &self.tables.roles[worn.role].role_actions;
            if let Some(role_action) =
                role_actions.iter().find(|role_action| role_action.action == action)
            {
                let left =
                    WorldRef::freshness(worn, role_action, view.now()) * (1.0 - role_action.lowers);
                let lowered = Lowered { left, since: view.now() };
                let nodes = &mut self.state.agents[handle].life_mut().worn[at].lowered;
                // The other duties wait for their turn from the first piece of work on.
                for other in role_actions.iter().filter(|node| node.takes_turns) {
                    if lookup(nodes, other.action).is_none() {
                        assign(nodes, other.action, Lowered { left: 1.0, ..lowered });
                    }
                }
                assign(nodes, action, lowered);
            }
        }
    }
}
