#include "harness.h"

// Each is the first name of its category.
enum { DUST = 0, AS_LEARNT = 0, REACH = 0 };

static conatus_scenario skilled_inn(void) {
    return inn_with(
        "numbers.height = {}\n"
        "policies.reach = { state.height = 3, moves = ['rise'], forbidden = [{ height = 0 }] }\n"
        "tasks.dust = {}\n"
        "methods.as_learnt = { task = 'dust', policy = 'reach' }\n"
        "methods.wipe = { task = 'dust', step = 'wipe', lasts = '1h' }\n"
        "actions.polish = { task = 'dust', score = 99, anywhere = true }\n");
}

TEST(open_tasks_and_the_weights_of_methods_can_be_read) {
    conatus_scenario patched = skilled_inn();
    CHECK(conatus_world_reload(world, patched, NULL) == CONATUS_OK);
    tick(1);
    take_until(CONATUS_EVENT_METHOD);
    OK(conatus_agent_get_tasks(world, ada, TO_LIST(conatus_task)));
    CHECK(out.count == 1 && OUT(conatus_task)->task == DUST && OUT(conatus_task)->method == 1);
    OK(conatus_agent_get_method_weight(world, ada, AS_LEARNT, &out.f32));
    CHECK(out.f32 == 0.5f);
    CHECK(conatus_scenario_destroy(patched) == CONATUS_OK);
}

TEST(the_host_is_the_environment_of_a_learner_and_gives_its_policy_to_a_world) {
    conatus_scenario patched = skilled_inn();
    CHECK(conatus_world_reload(world, patched, NULL) == CONATUS_OK);
    OK(conatus_scenario_get_moves(patched, REACH, out.ids, 8, &out.count));
    const conatus_id rise = out.ids[0];
    OK(conatus_learner_create(patched, REACH, 7, &out.handle));
    const conatus_learner learner = out.handle;
    CHECK(conatus_scenario_destroy(patched) == CONATUS_OK);

    const uint32_t pit = 0, low = 1, high = 2, beyond = 3;
    const uint32_t *reached[] = {&pit, &low, &high};
    const conatus_episode expected[] = {CONATUS_EPISODE_FORBIDDEN, CONATUS_EPISODE_GOES_ON,
                                        CONATUS_EPISODE_OVER};
    for (int move = 0; move < 3; move++) {
        OK(conatus_learner_next_move(learner, &low, 1, &out.u32));
        CHECK(out.u32 == rise);
        OK(conatus_learner_report(learner, reached[move], 1, 1, move == 2, &out.u32));
        CHECK(out.u32 == expected[move]);
    }
    REFUSED(INVALID_ARGUMENT, "below each of [3]", conatus_learner_next_move(learner, &beyond, 1, &out.u32));
    OK(conatus_learner_get_episodes(learner, &out.u32));
    CHECK(out.u32 == 1);

    OK(conatus_learner_next_move(learner, &low, 1, &out.u32));
    OK(conatus_learner_report(learner, &high, 1, 5, 1, &out.u32));
    OK(conatus_learner_get_total_value(learner, &out.f64));
    CHECK(out.f64 == 5);
    OK(conatus_learner_get_best_move(learner, &low, 1, &out.u32));
    CHECK(out.u32 == rise);
    uint8_t policy[256];
    size_t size;
    OK(conatus_learner_get_policy(learner, policy, sizeof policy, &size));
    OK(conatus_world_set_policy(world, policy, size, &out.u32));
    CHECK(out.u32 == REACH);
    OK(conatus_learner_destroy(learner));
    CHECK(conatus_learner_get_episodes(learner, &out.u32) != CONATUS_OK);
}
