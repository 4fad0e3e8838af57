//! Facts and beliefs
//!
//! A fact is one of the scenario's sentences with its blanks filled. It can be true of the world,
//! and an agent can believe it. What is neither is false.

use super::basics::*;
use super::boundary::*;
use crate::{Belief, Fact, Id, Term};

/// What fills a blank: the handle of an agent, an object or a danger, or a word's id plus one.
pub type conatus_term = u64;

/// A sentence with its blanks filled. This struct will not grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_fact {
    /// The sentence; CONATUS_NO_ID where there is no fact.
    pub id: conatus_id,
    pub padding: u32,
    /// One for each blank, and then zero.
    pub terms: [conatus_term; 3],
}

impl Default for conatus_fact {
    fn default() -> Self {
        Self { id: CONATUS_NO_ID, padding: 0, terms: [0; 3] }
    }
}

impl From<Fact> for conatus_fact {
    fn from(fact: Fact) -> Self {
        Self { id: fact.id.index(), padding: 0, terms: fact.terms.map(|term| term.0) }
    }
}

/// The world checks it on use.
impl From<conatus_fact> for Fact {
    fn from(fact: conatus_fact) -> Self {
        Self::new(id(fact.id), fact.terms.map(Term))
    }
}

impl conatus_fact {
    pub fn unless_absent(self) -> Option<Fact> {
        (self.id != CONATUS_NO_ID).then(|| self.into())
    }
}

pub fn or_no_fact(fact: Option<Fact>) -> conatus_fact {
    fact.map(Into::into).unwrap_or_default()
}

calls! {
    /// A fact written as in the scenario, such as "tickets are sold at kiosk".
    #[c = "world_read_fact"]
    fn read_fact(&World, text: &str) -> fact: Fact;

    /// A fact in words.
    #[c = "world_describe_fact"]
    fn describe_fact(&World, fact: Fact) -> String;

    /// All that is true of the world.
    #[c = "world_get_facts", blueprint = "Beliefs|GetFacts"]
    fn facts(&World) -> facts: [Fact] = world.facts();

    /// Makes a fact true of the world, or false. Unless it is `hidden`, everybody knows.
    #[c = "world_set_fact", blueprint = "Beliefs|SetFact", input = 53]
    fn set_fact(&mut World, fact: Fact, holds: bool = true);

    /// Whether an agent believes a fact or everybody knows it; with a null agent, whether it is true.
    #[c = "world_knows", blueprint = "Beliefs|Knows(Agent, Fact)"]
    fn knows(&World, agent_or_null: Option<AgentHandle>, fact: Fact) -> knows: bool;
}

/// Something that an agent believes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_belief {
    pub fact: conatus_fact,
    /// When it is forgotten, in game seconds since the world began; infinite for never.
    pub until: f64,
    /// Who told it, until they have been given credit or blame for that; else null.
    pub source: conatus_agent,
}

impl From<Belief> for conatus_belief {
    fn from(belief: Belief) -> Self {
        Self { fact: belief.fact.into(), until: belief.until, source: or_null(belief.source) }
    }
}

calls! {
    /// An agent's own beliefs, without what everybody knows.
    #[c = "agent_get_beliefs", blueprint = "Beliefs|GetBeliefs"]
    fn beliefs(&World, agent: AgentHandle) -> beliefs: [Belief];

    /// Makes an agent believe a fact for so many game seconds or, with zero, as long as it `lasts`.
    ///
    /// This is for what the agent has seen for itself. For what it may doubt, see conatus_agent_tell.
    #[c = "agent_believe", blueprint = "Beliefs|Believe(Agent, Fact, GameSeconds)", input = 54]
    #[recorded_as = "believe(agent: AgentHandle, fact: Fact, seconds: Option<f64>)"]
    fn believe(&mut World, agent: AgentHandle, fact: Fact, seconds: f64 = 0)
        = world.believe(agent, fact, (seconds != 0.0).then_some(seconds))?;

    /// Makes an agent forget a belief, if it has it.
    #[c = "agent_disbelieve", blueprint = "Beliefs|Disbelieve", input = 55]
    fn disbelieve(&mut World, agent: AgentHandle, fact: Fact);
}
