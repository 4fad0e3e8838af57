// What a second lived by 10,000 near apartment agents costs, in whichever release this is linked to.
//
//     lived APARTMENT [MORE]...
//
// Prints the milliseconds of processor time, and the decisions, for each second lived.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "conatus.h"

enum { AGENTS = 10000, MOST_FILES = 8, TEXT_BYTES = 1 << 16, EVENTS = 1024 };

// After ten minutes the agents are spread over all actions and phases.
enum { SETTLING_SECONDS = 600, TIMED_SECONDS = 120, FRAMES_PER_SECOND = 60 };

static void check(conatus_status status) {
    if (status != CONATUS_OK) {
        char message[1024];
        conatus_error_message(message, sizeof message, NULL);
        fprintf(stderr, "%s\n", message);
        exit(1);
    }
}

static conatus_source read_source(const char *path) {
    char *text = calloc(TEXT_BYTES, 1);
    FILE *file = fopen(path, "rb");
    if (!text || !file || fread(text, 1, TEXT_BYTES, file) == TEXT_BYTES) {
        fprintf(stderr, "cannot read %s\n", path);
        exit(1);
    }
    fclose(file);
    return (conatus_source){conatus_text_of(path), conatus_text_of(text)};
}

// The crowd, with a seat and a meal for each, or most would have no choice to make.
static conatus_source crowd_for(conatus_scenario apartment) {
    static char text[TEXT_BYTES];
    int used = sprintf(text, "[[spawn]]\ncharacter = 'tenant'\ncount = %d\nat = [-1.5, 0, -4]\n[tuning]\n",
                       AGENTS - 1);
    size_t parameters;
    check(conatus_scenario_count_parameters(apartment, &parameters));
    for (size_t index = 0; index < parameters; index++) {
        char path[256];
        check(conatus_scenario_get_parameter_path(apartment, index, path, sizeof path, NULL));
        const char *key = strrchr(path, '.') + 1;
        int is_slots = !strcmp(key, "slots"), is_stock = !strcmp(key, "start") || !strcmp(key, "max");
        if (!strncmp(path, "objects.", strlen("objects.")) && (is_slots || is_stock)) {
            used += snprintf(text + used, sizeof text - used, "'%s' = %d\n", path,
                             is_slots ? AGENTS : 1000000000);
        }
    }
    return (conatus_source){conatus_text_of("crowd"), conatus_text_of(text)};
}

static void live(conatus_world world, int seconds) {
    static conatus_event events[EVENTS];
    for (int frame = 0; frame < seconds * FRAMES_PER_SECOND; frame++) {
        check(conatus_world_tick(world, 1.0 / FRAMES_PER_SECOND));
        for (size_t taken = EVENTS; taken == EVENTS;) {
            check(conatus_world_take_events(world, events, EVENTS, &taken));
        }
    }
}

static double decisions(conatus_world world) {
    conatus_counters counters;
    check(conatus_world_get_counters(world, &counters, sizeof counters));
    return (double)counters.decisions;
}

int main(int argc, char **argv) {
    if (argc < 2 || argc > MOST_FILES) {
        fprintf(stderr, "usage: lived APARTMENT [MORE]...\n");
        return 2;
    }
    conatus_source sources[MOST_FILES];
    size_t files = (size_t)argc - 1;
    for (size_t file = 0; file < files; file++) {
        sources[file] = read_source(argv[file + 1]);
    }
    conatus_scenario plain, crowded;
    check(conatus_scenario_load(sources, files, &plain));
    sources[files] = crowd_for(plain);
    check(conatus_scenario_load(sources, files + 1, &crowded));
    conatus_world world;
    check(conatus_world_create(crowded, NULL, &world));

    live(world, SETTLING_SECONDS);
    double decided = decisions(world);
    clock_t began = clock();
    live(world, TIMED_SECONDS);
    double milliseconds = 1e3 * (double)(clock() - began) / CLOCKS_PER_SEC;
    printf("%.3f %.0f\n", milliseconds / TIMED_SECONDS, (decisions(world) - decided) / TIMED_SECONDS);
    return 0;
}
