//! The campus, left to itself.

use std::collections::BTreeMap;

use conatus::*;

use crate::{CAMPUS, HOUR};
use support::*;

fn is_listening(game: &Game, agent: AgentHandle) -> bool {
    game.doing(agent) == "attend_lecture" && game.intent(agent).phase == Phase::Perform
}

/// `CONATUS_NEAR=1` has every agent decide each second, which takes an optimised build.
#[test]
fn over_a_week_lectures_are_attended_needs_are_met_and_nobody_is_stuck() {
    let is_near = std::env::var_os("CONATUS_NEAR").is_some();
    let mut game = if is_near { Game::new(&[CAMPUS]) } else { Game::far(&[CAMPUS]) };
    game.world.start_tally();
    let (mut due, mut present, mut last_start, mut longest_gap) = (0, 0, BTreeMap::new(), 0.0_f64);
    for hour in 7..7 + 7 * 24 {
        game.run_to(1 + hour / 24, f64::from(hour % 24) + 5.0 / 60.0);
        for agent in game.world.agents() {
            let appointment = game.world.appointment(agent).unwrap();
            if appointment.is_some_and(|it| it.name.ends_with("lecture")) {
                due += 1;
                present += u32::from(
                    game.doing(agent).ends_with("lecture")
                        && game.intent(agent).phase == Phase::Perform,
                );
            }
        }
        for event in game.events.drain(..) {
            if matches!(event.what, Happening::Started) {
                last_start.insert(event.agent, event.time);
            }
        }
        let gaps =
            game.world.agents().map(|it| game.world.time() - last_start.get(&it).unwrap_or(&0.0));
        longest_gap = gaps.fold(longest_gap, f64::max);
    }
    let needs = game.world.tally().unwrap().needs;
    let danger = needs.iter().map(|it| it.danger).sum::<f64>()
        / needs.iter().map(|it| it.seconds).sum::<f64>();
    println!(
        "{present} of {due} on time; danger {danger:.5}; longest gap {:.1} h",
        longest_gap / HOUR
    );
    assert_eq!((game.world.agents().count(), due), (200, 180 * 2 * 5));
    assert!(f64::from(present) >= 0.95 * f64::from(due));
    assert!(danger < 0.005);
    assert!(
        longest_gap < 12.0 * HOUR,
        "nobody goes longer than a night without starting something"
    );
}

#[test]
fn fire_empties_a_lecture_and_it_resumes() {
    let mut game = Game::far(&[CAMPUS, "clock.start = '08:45'"]);
    let listeners = |game: &Game| game.world.agents().filter(|it| is_listening(game, *it)).count();
    let benches = game.object("benches 1");
    game.run_to(1, 9.1);
    assert_eq!((listeners(&game), game.occupants(benches).len()), (88, 44));

    let fire = game.add_danger("fire", [-55.0, 0.0, -118.0]);
    game.run_to(1, 9.2);
    assert_eq!((listeners(&game), game.occupants(benches).len()), (44, 0));
    let theatre = game.id("north_theatre");
    assert!(
        game.world.agents().all(|it| !game.world.is_in_zone(game.location(it), theatre).unwrap())
    );
    assert!(game.emotion(game.agent("Arts student 1"), "fear") < 0.8);

    game.world.remove_danger(fire).unwrap();
    game.run_to(1, 9.35);
    assert!(listeners(&game) >= 86);
    assert_eq!(game.doing(game.agent("Arts lecturer")), "give_lecture");
}
