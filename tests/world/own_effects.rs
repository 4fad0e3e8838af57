//! What an action does as it starts never ends it.

use crate::*;

const STOVE: &str = r#"
    numbers.open = { shared = true, start = 1 }
    actions.cook = { lasts = "20s", score = 0.5, cooldown = "1h" }
    objects.stove = { offers = "cook", slots = 2, stock.logs = 1, properties.clean = 1 }
    characters.tenant = { overrides = true, stock.eggs = 1 }
    place = [{ object = "stove" }]
"#;

fn cooking(keys: &str, more: &str) -> (Game, AgentHandle) {
    let (mut game, keith) =
        keith_in(&[STOVE, &format!("actions.cook = {{ overrides = true, {keys} }}"), more]);
    game.run(2.0);
    (game, keith)
}

#[test]
fn an_action_runs_its_course_whatever_its_start_does_to_its_terms() {
    for keys in [
        "when = 'not target.logs < 1', on_start = 'target.logs -= 1'",
        "when = 'eggs > 0', costs.eggs = 1, settles = 'start'",
        "when = 'target.clean', on_start = 'target.clean = 0', gives.eggs = 1",
        "score = 'target.clean', on_start = 'target.clean = 0'",
        "appeal = 'target.logs', on_start = 'target.logs -= 1'",
        "on_start = 'remove target'",
    ] {
        let (mut game, keith) = cooking(keys, "");
        run_beside_a_save(&mut game, 20.0);
        assert_eq!(game.endings(keith, "cook"), [DONE], "{keys}");
        assert_eq!(game.world.objects().count(), usize::from(!keys.contains("remove")));
    }
}

#[test]
fn another_clause_of_the_same_condition_still_interrupts() {
    let (mut game, keith) =
        cooking("when = 'target.logs >= 1 and open', on_start = 'target.logs -= 1'", "");
    assert_eq!(game.doing(keith), "cook");
    set_open(&mut game, false);
    assert_eq!(game.endings(keith, "cook"), [interrupted(Reason::Condition)]);
}

#[test]
fn a_stock_that_the_game_empties_still_interrupts() {
    let (mut game, keith) = cooking(
        "when = 'target.logs >= 1', on_start = 'target.logs -= 1'",
        "objects.stove = { overrides = true, stock.logs = 5 }",
    );
    game.set_stock(game.object("stove"), "logs", 0.0);
    game.run(1.0);
    assert_eq!(game.endings(keith, "cook"), [interrupted(Reason::Condition)]);
}

#[test]
fn one_who_takes_the_last_log_does_not_stop_another_who_has_had_his() {
    let (mut game, keith) = cooking(
        "when = 'target.logs >= 1', on_start = 'target.logs -= 1'",
        "objects.stove = { overrides = true, stock.logs = 2 }
        spawn = [{ character = 'tenant', name = 'Nina', at = [7, 0, 0] }]",
    );
    game.run(30.0);
    assert_eq!([keith, game.agent("Nina")].map(|cook| game.endings(cook, "cook")), [[DONE]; 2]);
}
