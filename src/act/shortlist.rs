//! Picks the matches that bid, when a plan has too many matches to weigh them all.
//!
//! Half of those picked are the nearest. The other matches take turns in the second half, so that a
//! usable match is found even if all the near ones are taken or out of reach.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::limits;
use crate::state::{Intention, Target, WorldRef};
use crate::time::Beat;

const NEAREST: usize = limits::MATCHES / 2;
const IN_TURN: usize = limits::MATCHES - NEAREST;

impl WorldMut<'_> {
    /// Picks exactly [`limits::MATCHES`] of `found`, which must hold more than that.
    pub(super) fn shortlist(
        &self,
        agent: AgentHandle,
        found: &[Intention],
    ) -> impl Iterator<Item = Intention> + use<> {
        let view = self.view();
        let here = view.state.agents[agent].motion.location(view.state.clock.beat);
        let metres = |found: &Intention| {
            let target = view.aim(agent, found).map_or(Target::Nothing, |aim| aim.target());
            match view.locate(target) {
                // A target in another area is infinitely far, but must sort before a removed
                // target.
                Some(there) => here.distance(there).min(f32::MAX),
                None if target == Target::Nothing => 0.0,
                None => f32::INFINITY,
            }
        };
        let mut ranked = Vec::from_iter(found.iter().map(|found| (metres(found), *found)));
        ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
        let living = ranked.partition_point(|(metres, _)| metres.is_finite());
        ranked.truncate(living.max(limits::MATCHES));
        let others = &mut ranked[NEAREST..];
        let first = self.view().shortlist_round(view.state.clock.beat) * IN_TURN as u64
            % others.len() as u64;
        others.rotate_left(first as usize);
        ranked.into_iter().take(limits::MATCHES).map(|(_, found)| found)
    }

    /// Marks shortlisted plans as stale once in each round, so that other matches get their turn.
    /// The plan that the agent is carrying out is left alone.
    pub(super) fn turn_to_other_matches(&mut self, handle: AgentHandle) {
        let agent = &self.state.agents[handle];
        let thoughts = agent.thoughts();
        if thoughts.intentions.len() < limits::MATCHES
            || self.view().shortlist_round(agent.decided)
                == self.view().shortlist_round(self.state.clock.beat)
        {
            return;
        }
        let plans = thoughts.intentions.chunk_by(|one, other| one.plan == other.plan);
        let shortlisted =
            plans.filter(|found| found.len() == limits::MATCHES).map(|found| found[0].plan);
        let waiting =
            shortlisted.filter(|plan| thoughts.pursued.is_none_or(|own| own.plan != *plan));
        let topics = waiting.fold(0, |topics, plan| topics | self.tables.story.plans[plan].topics);
        self.thoughts(handle).stale |= topics;
    }
}

impl WorldRef<'_> {
    /// Counts up once in each `recheck_every`.
    pub(super) fn shortlist_round(self, beat: Beat) -> u64 {
        let beats = self.state.clock.beats_in_game(self.tables.choice.recheck_every);
        beat / beats.max(self.state.agenda.interval())
    }
}
