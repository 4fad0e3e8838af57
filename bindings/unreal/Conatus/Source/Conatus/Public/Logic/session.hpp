// A world and the actors that stand for its things: all that the subsystem does.

#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "actor.hpp"
#include "names.hpp"

namespace conatus::unreal {

struct Snapshot {
    /// An ordinary save, which the `conatus` command can open too.
    std::vector<uint8_t> world;
    /// A save holds keys only as hashes, and none for dangers.
    std::map<std::string, Thing> keys;
};

class Session {
public:
    /// Hears every event, those of things without an actor too.
    std::function<void(const Event&)> on_event = [](const Event&) {};
    /// Hears of each actor that could not join.
    std::function<void(const std::string&)> on_error = [](const std::string&) {};
    /// Simulated agents are near around these. With none, all keep the detail that they have.
    std::vector<Observer> observers;

    Session() = default;
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() {
        each_actor([this](Actor& actor) { forget(actor); });
    }

    /// Makes the world, in place of any other. Actors may join before or after.
    Result<> start(Scenario content, const WorldOptions& options, Point origin);
    Result<> tick(double seconds);

    void join(Actor& actor, Description description);
    /// A thing that is kept lives on, for the next actor with its key. Any other is removed.
    void leave(Actor& actor, bool keeps_thing);
    /// Removes a thing of any sort, or cancels a job or a gathering. Its actor, if any, then stands
    /// for nothing.
    Result<> remove(Thing thing);

    Result<Snapshot> save();
    /// Ties each actor to the thing with its key, and puts it there. A refusal changes nothing.
    Result<std::vector<Change>> load(const Snapshot& snapshot);
    Result<std::vector<Change>> reload(Scenario patched);
    /// After a load: those for which the game has still to spawn an actor.
    std::vector<std::string> keys_without_actors() const;

    bool has_started() const { return static_cast<bool>(world_); }
    /// For every other call. Leave its events, and reloading, to the session.
    World& world() { return world_; }
    const Scenario& scenario() const { return scenario_; }
    const Space& space() const { return space_; }

    Actor* actor_of(Thing thing) const {
        const auto found = actors_by_thing_.find(thing);
        return found == actors_by_thing_.end() ? nullptr : found->second;
    }

    /// Host seconds since an intent's phase began.
    double elapsed(const Intent& intent) const {
        return (world_.clock()->time - intent.began) / *scenario_.parameter("clock.speed");
    }

    Result<Location> location_of(Point point, std::string_view area_name) const {
        const Result<AreaId> area = find_id<AreaId>(scenario_, area_name);
        if (!area) return area.error();
        return Location(*area ? *area : AreaId{0}, space_.to_position(point));
    }

    /// Asks for the scenario again, which setting a parameter changes.
    void refresh_scenario() { scenario_ = *world_.scenario(); }

private:
    /// By index, since `visit` may have actors join and leave. One that leaves is a gap until
    /// `tick`.
    template <class Visit>
    void each_actor(const Visit& visit) {
        for (size_t index = 0; index < actors_.size(); ++index) {  // NOLINT(modernize-loop-convert)
            if (actors_[index] != nullptr) visit(*actors_[index]);
        }
    }

    void enter(World next, std::map<std::string, Thing> keys, bool is_loaded);
    void bind(Actor& actor, bool is_loaded);
    Result<Found<Thing>> find_or_make(const Actor& actor);
    template <class AHandle>
    AHandle take_over(const Description& description);
    void unbind(Actor& actor);
    void forget(Actor& actor);
    bool exists(Thing thing) const { return world_.name_of(thing).ok(); }

    void send_pose(Actor& actor);
    void follow(Actor& actor);
    void show(Actor& actor);
    void dispatch(const Event& event);

    World world_;
    /// As it was given, and with the parameters that this world has set.
    Scenario content_, scenario_;
    WorldOptions options_;
    Space space_;
    std::vector<Actor*> actors_;
    std::unordered_map<Thing, Actor*> actors_by_thing_;
    std::map<std::string, Thing> keys_;
    /// Goes up with each start, load and reload, after which older events mean nothing.
    uint32_t generation_ = 0;
};

}  // namespace conatus::unreal

#include "session_frame.hpp"
#include "session_members.hpp"
#include "session_saves.hpp"
