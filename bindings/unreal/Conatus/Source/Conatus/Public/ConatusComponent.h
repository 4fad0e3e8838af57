// What gives an actor a meaning: the base of the components that stand for things, and three of
// them.

#pragma once

#include "Components/ActorComponent.h"
#include "ConatusSubsystem.h"

#include "ConatusComponent.generated.h"

using FConatusActor = conatus::unreal::Actor;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FConatusPlainSignature);

/// An agent, an object or a group, as a start setting names it.
USTRUCT(BlueprintType)
struct FConatusParty {
    GENERATED_BODY()

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    TObjectPtr<AActor> Actor = nullptr;

    /// With no actor: the name of a group, or of what the scenario spawns or places.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    FString Name;
};

/// Its actor joins the world when it begins play on the server, and what it stands for follows it.
UCLASS(Abstract, ClassGroup = Conatus)
class CONATUS_API UConatusComponent : public UActorComponent, public FConatusActor {
    GENERATED_BODY()

public:
    UConatusComponent();

    /// Its type, as the scenario names it: a character, or a kind of object, danger or portal.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (GetOptions = "ListKinds"))
    FName Kind;

    /// Its name in facts, logs and explanations. If the scenario places or spawns something of the
    /// same kind under this name, this actor takes that over.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    FString ThingName;

    /// The unique name by which a save game finds it again. If empty, an actor that is placed in a
    /// level uses its stored id, and a spawned one gets a new key.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    FString Key;

    /// The area that it starts in. None means the scenario's first.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (GetOptions = "/Script/Conatus.ConatusNames.ListAreas"))
    FName Area;

    /// Whether it stays in the Conatus world when the actor is destroyed. It always stays when the
    /// actor is streamed out.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bPersistent = false;

    /// The id that save games know it by. The editor sets it, and it stays the same if the actor is
    /// renamed or moved.
    UPROPERTY(VisibleInstanceOnly, AdvancedDisplay, Category = "Conatus")
    FString StoredId;

    /// What happens to its agent, or at its object, danger or portal. On the server alone.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusEventSignature OnEvent;

    /// The actor has joined the Conatus world. It fires again after each load.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusPlainSignature OnJoined;

    /// The save that was loaded does not contain it, so it has joined as a new thing. Destroy the
    /// actor here if it should not exist.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusPlainSignature OnMissingFromSave;

    /// It has been removed from the Conatus world, and the actor is hidden. Loading an earlier save
    /// brings it back.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusPlainSignature OnRemoved;

    UFUNCTION(BlueprintPure, Category = "Conatus")
    FConatusThing GetThing() const;

    /// The key that its thing bears. Keep it with a spawned actor's own saved state.
    UFUNCTION(BlueprintPure, Category = "Conatus")
    FString GetThingKey() const;

    UFUNCTION()
    TArray<FString> ListKinds() const;

    /// Which of the scenario's names `Kind` is one of.
    virtual conatus::Category GetKindCategory() const { return conatus::Category::ObjectKind; }

    /// An inactive agent is paused, an object or portal is disabled, and a danger is over.
    void Activate(bool bReset = false) override;
    void Deactivate() override;

#if WITH_EDITOR
    void PreSave(FObjectPreSaveContext SaveContext) override;
#endif

    std::string label() const override;
    conatus::unreal::Pose pose() const override;
    void put(const conatus::unreal::Pose& To) override;
    void set_hidden(bool bHide) override;
    void handle_outcome(conatus::EntityOutcome Outcome) override;
    void handle_event(const conatus::Event& Event) override;

protected:
    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type Reason) override;

    void Join(bool bRevives = false);
    /// Fills in what only this sort has.
    virtual void Describe(conatus::unreal::Description&) const {}
    /// Tells the world that the component is active, or is not.
    virtual void SendActive(bool) {}
    /// Whether the world has the thing as active.
    virtual bool ReadActive() const { return true; }
    /// Its thing is new.
    virtual void SetUpThing() {}
    /// Its thing has been made for it, and was not found in the world or in a save.
    virtual void GiveStartSettings() {}
    /// Calls `Tie` as soon as the party is in the world. `Setting` is for the log.
    void TieTo(const FConatusParty& Party, const char* Setting,
               const std::function<conatus::Result<>(conatus::Party)>& Tie) const;

    /// Tells a delegate of an event, if the actor is still in the world.
    void Announce(const FConatusEventSignature& Delegate, const conatus::Event& Event) const;

private:
    /// Where the level put it. A level that is only hidden and shown again does not put it back.
    std::optional<conatus::unreal::Pose> LevelPose;
    bool bIsHiddenByConatus = false;
    /// As the game had them before that.
    bool bWasHidden = false;
    bool bHadCollision = false;
};

/// Makes its actor something that agents can use, such as a bed. Conatus Slot components on the
/// same actor say where they stand or sit.
UCLASS(meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusObjectComponent : public UConatusComponent {
    GENERATED_BODY()

public:
    /// The agent or group that owns a new object. Others may use only its public offers.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus|Start")
    FConatusParty StartOwner;

    /// Reads its slots and its patrol path again. Call it after moving them within the actor.
    UFUNCTION(BlueprintCallable, Category = "Conatus")
    void Refresh();

protected:
    void Describe(conatus::unreal::Description& Description) const override;
    void SendActive(bool bActive) override;
    bool ReadActive() const override;
    void SetUpThing() override { Refresh(); }
    void GiveStartSettings() override;
};

/// Makes its actor a danger that agents flee or fight, such as a fire.
UCLASS(meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusDangerComponent : public UConatusComponent {
    GENERATED_BODY()

public:
    /// The radius that the danger starts with. Zero uses the scenario's.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (ClampMin = 0, Units = "cm"))
    double Radius = 0;

    conatus::Category GetKindCategory() const override { return conatus::Category::DangerKind; }

protected:
    void Describe(conatus::unreal::Description& Description) const override;
    void SendActive(bool bActive) override;
};

/// A door, stair or lift from its actor to an exit.
UCLASS(meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusPortalComponent : public UConatusComponent {
    GENERATED_BODY()

public:
    /// The actor at which agents come out. If there is none, Exit Offset is measured from this
    /// actor.
    UPROPERTY(EditInstanceOnly, BlueprintReadWrite, Category = "Conatus")
    TObjectPtr<AActor> ExitActor = nullptr;

    /// From that actor to the exit, along the actor's own axes.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    FVector ExitOffset = FVector::ZeroVector;

    /// The area that the exit is in. None means the area that the portal starts in.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (GetOptions = "/Script/Conatus.ConatusNames.ListAreas"))
    FName ExitArea;

    conatus::Category GetKindCategory() const override { return conatus::Category::PortalKind; }
    conatus::unreal::Point exit() const override;

protected:
    void Describe(conatus::unreal::Description& Description) const override;
    void SendActive(bool bActive) override;
    bool ReadActive() const override;
};
