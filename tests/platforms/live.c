// Lives through a scenario, and prints a line that must be the same on every platform.
//
//     live pin    SCENARIO DETAIL SECONDS        lives as tests/crowds/pinned.rs does
//     live begin  SCENARIO SAVE HH:MM SECONDS    lives from then, writes the save and lives on
//     live resume SCENARIO SAVE HH:MM SECONDS    reads the save and lives on, on two threads
//
// The first leaves the library to the system's allocator, and the others give it their own.

#define _CRT_SECURE_NO_WARNINGS

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "allocator.h"
#include "conatus.h"

static uint8_t bytes[1 << 22];
static atomic_size_t bytes_given;

static void fail(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(2); // Wine keeps 1 for its own failures.
}

static void must(conatus_status status) {
    if (status == CONATUS_OK) return;
    conatus_error_message((char *)bytes, sizeof bytes, NULL);
    fail((char *)bytes);
}

static FILE *open_file(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    if (!file) perror(path), fail("a file was not opened");
    return file;
}

static size_t read_bytes(const char *path) {
    FILE *file = open_file(path, "rb");
    size_t count = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return count;
}

static void save(conatus_world world, const char *path) {
    size_t count;
    must(conatus_world_save(world, bytes, sizeof bytes, &count));
    FILE *file = open_file(path, "wb");
    if (fwrite(bytes, 1, count, file) != count || fclose(file)) fail("the save was not written");
}

static uint64_t hash_of(conatus_world world) {
    uint64_t hash;
    must(conatus_world_get_state_hash(world, &hash));
    return hash;
}

// Returns how many actions were started meanwhile.
static unsigned live(conatus_world world, double game_seconds) {
    uint64_t beats;
    must(conatus_world_get_beats_in(world, game_seconds, &beats));
    must(conatus_world_run_beats(world, beats));

    unsigned started = 0;
    for (size_t count = 1; count; started += (unsigned)count) {
        conatus_event events[64];
        must(conatus_world_take_events(world, events, 64, &count));
    }
    return started;
}

static uint64_t heap_bytes(void) {
    uint64_t held;
    must(conatus_get_heap_bytes(&held));
    return held;
}

static conatus_scenario load(const char *path, const char *patch) {
    conatus_source sources[] = {{conatus_text_of(path), {(char *)bytes, read_bytes(path)}},
                                {conatus_text_of("patch"), conatus_text_of(patch)}};
    conatus_scenario scenario;
    must(conatus_scenario_load(sources, patch ? 2 : 1, &scenario));
    return scenario;
}

static conatus_world_options options_with(uint64_t seed) {
    conatus_world_options options;
    must(conatus_world_options_default(&options, sizeof options));
    options.seed = seed;
    options.events = CONATUS_EVENT_STARTED;
    return options;
}

static void pin(const char *path, const char *detail, double seconds) {
    conatus_scenario scenario = load(path, NULL);
    if (conatus_set_allocator(allocate, deallocate, &bytes_given) != CONATUS_BUSY)
        fail("an allocator that came late was not refused");

    conatus_world_options options = options_with(1);
    if (strcmp(detail, "far") == 0) options.detail = CONATUS_DETAIL_FAR;
    if (strcmp(detail, "distant") == 0) options.detail = CONATUS_DETAIL_DISTANT;
    uint64_t before = heap_bytes();
    conatus_world world;
    must(conatus_world_create(scenario, &options, &world));
    live(world, seconds);
    printf("%016" PRIx64, hash_of(world));

    uint64_t with_world = heap_bytes();
    must(conatus_world_destroy(world));
    // The table of worlds stays, and the last message has changed.
    if (with_world < before + 4096 || heap_bytes() > before + 4096)
        fail("the count of bytes does not rise and fall with the world");
    if (bytes_given) fail("the allocator that was refused was used");
}

static void exchange(int begins, const char *path, const char *save_path, const char *start,
                     double seconds) {
    if (heap_bytes()) fail("the library holds memory before its first use");
    must(conatus_set_allocator(allocate, deallocate, &bytes_given));
    char patch[64];
    snprintf(patch, sizeof patch, "clock.start = '%s'", start);
    conatus_scenario scenario = load(path, patch);
    must(conatus_set_allocator(allocate, deallocate, &bytes_given));
    if (conatus_set_allocator(allocate, deallocate, NULL) != CONATUS_BUSY)
        fail("a second allocator was not refused");

    conatus_world_options options = options_with(7);
    conatus_world world;
    if (begins) {
        must(conatus_world_create(scenario, &options, &world));
        live(world, seconds);
        save(world, save_path);
    } else {
        options.threads = 2;
        must(conatus_world_load(scenario, bytes, read_bytes(save_path), &options, &world, NULL));
    }

    uint64_t saved = hash_of(world);
    unsigned started = live(world, seconds);
    if (!started) fail("nobody did anything after the save, so the hashes would prove little");
    printf("%016" PRIx64 ", then %u actions, then %016" PRIx64, saved, started, hash_of(world));
    must(conatus_world_destroy(world));
    if (!bytes_given || bytes_given != heap_bytes()) fail("the library's count is not the game's");
    must(conatus_scenario_destroy(scenario));
}

int main(int count, char **arguments) {
    if (count == 5) {
        pin(arguments[2], arguments[3], atof(arguments[4]));
    } else if (count == 6) {
        int begins = strcmp(arguments[1], "begin") == 0;
        exchange(begins, arguments[2], arguments[3], arguments[4], atof(arguments[5]));
    } else {
        fail("usage: see the head of live.c");
    }
    return 0;
}
