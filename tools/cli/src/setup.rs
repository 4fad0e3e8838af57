//! From the command line to a scenario and a world.

use anyhow::{Result, bail};
use conatus::{EventKinds, Options, Scenario, Severity, Source, World, limits};

use crate::args::{Setup, Text};
use crate::terminal::{counted, remark};
use crate::{examples, files};

/// Room in the queue for each agent: far more than one beat brings.
const EVENTS_PER_AGENT: usize = 16;

impl Text {
    /// Loads the scenario, and shows its errors or warnings.
    pub fn scenario(&self) -> Result<Scenario> {
        let sources = self.sources()?;
        let loaded = Scenario::load(&sources);
        let findings =
            loaded.as_ref().map_or_else(|_| Scenario::check(&sources), |it| it.warnings().to_vec());
        findings.iter().for_each(|finding| remark(format_args!("{finding}\n")));
        match findings.iter().filter(|it| it.severity == Severity::Error).count() {
            0 => Ok(loaded?),
            errors => bail!("the scenario has {}", counted(errors, "error")),
        }
    }

    fn sources(&self) -> Result<Vec<Source>> {
        let mut sources = Vec::from_iter(self.example.as_deref().and_then(examples::source));
        for path in &self.files {
            let text = files::read_text(path, limits::SCENARIO_BYTES)?;
            sources.push(Source::new(path.display().to_string(), text));
        }
        Ok(sources)
    }
}

impl Setup {
    /// A world whose queue can hold all the `events` of one beat.
    pub fn world(&self, events: EventKinds) -> Result<World> {
        let mut scenario = self.text.scenario()?;
        for (path, value) in &self.settings {
            scenario = scenario.with_parameter(path, *value)?;
        }
        let mut options = Options::seeded(self.seed);
        options.detail = self.detail.unwrap_or(options.detail);
        options.events = events;

        // The queue's size is fixed when a world is made, and only a world knows its head count.
        let world = World::new(&scenario, &options)?;
        let capacity = (world.agents().count() * EVENTS_PER_AGENT).min(limits::EVENTS);
        if events == EventKinds::NONE || capacity <= options.event_capacity {
            return Ok(world);
        }
        drop(world);
        options.event_capacity = capacity;
        Ok(World::new(&scenario, &options)?)
    }
}
