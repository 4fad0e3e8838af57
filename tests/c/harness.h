// Each test gets a new world of inn.conatus.toml, and stops the program at its first failure.

#ifndef HARNESS_H
#define HARNESS_H

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "conatus.h"

extern conatus_scenario scenario;
extern conatus_world world;
extern conatus_agent ada;  // Simulated, hungry, and 5 m from the table.
extern conatus_object table;
extern conatus_source inn;

// Calls write their results here, where the harness can see that a refused one wrote nothing.
extern struct Outputs {
    size_t count;
    conatus_handle handle, handles[8];
    conatus_changes changes;
    uint64_t u64;
    uint32_t u32, ids[8];
    double f64;
    float f32;
    char text[4096];
    uint8_t bytes[16384];
    // Room for any struct: see OUT.
    uint64_t structs[1024];
} out;

#define OUT(type) ((type *)(void *)out.structs)
// The arguments for a text, one struct, and a list of structs.
#define TO_TEXT out.text, sizeof out.text, &out.count
#define TO_ONE(type) OUT(type), sizeof(type)
#define TO_LIST(type) TO_ONE(type), sizeof out.structs / (sizeof(type)), &out.count

#define TEXT conatus_text_of
#define ID(category, name) id_of(CONATUS_CATEGORY_##category, name)
#define HERE __FILE__, __LINE__

#define TEST(name)                                              \
    static void name(void);                                     \
    __attribute__((constructor)) static void add_##name(void) { \
        add_test(#name, name);                                  \
    }                                                           \
    static void name(void)

#define CHECK(condition) ((condition) ? (void)0 : fail(HERE, #condition, "it does not hold"))

// The call gets this status and a message with these words, and changes neither world nor outputs.
#define REFUSED(status, words, call) \
    (remember(), expect_refusal(HERE, #call, call, CONATUS_##status, words))

// The call succeeds. Before that, wherever it names `world`, `scenario`, `ada` or `table`, it is
// tried with each kind of bad handle in that place, and must be refused as above.
#define OK(call) \
    for (Trial trial = {HERE, #call, 0, 0}; next_trial(&trial);) judge_trial(&trial, call)

typedef struct Trial {
    const char *file;
    int line;
    const char *call;
    size_t next;
    conatus_handle sound;
} Trial;

void add_test(const char *name, void (*run)(void));
void fail(const char *file, int line, const char *code, const char *why);
void remember(void);
void expect_refusal(const char *file, int line, const char *call, conatus_status status,
                    conatus_status wanted, const char *words);
bool next_trial(Trial *trial);
void judge_trial(Trial *trial, conatus_status status);

// fixture.c
extern conatus_handle gone_scenario, gone_world, gone_agent, gone_object;
extern conatus_handle foreign_agent, foreign_object;
void set_up(void);
void tear_down(void);
conatus_scenario inn_with(const char *patch);
conatus_id id_of(conatus_category category, const char *name);
conatus_handle named(conatus_world in, conatus_sort sort, const char *name);
uint64_t hash_of(conatus_world of);
conatus_location at(float x, float z);
conatus_target aim_at(conatus_handle thing);
conatus_new_agent new_guest(void);
conatus_new_object new_bed(void);
conatus_agent_info info_of(conatus_agent agent);
conatus_intent intent_of(conatus_agent agent);
conatus_need_info hunger_of(conatus_agent agent);
conatus_event take_until(conatus_event_kinds kind);
void tick(double seconds);
bool text_is(const char *text);

#endif
