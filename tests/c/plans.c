#include <string.h>

#include "harness.h"

static conatus_agent bo;

static void add_a_story(void) {
    conatus_scenario patched = inn_with(
        "facts = { '?thing is dusty' = {}, 'the inn is clean' = {} }\n"
        "events.bell = { then = 'believe that table is dusty' }\n"
        "characters.player.mindless = true\n"
        "spawn = [{ character = 'player', name = 'Bo' }]\n"
        "[plans.tidy]\n"
        "goal = 'the inn is clean'\n"
        "when = '?thing is dusty'\n"
        "do = 'sweep'\n"
        "at = '?thing'\n"
        "priority = 9\n"
        "then = 'declare that the inn is clean'\n");
    CHECK(conatus_world_reload(world, patched, NULL) == CONATUS_OK);
    CHECK(conatus_scenario_destroy(patched) == CONATUS_OK);
    bo = named(world, CONATUS_SORT_AGENT, "Bo");
}

// Each is the only name of its category.
enum { TIDY = 0, BELL = 0 };

static conatus_fact fact(const char *text) {
    OK(conatus_world_read_fact(world, TEXT(text), OUT(conatus_fact)));
    return *OUT(conatus_fact);
}

static bool knows(conatus_agent agent, conatus_fact what) {
    OK(conatus_world_knows(world, agent, what, &out.u32));
    return out.u32;
}

TEST(a_fact_is_read_from_text_and_made_true_of_the_world) {
    add_a_story();
    conatus_fact dusty = fact("table is dusty");
    CHECK(dusty.terms[0] == table && !knows(0, dusty));
    OK(conatus_world_set_fact(world, dusty, 1));
    OK(conatus_world_get_facts(world, OUT(conatus_fact), 4, &out.count));
    CHECK(out.count == 1 && knows(ada, dusty));
    OK(conatus_world_describe_fact(world, dusty, TO_TEXT));
    CHECK(text_is("table is dusty"));
    REFUSED(NOT_FOUND, "did you mean", conatus_world_read_fact(world, TEXT("the inn is clen"), &dusty));
    dusty.terms[1] = ada;
    REFUSED(INVALID_ARGUMENT, "takes 1", conatus_world_set_fact(world, dusty, 1));
}

TEST(a_belief_lasts_as_long_as_the_game_says) {
    add_a_story();
    conatus_fact dusty = fact("table is dusty");
    OK(conatus_agent_believe(world, ada, dusty, 5));
    OK(conatus_agent_get_beliefs(world, ada, TO_LIST(conatus_belief)));
    CHECK(out.count == 1 && OUT(conatus_belief)->until == 5 && !OUT(conatus_belief)->source);
    OK(conatus_agent_disbelieve(world, ada, dusty));
    CHECK(!knows(ada, dusty));
}

TEST(a_quest_waits_for_a_message_and_is_then_reached) {
    add_a_story();
    conatus_fact clean = fact("the inn is clean"), dusty = fact("bed is dusty");
    OK(conatus_agent_set_goal(world, ada, clean));
    OK(conatus_agent_set_subgoal(world, ada, dusty, 1));
    OK(conatus_agent_get_subgoals(world, ada, OUT(conatus_fact), 4, &out.count));
    CHECK(out.count == 1 && take_until(CONATUS_EVENT_GOAL_SET).is_main);
    OK(conatus_agent_get_plans(world, ada, TO_LIST(conatus_plan_info)));
    CHECK(out.count == 1 && !strcmp(OUT(conatus_plan_info)->failed, "?thing is dusty"));

    conatus_message message;
    OK(conatus_message_default(&message, sizeof message));
    REFUSED(INVALID_ARGUMENT, "an event or a fact", conatus_world_send(world, &message));
    message.event = BELL;
    message.to = CONATUS_AUDIENCE_AGENT;
    message.agent = ada;
    OK(conatus_world_send(world, &message));
    tick(1);
    CHECK(take_until(CONATUS_EVENT_EVENT).event == BELL);
    CHECK(intent_of(ada).motive.kind == CONATUS_MOTIVE_PLAN && intent_of(ada).motive.subject == TIDY);
    tick(20);
    conatus_event ended = take_until(CONATUS_EVENT_GOAL_ENDED);
    CHECK(ended.fact.id == clean.id && ended.outcome == CONATUS_DONE);
    OK(conatus_agent_get_goal(world, ada, OUT(conatus_fact)));
    CHECK(OUT(conatus_fact)->id == CONATUS_NO_ID);
}

TEST(one_who_is_trusted_blindly_is_believed_and_obeyed) {
    add_a_story();
    OK(conatus_agent_get_trust(world, ada, bo, &out.u32));
    CHECK(out.u32 == CONATUS_TRUST_MEDIUM);
    REFUSED(INVALID_ARGUMENT, "conatus_trust", conatus_agent_set_trust(world, ada, bo, 8));
    OK(conatus_agent_set_trust(world, ada, bo, CONATUS_TRUST_BLIND));
    conatus_fact dusty = fact("table is dusty");
    OK(conatus_agent_tell(world, bo, ada, dusty, 1, &out.u32));
    CHECK(out.u32 && take_until(CONATUS_EVENT_TOLD).target.handle == bo);

    conatus_id sweep = ID(ACTION, "sweep");
    conatus_target there = aim_at(table);
    OK(conatus_agent_order(world, bo, ada, sweep, there, &out.u64));
    conatus_order_id order = out.u64;
    tick(1);
    CHECK(take_until(CONATUS_EVENT_ORDERED).from == bo && intent_of(ada).rank == CONATUS_RANK_ORDER);
    OK(conatus_agent_get_orders(world, ada, TO_LIST(conatus_order_info)));
    CHECK(out.count == 1 && OUT(conatus_order_info)->id == order);
    OK(conatus_agent_cancel_order(world, ada, order));
    CHECK(take_until(CONATUS_EVENT_ORDER_ENDED).reason == CONATUS_REASON_CANCELLED);
}
