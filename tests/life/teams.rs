//! Those who share a role, and staff with more than one duty.

use std::collections::BTreeSet;

use crate::{live, spells_of, world_of};

const POST: &str = r#"
    include = "human"
    clock = { speed = 20, start = "09:00" }
    actions = { man_booth.lasts = "1h", patrol.lasts = "30m", service.lasts = "45m" }
    objects = { booth.offers = "man_booth", fence = { offers = "patrol", slots = 2 } }
    roles.officer.actions = { man_booth = 0.8, patrol = 0.5 }
    characters.officer = { extends = "adult", roles = "officer" }
    place = [{ object = "booth" }, { object = "fence", at = [10, 0] }]"#;

fn hours_at(action: &str, texts: &[&str]) -> f64 {
    spells_of(action, &live(&mut world_of(texts), 6.0)).iter().map(|it| it.to - it.from).sum()
}

#[test]
fn two_officers_keep_the_booth_manned_and_a_lone_one_also_patrols() {
    assert!(hours_at("man_booth", &[POST, "spawn = [{ character = 'officer', count = 2 }]"]) > 5.9);
    assert!(hours_at("patrol", &[POST, "spawn = [{ character = 'officer' }]"]) > 0.9);
}

#[test]
fn long_work_gets_round_to_every_target() {
    let targets = |hours: f64, place: &str| {
        let mechanic = "objects.jeep.offers = 'service'
            objects.generator.offers = 'service'
            roles.mechanic.actions.service = 0.6
            characters.mechanic = { needs = [], roles = 'mechanic' }
            spawn = [{ character = 'mechanic' }]";
        let spells = live(&mut world_of(&[POST, mechanic, place]), hours);
        BTreeSet::from_iter(spells_of("service", &spells).into_iter().map(|it| it.target)).len()
    };
    let mixed = "place = [{ object = 'jeep' }, { object = 'generator', at = [5, 0] }]";
    let alike = "place = [{ object = 'jeep' }, { object = 'jeep', at = [5, 0] }]";
    assert_eq!([targets(2.0, mixed), targets(2.0, alike), targets(8.0, alike)], [2, 1, 2]);
}

const DESK: &str = r#"
    include = "human"
    clock = { speed = 20, start = "09:00" }
    actions.serve = {}
    actions.shelve.lasts = "1h"
    actions.borrow = { score = 0.5, lasts = "3m", cooldown = "1d", when = "clerk is present and time > 13:00" }
    objects.desk.slots = { clerk.offers = "serve", customer.offers = "borrow" }
    characters.reader = { needs = [], actions = "borrow" }
    place = [{ object = "desk" }]
    spawn = [{ character = "reader", at = [20, 0] }]"#;

#[test]
fn a_waiting_customer_comes_before_a_weightier_duty() {
    let clerk = "objects.shelf.offers = 'shelve'
        roles.clerk.actions = { serve = 0.1, shelve = 0.9 }
        characters.clerk = { needs = [], actions = [], roles = 'clerk' }
        place = [{ object = 'shelf', at = [9, 0] }]
        spawn = [{ character = 'clerk' }]";
    let loans = spells_of("borrow", &live(&mut world_of(&[DESK, clerk]), 4.3));
    assert_eq!(loans.len(), 1);
}

#[test]
fn no_customer_sets_out_while_the_clerk_is_at_lunch() {
    let clerk = "objects.canteen.offers = 'eat'
        roles.clerk.actions.serve = 0.6
        place = [{ object = 'canteen', at = [9, 0] }]
        characters.clerk = { extends = 'adult', roles = 'clerk' }
        spawn = [{ character = 'clerk' }]";
    let mut game = support::Game::new(&[DESK, clerk]);
    let (clerk, reader) = (game.agent("clerk"), game.agent("reader"));
    game.run_to(1, 12.95);
    game.set_need(clerk, "hunger", 0.95);
    game.run_to(1, 13.2);
    assert_eq!((game.doing(clerk), game.choices(reader).len()), ("eat", 0));
    game.run_to(1, 15.0);
    assert_eq!(game.times_done(reader, "borrow"), 1);
}

const BANK: &str = r#"
    include = "human"
    clock.speed = 20
    actions = { file.lasts = "30m", advise.lasts = "30m", count.lasts = "15m" }
    objects = { desk.offers = ["file", "advise"], vault.offers = "count" }
    roles.manager.actions = { file = 0.6, advise = 0.5, count = 0.3 }
    schedules.office.day = { from = "09:00", to = "17:00", role = "manager" }
    place = [{ object = "desk" }, { object = "vault", at = [10, 0] }]
    spawn = [{ character = "adult", schedule = "office" }]"#;

#[test]
fn the_least_of_three_duties_has_its_turn() {
    let counts = spells_of("count", &live(&mut world_of(&[BANK]), 9.0)).len();
    assert!((2..=4).contains(&counts), "{counts}");
}

#[test]
fn a_need_that_comes_once_in_days_waits_until_after_work() {
    let bills = "needs.bills = { fills_in = '3d', start = 0.25 }
        actions.pay = { satisfies.bills = 0.5, lasts = '20m' }
        objects.post_office.offers = 'pay'
        place = [{ object = 'post_office', at = [0, 15] }]";
    let paid = spells_of("pay", &live(&mut world_of(&[BANK, bills]), 12.0));
    assert!(paid.len() == 1 && paid[0].from >= 17.0, "{paid:?}");
}
