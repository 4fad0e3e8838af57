//! `conatus test`.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use conatus::tooling::expectations;
use conatus::{Scenario, Source};
use serde_json::json;

use crate::args::Test;
use crate::chart::duration;
use crate::terminal::{counted, print, print_error};
use crate::trial::{Standing, Trial};
use crate::{files, oddities, output, setup};

/// Enough for a replay to say roughly where it differs. Each hash reads the whole world.
const HASHES_RECORDED: u64 = 1000;

pub fn test(args: &Test) -> Result<()> {
    let scenario = setup::tuned(args.trials.text.scenario()?, &args.settings)?;
    check_has_expectations(&scenario)?;
    let trials = args.trials.run(&scenario, 0..args.trials.seeds)?;
    let mut standings = Standing::all(&scenario, &trials);
    let mut recordings = HashMap::new();
    for standing in &mut standings {
        let Some(seed) = standing.worst_seed else { continue };
        let recording = recordings.entry(seed).or_insert_with(|| {
            let warn = |error| print_error(format_args!("warning: no recording: {error:#}"));
            record(args, &scenario, seed).map_err(warn).ok()
        });
        standing.recording = recording.as_ref().map(|path| path.display().to_string());
    }

    let missed = standings.iter().filter(|standing| !standing.met).count();
    let worst = standings.iter().find_map(|standing| standing.worst_seed).unwrap_or(0);
    let Trial { seed, figures, .. } = &trials[worst as usize];
    if args.trials.json {
        let (seconds, seeds, oddities) = (figures.seconds, args.trials.seeds, &figures.oddities);
        print(json!({
            "met": missed == 0, "seconds": seconds, "seeds": seeds,
            "expectations": standings, "oddities": oddities,
        }))?;
    } else {
        print(format_args!(
            "{}: {} of {} each\n\n{}\n{}",
            scenario.name(),
            counted(trials.len(), "seed"),
            duration(figures.seconds),
            String::from_iter(standings.iter().map(Standing::lines)),
            oddities::section(&format!("Oddities in seed {seed}"), &figures.oddities),
        ))?;
    }
    ensure!(missed == 0, "{missed} of {} not met", counted(standings.len(), "expectation"));
    Ok(())
}

pub fn check_has_expectations(scenario: &Scenario) -> Result<()> {
    let example = "[[expect]]\ndoes = \"eat\"\ntimes_a_day = [2, 4]";
    let has_any = !expectations(scenario).is_empty();
    ensure!(has_any, "the scenario expects nothing; add an entry such as\n\n{example}");
    Ok(())
}

/// Lives that seed again, which comes out the same.
fn record(args: &Test, scenario: &Scenario, seed: u64) -> Result<PathBuf> {
    let file = scenario.sources().first().map_or("", |Source { name, .. }| name);
    let stem = PathBuf::from(file.strip_suffix(files::SUFFIX).unwrap_or(file));
    let name = format!("{}-seed-{seed}.recording", stem.file_name().unwrap_or_default().display());
    let path = args.recordings.join(name);
    let is_ours = !path.exists() || files::read_if_ours(&path)?.is_some();
    ensure!(
        is_ours,
        "{}: it holds something else, not a recording; move it, or choose another folder with \
         --recordings",
        output::cannot_write(&path)
    );
    std::fs::create_dir_all(&args.recordings)?;

    let mut world = args.trials.world(scenario, seed)?;
    world.start_recording((world.beats_in(args.trials.seconds) / HASHES_RECORDED).max(1))?;
    args.trials.measure(&mut world, |_| true)?;
    output::replace(&path, &world.recording()?)?;
    Ok(path)
}
