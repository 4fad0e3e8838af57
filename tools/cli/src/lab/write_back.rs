//! Puts a slider's value into the text of a scenario, and leaves its comments and layout alone.

use anyhow::{Context, Result, bail, ensure};
use conatus::tooling::{self, Unit};
use conatus::{Category, Scenario, Source, parse_duration};
use toml_edit::{DocumentMut, InlineTable, Item, Table, Value};

use super::axes::clock;
use super::setting::{Personality, Setting, try_each};
use super::source_files::{BYTE_ORDER_MARK, LENT_DANGER};
use crate::chart::duration;

/// Writes each value that can be written, and gives the others with the reason.
pub fn write_all(sources: &mut Vec<Source>, changes: &[(Setting, f64)]) -> Vec<(Setting, String)> {
    let mut personal = Vec::<(String, Setting, f64)>::new();
    try_each(changes, |setting, value| {
        let mut after = sources.clone();
        write(&mut after, setting, value)?;
        if let Setting::Personal { who, .. } = setting {
            // If writing an earlier value again changes the text, this one has overwritten it.
            for (other, earlier, value) in personal.iter().filter(|(other, ..)| other != who) {
                let mut again = after.clone();
                write(&mut again, earlier, *value)?;
                ensure!(
                    again == after,
                    "{who} shares a [[spawn]] with {other}, whose value differs; give \
                         each its own [[spawn]]"
                );
            }
            personal.push((who.clone(), setting.clone(), value));
        }
        *sources = after;
        Ok(())
    })
}

fn write(sources: &mut Vec<Source>, setting: &Setting, value: f64) -> Result<()> {
    *sources = match setting {
        Setting::Parameter { path } => with_parameter(sources, path, value)?,
        Setting::Personal { who, table, name } => {
            let table = if *table == Personality::Rates { "rates" } else { "likes" };
            with_personality(sources, who, &[table, name], &number(value))?
        }
    };
    Ok(())
}

/// Tries the places where a designer would write it, and takes the first that means the same as
/// the slider does. `[tuning]` always does.
fn with_parameter(sources: &[Source], path: &str, value: f64) -> Result<Vec<Source>> {
    let scenario = Scenario::load(sources)?;
    if scenario.parameter(path).is_err() && scenario.names(Category::DangerKind).is_empty() {
        let sources = with_lent_danger(sources).context("the files have no place for a danger")?;
        return with_parameter(&sources, path, value);
    }
    let tuned = scenario.with_parameter(path, value)?;
    let unit = tooling::dials(&tuned).find(|it| it.path == path).map_or(Unit::Plain, |it| it.unit);
    let (keys, value) = (keys_of(path), in_words(value, unit));
    let keys = Vec::from_iter(keys.iter().map(String::as_str));
    let in_tuning = ["tuning", path];
    for (keys, may_add) in [(&keys[..], false), (&keys[..], true), (&in_tuning[..], true)] {
        let mut attempts = edited(sources, |root| {
            if may_add {
                root.as_table_mut()?.entry(keys[0]).or_insert_with(table_at_end);
            }
            put(root, keys, &value, may_add)
        });
        let is_right = |it: &Vec<Source>| {
            Scenario::load(it).is_ok_and(|it| it.content_hash() == tuned.content_hash())
        };
        if let Some(sources) = attempts.find(is_right) {
            return Ok(sources);
        }
    }
    bail!("the files have no place for `{path}`")
}

/// The danger that the lab lends a scenario must be in the files before its values can be.
fn with_lent_danger(sources: &[Source]) -> Option<Vec<Source>> {
    let declare = |root: &mut Item| {
        let mut heading = Table::new();
        heading.set_implicit(true);
        let dangers = root.as_table_mut()?.entry("dangers").or_insert(Item::Table(heading));
        dangers.as_table_like_mut()?.insert(LENT_DANGER, table_at_end());
        Some(())
    };
    let has_danger = |scenario: Scenario| !scenario.names(Category::DangerKind).is_empty();
    edited(sources, declare).find(|it| Scenario::load(it).is_ok_and(has_danger))
}

fn table_at_end() -> Item {
    let mut table = Table::new();
    table.set_position(Some(isize::MAX));
    Item::Table(table)
}

/// Writes to the agent's `[[spawn]]`, which it may share with others.
fn with_personality(
    sources: &[Source],
    who: &str,
    keys: &[&str],
    value: &Value,
) -> Result<Vec<Source>> {
    let unnumbered = who.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end();
    let in_spawn_of = |name: &str| {
        let change = |root: &mut Item| {
            let spawns = root.as_table_like_mut()?.get_mut("spawn")?;
            let called =
                |it: &Item| Some(it.get("name").or(it.get("character"))?.as_str()? == name);
            let at = only_position(spawns, |it| called(it) == Some(true))?;
            put(spawns.get_mut(at)?, keys, value, true)
        };
        // Where two files have such a spawn, the name does not tell which is the agent's.
        let mut attempts = edited(sources, change);
        attempts.next().filter(|it| attempts.next().is_none() && Scenario::load(it).is_ok())
    };
    let sources = in_spawn_of(who).or_else(|| in_spawn_of(unnumbered));
    sources.with_context(|| format!("give {who} a [[spawn]] with a name of its own to write to"))
}

/// The files with one of them changed, for each that takes the change, the last first.
fn edited(
    sources: &[Source],
    change: impl Fn(&mut Item) -> Option<()>,
) -> impl Iterator<Item = Vec<Source>> {
    (0..sources.len()).rev().filter_map(move |at| {
        let before = &sources[at].text;
        let mut document: DocumentMut = before.trim_start_matches(BYTE_ORDER_MARK).parse().ok()?;
        change(document.as_item_mut())?;
        let mut text = document.to_string();
        if before.contains("\r\n") {
            text = text.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        if before.starts_with(BYTE_ORDER_MARK) {
            text.insert(0, BYTE_ORDER_MARK);
        }
        let mut sources = sources.to_vec();
        sources[at].text = text;
        Some(sources)
    })
}

/// It may well put the value where it means something else, so check the outcome.
fn put(item: &mut Item, keys: &[&str], value: &Value, may_add: bool) -> Option<()> {
    if item.is_array() || item.is_array_of_tables() {
        let (key, rest) = keys.split_first()?;
        let at = position_of(item, key)?;
        return put(item.get_mut(at)?, rest, value, may_add);
    }
    let is_inline = item.is_inline_table();
    match (item.as_table_like_mut(), keys) {
        (Some(_), []) => None,
        (Some(table), [key, rest @ ..]) => {
            if may_add && !table.contains_key(key) {
                table.insert(
                    key,
                    if rest.is_empty() { toml_edit::value(0) } else { InlineTable::new().into() },
                );
                if is_inline {
                    table.fmt();
                }
            }
            put(table.get_mut(key)?, rest, value, may_add)
        }
        // With a key left over it is a short form, as `stock.food = 60` is for its `start`.
        (None, _) => {
            let old = item.as_value_mut()?;
            let decor = old.decor().clone();
            *old = value.clone();
            *old.decor_mut() = decor;
            Some(())
        }
    }
}

/// The item of a list that a part of a parameter's path stands for.
fn position_of(list: &Item, key: &str) -> Option<usize> {
    let offers_it = |it: &Item| it.get("action").and_then(Item::as_str) == Some(key);
    only_position(list, offers_it).or_else(|| match key {
        "low" | "x" => Some(0),
        "high" | "y" => Some(1),
        "z" => Some(2),
        _ => key.parse::<usize>().ok()?.checked_sub(1),
    })
}

fn only_position(list: &Item, is_it: impl Fn(&Item) -> bool) -> Option<usize> {
    let items = (0..).map_while(|at: usize| list.get(at));
    let mut found = items.enumerate().filter(|(_, item)| is_it(item)).map(|it| it.0);
    found.next().filter(|_| found.next().is_none())
}

/// A key with a dot or a quote in it stands in quotes.
fn keys_of(path: &str) -> Vec<String> {
    let (mut keys, mut key, mut is_quoted) = (Vec::new(), String::new(), false);
    let mut letters = path.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '"' => is_quoted = !is_quoted,
            '\\' if is_quoted => key.extend(letters.next()),
            '.' if !is_quoted => keys.push(std::mem::take(&mut key)),
            _ => key.push(letter),
        }
    }
    keys.push(key);
    keys
}

fn in_words(value: f64, unit: Unit) -> Value {
    match unit {
        _ if value.is_infinite() => "never".into(),
        Unit::Seconds | Unit::SecondsOrNever if parse_duration(&duration(value)) == Ok(value) => {
            duration(value).into()
        }
        Unit::TimeOfDay if value % 60.0 == 0.0 => clock(value)[..5].into(),
        Unit::TimeOfDay if value.fract() == 0.0 => clock(value).into(),
        _ => number(value),
    }
}

fn number(value: f64) -> Value {
    if value.fract() == 0.0 { (value as i64).into() } else { value.into() }
}

#[cfg(test)]
mod tests;
