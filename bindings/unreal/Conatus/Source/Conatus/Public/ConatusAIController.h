// The controller that carries out intents.

#pragma once

#include "AIController.h"
#include "Logic/driver.hpp"

#include "ConatusAIController.generated.h"

class UConatusAgentComponent;

using FConatusMover = conatus::unreal::Mover;

/// Walks a pawn that has a UConatusAgentComponent, waits for its montages, and reports back.
UCLASS()
class CONATUS_API AConatusAIController : public AAIController, public FConatusMover {
    GENERATED_BODY()

public:
    /// How near to a target that has no slot the navigation must lead. The middle of a bed is
    /// seldom on the navigation mesh.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (ClampMin = 0, Units = "cm"))
    double Reach = 150;

    /// The same for a slot or a point.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus",
              meta = (ClampMin = 0, Units = "cm"))
    double SlotReach = 50;

    /// While this is off, a talk with the player lasts until the game reports it done.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bEndsInteractions = false;

    /// Whether each walk sets a character's MaxWalkSpeed to the intent's speed.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bSetsWalkSpeed = true;

    UFUNCTION(BlueprintPure, Category = "Conatus")
    UConatusAgentComponent* GetAgent() const;

    void Tick(float DeltaTime) override;
    void OnMoveCompleted(FAIRequestID RequestID, const FPathFollowingResult& Result) override;

protected:
    void OnUnPossess() override;

    conatus::unreal::MoveRequest request_move(conatus::unreal::Point Goal, double Radius,
                                              double GoalReach) override;
    void abort_move(conatus::unreal::RequestId Id) override;
    bool is_navigation_building() const override;
    void set_speed(double Speed) override;
    void face(std::optional<conatus::unreal::Point> Direction) override;

private:
    conatus::unreal::Driver Driver;
};
