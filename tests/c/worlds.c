#include "harness.h"

static conatus_world_options defaults(void) {
    conatus_world_options options;
    OK(conatus_world_options_default(&options, sizeof options));
    return options;
}

TEST(the_state_is_the_same_at_any_frame_rate) {
    const int rates[] = {144, 30, 1};
    uint64_t hashes[3];
    for (int i = 0; i < 3; i++) {
        OK(conatus_world_create(scenario, NULL, &out.handle));
        for (int frame = 0; frame < 30 * rates[i]; frame++) {
            OK(conatus_world_tick(out.handle, 1.0 / rates[i]));
        }
        hashes[i] = hash_of(out.handle);
        OK(conatus_world_destroy(out.handle));
    }
    CHECK(hashes[0] == hashes[1] && hashes[1] == hashes[2]);
}

TEST(the_clock_follows_ticks_and_beats) {
    OK(conatus_world_tick(world, 1));
    OK(conatus_world_get_beats_in(world, 2, &out.u64));
    OK(conatus_world_run_beats(world, out.u64));
    OK(conatus_world_get_clock(world, TO_ONE(conatus_clock)));
    conatus_clock clock = *OUT(conatus_clock);
    CHECK(clock.beat == 180 && clock.time == 3 && clock.time_of_day == 8 * 3600 + 3);
    CHECK(clock.day == 1);
}

TEST(a_world_can_start_empty_and_outlives_its_scenario) {
    conatus_world_options options = defaults();
    options.layout = 0;
    conatus_scenario copy = inn_with("");
    OK(conatus_world_create(copy, &options, &out.handle));
    OK(conatus_scenario_destroy(copy));
    OK(conatus_world_tick(out.handle, 1));
    OK(conatus_world_list(out.handle, CONATUS_SORT_AGENT, NULL, 0, &out.count));
    CHECK(out.count == 0);
    OK(conatus_world_destroy(out.handle));
}

TEST(things_are_found_by_list_and_by_name) {
    OK(conatus_world_list(world, CONATUS_SORT_OBJECT, out.handles, 8, &out.count));
    CHECK(out.count == 3 && out.handles[0] == table);
    conatus_handle second = out.handles[1];
    OK(conatus_handle_get_sort(second, &out.u32));
    CHECK(out.u32 == CONATUS_SORT_OBJECT);
    OK(conatus_handle_get_index(second, &out.u32));
    CHECK(out.u32 == 1);
    OK(conatus_world_find_named(world, CONATUS_SORT_OBJECT, TEXT("bed"), &out.handle));
    CHECK(out.handle == second);
    OK(conatus_world_get_name_of(world, ada, TO_TEXT));
    CHECK(text_is("Ada"));
    OK(conatus_world_describe(world, aim_at(table), TO_TEXT));
    CHECK(text_is("table"));
}

TEST(an_action_is_chosen_started_and_ended_in_order) {
    OK(conatus_world_set_events(world, CONATUS_EVENT_ALL & ~(uint64_t)CONATUS_EVENT_PHASE));
    tick(60);
    conatus_event *events = OUT(conatus_event);
    OK(conatus_world_take_events(world, events, 3, &out.count));
    CHECK(out.count == 3);
    CHECK(events[0].kind == CONATUS_EVENT_CHOSEN && events[0].motive.kind == CONATUS_MOTIVE_NEED);
    CHECK(events[1].kind == CONATUS_EVENT_STARTED && events[1].target.handle == table);
    CHECK(events[2].kind == CONATUS_EVENT_ENDED && events[2].outcome == CONATUS_DONE);
    CHECK(events[2].number == 3 && events[2].agent == ada && events[2].action == ID(ACTION, "eat"));
}

TEST(a_full_queue_says_how_many_events_were_lost) {
    conatus_world_options options = defaults();
    options.event_capacity = 1;
    OK(conatus_world_create(scenario, &options, &out.handle));
    OK(conatus_world_tick(out.handle, 60));
    conatus_event *events = OUT(conatus_event);
    OK(conatus_world_take_events(out.handle, events, 8, &out.count));
    CHECK(out.count == 2 && events[1].kind == CONATUS_EVENT_OVERFLOW && events[1].lost > 0);
    OK(conatus_world_destroy(out.handle));
}

TEST(the_tally_counts_a_meal) {
    REFUSED(INVALID_ARGUMENT, "no tally", conatus_world_get_tally(world, TO_ONE(conatus_tally)));
    OK(conatus_world_start_tally(world));
    tick(60);
    OK(conatus_world_get_tally(world, TO_ONE(conatus_tally)));
    CHECK(fabs(OUT(conatus_tally)->lived - 60) < 0.1 && OUT(conatus_tally)->walking > 3);
    OK(conatus_world_get_need_tallies(world, TO_LIST(conatus_need_tally)));
    conatus_need_tally *needs = OUT(conatus_need_tally);
    CHECK(out.count == 2 && needs[0].comfort < needs[1].comfort);
    OK(conatus_world_get_action_tallies(world, TO_LIST(conatus_action_tally)));
    CHECK(OUT(conatus_action_tally)[ID(ACTION, "eat")].started == 1);
}

TEST(oddities_name_who_starves_and_why) {
    REFUSED(INVALID_ARGUMENT, "not watching", conatus_world_describe_oddities(world, TO_TEXT));
    OK(conatus_world_watch_for_oddities(world));
    OK(conatus_world_get_oddities(world, TO_LIST(conatus_oddity)));
    CHECK(out.count == 0);
    OK(conatus_object_remove(world, table));
    tick(600);
    OK(conatus_world_get_oddities(world, TO_LIST(conatus_oddity)));
    const conatus_oddity found = *OUT(conatus_oddity);
    CHECK(out.count == 1 && found.kind == CONATUS_ODDITY_KIND_STARVING && found.agent == ada);
    CHECK(found.count == 1 && fabs(found.first - 300) < 2 && found.last > 550);
    OK(conatus_world_describe_oddities(world, TO_TEXT));
    CHECK(strstr(out.text, "Ada has hunger in danger") && strstr(out.text, "Cause: no eat"));
}
