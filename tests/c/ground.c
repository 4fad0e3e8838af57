#include "harness.h"

static const conatus_vec3 ORIGIN = {0, 0, 0}, EAST = {1, 0, 0}, SOUTH = {0, 0, 1};

static size_t points_on_route(conatus_location from, conatus_location to) {
    size_t count = 0;
    conatus_location points[8];
    OK(conatus_world_find_route(world, from, to, points, 8, &count));
    return count;
}

TEST(a_route_turns_at_a_wall_tile_until_it_is_cleared) {
    float costs[] = {1, CONATUS_TILE_WALL, 1, 1, 1, 1};
    OK(conatus_area_set_tiles(world, 0, ORIGIN, EAST, SOUTH, 3, costs, 6));
    CHECK(points_on_route(at(0, 0), at(2, 0)) == 3);
    OK(conatus_area_set_tile(world, 0, 1, 0, 1));
    OK(conatus_area_get_tiles(world, 0, costs, 6, &out.count));
    CHECK(out.count == 6 && costs[1] == 1);
    float cost = 0;
    OK(conatus_area_get_tile(world, 0, 1, 0, &cost));
    CHECK(cost == 1 && points_on_route(at(0, 0), at(2, 0)) == 1);
}

TEST(the_nearest_ground_is_on_the_polygon) {
    conatus_vec3 corners[] = {{0, 0, 0}, {9, 0, 0}, {9, 0, 9}, {0, 0, 9}};
    uint32_t sizes[] = {4};
    OK(conatus_area_set_polygons(world, 0, 0, corners, 4, sizes, 1, 1));
    OK(conatus_world_find_nearest_ground(world, at(20, 4), OUT(conatus_location)));
    CHECK(OUT(conatus_location)->position.x > 8.9f && OUT(conatus_location)->position.x <= 9);
}

TEST(a_wall_blocks_the_view) {
    conatus_vec3 up = {0, 2, 0}, ends[] = {{1, 0, -5}, {1, 0, 5}};
    OK(conatus_world_set_up_axis(world, up));
    OK(conatus_world_get_up_axis(world, OUT(conatus_vec3)));
    CHECK(OUT(conatus_vec3)->y == 1);
    OK(conatus_area_set_walls(world, 0, 0, ends, 2));
    OK(conatus_world_is_in_view(world, at(0, 0), at(2, 0), &out.u32));
    CHECK(out.u32 == 0);
}

TEST(an_agent_makes_for_the_tables_own_seat) {
    conatus_vec3 seat = {1, 0, 2};
    OK(conatus_object_set_seats(world, table, ID(SLOT, "chair"), &seat, 1, NULL, 0));
    tick(1);
    CHECK(intent_of(ada).destination.position.x == 5 && intent_of(ada).destination.position.z == 5);
}
