//! Changes to a live world, from the page.

use anyhow::Result;
use conatus::{ObjectHandle, Target, World};
use serde::Deserialize;

use super::Lab;
use super::map::{Point, View};
use super::orders::{self, Given};
use super::request::Thing;
use super::setting::{Setting, read_number};
use super::story::{self, StoryEdit};

/// Values and amounts are as they were typed, such as `0.5` or `9m`.
#[derive(Deserialize)]
#[serde(tag = "to", rename_all = "snake_case")]
pub enum Edit {
    Set {
        setting: Setting,
        value: String,
    },
    /// Puts a setting back to what the files say.
    Discard {
        setting: Setting,
    },
    Stock {
        object: Thing,
        stock: String,
        amount: String,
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
    CancelOrder {
        agent: Thing,
        id: Given,
    },
    Story(StoryEdit),
}

impl Lab {
    pub fn edit(&mut self, edit: Edit) -> Result<()> {
        self.reload_if_changed()?;
        let scenario = self.world().scenario().clone();
        match edit {
            Edit::Set { setting, value } => {
                let value = setting.read(&scenario, &value)?;
                self.change(|world| setting.apply(world, value))?;
                self.pending.record(&setting, self.world().beat(), Some(value));
            }
            Edit::Discard { setting } => {
                let (beat, written) = (self.world().beat(), self.written_value(&setting)?);
                self.pending.drop_later(&setting, beat);
                self.change(|world| written.map_or(Ok(()), |value| setting.apply(world, value)))?;
                self.pending.record(&setting, beat, None);
            }
            Edit::Stock { object, stock, amount } => {
                let object: ObjectHandle = object.handle();
                let (stock, amount) = (scenario.find(&stock)?, read_number(&amount)?);
                self.change(|world| Ok(world.set_stock(object, stock, amount)?))?;
            }
            Edit::PlaceDanger { kind, view, at } => {
                self.change(|world| Ok(world.add_danger(scenario.find(&kind)?, view.locate(at))?))?;
            }
            Edit::RemoveDanger { danger } => {
                self.change(|world| Ok(world.remove_danger(danger.handle())?))?;
            }
            Edit::Order { agent, by, action, target } => {
                let (agent, by) = (agent.handle(), by.map(Thing::handle));
                let (action, target) =
                    (scenario.find(&action)?, target.map_or(Target::Nothing, Thing::target));
                let (id, words) =
                    self.change(|world| orders::give(world, agent, by, action, target))?;
                self.orders_given.extend(id);
                self.messages.say(vec![words]);
            }
            Edit::CancelOrder { agent, id } => {
                self.change(|world| orders::cancel(world, agent.handle(), id))?;
            }
            Edit::Story(edit) => {
                let words = self.change(|world| story::apply(world, edit))?;
                self.messages.say(vec![words]);
            }
        }
        Ok(())
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
        let outcome = self.rewindable.live()?.edit(change)?;
        self.discard_later_beats();
        Ok(outcome)
    }
}
