// How actors join a session and leave it. Include session.hpp.

#pragma once

namespace conatus::unreal {

inline void Session::join(Actor& actor, Description description) {
    if (actor.session_ != nullptr) return;
    actor.session_ = this;
    actor.description_ = std::move(description);
    actors_.push_back(&actor);
    if (has_started()) bind(actor, false);
}

inline void Session::leave(Actor& actor, bool keeps_thing) {
    if (actor.session_ != this) return;
    const Thing thing = actor.thing_;
    if (keeps_thing) send_pose(actor);
    forget(actor);
    // These fail only if the thing is gone already.
    if (thing && !keeps_thing) (void)remove(thing);
    if (keeps_thing && thing.as<Party>()) (void)world_.detach(thing.as<Party>());
    const auto known = keys_.find(actor.description_.key);
    if (known != keys_.end() && !exists(known->second)) keys_.erase(known);
}

inline Result<> Session::remove(Thing thing) {
    if (Actor* actor = actor_of(thing)) unbind(*actor);
    switch (thing.sort()) {
        case Sort::Object: return world_.remove_object(thing.as<Object>());
        case Sort::Danger: return world_.remove_danger(thing.as<Danger>());
        case Sort::Portal: return world_.remove_portal(thing.as<Portal>());
        case Sort::Waypoint: return world_.remove_waypoint(thing.as<Waypoint>());
        case Sort::Job: return world_.cancel_job(thing.as<Job>());
        case Sort::Gathering: return world_.cancel_gathering(thing.as<Gathering>());
        default: return world_.remove_agent(Agent(thing.bits));
    }
}

inline void Session::unbind(Actor& actor) {
    actors_by_thing_.erase(actor.thing_);
    actor.thing_ = {};
}

inline void Session::forget(Actor& actor) {
    unbind(actor);
    actor.session_ = nullptr;
    *std::find(actors_.begin(), actors_.end(), &actor) = nullptr;
}

inline void Actor::set_takers(uint32_t takers) {
    takers_ = takers;
    if (agent()) (void)session_->world().set_taken(agent(), takers > 0);
}

inline void Session::bind(Actor& actor, bool is_loaded) {
    const std::string key = actor.description_.key;
    const auto known = keys_.find(key);
    if (known != keys_.end() && actor_of(known->second) != nullptr) {
        return on_error("`" + key + "`: another actor has this key");
    }
    const Result<Found<Thing>> found = find_or_make(actor);
    if (!found) return on_error("`" + key + "`: " + found.message());

    actor.thing_ = keys_[key] = found->handle;
    actors_by_thing_[actor.thing_] = &actor;
    actor.known_pose_ = actor.pose();
    actor.shown_.reset();
    ++actor.replan_count_;
    // A save may have been made in a fight that is now over, or the other way round.
    actor.set_takers(actor.takers_);
    if (!found->is_new) {
        follow(actor);
    } else if (is_loaded) {
        actor.handle_missing_from_save();
    }
}

/// Gives the key to what bears the actor's name, if the key is free and that has none.
template <class AHandle>
AHandle Session::take_over(const Description& description) {
    const Key key = key_of(description.key);
    if (description.name.empty() || *world_.find(key)) return {};
    const AHandle named = *world_.find_named<AHandle>(description.name);
    bool is_free = false;
    if constexpr (std::is_same_v<AHandle, Agent>) {
        const AgentInfo info = *world_.agent_info(named);
        is_free =
            !info.has_key && info.character == *find_id<CharacterId>(scenario_, description.kind);
    } else {
        const ObjectInfo info = *world_.object_info(named);
        is_free = !info.has_key && info.kind == *find_id<ObjectKindId>(scenario_, description.kind);
    }
    return is_free && world_.set_key(named, key) ? named : AHandle();
}

inline Result<Found<Thing>> Session::find_or_make(const Actor& actor) {
    const Description& wanted = actor.description_;
    if (wanted.kind.empty()) return Error{Status::InvalidArgument, "it has no kind"};
    const Pose pose = actor.pose();
    const Result<Location> location = location_of(pose.position, wanted.area);
    if (!location) return location.error();

    if (wanted.sort == Sort::Agent) {
        const auto character = find_id<CharacterId>(scenario_, wanted.kind);
        if (!character) return character.error();
        if (const auto taken_over = take_over<Agent>(wanted))
            (void)world_.set_location(taken_over, *location);
        NewAgent agent;
        agent.character = *character;
        agent.name = wanted.name;
        agent.location = *location;
        agent.body = wanted.body;
        const auto found = world_.find_or_spawn(key_of(wanted.key), agent);
        if (!found) return found.error();
        if (found->is_new)
            (void)world_.set_facing(found->handle, Space::to_direction(forward_of(pose.rotation)));
        return Found<Thing>{found->handle, found->is_new};
    }

    if (wanted.sort == Sort::Object) {
        const auto kind = find_id<ObjectKindId>(scenario_, wanted.kind);
        if (!kind) return kind.error();
        NewObject object;
        object.kind = *kind;
        object.name = wanted.name;
        object.location = *location;
        object.rotation = Space::to_rotation(pose.rotation);
        if (const auto taken_over = take_over<Object>(wanted))
            (void)world_.move_object(taken_over, *location, object.rotation);
        const auto found = world_.find_or_place(key_of(wanted.key), object);
        if (!found) return found.error();
        return Found<Thing>{found->handle, found->is_new};
    }

    const auto kept = keys_.find(wanted.key);
    if (kept != keys_.end() && world_.danger_info(kept->second.as<Danger>()))
        return Found<Thing>{kept->second, false};
    const auto kind = find_id<DangerKindId>(scenario_, wanted.kind);
    if (!kind) return kind.error();
    const Result<Danger> danger = world_.add_danger(*kind, *location);
    if (!danger) return danger.error();
    if (wanted.radius > 0)
        (void)world_.move_danger(*danger, *location, Space::to_metres(wanted.radius));
    return Found<Thing>{*danger, true};
}

}  // namespace conatus::unreal
