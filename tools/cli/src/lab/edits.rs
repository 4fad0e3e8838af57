//! Changes to a live world, from the page and from the files.

use anyhow::{Context, Result, bail};
use conatus::{Command, ObjectHandle, Scenario, Source, Target, World};
use indexmap::IndexMap;
use serde::Deserialize;
use toml_edit::{Key, Value};

use super::Lab;
use super::map::{Point, View};
use super::request::Thing;
use super::source_files::FileChange;
use super::write_back;

/// Where the sliders stand that the files do not know of yet.
pub type Unwritten = IndexMap<Setting, f64>;

#[derive(Clone, PartialEq, Eq, Hash, Deserialize)]
#[serde(untagged)]
pub enum Setting {
    Parameter {
        path: String,
    },
    /// `who` is the agent's name, which outlasts a restart.
    Personal {
        who: String,
        table: Personality,
        name: String,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Personality {
    Rates,
    Likes,
}

#[derive(Deserialize)]
#[serde(tag = "to", rename_all = "snake_case")]
pub enum Edit {
    /// The value is as it was typed, such as `0.5` or `9m`.
    Set {
        setting: Setting,
        value: String,
    },
    Stock {
        object: Thing,
        stock: String,
        amount: f64,
    },
    PlaceDanger {
        kind: String,
        view: View,
        at: Point,
    },
    RemoveDanger {
        danger: Thing,
    },
    /// With nobody that it is `by`, it is a command, which cannot be refused.
    Order {
        agent: Thing,
        by: Option<Thing>,
        action: String,
        target: Option<Thing>,
    },
}

impl Lab {
    /// Gives a word on how it went, where the map will not show that.
    pub fn edit(&mut self, edit: Edit) -> Result<Option<&'static str>> {
        self.reload_if_changed()?;
        let word = self.rewindable.live()?.edit(|world| edit.apply(world, &mut self.unwritten))?;
        self.discard_later_beats();
        Ok(word)
    }

    pub fn follow_files(&mut self) -> Result<()> {
        let Some(source_files) = &mut self.source_files else { return Ok(()) };
        let before = source_files.scenario().clone();
        let Some(revision) = source_files.poll() else { return Ok(()) };
        // As in the world, a value that is newly typed wins over the slider.
        self.unwritten.retain(|setting, _| match setting {
            Setting::Parameter { path } => {
                before.parameter(path).ok() == source_files.scenario().parameter(path).ok()
            }
            Setting::Personal { .. } => true,
        });
        match revision {
            FileChange::Start => self.restart(),
            FileChange::Reload => self.reload_if_changed(),
        }
    }

    /// The past was lived by the files of its day, so this is due after a seek too.
    fn reload_if_changed(&mut self) -> Result<()> {
        let Some(source_files) = &self.source_files else { return Ok(()) };
        if let Some(changes) = self.rewindable.live()?.reload_if_changed(source_files.scenario())? {
            self.messages = changes;
            self.discard_later_beats();
        }
        Ok(())
    }

    /// Drops the settings for which a new world has no use.
    pub fn tune_again(&mut self) -> Result<()> {
        self.rewindable.live()?.edit(|world| {
            self.unwritten.retain(|setting, value| setting.apply(world, *value).is_ok());
            Ok(())
        })
    }

    /// Gives the names of the files that changed.
    pub fn write_back(&mut self) -> Result<Vec<String>> {
        let source_files =
            self.source_files.as_ref().context("a recording has no file to write")?;
        let written = source_files.rewrite(|sources| {
            let mut settings = self.unwritten.iter();
            settings.try_for_each(|(setting, value)| write_back::write(sources, setting, *value))
        })?;
        self.unwritten.clear();
        Ok(written)
    }
}

impl Edit {
    fn apply(&self, world: &mut World, unwritten: &mut Unwritten) -> Result<Option<&'static str>> {
        let scenario = world.scenario().clone();
        match self {
            Self::Set { setting, value } => {
                let value = setting.read(&scenario, value)?;
                setting.apply(world, value)?;
                unwritten.insert(setting.clone(), value);
            }
            Self::Stock { object, stock, amount } => {
                let object: ObjectHandle = object.handle();
                world.set_stock(object, scenario.find(stock)?, *amount)?;
            }
            Self::PlaceDanger { kind, view, at } => {
                world.add_danger(scenario.find(kind)?, view.locate(*at))?;
            }
            Self::RemoveDanger { danger } => world.remove_danger(danger.handle())?,
            Self::Order { agent, by, action, target } => {
                let (agent, action) = (agent.handle(), scenario.find(action)?);
                let target = target.map_or(Target::Nothing, Thing::target);
                let is_accepted = match by {
                    Some(by) => world.order(by.handle(), agent, action, target)?.is_some(),
                    None => world.command(agent, Command::new(action, target)).map(|_| true)?,
                };
                return Ok(Some(if is_accepted { "Accepted." } else { "Refused." }));
            }
        }
        Ok(None)
    }
}

impl Setting {
    /// A parameter's value may be written in any way that a file allows.
    fn read(&self, scenario: &Scenario, text: &str) -> Result<f64> {
        let path = match (text.trim().parse(), self) {
            (Ok(number), _) => return Ok(number),
            (_, Self::Parameter { path }) => path,
            _ => bail!("expected a number such as 0.5, but found `{text}`"),
        };
        let line = format!("tuning.{} = {}", Key::new(path), Value::from(text));
        let sources = [scenario.sources(), &[Source::new("<lab>", line)]].concat();
        match Scenario::load(&sources) {
            Ok(tuned) => Ok(tuned.parameter(path)?),
            Err(_) => bail!("{}", Scenario::check(&sources)[0].message),
        }
    }

    fn apply(&self, world: &mut World, value: f64) -> Result<()> {
        let (who, table, name) = match self {
            Self::Parameter { path } => return Ok(world.set_parameter(path, value)?),
            Self::Personal { who, table, name } => (who, table, name),
        };
        let (agent, scenario, value) = (world.agent_named(who)?, world.scenario(), value as f32);
        // As in a file, a name that is both means the need.
        Ok(match (table, scenario.find(name)) {
            (Personality::Rates, need) => world.set_need_rate(agent, need?, value),
            (Personality::Likes, Ok(need)) => world.set_need_like(agent, need, value),
            (Personality::Likes, _) => world.set_action_like(agent, scenario.find(name)?, value),
        }?)
    }
}
