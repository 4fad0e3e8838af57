// Each way in which MoveTo can answer, and each time at which it can.

#pragma once

#include "host.hpp"

namespace unreal_tests {

TEST(a_success_at_the_goal_is_reported_as_an_arrival) {
    run_until(Phase::Enter);
    CHECK(npc.goals.size() == 1 && npc.speed == 200 && is_about(npc.at.position.x, 1000));
    CHECK(world().agent_info(npc.agent())->location.position.x == 10);
}

TEST(a_body_goes_at_the_gait_of_its_action) {
    start("actions.sit = { overrides = true, gait = 2 }");
    run_until(Phase::Enter);
    CHECK(npc.speed == 400);
}

TEST(a_request_that_fails_is_reported_as_unreachable) {
    npc.answer = RequestCode::Failed;
    run(1);
    CHECK(first_ending() == Reason::Unreachable && npc.goals.size() == 1);
}

TEST(already_at_the_goal_is_an_arrival) {
    npc.answer = RequestCode::AlreadyAtGoal;
    npc.at.position.x = 880;
    run(1);
    CHECK(phase() == Phase::Enter && npc.goals.size() == 1);
}

TEST(each_result_far_from_the_goal_fails_with_its_own_reason) {
    const std::tuple<MoveResult, Reason, size_t> cases[] = {
        {MoveResult::Success, Reason::Unreachable, 1},
        {MoveResult::Invalid, Reason::Unreachable, 1},
        {MoveResult::Blocked, Reason::NoProgress, 2},
        {MoveResult::OffPath, Reason::NoProgress, 2},
        {MoveResult::Aborted, Reason::HostFailed, 2}};
    for (const auto& [result, reason, requests] : cases) {
        for (const bool is_inside_request : {false, true}) {
            Fixture each;
            if (is_inside_request) each.npc.completes_inside_request = result;
            each.set_out();
            for (int tries = 0; tries < 5; ++tries) {
                each.npc.complete(result);
                each.run(0.1);
            }
            CHECK(each.first_ending() == reason && each.npc.goals.size() == requests);
        }
    }
}

TEST(each_result_within_reach_of_the_goal_is_an_arrival) {
    for (const auto result : {MoveResult::Success, MoveResult::Blocked, MoveResult::OffPath,
                              MoveResult::Aborted, MoveResult::Invalid}) {
        Fixture each;
        each.set_out();
        each.npc.at.position.x = 870;
        each.npc.complete(result);
        each.run(frame);
        CHECK(each.phase() == Phase::Enter);
    }
}

TEST(a_slot_must_be_reached_more_nearly_than_an_object) {
    start("objects.chair = { overrides = true, slots.seat = 1 }");
    set_out();
    npc.at.position.x = 870;
    npc.complete(MoveResult::Success);
    run(frame);
    CHECK(phase() == Phase::Travel && npc.goals.size() == 2);
}

TEST(the_end_of_a_partial_path_is_no_arrival_but_is_walked_on_from) {
    set_out();
    npc.at.position.x = 500;
    npc.complete(MoveResult::Success);
    run(0.1);
    CHECK(phase() == Phase::Travel && npc.goals.size() == 2);
    npc.complete(MoveResult::Success);
    run(0.1);
    CHECK(first_ending() == Reason::Unreachable);
}

TEST(a_path_that_ends_on_the_floor_below_is_no_arrival) {
    set_out();
    npc.at.position = {1000, 0, -300};
    npc.complete(MoveResult::Success);
    run(0.1);
    CHECK(phase() == Phase::Travel);
}

TEST(one_block_is_got_over) {
    set_out();
    npc.complete(MoveResult::Blocked);
    npc.walks = true;
    run_until(Phase::Perform);
    CHECK(first_ending() == Reason::None);
}

TEST(a_walk_waits_for_navigation_that_is_being_built) {
    npc.answer = RequestCode::Failed;
    npc.is_building = true;
    run(2);
    CHECK(first_ending() == Reason::None && npc.goals.size() > 2 && npc.goals.size() < 10);
    npc.answer = RequestCode::Accepted;
    run_until(Phase::Enter);
}

TEST(a_late_completion_of_an_old_move_does_not_end_the_new_one) {
    set_out();
    const RequestId old = npc.moving;
    OK(world().command(npc.agent(), OK(session.scenario().find<ActionId>("go_to")),
                       Vec3{0, 0, 20}));
    run(0.5);
    npc.driver.note_completion(old, MoveResult::Success);
    npc.driver.note_completion(old, MoveResult::Invalid);
    run(0.5);
    CHECK(phase() == Phase::Travel && npc.goals.size() == 2 && npc.goals[1].y == 2000 &&
          npc.count(EventKinds::Ended) == 1);
}

TEST(a_completion_is_dropped_if_the_ticket_changes_before_it_is_acted_on) {
    set_out();
    npc.complete(MoveResult::Invalid);
    OK(world().move_object(chair.thing().as<Object>(), Vec3{20, 0, 0}));
    run(0.5);
    CHECK(first_ending() == Reason::None && npc.goals.back().x == 2000);
}

TEST(a_doubled_completion_does_not_end_the_next_phase) {
    run_until(Phase::Enter);
    npc.driver.note_completion(npc.last_id, MoveResult::Success);
    run(1);
    CHECK(phase() == Phase::Enter);
}

TEST(the_abort_of_the_games_move_inside_a_request_is_not_taken_for_its_answer) {
    npc.moving = npc.last_id = 77;
    set_out();
    run(1);
    CHECK(npc.moving == 78 && first_ending() == Reason::None);
}

TEST(a_pawn_that_is_given_up_inside_a_request_does_not_walk_on) {
    npc.during_request = [this] { npc.driver.release(npc); };
    set_out();
    CHECK(npc.moving == 0);
    run(0.1);
    CHECK(npc.moving != 0);
}

TEST(an_actor_that_is_destroyed_inside_a_request_stops) {
    npc.during_request = [this] { session.leave(npc, false); };
    set_out();
    run(0.1);
    CHECK(npc.moving == 0 && OK(world().list<Agent>()).empty());
}

TEST(a_body_that_is_taken_inside_a_completion_reports_nothing) {
    npc.on_completion = [this] { npc.take_body(); };
    run(8);
    CHECK(first_ending() == Reason::BodyTaken && npc.count(EventKinds::Started) == 0);
}

TEST(a_load_inside_the_abort_of_a_move_walks_on_in_the_loaded_world) {
    set_out();
    const Snapshot saved = OK(session.save());
    npc.on_completion = [&] { OK(session.load(saved)); };
    chair.at.position.y = 900;
    npc.walks = true;
    run_until(Phase::Enter);
    CHECK(!npc.on_completion && is_about(chair.at.position.y, 0) && is_about(npc.at.position.y, 0));
}

TEST(a_behaviour_tree_takes_the_body_moves_it_and_gives_it_back) {
    set_out();
    npc.take_body();
    const RequestId chase = npc.request_move({0, 500, 0}, 0, 0).id;
    run(2);
    CHECK(npc.moving == chase && first_ending() == Reason::BodyTaken);
    CHECK(OK(world().occupants(chair.thing().as<Object>())).empty());
    npc.give_body_back();
    npc.walks = true;
    run_until(Phase::Perform);
}

TEST(a_paused_agent_stands_and_then_walks_on) {
    run(2);
    OK(world().set_paused(npc.agent(), true));
    run(frame);
    const double stood = npc.at.position.x;
    run(2);
    CHECK(stood > 0 && npc.at.position.x == stood);
    OK(world().set_paused(npc.agent(), false));
    run_until(Phase::Enter);
}

TEST(a_walk_goes_round_a_danger_that_comes_into_sight) {
    chair.at.position.x = 3000;
    Prop fire;
    fire.at.position = {1800, 10, 0};
    join(fire, Sort::Danger, "fire", "fire");
    double nearest = 1e9;
    for (int left = 1500; left > 0 && phase() != Phase::Enter; --left) {
        run(frame);
        nearest = std::min(nearest, distance(npc.at.position, fire.at.position));
    }
    CHECK(phase() == Phase::Enter && nearest > 180);
}

TEST(a_walk_follows_a_target_that_moves) {
    Prop other;
    other.at.position = {0, 1000, 0};
    start("actions.greet = {}\ncharacters.player = { mindless = true, offers = 'greet' }");
    join(other, Sort::Agent, "player", "player");
    OK(world().command(npc.agent(), OK(session.scenario().find<ActionId>("greet")), other.thing()));
    run(1);
    other.at.position = {-1500, 0, 0};
    run_until(Phase::Perform);
    CHECK(distance(npc.at.position, other.at.position) < 200);
}

TEST(a_portal_puts_the_body_at_its_other_end) {
    session.leave(chair, false);
    start(R"(areas = { hall = {}, loft = {} }
             portals.stairs = { step = "climb" }
             place = [{ portal = "stairs", at = [2, 0, 0], to = [50, 4, 0], to_area = "loft" },
                      { object = "chair", area = "loft", at = [52, 4, 0] }])");
    npc.mesh.clips["climb"] = {1, false};
    run_until(Phase::Perform);
    CHECK(npc.mesh.plays == 1 && npc.goals.size() == 2 && is_about(npc.at.position.z, 400));
    CHECK(world().agent_info(npc.agent())->location.area.value == 1 && world().clock()->time < 8);
}

}  // namespace unreal_tests
