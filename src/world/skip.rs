//! Lets a long time pass at once, and tells the host only what it needs to catch up.

use rustc_hash::FxHashSet;

use super::Engine;
use super::summary::Summary;
use crate::handle::{AgentHandle, Handle};
use crate::state::*;

impl Engine {
    /// The skip ends when [`run`](Self::run) has let so many beats pass. One that is under way grows by them.
    pub fn begin_skip(&mut self, beats: u64) {
        if let Some(skip) = &mut self.state.skip {
            return skip.until += beats;
        }
        let detail = if self.view().is_populous() { Detail::Distant } else { Detail::Far };
        self.state.skip = Some(Skip { until: self.state.clock.beat + beats, detail });
        let tickets =
            self.state.agents.history().map(|(_, agent)| Some(agent?.activity.as_ref()?.ticket));
        self.skipping = Some(Summary::new(tickets.collect()));
        for agent in Vec::from_iter(self.state.agents.handles()) {
            if self.state.agents.contains(agent) {
                self.edit().join_skip(agent);
                self.tell();
            }
        }
    }

    /// Zero if no skip is under way.
    pub fn beats_to_skip(&self) -> u64 {
        self.state.skip.map_or(0, |skip| skip.until.saturating_sub(self.state.clock.beat))
    }

    pub(super) fn end_skip(&mut self) {
        self.state.skip = None;
        let mut moved = Vec::from_iter(self.state.agents.handles());
        moved.retain(|agent| {
            let has_moved = self.state.agents.contains(*agent) && self.edit().leave_skip(*agent);
            self.tell();
            has_moved
        });

        let Summary { tickets, knows_action, roles, areas, .. } =
            self.skipping.take().unwrap_or_default();
        // Announce roles taken off before roles put on, so that a game with one costume for each
        // agent ends with the right one.
        let mut roles = Vec::from_iter(roles);
        roles.sort_unstable_by_key(|&((agent, role), worn)| (agent.index(), worn, role));
        for ((agent, role), worn) in roles {
            self.edit().announce(agent, None, Target::Nothing, Happening::Role { role, worn });
        }
        let mut areas = Vec::from_iter(areas);
        areas.sort_unstable_by_key(|(agent, _)| agent.index());
        for (agent, from) in areas {
            let here =
                self.state.agents.get(agent).map(|it| it.motion.location(self.state.clock.beat));
            if let Some(here) = here.filter(|here| here.area != from) {
                self.edit().announce(
                    agent,
                    None,
                    here.into(),
                    Happening::AreaChanged { from, to: here.area },
                );
            }
        }
        for agent in moved {
            self.edit().announce(agent, None, Target::Nothing, Happening::Moved);
        }
        for agent in Vec::from_iter(self.state.agents.handles()) {
            let ticket = self.state.agents[agent].activity.as_ref().map(|it| it.ticket);
            if ticket != tickets.get(agent.index()).copied().flatten() {
                self.retell(agent, knows_action.get(agent.index()) != Some(&true));
            }
        }
        // These events bypass the tally, which counted them as they happened.
        self.state.news.drain(..).for_each(|event| self.outbox.post(event));
    }

    /// Tells the host of a loaded world what every agent is doing.
    pub fn recap(&mut self) {
        self.state.news.retain(|event| !matches!(event.what, Happening::Phase { .. }));
        let waiting = self.outbox.backlog().events.iter().filter_map(|event| match event.what {
            Happening::Phase { ticket, .. } => Some(ticket),
            _ => None,
        });
        let waiting = FxHashSet::from_iter(waiting);
        let is_untold = |agent: &Agent| {
            agent.activity.as_ref().is_some_and(|activity| !waiting.contains(&activity.ticket))
        };
        let untold = self.state.agents.iter().filter(|(_, agent)| is_untold(agent));
        for agent in Vec::from_iter(untold.map(|(handle, _)| handle)) {
            self.retell(agent, false);
        }
        self.tell();
    }

    fn retell(&mut self, agent: AgentHandle, from_the_start: bool) {
        let Some(Activity { phase, ticket, rank, motive, .. }) = self.state.agents[agent].activity
        else {
            return;
        };
        let mut edit = self.edit();
        if from_the_start {
            edit.announce_action(agent, Happening::Chosen { rank, motive });
            if edit.state.agents[agent].is_at_it() {
                edit.announce_action(agent, Happening::Started);
            }
        }
        edit.announce_action(agent, Happening::Phase { phase, ticket });
    }
}
