//! Strict priorities by kind of work.

use conatus::*;
use support::Game;

const HOUSE: &str = r#"
    numbers.dirt = { shared = true, start = 2 }
    needs.hunger = { fills_in = "never", start = 0 }
    actions.eat = { satisfies = { hunger = 1 }, anywhere = true }
    actions.cook = { work = "cooking", score = 0.5, lasts = "5s" }
    actions.sweep = { work = "cleaning", score = 0.1, lasts = "5s", when = "dirt > 0", on_done = "dirt -= 1" }
    actions.watch = { work = "guarding", score = 0.2, anywhere = true }
    actions.mend = { work = "cleaning", lasts = "2s", oldest_first = true }
    objects = { stove.offers = "cook", hall.offers = "sweep" }
    characters.maid.priorities = { cleaning = 3, cooking = 2 }
    place = [{ object = "stove" }, { object = "hall", at = [20, 0] }]
    spawn = [{ character = "maid" }]
"#;

fn set(game: &mut Game, work: &str, priority: f64) {
    game.world.set_number(Some(game.agent("maid")), game.id(work), priority).unwrap();
}

#[test]
fn the_highest_priority_goes_first_however_weak_and_far() {
    let mut game = Game::new(&[HOUSE]);
    let maid = game.agent("maid");
    game.run(1.0);
    assert_eq!(game.refusal(maid, "cook"), Some(Reason::OtherWork));
    game.wait_for(maid, "cook", Phase::Perform);
    assert_eq!(game.choices(maid), ["sweep", "sweep", "cook"]);
}

#[test]
fn zero_is_never_and_endless_work_gives_way_to_a_higher_kind() {
    let mut game = Game::new(&[HOUSE]);
    let maid = game.agent("maid");
    ["cleaning", "cooking"].into_iter().for_each(|work| set(&mut game, work, 0.0));
    game.run(30.0);
    assert_eq!(
        (game.choices(maid), game.refusal(maid, "cook")),
        (vec!["watch"], Some(Reason::NotItsWork))
    );
    set(&mut game, "cleaning", 2.0);
    game.run(0.5);
    assert_eq!(game.doing(maid), "sweep");
}

#[test]
fn a_worker_still_stops_to_eat() {
    let mut game = Game::new(&[HOUSE]);
    let maid = game.agent("maid");
    game.run(3.0);
    game.set_need(maid, "hunger", 0.6);
    game.run(0.5);
    assert_eq!(game.doing(maid), "eat");
}

#[test]
fn the_oldest_job_goes_first_where_the_action_says_so() {
    for (oldest_first, order) in [(true, [30.0, 10.0, 20.0]), (false, [10.0, 20.0, 30.0])] {
        let keys = format!("actions.mend = {{ overrides = true, oldest_first = {oldest_first} }}");
        let mut game = Game::new(&[HOUSE, &keys, "numbers.dirt = { overrides = true, start = 0 }"]);
        let point = |x: f32| Target::Point([-x, 0.0, 0.0].into());
        for x in [30.0, 10.0, 20.0] {
            game.world.post_job(&NewJob::new(game.id("mend"), point(x))).unwrap();
        }
        crate::run_beside_a_save(&mut game, 80.0);
        assert!(game.told(EventKinds::JOB_ENDED).map(|it| it.target).eq(order.map(point)));
    }
}

#[test]
fn a_child_does_only_the_work_that_it_is_given() {
    let game = Game::new(&["
        include = 'human'
        actions.fish = { work = 'fishing', score = 0.3, anywhere = true }
        actions.sweep = { work = 'cleaning', score = 0.3, anywhere = true }
        characters.helper = { extends = 'child', priorities.cleaning = 2 }
        spawn = [{ character = 'helper' }]"]);
    let priority = |work| game.world.number(Some(game.agent("helper")), game.id(work)).unwrap();
    assert_eq!(["fishing", "cleaning"].map(priority), [0.0, 2.0]);
}
