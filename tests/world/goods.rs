//! Goods, money, and errands for what an action costs.

use conatus::{EventKinds, Happening, Motive, Party};

use crate::*;

/// Keith's coins and bread, the bakers' coins and the counter's bread.
fn books(game: &Game) -> [f64; 4] {
    let keith = game.agent("Keith");
    [
        game.stock(keith, "coins"),
        game.stock(keith, "bread"),
        game.stock(game.group("bakers"), "coins"),
        game.stock(game.object("counter"), "bread"),
    ]
}

const UNTOUCHED: [f64; 4] = [5.0, 0.0, 0.0, 1.0];

const WORK: &str = r#"
    actions.dig = { lasts = "3s", gives = { coins = 1 } }
    objects.field = { offers = "dig" }
    place = [{ object = "field", at = [0, 0, 5] }]
"#;

#[test]
fn a_hungry_one_with_coins_buys_bread_and_eats_what_he_carries() {
    let (mut game, keith) = at_the_bakery(WORK);
    assert_eq!(game.wait_for(keith, "buy", Phase::Travel).motive, Motive::Errand(game.id("eat")));
    assert!(game.world.explain(keith).unwrap().to_string().contains("in order to eat"));
    game.wait_until_done(keith, "eat");
    assert_eq!(game.choices(keith), ["buy", "eat"]);
    assert_eq!(books(&game), [3.0, 0.0, 2.0, 0.0]);
}

#[test]
fn one_without_coins_works_first_and_no_longer_than_he_must() {
    let (mut game, keith) = at_the_bakery(WORK);
    game.set_stock(keith, "coins", 0.0);
    game.wait_until_done(keith, "eat");
    game.run(30.0);
    assert_eq!(game.choices(keith), ["dig", "dig", "buy", "eat"]);
}

#[test]
fn one_without_coins_earns_them_while_the_shop_is_closed_but_not_if_it_bars_him() {
    let members_only = "actions.buy = { overrides = true, when = 'self in bakers' }";
    for (more, coins) in [("", 2.0), (members_only, 0.0)] {
        let (mut game, keith) = keith_in(&[BAKERY, WORK, more]);
        game.set_stock(keith, "coins", 0.0);
        game.set_need(keith, "hunger", 0.5);
        game.run(30.0);
        assert_eq!((game.stock(keith, "coins"), game.stock(keith, "bread")), (coins, 0.0));
    }
}

#[test]
fn one_with_no_way_to_earn_is_told_what_he_lacks() {
    let (mut game, keith) = at_the_bakery("");
    game.set_stock(keith, "coins", 1.0);
    game.run(5.0);
    let text = game.world.explain(keith).unwrap().to_string();
    assert!(text.contains("buy at counter: the agent lacks what it costs (coins)"), "{text}");
    assert_eq!(game.doing(keith), "nothing");
}

#[test]
fn an_errand_is_dropped_when_its_purpose_is_gone() {
    let ways: [fn(&mut Game, AgentHandle); 2] = [
        |game, keith| game.set_need(keith, "hunger", 0.0),
        |game, keith| game.world.set_forbidden(keith, game.id("eat"), true).unwrap(),
    ];
    for take_the_purpose_away in ways {
        let (mut game, keith) = at_the_bakery("");
        game.wait_for(keith, "buy", Phase::Travel);
        take_the_purpose_away(&mut game, keith);
        game.run(20.0);
        assert_eq!(books(&game), UNTOUCHED);
    }
}

#[test]
fn two_buyers_never_get_the_last_loaf() {
    let nina = "spawn = [{ character = 'tenant', name = 'Nina', start = { hunger = 0 } }]";
    let (mut game, keith) = at_the_bakery(nina);
    let nina = game.agent("Nina");
    game.set_need(nina, "hunger", 0.5);
    game.run(0.1);
    assert_eq!(game.refusal(nina, "buy"), Some(Reason::OutOfStock));
    game.run(30.0);
    assert_eq!([keith, nina].map(|it| game.times_done(it, "eat")), [1, 0]);
    assert_eq!(game.stock(nina, "coins"), 5.0);
}

#[test]
fn goods_are_reserved_on_choosing_and_an_interruption_moves_nothing() {
    for phase in [Phase::Travel, Phase::Perform] {
        let (mut game, keith) = at_the_bakery("");
        let reserved = |game: &Game| {
            [(Party::from(keith), "coins"), (game.object("counter").into(), "bread")]
                .map(|(holder, stock)| game.world.reserved_stock(holder, game.id(stock)).unwrap())
        };
        game.wait_for(keith, "buy", phase);
        assert_eq!((reserved(&game), books(&game)), ([2.0, 1.0], UNTOUCHED));
        game.world.set_taken(keith, true).unwrap();
        assert_eq!((reserved(&game), books(&game)), ([0.0, 0.0], UNTOUCHED));
    }
}

#[test]
fn a_deal_falls_through_whole_when_the_game_takes_away_either_side_of_it() {
    let (mut game, keith) = at_the_bakery("");
    game.wait_for(keith, "buy", Phase::Perform);
    game.set_stock(keith, "coins", 1.0);
    game.run(5.0);
    assert_eq!(game.endings(keith, "buy"), [interrupted(Reason::CannotAfford)]);
    assert_eq!(books(&game), [1.0, 0.0, 0.0, 1.0]);

    game.set_stock(keith, "coins", 5.0);
    game.wait_for(keith, "buy", Phase::Perform);
    game.set_stock(game.object("counter"), "bread", 0.0);
    game.run(5.0);
    assert_eq!(game.endings(keith, "buy")[1], interrupted(Reason::OutOfStock));
    assert_eq!(books(&game), [5.0, 0.0, 0.0, 0.0]);
}

#[test]
fn nobody_is_paid_who_has_no_room_for_it() {
    let (mut game, keith) =
        at_the_bakery("groups.bakers = { overrides = true, stock.coins = { start = 0, max = 1 } }");
    game.run(1.0);
    assert_eq!(game.refusal(keith, "buy"), Some(Reason::NoRoom));
}

#[test]
fn a_game_with_its_own_inventory_keeps_in_step_by_the_handovers() {
    let (mut game, keith) = at_the_bakery("");
    let mut purse = 40.0;
    game.set_stock(keith, "coins", purse);
    game.wait_until_done(keith, "eat");
    let mut told = Vec::new();
    for event in game.told(EventKinds::HANDOVER) {
        let Happening::Handover(it) = event.what else { unreachable!() };
        told.push((game.world.scenario().name_of(it.stock).unwrap(), it.from, it.to));
        purse -= if it.stock == game.id("coins") { it.amount } else { 0.0 };
    }
    let (own, counter) = (Some(keith.into()), Some(game.object("counter").into()));
    let bakers = Some(game.group("bakers").into());
    assert_eq!(told, [("coins", own, bakers), ("bread", counter, own), ("bread", own, None)]);
    assert_eq!((purse, game.stock(keith, "coins")), (38.0, 38.0));
}

#[test]
fn an_action_with_a_result_and_no_length_comes_to_an_end() {
    for result in ["gives.apples = 1", "on_done = 'apples += 1'"] {
        let mut game = Game::new(&[&format!(
            "actions.pick = {{ score = 1, anywhere = true, {result} }}
            characters.picker.stock.apples = 0
            spawn = [{{ character = 'picker' }}]"
        )]);
        game.run(35.0);
        assert_eq!(game.stock(game.agent("picker"), "apples"), 3.0, "{result}");
    }
}

#[test]
fn goods_that_move_to_nobody_are_used_up() {
    let mut game = Game::new(&["characters.guest = {}
        actions.dine = { score = 0.5, lasts = '2s', moves = { meals = 1, from = 'target', to = 'nobody' } }
        objects.buffet = { offers = 'dine', stock.meals = 2 }
        place = [{ object = 'buffet' }]
        spawn = [{ character = 'guest' }]"]);
    let (guest, buffet) = (game.agent("guest"), game.object("buffet"));
    game.run(1.0);
    let saved = game.world.save().unwrap();
    let (loaded, _) =
        conatus::World::load(game.world.scenario(), &saved, &Default::default()).unwrap();
    game.go_on_with(loaded);
    game.run(30.0);
    assert_eq!(game.times_done(guest, "dine"), 2);
    assert_eq!([game.stock(guest, "meals"), game.stock(buffet, "meals")], [0.0, 0.0]);
}
