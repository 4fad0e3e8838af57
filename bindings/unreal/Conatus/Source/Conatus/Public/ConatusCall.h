// Makes a call on a world for a Blueprint: converts the arguments, and logs a refusal.

#pragma once

#include <list>
#include <tuple>

#include "ConatusReader.h"
#include "ConatusSubsystem.h"
#include "Logic/shortcuts.hpp"

/// From what Blueprints give to what a world takes. It keeps the first error.
class FConatusWriter {
public:
    explicit FConatusWriter(conatus::unreal::Session& InSession) : Session(InSession) {}

    conatus::Error Error;

    template <class TOut, class TIn>
    TOut As(const TIn& In) {
        TOut Out{};
        Write(Out, In);
        return Out;
    }

private:
    using FSpace = conatus::unreal::Space;

    /// Numbers and enums, and what needs no conversion.
    template <class TOut, class TIn>
    void Write(TOut& Out, const TIn& In) {
        Out = static_cast<TOut>(In);
    }

    template <class TOut, class TIn>
    void Write(std::vector<TOut>& Out, const TArray<TIn>& In) {
        for (const TIn& Item : In) Out.push_back(As<TOut>(Item));
    }

    void Write(conatus::World::Bytes& Out, const TArray<uint8>& In) {
        Out = {In.GetData(), static_cast<size_t>(In.Num())};
    }
    void Write(std::string_view& Out, const FString& In) {
        Out = Texts.emplace_back(Conatus::ToUtf8(In));
    }
    void Write(conatus::Key& Out, const FString& In) {
        Out = Take(Session.world().key_from_text(Conatus::ToUtf8(In)));
    }
    void Write(conatus::Fact& Out, const FString& In) {
        if (!In.IsEmpty()) Out = Take(Session.world().read_fact(Conatus::ToUtf8(In)));
    }

    template <conatus::Category Of>
    void Write(conatus::Id<Of>& Out, const FName& In) {
        Out = Take(
            conatus::unreal::find_id<conatus::Id<Of>>(Session.scenario(), Conatus::ToUtf8(In)));
    }

    void Write(conatus::Vec3& Out, const FVector& Direction) {
        Out = FSpace::to_direction(Conatus::ToPoint(Direction));
    }
    void Write(conatus::Rotation& Out, const FRotator& In) {
        Out = FSpace::to_rotation(Conatus::ToQuaternion(In.Quaternion()));
    }
    void Write(conatus::Location& Out, const FConatusLocation& In) {
        Out = Take(Session.location_of(Conatus::ToPoint(In.Position), Conatus::ToUtf8(In.Area)));
    }

    template <conatus::Sort... Sorts>
    void Write(conatus::Handle<Sorts...>& Out, const FConatusThing& In) {
        Out.bits = In.Handle().bits;
        if (In.Id == FConatusThing::Stranger)
            Refuse({conatus::Status::StaleHandle,
                    "the actor has no Conatus component that is in the world"});
    }
    void Write(conatus::Target& Out, const FConatusThing& In) {
        Write(Out.handle, In);
        if (In.bIsPlace) Out = As<conatus::Location>(In.Place);
    }

    template <class T>
    T Take(const conatus::Result<T>& Result) {
        Refuse(Result.error());
        return *Result;
    }

    void Refuse(const conatus::Error& Cause) {
        if (Error.status == conatus::Status::Ok) Error = Cause;
    }

    conatus::unreal::Session& Session;
    std::list<std::string> Texts;
};

namespace Conatus {

/// The parameters of a method of a world, or of a shortcut, as a tuple. For `decltype` alone.
template <class R, class C, class... P>
std::tuple<std::decay_t<P>...> ParametersOf(R (C::*)(P...));
template <class R, class C, class... P>
std::tuple<std::decay_t<P>...> ParametersOf(R (C::*)(P...) const);
template <class R, class... P>
std::tuple<std::decay_t<P>...> ParametersOf(R (*)(conatus::unreal::Session&, P...));

template <class TCall, class... TValues>
auto CallWith(conatus::unreal::Session& Session, TCall Call, const TValues&... Values) {
    if constexpr (std::is_member_function_pointer_v<TCall>) {
        return (Session.world().*Call)(Values...);
    } else {
        return Call(Session, Values...);
    }
}

/// Calls on the world of `Context`. A refusal is logged, and gives false, zero or nothing.
template <class TOut, class TCall, class... TArgs>
TOut InWorld(const UObject* Context, TCall Call, const TArgs&... Args) {
    UConatusSubsystem* Subsystem = UConatusSubsystem::FindStarted(Context);
    if (Subsystem == nullptr) return TOut{};
    conatus::unreal::Session& Session = *Subsystem->GetSession();

    FConatusWriter Writer(Session);
    decltype(ParametersOf(Call)) Values;
    std::apply(
        [&](auto&... Value) { ((Value = Writer.As<std::decay_t<decltype(Value)>>(Args)), ...); },
        Values);
    if (!Subsystem->Accept(Writer.Error)) return TOut{};

    const auto Result =
        std::apply([&](const auto&... Value) { return CallWith(Session, Call, Value...); }, Values);
    if (!Subsystem->Accept(Result.error())) return TOut{};
    return FConatusReader(Subsystem, Session).As<TOut>(*Result);
}

/// Calls on the world of the first argument.
template <class TOut, class TCall, class... TArgs>
TOut Get(TCall Call, const FConatusThing& Thing, const TArgs&... Args) {
    return InWorld<TOut>(Thing.Subsystem.Get(), Call, Thing, Args...);
}

}  // namespace Conatus
