//! Schedules and roles

use super::basics::*;
use super::boundary::*;
use crate::{AppointmentInfo, RoleNode};

calls! {
    /// The name of the day of the week, in lower case.
    #[c = "world_get_weekday", blueprint = "Time|GetWeekday"]
    fn weekday(&World) -> String = world.weekday();

    /// The name of the season, in lower case.
    #[c = "world_get_season", blueprint = "Time|GetSeason"]
    fn season(&World) -> String = world.season();

    /// The day of the season, from 1.
    #[c = "world_get_date", blueprint = "Time|GetDate"]
    fn date(&World) -> date: u32 = world.date();

    /// The light action that an agent does along with its main one; else CONATUS_NO_ID.
    #[c = "agent_get_alongside", blueprint = "Daily lives|GetAlongside"]
    fn alongside(&World, agent: AgentHandle) -> action: Option<ActionId>;

    /// The schedule that an agent keeps; else CONATUS_NO_ID.
    #[c = "agent_get_schedule", blueprint = "Daily lives|GetSchedule"]
    fn schedule(&World, agent: AgentHandle) -> schedule: Option<ScheduleId>;

    /// Gives an agent a schedule in place of its character's or, with CONATUS_NO_ID, leaves it without.
    #[c = "agent_set_schedule", blueprint = "Daily lives|SetSchedule", input = 48]
    fn set_schedule(&mut World, agent: AgentHandle, schedule: Option<ScheduleId>);
}

/// The line of its schedule that an agent is keeping, or has set out for.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_appointment {
    /// When it begins for this agent, in game seconds since the world did.
    pub from: f64,
    /// When it ends.
    pub to: f64,
    /// The role that it gives; else CONATUS_NO_ID.
    pub role: conatus_id,
    pub padding: u32,
    /// The line's name, ended by a zero byte. Empty if the schedule asks nothing now.
    pub name: [c_char; CONATUS_SHORT_TEXT_BYTES],
}

impl From<Option<AppointmentInfo<'_>>> for conatus_appointment {
    fn from(appointment: Option<AppointmentInfo<'_>>) -> Self {
        let (from, to, role, name) =
            appointment.map(|line| (line.from, line.to, line.role, line.name)).unwrap_or_default();
        Self { from, to, role: or_no_id(role), padding: 0, name: short_text(name) }
    }
}

calls! {
    /// What an agent's schedule asks of it now.
    #[c = "agent_get_appointment", blueprint = "Daily lives|GetAppointment"]
    fn appointment(&World, agent: AgentHandle) -> appointment: Appointment;

    /// The roles that an agent is wearing, whatever gave them.
    #[c = "agent_get_roles", blueprint = "Daily lives|GetRoles"]
    fn roles(&World, agent: AgentHandle) -> roles: [RoleId];

    /// Gives an agent a role, which it wears while the role's `when` holds, or takes that back.
    ///
    /// Its character, its schedule or the place where it stands may give it the same role.
    #[c = "agent_set_role", blueprint = "Daily lives|SetAgentRole(Agent, RoleName, bGiven)"]
    #[input = 49]
    fn set_role(&mut World, agent: AgentHandle, role: RoleId, given: bool = true);
}

/// A node of a role's map.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_role_node {
    /// The action of an action node; else CONATUS_NO_ID.
    pub action: conatus_id,
    /// From 0 to 1, before basic needs inhibit it.
    pub activation: f32,
    /// The name of the concept, rule, need or action, or `sociable`; ended by a zero byte.
    pub name: [c_char; CONATUS_SHORT_TEXT_BYTES],
}

impl From<RoleNode<'_>> for conatus_role_node {
    fn from(node: RoleNode<'_>) -> Self {
        Self {
            action: or_no_id(node.action),
            activation: node.activation,
            name: short_text(node.name),
        }
    }
}

calls! {
    /// The map of a role that an agent is wearing: each node after those that feed it.
    #[c = "agent_get_role_map", blueprint = "Daily lives|GetRoleMap(Agent, RoleName)"]
    fn role_map(&World, agent: AgentHandle, role: RoleId) -> nodes: [RoleNode];
}
