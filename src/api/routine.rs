//! The calendar, schedules and roles.

use super::World;
use super::input::Input;
use crate::error::{Error, Result};
use crate::handle::AgentHandle;
use crate::ids::{ActionId, RoleId, ScheduleId};
use crate::mind::DecisionContext;

/// The line of its schedule that an agent is keeping, or has set out for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AppointmentInfo<'a> {
    /// The line's name.
    pub name: &'a str,
    /// When it begins for this agent, in game seconds since the world did.
    pub from: f64,
    /// When it ends.
    pub to: f64,
    /// The role that it gives.
    pub role: Option<RoleId>,
}

/// A node of a role's map.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RoleNode<'a> {
    /// The name of the concept, rule, need or action, or `sociable`.
    pub name: &'a str,
    /// The action of an action node.
    pub action: Option<ActionId>,
    /// From 0 to 1, before basic needs inhibit it.
    pub activation: f32,
}

impl World {
    /// The name of the day of the week, in lower case.
    pub fn weekday(&self) -> &str {
        &self.scenario().tables().calendar.week[self.engine.view().weekday()]
    }

    /// The name of the season, in lower case.
    pub fn season(&self) -> &str {
        &self.scenario().tables().calendar.seasons[self.engine.view().date_at(self.time()).0].0
    }

    /// The day of the season, from 1.
    pub fn date(&self) -> u32 {
        self.engine.view().date_at(self.time()).1
    }

    /// The light action that an agent does along with its main one, such as a chat over a meal.
    pub fn alongside(&self, agent: AgentHandle) -> Result<Option<ActionId>> {
        self.checked_agent(agent)?;
        Ok(self.engine.view().alongside(agent))
    }

    /// The schedule that an agent keeps.
    pub fn schedule(&self, agent: AgentHandle) -> Result<Option<ScheduleId>> {
        Ok(self.engine.view().schedule(self.checked_agent(agent)?))
    }

    /// Gives an agent a schedule in place of its character's or, with none, leaves it without.
    pub fn set_schedule(&mut self, agent: AgentHandle, schedule: Option<ScheduleId>) -> Result<()> {
        self.check_mind(agent, "schedule")?;
        schedule.map_or(Ok(()), |schedule| self.check_id(schedule))?;
        self.engine.edit().set_schedule(agent, schedule);
        self.took(|| Input::SetSchedule(agent, schedule));
        Ok(())
    }

    /// What an agent's schedule asks of it now.
    pub fn appointment(&self, agent: AgentHandle) -> Result<Option<AppointmentInfo<'_>>> {
        let agent = self.checked_agent(agent)?;
        let kept = agent.life().booking.zip(self.engine.view().appointment(agent));
        Ok(kept.map(|(booking, line)| AppointmentInfo {
            name: &line.name,
            from: booking.from,
            to: booking.to,
            role: line.role,
        }))
    }

    /// The roles that an agent is wearing, whatever gave them.
    pub fn roles(&self, agent: AgentHandle) -> Result<impl ExactSizeIterator<Item = RoleId>> {
        Ok(self.checked_agent(agent)?.life().worn.iter().map(|worn| worn.role))
    }

    /// Gives an agent a role, which it wears while the role's `when` holds, or takes that back.
    ///
    /// Its character, its schedule or the place where it stands may give it the same role.
    pub fn set_role(&mut self, agent: AgentHandle, role: RoleId, given: bool) -> Result<()> {
        self.check_mind(agent, "role")?;
        self.check_id(role)?;
        self.engine.edit().set_role(agent, role, given);
        self.took(|| Input::SetRole(agent, role, given));
        Ok(())
    }

    /// The map of a role that an agent is wearing: each node after those that feed it.
    pub fn role_map(&self, agent: AgentHandle, id: RoleId) -> Result<Vec<RoleNode<'_>>> {
        let (view, name) = (self.engine.view(), self.scenario().name_of(id)?);
        let worn = self.checked_agent(agent)?.life().worn.iter().find(|worn| worn.role == id);
        let worn = worn.ok_or_else(|| {
            Error::not_found(format!("the agent is not wearing the role `{name}`"))
        })?;
        let context = DecisionContext::new(self.engine.decision_input(), agent);
        let nodes = view.role_nodes(agent, id, self.beat(), |lane, _| context.motivation(lane));
        let role = &view.tables.roles[id];
        let inner = (role.nodes.iter().zip(nodes)).map(|(node, activation)| RoleNode {
            name: &node.name,
            action: None,
            activation: activation.high,
        });
        let role_actions = role.role_actions.iter().map(|role_action| RoleNode {
            name: role_action.action.map_or("sociable", |action| self.name(action)),
            action: role_action.action,
            activation: view.action_activation(agent, worn, role_action, &nodes),
        });
        Ok(inner.chain(role_actions).collect())
    }

    pub(super) fn check_mind(&self, agent: AgentHandle, what: &str) -> Result<()> {
        if self.engine.view().character(self.checked_agent(agent)?).mindless {
            return Err(Error::invalid(format!(
                "a mindless agent can have no {what}, since its character has `mindless = true`"
            )));
        }
        Ok(())
    }
}
