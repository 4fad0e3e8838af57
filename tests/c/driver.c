#include <string.h>

#include "harness.h"

TEST(the_driver_reads_bodies_by_their_stride) {
    struct {
        conatus_body_state body;
        double setting_of_a_later_release;
    } bodies[2];
    conatus_steering steering[2];
    const conatus_new_agent guest = new_guest();
    conatus_agent bo;
    OK(conatus_agent_spawn(world, &guest, &bo));
    memset(bodies, 0, sizeof bodies);
    bodies[0].body.agent = ada;
    bodies[1].body.agent = bo;
    OK(conatus_agent_set_body(world, ada, CONATUS_BODY_HOSTED));
    OK(conatus_agent_set_body(world, bo, CONATUS_BODY_HOSTED));
    OK(conatus_world_drive(world, 0.1, &bodies->body, sizeof *bodies, 2));
    OK(conatus_world_get_steering(world, steering, sizeof *steering, 2, &out.count));
    CHECK(out.count == 2 && steering[0].agent == ada && steering[1].agent == bo);
    REFUSED(INVALID_ARGUMENT, "size is 8", conatus_world_drive(world, 0.1, &bodies->body, 8, 1));
}

TEST(the_driver_walks_a_body_to_the_table_and_names_its_animation) {
    OK(conatus_agent_set_body(world, ada, CONATUS_BODY_HOSTED));
    conatus_body_state body = {0};
    conatus_steering steering;
    body.agent = ada;
    OK(conatus_agent_make_room(world, ada, &body.position));
    for (int frame = 0; frame < 600; frame++) {
        OK(conatus_world_drive(world, 1.0 / 60, &body, sizeof body, 1));
        OK(conatus_world_get_steering(world, &steering, sizeof steering, 1, &out.count));
        body.position = steering.position;
        tick(1.0 / 60);
        if (frame != 60) continue;
        conatus_ticket ticket = intent_of(ada).ticket;
        OK(conatus_agent_report_delay(world, ada, ticket));
        char name[16];
        OK(conatus_agent_get_animation(world, ada, 1, name, sizeof name, &out.count));
        CHECK(strcmp(name, "walk") == 0);
    }
    CHECK(intent_of(ada).phase != CONATUS_PHASE_TRAVEL && body.position.x > 3);
}

TEST(things_in_a_loaded_area_need_bodies) {
    uint32_t loft = ID(AREA, "loft");
    conatus_body_change changes[8];
    OK(conatus_world_update_bodies(world, &loft, 1, NULL, 0));
    OK(conatus_world_get_body_changes(world, changes, sizeof *changes, 8, &out.count));
    CHECK(out.count == 1 && changes[0].needs_body);
}

TEST(a_placed_thing_is_found_by_its_text_until_it_is_removed) {
    OK(conatus_thing_set_text_key(world, table, TEXT("inn/table"), 1));
    conatus_key key;
    OK(conatus_world_key_from_text(world, TEXT("inn/table"), &key));
    OK(conatus_world_find(world, key, &out.handle));
    CHECK(out.handle == table);
    char text[16];
    OK(conatus_thing_get_text_key(world, table, text, sizeof text, &out.count));
    CHECK(strcmp(text, "inn/table") == 0);

    OK(conatus_object_remove(world, table));
    OK(conatus_world_find_by_text_key(world, TEXT("inn/table"), &out.handle));
    CHECK(out.handle == 0);
    OK(conatus_world_was_removed(world, TEXT("inn/table"), &out.u32));
    CHECK(out.u32 == 1);
}
