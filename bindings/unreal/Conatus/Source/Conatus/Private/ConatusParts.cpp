#include "ConatusParts.h"

#include "ConatusIdentity.h"
#include "ConatusSubsystem.h"
#include "GameFramework/Actor.h"
#include "Logic/layout.hpp"
#include "UObject/ObjectSaveContext.h"

namespace {

/// Gives a part to the level's world, if that has started, and logs a refusal.
template <class TGive>
void GivePart(const UActorComponent& Part, const TGive& Give) {
    const UConatusSubsystem* Subsystem = UConatusSubsystem::Find(&Part);
    if (Subsystem == nullptr || !Subsystem->HasStarted()) return;
    conatus::unreal::Session& Session = *Subsystem->GetSession();
    if (const conatus::Result<> Given = Give(Session); !Given)
        Session.on_error(Conatus::ToUtf8(Part.GetOwner()->GetActorNameOrLabel()) + ": " +
                         Given.message());
}

}  // namespace

UConatusWallComponent::UConatusWallComponent() { bAutoActivate = true; }

#if WITH_EDITOR
void UConatusWallComponent::PreSave(FObjectPreSaveContext SaveContext) {
    StoredId = Conatus::MakeStoredId(*this);
    Super::PreSave(SaveContext);
}
#endif

void UConatusWallComponent::BeginPlay() {
    Super::BeginPlay();
    WallId = Conatus::GetPlacedKey(*this, StoredId);
    // One that is spawned goes by its points, so that it replaces itself in a loaded world.
    for (int32 Index = 0; !Conatus::IsPlaced(*this) && Index < GetNumberOfSplinePoints(); ++Index) {
        const FVector Point = GetLocationAtSplinePoint(Index, ESplineCoordinateSpace::World);
        WallId += FString::Printf(TEXT("%.0f,%.0f,%.0f;"), Point.X, Point.Y, Point.Z);
    }
    if (UConatusSubsystem* Subsystem = UConatusSubsystem::Find(this))
        Subsystem->OnNewWorld.AddUObject(this, &UConatusWallComponent::Refresh);
    Refresh();
}

void UConatusWallComponent::EndPlay(EEndPlayReason::Type Reason) {
    if (UConatusSubsystem* Subsystem = UConatusSubsystem::Find(this))
        Subsystem->OnNewWorld.RemoveAll(this);
    // One that is streamed out still stands, for the agents who live there.
    if (Reason == EEndPlayReason::Destroyed) SendWall(false);
    Super::EndPlay(Reason);
}

void UConatusWallComponent::Activate(bool bReset) {
    Super::Activate(bReset);
    Refresh();
}

void UConatusWallComponent::Deactivate() {
    Super::Deactivate();
    Refresh();
}

void UConatusWallComponent::Refresh() { SendWall(IsActive()); }

void UConatusWallComponent::SendWall(bool bStands) {
    if (WallId.IsEmpty()) return;
    std::vector<conatus::unreal::Point> Corners;
    for (int32 Index = 0; bStands && Index < GetNumberOfSplinePoints(); ++Index)
        Corners.push_back(
            Conatus::ToPoint(GetLocationAtSplinePoint(Index, ESplineCoordinateSpace::World)));
    if (IsClosedLoop() && Corners.size() > 2) Corners.push_back(Corners.front());
    GivePart(*this, [&](conatus::unreal::Session& Session) {
        return conatus::unreal::give_wall(Session, Conatus::ToUtf8(Area), Conatus::ToUtf8(WallId),
                                          Corners);
    });
}

UConatusZoneComponent::UConatusZoneComponent() {
    InitBoxExtent(FVector(500, 500, 200));
    SetCollisionProfileName(TEXT("NoCollision"));
    SetCanEverAffectNavigation(false);
}

void UConatusZoneComponent::BeginPlay() {
    Super::BeginPlay();
    if (UConatusSubsystem* Subsystem = UConatusSubsystem::Find(this))
        Subsystem->OnNewWorld.AddUObject(this, &UConatusZoneComponent::Refresh);
    Refresh();
}

void UConatusZoneComponent::EndPlay(EEndPlayReason::Type Reason) {
    if (UConatusSubsystem* Subsystem = UConatusSubsystem::Find(this))
        Subsystem->OnNewWorld.RemoveAll(this);
    Super::EndPlay(Reason);
}

void UConatusZoneComponent::Refresh() {
    const FVector Extent = GetUnscaledBoxExtent();
    const FBox Box = FBox(-Extent, Extent).TransformBy(GetComponentTransform());
    GivePart(*this, [&](conatus::unreal::Session& Session) {
        return conatus::unreal::give_zone(Session, Conatus::ToUtf8(Zone), Conatus::ToPoint(Box.Min),
                                          Conatus::ToPoint(Box.Max));
    });
}

UConatusObserverComponent::UConatusObserverComponent() { bAutoActivate = true; }

void UConatusObserverComponent::BeginPlay() {
    Super::BeginPlay();
    if (UConatusSubsystem* Subsystem = UConatusSubsystem::Find(this))
        Subsystem->Observers.Add(this);
}

void UConatusObserverComponent::EndPlay(EEndPlayReason::Type Reason) {
    if (UConatusSubsystem* Subsystem = UConatusSubsystem::Find(this))
        Subsystem->Observers.Remove(this);
    Super::EndPlay(Reason);
}
