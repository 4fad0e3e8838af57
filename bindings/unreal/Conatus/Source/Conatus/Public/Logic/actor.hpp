// What a session knows of an actor. Include session.hpp.

#pragma once

#include <string>

#include "performer.hpp"
#include "space.hpp"

namespace conatus::unreal {

class Session;

/// What an actor stands for.
struct Description {
    /// An agent, an object or a danger.
    Sort sort = Sort::None;
    std::string kind;
    /// Unique in the world, and the same in every run of the game.
    std::string key;
    /// It takes over what the scenario has put in the world under this name.
    std::string name;
    /// Empty for the first.
    std::string area;
    /// Of an agent.
    Body body = Body::Hosted;
    /// Of a danger, in centimetres; zero for its kind's.
    double radius = 0;
};

/// The engine's side of an agent, an object or a danger. It must leave its session before it goes.
///
/// All but `pose` may run game code, which may make any call on the session.
class Actor {
public:
    virtual ~Actor() = default;

    virtual Pose pose() const = 0;
    virtual void put(const Pose& to) = 0;
    /// Its agent has something new to show.
    virtual void show(const Cue&, const Intent&) {}
    /// Something happened to its agent, or at its object or danger.
    virtual void handle_event(const Event&) {}
    /// A save knew nothing of it, so it has joined afresh.
    virtual void handle_missing_from_save() {}

    /// For combat or dialogue. The body is free again once each who took it has given it back.
    /// A behaviour tree may take it before the actor has joined.
    void take_body() { set_takers(takers_ + 1); }
    void give_body_back() { set_takers(takers_ > 0 ? takers_ - 1 : 0); }

    /// Null until it has joined a session that has started, and once its thing is gone.
    Thing thing() const { return thing_; }
    Agent agent() const { return description_.sort == Sort::Agent ? Agent(thing_.bits) : Agent(); }
    Session* session() const { return session_; }
    /// Goes up whenever a walk must be planned again, though the ticket is the same.
    uint32_t replan_count() const { return replan_count_; }

private:
    friend class Session;

    inline void set_takers(uint32_t takers);

    Session* session_ = nullptr;
    Description description_;
    Thing thing_;
    /// Where the world takes it to be.
    Pose known_pose_;
    std::optional<Ticket> shown_;
    uint32_t replan_count_ = 0;
    /// How many hold its body.
    uint32_t takers_ = 0;
};

}  // namespace conatus::unreal
