//! Times one C program against this checkout's library and against that of release 0.1.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const RELEASE_0_1: &str = "366dd5d";
const FOLDER: &str = "target/releases";
/// Each release reads its own copy. The world is the same, but 0.1 refuses later keys.
const APARTMENT: &str = "scenarios/apartment.conatus.toml";
const CASES: [(&str, &[&str]); 2] = [
    ("The apartment", &[]),
    ("With a garden and waypoints", &["benches/releases/garden.conatus.toml"]),
];

pub fn run(shell: &Shell) -> Result<()> {
    let old = shell.create_dir(Path::new(FOLDER).join("0.1"))?;
    let archive = cmd!(shell, "git archive {RELEASE_0_1}").output()?.stdout;
    cmd!(shell, "tar -x -C {old}").stdin(archive).run()?;
    let new = shell.current_dir();
    let programs = [(build(shell, &old, "lived-0.1")?, old), (build(shell, &new, "lived")?, new)];

    println!("{:<30}{:>24}{:>24}{:>8}", "A second lived", "0.1", "now", "ratio");
    for (name, files) in CASES {
        let [old, new] = programs
            .each_ref()
            .map(|(program, checkout)| measure(shell, program, &checkout.join(APARTMENT), files));
        let [old, new] = [old?, new?];
        let [was, is] =
            [old, new].map(|(ms, decisions)| format!("{ms:.2} ms, {decisions} decisions"));
        println!("{name:<30}{was:>24}{is:>24}{:>8.3}", new.0 / old.0);
    }
    Ok(())
}

fn build(shell: &Shell, checkout: &Path, name: &str) -> Result<PathBuf> {
    let [manifest, target, include] =
        ["Cargo.toml", "target", "include"].map(|it| checkout.join(it));
    cmd!(
        shell,
        "cargo build --release --lib -p conatus --manifest-path {manifest} --target-dir {target}"
    )
    .run()?;
    let (library, program) = (target.join("release/libconatus.a"), Path::new(FOLDER).join(name));
    cmd!(
        shell,
        "cc -O2 -I {include} benches/releases/lived.c {library} -lm -ldl -pthread -o {program}"
    )
    .run()?;
    Ok(shell.current_dir().join(program))
}

/// Milliseconds and decisions for each second lived.
fn measure(shell: &Shell, program: &Path, flat: &Path, files: &[&str]) -> Result<(f64, u64)> {
    let output = cmd!(shell, "{program} {flat} {files...}").read()?;
    let (ms, decisions) = output.split_once(' ').context("the benchmark printed no figures")?;
    Ok((ms.parse()?, decisions.parse()?))
}
