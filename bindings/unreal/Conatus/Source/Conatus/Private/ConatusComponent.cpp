#include "ConatusComponent.h"

#include "ConatusIdentity.h"
#include "ConatusNames.h"
#include "ConatusReader.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "UObject/ObjectSaveContext.h"

namespace {

/// A pawn's location is the middle of its capsule, but it walks and arrives by its feet.
FVector FeetOf(const AActor& Subject) {
    const APawn* Pawn = Cast<APawn>(&Subject);
    return Pawn ? Pawn->GetNavAgentLocation() : Subject.GetActorLocation();
}

}  // namespace

UConatusComponent::UConatusComponent() { bAutoActivate = true; }

#if WITH_EDITOR
void UConatusComponent::PreSave(FObjectPreSaveContext SaveContext) {
    StoredId = Conatus::MakeStoredId(*this);
    Super::PreSave(SaveContext);
}
#endif

void UConatusComponent::BeginPlay() {
    Super::BeginPlay();
    // A danger that is inactive has not begun.
    if (IsActive() || GetKindCategory() != conatus::Category::DangerKind) Join();
}

void UConatusComponent::Join(bool bRevives) {
    const UConatusSubsystem* Subsystem = UConatusSubsystem::Find(this);
    if (Subsystem == nullptr || GetNetMode() == NM_Client) return;

    conatus::unreal::Description Description;
    Description.kind = Conatus::ToUtf8(Kind);
    Description.name = Conatus::ToUtf8(ThingName);
    Description.area = Conatus::ToUtf8(Area);
    Description.is_placed = Conatus::IsPlaced(*this);
    Description.key = Conatus::ToUtf8(Key.IsEmpty() ? Conatus::GetPlacedKey(*this, StoredId) : Key);
    if (Key.IsEmpty() && Description.is_placed)
        Description.former_key = Conatus::ToUtf8(Conatus::GetPathKey(*this));
    if (!LevelPose || !Description.is_placed) LevelPose = pose();
    Description.pose = *LevelPose;
    Description.revives = bRevives;
    Describe(Description);
    const conatus::Thing Awaiting = Subsystem->GetThingAwaiting(GetOwner());
    if (Awaiting.sort() == Description.sort) Description.thing = Awaiting;
    Subsystem->GetSession()->join(*this, std::move(Description));
    // A thing that the scenario made has had no actor to give it its seats.
    if (Awaiting && Awaiting == thing()) SetUpThing();
}

void UConatusComponent::EndPlay(EEndPlayReason::Type Reason) {
    if (session()) session()->leave(*this, bPersistent || Reason != EEndPlayReason::Destroyed);
    Super::EndPlay(Reason);
}

void UConatusComponent::Activate(bool bReset) {
    Super::Activate(bReset);
    if (HasBegunPlay()) SendActive(IsActive());
}

void UConatusComponent::Deactivate() {
    Super::Deactivate();
    if (HasBegunPlay()) SendActive(IsActive());
}

FConatusThing UConatusComponent::GetThing() const {
    FConatusThing Thing;
    Thing.Id = thing() ? static_cast<int64>(thing().bits) : FConatusThing::Stranger;
    Thing.Subsystem = UConatusSubsystem::Find(this);
    return Thing;
}

FString UConatusComponent::GetThingKey() const {
    return thing() ? Conatus::ToString(*session()->world().text_key(thing())) : FString();
}

TArray<FString> UConatusComponent::ListKinds() const {
    return UConatusNames::List(GetKindCategory());
}

std::string UConatusComponent::label() const {
    return Conatus::ToUtf8(GetOwner()->GetActorNameOrLabel());
}

conatus::unreal::Pose UConatusComponent::pose() const {
    return {Conatus::ToPoint(FeetOf(*GetOwner())),
            Conatus::ToQuaternion(GetOwner()->GetActorQuat())};
}

void UConatusComponent::put(const conatus::unreal::Pose& To) {
    AActor& Subject = *GetOwner();
    const FVector Location =
        Conatus::ToVector(To.position) + Subject.GetActorLocation() - FeetOf(Subject);
    // Furniture is static by default, and the engine refuses to move that.
    USceneComponent* Root = Subject.GetRootComponent();
    if (Root != nullptr && Root->Mobility != EComponentMobility::Movable)
        Root->SetMobility(EComponentMobility::Movable);
    Subject.SetActorLocationAndRotation(Location, Conatus::ToQuat(To.rotation), false, nullptr,
                                        ETeleportType::TeleportPhysics);
}

void UConatusComponent::set_hidden(bool bHide) {
    AActor& Subject = *GetOwner();
    if (bHide == bIsHiddenByConatus) return;
    // A stove stays when its fire is put out.
    const bool bIsSecondary = GetKindCategory() == conatus::Category::DangerKind ||
                              GetKindCategory() == conatus::Category::PortalKind;
    if (bIsSecondary && TInlineComponentArray<UConatusComponent*>(&Subject).Num() > 1) return;

    bIsHiddenByConatus = bHide;
    if (bHide) {
        bWasHidden = Subject.IsHidden();
        bHadCollision = Subject.GetActorEnableCollision();
    }
    Subject.SetActorHiddenInGame(bHide || bWasHidden);
    Subject.SetActorEnableCollision(!bHide && bHadCollision);
}

void UConatusComponent::handle_outcome(conatus::EntityOutcome Outcome) {
    using conatus::EntityOutcome;
    if (Outcome == EntityOutcome::Released) {
        GetOwner()->Destroy();
    } else if (!thing()) {
        OnRemoved.Broadcast();
    } else if (Outcome == EntityOutcome::Found) {
        SetActiveFlag(ReadActive());
        OnJoined.Broadcast();
    } else {
        if (ReadActive() != IsActive()) SendActive(IsActive());
        SetUpThing();
        GiveStartSettings();
        if (thing()) OnJoined.Broadcast();
        if (thing() && Outcome == EntityOutcome::Missing) OnMissingFromSave.Broadcast();
    }
}

void UConatusComponent::handle_event(const conatus::Event& Event) { Announce(OnEvent, Event); }

void UConatusComponent::Announce(const FConatusEventSignature& Delegate,
                                 const conatus::Event& Event) const {
    if (!Delegate.IsBound() || session() == nullptr) return;
    Delegate.Broadcast(
        FConatusReader(UConatusSubsystem::Find(this), *session()).As<FConatusEvent>(Event));
}
