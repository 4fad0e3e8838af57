//! Whatever a host does, goods and money are conserved and nothing stays claimed.

use std::collections::BTreeMap;

use conatus::{Event, EventKinds, Happening, Options, Party, StockId, World};
use support::*;

type Books = BTreeMap<(String, StockId), f64>;

fn account(party: Party, stock: StockId) -> (String, StockId) {
    (format!("{party:?}"), stock)
}

fn books(world: &World, goods: &[StockId]) -> Books {
    let holdings = parties(world).into_iter().flat_map(|party| {
        goods.iter().map(move |&stock| (account(party, stock), world.stock(party, stock).unwrap()))
    });
    holdings.collect()
}

/// Books the handovers, and returns how many there were.
fn post(books: &mut Books, events: &[Event]) -> usize {
    let mut handovers = 0;
    for event in events {
        let Happening::Handover(it) = event.what else { continue };
        for (party, amount) in [(it.from, -it.amount), (it.to, it.amount)] {
            let Some(party) = party else { continue };
            // What a thing that was made began with is not told of.
            let Some(held) = books.get_mut(&account(party, it.stock)) else { continue };
            *held += amount;
            assert!(*held >= 0.0, "{it:?} is an overdraft");
        }
        handovers += 1;
    }
    handovers
}

/// Every holding changes by just what the handovers say, and each of those takes what it gives.
fn assert_conserved(files: &[&str], goods: &[&str], cases: u32) {
    let (scenario, handovers) = (load(files), std::cell::Cell::new(0));
    for_many_seeds(cases, |seed| {
        let (mut game, mut meddler) =
            (Game::with(&scenario, &Options::seeded(seed)), Meddler::new(seed));
        meddler.sets_stocks = false;
        let goods: Vec<_> = goods.iter().map(|name| game.id(name)).collect();
        let mut expected = books(&game.world, &goods);
        for _ in 0..600 {
            game.world.tick(0.5).unwrap();
            meddler.meddle(&mut game.world);
            game.listen();
            handovers.set(handovers.get() + post(&mut expected, &game.events));
            let removals = game.told(EventKinds::REMOVED);
            let removed = Vec::from_iter(removals.map(|event| format!("{:?}", event.target)));
            game.events.clear();
            let found = books(&game.world, &goods);
            for (account, amount) in &found {
                assert!(expected.get(account).is_none_or(|it| it == amount), "{account:?}");
            }
            let is_gone = |(account, _): &(&_, &f64)| !found.contains_key(*account);
            let has_left = |party: &str| removed.iter().any(|it| it == party);
            for (account, amount) in expected.iter().filter(is_gone) {
                assert!(*amount == 0.0 || !has_left(&account.0), "{account:?} left with {amount}");
            }
            expected = found;
        }
        assert_nothing_stays_claimed(&mut game.world);
    });
    assert!(handovers.get() > 10 * cases as usize, "only {} handovers", handovers.get());
}

#[test]
fn no_host_can_make_or_lose_goods_or_leak_a_reservation_in_the_town() {
    assert_conserved(&[TOWN], &["coins", "bread"], 16);
}

#[test]
fn no_host_can_make_or_lose_goods_or_leak_a_reservation_in_the_shop() {
    let no_deliveries =
        "objects.pallet = { overrides = true, stock = { bread.refill = 0, tea.refill = 0 } }";
    assert_conserved(&[crate::shop::SHOP, no_deliveries], &["coins", "bread", "tea"], 8);
}

#[test]
fn no_effect_makes_or_loses_goods_untold_in_the_camp() {
    assert_conserved(&[CAMP], &["coins", "wood"], 8);
}
