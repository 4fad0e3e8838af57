//! Plans and goals that a patch or a removal cuts short still come to a proper end.

use conatus::*;

use crate::{edited, happenings, patch};
use support::*;

const LIBRARY: &str = r#"
    known = ["oak is free", "elm is free"]
    facts = { "?desk is free" = {}, "I have a degree" = {}, "I have a pen" = {} }
    numbers.readers = { shared = true }
    actions.read.lasts = "1h"
    objects.desk.offers = "read"
    characters = { student.families = "scholar", porter = {}, cat = {} }
    place = [{ object = "desk", name = "oak" }, { object = "desk", name = "elm", at = [1, 0] }]
    spawn = [{ character = "student", count = 2 }]
    [plans.study]
    family = "scholar"
    when = "?desk is free"
    do = "read"
    at = "?desk"
    first = ["retract that ?desk is free", "readers += 1"]
    finally = ["declare that ?desk is free", "readers -= 1"]
"#;

fn free_desks_and_readers(game: &Game) -> (usize, f64) {
    (game.world.facts().count(), game.world.number(None, game.id("readers")).unwrap())
}

#[test]
fn a_plan_tidies_up_when_a_patch_removes_it_or_those_who_are_at_it() {
    let plan_gone = [("plans.study", "plans.cram"), ("finally = [", "finally = [] #")];
    let students_gone = [("student.fam", "pupil.fam"), ("spawn = ", "# ")];
    let all_renamed = [
        ("plans.study", "plans.cram"),
        ("is free", "is vacant"),
        ("vacant\" = {}", "vacant\" = { was = \"?desk is free\" }"),
    ];
    for edits in [&plan_gone[..], &students_gone, &all_renamed] {
        let mut game = Game::new(&[LIBRARY]);
        game.run(5.0);
        assert_eq!(free_desks_and_readers(&game), (0, 2.0));
        let (report, events) = patch(&mut game, &edited(LIBRARY, edits));
        assert_eq!(free_desks_and_readers(&game), (2, 0.0), "{edits:?}");
        assert!(report.contains(&"dropped an agent's `read` that was under way (2 times)".into()));
        let (outcome, reason) = interrupted(Reason::ContentChanged);
        let ended = happenings(&events)
            .into_iter()
            .filter(|it| *it == Happening::Ended { outcome, reason });
        assert_eq!(ended.count(), 2);
    }
}

/// The goals that end, in words, when a student who wants a degree and a pen meets this fate.
fn goals_ended_by(fate: impl FnOnce(&mut Game, AgentHandle)) -> Vec<String> {
    let mut game = Game::new(&[LIBRARY]);
    let student = game.agent("student 2");
    let [degree, pen] =
        ["I have a degree", "I have a pen"].map(|it| game.world.read_fact(it).unwrap());
    game.world.set_goal(student, Some(degree)).unwrap();
    game.world.set_subgoal(student, pen, true).unwrap();
    game.run(1.0);
    fate(&mut game, student);
    let events = Vec::from_iter(game.world.take_events().filter(|event| event.agent == student));
    let goals = events.iter().filter_map(|event| match event.what {
        Happening::GoalEnded { goal, outcome: Outcome::Interrupted } => Some(goal),
        _ => None,
    });
    let mut goals =
        Vec::from_iter(goals.map(|goal| game.world.describe_fact(goal).unwrap_or("?".into())));
    goals.sort();
    goals
}

#[test]
fn each_goal_ends_once_however_it_or_its_agent_is_lost() {
    let after_patch = |edits: &[(&str, &str)]| {
        goals_ended_by(|game, _| drop(game.world.reload(&edited(LIBRARY, edits)).unwrap()))
    };
    let both = ["I have a degree", "I have a pen"];
    assert_eq!(goals_ended_by(|game, student| game.world.remove_agent(student).unwrap()), both);
    assert_eq!(after_patch(&[("count = 2", "count = 1")]), both);
    assert_eq!(after_patch(&[("student", "pupil")]), both);
    assert_eq!(after_patch(&[("a pen", "a quill")]), ["?"]);
    assert_eq!(after_patch(&[("a degree", "a diploma")]), ["?", "I have a pen"]);
}
