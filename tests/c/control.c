#include "harness.h"

static conatus_command_id order(const char *action) {
    conatus_command command;
    OK(conatus_command_default(&command, sizeof command));
    command.action = ID(ACTION, action);
    command.target = aim_at(table);
    OK(conatus_agent_command(world, ada, &command, &out.u64));
    return out.u64;
}

static conatus_job post_sweeping(void) {
    conatus_new_job job;
    OK(conatus_new_job_default(&job, sizeof job));
    job.action = ID(ACTION, "sweep");
    job.target = aim_at(table);
    OK(conatus_job_post(world, &job, &out.handle));
    return out.handle;
}

TEST(a_command_outranks_hunger_until_it_is_cancelled) {
    conatus_command_id id = order("sweep");
    tick(1);
    CHECK(intent_of(ada).rank == CONATUS_RANK_COMMAND && intent_of(ada).motive.subject == id);
    OK(conatus_agent_get_commands(world, ada, TO_LIST(conatus_command_info)));
    CHECK(out.count == 1 && OUT(conatus_command_info)->id == id);
    OK(conatus_agent_cancel_command(world, ada, id));
    conatus_event ended = take_until(CONATUS_EVENT_COMMAND_ENDED);
    CHECK(ended.command == id && ended.reason == CONATUS_REASON_CANCELLED);
}

TEST(a_paused_agent_gets_no_hungrier_and_a_taken_one_does) {
    OK(conatus_agent_set_paused(world, ada, 1));
    tick(60);
    CHECK(info_of(ada).paused && hunger_of(ada).level == 0.5f);
    OK(conatus_agent_set_paused(world, ada, 0));
    OK(conatus_agent_set_taken(world, ada, 1));
    tick(60);
    CHECK(info_of(ada).taken && hunger_of(ada).level > 0.54f && intent_of(ada).ticket == 0);
}

TEST(a_purchase_reserves_coins_and_then_hands_them_over) {
    conatus_id coins = ID(STOCK, "coins");
    order("buy");
    tick(1);
    OK(conatus_party_get_reserved_stock(world, ada, coins, &out.f64));
    CHECK(out.f64 == 2);
    tick(10);
    conatus_event paid = take_until(CONATUS_EVENT_HANDOVER);
    CHECK(paid.stock == coins && paid.amount == 2 && paid.from == ada && paid.to == table);
    OK(conatus_party_get_stock(world, table, coins, &out.f64));
    CHECK(out.f64 == 2);
}

TEST(a_menu_says_what_cannot_be_afforded) {
    OK(conatus_party_set_stock(world, ada, ID(STOCK, "coins"), 1));
    OK(conatus_agent_get_menu(world, ada, aim_at(table), TO_LIST(conatus_menu_entry)));
    conatus_menu_entry *menu = OUT(conatus_menu_entry);
    CHECK(out.count == 3 && menu[0].reason == 0 && menu[2].action == ID(ACTION, "buy"));
    CHECK(menu[2].reason == CONATUS_REASON_CANNOT_AFFORD && strstr(menu[2].detail, "coins"));
}

TEST(a_job_is_done_once) {
    conatus_job job = post_sweeping();
    OK(conatus_job_set_priority(world, job, 9));
    tick(10);
    OK(conatus_job_get_info(world, job, TO_ONE(conatus_job_info)));
    conatus_job_info info = *OUT(conatus_job_info);
    CHECK(info.worker == ada && info.priority == 9 && info.progress > 0 && info.progress < 1);
    tick(10);
    conatus_event ended = take_until(CONATUS_EVENT_JOB_ENDED);
    CHECK(ended.job == job && ended.outcome == CONATUS_DONE);
    REFUSED(STALE_HANDLE, "job handle is stale", conatus_job_cancel(world, job));
}

TEST(a_cancelled_job_is_interrupted) {
    conatus_job job = post_sweeping();
    OK(conatus_job_cancel(world, job));
    CHECK(take_until(CONATUS_EVENT_JOB_ENDED).outcome == CONATUS_INTERRUPTED);
}

TEST(an_owned_table_serves_only_those_with_permission) {
    OK(conatus_group_find_or_add(world, TEXT("staff"), &out.handles[0]));
    OK(conatus_group_find_or_add(world, TEXT("lodgers"), &out.handles[1]));
    conatus_group staff = out.handles[0], lodgers = out.handles[1];
    OK(conatus_object_set_owner(world, table, staff));
    OK(conatus_agent_set_member(world, ada, lodgers, 1));
    OK(conatus_agent_get_groups(world, ada, out.handles, 8, &out.count));
    CHECK(out.count == 1 && out.handles[0] == lodgers);
    tick(1);
    CHECK(intent_of(ada).action == CONATUS_NO_ID);
    OK(conatus_group_set_permission(world, staff, lodgers, 1));
    tick(1);
    CHECK(intent_of(ada).action == ID(ACTION, "eat"));
}

TEST(a_link_by_key_resolves_once_the_key_appears) {
    conatus_id home = ID(LINK, "home");
    conatus_key key = {0, 7};
    OK(conatus_agent_set_link_by_key(world, ada, home, key));
    OK(conatus_agent_get_link(world, ada, home, &out.handle));
    CHECK(out.handle == 0);
    OK(conatus_party_set_key(world, table, key));
    OK(conatus_agent_get_link(world, ada, home, &out.handle));
    CHECK(out.handle == table);
    OK(conatus_agent_set_link(world, ada, home, ada));
    OK(conatus_agent_get_link(world, ada, home, &out.handle));
    CHECK(out.handle == ada);
}
