//! Facts, plans, events and trust.

use serde::{Deserialize, Serialize};

use super::Placed;
use crate::handle::AgentHandle;
use crate::ids::*;
use crate::logic::{Effect, Filler, Formula, Guard, Place, Sentences, Statement, Topics, Variable};

/// Seconds for which what an event brings is believed, unless something says otherwise.
pub(crate) const SHORT_TERM: f64 = 600.0;

/// All that a scenario says of what can be known, wanted and told.
#[derive(Clone, Debug, Default)]
pub(crate) struct Story {
    pub sentences: Sentences,
    /// The sentences that are `hidden`.
    pub hidden: Vec<FactId>,
    pub words: Table<WordId, Meaning>,
    /// The word for each zone and area. The area that a scenario does not name has none.
    pub zone_words: Table<ZoneId, Option<WordId>>,
    pub area_words: Table<AreaId, Option<WordId>>,
    /// What is true of a new world.
    pub truths: Vec<Statement>,
    pub plans: Table<PlanId, Plan>,
    pub cues: Table<EventId, Cue>,
    pub trust: TrustSettings,
}

/// What a word names, besides itself.
#[derive(Clone, Debug)]
pub(crate) struct Meaning {
    pub name: String,
    /// It stands for this object or agent wherever the layout has been placed.
    pub placed: Option<Placed>,
    pub place: Option<Place>,
    pub tag: Option<TagId>,
    pub group: Option<GroupId>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    /// With none, it is everyone's.
    pub families: Vec<FamilyId>,
    /// Its goal, if it has one, then its preconditions, and last that its `until` does not hold.
    pub clauses: Vec<Guard>,
    pub has_goal: bool,
    pub has_until: bool,
    pub variables: Vec<String>,
    /// What it is matched again for.
    pub topics: Topics,
    /// No two agents act on the same such fact at once.
    pub claims: Option<Statement>,
    /// With `oldest_first`, the fact by whose age its matches are taken.
    pub ordered_by: Option<Statement>,
    pub action: Option<ActionId>,
    pub at: Option<Filler>,
    /// With `at = "there"`, the fact whose remembered place it goes to.
    pub scene: Option<Statement>,
    pub priority: f32,
    /// It comes before work, sleep and small talk, however strongly those bid.
    pub is_urgent: bool,
    /// How much of its bid a basic need at the edge of danger takes away.
    pub yields: f32,
    pub intensity: Option<Formula>,
    pub first: Vec<Effect>,
    pub then: Vec<Effect>,
    pub finally: Vec<Effect>,
}

/// Whom a message is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Audience {
    /// No agent: it changes what is true of the world.
    World,
    /// Every agent but its sender.
    Everyone,
    /// One agent.
    Agent(AgentHandle),
    /// All who are in an area.
    Area(AreaId),
    /// All whom a word fits: by their name, kind, tag or group, or the zone or area they are in.
    Named(WordId),
}

/// An entry of `[events]`.
#[derive(Clone, Debug)]
pub(crate) struct Cue {
    /// Seconds after each midnight.
    pub at: Option<f64>,
    /// Seconds after the world began.
    pub after: Option<f64>,
    /// Seconds between repeats.
    pub every: Option<f64>,
    /// With any of those three, it is asked at each such time. Else the event comes as it turns true.
    pub when: Option<Guard>,
    pub once: bool,
    pub waits_for: Option<Guard>,
    pub to: Audience,
    /// `to` names objects. Each in turn is the target, and there is no agent.
    pub is_for_objects: bool,
    pub near: Option<WordId>,
    pub within: Option<f32>,
    pub facing: bool,
    pub only_if: Option<Guard>,
    pub then: Vec<Effect>,
}

impl Cue {
    pub fn is_timed(&self) -> bool {
        self.at.or(self.after).or(self.every).is_some()
    }
}

pub(crate) const TRUST_LEVELS: [&str; 8] =
    ["none", "very_low", "low", "medium", "fair", "high", "very_high", "blind"];

#[derive(Clone, Debug)]
pub(crate) struct TrustSettings {
    /// The position of the level that a stranger has.
    pub start: u8,
    /// The chance that an order or a telling is accepted, at each level.
    pub accepts: [f32; 8],
    /// How many verdicts to one side it takes to leave each level.
    pub holds_for: [u8; 8],
    /// The share of its maximum by which a state must change to count.
    pub notable: f32,
    /// The states that are better one way, each with one over its maximum, signed by that way.
    pub stakes: Vec<(Variable, f64)>,
}

impl TrustSettings {
    /// Flat at both ends and steep in the middle (Caicedo and Thalmann, 2000, section 3).
    pub const ACCEPTS: [f64; 8] = [0.02, 0.05, 0.15, 0.5, 0.85, 0.95, 0.98, 1.0];
}

impl Default for TrustSettings {
    fn default() -> Self {
        let accepts = Self::ACCEPTS.map(|chance| chance as f32);
        Self { start: 3, accepts, holds_for: [1; 8], notable: 0.2, stakes: Vec::new() }
    }
}
