//! The top level of a file, `[clock]`, `[choice]` and `[tuning]`.

use crate::limits;
use crate::logic::{day_named, season_named};
use crate::scenario::read::{
    Bounds, Field, Node, Parameters, Report, Section, takes, unknown_parameter,
};
use crate::scenario::{Calendar, ChoiceSettings, ClockSettings};
use crate::time::DAY;

const FORMAT: f64 = 1.0;

/// What `[choice]` settles for needs and actions that do not say otherwise.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::scenario) struct Defaults {
    pub basic: f32,
    pub essential: f32,
    pub secondary: f32,
    pub hysteresis: f64,
    pub opportunity: f64,
    pub compromise_threshold: f64,
}

pub(super) fn check_format(file: &Node, report: &Report) {
    let Some(node) = file.get("format") else { return };
    let message = match node.number() {
        Some(FORMAT) => return,
        Some(format) if format > FORMAT && format.is_finite() => {
            format!("format {format} needs a newer Conatus: this one reads format {FORMAT}")
        }
        _ => format!("`format` must be the number {FORMAT}"),
    };
    report.error(node.span, message);
}

/// The first that any file gives, so that a file of changes does not rename what it changes.
pub(super) fn name(root: &Section) -> Option<String> {
    root.allow(&["format", "include"]);
    takes!(root, "format", Number(Bounds::new(FORMAT, FORMAT)));
    takes!(root, "include", Keyword(super::includes::BUILT_IN.map(|it| it.0.into()).into(), None));
    takes!(root, "include", List);
    let names: Vec<_> = root.fields("name").filter_map(|field| field.name()).collect();
    names.into_iter().next().inspect(|name| root.note("name", name))
}

pub(super) fn clock(section: &Section) -> (ClockSettings, Calendar) {
    let clock = ClockSettings {
        start: section.number("start", 8.0 * 3600.0, Bounds::TIME_OF_DAY) % DAY,
        speed: section.number("speed", 1.0, Bounds::FACTOR.at_least(1e-6)),
        beats_per_second: section.number("beats_per_second", 60.0, Bounds::new(1.0, 1000.0)),
    };
    let calendar = calendar(section);
    section.finish();
    (clock, calendar)
}

pub(super) fn choice(section: &Section, clock: &ClockSettings) -> (ChoiceSettings, Defaults) {
    const BOOST: Bounds = Bounds::FACTOR.at_least(1.0);
    const TASTE: Bounds = Bounds::new(0.0, 0.9);
    // These defaults are about what a player sees, so a fast clock must not shorten them.
    let host_seconds = |seconds: f64| seconds * clock.speed.max(1.0);
    let choice = ChoiceSettings {
        decide_every: section.number("decide_every", 0.25, Bounds::PERIOD),
        recheck_every: section.number("recheck_every", host_seconds(5.0), Bounds::PERIOD),
        patience: section.number("patience", 15.0, Bounds::PERIOD),
        shun_for: section.number("shun_for", host_seconds(10.0), Bounds::DURATION),
        waits_up_to: section.number("waits_up_to", host_seconds(20.0).max(600.0), Bounds::DURATION),
        anticipation: section.single("anticipation", 4.0, Bounds::FACTOR),
        travel_cost: section.single("travel_cost", 31.6, Bounds::FACTOR),
        presence: section.single("presence", 2.0, BOOST),
        persistence: section.single("persistence", 1.1, BOOST),
        compromise_gain: section.single("compromise_gain", 1.0, Bounds::FACTOR),
        interaction: section.single("interaction", 0.1, Bounds::FACTOR),
        least_stock: section.single("least_stock", 5.0, Bounds::DURATION),
        eagerness: section.single("eagerness", 0.2, TASTE),
        preference: section.single("preference", 0.1, TASTE),
        savour: section.single("savour", 0.1, TASTE),
        whim: section.single("whim", 0.0, Bounds::SHARE),
        budget: section.number("budget", 0.0, Bounds::new(0.0, 1e9).whole()) as u32,
        distant_above: section.number("distant_above", 500.0, Bounds::new(0.0, 1e9).whole()) as u32,
        learning: section.single("learning", 0.0, Bounds::SHARE),
        vicinity: section.single("vicinity", 5.0, Bounds::METRES.at_least(2.0)),
        personal_space: section.single("personal_space", 0.7, Bounds::new(0.0, 4.0)),
    };
    let tiers = section.table("tiers");
    let defaults = Defaults {
        basic: tiers.single("basic", 1.0, Bounds::FACTOR.above_zero()),
        essential: tiers.single("essential", 0.95, Bounds::FACTOR.above_zero()),
        secondary: tiers.single("secondary", 0.9, Bounds::FACTOR.above_zero()),
        hysteresis: section.number("hysteresis", 0.5, Bounds::DURATION),
        opportunity: section.number("opportunity", 0.1, Bounds::SHARE),
        compromise_threshold: section.number("compromise_threshold", 0.1, Bounds::SHARE),
    };
    tiers.finish();
    section.finish();
    (choice, defaults)
}

pub(super) fn check_tuning(section: &Section, parameters: &Parameters) {
    takes!(section, None, Parameters);
    let report = section.context.report;
    // An error elsewhere may be why a parameter is missing.
    if report.faults() == 0 {
        for (path, node) in
            section.keys().into_iter().filter(|(it, _)| !parameters.contains_key(*it))
        {
            report.error_with(node.key, || unknown_parameter(path, parameters));
        }
    }
}

const WEEK: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

const SEASONS: [&str; 4] = ["spring", "summer", "autumn", "winter"];
const SEASON_DAYS: f64 = 28.0;

/// The keys of `[clock]` that name days.
fn calendar(clock: &Section) -> Calendar {
    let mut week = WEEK.map(String::from).to_vec();
    if let Some(field) = clock.field("week") {
        let own: Vec<_> =
            field.items().filter_map(Field::name).map(|it| it.to_lowercase()).collect();
        if (1..=limits::WEEKDAYS).contains(&own.len()) {
            clock.note_all("week", own.iter().map(String::as_str));
            week = own;
        } else {
            field.error(format!("`week` must name from 1 to {} days", limits::WEEKDAYS));
        }
    }
    let day =
        |field: Field| day_named(&field.name()?, &week).map_err(|flaw| field.error(flaw)).ok();
    let first = clock.field("weekday").and_then(day);
    first.inspect(|first| clock.note("weekday", &week[*first]));
    let (seasons, year_gone) = seasons(clock);
    Calendar { week, first: first.unwrap_or(0), seasons, year_gone }
}

/// The seasons, and how many days of the year have gone when the world begins.
fn seasons(clock: &Section) -> (Vec<(String, u32)>, u32) {
    const LENGTH: Bounds = Bounds::new(1.0, 10_000.0).whole();
    const HINT: &str = "; it is the number of days in this season";
    let table = clock.table("seasons");
    let length = |name: &str, days: Option<f64>| (name.to_lowercase(), days.unwrap_or(1.0) as u32);
    let own = table
        .keys()
        .into_keys()
        .map(|name| length(name, table.number_with_hint(name, LENGTH, HINT)));
    let mut seasons = Vec::from_iter(own);
    if seasons.len() > limits::WEEKDAYS {
        clock.conflict(
            &["seasons"],
            format!("a year may have {} seasons at most", limits::WEEKDAYS),
        );
        seasons.clear();
    }
    if seasons.is_empty() {
        seasons = SEASONS.map(|name| length(name, Some(SEASON_DAYS))).into();
    } else {
        clock.note_all("seasons", seasons.iter().map(|(name, _)| name.as_str()));
    }
    let season = |field: Field| {
        season_named(&field.name()?, &seasons).map_err(|flaw| field.error(flaw)).ok()
    };
    let first = clock.field("season").and_then(season);
    let first = first.inspect(|first| clock.note("season", &seasons[*first].0)).unwrap_or(0);
    let date = clock.optional_number("date", LENGTH).unwrap_or(1.0) as u32;
    if date > seasons[first].1 {
        let (name, days) = &seasons[first];
        clock.conflict(
            &["date"],
            format!("{name} has only {days} days, so `date` must be from 1 to {days}"),
        );
    }
    let before: u32 = seasons[..first].iter().map(|(_, days)| days).sum();
    (seasons, before + date - 1)
}
