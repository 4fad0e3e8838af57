//! Conditions mean what they say: hours, days, units and comparisons.

use conatus::{Options, Reason, World};
use support::{Game, for_many_seeds};

use super::*;

pub const CLERK: &str = r#"
    needs.hunger = { fills_in = "never", start = 0.7 }
    numbers = { opens.start = 79200, last_meal = {}, tenth.start = 0.1 }
    emotions = { fear = {}, mood.signed = true }
    relationships.liking = {}
    characters.clerk.stock.coins = 16777216
    spawn = [{ character = "clerk", name = "Ada" }]
"#;

/// The clerk's world, with an action that is done on this condition.
pub fn working_when(condition: &str) -> String {
    format!("{CLERK}\nactions.work = {{ score = 1, anywhere = true, when = '{condition}' }}")
}

fn may_work(text: &str) -> bool {
    let game = Game::new(&[text]);
    game.refusal(game.agent("Ada"), "work") != Some(Reason::Condition)
}

/// The hours of the day at whose half the condition holds.
fn hours(condition: &str) -> Vec<u32> {
    let holds_at =
        |hour| may_work(&format!("{}\nclock.start = '{hour}:30'", working_when(condition)));
    (0..24).filter(|&hour| holds_at(hour)).collect()
}

/// The days, from Monday as 1, on which the condition holds.
fn days(condition: &str) -> String {
    let week = (1..).zip(["mon", "tue", "wed", "thu", "fri", "sat", "sun"]);
    let holds_on = |day| may_work(&format!("{}\nclock.weekday = '{day}'", working_when(condition)));
    week.filter(|(_, day)| holds_on(*day)).map(|(number, _): (u32, _)| number.to_string()).collect()
}

#[test]
fn office_hours_can_be_written_in_many_ways() {
    for condition in [
        "time between 8 and 16",
        "time between 8 to 16",
        "time between 7.75 and 16.5",
        "8am-4pm",
        "8 a.m. – 4 p.m.",
        "8am–4pm",
        "08:00-16:00",
        "8am to 4pm",
        "not 4pm-8am",
        "time > 8 and time < 16",
        "8 <= time and 16 > time",
        "time > noon - 4h and time < noon + 4h",
        "time between 8h and 16h",
        "time between 28800 and 16 * 3600",
        "time / 1h between 8 and 16",
        "time - 08:00 > 0 and time - 08:00 < 17:00 - 09:00",
    ] {
        assert_eq!(hours(condition), Vec::from_iter(8..16), "{condition}");
    }
}

#[test]
fn the_night_passes_midnight_however_it_is_written() {
    for condition in [
        "time > 22:00 and time < 03:00",
        "time < 3 and hunger > 0.5 and 22 < time",
        "time > 22:00 or time < 03:00",
        "10pm-3am",
        "time between 22 and 3",
        "time between 22:00 and 22:00 + 5h",
        "time between 03:00 - 5h and 03:00",
        "time between opens and opens + 5h",
        "time / 1h between 22 and 3",
    ] {
        assert_eq!(hours(condition), [0, 1, 2, 22, 23], "{condition}");
    }
}

#[test]
fn midnight_ends_an_evening_and_begins_a_morning() {
    for evening in ["time > 22:00 and time < midnight", "10pm-midnight", "time > 22 and time < 24"]
    {
        assert_eq!(hours(evening), [22, 23], "{evening}");
    }
    assert_eq!(hours("time > midnight and time < 2am"), [0, 1]);
    assert_eq!(hours("time between 00:00 and 24:00").len(), 24);
}

#[test]
fn a_plan_and_a_role_read_the_night_as_an_action_does() {
    for wish in [
        "plans.watch = { when = 'time > 21:00 and time < 05:00', do = 'patrol' }\n[characters.guard]",
        "roles.watch = { rules.night = '9pm-5am', actions.patrol.night = 1 }\n\
         characters.guard.roles = 'watch'",
    ] {
        let doing = ["23:00", "04:00", "noon"].map(|start| {
            let stage = format!(
                "clock.start = '{start}'\nactions.patrol.anywhere = true\n\
                 spawn = [{{ character = 'guard' }}]"
            );
            let mut game = Game::new(&[&stage, wish]);
            game.run(1.0);
            game.doing(game.agent("guard")).to_owned()
        });
        assert_eq!(doing, ["patrol", "patrol", "nothing"], "{wish}");
    }
}

#[test]
fn days_can_be_written_in_many_ways_in_conditions() {
    for (condition, expected) in [
        ("today is weekend", "67"),
        ("today is the weekend", "67"),
        ("today is a weekday", "12345"),
        ("today is not weekends", "12345"),
        ("today is Mon-Fri", "12345"),
        ("today in fri to mon", "1567"),
        ("day is Sunday", "7"),
        ("today == Tues", "2"),
        ("today is saturday or sunday", "67"),
        ("today is not wed or thurs", "12567"),
        ("today is monday or hunger < 0.5", "1"),
        ("Tue–Thu and 7am-9am", "234"),
        ("Mon-Fri and not fridays", "1234"),
    ] {
        assert_eq!(days(condition), expected, "{condition}");
    }
}

#[test]
fn days_can_be_written_in_many_ways_in_a_schedule() {
    let hash = |days: &str| load(&format!("schedules.s.work.days = {days}")).content_hash();
    for same in
        ["'Mon-Fri'", "'Weekdays'", "'mon. – fri.'", "'Mo through Fr'", "'mon-wed, thurs & fri'"]
    {
        assert_eq!(hash(same), hash("'monday to friday'"), "{same}");
    }
    for same in ["'weekends'", "'Sat/Sun'", "'Saturdays and Sundays'"] {
        assert_eq!(hash(same), hash("['saturday', 'sunday']"), "{same}");
    }
    assert_eq!(hash("'daily'"), hash("'monday-sunday'"));
    sole_diagnostic("schedules.s.work.days = 'T'", "the days are monday, tuesday");
    sole_diagnostic(
        "clock.week = ['ebb', 'flow']\nschedules.s.a.days = 'weekends'",
        "name the days",
    );
}

#[test]
fn a_scenarios_own_name_comes_before_an_ordinary_word() {
    let own = "numbers.noon.start = 1\nnumbers.weekend.start = 1\nnumbers.sunday.start = 1";
    let numbers = "numbers = { opens.start = 79200, last_meal = {}, tenth.start = 0.1 }";
    for condition in ["noon == 1", "weekend", "today is tuesday or sunday"] {
        assert!(may_work(&edit(&working_when(condition), numbers, own)), "{condition}");
    }
    let week = "clock.week = ['weekend', 'saturday', 'sunday']";
    assert!(may_work(&format!("{}\n{week}", working_when("today is weekend"))));
}

#[test]
fn everyday_spellings_of_times_and_durations_work_in_keys_and_in_conditions() {
    for (text, seconds) in [
        ("noon", 43_200),
        ("12 Noon", 43_200),
        ("5 p.m.", 61_200),
        ("5\u{202f}PM", 61_200),
        ("9.30 am", 34_200),
        ("9:30 A.M.", 34_200),
    ] {
        let start = load(&format!("clock.start = '{text}'")).parameter("clock.start");
        assert_eq!(start, Ok(seconds.into()), "{text}");
        assert!(may_work(&working_when(&format!("{text} == {seconds}"))), "{text}");
    }
    for (text, seconds) in [
        ("1h30", 5400),
        ("1h 05", 3900),
        ("2m30", 150),
        ("1d12", 129_600),
        ("1\u{a0}h\u{a0}30\u{a0}min", 5400),
    ] {
        assert_eq!(conatus::parse_duration(text), Ok(seconds.into()), "{text}");
        assert!(may_work(&working_when(&format!("{text} == {seconds}"))), "{text}");
    }
    assert_eq!(conatus::parse_duration("1 hour and 30 minutes"), Ok(5400.0));
    for unclear in ["1h90", "1h30.5", "1s30", "1:30"] {
        assert!(conatus::parse_duration(unclear).is_err(), "{unclear}");
    }
}

#[test]
fn a_number_can_hold_a_time() {
    let mut game = Game::new(&[
        CLERK,
        "actions.eat = { score = 1, anywhere = true, lasts = 1, \
         when = 'elapsed - last_meal > 1m and elapsed < 600', on_done = 'last_meal = elapsed' }",
    ]);
    game.run(200.0);
    assert_eq!(game.times_done(game.agent("Ada"), "eat"), 3);
}

#[test]
fn beside_a_distance_m_stands_for_metres() {
    let may_look_from = |metres| {
        let game = Game::new(&[
            CLERK,
            "actions.look = { score = 1, when = 'target.distance < 10m' }\nobjects.sign.offers = 'look'",
            &format!("place = [{{ object = 'sign', at = [{metres}, 0] }}]"),
        ]);
        game.refusal(game.agent("Ada"), "look") != Some(Reason::Condition)
    };
    assert_eq!([9, 11].map(may_look_from), [true, false]);
}

#[test]
fn a_bare_hour_and_as_many_seconds_have_different_hashes() {
    let hash = |condition| load(&working_when(condition)).content_hash();
    assert_ne!(hash("time between 9 and 17"), hash("time between 00:00:09 and 00:00:17"));
    assert_eq!(hash("time > noon"), hash("time > 12:00"));
}

#[test]
fn rounding_never_decides_a_comparison_and_whole_amounts_are_exact() {
    for (condition, expected) in [
        ("0.7 == hunger", true),
        ("hunger between 0.7 and 0.8", true),
        ("hunger between 0.6 and 0.7", false),
        ("hunger * 10 >= 7", true),
        ("0.3 >= 1 - hunger", true),
        ("hunger + tenth == 0.9 - tenth", true),
        ("tenth + 0.2 == 0.3", true),
        ("hunger < 0.700001", true),
        ("coins == 16777217", false),
        ("coins + 1 > coins", true),
        ("coins between 16777217 and 16777219", false),
        ("coins + hunger < 16777216.8", true),
    ] {
        assert_eq!(may_work(&working_when(condition)), expected, "{condition}");
    }
}

#[test]
fn a_comparison_reads_the_same_from_either_side() {
    let signs = [("<", ">"), ("<=", ">="), ("==", "=="), ("!=", "!="), (">=", "<="), (">", "<")];
    for_many_seeds(16, |seed| {
        let (level, written) = (1 + seed % 98, seed % 98 + (seed >> 8) % 3);
        let written = written.max(1);
        let truths = [level < written, level <= written, level == written];
        let truths =
            truths.into_iter().chain([level != written, level >= written, level > written]);
        let sides = [("hunger", format!("0.{written:02}")), ("hunger * 100", written.to_string())];
        let (left, right) = &sides[(seed >> 16) as usize % 2];
        for ((sign, mirrored), expected) in signs.into_iter().zip(truths) {
            for condition in
                [format!("{left} {sign} {right}"), format!("{right} {mirrored} {left}")]
            {
                let text = edit(&working_when(&condition), "0.7 }", &format!("0.{level:02} }}"));
                assert_eq!(may_work(&text), expected, "{condition} at {level}");
            }
        }
    });
}

#[test]
fn tuning_never_makes_a_condition_wrong() {
    let text = working_when("coins > 5 and opens > 80000 and time > opens");
    let mut world = World::new(&load(&text), &Options::default()).unwrap();
    for path in ["characters.clerk.stock.coins.start", "numbers.opens.start"] {
        world.set_parameter(path, 0.0).unwrap();
    }
    assert!(Scenario::load(world.scenario().sources()).is_ok());
}

#[test]
fn a_kind_may_have_an_article_and_the_day_may_be_compared_with_its_name() {
    let holds = |condition| may_work(&working_when(condition));
    assert!(holds("self is a clerk") && holds("self is a clerk and hunger > 0.5"));
    assert!(holds("day == monday") && holds("day != sunday") && !holds("day == sunday"));
}
