// A game in one page: it walks the apartment's tenant wherever Conatus asks, for 90 minutes.
//
//     cargo build
//     g++ -std=c++17 examples/host.cpp -Iinclude target/debug/libconatus.a -o host && ./host

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "conatus.hpp"

using namespace conatus;

// Gives a result's value, or prints the reason and stops if the call was refused.
template <class T>
static T must(Result<T> result) {
    if (result.ok()) return *std::move(result);
    std::fprintf(stderr, "%s\n", result.message().c_str());
    std::exit(1);
}

static Scenario load(const char* path) {
    std::ostringstream text;
    if (!(text << std::ifstream(path).rdbuf())) std::perror(path), std::exit(1);
    return must(Scenario::load(path, text.str()));
}

// Stands in for the game's navigation. Says whether the body has arrived.
static bool walk(Vec3& body, Vec3 goal, float step) {
    const float x = goal.x - body.x, y = goal.y - body.y, z = goal.z - body.z;
    const float left = std::sqrt(x * x + y * y + z * z), part = left > step ? step / left : 1;
    body = {body.x + x * part, body.y + y * part, body.z + z * part};
    return left <= step;
}

int main() {
    const Scenario scenario = load("scenarios/apartment.conatus.toml");
    WorldOptions options;
    options.body = Body::Hosted;
    options.events = EventKinds::Started;
    World world = must(World::create(scenario, options));

    const Agent keith = must(world.find_named<Agent>("Keith"));
    const AgentInfo info = must(world.agent_info(keith));
    Vec3 body = info.location.position;

    for (int frame = 0; frame < 90 * 60 * 30; frame++) {
        // Carry out what the agent intends, and report when that is over.
        const Intent intent = must(world.intent(keith));
        if (intent.awaits_report) {
            // With no animation to play, any phase but travel is over at once.
            const bool is_over = intent.phase != Phase::Travel ||
                                 walk(body, intent.destination.position, intent.speed / 30);
            must(world.set_position(keith, body));
            if (is_over) must(world.report_done(keith, intent.ticket));
        }
        must(world.tick(1.0 / 30));
        must(world.each_event([&](const Event& event) {
            std::printf("%5.1f min  %s\n", event.time / 60,
                        must(scenario.name_of(event.action)).c_str());
        }));
    }
}
