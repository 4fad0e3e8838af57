// The Conatus world of a level.

#pragma once

#include "ConatusSaveGame.h"
#include "ConatusScenario.h"
#include "ConatusStructs.h"
#include "Logic/session.hpp"
#include "Subsystems/WorldSubsystem.h"

#include "ConatusSubsystem.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FConatusEventSignature, const FConatusEvent&, Event);

USTRUCT(BlueprintType)
struct FConatusStartOptions {
    GENERATED_BODY()

    /// Decides all that is left to chance.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    int64 Seed = 0;

    /// Whether what the scenario itself places and spawns is put in the world.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bUseLayout = true;

    /// Where the scenario's zero lies. In a large level, put it among the characters.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    FVector Origin = FVector::ZeroVector;

    /// How many threads decide. This changes no result.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus", meta = (ClampMin = 1))
    int32 Threads = 1;

    /// Lets a load or a reload go ahead with a scenario that lacks most of what the world was made
    /// with, and so drops most of the world.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Conatus")
    bool bAnyScenario = false;
};

/// Ticks the world, and keeps it and the actors in step. It runs on the server alone.
UCLASS()
class CONATUS_API UConatusSubsystem : public UTickableWorldSubsystem {
    GENERATED_BODY()

public:
    /// Every event, those of things without an actor too. A handler may make any call.
    UPROPERTY(BlueprintAssignable, Category = "Conatus")
    FConatusEventSignature OnEvent;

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

    /// Things that live on without their actors. After a load, spawn one with each key.
    UFUNCTION(BlueprintPure, Category = "Conatus|Saves")
    TArray<FString> GetKeysWithoutActors();

    /// Why the last refused call was refused.
    UFUNCTION(BlueprintPure, Category = "Conatus")
    FString GetErrorMessage() const { return ErrorMessage; }

    /// For C++: `GetSession()->world()` has all of conatus.hpp. Null once the level has ended.
    conatus::unreal::Session* GetSession() const { return Session.Get(); }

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

    // Not a plain member: the class's default object is made before the library is loaded.
    TUniquePtr<conatus::unreal::Session> Session;

    UPROPERTY()
    TArray<TObjectPtr<UConatusScenario>> RunningFiles;

    FString ErrorMessage;
};
