// Counts allocations by standing in for glibc's allocator, as its manual allows.

#include "harness.h"

#ifdef __GLIBC__

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);

static __thread size_t allocations;

void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size) {
    allocations++;
    return __libc_realloc(memory, size);
}

// Says how many actions ended.
static int run_frames(int seconds) {
    int ended = 0;
    for (int frame = 0; frame < seconds * 4; frame++) {
        conatus_event events[8];
        size_t count;
        conatus_intent intent = intent_of(ada);
        if (intent.awaits_report) {
            CHECK(!conatus_agents_set_positions(world, &ada, &intent.destination.position, 1));
            CHECK(!conatus_agent_report(world, ada, intent.ticket, CONATUS_DONE));
        }
        tick(0.25);
        CHECK(!conatus_world_take_events(world, events, 8, &count));
        for (size_t i = 0; i < count; i++) ended += events[i].kind == CONATUS_EVENT_ENDED;
    }
    return ended;
}

TEST(a_steady_frame_allocates_nothing) {
    OK(conatus_agent_set_body(world, ada, CONATUS_BODY_HOSTED));
    run_frames(500);
    size_t warmed_up = allocations;
    CHECK(run_frames(500) > 0 && allocations == warmed_up);

    OK(conatus_agent_explain(world, ada, TO_TEXT));
    CHECK(allocations > warmed_up);
}

#endif
