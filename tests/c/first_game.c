// The first game of docs/c-abi.md, word for word. It prints into a string, for the test to read.

#include <stdio.h>

static char printed[1024];
static int printed_length;

#define main first_game
#undef printf
#define printf(...) (printed_length += sprintf(printed + printed_length, __VA_ARGS__))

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

int main(int argc, char **argv) {
    conatus_scenario scenario = load(argc > 1 ? argv[1] : "home.conatus.toml");
    conatus_world world;
    must(conatus_world_create(scenario, NULL, &world));
    conatus_agent keith;
    must(conatus_world_find_named(world, CONATUS_SORT_AGENT, conatus_text_of("Keith"), &keith));

    for (int frame = 0; frame < 5 * 60 * 30; frame++) {  // five minutes at 30 frames a second
        must(conatus_world_tick(world, 1.0 / 30));

        conatus_agent_info info;
        must(conatus_agents_get_infos(world, &keith, &info, sizeof info, 1));
        conatus_vec3 position = info.location.position;  // draw Keith here

        conatus_event events[16];
        size_t count;
        must(conatus_world_take_events(world, events, 16, &count));
        for (size_t i = 0; i < count; i++) {
            if (events[i].kind != CONATUS_EVENT_STARTED) continue;
            char action[CONATUS_SHORT_TEXT_BYTES];
            must(conatus_scenario_get_name_of(scenario, CONATUS_CATEGORY_ACTION, events[i].action,
                                              action, sizeof action, NULL));
            printf("%3.0f s: Keith starts to %s at (%.1f, %.1f)\n", events[i].time, action,
                   position.x, position.z);
        }
    }
    must(conatus_world_destroy(world));
    must(conatus_scenario_destroy(scenario));
    return 0;
}

#include "harness.h"

TEST(the_manuals_first_game_feeds_keith_at_his_table) {
    char *arguments[] = {"game", "tests/c/home.conatus.toml"};
    CHECK(first_game(2, arguments) == 0);
    CHECK(strstr(printed, " s: Keith starts to eat at (4.0, 3.0)\n"));
}
