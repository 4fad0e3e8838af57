//! What is paid for is charged once, and each payment buys one `satisfies`.

use conatus::{NewJob, Target, Trust};

use crate::*;

const APPLES: &str = r#"
    needs.hunger = { overrides = true, fills_in = "never", start = 0.7 }
    characters.tenant = { overrides = true, stock.apples = 1 }
    dangers.fire = {}
    actions.munch = { satisfies = { hunger = 0.1 }, lasts = "20s", anywhere = true }
"#;

fn munch(keys: &str) -> String {
    format!("actions.munch = {{ overrides = true, {keys} }}")
}

#[track_caller]
fn assert_hunger(game: &Game, keith: AgentHandle, expected: f32, case: &str) {
    let level = game.level(keith, "hunger");
    assert!((level - expected).abs() < 1e-3, "{level}, not {expected}, with {case}");
}

#[test]
fn one_apple_takes_off_one_satisfies_however_it_is_paid_and_eaten() {
    let costs = munch("costs.apples = 1");
    for more in [
        costs.clone(),
        munch("costs.apples = 1, settles = 'end'"),
        munch("costs.apples = 1, until = 'interrupted'"),
        munch("when = 'apples >= 1', on_start = 'apples -= 1'"),
        munch("when = 'apples >= 1', on_done = 'apples -= 1'"),
        format!("{costs}\nclock.speed = 3600"),
        format!("{costs}\ncharacters.tenant = {{ overrides = true, likes.hunger = -1 }}"),
    ] {
        let (mut game, keith) = keith_in(&[APPLES, &more]);
        game.run(60.0);
        assert_hunger(&game, keith, 0.6, &more);
        assert_eq!(game.endings(keith, "munch"), [DONE], "{more}");
    }
}

#[test]
fn a_meal_goes_on_while_there_is_room_for_a_whole_helping() {
    let (mut game, keith) = keith_in(&[APPLES, &munch("costs.apples = 1")]);
    game.set_need(keith, "hunger", 0.45);
    game.set_stock(keith, "apples", 9.0);
    game.run(120.0);
    assert_eq!(game.stock(keith, "apples"), 5.0);
    assert_hunger(&game, keith, 0.05, "nine apples");
}

#[test]
fn an_apple_satisfies_no_more_for_being_played_longer() {
    let more = munch("costs.apples = 1, until = 'reported'");
    let mut game = Game::hosted(&[KEITH, APPLES, &more]);
    let keith = game.agent("Keith");
    game.run(90.0);
    assert_eq!(game.doing(keith), "munch");
    assert_hunger(&game, keith, 0.6, &more);
}

fn flee_a_fire(game: &mut Game, keith: AgentHandle) {
    let fire = game.add_danger("fire", game.location(keith));
    game.wait_for(keith, "flee", Phase::Travel);
    game.world.remove_danger(fire).unwrap();
}

#[test]
fn a_meal_that_danger_broke_off_is_finished_without_paying_again() {
    let (mut game, keith) = keith_in(&[APPLES, &munch("costs.apples = 1, when = 'apples > 0'")]);
    game.run(8.0);
    flee_a_fire(&mut game, keith);
    run_beside_a_save(&mut game, 60.0);
    assert_eq!(game.endings(keith, "munch"), [interrupted(Reason::Outbid), DONE]);
    assert_hunger(&game, keith, 0.6, "a fire");
}

const WALL: &str = r#"
    dangers.fire = {}
    actions.build = { lasts = "30s", anywhere = true, costs = { bricks = 4 }, settles = "start" }
    characters.tenant = { overrides = true, stock.bricks = 8 }
    characters.player.mindless = true
    spawn = [{ character = "player", name = "You", at = [50, 0, 0] }]
    facts."the wall is wanted" = {}
    plans.wall = { when = "the wall is wanted", do = "build", then = "forget the wall is wanted" }
"#;

#[test]
fn a_job_command_order_or_plan_is_charged_once_however_often_it_is_resumed() {
    let sources: [fn(&mut Game, AgentHandle); 4] = [
        |game, _| _ = game.world.post_job(&NewJob::new(game.id("build"), Target::Nothing)).unwrap(),
        |game, keith| _ = game.command(keith, "build", Target::Nothing),
        |game, keith| {
            let player = game.player_with(keith, Trust::Blind);
            game.world.order(player, keith, game.id("build"), Target::Nothing).unwrap();
        },
        |game, keith| game.believe(keith, "the wall is wanted"),
    ];
    for ask in sources {
        let (mut game, keith) = keith_in(&[WALL]);
        for bricks_left in [4.0, 0.0] {
            ask(&mut game, keith);
            for _ in 0..2 {
                game.wait_for(keith, "build", Phase::Perform);
                flee_a_fire(&mut game, keith);
            }
            run_beside_a_save(&mut game, 40.0);
            assert_eq!(game.stock(keith, "bricks"), bricks_left);
        }
        assert_eq!(game.times_done(keith, "build"), 2);
    }
}

#[test]
fn one_with_no_goods_finishes_a_job_that_another_has_paid_for() {
    let nina = "spawn = [{ character = 'tenant', name = 'Nina', stock.bricks = 0 }]";
    let (mut game, keith) = keith_in(&[WALL, nina]);
    game.world.post_job(&NewJob::new(game.id("build"), Target::Nothing)).unwrap();
    game.wait_for(keith, "build", Phase::Perform);
    game.world.set_taken(keith, true).unwrap();
    game.world.set_parameter("actions.build.lasts", 20.0).unwrap();
    run_beside_a_save(&mut game, 30.0);
    assert_eq!(game.endings(game.agent("Nina"), "build"), [DONE]);
    assert_eq!(game.stock(keith, "bricks"), 4.0);
}
