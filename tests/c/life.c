#include <string.h>

#include "harness.h"

static void add_daily_life(void) {
    conatus_scenario patched = inn_with(
        "emotions.joy = {}\n"
        "relationships.liking = {}\n"
        "roles.cleaner = { concepts.zeal = 0.75, actions.sweep = { zeal = 1 }, yields = 0 }\n"
        "schedules.chores.morning = { from = '07:00', to = '09:00', role = 'cleaner' }\n");
    CHECK(conatus_world_reload(world, patched, NULL) == CONATUS_OK);
    CHECK(conatus_scenario_destroy(patched) == CONATUS_OK);
}

// Each is the only name of its category.
enum { JOY = 0, LIKING = 0, CLEANER = 0, CHORES = 0 };

TEST(a_schedule_gives_a_role_whose_map_can_be_read) {
    add_daily_life();
    OK(conatus_world_get_weekday(world, TO_TEXT));
    CHECK(text_is("monday"));
    OK(conatus_agent_set_schedule(world, ada, CHORES));
    OK(conatus_agent_get_schedule(world, ada, &out.u32));
    CHECK(out.u32 == CHORES);
    tick(1);
    CHECK(take_until(CONATUS_EVENT_ROLE).worn && intent_of(ada).motive.kind == CONATUS_MOTIVE_ROLE);
    OK(conatus_agent_get_appointment(world, ada, TO_ONE(conatus_appointment)));
    CHECK(OUT(conatus_appointment)->to == 3600 && !strcmp(OUT(conatus_appointment)->name, "morning"));
    OK(conatus_agent_get_role_map(world, ada, CLEANER, TO_LIST(conatus_role_node)));
    CHECK(out.count == 2 && OUT(conatus_role_node)[1].activation == 0.75f);
}

TEST(the_game_puts_a_role_on_and_takes_it_off) {
    add_daily_life();
    for (size_t given = 2; given-- > 0;) {
        OK(conatus_agent_set_role(world, ada, CLEANER, (conatus_flag)given));
        OK(conatus_agent_get_roles(world, ada, out.ids, 8, &out.count));
        CHECK(out.count == given);
    }
}

TEST(emotions_and_relationships_can_be_set_and_read) {
    add_daily_life();
    OK(conatus_agent_set_emotion(world, ada, JOY, 0.5f));
    OK(conatus_agent_set_temperament(world, ada, JOY, 0.25f));
    tick(600);
    OK(conatus_agent_get_emotion(world, ada, JOY, &out.f32));
    CHECK(out.f32 == 0.25f);
    OK(conatus_agent_get_temperament(world, ada, JOY, &out.f32));
    CHECK(out.f32 == 0.25f);
    REFUSED(INVALID_ARGUMENT, "from 0 to 1", conatus_agent_set_emotion(world, ada, JOY, NAN));

    conatus_new_agent guest = new_guest();
    OK(conatus_agent_spawn(world, &guest, &out.handle));
    conatus_agent other = out.handle;
    OK(conatus_agent_set_relationship(world, ada, other, LIKING, -0.5f));
    OK(conatus_agent_get_relationship(world, ada, other, LIKING, &out.f32));
    CHECK(out.f32 == -0.5f);
    OK(conatus_agent_get_acquaintances(world, ada, out.handles, 8, &out.count));
    CHECK(out.count == 1 && out.handles[0] == other);
}

TEST(the_calendar_has_a_season_and_a_date_and_ada_does_nothing_alongside) {
    OK(conatus_world_skip(world, 24 * 3600));
    OK(conatus_world_get_season(world, TO_TEXT));
    CHECK(!strcmp(out.text, "spring"));
    OK(conatus_world_get_date(world, &out.u32));
    CHECK(out.u32 == 2);
    OK(conatus_agent_get_alongside(world, ada, &out.u32));
    CHECK(out.u32 == CONATUS_NO_ID);
}
