#include "ConatusComponent.h"

#include "ConatusReader.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"

namespace {

/// A pawn's location is the middle of its capsule, but it walks and arrives by its feet.
FVector FeetOf(const AActor& Subject) {
    const APawn* Pawn = Cast<APawn>(&Subject);
    return Pawn ? Pawn->GetNavAgentLocation() : Subject.GetActorLocation();
}

}  // namespace

void UConatusComponent::BeginPlay() {
    Super::BeginPlay();
    const UConatusSubsystem* Subsystem = UConatusSubsystem::Find(this);
    if (Subsystem == nullptr || GetNetMode() == NM_Client) return;

    conatus::unreal::Description Description;
    Description.kind = Conatus::ToUtf8(Kind);
    Description.name = Conatus::ToUtf8(ThingName);
    Description.key = Conatus::ToUtf8(Key.IsEmpty() ? UWorld::RemovePIEPrefix(GetPathName()) : Key);
    Description.area = Conatus::ToUtf8(Area);
    Describe(Description);
    Subsystem->GetSession()->join(*this, std::move(Description));
}

void UConatusComponent::EndPlay(EEndPlayReason::Type Reason) {
    if (session()) session()->leave(*this, bPersistent || Reason != EEndPlayReason::Destroyed);
    Super::EndPlay(Reason);
}

FConatusThing UConatusComponent::GetThing() const {
    FConatusThing Thing;
    Thing.Id = thing() ? static_cast<int64>(thing().bits) : FConatusThing::Stranger;
    Thing.Subsystem = UConatusSubsystem::Find(this);
    return Thing;
}

conatus::unreal::Pose UConatusComponent::pose() const {
    return {Conatus::ToPoint(FeetOf(*GetOwner())),
            Conatus::ToQuaternion(GetOwner()->GetActorQuat())};
}

void UConatusComponent::put(const conatus::unreal::Pose& To) {
    AActor& Subject = *GetOwner();
    const FVector Location =
        Conatus::ToVector(To.position) + Subject.GetActorLocation() - FeetOf(Subject);
    Subject.SetActorLocationAndRotation(Location, Conatus::ToQuat(To.rotation), false, nullptr,
                                        ETeleportType::TeleportPhysics);
}

void UConatusComponent::handle_event(const conatus::Event& Event) { Announce(OnEvent, Event); }

void UConatusComponent::Announce(const FConatusEventSignature& Delegate,
                                 const conatus::Event& Event) const {
    if (!Delegate.IsBound() || session() == nullptr) return;
    Delegate.Broadcast(
        FConatusReader(UConatusSubsystem::Find(this), *session()).As<FConatusEvent>(Event));
}
