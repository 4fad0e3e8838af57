//! Sight, hearing, and the awareness that they build.

use super::*;

const POST: &str = "
    numbers.light.start = 1
    characters.guard = { watches = 'player', sight = 20 }
    characters.player = { mindless = true, visibility = 'light' }
    spawn = [{ character = 'guard' }, { character = 'player', at = [100, 0] }]";
const WALL: &str = "wall = [{ from = [3, -50], to = [3, 50] }]";

fn post(more: &str) -> (Game, AgentHandle, AgentHandle) {
    let game = Game::new(&[POST, more]);
    let [guard, player] = ["guard", "player"].map(|name| game.agent(name));
    (game, guard, player)
}

fn seconds_to_see(metres: f32, light: f64) -> f64 {
    let (mut game, guard, player) = post("");
    game.world.set_number(Some(player), game.id("light"), light).unwrap();
    put(&mut game, player, [metres, 0.0]);
    game.run_until(|game| awareness(game, guard) == Awareness::Seeing)
}

#[test]
fn awareness_grows_more_slowly_from_afar_and_in_the_dark() {
    let [near, far, dark] =
        [(4.0, 1.0), (18.0, 1.0), (4.0, 0.2)].map(|it| seconds_to_see(it.0, it.1));
    assert!(near < 2.0 && far > 2.0 * near && dark > 3.0 * near, "{near} {far} {dark}");
}

#[test]
fn a_guard_suspects_sees_searches_and_gives_up_and_keeps_the_last_place() {
    let (mut game, guard, player) = post("");
    put(&mut game, player, [15.0, 0.0]);
    game.run(5.0);
    put(&mut game, player, [100.0, 0.0]);
    game.run(40.0);
    let changes = game.events.iter().filter_map(|event| match event.what {
        Happening::Awareness { awareness } => Some(awareness),
        _ => None,
    });
    use Awareness::*;
    assert_eq!(Vec::from_iter(changes), [Suspicious, Seeing, Searching, Unaware]);
    assert_eq!(game.world.contacts(guard).unwrap().next().unwrap().place.position.x, 15.0);
}

#[test]
fn nobody_sees_through_a_wall_but_running_steps_are_heard() {
    let (mut game, guard, player) = post(WALL);
    put(&mut game, player, [3.5, 0.0]);
    game.run(30.0);
    assert_eq!(game.world.contacts(guard).unwrap().count(), 0);
    for step in 0..40 {
        put(&mut game, player, [3.5, 0.7 * (step % 4) as f32]);
        game.run(0.1);
    }
    assert_eq!(awareness(&game, guard), Awareness::Suspicious);
}

#[test]
fn a_game_answers_sight_lines_within_its_budget() {
    let mut game = Game::hosted(&[POST, "spawn = [{ character = 'guard', name = 'Other' }]"]);
    let player = game.agent("player");
    game.world.set_hosted_sight(true).unwrap();
    put(&mut game, player, [4.0, 0.0]);
    game.run(5.0);
    assert_eq!(game.told(EventKinds::AWARENESS).count(), 0);
    assert_eq!([1, 9].map(|budget| game.world.sight_lines(budget).len()), [1, 2]);
    let other = game.agent("Other");
    for _ in 0..50 {
        for line in game.world.sight_lines(1) {
            game.world.answer_sight(line.agent, player, f32::from(line.agent == other)).unwrap();
        }
        game.run(0.1);
    }
    assert_eq!(awareness(&game, other), Awareness::Seeing);
    assert!(game.told(EventKinds::AWARENESS).all(|event| event.agent == other));
    assert!(game.world.answer_sight(other, player, 2.0).is_err());
}

#[test]
fn a_wolf_is_a_danger_to_sheep_and_not_to_the_shepherd() {
    let mut game = Game::new(&["
        characters = { wolf.mindless = true, sheep.responses.wolf = 'flee', shepherd = {} }
        spawn = [{ character = 'wolf' }, { character = 'sheep', at = [3, 0] }, { character = 'shepherd', at = [0, 3] }]"]);
    game.run(10.0);
    assert!(game.location(game.agent("sheep")).position.x > 10.0);
    assert!(game.choices(game.agent("shepherd")).is_empty());
}

#[test]
fn one_with_no_senses_adds_no_work_beside_a_watched_player() {
    let work = |count: u32| {
        let crowd = format!(
            "characters.cow = {{}}\nspawn = [{{ character = 'cow', count = {count}, at = [100, 3] }}]"
        );
        let (mut game, ..) = post(&crowd);
        game.run(5.0);
        let before = game.world.counters();
        game.run(60.0);
        game.world.counters().decisions - before.decisions
    };
    assert_eq!(work(1), work(200));
}

#[test]
fn one_who_is_put_to_flight_does_not_turn_back_at_once() {
    let mut game = Game::new(&["
        actions.steal.score = 0.5
        objects.jar.offers = 'steal'
        characters = { guard.mindless = true, thief.responses.guard = 'flee' }
        place = [{ object = 'jar' }]
        spawn = [{ character = 'guard' }, { character = 'thief', at = [20, 0] }]"]);
    game.run(100.0);
    assert_eq!(game.choices(game.agent("thief")), ["steal", "flee"]);
}
