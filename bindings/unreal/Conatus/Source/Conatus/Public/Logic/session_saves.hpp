// How a session starts, saves, loads and reloads. Include session.hpp.

#pragma once

namespace conatus::unreal {

inline Error not_started() { return {Status::InvalidArgument, "no scenario has been started"}; }

inline Result<> Session::start(Scenario content, const WorldOptions& options, Point origin) {
    Result<World> made = World::create(content, options);
    if (!made) return made.error();
    content_ = std::move(content);
    options_ = options;
    space_.origin = origin;
    enter(std::move(*made), {}, false);
    return {};
}

inline Result<Snapshot> Session::save() {
    if (!has_started()) return not_started();
    each_actor([this](Actor& actor) { send_pose(actor); });
    Snapshot snapshot{{}, keys_};
    const Result<> saved = world_.save_into(snapshot.world);
    if (!saved) return saved.error();
    return snapshot;
}

inline Result<std::vector<Change>> Session::load(const Snapshot& snapshot) {
    if (!has_started()) return not_started();
    std::vector<Change> changes;
    Result<World> loaded = World::load(content_, snapshot.world, options_, &changes);
    if (!loaded) return loaded.error();
    enter(std::move(*loaded), snapshot.keys, true);
    return changes;
}

inline Result<std::vector<Change>> Session::reload(Scenario patched) {
    if (!has_started()) return not_started();
    std::vector<Change> changes;
    const Result<> reloaded = world_.reload(patched, &changes);
    if (!reloaded) return reloaded.error();
    ++generation_;
    content_ = std::move(patched);
    refresh_scenario();
    // The patch may have the kind for want of which an actor could not join.
    each_actor([this](Actor& actor) {
        if (!actor.thing_ && keys_.count(actor.description_.key) == 0) bind(actor, false);
    });
    return changes;
}

inline std::vector<std::string> Session::keys_without_actors() const {
    std::vector<std::string> keys;
    for (const auto& [key, thing] : keys_) {
        if (actor_of(thing) == nullptr && exists(thing)) keys.push_back(key);
    }
    return keys;
}

inline void Session::enter(World next, std::map<std::string, Thing> keys, bool is_loaded) {
    each_actor([this](Actor& actor) { unbind(actor); });
    world_ = std::move(next);
    keys_ = std::move(keys);
    ++generation_;
    refresh_scenario();
    each_actor([&](Actor& actor) {
        if (!actor.thing_) bind(actor, is_loaded);
    });
    // With no actor to report for it, a hosted body would get nowhere.
    for (const std::string& key : keys_without_actors()) {
        if (const auto bearer = keys_[key].as<Party>()) (void)world_.detach(bearer);
    }
}

}  // namespace conatus::unreal
