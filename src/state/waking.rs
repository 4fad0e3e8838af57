//! How a change reaches the sleeping agents that it concerns.
//!
//! Every change to something that a decision reads must call `disturb` for the agent that it
//! belongs to, or `notify` for its topic.

use super::{Agenda, Channel, Detail, Party, State, Topic};
use crate::geometry::Location;
use crate::handle::{AgentHandle, Handle};
use crate::ids::ObjectKindId;

/// Above this radius all agents are disturbed, since the cells to notify grow as the radius cubed.
const WIDEST_NOTICE_METRES: f32 = 200.0;

impl State {
    /// Those who watch the topic decide at their next turn.
    #[inline]
    pub fn notify(&mut self, topic: Topic) {
        self.agenda.notify(topic, self.clock.beat);
    }

    /// As [`notify`](Self::notify), for the agents that watch any part of a ball.
    pub fn notify_near(&mut self, channel: Channel, at: Location, radius: f32) {
        if radius > WIDEST_NOTICE_METRES {
            return self.disturb_all();
        }
        Topic::all_at(channel, at, radius).for_each(|topic| self.notify(topic));
    }

    /// Notifies those who search there for objects of a kind, and those who search from its street.
    pub fn notify_searchers(&mut self, kind: ObjectKindId, at: Location) {
        self.notify_near(Channel::Objects(kind), at, 0.0);
        self.notify(Topic::objects_in(kind, at.area));
        // Until an edit of the portals has been applied, everyone is due to be disturbed anyway.
        if !self.map.edits.is_everything
            && let Some(address) = self.map.doors().address(at.area)
        {
            self.notify_near(Channel::Objects(kind), address, 0.0);
        }
    }

    /// Something about the agent has changed. It and its watchers decide at their next turn.
    #[inline]
    pub fn disturb(&mut self, agent: AgentHandle) {
        if !self.agenda.alertness(agent.index()).is_dozing {
            self.agenda.disturb(agent.index(), self.clock.beat);
        }
        self.notify_watchers_of(agent);
    }

    #[inline]
    pub fn notify_watchers_of(&mut self, agent: AgentHandle) {
        self.notify(Topic::thing(Party::Agent(agent)));
        if let Some(cell) = self.agents[agent].life().cell {
            self.notify(Topic::crowd(cell));
        }
    }

    /// As [`disturb`](Self::disturb), but the agent decides at the next beat, not at its turn.
    pub fn wake(&mut self, agent: AgentHandle) {
        self.disturb(agent);
        self.agenda.demand_decision(agent.index(), self.clock.beat + 1);
    }

    /// As [`wake`](Self::wake), for changes that may hit a whole crowd: far agents wake a few at a
    /// time.
    pub fn wake_in_turn(&mut self, agent: AgentHandle) {
        if self.agents[agent].detail == Detail::Near {
            return self.wake(agent);
        }
        self.notify_watchers_of(agent);
        let beat = self.clock.beat + 1 + Agenda::crowd_delay(agent.index());
        self.agenda.demand_decision(agent.index(), beat);
    }

    /// The unclaimed amount of one of the party's stocks has gone from `before` to `after`.
    pub(super) fn stock_changed(&mut self, party: Party, before: f64, after: f64) {
        let power_of_two = |amount: f64| amount.max(0.0).to_bits() >> (f64::MANTISSA_DIGITS - 1);
        self.notify(Topic::stocks(party));
        if let Party::Agent(agent) = party {
            self.disturb(agent);
        } else if power_of_two(after) < power_of_two(before) {
            self.notify(Topic::thing(party));
        }
    }

    /// For the rare change that anyone may have relied on, such as an edit of the map.
    pub fn disturb_all(&mut self) {
        let now = self.clock.beat;
        for (handle, agent) in self.agents.iter() {
            let index = handle.index();
            match agent.detail {
                Detail::Near => self.agenda.disturb(index, now),
                // It looks round soon enough, and watches nothing that could be out of date.
                _ if agent.lives_in_stretches() => {}
                Detail::Far | Detail::Distant => {
                    self.agenda.demand_decision(index, now + 1 + Agenda::crowd_delay(index))
                }
            }
        }
    }
}
