//! What `conatus run` prints and traces.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::temp_folder::{KITCHEN, TempFolder};

pub fn keys(object: &Value) -> String {
    let sorted = BTreeSet::from_iter(object.as_object().unwrap().keys().map(String::as_str));
    Vec::from_iter(sorted).join(" ")
}

#[test]
fn the_length_of_a_tick_changes_nothing_but_the_seed_does() {
    let folder = TempFolder::new();
    let usual = folder.figures("--example apartment --step 1");
    for flags in ["--step 1/144", "--step 0.006944", "--step 1/30", "--step 7", "--trace out"] {
        assert_eq!(folder.figures(&format!("--example apartment {flags}")), usual, "{flags}");
    }
    assert_ne!(folder.hash("--example apartment --seed 1"), usual["state_hash"]);
}

#[test]
fn json_has_shares_counts_and_every_action() {
    let folder = TempFolder::new();
    folder.write("more.toml", "actions.dance = {}");
    let figures = folder.figures("kitchen.toml more.toml --for 1h");
    assert_eq!(
        keys(&figures),
        "abandoned_trips actions agents comfort danger idle needs numbers oddities reversals seconds state_hash stocks walking"
    );
    assert_eq!((&figures["seconds"], &figures["agents"]), (&json!(3600.0), &json!(1)));
    assert_eq!(figures["state_hash"].as_str().unwrap().len(), 16);
    assert_eq!(keys(&figures["needs"]), "hunger thirst");
    assert_eq!(keys(&figures["needs"]["hunger"]), "comfort danger");
    assert_eq!(keys(&figures["actions"]), "dance dine drink eat watch_tv");
    assert_eq!(figures["actions"]["dance"], json!({ "started": 0, "seconds": 0.0 }));

    let seconds = |usage: &Value| usage["seconds"].as_f64().unwrap();
    let share = |name: &str| figures[name].as_f64().unwrap();
    let performing: f64 = figures["actions"].as_object().unwrap().values().map(seconds).sum();
    assert!((performing / 3600.0 + share("walking") - 1.0).abs() < 1e-3);
    // The beat before the first choice is idle too.
    let idling = seconds(&figures["actions"]["watch_tv"]) + 1.0 / 60.0;
    assert!((idling / 3600.0 - share("idle")).abs() < 1e-6);
}

#[test]
fn a_trace_has_each_choice_then_perhaps_its_start_then_its_end() {
    let folder = TempFolder::new();
    let figures = folder.figures("--example apartment --trace out.jsonl");
    let trace = folder.trace("out.jsonl");
    for pair in trace.windows(2) {
        let [before, line] = [&pair[0], &pair[1]];
        assert!(before["time"].as_f64().unwrap() <= line["time"].as_f64().unwrap());
        let events = [before, line].map(|it| it["event"].as_str().unwrap());
        match events {
            ["ended", "chosen"] | ["chosen", "started"] => {
                assert_eq!(keys(line), "action agent event motive need target time");
            }
            ["chosen" | "started", "ended"] => {
                let outcome = line["outcome"].as_str().unwrap();
                assert!(["done", "interrupted", "failed"].contains(&outcome));
            }
            _ => panic!("{line} follows {before}"),
        }
        let is_same_deed = ["agent", "action", "target"].iter().all(|it| before[it] == line[it]);
        assert!(is_same_deed || line["event"] == "chosen");
    }
    for (action, usage) in figures["actions"].as_object().unwrap() {
        let starts = trace.iter().filter(|it| it["event"] == "started" && it["action"] == **action);
        assert_eq!(usage["started"], starts.count(), "{action}");
    }
}

#[test]
fn a_trace_numbers_namesakes_and_has_null_for_no_target() {
    let folder = TempFolder::new();
    let text = "actions.wait = {}
        characters.tenant.idle = 'wait'
        spawn = [{ character = 'tenant', name = 'Keith', count = 2 }]";
    folder.write("two.toml", text);
    folder.run("run two.toml --for 5s --trace out.jsonl");
    let trace = folder.trace("out.jsonl");
    let agents = BTreeSet::from_iter(trace.iter().map(|it| it["agent"].as_str().unwrap()));
    assert_eq!(agents, ["Keith 1", "Keith 2"].into());
    assert!(trace.iter().all(|line| line.get("target") == Some(&Value::Null)));
}

#[test]
fn the_report_has_bars_and_the_figures_of_the_json() {
    let folder = TempFolder::new();
    let (report, figures) = (folder.run("run kitchen.toml").out, folder.figures("kitchen.toml"));
    let comfort = format!("{:.1}%", 100.0 * figures["comfort"].as_f64().unwrap());
    let all_needs = report.lines().find(|line| line.contains("(all)")).unwrap();
    assert!(report.starts_with("Kitchen: 1 agent for 1h 30m"), "{report}");
    assert!(all_needs.contains('█') && all_needs.contains(&comfort), "{report}");
}

#[test]
fn a_set_parameter_acts_as_a_written_one() {
    let folder = TempFolder::new();
    folder.write("hungry.toml", KITCHEN.replace("\"18m\"", "'9m'"));
    let tuned = folder.hash("kitchen.toml --set needs.hunger.fills_in=9m");
    assert_eq!(tuned, folder.hash("hungry.toml"));
    assert_ne!(tuned, folder.hash("kitchen.toml"));
    assert!(folder.run("explain kitchen.toml --set clock.start=22").out.contains("day 1, 22:00"));
}

#[test]
fn a_timeline_tells_one_agents_day() {
    let folder = TempFolder::new();
    folder.write(
        "shift.toml",
        "schedules.shift.work = { from = '09:00', to = '09:30', role = 'clerk' }
        roles.clerk.actions.file = 1
        actions.file = {}
        characters.clerk.schedule = 'shift'
        spawn = [{ character = 'clerk', name = 'Ada' }]",
    );
    assert_eq!(
        folder.run("run shift.toml --for 2h --timeline Ada").out,
        "Ada\n\nDay 1, monday\n  08:00  has nothing to do, 1h\n  09:00  (takes on clerk)\n  \
         09:00  file (as clerk), 30m; stops, since the role was dropped\n  \
         09:30  has nothing to do, 30m\n  09:30  (drops clerk)\n\nOddities of Ada: none.\n"
    );
}

const BAKER: &str = "
    clock.speed = 60
    needs.hunger = { fills_in = '10h', start = 0.25 }
    numbers.skill = {}
    actions.eat = { satisfies = { hunger = 1 }, lasts = '20m', anywhere = true, costs = { bread = 1 } }
    actions.take = { lasts = '1m', moves = { bread = 1, from = 'target', to = 'self' }, on_done = 'skill += 1' }
    objects.oven = { offers = 'take', stock.bread = 2 }
    characters.baker = {}
    place = [{ object = 'oven', at = [10, 0, 0] }]
    spawn = [{ character = 'baker', name = 'A<d>a' }]";

fn bakery() -> TempFolder {
    let folder = TempFolder::new();
    folder.write("baker.toml", BAKER);
    folder
}

#[test]
fn a_run_gives_stocks_numbers_and_oddities() {
    let folder = bakery();
    let figures = folder.figures("baker.toml --for 2d");
    let (bread, oddity) = (&figures["stocks"]["bread"], &figures["oddities"][0]);
    assert_eq!((&bread["start"], &bread["end"]), (&json!(2.0), &json!(0.0)));
    assert_eq!(figures["numbers"]["skill"]["mean"], 2.0);
    assert_eq!(keys(oddity), "about agent count first kind last longest text");
    assert_eq!((&oddity["kind"], &oddity["agent"]), (&json!("starving"), &json!("A<d>a")));
    let report = folder.run("run baker.toml --for 2d").out;
    assert!(report.contains("starving") && report.contains("oven has 0 bread"), "{report}");
    assert_eq!(folder.figures("baker.toml --for 2h")["oddities"], json!([]));
}

#[test]
fn a_trace_gives_the_need_behind_an_errand() {
    let folder = bakery();
    folder.run("run baker.toml --for 6h --trace out.jsonl");
    let trace = folder.trace("out.jsonl");
    let purposes = |action: &str| {
        let lines = trace.iter().filter(|line| line["action"] == action);
        BTreeSet::from_iter(
            lines.map(|it| format!("{} {} {}", it["motive"], it["need"], it["for"])),
        )
    };
    assert_eq!(purposes("take"), [r#""errand" "hunger" "eat""#.to_owned()].into());
    assert_eq!(purposes("eat"), [r#""need" "hunger" null"#.to_owned()].into());
}

#[test]
fn a_timeline_shows_walks_and_can_hide_them() {
    let folder = bakery();
    let timeline =
        |flags| folder.run(&format!("run baker.toml --for 6h --timeline A<d>a {flags}")).out;
    assert!(timeline("").contains("walks to take at oven (in order to eat)"));
    assert!(
        !timeline("--hide walks").contains("walks") && timeline("--hide walks").contains("take at")
    );
    assert!(
        !timeline("--hide take").contains("take")
            && timeline("--hide take").contains("eat (for hunger)")
    );
    assert!(!timeline("--hide walks --hide 2m").contains("take"));
    folder.refuses("run baker.toml --timeline A<d>a --hide tkae", "did you mean `take`");
}

#[test]
fn a_strip_has_each_action_at_its_hour_and_a_picture_keeps_names_as_text() {
    let folder = TempFolder::new();
    folder.write(
        "night.toml",
        "clock = { start = '00:00', speed = 60 }
        actions.doze = { score = 0.5, anywhere = true, when = 'time between 03:00 and 06:00' }
        characters.owl = {}
        spawn = [{ character = 'owl', name = '<b>&' }]",
    );
    let report = folder.run("run night.toml --for 1d --picture days.svg").out;
    let strip = format!("<b>& day 1  {}{}{}\n", "·".repeat(9), "d".repeat(9), "·".repeat(54));
    assert!(report.contains(&strip) && report.contains("d doze"), "{report}");
    let picture = String::from_utf8(folder.read("days.svg")).unwrap();
    assert!(
        picture.contains("&lt;b&gt;&amp;") && picture.contains("doze") && !picture.contains("<b>")
    );
}

#[test]
fn explain_goes_to_a_time_of_day_and_shows_stocks_and_numbers() {
    let folder = bakery();
    let text = folder.run("explain baker.toml --at 03:00").out;
    assert!(text.contains("after 19h: day 2, 03:00") && text.contains("skill: 2"), "{text}");
    assert!(text.contains("bread: 0"), "{text}");
    assert!(folder.run("explain baker.toml --at 9am --day 3").out.contains("day 3, 09:00"));
    folder.refuses("explain baker.toml --at 03:00 --day 1", "that moment has passed");
}

#[test]
fn agents_who_come_and_go_are_in_every_output() {
    let folder = TempFolder::new();
    folder.write(
        "inn.toml",
        "actions.sit = { score = 0.3, anywhere = true, lasts = '1s' }
         objects.door = {}
         characters.guest = {}
         place = [{ object = 'door' }]
         spawn = [{ character = 'guest', name = 'Early' }]
         events.come = { after = '1m', then = 'spawn guest at door' }
         events.go = { after = '2m', to = 'Early', then = 'remove self' }",
    );
    let report = folder.run("run inn.toml --for 3m --picture days.svg --trace out").out;
    for text in [report, String::from_utf8(folder.read("days.svg")).unwrap()] {
        assert!(text.contains("Early") && text.contains("guest 2"), "{text}");
    }
    assert!(folder.run("run inn.toml --for 3m --timeline Early").out.contains("08:00"));
    assert!(folder.run("explain inn.toml --after 3m").out.contains("guest 2"));
    folder.refuses("explain inn.toml --after 3m --agent Early", "has left the world");
}

#[test]
fn a_picture_says_how_many_agents_it_leaves_out() {
    let folder = TempFolder::new();
    let warning_among = |count: u32| {
        let crowd =
            format!("characters.p = {{}}\nspawn = [{{ character = 'p', count = {count} }}]");
        folder.write("crowd.toml", crowd);
        folder.run("run crowd.toml --for 1s --picture days.svg").err
    };
    assert!(warning_among(502).contains("the first 500 agents, and leaves out 2 agents"));
    assert!(!warning_among(500).contains("leaves out"));
}

#[test]
fn a_timeline_names_the_walk_home_and_leaves_out_the_events_of_others() {
    let folder = TempFolder::new();
    folder.write(
        "pay.toml",
        "include = 'human'
        links.home = {}
        objects.house = {}
        events = { wages = { at = '08:10', to = 'adult' }, sweets = { at = '08:10', to = 'child' } }
        place = [{ object = 'house', at = [30, 0] }]
        spawn = [{ character = 'adult', links.home = 'house' }]",
    );
    let timeline = folder.run("run pay.toml --for 20m --timeline adult").out;
    assert!(timeline.contains("walks to wait at house"), "{timeline}");
    assert!(timeline.contains("wages") && !timeline.contains("sweets"), "{timeline}");
}
