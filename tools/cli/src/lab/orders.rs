//! The commands and orders that an agent has been given, and how each stands.

use anyhow::Result;
use conatus::{
    ActionId, AgentHandle, Command, CommandId, Event, Happening, Motive, OrderId, Outcome, Target,
    World, tooling,
};
use serde::{Deserialize, Serialize};

use super::request::Thing;

/// A command comes from the designer, and an order from another agent.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Given {
    Command(Thing),
    Order(Thing),
}

#[derive(Serialize)]
pub struct Row {
    id: Given,
    description: String,
    standing: String,
}

/// Gives the order's id unless it was refused, and words on how it stands.
pub fn give(
    world: &mut World,
    agent: AgentHandle,
    by: Option<AgentHandle>,
    action: ActionId,
    target: Target,
) -> Result<(Option<Given>, String)> {
    let id = match by {
        Some(by) => world.order(by, agent, action, target)?.map(|id| Given::Order(Thing(id.0))),
        None => Some(Given::Command(Thing(world.command(agent, Command::new(action, target))?.0))),
    };
    let (who, deed) = (world.describe(agent.into())?, tooling::deed(world, action, target));
    let words = match id {
        Some(id) => {
            format!("{who} is told to {deed}: {}.", standing(world, agent, id, action, target)?)
        }
        None => format!("{who} refuses to {deed}."),
    };
    Ok((id, words))
}

pub fn cancel(world: &mut World, agent: AgentHandle, id: Given) -> Result<()> {
    Ok(match id {
        Given::Command(Thing(id)) => world.cancel_command(agent, CommandId(id)),
        Given::Order(Thing(id)) => world.cancel_order(agent, OrderId(id)),
    }?)
}

/// Those that wait or are under way.
pub fn list(world: &World, agent: AgentHandle) -> Result<Vec<Row>> {
    let row = |id, action, target, from: &str| {
        let description = format!("{}{from}", tooling::deed(world, action, target));
        anyhow::Ok(Row { id, description, standing: standing(world, agent, id, action, target)? })
    };
    let mut rows = Vec::new();
    for (id, command) in world.commands(agent)? {
        rows.push(row(Given::Command(Thing(id.0)), command.action, command.target, "")?);
    }
    for order in world.orders(agent)? {
        let from = world.describe(order.by.into()).map(|name| format!(", from {name}"));
        let from = from.unwrap_or_default();
        rows.push(row(Given::Order(Thing(order.id.0)), order.action, order.target, &from)?);
    }
    Ok(rows)
}

fn standing(
    world: &World,
    agent: AgentHandle,
    id: Given,
    action: ActionId,
    target: Target,
) -> Result<String> {
    let motive = match id {
        Given::Command(Thing(id)) => Motive::Command(CommandId(id)),
        Given::Order(Thing(id)) => Motive::Order(OrderId(id)),
    };
    if let Some(intent) = world.intent(agent)?.filter(|intent| intent.motive == motive) {
        let is_queued = intent.queued_behind.is_some();
        return Ok(if is_queued { "waits in a queue there" } else { "under way" }.into());
    }
    if world.explain(agent)?.bids.first().is_some_and(|winner| winner.motive == motive) {
        return Ok("about to begin".into());
    }
    // Several slots can offer one action, and one that is to be had is enough.
    let menu = world.menu(agent, target).unwrap_or_default();
    let refusals = menu.into_iter().filter(|it| it.action == action).map(|it| it.refusal);
    Ok(match refusals.collect::<Option<Vec<_>>>().as_deref() {
        Some([refusal, ..]) => format!("cannot be done now, since {refusal}"),
        _ => format!("waits behind {}", tooling::doing(world, agent)?),
    })
}

/// For the event that ends a command or an order: which it was, and words on how it went.
pub fn ending(world: &World, event: &Event) -> Option<(Given, String)> {
    let (id, outcome, reason) = match event.what {
        Happening::CommandEnded { command, outcome, reason } => {
            (Given::Command(Thing(command.0)), outcome, reason)
        }
        Happening::OrderEnded { order, outcome, reason } => {
            (Given::Order(Thing(order.0)), outcome, reason)
        }
        _ => return None,
    };
    let deed = event.action.map_or("(gone)".into(), |it| tooling::deed(world, it, event.target));
    let ended = match outcome {
        Outcome::Done => "is done",
        Outcome::Failed => "failed",
        _ => "was broken off",
    };
    let since = reason.map(|reason| format!(", since {reason}")).unwrap_or_default();
    Some((id, format!("order to {deed} {ended}{since}")))
}
