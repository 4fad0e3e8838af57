// Programs that were compiled against other releases' headers. Each struct here has a block of heap
// of exactly its size, so that Valgrind sees any access beyond it.

#include "harness.h"

static void* block_of(size_t size) { return memset(malloc(size), 0xA5, size); }

static bool all_are(uint8_t value, const void* start, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (((const uint8_t*)start)[i] != value) return false;
    }
    return true;
}

#define CHECK_DEFAULTS(type)                                         \
    for (uint32_t size = 12; size <= sizeof(type) + 16; size += 4) { \
        type whole;                                                  \
        size_t known = size < sizeof whole ? size : sizeof whole;    \
        memset(out.bytes, 0xA5, 512);                                \
        OK(type##_default(&whole, sizeof whole));                    \
        OK(type##_default((type*)(void*)out.bytes, size));           \
        whole.size = size;                                           \
        CHECK(memcmp(out.bytes, &whole, known) == 0);                \
        CHECK(all_are(0, out.bytes + known, size - known));          \
        CHECK(all_are(0xA5, out.bytes + size, 512 - size));          \
    }

TEST(defaults_fill_exactly_the_size_that_is_given) {
    CHECK_DEFAULTS(conatus_world_options)
    CHECK_DEFAULTS(conatus_new_agent)
    CHECK_DEFAULTS(conatus_new_object)
    CHECK_DEFAULTS(conatus_new_job)
    CHECK_DEFAULTS(conatus_command)
    CHECK_DEFAULTS(conatus_message)
}

static uint64_t hash_after_a_minute(const conatus_world_options* options) {
    conatus_world made;
    CHECK(conatus_world_create(scenario, options, &made) == CONATUS_OK);
    CHECK(conatus_world_tick(made, 60) == CONATUS_OK);
    CHECK(conatus_world_take_events(made, OUT(conatus_event), 1, &out.count) == CONATUS_OK);
    CHECK(out.count == 1);
    uint64_t hash = hash_of(made);
    CHECK(conatus_world_destroy(made) == CONATUS_OK);
    return hash;
}

TEST(world_options_of_every_older_size_make_the_same_world) {
    conatus_world_options whole;
    OK(conatus_world_options_default(&whole, sizeof whole));
    whole.seed = 7;
    const uint64_t wanted = hash_after_a_minute(&whole);
    CHECK(wanted != hash_after_a_minute(NULL));
    for (whole.size = offsetof(conatus_world_options, events); whole.size < sizeof whole;
         whole.size += 4) {
        void* older = memcpy(block_of(whole.size), &whole, whole.size);
        CHECK(hash_after_a_minute(older) == wanted);
        free(older);
    }
}

TEST(an_option_that_an_older_struct_lacks_takes_its_default_and_not_zero) {
    conatus_new_job job;
    OK(conatus_new_job_default(&job, sizeof job));
    job.size = offsetof(conatus_new_job, priority);
    job.action = 0;
    job.priority = 9;
    OK(conatus_job_post(world, &job, &out.handle));
    OK(conatus_job_get_info(world, out.handle, TO_ONE(conatus_job_info)));
    CHECK(OUT(conatus_job_info)->priority == 0.5f);
}

TEST(a_newer_struct_is_refused_only_if_it_sets_an_option_that_the_library_lacks) {
    struct {
        conatus_new_agent known;
        uint32_t added, padding;
    }* newer = block_of(sizeof *newer);
    OK(conatus_new_agent_default(&newer->known, sizeof *newer));
    newer->known.character = new_guest().character;
    OK(conatus_agent_spawn(world, &newer->known, &out.handle));
    CHECK(info_of(out.handle).character == newer->known.character);
    newer->added = 1;
    REFUSED(INVALID_ARGUMENT, "as new as the header",
            conatus_agent_spawn(world, &newer->known, &out.handle));
    free(newer);
}

TEST(an_older_result_gets_the_fields_that_it_has) {
    tick(1);
    const size_t size = offsetof(conatus_clock, day);
    OK(conatus_world_get_clock(world, OUT(conatus_clock), size));
    CHECK(OUT(conatus_clock)->beat == 60 && all_are(0xA5, &OUT(conatus_clock)->day, 8));
}

TEST(an_array_of_older_results_is_filled_at_its_own_stride) {
    tick(1);
    const conatus_agent twice[] = {ada, ada};
    const conatus_intent whole = intent_of(ada);
    for (size_t stride = 16; stride < sizeof whole; stride += 8) {
        uint8_t* older = block_of(2 * stride);
        OK(conatus_agents_get_intents_strided(world, twice, (void*)older, stride, 2));
        CHECK(memcmp(older, &whole, stride) == 0 && memcmp(older + stride, &whole, stride) == 0);
        free(older);
    }

    struct OlderEvent {
        conatus_event_kinds kind;
        uint64_t number;
    }* events = block_of(2 * sizeof *events);
    OK(conatus_world_take_events_strided(world, (void*)events, sizeof *events, 2, &out.count));
    CHECK(out.count == 2 && events[0].number == 1 && events[1].number == 2);
    free(events);
}

TEST(a_newer_result_keeps_the_fields_that_the_library_lacks) {
    tick(1);
    OK(conatus_world_get_clock(world, OUT(conatus_clock), sizeof(conatus_clock) + 8));
    CHECK(OUT(conatus_clock)->beat == 60 && all_are(0xA5, OUT(conatus_clock) + 1, 8));
}
