//! The `cpp` suite: `conatus.hpp`, and as much of the Unreal plugin as can be had without Unreal.

pub mod blueprint_types;
mod stand_ins;
pub mod wrapper_types;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use xshell::{Shell, cmd};

use crate::dist::files::files_in;
use crate::header;
use crate::suites::build_for_tests;
use crate::tool::{GXX, Tool};

pub const TOOLS: &[Tool] = &[
    GXX,
    Tool { program: "clang++", how_to_get: "apt install clang libclang-rt-dev" },
    Tool { program: "clang-tidy", how_to_get: "apt install clang-tidy" },
    Tool { program: "clang-format", how_to_get: "apt install clang-format" },
];

const NOTICE: &str = "// Generated from conatus.h by `cargo xtask header`.\n// clang-format off\n";
pub const PLUGIN: &str = "bindings/unreal/Conatus/Source/Conatus/Public";
const FOLDERS: &[&str] = &["include", "tests/cpp", "bindings/unreal", "examples-unreal/Source"];
const STRICT: &[&str] = &[
    "-std=c++17",
    "-fno-exceptions",
    "-fno-rtti",
    "-Wall",
    "-Wextra",
    "-Wpedantic",
    "-Wshadow",
    "-Wconversion",
    "-Werror",
    "-Iinclude",
    "-Ibindings/unreal/Conatus/Source/Conatus/Public",
];
const SANITIZERS: &[&str] = &["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g1"];

pub fn test(shell: &Shell) -> Result<()> {
    let mut sources = vec![PathBuf::from("examples/host.cpp")];
    for folder in FOLDERS {
        sources.extend(files_in(shell, folder, &["h", "hpp", "cpp"])?);
    }
    sources.retain(|path| !path.ends_with(header::PATH));
    cmd!(shell, "clang-format --dry-run --Werror").args(&sources).quiet().run()?;

    let built = build_for_tests(shell)?;
    let folder = shell.create_dir(built.join("cpp"))?;
    let (library, example) = (built.join("libconatus.so"), folder.join("host"));
    let link = [library.display().to_string(), format!("-Wl,-rpath,{}", built.display())];
    let link = &link;

    let mut jobs = vec![
        cmd!(shell, "clang-tidy --quiet examples/host.cpp -- {STRICT...}"),
        cmd!(shell, "g++ {STRICT...} examples/host.cpp {link...} -o {example}"),
        stand_ins::check(shell, &sources, &folder)?,
    ];
    let programs = ["g++", "clang++"].map(|compiler| {
        let program = folder.join(compiler);
        let compile = || cmd!(shell, "{compiler} {STRICT...}");
        jobs.push(
            compile().args(SANITIZERS).arg("tests/cpp/main.cpp").args(link).arg("-o").arg(&program),
        );
        jobs.push(compile().args(["-std=c++20", "-fsyntax-only", "tests/cpp/macros.cpp"]));
        program
    });
    run_side_by_side(jobs.into_iter().map(Command::from))?;

    check_exports(shell, &library, &programs[0])?;
    let rust_life = shell.cmd(built.join("examples/host")).read()?;
    ensure!(
        shell.cmd(example).read()? == rust_life,
        "examples/host.cpp and examples/host.rs print different lives"
    );
    programs.iter().try_for_each(|program| Ok(shell.cmd(program).run()?))
}

fn run_side_by_side(jobs: impl Iterator<Item = Command>) -> Result<()> {
    let children = Vec::from_iter(jobs.map(|mut job| (job.spawn(), job)));
    let mut verdict = Ok(());
    for (child, job) in children {
        if !child.with_context(|| format!("{job:?} did not start"))?.wait()?.success() {
            verdict = Err(anyhow!("{job:?} failed"));
        }
    }
    verdict
}

/// The wrapper is inline, so the tests refer to an export only if they call it through the wrapper.
fn check_exports(shell: &Shell, library: &Path, tests: &Path) -> Result<()> {
    let exports = cmd!(shell, "nm -D -j --defined-only {library}").read()?;
    let called = cmd!(shell, "nm -D -j --undefined-only {tests}").read()?;
    let wrapper: Result<String, _> =
        shell.read_dir("include/conatus")?.iter().map(|it| shell.read_file(it)).collect();
    let (wrapper, called) = (wrapper?, BTreeSet::from_iter(called.lines()));
    let named = BTreeSet::from_iter(wrapper.split(|it: char| it != '_' && !it.is_alphanumeric()));
    let is_covered =
        |name: &&str| called.contains(name) && named.contains(name.trim_end_matches("_strided"));
    let missed = Vec::from_iter(exports.lines().filter(|name| !is_covered(name)));
    ensure!(missed.is_empty(), "no test calls {missed:?} through conatus.hpp");
    println!("the tests call all {} exports through conatus.hpp", exports.lines().count());
    Ok(())
}
