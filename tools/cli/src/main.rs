//! The `conatus` command: checks, runs and explains scenarios without a game.

mod args;
mod arm;
mod bench;
mod bench_capacity;
mod bench_crowd;
mod bench_memory;
mod bench_search;
mod bench_ticks;
mod bench_town;
mod chart;
mod check;
mod event_text;
mod examples;
mod explain;
mod figures;
mod files;
mod lab;
mod learn;
mod new;
mod output;
mod replay;
mod report;
mod run;
mod setup;
mod terminal;
mod ticking;
mod timeline;
mod town;
mod trace;

use std::process::ExitCode;

use args::Task;
use clap::Parser;

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Check(args) => check::check(&args),
        Task::Run(args) => run::run(&args),
        Task::Explain(args) => explain::explain(&args),
        Task::Lab(args) => lab::lab(&args),
        Task::Learn(args) => learn::learn(&args),
        Task::Replay { recording } => replay::replay(&recording),
        Task::New { file } => new::new(&file),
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
