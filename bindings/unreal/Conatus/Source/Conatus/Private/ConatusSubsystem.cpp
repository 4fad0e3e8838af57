#include "ConatusSubsystem.h"

#include "ConatusMeshReader.h"
#include "ConatusReader.h"
#include "Engine/World.h"
#include "Kismet/GameplayStatics.h"

void UConatusSubsystem::Initialize(FSubsystemCollectionBase& Collection) {
    Super::Initialize(Collection);
    Session = MakeUnique<conatus::unreal::Session>();
    Session->on_error = [this](const std::string& Message) { Refuse(Message); };
    Session->on_event = [this](const conatus::Event& Event) {
        if (OnEvent.IsBound())
            OnEvent.Broadcast(FConatusReader(this, *Session).As<FConatusEvent>(Event));
    };
    Session->on_new_world = [this] {
        MeshReader = MakeShared<FConatusMeshReader>(StartOptions.bNavMeshIsGround);
        MeshReader->Update(*GetWorld(), *Session, 0);
        if (StartOptions.bPhysicsSight) Accept(Session->world().set_hosted_sight(true).error());
        OnNewWorld.Broadcast();
    };
    UConatusScenario::OnReimported.AddUObject(this, &UConatusSubsystem::HandleReimport);
}

void UConatusSubsystem::Deinitialize() {
    UConatusScenario::OnReimported.RemoveAll(this);
    Session.Reset();
    Super::Deinitialize();
}

bool UConatusSubsystem::DoesSupportWorldType(EWorldType::Type WorldType) const {
    return WorldType == EWorldType::Game || WorldType == EWorldType::PIE;
}

TStatId UConatusSubsystem::GetStatId() const {
    RETURN_QUICK_DECLARE_CYCLE_STAT(UConatusSubsystem, STATGROUP_Tickables);
}

void UConatusSubsystem::Tick(float DeltaTime) {
    Super::Tick(DeltaTime);
    // Until then, a thing's own actor may have yet to join.
    if (!HasStarted() || !GetWorld()->HasBegunPlay()) return;
    MeshReader->Update(*GetWorld(), *Session, DeltaTime);
    Accept(Session->tick(DeltaTime, ReadObservers()).error());
}

UConatusSubsystem* UConatusSubsystem::Find(const UObject* Context) {
    const UWorld* World = Context ? Context->GetWorld() : nullptr;
    UConatusSubsystem* Found = World ? World->GetSubsystem<UConatusSubsystem>() : nullptr;
    return Found && Found->Session.IsValid() ? Found : nullptr;
}

UConatusSubsystem* UConatusSubsystem::FindStarted(const UObject* Context) {
    UConatusSubsystem* Found = Find(Context);
    if (Found && Found->HasStarted()) return Found;
    UE_LOG(LogConatus, Error,
           TEXT("This call has no world: its thing is not set, Start has not been called, or this "
                "is a client"));
    return nullptr;
}

bool UConatusSubsystem::Accept(const conatus::Error& Cause) {
    if (Conatus::Succeeded(Cause)) return true;
    ErrorMessage = Conatus::ToString(Cause.message);
    return false;
}

bool UConatusSubsystem::AcceptChanges(
    const conatus::Result<std::vector<conatus::Change>>& Changes) {
    for (const conatus::Change& Change : *Changes) {
        UE_LOG(LogConatus, Log, TEXT("%s"), *Conatus::ToString(Change.text));
    }
    return Accept(Changes.error());
}

bool UConatusSubsystem::Start(const TArray<UConatusScenario*>& Files,
                              FConatusStartOptions Options) {
    if (!Session.IsValid() || GetWorld()->GetNetMode() == NM_Client) return false;
    conatus::Result<conatus::Scenario> Scenario = UConatusScenario::Compile(Files);
    if (!Accept(Scenario.error())) return false;
    conatus::WorldOptions WorldOptions;
    WorldOptions.seed = static_cast<uint64_t>(Options.Seed);
    WorldOptions.layout = Options.bUseLayout;
    WorldOptions.threads = static_cast<uint32_t>(Options.Threads);
    WorldOptions.any_scenario = Options.bAnyScenario;

    const FConatusStartOptions Before = StartOptions;
    UseOptions(Options);
    const conatus::unreal::Point Origin = Conatus::ToPoint(Options.Origin);
    if (!Accept(Session->start(std::move(*Scenario), WorldOptions, Origin).error())) {
        UseOptions(Before);
        return false;
    }
    RunningFiles = Files;
    return true;
}

bool UConatusSubsystem::Reload(const TArray<UConatusScenario*>& Files) {
    if (FindStarted(this) == nullptr) return false;
    conatus::Result<conatus::Scenario> Scenario = UConatusScenario::Compile(Files);
    if (!Accept(Scenario.error()) || !AcceptChanges(Session->reload(std::move(*Scenario))))
        return false;
    RunningFiles = Files;
    return true;
}

void UConatusSubsystem::HandleReimport(UConatusScenario* File) {
    const TArray<UConatusScenario*> Files(RunningFiles);
    if (Files.Contains(File)) Reload(Files);
}

bool UConatusSubsystem::Save(FConatusSave& Saved) {
    if (FindStarted(this) == nullptr) return false;
    const conatus::Result<std::vector<uint8_t>> Bytes = Session->save();
    if (!Accept(Bytes.error())) return false;
    Saved = FConatusSave();
    Saved.World = Conatus::ToArray(*Bytes);
    return true;
}

bool UConatusSubsystem::Load(const FConatusSave& Saved) {
    if (FindStarted(this) == nullptr) return false;
    if (Saved.Keys.Num() != Saved.Things.Num()) return Refuse("the save's list of keys is damaged");
    conatus::unreal::OldKeys OldKeys;
    for (int32 Index = 0; Index < Saved.Keys.Num(); ++Index) {
        OldKeys.emplace_back(Conatus::ToUtf8(Saved.Keys[Index]),
                             conatus::Thing(static_cast<conatus_handle>(Saved.Things[Index])));
    }
    return AcceptChanges(
        Session->load({Saved.World.GetData(), static_cast<size_t>(Saved.World.Num())}, OldKeys));
}

bool UConatusSubsystem::SaveToSlot(const FString& Slot, int32 UserIndex) {
    UConatusSaveGame* Game = NewObject<UConatusSaveGame>();
    if (!Save(Game->Saved)) return false;
    return UGameplayStatics::SaveGameToSlot(Game, Slot, UserIndex) ||
           Refuse("slot `" + Conatus::ToUtf8(Slot) + "` could not be written");
}

bool UConatusSubsystem::LoadFromSlot(const FString& Slot, int32 UserIndex) {
    const auto* Game = Cast<UConatusSaveGame>(UGameplayStatics::LoadGameFromSlot(Slot, UserIndex));
    return Game ? Load(Game->Saved)
                : Refuse("slot `" + Conatus::ToUtf8(Slot) + "` holds no Conatus save");
}

TArray<FString> UConatusSubsystem::GetKeysWithoutActors() {
    if (FindStarted(this) == nullptr) return {};
    TArray<FString> Keys;
    for (const conatus::Thing Thing : Session->things_without_actors()) {
        if (FindBodyClass(Thing) == nullptr)
            Keys.Add(Conatus::ToString(*Session->world().text_key(Thing)));
    }
    return Keys;
}
