//! Agents as the debugger panel shows them: in words and numbers alone, with no nodes.

use conatus::tooling::{self, Note, Notes};
use conatus::{AgentHandle, BidInfo, NeedId, NeedInfo, Reason, Refusal};
use godot::prelude::*;

use super::Session;
use crate::values::{CallResult, record};

impl Session {
    /// Those who have each word of `filter` in their name, character or doing, in any letter case.
    pub fn agents_matching(
        &self,
        filter: &str,
    ) -> impl Iterator<Item = (AgentHandle, VarDictionary)> {
        let filter = filter.to_lowercase();
        self.world.agents().filter_map(move |agent| {
            let captions = self.captions(agent).ok()?;
            let (text, [name, _, doing]) = (captions.join(" ").to_lowercase(), captions);
            let matches = filter.split_whitespace().all(|word| text.contains(word));
            matches.then(|| (agent, record! { name: name, doing: doing }))
        })
    }

    pub fn inspect(&self, agent: AgentHandle) -> CallResult<VarDictionary> {
        let (world, [name, character, doing]) = (&self.world, self.captions(agent)?);
        let explanation = world.explain(agent)?;
        let need = |&id: &NeedId| {
            let NeedInfo { level, comfort, danger, .. } = world.need(agent, id).ok()?;
            Some(record! { name: self.name(id), level: level, comfort: comfort, danger: danger })
        };
        // That nothing asks for `go_to` or `flee` is no news.
        let is_worth_showing = |it: &&Refusal| {
            it.reason != Reason::NoMotive || !world.scenario().is_built_in(it.action)
        };
        let refusal = |it: &Refusal| {
            record! { deed: tooling::deed(world, it.action, it.target), why: it.to_string() }
        };
        Ok(record! {
            name: name,
            character: character,
            doing: doing,
            detail: world.agent(agent)?.detail.to_string(),
            day: world.day(),
            time_of_day: world.time_of_day(),
            needs: list(world.needs(agent)?.iter().filter_map(need)),
            bids: list(explanation.bids.iter().map(|bid| self.bid_row(bid))),
            refusals: list(explanation.refusals.iter().filter(is_worth_showing).map(refusal)),
            notes: list(tooling::notes(world, agent)?.into_iter().map(section)),
        })
    }

    /// Its name, its character, and what it is doing.
    fn captions(&self, agent: AgentHandle) -> CallResult<[String; 3]> {
        let world = &self.world;
        let character = world.scenario().name_of(world.agent(agent)?.character)?;
        Ok([world.describe(agent.into())?, character.into(), tooling::doing(world, agent)?])
    }

    fn bid_row(&self, bid: &BidInfo) -> VarDictionary {
        let factor = |(name, value): (&str, f32)| record! { name: name, value: value };
        record! {
            deed: tooling::deed(&self.world, bid.action, bid.target),
            purpose: tooling::purpose(&self.world, bid.motive).unwrap_or_default(),
            rank: bid.rank.to_string(),
            activation: bid.activation,
            factors: list(tooling::factors(bid.factors).map(factor)),
            metres: bid.metres,
            is_current: bid.current,
        }
    }
}

fn section(Notes { heading, rows }: Notes) -> VarDictionary {
    let row = |Note { level, words }| {
        record! { level: level.map_or(Variant::nil(), Variant::from), words: words }
    };
    record! { heading: heading, rows: list(rows.into_iter().map(row)) }
}

fn list(records: impl Iterator<Item = VarDictionary>) -> VarArray {
    records.map(|record| record.to_variant()).collect()
}
