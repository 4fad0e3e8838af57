//! The world that games have: areas, routes, slots, goods, groups, jobs, rules, keys and the player.

mod areas;
mod chance;
mod conservation;
mod errands;
mod goods;
mod groups;
mod hauling;
mod households;
mod jobs;
mod keys;
mod loads;
mod making;
mod offers;
mod own_effects;
mod payments;
mod player;
mod retries;
mod routes;
mod rules_ordeals;
mod shop;
mod tenders;
mod trends;
mod work;
mod zero_bids;

use conatus::{AgentHandle, Outcome, Phase, Reason};
use support::{DONE, Game, failed, interrupted};

/// Keith stands at the origin and wants nothing. His needs hardly rise unless a test sets them.
const KEITH: &str = r#"
    needs.hunger = { fills_in = "10h", start = 0 }
    needs.rest = { fills_in = "10h", start = 0 }
    actions.eat = { satisfies = { hunger = 0.5 }, lasts = "5s" }
    actions.sleep = { satisfies = { rest = 0.5 }, lasts = "10s" }
    objects.fridge = { offers = "eat" }
    objects.bed = { offers = "sleep" }
    characters.tenant = {}
    spawn = [{ character = "tenant", name = "Keith" }]
"#;

/// Keith, in a world of these further files.
#[track_caller]
fn keith_in(files: &[&str]) -> (Game, AgentHandle) {
    let game = Game::new(&[&[KEITH], files].concat());
    let keith = game.agent("Keith");
    (game, keith)
}

/// Panics unless a save of this moment goes on bit for bit as the game itself then does.
#[track_caller]
fn run_beside_a_save(game: &mut Game, seconds: f64) {
    let (save, options) = (game.world.save().unwrap(), conatus::Options::default());
    let (mut loaded, _) = conatus::World::load(game.world.scenario(), &save, &options).unwrap();
    assert_eq!(loaded.state_hash(), game.world.state_hash());
    loaded.run_beats(loaded.beats_in(seconds)).unwrap();
    game.world.run_beats(game.world.beats_in(seconds)).unwrap();
    game.listen();
    assert_eq!(loaded.state_hash(), game.world.state_hash());
}

/// A baker's counter with one loaf, at which nobody serves until the shop opens.
const BAKERY: &str = r#"
    numbers.open = { shared = true }
    groups.bakers = {}
    actions.eat = { overrides = true, anywhere = true, costs = { bread = 1 } }
    actions.serve = { score = "open" }
    characters.baker = { needs = [], groups = "bakers" }
    characters.tenant = { overrides = true, stock.coins = 5 }
    place = [{ object = "counter", at = [7, 0, 0], owner = "bakers" }]
    spawn = [{ character = "baker", name = "Bea", at = [7, 0, -1] }]

    [actions.buy]
    lasts = "2s"
    when = "cashier is present"
    moves = [{ coins = 2, from = "self", to = "owner" }, { bread = 1, from = "target", to = "self" }]

    [objects.counter]
    stock.bread = 1
    slots.cashier = { offset = [0, 0, -1], offers = "serve" }
    slots.customer = { count = 2, offset = [0, 0, 1], public = true, offers = "buy" }
"#;

fn set_open(game: &mut Game, open: bool) {
    game.world.set_number(None, game.id("open"), open.into()).unwrap();
    game.run(0.5);
}

/// Keith is hungry, and the bakery is open.
#[track_caller]
fn at_the_bakery(more: &str) -> (Game, AgentHandle) {
    let (mut game, keith) = keith_in(&[BAKERY, more]);
    set_open(&mut game, true);
    game.set_need(keith, "hunger", 0.5);
    (game, keith)
}

/// The text of the errors that a scenario is refused with.
#[track_caller]
fn refusal_of(text: &str) -> String {
    conatus::Scenario::from_text(text).map(drop).unwrap_err().to_string()
}

fn shared(game: &Game, number: &str) -> f64 {
    game.world.number(None, game.id(number)).unwrap()
}
