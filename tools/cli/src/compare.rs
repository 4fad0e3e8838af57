//! `conatus compare`.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use conatus::Scenario;
use conatus::tooling::{self, amount};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use crate::args::{self, Compare, Text};
use crate::chart::{Chart, duration, parameter, percent};
use crate::figures::Figures;
use crate::holdings::Number;
use crate::strips::DAY;
use crate::terminal::{counted, print};
use crate::trial::{Standing, Trial};
use crate::{oddities, setup};

/// A figure over the seeds of each tuning, if it has one.
#[derive(Serialize)]
struct Row {
    section: &'static str,
    name: String,
    before: Option<Number>,
    after: Option<Number>,
    /// Every seed of the one is above every seed of the other.
    differs: bool,
    #[serde(skip)]
    show: fn(f64) -> String,
}

type Figure = (&'static str, String, fn(f64) -> String, f64);

pub fn compare(args: &Compare) -> Result<()> {
    let [before, after] = [&args.before, &args.with].map(|it| tuning(&args.trials.text, it));
    let scenarios = [before?, after?];
    let [before, after] = scenarios.each_ref().map(|it| args.trials.run(it, 0..args.trials.seeds));
    let trials = [before?, after?];
    let standings = [0, 1].map(|side| Standing::all(&scenarios[side], &trials[side]));
    let (changes, rows) = (changes(&scenarios), rows(&trials));
    let oddities = trials.each_ref().map(|trials| &trials[0].figures.oddities);
    if args.trials.json {
        let side = |side: usize| serde_json::json!({ "expectations": standings[side], "oddities": oddities[side] });
        return print(serde_json::json!({
            "parameters": changes, "figures": rows, "before": side(0), "after": side(1),
        }));
    }

    let (mut chart, headings) = (Chart::default(), ["before", "after"]);
    if !changes.is_empty() {
        chart.section("Parameters", &headings);
    }
    changes.iter().for_each(|(path, values)| chart.plain_row(path, values));
    for section in rows.chunk_by(|a, b| a.section == b.section) {
        chart.section(section[0].section, &headings);
        section.iter().for_each(|row| chart.plain_row(&row.name, &row.cells()));
    }
    let mut text = format!(
        "{}: the means of {}, for {} each. A * marks what differs in every seed.\n{}",
        scenarios[0].name(),
        counted(trials[0].len(), "seed"),
        duration(args.trials.seconds),
        chart.render(),
    );
    for ((heading, standings), oddities) in headings.iter().zip(&standings).zip(oddities) {
        if !standings.is_empty() {
            let lines = String::from_iter(standings.iter().map(Standing::lines));
            text += &format!("\nExpectations {heading}\n{lines}");
        }
        text += &format!(
            "\n{}",
            oddities::section(&format!("Oddities {heading}, in seed 0"), oddities)
        );
    }
    print(text)
}

/// The scenario with more files, and then with settings.
fn tuning(text: &Text, additions: &[String]) -> Result<Scenario> {
    let is_file = |it: &&String| !it.contains('=') || Path::new(it).exists();
    let (files, settings): (Vec<_>, Vec<_>) = additions.iter().partition(is_file);
    if let Some(missing) = files.iter().find(|file| !Path::new(file).exists()) {
        bail!(
            "`{missing}` is no file that exists, and no setting such as \
             needs.hunger.fills_in=9h"
        );
    }
    let mut text = text.clone();
    text.files.extend(files.into_iter().map(Into::into));
    let read = |it: &&String| args::setting(it).map_err(|why| anyhow!(why)).context(it.to_string());
    let settings = settings.iter().map(read).collect::<Result<Vec<_>>>()?;
    Ok(setup::tuned(text.scenario()?, &settings)?)
}

fn changes([before, after]: &[Scenario; 2]) -> IndexMap<&str, [String; 2]> {
    let changed = tooling::dials(after).filter_map(|dial| {
        let old = before.parameter(dial.path).ok().filter(|old| *old != dial.value)?;
        Some((dial.path, [old, dial.value].map(|value| parameter(value, dial.unit))))
    });
    changed.collect()
}

fn figures(of: &Figures) -> Vec<Figure> {
    let lives = (of.agents as f64 * of.seconds / DAY).max(f64::MIN_POSITIVE);
    let minutes = |seconds: f64| {
        duration(if seconds < 60.0 { seconds } else { (seconds / 60.0).round() * 60.0 })
    };
    let mut all: Vec<Figure> = vec![
        ("Lives", "in comfort".into(), percent, of.all_needs.comfort),
        ("Lives", "in danger".into(), percent, of.all_needs.danger),
        ("Lives", "walking".into(), percent, of.walking),
        ("Lives", "idle".into(), percent, of.idle),
        ("Lives", "oddities".into(), amount, of.oddities.len() as f64),
    ];
    for (name, zones) in of.needs.iter().filter(|(_, zones)| zones.is_felt) {
        all.push(("In comfort", name.clone(), percent, zones.comfort));
        all.push(("In danger", name.clone(), percent, zones.danger));
    }
    for (name, usage) in &of.actions {
        all.push((
            "Times a day, for each agent",
            name.clone(),
            amount,
            usage.started as f64 / lives,
        ));
        all.push(("Time a day, for each agent", name.clone(), minutes, usage.seconds / lives));
    }
    all.extend(
        of.stocks.iter().map(|(name, it)| ("Stocks at the end", name.clone(), amount as _, it.end)),
    );
    all.extend(
        of.numbers
            .iter()
            .map(|(name, it)| ("Numbers at the end", name.clone(), amount as _, it.mean)),
    );
    all
}

fn rows(trials: &[Vec<Trial>; 2]) -> Vec<Row> {
    let mut gathered = IndexMap::<_, (_, [Vec<f64>; 2])>::new();
    for (side, trials) in trials.iter().enumerate() {
        for (section, name, show, value) in trials.iter().flat_map(|trial| figures(&trial.figures))
        {
            gathered.entry((section, name)).or_insert((show, Default::default())).1[side]
                .push(value);
        }
    }
    let sections = IndexSet::<&str>::from_iter(gathered.keys().map(|(section, _)| *section));
    gathered.sort_by_cached_key(|(section, _), _| sections.get_index_of(section));
    let rows = gathered.into_iter().map(|((section, name), (show, values))| {
        let [before, after] = values.map(|values| Number::over(&values));
        let differs = before.zip(after).is_none_or(|(a, b)| a.most < b.least || b.most < a.least);
        Row { section, name, before, after, differs, show }
    });
    rows.collect()
}

impl Row {
    fn cells(&self) -> [String; 3] {
        let [before, after] =
            [self.before, self.after].map(|it| it.map_or("-".into(), |it| (self.show)(it.mean)));
        let mark = if self.differs && before != after { "*" } else { "" };
        [before, after, mark.into()]
    }
}
