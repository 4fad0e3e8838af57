//! Facts and beliefs
//!
//! A scenario defines sentences with blanks, such as "?what are sold at ?where". A fact is such a
//! sentence with its blanks filled in. A fact can be true of the world, and an agent can believe it
//! whether or not it is true. A fact that is neither true nor believed counts as false.

use super::basics::*;
use super::boundary::*;
use crate::{Belief, Fact, Id, Term};

/// What fills one blank of a fact: the handle of an agent, an object or a danger, or else a
/// word's id plus one.
pub type conatus_term = u64;

/// A sentence with its blanks filled in. conatus_world_read_fact makes one from text. This
/// struct will not grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_fact {
    /// The sentence's id, or CONATUS_NO_ID for no fact.
    pub id: conatus_id,
    pub padding: u32,
    /// One term for each blank, in order. The rest are zero.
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
    /// Parses a fact that is written as in the scenario, such as "tickets are sold at kiosk".
    #[c = "world_read_fact"]
    fn read_fact(&World, text: &str) -> fact: Fact;

    /// Gets a fact as text, with names in its blanks.
    #[c = "world_describe_fact"]
    fn describe_fact(&World, fact: Fact) -> String;

    /// Lists every fact that is true of the world.
    #[c = "world_get_facts", blueprint = "Beliefs|GetFacts"]
    fn facts(&World) -> facts: [Fact] = world.facts();

    /// Makes a fact true or false in the world. Every agent knows of it, unless the scenario marks
    /// the fact as `hidden`.
    #[c = "world_set_fact", blueprint = "Beliefs|SetFact", input = 53]
    fn set_fact(&mut World, fact: Fact, holds: bool = true);

    /// Gets whether an agent knows a fact, because it believes it or because everybody knows it.
    /// With a null agent, gets whether the fact is true of the world.
    #[c = "world_knows", blueprint = "Beliefs|Knows(Agent, Fact)"]
    fn knows(&World, agent_or_null: Option<AgentHandle>, fact: Fact) -> knows: bool;
}

/// A fact that an agent believes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_belief {
    /// What the agent believes.
    pub fact: conatus_fact,
    /// When the agent will forget it, in game seconds since the world began. Infinity means never.
    pub until: f64,
    /// The agent that told it, until that agent has been given the credit or the blame for it.
    /// Otherwise null.
    pub source: conatus_agent,
}

impl From<Belief> for conatus_belief {
    fn from(belief: Belief) -> Self {
        Self { fact: belief.fact.into(), until: belief.until, source: or_null(belief.source) }
    }
}

calls! {
    /// Lists an agent's own beliefs. Facts that everybody knows are left out.
    #[c = "agent_get_beliefs", blueprint = "Beliefs|GetBeliefs"]
    fn beliefs(&World, agent: AgentHandle) -> beliefs: [Belief];

    /// Makes an agent believe a fact for a number of game seconds. With zero, the belief lasts as
    /// long as the fact's `lasts` says.
    ///
    /// Use this for what the agent has seen for itself. For hearsay, which it may doubt, use
    /// conatus_agent_tell.
    #[c = "agent_believe", blueprint = "Beliefs|Believe(Agent, Fact, GameSeconds)", input = 54]
    #[recorded_as = "believe(agent: AgentHandle, fact: Fact, seconds: Option<f64>)"]
    fn believe(&mut World, agent: AgentHandle, fact: Fact, seconds: f64 = 0)
        = world.believe(agent, fact, (seconds != 0.0).then_some(seconds))?;

    /// Makes an agent forget a belief. Nothing happens if the agent does not have it.
    #[c = "agent_disbelieve", blueprint = "Beliefs|Disbelieve", input = 55]
    fn disbelieve(&mut World, agent: AgentHandle, fact: Fact);
}
