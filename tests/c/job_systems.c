// The game's job system, and jobs of its own that call the world while it ticks.

#include <pthread.h>
#include <unistd.h>

#include "harness.h"

enum { SECONDS_FOR_A_DEADLOCK = 300 };

typedef struct JobSystem {
    conatus_world world;
    /// The game's other work, which is run wherever a job system could run it.
    void (*other_job)(conatus_world world);
    int dispatches;
} JobSystem;

typedef struct Worker {
    pthread_t thread;
    JobSystem* system;
    conatus_share share;
    const void* work;
    uint32_t number;
} Worker;

static void run_other_job(JobSystem* system) {
    if (system->other_job) system->other_job(system->world);
}

static void* run_worker(void* data) {
    Worker* worker = data;
    run_other_job(worker->system);
    worker->share(worker->work, worker->number);
    run_other_job(worker->system);
    return NULL;
}

static void on_two_threads(void* user, uint32_t count, conatus_share share, const void* work) {
    JobSystem* system = user;
    Worker workers[2];
    CHECK(count == 2);
    system->dispatches++;
    for (uint32_t i = 0; i < count; i++) {
        workers[i] = (Worker){.system = system, .share = share, .work = work, .number = i};
        CHECK(pthread_create(&workers[i].thread, NULL, run_worker, &workers[i]) == 0);
    }
    run_other_job(system);
    for (uint32_t i = 0; i < count; i++) CHECK(pthread_join(workers[i].thread, NULL) == 0);
}

static void on_this_thread(void* user, uint32_t count, conatus_share share, const void* work) {
    JobSystem* system = user;
    system->dispatches++;
    run_other_job(system);
    while (count-- > 0) share(work, count);
}

// A deadlock from here on ends the program.
static void crowd_with(JobSystem* system, conatus_dispatch dispatch) {
    alarm(SECONDS_FOR_A_DEADLOCK);
    CHECK(conatus_world_create(scenario, NULL, &system->world) == CONATUS_OK);
    CHECK(conatus_world_set_workers(system->world, 2, dispatch, system) == CONATUS_OK);
    conatus_new_agent guest = new_guest();
    conatus_agent agent;
    for (int i = 0; i < 200; i++) {
        CHECK(conatus_agent_spawn(system->world, &guest, &agent) == CONATUS_OK);
    }
}

static uint64_t hash_after(uint64_t beats, JobSystem* system, conatus_dispatch dispatch) {
    crowd_with(system, dispatch);
    CHECK(conatus_world_run_beats(system->world, beats) == CONATUS_OK);
    CHECK(system->dispatches == (dispatch ? 1 : 0));
    uint64_t hash = hash_of(system->world);
    CHECK(conatus_world_destroy(system->world) == CONATUS_OK);
    alarm(0);
    return hash;
}

static uint64_t plain_hash_after(uint64_t beats) {
    return hash_after(beats, &(JobSystem){0}, NULL);
}

TEST(agents_decide_on_the_games_threads_as_on_one) {
    CHECK(hash_after(3, &(JobSystem){0}, on_two_threads) == plain_hash_after(3));
}

TEST(a_small_world_leaves_the_job_system_alone) {
    JobSystem system = {0};
    OK(conatus_world_set_workers(world, 2, on_two_threads, &system));
    tick(1);
    CHECK(system.dispatches == 0);
}

static void read_the_clock(conatus_world of) {
    conatus_clock clock;
    CHECK(conatus_world_get_clock(of, &clock, sizeof clock) == CONATUS_OK);
    CHECK(clock.beat == 0 || clock.beat == 3);
}

TEST(other_jobs_read_the_world_before_or_after_its_tick) {
    const uint64_t wanted = plain_hash_after(3);
    CHECK(hash_after(3, &(JobSystem){.other_job = read_the_clock}, on_this_thread) == wanted);
    CHECK(hash_after(3, &(JobSystem){.other_job = read_the_clock}, on_two_threads) == wanted);
}

static void run_a_beat(conatus_world of) { CHECK(conatus_world_run_beats(of, 1) == CONATUS_OK); }

TEST(other_jobs_can_even_tick_the_world) {
    JobSystem alone = {.other_job = run_a_beat}, threaded = alone;
    CHECK(hash_after(3, &alone, on_this_thread) == plain_hash_after(3 + 1));
    CHECK(hash_after(3, &threaded, on_two_threads) == plain_hash_after(3 + 5));
}

static void fail_to_drop_the_job_system(conatus_world of) {
    REFUSED(BUSY, "after the tick has returned", conatus_world_set_workers(of, 0, NULL, NULL));
}

TEST(a_job_cannot_take_away_the_job_system_that_runs_it) {
    JobSystem system = {.other_job = fail_to_drop_the_job_system};
    CHECK(hash_after(3, &system, on_this_thread) == plain_hash_after(3));
}

static void destroy(conatus_world doomed) { CHECK(conatus_world_destroy(doomed) == CONATUS_OK); }

TEST(a_tick_finishes_though_a_job_destroys_its_world) {
    JobSystem system = {.other_job = destroy};
    crowd_with(&system, on_this_thread);
    CHECK(conatus_world_tick(system.world, 0.1) == CONATUS_OK);
    CHECK(conatus_world_tick(system.world, 0.1) == CONATUS_STALE_HANDLE);
    alarm(0);
}

TEST(a_refusal_on_a_job_thread_reaches_the_thread_that_asked) {
    JobSystem system = {0};
    crowd_with(&system, on_two_threads);
    REFUSED(INVALID_ARGUMENT, "-4", conatus_world_tick(system.world, -4));
    destroy(system.world);
    alarm(0);
}
