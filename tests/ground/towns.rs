//! Hundreds of houses: cost follows the people, and a door or a danger disturbs only whom it concerns.

use conatus::tooling::{count_work, nodes_searched, work};

use crate::*;

/// Decisions, things looked at, and nodes searched, in so many frames.
fn cost(world: &mut World, frames: u32, mut each: impl FnMut(&mut World, u32)) -> [u64; 3] {
    let before = [world.counters().decisions, nodes_searched(world)];
    count_work(world);
    for frame in 0..frames {
        each(world, frame);
        world.run_beats(1).unwrap();
        world.take_events().for_each(drop);
    }
    [world.counters().decisions - before[0], work(world) as u64, nodes_searched(world) - before[1]]
}

/// In a small town more people live at an edge, and so have fewer neighbours to weigh.
#[test]
fn a_town_five_times_the_size_costs_little_more_a_head() {
    let [small, large] = [80, 400].map(|houses| cost(&mut street(houses).0, 5000, |_, _| {}));
    assert!((0..3).all(|at| 2 * large[at] < 15 * small[at]), "{small:?} and {large:?}");
}

#[test]
fn a_door_that_swings_in_every_frame_disturbs_few() {
    let [still, swinging] = [false, true].map(|swings| {
        let (mut world, doors) = street(400);
        cost(&mut world, 3000, |world, frame| {
            world.set_portal_enabled(doors[205], !swings || frame % 2 == 0).unwrap()
        })
    });
    // Of a thousand people, fewer than two decide for each swing.
    assert!(swinging[0] < still[0] + 2 * 3000, "{still:?} and {swinging:?}");
}

#[test]
fn everyone_in_a_town_gets_to_work() {
    let (mut world, _) = street(40);
    // Until 09:25, before anyone's first break.
    world.tick(115.0).unwrap();
    let workshops =
        world.agents().filter(|it| world.agent(*it).unwrap().location.area.index() % 10 == 1);
    assert!(workshops.count() >= 95);
}

#[test]
fn a_sleeper_in_a_town_misses_nothing() {
    let [own, polled] = [false, true].map(|is_reference| {
        let (mut world, doors) = street(40);
        if is_reference {
            tooling::make_reference(&mut world);
        }
        let mut told = Vec::new();
        for (step, door) in doors.iter().cycle().take(120).enumerate() {
            world.set_portal_enabled(*door, step % 3 > 0).unwrap();
            world.tick(1.0).unwrap();
            told.extend(
                world
                    .take_events()
                    .map(|it| (it.time, it.agent.index(), it.action, it.what.kind())),
            );
        }
        told
    });
    assert_eq!(own.iter().zip(&polled).find(|(own, polled)| own != polled), None);
}

#[test]
fn a_danger_that_moves_far_off_does_not_wake_those_who_know_of_it() {
    let decisions = [false, true].map(|moves| {
        let (mut game, keith) = hungry("place = [{ object = 'fridge', at = [2, 0] }]");
        let fire = game.add_danger("fire", flat(300.0, 0.0));
        game.world.set_known(keith, fire, true).unwrap();
        game.run(20.0);
        let step = |frame| flat(300.0, if moves { frame as f32 / 100.0 } else { 0.0 });
        cost(&mut game.world, 600, |world, frame| {
            world.move_danger(fire, step(frame).into(), 3.0).unwrap()
        })[0]
    });
    assert!(decisions.iter().all(|count| *count <= 2), "{decisions:?}");
}

#[test]
fn a_tunnel_is_a_short_cut_and_a_walker_turns_to_it_when_it_opens() {
    let (mut game, keith) = hungry(
        r#"
        areas = { town = {}, tunnel = {} }
        portals.stairs = {}
        floor = [{ from = [-5, -5], to = [105, 5] }]
        place = [
            { object = "fridge", at = [100, 0] },
            { portal = "stairs", name = "near", at = [20, 4], to = [0, 0], to_area = "tunnel" },
            { portal = "stairs", name = "far", at = [95, 4], to = [5, 0], to_area = "tunnel" },
        ]
        "#,
    );
    let [near, far] = ["near", "far"].map(|name| game.world.portal_named(name).unwrap());
    game.world.set_portal_enabled(far, false).unwrap();
    assert_eq!(game.wait_for(keith, "eat", Phase::Travel).portal, None);
    game.run(3.0);
    game.world.set_portal_enabled(far, true).unwrap();
    game.run(0.1);
    assert_eq!(game.intent(keith).portal, Some(near));
}
