#include "harness.h"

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
    CHECK(OUT(conatus_counters)->decisions >= 1 && OUT(conatus_counters)->put_off == 0);
    CHECK(OUT(conatus_counters)->seconds >= OUT(conatus_counters)->last_seconds);
    OK(conatus_world_get_bytes(world, &out.u64));
    const uint64_t before = out.u64;
    conatus_new_agent guest = new_guest();
    OK(conatus_agent_spawn(world, &guest, &out.handle));
    OK(conatus_world_get_bytes(world, &out.u64));
    CHECK(out.u64 > before);
}

TEST(a_skip_is_spread_over_ticks_that_keep_a_budget) {
    OK(conatus_world_set_time_budget(world, 1));
    OK(conatus_agent_set_detail(world, ada, CONATUS_DETAIL_DISTANT));
    OK(conatus_world_start_skip(world, 60));
    double left = 0;
    OK(conatus_world_get_skip_left(world, &left));
    CHECK(left == 60);
    // Not by OK, which counts calls: how many ticks it takes depends on the machine.
    while (left > 0) {
        CHECK(conatus_world_tick(world, 0) == CONATUS_OK);
        CHECK(conatus_world_get_skip_left(world, &left) == CONATUS_OK);
    }
    CHECK(info_of(ada).detail == CONATUS_DETAIL_DISTANT);
    REFUSED(INVALID_ARGUMENT, "skip", conatus_world_start_skip(world, -1));
}
