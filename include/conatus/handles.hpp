// Handles and ids, each with a type that says what it is for.

#pragma once

#include <cstdint>
#include <functional>
#include <type_traits>

#include "words.hpp"

namespace conatus {

/// Refers to a thing in a world that is of one of these sorts, or is null. It owns nothing, and
/// goes stale when the thing is removed.
template <Sort... Sorts>
struct Handle {
    conatus_handle bits = 0;

    static constexpr bool admits(Sort sort) { return ((sort == Sorts) || ...); }

    constexpr Handle() = default;
    constexpr explicit Handle(conatus_handle raw) : bits(raw) {}
    /// A narrower handle converts by itself, as an Agent to a Party.
    template <Sort... Others, class = std::enable_if_t<(admits(Others) && ...)>>
    constexpr Handle(Handle<Others...> other) : bits(other.bits) {}

    constexpr explicit operator bool() const { return bits != 0; }

    /// Gets the sort of the thing, or Sort::None if the handle is null.
    Sort sort() const {
        conatus_sort found = 0;
        if (bits != 0) conatus_handle_get_sort(bits, &found);
        return static_cast<Sort>(found);
    }

    /// Converts to a narrower handle, as in `as<Agent>()`. Gives null if the sort differs.
    template <class Narrower>
    Narrower as() const {
        return Narrower::admits(sort()) ? Narrower(bits) : Narrower();
    }

    /// Gets a small number to index your own arrays by, which is unique among the world's existing
    /// things of this sort. It is CONATUS_NO_ID if the handle is null.
    uint32_t index() const {
        uint32_t found = CONATUS_NO_ID;
        if (bits != 0) conatus_handle_get_index(bits, &found);
        return found;
    }
};

template <Sort... Left, Sort... Right>
constexpr bool operator==(Handle<Left...> left, Handle<Right...> right) {
    return left.bits == right.bits;
}

template <Sort... Left, Sort... Right>
constexpr bool operator!=(Handle<Left...> left, Handle<Right...> right) {
    return left.bits != right.bits;
}

using Agent = Handle<Sort::Agent>;
using Object = Handle<Sort::Object>;
using Danger = Handle<Sort::Danger>;
using Portal = Handle<Sort::Portal>;
using Waypoint = Handle<Sort::Waypoint>;
using Job = Handle<Sort::Job>;
using Group = Handle<Sort::Group>;
using Gathering = Handle<Sort::Gathering>;
/// Something that can hold stocks, own objects or be linked to.
using Party = Handle<Sort::Agent, Sort::Object, Sort::Group>;
using Thing = Handle<Sort::Agent, Sort::Object, Sort::Danger, Sort::Portal, Sort::Waypoint,
                     Sort::Job, Sort::Group, Sort::Gathering>;

/// A name in a scenario as a number, such as a NeedId, or else none. Scenario::find gives one.
template <Category Of>
struct Id {
    static constexpr Category category = Of;
    conatus_id value = CONATUS_NO_ID;

    constexpr explicit operator bool() const { return value != CONATUS_NO_ID; }
    friend constexpr bool operator==(Id left, Id right) { return left.value == right.value; }
    friend constexpr bool operator!=(Id left, Id right) { return left.value != right.value; }
};

/// Identifies one request to the game, such as a walk. Only a report with the newest ticket counts.
enum class Ticket : conatus_ticket { None };
enum class CommandId : conatus_command_id { None };
enum class OrderId : conatus_order_id { None };

constexpr EventKinds operator|(EventKinds left, EventKinds right) {
    return static_cast<EventKinds>(static_cast<uint64_t>(left) | static_cast<uint64_t>(right));
}

namespace detail {

template <class Narrow>
inline constexpr Sort sort_of = Sort::None;
template <Sort One>
inline constexpr Sort sort_of<Handle<One>> = One;

}  // namespace detail
}  // namespace conatus

template <conatus::Sort... Sorts>
struct std::hash<conatus::Handle<Sorts...>> {
    size_t operator()(conatus::Handle<Sorts...> handle) const noexcept {
        return std::hash<conatus_handle>()(handle.bits);
    }
};
