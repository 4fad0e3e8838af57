//! The calendar, schedules and roles
//!
//! A schedule says where an agent should be, and in which role, at each time of the week. Each of
//! its entries is called a line. A role is a way of behaving that an agent takes on for a time,
//! such as being a waiter.

use super::basics::*;
use super::boundary::*;
use crate::{AppointmentInfo, RoleNode};

calls! {
    /// Gets the name of the day of the week, in lower case.
    #[c = "world_get_weekday", blueprint = "Time|GetWeekday"]
    fn weekday(&World) -> String = world.weekday();

    /// Gets the name of the season, in lower case.
    #[c = "world_get_season", blueprint = "Time|GetSeason"]
    fn season(&World) -> String = world.season();

    /// Gets the day of the season, counted from 1.
    #[c = "world_get_date", blueprint = "Time|GetDate"]
    fn date(&World) -> date: u32 = world.date();

    /// Gets the light action that an agent is doing at the same time as its main one, or
    /// CONATUS_NO_ID if there is none.
    #[c = "agent_get_alongside", blueprint = "Daily lives|GetAlongside"]
    fn alongside(&World, agent: AgentHandle) -> action: Option<ActionId>;

    /// Gets the schedule that an agent follows, or CONATUS_NO_ID if it has none.
    #[c = "agent_get_schedule", blueprint = "Daily lives|GetSchedule"]
    fn schedule(&World, agent: AgentHandle) -> schedule: Option<ScheduleId>;

    /// Gives an agent a schedule in place of its character's. With CONATUS_NO_ID, the agent has no
    /// schedule.
    #[c = "agent_set_schedule", blueprint = "Daily lives|SetSchedule", input = 48]
    fn set_schedule(&mut World, agent: AgentHandle, schedule: Option<ScheduleId>);
}

/// The line of its schedule that an agent is following, or has set out for.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_appointment {
    /// When the line begins for this agent, in game seconds since the world began.
    pub from: f64,
    /// When the line ends, in game seconds since the world began.
    pub to: f64,
    /// The role that the line gives the agent, or CONATUS_NO_ID.
    pub role: conatus_id,
    pub padding: u32,
    /// The line's name, ended by a zero byte. It is empty if the schedule asks nothing at present.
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
    /// Gets what an agent's schedule asks of it at present.
    #[c = "agent_get_appointment", blueprint = "Daily lives|GetAppointment"]
    fn appointment(&World, agent: AgentHandle) -> appointment: Appointment;

    /// Lists the roles that an agent has at present, whatever gave them to it.
    #[c = "agent_get_roles", blueprint = "Daily lives|GetRoles"]
    fn roles(&World, agent: AgentHandle) -> roles: [RoleId];

    /// Gives an agent a role, or takes that back. The role is active while its `when` holds.
    ///
    /// The agent's character, its schedule or the place where it stands may give it the same role,
    /// in which case it keeps the role when you take yours back.
    #[c = "agent_set_role", blueprint = "Daily lives|SetAgentRole(Agent, RoleName, bGiven)"]
    #[input = 49]
    fn set_role(&mut World, agent: AgentHandle, role: RoleId, given: bool = true);
}

/// One node of a role's map, which is the network that decides what an agent does in that role.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_role_node {
    /// The node's action, or CONATUS_NO_ID if it is not an action node.
    pub action: conatus_id,
    /// How active the node is, from 0 to 1, before the agent's basic needs inhibit it.
    pub activation: f32,
    /// The name of the node's concept, rule, need or action, or else
    /// `sociable`, ended by a zero byte.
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
    /// Lists the nodes of the map of one of an agent's present roles, for a debugger. Each node
    /// comes after the nodes that feed it.
    #[c = "agent_get_role_map", blueprint = "Daily lives|GetRoleMap(Agent, RoleName)"]
    fn role_map(&World, agent: AgentHandle, role: RoleId) -> nodes: [RoleNode];
}
