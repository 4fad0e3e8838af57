//! Gatherings
//!
//! A gathering borrows agents for something that they do together, and hands them back. Each has one
//! CONATUS_EVENT_GATHERING_STARTED, and then exactly one CONATUS_EVENT_GATHERING_ENDED.

use super::basics::*;
use super::boundary::*;
use crate::{GatheringInfo, Handle, Id, MemberInfo};

calls! {
    /// Starts a gathering, whose first stage begins no sooner than `delay` game seconds from now.
    ///
    /// It is held `at` an object, an agent or a point or, with nothing, where the scenario says. Parts
    /// that you have not cast by the next tick are cast from whoever suits.
    #[c = "gathering_start", blueprint = "Gatherings|StartGathering", input = 73]
    fn start_gathering(&mut World, kind: GatheringKindId, at: Target, delay: f64 = 0.0) -> gathering: GatheringHandle;

    /// Gives an agent a part, whether or not it suits. The gathering then casts nobody else for it.
    #[c = "gathering_cast", blueprint = "Gatherings|CastPart", input = 74]
    fn cast(&mut World, gathering: GatheringHandle, part: PartId, agent: AgentHandle);

    /// Takes an agent out of its gathering, if it is in one. Another steps in, or the gathering may fail.
    #[c = "agent_dismiss", blueprint = "Gatherings|Dismiss", input = 75]
    fn dismiss(&mut World, agent: AgentHandle);

    /// Ends the stage that is under way as done, as when a dialogue is over.
    #[c = "gathering_finish_stage", blueprint = "Gatherings|FinishStage", input = 76]
    fn finish_stage(&mut World, gathering: GatheringHandle);

    /// Calls a gathering off, and releases its members.
    #[c = "gathering_cancel", blueprint = "Gatherings|CancelGathering", input = 77]
    fn cancel_gathering(&mut World, gathering: GatheringHandle);

    /// Every gathering that has been started and has not ended.
    #[c = "world_get_gatherings", blueprint = "Gatherings|GetGatherings"]
    fn gatherings(&World) -> gatherings: [GatheringHandle] = world.gatherings();

    /// The gathering in which an agent has a part; else null.
    #[c = "agent_get_gathering", blueprint = "Gatherings|GetGatheringOf"]
    fn gathering_of(&World, agent: AgentHandle) -> gathering: Option<GatheringHandle>;

    /// How far a gathering has got and whom it waits for, in one line for people.
    #[c = "gathering_explain", blueprint = "Gatherings|ExplainGathering"]
    fn explain_gathering(&World, gathering: GatheringHandle) -> String;
}

/// A gathering as it is now.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_gathering_info {
    pub kind: conatus_id,
    /// The stage that is under way, or that it is getting ready for.
    pub stage: conatus_id,
    /// The object, agent or point at which it is held. Nothing for a zone or an area.
    pub at: conatus_target,
    /// False while it waits for its time, a place or its members.
    pub is_under_way: conatus_flag,
    pub padding: u32,
}

impl From<GatheringInfo> for conatus_gathering_info {
    fn from(GatheringInfo { kind, stage, is_under_way, at }: GatheringInfo) -> Self {
        let (kind, stage) = (kind.index(), stage.index());
        Self { kind, stage, at: at.into(), is_under_way: is_under_way.into(), padding: 0 }
    }
}

/// One who has a part in a gathering.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_member_info {
    pub agent: conatus_agent,
    pub part: conatus_id,
    /// What the stage has yet to have it do; else CONATUS_NO_ID. For the player, the action to offer.
    pub action: conatus_id,
    /// It is at the gathering, and not on its way or busy with something else.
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
    /// Reads a gathering.
    #[c = "gathering_get_info", blueprint = "Gatherings|GetGatheringInfo"]
    fn gathering_info(&World, gathering: GatheringHandle) -> info: GatheringInfo = world.gathering(gathering)?;

    /// A gathering's members, in the order of their parts.
    #[c = "gathering_get_members", blueprint = "Gatherings|GetMembers"]
    fn members(&World, gathering: GatheringHandle) -> members: [MemberInfo];
}
