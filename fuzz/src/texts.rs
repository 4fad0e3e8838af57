//! Scenarios with mistakes in them, and conditions put together at random.

use std::sync::LazyLock;

use conatus::{Scenario, Source, World, parse_duration};

use crate::choices::Choices;
use crate::trial::{Origin, WORLDS, live, small};

const SCENARIOS: &[&[&str]] = &[
    &[support::TOWN],
    WORLDS[0],
    WORLDS[1],
    WORLDS[2],
    WORLDS[3],
    WORLDS[4],
    &[HOUSEHOLDS],
    &[include_str!("../../tests/platforms/ground.conatus.toml")],
    &[include_str!("../../scenarios/family.conatus.toml")],
    &[include_str!("../../src/scenario/schema/sampler.conatus.toml")],
    &[include_str!("../../tests/loader/bakery.conatus.toml")],
    &[include_str!("../../scenarios/lounge.conatus.toml")],
    &[include_str!("../../scenarios/teapot.conatus.toml")],
];

const HOUSEHOLDS: &str = r#"
include = "human"
clock = { speed = 60, start = "5 p.m.", seasons = { wet = 2, dry = 1 } }
actions.eat = { overrides = true, moves = { meals = 1, from = "target", to = "nobody" } }
objects.house = { offers = ["sleep", "eat", "use_toilet", "wash", "play"], slots = 6, seats = [[1, 0]], stock.meals = 3 }
characters = { farmer.extends = "adult", smith = { extends = "adult", schedule = "forge" } }
schedules.forge.work = { days = "Mon-Fri", from = "9am", to = "5pm", at = [4, 4], does = "play" }
place = [{ object = "house" }, { object = "house", at = [3, 2] }]
tiles = [{ rows = ["....", ".#~.", "...."], size = 1.5, legend = { "~" = 3 } }]
households = [{ count = 2, homes = "house", adults.characters = { farmer = 3, smith = 1 }, children.age = [4, 9] }]
expect = [{ who = "child", does = "sleep", between = ["01:00", "05:00"], share = [0.9, 1] }]
"#;

const ODDITIES: &str = "0 -1 1 2 0.5 1e-30 1e6 1e15 1e99 nan inf true false [] {} [[1]] '' é 空 ` ( \
    \t \r \\n \u{feff} \u{a0} 0,5 08:00 24:00 0s 1ms 100w never self target not extends overrides was";

/// A larger crowd only takes longer.
const MOST_AGENTS: f64 = 100.0;

static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let texts = SCENARIOS.iter().copied().flatten();
    let mut words = Vec::from_iter(texts.flat_map(|it| it.split(|sign| !is_in_word(sign))));
    words.sort_unstable();
    words.dedup();
    words
});

fn is_in_word(sign: char) -> bool {
    sign.is_alphanumeric() || "_?:".contains(sign)
}

/// Edits a scenario and, if that loads, lives by it.
pub fn scenario(input: &[u8]) -> bool {
    let mut choices = Choices::new(input);
    let mut texts = Vec::from_iter(choices.of(SCENARIOS).iter().map(|it| it.to_string()));
    while choices.are_left() {
        let which = choices.below(texts.len());
        edit(&mut texts[which], &mut choices);
    }
    try_out(&texts).is_some()
}

fn edit(text: &mut String, choices: &mut Choices) {
    let at = text.floor_char_boundary(choices.below(text.len() + 1));
    let kind = choices.below(8);
    let is_inside = |sign: char| if kind < 6 { is_in_word(sign) } else { sign != '\n' };
    let start = text[..at].trim_end_matches(is_inside).len();
    let end = text.len() - text[at..].trim_start_matches(is_inside).len();
    let new = match kind {
        0 | 1 => choices.of(&WORDS).to_string(),
        2..=4 => choices.of(&Vec::from_iter(ODDITIES.split(' '))).to_string(),
        5 => String::from_utf8_lossy(choices.bytes()).into(),
        6 => String::new(),
        _ => {
            let files = choices.of(SCENARIOS);
            let lines = Vec::from_iter(choices.of(files).lines());
            format!("{}\n{}", &text[start..end], choices.of(&lines))
        }
    };
    text.replace_range(start..end, &new);
}

const STAGE: &str = r#"
needs.hunger = { fills_in = "9s" }
numbers = { zeal = {}, noise = { shared = true } }
emotions.fear = {}
relationships.liking = {}
facts = { "?who is a cheat" = { secret = true }, "the fair is on" = {} }
curves.hump.points = [[0, 0], [0.6, 0.9], [1, 0.7]]
dangers.fire.limit = 20
roles.guard = {}
schedules.nights.shift = { from = "22:00", to = "06:00" }
lines.hello = { on = "greet", says = "Hello, {target}." }
gatherings.feast = { parts.diner = { who = "guest", count = [1, 2] }, stages.meal.do = "eat" }
objects.heap.limit = 20
events.shout = {}
links.home = {}
groups.staff = {}
zones.yard = {}
actions.eat = { satisfies.hunger = 0.5, lasts = "0.2s" }
objects.table = { limit = 20, offers = ["eat", "probe"], stock.coins = 3, properties.wear = 1, slots.cashier = 2 }
characters.guest = { limit = 20, watches = "guest", offers = "probe", stock.coins = 1, believes = "Ada is a cheat" }
place = [{ object = "table", owner = "Ada" }]
spawn = [{ character = "guest", name = "Ada", links.home = "table" }, { character = "guest" }]
"#;

const PHRASES: &str = "hunger|zeal|noise|fear|liking|coins|target.wear|target.coins|owner.coins|\
    nearby.fear|target.distance|?who.distance|time|day|elapsed|0|1|0.5|1e15|22:30|10m|+|-|*|/|(|)|min(|\
    max(|,|<|<=|==|!=|>|and|or|not|true|=|+=|-=|*=|/=|is|in|between|today is sunday|present|self|target|\
    owner|home|cashier|guest|table|staff|yard|Ada|?who|?what|is a cheat|the fair is on|believe|that|forget|\
    declare|retract|want|pursue|tell|hear|order|to eat|send shout|remove|`|.|é|\
    9am|noon|-5pm|Mon-Fri|weekend|season is winter|date|%|30%|chance(|random(|roll(|count(|abs(|clamp(|hump(|\
    users(|waiting(|awareness(|standing(staff,|chance(0.5)|roll(1, 3)|count(guest)|if|then|for 1s|for ever|\
    place|spawn|turn|drop|post|cancel|start|at|near|into|it|heap|fire|feast|everything|nothing|with priority|\
    place heap|place fire|spawn guest|turn self into heap|drop coins into heap|post eat|start feast|at target|\
    near self|in yard|remove self|remove target|join|leave|become|stop being|guard|schedule|nights|alert guest to|\
    claim that|say greet|to target|I see ?who|I suspect ?who|zeal += 1|if hunger > 0";

const PLACES: &[&str] = &[
    "actions.probe = { score = 2, lasts = 0.1, when = @ }",
    "actions.probe = { score = @, lasts = 0.1 }",
    "actions.probe = { score = 2, lasts = 0.1, on_done = @ }",
    "actions.probe = { satisfies.hunger = 1, potency = @, appeal = @ }",
    "actions.probe = {}\nplans.plot = { when = @, do = 'probe' }",
    "actions.probe = {}\nplans.plot = { when = '?who is a cheat', then = @ }",
    "actions.probe = {}\nevents.alarm = { when = 'elapsed > 0', to = 'guest', then = @ }",
    "actions.probe = { score = 2, lasts = @, gives.coins = @ }",
    "actions.probe = { score = 2, lasts = 0.1, on_start = @, on_done = 'zeal += 1' }",
    "actions.probe = {}\nneeds.thirst = { fills_in = 1, on_danger = @, on_full = @ }",
    "actions.probe = {}\nneeds.thirst = { rate = @, shift = @, rhythm = { '08:00' = 1, '09:00' = 2 } }",
    "actions.probe = {}\nevents.tick = { every = '0.5s', to = 'table', then = @ }",
    "actions.probe = {}\ngatherings.meet = { when = @, parts.guest = {}, stages.talk.until = @ }",
    "actions.probe = {}\ngatherings.meet = { when = true, parts.guest = {}, stages.talk.then = @ }",
];

/// Reads a phrase as a condition, a formula or an effect, and as a fact and a duration.
pub fn condition(input: &[u8]) -> bool {
    let (mut choices, phrases) = (Choices::new(input), Vec::from_iter(PHRASES.split('|')));
    let (place, mut phrase) = (choices.of(PLACES), String::new());
    while choices.are_left() {
        match choices.one_in(16) {
            true => phrase += &String::from_utf8_lossy(choices.bytes()),
            false => phrase += &format!("{} ", choices.of(&phrases)),
        }
    }
    assert!(parse_duration(&phrase).ok().is_none_or(|seconds| seconds >= 0.0), "{phrase}");
    let quoted = toml::Value::from(phrase.as_str()).to_string();
    let scenario = try_out(&[STAGE.into(), place.replace('@', &quoted)]);

    thread_local! {
        static READER: World = support::Game::new(&[STAGE, "actions.probe = {}"]).world;
    }
    READER.with(|world| world.read_fact(&phrase).is_ok()) | scenario.is_some()
}

fn try_out(texts: &[String]) -> Option<Scenario> {
    let sources = Vec::from_iter(texts.iter().map(|text| Source::new("edited.toml", text)));
    let says_where = |error: &conatus::Error| {
        assert!(error.message().contains("edited.toml"), "no place is given: {error}");
    };
    let scenario = Scenario::load(&sources).inspect_err(says_where).ok()?;
    if texts.iter().map(|text| agents_in(text)).sum::<f64>() <= MOST_AGENTS {
        live(World::new(&scenario, &small()).expect("what loads makes a world"), Origin::Play);
    }
    Some(scenario)
}

/// The most that its spawns and its households can come to.
fn agents_in(text: &str) -> f64 {
    let Ok(table) = text.parse::<toml::Table>() else { return f64::INFINITY };
    let count = |entry: &toml::Value| entry.get("count")?.clone().try_into::<f64>().ok();
    let total = |key| match table.get(key) {
        Some(toml::Value::Array(entries)) => entries.iter().filter_map(count).sum(),
        entry => entry.and_then(count).unwrap_or(0.0),
    };
    total("spawn") + 24.0 * total("households")
}
