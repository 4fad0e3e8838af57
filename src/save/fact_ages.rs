//! The section that holds since when facts are known, for plans that take them oldest first.

use super::container::{Reader, Tag, Writer};
use super::facts::{self, SavedFact};
use super::format::{F64, Finite, Ref};
use super::restorer::Restorer;
use crate::error::Result;
use crate::handle::{AgentHandle, Handle};
use crate::state::State;

/// The believer, or none for the world; the fact; and the time. Absent in format 1.
const FACT_AGES: Tag = *b"SINC";

pub(super) fn write_fact_ages(file: &mut Writer, state: &State) {
    let beliefs =
        state.agents.iter().map(|(it, agent)| (Some(it.bits()), &agent.thoughts().beliefs));
    let records = beliefs.chain([(None, &*state.facts)]).flat_map(|(believer, store)| {
        let dated = store.all().iter().filter(|known| known.since != 0.0);
        dated.map(move |known| (believer, facts::fact(known.fact), Finite(known.since)))
    });
    file.records(FACT_AGES, records);
}

impl<'a> Restorer<'a> {
    pub fn fact_ages(&mut self, file: &Reader<'a>) -> Result<()> {
        file.each(FACT_AGES, |(believer, fact, since): (Option<Ref>, SavedFact, F64)| {
            let believer: Option<AgentHandle> = believer.map(|it| self.names.handle(it));
            let Some(fact) = self.fact(&fact, believer.unwrap_or_default()) else { return Ok(()) };
            let state = &mut *self.edit.state;
            match believer {
                Some(believer) => {
                    let agent = state.agents.get_mut(believer).filter(|it| it.has_thoughts());
                    let known = agent.and_then(|it| it.thoughts_mut().beliefs.get_mut(fact));
                    known.into_iter().for_each(|known| known.since = since.0);
                }
                None => state.facts.set_age(fact, since.0),
            }
            Ok(())
        })
    }
}
