//! Facts, goals, events and gatherings: what is true of the world, and the designer's ways of changing that.

use anyhow::{Context, Result, ensure};
use conatus::{AgentHandle, Audience, Category, Fact, Message, Target, World};
use serde::{Deserialize, Serialize};

use super::request::Thing;

const ROWS_SHOWN: usize = 200;

#[derive(Serialize)]
pub struct Story<'a> {
    /// The scenario's `[facts]`, with their blanks.
    sentences: &'a [String],
    events: &'a [String],
    /// The first of the true facts that fit the filter.
    facts: Vec<String>,
    facts_left_out: usize,
    /// The selected agent's main goal.
    goal: Option<String>,
    /// The scenario's `[gatherings]`.
    gathering_kinds: &'a [String],
    /// The first of those that have been started.
    gatherings: Vec<GatheringRow>,
}

#[derive(Serialize)]
struct GatheringRow {
    id: Thing,
    /// How far it has got, and whom it waits for.
    words: String,
    is_under_way: bool,
}

/// A fact is as it was typed, such as `tickets are sold at kiosk`.
#[derive(Deserialize)]
#[serde(tag = "how", rename_all = "snake_case")]
pub enum StoryEdit {
    /// With nobody that it is `by`, the agent cannot doubt it.
    Tell {
        agent: Thing,
        by: Option<Thing>,
        fact: String,
        holds: bool,
    },
    Goal {
        agent: Thing,
        fact: Option<String>,
    },
    Declare {
        fact: String,
    },
    /// The fact is as it is listed, which may name a thing that the scenario has no word for.
    Retract {
        fact: String,
    },
    /// With no agent, it goes to those whom the scenario names.
    Send {
        event: String,
        agent: Option<Thing>,
    },
    Start {
        kind: String,
    },
    FinishStage {
        gathering: Thing,
    },
    CallOff {
        gathering: Thing,
    },
}

pub fn story<'a>(world: &'a World, agent: Option<Thing>, filter: &str) -> Result<Story<'a>> {
    let (scenario, filter) = (world.scenario(), filter.trim().to_lowercase());
    let all = world.facts().filter_map(|fact| world.describe_fact(fact).ok());
    let mut fitting = all.filter(|words| words.to_lowercase().contains(&filter));
    // The selected agent may just have been removed.
    let goal = agent.and_then(|agent| world.goal(agent.handle()).ok()?);
    let row = |gathering| -> Result<_> {
        let (words, info) = (world.explain_gathering(gathering)?, world.gathering(gathering)?);
        Ok(GatheringRow { id: Thing::of(gathering), words, is_under_way: info.is_under_way })
    };
    Ok(Story {
        gathering_kinds: scenario.names(Category::GatheringKind),
        gatherings: world.gatherings().take(ROWS_SHOWN).map(row).collect::<Result<_>>()?,
        sentences: scenario.names(Category::Fact),
        events: scenario.names(Category::Event),
        facts: fitting.by_ref().take(ROWS_SHOWN).collect(),
        facts_left_out: fitting.count(),
        goal: goal.map(|goal| world.describe_fact(goal)).transpose()?,
    })
}

/// Gives words on what came of it.
pub fn apply(world: &mut World, edit: StoryEdit) -> Result<String> {
    match edit {
        StoryEdit::Tell { agent, by, fact, holds } => {
            let fact = read(world, &fact)?;
            tell(world, agent.handle(), by.map(Thing::handle), fact, holds)
        }
        StoryEdit::Goal { agent, fact } => {
            let goal = fact.map(|text| read(world, &text)).transpose()?;
            set_goal(world, agent.handle(), goal)
        }
        StoryEdit::Declare { fact } => {
            let fact = read(world, &fact)?;
            world.set_fact(fact, true)?;
            Ok(format!("It is now true that {}.", world.describe_fact(fact)?))
        }
        StoryEdit::Retract { fact: words } => {
            let is_it = |fact: &Fact| world.describe_fact(*fact).is_ok_and(|it| it == words);
            let fact = world.facts().find(is_it);
            world.set_fact(fact.with_context(|| format!("it is not true that {words}"))?, false)?;
            Ok(format!("It is no longer true that {words}."))
        }
        StoryEdit::Send { event, agent } => {
            let mut message = Message::event(world.scenario().find(&event)?);
            message.to = agent.map(|agent| Audience::Agent(agent.handle()));
            world.send(&message, 0.0)?;
            Ok(format!("The event {event} is on its way."))
        }
        StoryEdit::Start { kind } => {
            world.start_gathering(world.scenario().find(&kind)?, Target::Nothing, 0.0)?;
            Ok(format!("The gathering {kind} has been started."))
        }
        StoryEdit::FinishStage { gathering } => {
            world.finish_stage(gathering.handle())?;
            Ok("The stage is over.".into())
        }
        StoryEdit::CallOff { gathering } => {
            world.cancel_gathering(gathering.handle())?;
            Ok("The gathering has been called off.".into())
        }
    }
}

fn read(world: &World, text: &str) -> Result<Fact> {
    ensure!(!text.trim().is_empty(), "type a fact first");
    Ok(world.read_fact(text.trim())?)
}

fn tell(
    world: &mut World,
    agent: AgentHandle,
    by: Option<AgentHandle>,
    fact: Fact,
    holds: bool,
) -> Result<String> {
    let (who, said) = (world.describe(agent.into())?, world.describe_fact(fact)?);
    match by {
        Some(by) if !world.tell(by, agent, fact, holds)? => {
            return Ok(format!("{who} does not believe {}.", world.describe(by.into())?));
        }
        Some(_) => {}
        None if holds => world.believe(agent, fact, None)?,
        None => world.disbelieve(agent, fact)?,
    }
    Ok(match (holds, world.knows(Some(agent), fact)?) {
        (true, _) => format!("{who} believes that {said}."),
        (false, false) => format!("{who} does not believe that {said}."),
        (false, true) => format!("{who} still knows that {said}, since everybody does."),
    })
}

fn set_goal(world: &mut World, agent: AgentHandle, goal: Option<Fact>) -> Result<String> {
    let who = world.describe(agent.into())?;
    world.set_goal(agent, goal)?;
    let Some(goal) = goal else { return Ok(format!("{who} has no goal now.")) };
    let said = world.describe_fact(goal)?;
    Ok(match world.knows(Some(agent), goal)? {
        true => format!("{who} already knows that {said}, so the goal is reached."),
        false => format!("{who} has a new goal: {said}."),
    })
}
