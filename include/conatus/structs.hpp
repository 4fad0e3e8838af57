// The structs of conatus.h, with typed fields.
// Generated from conatus.h by `cargo xtask header`.
// clang-format off

#pragma once

#include "values.hpp"

namespace conatus {

/// Your game's own 128-bit identifier for an agent or an object, such as a GUID. It must be
/// unique within a world. Unlike a handle, it can name the same thing in several levels and
/// worlds.
struct Key {
    uint64_t high{};
    uint64_t low{};
};
static_assert(sizeof(Key) == sizeof(conatus_key));

/// One file of a scenario. Conatus reads no files itself, so you read the file and pass its
/// text.
struct Source {
    /// The name that error messages use for the file, such as its path.
    Text name{};
    /// The file's contents, in TOML.
    Text text{};
};
static_assert(sizeof(Source) == sizeof(conatus_source));

/// The settings of a new or loaded world.
struct WorldOptions {
    WorldOptions() {
        conatus_world_options_default(reinterpret_cast<conatus_world_options*>(this), sizeof *this);
    }

    /// The size of this struct. conatus_world_options_default sets it.
    uint32_t size{};
    /// Whether the world starts with the objects and agents that the scenario places and spawns.
    /// True by default.
    Flag layout{};
    /// The seed of all random choices. Zero by default.
    uint64_t seed{};
    /// The kinds of event to queue, as for conatus_world_set_events. All kinds by default.
    EventKinds events{};
    /// How many events can wait before later ones are lost. With zero, the default, the queue grows
    /// to hold them all, as long as the game keeps taking events.
    uint32_t event_capacity{};
    /// Who moves the agents that the scenario spawns. Simulated by default.
    Body body{};
    /// The level of detail of the agents that the scenario spawns. Near by default.
    Detail detail{};
    /// Whether to use the processor's vector (SIMD) instructions. It changes no result. True by
    /// default.
    Flag vectors{};
    /// How many threads make the agents' decisions, counting the thread that ticks. It changes no
    /// result. One by default.
    uint32_t threads{};
    uint32_t padding{};
    /// Allows a load or a reload under a scenario that lacks most of what the world was made with,
    /// although that drops most of the world. False by default, which catches a save from another
    /// game.
    Flag any_scenario{};
    uint32_t padding2{};
};
static_assert(sizeof(WorldOptions) == sizeof(conatus_world_options));

/// The time in a world.
struct Clock {
    /// The number of beats that have run.
    uint64_t beat{};
    /// Game seconds since the world began.
    double time{};
    /// Game seconds since midnight. Use it to drive a day and night cycle.
    double time_of_day{};
    /// The day's number. It starts at 1, and goes up at midnight.
    uint32_t day{};
    uint32_t padding{};
};
static_assert(sizeof(Clock) == sizeof(conatus_clock));

/// Describes an agent to spawn.
struct NewAgent {
    NewAgent() {
        conatus_new_agent_default(reinterpret_cast<conatus_new_agent*>(this), sizeof *this);
    }

    /// The size of this struct. conatus_new_agent_default sets it.
    uint32_t size{};
    /// The agent's character. You must set this.
    CharacterId character{};
    /// The name that explanations and traces show. It is copied. Empty by default.
    Text name{};
    /// Where the agent starts. By default that is the origin of the first area.
    Location location{};
    /// Who moves the agent. Simulated by default.
    Body body{};
    /// The agent's level of detail. Near by default.
    Detail detail{};
};
static_assert(sizeof(NewAgent) == sizeof(conatus_new_agent));

/// An agent's current state.
struct AgentInfo {
    /// The game's key for the agent, if `has_key` is set.
    Key key{};
    /// Whether the agent has a key.
    Flag has_key{};
    /// The agent's character.
    CharacterId character{};
    /// Where the agent is.
    Location location{};
    /// The direction that the agent faces, as a unit vector. It is zero if that is unknown.
    Vec3 facing{};
    /// The agent's walking speed, in metres per host second.
    float speed{};
    /// Who moves the agent.
    Body body{};
    /// The agent's level of detail.
    Detail detail{};
    /// Whether the agent is frozen by conatus_agent_set_paused.
    Flag paused{};
    /// Whether the game has taken the agent's body with conatus_agent_set_taken.
    Flag taken{};
    /// Whether the game has stopped showing the agent, with conatus_party_detach.
    Flag detached{};
    /// Whether the agent's character does nothing unless it is commanded, as a player's does.
    Flag mindless{};
};
static_assert(sizeof(AgentInfo) == sizeof(conatus_agent_info));

/// A sentence with its blanks filled in. conatus_world_read_fact makes one from text. This
/// struct will not grow.
struct Fact {
    /// The sentence's id, or none for no fact.
    FactId id{};
    uint32_t padding{};
    /// One term for each blank, in order. The rest are zero.
    Term terms[3]{};
};
static_assert(sizeof(Fact) == sizeof(conatus_fact));

/// A fact that an agent believes.
struct Belief {
    /// What the agent believes.
    Fact fact{};
    /// When the agent will forget it, in game seconds since the world began. Infinity means never.
    double until{};
    /// The agent that told it, until that agent has been given the credit or the blame for it.
    /// Otherwise null.
    Agent source{};
};
static_assert(sizeof(Belief) == sizeof(conatus_belief));

/// Why an agent wants to do an action.
struct Motive {
    /// A handle or an id, as the kind says. It is zero for a kind that has no subject.
    uint64_t subject{};
    /// The kind of motive.
    MotiveKind kind{};
    uint32_t padding{};
};
static_assert(sizeof(Motive) == sizeof(conatus_motive));

/// What an agent is doing. If it is doing nothing, the ids are none and every other
/// field is zero.
struct Intent {
    /// Changes whenever the game has something new to show. Pass it back in your report.
    Ticket ticket{};
    /// The action, such as eating.
    ActionId action{};
    /// The animation to play in this enter phase, if the phase is for a method, a portal or a
    /// participant. Otherwise none.
    StepId step{};
    /// The part of the action that the agent is in.
    Phase phase{};
    /// True if the phase ends when the game reports it done. False if it ends by itself.
    Flag awaits_report{};
    /// When the phase began, in game seconds since the world began.
    double began{};
    /// How much of the phase is over, from 0 to 1. It is zero if the phase's length is unknown.
    float progress{};
    /// How strongly to play the action's animation.
    float intensity{};
    /// What the action is aimed at.
    Target target{};
    /// The id of the name of the target's slot that the agent uses, or none.
    SlotId slot{};
    /// Which of that slot's seats the agent has claimed, counted from zero, or none.
    uint32_t seat{};
    /// The object that the agent is walking to or using on the way, as a participant or for a step,
    /// such as the fridge before a meal. Otherwise null.
    Object participant{};
    /// The participant that the agent last picked up, or null.
    Object carrying{};
    /// The portal that the agent is walking to or, in an enter phase, crossing. Otherwise null.
    Portal portal{};
    /// Where the body should be when the phase is over.
    Location destination{};
    /// How near to the destination counts as having arrived, in metres.
    float within{};
    /// The direction to face at the destination, as a unit vector. It is zero if any will do.
    Vec3 facing{};
    /// Why the agent is doing the action.
    Motive motive{};
    /// The rank of the bid that won.
    Rank rank{};
    /// While the agent queues for the slot, in an enter phase, the number of agents ahead of it.
    /// Otherwise none.
    uint32_t queued_behind{};
    /// How fast to move the body, in metres per host second.
    ///
    /// It is the agent's speed, adjusted for the action's gait or to keep pace with the target.
    float speed{};
    /// True once the action is being performed. An action that moves the body, such as a patrol,
    /// goes back to the travel phase for each leg with this still set.
    Flag has_started{};
};
static_assert(sizeof(Intent) == sizeof(conatus_intent));

/// Something that happened in the world. The fields that its kind does not set are zero, or
/// none if they are ids.
struct Event {
    /// What happened. Exactly one bit is set.
    EventKinds kind{};
    /// The event's serial number, counted from 1. A gap means that events were lost in an overflow.
    uint64_t number{};
    /// When it happened, in game seconds since the world began.
    double time{};
    /// The agent that the event is about, or null. The agent may have been removed since.
    Agent agent{};
    /// The action's target, or the thing that was noticed, added, changed or removed.
    Target target{};
    /// The action that the event is about.
    ActionId action{};
    /// The rank of the bid that won.
    Rank rank{};
    /// Why the agent chose the action.
    Motive motive{};
    /// How the action, command, order, job, goal or gathering ended.
    Outcome outcome{};
    /// Why it ended early, or which limit was reached. Otherwise zero.
    Reason reason{};
    /// The intent's new ticket.
    Ticket ticket{};
    /// The phase that began.
    Phase phase{};
    /// The good that changed hands.
    StockId stock{};
    /// How much of the good changed hands.
    double amount{};
    /// The party that lost the goods, or null if they were made. For an order, the agent that gave
    /// it.
    Party from{};
    /// The party that got the goods, or null if they were used up.
    Party to{};
    /// The id of the command that ended.
    CommandId command{};
    /// The job that was posted or that ended.
    Job job{};
    /// How many events were lost at this point.
    uint64_t lost{};
    /// The role that was taken on or dropped.
    RoleId role{};
    /// True if the agent took the role on, and false if it dropped it.
    Flag worn{};
    /// The fact that was told or remembered, or the goal.
    Fact fact{};
    /// The order's id.
    OrderId order{};
    /// The plan that fired, or that ran into a limit.
    PlanId plan{};
    /// The id of the scenario's event.
    EventId event{};
    /// The agent's new trust in the target.
    Trust trust{};
    /// The agent's former trust in the target.
    Trust trust_before{};
    /// True if the agent was told that the fact is true, and false if it was told that it is not.
    Flag holds{};
    /// Whether the agent believed what it was told, or accepted the order.
    Flag accepted{};
    /// True for a main goal, and false for a subgoal.
    Flag is_main{};
    /// The method that the agent used.
    MethodId method{};
    /// The area that the agent left.
    AreaId from_area{};
    /// The area that the agent came into.
    AreaId to_area{};
    /// The gathering that the event is about.
    Gathering gathering{};
    /// The kind of that gathering.
    GatheringKindId gathering_kind{};
    /// The part that the agent took or left.
    PartId part{};
    /// The stage that began.
    StageId stage{};
    /// True if the agent took the part, and false if it left it.
    Flag joined{};
    /// The agent's new awareness of the target.
    Awareness awareness{};
    /// The line of dialogue that the agent spoke.
    LineId line{};
    /// Which of the line's wordings the agent used.
    uint32_t text{};
    uint32_t padding{};
};
static_assert(sizeof(Event) == sizeof(conatus_event));

/// Describes an action that the game forces on an agent.
struct Command {
    Command() {
        conatus_command_default(reinterpret_cast<conatus_command*>(this), sizeof *this);
    }

    /// The size of this struct. conatus_command_default sets it.
    uint32_t size{};
    /// The action to do. You must set this.
    ActionId action{};
    /// Where to do it. With nothing, the default, the agent picks an object that offers the action,
    /// or does it on the spot.
    Target target{};
    /// Whether the agent keeps to the command even when it is in danger. False by default.
    Flag overrides_danger{};
    uint32_t padding{};
};
static_assert(sizeof(Command) == sizeof(conatus_command));

/// A command that is waiting or under way.
struct CommandInfo {
    /// The id that conatus_agent_command gave.
    CommandId id{};
    /// Where the action is to be done.
    Target target{};
    /// The action to do.
    ActionId action{};
    /// Whether the agent keeps to the command even when it is in danger.
    Flag overrides_danger{};
};
static_assert(sizeof(CommandInfo) == sizeof(conatus_command_info));

/// The current state of one of an agent's needs.
struct NeedInfo {
    /// The need's level, from 0 when it is satisfied to 1 at its worst.
    float level{};
    /// How strongly the agent feels the need.
    float motivation{};
    /// The agent's own multiplier on how fast the need rises.
    float rate{};
    /// How much the agent likes the actions that satisfy the need, from -1 to 1.
    float like{};
    /// The level at which the need's comfort zone ends.
    float comfort{};
    /// The level at which the need's danger zone begins.
    float danger{};
};
static_assert(sizeof(NeedInfo) == sizeof(conatus_need_info));

/// Describes an object to place.
struct NewObject {
    NewObject() {
        conatus_new_object_default(reinterpret_cast<conatus_new_object*>(this), sizeof *this);
    }

    /// The size of this struct. conatus_new_object_default sets it.
    uint32_t size{};
    /// The kind of object. You must set this.
    ObjectKindId kind{};
    /// The name that explanations and traces show. It is copied. Empty by default.
    Text name{};
    /// Where the object stands. By default that is the origin of the first area.
    Location location{};
    /// The object's rotation, which turns its slots with it. There is none by default.
    Rotation rotation{};
};
static_assert(sizeof(NewObject) == sizeof(conatus_new_object));

/// An object's current state.
struct ObjectInfo {
    /// The game's key for the object, if `has_key` is set.
    Key key{};
    /// Whether the object has a key.
    Flag has_key{};
    /// The kind of object.
    ObjectKindId kind{};
    /// Where the object is. While it is carried, that is where its carrier is.
    Location location{};
    /// The object's rotation.
    Rotation rotation{};
    /// Whether agents can use the object. See conatus_object_set_enabled.
    Flag enabled{};
    /// Whether the game has stopped showing the object, with conatus_party_detach.
    Flag detached{};
    /// The agent that is carrying the object, or null.
    Agent carrier{};
    /// The agent or group that owns the object, or null.
    Party owner{};
};
static_assert(sizeof(ObjectInfo) == sizeof(conatus_object_info));

/// An agent that has claimed a seat at an object. It may still be on its way there.
struct Occupant {
    /// The agent that has the seat.
    Agent agent{};
    /// The id of the slot's name, or none if the slot has no name.
    SlotId slot{};
    uint32_t padding{};
};
static_assert(sizeof(Occupant) == sizeof(conatus_occupant));

/// A danger's current state.
struct DangerInfo {
    /// The kind of danger.
    DangerKindId kind{};
    /// The danger's centre.
    Location location{};
    /// The danger's radius, in metres. No agent that knows of the danger stays within it.
    float radius{};
};
static_assert(sizeof(DangerInfo) == sizeof(conatus_danger_info));

/// A path that leads from one waypoint to another.
struct Path {
    /// The waypoint at the other end.
    Waypoint to{};
    /// The multiplier on the path's length.
    float cost{};
    uint32_t padding{};
};
static_assert(sizeof(Path) == sizeof(conatus_path));

/// A portal's current state.
struct PortalInfo {
    /// The kind of portal.
    PortalKindId kind{};
    /// Whether agents can use the portal.
    Flag enabled{};
    /// The portal's two ends. A one-way portal leads from the first to the second.
    Location ends[2]{};
};
static_assert(sizeof(PortalInfo) == sizeof(conatus_portal_info));

/// Describes a job to post.
struct NewJob {
    NewJob() {
        conatus_new_job_default(reinterpret_cast<conatus_new_job*>(this), sizeof *this);
    }

    /// The size of this struct. conatus_new_job_default sets it.
    uint32_t size{};
    /// The action to do. You must set this. The action's conditions, and each character's
    /// `actions`, decide which agents can take the job.
    ActionId action{};
    /// Where to do the action. Nothing by default.
    Target target{};
    /// If this is set, only members of this group can take the job. Null by default.
    Group group{};
    /// How strongly the job bids, on the same scale as needs: 0.3 equals a need that has just left
    /// its comfort zone. 0.5 by default.
    float priority{};
    uint32_t padding{};
};
static_assert(sizeof(NewJob) == sizeof(conatus_new_job));

/// A job's current state.
struct JobInfo {
    /// The action to do.
    ActionId action{};
    /// How strongly the job bids, on the same scale as needs.
    float priority{};
    /// Where the action is to be done.
    Target target{};
    /// The group whose members alone can take the job, or null.
    Group group{};
    /// The agent that has taken the job, or null.
    Agent worker{};
    /// How much of the job is done, from 0 to 1. Progress is kept when a worker is interrupted.
    float progress{};
    uint32_t padding{};
};
static_assert(sizeof(JobInfo) == sizeof(conatus_job_info));

/// A gathering's current state.
struct GatheringInfo {
    /// The kind of gathering.
    GatheringKindId kind{};
    /// The stage that is under way, or that the gathering is getting ready for.
    StageId stage{};
    /// The object, agent or point at which the gathering is held. It is nothing if the gathering is
    /// held in a zone or an area.
    Target target{};
    /// False while the gathering waits for its time, its place or its members.
    Flag is_under_way{};
    uint32_t padding{};
};
static_assert(sizeof(GatheringInfo) == sizeof(conatus_gathering_info));

/// An agent that has a part in a gathering.
struct MemberInfo {
    /// The member.
    Agent agent{};
    /// The part that the agent plays.
    PartId part{};
    /// The action that the agent has yet to do in this stage, or none. If the agent is the
    /// player, offer this action in your interface.
    ActionId action{};
    /// True if the agent is at the gathering. False while it is on its way, or busy with something
    /// else.
    Flag is_there{};
    uint32_t padding{};
};
static_assert(sizeof(MemberInfo) == sizeof(conatus_member_info));

/// The line of its schedule that an agent is following, or has set out for.
struct Appointment {
    /// When the line begins for this agent, in game seconds since the world began.
    double from{};
    /// When the line ends, in game seconds since the world began.
    double to{};
    /// The role that the line gives the agent, or none.
    RoleId role{};
    uint32_t padding{};
    /// The line's name, ended by a zero byte. It is empty if the schedule asks nothing at present.
    char name[264]{};
};
static_assert(sizeof(Appointment) == sizeof(conatus_appointment));

/// One node of a role's map, which is the network that decides what an agent does in that role.
struct RoleNode {
    /// The node's action, or none if it is not an action node.
    ActionId action{};
    /// How active the node is, from 0 to 1, before the agent's basic needs inhibit it.
    float activation{};
    /// The name of the node's concept, rule, need or action, or else
    /// `sociable`, ended by a zero byte.
    char name[264]{};
};
static_assert(sizeof(RoleNode) == sizeof(conatus_role_node));

/// The current state of one of an agent's plans.
struct PlanInfo {
    /// The plan's id.
    PlanId plan{};
    /// The plan's action, or none if the plan has only effects.
    ActionId action{};
    /// Whether the agent is doing the plan's action.
    Flag current{};
    /// Why the plan does not apply: CONATUS_REASON_CONDITION, or the limit that it has exceeded. It
    /// is zero if the plan applies.
    Reason obstacle{};
    /// The text of the first precondition that cannot be met, or empty. A long one is cut short.
    char failed[264]{};
};
static_assert(sizeof(PlanInfo) == sizeof(conatus_plan_info));

/// An accepted order that is waiting or under way.
struct OrderInfo {
    /// The order's id.
    OrderId id{};
    /// The agent that gave the order.
    Agent by{};
    /// Where the action is to be done.
    Target target{};
    /// The action to do.
    ActionId action{};
    uint32_t padding{};
};
static_assert(sizeof(OrderInfo) == sizeof(conatus_order_info));

/// What an agent has perceived of another that it watches for.
struct ContactInfo {
    /// The agent that was perceived.
    Agent other{};
    /// When the other was last seen or heard, in game seconds since the world began.
    double time{};
    /// Where the other was last seen or heard.
    Location location{};
    /// How aware the agent is of the other.
    Awareness awareness{};
    /// The same as a number from 0 to 1, for a detection meter. The agent is suspicious from 0.3,
    /// and sure at 1.
    float level{};
};
static_assert(sizeof(ContactInfo) == sizeof(conatus_contact_info));

/// A pair of agents for which the game is asked to test the line of sight.
struct SightLine {
    /// The agent that is looking.
    Agent agent{};
    /// The agent that is within its range of sight and its field of view.
    Agent other{};
};
static_assert(sizeof(SightLine) == sizeof(conatus_sight_line));

/// Something that an agent remembers. This is what it has in mind, even if it would say
/// otherwise.
struct MemoryInfo {
    /// What happened.
    Fact fact{};
    /// When it happened, in game seconds since the world began.
    double time{};
    /// The agent that told of it. Null if the agent saw, heard or did it itself.
    Agent source{};
    /// Where it happened.
    Location location{};
    /// How sure the agent is, from 0 to 1.
    float sure{};
    /// How much the memory matters to the agent at present, from 0 to 1.
    float strength{};
    /// True if the agent was told this and does not believe it.
    Flag is_doubted{};
    /// True if the agent claims this and knows that it is false.
    Flag is_lie{};
};
static_assert(sizeof(MemoryInfo) == sizeof(conatus_memory_info));

/// One answer of an agent to a question. Its kind says which fields are set.
struct Answer {
    /// What the answer is about.
    AnswerKind kind{};
    /// What the agent is doing or was doing, or none.
    ActionId action{};
    /// That action's target, or the thing that was asked for, or the first thing that the fact
    /// names.
    Target target{};
    /// Why the agent is doing or was doing the action.
    Motive motive{};
    /// The fact that the agent remembers.
    Fact fact{};
    /// When it happened, in game seconds since the world began, or -1 if the answer has no time.
    double time{};
    /// Where it happened, as a point. It is nothing if the answer has no place.
    Target place{};
    /// The object by which the agent knows that place, or nothing.
    Target landmark{};
    /// The agent that told of it. Null if the agent saw, heard or did it itself.
    Agent source{};
    /// The need behind the motive, or none.
    NeedId need{};
    /// How sure the agent is, from 0 to 1.
    float sure{};
};
static_assert(sizeof(Answer) == sizeof(conatus_answer));

/// Describes a message to send.
struct Message {
    Message() {
        conatus_message_default(reinterpret_cast<conatus_message*>(this), sizeof *this);
    }

    /// The size of this struct. conatus_message_default sets it.
    uint32_t size{};
    /// The id of one of the scenario's events. You must set either this or the fact, but not both.
    EventId event{};
    /// The fact to deliver. If the message has a sender, each hearer may disbelieve it, according
    /// to its trust in the sender.
    Fact fact{};
    /// Who receives the message.
    Audience to{};
    /// The id of the area or the word, for an audience that needs one.
    conatus_id name{};
    /// The agent that receives the message, for an audience of one.
    Agent agent{};
    /// The sender, which the event's phrases in the scenario call `target`. Null by default.
    Agent from{};
    /// Game seconds until the message is delivered. With zero, the default, that is at the next
    /// beat.
    double delay{};
    /// Where the message is heard from, if `has_origin` is set. Otherwise it is heard from what the
    /// event is `near`, or from the sender.
    Location origin{};
    /// Whether to use `origin`.
    Flag has_origin{};
    /// How far the message carries from its origin, in metres. With zero, the default, it carries
    /// as far as the event says, or else any distance.
    float within{};
    /// Whether the message reaches only agents that face its origin. False by default.
    Flag facing{};
    uint32_t padding{};
};
static_assert(sizeof(Message) == sizeof(conatus_message));

/// A task that an agent is working on.
struct Task {
    /// The portal that gave the agent this task, or null.
    Portal portal{};
    /// The task's id, or none for a reflex.
    TaskId task{};
    /// The method that the agent is using for the task.
    MethodId method{};
    /// How many of the task's methods have failed.
    uint32_t failures{};
    uint32_t padding{};
};
static_assert(sizeof(Task) == sizeof(conatus_task));

/// A camera or a player, around which agents are simulated in full detail. This struct will not
/// grow.
struct Observer {
    /// Where the observer is.
    Location location{};
    /// The distance within which agents are near, in metres.
    float radius{};
};
static_assert(sizeof(Observer) == sizeof(conatus_observer));

/// The work that a world has done since it was created or loaded, for a profiler.
struct Counters {
    /// How many times an agent has been updated, either to decide or because a phase ended.
    uint64_t decisions{};
    /// How many times a budget has put such an update off.
    uint64_t put_off{};
    /// The real seconds spent in ticks and skips.
    double seconds{};
    /// The real seconds that the last tick or skip took.
    double last_seconds{};
};
static_assert(sizeof(Counters) == sizeof(conatus_counters));

/// Describes an entity, and the thing that it is to stand for. Every text is copied.
struct NewEntity {
    NewEntity() {
        conatus_new_entity_default(reinterpret_cast<conatus_new_entity*>(this), sizeof *this);
    }

    /// The size of this struct. conatus_new_entity_default sets it.
    uint32_t size{};
    /// Whether the thing is an agent, an object, a danger or a portal. An agent by default.
    Sort sort{};
    /// The name of the thing's character or kind. A former name that the scenario lists under `was`
    /// works too.
    Text kind{};
    /// The text key by which saves know the thing, such as an id that your editor stored. If it is
    /// empty, the thing gets a fresh key, which conatus_thing_get_text_key reads.
    Text key{};
    /// Keys by which an older save may know the thing, one on each line.
    Text former_keys{};
    /// The thing's name. If the scenario has placed or spawned something of this name and kind, the
    /// entity takes that over.
    Text name{};
    /// The name of the thing's area. Empty means the first area.
    Text area{};
    /// For a portal, the name of the area that it leads to. Empty means the first area.
    Text exit_area{};
    /// For a body that is made on demand, the existing thing that it shows. If this is set, the
    /// only other field that matters is `body`.
    Thing thing{};
    /// Where the thing starts, if it is new.
    Vec3 position{};
    /// For an object, its rotation.
    Rotation rotation{};
    /// For an agent, the direction that it faces.
    Vec3 facing{};
    /// For a portal, the position that it leads to.
    Vec3 exit{};
    /// For a danger, its radius in metres. Zero keeps the radius of its kind.
    float radius{};
    /// For an agent, who moves it. Hosted by default.
    Body body{};
    /// For an object or a portal, whether it starts enabled. Yes by default.
    Flag enabled{};
    /// Set this if a level creates the entity each time that it loads. The world then remembers if
    /// the thing is removed. And if a patch of the level moves the entity, the thing moves too,
    /// provided that it still stands where the level had it.
    Flag is_placed{};
    /// Set this if the entity may be a duplicate that has its original's key. If another entity
    /// holds the key, this one then gets a fresh key or, if it is placed, the key with a number
    /// added. Without this, a key that is in use is an error.
    Flag may_be_copy{};
    /// Set this to make the thing again even if it was placed and has been removed, as for a
    /// respawn.
    Flag revives{};
    uint32_t padding{};
};
static_assert(sizeof(NewEntity) == sizeof(conatus_new_entity));

/// What has happened to one entity. This struct will not grow.
struct EntityChange {
    /// The game's number for the entity.
    uint64_t entity{};
    /// The thing that the entity stands for, or null.
    Thing thing{};
    /// What happened.
    EntityOutcome outcome{};
    uint32_t padding{};
};
static_assert(sizeof(EntityChange) == sizeof(conatus_entity_change));

/// The state of a body at the start of a frame, which the game passes to the driver. Zero
/// selects the default of each setting, so start from a zeroed struct. Later releases may add
/// settings at its end, which a library that lacks them ignores.
struct BodyState {
    /// The agent that the body belongs to.
    Agent agent{};
    /// Where the body is.
    Vec3 position{};
    /// How far the animation that the driver last asked for has got.
    Animation animation{};
    /// Who finds the body's path.
    Guidance guidance{};
    /// The next point on the engine's path, if the engine finds the path.
    Vec3 next{};
    /// The last point of the engine's path, if the engine finds the path.
    Vec3 end{};
    /// Set this for a body that the game moves itself, such as the player's. The driver does not
    /// steer it, but keeps the others clear of it.
    Flag is_obstacle{};
    /// Set this to end a conversation that waits for a report when its animation ends. Otherwise
    /// the game must make that report.
    Flag ends_interactions{};
    /// The body's radius, in metres. The default is 0.3 metres. With a negative radius, the body
    /// passes through others.
    float radius{};
    /// How near to an object, a seat or a portal the body must get to have arrived, if the ground
    /// leads no nearer. The default is 1.5 metres.
    float reach{};
    /// The same distance for a destination that is a point. The default is 0.5 metres.
    float point_reach{};
    /// The host seconds for which the body pushes against an obstacle before it looks for a new
    /// path, and then gives up. The default is 2.
    float stuck_after{};
    uint32_t padding{};
};
static_assert(sizeof(BodyState) == sizeof(conatus_body_state));

/// What the game should do with a body in this frame.
struct Steering {
    /// The agent that the body belongs to.
    Agent agent{};
    /// How to move the body.
    Movement movement{};
    /// Where the body should be at the end of the frame.
    Vec3 position{};
    /// The body's velocity, in metres per host second.
    Vec3 velocity{};
    /// The direction to turn to, as a level unit vector. If it is zero, do not turn the body.
    Vec3 facing{};
    /// The point to which the engine should find a path, if `has_aim` is set.
    Vec3 aim{};
    /// Whether `aim` is set.
    Flag has_aim{};
    /// True if the engine should search for a path again, even if the aim has not changed.
    Flag is_new_aim{};
    /// True if the animation should change. Play the first name from conatus_agent_get_animation
    /// that your game has.
    Flag has_new_animation{};
    /// True if the phase is waiting for the body's `animation` to be over.
    Flag awaits_animation{};
    /// True once the time that the scenario gives the phase has passed.
    Flag is_time_up{};
};
static_assert(sizeof(Steering) == sizeof(conatus_steering));

/// An agent or an object that has come to need a body, or no longer needs one.
struct BodyChange {
    /// The agent or object. If it needs no body, it may have been removed from the world.
    Party thing{};
    /// True if the game should create a body, and false if it should free one.
    Flag needs_body{};
    uint32_t padding{};
};
static_assert(sizeof(BodyChange) == sizeof(conatus_body_change));

/// One action that competes for an agent's body, with the factors that make up its strength.
struct Bid {
    /// The best target for the action.
    Target target{};
    /// Why the agent wants to do the action.
    Motive motive{};
    /// The action that is bid for.
    ActionId action{};
    /// The bid's rank. A higher rank wins, whatever the activations.
    Rank rank{};
    /// Whether this is what the agent is doing.
    Flag current{};
    /// How many metres long the route to the target is.
    float metres{};
    /// The bid's strength within its rank. It is the product of the factors from `urge` to `whim`.
    float activation{};
    /// The motivation of the strongest need, with its bonus. For other motives, it is the score,
    /// the priority, or the urge of the action that this one prepares for.
    float urge{};
    /// The factor for that need's tier.
    float tier{};
    /// The gain from satisfying several needs at once.
    float compromise{};
    /// The factor for the agent's like or dislike of the action.
    float liking{};
    /// The offer's `appeal`.
    float appeal{};
    /// Less than 1 if the stock is too small to satisfy the agent.
    float stock{};
    /// The factor for distance. At the target it is the scenario's `presence`. Elsewhere it is less
    /// than 1, and falls with distance.
    float place{};
    /// More than 1 for what the agent is already doing, so that it does not dither.
    float persistence{};
    /// A random factor, which depends on the world's seed.
    float whim{};
    /// The game seconds that the agent expects to wait at the target for a slot.
    float wait{};
    uint32_t padding{};
};
static_assert(sizeof(Bid) == sizeof(conatus_bid));

/// Why an agent makes no bid for an action.
struct Refusal {
    /// The nearest target that was ruled out. It is nothing if the action was ruled out before any
    /// target was tried.
    Target target{};
    /// The action that makes no bid.
    ActionId action{};
    /// Why the action makes no bid.
    Reason reason{};
    /// The condition, stock or participant that the reason is about; else empty. It ends with a
    /// zero byte, and a long condition is cut short.
    char detail[264]{};
};
static_assert(sizeof(Refusal) == sizeof(conatus_refusal));

/// An action that a target offers to an agent.
struct MenuEntry {
    /// The action that is offered.
    ActionId action{};
    /// The id of the name of the slot that offers it, or none.
    SlotId slot{};
    /// Why a command to do the action would fail at present, or zero if it would not. Use it to
    /// grey the entry out.
    Reason reason{};
    /// The condition, stock or participant that the reason is about, ended by a zero byte. It is
    /// empty if there is none.
    char detail[264]{};
};
static_assert(sizeof(MenuEntry) == sizeof(conatus_menu_entry));

/// The totals of the tally, in game seconds summed over all agents.
struct Tally {
    /// The time that has been counted.
    double lived{};
    /// The time spent travelling.
    double walking{};
    /// The time spent at the idle action, or with no action. The walk to the idle object is not
    /// counted.
    double idle{};
    /// How many walks were given up in order to idle, to flee, or to go to another object 2 m or
    /// more from the agent.
    uint64_t abandoned_trips{};
    /// How many times an agent went back to its previous choice within 5 s.
    uint64_t reversals{};
};
static_assert(sizeof(Tally) == sizeof(conatus_tally));

/// How long one need has spent in each of its zones, in game seconds summed over agents.
struct NeedTally {
    /// The time lived by agents that have the need.
    double seconds{};
    /// The time that the need was in its comfort zone.
    double comfort{};
    /// The time that the need was in its danger zone.
    double danger{};
};
static_assert(sizeof(NeedTally) == sizeof(conatus_need_tally));

/// How much one action has been performed, by all agents together.
struct ActionTally {
    /// How many times the action's perform phase began.
    uint64_t started{};
    /// The game seconds spent in the action's perform phase.
    double seconds{};
};
static_assert(sizeof(ActionTally) == sizeof(conatus_action_tally));

/// One problem of one agent, with all the times that it has happened.
struct Oddity {
    /// The agent that has the problem, which may have been removed since. Null if the problem is
    /// the whole world's.
    Agent agent{};
    /// When the problem first happened, in game seconds since the world began.
    double first{};
    /// When the problem was last seen, in game seconds since the world began.
    double last{};
    /// The longest that the problem has lasted at a time, in game seconds. It is zero for a problem
    /// that has no duration.
    double longest{};
    /// What has gone wrong.
    OddityKind kind{};
    /// How many times the problem has happened.
    uint32_t count{};
};
static_assert(sizeof(Oddity) == sizeof(conatus_oddity));

}  // namespace conatus
