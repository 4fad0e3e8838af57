// What a session knows of an actor.

#pragma once

#include <string>

#include "clip.hpp"
#include "guide.hpp"

namespace conatus::unreal {

class Session;

/// What an actor stands for. NewEntity has the details.
struct Description {
    Sort sort = Sort::None;
    std::string kind, key, name, area, exit_area;
    /// Its key in saves of release 0.1, if that was another.
    std::string former_key;
    /// Of a body that is made on demand: the thing that it is for.
    Thing thing;
    /// Where the level has put it.
    Pose pose;
    Point exit;
    Body body = Body::Hosted;
    /// In centimetres.
    double radius = 0;
    bool is_placed = false, enabled = true, revives = false;
};

/// The engine's side of a thing. It must leave its session before it goes.
///
/// A method that is not const may run game code, which may make any call on the session.
class Actor {
public:
    virtual ~Actor() = default;

    /// What messages call it.
    virtual std::string label() const = 0;
    virtual Pose pose() const = 0;
    /// The other end of a portal.
    virtual Point exit() const { return {}; }
    virtual void put(const Pose& to) = 0;
    virtual void set_hidden(bool is_hidden) = 0;
    /// The world has made, found or removed its thing, or has no more use for the actor.
    virtual void handle_outcome(EntityOutcome outcome) = 0;
    /// Something happened to its agent, or at its object, danger or portal.
    virtual void handle_event(const Event& event) = 0;

    // The rest is for agents.

    /// Null if the game moves it.
    virtual Mover* mover() const { return nullptr; }
    /// Whether gravity and collisions leave it alone.
    virtual void set_pinned(bool) {}
    virtual bool is_falling() const { return false; }
    /// False if it would fall out of the level at that point.
    virtual bool can_stand_at(Point) const { return true; }
    /// Its agent has a new ticket.
    virtual void show(const Intent&) {}
    /// A Blueprint or an ability is at work on this phase.
    virtual bool is_game_performing() const { return false; }
    virtual std::optional<Clip> find_clip(const std::string&) const { return std::nullopt; }
    /// Plays a clip as if it had begun so many seconds ago. An empty name stops the last one.
    virtual void animate(const std::string&, double) {}

    /// For combat or dialogue. The body is free again once each who took it has given it back.
    /// A behaviour tree may take it before the actor has joined.
    void take_body() { set_takers(takers_ + 1); }
    void give_body_back() { set_takers(takers_ > 0 ? takers_ - 1 : 0); }

    /// Null until it has joined a session that has started, and once its thing is gone.
    Thing thing() const { return thing_; }
    Agent agent() const { return description_.sort == Sort::Agent ? Agent(thing_.bits) : Agent(); }
    Session* session() const { return session_; }

private:
    friend class Session;

    /// All that is forgotten when it is tied to a thing.
    struct Playback {
        std::optional<Ticket> shown, animated;
        bool was_taken = false, is_seated = false;
        Steering steering;
        Guide guide;
        /// The seconds until its clip ends the phase; none if the scenario's time does.
        std::optional<double> clip_left;
    };

    inline void set_takers(uint32_t takers);

    Session* session_ = nullptr;
    uint64_t entity_ = 0;
    Description description_;
    Thing thing_;
    AreaId start_area_;
    /// Where the world takes it to be.
    Pose known_pose_;
    Point known_exit_;
    Playback playback_;
    std::string clip_name_;
    /// Its agent lives on where the body cannot be shown.
    bool is_away_ = false;
    bool is_refused_ = false;
    /// How many hold its body.
    uint32_t takers_ = 0;
};

}  // namespace conatus::unreal
