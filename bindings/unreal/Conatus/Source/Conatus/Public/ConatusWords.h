// The sets of constants, for Blueprints.
// Generated from conatus.h by `cargo xtask header`.
// clang-format off

#pragma once

#include "CoreMinimal.h"

#include "ConatusWords.generated.h"

/// The part of an action that an agent is in. The phases come in this order, and any that has
/// no length is left out.
UENUM(BlueprintType)
enum class EConatusPhase : uint8 {
    None = 0,
    /// The agent is walking to where the action happens.
    Travel = 1,
    /// The agent is getting into place, as by sitting down. This is also the phase of crossing a
    /// portal, and of a step at a participant, such as taking food from the fridge.
    Enter = 2,
    /// The agent is doing the action. Its needs fall only in this phase.
    Perform = 3,
    /// The agent is getting out of place, as by standing up.
    Exit = 4,
};

/// How an action, a command, an order, a job, a goal or a gathering ended.
UENUM(BlueprintType)
enum class EConatusOutcome : uint8 {
    None = 0,
    /// It was completed.
    Done = 1,
    /// It was broken off before it was complete.
    Interrupted = 2,
    /// It could not be carried out.
    Failed = 3,
};

/// The priority class of a bid. A bid of higher rank always wins, and activations are compared
/// only within a rank.
UENUM(BlueprintType)
enum class EConatusRank : uint8 {
    None = 0,
    /// The idle action, which is done when nothing else bids.
    Idle = 10,
    /// Everyday life: needs, scores, jobs, roles and plans, which compete on one scale.
    Normal = 20,
    /// An order that the agent has accepted from another.
    Order = 30,
    /// A need that has risen into its danger zone.
    Critical = 40,
    /// A command from the game.
    Command = 50,
    /// A response to a danger, such as fleeing.
    Danger = 60,
    /// A command from the game that overrides danger.
    Override = 70,
};

/// Says who moves an agent: Conatus or the game.
UENUM(BlueprintType)
enum class EConatusBody : uint8 {
    /// Conatus moves the agent and times its phases. The game need do nothing.
    Simulated = 0,
    /// The game moves the agent, and reports when it has arrived or finished an animation.
    Hosted = 1,
};

/// An agent's level of detail (LOD). A lower level reacts later and costs less.
UENUM(BlueprintType)
enum class EConatusDetail : uint8 {
    /// The agent reacts within the scenario's `decide_every`, several times a second by default.
    Near = 0,
    /// The agent reacts within the scenario's `recheck_every`, a few seconds by default.
    Far = 1,
    /// The agent is simulated in long stretches, takes no seat and seeks no company. This is for
    /// the bulk of a large town, and only for a simulated body.
    Distant = 2,
};

/// Why an action made no bid, or ended early. A field of this type is zero if there is no
/// reason.
UENUM(BlueprintType)
enum class EConatusReason : uint8 {
    None = 0,
    /// Another bid won.
    Outbid = 1,
    /// The game cancelled the command or the job.
    Cancelled = 2,
    /// The game took the agent's body, with conatus_agent_set_taken.
    BodyTaken = 3,
    /// The agent was removed.
    AgentRemoved = 4,
    /// The target, a participant or a party to an exchange of goods no longer exists.
    TargetGone = 5,
    /// The game disabled the target.
    Disabled = 6,
    /// Every slot that offers the action is taken.
    Occupied = 7,
    /// The target, or another party, has too little of a stock.
    OutOfStock = 8,
    /// A `when` condition does not hold.
    Condition = 9,
    /// The action was done too recently, and its cooldown is not over.
    Cooldown = 10,
    /// The game forbade the action, with conatus_agent_set_forbidden.
    Forbidden = 11,
    /// The target's owner does not let the agent use it.
    NotPermitted = 12,
    /// The agent has neither seen nor heard of the target.
    Unknown = 13,
    /// The action failed at this target recently, so the agent avoids the target for a while.
    Shunned = 14,
    /// The target is within a danger that the agent knows of.
    NearDanger = 15,
    /// No route leads to the target.
    Unreachable = 16,
    /// The hosted body is stuck: it got no nearer to its destination.
    NoProgress = 17,
    /// The agent lacks the goods that the action costs.
    CannotAfford = 18,
    /// A party has no room for the goods that it would get.
    NoRoom = 19,
    /// No object can serve as one of the action's participants.
    NoParticipant = 20,
    /// Nothing in the world offers the action.
    NoSource = 21,
    /// The needs that the action satisfies are too weak: they are below its threshold.
    BelowThreshold = 22,
    /// The action is a compromise between several needs, and one of them is below the compromise
    /// threshold.
    MemberUnwanted = 23,
    /// The action's `score` is zero or less.
    NoScore = 24,
    /// The action satisfies none of the agent's needs and has no score, and nothing else asks for
    /// it.
    NoMotive = 25,
    /// The character's `actions` or `never` rule the action out.
    NotInCharacter = 26,
    /// A change to the scenario took away the action, or something that it used.
    ContentChanged = 27,
    /// The game reported that it could not carry the action out.
    HostFailed = 28,
    /// The action's node in the role's map is not active.
    Inhibited = 29,
    /// The target is outside the place where the agent's schedule or role keeps it.
    Elsewhere = 30,
    /// The agent no longer has the role that began the action.
    RoleDropped = 31,
    /// The agent's schedule moved on to its next line.
    ScheduleTurned = 32,
    /// The agent's roles do not leave it free to socialise.
    NotSociable = 33,
    /// No agent nearby is free and willing to join in.
    NoCompany = 34,
    /// The agent picked another interaction.
    NotPicked = 35,
    /// The other agent has something else to do.
    Busy = 36,
    /// The interaction's `accepted_when` does not hold.
    Refused = 37,
    /// The other agent in the interaction was called away.
    PartnerLeft = 38,
    /// The agent gave its place to another agent that needed it much more.
    MadeWay = 39,
    /// An earlier plan, or the action under way, comes first.
    Waiting = 40,
    /// The agent no longer has the goal that the plan serves.
    GoalGone = 41,
    /// Too many plans fired, or were matched, in one decision.
    Runaway = 42,
    /// A plan's conditions took too many steps to match, or hold in too many ways.
    TooManyMatches = 43,
    /// There is no room for another belief, goal, fact or message.
    Full = 44,
    /// No method of the action's task can be used, or all of them have failed.
    NoMethod = 45,
    /// 256 methods have fired, and the task is still not done.
    Endless = 46,
    /// The place, or the way there or back, would close before the agent had finished.
    Closing = 47,
    /// There is not enough time for the action before the schedule's next line, or in a break from
    /// the present line.
    Appointment = 48,
    /// An effect would have made more things of the target's kind than its `limit` allows.
    TooMany = 49,
    /// The agent has work to do of a kind for which its priority is higher, or its priority for
    /// this kind is 0.
    OtherWork = 50,
    /// Another agent, which can do the job far sooner, came free before the job was begun.
    HandedOver = 51,
    /// None of the goods to be carried is both in stock at the source and has room at the
    /// destination.
    NothingToMove = 52,
    /// The agent's priority for the action's kind of work is zero.
    NotItsWork = 53,
    /// The agent waited for staff to serve it, and gave up.
    NobodyCame = 54,
    /// The agent had stayed on only to finish serving others, and has done so.
    Finished = 55,
    /// Another agent's plan has claimed the fact.
    Claimed = 56,
    /// A part of the gathering could not be filled, or its members did not come.
    TooFew = 57,
    /// The gathering's place was taken, or gone, for longer than the gathering would wait.
    NoPlace = 58,
    /// A stage of the gathering did not reach its end in time.
    TimedOut = 59,
    /// The agent's gathering went on to another stage, ended, or released the agent.
    MovedOn = 60,
    /// The agent no longer sees the agent at which the action was aimed.
    LostSight = 61,
    /// A person does not go out for a pastime in the night, or the moment that it opens.
    WrongHour = 62,
};

/// How much one agent trusts another. The higher it is, the likelier the agent is to believe
/// what the other says and to obey its orders.
UENUM(BlueprintType)
enum class EConatusTrust : uint8 {
    /// The agent does not trust the other at all.
    None = 0,
    /// The agent hardly trusts the other.
    VeryLow = 1,
    /// The agent trusts the other a little.
    Low = 2,
    /// The trust that a stranger gets, unless the scenario says otherwise.
    Medium = 3,
    /// The agent trusts the other more than a stranger.
    Fair = 4,
    /// The agent trusts the other a great deal.
    High = 5,
    /// The agent almost always trusts the other.
    VeryHigh = 6,
    /// The agent trusts the other without question.
    Blind = 7,
};

/// How aware an agent is of another that it watches for, as a guard is of an intruder.
UENUM(BlueprintType)
enum class EConatusAwareness : uint8 {
    None = 0,
    /// The agent has noticed nothing, or has given up.
    Unaware = 1,
    /// The agent has seen or heard something, but is not sure.
    Suspicious = 2,
    /// The agent knows that the other is about, but does not see it.
    Searching = 3,
    /// The agent sees the other.
    Seeing = 4,
};

/// What an agent's answer is about. In the scenario, a line whose `on` is this kind's word can
/// put the answer into words.
UENUM(BlueprintType)
enum class EConatusAnswerKind : uint8 {
    None = 0,
    /// The agent has nothing to say.
    Unknown = 1,
    /// What the agent is doing, and why.
    Doing = 2,
    /// Where the agent was at a given time.
    Whereabouts = 3,
    /// Where the agent was going at a given time.
    OnTheWay = 4,
    /// Something that the agent remembers happening.
    Memory = 5,
    /// Where the agent last saw another that it watches for.
    Sighting = 6,
    /// Who told the agent a fact.
    Source = 7,
    /// Where something can be found.
    Way = 8,
};

/// Says what a name in a scenario is the name of. Each category has its own ids.
UENUM(BlueprintType)
enum class EConatusCategory : uint8 {
    /// A need, such as hunger.
    Need = 0,
    /// An action, such as eating.
    Action = 1,
    /// A kind of object, such as a bed.
    ObjectKind = 2,
    /// A kind of agent, such as a guard.
    Character = 3,
    /// A kind of danger, such as a fire.
    DangerKind = 4,
    /// A trait or sensor value of each agent, or a number that the whole world shares.
    Number = 5,
    /// A good that objects, agents and groups hold an amount of, such as bread or coins.
    Stock = 6,
    /// A number that belongs to a single object.
    Property = 7,
    /// A floor, an interior or a map cell. The default area is the first.
    Area = 8,
    /// A named part of an area.
    Zone = 9,
    /// A kind of portal, such as a door or a staircase.
    PortalKind = 10,
    /// A group of agents, such as a household, a faction or a shop's staff.
    Group = 11,
    /// A named reference from an agent to something, such as its home.
    Link = 12,
    /// A label on a kind of object or agent.
    Tag = 13,
    /// The name of a slot, such as the cashier's.
    Slot = 14,
    /// An animation that the game plays on the way to an action, such as opening a door.
    Step = 15,
    /// A timetable that says where to be and which role to take, through the week.
    Schedule = 16,
    /// A way of behaving that an agent takes on for a time, such as being a waiter.
    Role = 17,
    /// An emotion or a mood.
    Emotion = 18,
    /// Something that one agent feels for another, such as liking.
    Relationship = 19,
    /// A sentence, perhaps with blanks, that can be true, believed or wanted.
    Fact = 20,
    /// A name that can fill a blank of a fact.
    Word = 21,
    /// A rule that says what an agent does when its conditions hold.
    Plan = 22,
    /// A set of plans that a character or a role has.
    Family = 23,
    /// An event of the scenario, which happens at a time, on a condition, or when it is sent.
    Event = 24,
    /// Something to achieve on the way to an action, such as getting a door open.
    Task = 25,
    /// One way to do a task.
    Method = 26,
    /// A set of states and moves, in which a sequence of moves is learnt.
    Policy = 27,
    /// A response curve, which formulas call by its name.
    Curve = 28,
    /// Something that several agents do together, such as a dinner or a wedding.
    GatheringKind = 29,
    /// A part in a gathering, such as the bride's.
    Part = 30,
    /// A stage of a gathering, such as the vows.
    Stage = 31,
    /// A line of dialogue, with one or more wordings.
    Line = 32,
    /// The occasion for a line of dialogue: a kind of answer, or the name of a bark.
    Prompt = 33,
};

/// Says what sort of thing a handle refers to.
UENUM(BlueprintType)
enum class EConatusSort : uint8 {
    None = 0,
    Agent = 1,
    Object = 2,
    Danger = 3,
    Portal = 4,
    Waypoint = 5,
    Job = 6,
    Group = 7,
    Gathering = 8,
};

/// Says why an agent wants to do an action, and so what the motive's `subject` holds.
UENUM(BlueprintType)
enum class EConatusMotiveKind : uint8 {
    None = 0,
    /// The action satisfies the agent's needs.
    Need = 1,
    /// The action's own `score` makes it worth doing.
    Score = 2,
    /// Nothing else bids, so the agent idles.
    Idle = 3,
    /// The action gets the goods that another action costs. The subject is that other action's id.
    Errand = 4,
    /// The agent is doing a posted job. The subject is the job's handle.
    Job = 5,
    /// The game commanded the action. The subject is the command's id.
    Command = 6,
    /// The agent is responding to a danger. The subject is the danger's handle.
    Danger = 7,
    /// One of the agent's roles asks for the action. The subject is the role's id.
    Role = 8,
    /// The agent's schedule keeps it at a place.
    Schedule = 9,
    /// The agent seeks company.
    Company = 10,
    /// The target asked the agent to join in.
    Invitation = 11,
    /// One of the agent's plans asks for the action. The subject is the plan's id.
    Plan = 12,
    /// The agent has accepted an order. The subject is the order's id.
    Order = 13,
    /// The agent would have stopped, but first finishes serving those who depend on it, or work that is nearly done.
    Finishing = 14,
    /// The agent has a part in a gathering. The subject is the id of the gathering's kind.
    Gathering = 15,
    /// Another agent is a danger to this one. The subject is that agent's handle.
    Threat = 16,
};

UENUM(BlueprintType)
enum class EConatusEventKind : uint8 {
    /// The agent chose an action. Sets `rank` and `motive`.
    Chosen = 0,
    /// The action's perform phase began.
    Started = 1,
    /// The action is over, and everything that it had claimed is free. Sets `outcome` and `reason`.
    Ended = 2,
    /// The intent has a new ticket: a phase began, or must be shown again. Sets `phase` and
    /// `ticket`.
    Phase = 3,
    /// A command left the agent's queue, whether or not it was begun. Sets `command`, `outcome` and
    /// `reason`.
    CommandEnded = 4,
    /// A job was finished or dropped. Sets `job` and `outcome`.
    JobEnded = 5,
    /// Goods changed hands, or were made or used up. Sets `stock`, `amount`, `from` and `to`.
    Handover = 6,
    /// The agent learnt of the target, which is a danger or a hidden object.
    Noticed = 7,
    /// The scenario removed the target from the world. Free whatever shows it.
    Removed = 8,
    /// Conatus moved an agent that has a hosted body, as in a skip. Put the body at the agent's
    /// location.
    Moved = 9,
    /// The queue was full, and events were lost. Sets `lost`. This kind cannot be turned off.
    Overflow = 10,
    /// The agent took on a role, or dropped it. Sets `role` and `worn`.
    Role = 11,
    /// The target told the agent a fact. Sets `fact`, `holds` and `accepted`.
    Told = 12,
    /// The agent was ordered to do the action at the target. Sets `order`, `from` and `accepted`.
    Ordered = 13,
    /// An accepted order left the agent's list, whether or not it was begun. Sets `order`,
    /// `outcome` and `reason`.
    OrderEnded = 14,
    /// The agent's trust in the target changed. Sets `trust` and `trust_before`.
    Trust = 15,
    /// The agent has a new main goal or subgoal. Sets `fact` and `is_main`.
    GoalSet = 16,
    /// The agent reached a goal, in which case the outcome is done, or gave it up. Sets `fact` and
    /// `outcome`.
    GoalEnded = 17,
    /// A plan that has effects but no action took effect. Sets `plan`.
    Fired = 18,
    /// One of the events that the scenario defines is being delivered. The agent is its sender.
    /// Sets `event`.
    Event = 19,
    /// A mistake in the scenario, such as a plan that fires without end, ran into a limit. Sets
    /// `reason` and, if a plan is to blame, `plan`.
    Overrun = 20,
    /// The agent used a method on the way to its action. Sets `method`.
    Method = 21,
    /// The agent came into another area. Sets `from_area` and `to_area`.
    AreaChanged = 22,
    /// The scenario added the target to the world. It is an object, an agent or a danger.
    Added = 23,
    /// The scenario posted a job, to do the action at the target. Sets `job`.
    JobPosted = 24,
    /// The scenario changed the target's owner, one of its links, its groups or its schedule.
    Changed = 25,
    /// A gathering was started. The agent, if it is not null, started it. Sets `gathering` and
    /// `gathering_kind`.
    GatheringStarted = 26,
    /// The agent took a part in a gathering, or left it. Sets `gathering`, `gathering_kind`, `part`
    /// and `joined`.
    Part = 27,
    /// A stage of a gathering began, at the target. Sets `gathering`, `gathering_kind` and `stage`.
    Stage = 28,
    /// A gathering is over, and its members are free. Sets `gathering`, `gathering_kind`, `outcome`
    /// and `reason`.
    GatheringEnded = 29,
    /// The agent's awareness of the target changed, as when a guard grows suspicious. Sets
    /// `awareness`.
    Awareness = 30,
    /// The agent has a new memory, either at first hand or told by the target. Sets `fact`.
    Remembered = 31,
};

/// Says who receives a message.
UENUM(BlueprintType)
enum class EConatusAudience : uint8 {
    /// An event goes to those whom the scenario names for it, and a fact goes to everyone.
    Usual = 0,
    /// No agent receives the message. It changes what is true of the world.
    World = 1,
    /// Every agent but the sender receives the message.
    Everyone = 2,
    /// Only the message's `agent` receives it.
    Agent = 3,
    /// Every agent in an area receives the message. Its `name` is the area's id.
    Area = 4,
    /// Every agent that a word fits, by its name, kind, tag or group or by where it is, receives
    /// the message. Its `name` is the word's id.
    Named = 5,
};

/// Says what the game should do after it has reported a move. An episode is one attempt at the
/// task.
UENUM(BlueprintType)
enum class EConatusEpisode : uint8 {
    /// The episode goes on. Ask for the next move.
    GoesOn = 0,
    /// The new state is forbidden. Undo the move, and ask for the next.
    Forbidden = 1,
    /// The goal was reached, or the moves ran out. Reset the game to the start.
    Over = 2,
};

/// Says what has gone wrong.
UENUM(BlueprintType)
enum class EConatusOddityKind : uint8 {
    None = 0,
    /// A need stays in its danger zone.
    Starving = 1,
    /// The agent sets out and turns back, again and again.
    Thrashing = 2,
    /// The agent keeps failing at an action, or is shut in.
    Stuck = 3,
    /// The agent is not where its schedule says that it should be.
    Late = 4,
    /// An action ends as soon as it has begun, again and again.
    CutOff = 5,
    /// The agent goes round in a loop that achieves nothing.
    Looping = 6,
    /// An action is wanted, but is never begun.
    NeverDone = 7,
    /// An agent or a job waits for something that does not come.
    Waiting = 8,
};
