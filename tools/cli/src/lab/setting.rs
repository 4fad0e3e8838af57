//! A number that a slider sets: a parameter, or a part of one agent's personality.

use anyhow::{Context, Result, bail, ensure};
use conatus::{Scenario, Source, World};
use serde::{Deserialize, Serialize};
use toml_edit::{Key, Value};

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Personality {
    Rates,
    Likes,
}

/// What was typed into a field.
pub fn read_number(text: &str) -> Result<f64> {
    ensure!(!text.trim().is_empty(), "the field is blank, so nothing was changed");
    let number = text.trim().parse().ok();
    number.with_context(|| format!("expected a number such as 0.5, but found `{text}`"))
}

impl Setting {
    /// A parameter's value may be written in any way that a file allows.
    pub fn read(&self, scenario: &Scenario, text: &str) -> Result<f64> {
        let path = match (read_number(text), self) {
            (Err(_), Self::Parameter { path }) if !text.trim().is_empty() => path,
            (number, _) => return number,
        };
        let line = format!("tuning.{} = {}", Key::new(path), Value::from(text));
        let sources = [scenario.sources(), &[Source::new("<lab>", line)]].concat();
        match Scenario::load(&sources) {
            Ok(tuned) => Ok(tuned.parameter(path)?),
            Err(_) => bail!("cannot use `{text}`: {}", Scenario::check(&sources)[0].message),
        }
    }

    pub fn value_in(&self, world: &World) -> Result<f64> {
        let (who, table, name) = match self {
            Self::Parameter { path } => return Ok(world.scenario().parameter(path)?),
            Self::Personal { who, table, name } => (who, table, name),
        };
        let (agent, scenario) = (world.agent_named(who)?, world.scenario());
        Ok(f64::from(match (table, scenario.find(name)) {
            (Personality::Rates, need) => world.need(agent, need?)?.rate,
            (Personality::Likes, Ok(need)) => world.need(agent, need)?.like,
            (Personality::Likes, _) => world.action_like(agent, scenario.find(name)?)?,
        }))
    }

    /// Compares as `f32`, in which a world keeps a personality.
    pub fn is_at(&self, world: &World, value: f64) -> bool {
        self.value_in(world).is_ok_and(|held| held as f32 == value as f32)
    }

    pub fn apply(&self, world: &mut World, value: f64) -> Result<()> {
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

/// Tries `work` on each setting, and gives those for which it failed, with the error.
///
/// A failure is tried again after the rest, since one value can make room for another: a need's
/// `comfort` may be raised only once its `danger` has been.
pub fn try_each(
    settings: &[(Setting, f64)],
    mut work: impl FnMut(&Setting, f64) -> Result<()>,
) -> Vec<(Setting, String)> {
    let failed = settings.iter().filter(|(setting, value)| work(setting, *value).is_err());
    let retry = Vec::from_iter(failed).into_iter();
    retry
        .filter_map(|(setting, value)| {
            Some((setting.clone(), format!("{:#}", work(setting, *value).err()?)))
        })
        .collect()
}
