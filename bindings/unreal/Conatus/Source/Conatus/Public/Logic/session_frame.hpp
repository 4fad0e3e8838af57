// What a session does in each frame. Include session.hpp.

#pragma once

namespace conatus::unreal {

inline Result<> Session::tick(double seconds) {
    actors_.erase(std::remove(actors_.begin(), actors_.end(), nullptr), actors_.end());
    if (!has_started()) return {};
    const auto dispatch_all = [this] {
        (void)world_.each_event([this](const Event& event) { dispatch(event); });
    };

    // A skip may have moved bodies, which must be put there before they are asked where they are.
    dispatch_all();
    each_actor([this](Actor& actor) { send_pose(actor); });
    if (!observers.empty()) (void)world_.observe(observers);
    if (Result<> ticked = world_.tick(seconds); !ticked) return ticked;
    dispatch_all();
    each_actor([this](Actor& actor) {
        if (actor.agent() && world_.agent_info(actor.agent())->body == Body::Simulated)
            follow(actor);
    });
    each_actor([this](Actor& actor) { show(actor); });
    return {};
}

/// Tells the world where the game has put an actor.
inline void Session::send_pose(Actor& actor) {
    if (!actor.thing_) return;
    const Pose pose = actor.pose();
    if (is_alike(pose, actor.known_pose_)) return;
    actor.known_pose_ = pose;
    const Vec3 position = space_.to_position(pose.position);

    if (const Agent agent = actor.agent()) {
        if (world_.agent_info(agent)->body == Body::Simulated) return;
        (void)world_.set_position(agent, position);
        (void)world_.set_facing(agent, Space::to_direction(forward_of(pose.rotation)));
    } else if (const auto object = actor.thing_.as<Object>()) {
        const ObjectInfo info = *world_.object_info(object);
        if (info.carrier) return;
        (void)world_.move_object(object, {info.location.area, position},
                                 Space::to_rotation(pose.rotation));
    } else {
        const auto danger = actor.thing_.as<Danger>();
        const DangerInfo info = *world_.danger_info(danger);
        (void)world_.move_danger(danger, {info.location.area, position}, info.radius);
    }
}

/// Puts an actor where the world has its thing.
inline void Session::follow(Actor& actor) {
    const Pose now = actor.pose();
    Pose pose = now;
    if (const Agent agent = actor.agent()) {
        const Result<AgentInfo> info = world_.agent_info(agent);
        if (!info) return;
        pose.position = space_.from_position(info->location.position);
        const Point direction = Space::from_direction(info->facing);
        if (flat_distance({}, direction) > 0) pose.rotation = facing(direction);
    } else if (const auto object = actor.thing_.as<Object>()) {
        const ObjectInfo info = *world_.object_info(object);
        pose = {space_.from_position(info.location.position), Space::from_rotation(info.rotation)};
    } else {
        const DangerInfo info = *world_.danger_info(actor.thing_.as<Danger>());
        pose.position = space_.from_position(info.location.position);
    }
    actor.known_pose_ = pose;
    if (!is_alike(pose, now)) actor.put(pose);
}

inline void Session::show(Actor& actor) {
    if (actor.description_.sort != Sort::Agent) return;
    // An agent that is gone has no intent, which stops its animation.
    const Intent intent = actor.thing_ ? *world_.intent(actor.agent()) : Intent();
    if (actor.shown_ == intent.ticket) return;
    actor.shown_ = intent.ticket;

    Cue cue;
    if (intent.action) {
        cue = {intent.ticket,
               name_or_empty(scenario_, intent.action),
               name_or_empty(scenario_, intent.step),
               intent.phase,
               intent.queued_behind != CONATUS_NO_ID,
               static_cast<bool>(intent.portal),
               elapsed(intent)};
    }
    actor.show(cue, intent);
}

inline void Session::dispatch(const Event& event) {
    const uint32_t generation = generation_;
    // Each listener may load, or make the next one leave.
    const auto listener = [&](Thing thing) {
        return generation == generation_ ? actor_of(thing) : nullptr;
    };

    if (Actor* actor = listener(event.agent)) {
        if (event.kind == EventKinds::Moved || event.kind == EventKinds::Noticed)
            ++actor->replan_count_;
        if (event.kind == EventKinds::Moved) follow(*actor);
    }
    if (Actor* actor = listener(event.agent)) actor->handle_event(event);
    if (Actor* actor = listener(event.target.handle)) {
        const bool is_removed = event.kind == EventKinds::Removed;
        const bool is_told = !actor->agent() || (is_removed && event.agent != actor->thing_);
        if (is_removed) unbind(*actor);
        if (is_told) actor->handle_event(event);
    }
    if (generation == generation_) on_event(event);
}

}  // namespace conatus::unreal
