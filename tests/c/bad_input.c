// Stale, foreign and mixed-up handles are tried by every OK; see harness.h.

#include "harness.h"

#define INVALID(words, call) REFUSED(INVALID_ARGUMENT, words, call)

TEST(null_pointers_are_refused) {
    conatus_new_agent guest = new_guest();
    conatus_key key = {1, 1};
    conatus_text nowhere = {NULL, 3};
    tick(1);
    INVALID("result is null", conatus_agent_spawn(world, &guest, NULL));
    INVALID("options is null", conatus_agent_spawn(world, NULL, &out.handle));
    INVALID("`spawned` is null",
            conatus_agent_find_or_spawn(world, key, &guest, &out.handle, NULL));
    INVALID("result is null", conatus_world_create(scenario, NULL, NULL));
    INVALID("sources is null", conatus_scenario_load(NULL, 1, &out.handle));
    INVALID("name is null", conatus_group_find_or_add(world, nowhere, &out.handle));
    INVALID("positions is null", conatus_agents_set_positions(world, &ada, NULL, 1));
    INVALID("agents is null", conatus_agents_get_intents(world, NULL, OUT(conatus_intent), 1));
    INVALID("result is null", conatus_agents_get_intents(world, &ada, NULL, 1));
    INVALID("count is null", conatus_world_save(world, out.bytes, sizeof out.bytes, NULL));
    INVALID("save is null", conatus_world_load(scenario, NULL, 9, NULL, &out.handle, NULL));
    INVALID("result is null", conatus_world_take_events(world, NULL, 1, &out.count));
    INVALID("result is null", conatus_world_take_events(world, OUT(conatus_event), 1, NULL));
    CHECK(take_until(CONATUS_EVENT_CHOSEN).number == 1);
}

TEST(null_handles_are_refused) {
    REFUSED(STALE_HANDLE, "agent handle is null", conatus_agent_remove(world, 0));
    REFUSED(STALE_HANDLE, "object handle is null", conatus_object_remove(world, 0));
    REFUSED(STALE_HANDLE, "null", conatus_party_detach(world, 0));
    REFUSED(STALE_HANDLE, "null", conatus_handle_get_index(0, &out.u32));
    REFUSED(STALE_HANDLE, "null", conatus_changes_destroy(0));
}

TEST(an_empty_batch_needs_no_arrays) {
    OK(conatus_agents_set_positions(world, NULL, NULL, 0));
    OK(conatus_agents_get_intents(world, NULL, NULL, 0));
}

TEST(one_bad_item_refuses_the_whole_batch) {
    conatus_agent twice[] = {ada, ada}, one_gone[] = {ada, gone_agent};
    conatus_vec3 sound[] = {{1, 0, 0}, {2, 0, 0}}, one_lost[] = {{1, 0, 0}, {NAN, 0, 0}};
    INVALID("NaN", conatus_agents_set_positions(world, twice, one_lost, 2));
    REFUSED(STALE_HANDLE, "stale", conatus_agents_set_positions(world, one_gone, sound, 2));
    REFUSED(STALE_HANDLE, "stale",
            conatus_agents_get_intents(world, one_gone, OUT(conatus_intent), 2));
}

TEST(numbers_that_are_not_finite_are_refused) {
    const float values[] = {NAN, INFINITY, -INFINITY};
    const char* words[] = {"NaN", "inf", "-inf"};
    for (int i = 0; i < 3; i++) {
        float bad = values[i];
        const char* word = words[i];
        conatus_rotation twisted = {bad, 0, 0, 1};
        INVALID(word, conatus_agent_set_location(world, ada, at(bad, 0)));
        INVALID(word, conatus_agent_set_facing(world, ada, at(0, bad).position));
        INVALID(word, conatus_agent_set_speed(world, ada, bad));
        INVALID(word, conatus_agent_set_need(world, ada, 0, bad));
        INVALID(word, conatus_agent_set_need_rate(world, ada, 0, bad));
        INVALID(word, conatus_agent_set_need_like(world, ada, 0, bad));
        INVALID(word, conatus_agent_set_action_like(world, ada, 0, bad));
        INVALID(word, conatus_world_set_number(world, ada, 0, bad));
        INVALID(word, conatus_party_set_stock(world, ada, 0, bad));
        INVALID(word, conatus_object_set_property(world, table, 0, bad));
        INVALID(word, conatus_danger_add(world, 0, at(bad, 0), &out.handle));
        INVALID(word, conatus_waypoint_add(world, at(bad, 0), &out.handle));
        INVALID(word, conatus_portal_add(world, 0, at(0, 0), at(bad, 0), &out.handle));
        INVALID(word, conatus_world_get_beats_in(world, bad, &out.u64));
        INVALID("rotation", conatus_object_move(world, table, at(0, 0), twisted));
    }
}

TEST(time_goes_forward_by_a_finite_amount) {
    INVALID("-1", conatus_world_tick(world, -1));
    INVALID("NaN", conatus_world_tick(world, NAN));
    INVALID("-1", conatus_world_skip(world, -1));
    INVALID("NaN", conatus_world_skip(world, NAN));
    REFUSED(LIMIT, "at most", conatus_world_tick(world, INFINITY));
    REFUSED(LIMIT, "at most", conatus_world_skip(world, INFINITY));
    REFUSED(LIMIT, "at most", conatus_world_run_beats(world, UINT64_MAX));
}

TEST(unknown_constants_and_ids_are_refused) {
    tick(1);
    conatus_ticket ticket = intent_of(ada).ticket;
    INVALID("99 is not a valid conatus_body", conatus_agent_set_body(world, ada, 99));
    INVALID("99 is not a valid conatus_detail", conatus_agent_set_detail(world, ada, 99));
    INVALID("99 is not a valid conatus_outcome", conatus_agent_report(world, ada, ticket, 99));
    INVALID("CONATUS_DONE or", conatus_agent_report(world, ada, ticket, CONATUS_INTERRUPTED));
    INVALID("0 is not a valid conatus_reason", conatus_agent_report_failure(world, ada, ticket, 0));
    INVALID("99 is not a valid conatus_sort", conatus_world_list(world, 99, out.handles, 8, &out.count));
    INVALID("99 is not a valid conatus_category", conatus_scenario_count_names(scenario, 99, &out.count));
    INVALID("99 is not a valid conatus_vocabulary", conatus_vocabulary_get_word(99, 1, TO_TEXT));

    conatus_location nowhere = {99, {0, 0, 0}};
    conatus_new_agent nobody = new_guest();
    nobody.character = CONATUS_NO_ID;
    REFUSED(NOT_FOUND, "need", conatus_agent_set_need(world, ada, 99, 0));
    REFUSED(NOT_FOUND, "area", conatus_agent_set_location(world, ada, nowhere));
    REFUSED(NOT_FOUND, "character", conatus_agent_spawn(world, &nobody, &out.handle));
}

TEST(a_short_buffer_gets_only_the_size_that_it_needs) {
    REFUSED(SHORT_BUFFER, "must be 4",
            conatus_scenario_get_name(scenario, out.text, 3, &out.count));
    CHECK(out.count == 3);
    OK(conatus_scenario_get_name(scenario, out.text, 4, NULL));
    REFUSED(SHORT_BUFFER, "must be 3",
            conatus_world_list(world, CONATUS_SORT_OBJECT, out.handles, 2, &out.count));
    REFUSED(SHORT_BUFFER, "capacity is 0", conatus_world_save(world, NULL, 0, &out.count));
    uint8_t* exact = malloc(out.count);
    OK(conatus_world_save(world, exact, out.count, &out.count));
    free(exact);
}

TEST(asking_for_the_size_of_the_message_keeps_it) {
    INVALID("-1", conatus_world_tick(world, -1));
    CHECK(conatus_error_message(NULL, 0, &out.count) == CONATUS_SHORT_BUFFER);
    OK(conatus_error_message(out.text, out.count + 1, NULL));
    CHECK(strlen(out.text) == out.count && strstr(out.text, "-1"));
}

TEST(text_is_utf8_with_a_length) {
    conatus_text bad = TEXT("caf\xE9"), first_word = {"rest\xE9", 4};
    conatus_source source = {TEXT("old.toml"), bad};
    conatus_new_agent guest = new_guest();
    guest.name = bad;
    INVALID("`old.toml` is not UTF-8", conatus_scenario_load(&source, 1, &out.handle));
    INVALID("name is not UTF-8", conatus_agent_spawn(world, &guest, &out.handle));
    INVALID("path is not UTF-8", conatus_world_set_parameter(world, bad, 1));
    OK(conatus_scenario_find(scenario, CONATUS_CATEGORY_NEED, first_word, &out.u32));
    CHECK(out.u32 == ID(NEED, "rest"));
}

TEST(wrong_sizes_and_strides_are_refused) {
    conatus_world_options zeroed = {0};
    conatus_new_agent unset = new_guest(), uneven = new_guest();
    unset.size = 0xA5A5A5A5;
    uneven.size -= 2;
    conatus_vec3 position = {1, 0, 0};
    INVALID("size is 0", conatus_world_create(scenario, &zeroed, &out.handle));
    INVALID("its _default function", conatus_agent_spawn(world, &unset, &out.handle));
    INVALID("must be its sizeof", conatus_agent_spawn(world, &uneven, &out.handle));
    INVALID("is 4", conatus_world_options_default(OUT(conatus_world_options), 4));
    INVALID("is 8", conatus_world_get_clock(world, OUT(conatus_clock), 8));
    INVALID("is 0", conatus_agents_set_positions_strided(world, &ada, &position, 0, 1));
    INVALID("is 8", conatus_agents_get_intents_strided(world, &ada, OUT(conatus_intent), 8, 1));
    INVALID("is 8", conatus_world_take_events_strided(world, OUT(conatus_event), 8, 1, &out.count));
    INVALID("cannot fit in memory",
            conatus_agents_get_intents(world, &ada, OUT(conatus_intent), SIZE_MAX));
}

TEST(a_stride_steps_over_the_hosts_own_fields) {
    struct Actor {
        conatus_intent intent;
        conatus_vec3 position;
        int health;
    } actors[2] = {{.position = {1, 0, 0}, .health = 7}, {.position = {2, 0, 0}, .health = 8}};
    conatus_agent agents[] = {ada, ada};
    tick(1);
    OK(conatus_agents_set_positions_strided(world, agents, &actors->position, sizeof *actors, 2));
    OK(conatus_agents_get_intents_strided(world, agents, &actors->intent, sizeof *actors, 2));
    CHECK(info_of(ada).location.position.x == 2 && actors[1].intent.target.handle == table);
    CHECK(actors[0].health == 7 && actors[1].health == 8);
}
