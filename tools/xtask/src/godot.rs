//! Builds the Godot addon, opens the examples, and tests both in a real Godot.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Cmd, Shell, cmd};

const CRATE: &str = "--manifest-path=bindings/godot/Cargo.toml";
const BUILT: &str = "bindings/godot/target";
const ADDON: &str = "bindings/godot/addons/conatus";
const EXAMPLES: &str = "examples-godot";
/// An empty project, but for a script that watches the tutorial's character.
const NEW_PROJECT: &str = "bindings/godot/tests/new_project";

pub fn run(shell: &Shell, options: &[String]) -> Result<()> {
    let mode = match options.join(" ").as_str() {
        "" | "play" => None,
        "edit" => Some("--editor"),
        "build" => return package(shell),
        other => bail!("expected `play`, `edit` or `build`, but found `{other}`"),
    };
    let godot = find_godot(shell)?;
    prepare_examples(shell, &godot)?;
    Ok(cmd!(shell, "{godot} --path {EXAMPLES} {mode...}").run()?)
}

pub fn test(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt {CRATE} --check").run()?;
    cmd!(shell, "cargo clippy {CRATE} --target-dir {BUILT} -- -D warnings").run()?;
    let godot = find_godot(shell)?;
    prepare_examples(shell, &godot)?;
    cmd!(shell, "gdlint bindings/godot/tests {EXAMPLES}").run()?;

    // A test that waits for ever is ended by the count of frames, and so never prints its verdict.
    let headless = ["--headless", "--fixed-fps", "60", "--quit-after", "200000"];
    let tests = cmd!(shell, "{godot} {headless...} --path {EXAMPLES} --script tests/run.gd");
    let output = tests.ignore_status().output()?;
    let verdicts = String::from_utf8_lossy(&output.stdout);
    print!("{verdicts}");
    if !(output.status.success() && verdicts.contains(" passed, 0 failed")) {
        eprint!("{}", String::from_utf8_lossy(&output.stderr));
        bail!("not every test in {EXAMPLES}/tests passed");
    }
    test_new_project(shell, &godot, &headless)
}

/// Does as a user would: copies the addon into a project elsewhere, edits, plays and exports that.
fn test_new_project(shell: &Shell, godot: &Path, headless: &[&str]) -> Result<()> {
    let temporary = shell.create_temp_dir()?;
    let (project, game) = (temporary.path().join("project"), temporary.path().join("game.x86_64"));
    copy_folder(shell, NEW_PROJECT.as_ref(), &project)?;
    copy_folder(shell, &Path::new(EXAMPLES).join("tutorial"), &project.join("tutorial"))?;
    install(shell, godot, &project)?;
    let edit = cmd!(shell, "{godot} {headless...} --path {project} --editor res://mistakes.tscn");
    expect_clean(edit, "The editor knows the addon.")?;
    expect_clean(cmd!(shell, "{godot} {headless...} --path {project}"), "Keith has eaten.")?;

    if !cfg!(target_os = "linux") {
        println!("The export is tested on Linux only.");
        return Ok(());
    }
    let template = godot.with_file_name("template");
    if template.exists() {
        let presets = project.join("export_presets.cfg");
        let path = template.to_str().context("the template's path is not UTF-8")?;
        let line = format!("custom_template/release={path:?}\n");
        shell.write_file(&presets, shell.read_file(&presets)? + &line)?;
    }
    let export = cmd!(shell, "{godot} --headless --path {project} --export-release Linux {game}");
    expect_clean(export, "")?;
    shell.remove_path(&project)?;
    expect_clean(cmd!(shell, "{game} {headless...}"), "Keith has eaten.")
}

/// Godot exits with success after most errors, so its output is read too.
fn expect_clean(command: Cmd<'_>, words: &str) -> Result<()> {
    eprintln!("$ {command}");
    let output = command.ignore_status().output()?;
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let is_clean = output.status.success() && text.contains(words) && !text.contains("ERROR");
    ensure!(is_clean, "Godot ended with {}, and said:\n{text}", output.status);
    Ok(())
}

fn find_godot(shell: &Shell) -> Result<PathBuf> {
    if cfg!(windows) {
        return Ok(shell.var_os("GODOT").unwrap_or("godot".into()).into());
    }
    Ok(cmd!(shell, "sh tools/get-godot").read()?.into())
}

/// Makes the addon fit to copy. Both its libraries are optimised, and the editor's has the help.
fn package(shell: &Shell) -> Result<()> {
    for (target, features) in [("debug", None), ("release", Some("--no-default-features"))] {
        cmd!(shell, "cargo build {CRATE} --target-dir {BUILT} --release {features...}").run()?;
        add_library(shell, "release", ADDON.as_ref(), target)?;
    }
    println!("Copy {ADDON} into your project's addons folder.");
    Ok(())
}

/// Puts the library of one of Cargo's profiles where Godot looks for that of one of its targets.
fn add_library(shell: &Shell, profile: &str, addon: &Path, target: &str) -> Result<()> {
    let library = format!("{DLL_PREFIX}conatus_godot{DLL_SUFFIX}");
    let built = Path::new(BUILT).join(profile).join(&library);
    copy_file(shell, &built, &addon.join("bin").join(target).join(library))
}

fn prepare_examples(shell: &Shell, godot: &Path) -> Result<()> {
    cmd!(shell, "cargo build {CRATE} --target-dir {BUILT}").run()?;
    shell.copy_file("scenarios/apartment.conatus.toml", format!("{EXAMPLES}/apartment"))?;
    install(shell, godot, EXAMPLES.as_ref())
}

/// With the unoptimised library: the others take minutes more to build.
fn install(shell: &Shell, godot: &Path, project: &Path) -> Result<()> {
    let addon = project.join("addons/conatus");
    shell.remove_path(&addon)?;
    copy_folder(shell, ADDON.as_ref(), &addon)?;
    add_library(shell, "debug", &addon, "debug")?;
    add_library(shell, "debug", &addon, "release")?;
    // A headless Godot 4.6 aborts on exit if it is the import that finds an extension.
    let extensions = project.join(".godot/extension_list.cfg");
    shell.write_file(extensions, "res://addons/conatus/conatus.gdextension\n")?;
    expect_clean(cmd!(shell, "{godot} --headless --path {project} --import"), "")
}

fn copy_folder(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    for entry in shell.read_dir(from)? {
        let copy = to.join(entry.file_name().context("a folder's entry has no name")?);
        if entry.is_dir() {
            copy_folder(shell, &entry, &copy)
        } else {
            copy_file(shell, &entry, &copy)
        }?;
    }
    Ok(())
}

/// Writing over a library would crash a Godot that has it loaded, so the old file is removed.
fn copy_file(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    shell.create_dir(to.parent().context("a file has no folder")?)?;
    shell.remove_path(to)?;
    Ok(shell.copy_file(from, to)?)
}
