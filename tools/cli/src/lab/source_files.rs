//! The scenario's files, which are read again as they change. The lab writes no others.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use conatus::{Category, Scenario, Severity, Source};
use serde::Serialize;

use crate::args::Text;
use crate::output;

pub const BYTE_ORDER_MARK: char = '\u{feff}';
const POLL_EVERY: Duration = Duration::from_millis(300);
/// So that there is a danger to place in any scenario.
pub const LENT_DANGER: &str = "fire";

pub struct SourceFiles {
    text: Text,
    /// As last read, with or without errors.
    sources: Vec<Source>,
    /// The last that the world took. Empty until there is one.
    scenario: Scenario,
    /// What the files say, while that has no errors but the running world cannot take it.
    held_back: Option<Scenario>,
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

impl SourceFiles {
    pub fn open(text: &Text) -> Result<Self> {
        let mut source_files = Self {
            text: text.clone(),
            sources: Vec::new(),
            scenario: Scenario::from_text("")?,
            held_back: None,
            has_loaded: false,
            findings: Vec::new(),
            last_poll: Instant::now(),
        };
        if let Some(scenario) = source_files.load(text.sources()?) {
            source_files.accept(scenario);
        }
        Ok(source_files)
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// What a new world would be made from.
    pub fn newest(&self) -> &Scenario {
        self.held_back.as_ref().unwrap_or(&self.scenario)
    }

    /// Whether the files have ever been free of errors.
    pub fn has_loaded(&self) -> bool {
        self.has_loaded
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    pub fn has_files(&self) -> bool {
        !self.text.files.is_empty()
    }

    pub fn is_due(&self) -> bool {
        self.last_poll.elapsed() >= POLL_EVERY
    }

    /// The files' scenario, if they have changed and have no errors. Accept it or hold it back.
    pub fn read(&mut self) -> Option<Scenario> {
        self.last_poll = Instant::now();
        match self.text.sources() {
            Ok(sources) if sources == self.sources => None,
            Ok(sources) => self.load(sources),
            Err(error) => {
                (self.sources, self.held_back) = (Vec::new(), None);
                self.findings = vec![Finding::error(&format!("{error:#}"))];
                None
            }
        }
    }

    /// Gives the scenario that this one replaces.
    pub fn accept(&mut self, scenario: Scenario) -> Scenario {
        if self.held_back.take().is_some() {
            self.findings.retain(|it| !it.is_error);
        }
        self.has_loaded = true;
        std::mem::replace(&mut self.scenario, scenario)
    }

    pub fn hold_back(&mut self, scenario: Scenario, why: &str) {
        self.held_back = Some(scenario);
        self.findings.insert(0, Finding::error(why));
    }

    /// Writes what `change` makes of the files as last read, and gives the names of those that differ.
    pub fn rewrite(&self, change: impl FnOnce(&mut Vec<Source>)) -> Result<Vec<String>> {
        ensure!(self.has_files(), "an example has no file to write; start the lab on a copy of it");
        ensure!(self.findings.iter().all(|it| !it.is_error), "fix the errors in the files first");
        let (mut after, mut written) = (self.sources.clone(), Vec::new());
        change(&mut after);
        ensure!(self.text.sources()? == self.sources, "a file was saved just now; write again");
        let versions = self.text.files.iter().zip(self.sources.iter().zip(after));
        let changed = Vec::from_iter(versions.filter(|(_, (before, after))| *before != after));
        changed.iter().try_for_each(|(path, _)| output::check_replaceable(path))?;
        for (path, (_, after)) in changed {
            output::replace(path, after.text.as_bytes())?;
            written.push(after.name);
        }
        Ok(written)
    }

    fn load(&mut self, sources: Vec<Source>) -> Option<Scenario> {
        (self.sources, self.held_back) = (sources, None);
        if let Some(name) = self.emptied_file() {
            let why = format!("{name} is empty. If it is meant to be, put a comment in it");
            self.findings = vec![Finding::error(&why)];
            return None;
        }
        let loaded = Scenario::load(&self.sources).ok();
        let findings = match &loaded {
            Some(scenario) => scenario.warnings().to_vec(),
            None => Scenario::check(&self.sources),
        };
        let finding = |it: &conatus::Diagnostic| Finding {
            is_error: it.severity == Severity::Error,
            words: it.to_string(),
        };
        self.findings = findings.iter().map(finding).collect();
        loaded.map(with_a_danger)
    }

    /// Many editors empty a file for a moment as they save it, which must not empty the world.
    fn emptied_file(&self) -> Option<&str> {
        let is_blank =
            |source: &Source| source.text.trim_start_matches(BYTE_ORDER_MARK).trim().is_empty();
        let mut versions = self.scenario.sources().iter().zip(&self.sources);
        let (_, emptied) = versions.find(|(before, now)| is_blank(now) && !is_blank(before))?;
        Some(emptied.name.as_str()).filter(|_| self.has_loaded)
    }
}

impl Finding {
    fn error(why: &str) -> Self {
        Self { is_error: true, words: format!("error: {why}") }
    }
}

fn with_a_danger(scenario: Scenario) -> Scenario {
    if !scenario.names(Category::DangerKind).is_empty() {
        return scenario;
    }
    let sources =
        [scenario.sources(), &[Source::new("<lab>", format!("[dangers.{LENT_DANGER}]"))]].concat();
    Scenario::load(&sources).unwrap_or(scenario)
}
