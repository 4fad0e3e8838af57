//! Every effect and rule of work, under a meddling host, saves and patches.

use conatus::*;
use support::*;

#[test]
fn the_camp_has_every_kind_of_event_that_rules_give() {
    let mut game = Game::new(&[CAMP]);
    game.run(800.0);
    use EventKinds as It;
    for kind in
        [It::ADDED, It::REMOVED, It::CHANGED, It::ROLE, It::JOB_POSTED, It::JOB_ENDED, It::FIRED]
    {
        assert!(game.told(kind).count() > 1, "{kind:?}");
    }
}

#[test]
fn no_host_can_break_a_lifecycle_or_leak_a_claim() {
    meddle_with(&load(&[CAMP]), |_| {}, |game| game.run(60.0));
}

#[test]
fn a_save_at_any_moment_goes_on_as_the_world_does() {
    let doing = |world: &World, agent| {
        let intent = world.intent(agent).unwrap();
        intent.map(|it| world.scenario().name_of(it.action).unwrap().to_owned())
    };
    let seen = save_at_any_moment(&load(&[CAMP]), doing);
    assert!(
        ["build", "fell", "haul", "take"].iter().all(|it| seen.contains(&it.to_string())),
        "{seen:?}"
    );
}

#[test]
fn a_patch_at_any_moment_can_take_the_rules_away_and_bring_them_back() {
    let bare = &CAMP[..CAMP.find("[plans.quit]").unwrap()];
    let bare = bare.replace("crew = 2", "").replace(r#", decays = "1 per 20m""#, "");
    let first = "objects.rock = {}\ncharacters.ghost = {}\nnumbers.age = {}\nstocks.ore = {}\nneeds.awe.fills_in = 'never'";
    patch_at_any_moment(&load(&[CAMP]), &load(&[&bare]), &load(&[first, CAMP]));
}
