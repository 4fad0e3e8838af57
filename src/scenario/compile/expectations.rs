//! `[[expect]]`.

use super::listing::{report_unknown, sections};
use super::phrases;
use super::schedules::{days, refuse_twelve_hour_end};
use crate::ids::*;
use crate::limits;
use crate::logic::quantity::as_clock;
use crate::logic::{Days, Scope};
use crate::scenario::read::{Bounds, Field, Section};
use crate::scenario::tables::*;
use crate::time::DAY;

pub(super) const KEY: &str = "expect";

const MEASURES: [(&str, Measure, Bounds); 3] = [
    ("share", Measure::Share, Bounds::SHARE),
    ("times_a_day", Measure::TimesADay, Bounds::FACTOR),
    ("hours_a_day", Measure::HoursADay, Bounds::new(0.0, 24.0)),
];

pub(super) fn read(root: &Section, tables: &Tables, scope: Scope) -> Vec<Expectation> {
    let entries = sections(root, KEY);
    if let Some(extra) = entries.get(limits::EXPECTATIONS) {
        let message = format!("there may be {} [[expect]] entries at most", limits::EXPECTATIONS);
        root.context.report.error(extra.span, message);
        return Vec::new();
    }
    let entries = entries.into_iter().map(|section| section.reopened());
    entries.flat_map(|section| entry(&section, tables, scope)).collect()
}

fn entry(section: &Section, tables: &Tables, scope: Scope) -> Vec<Expectation> {
    let who = section.field("who").into_iter().flat_map(Field::items);
    let (who, names): (Vec<_>, Vec<_>) = who.filter_map(|it| whom(section, it, tables)).unzip();
    section.note_all("who", names.iter().map(String::as_str));
    let does = section.ids::<ActionId>("does").unwrap_or_default();
    let holds = phrases::condition(section, "holds", scope);
    let (from, length) = hours(section);
    let days = days(section, &tables.calendar.week);
    let name = section.field("name").and_then(Field::name);
    let ranges = MEASURES.map(|(key, _, bounds)| range(section, key, bounds));
    section.finish();

    if does.is_empty() && holds.is_none() {
        section.conflict(&["does"], "an [[expect]] needs `does`, `holds` or both");
    } else if ranges.iter().all(Option::is_none) {
        section.conflict(&[], "an [[expect]] needs `share`, `times_a_day` or `hours_a_day`");
    } else if section.has("times_a_day") && holds.is_some() {
        let message =
            "`times_a_day` counts an action's starts; with `holds`, use `share` or `hours_a_day`";
        section.conflict(&["times_a_day"], message);
    } else if ranges[2].is_some_and(|[least, _]| least * 3600.0 > length) {
        section.conflict(
            &["hours_a_day"],
            "`hours_a_day` asks for more hours than `between` has; lower its first number, or \
             widen `between`",
        );
    }

    let actions = Vec::from_iter(does.iter().map(|action| section.context.names.of(*action)));
    let weekdays = section.field("days").into_iter().flat_map(Field::items).filter_map(Field::name);
    let parts = [
        Some(if names.is_empty() { "everyone".into() } else { names.join(" or ") }),
        (!does.is_empty()).then(|| format!("does {}", actions.join(" or "))),
        holds.as_ref().map(|guard| format!("has {}", guard.text)),
        (length < DAY).then(|| format!("from {} to {}", as_clock(from), as_clock(from + length))),
        (days != Days::MAX).then(|| format!("on {}", Vec::from_iter(weekdays).join(", "))),
    ];
    let text = name.unwrap_or_else(|| Vec::from_iter(parts.into_iter().flatten()).join(" "));
    let expectation = |((_, measure, _), range): ((_, Measure, _), Option<[f64; 2]>)| {
        let (text, who, does, holds) = (text.clone(), who.clone(), does.clone(), holds.clone());
        Some(Expectation { text, measure, range: range?, length, from, days, who, does, holds })
    };
    MEASURES.into_iter().zip(ranges).filter_map(expectation).collect()
}

/// A name may be both a character's and an agent's. The character comes first, as it covers more.
fn whom(section: &Section, field: Field, tables: &Tables) -> Option<(Whom, String)> {
    let (name, names) = (field.name()?, section.context.names);
    let is_of_agents = |tag: &TagId| tables.characters.iter().any(|kind| kind.tags.contains(tag));
    let is_named = |spawn: &Spawn| {
        let number =
            name.strip_prefix(&spawn.name).and_then(|rest| rest.trim().parse::<u32>().ok());
        let numbers = spawn.first_number.map_or(0..0, |first| first..first + spawn.count);
        spawn.name == name || number.is_some_and(|number| numbers.contains(&number))
    };
    let whom = (names.find(&name).filter(is_of_agents).map(Whom::Tag))
        .or_else(|| names.find(&name).map(Whom::Group))
        .or_else(|| tables.layout.agents.iter().any(is_named).then(|| Whom::Named(name.clone())));
    if whom.is_none() && !names.is_excused(&name) {
        let tags = names.ids().filter(is_of_agents).map(|tag| names.of(tag).to_owned());
        let spawns = tables.layout.agents.iter().map(|spawn| spawn.name.clone());
        let known = tags.chain(names.all(Category::Group).iter().cloned()).chain(spawns);
        report_unknown(field, "character, tag, group or agent", &name, known);
    }
    Some((whom?, name))
}

/// When they begin, and for how long they last.
fn hours(section: &Section) -> (f64, f64) {
    let field = section.field("between");
    if let Some(field) = field.filter(|field| field.node.items().len() != 2) {
        field.mismatch(r#"two times of day, as in ["22:00", "06:00"]"#);
        return (0.0, DAY);
    }
    let [from, to] =
        section.parts("between", ["from", "to"], Some([0.0, DAY]), Bounds::TIME_OF_DAY);
    let from = from % DAY;
    field.into_iter().for_each(|it| refuse_twelve_hour_end(section, &it.node.items()[1], from, to));
    (from, if to > from { to - from } else { to + DAY - from })
}

fn range(section: &Section, key: &'static str, bounds: Bounds) -> Option<[f64; 2]> {
    let field = section.field(key)?;
    if field.node.items().len() != 2 {
        let example = if key == "share" { "[0.9, 1]" } else { "[2, 4]" };
        field.error(format!("`{key}` takes two numbers, the least and the most, as in {example}"));
        return None;
    }
    if field.node.items().iter().any(|end| !end.number().is_some_and(f64::is_finite)) {
        field.error(format!(
            "`{key}` takes plain numbers: 0.1 for 10%, 7.5 for 7h 30m, and a high one for no limit"
        ));
        return None;
    }
    let [low, high] = section.parts(key, ["low", "high"], None, bounds);
    if low > high {
        section.conflict(&[key], format!("`{key}` must have its lower end first"));
    }
    Some([low, high])
}
