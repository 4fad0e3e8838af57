//! The player as an agent with no mind, and interaction menus.

use conatus::{Body, Report, Target};

use crate::*;

const PLAYER: &str = r#"
    dangers.fire = {}
    characters.player = { mindless = true, needs = "hunger", stock.coins = 2 }
    spawn = [{ character = "player", start = { hunger = 0.9 } }]
"#;

fn playing() -> (Game, AgentHandle) {
    let (mut game, _) = keith_in(&[BAKERY, PLAYER]);
    let player = game.agent("player");
    game.world.set_body(player, Body::Hosted).unwrap();
    (game, player)
}

fn menu(game: &Game, agent: AgentHandle, target: impl Into<Target>) -> Vec<String> {
    let entries = game.world.menu(agent, target).unwrap().into_iter().map(|entry| {
        let action = game.world.scenario().name_of(entry.action).unwrap();
        entry.refusal.map_or(action.to_owned(), |refusal| format!("{action}: {refusal}"))
    });
    entries.collect()
}

#[test]
fn the_player_does_nothing_unbidden_however_hungry_or_endangered() {
    let (mut game, player) = playing();
    game.set_stock(player, "bread", 1.0);
    game.add_danger("fire", game.location(player));
    game.run(20.0);
    assert!(game.choices(player).is_empty());
}

#[test]
fn a_menu_lists_what_a_target_offers_with_the_reason_for_each_refusal() {
    let (mut game, player) = playing();
    let counter = game.object("counter");
    let barred = "serve: the owner does not permit it";
    assert_eq!(
        menu(&game, player, counter),
        [barred, "buy: a condition does not hold (cashier is present)"]
    );
    set_open(&mut game, true);
    assert_eq!(menu(&game, player, counter), [barred, "buy"]);
    game.set_stock(player, "coins", 1.0);
    assert_eq!(menu(&game, player, counter)[1], "buy: the agent lacks what it costs (coins)");
    game.set_stock(counter, "bread", 0.0);
    assert_eq!(menu(&game, player, counter)[1], "buy: too little is in stock (bread)");
}

#[test]
fn the_player_buys_from_the_menu_and_can_then_eat_what_he_carries() {
    let (mut game, player) = playing();
    set_open(&mut game, true);
    let on_the_spot = |game: &Game| menu(game, player, Target::Nothing).remove(0);
    assert_eq!(on_the_spot(&game), "eat: the agent lacks what it costs (bread)");
    game.command(player, "buy", game.object("counter"));
    game.wait_for(player, "buy", Phase::Travel);
    game.report(player, Report::Done);
    game.wait_until_done(player, "buy");
    assert_eq!(on_the_spot(&game), "eat");
}

#[test]
fn the_player_can_take_the_till_and_serve_a_customer_until_he_walks_off() {
    let (mut game, player) = playing();
    let (keith, counter) = (game.agent("Keith"), game.object("counter"));
    game.world.set_member(player, game.group("bakers"), true).unwrap();
    let order = game.command(player, "serve", counter);
    game.wait_for(player, "serve", Phase::Travel);
    game.report(player, Report::Done);
    game.set_need(keith, "hunger", 0.5);
    game.wait_until_done(keith, "buy");
    assert_eq!(menu(&game, game.agent("Bea"), counter)[0], "serve: every slot is taken");
    game.world.cancel_command(player, order).unwrap();
    assert_eq!(game.occupants(counter), []);
}
