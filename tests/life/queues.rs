//! What an agent does about an object that is taken.

use conatus::*;
use support::*;

/// Ada gets to the tap first, and drinks for twenty seconds.
const WELL: &str = r#"
    needs.thirst = { fills_in = "1h", start = 0.5 }
    needs.rest = { fills_in = "1h", start = 0 }
    actions.drink = { satisfies = { thirst = 0.5 }, lasts = "20s" }
    actions.nap = { satisfies = { rest = 0.5 }, anywhere = true }
    actions.dabble = { exit = "2s" }
    objects.tap = { offers = ["drink", "dabble"], queue = 2 }
    characters.villager = {}
    place = [{ object = "tap", name = "tap" }]
    spawn = [
        { character = "villager", name = "Ada" },
        { character = "villager", name = "Bo", at = [6, 0, 0] },
        { character = "villager", name = "Cy", at = [3, 0, 0] },
        { character = "villager", name = "Di", at = [9, 0, 0] },
    ]
"#;

#[test]
fn a_queue_serves_first_come_first_and_has_a_limit() {
    for mut game in [Game::new(&[WELL]), Game::far(&[WELL]), Game::hosted(&[WELL])] {
        game.drives_bodies = true;
        let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| game.agent(name));
        game.run(10.0);
        assert_eq!([cy, bo].map(|it| game.intent(it).queued_behind), [Some(0), Some(1)]);
        assert!(game.intent(bo).phase == Phase::Enter && !game.intent(bo).awaits_report);
        assert_eq!(game.refusal(di, "drink"), Some(Reason::Occupied));
        game.run(80.0);
        assert!(game.told(EventKinds::STARTED).map(|it| it.agent).eq([ada, cy, bo, di]));
    }
}

#[test]
fn goes_elsewhere_only_if_that_is_quicker_than_the_wait() {
    for (metres, expected) in [(12, "other tap"), (60, "tap")] {
        let other =
            format!("place = [{{ object = 'tap', name = 'other tap', at = [{metres}, 0, 0] }}]");
        let mut game = Game::new(&[WELL, &other]);
        game.run(1.0);
        assert_eq!(game.target(game.agent("Bo")), expected);
    }
}

#[test]
fn does_something_else_if_that_is_worth_more_than_a_long_wait() {
    for (lasts, expected) in [(20.0, "drink"), (2000.0, "nap")] {
        let mut game = Game::new(&[WELL, "actions.nap = { overrides = true, appeal = 0.5 }"]);
        game.world.set_parameter("actions.drink.lasts", lasts).unwrap();
        let bo = game.agent("Bo");
        game.set_need(bo, "rest", 0.35);
        game.run(1.0);
        assert_eq!(game.doing(bo), expected);
    }
}

#[test]
fn one_who_only_idles_there_makes_way_if_the_condition_holds() {
    for (condition, served) in [("true", 1), ("target.rest > 0.5", 0)] {
        let more = format!(
            "objects.tap = {{ overrides = true, queue = 0, make_way = '{condition}' }}
            characters.villager = {{ overrides = true, idle = 'dabble' }}"
        );
        let mut game = Game::new(&[WELL, &more]);
        let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| game.agent(name));
        [cy, di].into_iter().for_each(|it| game.world.remove_agent(it).unwrap());
        [ada, bo].into_iter().for_each(|it| game.set_need(it, "thirst", 0.0));
        game.wait_for(ada, "dabble", Phase::Perform);
        game.set_need(bo, "thirst", 0.5);
        game.run(30.0);
        assert_eq!(
            game.endings(ada, "dabble").first(),
            [interrupted(Reason::MadeWay)][..served].first()
        );
        assert_eq!(game.times_done(bo, "drink"), served);
    }
}

#[test]
fn a_queue_breaks_up_when_its_object_goes() {
    let mut game = Game::new(&[WELL]);
    game.run(10.0);
    game.world.remove_object(game.object("tap")).unwrap();
    game.run(1.0);
    assert_eq!(game.endings(game.agent("Bo"), "drink"), [failed(Reason::TargetGone)]);
}

#[test]
fn one_who_is_paused_in_line_lets_others_pass_and_keeps_the_place() {
    let mut game = Game::new(&[WELL]);
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| game.agent(name));
    game.run(10.0);
    game.world.set_paused(cy, true).unwrap();
    game.wait_for(bo, "drink", Phase::Perform);
    game.run(5.0);
    assert_eq!(game.intent(di).queued_behind, Some(1));
    game.world.set_paused(cy, false).unwrap();
    game.run(60.0);
    assert!(game.told(EventKinds::STARTED).map(|event| event.agent).eq([ada, bo, cy, di]));
}

#[test]
fn one_who_tires_of_a_line_does_not_turn_back_to_it() {
    let mut game = Game::new(&["needs.thirst = { fills_in = '10h', start = 0.5 }
        actions.drink = { satisfies.thirst = 0.5, lasts = '20s' }
        actions.dabble = { score = 5, lasts = '1h' }
        objects = { tap = { offers = ['drink', 'dabble'], queue = 2 }, well.offers = 'drink' }
        characters = { child.needs = [], villager.never = 'dabble' }
        place = [{ object = 'tap' }, { object = 'well', at = [60, 0] }]
        spawn = [{ character = 'child' }, { character = 'villager', name = 'Bo', at = [2, 0] }]"]);
    game.run(300.0);
    let endings = game.endings(game.agent("Bo"), "drink");
    assert!(endings.len() == 2 && endings[1] == DONE, "{endings:?}");
}
