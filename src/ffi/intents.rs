//! Intents and reports
//!
//! An intent says what an agent is doing, in enough detail to show it. When its ticket changes,
//! start the walk or the animation; when that is over, and the intent awaits a report, report.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use super::words::*;
use crate::{Handle, Id, Intent, Motive, Outcome, Reason, Report};

/// Stands for one thing asked of the host. Only a report with the newest ticket counts.
pub type conatus_ticket = u64;

/// The kinds of thing that ask for an action.
pub type conatus_motive_kind = u32;
/// The needs that it satisfies.
pub const CONATUS_MOTIVE_NEED: conatus_motive_kind = 1;
/// Its own score.
pub const CONATUS_MOTIVE_SCORE: conatus_motive_kind = 2;
/// Nothing else bids.
pub const CONATUS_MOTIVE_IDLE: conatus_motive_kind = 3;
/// It gets the agent what another action costs. The subject is that action's id.
pub const CONATUS_MOTIVE_ERRAND: conatus_motive_kind = 4;
/// The subject is a posted job.
pub const CONATUS_MOTIVE_JOB: conatus_motive_kind = 5;
/// The subject is a forced command's id.
pub const CONATUS_MOTIVE_COMMAND: conatus_motive_kind = 6;
/// The subject is a danger.
pub const CONATUS_MOTIVE_DANGER: conatus_motive_kind = 7;
/// The subject is the id of a role that the agent wears.
pub const CONATUS_MOTIVE_ROLE: conatus_motive_kind = 8;
/// Its schedule keeps it at a place.
pub const CONATUS_MOTIVE_SCHEDULE: conatus_motive_kind = 9;
/// It seeks company.
pub const CONATUS_MOTIVE_COMPANY: conatus_motive_kind = 10;
/// The target asked it to join in.
pub const CONATUS_MOTIVE_INVITATION: conatus_motive_kind = 11;
/// The subject is the id of one of the agent's plans.
pub const CONATUS_MOTIVE_PLAN: conatus_motive_kind = 12;
/// The subject is the id of an order that it has accepted.
pub const CONATUS_MOTIVE_ORDER: conatus_motive_kind = 13;
/// It would have stopped, but first finishes with those who depend on it.
pub const CONATUS_MOTIVE_FINISHING: conatus_motive_kind = 14;
/// The subject is the id of the kind of gathering in which it has a part.
pub const CONATUS_MOTIVE_GATHERING: conatus_motive_kind = 15;
/// The subject is the agent who is a danger to it.
pub const CONATUS_MOTIVE_THREAT: conatus_motive_kind = 16;

/// What asks for an action.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct conatus_motive {
    /// Zero, unless the kind says otherwise.
    pub subject: u64,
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

/// What an agent is doing now. If that is nothing, the ids are CONATUS_NO_ID and all else is zero.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct conatus_intent {
    /// Changes whenever there is something new to show.
    pub ticket: conatus_ticket,
    pub action: conatus_id,
    /// What to play in this enter phase, for a method, a portal or a participant; else CONATUS_NO_ID.
    pub step: conatus_id,
    pub phase: conatus_phase,
    /// The phase ends when the host reports it done.
    pub awaits_report: conatus_flag,
    /// When the phase began, in game seconds since the world did.
    pub began: f64,
    /// How much of the phase is over, from 0 to 1; zero where its length is unknown.
    pub progress: f32,
    /// How strongly to play it.
    pub intensity: f32,
    pub target: conatus_target,
    /// The name of the target's slot; else CONATUS_NO_ID.
    pub slot: conatus_id,
    /// Which of that slot's places is claimed, from zero; else CONATUS_NO_ID.
    pub seat: u32,
    /// The participant, or the object of a step, that is being walked to or visited; else null.
    pub participant: conatus_object,
    /// The participant last picked up; else null.
    pub carrying: conatus_object,
    /// The portal that is being walked to or, in an enter phase, crossed; else null.
    pub portal: conatus_portal,
    /// Where the body should be when the phase is over.
    pub destination: conatus_location,
    /// How near to that is near enough, in metres.
    pub within: f32,
    /// Which way to face there: of length one, or zero for any.
    pub facing: conatus_vec3,
    pub motive: conatus_motive,
    /// The rank at which it won.
    pub rank: conatus_rank,
    /// How many are ahead of it, while it waits in this enter phase for the slot; else CONATUS_NO_ID.
    pub queued_behind: u32,
    /// How fast to go, in metres per host second: its speed, at the action's gait or its target's pace.
    pub speed: f32,
    /// It is being performed. That is so in a travel phase too, if the action moves the body.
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

/// What each agent is doing now. It allocates nothing.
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
    /// The points by which a travelling agent means to reach its intent's destination, that last.
    ///
    /// They follow the waypoints and keep clear of the dangers that it knows. Ask once for each ticket.
    #[c = "agent_get_route"]
    fn route(&World, agent: AgentHandle) -> points: [Vec3];

    /// Answers the request that bears a ticket, with CONATUS_DONE or CONATUS_FAILED.
    ///
    /// Done means that the body has arrived, or that the animation is over. A late or doubled report is
    /// ignored, with CONATUS_STALE_TICKET, so callbacks from navigation need no guards of their own.
    #[c = "agent_report", input = 8]
    #[recorded_as = "report_newest(agent: AgentHandle, report: Report)"]
    fn report(&mut World, agent: AgentHandle, ticket: Ticket, outcome: Outcome)
        = world.report(agent, ticket, report_of(outcome)?)?;

    /// Says that a walk is held up through no fault of its own, as in a crowd. Its patience starts again.
    #[c = "agent_report_delay", input = 71]
    #[recorded_as = "delay_newest(agent: AgentHandle)"]
    fn report_delay(&mut World, agent: AgentHandle, ticket: Ticket);

    /// Reports a failure with its reason. The action ends, and its target is shunned for a while.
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
        Outcome::Interrupted => Err(Failure::invalid("a report is CONATUS_DONE or CONATUS_FAILED")),
    }
}
