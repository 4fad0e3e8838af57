// Handles and ids, each with a type that says what it is for.

#pragma once

#include <cstdint>
#include <functional>
#include <type_traits>

#include "words.hpp"

namespace conatus {

/// Something in a world, of one of these sorts; or null. It owns nothing, and can go stale.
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

    /// Sort::None if it is null.
    Sort sort() const {
        conatus_sort found = 0;
        if (bits != 0) conatus_handle_get_sort(bits, &found);
        return static_cast<Sort>(found);
    }

    /// The same as a narrower handle, such as an Agent; null if it is of another sort.
    template <class Narrower>
    Narrower as() const {
        return Narrower::admits(sort()) ? Narrower(bits) : Narrower();
    }

    /// A small number, unique among a world's living things of its sort; CONATUS_NO_ID if null.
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

/// What a name in a scenario becomes, such as a NeedId; or none. See Scenario::find.
template <Category Of>
struct Id {
    static constexpr Category category = Of;
    conatus_id value = CONATUS_NO_ID;

    constexpr explicit operator bool() const { return value != CONATUS_NO_ID; }
    friend constexpr bool operator==(Id left, Id right) { return left.value == right.value; }
    friend constexpr bool operator!=(Id left, Id right) { return left.value != right.value; }
};

/// Stands for one thing asked of the host. Only a report with the newest ticket counts.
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
