// What gives an actor a meaning: the base of the three components, and the two plain ones.

#pragma once

#include "Components/ActorComponent.h"
#include "ConatusSubsystem.h"

#include "ConatusComponent.generated.h"

using FConatusActor = conatus::unreal::Actor;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FConatusPlainSignature);

/// Its actor joins the world when it begins play on the server, and what it stands for follows it.
UCLASS(Abstract, ClassGroup = Conatus)
class CONATUS_API UConatusComponent : public UActorComponent, public FConatusActor {
    GENERATED_BODY()

public:
    /// The scenario's name for its character, or its kind of object or danger.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    FName Kind;

    /// For facts and explanations. It takes over what the scenario has put there under this name.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    FString ThingName;

    /// Finds its thing again after a load. By default, the actor's path: so set it on any that is
    /// spawned.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    FString Key;

    /// Where it starts. None is the scenario's first.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    FName Area;

    /// Its thing lives on when the actor is destroyed, as it does when the actor is streamed out.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bPersistent = false;

    /// What happens to its agent, or at its object or danger. On the server alone.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusEventSignature OnEvent;

    /// A save knew nothing of it, so it has joined afresh. Destroy the actor if it should not
    /// exist.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusPlainSignature OnMissingFromSave;

    UFUNCTION(BlueprintPure, Category = "Conatus")
    FConatusThing GetThing() const;

    conatus::unreal::Pose pose() const override;
    void put(const conatus::unreal::Pose& To) override;
    void handle_event(const conatus::Event& Event) override;
    void handle_missing_from_save() override { OnMissingFromSave.Broadcast(); }

protected:
    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type Reason) override;

    /// Fills in what only this sort has.
    virtual void Describe(conatus::unreal::Description&) const {}

    /// Tells a delegate of an event, if the actor is still in the world.
    void Announce(const FConatusEventSignature& Delegate, const conatus::Event& Event) const;
};

/// Something to use. Its slots are the scenario's, turned with the actor.
UCLASS(meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusObjectComponent : public UConatusComponent {
    GENERATED_BODY()

protected:
    void Describe(conatus::unreal::Description& Description) const override {
        Description.sort = conatus::Sort::Object;
    }
};

/// A fire or the like.
UCLASS(meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusDangerComponent : public UConatusComponent {
    GENERATED_BODY()

public:
    /// To start with. Zero leaves it to the scenario.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (ClampMin = 0, Units = "cm"))
    double Radius = 0;

protected:
    void Describe(conatus::unreal::Description& Description) const override {
        Description.sort = conatus::Sort::Danger;
        Description.radius = Radius;
    }
};
