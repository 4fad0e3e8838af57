// Actors and their things: ids, copies, levels, activation and patches.

#pragma once

#include "fixture.hpp"

namespace unreal_tests {

TEST(a_name_is_found_whatever_its_case) {
    // The first spelling is the one that the name keeps.
    chair->Kind = "BenCH";
    start("objects.bench = { offers = 'sit' }");
    CHECK(chair->thing() && Things::GetObjectInfo(chair->GetOwner()).Kind == FName("bench"));
}

TEST(an_actor_that_cannot_join_is_named_and_joins_after_a_patch) {
    chair->Kind = "HammocK";
    start();
    CHECK(!chair->thing() && was_logged("Chair: "));
    run(1);
    CHECK(subsystem().Reload(den_with("objects.hammock = { offers = 'sit' }")));
    CHECK(reaches(EConatusPhase::Perform));
}

TEST(two_placed_actors_may_not_share_a_key) {
    UConatusComponent* twin = place_chair(world->persistent, "Twin", {0, 500, 0}, 3);
    chair->Key = twin->Key = TEXT("seat");
    start();
    CHECK(!twin->thing() && was_logged("already has the key"));
    CHECK(Things::FindThingByKey(world, TEXT("seat")).GetActor() == chair->GetOwner());
}

TEST(an_actor_takes_over_what_the_scenario_spawned_under_its_name) {
    guest->ThingName = TEXT("Ada");
    start("spawn = [{ character = 'guest', name = 'Ada', at = [5, 0, 5] }]");
    CHECK(count(EConatusSort::Agent) == 1 && is_at(guest, 0, 0) && reaches(EConatusPhase::Perform));
}

TEST(each_copy_gets_a_thing_of_its_own_even_after_another_is_gone) {
    chair->PreSave({});
    start();
    UConatusComponent* first = spawn_copy(*chair, "Copy", {0, 300, 0});
    first->bPersistent = true;
    const FString first_key = first->GetThingKey();
    first->GetOwner()->Destroy();
    run(frame);
    const UConatusComponent* second = spawn_copy(*chair, "Copy", {0, 600, 0});
    CHECK(is_at(second, 0, 600) && second->GetThingKey() != first_key &&
          count(EConatusSort::Object) == 3);
    CHECK(subsystem().GetKeysWithoutActors().items == std::vector{first_key});
}

TEST(instances_of_one_level_have_things_of_their_own) {
    start();
    const auto load_hut = [&](double y) {
        ULevel* hut = world->load_level("Hut");
        hut->streaming->LevelTransform.location.Y = y;
        UConatusComponent* stool = place_chair(hut, "Stool", {0, y, 0}, 0);
        stool->StoredId = TEXT("stool");
        hut->show();
        return stool;
    };
    const UConatusComponent *north = load_hut(500), *south = load_hut(-500);
    const conatus::Thing southern = south->thing();
    north->GetOwner()->GetLevel()->unload();
    south->GetOwner()->GetLevel()->unload();
    CHECK(load_hut(-500)->thing() == southern && count(EConatusSort::Object) == 3);
}

TEST(destroying_an_object_ends_the_action_at_it) {
    int heard = 0;
    chair->OnEvent.listen(
        [&](const FConatusEvent& event) { heard += event.Kind == EConatusEventKind::Started; });
    start();
    CHECK(reaches(EConatusPhase::Perform) && heard == 1);
    chair->GetOwner()->Destroy();
    run(0.1);
    CHECK(endings == std::vector{EConatusReason::TargetGone} &&
          subsystem().GetKeysWithoutActors().IsEmpty());
}

TEST(an_agent_that_is_streamed_out_lives_on_and_comes_back_where_it_has_got_to) {
    pawn().Destroy();
    ULevel* cell = world->load_level("Cell_1");
    guest = place_guest(cell, "Guest", {}, 1);
    cell->show();
    start();
    run(1);
    const conatus::Thing agent = guest->thing();
    cell->unload();
    run(10);

    // A patch has renamed the actor and its cell.
    cell = world->load_level("Cell_7");
    guest = place_guest(cell, "Visitor", {}, 1);
    cell->show();
    run(frame);
    CHECK(guest->thing() == agent && feet_of(guest).X > 800 &&
          guest->Cue.Phase == EConatusPhase::Perform);
}

TEST(furniture_that_play_has_moved_stays_there_when_its_level_is_hidden_and_shown) {
    start();
    chair->put({{700, 300, 0}, {}});
    run(frame);
    world->persistent->hide();
    world->persistent->show();
    const FConatusSave saved = save();
    restart();
    chair = place_chair(world->persistent, "Chair", {1000, 0, 0}, 2);
    start();
    CHECK(subsystem().Load(saved) && is_at(chair, 700, 300));
}

TEST(an_inactive_object_is_not_used_and_an_inactive_agent_stands) {
    chair->bAutoActivate = false;
    start();
    run(2);
    CHECK(guest->Cue.Action.IsNone());
    chair->Activate();
    CHECK(run_until([&] { return feet_of(guest).X > 200; }));
    guest->Deactivate();
    const FConatusSave saved = save();
    run(2);
    CHECK(feet_of(guest).X < 250);
    guest->Activate();
    CHECK(reaches(EConatusPhase::Perform) && subsystem().Load(saved) && !guest->IsActive());
}

TEST(a_danger_burns_while_its_component_is_active_and_leaves_its_stove_standing) {
    auto* fire = add<UConatusDangerComponent>(chair->GetOwner(), "Fire");
    fire->Kind = "fire";
    fire->Radius = 50;
    fire->bAutoActivate = false;
    start();
    for (int time = 0; time < 2; ++time) {
        CHECK(count(EConatusSort::Danger) == 0);
        fire->Activate();
        CHECK(is_about(Things::GetDangerInfo(fire->GetThing()).Radius, 50));
        fire->Deactivate();
    }
    fire->Activate();
    CHECK(Things::RemoveThing(fire->GetThing()));
    run(frame);
    CHECK(!fire->thing() && !chair->GetOwner()->IsHidden());
}

TEST(a_patch_that_removes_a_kind_hides_its_actor_until_another_brings_it_back) {
    chair->Kind = "stool";
    int removals = 0;
    chair->OnRemoved.listen([&] { ++removals; });
    start("objects.stool = {}");
    CHECK(subsystem().Reload(den_with()) && removals == 1 && chair->GetOwner()->IsHidden());
    CHECK(subsystem().Reload(den_with("objects.stool = {}")) && chair->thing() &&
          !chair->GetOwner()->IsHidden());
}

TEST(a_handler_may_destroy_its_own_actor_and_spawn_others) {
    guest->OnCue.listen([&](const FConatusCue& cue) {
        if (cue.Phase != EConatusPhase::Travel) return;
        for (int copy = 0; copy < 40; ++copy) spawn_copy(*chair, "Copy", {0, 100.0 * copy, 0});
        pawn().Destroy();
    });
    start();
    run(1);
    CHECK(count(EConatusSort::Agent) == 0 && count(EConatusSort::Object) == 41);
}

TEST(an_event_is_not_handed_on_once_a_handler_has_loaded) {
    start();
    const FConatusSave saved = save();
    int loads = 0, heard = 0;
    guest->OnActionChosen.listen(
        [&](const FConatusEvent&) { loads += loads == 0 && subsystem().Load(saved); });
    chair->OnEvent.listen([&](const FConatusEvent&) { ++heard; });
    CHECK(run_until([&] { return loads == 1; }) && heard == 0 && reaches(EConatusPhase::Perform));
}

TEST(a_scenario_for_a_2d_game_is_complained_of) {
    start("spawn = [{ character = 'guest', at = [3, 4] }]");
    CHECK(was_logged("up = \"y\""));
}

TEST(a_second_start_has_every_actor_join_afresh) {
    start();
    run(2);
    start("spawn = [{ character = 'guest' }]");
    CHECK(count(EConatusSort::Agent) == 2 && guest->thing() && chair->thing());
}

}  // namespace unreal_tests
