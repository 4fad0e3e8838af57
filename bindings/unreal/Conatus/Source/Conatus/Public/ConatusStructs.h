// What a world tells, for Blueprints.
// Generated from conatus.h by `cargo xtask header`.
// clang-format off

#pragma once

#include "ConatusThing.h"

#include "ConatusStructs.generated.h"

/// How far a world has come.
USTRUCT(BlueprintType)
struct FConatusClock {
    GENERATED_BODY()

    /// How many beats have run.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Beat = 0;
    /// Game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Time = 0;
    /// Game seconds since midnight.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double TimeOfDay = 0;
    /// Counts from 1, and turns at midnight.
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

/// An agent as it is now.
USTRUCT(BlueprintType)
struct FConatusAgentInfo {
    GENERATED_BODY()

    /// Its kind.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Character;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusLocation Location;
    /// Of length one, or zero if unknown.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FVector Facing = FVector::ZeroVector;
    /// Centimetres per host second.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Speed = 0;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusBody Body = EConatusBody::Simulated;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusDetail Detail = EConatusDetail::Near;
    /// See conatus_agent_set_paused.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bPaused = false;
    /// See conatus_agent_set_taken.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bTaken = false;
    /// See conatus_party_detach.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bDetached = false;
    /// Its character does nothing unless commanded, as a player's does.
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

/// Something that an agent believes.
USTRUCT(BlueprintType)
struct FConatusBelief {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Fact;
    /// When it is forgotten, in game seconds since the world began; infinite for never.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Until = 0;
    /// Who told it, until they have been given credit or blame for that; else null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Source;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Belief& In) {
        Reader.Read(Fact, In.fact);
        Reader.Read(Until, In.until);
        Reader.Read(Source, In.source);
    }
};

/// What asks for an action.
USTRUCT(BlueprintType)
struct FConatusMotive {
    GENERATED_BODY()

    /// Zero, unless the kind says otherwise.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Subject = 0;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusMotiveKind Kind = EConatusMotiveKind::None;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Motive& In) {
        Reader.Read(Subject, In.subject);
        Reader.Read(Kind, In.kind);
    }
};

/// What an agent is doing now. If that is nothing, the ids are None and all else is zero.
USTRUCT(BlueprintType)
struct FConatusIntent {
    GENERATED_BODY()

    /// Changes whenever there is something new to show.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Ticket = 0;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// What to play in this enter phase, for a method, a portal or a participant; else None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Step;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusPhase Phase = EConatusPhase::None;
    /// The phase ends when the host reports it done.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bAwaitsReport = false;
    /// When the phase began, in game seconds since the world did.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Began = 0;
    /// How much of the phase is over, from 0 to 1; zero where its length is unknown.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Progress = 0;
    /// How strongly to play it.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Intensity = 0;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    /// The name of the target's slot; else None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Slot;
    /// Which of that slot's places is claimed, from zero; else None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int32 Seat = 0;
    /// The participant, or the object of a step, that is being walked to or visited; else null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Participant;
    /// The participant last picked up; else null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Carrying;
    /// The portal that is being walked to or, in an enter phase, crossed; else null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Portal;
    /// Where the body should be when the phase is over.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusLocation Destination;
    /// How near to that is near enough, in centimetres.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Within = 0;
    /// Which way to face there: of length one, or zero for any.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FVector Facing = FVector::ZeroVector;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusMotive Motive;
    /// The rank at which it won.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusRank Rank = EConatusRank::None;
    /// How many are ahead of it, while it waits in this enter phase for the slot; else None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int32 QueuedBehind = 0;
    /// How fast to go, in centimetres per host second: its speed, at the action's gait or its target's pace.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Speed = 0;
    /// It is being performed. That is so in a travel phase too, if the action moves the body.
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

/// Something that happened. Fields that its kind does not set are zero, or None.
USTRUCT(BlueprintType)
struct FConatusEvent {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusEventKind Kind = EConatusEventKind::Chosen;
    /// Counts up from 1. A gap is events that were lost to an overflow.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Number = 0;
    /// Game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Time = 0;
    /// Whom it concerns, or null. The agent may since have been removed.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Agent;
    /// The action's target, or what was noticed, added, changed or removed.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    /// The action that it concerns.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusRank Rank = EConatusRank::None;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusMotive Motive;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusOutcome Outcome = EConatusOutcome::None;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusReason Reason = EConatusReason::None;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Ticket = 0;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusPhase Phase = EConatusPhase::None;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Stock;
    /// How much of that stock.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Amount = 0;
    /// Who loses it; null if it is made.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing From;
    /// Who gets it; null if it is used up.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing To;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Command = 0;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Job;
    /// How many events were lost here.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Lost = 0;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Role;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bWorn = false;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Fact;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Order = 0;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Plan;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Event;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusTrust Trust = EConatusTrust::None;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusTrust TrustBefore = EConatusTrust::None;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bHolds = false;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bAccepted = false;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsMain = false;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Method;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName FromArea;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName ToArea;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Gathering;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName GatheringKind;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Part;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Stage;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bJoined = false;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusAwareness Awareness = EConatusAwareness::None;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Line;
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

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Id = 0;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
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

/// One of an agent's needs as it is now.
USTRUCT(BlueprintType)
struct FConatusNeedInfo {
    GENERATED_BODY()

    /// From 0 (sated) to 1.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Level = 0;
    /// How strongly it is felt.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Motivation = 0;
    /// The agent's factor on how fast it rises.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Rate = 0;
    /// From -1 to 1.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Like = 0;
    /// The level at which its comfort zone ends.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Comfort = 0;
    /// The level at which its danger zone begins.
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

/// An object as it is now.
USTRUCT(BlueprintType)
struct FConatusObjectInfo {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Kind;
    /// Where it is, or where its carrier is.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusLocation Location;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FRotator Rotation = FRotator::ZeroRotator;
    /// See conatus_object_set_enabled.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bEnabled = false;
    /// See conatus_party_detach.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bDetached = false;
    /// Who is carrying it; else null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Carrier;
    /// The agent or group that owns it; else null.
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

/// One who holds a place on an object, whether there yet or not.
USTRUCT(BlueprintType)
struct FConatusOccupant {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Agent;
    /// The name of the slot; else None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Slot;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Occupant& In) {
        Reader.Read(Agent, In.agent);
        Reader.Read(Slot, In.slot);
    }
};

/// A danger as it is now.
USTRUCT(BlueprintType)
struct FConatusDangerInfo {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Kind;
    /// Its centre.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusLocation Location;
    /// Centimetres within which nobody who knows of it will stay.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Radius = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::DangerInfo& In) {
        Reader.Read(Kind, In.kind);
        Reader.Read(Location, In.location);
        Reader.ReadLength(Radius, In.radius);
    }
};

/// A path from a waypoint.
USTRUCT(BlueprintType)
struct FConatusPath {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing To;
    /// The factor on its length.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Cost = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Path& In) {
        Reader.Read(To, In.to);
        Reader.Read(Cost, In.cost);
    }
};

/// A portal as it is now.
USTRUCT(BlueprintType)
struct FConatusPortalInfo {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Kind;
    /// Whether it can be used.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bEnabled = false;
    /// Its two mouths. A one-way portal leads from the first to the second.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    TArray<FConatusLocation> Ends;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::PortalInfo& In) {
        Reader.Read(Kind, In.kind);
        Reader.Read(bEnabled, In.enabled);
        Reader.Read(Ends, In.ends);
    }
};

/// A job as it is now.
USTRUCT(BlueprintType)
struct FConatusJobInfo {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Priority = 0;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    /// The group that it is kept to; else null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Group;
    /// Who has taken it; else null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Worker;
    /// How much of it is done, from 0 to 1. It survives an interruption.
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

/// A gathering as it is now.
USTRUCT(BlueprintType)
struct FConatusGatheringInfo {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Kind;
    /// The stage that is under way, or that it is getting ready for.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Stage;
    /// The object, agent or point at which it is held. Nothing for a zone or an area.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing At;
    /// False while it waits for its time, a place or its members.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsUnderWay = false;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::GatheringInfo& In) {
        Reader.Read(Kind, In.kind);
        Reader.Read(Stage, In.stage);
        Reader.Read(At, In.at);
        Reader.Read(bIsUnderWay, In.is_under_way);
    }
};

/// One who has a part in a gathering.
USTRUCT(BlueprintType)
struct FConatusMemberInfo {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Agent;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Part;
    /// What the stage has yet to have it do; else None. For the player, the action to offer.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// It is at the gathering, and not on its way or busy with something else.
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

/// The line of its schedule that an agent is keeping, or has set out for.
USTRUCT(BlueprintType)
struct FConatusAppointment {
    GENERATED_BODY()

    /// When it begins for this agent, in game seconds since the world did.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double From = 0;
    /// When it ends.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double To = 0;
    /// The role that it gives; else None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Role;
    /// The line's name, ended by a zero byte. Empty if the schedule asks nothing now.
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

/// A node of a role's map.
USTRUCT(BlueprintType)
struct FConatusRoleNode {
    GENERATED_BODY()

    /// The action of an action node; else None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// From 0 to 1, before basic needs inhibit it.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Activation = 0;
    /// The name of the concept, rule, need or action, or `sociable`; ended by a zero byte.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Name;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::RoleNode& In) {
        Reader.Read(Action, In.action);
        Reader.Read(Activation, In.activation);
        Reader.Read(Name, In.name);
    }
};

/// One of an agent's plans as it stands now.
USTRUCT(BlueprintType)
struct FConatusPlanInfo {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Plan;
    /// What it does; None if it only takes effect.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// Its action is under way.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bCurrent = false;
    /// Why it does not apply: CONATUS_REASON_CONDITION, or the limit that it has passed; else zero.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusReason Obstacle = EConatusReason::None;
    /// The first precondition that no match gets past; else empty. A long one is cut short.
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

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Id = 0;
    /// Who gave it.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing By;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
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

/// What an agent has perceived of one whom it watches.
USTRUCT(BlueprintType)
struct FConatusContactInfo {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Other;
    /// When it last saw or heard the other, in game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Time = 0;
    /// Where that was.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusLocation Place;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusAwareness Awareness = EConatusAwareness::None;
    /// From 0 to 1, for a meter over its head. It is suspicious from 0.3, and sure at 1.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Level = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::ContactInfo& In) {
        Reader.Read(Other, In.other);
        Reader.Read(Time, In.time);
        Reader.Read(Place, In.place);
        Reader.Read(Awareness, In.awareness);
        Reader.Read(Level, In.level);
    }
};

/// A question to the game: how well can one body see another?
USTRUCT(BlueprintType)
struct FConatusSightLine {
    GENERATED_BODY()

    /// Who looks.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Agent;
    /// Who is within its sight and field of view.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Other;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::SightLine& In) {
        Reader.Read(Agent, In.agent);
        Reader.Read(Other, In.other);
    }
};

/// Something that happened, as an agent has it in mind, whatever it would say.
USTRUCT(BlueprintType)
struct FConatusMemoryInfo {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Fact;
    /// When, in game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Time = 0;
    /// Who told it; null for what it has seen, heard or done itself.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Source;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusLocation Place;
    /// From 0 to 1.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Sure = 0;
    /// How much it matters now, from 0 to 1.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Strength = 0;
    /// It has been told this, and does not believe it.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsDoubted = false;
    /// It says so, and knows better.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsLie = false;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::MemoryInfo& In) {
        Reader.Read(Fact, In.fact);
        Reader.Read(Time, In.time);
        Reader.Read(Source, In.source);
        Reader.Read(Place, In.place);
        Reader.Read(Sure, In.sure);
        Reader.Read(Strength, In.strength);
        Reader.Read(bIsDoubted, In.is_doubted);
        Reader.Read(bIsLie, In.is_lie);
    }
};

/// Something that an agent says when it is asked. Its kind says which fields are set.
USTRUCT(BlueprintType)
struct FConatusAnswer {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusAnswerKind Kind = EConatusAnswerKind::None;
    /// What the agent is doing, or was; else None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// That action's target; the thing that was asked for; or the first thing that the fact names.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusMotive Motive;
    /// What it remembers.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FString Fact;
    /// When, in game seconds since the world began; else -1.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Time = 0;
    /// Where, as a point; else nothing.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Place;
    /// The object by which it knows that place; else nothing.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Landmark;
    /// From whom it has it; null for what it has seen, heard or done itself.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Source;
    /// The need behind its motive; else None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Need;
    /// From 0 to 1.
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

/// One of an agent's open tasks.
USTRUCT(BlueprintType)
struct FConatusTask {
    GENERATED_BODY()

    /// The portal that opened it; else null.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Portal;
    /// None for a reflex.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Task;
    /// The method that is at work on it.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Method;
    /// How many of its methods have failed.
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

/// What a world has cost since it was made or loaded.
USTRUCT(BlueprintType)
struct FConatusCounters {
    GENERATED_BODY()

    /// How many times an agent has been looked at: to decide, or because a phase has ended.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Decisions = 0;
    /// How many times a budget has put one off.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 PutOff = 0;
    /// Real time spent in ticks and skips.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Seconds = 0;
    /// Real time that the last tick or skip took.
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

/// A body at the start of a frame. Zero is the default of each setting. This struct will not grow.
USTRUCT(BlueprintType)
struct FConatusBodyState {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Agent;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FVector Position = FVector::ZeroVector;
    /// How far the animation that was last asked for has got.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusAnimation Animation = EConatusAnimation::Timed;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusGuidance Guidance = EConatusGuidance::None;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FVector Next = FVector::ZeroVector;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FVector End = FVector::ZeroVector;
    /// The game moves it, as it does the player. Others only keep clear of it.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsObstacle = false;
    /// A talk that waits for the game ends with its animation. Otherwise the game reports it.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bEndsInteractions = false;
    /// In metres; 0.3 by default. Below zero it passes through others.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Radius = 0;
    /// How near to an object, a seat or a portal the ground must lead; 1.5 metres by default.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Reach = 0;
    /// The same for a point; 0.5 by default.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float PointReach = 0;
    /// The seconds that it pushes before it looks for a new way, and then gives up; 2 by default.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float StuckAfter = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::BodyState& In) {
        Reader.Read(Agent, In.agent);
        Reader.Read(Position, In.position);
        Reader.Read(Animation, In.animation);
        Reader.Read(Guidance, In.guidance);
        Reader.Read(Next, In.next);
        Reader.Read(End, In.end);
        Reader.Read(bIsObstacle, In.is_obstacle);
        Reader.Read(bEndsInteractions, In.ends_interactions);
        Reader.ReadLength(Radius, In.radius);
        Reader.Read(Reach, In.reach);
        Reader.Read(PointReach, In.point_reach);
        Reader.Read(StuckAfter, In.stuck_after);
    }
};

/// What a body is to do in this frame.
USTRUCT(BlueprintType)
struct FConatusSteering {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Agent;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusMovement Movement = EConatusMovement::Stay;
    /// Where it should be at the end of the frame.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FVector Position = FVector::ZeroVector;
    /// In metres per second.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FVector Velocity = FVector::ZeroVector;
    /// Which way to turn: level and of length one, or zero to stay as it is.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FVector Facing = FVector::ZeroVector;
    /// The point that the engine is to find the way to, if `has_aim`.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FVector Aim = FVector::ZeroVector;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bHasAim = false;
    /// The engine should search again, even if the aim is the same.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsNewAim = false;
    /// Play the first name of conatus_agent_get_animation that exists.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bHasNewAnimation = false;
    /// The phase waits for the body's `animation`.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bAwaitsAnimation = false;
    /// The time that the scenario gives the phase has passed.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsTimeUp = false;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::Steering& In) {
        Reader.Read(Agent, In.agent);
        Reader.Read(Movement, In.movement);
        Reader.Read(Position, In.position);
        Reader.Read(Velocity, In.velocity);
        Reader.Read(Facing, In.facing);
        Reader.Read(Aim, In.aim);
        Reader.Read(bHasAim, In.has_aim);
        Reader.Read(bIsNewAim, In.is_new_aim);
        Reader.Read(bHasNewAnimation, In.has_new_animation);
        Reader.Read(bAwaitsAnimation, In.awaits_animation);
        Reader.Read(bIsTimeUp, In.is_time_up);
    }
};

/// An agent or object that has come to need a body, or no longer does.
USTRUCT(BlueprintType)
struct FConatusBodyChange {
    GENERATED_BODY()

    /// If it needs none, it may have been removed.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Thing;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bNeedsBody = false;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::BodyChange& In) {
        Reader.Read(Thing, In.thing);
        Reader.Read(bNeedsBody, In.needs_body);
    }
};

/// One bid for an agent's body.
USTRUCT(BlueprintType)
struct FConatusBid {
    GENERATED_BODY()

    /// The best target for the action.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusMotive Motive;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// A higher rank wins whatever the activation.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusRank Rank = EConatusRank::None;
    /// It is what the agent is doing.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bCurrent = false;
    /// The length of the way there.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Metres = 0;
    /// The product of the factors that follow.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Activation = 0;
    /// The strongest need's motivation and bonus, or else the score, priority or borrowed urge.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Urge = 0;
    /// That need's tier.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Tier = 0;
    /// The gain from serving several needs at once.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Compromise = 0;
    /// The agent's like or dislike.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Liking = 0;
    /// The offer's `appeal`.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Appeal = 0;
    /// Less than 1 where the stock will not do.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Stock = 0;
    /// `presence` at the target; less than 1, and falling with distance, elsewhere.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Place = 0;
    /// More than 1 for the current choice.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Persistence = 0;
    /// Seeded chance.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Whim = 0;
    /// Game seconds that the agent expects to wait there for a slot.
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

/// Why an action cannot be had.
USTRUCT(BlueprintType)
struct FConatusRefusal {
    GENERATED_BODY()

    /// The nearest target that was refused, if it got that far.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Target;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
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

/// Something that a target offers an agent.
USTRUCT(BlueprintType)
struct FConatusMenuEntry {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;
    /// The name of the slot that offers it; else None.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Slot;
    /// Why a command to do it would fail now; zero if it would not.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusReason Reason = EConatusReason::None;
    /// As in a conatus_refusal.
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

/// The totals.
USTRUCT(BlueprintType)
struct FConatusTally {
    GENERATED_BODY()

    /// Time lived.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Lived = 0;
    /// Time spent travelling.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Walking = 0;
    /// Time spent at the idle action or with no action; the walk to the idle object is left out.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Idle = 0;
    /// Walks given up for idling, flight, or another object 2 m or more from the agent.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 AbandonedTrips = 0;
    /// Returns to the previous choice within 5 s.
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

/// Time that a need has spent in its zones.
USTRUCT(BlueprintType)
struct FConatusNeedTally {
    GENERATED_BODY()

    /// Time lived by agents that have the need.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Seconds = 0;
    /// Time in the comfort zone.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Comfort = 0;
    /// Time in the danger zone.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Danger = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::NeedTally& In) {
        Reader.Read(Seconds, In.seconds);
        Reader.Read(Comfort, In.comfort);
        Reader.Read(Danger, In.danger);
    }
};

/// How much an action has been performed.
USTRUCT(BlueprintType)
struct FConatusActionTally {
    GENERATED_BODY()

    /// How often its perform phase began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Started = 0;
    /// Time in its perform phase.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Seconds = 0;

    template <class TReader>
    void ReadFrom(const TReader& Reader, const conatus::ActionTally& In) {
        Reader.Read(Started, In.started);
        Reader.Read(Seconds, In.seconds);
    }
};

/// All the times that one thing went wrong for one agent.
USTRUCT(BlueprintType)
struct FConatusOddity {
    GENERATED_BODY()

    /// To whom it happens, who may since have been removed. Null where it is the world's.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FConatusThing Agent;
    /// When it first happened, in game seconds since the world began.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double First = 0;
    /// When it was last seen.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Last = 0;
    /// The most game seconds that it has lasted at a time. Zero for what has no length.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Longest = 0;
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusOddityKind Kind = EConatusOddityKind::None;
    /// How many times it has happened.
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
