//! The command's subcommands, flags and their values, as its help lists them.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::Feature;
use crate::suites::build_for_tests;

pub fn features(shell: &Shell) -> Result<Vec<Feature>> {
    let conatus = build_for_tests(shell)?.join("conatus");
    let overview = cmd!(shell, "{conatus} -h").read()?;
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let mut features = Vec::new();
    for name in listed.map_while(|line| line.split_whitespace().next()) {
        if name != "help" {
            features.extend(in_help(name, &cmd!(shell, "{conatus} {name} -h").read()?));
        }
    }
    Ok(features)
}

pub fn in_help(name: &str, help: &str) -> Vec<Feature> {
    let mut features = vec![Feature::new(name, &[name])];
    // Help is wrapped, so the lines that go on are joined to their argument's first.
    let mut entries: Vec<String> = Vec::new();
    for line in help.lines() {
        match entries.last_mut() {
            Some(entry) if line.starts_with("        ") => *entry += &format!(" {}", line.trim()),
            _ => entries.push(line.trim().to_owned()),
        }
    }
    for entry in entries.iter().filter(|entry| entry.starts_with(['-', '<', '['])) {
        let (argument, meaning) = entry.split_once("  ").unwrap_or((entry, ""));
        let flags = Vec::from_iter(argument.split([' ', ',']).filter(|word| word.starts_with('-')));
        let takes = if argument.contains('<') { " VALUE" } else { "" };
        features.extend(
            flags.iter().map(|flag| Feature::new(format!("{name} {flag}{takes}"), &[name, flag])),
        );

        let usage = flags.last().map_or(name.to_owned(), |flag| format!("{name} {flag}"));
        let values = meaning.split("[possible values: ").skip(1);
        for value in values.flat_map(|list| list.trim_end_matches(']').split(", ")) {
            let names = [name, flags.last().unwrap_or(&name), value];
            features.push(Feature::new(format!("{usage} {value}"), &names));
        }
    }
    features
}
