//! What the loader says of tasks, methods and policies that cannot be right.

use conatus::*;

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let error = Scenario::load(&[Source::new("a.toml", text)]).unwrap_err().to_string();
    assert!(error.contains(words), "{error}");
}

#[test]
fn a_cycle_of_tasks_is_refused_and_spelt_out() {
    let text = "tasks = { a = {}, b = {} }
        methods = { one = { task = 'a', opens = 'b' }, two = { task = 'b', opens = 'a' } }";
    assert_refused(text, "a opens b opens a");
}

#[test]
fn tasks_may_go_as_deep_as_the_limit_and_no_deeper() {
    let chain = |depth: usize| {
        let link = |at| {
            format!(
                "tasks.t{at} = {{}}\nmethods.m{at} = {{ task = 't{at}', opens = 't{}' }}\n",
                at + 1
            )
        };
        String::from_iter((1..depth).map(link)) + &format!("tasks.t{depth} = {{}}")
    };
    assert!(Scenario::load(&[Source::new("a.toml", chain(limits::TASK_DEPTH))]).is_ok());
    assert_refused(&chain(limits::TASK_DEPTH + 1), "16 deep at most");
}

#[test]
fn each_mistake_names_its_cause() {
    for (text, words) in [
        ("methods.m = { task = 'opne' }\ntasks.open = {}", "did you mean `open`"),
        ("methods.m = { step = 'wave' }", "needs a `task`"),
        ("tasks.t = {}\nmethods.m = { task = 't', step = 's', opens = [] }", "has one of"),
        ("tasks.t.about = 'thing'\nactions.a.task = 't'", "is about ?thing"),
        ("tasks.t = {}\nactions.a.task = 't target'", "about nothing"),
        ("policies.p.moves = 'go'", "needs a `state`"),
        ("numbers.x.shared = true\npolicies.p = { state.x = 2, moves = 'go' }", "is shared"),
        (
            "numbers = { x = {}, y = {} }\npolicies.p = { state = { x = 60000, y = 60000 }, moves = 'go' }",
            "the limit is",
        ),
    ] {
        assert_refused(text, words);
    }
}
