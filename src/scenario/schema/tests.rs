//! The committed schema, held against the loader by a validator.

use std::path::PathBuf;
use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::{Value, json};

use super::validator::Validator;
use super::{SAMPLER, generate, in_repository, read};
use crate::scenario::Scenario;

const COMMITTED: &str = "schema/conatus.schema.json";

/// Rewritten first if that is asked for, so that no test reads it half written.
static SCHEMA: LazyLock<String> = LazyLock::new(|| {
    if std::env::var_os("REWRITE_SCHEMA").is_some() {
        std::fs::write(in_repository(COMMITTED), generate()).unwrap();
    }
    read(COMMITTED)
});

fn committed() -> Value {
    serde_json::from_str(&SCHEMA).unwrap()
}

/// TOML as editors hand it to a validator, with times as text.
fn parse(text: &str) -> Value {
    fn convert(value: toml::Value) -> Value {
        match value {
            toml::Value::Datetime(moment) => moment.to_string().into(),
            toml::Value::Array(items) => items.into_iter().map(convert).collect(),
            toml::Value::Table(table) => table.into_iter().map(|(k, v)| (k, convert(v))).collect(),
            plain => json!(plain),
        }
    }
    convert(text.parse::<toml::Table>().unwrap_or_else(|error| panic!("{error}")).into())
}

/// The files whose names have this ending, but for those that builds and editors leave.
fn files_in(folder: PathBuf, ending: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(ending) {
            files.push(entry.path());
        } else if entry.file_type().unwrap().is_dir() && name != "target" && !name.starts_with('.')
        {
            files.extend(files_in(entry.path(), ending));
        }
    }
    files
}

/// The JSON pointer of everything within `value`.
fn pointers(value: &Value, own: &str) -> Vec<String> {
    let inner: Vec<_> = match value {
        Value::Object(table) => {
            table.iter().map(|(key, it)| (format!("{own}/{key}"), it)).collect()
        }
        Value::Array(items) => {
            (0..).zip(items).map(|(at, it)| (format!("{own}/{at}"), it)).collect()
        }
        _ => Vec::new(),
    };
    inner.into_iter().flat_map(|(at, it)| [pointers(it, &at), vec![at]].concat()).collect()
}

#[test]
fn the_committed_schema_is_what_the_loader_and_the_manual_come_to() {
    assert!(
        generate() == *SCHEMA,
        "{COMMITTED} is out of date: run `REWRITE_SCHEMA=1 cargo test -p conatus --lib schema`"
    );
}

/// A key that is read only on a branch which the sampler never takes would leave no note.
#[test]
fn every_key_that_the_loaders_source_asks_for_is_in_the_schema() {
    let call = Regex::new(r#"(\w+)\(\s*(?:&?section, |root, |&\[)?"([a-z_]+)""#).unwrap();
    let mut seen = 0;
    for file in files_in(in_repository("src/scenario/compile"), ".rs") {
        for (_, [reader, key]) in call.captures_iter(&read(&file)).map(|it| it.extract()) {
            let is_no_key = reader.starts_with("note") || reader == "is_keyword";
            assert!(
                is_no_key || SCHEMA.contains(&format!("\"{key}\": {{")),
                "{} reads `{key}`: have {SAMPLER} lead the loader there",
                file.display()
            );
            seen += 1;
        }
    }
    assert!(seen > 200, "only {seen} calls were recognised");
}

#[test]
fn every_scenario_in_the_repository_passes() {
    let validator = Validator::new(committed());
    let files = files_in(in_repository(""), ".conatus.toml");
    assert!(files.len() > 20, "only {files:?} were found");
    for file in files {
        assert_eq!(validator.flaw(&parse(&read(&file))), None, "{}", file.display());
    }
}

#[test]
fn every_scenario_in_the_manual_passes() {
    let (validator, mut seen) = (Validator::new(committed()), 0);
    for page in files_in(in_repository("docs"), ".md").into_iter().chain(["README.md".into()]) {
        for block in read(&page).split("```toml\n").skip(1) {
            let (text, _) = block.split_once("```").unwrap();
            assert_eq!(validator.flaw(&parse(text)), None, "{}: {text}", page.display());
            seen += 1;
        }
    }
    assert!(seen > 10, "only {seen} were found");
}

#[test]
fn the_rarer_ways_to_write_a_value_pass() {
    let validator = Validator::new(committed());
    for text in [
        "",
        "format = 1.0\ninclude = 'company'",
        "include = ['company']",
        "clock.start = 08:30:00",
        "clock = { start = '8 PM', week = 'day' }",
        "clock.start = '8:00:30.5'",
        "schedules.a.b = { from = 'noon', to = '5 p.m.', days = 'Mon-Fri', jitter = '1h30' }",
        "schedules.a.b = { from = '9.30am', to = '12 midnight', early = '1 hour and 5 min' }",
        "needs.a = { tier = 'essential', fills_in = 'never', start = 0, was = 'b' }",
        "needs.a = { fills_in = ' 1H 30 Mins ', hysteresis = '1e1', was = ['b', 'c'] }",
        "needs.a = { fills_in = '.5h30m', hysteresis = 0 }",
        "needs.'голод'.game = { any = [1, { thing = 1979-05-27 }], tier = 5 }",
        "numbers.a = { shared = true, start = [-1, 1e15] }\nnumbers.b.extends = 'a'",
        "actions.flee = { overrides = true, when = false, score = '1 + 1', appeal = 2 }",
        "actions.a = {}\nobjects.b = { slots = 2.0, offers = { action = 'a', until = 'time' } }",
        "actions.a = {}\nobjects.b.slots = { seat = 4, till = { offers = 'a', offset = [1, 2] } }",
        "objects.b.stock = { start = 1, max = { max = 2 } }\nplace = { object = 'b', game = {} }",
        "actions.a.with.b = 'b'\nactions.a.moves = { c = 1, from = 'self', to = 'b' }\n[objects.b]",
        "dangers.fire.response = 'IGNORE'\nevents.bell.to = 'The World'",
        "roles.a.sociable = true\nroles.b.sociable = 0.5\nroles.c.sociable = false",
        "schedules.a = { was = 'b', night = { from = 23:00:00, to = '24:00', days = ['monday-friday'] } }",
        "[needs.a]\n[tuning]\n'needs.a.fills_in' = 'never'\n'clock.start' = 09:00:00",
        "tuning = { 'clock.start' = 3600, 'choice.patience' = '1m' }",
    ] {
        Scenario::from_text(text).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(validator.flaw(&parse(text)), None, "{text}");
    }
}

#[test]
fn misspelt_keys_wrong_types_and_numbers_out_of_range_are_flagged_where_they_stand() {
    let validator = Validator::new(committed());
    for (text, place) in [
        ("[need.a]", "/need"),
        ("needs.a.fils_in = '1m'", "/needs/a/fils_in"),
        ("needs.a.Tier = 'basic'", "/needs/a/Tier"),
        ("choice.tiers.basics = 1", "/choice/tiers/basics"),
        ("objects.a.stock.food.refil = 1", "/objects/a/stock/food/refil"),
        ("objects.a.slots.seat.ofset = [0, 1]", "/objects/a/slots/seat/ofset"),
        (
            "actions.a = {}\nobjects.b.offers = [{ action = 'a', last = 1 }]",
            "/objects/b/offers/0/last",
        ),
        (
            "actions.a = {}\nobjects.b.offers = { action = 'a', anywhere = true }",
            "/objects/b/offers/anywhere",
        ),
        ("schedules.a.night.form = '23:00'", "/schedules/a/night/form"),
        ("characters.a = {}\n[[spawn]]\ncharacter = 'a'\ncuont = 2", "/spawn/0/cuont"),
        ("[[needs]]", "/needs"),
        ("needs.a = 1", "/needs/a"),
        ("needs.a.comfort = '0.3'", "/needs/a/comfort"),
        ("needs.a.tier = 'urgent'", "/needs/a/tier"),
        ("needs.a.fills_in = 'soon'", "/needs/a/fills_in"),
        ("needs.a.fills_in = '1,5h'", "/needs/a/fills_in"),
        ("needs.a.game = 'icon'", "/needs/a/game"),
        ("clock.start = 8", "/clock/start"),
        ("clock.start = '8'", "/clock/start"),
        ("include = 'other.toml'", "/include"),
        ("actions.a.lasts = 'never'", "/actions/a/lasts"),
        ("actions.a.anywhere = 'yes'", "/actions/a/anywhere"),
        ("actions.a.satisfies = 'hunger'", "/actions/a/satisfies"),
        ("characters.a.needs = [1]", "/characters/a/needs/0"),
        ("waypoint = [{ at = [1] }]", "/waypoint/0/at"),
        ("tuning.'clock.speed' = true", "/tuning/clock.speed"),
        ("format = 2", "/format"),
        ("needs.a.comfort = 1.5", "/needs/a/comfort"),
        ("needs.a.start = [0, 2]", "/needs/a/start/1"),
        ("needs.a.start = [0, 0.5, 1]", "/needs/a/start"),
        ("actions.a.lasts = 0", "/actions/a/lasts"),
        ("objects.a.slots = 1.5", "/objects/a/slots"),
        ("objects.a.stock.food = -1", "/objects/a/stock/food"),
        ("needs.a = {}\ncharacters.b.likes.a = -2", "/characters/b/likes/a"),
    ] {
        assert!(Scenario::from_text(text).is_err(), "the loader takes {text}");
        assert_eq!(validator.flaw(&parse(text)).as_deref(), Some(place), "{text}");
    }
}

/// This is what finds a form that some code reads from a node without a `takes!`.
#[test]
fn no_change_to_a_value_of_the_sampler_is_flagged_unless_the_loader_refuses_it() {
    let (validator, sampler) = (Validator::new(committed()), parse(&read(SAMPLER)));
    let loads = |file: &Value| Scenario::from_text(&toml::to_string(file).unwrap()).is_ok();
    assert!(loads(&sampler));
    let mut flagged = 0;
    for pointer in pointers(&sampler, "") {
        let written = sampler.pointer(&pointer).unwrap();
        let others = [json!(true), json!(1), json!(-1), json!("1"), json!({}), json!([written])];
        // One item may stand for a list, and the value of one key for a table.
        let first = written.get(0).or_else(|| written.as_object()?.values().next());
        for other in others.into_iter().chain(first.cloned()) {
            let mut file = sampler.clone();
            *file.pointer_mut(&pointer).unwrap() = other.clone();
            if validator.flaw(&file).is_some() {
                assert!(!loads(&file), "the loader takes {other} at {pointer}");
                flagged += 1;
            }
        }
    }
    assert!(flagged > 1000, "only {flagged} changes were flagged");
}

#[test]
fn a_key_shows_its_row_of_the_manual_and_the_loaders_default() {
    let schema = committed();
    let keys_of = |section| &schema["properties"][section]["additionalProperties"]["properties"];
    let fills_in = &keys_of("needs")["fills_in"];
    assert!(fills_in["description"].as_str().unwrap().starts_with("Time to rise from 0 to 1"));
    assert_eq!(fills_in["default"], "20m");
    assert_eq!(keys_of("needs")["tier"]["enum"], json!(["basic", "essential", "secondary"]));
    // It depends on the action's other keys.
    assert_eq!(keys_of("actions")["until"].get("default"), None);
}
