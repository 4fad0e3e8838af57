//! Seeing and hearing other agents, and remembering and telling what they do.
//!
//! Nobody has to be awake to notice. Once in each `decide_every` the world goes through those who are
//! watched, or are doing something worth noticing, and finds who perceives them. Only they are disturbed.

mod contacts;
mod deeds;
mod diary;
mod exposure;
mod gossip;
mod memories;

use smallvec::SmallVec;

use super::WorldMut;
use crate::handle::{AgentHandle, Handle};
use crate::time::NEVER;

type Agents = SmallVec<[AgentHandle; 64]>;

/// Host seconds after which a sight line that is no longer asked for is dropped.
const SIGHT_LINE_KEPT: f64 = 2.0;

impl WorldMut<'_> {
    /// Has agents look round at the next beat, if the scenario gives them cause.
    pub fn reschedule_senses(&mut self) {
        if !self.tables.noticing.watched.is_empty() {
            self.state.senses.due = self.state.clock.beat + 1;
        }
    }

    #[cold]
    pub fn look_and_listen(&mut self) {
        let (tables, clock) = (self.tables, self.state.clock);
        self.state.senses.due = NEVER;
        let addresses = self.state.directory.addresses(&self.state.agents);
        let watched = tables.noticing.watched.iter().flat_map(|it| addresses.of_character(*it));
        let mut watched = Agents::from_iter(watched);
        watched.sort_unstable_by_key(|agent| agent.index());
        watched.iter().for_each(|other| self.expose(*other));
        self.witness_deeds();
        self.review_contacts();
        let (senses, kept) = (&mut self.state.senses, clock.beats_in_host(SIGHT_LINE_KEPT));
        senses.sight_lines.retain(|_, line| clock.beat.saturating_sub(line.asked) <= kept);
        let is_steady = !tables.noticing.watched.is_empty() || !senses.alert.is_empty();
        let next = if is_steady {
            clock.beat
        } else {
            senses.deeds.iter().map(|it| it.due - 1).fold(NEVER, u64::min)
        };
        let interval = self.state.agenda.interval();
        senses.due = senses.due.min((next / interval).saturating_add(1).saturating_mul(interval));
    }

    /// The agent is leaving the world.
    pub(super) fn lose_track_of(&mut self, agent: AgentHandle) {
        let senses = &mut self.state.senses;
        senses.trails.remove(&agent);
        senses.deeds.retain(|deed| deed.doer != agent);
        senses.sight_lines.retain(|pair, _| pair.0 != agent && pair.1 != agent);
    }
}
