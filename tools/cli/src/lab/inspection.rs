//! One agent's mind, or one thing's card, at this moment.

use anyhow::Result;
use conatus::tooling::{self, Notes};
use conatus::{ActionId, AgentHandle, BidInfo, Id, NeedInfo, Phase, Reason, Target, World};
use serde::Serialize;

use super::orders;
use super::request::Thing;

const FOUND: usize = 40;

#[derive(Serialize)]
pub struct Inspection {
    name: String,
    character: String,
    area: u32,
    doing: String,
    needs: Vec<Need>,
    bids: Vec<Bid>,
    refusals: Vec<Refusal>,
    orders: Vec<orders::Row>,
    /// Of each action, in order of id.
    likes: Vec<f32>,
    notes: Vec<Notes>,
}

#[derive(Serialize)]
struct Need {
    name: String,
    level: f32,
    comfort: f32,
    danger: f32,
    rate: f32,
    like: f32,
}

#[derive(Serialize)]
struct Bid {
    action: String,
    description: String,
    purpose: Option<String>,
    rank: String,
    activation: f32,
    metres: f32,
    is_current: bool,
    factors: Vec<(&'static str, f32)>,
}

#[derive(Serialize)]
struct Refusal {
    action: String,
    description: String,
    why: String,
}

/// The first agents whose names hold `text`, in any letter case. One of just that name comes first.
pub fn find(world: &World, text: &str) -> Result<Vec<(Thing, String)>> {
    let (namesake, part) = (world.agent_named(text).ok(), text.trim().to_lowercase());
    let agents = namesake.into_iter().chain(world.agents().filter(|it| Some(*it) != namesake));
    let all = agents.filter_map(|it| Some((Thing::of(it), world.describe(it.into()).ok()?)));
    Ok(all.filter(|it| it.1.to_lowercase().contains(&part)).take(FOUND).collect())
}

pub fn inspect(world: &World, agent: AgentHandle) -> Result<Inspection> {
    let (scenario, info, explanation) =
        (world.scenario(), world.agent(agent)?, world.explain(agent)?);
    let need = |&id| {
        let NeedInfo { level, comfort, danger, rate, like, .. } = world.need(agent, id)?;
        Ok(Need { name: scenario.name_of(id)?.into(), level, comfort, danger, rate, like })
    };
    let unheard = why_unheard(world, agent)?;
    let refusal = |it: &conatus::Refusal| {
        let (action, description) =
            (scenario.name_of(it.action)?, tooling::deed(world, it.action, it.target));
        let is_unheard =
            it.target == Target::Nothing && matches!(it.reason, Reason::Waiting | Reason::NoMotive);
        let why = unheard.clone().filter(|_| is_unheard).unwrap_or_else(|| it.to_string());
        Ok(Refusal { action: action.into(), description, why })
    };
    // What a need does not call for may yet be bid for, as under an order.
    let is_bid = |it: &conatus::Refusal| {
        explanation.bids.iter().any(|bid| (bid.action, bid.target) == (it.action, it.target))
    };
    let refusals = explanation.refusals.iter().filter(|it| !is_bid(it));
    let refusals =
        refusals.filter(|it| !scenario.is_built_in(it.action) || it.reason != Reason::NoMotive);
    let likes = scenario.ids::<ActionId>().map(|action| world.action_like(agent, action));
    Ok(Inspection {
        name: world.describe(agent.into())?,
        character: scenario.name_of(info.character)?.into(),
        area: info.location.area.index(),
        doing: tooling::doing(world, agent)?,
        needs: world.needs(agent)?.iter().map(need).collect::<Result<_>>()?,
        bids: explanation.bids.iter().map(|it| bid(world, it)).collect::<Result<_>>()?,
        refusals: refusals.map(refusal).collect::<Result<_>>()?,
        orders: orders::list(world, agent)?,
        likes: likes.collect::<Result<_, _>>()?,
        notes: tooling::notes(world, agent)?,
    })
}

/// An agent that is crossing a portal, or is in an exit phase, weighs nothing but danger.
fn why_unheard(world: &World, agent: AgentHandle) -> Result<Option<String>> {
    let Some(intent) = world.intent(agent)? else { return Ok(None) };
    let until = match (intent.phase, intent.portal) {
        (Phase::Enter, Some(_)) => "is through the portal".into(),
        (Phase::Exit, _) => format!("has left off {}", world.scenario().name_of(intent.action)?),
        _ => return Ok(None),
    };
    Ok(Some(format!("it is not weighed until the agent {until}")))
}

fn bid(world: &World, bid: &BidInfo) -> Result<Bid> {
    Ok(Bid {
        action: world.scenario().name_of(bid.action)?.into(),
        description: tooling::deed(world, bid.action, bid.target),
        purpose: tooling::purpose(world, bid.motive),
        rank: bid.rank.to_string(),
        activation: bid.activation,
        metres: bid.metres,
        is_current: bid.current,
        factors: tooling::factors(bid.factors).collect(),
    })
}

#[derive(Serialize)]
pub struct Card {
    name: String,
    is_danger: bool,
    stocks: Vec<(String, f64)>,
    /// What the selected agent could be ordered to do there, and why that would fail if it would.
    menu: Vec<(String, Option<String>)>,
}

pub fn card(world: &World, thing: Thing, agent: Option<Thing>) -> Result<Card> {
    let (scenario, target) = (world.scenario(), thing.target());
    let (name, is_danger) = (world.describe(target)?, matches!(target, Target::Danger(_)));
    let mut card = Card { name, is_danger, stocks: Vec::new(), menu: Vec::new() };
    if let Target::Object(object) = target {
        for (stock, _) in tooling::stocks(scenario, world.object(object)?.kind) {
            card.stocks.push((scenario.name_of(stock)?.into(), world.stock(object, stock)?));
        }
    }
    for entry in agent.and_then(|it| world.menu(it.handle(), target).ok()).unwrap_or_default() {
        let (action, why_not) = (scenario.name_of(entry.action)?, entry.refusal);
        // Several slots can offer one action, and a command takes whichever is to be had.
        match card.menu.iter_mut().find(|it| it.0 == action) {
            Some(known) => known.1 = why_not.and(known.1.take()),
            None => card.menu.push((action.into(), why_not.map(|it| it.to_string()))),
        }
    }
    Ok(card)
}
