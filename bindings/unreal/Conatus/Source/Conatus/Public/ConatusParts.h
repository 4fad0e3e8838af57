// The parts of a level that are not things: slots, patrol paths, walls, zones and observers.

#pragma once

#include "Components/BoxComponent.h"
#include "Components/SplineComponent.h"
#include "CoreMinimal.h"

#include "ConatusParts.generated.h"

/// Where a user of the actor's Conatus Object has its feet. It faces along the component's X.
UCLASS(ClassGroup = Conatus, meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusSlotComponent : public USceneComponent {
    GENERATED_BODY()

public:
    /// None for a kind whose slots have no names. Several with one name are that slot's seats.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (GetOptions = "/Script/Conatus.ConatusNames.ListSlots"))
    FName Slot;
};

/// The path that is patrolled at the actor's Conatus Object. Its points are the stops.
UCLASS(ClassGroup = Conatus, meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusPatrolPathComponent : public USplineComponent {
    GENERATED_BODY()
};

/// A wall that runs straight from each point to the next, along the floor. It blocks sight and
/// walks, and muffles sound.
UCLASS(ClassGroup = Conatus, meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusWallComponent : public USplineComponent {
    GENERATED_BODY()

public:
    UConatusWallComponent();

    /// None is the scenario's first.
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Conatus",
              meta = (GetOptions = "/Script/Conatus.ConatusNames.ListAreas"))
    FName Area;

    /// The editor keeps this.
    UPROPERTY(VisibleInstanceOnly, AdvancedDisplay, Category = "Conatus")
    FString StoredId;

    /// Reads the points again. Call it after moving them.
    UFUNCTION(BlueprintCallable, Category = "Conatus")
    void UpdateWall();

    /// An inactive wall is not there.
    void Activate(bool bReset = false) override;
    void Deactivate() override;

#if WITH_EDITOR
    void PreSave(FObjectPreSaveContext SaveContext) override;
#endif

protected:
    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type Reason) override;

private:
    void SendWall(bool bStands);

    /// Empty until play begins.
    FString WallId;
};

/// Gives one of the scenario's zones the bounds of this box.
UCLASS(ClassGroup = Conatus, meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusZoneComponent : public UBoxComponent {
    GENERATED_BODY()

public:
    UConatusZoneComponent();

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (GetOptions = "/Script/Conatus.ConatusNames.ListZones"))
    FName Zone;

    /// Reads the box again. Call it after moving it.
    UFUNCTION(BlueprintCallable, Category = "Conatus")
    void UpdateZone();

protected:
    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type Reason) override;
};

/// The player or a camera. While it is active, simulated agents around it are near.
UCLASS(ClassGroup = Conatus, meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusObserverComponent : public USceneComponent {
    GENERATED_BODY()

public:
    UConatusObserverComponent();

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (ClampMin = 0, Units = "cm"))
    double Radius = 4000;

    /// None for that of the actor's agent, or else the scenario's first.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (GetOptions = "/Script/Conatus.ConatusNames.ListAreas"))
    FName Area;

protected:
    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type Reason) override;
};
