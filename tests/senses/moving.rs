//! Actions that move the body.

use super::*;

const PLAYER: &str = "
    characters.player.mindless = true
    spawn = [{ character = 'player', name = 'Hero', at = [2, 0] }]";

/// One who does nothing but `act`, as it is written here, at the player.
fn at_player(action: &str) -> (Game, AgentHandle, AgentHandle) {
    let text = format!(
        "numbers.hits = {{}}
         actions.act = {action}
         plans.act = {{ do = 'act', at = 'Hero' }}
         characters.other = {{}}
         spawn = [{{ character = 'other' }}]"
    );
    let game = Game::new(&[PLAYER, &text]);
    let [other, player] = ["other", "Hero"].map(|name| game.agent(name));
    (game, other, player)
}

#[test]
fn a_companion_follows_for_half_a_minute_with_no_stop() {
    for speed in [0.7, 1.4, 3.0] {
        let (mut game, companion, player) = at_player("{ moving = 'follow' }");
        walk(&mut game, player, speed, 3, |_| {});
        let mut last = game.location(companion);
        walk(&mut game, player, speed, 30, |game| {
            let here = game.location(companion);
            assert!(
                here.distance(std::mem::replace(&mut last, here)) > 0.03 * speed,
                "at {speed} m/s"
            );
            assert!((0.5..4.0).contains(&here.distance(game.location(player))), "at {speed} m/s");
        });
    }
}

#[test]
fn a_faster_guard_lands_blows_on_one_who_runs_and_none_from_afar() {
    let (mut game, guard, player) =
        at_player("{ gait = 'run', lasts = 0.5, on_done = 'target.hits += 1' }");
    let (hits, mut seen) = (game.id::<NumberId>("hits"), 0.0);
    walk(&mut game, player, 3.0, 20, |game| {
        let now = game.world.number(Some(player), hits).unwrap();
        assert!(now == seen || game.location(guard).distance(game.location(player)) < 2.4);
        seen = now;
    });
    assert!(seen >= 10.0, "{seen}");
}

#[test]
fn one_who_keeps_away_does() {
    let (mut game, shy, player) =
        at_player("{ moving = 'keep_away', range = 6, gait = 'jog', lasts = '1h' }");
    put(&mut game, player, [-2.0, 0.0]);
    game.run(5.0);
    walk(&mut game, player, 1.0, 20, |game| {
        assert!(game.location(shy).distance(game.location(player)) > 4.5);
    });
}

#[test]
fn a_patrol_keeps_to_the_order_of_its_path_and_to_the_one_that_the_game_gives() {
    let mut game = Game::new(&["
        actions.patrol = { moving = 'patrol', score = 0.5, lasts = '1h' }
        objects.beat = { offers = 'patrol', path = [[0, 0], [10, 0], [10, 10], [0, 10]] }
        characters.guard = {}
        place = [{ object = 'beat' }]
        spawn = [{ character = 'guard', at = [11, 0] }]"]);
    let guard = game.agent("guard");
    let stops = |game: &mut Game| {
        let mut stops = Vec::new();
        for _ in 0..160 {
            game.run(0.25);
            let at = game.location(guard).position;
            let is_standing = game.intent(guard).phase == Phase::Perform;
            stops.extend(is_standing.then_some([at.x, at.y].map(|it| (it / 10.0).round() as i32)));
        }
        stops.dedup();
        stops
    };
    assert_eq!(stops(&mut game)[..5], [[1, 0], [1, 1], [0, 1], [0, 0], [1, 0]]);
    let path = [Vec3::new(-10.0, 0.0, 0.0), Vec3::new(-20.0, 0.0, 0.0)];
    game.world.set_patrol_path(game.object("beat"), &path).unwrap();
    game.run(40.0);
    assert!(stops(&mut game).iter().all(|it| [[-1, 0], [-2, 0]].contains(it)));
    assert_eq!(game.choices(guard), ["patrol"]);
}

#[test]
fn a_wanderer_roams_its_zone_and_stays_in_it() {
    let mut game = Game::new(&["
        zones.field = { from = [-10, -10], to = [10, 10] }
        actions.graze = { moving = 'wander', score = 0.5, lasts = '1h', anywhere = true }
        characters.cow = {}
        spawn = [{ character = 'cow' }]"]);
    let (cow, mut quarters) = (game.agent("cow"), std::collections::BTreeSet::new());
    for _ in 0..300 {
        game.run(1.0);
        let at = game.location(cow).position;
        assert!(at.x.abs().max(at.y.abs()) <= 10.0);
        quarters.insert((at.x > 0.0, at.y > 0.0));
    }
    assert_eq!(quarters.len(), 4);
}

#[test]
fn a_companion_follows_through_a_door() {
    let mut game = Game::new(&[
        PLAYER,
        "areas.cellar = {}
         portals.door = {}
         place = [{ portal = 'door', at = [10, 0], to_area = 'cellar' }]
         actions.heel.moving = 'follow'
         plans.heel = { do = 'heel', at = 'Hero' }
         characters.dog = {}
         spawn = [{ character = 'dog' }]",
    ]);
    let [dog, player] = ["dog", "Hero"].map(|name| game.agent(name));
    walk(&mut game, player, 1.4, 5, |_| {});
    let below = Location::new(game.id("cellar"), [5.0, 5.0, 0.0]);
    game.world.set_location(player, below).unwrap();
    game.run(20.0);
    assert!(game.location(dog).distance(below) < 2.5);
    assert_eq!(game.choices(dog), ["heel"]);
}

#[test]
fn nobody_chases_for_ever_one_who_keeps_away() {
    let mut game = Game::new(&["
        actions.pick = { score = 0.4, range = 1, lasts = 4 }
        actions.shun = { moving = 'keep_away', lasts = 60 }
        characters.thief = {}
        characters.shopper = { offers = 'pick', never = 'pick', families = 'wary' }
        plans.shun = { family = 'wary', when = '?who is thief and ?who.distance < 5', do = 'shun', at = '?who' }
        spawn = [{ character = 'thief' }, { character = 'shopper', at = [7, 0] }]"]);
    game.run(90.0);
    assert!(game.endings(game.agent("thief"), "pick").contains(&interrupted(Reason::NoProgress)));
    assert!(game.times_done(game.agent("shopper"), "shun") > 0);
}

#[test]
fn one_who_keeps_away_goes_to_another_stall() {
    let mut game = Game::new(&["
        needs.hunger.start = 0.5
        actions = { eat.satisfies.hunger = 0.5, shun = { moving = 'keep_away', lasts = 5 } }
        objects.stall.offers = 'eat'
        characters = { thief.mindless = true, shopper = {} }
        plans.shun = { when = '?who is thief and ?who.distance < 5', do = 'shun', at = '?who', priority = 2 }
        place = [{ object = 'stall' }, { object = 'stall', at = [40, 0] }]
        spawn = [{ character = 'thief' }, { character = 'shopper', at = [12, 0] }]"]);
    let shopper = game.agent("shopper");
    game.wait_until_done(shopper, "eat");
    assert_eq!(game.choices(shopper)[..3], ["eat", "shun", "eat"]);
}
