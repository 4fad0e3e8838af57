//! The manual's scenarios, and its lines that call the command.

use std::fs;
use std::path::Path;

use conatus::{Scenario, Source};

use crate::temp_folder::TempFolder;

fn pages() -> impl Iterator<Item = String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|it| it.unwrap().path());
    let pages = pages.filter(|it| it.is_file()).chain([root.join("README.md")]);
    pages.map(|it| fs::read_to_string(it).unwrap())
}

#[test]
fn every_line_in_the_manual_runs() {
    let mut count = 0;
    for page in pages() {
        let (folder, blocks) = (TempFolder::new(), page.split("```").skip(1).step_by(2));
        if let Some(home) = blocks.clone().find_map(|it| it.strip_prefix("toml")) {
            folder.write("home.conatus.toml", home);
        }
        let lines = blocks.filter(|it| it.starts_with("sh")).flat_map(str::lines);
        let arguments =
            |line| ["conatus ", "cargo conatus "].iter().find_map(|it| str::strip_prefix(line, it));
        for line in lines.filter_map(arguments) {
            // The lab never ends and benchmarks take minutes, so their flags are only read.
            match line.starts_with("lab") || line.starts_with("bench") {
                true => folder.run(&format!("{} --help", line.split('#').next().unwrap())),
                false => folder.run(line),
            };
            count += 1;
        }
    }
    assert!(count > 20, "only {count} lines were found");
}

// Reads the manifest, because a real `cargo run` would compile the library once more.
#[test]
fn a_bare_cargo_run_starts_the_command() {
    let manifest: toml_edit::DocumentMut = include_str!("../../Cargo.toml").parse().unwrap();
    assert_eq!(manifest["package"]["default-run"].as_str(), Some("conatus"));
}

#[test]
fn every_scenario_in_the_manual_loads_alone_or_after_those_just_before_it() {
    for page in pages() {
        let mut earlier = Vec::new();
        for block in page.split("```").skip(1).step_by(2).filter_map(|it| it.strip_prefix("toml")) {
            if Scenario::from_text(block).is_ok() {
                earlier.clear();
            }
            earlier.push(Source::new("block.toml", block));
            Scenario::load(&earlier).unwrap_or_else(|error| panic!("{error}"));
        }
    }
}
