//! Every call that changes a world, as data that a recording can hold and play again.

use serde::{Deserialize, Serialize};

use super::{NewJob, Report, World};
use crate::error::Result;
use crate::geometry::{Location, Rotation, Vec3};
use crate::handle::*;
use crate::ids::*;
use crate::logic::Fact;
use crate::state::*;
use crate::world::{NewAgent, NewObject};

/// Pairs each variant with the call that it repeats. `as &` passes an argument by reference.
macro_rules! inputs {
    ($($variant:ident = $method:ident($($argument:ident: $type:ty $(as $by:tt)?),*);)*) => {
        /// Recordings store these by position, with their arguments: add only at the end.
        #[derive(Serialize, Deserialize)]
        pub(super) enum Input { $($variant($($type),*),)* }

        impl Input {
            pub fn repeat(self, world: &mut World) -> Result<()> {
                match self {
                    $(Self::$variant($($argument),*) => world.$method($($($by)? $argument),*).map(drop),)*
                }
            }
        }
    };
}

inputs! {
    Spawn = spawn(new: NewAgent as &);
    FindOrSpawn = find_or_spawn(key: Key, new: NewAgent as &);
    RemoveAgent = remove_agent(agent: AgentHandle);
    SetLocation = set_location(agent: AgentHandle, location: Location);
    SetFacing = set_facing(agent: AgentHandle, facing: Vec3);
    SetSpeed = set_speed(agent: AgentHandle, speed: f32);
    SetBody = set_body(agent: AgentHandle, body: Body);
    SetDetail = set_detail(agent: AgentHandle, detail: Detail);
    ReportNewest = report_newest(agent: AgentHandle, report: Report);
    Command = command(agent: AgentHandle, command: Command);
    CancelCommand = cancel_command(agent: AgentHandle, command: CommandId);
    SetForbidden = set_forbidden(agent: AgentHandle, action: ActionId, forbidden: bool);
    SetPaused = set_paused(agent: AgentHandle, paused: bool);
    SetTaken = set_taken(agent: AgentHandle, taken: bool);
    SetKnown = set_known(agent: AgentHandle, target: Target, known: bool);
    SetNeed = set_need(agent: AgentHandle, need: NeedId, level: f32);
    SetNeedRate = set_need_rate(agent: AgentHandle, need: NeedId, rate: f32);
    SetNeedLike = set_need_like(agent: AgentHandle, need: NeedId, like: f32);
    SetActionLike = set_action_like(agent: AgentHandle, action: ActionId, like: f32);
    SetNumber = set_number(agent: Option<AgentHandle>, number: NumberId, value: f64);
    SetStock = set_stock(holder: Party, stock: StockId, amount: f64);
    Place = place(new: NewObject as &);
    FindOrPlace = find_or_place(key: Key, new: NewObject as &);
    RemoveObject = remove_object(object: ObjectHandle);
    MoveObject = move_object(object: ObjectHandle, location: Location, rotation: Rotation);
    SetEnabled = set_enabled(object: ObjectHandle, enabled: bool);
    SetProperty = set_property(object: ObjectHandle, property: PropertyId, value: f64);
    SetKey = set_key(bearer: Party, key: Key);
    Detach = detach(bearer: Party);
    AddDanger = add_danger(kind: DangerKindId, location: Location);
    MoveDanger = move_danger(danger: DangerHandle, location: Location, radius: f32);
    RemoveDanger = remove_danger(danger: DangerHandle);
    AddWaypoint = add_waypoint(location: Location);
    RemoveWaypoint = remove_waypoint(waypoint: WaypointHandle);
    SetPath = set_path(from: WaypointHandle, to: WaypointHandle, cost: Option<f32>);
    AddPortal = add_portal(kind: PortalKindId, from: Location, to: Location);
    RemovePortal = remove_portal(portal: PortalHandle);
    SetPortalEnabled = set_portal_enabled(portal: PortalHandle, enabled: bool);
    FindOrAddGroup = find_or_add_group(name: String as &);
    SetMember = set_member(agent: AgentHandle, group: GroupHandle, member: bool);
    SetPermission = set_permission(owner: GroupHandle, guests: GroupHandle, allowed: bool);
    SetOwner = set_owner(object: ObjectHandle, owner: Option<Party>);
    SetLink = set_link(agent: AgentHandle, link: LinkId, to: Option<Link>);
    PostJob = post_job(new: NewJob as &);
    CancelJob = cancel_job(job: JobHandle);
    SetJobPriority = set_job_priority(job: JobHandle, priority: f32);
    SetParameter = set_parameter(path: String as &, value: f64);
    Skip = skip(game_seconds: f64);
    SetSchedule = set_schedule(agent: AgentHandle, schedule: Option<ScheduleId>);
    SetRole = set_role(agent: AgentHandle, role: RoleId, given: bool);
    SetEmotion = set_emotion(agent: AgentHandle, emotion: EmotionId, level: f32);
    SetTemperament = set_temperament(agent: AgentHandle, emotion: EmotionId, level: f32);
    SetRelationship = set_relationship(agent: AgentHandle, other: AgentHandle, id: RelationshipId, value: f32);
    SetFact = set_fact(fact: Fact, holds: bool);
    Believe = believe(agent: AgentHandle, fact: Fact, seconds: Option<f64>);
    Disbelieve = disbelieve(agent: AgentHandle, fact: Fact);
    SetGoal = set_goal(agent: AgentHandle, goal: Option<Fact>);
    SetSubgoal = set_subgoal(agent: AgentHandle, goal: Fact, wanted: bool);
    SetTrust = set_trust(agent: AgentHandle, other: AgentHandle, level: Trust);
    Tell = tell(speaker: AgentHandle, hearer: AgentHandle, fact: Fact, holds: bool);
    Order = order(by: AgentHandle, agent: AgentHandle, action: ActionId, target: Target);
    CancelOrder = cancel_order(agent: AgentHandle, order: OrderId);
    Send = send(message: Message as &, delay: f64);
    SetPolicy = set_policy(bytes: Vec<u8> as &);
}

impl World {
    /// Tickets differ from one load to the next, and only reports that matched are recorded.
    fn report_newest(&mut self, agent: AgentHandle, report: Report) -> Result<()> {
        let ticket = self.intent(agent)?.map(|intent| intent.ticket).unwrap_or_default();
        self.report(agent, ticket, report)
    }
}
