//! Lets a long time pass at once, and tells the host only what it needs to catch up.

use super::Engine;
use crate::handle::{AgentHandle, Handle};
use crate::state::{Agent, Body, Detail, Event, Happening, Phase, Target};

impl Engine {
    pub fn skip(&mut self, beats: u64) {
        let view = self.view();
        let living =
            self.state.agents.iter().filter(|(_, agent)| {
                !agent.paused && !agent.taken && !view.character(agent).mindless
            });
        let before: Vec<(AgentHandle, Body, Detail)> =
            living.map(|(handle, agent)| (handle, agent.frame.body, agent.detail)).collect();
        let is_busy =
            |(_, agent): (u32, Option<&Agent>)| agent.is_some_and(|it| it.activity.is_some());
        self.skipping = Some(self.state.agents.history().map(is_busy).collect());

        for &(agent, ..) in &before {
            self.recast(agent, Body::Simulated, Detail::Far);
        }
        self.run(beats);
        for &(agent, body, detail) in &before {
            self.recast(agent, body, detail);
        }

        let known = self.skipping.take().unwrap_or_default();
        for &(agent, ..) in before.iter().filter(|(_, body, _)| *body == Body::Hosted) {
            self.stage().announce(agent, None, Target::Nothing, Happening::Moved);
        }
        self.recap(|agent| !known[agent.index()]);
    }

    fn recast(&mut self, agent: AgentHandle, body: Body, detail: Detail) {
        self.stage().set_body(agent, body);
        self.state.agents[agent].detail = detail;
        self.state.wake(agent);
        self.tell();
    }

    /// Tells the host what every agent is doing: from the start, where that is news to it.
    pub fn recap(&mut self, is_news: impl Fn(AgentHandle) -> bool) {
        for index in 0..self.state.agents.extent() {
            let agent = self.state.agents.handle_at(index);
            let Some(activity) = self.state.agents.get(agent).and_then(|it| it.activity.as_ref())
            else {
                continue;
            };
            let (phase, ticket) = (activity.phase, activity.ticket);
            let chosen = Happening::Chosen { rank: activity.rank, motive: activity.motive };
            let started = (phase == Phase::Perform).then_some(Happening::Started);
            let beginning =
                [Some(chosen), started].into_iter().flatten().filter(|_| is_news(agent));
            for what in beginning.chain([Happening::Phase { phase, ticket }]) {
                self.stage().narrate(agent, what);
            }
        }
        // Past the tally, which saw all of this as it happened.
        for event in self.state.news.drain(..) {
            self.outbox.post(event);
        }
    }
}

/// Of the actions during a skip, the host hears only the rest of those that it knew of.
pub(super) fn is_worth_telling(known: &mut [bool], event: &Event) -> bool {
    match event.what {
        Happening::Started => known[event.agent.index()],
        Happening::Ended { .. } => std::mem::take(&mut known[event.agent.index()]),
        Happening::Chosen { .. } | Happening::Phase { .. } | Happening::Moved => false,
        _ => true,
    }
}
