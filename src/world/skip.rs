//! Lets a long time pass at once, and tells the host only what it needs to catch up.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Engine, Outbox};
use crate::handle::{AgentHandle, Handle};
use crate::ids::{ActionId, RoleId, StockId};
use crate::logic::Term;
use crate::state::*;

/// So many handovers of one skip are told one by one, and later ones are summed.
const SEPARATE_HANDOVERS: usize = 1 << 16;

/// An agent, its action and target, a stock, and from and to whom that goes.
type Deal = (AgentHandle, Option<ActionId>, Term, StockId, [Option<Party>; 2]);

/// Decides what the host hears of a skip while it lasts.
pub(super) struct Summary {
    /// For each agent, whether the host knows of the action that it is at.
    knows_action: Vec<bool>,
    /// The roles that have been put on or taken off, each with whether it is now worn.
    roles: FxHashMap<(AgentHandle, RoleId), bool>,
    handovers: usize,
    /// Where in the queue the sum of each sort of handover waits.
    sums: FxHashMap<Deal, usize>,
}

impl Summary {
    /// Of the actions during a skip, the host hears only the rest of those that it knew of.
    pub fn hear(&mut self, event: &Event, outbox: &mut Outbox) {
        let is_told = match event.what {
            Happening::Started => self.knows_action[event.agent.index()],
            Happening::Ended { .. } => std::mem::take(&mut self.knows_action[event.agent.index()]),
            Happening::Handover(handover) => !self.add_to_sum(event, handover, outbox),
            Happening::Role { role, worn } => {
                // A second change undoes the first.
                if self.roles.remove(&(event.agent, role)).is_none() {
                    self.roles.insert((event.agent, role), worn);
                }
                false
            }
            Happening::Chosen { .. }
            | Happening::Phase { .. }
            | Happening::Moved
            | Happening::Method { .. } => false,
            _ => true,
        };
        if is_told {
            outbox.post(*event);
        }
    }

    /// Returns whether an event that is waiting already now tells of it.
    fn add_to_sum(&mut self, event: &Event, handover: Handover, outbox: &mut Outbox) -> bool {
        self.handovers += 1;
        if self.handovers <= SEPARATE_HANDOVERS || !outbox.wanted.contains(EventKinds::HANDOVER) {
            return false;
        }
        let Handover { stock, amount, from, to } = handover;
        let deal = (event.agent, event.action, Term::of(event.target), stock, [from, to]);
        let position = *self.sums.entry(deal).or_insert(outbox.backlog().events.len());
        outbox.add_to_handover(position, amount)
    }
}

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
            living.map(|(handle, agent)| (handle, agent.motion.body, agent.detail)).collect();
        let tickets: Vec<_> =
            self.state.agents.handles().map(|it| (it, ticket(self, it))).collect();
        let is_busy =
            |(_, agent): (u32, Option<&Agent>)| agent.is_some_and(|it| it.activity.is_some());
        let knows_action = self.state.agents.history().map(is_busy).collect();
        let (roles, handovers, sums) = Default::default();
        self.skipping = Some(Summary { knows_action, roles, handovers, sums });

        for &(agent, ..) in &before {
            self.recast(agent, Body::Simulated, Detail::Far);
        }
        self.run(beats);
        for &(agent, body, detail) in &before {
            self.recast(agent, body, detail);
        }

        let Some(Summary { knows_action, roles, .. }) = self.skipping.take() else { return };
        // Off before on, so that a game with one costume for each agent ends with the right one.
        let mut roles = Vec::from_iter(roles);
        roles.sort_unstable_by_key(|&((agent, role), worn)| (agent.index(), worn, role));
        for ((agent, role), worn) in roles {
            self.edit().announce(agent, None, Target::Nothing, Happening::Role { role, worn });
        }
        for &(agent, ..) in before.iter().filter(|(_, body, _)| *body == Body::Hosted) {
            self.edit().announce(agent, None, Target::Nothing, Happening::Moved);
        }
        for (agent, shown) in tickets {
            if ticket(self, agent) != shown {
                self.retell(agent, !knows_action[agent.index()]);
            }
        }
        // Past the tally, which saw all of this as it happened.
        self.state.news.drain(..).for_each(|event| self.outbox.post(event));
    }

    fn recast(&mut self, agent: AgentHandle, body: Body, detail: Detail) {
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
            if phase == Phase::Perform {
                edit.announce_action(agent, Happening::Started);
            }
        }
        edit.announce_action(agent, Happening::Phase { phase, ticket });
    }
}
