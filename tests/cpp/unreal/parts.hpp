// Portals, walls, zones, patrol paths, observers and sight.

#pragma once

#include "fixture.hpp"

namespace unreal_tests {

TEST(a_portal_puts_the_body_at_its_exit_and_follows_its_actors) {
    place_block(world->persistent, "Wall", {480, -1000, 0}, {520, 1000, 200});
    auto* lift = add_thing<UConatusPortalComponent>(
        place<AStaticMeshActor>(world->persistent, "Lift", {300, 0, 0}, 3), "lift");
    lift->ExitActor = place<AStaticMeshActor>(world->persistent, "Exit", {800, 500, 0});
    build_mesh();
    start("portals.lift = {}");
    lift->ExitActor->transform.location.Y = -500;
    CHECK(run_until([&] { return feet_of(guest).X > 500; }) && is_at(guest, 800, -500, 20));
    CHECK(reaches(EConatusPhase::Perform));
    lift->Deactivate();
    CHECK(!Worlds::GetPortalInfo(lift->GetThing()).bEnabled);
}

TEST(a_wall_stands_until_it_is_deactivated_or_destroyed) {
    ULevel* house = world->load_level("House");
    auto* wall =
        add<UConatusWallComponent>(place<AStaticMeshActor>(house, "Wall", {500, 0, 0}, 3), "Wall");
    wall->points = {{0, -300, 0}, {0, 300, 0}};
    house->show();
    start();
    const auto is_in_view = [&] { return Worlds::IsInView(world, {{}, {}}, {{1000, 0, 0}, {}}); };
    CHECK(run_until([&] { return feet_of(guest).X > 500; }) && std::abs(feet_of(guest).Y) > 290);
    wall->Deactivate();
    const FConatusSave without = save();
    CHECK(is_in_view());
    wall->Activate();
    CHECK(subsystem().Load(without) && !is_in_view());
    house->hide();
    CHECK(!is_in_view());
    house->show();
    wall->GetOwner()->Destroy();
    CHECK(is_in_view());
}

TEST(a_zone_has_the_bounds_of_its_box) {
    auto* zone = add<UConatusZoneComponent>(
        place<AStaticMeshActor>(world->persistent, "Zone", {2000, -1000, 200}));
    zone->Zone = "square";
    start("zones.square = {}");
    CHECK(Worlds::IsInZone(world, {{2400, -1400, 0}, {}}, "square") &&
          !Worlds::IsInZone(world, {{}, {}}, "square"));
    zone->Zone = "squire";
    zone->Refresh();
    CHECK(was_logged("Zone: "));
}

TEST(a_patrol_goes_by_the_points_of_the_objects_path) {
    chair->Kind = "post";
    chair->GetOwner()->transform = {FRotator(0, 90, 0).Quaternion(), {300, 0, 0}};
    add<UConatusPatrolPathComponent>(chair->GetOwner())->points = {{400, 0, 0}, {400, -500, 0}};
    start(R"(
        actions.guard = { moving = "patrol", lasts = "5m" }
        objects.post = { offers = "guard" }
        characters.guest = { overrides = true, idle = "guard" }
    )");
    CHECK(run_until([&] { return is_at(guest, 300, 400, 50); }) &&
          run_until([&] { return is_at(guest, 800, 400, 50); }));
}

TEST(an_observer_makes_the_simulated_agents_around_it_near) {
    add<UConatusObserverComponent>(&pawn())->Radius = 1000;
    start();
    const FConatusThing close = Things::SpawnAgent(world, "guest", {{0, 500, 0}, {}}, {}),
                        remote = Things::SpawnAgent(world, "guest", {{0, 9000, 0}, {}}, {});
    run(0.1);
    CHECK(Agents::GetAgentInfo(close).Detail == EConatusDetail::Near &&
          Agents::GetAgentInfo(remote).Detail == EConatusDetail::Far);
}

TEST(collision_blocks_sight_within_a_budget_and_agents_hide_nobody) {
    chair->GetOwner()->Destroy();
    guest->Kind = "guard";
    place_guest(world->persistent, "Bystander", {200, 0, 0}, 3)->Kind = "statue";
    UConatusAgentComponent* thief = place_guest(world->persistent, "Thief", {500, 0, 0}, 4);
    thief->Kind = "thief";
    AActor* screen = place_block(world->persistent, "Screen", {300, -100, 0}, {320, 100, 300});
    options.bPhysicsSight = true;
    options.SightBudget = 1;
    start(R"(
        characters.guard = { watches = ["thief"], stroll = 0 }
        characters.statue.mindless = true
        characters.thief.mindless = true
    )");
    const auto has_seen = [&] {
        const TArray<FConatusContactInfo> contacts = Minds::GetContacts(&pawn());
        return !contacts.IsEmpty() && contacts[0].Level > 0;
    };
    CHECK(!run_until(has_seen, 2) && world->traces > 0 && world->traces <= 2 * 60);
    screen->Destroy();
    CHECK(run_until(has_seen, 2));
}

}  // namespace unreal_tests
