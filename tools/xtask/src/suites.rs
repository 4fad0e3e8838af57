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

struct Suite {
    name: &'static str,
    tools: &'static [Tool],
    run: fn(&Shell) -> Result<()>,
}

const SUITES: &[Suite] = &[
    Suite { name: "fmt", tools: &[RUSTFMT], run: fmt },
    Suite { name: "clippy", tools: &[CLIPPY], run: clippy },
    Suite { name: "docs", tools: &[], run: docs },
    Suite { name: "header", tools: &[], run: generated::check },
    Suite { name: "reach", tools: &[], run: reach::check },
    Suite { name: "layers", tools: &[], run: layers::check },
    Suite { name: "snippets", tools: &[], run: snippets::check },
    Suite { name: "rust", tools: &[], run: rust },
    Suite { name: "promises", tools: &[], run: promises::check },
    Suite { name: "c", tools: &[GCC, GXX, VALGRIND], run: c::test },
    Suite { name: "cpp", tools: cpp::TOOLS, run: cpp::test },
    Suite { name: "csharp", tools: csharp::TOOLS, run: csharp::test },
    Suite { name: "godot", tools: &[RUSTFMT, CLIPPY, GDLINT], run: godot::test },
    Suite { name: "site", tools: site::TOOLS, run: site::test },
    Suite { name: "engines", tools: engines::TOOLS, run: engines::test },
    Suite { name: "lab", tools: lab::TOOLS, run: lab::test },
    Suite { name: "platforms", tools: platforms::TOOLS, run: platforms::test },
    Suite { name: "sdk", tools: sdk::TOOLS, run: sdk::test },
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
    let verdicts: Vec<_> = suites.iter().map(|suite| suite.verdict(shell)).collect();

    println!();
    for (suite, verdict) in suites.iter().zip(&verdicts) {
        match verdict {
            Ok(remark) => println!("{:<11}{remark}", suite.name),
            Err(error) => println!("{:<11}FAILED: {error:#}", suite.name),
        }
    }
    ensure!(verdicts.iter().all(Result::is_ok), "not every suite passed");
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
