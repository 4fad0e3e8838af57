//! The `c` suite: the header, the example and `tests/c`, as a C programmer meets them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::dist::files::files_in;
use crate::header;
use crate::suites::build_for_tests;

const STRICT: &[&str] = &["-Wall", "-Wextra", "-Werror", "-pedantic", "-Iinclude"];
const VALGRIND: &[&str] = &[
    "--quiet",
    "--error-exitcode=1",
    "--leak-check=full",
    "--fair-sched=yes",
    "--suppressions=tests/c/valgrind.supp",
    // The tests have a malloc of their own that counts calls, and Valgrind must leave it in place.
    "--soname-synonyms=somalloc=nouserintercepts",
];

pub fn test(shell: &Shell) -> Result<()> {
    let header = header::PATH;
    cmd!(shell, "gcc -std=c99 {STRICT...} -Wpadded -fsyntax-only -x c {header}").run()?;
    cmd!(shell, "g++ -std=c++11 {STRICT...} -fsyntax-only -x c++ {header}").run()?;

    let built = build_for_tests(shell)?;

    let sources = files_in(shell, "tests/c", &["c"])?;
    let tests = Program::build(shell, "tests", &sources, &built)?;
    check_exports(shell, &built.join("libconatus.so"), &tests.shared)?;
    println!("{}", tests.run(shell)?);

    let life = Program::build(shell, "host", &["examples/host.c".into()], &built)?.run(shell)?;
    let rust_life = shell.cmd(built.join("examples/host")).read()?;
    ensure!(life == rust_life, "examples/host.c and examples/host.rs print different lives");
    let last_start = life.lines().last().and_then(|line| line.split_whitespace().next());
    let last_minute: f64 = last_start.unwrap_or("0").parse()?;
    ensure!(last_minute > 85.0, "the examples' tenant starts nothing after minute {last_minute}");
    println!("the examples' tenant started {} actions", life.lines().count());
    Ok(())
}

/// A C program, linked against the shared library and against the static one.
struct Program {
    shared: PathBuf,
    standalone: PathBuf,
}

impl Program {
    fn build(shell: &Shell, name: &str, sources: &[PathBuf], built: &Path) -> Result<Self> {
        let folder = shell.create_dir(built.join("c"))?;
        let [shared, standalone] =
            ["shared", "static"].map(|it| folder.join(format!("{name}-{it}")));
        let gcc = || cmd!(shell, "gcc -std=c99 {STRICT...} -g -pthread {sources...}").quiet();
        let run_path = format!("-Wl,-rpath,{}", built.display());
        gcc()
            .arg("-L")
            .arg(built)
            .args(["-lconatus", &run_path, "-lm", "-o"])
            .arg(&shared)
            .run()?;
        gcc().arg(built.join("libconatus.a")).args(["-lm", "-ldl", "-o"]).arg(&standalone).run()?;
        Ok(Self { shared, standalone })
    }

    /// Runs one at full speed, where threads really race, and the other under Valgrind.
    fn run(&self, shell: &Shell) -> Result<String> {
        let Self { shared, standalone } = self;
        let output = cmd!(shell, "{standalone}").read()?;
        let checked_output = cmd!(shell, "valgrind {VALGRIND...} {shared}").read()?;
        ensure!(output == checked_output, "{shared:?} and {standalone:?} print different things");
        Ok(output)
    }
}

/// The library exports `conatus_` functions alone, and the tests, through the header, call them all.
fn check_exports(shell: &Shell, library: &Path, tests: &Path) -> Result<()> {
    let symbols = |which: &str, file: &Path| -> Result<BTreeSet<String>> {
        let list = cmd!(shell, "nm --dynamic --format=just-symbols {which} {file}").read()?;
        Ok(list.lines().map(str::to_owned).collect())
    };
    let exported = symbols("--defined-only", library)?;
    let strays = Vec::from_iter(exported.iter().filter(|name| !name.starts_with("conatus_")));
    ensure!(strays.is_empty(), "the library also exports {strays:?}");
    let untested = &exported - &symbols("--undefined-only", tests)?;
    ensure!(untested.is_empty(), "no test in tests/c calls {untested:?}");
    println!("the tests call all {} exports", exported.len());
    Ok(())
}
