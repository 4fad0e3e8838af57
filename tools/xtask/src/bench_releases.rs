//! Times this checkout beside release 0.1: one C program on both libraries, and the towns of both commands.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

const RELEASE_0_1: &str = "366dd5d";
const FOLDER: &str = "target/releases";
/// Each release reads its own copy. The world is the same, but 0.1 refuses later keys.
const APARTMENT: &str = "scenarios/apartment.conatus.toml";
const APARTMENTS: [(&str, &[&str]); 2] = [
    ("The apartment", &[]),
    ("With a garden and waypoints", &["benches/releases/garden.conatus.toml"]),
];
/// The town of 0.1 had this among its rules.
const AS_IN_0_1: [&str; 2] = ["--set", "choice.recheck_every=900"];
const TOWNS: [(&str, &str); 3] = [
    ("far", "town --agents 10000 --near 10"),
    ("near", "near --for 2h"),
    ("million", "town --for 3h"),
];
const CASES: &str = "apartment far near skip million";

/// Runs the cases that are named, or all.
pub fn run(shell: &Shell, cases: &[String]) -> Result<()> {
    for case in cases {
        ensure!(CASES.split(' ').any(|it| it == case), "there is no case `{case}`, only: {CASES}");
    }
    let is_wanted = |case: &str| cases.is_empty() || cases.iter().any(|it| it == case);
    let old = shell.create_dir(Path::new(FOLDER).join("0.1"))?;
    let archive = cmd!(shell, "git archive {RELEASE_0_1}").output()?.stdout;
    cmd!(shell, "tar -x -C {old}").stdin(archive).run()?;
    let releases = [
        Release::build(shell, old, "lived-0.1")?,
        Release::build(shell, shell.current_dir(), "lived")?,
    ];

    println!("{:<44}{:>10}{:>10}{:>16}", "", "0.1", "now", "times as fast");
    for (name, files) in APARTMENTS.into_iter().filter(|_| is_wanted("apartment")) {
        let [old, new] = releases.each_ref().map(|release| release.second_lived(files));
        print_row(&format!("{name}, ms a second lived"), old?, new?);
    }
    for (name, arguments) in TOWNS.into_iter().filter(|town| is_wanted(town.0)) {
        compare_towns(&releases, name, arguments)?;
    }
    if is_wanted("skip") {
        // A skip in 0.1 ran every beat with all agents far, and its command had no case for one.
        let old = releases[0].bench("town --agents 5000 --near 0 --for 8h")?;
        let seconds = figure(&old, "mean_tick_ms")? * figure(&old, "ticks")? / 1e3;
        print_row("skip, seconds", seconds, figure(&releases[1].bench("skip")?, "skip_seconds")?);
    }
    Ok(())
}

/// The old town in both releases, and then as a city and under a budget of twice its mean tick.
fn compare_towns([old, new]: &[Release<'_>; 2], name: &str, arguments: &str) -> Result<()> {
    let (was, is) = (old.bench(arguments)?, new.bench(arguments)?);
    for key in ["mean_tick_ms", "slow_tick_ms", "worst_tick_ms"] {
        print_row(&format!("{name}, {key}"), figure(&was, key)?, figure(&is, key)?);
    }
    let mean = figure(&is, "mean_tick_ms")?;
    let city = figure(&new.bench(&format!("{arguments} --city"))?, "mean_tick_ms")?;
    println!("  as a city: {city:.3} ms, or {:.2} times the town's", city / mean);
    let budget = (2e3 * mean).ceil();
    let paced = new.bench(&format!("{arguments} --budget {budget}"))?;
    let [kept, fewest, danger] =
        ["within_budget", "fewest_actions", "danger"].map(|it| figure(&paced, it));
    println!(
        "  with {budget} µs a tick: {:.4} of ticks keep it; fewest actions {}; danger {:.5}",
        kept?, fewest?, danger?
    );
    Ok(())
}

fn print_row(name: &str, old: f64, new: f64) {
    println!("{name:<44}{old:>10.3}{new:>10.3}{:>16.2}", old / new);
}

fn figure(figures: &Value, key: &str) -> Result<f64> {
    figures[key].as_f64().with_context(|| format!("the benchmark gave no `{key}`"))
}

struct Release<'a> {
    shell: &'a Shell,
    checkout: PathBuf,
    /// The C program, linked to its library.
    lived: PathBuf,
}

impl<'a> Release<'a> {
    fn build(shell: &'a Shell, checkout: PathBuf, name: &str) -> Result<Self> {
        let [manifest, target, include] =
            ["Cargo.toml", "target", "include"].map(|it| checkout.join(it));
        cmd!(shell, "cargo build --release -p conatus -p conatus-cli --manifest-path {manifest} --target-dir {target}").run()?;
        let (library, lived) =
            (target.join("release/libconatus.a"), shell.current_dir().join(FOLDER).join(name));
        cmd!(
            shell,
            "cc -O2 -I {include} benches/releases/lived.c {library} -lm -ldl -pthread -o {lived}"
        )
        .run()?;
        Ok(Self { shell, checkout, lived })
    }

    /// Milliseconds for each second lived.
    fn second_lived(&self, files: &[&str]) -> Result<f64> {
        let (lived, flat) = (&self.lived, self.checkout.join(APARTMENT));
        let output = cmd!(self.shell, "{lived} {flat} {files...}").read()?;
        Ok(output.split_once(' ').context("the benchmark printed no figures")?.0.parse()?)
    }

    /// The figures of one case of `conatus bench`.
    fn bench(&self, arguments: &str) -> Result<Value> {
        let (command, arguments) =
            (self.checkout.join("target/release/conatus"), Vec::from_iter(arguments.split(' ')));
        let case = arguments[0];
        let output =
            cmd!(self.shell, "{command} bench --json {arguments...} {AS_IN_0_1...}").read()?;
        Ok(serde_json::from_str::<Value>(&output)?[case].take())
    }
}
