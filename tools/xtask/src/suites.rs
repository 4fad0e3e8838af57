//! The test suites. To add one, add a row.

use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{c, godot, header, reach};

struct Suite {
    name: &'static str,
    tools: &'static [Tool],
    run: fn(&Shell) -> Result<()>,
}

/// A program from outside, which must answer `--version`.
struct Tool {
    program: &'static str,
    how_to_get: &'static str,
}

const RUSTFMT: Tool = Tool { program: "rustfmt", how_to_get: "rustup component add rustfmt" };
const CLIPPY: Tool = Tool { program: "cargo-clippy", how_to_get: "rustup component add clippy" };
const GCC: Tool = Tool { program: "gcc", how_to_get: "apt install gcc" };
const GXX: Tool = Tool { program: "g++", how_to_get: "apt install g++" };
const VALGRIND: Tool = Tool { program: "valgrind", how_to_get: "apt install valgrind" };
const GDLINT: Tool = Tool { program: "gdlint", how_to_get: "pip install gdtoolkit" };

const SUITES: &[Suite] = &[
    Suite { name: "fmt", tools: &[RUSTFMT], run: fmt },
    Suite { name: "clippy", tools: &[CLIPPY], run: clippy },
    Suite { name: "docs", tools: &[], run: docs },
    Suite { name: "header", tools: &[], run: header::check },
    Suite { name: "reach", tools: &[], run: reach::check },
    Suite { name: "rust", tools: &[], run: rust },
    Suite { name: "c", tools: &[GCC, GXX, VALGRIND], run: c::test },
    Suite { name: "godot", tools: &[RUSTFMT, CLIPPY, GDLINT], run: godot::test },
];

fn fmt(shell: &Shell) -> Result<()> {
    Ok(cmd!(shell, "cargo fmt --all --check").run()?)
}

fn clippy(shell: &Shell) -> Result<()> {
    Ok(cmd!(shell, "cargo clippy --workspace --all-targets -- -D warnings").run()?)
}

fn docs(shell: &Shell) -> Result<()> {
    let doc = cmd!(shell, "cargo doc --workspace --lib --no-deps");
    Ok(doc.env("RUSTDOCFLAGS", "-D warnings").run()?)
}

fn rust(shell: &Shell) -> Result<()> {
    Ok(cmd!(shell, "cargo test --workspace").run()?)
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
            Ok(remark) => println!("{:<8}{remark}", suite.name),
            Err(error) => println!("{:<8}FAILED: {error:#}", suite.name),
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

impl Tool {
    fn is_missing(&self) -> bool {
        !Command::new(self.program).arg("--version").output().is_ok_and(|it| it.status.success())
    }
}
