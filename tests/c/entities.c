#include "harness.h"

TEST(an_entity_joins_and_finds_its_thing_again_after_a_load) {
    conatus_new_entity bed;
    OK(conatus_new_entity_default(&bed, sizeof bed));
    bed.sort = CONATUS_SORT_OBJECT;
    bed.kind = TEXT("bde");
    REFUSED(NOT_FOUND, "bde", conatus_entity_join(world, 7, &bed, OUT(conatus_entity_change)));
    bed.kind = TEXT("bed");
    bed.key = TEXT("loft:bed");
    OK(conatus_entity_join(world, 7, &bed, OUT(conatus_entity_change)));
    const conatus_entity_change joined = *OUT(conatus_entity_change);
    CHECK(joined.outcome == CONATUS_ENTITY_OUTCOME_MADE);
    OK(conatus_thing_get_entity(world, joined.thing, &out.u64));
    CHECK(out.u64 == 7);

    conatus_world loaded;
    OK(conatus_world_save(world, out.bytes, sizeof out.bytes, &out.count));
    OK(conatus_world_load(scenario, out.bytes, out.count, NULL, &loaded, NULL));
    REFUSED(INVALID_ARGUMENT, "already has entities", conatus_world_rejoin(world, loaded));
    OK(conatus_world_rejoin(loaded, world));
    OK(conatus_world_update_entities(loaded));
    OK(conatus_world_get_entity_changes(loaded, OUT(conatus_entity_change), 1, &out.count));
    CHECK(out.count == 1 && OUT(conatus_entity_change)->outcome == CONATUS_ENTITY_OUTCOME_FOUND);
    OK(conatus_entity_get_thing(loaded, 7, &out.handle));
    CHECK(out.handle == joined.thing);
    OK(conatus_entity_get_refusal(loaded, 7, TO_TEXT));
    CHECK(text_is(""));
    OK(conatus_entity_leave(loaded, 7, false));
    REFUSED(STALE_HANDLE, "", conatus_thing_remove(loaded, joined.thing));
    OK(conatus_world_destroy(loaded));
}

TEST(things_of_every_sort_are_read_moved_and_removed_alike) {
    OK(conatus_thing_get_kind_name(world, table, TO_TEXT));
    CHECK(text_is("table"));
    conatus_handle portal, moved;
    OK(conatus_portal_add(world, 0, at(1, 0), at(2, 0), &portal));
    OK(conatus_portal_move(world, portal, at(3, 0), at(2, 0), &moved));
    OK(conatus_thing_get_location(world, moved, OUT(conatus_location)));
    CHECK(OUT(conatus_location)->position.x == 3);
    OK(conatus_thing_remove(world, moved));
    REFUSED(STALE_HANDLE, "", conatus_thing_get_location(world, moved, OUT(conatus_location)));
}

TEST(a_group_is_found_by_its_name) {
    conatus_handle guild;
    OK(conatus_group_find_or_add(world, TEXT("guild"), &guild));
    CHECK(named(world, CONATUS_SORT_GROUP, "guild") == guild);
}

TEST(agents_are_turned_in_a_batch) {
    const conatus_agent agents[] = {ada};
    const conatus_vec3 facings[] = {{0, 0, 2}};
    OK(conatus_agents_set_facings(world, agents, facings, sizeof *facings, 1));
    CHECK(info_of(ada).facing.z == 1);
    REFUSED(INVALID_ARGUMENT, "size is 1",
            conatus_agents_set_facings(world, agents, facings, 1, 1));
}
