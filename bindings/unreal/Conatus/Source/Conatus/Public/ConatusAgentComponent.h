// A character.

#pragma once

#include "ConatusComponent.h"

#include "ConatusAgentComponent.generated.h"

class UAnimInstance;
class UAnimMontage;

using FConatusAnimator = conatus::unreal::Animator;

/// As much of an intent as it takes to show it. It replicates once for each ticket.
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

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FConatusCueSignature, const FConatusCue&, NewCue);

/// Makes its actor an agent, and plays its montages on every machine. AConatusAIController walks
/// it.
UCLASS(meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusAgentComponent : public UConatusComponent, public FConatusAnimator {
    GENERATED_BODY()

public:
    UConatusAgentComponent();

    /// Who moves it, to start with.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    EConatusBody Body = EConatusBody::Hosted;

    /// By names such as `sit_enter`, `sit` and `sit_exit`. They play on the actor's first skeletal
    /// mesh.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    TMap<FName, TObjectPtr<UAnimMontage>> Montages;

    UPROPERTY(ReplicatedUsing = OnRep_Cue, BlueprintReadOnly, Category = "Conatus")
    FConatusCue Cue;

    /// There is something new to show. On the server and on clients, those that join late too.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusCueSignature OnCue;

    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusEventSignature OnActionChosen;

    /// Its perform phase began.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusEventSignature OnActionStarted;

    /// Comes once for each action chosen, however that ends.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusEventSignature OnActionEnded;

    /// For combat or dialogue. The action ends, and needs go on rising.
    UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Conatus|Control")
    void TakeBody() { take_body(); }

    /// Once each who took it has given it back, the agent decides afresh from where it stands.
    UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Conatus|Control")
    void GiveBodyBack() { give_body_back(); }

    /// That of an actor, or of a controller's pawn.
    static UConatusAgentComponent* Find(const AActor* Subject);

    const conatus::unreal::Performer& GetPerformer() const { return Performer; }

    void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

    void show(const conatus::unreal::Cue& Next, const conatus::Intent& Intent) override;
    void handle_event(const conatus::Event& Event) override;
    std::optional<conatus::unreal::Clip> find_clip(const std::string& Name) const override;
    void play_clip(const std::string& Name, double From) override;
    void stop_clip(const std::string& Name) override;

protected:
    void BeginPlay() override;
    void Describe(conatus::unreal::Description& Description) const override;

private:
    UFUNCTION()
    void OnRep_Cue();

    double GetServerTime() const;
    UAnimInstance* FindAnimInstance() const;

    conatus::unreal::Performer Performer;
};
