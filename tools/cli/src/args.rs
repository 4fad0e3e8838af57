//! The command line. Its doc comments are the `--help`.

use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, value_parser};
use conatus::{Detail, limits, parse_duration, tooling};

use crate::arm::Arm;
use crate::bench::Case;
use crate::examples;
use crate::new::Starter;

/// Ticks any shorter would make a run take for ever.
const SHORTEST_STEP: f64 = 1e-4;

/// Checks, runs and explains Conatus scenarios without a game
#[derive(Parser)]
#[command(name = "conatus", version, after_help = "Try: conatus run --example apartment")]
pub enum Task {
    /// Reports a scenario's errors and warnings
    Check(Text),
    /// Simulates a scenario, and reports what its agents did and how their needs fared
    Run(Run),
    /// Shows why an agent does what it does: its needs and bids at one moment
    Explain(Explain),
    /// Checks the scenario's [[expect]] entries over several seeds
    Test(Test),
    /// Runs a scenario with and without a change, and shows the results side by side
    Compare(Compare),
    /// Searches parameters until the expectations are met, and writes the smallest change found
    Fit(Fit),
    /// Shows a world in the browser, to see why agents do what they do and to tune them
    Lab(Lab),
    /// Trains a policy by Q-learning, and shows how it converges
    Learn(Learn),
    /// Plays a recording again, and reports the first beat at which the world differs from it
    Replay {
        /// From `conatus run --record`, or from a game
        recording: PathBuf,
        /// Prints what this agent did, hour by hour
        #[arg(long, value_name = "NAME")]
        timeline: Option<String>,
        /// What to leave out of the timeline, as for `conatus run`
        #[arg(long, value_name = "WHAT", value_delimiter = ',', requires = "timeline")]
        hide: Vec<String>,
    },
    /// Writes a commented scenario to start from
    #[command(after_help = Starter::list())]
    New {
        /// The file to create; NAME is short for NAME.conatus.toml
        #[arg(value_name = "NAME", default_value = "starter")]
        file: PathBuf,
        /// The starter for one kind of game, from the list below [default: a general one]
        #[arg(long, value_name = "KIND", value_parser = Starter::parse)]
        starter: Option<Starter>,
    },
    /// Prints the JSON Schema with which editors complete and check scenario files
    Schema,
    /// Measures speed and memory, in a crowd and in a generated town
    Bench(Bench),
}

#[derive(Args)]
pub struct Bench {
    /// What to measure [default: all]
    #[arg(value_name = "CASE", ignore_case = true)]
    pub cases: Vec<Case>,
    /// How many agents, in place of each case's own number
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=limits::THINGS as i64))]
    pub agents: Option<u32>,
    /// How many of the town's agents are near
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub near: usize,
    /// How many more of them are far; the rest are distant
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub far: usize,
    /// Lays the towns out as a game would, with doors, ground, commutes, jobs, a danger and gossip
    #[arg(long)]
    pub city: bool,
    /// The microseconds that a town's tick may take [default: any]
    #[arg(long, value_name = "MICROSECONDS")]
    pub budget: Option<NonZeroU32>,
    /// How much game time to simulate in each town
    #[arg(long = "for", value_name = "DURATION", default_value = "24h")]
    #[arg(value_parser = parse_duration)]
    pub seconds: f64,
    /// How many of the crowd's frames are timed
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u64).range(1..))]
    pub frames: u64,
    /// How many threads the `threads` case compares with a single thread
    #[arg(long, value_name = "N", default_value = "2", value_parser = value_parser!(u32).range(1..=limits::THREADS as i64))]
    pub threads: u32,
    /// Tunes a parameter of the towns, as in choice.budget=4000; may be repeated
    #[arg(long = "set", value_name = "PATH=VALUE", value_parser = setting)]
    pub settings: Vec<(String, f64)>,
    /// The random seed, which also decides the town's layout
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Prints the figures as one JSON object
    #[arg(long)]
    pub json: bool,
}

/// Where the scenario comes from.
#[derive(Clone, Args)]
#[group(required = true, multiple = false)]
pub struct Text {
    /// The files of one scenario, in order
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// A scenario that comes with Conatus
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(examples::names()))]
    pub example: Option<String>,
}

/// How the world is made.
#[derive(Args)]
pub struct Setup {
    #[command(flatten)]
    pub text: Text,
    /// Starts from a save file, and lists what was dropped or changed to fit the scenario
    #[arg(long, value_name = "SAVE")]
    pub load: Option<PathBuf>,
    /// Loads the save even if the scenario lacks most of what it holds, which is then dropped
    #[arg(long, requires = "load")]
    pub any_scenario: bool,
    /// The random seed: the same seed gives the same run. A loaded save keeps its own
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// The level of detail: near agents react at once, far ones within seconds, and distant ones keep to one action for minutes [default: near]
    #[arg(long, ignore_case = true, value_parser = detail())]
    pub detail: Option<Detail>,
    /// How many threads make the agents' decisions; never changes the result
    #[arg(long, value_name = "N", default_value = "1")]
    pub threads: NonZeroUsize,
    /// Tunes a parameter, as in needs.hunger.fills_in=9m; may be repeated
    #[arg(long = "set", value_name = "PATH=VALUE", value_parser = setting)]
    pub settings: Vec<(String, f64)>,
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub setup: Setup,
    /// How much game time to simulate, such as 90m or 2d
    #[arg(long = "for", value_name = "DURATION", default_value = "90m")]
    #[arg(value_parser = parse_duration)]
    pub seconds: f64,
    /// The seconds that each tick passes, like a game's frame time, such as 0.02 or 1/144; never changes the result
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = step)]
    pub step: f64,
    /// Prints the figures as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Prints what this agent did, hour by hour, in place of the figures
    #[arg(long, value_name = "NAME", conflicts_with = "json")]
    pub timeline: Option<String>,
    /// What to leave out of the timeline, with commas between: walks, notes, idle, an action's name, or a duration such as 2m to hide all that is shorter
    #[arg(long, value_name = "WHAT", value_delimiter = ',', requires = "timeline")]
    pub hide: Vec<String>,
    /// Shows a strip (a one-line chart of a day) for every agent and day, and not only for a few
    #[arg(long, conflicts_with_all = ["json", "timeline"])]
    pub strips: bool,
    /// Draws each agent's days as an SVG picture
    #[arg(long, value_name = "OUT.svg", value_parser = svg_path)]
    pub picture: Option<PathBuf>,
    /// Writes each action's choice, start and end, one JSON object a line
    #[arg(long, value_name = "OUT.jsonl")]
    pub trace: Option<PathBuf>,
    /// Saves the world as the run leaves it
    #[arg(long, value_name = "OUT")]
    pub save: Option<PathBuf>,
    /// Records the run, scenario included, for `conatus replay`
    #[arg(long, value_name = "OUT")]
    pub record: Option<PathBuf>,
    /// How many beats (simulation steps) pass between the recording's checksums; raise it to record a crowd faster
    #[arg(long, value_name = "BEATS", default_value = "1", requires = "record")]
    pub hash_every: NonZeroU64,
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub setup: Setup,
    /// The name of the agent to explain [default: the first agent]
    #[arg(long, value_name = "NAME")]
    pub agent: Option<String>,
    /// How much game time to simulate before explaining, such as 90m
    #[arg(long, value_name = "DURATION", default_value = "0", value_parser = parse_duration)]
    pub after: f64,
    /// Then runs on until the clock next shows this, such as 03:00
    #[arg(long, value_name = "TIME", value_parser = time_of_day)]
    pub at: Option<f64>,
    /// The day of --at, counting from 1
    #[arg(long, value_name = "N", requires = "at", conflicts_with = "after")]
    pub day: Option<NonZeroU32>,
}

/// How a scenario is tried out, in one world for each seed.
#[derive(Args)]
pub struct Trials {
    #[command(flatten)]
    pub text: Text,
    /// How much game time to simulate for each seed, such as 12h or 7d
    #[arg(long = "for", value_name = "DURATION", default_value = "7d")]
    #[arg(value_parser = parse_duration)]
    pub seconds: f64,
    /// How many worlds, with the seeds 0, 1 and so on
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u64).range(1..=10_000))]
    pub seeds: u64,
    /// The level of detail: near agents react at once, far ones within seconds, and distant ones keep to one action for minutes
    #[arg(long, ignore_case = true, default_value = "near", value_parser = detail())]
    pub detail: Detail,
    /// Prints the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Test {
    #[command(flatten)]
    pub trials: Trials,
    /// Tunes a parameter, as in needs.hunger.fills_in=9m; may be repeated
    #[arg(long = "set", value_name = "PATH=VALUE", value_parser = setting)]
    pub settings: Vec<(String, f64)>,
    /// The folder in which to leave recordings of the worlds that fail
    #[arg(long, value_name = "FOLDER", default_value = ".")]
    pub recordings: PathBuf,
}

#[derive(Args)]
pub struct Compare {
    #[command(flatten)]
    pub trials: Trials,
    /// A change for the first run: a scenario file, or PATH=VALUE; may be repeated [default: nothing]
    #[arg(long, value_name = "TUNING")]
    pub before: Vec<String>,
    /// A change for the second run: a scenario file, or PATH=VALUE; may be repeated
    #[arg(long, value_name = "TUNING", required = true)]
    pub with: Vec<String>,
}

#[derive(Args)]
pub struct Fit {
    #[command(flatten)]
    pub trials: Trials,
    /// A parameter to search, as PATH or PATH=LOW..HIGH; a * stands for any name; may be repeated
    #[arg(long, value_name = "PATH", required = true)]
    pub vary: Vec<String>,
    /// Where to write the tuning, which is to be loaded after the other files
    #[arg(long, value_name = "TUNING.conatus.toml")]
    pub out: PathBuf,
    /// How many tunings to try before giving up
    #[arg(long, value_name = "N", default_value_t = 600)]
    pub tries: usize,
}

#[derive(Args)]
#[command(mut_arg("files", |it| it.help("The files of one scenario, in order; or a recording")))]
pub struct Lab {
    #[command(flatten)]
    pub text: Text,
    /// The random seed: the same seed gives the same run
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// The level of detail: near agents react at once, far ones within seconds, and distant ones keep to one action for minutes [default: near]
    #[arg(long, ignore_case = true, value_parser = detail())]
    pub detail: Option<Detail>,
    /// The port on this machine to serve the page at [default: any that is free]
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    pub port: u16,
    /// Prints the page's address without opening it
    #[arg(long)]
    pub no_browser: bool,
}

#[derive(Args)]
pub struct Learn {
    /// The built-in task to learn. A task of your own is trained from your game: see the manual
    #[arg(long, value_name = "NAME", value_parser = ["teapot"])]
    pub example: String,
    /// How the arm is moved
    #[arg(long, ignore_case = true, default_value = "palm")]
    pub arm: Arm,
    /// The update rule; averaging is for a world that is not predictable
    #[arg(long, default_value = "deterministic", value_parser = ["deterministic", "averaging"])]
    pub update: String,
    /// The share of moves, from 0 to 1, that are replaced by a random move
    #[arg(long, value_name = "SHARE", default_value = "0", value_parser = share)]
    pub noise: f64,
    /// How many training episodes to run
    #[arg(long, value_name = "N", default_value = "800")]
    pub episodes: NonZeroU32,
    /// The random seed: the same seed gives the same run
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Writes the learnt policy, for a game to load
    #[arg(long, value_name = "OUT")]
    pub out: Option<PathBuf>,
    /// Prints the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|it| (0.0..=1.0).contains(it)).ok_or("expected a number from 0 to 1")
}

fn detail() -> impl TypedValueParser<Value = Detail> {
    PossibleValuesParser::new(["near", "far", "distant"]).map(|word| match &*word.to_lowercase() {
        "far" => Detail::Far,
        "distant" => Detail::Distant,
        _ => Detail::Near,
    })
}

fn step(text: &str) -> anyhow::Result<f64> {
    let seconds = match text.split_once('/') {
        Some((whole, parts)) => parse_duration(whole)? / parts.trim().parse::<f64>()?,
        None => parse_duration(text)?,
    };
    anyhow::ensure!(
        seconds.is_finite() && seconds >= SHORTEST_STEP,
        "a step must be a number of seconds, {SHORTEST_STEP} or more"
    );
    Ok(seconds)
}

fn svg_path(text: &str) -> Result<PathBuf, &'static str> {
    let is_svg = |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg"));
    Some(text.into())
        .filter(is_svg)
        .ok_or("the picture is drawn as SVG, so its name must end in .svg")
}

fn time_of_day(text: &str) -> Result<f64, &'static str> {
    tooling::time_of_day(text.trim()).ok_or("expected a time of day such as 03:00 or 8pm")
}

pub fn setting(text: &str) -> Result<(String, f64), &'static str> {
    let (path, value) =
        text.rsplit_once('=').ok_or("expected PATH=VALUE, such as needs.hunger.fills_in=9m")?;
    Ok((path.to_owned(), parameter_value(value)?))
}

pub fn parameter_value(text: &str) -> Result<f64, &'static str> {
    let value = match text.trim() {
        never if never.eq_ignore_ascii_case("never") => Some(f64::INFINITY),
        value => (value.parse().ok())
            .or_else(|| parse_duration(value).ok())
            .or_else(|| tooling::time_of_day(value)),
    };
    value.ok_or("expected a number, a duration, a time of day or `never` after the `=`")
}
