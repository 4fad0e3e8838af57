//! The `platforms` suite: the same lives, and saves that travel, on x86-64, ARM64, Windows and the web.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::dist::files::target_folder;
use crate::dist::library::Library;
use crate::dist::platform::{LINUX, LINUX_ARM64, MINGW, WASM};
use crate::dist::player::{ARM_GCC, CLANG, MINGW_GCC, NODE, Pin, Player, QEMU, WINE};
use crate::dist::zig::ZIGBUILD;
use crate::dist::{self, Rigour};
use crate::lab;
use crate::tool::{GCC, Tool};

pub const TOOLS: &[Tool] =
    &[GCC, ZIGBUILD, ARM_GCC, QEMU, MINGW_GCC, WINE, CLANG, NODE, lab::NPM, lab::CHROMIUM];

/// Each with a busy time at which to start, and the game seconds to live before and after the save.
const LIVES: [(&str, [&str; 2]); 4] = [
    ("scenarios/apartment", ["08:00", "900"]),
    ("scenarios/campus", ["08:45", "40"]),
    ("scenarios/lounge", ["20:25", "1200"]),
    ("tests/platforms/ground", ["08:00", "100"]),
];
/// The pinned lives that are short enough for an emulator and a library that is not optimised.
const SHORT_LIVES: &[&str] = &["apartment", "dog", "shop"];

pub fn test(shell: &Shell) -> Result<()> {
    let (profile, work) = (dist::profile(shell, "quick"), target_folder(shell).join("platforms"));
    let mut players = Vec::new();
    for platform in [&LINUX, &LINUX_ARM64, &MINGW, &WASM] {
        Library::C.build(shell, platform, &profile, &work)?;
        dist::check(shell, Library::C, platform, &work, Rigour::Strict)?;
        players.push(Player::find(shell, Library::C, platform)?);
    }

    let mut pins = Pin::all(shell)?;
    pins.retain(|pin| profile == dist::PROFILE || SHORT_LIVES.contains(&pin.name.as_str()));
    for player in &players {
        pins.iter().try_for_each(|pin| pin.check(shell, player))?;
        println!("{} pinned hashes hold on {}", pins.len(), player.platform.name);
    }
    LIVES.into_iter().try_for_each(|(path, times)| exchange_saves(shell, &players, path, times))?;
    test_web_package(shell, &work)
}

/// Each platform lives the same life, and so it does from the save of another.
fn exchange_saves(shell: &Shell, players: &[Player], path: &str, times: [&str; 2]) -> Result<()> {
    let name = path.rsplit('/').next().unwrap_or(path);
    let save = |player: &Player| player.folder.join(format!("{name}.save"));
    let play = |player: &Player, mode: &str, saver: &Player| {
        let live = player.live(shell).args([mode, &format!("{path}.conatus.toml")]);
        player.read(live.arg(save(saver)).args(times))
    };
    let mut expected = None;
    let mut check = |claim: String, life: String| {
        let expected = expected.get_or_insert_with(|| life.clone());
        ensure!(life == *expected, "not so: {claim}\nexpected {expected}\n   found {life}");
        println!("{claim}: {life}");
        Ok(())
    };
    for player in players {
        let claim = format!("the {name} lives the same life on {}", player.platform.name);
        check(claim, play(player, "begin", player)?)?;
    }
    for (saver, player) in players.iter().zip(players.iter().cycle().skip(1)) {
        let (here, there) = (player.platform.name, saver.platform.name);
        let claim = format!("its save from {there} lives on the same on {here}");
        check(claim, play(player, "resume", saver)?)?;
    }
    Ok(())
}

/// Lints its JavaScript, tests the loader, and plays the example in Chromium, with the lab's tools.
fn test_web_package(shell: &Shell, work: &Path) -> Result<()> {
    dist::WEB.pack(shell, &[&WASM], work)?;
    let package = shell.read_dir(work.join("web"))?.pop().context("nothing was packed")?;
    cmd!(shell, "npm ci --prefix tools/lab --no-audit --no-fund").run()?;
    let (tools, scripts) = ("tools/lab/node_modules/.bin", ["packaging/web", "tests/platforms"]);
    cmd!(shell, "{tools}/eslint --config tools/lab/eslint.config.js {scripts...}").run()?;
    let patterns = ["{packaging/web,tests/platforms}/*.mjs", "examples/web"];
    cmd!(shell, "{tools}/prettier --config tools/lab/package.json --check {patterns...}").run()?;
    let tests = cmd!(shell, "node --test --test-reporter=spec tests/platforms/web.test.mjs");
    Ok(tests.env("CONATUS_WEB", package).run()?)
}
