// A character.

#pragma once

#include "ConatusComponent.h"

#include "ConatusAgentComponent.generated.h"

class UAnimInstance;
class UAnimMontage;

/// The part of an agent's intent that a client needs to show it. It replicates once for each phase.
USTRUCT(BlueprintType)
struct FConatusCue {
    GENERATED_BODY()

    /// Zero while the agent does nothing.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    int64 Ticket = 0;

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Action;

    /// What to play in this enter phase, for a method, a portal or a participant.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FName Step;

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    EConatusPhase Phase = EConatusPhase::None;

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsQueued = false;

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    bool bIsAtPortal = false;

    /// When the phase began, by the game state's server time.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    double Began = 0;

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    float Intensity = 0;

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    FVector Destination = FVector::ZeroVector;

    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    TObjectPtr<AActor> Target = nullptr;

    /// The game moves what an agent carries, as by attaching it to a hand.
    UPROPERTY(BlueprintReadOnly, Category = "Conatus")
    TObjectPtr<AActor> Carrying = nullptr;
};

/// The montage that the server has chosen.
USTRUCT()
struct FConatusPlayback {
    GENERATED_BODY()

    /// Its name in the agent's `Montages`; None for none.
    UPROPERTY()
    FName Montage;

    /// By the game state's server time.
    UPROPERTY()
    double Began = 0;
};

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FConatusCueSignature, const FConatusCue&, NewCue);

/// Makes its actor an NPC or the player, and plays its montages on the server and on clients. A
/// ConatusAIController walks it.
UCLASS(meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusAgentComponent : public UConatusComponent {
    GENERATED_BODY()

public:
    UConatusAgentComponent();

    /// Who moves the actor at first. Hosted: a ConatusAIController or your own code. Simulated:
    /// Conatus slides it along its route, without physics.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    EConatusBody Body = EConatusBody::Hosted;

    /// The daily schedule of a new agent. None keeps its character's. An agent that is loaded from
    /// a save ignores the start settings.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus|Start",
              meta = (GetOptions = "/Script/Conatus.ConatusNames.ListSchedules"))
    FName StartSchedule;

    /// The roles that a new agent is given, besides those of its character.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus|Start",
              meta = (GetOptions = "/Script/Conatus.ConatusNames.ListRoles"))
    TArray<FName> StartRoles;

    /// The places and people that belong to a new agent, by the name of the link, such as `home`.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus|Start",
              meta = (GetKeyOptions = "/Script/Conatus.ConatusNames.ListLinks"))
    TMap<FName, FConatusParty> StartLinks;

    /// The goal of a new agent: one of the scenario's facts, such as `I have a ticket`. Empty keeps
    /// its character's goal.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus|Start")
    FString StartGoal;

    /// The facts that a new agent believes. It does not forget them.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus|Start")
    TArray<FString> StartBeliefs;

    /// The montage for each animation name, such as `sit_enter`, `sit` and `sit_exit` for the
    /// action `sit`. They play on the actor's first skeletal mesh.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    TMap<FName, TObjectPtr<UAnimMontage>> Montages;

    /// The actions that a Blueprint or an ability performs, in place of a montage.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (GetOptions = "/Script/Conatus.ConatusNames.ListActions"))
    TArray<FName> GameActions;

    /// The perform phase of one of `GameActions` has begun. Call Finish Performing when it is over.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusCueSignature OnPerform;

    /// That phase has ended before Finish Performing was called.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusPlainSignature OnPerformStopped;

    UPROPERTY(ReplicatedUsing = OnRep_Cue, BlueprintReadOnly, Category = "Conatus")
    FConatusCue Cue;

    /// The agent has begun a new phase of an action. It fires on the server and on clients,
    /// including those that join late.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusCueSignature OnCue;

    /// The agent has chosen an action, and has yet to walk to its target.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusEventSignature OnActionChosen;

    /// The agent is in place, and has begun to perform its action.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusEventSignature OnActionStarted;

    /// An action is over. It fires once for each action chosen, however that ends.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusEventSignature OnActionEnded;

    /// Takes control of the pawn, as for combat or a dialogue. The agent's action ends, and its
    /// needs go on rising.
    UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Conatus|Control")
    void TakeBody();

    /// Undoes one Take Body. Once all are undone, the agent decides what to do from where it
    /// stands.
    UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Conatus|Control")
    void GiveBodyBack() { give_body_back(); }

    /// Ends what `OnPerform` began. An action that has a length of its own still lasts that long,
    /// unless it has failed.
    UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Conatus|Control")
    void FinishPerforming(bool bSucceeded = true);

    /// How one of its last few commands ended; None while that is queued or under way.
    conatus::Outcome GetCommandOutcome(int64 Command) const;

    /// That of an actor, or of a controller's pawn.
    static UConatusAgentComponent* Find(const AActor* Subject);

    conatus::Category GetKindCategory() const override { return conatus::Category::Character; }
    void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
    void TickComponent(float DeltaTime, ELevelTick TickType,
                       FActorComponentTickFunction* ThisTickFunction) override;

    void put(const conatus::unreal::Pose& To) override;
    void handle_event(const conatus::Event& Event) override;
    conatus::unreal::Mover* mover() const override;
    void set_pinned(bool bPin) override;
    bool is_falling() const override;
    bool can_stand_at(conatus::unreal::Point Feet) const override;
    void show(const conatus::Intent& Intent) override;
    bool is_game_performing() const override { return PerformedTicket != conatus::Ticket::None; }
    std::optional<conatus::unreal::Clip> find_clip(const std::string& Name) const override;
    void animate(const std::string& Name, double Elapsed) override;

    UPROPERTY(ReplicatedUsing = OnRep_Playback)
    FConatusPlayback Playback;

    UFUNCTION()
    void OnRep_Cue();

    UFUNCTION()
    void OnRep_Playback();

protected:
    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type Reason) override;
    void Describe(conatus::unreal::Description& Description) const override;
    void SendActive(bool bActive) override;
    bool ReadActive() const override;
    void GiveStartSettings() override;

private:
    void SpawnMissingController();
    double GetServerTime() const;
    void PlayMontage();
    void StopPerforming();

    UPROPERTY(Transient)
    TObjectPtr<UAnimMontage> PlayingMontage = nullptr;

    std::map<conatus::CommandId, conatus::Outcome> EndedCommands;
    conatus::Ticket PerformedTicket = conatus::Ticket::None;
    /// A client has begun play, but may not have the server's time yet.
    bool bAwaitsServerTime = false;
    bool bIsPinned = false;
    bool bHasLookedForController = false;
    bool bHasWarnedOfController = false;
};
