// What is set through the wrapper can be read back through it.

#pragma once

#include "inn.hpp"

namespace wrapper_tests {

TEST(an_agent_is_found_by_its_key_and_takes_its_settings) {
    NewAgent guest;
    guest.character = id<CharacterId>("guest");
    guest.name = "Cy";
    const auto [cy, is_new] = OK(world.find_or_spawn({1, 2}, guest));
    CHECK(is_new && !OK(world.find_or_spawn({1, 2}, guest)).is_new &&
          OK(world.name_of(cy)) == "Cy");
    OK(world.set_key(ada, {3, 4}));
    CHECK(OK(world.find({3, 4})) == ada && OK(world.describe(ada)) == "Ada");

    OK(world.set_location(cy, {id<AreaId>("loft"), {1, 2, 3}}));
    OK(world.set_facing(cy, {0, 0, 2}));
    OK(world.set_speed(cy, 3));
    OK(world.set_detail(cy, Detail::Far));
    OK(world.set_paused(cy, true));
    OK(world.set_taken(cy, true));
    const AgentInfo info = OK(world.agent_info(cy));
    CHECK(info.location.area == id<AreaId>("loft") && info.facing.z == 1 && info.speed == 3);
    CHECK(info.detail == Detail::Far && info.paused && info.taken && info.key.low == 2);

    const Observer far_off[] = {{Vec3{900, 0, 0}, 1}};
    OK(world.observe(far_off));
    OK(world.detach(cy));
    CHECK(OK(world.agent_info(ada)).detail == Detail::Far && OK(world.agent_info(cy)).detached);
    OK(world.remove_agent(cy));
    CHECK(world.intent(cy).status() == Status::StaleHandle);
}

TEST(needs_likes_numbers_and_stocks_are_kept) {
    OK(world.set_need(ada, hunger, 0.75F));
    OK(world.set_need_rate(ada, hunger, 2));
    OK(world.set_need_like(ada, hunger, 0.5F));
    OK(world.set_action_like(ada, eat, -0.5F));
    const NeedInfo need = OK(world.need(ada, OK(world.needs(ada)).at(0)));
    CHECK(need.level == 0.75F && need.rate == 2 && need.like == 0.5F &&
          OK(world.action_like(ada, eat)) == -0.5F);

    const auto noise = id<NumberId>("noise");
    const auto coins = id<StockId>("coins");
    OK(world.set_number({}, noise, 7));
    OK(world.set_stock(ada, coins, 9));
    OK(world.command(ada, id<ActionId>("buy"), table));
    OK(world.tick(1));
    CHECK(OK(world.number({}, noise)) == 7 && OK(world.stock(ada, coins)) == 9 &&
          OK(world.reserved_stock(ada, coins)) == 2);
}

TEST(commands_and_bans_show_in_the_explanation) {
    OK(world.set_forbidden(ada, eat, true));
    const CommandId go = OK(world.command(ada, id<ActionId>("go_to"), Vec3{50, 0, 0}, true));
    const CommandInfo queued = OK(world.commands(ada)).at(0);
    CHECK(queued.id == go && queued.overrides_danger && queued.target.point.position.x == 50);
    CHECK(OK(world.bids(ada)).at(0).rank == Rank::Override &&
          contains(OK(world.explain(ada)), "go_to"));
    OK(world.cancel_command(ada, go));
    CHECK(last(EventKinds::CommandEnded).command == go);
    CHECK(OK(world.refusals(ada)).at(0).reason == Reason::Forbidden &&
          !OK(world.menu(ada, table)).empty());
}

TEST(objects_and_dangers_are_added_changed_and_removed) {
    NewObject wanted;
    wanted.kind = id<ObjectKindId>("table");
    const Object spare = OK(world.place(wanted));
    CHECK(OK(world.find_or_place({5, 6}, wanted)).handle != spare);
    OK(world.move_object(spare, Vec3{1, 0, 0}, {0, 1, 0, 0}));
    OK(world.set_enabled(spare, false));
    OK(world.set_owner(spare, ada));
    OK(world.set_property(spare, id<PropertyId>("quality"), 4));
    const ObjectInfo info = OK(world.object_info(spare));
    CHECK(info.rotation.y == 1 && !info.enabled && info.owner == ada &&
          OK(world.property(spare, id<PropertyId>("quality"))) == 4);
    OK(world.remove_object(spare));

    const Danger fire = OK(world.add_danger(id<DangerKindId>("fire"), Vec3{90, 0, 0}));
    OK(world.move_danger(fire, Vec3{80, 0, 0}, 5));
    OK(world.set_known(ada, fire, true));
    CHECK(OK(world.danger_info(fire)).radius == 5);
    OK(world.remove_danger(fire));
    CHECK(OK(world.list<Danger>()).empty() && !world.object_info(spare));
}

TEST(the_map_is_edited) {
    const Waypoint here = OK(world.add_waypoint({})), there = OK(world.add_waypoint(Vec3{9, 0, 0}));
    OK(world.set_path(here, there, 2));
    CHECK(OK(world.paths(here)).at(0).to == there &&
          OK(world.waypoint_location(there)).position.x == 9);
    OK(world.clear_path(here, there));
    OK(world.remove_waypoint(there));
    CHECK(OK(world.paths(here)).empty() && OK(world.is_in_zone(Vec3{1, 0, 1}, id<ZoneId>("snug"))));

    const Portal stairs =
        OK(world.add_portal(id<PortalKindId>("stairs"), {}, {id<AreaId>("loft"), {}}));
    OK(world.set_portal_enabled(stairs, false));
    CHECK(!OK(world.portal_info(stairs)).enabled &&
          OK(world.portal_info(stairs)).ends[1].area.value == 1);
    OK(world.remove_portal(stairs));
}

TEST(the_ground_is_edited) {
    const AreaId area{0};
    OK(world.set_up_axis({0, 1, 0}));
    const std::vector<float> costs{1, 1, 1, 1, 1, 1};
    OK(world.set_tiles(area, {}, {1, 0, 0}, {0, 0, 1}, 3, costs));
    OK(world.set_tile(area, 1, 0, CONATUS_TILE_BLOCKED));
    CHECK(OK(world.tile(area, 1, 0)) == 0 && OK(world.up_axis()).y == 1);
    CHECK(OK(world.tiles(area)).size() == 6);
    CHECK(OK(world.find_route({}, Vec3{2, 0, 0})).size() == 3);

    const std::vector<Vec3> corners{{5, 0, 0}, {9, 0, 0}, {9, 0, 9}, {5, 0, 9}};
    const std::vector<uint32_t> sizes{4};
    OK(world.set_polygons(area, 0, corners, sizes, 1));
    CHECK(OK(world.nearest_ground(Vec3{20, 0, 4})).position.x > 8.9f);

    const std::vector<Vec3> ends{{7, 0, 0}, {7, 0, 9}}, seats{{1, 0, 2}};
    OK(world.set_walls(area, 0, ends));
    CHECK(!OK(world.is_in_view(Vec3{6, 0, 4}, Vec3{8, 0, 4})));
    OK(world.set_seats(table, id<SlotId>("chair"), seats, {}));
}

TEST(an_entity_joins_and_finds_its_thing_again_after_a_load) {
    NewEntity chair;
    chair.sort = Sort::Object;
    const std::string kind = OK(world.kind_name(table));
    chair.kind = kind;
    chair.position = {4, 0, 0};
    const Thing thing = OK(world.join(7, chair)).thing;
    CHECK(OK(world.entity_of(thing)) == 7 && OK(world.thing_location(thing)).position.x == 4);

    World loaded = OK(World::load(OK(world.scenario()), OK(world.save())));
    OK(loaded.rejoin(world));
    OK(loaded.update_entities());
    CHECK(OK(loaded.entity_changes()).at(0).outcome == EntityOutcome::Found);
    CHECK(OK(loaded.thing_of(7)) == thing && OK(loaded.entity_refusal(7)).empty());
    OK(loaded.leave(7, true));
    OK(loaded.remove_thing(thing));

    const Portal portal = OK(loaded.add_portal(PortalKindId{0}, Vec3{}, Vec3{1, 0, 0}));
    const Portal moved = OK(loaded.move_portal(portal, Vec3{2, 0, 0}, Vec3{1, 0, 0}));
    CHECK(OK(loaded.thing_location(moved)).position.x == 2);
}

TEST(a_body_is_asked_for_keyed_and_driven) {
    const std::vector<uint32_t> loaded{0};
    OK(world.update_bodies(loaded, {}));
    CHECK(OK(world.body_changes()).at(0).needs_body);
    OK(world.set_text_key(ada, "Ada", true));
    CHECK(OK(world.find_by_text_key("Ada")) == ada && OK(world.text_key(ada)) == "Ada");
    CHECK(OK(world.find(OK(world.key_from_text("Ada")))) == ada && !OK(world.was_removed("Ada")));

    const std::vector<Agent> agents{ada};
    const std::vector<Vec3> facings{{1, 0, 0}};
    OK(world.set_facings(agents, facings));
    CHECK(!world.set_facings(agents, {}) && OK(world.agent_info(ada)).facing.x == 1);

    OK(world.set_body(ada, Body::Hosted));
    OK(world.tick(1));
    std::vector<BodyState> bodies(1);
    bodies[0].agent = ada;
    bodies[0].position = OK(world.make_room(ada));
    OK(world.drive(0.1, bodies));
    CHECK(OK(world.steering()).at(0).velocity.x > 0 && OK(world.animation(ada, 1)) == "walk");
    OK(world.report_delay(ada, OK(world.intent(ada)).ticket));
}

TEST(groups_links_and_jobs_are_kept) {
    const Group staff = OK(world.find_or_add_group("staff"));
    OK(world.set_permission(staff, OK(world.find_or_add_group("friends")), true));
    OK(world.set_member(ada, staff, true));
    const auto home = id<LinkId>("home");
    OK(world.set_link(ada, home, table));
    OK(world.set_link_by_key(bo, home, {7, 7}));
    OK(world.set_key(table, {7, 7}));
    CHECK(OK(world.groups(ada)).at(0) == staff &&
          OK(world.link(ada, home)) == OK(world.link(bo, home)));

    NewJob wanted;
    wanted.action = sweep;
    wanted.target = table;
    const Job job = OK(world.post_job(wanted));
    OK(world.set_job_priority(job, 2));
    CHECK(OK(world.job_info(job)).priority == 2);
    OK(world.cancel_job(job));
    CHECK(last(EventKinds::JobEnded).job == job);
}

TEST(a_gathering_is_cast_moved_on_and_called_off) {
    scenario = OK(inn_with(R"(
        [gatherings.briefing]
        parts.speaker.who = "guest"
        stages = { speech.until = "reported", questions.until = "reported" }
    )"));
    OK(world.reload(scenario));
    OK(world.set_need(ada, id<NeedId>("hunger"), 0));
    const Gathering briefing = OK(world.start_gathering(id<GatheringKindId>("briefing"), table));
    OK(world.cast(briefing, id<PartId>("speaker"), ada));
    CHECK(OK(world.gathering_of(ada)) == briefing && OK(world.list<Gathering>()).at(0) == briefing);
    CHECK(Thing(briefing).as<Gathering>() == OK(world.list<Gathering>()).at(0));

    OK(world.tick(20));
    CHECK(last(EventKinds::Stage).stage == id<StageId>("speech"));
    CHECK(OK(world.members(briefing)).at(0).is_there);
    OK(world.finish_stage(briefing));
    CHECK(OK(world.gathering_info(briefing)).stage == id<StageId>("questions"));
    CHECK(contains(OK(world.explain_gathering(briefing)), "questions"));

    OK(world.dismiss(ada));
    CHECK(!OK(world.gathering_of(ada)));
    OK(world.cancel_gathering(briefing));
    CHECK(last(EventKinds::GatheringEnded).reason == Reason::Cancelled);
}

TEST(a_guest_sees_when_the_game_answers_and_speaks) {
    scenario = OK(inn_with(R"(
        include = "english"
        characters.guest = { overrides = true, watches = "player", sight = 20 }
        lines.hello = { on = "greeting", says = "Good day, {target}." }
    )"));
    OK(world.reload(scenario));
    OK(world.set_need(ada, id<NeedId>("hunger"), 0));
    for (const Agent each : {ada, bo}) OK(world.set_body(each, Body::Hosted));
    OK(world.set_hosted_sight(true));
    OK(world.tick(3));
    CHECK(OK(world.contacts(ada)).empty() && OK(world.sight_lines(4)).at(0).other == bo);
    OK(world.answer_sight(ada, bo, 1));
    OK(world.tick(3));
    CHECK(last(EventKinds::Awareness).awareness == Awareness::Seeing);

    CHECK(OK(world.say(ada, id<PromptId>("greeting"), bo)));
    const Event said = last(EventKinds::Said);
    CHECK(OK(world.said(ada, said.line, said.text, said.target)) == "Good day, Bo.");
    CHECK(OK(world.ask(ada, AnswerKind::Memory, bo, 0, {}, "")).at(0).kind == AnswerKind::Sighting);
    CHECK(OK(world.ask_in_words(ada, AnswerKind::Way, {}, 0, {}, "eat", 0)) == "Try the table.");
    CHECK(OK(world.memories(ada)).empty() && OK(world.last_time_at(0)) == 0);
    OK(world.set_patrol_path(table, std::vector<Vec3>{{0, 0, 5}, {0, 0, 15}}));
}

TEST(a_standing_is_kept) {
    const Group staff = OK(world.find_or_add_group("staff"));
    OK(world.set_standing(staff, ada, -0.5f));
    CHECK(OK(world.standing(staff, ada)) == -0.5f && OK(world.standing(staff, bo)) == 0);
}

TEST(schedules_roles_and_feelings_are_kept) {
    const auto cleaner = id<RoleId>("cleaner");
    OK(world.set_schedule(ada, id<ScheduleId>("chores")));
    OK(world.set_role(ada, cleaner, true));
    OK(world.tick(1));
    CHECK(OK(world.schedule(ada)) && !OK(world.schedule(bo)) &&
          OK(world.roles(ada)).at(0) == cleaner);
    CHECK(std::string(OK(world.appointment(ada)).name) == "morning" &&
          OK(world.role_map(ada, cleaner)).at(0).activation == 0.75F);

    const auto joy = id<EmotionId>("joy");
    const auto liking = id<RelationshipId>("liking");
    OK(world.set_temperament(ada, joy, 0.25F));
    OK(world.set_emotion(ada, joy, 1));
    OK(world.set_relationship(ada, bo, liking, 0.5F));
    CHECK(OK(world.emotion(ada, joy)) == 1 && OK(world.temperament(ada, joy)) == 0.25F);
    CHECK(OK(world.relationship(ada, bo, liking)) == 0.5F &&
          OK(world.acquaintances(ada)).at(0) == bo);
}

TEST(beliefs_and_goals_are_kept) {
    const Fact dusty{id<FactId>("?thing is dusty"), 0, {table}},
        clean = OK(world.read_fact("the inn is clean"));
    OK(world.believe(ada, dusty, 5));
    CHECK(OK(world.beliefs(ada)).at(0).until == 5 &&
          contains(OK(world.describe_fact(dusty)), "table"));
    OK(world.disbelieve(ada, dusty));
    OK(world.set_goal(ada, clean));
    OK(world.set_subgoal(ada, dusty, true));
    CHECK(OK(world.goal(ada)).id == clean.id && OK(world.subgoals(ada)).size() == 1 &&
          !OK(world.knows(ada, dusty)));
    CHECK(OK(world.plans(ada)).at(0).obstacle == Reason::Condition);
    OK(world.set_fact(dusty, true));
    CHECK(OK(world.facts()).size() == 1 && OK(world.knows({}, dusty)));
}

TEST(one_who_is_trusted_is_believed_and_obeyed) {
    OK(world.set_trust(ada, bo, Trust::Blind));
    CHECK(OK(world.trust(ada, bo)) == Trust::Blind &&
          OK(world.tell(bo, ada, OK(world.read_fact("table is dusty")))));
    const OrderId order = OK(world.order(bo, ada, sweep, table));
    CHECK(OK(world.orders(ada)).at(0).id == order);
    OK(world.cancel_order(ada, order));
    Message bell;
    bell.event = id<EventId>("bell");
    OK(world.send(bell));
    OK(world.tick(1));
    CHECK(last(EventKinds::Event).event == bell.event && OK(world.orders(ada)).empty());
}

TEST(a_policy_is_learnt_and_tasks_are_read) {
    const auto reach = id<PolicyId>("reach");
    Learner learner = OK(Learner::create(scenario, reach));
    const uint32_t low[] = {1}, high[] = {2};
    const StepId rise = OK(learner.next_move(low));
    CHECK(OK(learner.report(high, 5, true)) == Episode::Over &&
          rise == OK(scenario.moves(reach)).at(0));
    CHECK(OK(learner.best_move(low)) == rise && OK(learner.episodes()) == 1 &&
          OK(learner.total_value()) > 0);
    CHECK(OK(world.set_policy(OK(learner.policy()))) == reach);

    OK(world.command(ada, id<ActionId>("polish")));
    OK(world.tick(1));
    CHECK(OK(world.method_weight(ada, OK(world.tasks(ada)).at(0).method)) == 0.5F);
}

}  // namespace wrapper_tests
