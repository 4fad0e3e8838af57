#include "harness.h"

TEST(an_agent_follows_a_table_that_is_moved) {
    conatus_rotation half_turn = {0, 2, 0, 0};
    tick(1);
    OK(conatus_object_move(world, table, at(9, 9), half_turn));
    OK(conatus_object_get_info(world, table, TO_ONE(conatus_object_info)));
    conatus_object_info info = *OUT(conatus_object_info);
    CHECK(info.location.position.x == 9 && info.rotation.y == 1 && info.enabled);
    CHECK(intent_of(ada).destination.position.z > 8.5f);
    OK(conatus_object_get_occupants(world, table, TO_LIST(conatus_occupant)));
    CHECK(out.count == 1 && OUT(conatus_occupant)->agent == ada);
}

TEST(disabling_or_removing_an_object_ends_the_action_at_it) {
    tick(1);
    OK(conatus_object_set_enabled(world, table, 0));
    CHECK(take_until(CONATUS_EVENT_ENDED).reason == CONATUS_REASON_DISABLED);
    OK(conatus_object_set_enabled(world, table, 1));
    tick(1);
    OK(conatus_object_remove(world, table));
    CHECK(take_until(CONATUS_EVENT_ENDED).reason == CONATUS_REASON_TARGET_GONE);
}

TEST(an_object_has_properties_of_its_own) {
    OK(conatus_object_set_property(world, table, ID(PROPERTY, "quality"), 1.5));
    OK(conatus_object_get_property(world, table, ID(PROPERTY, "quality"), &out.f64));
    CHECK(out.f64 == 1.5);
}

TEST(an_agent_flees_a_fire_that_it_is_told_of_and_then_goes_back) {
    OK(conatus_danger_add(world, ID(DANGER_KIND, "fire"), at(50, 0), &out.handle));
    conatus_danger fire = out.handle;
    OK(conatus_danger_move(world, fire, at(12, 0), 13));
    OK(conatus_danger_get_info(world, fire, TO_ONE(conatus_danger_info)));
    CHECK(OUT(conatus_danger_info)->radius == 13);
    OK(conatus_agent_set_known(world, ada, fire, 1));
    tick(1);
    CHECK(intent_of(ada).action == ID(ACTION, "flee") && intent_of(ada).motive.subject == fire);
    OK(conatus_danger_remove(world, fire));
    tick(1);
    CHECK(intent_of(ada).action == ID(ACTION, "eat"));
}

TEST(a_route_goes_by_the_waypoints) {
    conatus_location places[] = {at(0, 0), at(0, 9), at(4, 3)};
    conatus_waypoint *points = out.handles;
    for (int i = 0; i < 3; i++) OK(conatus_waypoint_add(world, places[i], &points[i]));
    OK(conatus_waypoint_set_path(world, points[0], points[1], 1));
    OK(conatus_waypoint_set_path(world, points[1], points[2], 2));
    OK(conatus_waypoint_get_location(world, points[1], OUT(conatus_location)));
    CHECK(OUT(conatus_location)->position.z == 9);

    tick(0.5);
    conatus_vec3 *route = OUT(conatus_vec3);
    OK(conatus_agent_get_route(world, ada, route, 8, &out.count));
    CHECK(out.count >= 2 && route[0].z == 9 && route[out.count - 1].x > 3.5f);

    OK(conatus_waypoint_clear_path(world, points[0], points[1]));
    OK(conatus_waypoint_get_paths(world, points[1], TO_LIST(conatus_path)));
    CHECK(out.count == 1 && OUT(conatus_path)->to == points[2] && OUT(conatus_path)->cost == 2);
    OK(conatus_waypoint_remove(world, points[2]));
    OK(conatus_waypoint_get_paths(world, points[1], TO_LIST(conatus_path)));
    CHECK(out.count == 0);
}

TEST(the_bed_in_the_loft_is_reached_by_the_stairs) {
    conatus_location landing = {ID(AREA, "loft"), {1, 0, 0}};
    OK(conatus_portal_add(world, ID(PORTAL_KIND, "stairs"), at(0, 5), landing, &out.handle));
    conatus_portal stairs = out.handle;
    OK(conatus_agent_set_need(world, ada, ID(NEED, "rest"), 1));
    tick(1);
    CHECK(intent_of(ada).action == ID(ACTION, "sleep") && intent_of(ada).portal == stairs);

    OK(conatus_portal_set_enabled(world, stairs, 0));
    OK(conatus_portal_get_info(world, stairs, TO_ONE(conatus_portal_info)));
    CHECK(!OUT(conatus_portal_info)->enabled && OUT(conatus_portal_info)->ends[1].area == 1);
    OK(conatus_portal_remove(world, stairs));
    tick(1);
    CHECK(intent_of(ada).action == ID(ACTION, "eat"));
}

TEST(a_zone_is_part_of_an_area) {
    OK(conatus_world_is_in_zone(world, at(1, 1), ID(ZONE, "snug"), &out.u32));
    CHECK(out.u32 == 1);
    OK(conatus_world_is_in_zone(world, at(6, 1), ID(ZONE, "snug"), &out.u32));
    CHECK(out.u32 == 0);
}
