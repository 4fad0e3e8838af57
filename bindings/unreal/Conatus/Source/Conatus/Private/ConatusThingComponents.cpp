// Objects, dangers and portals.

#include "ConatusComponent.h"
#include "ConatusParts.h"
#include "GameFramework/Actor.h"
#include "Logic/layout.hpp"

void UConatusObjectComponent::Describe(conatus::unreal::Description& Description) const {
    Description.sort = conatus::Sort::Object;
    Description.enabled = IsActive();
}

void UConatusObjectComponent::SendActive(bool bActive) {
    if (thing()) (void)session()->world().set_enabled(thing().as<conatus::Object>(), bActive);
}

bool UConatusObjectComponent::ReadActive() const {
    return session()->world().object_info(thing().as<conatus::Object>())->enabled;
}

void UConatusObjectComponent::Refresh() {
    if (!thing()) return;
    const auto Accept = [this](const conatus::Result<>& Given) {
        if (!Given) session()->on_error(label() + ": " + Given.message());
    };
    // By name, since the engine keeps an actor's components in no order.
    std::map<std::string, conatus::unreal::Seat> Named;
    for (const auto* Slot : TInlineComponentArray<UConatusSlotComponent*>(GetOwner())) {
        Named[Conatus::ToUtf8(Slot->GetName())] = {
            Conatus::ToUtf8(Slot->Slot),
            {Conatus::ToPoint(Slot->GetComponentLocation()),
             Conatus::ToQuaternion(Slot->GetComponentQuat())}};
    }
    std::vector<conatus::unreal::Seat> Seats;
    Seats.reserve(Named.size());
    for (const auto& Entry : Named) Seats.push_back(Entry.second);
    Accept(conatus::unreal::give_seats(*session(), *this, Seats));

    const auto* Path = GetOwner()->FindComponentByClass<UConatusPatrolPathComponent>();
    if (Path == nullptr) return;
    std::vector<conatus::unreal::Point> Stops;
    Stops.reserve(static_cast<size_t>(Path->GetNumberOfSplinePoints()));
    for (int32 Index = 0; Index < Path->GetNumberOfSplinePoints(); ++Index)
        Stops.push_back(
            Conatus::ToPoint(Path->GetLocationAtSplinePoint(Index, ESplineCoordinateSpace::World)));
    Accept(conatus::unreal::give_patrol_path(*session(), *this, Stops));
}

void UConatusDangerComponent::Describe(conatus::unreal::Description& Description) const {
    Description.sort = conatus::Sort::Danger;
    Description.radius = Radius;
}

void UConatusDangerComponent::SendActive(bool bActive) {
    if (bActive && thing()) return;
    if (session()) session()->leave(*this, false);
    if (bActive) Join(true);
}

void UConatusPortalComponent::Describe(conatus::unreal::Description& Description) const {
    Description.sort = conatus::Sort::Portal;
    Description.exit = exit();
    Description.exit_area = Conatus::ToUtf8(ExitArea.IsNone() ? Area : ExitArea);
    Description.enabled = IsActive();
}

conatus::unreal::Point UConatusPortalComponent::exit() const {
    const AActor* From = IsValid(ExitActor) ? ExitActor.Get() : GetOwner();
    return Conatus::ToPoint(From->GetActorLocation() +
                            From->GetActorQuat().RotateVector(ExitOffset));
}

void UConatusPortalComponent::SendActive(bool bActive) {
    if (thing())
        (void)session()->world().set_portal_enabled(thing().as<conatus::Portal>(), bActive);
}

bool UConatusPortalComponent::ReadActive() const {
    return session()->world().portal_info(thing().as<conatus::Portal>())->enabled;
}
