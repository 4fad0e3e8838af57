//! What characters perceive and remember, how actions move the body, and the lines that are spoken.

use rustc_hash::FxHashMap;

use crate::ids::*;
use crate::logic::{Effect, Formula, Guard};

pub(crate) const LIED_FACT: &str = "?who has lied";
/// Stands in a memory for one who was not made out.
pub(crate) const SOMEONE: &str = "someone";

#[derive(Clone, Debug, Default)]
pub(crate) struct Senses {
    /// The tags of the agents that it keeps track of. They include those of `threats`.
    pub watches: Vec<TagId>,
    /// What it does about an agent with the tag, as about a danger.
    pub threats: Vec<(TagId, ActionId)>,
    /// A factor on how far sounds carry to it.
    pub hearing: f32,
    /// Host seconds.
    pub notices_in: f32,
    pub forgets_in: f32,
    /// Factors on how easily others see and hear it.
    pub visibility: Option<Formula>,
    pub loudness: Option<Formula>,
    /// It barks.
    pub speaks: bool,
    /// How many memories it keeps. With none it keeps no diary either.
    pub memory: u32,
}

/// What a scenario's senses and memories come to as a whole.
#[derive(Clone, Debug, Default)]
pub(crate) struct Noticing {
    /// The characters that some character watches.
    pub watched: Vec<CharacterId>,
    pub contact_facts: [Option<FactId>; 3],
    pub lied_fact: Option<FactId>,
    pub someone: Option<WordId>,
    pub news: Table<FactId, News>,
    /// Some fact is remembered.
    pub has_memories: bool,
}

/// What a sentence is to those who learn of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct News {
    /// From 0 to 1. With none, only a deed that is witnessed leaves a memory of it.
    pub matters: Option<f32>,
    /// The first agent that it names keeps it quiet.
    pub is_secret: bool,
    /// The chance that a telling gets that agent wrong.
    pub distorts: f32,
    /// Its variables are the sentence's blanks.
    pub on_learned: Vec<Effect>,
}

impl News {
    pub const USUALLY_MATTERS: f32 = 0.5;

    pub fn weight(&self) -> f32 {
        self.matters.unwrap_or(Self::USUALLY_MATTERS)
    }
}

/// How an action moves the body once it has started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Roaming {
    Patrol,
    Wander,
    Search,
    Follow,
    KeepAway,
    /// It stays within range of the agent that it is aimed at.
    KeepUp,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Motility {
    pub moving: Option<Roaming>,
    /// Metres.
    pub range: Option<f32>,
    /// A factor on the agent's speed.
    pub gait: Option<f32>,
    /// Game seconds at each stop.
    pub pause: Option<f32>,
    /// It has no `lasts`, and is done after one round.
    pub is_one_round: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Speech {
    pub lines: Table<LineId, Line>,
    /// The prompts that are barked as an agent comes to each `Awareness`.
    pub of_awareness: [Option<PromptId>; 4],
    /// The prompt of one who sees somebody from whom it flees.
    pub fleeing: Option<PromptId>,
    /// What to say for a name or a sentence of the scenario.
    pub wording: FxHashMap<String, String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub prompts: Vec<PromptId>,
    pub guard: Option<Guard>,
    /// Any of these fits. With none, all do.
    pub actions: Vec<ActionId>,
    pub facts: Vec<FactId>,
    /// It is only for what the speaker is not sure of.
    pub is_unsure: bool,
    /// Host seconds before one of its texts is barked again.
    pub cooldown: f64,
    /// At least one.
    pub texts: Vec<Vec<Piece>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Piece {
    Text(String),
    Blank(Blank),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blank {
    Speaker,
    Action,
    Target,
    Need,
    Purpose,
    Fact,
    Time,
    Place,
    Source,
}
