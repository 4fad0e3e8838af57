//! Gatherings
//!
//! A gathering is a scene that several agents play together, such as a dinner or a wedding. It
//! casts agents in its parts, takes them through its stages, and then releases them to their own
//! lives.
//!
//! Each gathering gives one CONATUS_EVENT_GATHERING_STARTED, and then exactly one
//! CONATUS_EVENT_GATHERING_ENDED.

use super::basics::*;
use super::boundary::*;
use crate::{GatheringInfo, Handle, Id, MemberInfo};

calls! {
    /// Starts a gathering, and gives its handle. Its first stage begins no sooner than `delay` game
    /// seconds from now.
    ///
    /// `target` is the object, agent or point at which it is held. With nothing, it is held where
    /// the scenario says. Parts that you have not cast by the next tick are filled with agents that
    /// suit.
    #[c = "gathering_start", blueprint = "Gatherings|StartGathering", input = 73]
    fn start_gathering(&mut World, kind: GatheringKindId, target: Target, delay: f64 = 0.0) -> gathering: GatheringHandle;

    /// Casts an agent in a part, whether or not it suits the part. The gathering then casts nobody
    /// else in that part.
    #[c = "gathering_cast", blueprint = "Gatherings|CastPart", input = 74]
    fn cast(&mut World, gathering: GatheringHandle, part: PartId, agent: AgentHandle);

    /// Takes an agent out of its gathering, if it is in one. Another agent steps in, or else the
    /// gathering may fail.
    #[c = "agent_dismiss", blueprint = "Gatherings|Dismiss", input = 75]
    fn dismiss(&mut World, agent: AgentHandle);

    /// Ends a gathering's current stage as done, as when the player has finished a dialogue.
    #[c = "gathering_finish_stage", blueprint = "Gatherings|FinishStage", input = 76]
    fn finish_stage(&mut World, gathering: GatheringHandle);

    /// Cancels a gathering, and releases its members.
    #[c = "gathering_cancel", blueprint = "Gatherings|CancelGathering", input = 77]
    fn cancel_gathering(&mut World, gathering: GatheringHandle);

    /// Gets the gathering in which an agent has a part, or null if it has none.
    #[c = "agent_get_gathering", blueprint = "Gatherings|GetGatheringOf"]
    fn gathering_of(&World, agent: AgentHandle) -> gathering: Option<GatheringHandle>;

    /// Gets one line of text for debugging, which says how far a gathering has got and whom it is
    /// waiting for.
    #[c = "gathering_explain", blueprint = "Gatherings|ExplainGathering"]
    fn explain_gathering(&World, gathering: GatheringHandle) -> String;
}

/// A gathering's current state.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_gathering_info {
    /// The kind of gathering.
    pub kind: conatus_id,
    /// The stage that is under way, or that the gathering is getting ready for.
    pub stage: conatus_id,
    /// The object, agent or point at which the gathering is held. It is nothing if the gathering is
    /// held in a zone or an area.
    pub target: conatus_target,
    /// False while the gathering waits for its time, its place or its members.
    pub is_under_way: conatus_flag,
    pub padding: u32,
}

impl From<GatheringInfo> for conatus_gathering_info {
    fn from(GatheringInfo { kind, stage, is_under_way, at }: GatheringInfo) -> Self {
        let (kind, stage) = (kind.index(), stage.index());
        Self { kind, stage, target: at.into(), is_under_way: is_under_way.into(), padding: 0 }
    }
}

/// An agent that has a part in a gathering.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_member_info {
    /// The member.
    pub agent: conatus_agent,
    /// The part that the agent plays.
    pub part: conatus_id,
    /// The action that the agent has yet to do in this stage, or CONATUS_NO_ID. If the agent is the
    /// player, offer this action in your interface.
    pub action: conatus_id,
    /// True if the agent is at the gathering. False while it is on its way, or busy with something
    /// else.
    pub is_there: conatus_flag,
    pub padding: u32,
}

impl From<MemberInfo> for conatus_member_info {
    fn from(MemberInfo { agent, part, is_there, action }: MemberInfo) -> Self {
        let (agent, part, action) = (agent.bits(), part.index(), or_no_id(action));
        Self { agent, part, action, is_there: is_there.into(), padding: 0 }
    }
}

calls! {
    /// Gets a gathering's kind, stage and place.
    #[c = "gathering_get_info", blueprint = "Gatherings|GetGatheringInfo"]
    fn gathering_info(&World, gathering: GatheringHandle) -> info: GatheringInfo = world.gathering(gathering)?;

    /// Lists a gathering's members, in the order of their parts.
    #[c = "gathering_get_members", blueprint = "Gatherings|GetMembers"]
    fn members(&World, gathering: GatheringHandle) -> members: [MemberInfo];
}
