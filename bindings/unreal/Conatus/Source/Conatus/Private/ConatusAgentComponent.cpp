#include "ConatusAgentComponent.h"

#include "Animation/AnimInstance.h"
#include "Animation/AnimMontage.h"
#include "Components/SkeletalMeshComponent.h"
#include "ConatusReader.h"
#include "Engine/World.h"
#include "GameFramework/Controller.h"
#include "GameFramework/GameStateBase.h"
#include "GameFramework/Pawn.h"
#include "Net/UnrealNetwork.h"

UConatusAgentComponent::UConatusAgentComponent() { SetIsReplicatedByDefault(true); }

void UConatusAgentComponent::GetLifetimeReplicatedProps(
    TArray<FLifetimeProperty>& OutLifetimeProps) const {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME(UConatusAgentComponent, Cue);
}

UConatusAgentComponent* UConatusAgentComponent::Find(const AActor* Subject) {
    if (const AController* Controller = Cast<AController>(Subject)) Subject = Controller->GetPawn();
    return Subject ? Subject->FindComponentByClass<UConatusAgentComponent>() : nullptr;
}

void UConatusAgentComponent::BeginPlay() {
    Super::BeginPlay();
    // A client that joins late has its first cue before it begins play.
    if (Cue.Ticket != 0) OnRep_Cue();
}

void UConatusAgentComponent::Describe(conatus::unreal::Description& Description) const {
    Description.sort = conatus::Sort::Agent;
    Description.body = static_cast<conatus::Body>(Body);
}

void UConatusAgentComponent::handle_event(const conatus::Event& Event) {
    if (Event.kind == conatus::EventKinds::Chosen) Announce(OnActionChosen, Event);
    if (Event.kind == conatus::EventKinds::Started) Announce(OnActionStarted, Event);
    if (Event.kind == conatus::EventKinds::Ended) Announce(OnActionEnded, Event);
    Super::handle_event(Event);
}

void UConatusAgentComponent::show(const conatus::unreal::Cue& Next, const conatus::Intent& Intent) {
    const FConatusReader Reader(UConatusSubsystem::Find(this), *session());
    Cue.Ticket = static_cast<int64>(Next.ticket);
    Cue.Action = Conatus::ToName(Next.action);
    Cue.Step = Conatus::ToName(Next.step);
    Cue.Phase = static_cast<EConatusPhase>(Next.phase);
    Cue.bIsQueued = Next.is_queued;
    Cue.bIsAtPortal = Next.is_at_portal;
    Cue.Began = GetServerTime() - Next.elapsed;
    Cue.Intensity = Intent.intensity;
    Cue.Destination = Reader.As<FConatusLocation>(Intent.destination).Position;
    Cue.Target = Reader.As<FConatusThing>(Intent.target).GetActor();
    Cue.Carrying = Reader.As<FConatusThing>(Intent.carrying).GetActor();
    GetOwner()->ForceNetUpdate();
    OnRep_Cue();
}

void UConatusAgentComponent::OnRep_Cue() {
    if (!HasBegunPlay()) return;
    const auto Ticket = static_cast<conatus::Ticket>(Cue.Ticket);
    // It also comes when the actor of a target arrives, which must not start the montage again.
    if (session() != nullptr || Ticket != Performer.ticket()) {
        Performer.perform(*this, {Ticket, Conatus::ToUtf8(Cue.Action), Conatus::ToUtf8(Cue.Step),
                                  static_cast<conatus::Phase>(Cue.Phase), Cue.bIsQueued,
                                  Cue.bIsAtPortal, GetServerTime() - Cue.Began});
    }
    OnCue.Broadcast(Cue);
}

double UConatusAgentComponent::GetServerTime() const {
    const AGameStateBase* GameState = GetWorld()->GetGameState();
    return GameState ? GameState->GetServerWorldTimeSeconds() : GetWorld()->GetTimeSeconds();
}

UAnimInstance* UConatusAgentComponent::FindAnimInstance() const {
    const auto* Mesh = GetOwner()->FindComponentByClass<USkeletalMeshComponent>();
    return Mesh ? Mesh->GetAnimInstance() : nullptr;
}

std::optional<conatus::unreal::Clip> UConatusAgentComponent::find_clip(
    const std::string& Name) const {
    const UAnimMontage* Montage = Montages.FindRef(Conatus::ToName(Name));
    if (Name.empty() || Montage == nullptr || Montage->RateScale <= 0) return std::nullopt;
    const bool bLoops = !Montage->CompositeSections.IsEmpty() &&
                        !Montage->CompositeSections.Last().NextSectionName.IsNone();
    return conatus::unreal::Clip{Montage->GetPlayLength() / Montage->RateScale, bLoops};
}

void UConatusAgentComponent::play_clip(const std::string& Name, double From) {
    UAnimMontage* Montage = Montages.FindRef(Conatus::ToName(Name));
    UAnimInstance* Animation = FindAnimInstance();
    if (Animation == nullptr || Montage == nullptr) return;
    Animation->Montage_Play(Montage, 1.0f, EMontagePlayReturnType::MontageLength,
                            static_cast<float>(From) * Montage->RateScale, false);
}

void UConatusAgentComponent::stop_clip(const std::string& Name) {
    const UAnimMontage* Montage = Montages.FindRef(Conatus::ToName(Name));
    UAnimInstance* Animation = FindAnimInstance();
    // With no montage it would stop them all.
    if (Animation && Montage) Animation->Montage_Stop(Montage->GetDefaultBlendOutTime(), Montage);
}
