// The parts of a level that are not things: slots, patrol paths, walls, zones and observers.

#pragma once

#include "Components/BoxComponent.h"
#include "Components/SplineComponent.h"
#include "CoreMinimal.h"

#include "ConatusParts.generated.h"

/// Marks where an agent's feet are while it uses the actor's Conatus Object. The agent faces along
/// this component's X axis.
UCLASS(ClassGroup = Conatus, meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusSlotComponent : public USceneComponent {
    GENERATED_BODY()

public:
    /// Which of the object's slots this is. Leave it None if the slots have no names. Several
    /// components with one name are that slot's seats.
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

    /// The area that the wall is in. None means the scenario's first.
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Conatus",
              meta = (GetOptions = "/Script/Conatus.ConatusNames.ListAreas"))
    FName Area;

    /// The editor keeps this.
    UPROPERTY(VisibleInstanceOnly, AdvancedDisplay, Category = "Conatus")
    FString StoredId;

    /// Reads the points again. Call it after moving them.
    UFUNCTION(BlueprintCallable, Category = "Conatus")
    void Refresh();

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

    /// One of the names under `zones` in the scenario.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (GetOptions = "/Script/Conatus.ConatusNames.ListZones"))
    FName Zone;

    /// Reads the box again. Call it after moving it.
    UFUNCTION(BlueprintCallable, Category = "Conatus")
    void Refresh();

protected:
    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type Reason) override;
};

/// Sets the level of detail (LOD) of simulated agents. Put it on the player or the camera.
UCLASS(ClassGroup = Conatus, meta = (BlueprintSpawnableComponent))
class CONATUS_API UConatusObserverComponent : public USceneComponent {
    GENERATED_BODY()

public:
    UConatusObserverComponent();

    /// Simulated agents within this distance are near, and react at once. The others may react a
    /// few seconds late, and cost less.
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
