//! The `cpp` suite: `conatus.hpp`, and as much of the Unreal plugin as can be had without Unreal.

pub mod blueprint_types;
pub mod blueprint_units;
mod jobs;
mod modules;
mod unreal;
pub mod wrapper_types;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use self::jobs::Job;

use crate::dist::files::files_in;
use crate::header;
use crate::suites::build_for_tests;
use crate::tool::{GXX, Tool};

pub const CLANG: Tool =
    Tool { program: "clang++", how_to_get: "apt install clang libclang-rt-dev" };
pub const TOOLS: &[Tool] = &[
    GXX,
    CLANG,
    Tool { program: "clang-tidy", how_to_get: "apt install clang-tidy" },
    Tool { program: "clang-format", how_to_get: "apt install clang-format" },
];

const NOTICE: &str = "// Generated from conatus.h by `cargo xtask header`.\n// clang-format off\n";
pub const PLUGIN: &str = "bindings/unreal/Conatus/Source/Conatus/Public";
const FOLDERS: &[&str] = &["include", "tests/cpp", "bindings/unreal", "examples-unreal/Source"];
const WARNINGS: &[&str] =
    &["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"];
const LANGUAGE: &[&str] = &["-std=c++17", "-fno-exceptions", "-fno-rtti", "-Iinclude"];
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

    let strict = &[LANGUAGE, WARNINGS].concat();

    let programs = ["g++", "clang++"].map(|compiler| folder.join(compiler));
    let mut jobs =
        vec![cmd!(shell, "clang-tidy --quiet tests/cpp/main.cpp examples/host.cpp -- {strict...}")];
    for (compiler, program) in ["g++", "clang++"].iter().zip(&programs) {
        let compile = || cmd!(shell, "{compiler} {strict...}");
        jobs.push(
            compile().args(SANITIZERS).arg("tests/cpp/main.cpp").args(link).arg("-o").arg(program),
        );
        let logic = ["-std=c++20", "-fsyntax-only", "tests/cpp/macros.cpp", "-I", PLUGIN];
        jobs.push(compile().args(logic));
    }
    jobs.push(cmd!(shell, "g++ {strict...} examples/host.cpp {link...} -o {example}"));
    let plugin_tests =
        unreal::Build::new(shell, &built)?.tests(jobs.into_iter().map(Job::check).collect())?;

    check_exports(shell, &library, &programs[0])?;
    let rust_life = shell.cmd(built.join("examples/host")).read()?;
    ensure!(
        shell.cmd(example).read()? == rust_life,
        "examples/host.cpp and examples/host.rs print different lives"
    );
    programs.iter().try_for_each(|program| shell.cmd(program).run())?;
    Ok(plugin_tests.run()?)
}

/// Plays a script through the Unreal plugin, on the stand-ins. Add the script's path.
pub fn script_player(shell: &Shell) -> Result<Cmd<'_>> {
    unreal::Build::new(shell, &build_for_tests(shell)?)?.script_player()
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
