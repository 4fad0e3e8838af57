// What a world tells, for Blueprints.
// Generated from conatus.h by `cargo xtask header`.
// clang-format off

#pragma once

#include "ConatusThing.h"

#include "ConatusStructs.generated.h"

/// The time in a world.
USTRUCT(BlueprintType)
struct FConatusClock {
    GENERATED_BODY()

    /// The number of beats that have run.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Beat = 0;
    /// Game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Time = 0;
    /// Game seconds since midnight. Use it to drive a day and night cycle.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double TimeOfDay = 0;
    /// The day's number. It starts at 1, and goes up at midnight.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int32 Day = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Clock& In) {
        Reader.Read(Beat, In.beat);
        Reader.Read(Time, In.time);
        Reader.Read(TimeOfDay, In.time_of_day);
        Reader.Read(Day, In.day);
    }
};

/// An agent's current state.
USTRUCT(BlueprintType)
struct FConatusAgentInfo {
    GENERATED_BODY()

    /// The agent's character.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Character;
    /// Where the agent is.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusLocation Location;
    /// The direction that the agent faces, as a unit vector. It is zero if that is unknown.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FVector Facing = FVector::ZeroVector;
    /// The agent's walking speed, in centimetres per host second.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Speed = 0;
    /// Who moves the agent.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusBody Body = EConatusBody::Simulated;
    /// The agent's level of detail.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusDetail Detail = EConatusDetail::Near;
    /// Whether the agent is frozen by conatus_agent_set_paused.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bPaused = false;
    /// Whether the game has taken the agent's body with conatus_agent_set_taken.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bTaken = false;
    /// Whether the game has stopped showing the agent, with conatus_party_detach.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bDetached = false;
    /// Whether the agent's character does nothing unless it is commanded, as a player's does.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bMindless = false;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::AgentInfo& In) {
        Reader.Read(Character, In.character);
        Reader.Read(Location, In.location);
        Reader.Read(Facing, In.facing);
        Reader.ReadLength(Speed, In.speed);
        Reader.Read(Body, In.body);
        Reader.Read(Detail, In.detail);
        Reader.Read(bPaused, In.paused);
        Reader.Read(bTaken, In.taken);
        Reader.Read(bDetached, In.detached);
        Reader.Read(bMindless, In.mindless);
    }
};

/// A fact that an agent believes.
USTRUCT(BlueprintType)
struct FConatusBelief {
    GENERATED_BODY()

    /// What the agent believes.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Fact;
    /// When the agent will forget it, in game seconds since the world began. Infinity means never.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Until = 0;
    /// The agent that told it, until that agent has been given the credit or the blame for it.
    /// Otherwise null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Source;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Belief& In) {
        Reader.Read(Fact, In.fact);
        Reader.Read(Until, In.until);
        Reader.Read(Source, In.source);
    }
};

/// Why an agent wants to do an action.
USTRUCT(BlueprintType)
struct FConatusMotive {
    GENERATED_BODY()

    /// A handle or an id, as the kind says. It is zero for a kind that has no subject.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Subject = 0;
    /// The kind of motive.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusMotiveKind Kind = EConatusMotiveKind::None;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Motive& In) {
        Reader.Read(Subject, In.subject);
        Reader.Read(Kind, In.kind);
    }
};

/// What an agent is doing. If it is doing nothing, the ids are None and every other
/// field is zero.
USTRUCT(BlueprintType)
struct FConatusIntent {
    GENERATED_BODY()

    /// Changes whenever the game has something new to show. Pass it back in your report.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Ticket = 0;
    /// The action, such as eating.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// The animation to play in this enter phase, if the phase is for a method, a portal or a
    /// participant. Otherwise None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Step;
    /// The part of the action that the agent is in.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusPhase Phase = EConatusPhase::None;
    /// True if the phase ends when the game reports it done. False if it ends by itself.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bAwaitsReport = false;
    /// When the phase began, in game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Began = 0;
    /// How much of the phase is over, from 0 to 1. It is zero if the phase's length is unknown.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Progress = 0;
    /// How strongly to play the action's animation.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Intensity = 0;
    /// What the action is aimed at.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    /// The id of the name of the target's slot that the agent uses, or None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Slot;
    /// Which of that slot's seats the agent has claimed, counted from zero, or None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int32 Seat = 0;
    /// The object that the agent is walking to or using on the way, as a participant or for a step,
    /// such as the fridge before a meal. Otherwise null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Participant;
    /// The participant that the agent last picked up, or null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Carrying;
    /// The portal that the agent is walking to or, in an enter phase, crossing. Otherwise null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Portal;
    /// Where the body should be when the phase is over.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusLocation Destination;
    /// How near to the destination counts as having arrived, in centimetres.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Within = 0;
    /// The direction to face at the destination, as a unit vector. It is zero if any will do.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FVector Facing = FVector::ZeroVector;
    /// Why the agent is doing the action.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusMotive Motive;
    /// The rank of the bid that won.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusRank Rank = EConatusRank::None;
    /// While the agent queues for the slot, in an enter phase, the number of agents ahead of it.
    /// Otherwise None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int32 QueuedBehind = 0;
    /// How fast to move the body, in centimetres per host second.
    ///
    /// It is the agent's speed, adjusted for the action's gait or to keep pace with the target.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Speed = 0;
    /// True once the action is being performed. An action that moves the body, such as a patrol,
    /// goes back to the travel phase for each leg with this still set.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bHasStarted = false;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Intent& In) {
        Reader.Read(Ticket, In.ticket);
        Reader.Read(Action, In.action);
        Reader.Read(Step, In.step);
        Reader.Read(Phase, In.phase);
        Reader.Read(bAwaitsReport, In.awaits_report);
        Reader.Read(Began, In.began);
        Reader.Read(Progress, In.progress);
        Reader.Read(Intensity, In.intensity);
        Reader.Read(Target, In.target);
        Reader.Read(Slot, In.slot);
        Reader.Read(Seat, In.seat);
        Reader.Read(Participant, In.participant);
        Reader.Read(Carrying, In.carrying);
        Reader.Read(Portal, In.portal);
        Reader.Read(Destination, In.destination);
        Reader.ReadLength(Within, In.within);
        Reader.Read(Facing, In.facing);
        Reader.Read(Motive, In.motive);
        Reader.Read(Rank, In.rank);
        Reader.Read(QueuedBehind, In.queued_behind);
        Reader.ReadLength(Speed, In.speed);
        Reader.Read(bHasStarted, In.has_started);
    }
};

/// Something that happened in the world. The fields that its kind does not set are zero, or
/// None if they are ids.
USTRUCT(BlueprintType)
struct FConatusEvent {
    GENERATED_BODY()

    /// What happened. Exactly one bit is set.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusEventKind Kind = EConatusEventKind::Chosen;
    /// The event's serial number, counted from 1. A gap means that events were lost in an overflow.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Number = 0;
    /// When it happened, in game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Time = 0;
    /// The agent that the event is about, or null. The agent may have been removed since.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Agent;
    /// The action's target, or the thing that was noticed, added, changed or removed.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    /// The action that the event is about.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// The rank of the bid that won.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusRank Rank = EConatusRank::None;
    /// Why the agent chose the action.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusMotive Motive;
    /// How the action, command, order, job, goal or gathering ended.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusOutcome Outcome = EConatusOutcome::None;
    /// Why it ended early, or which limit was reached. Otherwise zero.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusReason Reason = EConatusReason::None;
    /// The intent's new ticket.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Ticket = 0;
    /// The phase that began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusPhase Phase = EConatusPhase::None;
    /// The good that changed hands.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Stock;
    /// How much of the good changed hands.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Amount = 0;
    /// The party that lost the goods, or null if they were made. For an order, the agent that gave
    /// it.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing From;
    /// The party that got the goods, or null if they were used up.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing To;
    /// The id of the command that ended.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Command = 0;
    /// The job that was posted or that ended.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Job;
    /// How many events were lost at this point.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Lost = 0;
    /// The role that was taken on or dropped.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Role;
    /// True if the agent took the role on, and false if it dropped it.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bWorn = false;
    /// The fact that was told or remembered, or the goal.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Fact;
    /// The order's id.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Order = 0;
    /// The plan that fired, or that ran into a limit.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Plan;
    /// The id of the scenario's event.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Event;
    /// The agent's new trust in the target.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusTrust Trust = EConatusTrust::None;
    /// The agent's former trust in the target.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusTrust TrustBefore = EConatusTrust::None;
    /// True if the agent was told that the fact is true, and false if it was told that it is not.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bHolds = false;
    /// Whether the agent believed what it was told, or accepted the order.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bAccepted = false;
    /// True for a main goal, and false for a subgoal.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsMain = false;
    /// The method that the agent used.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Method;
    /// The area that the agent left.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName FromArea;
    /// The area that the agent came into.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName ToArea;
    /// The gathering that the event is about.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Gathering;
    /// The kind of that gathering.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName GatheringKind;
    /// The part that the agent took or left.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Part;
    /// The stage that began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Stage;
    /// True if the agent took the part, and false if it left it.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bJoined = false;
    /// The agent's new awareness of the target.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusAwareness Awareness = EConatusAwareness::None;
    /// The line of dialogue that the agent spoke.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Line;
    /// Which of the line's wordings the agent used.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int32 Text = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Event& In) {
        Reader.Read(Kind, In.kind);
        Reader.Read(Number, In.number);
        Reader.Read(Time, In.time);
        Reader.Read(Agent, In.agent);
        Reader.Read(Target, In.target);
        Reader.Read(Action, In.action);
        Reader.Read(Rank, In.rank);
        Reader.Read(Motive, In.motive);
        Reader.Read(Outcome, In.outcome);
        Reader.Read(Reason, In.reason);
        Reader.Read(Ticket, In.ticket);
        Reader.Read(Phase, In.phase);
        Reader.Read(Stock, In.stock);
        Reader.Read(Amount, In.amount);
        Reader.Read(From, In.from);
        Reader.Read(To, In.to);
        Reader.Read(Command, In.command);
        Reader.Read(Job, In.job);
        Reader.Read(Lost, In.lost);
        Reader.Read(Role, In.role);
        Reader.Read(bWorn, In.worn);
        Reader.Read(Fact, In.fact);
        Reader.Read(Order, In.order);
        Reader.Read(Plan, In.plan);
        Reader.Read(Event, In.event);
        Reader.Read(Trust, In.trust);
        Reader.Read(TrustBefore, In.trust_before);
        Reader.Read(bHolds, In.holds);
        Reader.Read(bAccepted, In.accepted);
        Reader.Read(bIsMain, In.is_main);
        Reader.Read(Method, In.method);
        Reader.Read(FromArea, In.from_area);
        Reader.Read(ToArea, In.to_area);
        Reader.Read(Gathering, In.gathering);
        Reader.Read(GatheringKind, In.gathering_kind);
        Reader.Read(Part, In.part);
        Reader.Read(Stage, In.stage);
        Reader.Read(bJoined, In.joined);
        Reader.Read(Awareness, In.awareness);
        Reader.Read(Line, In.line);
        Reader.Read(Text, In.text);
    }
};

/// A command that is waiting or under way.
USTRUCT(BlueprintType)
struct FConatusCommandInfo {
    GENERATED_BODY()

    /// The id that conatus_agent_command gave.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Id = 0;
    /// Where the action is to be done.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    /// The action to do.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// Whether the agent keeps to the command even when it is in danger.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bOverridesDanger = false;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::CommandInfo& In) {
        Reader.Read(Id, In.id);
        Reader.Read(Target, In.target);
        Reader.Read(Action, In.action);
        Reader.Read(bOverridesDanger, In.overrides_danger);
    }
};

/// The current state of one of an agent's needs.
USTRUCT(BlueprintType)
struct FConatusNeedInfo {
    GENERATED_BODY()

    /// The need's level, from 0 when it is satisfied to 1 at its worst.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Level = 0;
    /// How strongly the agent feels the need.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Motivation = 0;
    /// The agent's own multiplier on how fast the need rises.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Rate = 0;
    /// How much the agent likes the actions that satisfy the need, from -1 to 1.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Like = 0;
    /// The level at which the need's comfort zone ends.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Comfort = 0;
    /// The level at which the need's danger zone begins.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Danger = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::NeedInfo& In) {
        Reader.Read(Level, In.level);
        Reader.Read(Motivation, In.motivation);
        Reader.Read(Rate, In.rate);
        Reader.Read(Like, In.like);
        Reader.Read(Comfort, In.comfort);
        Reader.Read(Danger, In.danger);
    }
};

/// An object's current state.
USTRUCT(BlueprintType)
struct FConatusObjectInfo {
    GENERATED_BODY()

    /// The kind of object.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Kind;
    /// Where the object is. While it is carried, that is where its carrier is.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusLocation Location;
    /// The object's rotation.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FRotator Rotation = FRotator::ZeroRotator;
    /// Whether agents can use the object. See conatus_object_set_enabled.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bEnabled = false;
    /// Whether the game has stopped showing the object, with conatus_party_detach.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bDetached = false;
    /// The agent that is carrying the object, or null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Carrier;
    /// The agent or group that owns the object, or null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Owner;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::ObjectInfo& In) {
        Reader.Read(Kind, In.kind);
        Reader.Read(Location, In.location);
        Reader.Read(Rotation, In.rotation);
        Reader.Read(bEnabled, In.enabled);
        Reader.Read(bDetached, In.detached);
        Reader.Read(Carrier, In.carrier);
        Reader.Read(Owner, In.owner);
    }
};

/// An agent that has claimed a seat at an object. It may still be on its way there.
USTRUCT(BlueprintType)
struct FConatusOccupant {
    GENERATED_BODY()

    /// The agent that has the seat.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Agent;
    /// The id of the slot's name, or None if the slot has no name.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Slot;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Occupant& In) {
        Reader.Read(Agent, In.agent);
        Reader.Read(Slot, In.slot);
    }
};

/// A danger's current state.
USTRUCT(BlueprintType)
struct FConatusDangerInfo {
    GENERATED_BODY()

    /// The kind of danger.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Kind;
    /// The danger's centre.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusLocation Location;
    /// The danger's radius, in centimetres. No agent that knows of the danger stays within it.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Radius = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::DangerInfo& In) {
        Reader.Read(Kind, In.kind);
        Reader.Read(Location, In.location);
        Reader.ReadLength(Radius, In.radius);
    }
};

/// A path that leads from one waypoint to another.
USTRUCT(BlueprintType)
struct FConatusPath {
    GENERATED_BODY()

    /// The waypoint at the other end.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing To;
    /// The multiplier on the path's length.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Cost = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Path& In) {
        Reader.Read(To, In.to);
        Reader.Read(Cost, In.cost);
    }
};

/// A portal's current state.
USTRUCT(BlueprintType)
struct FConatusPortalInfo {
    GENERATED_BODY()

    /// The kind of portal.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Kind;
    /// Whether agents can use the portal.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bEnabled = false;
    /// The portal's two ends. A one-way portal leads from the first to the second.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    TArray<FConatusLocation> Ends;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::PortalInfo& In) {
        Reader.Read(Kind, In.kind);
        Reader.Read(bEnabled, In.enabled);
        Reader.Read(Ends, In.ends);
    }
};

/// A job's current state.
USTRUCT(BlueprintType)
struct FConatusJobInfo {
    GENERATED_BODY()

    /// The action to do.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// How strongly the job bids, on the same scale as needs.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Priority = 0;
    /// Where the action is to be done.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    /// The group whose members alone can take the job, or null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Group;
    /// The agent that has taken the job, or null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Worker;
    /// How much of the job is done, from 0 to 1. Progress is kept when a worker is interrupted.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Progress = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::JobInfo& In) {
        Reader.Read(Action, In.action);
        Reader.Read(Priority, In.priority);
        Reader.Read(Target, In.target);
        Reader.Read(Group, In.group);
        Reader.Read(Worker, In.worker);
        Reader.Read(Progress, In.progress);
    }
};

/// A gathering's current state.
USTRUCT(BlueprintType)
struct FConatusGatheringInfo {
    GENERATED_BODY()

    /// The kind of gathering.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Kind;
    /// The stage that is under way, or that the gathering is getting ready for.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Stage;
    /// The object, agent or point at which the gathering is held. It is nothing if the gathering is
    /// held in a zone or an area.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    /// False while the gathering waits for its time, its place or its members.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsUnderWay = false;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::GatheringInfo& In) {
        Reader.Read(Kind, In.kind);
        Reader.Read(Stage, In.stage);
        Reader.Read(Target, In.target);
        Reader.Read(bIsUnderWay, In.is_under_way);
    }
};

/// An agent that has a part in a gathering.
USTRUCT(BlueprintType)
struct FConatusMemberInfo {
    GENERATED_BODY()

    /// The member.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Agent;
    /// The part that the agent plays.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Part;
    /// The action that the agent has yet to do in this stage, or None. If the agent is the
    /// player, offer this action in your interface.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// True if the agent is at the gathering. False while it is on its way, or busy with something
    /// else.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsThere = false;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::MemberInfo& In) {
        Reader.Read(Agent, In.agent);
        Reader.Read(Part, In.part);
        Reader.Read(Action, In.action);
        Reader.Read(bIsThere, In.is_there);
    }
};

/// The line of its schedule that an agent is following, or has set out for.
USTRUCT(BlueprintType)
struct FConatusAppointment {
    GENERATED_BODY()

    /// When the line begins for this agent, in game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double From = 0;
    /// When the line ends, in game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double To = 0;
    /// The role that the line gives the agent, or None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Role;
    /// The line's name, ended by a zero byte. It is empty if the schedule asks nothing at present.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Name;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Appointment& In) {
        Reader.Read(From, In.from);
        Reader.Read(To, In.to);
        Reader.Read(Role, In.role);
        Reader.Read(Name, In.name);
    }
};

/// One node of a role's map, which is the network that decides what an agent does in that role.
USTRUCT(BlueprintType)
struct FConatusRoleNode {
    GENERATED_BODY()

    /// The node's action, or None if it is not an action node.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// How active the node is, from 0 to 1, before the agent's basic needs inhibit it.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Activation = 0;
    /// The name of the node's concept, rule, need or action, or else
    /// `sociable`, ended by a zero byte.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Name;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::RoleNode& In) {
        Reader.Read(Action, In.action);
        Reader.Read(Activation, In.activation);
        Reader.Read(Name, In.name);
    }
};

/// The current state of one of an agent's plans.
USTRUCT(BlueprintType)
struct FConatusPlanInfo {
    GENERATED_BODY()

    /// The plan's id.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Plan;
    /// The plan's action, or None if the plan has only effects.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// Whether the agent is doing the plan's action.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bCurrent = false;
    /// Why the plan does not apply: CONATUS_REASON_CONDITION, or the limit that it has exceeded. It
    /// is zero if the plan applies.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusReason Obstacle = EConatusReason::None;
    /// The text of the first precondition that cannot be met, or empty. A long one is cut short.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Failed;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::PlanInfo& In) {
        Reader.Read(Plan, In.plan);
        Reader.Read(Action, In.action);
        Reader.Read(bCurrent, In.current);
        Reader.Read(Obstacle, In.obstacle);
        Reader.Read(Failed, In.failed);
    }
};

/// An accepted order that is waiting or under way.
USTRUCT(BlueprintType)
struct FConatusOrderInfo {
    GENERATED_BODY()

    /// The order's id.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Id = 0;
    /// The agent that gave the order.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing By;
    /// Where the action is to be done.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    /// The action to do.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::OrderInfo& In) {
        Reader.Read(Id, In.id);
        Reader.Read(By, In.by);
        Reader.Read(Target, In.target);
        Reader.Read(Action, In.action);
    }
};

/// What an agent has perceived of another that it watches for.
USTRUCT(BlueprintType)
struct FConatusContactInfo {
    GENERATED_BODY()

    /// The agent that was perceived.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Other;
    /// When the other was last seen or heard, in game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Time = 0;
    /// Where the other was last seen or heard.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusLocation Location;
    /// How aware the agent is of the other.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusAwareness Awareness = EConatusAwareness::None;
    /// The same as a number from 0 to 1, for a detection meter. The agent is suspicious from 0.3,
    /// and sure at 1.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Level = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::ContactInfo& In) {
        Reader.Read(Other, In.other);
        Reader.Read(Time, In.time);
        Reader.Read(Location, In.location);
        Reader.Read(Awareness, In.awareness);
        Reader.Read(Level, In.level);
    }
};

/// A pair of agents for which the game is asked to test the line of sight.
USTRUCT(BlueprintType)
struct FConatusSightLine {
    GENERATED_BODY()

    /// The agent that is looking.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Agent;
    /// The agent that is within its range of sight and its field of view.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Other;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::SightLine& In) {
        Reader.Read(Agent, In.agent);
        Reader.Read(Other, In.other);
    }
};

/// Something that an agent remembers. This is what it has in mind, even if it would say
/// otherwise.
USTRUCT(BlueprintType)
struct FConatusMemoryInfo {
    GENERATED_BODY()

    /// What happened.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Fact;
    /// When it happened, in game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Time = 0;
    /// The agent that told of it. Null if the agent saw, heard or did it itself.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Source;
    /// Where it happened.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusLocation Location;
    /// How sure the agent is, from 0 to 1.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Sure = 0;
    /// How much the memory matters to the agent at present, from 0 to 1.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Strength = 0;
    /// True if the agent was told this and does not believe it.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsDoubted = false;
    /// True if the agent claims this and knows that it is false.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsLie = false;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::MemoryInfo& In) {
        Reader.Read(Fact, In.fact);
        Reader.Read(Time, In.time);
        Reader.Read(Source, In.source);
        Reader.Read(Location, In.location);
        Reader.Read(Sure, In.sure);
        Reader.Read(Strength, In.strength);
        Reader.Read(bIsDoubted, In.is_doubted);
        Reader.Read(bIsLie, In.is_lie);
    }
};

/// One answer of an agent to a question. Its kind says which fields are set.
USTRUCT(BlueprintType)
struct FConatusAnswer {
    GENERATED_BODY()

    /// What the answer is about.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusAnswerKind Kind = EConatusAnswerKind::None;
    /// What the agent is doing or was doing, or None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// That action's target, or the thing that was asked for, or the first thing that the fact
    /// names.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    /// Why the agent is doing or was doing the action.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusMotive Motive;
    /// The fact that the agent remembers.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Fact;
    /// When it happened, in game seconds since the world began, or -1 if the answer has no time.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Time = 0;
    /// Where it happened, as a point. It is nothing if the answer has no place.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Place;
    /// The object by which the agent knows that place, or nothing.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Landmark;
    /// The agent that told of it. Null if the agent saw, heard or did it itself.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Source;
    /// The need behind the motive, or None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Need;
    /// How sure the agent is, from 0 to 1.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Sure = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Answer& In) {
        Reader.Read(Kind, In.kind);
        Reader.Read(Action, In.action);
        Reader.Read(Target, In.target);
        Reader.Read(Motive, In.motive);
        Reader.Read(Fact, In.fact);
        Reader.Read(Time, In.time);
        Reader.Read(Place, In.place);
        Reader.Read(Landmark, In.landmark);
        Reader.Read(Source, In.source);
        Reader.Read(Need, In.need);
        Reader.Read(Sure, In.sure);
    }
};

/// A task that an agent is working on.
USTRUCT(BlueprintType)
struct FConatusTask {
    GENERATED_BODY()

    /// The portal that gave the agent this task, or null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Portal;
    /// The task's id, or None for a reflex.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Task;
    /// The method that the agent is using for the task.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Method;
    /// How many of the task's methods have failed.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int32 Failures = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Task& In) {
        Reader.Read(Portal, In.portal);
        Reader.Read(Task, In.task);
        Reader.Read(Method, In.method);
        Reader.Read(Failures, In.failures);
    }
};

/// The work that a world has done since it was created or loaded, for a profiler.
USTRUCT(BlueprintType)
struct FConatusCounters {
    GENERATED_BODY()

    /// How many times an agent has been updated, either to decide or because a phase ended.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Decisions = 0;
    /// How many times a budget has put such an update off.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 PutOff = 0;
    /// The real seconds spent in ticks and skips.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Seconds = 0;
    /// The real seconds that the last tick or skip took.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double LastSeconds = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Counters& In) {
        Reader.Read(Decisions, In.decisions);
        Reader.Read(PutOff, In.put_off);
        Reader.Read(Seconds, In.seconds);
        Reader.Read(LastSeconds, In.last_seconds);
    }
};

/// One action that competes for an agent's body, with the factors that make up its strength.
USTRUCT(BlueprintType)
struct FConatusBid {
    GENERATED_BODY()

    /// The best target for the action.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    /// Why the agent wants to do the action.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusMotive Motive;
    /// The action that is bid for.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// The bid's rank. A higher rank wins, whatever the activations.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusRank Rank = EConatusRank::None;
    /// Whether this is what the agent is doing.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bCurrent = false;
    /// How many metres long the route to the target is.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Metres = 0;
    /// The bid's strength within its rank. It is the product of the factors from `urge` to `whim`.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Activation = 0;
    /// The motivation of the strongest need, with its bonus. For other motives, it is the score,
    /// the priority, or the urge of the action that this one prepares for.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Urge = 0;
    /// The factor for that need's tier.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Tier = 0;
    /// The gain from satisfying several needs at once.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Compromise = 0;
    /// The factor for the agent's like or dislike of the action.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Liking = 0;
    /// The offer's `appeal`.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Appeal = 0;
    /// Less than 1 if the stock is too small to satisfy the agent.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Stock = 0;
    /// The factor for distance. At the target it is the scenario's `presence`. Elsewhere it is less
    /// than 1, and falls with distance.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Place = 0;
    /// More than 1 for what the agent is already doing, so that it does not dither.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Persistence = 0;
    /// A random factor, which depends on the world's seed.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Whim = 0;
    /// The game seconds that the agent expects to wait at the target for a slot.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Wait = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Bid& In) {
        Reader.Read(Target, In.target);
        Reader.Read(Motive, In.motive);
        Reader.Read(Action, In.action);
        Reader.Read(Rank, In.rank);
        Reader.Read(bCurrent, In.current);
        Reader.Read(Metres, In.metres);
        Reader.Read(Activation, In.activation);
        Reader.Read(Urge, In.urge);
        Reader.Read(Tier, In.tier);
        Reader.Read(Compromise, In.compromise);
        Reader.Read(Liking, In.liking);
        Reader.Read(Appeal, In.appeal);
        Reader.Read(Stock, In.stock);
        Reader.Read(Place, In.place);
        Reader.Read(Persistence, In.persistence);
        Reader.Read(Whim, In.whim);
        Reader.Read(Wait, In.wait);
    }
};

/// Why an agent makes no bid for an action.
USTRUCT(BlueprintType)
struct FConatusRefusal {
    GENERATED_BODY()

    /// The nearest target that was ruled out. It is nothing if the action was ruled out before any
    /// target was tried.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    /// The action that makes no bid.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// Why the action makes no bid.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusReason Reason = EConatusReason::None;
    /// The condition, stock or participant that the reason is about; else empty. It ends with a
    /// zero byte, and a long condition is cut short.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Detail;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Refusal& In) {
        Reader.Read(Target, In.target);
        Reader.Read(Action, In.action);
        Reader.Read(Reason, In.reason);
        Reader.Read(Detail, In.detail);
    }
};

/// An action that a target offers to an agent.
USTRUCT(BlueprintType)
struct FConatusMenuEntry {
    GENERATED_BODY()

    /// The action that is offered.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// The id of the name of the slot that offers it, or None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Slot;
    /// Why a command to do the action would fail at present, or zero if it would not. Use it to
    /// grey the entry out.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusReason Reason = EConatusReason::None;
    /// The condition, stock or participant that the reason is about, ended by a zero byte. It is
    /// empty if there is none.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Detail;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::MenuEntry& In) {
        Reader.Read(Action, In.action);
        Reader.Read(Slot, In.slot);
        Reader.Read(Reason, In.reason);
        Reader.Read(Detail, In.detail);
    }
};

/// The totals of the tally, in game seconds summed over all agents.
USTRUCT(BlueprintType)
struct FConatusTally {
    GENERATED_BODY()

    /// The time that has been counted.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Lived = 0;
    /// The time spent travelling.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Walking = 0;
    /// The time spent at the idle action, or with no action. The walk to the idle object is not
    /// counted.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Idle = 0;
    /// How many walks were given up in order to idle, to flee, or to go to another object 2 m or
    /// more from the agent.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 AbandonedTrips = 0;
    /// How many times an agent went back to its previous choice within 5 s.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Reversals = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Tally& In) {
        Reader.Read(Lived, In.lived);
        Reader.Read(Walking, In.walking);
        Reader.Read(Idle, In.idle);
        Reader.Read(AbandonedTrips, In.abandoned_trips);
        Reader.Read(Reversals, In.reversals);
    }
};

/// How long one need has spent in each of its zones, in game seconds summed over agents.
USTRUCT(BlueprintType)
struct FConatusNeedTally {
    GENERATED_BODY()

    /// The time lived by agents that have the need.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Seconds = 0;
    /// The time that the need was in its comfort zone.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Comfort = 0;
    /// The time that the need was in its danger zone.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Danger = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::NeedTally& In) {
        Reader.Read(Seconds, In.seconds);
        Reader.Read(Comfort, In.comfort);
        Reader.Read(Danger, In.danger);
    }
};

/// How much one action has been performed, by all agents together.
USTRUCT(BlueprintType)
struct FConatusActionTally {
    GENERATED_BODY()

    /// How many times the action's perform phase began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Started = 0;
    /// The game seconds spent in the action's perform phase.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Seconds = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::ActionTally& In) {
        Reader.Read(Started, In.started);
        Reader.Read(Seconds, In.seconds);
    }
};

/// One problem of one agent, with all the times that it has happened.
USTRUCT(BlueprintType)
struct FConatusOddity {
    GENERATED_BODY()

    /// The agent that has the problem, which may have been removed since. Null if the problem is
    /// the whole world's.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Agent;
    /// When the problem first happened, in game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double First = 0;
    /// When the problem was last seen, in game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Last = 0;
    /// The longest that the problem has lasted at a time, in game seconds. It is zero for a problem
    /// that has no duration.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Longest = 0;
    /// What has gone wrong.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusOddityKind Kind = EConatusOddityKind::None;
    /// How many times the problem has happened.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int32 Count = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Oddity& In) {
        Reader.Read(Agent, In.agent);
        Reader.Read(First, In.first);
        Reader.Read(Last, In.last);
        Reader.Read(Longest, In.longest);
        Reader.Read(Kind, In.kind);
        Reader.Read(Count, In.count);
    }
};
