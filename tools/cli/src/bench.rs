//! `conatus bench`.

use anyhow::Result;
use clap::ValueEnum;
use conatus::Options;
use indexmap::IndexMap;
use serde::Serialize;

use crate::args::Bench;
use crate::bench_town::Day;
use crate::terminal::{print, print_error};
use crate::town::{Plan, Population};
use crate::{bench_crowd, bench_memory, bench_search, bench_threads, bench_town};

const CROWD: usize = 10_000;
const TOWN: usize = 1_000_000;
const ALL_NEAR: usize = 5_000;
const SKIP_SECONDS: f64 = 8.0 * 3600.0;
/// By then everyone has acted, and most have gone to work.
const BEFORE_SAVING_SECONDS: f64 = 3.0 * 3600.0;
const CHAIRS: usize = 100_000;
const VILLAGES_IN_A_TOWN: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Case {
    /// 10,000 apartment agents, who all react within a frame
    Crowd,
    /// A town of 1,000,000, a few of them near
    Town,
    /// A hundredth of that town, with the same share near
    Village,
    /// A town of 5,000, all of them near
    Near,
    /// The heap that 10,000 apartment agents take, and as many townspeople
    Memory,
    /// Finding a seat among 100 objects, and among 100,000
    Search,
    /// The crowd and a far town on one thread, and on two
    Threads,
    /// A skip of 8 hours in a far town of 5,000
    Skip,
    /// Saving and loading the town of 1,000,000
    Save,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Measured {
    Crowd(bench_crowd::Figures),
    Town(bench_town::Figures),
    Memory(bench_memory::Figures),
    Search(IndexMap<String, Option<f64>>),
    Threads(bench_threads::Figures),
    Skip(bench_town::Skip),
    Save(bench_town::Save),
}

pub fn bench(args: &Bench) -> Result<()> {
    if env!("OPT_LEVEL") != "3" {
        print_error("note: this is not a release build, so its times mean little");
    }
    let cases = if args.cases.is_empty() { Case::value_variants() } else { &args.cases };
    let plan = Plan { is_city: args.city, settings: &args.settings };
    // A wrong setting is refused before any case runs.
    plan.rules(1)?;
    let mut results = IndexMap::new();
    for &case in cases {
        let measured = measure(case, args, plan)?;
        if !args.json {
            print(in_rows(case, &measured)?)?;
        }
        results.insert(case, measured);
    }
    if args.json { print(serde_json::to_string(&results)?) } else { Ok(()) }
}

fn measure(case: Case, args: &Bench, plan: Plan<'_>) -> Result<Measured> {
    let options = &Options::seeded(args.seed);
    let size = |usual: usize| args.agents.map_or(usual, |agents| agents as usize);
    let day = |agents: usize, near: usize, far: usize| {
        let population = Population::new(agents, near, far);
        Day { plan, population, seconds: args.seconds, budget: args.budget }
    };
    let town = day(size(TOWN), args.near, args.far);
    let at_most = |seconds: f64, day| Day { seconds: args.seconds.min(seconds), ..day };
    Ok(match case {
        Case::Crowd => Measured::Crowd(bench_crowd::measure(size(CROWD), args.frames, options)?),
        Case::Threads => {
            let far_town = day(size(CROWD), 0, usize::MAX);
            Measured::Threads(bench_threads::measure(
                far_town,
                args.frames,
                args.threads as usize,
                options,
            )?)
        }
        Case::Search => {
            Measured::Search(bench_search::measure(size(CHAIRS), args.frames, options)?)
        }
        Case::Town => Measured::Town(town.live(options, None)?),
        Case::Village => {
            let [near, far] = [args.near, args.far].map(|it| it / VILLAGES_IN_A_TOWN);
            Measured::Town(
                day(size(TOWN).div_ceil(VILLAGES_IN_A_TOWN), near, far).live(options, None)?,
            )
        }
        Case::Near => Measured::Town(day(size(ALL_NEAR), usize::MAX, 0).live(options, None)?),
        Case::Memory => {
            Measured::Memory(bench_memory::measure(plan, size(CROWD), args.seconds, options)?)
        }
        Case::Skip => {
            Measured::Skip(at_most(SKIP_SECONDS, day(size(ALL_NEAR), 0, usize::MAX)).skip(options)?)
        }
        Case::Save => Measured::Save(at_most(BEFORE_SAVING_SECONDS, town).save(options)?),
    })
}

/// The same figures as the JSON has, under the same names.
fn in_rows(case: Case, measured: &Measured) -> Result<String> {
    let figures: IndexMap<String, serde_json::Value> =
        serde_json::from_str(&serde_json::to_string(measured)?)?;
    let mut rows = serde_json::to_value(case)?.as_str().unwrap_or_default().to_owned();
    for (name, value) in figures {
        let shown = match (value.as_str(), value.as_f64()) {
            (Some(text), _) => text.to_owned(),
            (_, Some(number)) if value.is_f64() && number < 10.0 => format!("{number:.4}"),
            (_, Some(number)) => format!("{number:.0}"),
            _ => "none".to_owned(),
        };
        rows += &format!("\n  {name:<32}{shown:>16}");
    }
    Ok(rows)
}
