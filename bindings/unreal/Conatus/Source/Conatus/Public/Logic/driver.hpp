// Carries out an agent's intents and reports back: all that the AI controller does.

#pragma once

#include <tuple>

#include "session.hpp"
#include "walk.hpp"

namespace conatus::unreal {

struct DriverSettings {
    /// How near to a target that has no slot the navigation must lead, in centimetres. The middle
    /// of a bed is seldom on the navigation mesh.
    double reach = 150;
    /// The same for a slot or a point.
    double slot_reach = 50;
    /// Whether it ends an interaction that waits for the game, as it does any other action.
    bool ends_interactions = false;
};

class Driver {
public:
    DriverSettings settings;

    /// Call it in each frame. It reads the intent afresh, so there is no change that it can miss.
    void update(Mover& mover, Actor& actor, const Performer& performer, double seconds) {
        Session* session = actor.session();
        const Intent intent = actor.agent() ? *session->world().intent(actor.agent()) : Intent();
        const Task task{actor.agent(), intent.ticket, intent.awaits_report, actor.replan_count()};
        // Each branch ends with its call to the engine, after which anything may have changed.
        if (task != task_ || has_target_moved(intent)) {
            begin_task(mover, actor, task, intent);
        } else if (walk_.is_under_way()) {
            if (intent.speed != speed_) set_speed(mover, intent);
            const Walk::Ending ending = walk_.update(mover, actor.pose().position, seconds);
            if (ending) end_walk(actor, intent, *ending);
        } else if (intent.awaits_report && intent.phase != Phase::Travel &&
                   is_phase_over(actor, intent, performer)) {
            end_phase(actor, intent);
        }
    }

    void note_completion(RequestId id, MoveResult result) { walk_.note_completion(id, result); }

    /// For when the controller gives up its pawn. The next `update` takes the intent up again.
    void release(Mover& mover) {
        task_ = {};
        walk_.stop(mover);
        mover.face({});
    }

private:
    /// The agent, its ticket, whether that awaits a report, and the count of replans.
    using Task = std::tuple<Agent, Ticket, bool, uint32_t>;

    /// The engine seldom gets a body nearer than this, in centimetres.
    static constexpr double least_radius = 10;
    /// How far a target moves before the walk is aimed at it again, in metres.
    static constexpr float slack = 0.5F;

    bool has_target_moved(const Intent& intent) const {
        const Vec3 now = intent.destination.position;
        return walk_.is_under_way() &&
               std::hypot(now.x - aim_.x, now.y - aim_.y, now.z - aim_.z) > slack;
    }

    /// A follower's speed changes within one walk.
    void set_speed(Mover& mover, const Intent& intent) {
        speed_ = intent.speed;
        mover.set_speed(Space::from_metres(speed_));
    }

    void begin_task(Mover& mover, Actor& actor, const Task& task, const Intent& intent) {
        task_ = task;
        aim_ = intent.destination.position;
        const bool is_travel = intent.phase == Phase::Travel;
        const Point direction = Space::from_direction(intent.facing);
        mover.face(!is_travel && flat_distance({}, direction) > 0 ? std::optional(direction)
                                                                  : std::nullopt);
        if (!is_travel || !intent.awaits_report) return walk_.stop(mover);

        set_speed(mover, intent);
        Trip trip = plan(*actor.session(), actor.agent(), intent);
        const Point here = actor.pose().position;
        walk_.stop(mover);
        if (task_ == task) walk_.begin(std::move(trip), here);
    }

    Trip plan(Session& session, Agent agent, const Intent& intent) const {
        Trip trip;
        // The navigation mesh knows the shortest way, but only the agent knows what to keep clear
        // of.
        if (!session.world().list<Danger>()->empty()) {
            for (const Vec3 stop : *session.world().route(agent))
                trip.stops.push_back(session.space().from_position(stop));
        }
        if (trip.stops.empty()) trip.stops.push_back(session.space().from_position(aim_));

        const bool is_for_slot = intent.slot && !intent.portal && !intent.participant;
        const bool is_exact = is_for_slot || !(intent.target.handle || intent.portal);
        trip.radius = std::max<double>(Space::from_metres(intent.within), least_radius);
        trip.reach = std::max<double>(trip.radius + least_radius,
                                      is_exact ? settings.slot_reach : settings.reach);
        return trip;
    }

    static void end_walk(Actor& actor, const Intent& intent, Reason failure) {
        World& world = actor.session()->world();
        // The session has not yet seen this frame's last step.
        (void)world.set_position(actor.agent(),
                                 actor.session()->space().to_position(actor.pose().position));
        (void)(failure == Reason::None
                   ? world.report_done(actor.agent(), intent.ticket)
                   : world.report_failed(actor.agent(), intent.ticket, failure));
    }

    /// It goes by an animation's length, not by its end, which a dedicated server never plays to.
    bool is_phase_over(const Actor& actor, const Intent& intent, const Performer& performer) const {
        Session& session = *actor.session();
        if (performer.ticket() != intent.ticket) return false;
        if (!settings.ends_interactions && is_interacting(session.world(), actor.agent(), intent))
            return false;
        const double elapsed = session.elapsed(intent);
        if (performer.length() > 0) return elapsed >= performer.length();
        const bool has_no_length = intent.progress <= 0 && elapsed > 0;
        return intent.progress >= 1 || has_no_length;
    }

    static bool is_interacting(const World& world, Agent agent, const Intent& intent) {
        const auto other = intent.target.handle.as<Agent>();
        if (intent.phase != Phase::Perform || !other) return false;
        const Intent theirs = *world.intent(other);
        return theirs.target.handle == agent && (intent.motive.kind == MotiveKind::Invitation ||
                                                 theirs.motive.kind == MotiveKind::Invitation);
    }

    static void end_phase(Actor& actor, const Intent& intent) {
        Session& session = *actor.session();
        (void)session.world().report_done(actor.agent(), intent.ticket);
        if (intent.portal)
            actor.put({session.space().from_position(intent.destination.position),
                       actor.pose().rotation});
    }

    Task task_;
    Vec3 aim_;
    float speed_ = 0;
    Walk walk_;
};

}  // namespace conatus::unreal
