//! The scenario's files, which are read again as they change. The lab writes no others.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use conatus::{Category, Scenario, Severity, Source};
use serde::Serialize;

use crate::args::Text;
use crate::output;

const POLL_EVERY: Duration = Duration::from_millis(300);
/// So that there is a danger to place in any scenario.
const FIRE: &str = "[dangers.fire]";

pub struct SourceFiles {
    text: Text,
    /// As last read, with or without errors.
    sources: Vec<Source>,
    /// The last that had no errors. Empty until there is one.
    scenario: Scenario,
    has_loaded: bool,
    findings: Vec<Finding>,
    last_poll: Instant,
}

#[derive(Serialize)]
pub struct Finding {
    is_error: bool,
    /// With the lines of the file that it is about.
    words: String,
}

/// What a change to the files calls for.
pub enum FileChange {
    Reload,
    /// They had never been free of errors before.
    Start,
}

impl SourceFiles {
    pub fn open(text: &Text) -> Result<Self> {
        let mut source_files = Self {
            text: text.clone(),
            sources: Vec::new(),
            scenario: Scenario::from_text("")?,
            has_loaded: false,
            findings: Vec::new(),
            last_poll: Instant::now(),
        };
        source_files.load(text.sources()?);
        Ok(source_files)
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    pub fn has_files(&self) -> bool {
        !self.text.files.is_empty()
    }

    pub fn poll(&mut self) -> Option<FileChange> {
        if self.last_poll.elapsed() < POLL_EVERY {
            return None;
        }
        self.last_poll = Instant::now();
        match self.text.sources() {
            Ok(sources) if sources == self.sources => None,
            Ok(sources) => self.load(sources),
            Err(error) => {
                self.sources.clear();
                self.findings =
                    vec![Finding { is_error: true, words: format!("error: {error:#}") }];
                None
            }
        }
    }

    /// Writes what `change` makes of the files as they are now, and gives the names of those that differ.
    pub fn rewrite(
        &self,
        change: impl FnOnce(&mut Vec<Source>) -> Result<()>,
    ) -> Result<Vec<String>> {
        ensure!(self.has_files(), "an example has no file to write; start the lab on a copy of it");
        let before = self.text.sources()?;
        ensure!(Scenario::load(&before).is_ok(), "mend the errors in the files first");
        let (mut after, mut written) = (before.clone(), Vec::new());
        change(&mut after)?;
        let versions = self.text.files.iter().zip(before.iter().zip(after));
        let changed = Vec::from_iter(versions.filter(|(_, (before, after))| *before != after));
        changed.iter().try_for_each(|(path, _)| output::check_replaceable(path))?;
        for (path, (_, after)) in changed {
            output::replace(path, after.text.as_bytes())?;
            written.push(after.name);
        }
        Ok(written)
    }

    fn load(&mut self, sources: Vec<Source>) -> Option<FileChange> {
        let loaded = Scenario::load(&sources).ok();
        let findings =
            loaded.as_ref().map_or_else(|| Scenario::check(&sources), |it| it.warnings().to_vec());
        let finding = |it: &conatus::Diagnostic| Finding {
            is_error: it.severity == Severity::Error,
            words: it.to_string(),
        };
        (self.findings, self.sources) = (findings.iter().map(finding).collect(), sources);
        self.scenario = with_a_danger(loaded?);
        let has_loaded = std::mem::replace(&mut self.has_loaded, true);
        Some(if has_loaded { FileChange::Reload } else { FileChange::Start })
    }
}

fn with_a_danger(scenario: Scenario) -> Scenario {
    if !scenario.names(Category::DangerKind).is_empty() {
        return scenario;
    }
    let sources = [scenario.sources(), &[Source::new("<lab>", FIRE)]].concat();
    Scenario::load(&sources).unwrap_or(scenario)
}
