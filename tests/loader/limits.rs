//! Text that is huge, deep or mangled is refused in good time and without a panic.

use conatus::limits;

use super::*;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

#[test]
fn too_much_text_is_refused_unread() {
    let text = "?".repeat(limits::SCENARIO_BYTES + 1);
    assert_eq!(Scenario::from_text(&text).unwrap_err().kind(), ErrorKind::Limit);
    sole_diagnostic(&text, "the limit");
}

#[test]
fn long_and_deep_formulas_are_refused() {
    for (piece, words) in [
        ("1+", "operators"),
        ("(", "nested"),
        ("-", "nested"),
        ("not ", "nested"),
        ("min(1,", "nested"),
    ] {
        sole_diagnostic(&format!("actions.a.when = '{}1'", piece.repeat(50_000)), words);
    }
    load(&format!("actions.a.when = '{}true'", "day > 1 and ".repeat(10_000)));
}

#[test]
fn deep_tables_are_refused() {
    let opening = format!("{{ {}a = ", "a.".repeat(78));
    sole_diagnostic(&format!("needs.a.game = {}1{}", opening.repeat(78), "}".repeat(78)), "nested");
    assert!(Scenario::from_text(&format!("a = {}", "[".repeat(100_000))).is_err());
}

#[test]
fn a_long_chain_or_cycle_of_extends_is_one_error() {
    let chain = lines(5_000, |n| format!("needs.n{n}.extends = 'n{}'", n + 1));
    sole_diagnostic(&format!("{chain}[needs.n5000]"), "32 long");
    sole_diagnostic(&format!("{chain}needs.n5000.extends = 'n0'"), "cycle");
}

#[test]
fn counts_past_their_limits_are_refused() {
    let crowd = "[[spawn]]\ncharacter = 'a'\ncount = 2_000_000\n";
    load(&format!("[characters.a]\n{crowd}"));
    sole_diagnostic(&format!("[characters.a]\n{}", crowd.repeat(600)), "too many");
    let needs = lines(40, |n| format!("[needs.n{n}]"));
    let eat = lines(40, |n| format!("satisfies.n{n} = 1"));
    sole_diagnostic(
        &format!("{needs}[actions.eat]\n{eat}[characters.a]\n{crowd}"),
        "too many needs",
    );
    sole_diagnostic(&lines(limits::NAMES + 1, |n| format!("[links.n{n}]")), "too many");
    sole_diagnostic(&format!("[needs.{}]", "n".repeat(limits::NAME_BYTES + 1)), "bytes at most");
    sole_diagnostic(&lines(65, |n| format!("portals.p{n}.when = 'day > 1'")), "64 kinds");
    sole_diagnostic(&format!("[objects.o]\n{}", lines(256, |n| format!("slots.s{n} = 1"))), "255");
    sole_diagnostic(
        &format!("[objects.o]\n[actions.a]\n{}", lines(5, |n| format!("with.p{n} = 'o'"))),
        "4 participants",
    );
}

#[test]
fn long_lists_are_refused_whole_and_never_cut_short() {
    let words = lines(200, |n| format!("'w{n}',"));
    let facts = |count| lines(count, |n| format!("'w{} likes w{}',", n / 200, n % 200));
    let listing = |key: &str, count| {
        format!("words = [{words}]\nfacts.'?a likes ?b' = {{}}\n{key} = [{}]\n", facts(count))
    };
    sole_diagnostic(&listing("known", limits::FACTS + 1), "16384 facts at most");
    sole_diagnostic(&listing("characters.a.believes", limits::BELIEFS + 1), "1024 facts at most");
    let believer = listing("characters.a.believes", limits::BELIEFS);
    load(&believer);
    sole_diagnostic(&(believer + "spawn = [{ character = 'a', count = 100_000 }]"), "in all");

    let stocks = lines(9_000, |n| format!("stock.s{n} = 1"));
    let places = "[[place]]\nobject = 'o'\n".repeat(9_000);
    sole_diagnostic(&format!("[objects.o]\n{stocks}{places}"), "in all");
    let appointments = lines(100_000, |n| format!("l{n} = {{}}"));
    sole_diagnostic(&format!("[schedules.s]\n{appointments}"), "64 lines");
}

#[test]
fn a_short_text_that_stands_for_a_vast_scenario_is_refused() {
    let actions = lines(3_000, |n| format!("[actions.a{n}]"));
    let offers = lines(3_000, |n| format!("'a{n}',"));
    let heirs = lines(3_000, |n| format!("[objects.o{n}]\nextends = 'base'"));
    sole_diagnostic(&format!("{actions}[objects.base]\noffers = [{offers}]\n{heirs}"), "too large");
}

#[test]
fn only_so_many_errors_are_reported() {
    for text in [lines(50_000, |n| format!("key{n} = 1")), "= ?\n".repeat(50_000)] {
        let errors = check(&text);
        assert!(errors.len() == 101 && errors[100].message.contains("too many errors"));
    }
}

#[test]
fn two_hundred_needs_and_two_thousand_actions_load() {
    let needs = lines(200, |n| format!("[needs.n{n}]"));
    let actions = lines(2_000, |n| {
        format!(
            "[actions.a{n}]\nsatisfies.n{} = 0.5\nwhen = 'n0 < 1'\n[objects.o{n}]\noffers = 'a{n}'",
            n % 200
        )
    });
    let scenario = load(&format!("{needs}{actions}[characters.anyone]"));
    assert_eq!((scenario.names(Category::Action).len(), scenario.warnings()), (2_002, &[][..]));
}

#[test]
fn a_tile_may_be_as_small_as_the_limit_says() {
    load("tiles = [{ size = 0.1, rows = ['..'] }]");
    sole_diagnostic("tiles = [{ size = 0.09, rows = ['..'] }]", "from 0.1 to 1000");
}

#[test]
fn a_cost_or_a_season_past_its_limit_is_one_error_that_says_what_is_wrong() {
    sole_diagnostic("tiles = [{ legend.x = 1001, rows = ['xx'] }]", "from 1 to 1000");
    sole_diagnostic("clock.seasons.a = 10001", "10000; it is the number of days in this season");
}

#[test]
fn a_kind_cannot_allow_more_than_fits_in_memory() {
    let rabbits = |limit: u32| format!("characters.rabbit.limit = {limit}");
    load(&rabbits(limits::MADE_OF_A_KIND));
    sole_diagnostic(&rabbits(limits::MADE_OF_A_KIND + 1), "from 0 to 1000000");
}

#[test]
fn too_many_expectations_are_refused() {
    let expectations = |count| lines(count, |_| "[[expect]]\ndoes = 'flee'\nshare = [0, 1]".into());
    load(&expectations(limits::EXPECTATIONS));
    sole_diagnostic(&expectations(limits::EXPECTATIONS + 2), "1000 [[expect]] entries at most");
}

#[test]
fn parts_cannot_need_more_members_than_a_gathering_has() {
    let rally = |count: u32| {
        format!(
            "characters = {{ a = {{}}, b = {{}} }}
             gatherings.g = {{ parts = {{ a.count = 1000, b.count = {count} }}, stages.s.lasts = 9 }}"
        )
    };
    load(&rally(24));
    sole_diagnostic(&rally(25), "need 1025 members in all");
}

#[test]
fn many_characters_may_watch_one_that_comes_last() {
    let watchers = lines(2_000, |n| format!("characters.c{n}.watches = 'player'"));
    let scenario = load(&format!("{watchers}characters.player.mindless = true"));
    assert_eq!(scenario.names(Category::Character).len(), 2_001);
}
