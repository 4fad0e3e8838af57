#include "harness.h"

static conatus_intent set_out_hosted(void) {
    OK(conatus_agent_set_body(world, ada, CONATUS_BODY_HOSTED));
    tick(0.5);
    OK(conatus_agents_get_intents(world, &ada, OUT(conatus_intent), 1));
    return *OUT(conatus_intent);
}

TEST(a_hosted_body_walks_reports_and_eats) {
    conatus_intent walk = set_out_hosted();
    CHECK(walk.action == ID(ACTION, "eat") && walk.target.handle == table);
    CHECK(walk.phase == CONATUS_PHASE_TRAVEL && walk.awaits_report);
    CHECK(walk.slot == ID(SLOT, "chair") && walk.destination.position.x > 3.5f);

    OK(conatus_agents_set_positions(world, &ada, &walk.destination.position, 1));
    OK(conatus_agent_report(world, ada, walk.ticket, CONATUS_DONE));
    REFUSED(STALE_TICKET, "ticket", conatus_agent_report(world, ada, walk.ticket, CONATUS_DONE));
    tick(5);
    CHECK(intent_of(ada).phase == CONATUS_PHASE_PERFORM && hunger_of(ada).level < 0.4);
}

TEST(a_failure_carries_its_reason) {
    conatus_ticket ticket = set_out_hosted().ticket;
    OK(conatus_agent_report_failure(world, ada, ticket, CONATUS_REASON_UNREACHABLE));
    conatus_event ended = take_until(CONATUS_EVENT_ENDED);
    CHECK(ended.outcome == CONATUS_FAILED && ended.reason == CONATUS_REASON_UNREACHABLE);
}

TEST(an_agent_is_as_it_was_spawned_and_set) {
    conatus_new_agent guest = new_guest();
    guest.name = TEXT("Zoë");
    guest.location = at(1, 2);
    guest.body = CONATUS_BODY_HOSTED;
    OK(conatus_agent_spawn(world, &guest, &out.handle));
    CHECK(named(world, CONATUS_SORT_AGENT, "Zoë") == out.handle);
    CHECK(info_of(out.handle).location.position.z == 2);
    CHECK(info_of(out.handle).body == CONATUS_BODY_HOSTED);
    CHECK(intent_of(out.handle).action == CONATUS_NO_ID);

    conatus_vec3 east = {2, 0, 0};
    OK(conatus_agent_set_location(world, ada, at(7, 8)));
    OK(conatus_agent_set_facing(world, ada, east));
    OK(conatus_agent_set_speed(world, ada, 3));
    OK(conatus_agent_set_detail(world, ada, CONATUS_DETAIL_FAR));
    OK(conatus_agents_get_infos(world, &ada, TO_ONE(conatus_agent_info), 1));
    conatus_agent_info info = *OUT(conatus_agent_info);
    CHECK(info.location.position.x == 7 && info.facing.x == 1 && info.speed == 3);
    CHECK(info.detail == CONATUS_DETAIL_FAR);
}

TEST(a_removed_agent_ends_its_action_and_its_handle_is_not_reused) {
    tick(1);
    OK(conatus_agent_remove(world, ada));
    CHECK(take_until(CONATUS_EVENT_ENDED).reason == CONATUS_REASON_AGENT_REMOVED);
    conatus_new_agent guest = new_guest();
    OK(conatus_agent_spawn(world, &guest, &out.handle));
    REFUSED(STALE_HANDLE, "stale", conatus_agent_remove(world, ada));
}

TEST(a_level_streamed_out_and_in_duplicates_nobody) {
    conatus_key key = {1, 2};
    conatus_new_agent guest = new_guest();
    OK(conatus_party_set_key(world, ada, key));
    OK(conatus_party_detach(world, ada));
    CHECK(info_of(ada).detached && info_of(ada).has_key && info_of(ada).key.low == 2);
    OK(conatus_agent_find_or_spawn(world, key, &guest, &out.handle, &out.u32));
    CHECK(out.handle == ada && !out.u32 && !info_of(ada).detached);

    key.high = 3;
    conatus_new_object bed = new_bed();
    OK(conatus_object_find_or_place(world, key, &bed, out.handles, &out.u32));
    CHECK(out.u32);
    OK(conatus_world_find(world, key, &out.handle));
    CHECK(out.handle == out.handles[0]);
}

TEST(needs_and_likes_are_read_and_set) {
    conatus_id hunger = ID(NEED, "hunger"), eat = ID(ACTION, "eat");
    OK(conatus_agent_get_needs(world, ada, out.ids, 8, &out.count));
    CHECK(out.count == 2 && out.ids[0] == hunger);
    OK(conatus_agent_set_need(world, ada, hunger, 0.25f));
    OK(conatus_agent_set_need_rate(world, ada, hunger, 2));
    OK(conatus_agent_set_need_like(world, ada, hunger, -0.5f));
    OK(conatus_agent_get_need(world, ada, hunger, TO_ONE(conatus_need_info)));
    conatus_need_info need = *OUT(conatus_need_info);
    CHECK(need.level == 0.25f && need.rate == 2 && need.like == -0.5f && need.danger == 0.75f);
    OK(conatus_agent_set_action_like(world, ada, eat, 0.5f));
    OK(conatus_agent_get_action_like(world, ada, eat, &out.f32));
    CHECK(out.f32 == 0.5f);
}

TEST(numbers_belong_to_an_agent_or_to_the_world) {
    OK(conatus_world_set_number(world, ada, ID(NUMBER, "courage"), 3));
    OK(conatus_world_set_number(world, 0, ID(NUMBER, "noise"), 4));
    OK(conatus_world_get_number(world, ada, ID(NUMBER, "courage"), &out.f64));
    CHECK(out.f64 == 3);
    OK(conatus_world_get_number(world, 0, ID(NUMBER, "noise"), &out.f64));
    CHECK(out.f64 == 4);
}

TEST(explain_gives_bids_and_refusals) {
    OK(conatus_agent_explain(world, ada, TO_TEXT));
    CHECK(strstr(out.text, "eat"));
    OK(conatus_agent_get_bids(world, ada, TO_LIST(conatus_bid)));
    CHECK(out.count == 1 && OUT(conatus_bid)->target.handle == table);
    CHECK(OUT(conatus_bid)->metres == 5 && OUT(conatus_bid)->activation > 0);

    OK(conatus_agent_set_forbidden(world, ada, ID(ACTION, "eat"), 1));
    OK(conatus_agent_get_refusals(world, ada, TO_LIST(conatus_refusal)));
    conatus_reason reason = 0;
    for (size_t i = 0; i < out.count; i++) {
        conatus_refusal *refusal = &OUT(conatus_refusal)[i];
        if (refusal->action == ID(ACTION, "eat")) reason = refusal->reason;
    }
    CHECK(reason == CONATUS_REASON_FORBIDDEN);
}
