//! The colony, whose own rules make and remove people, things and jobs all year.

use conatus::*;
use support::{Audit, assert_nothing_stays_claimed, load};

use crate::{assert_year_is_flat, figures, heap};

#[test]
#[ignore = "it takes minutes"]
fn the_colony_lives_a_year_in_flat_memory() {
    let scenario = load(&[include_str!("../../scenarios/colony.conatus.toml")]);
    let mut world = World::new(&scenario, &Options::default()).unwrap();
    let (mut tallies, mut held) = (Vec::new(), vec![0]);
    for day in 0..365 {
        held.push(held[day] + heap::growth(|| live_a_day(&mut world)));
        tallies.extend(world.tally());
        assert!(world.agents().count() >= 6, "the colony has dwindled by day {day}");
    }
    println!("bytes by week: {:?}", Vec::from_iter(held.iter().step_by(7)));
    assert_year_is_flat(&held);

    // The first month is spent on building beds.
    let [spring, winter] = [&tallies[30..120], &tallies[275..]].map(|it| figures(&scenario, it));
    for ((name, earlier), (_, later)) in spring.iter().zip(&winter) {
        assert!((earlier - later).abs() < 5.0, "{name} went from {earlier:.1} to {later:.1}");
    }
    assert_nothing_stays_claimed(&mut world);
}

fn live_a_day(world: &mut World) {
    let mut audit = Audit::new(world);
    world.start_tally();
    for _hour in 0..24 {
        // At the colony's clock speed of 10.
        world.tick(360.0).unwrap();
        let events = Vec::from_iter(world.take_events());
        audit.check(world, &events);
    }
}
