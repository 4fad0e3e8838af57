//! All that the page can ask. `tools/lab/page/types.d.ts` has the same for the page.

use anyhow::Result;
use conatus::{Handle, Target};
use serde::{Deserialize, Serialize};

use super::curves::{self, CurveOptions};
use super::edits::Edit;
use super::map::{self, Point, View};
use super::playback::Control;
use super::plots::Size;
use super::population::{self, Query};
use super::setting::Setting;
use super::{Lab, inspection, outline, review, shares, story, timeline};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum Request {
    Status,
    Outline,
    Extent { area: u32 },
    Map { view: View, agent: Option<Thing> },
    Pick { view: View, at: Point, within: f32 },
    Find { text: String },
    Inspection { agent: Thing },
    Card { thing: Thing, agent: Option<Thing> },
    Curves { agent: Thing, options: CurveOptions },
    Timeline { agent: Thing, size: Size },
    Shares { agent: Thing },
    Story { agent: Option<Thing>, filter: String },
    Population { query: Query },
    Review,
    Control(Control),
    Edit(Edit),
    DropSetAside { setting: Setting },
    WriteBack,
}

/// A handle of any sort, or the id of an order. It travels as text, since JavaScript's numbers have
/// too few bits.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Thing(pub u64);

impl Thing {
    pub fn of(handle: impl Handle) -> Self {
        Self(handle.bits())
    }

    /// The world checks it.
    pub fn handle<H: Handle>(self) -> H {
        H::from_bits(self.0)
    }

    pub fn target(self) -> Target {
        let object = Handle::recognize(self.0).map(Target::Object);
        let danger = Handle::recognize(self.0).map(Target::Danger);
        object.or(danger).unwrap_or_else(|| Target::Agent(self.handle()))
    }
}

impl From<Thing> for String {
    fn from(thing: Thing) -> Self {
        thing.0.to_string()
    }
}

impl TryFrom<String> for Thing {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl Lab {
    pub fn answer(&mut self, request: Request) -> Result<String> {
        let world = self.rewindable.world();
        match request {
            Request::Status => json(self.status()),
            Request::Outline => json(outline::outline(world.scenario())?),
            Request::Extent { area } => json(map::extent(world, area)?),
            Request::Map { view, agent } => json(map::draw(world, view, agent)?),
            Request::Pick { view, at, within } => json(map::pick(world, view, at, within)?),
            Request::Find { text } => json(inspection::find(world, &text)?),
            Request::Inspection { agent } => {
                let inspection = inspection::inspect(world, agent.handle())?;
                self.log.watch(agent.handle());
                json(inspection)
            }
            Request::Card { thing, agent } => json(inspection::card(world, thing, agent)?),
            Request::Curves { agent, options } => {
                json(curves::curves(world, &self.log, agent.handle(), &options)?)
            }
            Request::Timeline { agent, size } => {
                json(timeline::timeline(world, &self.log, agent.handle(), size)?)
            }
            Request::Shares { agent } => json(shares::shares(world, &self.log, agent.handle())),
            Request::Story { agent, filter } => json(story::story(world, agent, &filter)?),
            Request::Population { query } => {
                let oddities = self.rewindable.oddities();
                json(population::population(world, &self.survey, &oddities, &query)?)
            }
            Request::Review => {
                let oddities = self.rewindable.oddities();
                json(review::review(self.rewindable.furthest(), &self.survey, &oddities))
            }
            Request::Control(control) => json(self.control(control)?),
            Request::Edit(edit) => json(self.edit(edit)?),
            Request::DropSetAside { setting } => {
                self.pending.drop_set_aside(&setting);
                json(())
            }
            Request::WriteBack => json(self.write_back()?),
        }
    }
}

fn json(answer: impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(&answer)?)
}
