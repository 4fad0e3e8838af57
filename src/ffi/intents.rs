//! Intents and reports
//!
//! An intent says what an agent is doing, in enough detail for the game to show it. For a hosted
//! body, start the walk or the animation whenever the intent's ticket changes. When that is over,
//! and the intent has `awaits_report` set, report it with that ticket.
//!
//! ```c
//! conatus_intent intent;
//! conatus_agents_get_intents(world, &agent, &intent, 1);
//! // Walk to intent.destination, or play the animation for intent.action and intent.phase.
//! if (intent.awaits_report && has_finished) {
//!     conatus_agent_report(world, agent, intent.ticket, CONATUS_DONE);
//! }
//! ```

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use super::words::*;
use crate::{Handle, Id, Intent, Motive, Outcome, Reason, Report};

/// Identifies one request to the game, such as one walk or one animation. Only a report with
/// the agent's newest ticket counts.
pub type conatus_ticket = u64;

/// Says why an agent wants to do an action, and so what the motive's `subject` holds.
pub type conatus_motive_kind = u32;
/// The action satisfies the agent's needs.
pub const CONATUS_MOTIVE_NEED: conatus_motive_kind = 1;
/// The action's own `score` makes it worth doing.
pub const CONATUS_MOTIVE_SCORE: conatus_motive_kind = 2;
/// Nothing else bids, so the agent idles.
pub const CONATUS_MOTIVE_IDLE: conatus_motive_kind = 3;
/// The action gets the goods that another action costs. The subject is that other action's id.
pub const CONATUS_MOTIVE_ERRAND: conatus_motive_kind = 4;
/// The agent is doing a posted job. The subject is the job's handle.
pub const CONATUS_MOTIVE_JOB: conatus_motive_kind = 5;
/// The game commanded the action. The subject is the command's id.
pub const CONATUS_MOTIVE_COMMAND: conatus_motive_kind = 6;
/// The agent is responding to a danger. The subject is the danger's handle.
pub const CONATUS_MOTIVE_DANGER: conatus_motive_kind = 7;
/// One of the agent's roles asks for the action. The subject is the role's id.
pub const CONATUS_MOTIVE_ROLE: conatus_motive_kind = 8;
/// The agent's schedule keeps it at a place.
pub const CONATUS_MOTIVE_SCHEDULE: conatus_motive_kind = 9;
/// The agent seeks company.
pub const CONATUS_MOTIVE_COMPANY: conatus_motive_kind = 10;
/// The target asked the agent to join in.
pub const CONATUS_MOTIVE_INVITATION: conatus_motive_kind = 11;
/// One of the agent's plans asks for the action. The subject is the plan's id.
pub const CONATUS_MOTIVE_PLAN: conatus_motive_kind = 12;
/// The agent has accepted an order. The subject is the order's id.
pub const CONATUS_MOTIVE_ORDER: conatus_motive_kind = 13;
/// The agent would have stopped, but first finishes serving those who depend on it, or work that is nearly done.
pub const CONATUS_MOTIVE_FINISHING: conatus_motive_kind = 14;
/// The agent has a part in a gathering. The subject is the id of the gathering's kind.
pub const CONATUS_MOTIVE_GATHERING: conatus_motive_kind = 15;
/// Another agent is a danger to this one. The subject is that agent's handle.
pub const CONATUS_MOTIVE_THREAT: conatus_motive_kind = 16;

/// Why an agent wants to do an action.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct conatus_motive {
    /// A handle or an id, as the kind says. It is zero for a kind that has no subject.
    pub subject: u64,
    /// The kind of motive.
    pub kind: conatus_motive_kind,
    pub padding: u32,
}

impl From<Motive> for conatus_motive {
    fn from(motive: Motive) -> Self {
        let (kind, subject) = match motive {
            Motive::Need => (CONATUS_MOTIVE_NEED, 0),
            Motive::Score => (CONATUS_MOTIVE_SCORE, 0),
            Motive::Idle => (CONATUS_MOTIVE_IDLE, 0),
            Motive::Errand(action) => (CONATUS_MOTIVE_ERRAND, action.index().into()),
            Motive::Job(job) => (CONATUS_MOTIVE_JOB, job.bits()),
            Motive::Command(command) => (CONATUS_MOTIVE_COMMAND, command.0),
            Motive::Danger(danger) => (CONATUS_MOTIVE_DANGER, danger.bits()),
            Motive::Role(role) => (CONATUS_MOTIVE_ROLE, role.index().into()),
            Motive::Schedule => (CONATUS_MOTIVE_SCHEDULE, 0),
            Motive::Company => (CONATUS_MOTIVE_COMPANY, 0),
            Motive::Invitation => (CONATUS_MOTIVE_INVITATION, 0),
            Motive::Plan(plan) => (CONATUS_MOTIVE_PLAN, plan.index().into()),
            Motive::Order(order) => (CONATUS_MOTIVE_ORDER, order.0),
            Motive::Threat(other) => (CONATUS_MOTIVE_THREAT, other.bits()),
            Motive::Finishing => (CONATUS_MOTIVE_FINISHING, 0),
            Motive::Gathering(kind) => (CONATUS_MOTIVE_GATHERING, kind.index().into()),
        };
        Self { subject, kind, padding: 0 }
    }
}

/// What an agent is doing. If it is doing nothing, the ids are CONATUS_NO_ID and every other
/// field is zero.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct conatus_intent {
    /// Changes whenever the game has something new to show. Pass it back in your report.
    pub ticket: conatus_ticket,
    /// The action, such as eating.
    pub action: conatus_id,
    /// The animation to play in this enter phase, if the phase is for a method, a portal or a
    /// participant. Otherwise CONATUS_NO_ID.
    pub step: conatus_id,
    /// The part of the action that the agent is in.
    pub phase: conatus_phase,
    /// True if the phase ends when the game reports it done. False if it ends by itself.
    pub awaits_report: conatus_flag,
    /// When the phase began, in game seconds since the world began.
    pub began: f64,
    /// How much of the phase is over, from 0 to 1. It is zero if the phase's length is unknown.
    pub progress: f32,
    /// How strongly to play the action's animation.
    pub intensity: f32,
    /// What the action is aimed at.
    pub target: conatus_target,
    /// The id of the name of the target's slot that the agent uses, or CONATUS_NO_ID.
    pub slot: conatus_id,
    /// Which of that slot's seats the agent has claimed, counted from zero, or CONATUS_NO_ID.
    pub seat: u32,
    /// The object that the agent is walking to or using on the way, as a participant or for a step,
    /// such as the fridge before a meal. Otherwise null.
    pub participant: conatus_object,
    /// The participant that the agent last picked up, or null.
    pub carrying: conatus_object,
    /// The portal that the agent is walking to or, in an enter phase, crossing. Otherwise null.
    pub portal: conatus_portal,
    /// Where the body should be when the phase is over.
    pub destination: conatus_location,
    /// How near to the destination counts as having arrived, in metres.
    pub within: f32,
    /// The direction to face at the destination, as a unit vector. It is zero if any will do.
    pub facing: conatus_vec3,
    /// Why the agent is doing the action.
    pub motive: conatus_motive,
    /// The rank of the bid that won.
    pub rank: conatus_rank,
    /// While the agent queues for the slot, in an enter phase, the number of agents ahead of it.
    /// Otherwise CONATUS_NO_ID.
    pub queued_behind: u32,
    /// How fast to move the body, in metres per host second.
    ///
    /// It is the agent's speed, adjusted for the action's gait or to keep pace with the target.
    pub speed: f32,
    /// True once the action is being performed. An action that moves the body, such as a patrol,
    /// goes back to the travel phase for each leg with this still set.
    pub has_started: conatus_flag,
}

impl From<Option<Intent>> for conatus_intent {
    fn from(intent: Option<Intent>) -> Self {
        let Some(intent) = intent else {
            let [action, step, slot, seat, queued_behind] = [CONATUS_NO_ID; 5];
            return Self { action, step, slot, seat, queued_behind, ..Self::default() };
        };
        Self {
            ticket: intent.ticket.0,
            action: intent.action.index(),
            step: or_no_id(intent.step),
            phase: intent.phase as u32,
            awaits_report: intent.awaits_report.into(),
            began: intent.began,
            progress: intent.progress,
            intensity: intent.intensity,
            target: intent.target.into(),
            slot: or_no_id(intent.slot),
            seat: intent.seat.unwrap_or(CONATUS_NO_ID),
            participant: or_null(intent.participant),
            carrying: or_null(intent.carrying),
            portal: or_null(intent.portal),
            destination: intent.destination.into(),
            within: intent.within,
            facing: intent.facing.into(),
            motive: intent.motive.into(),
            rank: intent.rank as u32,
            queued_behind: intent.queued_behind.unwrap_or(CONATUS_NO_ID),
            speed: intent.speed,
            has_started: intent.has_started.into(),
        }
    }
}

/// Gets the intents of `count` agents, in the same order. It allocates nothing, so you can call
/// it for every agent in every frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agents_get_intents_strided(
    world: conatus_world,
    agents: *const conatus_agent,
    intents: *mut conatus_intent,
    stride: size_t,
    count: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let (agents, intents) =
        unsafe { (Array::new(agents, count), Buffer::strided(intents, stride, count)) };
    read_world(world, |world| {
        agents.read_each(world, intents, |agent| Ok(world.intent(agent)?.into()))
    })
}

calls! {
    /// Lists the points of a travelling agent's route. The last point is its intent's destination.
    ///
    /// The route follows the area's ground or waypoints, and avoids the dangers that the agent
    /// knows of. Ask once for each ticket. A game with its own pathfinding needs only the
    /// destination.
    #[c = "agent_get_route"]
    fn route(&World, agent: AgentHandle) -> points: [Vec3];

    /// Reports how the request with a ticket went. `outcome` is CONATUS_DONE if the body has
    /// arrived or the animation is over, and CONATUS_FAILED if the game could not do it.
    ///
    /// A late or repeated report is ignored, and gives CONATUS_STALE_TICKET. You can therefore
    /// report straight from your navigation and animation callbacks.
    #[c = "agent_report", input = 8]
    #[recorded_as = "report_newest(agent: AgentHandle, report: Report)"]
    fn report(&mut World, agent: AgentHandle, ticket: Ticket, outcome: Outcome)
        = world.report(agent, ticket, report_of(outcome)?)?;

    /// Reports that a walk is held up but not stuck, as in a crowd. This restarts the scenario's
    /// `patience`, after which a walk that makes no progress fails.
    #[c = "agent_report_delay", input = 71]
    #[recorded_as = "delay_newest(agent: AgentHandle)"]
    fn report_delay(&mut World, agent: AgentHandle, ticket: Ticket);

    /// Reports that the game could not carry out a request, with a reason such as
    /// CONATUS_REASON_UNREACHABLE. The action ends, and the agent avoids its target for a while.
    #[c = "agent_report_failure", blueprint = "Intents|ReportFailed"]
    fn report_failed(
        &mut World, agent: AgentHandle, ticket: Ticket, reason: Reason = Reason::HostFailed
    )
        = world.report(agent, ticket, Report::Failed(reason))?;
}

pub fn report_of(outcome: Outcome) -> Result<Report> {
    match outcome {
        Outcome::Done => Ok(Report::Done),
        Outcome::Failed => Ok(Report::Failed(Reason::HostFailed)),
        Outcome::Interrupted => {
            Err(Failure::invalid("a report's outcome must be CONATUS_DONE or CONATUS_FAILED"))
        }
    }
}
