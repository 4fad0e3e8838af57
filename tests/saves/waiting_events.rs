//! Events that the game has yet to take outlast saves, patches, skips and bursts.

use std::collections::HashMap;

use conatus::*;

use crate::{dice, edited, meddle};
use support::*;

const MARKET: &str = r#"
    needs.hunger = { fills_in = "10m" }
    actions.eat = { satisfies.hunger = 0.5, anywhere = true, costs = { bread = 1 } }
    actions.work = { lasts = "40s", anywhere = true, score = 0.1, gives = { coins = 3 } }
    actions.buy.lasts = "5s"
    actions.buy.moves = [{ bread = 1, from = "target", to = "self" }, { coins = 2, from = "self", to = "target" }]
    objects.stall = { offers = "buy", slots = 3, stock = { bread = 40, coins = 0 } }
    events.tithe = { at = "09:00", to = "everyone", then = "coins -= 1" }
    characters.trader = {}
    place = [{ object = "stall", at = [3, 0] }]
    spawn = [{ character = "trader", count = 4, stock.coins = 2 }]
"#;

/// A game's own count of who holds what, by the name of the stock.
#[derive(Clone, Debug, PartialEq)]
struct Inventory(HashMap<(Party, String), f64>);

impl Inventory {
    fn of(world: &World) -> Self {
        let scenario = world.scenario();
        let amounts = parties(world).into_iter().flat_map(|party| {
            let name = |stock: StockId| scenario.name_of(stock).unwrap().to_owned();
            scenario.ids().map(move |it| ((party, name(it)), world.stock(party, it).unwrap()))
        });
        Self(amounts.collect())
    }

    fn follow(&mut self, world: &mut World, most: usize) {
        let scenario = world.scenario().clone();
        for event in world.take_events().take(most) {
            let Happening::Handover(Handover { stock, amount, from, to, .. }) = event.what else {
                continue;
            };
            for (party, change) in [(from, -amount), (to, amount)] {
                let name = scenario.name_of(stock).unwrap().to_owned();
                party.inspect(|party| *self.0.get_mut(&(*party, name)).unwrap() += change);
            }
        }
    }
}

#[test]
fn a_game_that_keeps_its_own_inventory_agrees_with_the_world_through_saves_loads_and_skips() {
    // The second gives the stocks other ids.
    let versions = [load(&[MARKET]), load(&["stocks = { salt = {}, coins = {} }", MARKET])];
    for_many_seeds(24, |seed| {
        let mut roll = dice(seed);
        let mut world = World::new(&versions[1], &Options::seeded(seed)).unwrap();
        let mut inventory = Inventory::of(&world);
        let mut saved = (world.save().unwrap(), inventory.clone());
        for _ in 0..60 {
            match roll(8) {
                0 | 1 => world.tick(roll(90) as f64).unwrap(),
                2 => world.skip(roll(3000) as f64).unwrap(),
                3 | 4 => inventory.follow(&mut world, roll(30)),
                5 => saved = (world.save().unwrap(), inventory.clone()),
                6 => drop(world.reload(&versions[roll(2)]).unwrap()),
                _ => {
                    world =
                        World::load(&versions[roll(2)], &saved.0, &Options::default()).unwrap().0;
                    inventory = saved.1.clone();
                }
            }
        }
        world.skip(3600.0).unwrap();
        world.reload(&versions[1]).unwrap();
        inventory.follow(&mut world, usize::MAX);
        assert_eq!(inventory, Inventory::of(&world));
        assert!(
            world
                .stock(world.object_named("stall").unwrap(), versions[1].find("coins").unwrap())
                .unwrap()
                > 0.0
        );
    });
}

#[test]
fn every_kind_of_event_comes_out_of_a_save_as_it_went_in() {
    let scenario = load(&[TOWN, HAMLET, INTRIGUE, CRAFTS]);
    let kinds = std::cell::Cell::new(EventKinds::OVERFLOW);
    for_many_seeds(8, |seed| {
        let mut world = World::new(&scenario, &Options::seeded(seed)).unwrap();
        meddle(&mut world, seed, 600);
        let (mut loaded, _) =
            World::load(&scenario, &world.save().unwrap(), &Options::default()).unwrap();
        let waiting = Vec::from_iter(world.take_events());
        assert_eq!(Vec::from_iter(loaded.take_events()), waiting);
        waiting.iter().for_each(|event| kinds.set(kinds.get() | event.what.kind()));
    });
    assert!(kinds.get().0.count_ones() >= 20, "{:b}", kinds.get().0);
}

#[test]
fn a_load_keeps_only_the_kinds_that_it_asks_for_and_numbers_on_from_the_save() {
    let mut world = World::new(&load(&[MARKET]), &Options::default()).unwrap();
    world.tick(300.0).unwrap();
    let goods = options(|it| it.events = EventKinds::HANDOVER);
    let (mut loaded, _) = World::load(world.scenario(), &world.save().unwrap(), &goods).unwrap();
    let waiting = Vec::from_iter(world.take_events());
    let handovers = waiting.iter().copied().filter(|it| it.what.kind() == EventKinds::HANDOVER);
    assert_eq!(Vec::from_iter(loaded.take_events()), Vec::from_iter(handovers));
    loaded.tick(60.0).unwrap();
    assert_eq!(loaded.take_event().unwrap().number, waiting.last().unwrap().number + 1);
}

fn miners(count: usize) -> World {
    let text = format!(
        "actions.dig = {{ score = 1, anywhere = true, lasts = '1m', gives = {{ ore = 2 }} }}
         characters.miner = {{}}
         spawn = [{{ character = 'miner', count = {count} }}]"
    );
    World::new(&load(&[&text]), &Options::default()).unwrap()
}

#[test]
fn a_burst_is_kept_whole_for_a_game_that_takes_it_some_ticks_later() {
    let mut world = miners(30_000);
    (0..10).for_each(|_| world.run_beats(1).unwrap());
    let numbers = Vec::from_iter(world.take_events().map(|event| event.number));
    assert_eq!(numbers, Vec::from_iter(1..=90_000));
}

#[test]
fn a_game_that_never_takes_events_does_not_pay_for_ever_more_of_them() {
    let mut world = miners(30_000);
    world.run_beats(1).unwrap();
    (0..limits::UNHEARD_TICKS).for_each(|_| world.run_beats(0).unwrap());
    let waiting = Vec::from_iter(world.take_events().map(|event| event.what));
    let lost = (90_000 - limits::UNHEARD_EVENTS) as u64;
    assert_eq!(waiting[limits::UNHEARD_EVENTS..], [Happening::Overflow { lost }]);
}

#[test]
fn a_long_skip_sums_handovers_and_tells_of_every_one() {
    let mut world = miners(200);
    world.skip(12.0 * 3600.0).unwrap();
    let amounts = world.take_events().filter_map(|event| match event.what {
        Happening::Handover(handover) => Some(handover.amount),
        _ => None,
    });
    let amounts = Vec::from_iter(amounts);
    let held = world.agents().map(|miner| world.stock(miner, StockId::default()).unwrap());
    let (told, held) = (amounts.iter().sum::<f64>(), held.sum::<f64>());
    assert!(told == held && held > 200.0 * 700.0 * 2.0, "{told} of {held}");
    assert_eq!(amounts.len(), 65_536 + 200);
}

const SHIFTS: &str = r#"
    roles = { cook = {}, waiter = {}, sleeper = {} }
    schedules.day.morning = { from = "07:00", to = "10:00", role = "cook" }
    schedules.day.noon = { from = "11:00", to = "14:00", role = "waiter" }
    schedules.day.night = { from = "15:00", to = "06:00", role = "sleeper" }
    characters.hand.schedule = "day"
    spawn = [{ character = "hand" }]
"#;

fn role_changes(world: &mut World) -> Vec<(Option<String>, bool)> {
    let scenario = world.scenario().clone();
    let change = |event: Event| match event.what {
        Happening::Role { role, worn } => Some((scenario.name_of(role).ok().map(Into::into), worn)),
        _ => None,
    };
    world.take_events().filter_map(change).collect()
}

#[test]
fn a_skip_ends_with_the_roles_that_it_changed() {
    let mut game = Game::new(&[SHIFTS]);
    game.run(1.0);
    game.world.skip(8.0 * 3600.0).unwrap();
    let changes = [(Some("cook".into()), false), (Some("sleeper".into()), true)];
    assert_eq!(role_changes(&mut game.world), changes);
    game.world.skip(24.0 * 3600.0).unwrap();
    assert_eq!(role_changes(&mut game.world), []);
}

#[test]
fn a_role_that_a_patch_removes_is_told_to_be_off() {
    let mut game = Game::new(&[SHIFTS]);
    game.run(1.0);
    game.world.reload(&edited(SHIFTS, &[("cook = {}, ", ""), (", role = \"cook\"", "")])).unwrap();
    assert_eq!(role_changes(&mut game.world), [(None, false)]);
}
