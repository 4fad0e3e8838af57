// A game in one page: it walks the apartment's tenant wherever Conatus asks, for 90 minutes.
//
// In the SDK, README.md says how to build it. In the repository:
//
//     cargo build
//     gcc examples/host.c -Iinclude target/debug/libconatus.a -lm -o host && ./host

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "conatus.h"

// Prints the reason and stops if a call was refused.
static void must(conatus_status status) {
    if (status == CONATUS_OK) return;
    static char message[1 << 16];
    conatus_error_message(message, sizeof message, NULL);
    fprintf(stderr, "%s\n", message);
    exit(1);
}

// Conatus reads no files, so the game reads the scenario and passes its text.
static conatus_scenario load(const char *path) {
    static char text[1 << 20];
    FILE *file = fopen(path, "rb");
    if (!file) perror(path), exit(1);
    conatus_source source = {conatus_text_of(path), {text, fread(text, 1, sizeof text, file)}};
    fclose(file);
    conatus_scenario scenario;
    must(conatus_scenario_load(&source, 1, &scenario));
    return scenario;
}

// Stands in for the game's navigation. Says whether the body has arrived.
static int walk(conatus_vec3 *body, conatus_vec3 goal, float step) {
    float x = goal.x - body->x, y = goal.y - body->y, z = goal.z - body->z;
    float left = sqrtf(x * x + y * y + z * z), part = left > step ? step / left : 1;
    *body = (conatus_vec3){body->x + x * part, body->y + y * part, body->z + z * part};
    return left <= step;
}

int main(void) {
    conatus_scenario scenario = load("scenarios/apartment.conatus.toml");
    conatus_world_options options;
    must(conatus_world_options_default(&options, sizeof options));
    options.body = CONATUS_BODY_HOSTED;      // The game moves the bodies.
    options.events = CONATUS_EVENT_STARTED;  // It wants only this kind of event.
    conatus_world world;
    must(conatus_world_create(scenario, &options, &world));

    conatus_agent agent;
    conatus_agent_info info;
    size_t count;
    must(conatus_world_list(world, CONATUS_SORT_AGENT, &agent, 1, &count));
    must(conatus_agents_get_infos(world, &agent, &info, sizeof info, 1));
    conatus_vec3 body = info.location.position;

    for (int frame = 0; frame < 90 * 60 * 30; frame++) {
        // Carry out what the agent intends, and report when that is over.
        conatus_intent intent;
        must(conatus_agents_get_intents(world, &agent, &intent, 1));
        if (intent.awaits_report) {
            // With no animation to play, any phase but travel is over at once.
            int over = intent.phase != CONATUS_PHASE_TRAVEL ||
                       walk(&body, intent.destination.position, intent.speed / 30);
            must(conatus_agents_set_positions(world, &agent, &body, 1));
            if (over) must(conatus_agent_report(world, agent, intent.ticket, CONATUS_DONE));
        }
        must(conatus_world_tick(world, 1.0 / 30));

        conatus_event events[16];
        must(conatus_world_take_events(world, events, 16, &count));
        for (size_t i = 0; i < count; i++) {
            char action[257];
            must(conatus_scenario_get_name_of(scenario, CONATUS_CATEGORY_ACTION, events[i].action,
                                              action, sizeof action, NULL));
            printf("%5.1f min  %s\n", events[i].time / 60, action);
        }
    }
    must(conatus_world_destroy(world));
    must(conatus_scenario_destroy(scenario));
    return 0;
}
