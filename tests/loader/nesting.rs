//! No depth of nesting overflows the small stack of a game's worker thread.

use conatus::{Options, World, limits};

use super::*;

/// Loads the text on a stack of 256 KB and, if it loads, lets it run there.
fn run_on_small_stack(text: String) -> Result<(), String> {
    let run = move || {
        let scenario = Scenario::from_text(&text).map_err(|error| error.to_string())?;
        let mut world = World::new(&scenario, &Options::default()).unwrap();
        world.tick(2.0).unwrap();
        Ok(())
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(run).unwrap().join().unwrap()
}

fn nest(open: &str, core: &str, close: &str, depth: usize) -> String {
    format!("{}{core}{}", open.repeat(depth), close.repeat(depth))
}

const AGENT: &str = "characters.a = {}\nspawn = [{ character = 'a' }]\n";

/// Each takes how deep it is to be, in all.
const SHAPES: &[fn(usize) -> String] = &[
    |depth| format!("needs.a.game.b = {}", nest("[", "1", "]", depth - 4)),
    |depth| format!("needs.a.game = {}", nest("{ b = ", "1", " }", depth - 3)),
    |depth| format!("needs.a.game.b = {}", nest("[{ b = ", "1", " }]", (depth - 3) / 2)),
    |depth| format!("needs.a.game{} = 1", ".b".repeat(depth - 3)),
    |depth| format!("[needs.a.game{}]", ".b".repeat(depth - 3)),
    |depth| work("when", &nest("(", "day > 1", ")", depth)),
    |depth| work("when", &nest("(day > 1 and ", "day > 1", ")", depth)),
    |depth| work("when", &nest("not ", "day > 1", "", depth)),
    |depth| work("appeal", &nest("max(1, 2 * ", "day", ")", depth)),
    |depth| work("appeal", &nest("-", "day", "", depth)),
    |depth| {
        work(
            "when",
            &nest("", "day", " + day", (depth * 8).min(100_000)).replacen("day", "999 > day", 1),
        )
    },
    |depth| {
        let heirs = (0..depth.min(5_000)).map(|n| format!("needs.n{}.extends = 'n{n}'\n", n + 1));
        heirs.collect::<String>() + "needs.n0 = {}"
    },
];

fn work(key: &str, phrase: &str) -> String {
    format!("{AGENT}actions.work = {{ score = 1, anywhere = true, {key} = '{phrase}' }}")
}

#[test]
fn nesting_up_to_the_limit_loads_and_runs() {
    for shape in SHAPES {
        assert_eq!(run_on_small_stack(shape(limits::NESTING)), Ok(()));
    }
}

#[test]
fn deeper_nesting_is_refused_with_the_limit() {
    for shape in SHAPES {
        for depth in [limits::NESTING + 1, 78, 100_000] {
            let error = run_on_small_stack(shape(depth)).unwrap_err();
            assert!(
                ["32 deep", "32 long", "256 operators"].iter().any(|limit| error.contains(limit)),
                "{error}"
            );
        }
    }
}

#[test]
fn deep_nesting_in_broken_toml_is_refused() {
    for piece in ["[", "{", "[}", "{]", "{a=", "[{a.a.a.a.a.a=\n", "{=", "[[\n", "{a=[,", "a.\n"] {
        assert!(run_on_small_stack(format!("a = {}", piece.repeat(20_000))).is_err(), "{piece}");
    }
}

#[test]
fn the_deepest_tasks_and_longest_plans_run() {
    let tasks = |depth: usize| {
        let level = |n| {
            format!("tasks.t{n} = {{}}\nmethods.m{n} = {{ task = 't{n}', opens = 't{}' }}\n", n + 1)
        };
        let last = depth - 1;
        let levels: String = (0..last).map(level).collect();
        format!(
            "{}\n{levels}tasks.t{last} = {{}}\nmethods.last = {{ task = 't{last}', step = 'wave' }}",
            work("task", "t0")
        )
    };
    assert_eq!(run_on_small_stack(tasks(limits::TASK_DEPTH)), Ok(()));
    assert!(run_on_small_stack(tasks(5_000)).unwrap_err().contains("16 deep"));

    let clauses = vec!["?x is here"; limits::CLAUSES - 1].join(" and ");
    for key in ["plans.p.when", "events.e.when"] {
        let facts = "facts.'?x is here' = {}\nknown = 'a is here'";
        assert_eq!(run_on_small_stack(format!("{AGENT}{facts}\n{key} = '{clauses}'")), Ok(()));
    }
}
