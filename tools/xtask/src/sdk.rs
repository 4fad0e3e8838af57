//! The `sdk` suite: the packages as users unpack them, and the workflow that releases them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::dist::library::Library;
use crate::dist::platform::LINUX;
use crate::dist::{self, Package, files};
use crate::tool::{GCC, Tool};

pub const TOOLS: &[Tool] = &[
    GCC,
    Tool { program: "cmake", how_to_get: "apt install cmake" },
    Tool { program: "make", how_to_get: "apt install make" },
    Tool { program: "pkg-config", how_to_get: "apt install pkg-config" },
    Tool { program: "zip", how_to_get: "apt install zip" },
    Tool { program: "actionlint", how_to_get: "conda install --channel conda-forge actionlint" },
];

/// A little over what the library has, so that growth is noticed.
const MOST_BYTES: u64 = 7_900_000;

type Check = fn(&Shell, &Path) -> Result<()>;

const CHECKS: &[(&str, &Package, Check)] = &[
    ("the example builds with CMake, shared and static", &dist::SDK, builds_with_cmake),
    ("the example builds with pkg-config, shared and static", &dist::SDK, builds_with_pkg_config),
    ("CMake refuses a release that is not compatible", &dist::SDK, refuses_other_versions),
    ("the library exports only conatus_ symbols", &dist::SDK, exports_only_ours),
    ("the library is stripped", &dist::SDK, is_stripped),
    ("the notices name what is linked, and nothing else", &dist::SDK, has_notices),
    ("each asset of the Unity package has a GUID of its own", &dist::UNITY, has_meta_files),
    ("the Unreal plugin has the headers and the library", &dist::UNREAL, has_third_party_module),
];

pub fn test(shell: &Shell) -> Result<()> {
    cmd!(shell, "actionlint").run()?;
    let temporary = shell.create_temp_dir()?;
    let made = temporary.path().join("dist");
    Library::C.build(shell, &LINUX, &dist::profile(shell, "quick"), &made)?;
    has_symbols_apart(shell, &Library::C.folder(&made, &LINUX))?;

    let mut checks = CHECKS.to_vec();
    if dist::profile(shell, "quick") == dist::PROFILE {
        checks.push(("the library keeps to its size", &dist::SDK, keeps_its_size));
    } else {
        println!("The library's size is checked only with CONATUS_PROFILE={}.", dist::PROFILE);
    }
    let mut failed = 0;
    for (claim, package, check) in &checks {
        let unpacked = shell.create_temp_dir()?;
        let archive = package.pack(shell, &[&LINUX], &made)?;
        let _inside = shell.push_dir(unpacked.path());
        cmd!(shell, "cmake -E tar xf {archive...}").quiet().run()?;
        let root = shell.read_dir(".")?.pop().context("the archive is empty")?;
        shell.change_dir(&root);
        match check(shell, &root) {
            Ok(()) => println!("ok: {claim}"),
            Err(error) => {
                println!("FAILED: {claim}: {error:#}");
                failed += 1;
            }
        }
    }
    println!("{} passed, {failed} failed", checks.len() - failed);
    ensure!(failed == 0, "a package is faulty");
    Ok(())
}

fn builds_with_cmake(shell: &Shell, sdk: &Path) -> Result<()> {
    cmd!(shell, "cmake -Werror=dev -S example -B build -DCMAKE_PREFIX_PATH={sdk}").read()?;
    cmd!(shell, "cmake --build build").read()?;
    run_both(shell, ["host", "host-static"].map(|it| sdk.join("build").join(it)))
}

fn builds_with_pkg_config(shell: &Shell, sdk: &Path) -> Result<()> {
    let _path = shell.push_env("PKG_CONFIG_PATH", sdk.join("lib/pkgconfig"));
    let packages = ["conatus", "conatus-static"];
    for package in packages {
        let flags = cmd!(shell, "pkg-config --cflags --libs {package}").read()?;
        let gcc = cmd!(shell, "gcc example/host.c -o {package}").args(flags.split_whitespace());
        gcc.args(["-lm", "-Wl,-rpath,$ORIGIN/lib"]).quiet().run()?;
    }
    run_both(shell, packages.map(|it| sdk.join(it)))
}

/// Both live the same life, and only the first needs the shared library for it.
fn run_both(shell: &Shell, [shared, standalone]: [PathBuf; 2]) -> Result<()> {
    let _example = shell.push_dir("example");
    // Cargo points this at its own build of the library.
    let run = |program: &Path| shell.cmd(program).env_remove("LD_LIBRARY_PATH").ignore_stderr();
    let life = run(&shared).read()?;
    ensure!(life.contains("dine"), "the tenant never eats:\n{life}");
    shell.remove_path("../lib/libconatus.so")?;
    ensure!(run(&shared).read().is_err(), "{shared:?} does not load the SDK's library");
    ensure!(run(&standalone).read()? == life, "{standalone:?} lives another life");
    Ok(())
}

fn refuses_other_versions(shell: &Shell, sdk: &Path) -> Result<()> {
    let ours = env!("CARGO_PKG_VERSION");
    for (version, is_served) in [(ours, true), ("0.0.1", false), ("999", false)] {
        let project = format!(
            "cmake_minimum_required(VERSION 3.16)\nproject(game NONE)\n\
             find_package(conatus {version} REQUIRED)\n"
        );
        shell.write_file("game/CMakeLists.txt", project)?;
        let cmake = cmd!(shell, "cmake -S game -B build-{version} -DCMAKE_PREFIX_PATH={sdk}");
        let is_found = cmake.ignore_stderr().read().is_ok();
        ensure!(is_found == is_served, "asked for {version}, CMake found {ours}: {is_found}");
    }
    Ok(())
}

fn exports_only_ours(shell: &Shell, _: &Path) -> Result<()> {
    let nm = cmd!(shell, "nm --dynamic --defined-only --format=just-symbols lib/libconatus.so");
    let exports = nm.read()?;
    let (ours, strays): (Vec<_>, Vec<_>) =
        exports.lines().partition(|name| name.starts_with("conatus_"));
    ensure!(!ours.is_empty() && strays.is_empty(), "{} of ours, and {strays:?}", ours.len());
    Ok(())
}

fn is_stripped(shell: &Shell, _: &Path) -> Result<()> {
    let sections = cmd!(shell, "readelf --sections --wide lib/libconatus.so").read()?;
    ensure!(!sections.contains(".symtab") && !sections.contains(".debug_info"), "it has symbols");
    Ok(())
}

fn has_symbols_apart(shell: &Shell, built: &Path) -> Result<()> {
    let [library, symbols] =
        ["libconatus.so", "symbols/libconatus.so.debug"].map(|it| built.join(it));
    let build_id = |file: &Path| -> Result<String> {
        let notes = cmd!(shell, "readelf --notes {file}").ignore_stderr().read()?;
        Ok(notes.split("Build ID: ").nth(1).context("it has no build id")?[..40].to_owned())
    };
    ensure!(build_id(&library)? == build_id(&symbols)?, "the symbols are of another build");
    ensure!(
        cmd!(shell, "nm --demangle {symbols}").read()?.contains("conatus::"),
        "the symbols name nothing"
    );
    Ok(())
}

fn keeps_its_size(_: &Shell, sdk: &Path) -> Result<()> {
    let bytes = sdk.join("lib/libconatus.so").metadata()?.len();
    println!("libconatus.so has {bytes} bytes");
    ensure!(bytes <= MOST_BYTES, "that is more than {MOST_BYTES}");
    Ok(())
}

fn has_notices(shell: &Shell, _: &Path) -> Result<()> {
    let notices = shell.read_file("THIRD-PARTY-NOTICES.md")?;
    for words in ["| bincode 2.", "| toml_parser ", "| rstar ", "Permission is hereby granted"] {
        ensure!(notices.contains(words), "they lack `{words}`");
    }
    // The command, the tests and the macros use the first three. Closed games need no copyleft.
    for words in ["| clap ", "| proptest ", "| syn ", "MPL-", "GPL-"] {
        ensure!(!notices.contains(words), "they have `{words}`");
    }
    expect_files(shell, &["LICENSE-MIT", "LICENSE-APACHE", "RUST-NOTICES.html"])
}

fn has_meta_files(shell: &Shell, package: &Path) -> Result<()> {
    let library = "Runtime/Plugins/Linux/libconatus.so";
    expect_files(shell, &["package.json", "Third Party Notices.md", library])?;
    let importer = shell.read_file(format!("{library}.meta"))?;
    let player = "Standalone: Linux64\n    second:\n      enabled: 1";
    ensure!(importer.contains(player), "the library is not given to the Linux player");

    let mut guids = BTreeSet::new();
    for path in files::entries(shell, package)? {
        let path = path.strip_prefix(package)?.to_string_lossy();
        let is_hidden = path.split('/').any(|name| name.ends_with('~') || name.starts_with('.'));
        if let Some(asset) = path.strip_suffix(".meta") {
            expect_files(shell, &[asset])?;
        } else if !is_hidden {
            let meta = shell.read_file(format!("{path}.meta"))?;
            let guid = meta.lines().find_map(|line| line.strip_prefix("guid: "));
            let is_sound = guid.is_some_and(|it| it.len() == 32 && guids.insert(it.to_owned()));
            ensure!(is_sound, "{path} has no GUID, or that of another");
        }
    }
    Ok(())
}

fn has_third_party_module(shell: &Shell, _: &Path) -> Result<()> {
    expect_files(shell, &["Conatus.uplugin", "THIRD-PARTY-NOTICES.md"])?;
    let _module = shell.push_dir("Source/ThirdParty/ConatusLibrary");
    expect_files(shell, &["lib/Linux/libconatus.so"])?;
    expect_files(shell, &["include/conatus.h", "include/conatus.hpp"])
}

fn expect_files(shell: &Shell, paths: &[&str]) -> Result<()> {
    let missing = Vec::from_iter(paths.iter().filter(|path| !shell.path_exists(path)));
    ensure!(missing.is_empty(), "it lacks {missing:?}");
    Ok(())
}
