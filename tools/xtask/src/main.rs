//! The project's chores: `cargo xtask` with `header`, `promise`, `godot`, `unity`, `dist`, `site`, `bench` or `test`.

mod abi;
mod bench;
mod bench_releases;
mod c;
mod calls;
mod cpp;
mod csharp;
mod dist;
mod engines;
mod generated;
mod godot;
mod header;
mod lab;
mod layers;
mod platforms;
mod promises;
mod reach;
mod sdk;
mod site;
mod snippets;
mod suites;
mod tool;

use anyhow::{Result, bail};
use xshell::Shell;

fn main() -> Result<()> {
    let shell = Shell::new()?;
    // Read at run time: a binary from a shared build cache may have been built in another checkout.
    shell.change_dir(shell.var("CARGO_MANIFEST_DIR")?);
    shell.change_dir("../..");

    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first() {
        Some((task, [])) if task == "header" => generated::write(&shell),
        Some((task, [])) if task == "promise" => promises::add_new(&shell),
        Some((task, [])) if task == "site" => site::build(&shell),
        Some((task, options)) if task == "dist" => dist::run(&shell, options),
        Some((task, options)) if task == "godot" => godot::run(&shell, options),
        Some((task, [editor])) if task == "unity" => csharp::editor::test(&shell, editor),
        Some((task, [what, cases @ ..])) if task == "bench" && what == "releases" => {
            bench_releases::run(&shell, cases)
        }
        Some((task, options)) if task == "bench" => bench::run(&shell, options),
        Some((task, names)) if task == "test" => suites::run(&shell, names),
        _ => bail!(
            "usage: cargo xtask header           generate the exports, conatus.h and the bindings from src/ffi\n       \
             cargo xtask promise          add what the manual newly shows to tests/promises.txt\n       \
             cargo xtask dist [OPTION]... make the packages that users download\n       \
             cargo xtask site             build the manual as a site with search, in target/site\n       \
             cargo xtask godot [WHAT]     build the addon; then `play` (the default), `village`, `town`, `outpost`, `edit` or `soak`\n       \
             cargo xtask unity EDITOR     run the Unity package's own tests in that editor\n       \
             cargo xtask bench [CASE]...  run `conatus bench` beside big-brain and a stripped loop\n       \
             cargo xtask bench releases   time crowds and towns beside release 0.1; may name cases\n       \
             cargo xtask test [SUITE]...  run every suite, or some of: {}",
            suites::names()
        ),
    }
}
