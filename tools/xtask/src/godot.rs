//! Builds the Godot addon, opens the examples, and tests both in a real Godot.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::dist;
use crate::dist::files::copy_folder;
use crate::dist::platform::Platform;

const CRATE: &str = "--manifest-path=bindings/godot/Cargo.toml";
const BUILT: &str = "bindings/godot/target";
const EXAMPLES: &str = "examples-godot";
/// An empty project, but for a script that watches the tutorial's character.
const NEW_PROJECT: &str = "bindings/godot/tests/new_project";
/// A test that waits for ever is ended by the count of frames, and so never prints its verdict.
const HEADLESS: &[&str] = &["--headless", "--fixed-fps", "60", "--quit-after", "200000"];

pub fn run(shell: &Shell, options: &[String]) -> Result<()> {
    let mode = match options.join(" ").as_str() {
        "" | "play" => None,
        "village" => Some("res://village/village.tscn"),
        "town" => Some("res://town/game.tscn"),
        "outpost" => Some("res://outpost/outpost.tscn"),
        "edit" => Some("--editor"),
        "soak" => return soak(shell),
        other => bail!(
            "expected `play`, `village`, `town`, `outpost`, `edit` or `soak`, but found `{other}`"
        ),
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
    cmd!(shell, "gdlint bindings/godot/tests tools/pictures {EXAMPLES}").run()?;

    run_tests(shell, &godot, HEADLESS, &[])?;
    test_new_project(shell, &godot)
}

/// `words` pick tests by name.
fn run_tests(shell: &Shell, godot: &Path, flags: &[&str], words: &[&str]) -> Result<()> {
    let tests =
        cmd!(shell, "{godot} {flags...} --path {EXAMPLES} --script tests/run.gd -- {words...}");
    let output = tests.ignore_status().output()?;
    let verdicts = String::from_utf8_lossy(&output.stdout);
    print!("{verdicts}");
    if !(output.status.success() && verdicts.contains(" passed, 0 failed")) {
        eprint!("{}", String::from_utf8_lossy(&output.stderr));
        bail!("not every test in {EXAMPLES}/tests passed");
    }
    Ok(())
}

/// On the addon as it is packed: the long tests in full, and then the benchmarks.
fn soak(shell: &Shell) -> Result<()> {
    let godot = find_godot(shell)?;
    copy_apartment(shell)?;
    dist::run(shell, &["godot".into(), Platform::host()?.name.into()])?;
    shell.remove_path(format!("{EXAMPLES}/addons"))?;
    copy_folder(shell, "target/dist/godot/addons", &Path::new(EXAMPLES).join("addons"))?;
    import(shell, &godot, EXAMPLES.as_ref())?;
    let (_in_full, endless) = (shell.push_env("CONATUS_SOAK", "1"), &HEADLESS[..3]);
    run_tests(shell, &godot, endless, &["town:", "level:"])?;
    for script in ["tests/walkers.gd", "tests/measure.gd"] {
        cmd!(shell, "{godot} {endless...} --path {EXAMPLES} --script {script}").run()?;
    }
    Ok(())
}

/// Runs a script as the main loop of the examples' project.
pub fn run_script(shell: &Shell, script: &Path, argument: &Path) -> Result<()> {
    let godot = find_godot(shell)?;
    prepare_examples(shell, &godot)?;
    let play = cmd!(shell, "{godot} {HEADLESS...} --path {EXAMPLES} --script {script}");
    expect_clean(play.arg("--").arg(argument), "")
}

/// Has Godot describe the addon's classes as XML, in `rust` and `scripts` within a folder.
pub fn write_class_docs(shell: &Shell, folder: &Path) -> Result<()> {
    let godot = find_godot(shell)?;
    prepare_examples(shell, &godot)?;
    shell.remove_path(folder)?;
    let scripts = ["--gdscript-docs", "res://addons/conatus"];
    for (name, flags) in [("rust", &["--gdextension-docs"][..]), ("scripts", &scripts)] {
        let xml = shell.create_dir(folder.join(name))?;
        let doctool = cmd!(shell, "{godot} --headless --path {EXAMPLES} --doctool {xml}");
        expect_clean(doctool.args(flags), "")?;
    }
    Ok(())
}

/// Plays a script of the `engines` suite, whose path is still to be added.
pub fn script_player(shell: &Shell) -> Result<Cmd<'_>> {
    let godot = find_godot(shell)?;
    prepare_examples(shell, &godot)?;
    Ok(cmd!(shell, "{godot} {HEADLESS...} --path {EXAMPLES} --script tests/script_player.gd --"))
}

/// Does as a user would: copies the addon into a project elsewhere, edits, plays and exports that.
fn test_new_project(shell: &Shell, godot: &Path) -> Result<()> {
    let temporary = shell.create_temp_dir()?;
    let (project, game) = (temporary.path().join("project"), temporary.path().join("game.x86_64"));
    copy_folder(shell, NEW_PROJECT, &project)?;
    copy_folder(shell, Path::new(EXAMPLES).join("tutorial"), &project.join("tutorial"))?;
    install(shell, godot, &project)?;
    let edit = || cmd!(shell, "{godot} {HEADLESS...} --path {project} --editor");
    expect_clean(edit().arg("res://mistakes.tscn"), "The editor knows the addon.")?;
    expect_clean(edit().arg("res://panel.tscn"), "The panel shows the running game.")?;
    expect_clean(cmd!(shell, "{godot} {HEADLESS...} --path {project}"), "Keith has eaten.")?;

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
    expect_clean(cmd!(shell, "{game} {HEADLESS...}"), "Keith has eaten.")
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

fn prepare_examples(shell: &Shell, godot: &Path) -> Result<()> {
    cmd!(shell, "cargo build {CRATE} --target-dir {BUILT}").run()?;
    copy_apartment(shell)?;
    install(shell, godot, EXAMPLES.as_ref())
}

fn copy_apartment(shell: &Shell) -> Result<()> {
    Ok(shell.copy_file("scenarios/apartment.conatus.toml", format!("{EXAMPLES}/apartment"))?)
}

/// With the unoptimised library: the optimised one takes minutes more to build.
fn install(shell: &Shell, godot: &Path, project: &Path) -> Result<()> {
    let library = (Platform::host()?, Path::new(BUILT).join("debug"));
    dist::godot::install(shell, &[library], project)?;
    import(shell, godot, project)
}

fn import(shell: &Shell, godot: &Path, project: &Path) -> Result<()> {
    // A headless Godot 4.6 aborts on exit if it is the import that finds an extension.
    let extensions = project.join(".godot/extension_list.cfg");
    shell.write_file(extensions, "res://addons/conatus/conatus.gdextension\n")?;
    expect_clean(cmd!(shell, "{godot} --headless --path {project} --import"), "")
}
