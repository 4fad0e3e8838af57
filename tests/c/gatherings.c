#include <string.h>

#include "harness.h"

// Each category's names in the order of the patch.
enum { BRIEFING = 0, SPEAKER = 0, LISTENER = 1, SPEECH = 0, QUESTIONS = 1 };

static conatus_gathering start_briefing(void) {
    conatus_scenario patched = inn_with(
        "actions = { speak = { lasts = '30s' }, listen = {} }\n"
        "[gatherings.briefing]\n"
        "parts = { speaker = { who = 'guest' }, listener = { who = 'guest' } }\n"
        "stages.speech = { do = { speaker = 'speak', listener = 'listen' } }\n"
        "stages.questions = { until = 'reported' }\n");
    CHECK(conatus_world_reload(world, patched, NULL) == CONATUS_OK);
    CHECK(conatus_scenario_destroy(patched) == CONATUS_OK);
    conatus_new_agent guest = new_guest();
    OK(conatus_agent_spawn(world, &guest, &out.handle));
    OK(conatus_agent_set_need(world, ada, ID(NEED, "hunger"), 0));
    OK(conatus_gathering_start(world, BRIEFING, aim_at(table), 0, &out.handle));
    conatus_gathering briefing = out.handle;
    OK(conatus_gathering_cast(world, briefing, SPEAKER, ada));
    return briefing;
}

TEST(a_gathering_goes_through_its_stages_and_ends_when_the_game_says) {
    conatus_gathering briefing = start_briefing();
    CHECK(take_until(CONATUS_EVENT_GATHERING_STARTED).gathering == briefing);
    conatus_event part = take_until(CONATUS_EVENT_PART);
    CHECK(part.agent == ada && part.part == SPEAKER && part.joined);
    REFUSED(INVALID_ARGUMENT, "no stage is under way",
            conatus_gathering_finish_stage(world, briefing));

    tick(20);
    conatus_event stage = take_until(CONATUS_EVENT_STAGE);
    CHECK(stage.gathering_kind == BRIEFING && stage.stage == SPEECH);
    CHECK(intent_of(ada).motive.kind == CONATUS_MOTIVE_GATHERING);
    OK(conatus_gathering_get_members(world, briefing, TO_LIST(conatus_member_info)));
    conatus_member_info *members = OUT(conatus_member_info);
    CHECK(out.count == 2 && members[0].agent == ada && members[0].is_there);
    CHECK(members[0].action == intent_of(ada).action && members[1].part == LISTENER);

    tick(40);
    OK(conatus_gathering_get_info(world, briefing, TO_ONE(conatus_gathering_info)));
    conatus_gathering_info info = *OUT(conatus_gathering_info);
    CHECK(info.stage == QUESTIONS && info.is_under_way && info.target.handle == table);
    OK(conatus_gathering_explain(world, briefing, TO_TEXT));
    CHECK(strstr(out.text, "briefing at table") && strstr(out.text, "questions"));
    OK(conatus_gathering_finish_stage(world, briefing));
    conatus_event ended = take_until(CONATUS_EVENT_GATHERING_ENDED);
    CHECK(ended.gathering == briefing && ended.outcome == CONATUS_DONE);
    REFUSED(STALE_HANDLE, "gathering handle is stale", conatus_gathering_cancel(world, briefing));
}

TEST(a_member_is_dismissed_and_a_gathering_is_called_off) {
    conatus_gathering briefing = start_briefing();
    OK(conatus_handle_get_sort(briefing, &out.u32));
    CHECK(out.u32 == CONATUS_SORT_GATHERING);
    OK(conatus_world_list(world, CONATUS_SORT_GATHERING, out.handles, 8, &out.count));
    CHECK(out.count == 1 && out.handles[0] == briefing);
    OK(conatus_agent_get_gathering(world, ada, &out.handle));
    CHECK(out.handle == briefing);
    OK(conatus_agent_dismiss(world, ada));
    OK(conatus_agent_get_gathering(world, ada, &out.handle));
    CHECK(out.handle == 0);
    OK(conatus_gathering_cancel(world, briefing));
    CHECK(take_until(CONATUS_EVENT_GATHERING_ENDED).reason == CONATUS_REASON_CANCELLED);
}

TEST(a_group_has_a_standing_for_an_agent) {
    OK(conatus_world_list(world, CONATUS_SORT_GROUP, out.handles, 8, &out.count));
    conatus_group staff = out.handles[0];
    OK(conatus_group_set_standing(world, staff, ada, -0.5f));
    OK(conatus_group_get_standing(world, staff, ada, &out.f32));
    CHECK(out.f32 == -0.5f);
    REFUSED(INVALID_ARGUMENT, "from -1 to 1", conatus_group_set_standing(world, staff, ada, 2));
}
