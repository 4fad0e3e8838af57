#include <pthread.h>
#include <sched.h>

#include "harness.h"

enum { THREADS = 8, ROUNDS = 25 };

typedef struct Worker {
    pthread_t thread;
    int number;
    uint64_t hash;
} Worker;

static Worker workers[THREADS];

static void run_on_all_threads(void *(*work)(void *)) {
    for (int i = 0; i < THREADS; i++) {
        workers[i].number = i;
        CHECK(pthread_create(&workers[i].thread, NULL, work, &workers[i]) == 0);
    }
    for (int i = 0; i < THREADS; i++) CHECK(pthread_join(workers[i].thread, NULL) == 0);
}

static void *spawn_and_step(void *worker) {
    conatus_new_agent guest = new_guest();
    for (int round = 0; round < ROUNDS; round++) {
        conatus_agent agent;
        guest.location = at((float)((Worker *)worker)->number, (float)round);
        CHECK(conatus_agent_spawn(world, &guest, &agent) == CONATUS_OK);
        CHECK(conatus_world_run_beats(world, 1) == CONATUS_OK);
        CHECK(info_of(agent).character == guest.character);
        sched_yield();
    }
    return NULL;
}

TEST(no_call_is_lost_when_many_threads_share_a_world) {
    run_on_all_threads(spawn_and_step);
    OK(conatus_world_get_clock(world, TO_ONE(conatus_clock)));
    CHECK(OUT(conatus_clock)->beat == THREADS * ROUNDS);
    REFUSED(SHORT_BUFFER, "capacity",
            conatus_world_list(world, CONATUS_SORT_AGENT, NULL, 0, &out.count));
    CHECK(out.count == 1 + THREADS * ROUNDS);
}

static void *live_alone(void *worker) {
    conatus_world own;
    CHECK(conatus_world_create(scenario, NULL, &own) == CONATUS_OK);
    for (int round = 0; round < ROUNDS; round++) {
        CHECK(conatus_world_tick(own, 2) == CONATUS_OK);
        sched_yield();
    }
    ((Worker *)worker)->hash = hash_of(own);
    CHECK(conatus_world_destroy(own) == CONATUS_OK);
    return NULL;
}

TEST(worlds_side_by_side_come_out_as_one_alone) {
    Worker alone;
    live_alone(&alone);
    run_on_all_threads(live_alone);
    for (int i = 0; i < THREADS; i++) CHECK(workers[i].hash == alone.hash);
}

static void *be_refused(void *worker) {
    int seconds = -1 - ((Worker *)worker)->number;
    char message[128], wanted[32];
    snprintf(wanted, sizeof wanted, "but is %d", seconds);
    for (int round = 0; round < ROUNDS; round++) {
        CHECK(conatus_world_tick(world, seconds) == CONATUS_INVALID_ARGUMENT);
        sched_yield();
        CHECK(conatus_error_message(message, sizeof message, NULL) == CONATUS_OK);
        CHECK(strstr(message, wanted));
    }
    return NULL;
}

TEST(each_thread_has_its_own_message) {
    run_on_all_threads(be_refused);
}

static conatus_world doomed;

static void *tick_until_destroyed(void *worker) {
    bool is_last = ((Worker *)worker)->number == THREADS - 1;
    conatus_status status;
    for (int round = 0; (status = conatus_world_run_beats(doomed, 10)) == CONATUS_OK; round++) {
        if (is_last && round == ROUNDS) CHECK(conatus_world_destroy(doomed) == CONATUS_OK);
        sched_yield();
    }
    CHECK(status == CONATUS_STALE_HANDLE);
    return NULL;
}

TEST(a_world_can_be_destroyed_while_other_threads_use_it) {
    OK(conatus_world_create(scenario, NULL, &doomed));
    run_on_all_threads(tick_until_destroyed);
}
