//! From the command line to a scenario and a world.

use anyhow::{Context, Result, bail};
use conatus::tooling::{self, Unit};
use conatus::{AgentInfo, Body, EventKinds, Options, Scenario, Severity, Source, World, limits};

use crate::args::{Setup, Text};
use crate::terminal::{counted, print_error};
use crate::{examples, files};

impl Text {
    /// Loads the scenario, and shows its errors or warnings.
    pub fn scenario(&self) -> Result<Scenario> {
        let sources = self.sources()?;
        let loaded = Scenario::load(&sources);
        let findings =
            loaded.as_ref().map_or_else(|_| Scenario::check(&sources), |it| it.warnings().to_vec());
        findings.iter().for_each(|finding| print_error(format_args!("{finding}\n")));
        match findings.iter().filter(|it| it.severity == Severity::Error).count() {
            0 => Ok(loaded?),
            errors => bail!("the scenario has {}", counted(errors, "error")),
        }
    }

    pub fn sources(&self) -> Result<Vec<Source>> {
        let mut sources = Vec::from_iter(self.example.as_deref().and_then(examples::source));
        for path in &self.files {
            let text = files::read_text(path, limits::SCENARIO_BYTES)?;
            sources.push(Source::new(path.display().to_string(), text));
        }
        Ok(sources)
    }
}

pub fn tuned(scenario: Scenario, settings: &[(String, f64)]) -> conatus::Result<Scenario> {
    settings.iter().try_fold(scenario, |scenario, (path, value)| {
        let dial = tooling::dials(&scenario).find(|dial| dial.path == path);
        scenario.with_parameter(path, dial.map_or(*value, |dial| as_meant(*value, dial.unit)))
    })
}

/// As in a condition, a time of day that is a number up to 24 is an hour.
pub fn as_meant(value: f64, unit: Unit) -> f64 {
    if unit == Unit::TimeOfDay && value <= 24.0 { value * 3600.0 } else { value }
}

impl Setup {
    /// A world that queues these `events`.
    pub fn world(&self, events: EventKinds) -> Result<World> {
        let scenario = tuned(self.text.scenario()?, &self.settings)?;
        let mut options = Options::seeded(self.seed);
        options.detail = self.detail.unwrap_or(options.detail);
        options.events = events;
        options.threads = self.threads.get();
        options.any_scenario = self.any_scenario;

        let (mut world, changes) = match &self.load {
            Some(path) => World::load(&scenario, &files::read_save(path)?, &options)
                .with_context(|| format!("cannot load {}", path.display()))?,
            None => (World::new(&scenario, &options)?, Vec::new()),
        };
        changes.iter().for_each(|change| print_error(format_args!("note: {change}")));
        self.simulate_all_bodies(&mut world)?;
        Ok(world)
    }

    /// A game's save can hold bodies that wait for the game, which is not here to move them.
    fn simulate_all_bodies(&self, world: &mut World) -> Result<()> {
        for agent in Vec::from_iter(world.agents()) {
            let AgentInfo { body, detail, .. } = world.agent(agent)?;
            if body != Body::Simulated {
                world.set_body(agent, Body::Simulated)?;
            }
            if let Some(wanted) = self.detail.filter(|wanted| *wanted != detail) {
                world.set_detail(agent, wanted)?;
            }
        }
        Ok(())
    }
}
