//! Lets a long time pass at once, and tells the host only what it needs to catch up.

use super::Engine;
use crate::handle::{AgentHandle, Handle};
use crate::state::{Activity, Agent, Body, Detail, Event, Happening, Phase, Target};

impl Engine {
    pub fn skip(&mut self, beats: u64) {
        let ticket =
            |engine: &Self, agent| Some(engine.state.agents[agent].activity.as_ref()?.ticket);
        let view = self.view();
        let living =
            self.state.agents.iter().filter(|(_, agent)| {
                !agent.paused && !agent.taken && !view.character(agent).mindless
            });
        let before: Vec<(AgentHandle, Body, Detail)> =
            living.map(|(handle, agent)| (handle, agent.frame.body, agent.detail)).collect();
        let tickets: Vec<_> =
            self.state.agents.handles().map(|it| (it, ticket(self, it))).collect();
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
        for (agent, shown) in tickets {
            if ticket(self, agent) != shown {
                self.retell(agent, !known[agent.index()]);
            }
        }
        // Past the tally, which saw all of this as it happened.
        self.state.news.drain(..).for_each(|event| self.outbox.post(event));
    }

    fn recast(&mut self, agent: AgentHandle, body: Body, detail: Detail) {
        self.stage().set_body(agent, body);
        self.state.agents[agent].detail = detail;
        self.state.wake(agent);
        self.tell();
    }

    /// Tells the host of a loaded world what every agent is doing.
    pub fn recap(&mut self) {
        self.state.news.retain(|event| !matches!(event.what, Happening::Phase { .. }));
        for agent in self.state.agents.handles().collect::<Vec<_>>() {
            self.retell(agent, false);
        }
        self.tell();
    }

    fn retell(&mut self, agent: AgentHandle, from_the_start: bool) {
        let Some(Activity { phase, ticket, rank, motive, .. }) = self.state.agents[agent].activity
        else {
            return;
        };
        let mut stage = self.stage();
        if from_the_start {
            stage.narrate(agent, Happening::Chosen { rank, motive });
            if phase == Phase::Perform {
                stage.narrate(agent, Happening::Started);
            }
        }
        stage.narrate(agent, Happening::Phase { phase, ticket });
    }
}

/// Of the actions during a skip, the host hears only the rest of those that it knew of.
pub(super) fn is_worth_telling(known: &mut [bool], event: &Event) -> bool {
    match event.what {
        Happening::Started => known[event.agent.index()],
        Happening::Ended { .. } => std::mem::take(&mut known[event.agent.index()]),
        Happening::Chosen { .. }
        | Happening::Phase { .. }
        | Happening::Moved
        | Happening::Fired { .. }
        | Happening::Role { .. }
        | Happening::Method { .. } => false,
        _ => true,
    }
}
