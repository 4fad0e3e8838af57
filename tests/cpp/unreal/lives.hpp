// Whole scenarios under the driver, the debugger's text, and the calls made for Blueprints.

#pragma once

#include "host.hpp"

namespace unreal_tests {

TEST(the_apartments_tenant_lives_for_twenty_minutes_with_no_failure) {
    session.leave(npc, false);
    session.leave(chair, false);
    OK(session.start(OK(Scenario::load("apartment", read_file("scenarios/apartment.conatus.toml"))),
                     {}, {}));
    join(npc, Sort::Agent, "tenant", "keith", "Keith");
    run(20 * 60);
    CHECK(npc.count(EventKinds::Started) > 15 &&
          npc.count(EventKinds::Chosen) - npc.count(EventKinds::Ended) <= 1);
    for (const Event& event : npc.heard) CHECK(event.outcome != Outcome::Failed);
}

TEST(a_worker_of_the_example_uses_all_that_is_in_the_yard) {
    OK(session.start(
        OK(Scenario::load("yard", read_file("examples-unreal/Scenarios/yard.conatus.toml"))), {},
        {}));
    CHECK(OK(session.scenario().warnings()).empty());
    session.leave(npc, false);
    join(npc, Sort::Agent, "worker", "Ada");
    std::map<std::string, Prop> yard;
    for (const char* kind : {"table", "well", "bench", "woodpile"}) {
        Prop& object = yard[kind];
        object.at.position.y = 400.0 * static_cast<double>(yard.size());
        join(object, Sort::Object, kind, kind);
    }
    run(4 * 60);
    for (const auto& [kind, object] : yard) CHECK(object.count(EventKinds::Started) > 0);
}

TEST(the_tenant_of_the_getting_started_page_eats) {
    const std::string page = read_file("docs/unreal.md"), fence = "```toml";
    const size_t from = page.find(fence) + fence.size();
    OK(session.start(OK(Scenario::load("home", page.substr(from, page.find("```", from) - from))),
                     {}, {}));
    session.leave(npc, false);
    Prop table;
    join(table, Sort::Object, "table", "table");
    join(npc, Sort::Agent, "tenant", "tenant");
    run_until(Phase::Perform);
    CHECK(npc.cue.action == "eat");
}

TEST(the_debugger_shows_needs_and_bids_and_takes_no_name_for_a_tag) {
    Prop odd;
    join(odd, Sort::Agent, "guest", "odd", "{red}");
    std::string all;
    for (const std::string& line : debug_lines(session, odd.agent())) all += line + "\n";
    CHECK(all.find("{yellow}rest 60%\n") == 0 && contains(all, "sit") && !contains(all, "{red}"));
    CHECK(debug_lines(session, {}).at(0).find("{red}") == 0);
}

TEST(a_crowd_without_actors_is_spawned_observed_and_read_in_centimetres) {
    const Location place = OK(session.location_of({100, 200, 300}, ""));
    const Agent extra = OK(spawn_agent(session, CharacterId{0}, place, "Extra"));
    CHECK(distance(OK(positions_of(session, {extra})).at(0), {100, 200, 300}) < 0.01);
    CHECK(OK(find_named(session, Sort::Agent, "Extra")) == extra &&
          !session.location_of({}, "attic"));

    OK(set_observers(session, {Vec3{500, 0, 0}}, 1000));
    CHECK(!set_observers(session, {Vec3{}}, -1) && session.observers.at(0).radius == 10);
    run(1);
    CHECK(world().agent_info(extra)->detail == Detail::Far);
    OK(import_agent(session, OK(world().export_agent(extra)), place));
    CHECK(OK(list_things(session, Sort::Agent)).size() == 3);
}

TEST(jobs_messages_and_parameters_are_reached_by_plain_arguments) {
    start("events.bell = { game = { sound = 'ding' } }");
    const Object spare = OK(place_object(session, ObjectKindId{0}, Vec3{0, 0, 30}, {}));
    const Job job = OK(post_job(session, ActionId{0}, spare, 9, {}));
    int bells = 0;
    session.on_event = [&](const Event& event) {
        bells += event.kind == EventKinds::Event ? 1 : 0;
    };
    OK(send_message(session, EventId{0}, {}, {}, Vec3{}, 500, 0));
    run(1);
    CHECK(bells == 1 && OK(route_of(session, npc.agent())).back().y == 3000);
    OK(remove_any(session, job));
    CHECK(!world().job_info(job) &&
          contains(OK(game_data_of(session, Category::Event, "bell")), "ding"));
    OK(set_parameter(session, "clock.speed", 4));
    CHECK(OK(get_parameter(session, "clock.speed")) == 4);
}

TEST(a_gathering_is_heard_of_and_is_removed_as_any_thing_is) {
    start("gatherings.talk = { parts.guest = {}, stages.chat.until = 'reported' }");
    std::vector<Event> ends;
    session.on_event = [&](const Event& event) {
        if (event.kind == EventKinds::GatheringEnded) ends.push_back(event);
    };
    const Gathering talk = OK(world().start_gathering(GatheringKindId{0}, Vec3{3, 0, 0}));
    OK(world().cast(talk, PartId{0}, npc.agent()));
    run(1);
    CHECK(npc.count(EventKinds::Part) == 1);
    OK(remove_any(session, talk));
    run(1);
    CHECK(ends.size() == 1 && ends[0].gathering == talk && ends[0].reason == Reason::Cancelled);
}

}  // namespace unreal_tests
