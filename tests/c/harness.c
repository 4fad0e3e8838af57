// Runs the tests, and judges each call that they make.

#include "harness.h"

#define COUNT(array) (sizeof array / sizeof *array)

struct Outputs out;

static struct {
    const char *name;
    void (*run)(void);
} tests[512];
static size_t test_count, refusals;
static const char *current_test;

void add_test(const char *name, void (*run)(void)) {
    CHECK(test_count < COUNT(tests));
    tests[test_count].name = name;
    tests[test_count++].run = run;
}

static const char *last_message(void) {
    static char message[4096];
    return conatus_error_message(message, sizeof message, NULL) == CONATUS_OK ? message : "";
}

void fail(const char *file, int line, const char *code, const char *why) {
    fprintf(stderr, "%s:%d: %s\n  %s\n  %s\n  the last message: %s\n", file, line, current_test,
            code, why, last_message());
    exit(1);
}

static struct {
    struct Outputs outputs;
    conatus_world world;
    uint64_t hash;
} before;

void remember(void) {
    memcpy(&before.outputs, &out, sizeof out);
    before.world = world;
    before.hash = hash_of(world);
}

void expect_refusal(const char *file, int line, const char *call, conatus_status status,
                    conatus_status wanted, const char *words) {
    if (status != wanted || !strstr(last_message(), words)) {
        char why[256];
        snprintf(why, sizeof why, "got status %u, but wanted %u with `%s`", status, wanted, words);
        fail(file, line, call, why);
    }
    if (status == CONATUS_SHORT_BUFFER) before.outputs.count = out.count;
    if (memcmp(&before.outputs, &out, sizeof out)) fail(file, line, call, "it wrote an output");
    if (hash_of(before.world) != before.hash) fail(file, line, call, "it changed the world");
    refusals++;
}

static const conatus_handle null = 0;

static const struct Swap {
    const char *name;
    conatus_handle *place;
    const conatus_handle *bad;
    const char *words;
} swaps[] = {
    {"world", &world, &null, "world handle is null"},
    {"world", &world, &gone_world, "world handle is stale"},
    {"world", &world, &scenario, "another sort"},
    {"scenario", &scenario, &null, "scenario handle is null"},
    {"scenario", &scenario, &gone_scenario, "scenario handle is stale"},
    {"scenario", &scenario, &world, "another sort"},
    {"ada", &ada, &gone_agent, "agent handle is stale"},
    {"ada", &ada, &foreign_agent, "another world"},
    {"ada", &ada, &world, "another sort"},
    {"table", &table, &gone_object, "object handle is stale"},
    {"table", &table, &foreign_object, "another world"},
    {"table", &table, &world, "another sort"},
};

static bool names_variable(const char *call, const char *name) {
    for (const char *found = call; (found = strstr(found + 1, name));) {
        if (strchr("( &", found[-1]) && strchr(",)", found[strlen(name)])) return true;
    }
    return false;
}

bool next_trial(Trial *trial) {
    for (; trial->next < COUNT(swaps); trial->next++) {
        const struct Swap *swap = &swaps[trial->next];
        if (!names_variable(trial->call, swap->name)) continue;
        remember();
        trial->sound = *swap->place;
        *swap->place = *swap->bad;
        return true;
    }
    return trial->next == COUNT(swaps);
}

void judge_trial(Trial *trial, conatus_status status) {
    if (trial->next < COUNT(swaps)) {
        const struct Swap *swap = &swaps[trial->next];
        *swap->place = trial->sound;
        expect_refusal(trial->file, trial->line, trial->call, status, CONATUS_STALE_HANDLE,
                       swap->words);
    } else if (status != CONATUS_OK) {
        fail(trial->file, trial->line, trial->call, "it was refused");
    }
    trial->next++;
}

// Runs the tests whose names contain the argument, or all.
int main(int argc, char **argv) {
    size_t passed = 0;
    for (size_t i = 0; i < test_count; i++) {
        current_test = tests[i].name;
        if (argc > 1 && !strstr(current_test, argv[1])) continue;
        set_up();
        memset(&out, 0xA5, sizeof out);
        tests[i].run();
        tear_down();
        passed++;
    }
    printf("%zu tests passed, with %zu calls refused\n", passed, refusals);
    return passed == 0;
}
