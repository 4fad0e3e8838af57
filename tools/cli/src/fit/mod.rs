//! `conatus fit`.

mod dial;
mod judge;
mod search;

use std::path::Path;

use anyhow::{Result, bail, ensure};
use conatus::tooling::{Unit, expectations};
use conatus::{Scenario, Source, limits};
use indexmap::IndexMap;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use toml_edit::{DocumentMut, Key, Value};

use crate::args::Fit;
use crate::chart::{Chart, parameter};
use crate::terminal::{counted, print};
use crate::test::check_has_expectations;
use crate::trial::{Standing, Trial};
use crate::{files, oddities, output};
use dial::Dial;
use judge::Judge;
use search::Search;

/// The search needs ever more tries as it is given more.
const MOST_PARAMETERS: usize = 50;
/// If a tuning fails on fresh seeds, those join the ones that are fitted to, up to this many times.
const ROUNDS: u64 = 3;

type Changes<'a> = Vec<(&'a Dial, f64)>;

pub fn fit(args: &Fit) -> Result<()> {
    check_output(args)?;
    let scenario = args.trials.text.scenario()?;
    check_has_expectations(&scenario)?;
    let dials = dials(&scenario, &args.vary)?;
    let (judge, measures) = Judge::new(&scenario, &dials, &args.trials)?;
    if let Some((expectation, _)) =
        expectations(&scenario).iter().zip(measures).find(|it| it.1.is_none())
    {
        bail!(
            "`{}` cannot be measured: the run has none of its hours, days or agents; run \
                 for longer with --for, or check the [[expect]] entry",
            expectation.text
        );
    }

    let style = ProgressStyle::with_template("{bar:40} {pos} of at most {len} tries; {msg}")?;
    let progress =
        ProgressBar::new(args.tries as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let mut search =
        Search { judge: &judge, progress: &progress, tries_left: args.tries, starts: 0 };
    let (mut position, mut fitted) = (vec![0.0; dials.len()], 0);
    let outcome = loop {
        fitted += args.trials.seeds;
        let found = search.find(position, fitted)?;
        let found = search.shrink(found, fitted);
        let changes = judge.changes(&found.position);
        // The check is of the very text that is written.
        let file = Source::new(args.out.display().to_string(), tuning_text(&changes));
        let tuned = Scenario::load(&[scenario.sources(), &[file]].concat())?;
        let trials =
            progress.suspend(|| args.trials.run(&tuned, fitted..fitted + args.trials.seeds))?;
        let holds = Standing::all(&tuned, &trials).iter().all(|standing| standing.met);
        if holds || !found.is_fit || fitted == ROUNDS * args.trials.seeds {
            break Outcome {
                changes,
                tuned,
                is_fit: found.is_fit,
                trials,
                tries: progress.position(),
            };
        }
        position = found.position;
    };
    drop(progress);
    output::replace(&args.out, tuning_text(&outcome.changes).as_bytes())?;
    report(args, &judge, outcome)
}

struct Outcome<'a> {
    changes: Changes<'a>,
    tuned: Scenario,
    /// It meets everything in the seeds that were fitted to.
    is_fit: bool,
    /// In seeds that were not.
    trials: Vec<Trial>,
    tries: u64,
}

fn report(args: &Fit, judge: &Judge, outcome: Outcome) -> Result<()> {
    let Outcome { changes, tuned, is_fit, trials, tries } = outcome;
    let standings = Standing::all(&tuned, &trials);
    let met = is_fit && standings.iter().all(|standing| standing.met);
    let Trial { seed, figures, .. } = &trials[0];
    let seeds = Vec::from_iter(trials.iter().map(|trial| trial.seed));
    if args.trials.json {
        let tuning =
            IndexMap::<_, _>::from_iter(changes.iter().map(|(dial, value)| (&dial.path, value)));
        print(json!({
            "met": met, "tries": tries, "tuning": tuning, "checked_seeds": seeds,
            "expectations": standings, "oddities": figures.oddities,
        }))?;
    } else {
        let mut chart = Chart::default();
        chart.section(
            if changes.is_empty() { "Nothing is changed." } else { "Changes" },
            &["from", "to"][..2 * changes.len().min(1)],
        );
        for (dial, value) in &changes {
            chart.plain_row(&dial.path, &[dial.written, *value].map(|it| parameter(it, dial.unit)));
        }
        print(format_args!(
            "{}: {tries} tries. Wrote {}, to be loaded after the other files.\n{}\n\
             Checked on {} that it was not fitted to, from seed {seed} on\n{}\n{}",
            tuned.name(),
            args.out.display(),
            chart.render(),
            counted(seeds.len(), "seed"),
            String::from_iter(standings.iter().map(Standing::lines)),
            oddities::section(&format!("Oddities in seed {seed}"), &figures.oddities),
        ))?;
    }
    let never = standings.iter().enumerate().filter(|(at, _)| !judge.was_ever_met(*at));
    let never = Vec::from_iter(never.map(|(_, standing)| format!("`{}`", standing.text)));
    let why = match is_fit {
        true => "the tuning met them in the seeds that it was fitted to but fails in others, so \
             the range of an [[expect]] may be too narrow"
            .into(),
        false if never.is_empty() => {
            "each was met by some tuning, but none met them all in every seed".into()
        }
        false => format!("no tuning of these parameters met {}", never.join(" or ")),
    };
    ensure!(
        met,
        "the expectations could not be met: {why}. The file has the nearest tuning that \
             was found"
    );
    Ok(())
}

fn dials(scenario: &Scenario, varied: &[String]) -> Result<Vec<Dial>> {
    let mut dials = IndexMap::new();
    for vary in varied {
        dials
            .extend(dial::dials(scenario, vary)?.into_iter().map(|dial| (dial.path.clone(), dial)));
    }
    let count = dials.len();
    ensure!(
        count <= MOST_PARAMETERS,
        "--vary names {count} parameters, and the limit is {MOST_PARAMETERS}; name fewer"
    );
    Ok(dials.into_values().collect())
}

/// Only an earlier tuning may be replaced.
fn check_output(args: &Fit) -> Result<()> {
    let is_tuning = |path: &Path| {
        let file =
            files::read_text(path, limits::SCENARIO_BYTES).ok()?.parse::<DocumentMut>().ok()?;
        Some(file.iter().all(|(key, _)| key == "tuning"))
    };
    output::check_apart(&args.out, &args.trials.text.files)?;
    output::check_replaceable(&args.out)?;
    let is_free = !args.out.exists() || is_tuning(&args.out) == Some(true);
    ensure!(
        is_free,
        "{}: it holds more than a [tuning], which would be lost; give --out another file",
        output::cannot_write(&args.out)
    );
    Ok(())
}

fn tuning_text(changes: &Changes) -> String {
    let line = |(dial, value): &(&Dial, f64)| {
        let [was, words] = [dial.written, *value].map(|it| parameter(it, dial.unit));
        let is_number =
            matches!(dial.unit, Unit::Plain | Unit::Whole) || words.parse::<f64>().is_ok();
        let value = if is_number { words } else { Value::from(words).to_string() };
        format!("{} = {value}  # was {was}\n", Key::new(&dial.path))
    };
    let lines = String::from_iter(changes.iter().map(line));
    format!(
        "# Written by `conatus fit`. Load it after the scenario's other files.\n[tuning]\n{lines}"
    )
}
