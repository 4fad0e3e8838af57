//! Lets a long time pass at once, and tells the host only what it needs to catch up.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Engine;
use super::summary::Summary;
use crate::handle::{AgentHandle, Handle};
use crate::state::*;

impl Engine {
    pub fn skip(&mut self, beats: u64) {
        let ticket =
            |engine: &Self, agent| Some(engine.state.agents[agent].activity.as_ref()?.ticket);
        let view = self.view();
        let living =
            self.state.agents.iter().filter(|(_, agent)| {
                !agent.paused && !agent.taken && !view.character(agent).mindless
            });
        let mut before: Vec<(AgentHandle, Body, Detail)> =
            living.map(|(handle, agent)| (handle, agent.motion.body, agent.detail)).collect();
        let tickets = FxHashMap::from_iter(
            self.state.agents.handles().map(|agent| (agent, ticket(self, agent))),
        );
        let is_busy = |(_, agent): (u32, Option<&Agent>)| {
            agent.is_some_and(|living| living.activity.is_some())
        };
        let knows_action = self.state.agents.history().map(is_busy).collect();
        self.skipping = Some(Summary::new(knows_action));

        for &(agent, ..) in &before {
            self.set_body_and_detail(agent, Body::Simulated, Detail::Far);
        }
        let usual = std::mem::replace(&mut self.state.usual_detail, Detail::Far);
        self.run(beats);
        self.state.usual_detail = usual;
        before.retain(|(agent, ..)| self.state.agents.contains(*agent));
        let newcomers = self.state.agents.handles().filter(|agent| !tickets.contains_key(agent));
        before.extend(newcomers.map(|agent| (agent, Body::Simulated, usual)));
        for &(agent, body, detail) in &before {
            self.set_body_and_detail(agent, body, detail);
        }

        let Some(Summary { knows_action, roles, areas, .. }) = self.skipping.take() else { return };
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
        for &(agent, ..) in before.iter().filter(|(_, body, _)| *body == Body::Hosted) {
            self.edit().announce(agent, None, Target::Nothing, Happening::Moved);
        }
        for agent in Vec::from_iter(self.state.agents.handles()) {
            if ticket(self, agent) != tickets.get(&agent).copied().flatten() {
                self.retell(agent, knows_action.get(agent.index()) != Some(&true));
            }
        }
        // These events bypass the tally, which counted them as they happened.
        self.state.news.drain(..).for_each(|event| self.outbox.post(event));
    }

    fn set_body_and_detail(&mut self, agent: AgentHandle, body: Body, detail: Detail) {
        self.edit().set_body(agent, body);
        self.edit().set_detail(agent, detail);
        self.tell();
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
