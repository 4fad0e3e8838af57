// The controller that carries out intents.

#pragma once

#include "AIController.h"
#include "Logic/mover.hpp"

#include "ConatusAIController.generated.h"

class UCharacterMovementComponent;
class UConatusAgentComponent;

using FConatusMover = conatus::unreal::Mover;

/// Walks a pawn that has a Conatus Agent component to wherever its agent decides to go, and reports
/// each phase done when the pawn has arrived or its montage has ended.
UCLASS()
class CONATUS_API AConatusAIController : public AAIController, public FConatusMover {
    GENERATED_BODY()

public:
    /// How near to an object, a seat or a portal the path must lead for the pawn to have arrived.
    /// Raise it if walks to large furniture fail as Unreachable.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (ClampMin = 0, Units = "cm"))
    double Reach = 150;

    /// Like Reach, for a target that is a point.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (ClampMin = 0, Units = "cm"))
    double SlotReach = 50;

    /// How long a blocked pawn pushes before it looks for a new path. If it stays blocked for as
    /// long again, the action fails with NoProgress.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (ClampMin = 0, Units = "s"))
    double StuckAfter = 2;

    /// How fast the pawn turns, in degrees a second. With zero, turning is left to the pawn.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus", meta = (ClampMin = 0))
    double TurnSpeed = 540;

    /// Whether the controller ends an interaction that waits for the game. If this is off, a chat
    /// with the player lasts until you call Report Done.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bEndsInteractions = false;

    /// Whether a character's MaxWalkSpeed is the intent's speed for as long as a walk lasts.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bSetsWalkSpeed = true;

    /// Has Unreal do the pathfinding even where Conatus has the navmesh. Use it for a navigation
    /// filter, or for a pawn that has a navmesh of its own size.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bUsesEnginePaths = false;

    UFUNCTION(BlueprintPure, Category = "Conatus")
    UConatusAgentComponent* GetAgent() const;

    conatus::unreal::DriverSettings settings() const override;
    conatus::unreal::EnginePath find_path(conatus::unreal::Point From,
                                          conatus::unreal::Point Goal) const override;
    void walk(conatus::unreal::Point Way, double Seconds) override;
    void turn(conatus::unreal::Point Direction, double Seconds) override;

    /// Gives the character its own MaxWalkSpeed again, unless the game has set another since.
    void RestoreWalkSpeed();

protected:
    void OnUnPossess() override;

    /// Called in each frame, with zero while it does not walk. Override it for a pawn that
    /// takes no movement input.
    virtual void MoveBody(const FVector& Velocity, double Seconds);

private:
    /// The movement whose MaxWalkSpeed is changed, what that was, and what it was changed to.
    TWeakObjectPtr<UCharacterMovementComponent> Paced;
    float OwnWalkSpeed = 0;
    float GivenWalkSpeed = 0;
};
