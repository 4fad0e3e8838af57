// The Conatus world of a level.

#pragma once

#include "ConatusSaveGame.h"
#include "ConatusScenario.h"
#include "ConatusStructs.h"
#include "Engine/EngineTypes.h"
#include "GameFramework/Actor.h"
#include "Logic/session.hpp"
#include "Subsystems/WorldSubsystem.h"
#include "Templates/SubclassOf.h"

#include "ConatusSubsystem.generated.h"

class FConatusMeshReader;
class UConatusObserverComponent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FConatusEventSignature, const FConatusEvent&, Event);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FConatusBodySignature, AActor*, Body);

USTRUCT(BlueprintType)
struct FConatusStartOptions {
    GENERATED_BODY()

    /// The random seed. The same seed and the same inputs give the same game.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    int64 Seed = 0;

    /// Whether the scenario's `place` and `spawn` entries are put in the world. Turn it off to
    /// place everything in Unreal.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bUseLayout = true;

    /// The point in the level that is the scenario's [0, 0, 0]. In a large level, put it among the
    /// characters, to keep positions precise.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    FVector Origin = FVector::ZeroVector;

    /// How many threads make decisions. Any number gives the same results.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus", meta = (ClampMin = 1))
    int32 Threads = 1;

    /// Normally a load or a reload refuses a scenario that lacks most of what the world was made
    /// with, since most of the world would be lost. Turn this on to allow it.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bAnyScenario = false;

    /// The class to spawn for an agent or object that has no actor: by its name or, failing that,
    /// by its character or kind.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    TMap<FName, TSubclassOf<AActor>> Bodies;

    /// For a large level: only those within an observer's radius get one of `Bodies`.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bBodiesNearObserversOnly = false;

    /// Conatus takes the navigation mesh as the first area's ground. Turn it off for a level that
    /// depends on navigation links.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bNavMeshIsGround = true;

    /// Whether collision blocks line of sight between agents. If not, only Conatus walls do.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bPhysicsSight = false;

    /// The collision channel that blocks line of sight.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    TEnumAsByte<ECollisionChannel> SightChannel = ECC_Visibility;

    /// The most sight lines that are traced in a frame. The rest keep their last answer and wait.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus", meta = (ClampMin = 1))
    int32 SightBudget = 16;
};

/// Ticks the world, and keeps it and the actors in step. It runs on the server alone.
UCLASS()
class CONATUS_API UConatusSubsystem : public UTickableWorldSubsystem {
    GENERATED_BODY()

public:
    /// Every event, those of things without an actor too. A handler may make any call.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusEventSignature OnEvent;

    /// One of the options' `Bodies` has been spawned, and has joined.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusBodySignature OnBodyMade;

    /// A world has been started, loaded or reloaded, and needs the level's walls and zones.
    TMulticastDelegate<void()> OnNewWorld;

    /// Those that have begun play.
    TArray<TWeakObjectPtr<UConatusObserverComponent>> Observers;

    /// Makes the world, before or after the actors begin play. On a client it does nothing.
    UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Conatus")
    bool Start(const TArray<UConatusScenario*>& Files, FConatusStartOptions Options);

    UFUNCTION(BlueprintPure, Category = "Conatus")
    bool HasStarted() const { return Session.IsValid() && Session->has_started(); }

    /// Swaps the scenario under the running world. One that has errors is refused.
    UFUNCTION(BlueprintCallable, Category = "Conatus")
    bool Reload(const TArray<UConatusScenario*>& Files);

    UFUNCTION(BlueprintCallable, Category = "Conatus|Saves")
    bool Save(FConatusSave& Saved);

    /// Ties each actor to the thing with its key, and puts it there. Call Start first.
    UFUNCTION(BlueprintCallable, Category = "Conatus|Saves")
    bool Load(const FConatusSave& Saved);

    UFUNCTION(BlueprintCallable, Category = "Conatus|Saves")
    bool SaveToSlot(const FString& Slot, int32 UserIndex = 0);

    UFUNCTION(BlueprintCallable, Category = "Conatus|Saves")
    bool LoadFromSlot(const FString& Slot, int32 UserIndex = 0);

    /// Things that live on without their actors, and that have no class in `Bodies`. Those of
    /// levels that are not loaded are among them, so spawn only the actors whose keys you kept.
    UFUNCTION(BlueprintPure, Category = "Conatus|Saves")
    TArray<FString> GetKeysWithoutActors();

    /// The error message of the last call that failed.
    UFUNCTION(BlueprintPure, Category = "Conatus")
    FString GetErrorMessage() const { return ErrorMessage; }

    /// For C++: `GetSession()->world()` has all of conatus.hpp. Null once the level has ended.
    conatus::unreal::Session* GetSession() const { return Session.Get(); }

    /// The thing for which an actor is being spawned from `Bodies`; else null.
    conatus::Thing GetThingAwaiting(const AActor* Body) const {
        return Body == NewBody ? NewBodyThing : conatus::Thing();
    }

    static UConatusSubsystem* Find(const UObject* Context);
    /// Logs an error if there is none.
    static UConatusSubsystem* FindStarted(const UObject* Context);

    /// Says whether a call went well, and logs why if it did not.
    bool Accept(const conatus::Error& Cause);

    void Initialize(FSubsystemCollectionBase& Collection) override;
    void Deinitialize() override;
    void Tick(float DeltaTime) override;
    TStatId GetStatId() const override;

protected:
    bool DoesSupportWorldType(EWorldType::Type WorldType) const override;

private:
    bool Refuse(const std::string& Message) {
        return Accept({conatus::Status::InvalidArgument, Message});
    }
    bool AcceptChanges(const conatus::Result<std::vector<conatus::Change>>& Changes);
    void HandleReimport(UConatusScenario* File);

    void UseOptions(const FConatusStartOptions& Options);
    std::vector<conatus::Observer> ReadObservers();
    UClass* FindBodyClass(conatus::Thing Thing) const;
    void MakeBody(conatus::Thing Thing, UClass* Class, const conatus::unreal::Pose& Pose);
    bool CanSee(const AActor& Looker, const AActor& Other) const;

    TUniquePtr<conatus::unreal::Session> Session;
    TSharedPtr<FConatusMeshReader> MeshReader;

    UPROPERTY()
    FConatusStartOptions StartOptions;

    /// These are set while a body is being spawned.
    const AActor* NewBody = nullptr;
    conatus::Thing NewBodyThing;

    UPROPERTY()
    TArray<TObjectPtr<UConatusScenario>> RunningFiles;

    FString ErrorMessage;
};
