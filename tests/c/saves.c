#include "harness.h"

#define TO_BYTES out.bytes, sizeof out.bytes, &out.count
#define FROM_BYTES out.bytes, out.count

// Looks for a line in `out.changes`, and gives the report up.
static bool reported(conatus_change_kind kind, const char *verb, const char *subject) {
    bool found = false;
    OK(conatus_changes_list(out.changes, TO_LIST(conatus_change)));
    for (size_t i = 0, count = out.count; i < count; i++) {
        OK(conatus_changes_get_subject(out.changes, i, TO_TEXT));
        if (OUT(conatus_change)[i].kind != kind || !strstr(out.text, subject)) continue;
        OK(conatus_changes_get_text(out.changes, i, TO_TEXT));
        found = strstr(out.text, verb) == out.text;
    }
    OK(conatus_changes_destroy(out.changes));
    return found;
}

TEST(a_loaded_world_runs_on_as_the_unbroken_one_and_takes_its_handles) {
    tick(2);
    OK(conatus_world_save(world, TO_BYTES));
    OK(conatus_world_load(scenario, FROM_BYTES, NULL, &out.handle, &out.changes));
    conatus_world loaded = out.handle;
    OK(conatus_changes_list(out.changes, TO_LIST(conatus_change)));
    CHECK(out.count == 0 && loaded != world);
    OK(conatus_changes_destroy(out.changes));

    tick(600);
    OK(conatus_world_tick(loaded, 600));
    CHECK(hash_of(loaded) == hash_of(world));
    OK(conatus_agent_remove(loaded, ada));
    OK(conatus_world_destroy(loaded));
}

TEST(a_save_opens_against_a_patch_and_says_what_changed) {
    conatus_scenario patched = inn_with("[needs.thirst]");
    OK(conatus_world_save(world, TO_BYTES));
    OK(conatus_world_load(patched, FROM_BYTES, NULL, &out.handle, &out.changes));
    CHECK(reported(CONATUS_CHANGE_DEFAULTED, "defaulted", "thirst"));
    OK(conatus_world_destroy(out.handle));
    OK(conatus_scenario_destroy(patched));
}

TEST(a_reload_keeps_handles_and_tickets) {
    conatus_scenario patched = inn_with("[needs.thirst]");
    tick(1);
    conatus_ticket ticket = intent_of(ada).ticket;
    OK(conatus_world_reload(world, patched, NULL));
    OK(conatus_world_reload(world, scenario, &out.changes));
    CHECK(reported(CONATUS_CHANGE_DROPPED, "dropped", "thirst"));
    CHECK(intent_of(ada).ticket == ticket);
    OK(conatus_scenario_destroy(patched));
}

TEST(a_former_name_is_found_as_a_save_would_find_it) {
    conatus_scenario patched = inn_with("needs.thirst.was = 'drought'");
    OK(conatus_scenario_find_saved(patched, CONATUS_CATEGORY_NEED, TEXT("drought"), &out.u32));
    CHECK(out.u32 == 2);
    REFUSED(NOT_FOUND, "`thirst`",
            conatus_scenario_find_saved(patched, CONATUS_CATEGORY_NEED, TEXT("thirsd"), &out.u32));
    OK(conatus_scenario_destroy(patched));
}

TEST(a_running_world_is_told_to_take_any_scenario) {
    conatus_source nothing = {TEXT("empty.conatus.toml"), TEXT("")};
    conatus_scenario empty;
    CHECK(conatus_scenario_load(&nothing, 1, &empty) == CONATUS_OK);
    CHECK(conatus_world_reload(world, empty, NULL) == CONATUS_BAD_SAVE);
    OK(conatus_world_set_any_scenario(world, 1));
    OK(conatus_world_reload(world, empty, NULL));
    OK(conatus_scenario_destroy(empty));
}

TEST(a_parameter_is_set_under_a_running_world) {
    conatus_text path = TEXT("needs.hunger.comfort");
    OK(conatus_world_set_parameter(world, path, 0.625));
    CHECK(hunger_of(ada).comfort == 0.625f);
    OK(conatus_world_get_scenario(world, &out.handle));
    OK(conatus_scenario_get_parameter(out.handle, path, &out.f64));
    CHECK(out.f64 == 0.625);
    OK(conatus_scenario_destroy(out.handle));
    REFUSED(NOT_FOUND, "needs.hunger.comfort",
            conatus_world_set_parameter(world, TEXT("needs.hunger.comfrot"), 0.5));
}

TEST(an_agent_takes_its_needs_to_another_world) {
    conatus_scenario patched = inn_with("[needs.thirst]");
    OK(conatus_agent_set_need(world, ada, ID(NEED, "hunger"), 0.875f));
    OK(conatus_agent_export(world, ada, TO_BYTES));
    OK(conatus_world_destroy(world));
    OK(conatus_world_create(patched, NULL, &out.handle));
    world = out.handle;
    OK(conatus_agent_import(world, FROM_BYTES, at(6, 0), &out.handle, &out.changes));
    CHECK(hunger_of(out.handle).level == 0.875f && info_of(out.handle).location.position.x == 6);
    CHECK(reported(CONATUS_CHANGE_DEFAULTED, "defaulted", "thirst"));
    OK(conatus_scenario_destroy(patched));
}

TEST(after_a_skip_the_game_is_told_where_a_hosted_body_is) {
    OK(conatus_agent_set_body(world, ada, CONATUS_BODY_HOSTED));
    OK(conatus_world_skip(world, 3600));
    CHECK(take_until(CONATUS_EVENT_MOVED).agent == ada);
    CHECK(info_of(ada).location.position.x > 3 && hunger_of(ada).level < 0.75f);
}

TEST(a_replay_is_a_world_that_can_be_read_but_not_changed) {
    OK(conatus_world_start_recording(world, 1));
    tick(1);
    OK(conatus_agent_set_speed(world, ada, 2));
    tick(1);
    OK(conatus_world_get_recording(world, TO_BYTES));
    OK(conatus_replay_open(FROM_BYTES, &out.handle));
    conatus_world replay = out.handle;
    OK(conatus_replay_get_other_version(replay, TO_TEXT));
    CHECK(text_is(""));

    OK(conatus_replay_advance(replay, 30, &out.u32, &out.u64));
    CHECK(out.u32 == CONATUS_REPLAY_PLAYING && out.u64 == 30 && hash_of(replay) != hash_of(world));
    OK(conatus_world_take_events(replay, OUT(conatus_event), 1, &out.count));
    CHECK(out.count == 1 && OUT(conatus_event)->agent == named(replay, CONATUS_SORT_AGENT, "Ada"));
    REFUSED(INVALID_ARGUMENT, "is a replay", conatus_world_tick(replay, 1));
    REFUSED(INVALID_ARGUMENT, "not a replay", conatus_replay_advance(world, 1, &out.u32, &out.u64));
    OK(conatus_replay_advance(replay, UINT64_MAX, &out.u32, &out.u64));
    CHECK(out.u32 == CONATUS_REPLAY_FINISHED && hash_of(replay) == hash_of(world));

    OK(conatus_world_destroy(replay));
    OK(conatus_world_stop_recording(world));
    REFUSED(INVALID_ARGUMENT, "not being recorded", conatus_world_get_recording(world, TO_BYTES));
}

TEST(damaged_bytes_are_refused_with_what_is_wrong) {
    OK(conatus_world_save(world, TO_BYTES));
    REFUSED(BAD_SAVE, "truncated",
            conatus_world_load(scenario, out.bytes, out.count - 9, NULL, &out.handle, NULL));
    REFUSED(BAD_SAVE, "recording", conatus_replay_open(FROM_BYTES, &out.handle));
    REFUSED(BAD_SAVE, "agent",
            conatus_agent_import(world, FROM_BYTES, at(0, 0), &out.handle, NULL));
    out.bytes[out.count / 2] ^= 1;
    REFUSED(BAD_SAVE, "corrupt",
            conatus_world_load(scenario, FROM_BYTES, NULL, &out.handle, &out.changes));
}
