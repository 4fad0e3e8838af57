//! The sections that hold what each agent sleeps until, and what it watches.
//!
//! They are true only of the engine and the scenario that wrote them. Under any other, every agent
//! is woken, and looks ahead again.

use super::container::{Reader, Tag, Writer};
use super::restorer::Restorer;
use crate::error::Result;
use crate::handle::{AgentHandle, Handle};
use crate::state::{Agent, Alertness, State, Topic};

/// The hash of the engine's source.
const ENGINE: Tag = *b"SLPE";
/// A [`Record`] for each agent, in order.
const SLEEPS: Tag = *b"SLEP";

const THIS_ENGINE: &str = env!("CONATUS_SOURCE_HASH");

/// The due beat, the three parts of [`Alertness`], the schedule's conditions that were met, and the topics.
type Record = (u64, (bool, u8, bool), u64, Vec<[u8; 8]>);

pub(super) fn write_sleeps(file: &mut Writer, state: &State) {
    let record = |(agent, record): (AgentHandle, &Agent)| -> Record {
        let (index, conditions_met) = (agent.index(), record.life().conditions_met);
        let (due, Alertness { must_decide, short_sleeps, is_dozing }) =
            state.agenda.sleep_of(index, state.clock.beat);
        let topics = state.agenda.topics(index).map(|topic| topic.0.to_le_bytes());
        (due, (must_decide, short_sleeps, is_dozing), conditions_met, topics.collect())
    };
    file.records(ENGINE, [THIS_ENGINE]);
    file.records(SLEEPS, state.agents.iter().map(record));
}

impl Restorer<'_> {
    pub fn restore_sleeps(&mut self, file: &Reader<'_>) -> Result<()> {
        let state = &mut *self.edit.state;
        let mut agents = Vec::from_iter(state.agents.handles()).into_iter();
        if !self.is_patch && file.all::<&str>(ENGINE)? == [THIS_ENGINE] {
            file.each(SLEEPS, |record: Record| {
                let (due, (must_decide, short_sleeps, is_dozing), conditions_met, topics) = record;
                let Some(agent) = agents.next() else { return Ok(()) };
                let mut topics =
                    Vec::from_iter(topics.into_iter().map(u64::from_le_bytes).map(Topic));
                topics.sort_unstable();
                topics.dedup();
                if conditions_met != 0 {
                    state.agents[agent].life_mut().conditions_met = conditions_met;
                }
                let alertness = Alertness { must_decide, short_sleeps, is_dozing };
                let due = due.max(state.clock.beat + 1);
                state.agenda.put_to_sleep(agent.index(), due, alertness, &topics);
                Ok(())
            })?;
        }
        agents.for_each(|agent| state.wake_in_turn(agent));
        Ok(())
    }
}
