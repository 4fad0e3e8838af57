//! The oddities and the expectations, each with the agent and the moment to go to.

use conatus::{AgentHandle, Oddity, World, limits};
use indexmap::IndexMap;
use serde::Serialize;

use super::axes::moment;
use super::request::Thing;
use super::standings::Report;
use super::survey::Survey;

const GROUPS_SHOWN: usize = 50;
const OTHERS_SHOWN: usize = 5;

#[derive(Serialize)]
pub struct Review<'a> {
    expectations: Report<'a>,
    /// The first and the last moment that were watched for oddities.
    watched: [String; 2],
    changed_at: Option<String>,
    oddities: Vec<Group>,
    groups_left_out: usize,
}

/// The oddities of one kind about one thing. The words are those of the earliest.
#[derive(Serialize)]
struct Group {
    kind: String,
    text: String,
    lead: Lead,
    others: Vec<Lead>,
    others_left_out: usize,
    /// The world names only so many agents, and takes the rest together as one.
    is_undercount: bool,
}

/// Where a click goes.
#[derive(Serialize)]
pub struct Lead {
    agent: Option<Thing>,
    time: f64,
    /// Such as `Ada, Day 1, 08:00`.
    label: String,
}

impl Lead {
    pub fn new(world: &World, agent: Option<AgentHandle>, time: f64) -> Self {
        let name = agent.and_then(|agent| world.describe(agent.into()).ok());
        let label = name.map_or(String::new(), |name| name + ", ") + &moment(world, time);
        Self { agent: agent.map(Thing::of), time, label }
    }
}

/// `world` is the furthest that has been lived.
pub fn review<'a>(world: &'a World, survey: &Survey, oddities: &[Oddity]) -> Review<'a> {
    let mut groups = IndexMap::<_, Vec<&Oddity>>::new();
    for oddity in oddities {
        groups.entry((oddity.kind, &oddity.about)).or_default().push(oddity);
    }
    let lead = |oddity: &&Oddity| Lead::new(world, oddity.agent, oddity.first);
    let group = |alike: &Vec<&Oddity>| Group {
        kind: alike[0].kind.to_string().replace('_', " "),
        text: alike[0].text.clone(),
        lead: lead(&alike[0]),
        others: alike[1..].iter().take(OTHERS_SHOWN).map(lead).collect(),
        others_left_out: alike.len().saturating_sub(1 + OTHERS_SHOWN),
        is_undercount: alike.len() > limits::ODDITIES_ALIKE,
    };
    Review {
        expectations: survey.standings().report(world),
        watched: [survey.began(), world.time()].map(|time| moment(world, time)),
        changed_at: survey.changed_at().map(|time| moment(world, time)),
        oddities: groups.values().take(GROUPS_SHOWN).map(group).collect(),
        groups_left_out: groups.len().saturating_sub(GROUPS_SHOWN),
    }
}
