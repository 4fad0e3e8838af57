#include "harness.h"

TEST(the_library_is_the_release_that_the_header_describes) {
    CHECK(conatus_version() == CONATUS_VERSION);
}

TEST(names_become_ids_and_ids_names) {
    OK(conatus_scenario_find(scenario, CONATUS_CATEGORY_NEED, TEXT("rest"), &out.u32));
    CHECK(out.u32 == 1);
    OK(conatus_scenario_get_name_of(scenario, CONATUS_CATEGORY_NEED, 1, TO_TEXT));
    CHECK(text_is("rest"));
    OK(conatus_scenario_count_names(scenario, CONATUS_CATEGORY_NEED, &out.count));
    CHECK(out.count == 2);
    OK(conatus_scenario_get_name(scenario, TO_TEXT));
    CHECK(text_is("Inn"));
    OK(conatus_scenario_is_built_in(scenario, ID(ACTION, "flee"), &out.u32));
    CHECK(out.u32 == 1);

    REFUSED(NOT_FOUND, "`hunger`",
            conatus_scenario_find(scenario, CONATUS_CATEGORY_NEED, TEXT("hungr"), &out.u32));
    REFUSED(NOT_FOUND, "need number 2",
            conatus_scenario_get_name_of(scenario, CONATUS_CATEGORY_NEED, 2, TO_TEXT));
}

TEST(game_tables_come_back_as_toml) {
    OK(conatus_scenario_get_game_data(scenario, CONATUS_CATEGORY_NEED, 0, TO_TEXT));
    CHECK(strstr(out.text, "icon = \"bread.png\""));
    OK(conatus_scenario_get_placed_game_data(scenario, TEXT("table"), TO_TEXT));
    CHECK(strstr(out.text, "mesh = \"table.glb\""));
}

TEST(a_scenario_gives_its_sources_back) {
    OK(conatus_scenario_count_sources(scenario, &out.count));
    CHECK(out.count == 1);
    OK(conatus_scenario_get_source_name(scenario, 0, TO_TEXT));
    CHECK(text_is("inn.conatus.toml"));
    OK(conatus_scenario_get_source_text(scenario, 0, TO_TEXT));
    CHECK(text_is(inn.text.data));
}

TEST(every_listed_parameter_can_be_read) {
    OK(conatus_scenario_count_parameters(scenario, &out.count));
    size_t count = out.count;
    CHECK(count > 10);
    for (size_t i = 0; i < count; i++) {
        CHECK(conatus_scenario_get_parameter_path(scenario, i, TO_TEXT) == CONATUS_OK);
        CHECK(conatus_scenario_get_parameter(scenario, TEXT(out.text), &out.f64) == CONATUS_OK);
    }
    REFUSED(NOT_FOUND, "no parameter",
            conatus_scenario_get_parameter_path(scenario, count, TO_TEXT));
}

TEST(tuning_makes_another_scenario) {
    conatus_text path = TEXT("needs.hunger.fills_in");
    OK(conatus_parse_duration(TEXT("1h 30m"), &out.f64));
    OK(conatus_scenario_with_parameter(scenario, path, out.f64, &out.handle));
    conatus_scenario tuned = out.handle;
    OK(conatus_scenario_get_parameter(tuned, path, &out.f64));
    CHECK(out.f64 == 5400);
    OK(conatus_scenario_get_parameter(scenario, path, &out.f64));
    CHECK(out.f64 == 1200);

    OK(conatus_scenario_get_content_hash(scenario, &out.u64));
    uint64_t untuned = out.u64;
    OK(conatus_scenario_get_content_hash(tuned, &out.u64));
    CHECK(out.u64 != untuned);
    OK(conatus_scenario_destroy(tuned));
}

TEST(a_broken_scenario_is_refused_with_the_place_of_its_error) {
    conatus_source broken = {TEXT("a.toml"), TEXT("[needs.hunger]\ncomfrot = 1")};
    REFUSED(BAD_SCENARIO, "a.toml:2:1", conatus_scenario_load(&broken, 1, &out.handle));

    OK(conatus_scenario_check(&broken, 1, &out.handle));
    OK(conatus_diagnostics_list(out.handle, TO_LIST(conatus_diagnostic)));
    conatus_diagnostic first = *OUT(conatus_diagnostic);
    CHECK(out.count == 1 && first.is_error && first.line == 2 && first.column == 1);
    OK(conatus_diagnostics_get_text(out.handle, 0, CONATUS_DIAGNOSTIC_FILE, TO_TEXT));
    CHECK(text_is("a.toml"));
    OK(conatus_diagnostics_get_text(out.handle, 0, CONATUS_DIAGNOSTIC_MESSAGE, TO_TEXT));
    CHECK(strstr(out.text, "`comfort`"));
    OK(conatus_diagnostics_get_text(out.handle, 0, CONATUS_DIAGNOSTIC_WHOLE, TO_TEXT));
    CHECK(strstr(out.text, "comfrot = 1"));
    OK(conatus_diagnostics_destroy(out.handle));
    REFUSED(STALE_HANDLE, "stale", conatus_diagnostics_destroy(out.handle));
}

TEST(a_need_that_nothing_satisfies_is_a_warning) {
    conatus_scenario thirsty = inn_with("[needs.thirst]");
    OK(conatus_scenario_get_warnings(thirsty, &out.handle));
    OK(conatus_diagnostics_list(out.handle, TO_LIST(conatus_diagnostic)));
    CHECK(out.count == 1 && !OUT(conatus_diagnostic)->is_error);
    OK(conatus_diagnostics_destroy(out.handle));
    OK(conatus_scenario_destroy(thirsty));
}

TEST(constants_have_words) {
    OK(conatus_vocabulary_get_word(CONATUS_VOCABULARY_PHASE, CONATUS_PHASE_TRAVEL, TO_TEXT));
    CHECK(text_is("travel"));
}
