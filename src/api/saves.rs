//! Saving and loading, changing the scenario under a running world, and moving agents between worlds.

use super::input::Input;
use super::recording::Entry;
use super::{Options, World};
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::{AgentHandle, Lineage};
use crate::ids::Id;
use crate::logic::Term;
use crate::save::{self, Change, Opening, Restored};
use crate::scenario::Scenario;
use crate::state::{Event, Happening, Motive, Tuned};
use crate::world::Engine;

impl World {
    /// The whole world as bytes, at any moment. It changes nothing.
    ///
    /// Events that are still waiting, the tally and any recording are not part of it.
    pub fn save(&self) -> Result<Vec<u8>> {
        save::capture(self.scenario(), &self.engine.state, self.owed)
    }

    /// A new world from a save, and what a changed scenario did to it.
    ///
    /// It accepts the saved handles, keys and open tickets, but no ticket issued after the save. A
    /// [`Happening::Phase`] waits for each agent that is at an action. The save's own seed and layout
    /// hold, whatever `options` says. Drop any handle that was issued after the save: the loaded world
    /// may give the same one to something else.
    pub fn load(
        scenario: &Scenario,
        bytes: &[u8],
        options: &Options,
    ) -> Result<(Self, Vec<Change>)> {
        Self::load_into_lineage(scenario, bytes, options, None)
    }

    pub(super) fn load_into_lineage(
        scenario: &Scenario,
        bytes: &[u8],
        options: &Options,
        lineage: Option<Lineage>,
    ) -> Result<(Self, Vec<Change>)> {
        options.check()?;
        let opening =
            Opening { lineage, body: options.body, detail: options.detail, tallier: None };
        let Restored { scenario, state, owed, report } = opening.open(scenario, bytes)?;
        let mut world = Self::around(&scenario, state, options)?;
        world.owed = owed;
        world.engine.recap();
        Ok((world, report))
    }

    /// Swaps the scenario under the running world, as if it were saved and loaded.
    ///
    /// Handles and tickets stay good. Ids may change: find them again in [`scenario`](Self::scenario).
    /// Agents that the scenario newly spawns are simulated and near.
    pub fn reload(&mut self, scenario: &Scenario) -> Result<Vec<Change>> {
        let report = self.swap_scenario(scenario)?;
        self.record(|| {
            Entry::Reload(scenario.sources().iter().map(|it| (&*it.name, &*it.text)).collect())
        });
        Ok(report)
    }

    /// Sets one of the scenario's [parameters](Scenario::parameters) for this world.
    ///
    /// The setting is saved, and outlasts a patch unless that changes the same parameter. It costs
    /// as much as a [`reload`](Self::reload), so it is for tuning and not for every frame.
    pub fn set_parameter(&mut self, path: &str, value: f64) -> Result<()> {
        let (scenario, before) =
            (self.scenario().with_parameter(path, value)?, self.engine.state.tuning.clone());
        let written = self.written_value(path)?;
        let tuning = &mut self.engine.state.tuning;
        tuning.retain(|tuned| tuned.path != path);
        tuning.push(Tuned { path: path.into(), value: scenario.parameter(path)?, written });
        self.swap_scenario(&scenario).inspect_err(|_| self.engine.state.tuning = before)?;
        self.took(|| Input::SetParameter(path.into(), value));
        Ok(())
    }

    /// A parameter without the game's tuning, which it may also have inherited through `extends`.
    fn written_value(&self, path: &str) -> Result<f64> {
        let (tuning, mut scenario) = (&self.engine.state.tuning, self.scenario().clone());
        if let Some(earlier) = tuning.iter().find(|it| it.path == path) {
            return Ok(earlier.written);
        }
        let value = scenario.parameter(path)?;
        for Tuned { path, written, .. } in tuning.iter().filter(|it| it.value == value) {
            scenario = scenario.with_parameter(path, *written).unwrap_or(scenario);
        }
        scenario.parameter(path)
    }

    fn swap_scenario(&mut self, scenario: &Scenario) -> Result<Vec<Change>> {
        let (body, detail) = Default::default();
        let opening =
            Opening { lineage: None, body, detail, tallier: self.engine.state.tallier.clone() };
        let Restored { scenario, state, report, .. } = opening.open(scenario, &self.save()?)?;

        let mut outbox = std::mem::take(&mut self.engine.outbox);
        outbox.waiting().for_each(|event| rename(event, &self.engine.scenario, &scenario));
        let was_tallying = self.engine.state.tallier.is_some();
        let (counters, workers) = (self.engine.counters, self.engine.workers.take());
        self.engine = Engine::new(scenario, state, outbox, self.engine.instructions);
        (self.engine.counters, self.engine.workers) = (counters, workers);
        self.engine.tell();
        if was_tallying && self.engine.state.tallier.is_none() {
            self.start_tally();
        }
        Ok(report)
    }

    /// One agent as bytes, for another world to [import](Self::import_agent). It stays here too.
    ///
    /// It takes its needs, numbers, stocks and groups along, and its links by key. Its action,
    /// commands and knowledge of dangers stay behind.
    pub fn export_agent(&self, agent: AgentHandle) -> Result<Vec<u8>> {
        self.checked_agent(agent)?;
        save::export_agent(self.scenario(), &self.engine.state, agent)
    }

    /// Adds an exported agent, and says what it lost on the way. Links resolve as their keys appear.
    pub fn import_agent(
        &mut self,
        bytes: &[u8],
        location: impl Into<Location>,
    ) -> Result<(AgentHandle, Vec<Change>)> {
        let location = location.into();
        self.check_location(location)?;
        let imported =
            save::import_agent(&self.engine.scenario, &mut self.engine.state, bytes, location)?;
        self.record(|| Entry::Import(bytes, location));
        Ok(imported)
    }
}

/// Gives a waiting event the new scenario's ids. One that has no counterpart becomes no id at all.
fn rename(event: &mut Event, old: &Scenario, new: &Scenario) {
    fn translate<I: Id>(id: I, old: &Scenario, new: &Scenario) -> Option<I> {
        new.find_saved(I::CATEGORY, old.name_of(id).ok()?).map(I::new)
    }
    event.action = event.action.and_then(|action| translate(action, old, new));
    match &mut event.what {
        Happening::Chosen { motive: Motive::Errand(action), .. } => {
            *action = translate(*action, old, new).unwrap_or(Id::new(u32::MAX));
        }
        Happening::Chosen { motive: Motive::Role(role), .. } | Happening::Role { role, .. } => {
            *role = translate(*role, old, new).unwrap_or(Id::new(u32::MAX));
        }
        Happening::Chosen { motive: Motive::Plan(plan), .. }
        | Happening::Fired { plan }
        | Happening::Overrun { plan: Some(plan), .. } => {
            *plan = translate(*plan, old, new).unwrap_or(Id::new(u32::MAX));
        }
        Happening::Event { event } => {
            *event = translate(*event, old, new).unwrap_or(Id::new(u32::MAX));
        }
        Happening::Told { fact, .. }
        | Happening::GoalSet { goal: fact, .. }
        | Happening::GoalEnded { goal: fact, .. } => {
            fact.id = translate(fact.id, old, new).unwrap_or(Id::new(u32::MAX));
            for term in &mut fact.terms {
                if let Some(word) = term.word() {
                    *term = translate(word, old, new).map_or(Term::NONE, Term::from);
                }
            }
        }
        Happening::Method { method } => {
            *method = translate(*method, old, new).unwrap_or(Id::new(u32::MAX));
        }
        Happening::Handover(handover) => {
            handover.stock = translate(handover.stock, old, new).unwrap_or(Id::new(u32::MAX));
        }
        _ => {}
    }
}
