//! The `conatus` command: checks, runs and explains scenarios without a game.

mod args;
mod arm;
mod bench;
mod bench_capacity;
mod bench_crowd;
mod bench_memory;
mod bench_search;
mod bench_threads;
mod bench_ticks;
mod bench_town;
mod chart;
mod check;
mod city;
mod compare;
mod event_text;
mod examples;
mod expectations;
mod explain;
mod figures;
mod files;
#[cfg(feature = "fit")]
mod fit;
mod holdings;
mod lab;
mod learn;
mod new;
mod oddities;
mod output;
mod picture;
mod replay;
mod report;
mod run;
mod setup;
mod strips;
mod strips_text;
mod terminal;
mod test;
mod ticking;
mod timeline;
mod town;
mod trace;
mod trial;

use std::process::ExitCode;

use args::Task;
use clap::Parser;

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Check(args) => check::check(&args),
        Task::Run(args) => run::run(&args),
        Task::Explain(args) => explain::explain(&args),
        Task::Test(args) => test::test(&args),
        Task::Compare(args) => compare::compare(&args),
        #[cfg(feature = "fit")]
        Task::Fit(args) => fit::fit(&args),
        #[cfg(not(feature = "fit"))]
        Task::Fit(_) => Err(anyhow::anyhow!(
            "this quick build leaves `fit` out; use `cargo run --release -- fit`, or install the command"
        )),
        Task::Lab(args) => lab::lab(&args),
        Task::Learn(args) => learn::learn(&args),
        Task::Replay { recording, timeline, hide } => {
            replay::replay(&recording, timeline.as_deref(), &hide)
        }
        Task::New { file, starter } => new::new(&file, starter),
        Task::Schema => terminal::print(include_str!("../../../schema/conatus.schema.json")),
        Task::Bench(args) => bench::bench(&args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::print_error(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
