//! A page of the table of all agents: their needs at the time shown, and their strips.

use std::ops::Range;

use anyhow::Result;
use conatus::{AgentHandle, Category, NeedId, Oddity, World, tooling};
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::axes::{DAY, day, minutes, moment, on_the_clock};
use super::history::History;
use super::outline::Swatch;
use super::request::Thing;
use super::survey::Survey;
use crate::explain::Zone;
use crate::strips::Stage;

const ROWS_A_PAGE: usize = 50;
/// A shorter run would be lost in a strip of a whole day.
const SHORTEST_IN_DAYS: f64 = DAY / 2.0;
const SHORTEST_STRIP_SECONDS: f64 = 60.0;

#[derive(Deserialize)]
pub struct Query {
    sort: Sort,
    page: usize,
    has_all_days: bool,
    /// The width of a strip.
    pixels: u16,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Sort {
    Spawn,
    WorstNeed,
    Need(String),
}

#[derive(Serialize)]
pub struct Population<'a> {
    page: usize,
    rows_a_page: usize,
    agents: usize,
    /// The game times that a strip's width stands for, and the one that is shown.
    times: [f64; 2],
    now: f64,
    /// Such as `Day 2`.
    days: String,
    marks: Vec<(f64, String)>,
    /// Set if there was no room for the strips from before this moment.
    kept_from: Option<String>,
    actions: Vec<Swatch<'a>>,
    rows: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    agent: Thing,
    name: String,
    doing: String,
    needs: Vec<Level<'a>>,
    /// The need that the table is sorted by, or else the worst.
    chief: Option<Level<'a>>,
    /// The first pixel, the one after the last, the place in `actions`, and the stage.
    strip: Vec<(u16, u16, usize, &'static str)>,
    /// When each of its oddities began.
    oddities: Vec<f64>,
}

#[derive(Clone, Copy, Serialize)]
struct Level<'a> {
    name: &'a str,
    level: f32,
    /// Comfort is 0, and danger 2.
    zone: u8,
}

pub fn population<'a>(
    world: &'a World,
    survey: &'a Survey,
    oddities: &[Oddity],
    query: &Query,
) -> Result<Population<'a>> {
    let (scenario, history) = (world.scenario(), survey.history());
    // In the past, the scenario may not have had the need yet.
    let need = if let Sort::Need(name) = &query.sort { scenario.find(name).ok() } else { None };
    let mut agents = Vec::from_iter(world.agents());
    if !matches!(query.sort, Sort::Spawn) {
        sort(world, &mut agents, need);
    }
    let page = query.page.min(agents.len().saturating_sub(1) / ROWS_A_PAGE);
    let (known, mut actions) = (history.times(), IndexSet::new());
    let times = strip_times(world, &known, query.has_all_days);
    let row = |&agent: &AgentHandle| {
        let own = oddities.iter().filter(|oddity| oddity.agent == Some(agent));
        Ok(Row {
            agent: Thing::of(agent),
            name: world.describe(agent.into())?,
            doing: tooling::doing(world, agent)?,
            needs: levels(world, agent).collect(),
            chief: chief(world, agent, need),
            strip: strip(history, agent, &times, query.pixels, &mut actions),
            oddities: own.map(|oddity| oddity.first).collect(),
        })
    };
    let rows = agents.iter().skip(page * ROWS_A_PAGE).take(ROWS_A_PAGE).map(row);
    let rows = rows.collect::<Result<_>>()?;
    let label = |time: f64| match minutes(world, time) {
        midnight if midnight == "00:00" => format!("Day {}", day(world, time)),
        other => other,
    };
    let marks = on_the_clock(world, times.clone(), query.pixels.into()).marks.into_iter();
    let [first, last] = [times.start, times.end - 1.0].map(|time| day(world, time));
    Ok(Population {
        page,
        rows_a_page: ROWS_A_PAGE,
        agents: agents.len(),
        times: [times.start, times.end],
        now: world.time(),
        days: if first == last { format!("Day {first}") } else { format!("Days {first}–{last}") },
        marks: marks.map(|time| (time, label(time))).collect(),
        kept_from: (known.start > survey.began()).then(|| moment(world, known.start)),
        actions: actions.iter().map(|it| Swatch::new(scenario, Category::Action, it)).collect(),
        rows,
    })
}

/// The neediest first, and last those who lack the need.
fn sort(world: &World, agents: &mut [AgentHandle], need: Option<NeedId>) {
    agents.sort_by_cached_key(|&agent| {
        // Levels are never negative, so their bits are in their order.
        let key = |it: Level<'_>| (if need.is_some() { 0 } else { it.zone }, it.level.to_bits());
        std::cmp::Reverse(chief(world, agent, need).map(key))
    });
}

fn chief(world: &World, agent: AgentHandle, need: Option<NeedId>) -> Option<Level<'_>> {
    match need {
        Some(need) => level(world, agent, need),
        None => levels(world, agent).max_by_key(|it| (it.zone, it.level.to_bits())),
    }
}

fn levels(world: &World, agent: AgentHandle) -> impl Iterator<Item = Level<'_>> {
    world.needs(agent).into_iter().flatten().filter_map(move |&need| level(world, agent, need))
}

fn level(world: &World, agent: AgentHandle, need: NeedId) -> Option<Level<'_>> {
    let (name, info) = (world.scenario().name_of(need).ok()?, world.need(agent, need).ok()?);
    Some(Level { name, level: info.level, zone: Zone::of(info) as u8 })
}

/// The day that is shown, from midnight to midnight, or else all that is known.
fn strip_times(world: &World, known: &Range<f64>, has_all_days: bool) -> Range<f64> {
    if has_all_days || known.end - known.start < SHORTEST_IN_DAYS {
        return known.start..known.end.max(known.start + SHORTEST_STRIP_SECONDS);
    }
    let midnight = world.time() - world.time_of_day();
    midnight..midnight + DAY
}

/// At most one piece begins in each pixel, and none is narrower than one.
fn strip<'a>(
    history: &'a History,
    agent: AgentHandle,
    times: &Range<f64>,
    pixels: u16,
    actions: &mut IndexSet<&'a str>,
) -> Vec<(u16, u16, usize, &'static str)> {
    let pixel = |time: f64| {
        ((time - times.start) / (times.end - times.start) * f64::from(pixels)).round() as u16
    };
    let mut pieces = Vec::<(u16, u16, usize, &str)>::new();
    for (action, stage, span) in history.spans(agent, times) {
        let stage = match stage {
            Stage::Walking => "walking",
            Stage::Performing => "performing",
            Stage::Idling => "idling",
        };
        let (mut from, to) = (pixel(span.start), pixel(span.end));
        // A short performance keeps its pixel, since it is what the strip is there to show.
        pieces.pop_if(|last| last.0 >= from && last.3 != "performing");
        from = from.max(pieces.last().map_or(0, |last| last.1));
        if from < to || from == pixel(span.start) {
            let to = to.max(from.saturating_add(1));
            pieces.push((from, to, actions.insert_full(action).0, stage));
        }
    }
    pieces
}
