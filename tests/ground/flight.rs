//! Flight begins in time, leads away, and goes on until it is safe.

use crate::*;

/// Has a danger of radius 3 follow Keith at 1 m/s. Returns the nearest that its centre came.
fn chase(game: &mut Game, from: Vec3, seconds: u32) -> f32 {
    let (keith, wolf) = (game.agent("Keith"), game.add_danger("fire", from));
    let (mut at, mut nearest) = (from, f32::INFINITY);
    for _ in 0..10 * seconds {
        let here = game.location(keith).position;
        nearest = nearest.min(at.distance(here));
        at = at + (here - at) * (0.1 / at.distance(here).max(0.1));
        game.world.move_danger(wolf, at.into(), 3.0).unwrap();
        game.run(0.1);
    }
    nearest
}

#[test]
fn one_who_is_chased_keeps_ahead_in_a_few_long_runs() {
    let mut game = Game::new(&[KEITH]);
    assert!(chase(&mut game, flat(-15.0, 0.0), 60) > 6.0);
    assert!(game.times_done(game.agent("Keith"), "flee") <= 3);
}

#[test]
fn one_who_is_chased_passes_a_dead_end_by() {
    // The passage straight ahead ends after 10 m. The one to the side goes on.
    let passages =
        "floor = [{ from = [-20, -1], to = [10, 1] }, { from = [1, -1], to = [3, 120] }]";
    let mut game = Game::new(&[KEITH, passages]);
    assert!(chase(&mut game, flat(-9.0, 0.0), 40) > 3.0);
    assert!(game.location(game.agent("Keith")).position.y > 30.0);
}

#[test]
fn one_who_is_cornered_does_not_flee_anew_in_every_frame() {
    let mut game = Game::new(&[KEITH, "floor = [{ from = [-20, -1], to = [2, 1] }]"]);
    chase(&mut game, flat(-9.0, 0.0), 7);
    assert!(
        game.choices(game.agent("Keith")).len() < 12,
        "{:?}",
        game.choices(game.agent("Keith")).len()
    );
}

#[test]
fn the_exit_beyond_the_fire_is_not_taken_though_it_is_nearer() {
    let hall = "waypoint = [{ name = 'w', at = [-12, 0], to = 'm' }, { name = 'm', to = 'e' }, { name = 'e', at = [8, 0] }]";
    for ground in ["", hall, "floor = [{ from = [-13, -1], to = [9, 1] }]"] {
        for (exits, wanted) in [("{ object = 'door', at = [-12, 0] },", true), ("", false)] {
            let things = format!(
                "objects.door.offers = 'flee'\nplace = [{exits} {{ object = 'door', at = [8, 0] }}, {{ danger = 'fire', at = [2, 0] }}]"
            );
            let mut game = Game::new(&[KEITH, &things, ground]);
            let keith = game.agent("Keith");
            let mut nearest = f32::INFINITY;
            game.run_until(|game| {
                nearest = nearest.min(game.location(keith).position.distance(flat(2.0, 0.0)));
                game.times_done(keith, "flee") > 0
            });
            assert!(nearest >= 2.0, "{nearest} m from the fire on {ground}");
            assert!(!wanted || game.location(keith).position == flat(-12.0, 0.0), "{ground}");
        }
    }
}
