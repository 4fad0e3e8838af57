#include <string.h>

#include "harness.h"

static conatus_agent guard;
static conatus_id greeting, patrol;

// A guard stands 2 m from Ada, and the game moves both.
static void post_guard(void) {
    conatus_scenario patched = inn_with(
        "include = 'english'\n"
        "characters.guard = { needs = [], watches = 'guest', sight = 20 }\n"
        "actions.patrol = { moving = 'patrol', gait = 2 }\n"
        "objects.table = { overrides = true, offers = ['patrol'] }\n"
        "facts.'?who robbed ?what' = { matters = 0.9 }\n"
        "lines.hello = { on = 'greeting', says = 'Good day, {target}.' }\n");
    conatus_new_agent options = new_guest();
    CHECK(!conatus_scenario_find(patched, CONATUS_CATEGORY_CHARACTER, TEXT("guard"),
                                 &options.character));
    CHECK(!conatus_scenario_find(patched, CONATUS_CATEGORY_PROMPT, TEXT("greeting"), &greeting));
    CHECK(!conatus_scenario_find(patched, CONATUS_CATEGORY_ACTION, TEXT("patrol"), &patrol));
    CHECK(conatus_world_reload(world, patched, NULL) == CONATUS_OK);
    CHECK(conatus_scenario_destroy(patched) == CONATUS_OK);
    options.location = at(2, 0);
    options.body = CONATUS_BODY_HOSTED;
    OK(conatus_agent_spawn(world, &options, &out.handle));
    guard = out.handle;
    OK(conatus_agent_set_body(world, ada, CONATUS_BODY_HOSTED));
}

TEST(a_guard_sees_once_the_game_has_answered_and_then_barks) {
    post_guard();
    OK(conatus_world_set_hosted_sight(world, true));
    tick(3);
    OK(conatus_agent_get_contacts(world, guard, TO_LIST(conatus_contact_info)));
    CHECK(out.count == 0);
    OK(conatus_world_get_sight_lines(world, 4, TO_LIST(conatus_sight_line)));
    CHECK(out.count == 1 && OUT(conatus_sight_line)->agent == guard);
    CHECK(OUT(conatus_sight_line)->other == ada);
    REFUSED(INVALID_ARGUMENT, "from 0 to 1", conatus_agent_answer_sight(world, guard, ada, 2));

    OK(conatus_agent_answer_sight(world, guard, ada, 1));
    tick(3);
    CHECK(take_until(CONATUS_EVENT_AWARENESS).target.handle == ada);
    OK(conatus_agent_get_contacts(world, guard, TO_LIST(conatus_contact_info)));
    CHECK(out.count == 1 && OUT(conatus_contact_info)->awareness == CONATUS_AWARENESS_SEEING);
    CHECK(take_until(CONATUS_EVENT_SAID).agent == guard);
}

TEST(a_bark_has_its_words_and_is_not_repeated) {
    post_guard();
    OK(conatus_agent_say(world, guard, greeting, aim_at(ada), &out.u32));
    CHECK(out.u32);
    conatus_event said = take_until(CONATUS_EVENT_SAID);
    OK(conatus_agent_get_said(world, guard, said.line, said.text, said.target, TO_TEXT));
    CHECK(text_is("Good day, Ada."));
    OK(conatus_agent_say(world, guard, greeting, aim_at(ada), &out.u32));
    CHECK(!out.u32);
}

TEST(what_an_agent_is_told_it_remembers_and_recounts) {
    post_guard();
    conatus_fact fact, none = {.id = CONATUS_NO_ID};
    CHECK(!conatus_world_read_fact(world, TEXT("Ada robbed table"), &fact));
    CHECK(!conatus_agent_tell(world, ada, guard, fact, true, &out.u32));
    CHECK(take_until(CONATUS_EVENT_REMEMBERED).fact.id == fact.id);
    OK(conatus_agent_get_memories(world, guard, TO_LIST(conatus_memory_info)));
    CHECK(out.count == 1 && OUT(conatus_memory_info)->source == ada);

    OK(conatus_agent_ask(world, guard, CONATUS_ANSWER_KIND_SOURCE, aim_at(0), 0, fact, TEXT(""),
                         TO_LIST(conatus_answer)));
    CHECK(out.count == 1 && OUT(conatus_answer)->source == ada);
    OK(conatus_agent_ask_in_words(world, guard, CONATUS_ANSWER_KIND_WAY, aim_at(0), 0, none,
                                  TEXT("patrol"), 0, TO_TEXT));
    CHECK(text_is("Try the table."));
    OK(conatus_world_get_last_time_at(world, 0, &out.f64));
    CHECK(out.f64 == 0);
}

TEST(a_patrol_keeps_to_the_path_that_the_game_gives_at_its_gait) {
    post_guard();
    const conatus_vec3 points[] = {{0, 0, 5}, {0, 0, 15}};
    OK(conatus_object_set_patrol_path(world, table, points, 2));
    conatus_command command;
    CHECK(!conatus_command_default(&command, sizeof command));
    command.action = patrol;
    command.target = aim_at(table);
    CHECK(!conatus_agent_command(world, guard, &command, &out.u64));
    tick(1);
    conatus_intent intent = intent_of(guard);
    CHECK(intent.destination.position.z == 8 && !intent.has_started);
    CHECK(intent.speed == 2 * info_of(guard).speed);
}
