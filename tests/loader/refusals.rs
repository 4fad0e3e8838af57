//! What can never hold, does nothing or can be read in two ways is refused with its cause.

use conatus::{Options, Replay, ReplayStatus, Severity, World};
use support::bytes::with_section;

use super::phrases::{CLERK, working_when};
use super::*;

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    assert!(Scenario::from_text(text).is_err(), "this loads: {text}");
    assert_eq!(sole_diagnostic(text, words).severity, Severity::Error);
}

fn ending_with(effect: &str) -> String {
    format!(
        "{CLERK}\nevents.bell = {{}}\nactions.work = {{ anywhere = true, on_done = '{effect}' }}"
    )
}

#[test]
fn a_time_that_can_be_misread_is_refused_with_the_right_spelling() {
    for (condition, words) in [
        ("time == 12:00", "time between 12:00 and 13:00"),
        ("23 != time", "time between 23:00 and 00:00"),
        ("elapsed == 10m", "elapsed >= 10m"),
        ("time / 1h == 12", "time / 1h >= 12"),
        ("elapsed > 08:30", "write `8h 30m`"),
        ("time between 9 and 5", "time between 09:00 and 17:00"),
        ("time between 9am and 5", "time between 09:00 and 17:00"),
        ("time between 1 and 5pm", "time between 13:00 and 17:00"),
        ("time > 25", "no hour of the day"),
        ("time > 9.30", "hours and minutes"),
        ("time between 0900 and 1700", "`09:00`"),
        ("time > 10m", "use `elapsed`"),
        ("time > 22:00 - 1", "`1h`"),
        ("time > 22:00 - 01:00", "`22:00 - 1h`"),
        ("time == 9am-5pm", "time between 09:00 and 17:00"),
        ("9-17", "time between 09:00 and 17:00"),
        ("9-5pm", "time between 09:00 and 17:00"),
        ("22:00", "time > 22:00"),
        ("10m", "elapsed > 10m"),
        ("after 9am", "time > 22:00"),
        ("time is noon", "time between"),
        ("09:00 < time < 17:00", "between"),
        ("time > midnight", "say both ends"),
        ("hunger > 10m", "`10m` is a duration"),
        ("hunger + 1h > 2", "`1h` is a duration"),
        ("day > 2d", "counts days"),
        ("day < time", "counts days"),
        ("coins > 9am", "is a stock"),
        ("target.distance < 5 min", "in metres"),
    ] {
        assert_refused(&working_when(condition), words);
    }
    assert_refused("actions.work.score = '9am-5pm'", "time between 09:00 and 17:00");
    assert_refused(&ending_with("send bell in 01:30"), "`1h 30m`");
}

#[test]
fn a_condition_that_cannot_vary_is_refused_with_the_cause() {
    for (condition, words) in [
        ("hunger > 50", "can never hold: `hunger` is from 0 to 1; for 50%, write 0.5"),
        ("80 > hunger", "always holds"),
        ("not hunger > 1", "can never hold"),
        ("hunger between 20 and 80", "can never hold"),
        ("hunger between 0.8 and 0.2", "lower end first"),
        ("hunger + fear > 3", "from 0 to 2"),
        ("hunger > fear + 2", "can never hold"),
        ("hunger > hunger", "both sides are the same"),
        ("fear < 0", "from 0 to 1"),
        ("nearby.mood < -2", "from -1 to 1"),
        ("liking > 5", "from -1 to 1"),
        ("trust > 9", "from 0 to 7"),
        ("day < 1", "1 or more"),
        ("day == 1.5", "whole"),
        ("day", "its answer never changes"),
        ("day == 1 or 2", "in full"),
        ("coins < 0", "0 or more"),
        ("time > 2d", "up to 24:00"),
        ("time > 23:00 + 2h", "up to 24:00"),
        ("time between 9am and 9am", "ends as it begins"),
        ("1 > 2", "write `false`"),
        ("hunger > 0.8 and hunger < 0.2", "contradict"),
        ("coins > 9 or (0.8 < fear and not fear > 0.5)", "contradict"),
        ("day > 1 and day < 2", "contradict"),
        ("coins > opens and opens > coins", "contradict"),
        ("time > 9 and time < 5", "`17:00` or `5pm`"),
        ("9am-noon and time > 13:00", "contradict"),
        ("today is monday and today is weekend", "contradict"),
        ("self is clerk and self is not clerk", "contradict"),
        ("time > 09:00 or time < 17:00", "did you mean `and`"),
        ("day != 1 or day != 2", "always holds"),
    ] {
        assert_refused(&working_when(condition), words);
    }
}

#[test]
fn what_is_deliberate_or_can_hold_still_loads() {
    for condition in [
        "false",
        "0",
        "false and hunger > 0.5",
        "true or hunger > 0.5",
        "hunger >= 1",
        "hunger >= 0 and hunger <= 1",
        "hunger * 0.7 + 0.1 >= 0.8",
        "mood < -0.5",
        "trust == 7",
        "day >= 1",
        "coins > 1e9",
        "coins > 10m",
        "opens between 350 and 10",
        "opens > 22:00",
        "last_meal == elapsed",
        "min(elapsed, 60) == 60",
        "elapsed + 08:00 > 20:00",
        "time > 22:00 - 3600",
        "hunger > 0.8 or hunger < 0.2",
        "hunger > 0.8 and fear < 0.2",
        "hunger >= 0.5 and hunger <= 0.5",
        "hunger / fear > 100",
    ] {
        load(&working_when(condition));
    }
}

#[test]
fn an_effect_that_does_nothing_or_is_out_of_scale_is_refused() {
    for (effect, words) in [
        ("hunger = 50", "from 0 to 1"),
        ("hunger -= 20", "from 0 to 1"),
        ("hunger += 10m", "is a duration"),
        ("coins = -1", "0 or more"),
        ("coins += 0", "changes nothing"),
        ("fear = fear", "changes nothing"),
    ] {
        assert_refused(&ending_with(effect), words);
    }
    for sound in
        ["hunger -= 1", "mood -= 2", "coins -= 500", "opens = 9am", "opens = 17:00 - 09:00"]
    {
        load(&ending_with(sound));
    }
}

const FARM: &str = r#"
    needs = { hunger = {}, rust = {} }
    numbers.skill = {}
    words = ["Stranger"]
    facts."it rains" = {}
    objects.silo = { offers = "fill", tags = "store", stock.grain = 9, properties.wear = 0 }
    objects.till.slots.cashier = 1
    characters = { farmer.needs = "hunger", robot.needs = [] }
    place = [{ object = "silo", name = "old silo" }]
    spawn = [{ character = "farmer", name = "Hand", count = 2 }, { character = "robot", name = "Rex" }]
    actions.fill.score = 1
"#;

#[test]
fn an_event_that_nothing_can_hear_is_refused() {
    let sent_to =
        |whom| format!("{FARM}events.rot = {{ after = 1, to = '{whom}', then = 'grain = 0' }}");
    for (whom, words) in [("grain", "is a stock"), ("Hand", "`Hand 1`")] {
        assert_refused(&sent_to(whom), words);
    }
    assert_refused(&format!("dangers.gas = {{}}\n{}", sent_to("gas")), "`place gas for 3h`");
    let heard =
        |near| format!("{FARM}zones.yard = {{}}\nevents.e = {{ after = 1, within = 9{near} }}");
    assert_refused(&heard(""), "say with `near`");
    assert_refused(&heard(", near = 'silo'"), "such as `old silo`");
    assert_refused(&heard(", near = 'yard'"), "is a place");
    load(&heard(", near = 'old silo'"));
    for whom in ["farmer", "Rex", "Stranger"] {
        load(&sent_to(whom));
    }
}

#[test]
fn what_no_possible_subject_has_is_refused() {
    for (more, words) in [
        ("actions.fill.on_done = 'target.hunger = 0'", "`target` is always an object"),
        ("actions.fill.on_done = 'tell target that it rains'", "`target` is always an object"),
        ("actions.fill.on_start = 'self.wear += 1'", "`self` is always an agent"),
        ("actions.fill.on_done = 'rust = 0'", "has the need `rust`"),
        ("actions.fill.when = 'target.skill > 0'", "`target` is always an object"),
        ("actions.fill.when = 'target is till'", "kind or tag `till`"),
        ("actions.fill.when = 'self is store'", "kind or tag `store`"),
        ("actions.fill.when = 'cashier is present'", "a slot `cashier`"),
        ("events.e = { to = 'Rex', then = 'hunger = 0' }", "has the need `hunger`"),
        ("events.e.when = 'hunger > 0.5'", "`only_if`"),
        ("roles.r.when = 'target.grain > 0'", "no `target` here"),
        ("schedules.s.work.when = 'owner is present'", "no `owner` here"),
        ("plans.p.when = ['hunger > 0.8', 'hunger < 0.2']", "never can"),
        (
            "actions.fill.when = 'skill > 5'\nobjects.bin.offers = { action = 'fill', when = 'skill < 2' }",
            "never can",
        ),
    ] {
        assert_refused(&format!("{FARM}{more}"), words);
    }
    for more in [
        "actions.fill.on_done = ['target.wear += 1', 'owner.skill += 1', 'hunger = 0']",
        "actions.fill.when = 'target.skill > 0 or target.grain > 0'",
        "actions.fill.when = 'target is not till and rust < 0.5'",
        "actions.fill.on_done = 'target.hunger = 0'\nplans.p = { when = '?who is farmer', do = 'fill', at = '?who' }",
        "actions.oil = { satisfies.rust = 1, when = 'rust > 0.5', anywhere = true }",
    ] {
        load(&format!("{FARM}{more}"));
    }
    load("include = 'company'\ncharacters.person = { overrides = true, needs = [] }");
}

#[test]
fn a_hint_is_offered_only_when_it_is_close() {
    for (text, hint) in [
        ("needs.a.max = 1", None),
        ("needs.a.speed = 1", None),
        ("[needs.danger]\n[actions.a]\nwhen = 'hunger > 0'", None),
        ("[needs.x]\n[actions.a]\nwhen = 'y > 0'", None),
        ("[needs.hunger]\n[actions.a]\nwhen = 'hungry > 0'", Some("`hunger`?")),
        ("needs.a.comfrot = 0.1", Some("`comfort`?")),
    ] {
        let message = sole_diagnostic(text, "unknown").message;
        assert_eq!(message.split_once("did you mean ").map(|(_, hint)| hint), hint, "{message}");
    }
}

#[test]
fn an_unknown_effect_or_function_lists_those_that_exist() {
    for effect in ["explode target", "explode", "explode(target)"] {
        let message = sole_diagnostic(&ending_with(effect), "unknown effect `explode`").message;
        assert!(
            ["`+=`", "`remove`", "`believe`", "`send`"].iter().all(|word| message.contains(word))
        );
    }
    assert_refused(&ending_with("belive that x"), "did you mean `believe`?");
    assert_refused(&working_when("sqrt(mood) > 0.5"), "`min`, `max`");
}

#[test]
fn a_recording_opens_and_plays_although_its_scenario_is_now_refused() {
    // Of one length, so that one can be put in the other's place within the recording.
    let [sound, refused] =
        [("hunger > .9", "clerk"), ("hunger > 90", "crate")].map(|(when, to)| {
            format!("{}\nobjects.cart.stock.crate = 1\nevents.rot.to = '{to}'", working_when(when))
        });
    assert!(Scenario::from_text(&refused).is_err());
    let mut world = World::new(&load(&sound), &Options::default()).unwrap();
    world.start_recording(1_000_000).unwrap();
    world.set_parameter("choice.whim", 0.5).unwrap();
    world.tick(1.0).unwrap();
    let recording = with_section(&world.recording().unwrap(), b"SRCS", |sources| {
        let start = sources.len() - sound.len();
        sources[start..].copy_from_slice(refused.as_bytes());
    });

    let mut replay = Replay::open(&recording).unwrap();
    while replay.advance(10).unwrap() == ReplayStatus::Playing {}
    let scenario = replay.world().scenario();
    assert_eq!((replay.world().beat(), scenario.parameter("choice.whim")), (60, Ok(0.5)));
    for words in ["can never hold", "is a stock"] {
        assert!(scenario.warnings().iter().any(|warning| warning.message.contains(words)));
    }
}

#[test]
fn a_schedule_line_with_no_days_or_with_an_end_on_the_twelve_hour_clock_is_refused() {
    let line =
        |keys: &str| format!("zones.shop = {{}}\nschedules.week.work = {{ at = 'shop', {keys} }}");
    assert_refused(&line("from = '9:00', to = '5:00'"), "write `5:00pm`, or `05:00`");
    assert_refused(&line("days = []"), "leave `days` out");
    for hours in ["'9:00', to = '5:00pm'", "'9:00', to = '05:00'", "'22:00', to = '6:00'"] {
        assert!(Scenario::from_text(&line(&format!("from = {hours}"))).is_ok(), "{hours}");
    }
}

#[test]
fn a_fact_with_not_inside_it_is_not_corrected_to_its_opposite() {
    for (condition, words) in [
        ("the bread is not baked", "write `not the bread is baked`"),
        ("self is not paid", "write `not self is paid`"),
    ] {
        let facts = "facts = { 'the bread is baked' = {}, '?who is paid' = {} }";
        assert_refused(&format!("{}\n{facts}", working_when(condition)), words);
    }
}
