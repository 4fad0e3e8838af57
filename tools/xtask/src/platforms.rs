//! The `platforms` suite: the same lives, and saves that travel, on x86-64, ARM64 and Windows.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::dist::files::target_folder;
use crate::dist::library::Library;
use crate::dist::platform::{LINUX, LINUX_ARM64, MINGW, Platform, System};
use crate::dist::profile_for_tests;
use crate::tool::{GCC, Tool};

pub const TOOLS: &[Tool] = &[GCC, ARM_GCC, QEMU, MINGW_GCC, WINE];
const ARM_GCC: Tool = Tool {
    program: "aarch64-linux-gnu-gcc",
    how_to_get: "apt install gcc-aarch64-linux-gnu libc6-dev-arm64-cross",
};
const QEMU: Tool = Tool { program: "qemu-aarch64", how_to_get: "apt install qemu-user" };
const MINGW_GCC: Tool =
    Tool { program: "x86_64-w64-mingw32-gcc", how_to_get: "apt install gcc-mingw-w64-x86-64" };
const WINE: Tool = Tool { program: "wine", how_to_get: "apt install wine wine64" };

/// Each with a busy time at which to start, and the game seconds to live before and after the save.
const LIVES: [(&str, [&str; 2]); 4] = [
    ("scenarios/apartment", ["08:00", "900"]),
    ("scenarios/campus", ["08:45", "40"]),
    ("scenarios/lounge", ["20:25", "1200"]),
    ("tests/platforms/ground", ["08:00", "240"]),
];
const STRICT: &[&str] = &["-std=c99", "-Wall", "-Wextra", "-Werror", "-pedantic"];

pub fn test(shell: &Shell) -> Result<()> {
    let profile = profile_for_tests(shell);
    let build =
        |platform, compiler, runner| Game::build(shell, platform, compiler, runner, &profile);
    let games = [
        build(&LINUX, GCC.program, &[])?,
        build(&LINUX_ARM64, ARM_GCC.program, &[QEMU.program, "-L", "/usr/aarch64-linux-gnu"])?,
        build(&MINGW, MINGW_GCC.program, &[WINE.program])?,
    ];

    let mut passed = 0;
    for (path, times) in LIVES {
        let scenario = shell.current_dir().join(format!("{path}.conatus.toml"));
        let name = path.rsplit('/').next().unwrap_or(path);
        let save = |game: &Game| game.folder.join(format!("{name}.save"));
        let play = |game: &Game, mode: &str, saver: &Game| -> Result<String> {
            let command = game.command(shell).arg(mode).arg(&scenario).arg(save(saver));
            Ok(command.args(times).read()?)
        };
        let mut expected = None;
        let mut check = |claim: String, life: String| {
            let expected = expected.get_or_insert_with(|| life.clone());
            ensure!(life == *expected, "not so: {claim}\nexpected {expected}\n   found {life}");
            println!("{claim}: {life}");
            passed += 1;
            Ok(())
        };
        for game in &games {
            let claim = format!("the {name} lives the same life on {}", game.platform.name);
            check(claim, play(game, "begin", game)?)?;
        }
        for (game, saver) in games.iter().flat_map(|game| games.iter().map(move |it| (game, it))) {
            let (here, there) = (game.platform.name, saver.platform.name);
            if here != there {
                let claim = format!("its save from {there} lives on the same on {here}");
                check(claim, play(game, "resume", saver)?)?;
            }
        }
    }
    println!("{passed} passed, 0 failed");
    Ok(())
}

/// `tests/platforms/live.c`, linked against one platform's shared library.
struct Game {
    platform: &'static Platform,
    /// The emulator's command, if it needs one.
    runner: &'static [&'static str],
    folder: PathBuf,
    program: PathBuf,
}

impl Game {
    fn build(
        shell: &Shell,
        platform: &'static Platform,
        compiler: &str,
        runner: &'static [&'static str],
        profile: &str,
    ) -> Result<Self> {
        let work = target_folder(shell).join("platforms");
        Library::C.build(shell, platform, profile, &work)?;
        let folder = Library::C.folder(&work, platform);
        let library = folder.join(platform.system.c_for_engines());

        let compile = cmd!(shell, "{compiler} {STRICT...} -Iinclude tests/platforms/live.c");
        let program = folder.join("live.exe");
        compile.arg(library).args(["-Wl,-rpath,$ORIGIN", "-o"]).arg(&program).run()?;
        if platform.system == System::MinGw {
            let (source, dll) = ("tests/platforms/old_wine.c", folder.join("bcryptprimitives.dll"));
            cmd!(shell, "{compiler} {STRICT...} -shared {source} -ladvapi32 -o {dll}").run()?;
        }
        Ok(Self { platform, runner, folder, program })
    }

    fn command<'a>(&self, shell: &'a Shell) -> Cmd<'a> {
        let (runner, program) = (self.runner, &self.program);
        cmd!(shell, "env {runner...} {program}")
            .env("WINEPREFIX", target_folder(shell).join("platforms/wine"))
            .env("WINEDEBUG", "-all")
            // Or Wine would fetch Mono and Gecko, and add to the user's menus.
            .env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
    }
}
