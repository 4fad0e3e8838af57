// A test host in place of the engine. Its path following answers in the order that Unreal's does.

#pragma once

#include <map>

#include "../harness.hpp"
#include "Logic/debug_text.hpp"
#include "Logic/driver.hpp"
#include "Logic/shortcuts.hpp"

namespace unreal_tests {

using namespace conatus;
using namespace conatus::unreal;

inline constexpr double frame = 1.0 / 30;

/// Runs a hook that stands for game code, at most once.
inline void run_once(std::function<void()>& hook) {
    if (hook) std::exchange(hook, nullptr)();
}

struct Prop : Actor {
    Pose at;
    std::vector<Event> heard;
    std::function<void(const Event&)> on_event;
    int times_missed = 0;

    ~Prop() override {
        if (session() != nullptr) session()->leave(*this, false);
    }
    Pose pose() const override { return at; }
    void put(const Pose& to) override { at = to; }
    void handle_missing_from_save() override { ++times_missed; }
    void handle_event(const Event& event) override {
        heard.push_back(event);
        if (const auto handler = on_event) handler(event);
    }

    size_t count(EventKinds kind) const {
        return static_cast<size_t>(std::count_if(
            heard.begin(), heard.end(), [&](const Event& event) { return event.kind == kind; }));
    }
};

struct Mesh : Animator {
    std::map<std::string, Clip> clips;
    std::string playing;
    double started_from = 0;
    int plays = 0;

    std::optional<Clip> find_clip(const std::string& name) const override {
        return clips.count(name) != 0 ? std::optional(clips.at(name)) : std::nullopt;
    }
    void play_clip(const std::string& name, double from) override {
        playing = name;
        started_from = from;
        ++plays;
    }
    void stop_clip(const std::string& name) override {
        if (playing == name) playing.clear();
    }
};

/// A pawn with its agent component and its controller.
struct Npc : Prop, Mover {
    Mesh mesh;
    Performer performer;
    Driver driver;
    Cue cue;

    /// How the next requests are answered.
    RequestCode answer = RequestCode::Accepted;
    std::optional<MoveResult> completes_inside_request;
    bool is_building = false;
    /// Whether it walks and arrives by itself. If not, the test calls `complete`.
    bool walks = true;
    std::function<void()> during_request, on_completion;

    RequestId moving = 0, last_id = 0;
    std::vector<Point> goals;
    std::optional<Point> faces;
    double speed = 0;

    void show(const Cue& next, const Intent&) override {
        cue = next;
        performer.perform(mesh, cue);
    }

    MoveRequest request_move(Point goal, double, double) override {
        complete(MoveResult::Aborted);
        const MoveRequest made{answer, moving = ++last_id};
        goals.push_back(goal);
        if (answer == RequestCode::Failed) complete(MoveResult::Invalid);
        if (answer == RequestCode::AlreadyAtGoal) complete(MoveResult::Success);
        if (completes_inside_request) complete(*completes_inside_request);
        run_once(during_request);
        return made;
    }
    void abort_move(RequestId id) override {
        if (id == moving) complete(MoveResult::Aborted);
    }
    bool is_navigation_building() const override { return is_building; }
    void set_speed(double to) override { speed = to; }
    void face(std::optional<Point> direction) override { faces = direction; }

    void complete(MoveResult result) {
        if (moving == 0) return;
        driver.note_completion(std::exchange(moving, 0), result);
        run_once(on_completion);
    }

    void tick() {
        driver.update(*this, *this, performer, frame);
        if (!walks || moving == 0) return;
        Point& here = at.position;
        const Point goal = goals.back();
        const double left = distance(here, goal),
                     part = left > speed * frame ? speed * frame / left : 1;
        here = {here.x + (goal.x - here.x) * part, here.y + (goal.y - here.y) * part,
                here.z + (goal.z - here.z) * part};
        if (part == 1) complete(MoveResult::Success);
    }
};

inline Scenario den_with(const char* patch = "") {
    const Source sources[] = {{"den", R"(
        needs.rest = { fills_in = "10h", start = 0.6 }
        actions.sit = { satisfies = { rest = 0.6 }, lasts = "10s", enter = "2s", exit = "1s" }
        objects.chair = { offers = "sit" }
        characters.guest = { speed = 2 }
        dangers.fire = { radius = 2 }
    )"},
                              {"patch", patch}};
    return OK(Scenario::load(sources));
}

/// A tired guest at the origin, and a chair 10 m along x.
struct Fixture {
    Session session;
    Npc npc;
    Prop chair;
    std::vector<std::string> errors;

    Fixture() {
        session.on_error = [this](const std::string& message) { errors.push_back(message); };
        chair.at.position = {1000, 0, 0};
        join(npc, Sort::Agent, "guest", "npc");
        join(chair, Sort::Object, "chair", "chair");
        start();
    }

    void start(const char* patch = "", Point origin = {}) {
        OK(session.start(den_with(patch), {}, origin));
    }

    void join(Actor& actor, Sort sort, const char* kind, const char* key, const char* name = "") {
        session.join(actor, {sort, kind, key, name, ""});
    }

    void run(double seconds) {
        for (long left = std::lround(seconds / frame); left > 0; --left) {
            npc.tick();
            OK(session.tick(frame));
        }
    }

    /// Runs until the controller has asked for its move, which then waits for the test.
    void set_out() {
        npc.walks = false;
        for (int left = 30; left > 0 && npc.goals.empty(); --left) run(frame);
        CHECK(npc.goals.size() == 1);
    }

    void run_until(Phase wanted) {
        for (int left = 3000; left > 0 && phase() != wanted; --left) run(frame);
        CHECK(phase() == wanted);
    }

    World& world() { return session.world(); }
    Phase phase() { return world().intent(npc.agent())->phase; }

    /// Why its first action ended; Reason::None if none has.
    Reason first_ending() const {
        for (const Event& event : npc.heard) {
            if (event.kind == EventKinds::Ended) return event.reason;
        }
        return Reason::None;
    }
};

}  // namespace unreal_tests
