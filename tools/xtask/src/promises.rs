//! The `promises` suite: a program that follows a released manual, or the C header, keeps working.
//!
//! The list has a line for each thing that the manual has ever shown. A line that the product no
//! longer bears out is a broken promise, whatever the manual says by then.

mod c;
mod command;
mod godot;
mod keys;
mod manual;
mod rust;
#[cfg(test)]
mod tests;
mod wrappers;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use xshell::Shell;

use manual::{Words, words_in};

const LIST: &str = "tests/promises.txt";

/// Something that a program could use.
struct Feature {
    /// It changes only if a program that uses the feature could break.
    line: String,
    /// The words by which the manual would show it.
    names: Vec<String>,
}

impl Feature {
    fn new(line: impl Into<String>, names: &[&str]) -> Self {
        Self { line: line.into(), names: names.iter().map(|&name| name.to_owned()).collect() }
    }
}

/// The lines that the product bears out, and those of them that the manual shows.
#[derive(Default)]
struct Surface {
    offered: BTreeSet<String>,
    shown: BTreeSet<String>,
}

impl Surface {
    /// All but the command's, which has to be built.
    fn of_sources(shell: &Shell) -> Result<Self> {
        let mut surface = Self::default();
        surface.add("c", c::features(shell)?, Words::new());
        surface.add("key", keys::features(shell)?, manual::for_scenarios(shell)?);
        surface.add("rust", rust::features(shell)?, manual::for_rust(shell)?);
        surface.add("godot", godot::features(shell)?, manual::for_godot(shell)?);
        surface.add("cpp", wrappers::cpp(shell)?, manual::for_cpp(shell)?);
        surface.add("csharp", wrappers::csharp(shell)?, manual::for_csharp(shell)?);
        Ok(surface)
    }

    fn read(shell: &Shell) -> Result<Self> {
        let mut surface = Self::of_sources(shell)?;
        surface.add("command", command::features(shell)?, manual::for_the_command(shell)?);
        Ok(surface)
    }

    fn add(&mut self, part: &str, mut features: Vec<Feature>, mut words: Words) {
        let line_of = |feature: &Feature| format!("{part} {}", feature.line);
        self.offered.extend(features.iter().map(line_of));
        loop {
            let is_shown =
                |feature: &mut Feature| feature.names.iter().all(|name| words.contains(name));
            let found = Vec::from_iter(features.extract_if(.., is_shown));
            if found.is_empty() {
                return;
            }
            self.shown.extend(found.iter().map(line_of));
            // The manual shows `intent.ticket` without naming the type that `intent` returns.
            let mentioned = found.iter().flat_map(|feature| words_in(&feature.line));
            words.extend(mentioned.filter(|word| word.starts_with(char::is_uppercase)));
        }
    }

    fn check(&self, shell: &Shell) -> Result<()> {
        let promised = promised(shell)?;
        let (broken, new) = (&promised - &self.offered, &self.shown - &promised);
        ensure!(
            broken.is_empty(),
            "programs that use these would break. If users gain by that, put the upgrade step in \
             CHANGELOG.md and delete the lines from {LIST}:\n{}",
            text_of(&broken)
        );
        ensure!(
            new.is_empty(),
            "the manual or the header now shows these, so run `cargo xtask promise`:\n{}",
            text_of(&new)
        );
        println!("all {} promises are kept", promised.len());
        Ok(())
    }

    fn promise(&self, shell: &Shell) -> Result<()> {
        Ok(shell.write_file(LIST, text_of(&(&promised(shell)? | &self.shown)))?)
    }
}

pub fn check(shell: &Shell) -> Result<()> {
    Surface::read(shell)?.check(shell)
}

pub fn add_new(shell: &Shell) -> Result<()> {
    Surface::read(shell)?.promise(shell)
}

fn promised(shell: &Shell) -> Result<BTreeSet<String>> {
    Ok(shell.read_file(LIST)?.lines().map(str::to_owned).collect())
}

fn text_of(lines: &BTreeSet<String>) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
