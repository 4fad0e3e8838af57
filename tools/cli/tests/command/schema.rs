//! What `conatus schema` prints, held against the loader by a validator.

use std::path::{Path, PathBuf};

use conatus::Scenario;
use jsonschema::Validator;
use jsonschema::error::ValidationErrorKind;
use serde_json::{Value, json};

use crate::temp_folder::TempFolder;

const SAMPLER: &str = include_str!("../../../../src/scenario/schema/sampler.conatus.toml");

/// Making it also checks that the schema is a valid one of draft 7.
fn validator() -> Validator {
    let schema = serde_json::from_str(&TempFolder::new().run("schema").out).unwrap();
    jsonschema::draft7::new(&schema).unwrap()
}

/// The JSON pointer of the first key or value that the schema refuses.
fn flaw(validator: &Validator, file: &Value) -> Option<String> {
    let error = validator.validate(file).err()?;
    Some(match error.kind() {
        ValidationErrorKind::AdditionalProperties { unexpected } => {
            format!("{}/{}", error.instance_path(), unexpected[0])
        }
        _ => error.instance_path().to_string(),
    })
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn read(file: &Path) -> String {
    std::fs::read_to_string(file).unwrap().replace("\r\n", "\n")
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
fn every_scenario_in_the_repository_passes() {
    let validator = validator();
    let files = files_in(root(), ".conatus.toml");
    assert!(files.len() > 20, "only {files:?} were found");
    for file in files {
        assert_eq!(flaw(&validator, &parse(&read(&file))), None, "{}", file.display());
    }
}

#[test]
fn every_scenario_in_the_manual_passes() {
    let (validator, mut seen) = (validator(), 0);
    for page in files_in(root().join("docs"), ".md").into_iter().chain([root().join("README.md")]) {
        for block in read(&page).split("```toml\n").skip(1) {
            let (text, _) = block.split_once("```").unwrap();
            assert_eq!(flaw(&validator, &parse(text)), None, "{}: {text}", page.display());
            seen += 1;
        }
    }
    assert!(seen > 10, "only {seen} were found");
}

#[test]
fn the_rarer_ways_to_write_a_value_pass() {
    let validator = validator();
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
        assert_eq!(flaw(&validator, &parse(text)), None, "{text}");
    }
}

#[test]
fn misspelt_keys_wrong_types_and_numbers_out_of_range_are_flagged_where_they_stand() {
    let validator = validator();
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
        ("actions.a.enter = 'never'", "/actions/a/enter"),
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
        assert_eq!(flaw(&validator, &parse(text)).as_deref(), Some(place), "{text}");
    }
}

/// This is what finds a form that some code reads from a node without a `takes!`.
#[test]
fn no_change_to_a_value_of_the_sampler_is_flagged_unless_the_loader_refuses_it() {
    let (validator, sampler) = (validator(), parse(SAMPLER));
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
            if flaw(&validator, &file).is_some() {
                assert!(!loads(&file), "the loader takes {other} at {pointer}");
                flagged += 1;
            }
        }
    }
    assert!(flagged > 1000, "only {flagged} changes were flagged");
}
