// What the subsystem asks of the level's actors: bodies on demand, observers and sight.

#include "ConatusAIController.h"
#include "ConatusAgentComponent.h"
#include "ConatusParts.h"
#include "ConatusSubsystem.h"
#include "Engine/HitResult.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"

void UConatusSubsystem::UseOptions(const FConatusStartOptions& Options) {
    StartOptions = Options;
    Session->has_bodies_near_observers_only = Options.bBodiesNearObserversOnly;
    Session->sight_budget = static_cast<uint32_t>(FMath::Max(Options.SightBudget, 1));
    Session->make_body = nullptr;
    Session->can_see = nullptr;

    if (!Options.Bodies.IsEmpty()) {
        Session->make_body = [this](conatus::Thing Thing, const conatus::unreal::Pose& Pose) {
            if (UClass* Class = FindBodyClass(Thing)) MakeBody(Thing, Class, Pose);
        };
    }
    if (Options.bPhysicsSight) {
        // Components are the only actors that join a subsystem's session.
        Session->can_see = [this](const FConatusActor& Looker, const FConatusActor& Other) {
            return CanSee(*static_cast<const UConatusComponent&>(Looker).GetOwner(),
                          *static_cast<const UConatusComponent&>(Other).GetOwner());
        };
    }
}

UClass* UConatusSubsystem::FindBodyClass(conatus::Thing Thing) const {
    if (Thing.sort() != conatus::Sort::Agent && Thing.sort() != conatus::Sort::Object)
        return nullptr;
    const conatus::World& World = Session->world();
    for (const std::string& Name : {*World.name_of(Thing), *World.kind_name(Thing)}) {
        if (Name.empty()) continue;
        if (UClass* Class = StartOptions.Bodies.FindRef(Conatus::ToName(Name)).Get()) return Class;
    }
    return nullptr;
}

void UConatusSubsystem::MakeBody(conatus::Thing Thing, UClass* Class,
                                 const conatus::unreal::Pose& Pose) {
    const FTransform Where(Conatus::ToQuat(Pose.rotation), Conatus::ToVector(Pose.position));
    AActor* Body = GetWorld()->SpawnActorDeferred<AActor>(
        Class, Where, nullptr, nullptr, ESpawnActorCollisionHandlingMethod::AlwaysSpawn);
    if (Body == nullptr) return;
    const bool bIsAgent = Thing.sort() == conatus::Sort::Agent;
    APawn* Pawn = bIsAgent ? Cast<APawn>(Body) : nullptr;
    // A pawn that is spawned gets no controller by default, and the engine's own would not walk it.
    if (Pawn != nullptr && !Session->world().agent_info(Thing.as<conatus::Agent>())->mindless) {
        if (Pawn->AIControllerClass == AAIController::StaticClass())
            Pawn->AIControllerClass = AConatusAIController::StaticClass();
        Pawn->AutoPossessAI = EAutoPossessAI::PlacedInWorldOrSpawned;
    }

    NewBody = Body;
    NewBodyThing = Thing;
    Body->FinishSpawning(Where);
    if (IsValid(Body) && Body->FindComponentByClass<UConatusComponent>() == nullptr) {
        UConatusComponent* Component = nullptr;
        if (bIsAgent) {
            auto* Agent = NewObject<UConatusAgentComponent>(Body);
            // No controller can walk it.
            if (Pawn == nullptr) Agent->Body = EConatusBody::Simulated;
            Component = Agent;
        } else {
            Component = NewObject<UConatusObjectComponent>(Body);
        }
        Component->RegisterComponent();
    }
    NewBody = nullptr;
    NewBodyThing = {};
    if (IsValid(Body)) OnBodyMade.Broadcast(Body);
}

std::vector<conatus::Observer> UConatusSubsystem::ReadObservers() {
    std::vector<conatus::Observer> Read;
    for (const TWeakObjectPtr<UConatusObserverComponent>& Weak : Observers) {
        UConatusObserverComponent* Observer = Weak.Get();
        if (Observer == nullptr || !Observer->IsActive()) continue;
        conatus::Result<conatus::Location> Place = Session->location_of(
            Conatus::ToPoint(Observer->GetComponentLocation()), Conatus::ToUtf8(Observer->Area));
        if (!Accept(Place.error())) {
            // Or the log would have the error in every frame.
            Observer->Deactivate();
            continue;
        }
        const UConatusAgentComponent* Agent = UConatusAgentComponent::Find(Observer->GetOwner());
        if (Observer->Area.IsNone() && Agent != nullptr && Agent->agent())
            Place->area = Session->world().agent_info(Agent->agent())->location.area;
        Read.push_back(
            {*Place, conatus::unreal::Space::to_metres(FMath::Max(Observer->Radius, 0.0))});
    }
    return Read;
}

bool UConatusSubsystem::CanSee(const AActor& Looker, const AActor& Other) const {
    FVector From, To;
    FRotator Unused;
    Looker.GetActorEyesViewPoint(From, Unused);
    Other.GetActorEyesViewPoint(To, Unused);
    FCollisionQueryParams Query(SCENE_QUERY_STAT(ConatusSight), false, &Looker);
    Query.AddIgnoredActor(&Other);

    // The bodies of agents hide nobody, unless there is a whole crowd of them.
    constexpr int32 MostBodies = 8;
    for (int32 Passed = 0; Passed < MostBodies; ++Passed) {
        FHitResult Hit;
        if (!GetWorld()->LineTraceSingleByChannel(Hit, From, To, StartOptions.SightChannel, Query))
            return true;
        if (UConatusAgentComponent::Find(Hit.GetActor()) == nullptr) break;
        Query.AddIgnoredActor(Hit.GetActor());
    }
    return false;
}
