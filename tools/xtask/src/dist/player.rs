//! Runs a platform's libraries on this machine, natively or in an emulator, from `tests/platforms`.

use std::env::consts::OS;
use std::path::{Path, PathBuf};
use std::process::Output;

use anyhow::{Result, anyhow, ensure};
use xshell::{Cmd, Shell, cmd};

use super::files::{copy_into, target_folder};
use super::library::Library;
use super::platform::{Platform, System};
use super::toolchain;
use crate::tool::Tool;

pub const ARM_GCC: Tool = Tool {
    program: "aarch64-linux-gnu-gcc",
    how_to_get: "apt install gcc-aarch64-linux-gnu libc6-dev-arm64-cross",
};
pub const QEMU: Tool = Tool { program: "qemu-aarch64", how_to_get: "apt install qemu-user" };
pub const MINGW_GCC: Tool =
    Tool { program: "x86_64-w64-mingw32-gcc", how_to_get: "apt install gcc-mingw-w64-x86-64" };
pub const WINE: Tool = Tool { program: "wine", how_to_get: "apt install wine wine64" };
pub const NODE: Tool = Tool { program: "node", how_to_get: "apt install nodejs" };
pub const CLANG: Tool = Tool { program: "clang", how_to_get: "apt install clang" };
const CC: Tool = Tool { program: "cc", how_to_get: "apt install gcc" };

const SOURCES: &str = "tests/platforms";
const STRICT: &[&str] = &["-std=c11", "-Wall", "-Wextra", "-Werror", "-pedantic", "-Iinclude"];
/// Wine ends with this status when it cannot start a program, so our programs never do.
const WINE_FAILED: i32 = 1;
const WINE_RETRIES: usize = 2;

pub struct Player {
    library: Library,
    pub platform: &'static Platform,
    compiler: &'static str,
    /// The emulator's command, if it needs one.
    emulator: &'static [&'static str],
    /// Has a copy of the library, and the programs.
    pub folder: PathBuf,
}

impl Player {
    /// The error says what this machine lacks.
    pub fn find(shell: &Shell, library: Library, platform: &'static Platform) -> Result<Self> {
        let (tools, emulator): (&[Tool], &[&str]) = match platform.system {
            System::Wasm => (&[NODE], &[]),
            System::Msvc | System::MinGw if OS == "windows" => (&[CLANG], &[]),
            _ if platform.is_host() => (&[CC], &[]),
            System::Linux if OS == "linux" && platform.targets[0].starts_with("aarch64") => {
                (&[ARM_GCC, QEMU], &[QEMU.program, "-L", "/usr/aarch64-linux-gnu"])
            }
            System::Msvc | System::MinGw => (&[MINGW_GCC, WINE, CLANG], &[WINE.program]),
            _ => return Err(anyhow!("this machine cannot run it")),
        };
        if let Some(Tool { program, how_to_get }) = tools.iter().find(|it| it.is_missing()) {
            return Err(anyhow!("{program} is missing; get it with `{how_to_get}`"));
        }
        let folder = target_folder(shell).join("players").join(platform.name).join(library.name());
        Ok(Self { library, platform, compiler: tools[0].program, emulator, folder })
    }

    /// Loads and runs the library that was built in `libraries`, and says in words what it did.
    pub fn try_out(&self, shell: &Shell, libraries: &Path) -> Result<String> {
        let library = self.library;
        self.install(shell, libraries)?;
        let under = self.emulator.first().map_or(String::new(), |it| format!(" under {it}"));
        if library == Library::Godot {
            let file = self.folder.join(self.platform.system.shared_library(library.name()));
            let flags = if self.platform.system == System::Linux { &["-ldl"][..] } else { &[] };
            self.compile(shell, "load").args(flags).run()?;
            self.read(self.start(shell, "load").arg(file).args(library.entry_points(shell)?))?;
            return Ok(format!("it loaded{under}, and has its entry symbol"));
        }
        if self.emulator == [WINE.program] {
            self.link_as_msvc(shell)?;
        }
        let life = Pin::all(shell)?.swap_remove(0);
        life.check(shell, self)?;
        Ok(format!("it ran{under}, and the {} kept its pinned hash", life.name))
    }

    /// `live.c` or `live.mjs`, which [`try_out`](Self::try_out) has made ready.
    pub fn live<'a>(&self, shell: &'a Shell) -> Cmd<'a> {
        let folder = &self.folder;
        match self.platform.system {
            System::Wasm => cmd!(shell, "node {SOURCES}/live.mjs {folder}").quiet(),
            _ => self.start(shell, "live"),
        }
    }

    /// What a program of this player printed. The error has what it complained of.
    pub fn read(&self, command: Cmd<'_>) -> Result<String> {
        let name = command.to_string();
        let Output { status, stdout, stderr } = self.output(command)?;
        ensure!(
            status.success(),
            "`{name}` ended with {status}: {}",
            String::from_utf8_lossy(&stderr)
        );
        Ok(String::from_utf8(stdout)?.trim_end().to_owned())
    }

    /// Debian's Wine stops its server between programs, and now and then fails to start the next.
    fn output(&self, command: Cmd<'_>) -> Result<Output> {
        let command = command.ignore_status();
        let mut output = command.output()?;
        for _ in (0..WINE_RETRIES).filter(|_| self.emulator == [WINE.program]) {
            if output.status.code() == Some(WINE_FAILED) {
                output = command.output()?;
            }
        }
        Ok(output)
    }

    fn install(&self, shell: &Shell, libraries: &Path) -> Result<()> {
        let system = self.platform.system;
        shell.remove_path(&self.folder)?;
        let is_needed = |file: &&PathBuf| file.is_file() && !file.ends_with(system.c_static());
        for file in shell.read_dir(libraries)?.iter().filter(is_needed) {
            copy_into(shell, file, &self.folder)?;
        }
        if self.emulator == [WINE.program] {
            let (compiler, dll) = (self.compiler, self.folder.join("bcryptprimitives.dll"));
            let gcc = cmd!(shell, "{compiler} {STRICT...} -shared {SOURCES}/old_wine.c -o {dll}");
            gcc.arg("-ladvapi32").quiet().run()?;
        }
        if self.library == Library::C && system != System::Wasm {
            let linked = system.c_import().map_or_else(|| system.c_for_engines(), String::from);
            let run_path = match system {
                System::Linux => Some("-Wl,-rpath,$ORIGIN"),
                System::MacOs => Some("-Wl,-rpath,@loader_path"),
                _ => None,
            };
            self.compile(shell, "live").arg(self.folder.join(linked)).args(run_path).run()?;
        }
        Ok(())
    }

    /// Compiles for Microsoft's ABI, and links the import library as `link.exe` would.
    fn link_as_msvc(&self, shell: &Shell) -> Result<()> {
        let [object, program] = ["msvc.obj", "msvc.exe"].map(|it| self.folder.join(it));
        let clang = cmd!(shell, "clang --target=x86_64-pc-windows-msvc {STRICT...} -O1");
        clang.args(["-c", &format!("{SOURCES}/msvc.c"), "-o"]).arg(&object).quiet().run()?;
        let import = self.platform.system.c_import().map(|it| self.folder.join(it));
        let options = ["/nodefaultlib", "/entry:start", "/subsystem:console"];
        let link = toolchain::lld_link(shell)?.args(options).arg(object).args(import);
        link.arg(format!("/out:{}", program.display())).run()?;
        let status = self.output(self.start(shell, "msvc"))?.status;
        ensure!(status.code() == Some(90), "{SOURCES}/msvc.c ended with {status}");
        Ok(())
    }

    fn compile<'a>(&self, shell: &'a Shell, name: &str) -> Cmd<'a> {
        let (compiler, program) = (self.compiler, self.folder.join(format!("{name}.exe")));
        cmd!(shell, "{compiler} {STRICT...} {SOURCES}/{name}.c -o {program}").quiet()
    }

    fn start<'a>(&self, shell: &'a Shell, name: &str) -> Cmd<'a> {
        let program = self.folder.join(format!("{name}.exe"));
        let command = match self.emulator {
            [emulator, options @ ..] => cmd!(shell, "{emulator} {options...} {program}"),
            [] => shell.cmd(program),
        };
        (command.quiet())
            // Cargo points these at its own build of the library.
            .env_remove("LD_LIBRARY_PATH")
            .env_remove("DYLD_FALLBACK_LIBRARY_PATH")
            .env("WINEPREFIX", target_folder(shell).join("players/wine"))
            .env("WINEDEBUG", "-all")
            // Or Wine would fetch Mono and Gecko, and add to the user's menus.
            .env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
    }
}

/// A line of the file in which the Rust tests pin the lives of the shipped scenarios.
pub struct Pin {
    pub name: String,
    pub detail: String,
    seconds: String,
    hash: String,
    path: String,
}

impl Pin {
    pub fn all(shell: &Shell) -> Result<Vec<Self>> {
        let read = |line: &str| {
            let words = Vec::from_iter(line.split_whitespace().map(String::from));
            let [name, detail, _events, hash, seconds, path] =
                words.try_into().map_err(|_| anyhow!("cannot read the pin `{line}`"))?;
            Ok(Self { name, detail, seconds, hash, path })
        };
        shell.read_file("tests/crowds/pinned.txt")?.lines().map(read).collect()
    }

    pub fn check(&self, shell: &Shell, player: &Player) -> Result<()> {
        let Self { name, detail, seconds, hash, path } = self;
        let found = player.read(player.live(shell).args(["pin", path, detail, seconds]))?;
        let platform = player.platform.name;
        ensure!(found == *hash, "on {platform}, the {detail} {name} has hash {found}, not {hash}");
        Ok(())
    }
}
