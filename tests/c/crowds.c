#include <pthread.h>

#include "harness.h"

typedef struct Job {
    pthread_t thread;
    conatus_share share;
    const void *work;
    uint32_t number;
} Job;

static void *run_job(void *data) {
    Job *job = data;
    job->share(job->work, job->number);
    return NULL;
}

static void dispatch(void *calls, uint32_t count, conatus_share share, const void *work) {
    Job jobs[2];
    CHECK(count == 2);
    ++*(int *)calls;
    for (uint32_t i = 0; i < count; i++) {
        jobs[i] = (Job){.share = share, .work = work, .number = i};
        CHECK(pthread_create(&jobs[i].thread, NULL, run_job, &jobs[i]) == 0);
    }
    for (uint32_t i = 0; i < count; i++) CHECK(pthread_join(jobs[i].thread, NULL) == 0);
}

static uint64_t hash_with_a_crowd(conatus_world in) {
    conatus_new_agent guest = new_guest();
    for (int i = 0; i < 200; i++) CHECK(conatus_agent_spawn(in, &guest, &out.handle) == CONATUS_OK);
    CHECK(conatus_world_run_beats(in, 3) == CONATUS_OK);
    uint64_t hash = hash_of(in);
    CHECK(conatus_world_destroy(in) == CONATUS_OK);
    return hash;
}

TEST(agents_decide_on_the_games_threads_as_on_one) {
    conatus_world plain, hooked;
    int calls = 0;
    CHECK(conatus_world_create(scenario, NULL, &plain) == CONATUS_OK);
    CHECK(conatus_world_create(scenario, NULL, &hooked) == CONATUS_OK);
    CHECK(conatus_world_set_workers(hooked, 2, dispatch, &calls) == CONATUS_OK);
    CHECK(hash_with_a_crowd(hooked) == hash_with_a_crowd(plain) && calls > 0);
    OK(conatus_world_set_workers(world, 0, NULL, NULL));
}

TEST(an_agent_is_near_while_an_observer_is) {
    conatus_observer camera = {at(500, 0), 10};
    OK(conatus_world_observe(world, &camera, 1));
    CHECK(info_of(ada).detail == CONATUS_DETAIL_FAR);
    camera.radius = 1000;
    OK(conatus_world_observe(world, &camera, 1));
    CHECK(info_of(ada).detail == CONATUS_DETAIL_NEAR);
    camera.radius = -1;
    REFUSED(INVALID_ARGUMENT, "radius", conatus_world_observe(world, &camera, 1));
}

TEST(counters_say_what_a_world_has_cost) {
    tick(1);
    OK(conatus_world_get_counters(world, TO_ONE(conatus_counters)));
    CHECK(OUT(conatus_counters)->decisions >= 4 && OUT(conatus_counters)->put_off == 0);
    CHECK(OUT(conatus_counters)->seconds >= OUT(conatus_counters)->last_seconds);
    OK(conatus_world_get_bytes(world, &out.u64));
    const uint64_t before = out.u64;
    conatus_new_agent guest = new_guest();
    OK(conatus_agent_spawn(world, &guest, &out.handle));
    OK(conatus_world_get_bytes(world, &out.u64));
    CHECK(out.u64 > before);
}
