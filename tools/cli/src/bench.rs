//! `conatus bench`.

use anyhow::Result;
use clap::ValueEnum;
use conatus::{Options, Scenario};
use indexmap::IndexMap;
use serde::Serialize;

use crate::args::Bench;
use crate::terminal::{print, print_error};
use crate::{bench_crowd, bench_memory, bench_search, bench_town, town};

const CROWD: usize = 10_000;
const TOWN: usize = 1_000_000;
const ALL_NEAR: usize = 5_000;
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
    /// The crowd on one thread, and on two
    Threads,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Measured {
    Crowd(bench_crowd::Figures),
    Town(bench_town::Figures),
    Memory(bench_memory::Figures),
    Search(IndexMap<String, Option<f64>>),
    Threads(bench_crowd::Speedup),
}

pub fn bench(args: &Bench) -> Result<()> {
    if env!("OPT_LEVEL") != "3" {
        print_error("note: this is not a release build, so its times mean little");
    }
    let cases = if args.cases.is_empty() { Case::value_variants() } else { &args.cases };
    let rules = town::rules(&args.settings)?;
    let mut results = IndexMap::new();
    for &case in cases {
        let measured = measure(case, args, &rules)?;
        if !args.json {
            print(in_rows(case, &measured)?)?;
        }
        results.insert(case, measured);
    }
    if args.json { print(serde_json::to_string(&results)?) } else { Ok(()) }
}

fn measure(case: Case, args: &Bench, rules: &Scenario) -> Result<Measured> {
    let options = Options::seeded(args.seed);
    let size = |usual: usize| args.agents.map_or(usual, |agents| agents as usize);
    let town = |agents: usize, near: usize| {
        bench_town::measure(rules, agents, near.min(agents), args.seconds, &options)
            .map(Measured::Town)
    };
    match case {
        Case::Crowd => {
            bench_crowd::measure(size(CROWD), args.frames, &options).map(Measured::Crowd)
        }
        Case::Threads => {
            bench_crowd::measure_speedup(size(CROWD), args.frames, args.threads as usize, &options)
                .map(Measured::Threads)
        }
        Case::Search => {
            bench_search::measure(size(CHAIRS), args.frames, &options).map(Measured::Search)
        }
        Case::Town => town(size(TOWN), args.near),
        Case::Village => {
            town(size(TOWN).div_ceil(VILLAGES_IN_A_TOWN), args.near / VILLAGES_IN_A_TOWN)
        }
        Case::Near => town(size(ALL_NEAR), usize::MAX),
        Case::Memory => {
            bench_memory::measure(rules, size(CROWD), args.seconds, &options).map(Measured::Memory)
        }
    }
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
        rows += &format!("\n  {name:<28}{shown:>16}");
    }
    Ok(rows)
}
