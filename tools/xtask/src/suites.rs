//! The test suites. To add one, add a row.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::dist::files::target_folder;
use crate::tool::{CLIPPY, GCC, GDLINT, GXX, RUSTFMT, Tool, VALGRIND};
use crate::{
    c, cpp, csharp, engines, generated, godot, lab, layers, platforms, promises, reach, sdk, site,
    snippets,
};

/// The first two lanes run side by side, since one build seldom keeps two cores busy. They build in
/// different folders. The last uses what both have built.
#[derive(Clone, Copy, PartialEq)]
enum Lane {
    First,
    Second,
    Last,
}

struct Suite {
    name: &'static str,
    lane: Lane,
    tools: &'static [Tool],
    run: fn(&Shell) -> Result<()>,
}

const SUITES: &[Suite] = &[
    Suite { name: "fmt", lane: Lane::First, tools: &[RUSTFMT], run: fmt },
    Suite { name: "clippy", lane: Lane::First, tools: &[CLIPPY], run: clippy },
    Suite { name: "docs", lane: Lane::First, tools: &[], run: docs },
    Suite { name: "header", lane: Lane::First, tools: &[], run: generated::check },
    Suite { name: "reach", lane: Lane::First, tools: &[], run: reach::check },
    Suite { name: "layers", lane: Lane::First, tools: &[], run: layers::check },
    Suite { name: "snippets", lane: Lane::First, tools: &[], run: snippets::check },
    Suite { name: "rust", lane: Lane::First, tools: &[], run: rust },
    Suite { name: "promises", lane: Lane::First, tools: &[], run: promises::check },
    Suite { name: "c", lane: Lane::First, tools: &[GCC, GXX, VALGRIND], run: c::test },
    Suite { name: "cpp", lane: Lane::First, tools: cpp::TOOLS, run: cpp::test },
    Suite { name: "csharp", lane: Lane::First, tools: csharp::TOOLS, run: csharp::test },
    Suite {
        name: "godot",
        lane: Lane::Second,
        tools: &[RUSTFMT, CLIPPY, GDLINT],
        run: godot::test,
    },
    Suite { name: "site", lane: Lane::Second, tools: site::TOOLS, run: site::test },
    Suite { name: "engines", lane: Lane::Last, tools: engines::TOOLS, run: engines::test },
    Suite { name: "lab", lane: Lane::Last, tools: lab::TOOLS, run: lab::test },
    Suite { name: "platforms", lane: Lane::Second, tools: platforms::TOOLS, run: platforms::test },
    Suite { name: "sdk", lane: Lane::Second, tools: sdk::TOOLS, run: sdk::test },
];

fn fmt(shell: &Shell) -> Result<()> {
    Ok(cmd!(shell, "cargo fmt --all --check").run()?)
}

fn clippy(shell: &Shell) -> Result<()> {
    // Not `--all-features`: with `allocator`, the benchmarks could not have their own.
    let features = "--features=conatus-fuzz/libfuzzer";
    let clippy = cmd!(shell, "cargo clippy --workspace --all-targets {features} -- -D warnings");
    // Nothing is linked, so this spares compiling libFuzzer.
    clippy.env("CUSTOM_LIBFUZZER_PATH", "unused/libfuzzer.a").run()?;
    // On its own, as `cargo conatus` builds it, the command leaves out the library's C ABI.
    Ok(cmd!(shell, "cargo clippy --package conatus-cli -- -D warnings").run()?)
}

fn docs(shell: &Shell) -> Result<()> {
    let doc = cmd!(shell, "cargo doc --workspace --lib --no-deps");
    Ok(doc.env("RUSTDOCFLAGS", "-D warnings").run()?)
}

fn rust(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo test --workspace --test '*' --bins").run()?;
    cmd!(shell, "cargo test --workspace --doc").run()?;
    // Unit tests compile the library once more, and are too short to be worth optimising it for.
    let unoptimised = "--config=profile.dev.package.conatus.opt-level=0";
    let others = ["--exclude=conatus-fuzz", "--exclude=conatus-tests"];
    Ok(cmd!(shell, "cargo test --workspace {others...} --lib {unoptimised}").run()?)
}

/// Builds the library, the command and the Rust example, and gives the folder that they are in.
pub fn build_for_tests(shell: &Shell) -> Result<PathBuf> {
    // The same choice of features as the `rust` suite's, so that nothing is compiled twice.
    cmd!(shell, "cargo build --workspace --lib --bin conatus --example host").run()?;
    Ok(target_folder(shell).join("debug"))
}

pub fn names() -> String {
    SUITES.iter().map(|suite| suite.name).collect::<Vec<_>>().join(", ")
}

/// Runs the named suites, or all. A failure stops none of the others.
pub fn run(shell: &Shell, wanted: &[String]) -> Result<()> {
    let mut suites = wanted.iter().map(|name| find(name)).collect::<Result<Vec<_>>>()?;
    if suites.is_empty() {
        suites.extend(SUITES);
    }
    let run_lane = |lane: Lane, shell: Shell| {
        let suites = suites.iter().filter(|suite| suite.lane == lane);
        Vec::from_iter(suites.map(|suite| (suite, suite.verdict(&shell))))
    };
    let mut verdicts = std::thread::scope(|scope| {
        let own = shell.clone();
        let second = scope.spawn(|| run_lane(Lane::Second, own));
        let mut verdicts = run_lane(Lane::First, shell.clone());
        verdicts.extend(second.join().expect("no suite panics"));
        verdicts
    });
    verdicts.extend(run_lane(Lane::Last, shell.clone()));

    println!();
    for (suite, verdict) in &verdicts {
        match verdict {
            Ok(remark) => println!("{:<11}{remark}", suite.name),
            Err(error) => println!("{:<11}FAILED: {error:#}", suite.name),
        }
    }
    ensure!(verdicts.iter().all(|(_, verdict)| verdict.is_ok()), "not every suite passed");
    Ok(())
}

fn find(name: &str) -> Result<&'static Suite> {
    let suite = SUITES.iter().find(|suite| suite.name == name);
    suite.with_context(|| format!("no suite is named `{name}`; there are: {}", names()))
}

impl Suite {
    fn verdict(&self, shell: &Shell) -> Result<String> {
        if let Some(Tool { program, how_to_get }) = self.tools.iter().find(|it| it.is_missing()) {
            let lack = format!("{program} is missing; get it with `{how_to_get}`");
            ensure!(!shell.var("CI").is_ok_and(|ci| ci == "true"), lack);
            return Ok(format!("skipped: {lack}"));
        }
        let start = Instant::now();
        (self.run)(shell)?;
        Ok(format!("passed in {:.0} s", start.elapsed().as_secs_f32()))
    }
}
