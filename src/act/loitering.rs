//! Those with nothing to do keep out of each other's way, and shift and stroll now and then.

use smallvec::SmallVec;

use super::spacing::Wish;
use super::{Haste, WorldMut};
use crate::geometry::Location;
use crate::handle::{AgentHandle, Handle};
use crate::logic::Term;
use crate::random::{Dice, Purpose};
use crate::scenario::Until;
use crate::state::{Detail, Motive, Outcome, Phase, Reason, Target, Ticket, WorldRef};

/// The least and the most host seconds for which an idler stands still.
const STANDS_FOR: [f32; 2] = [20.0, 100.0];
const STROLLS_TRIED: u64 = 6;

impl WorldRef<'_> {
    /// Whether the agent's action needs no object, and would be as good a step away.
    fn may_step_aside(self, handle: AgentHandle) -> bool {
        self.state.agents[handle].activity.as_ref().is_some_and(|activity| {
            let offer = &self.tables.offers[activity.offer];
            matches!(activity.motive, Motive::Idle | Motive::Schedule | Motive::Role(_))
                && matches!(activity.target, Target::Nothing | Target::Point(_))
                && offer.task.is_none()
                && offer.motility.moving.is_none()
                && offer.participants.is_empty()
        })
    }

    /// Whether the agent only passes the time, so that nothing is lost if it stops and starts again.
    fn is_loitering(self, handle: AgentHandle) -> bool {
        let agent = &self.state.agents[handle];
        let Some(activity) = agent.activity.as_ref().filter(|_| self.may_step_aside(handle)) else {
            return false;
        };
        let offer = &self.tables.offers[activity.offer];
        let is_idle = [self.character(agent).idle, self.tables.wait].contains(&Some(offer.action));
        is_idle
            && !agent.paused
            && (activity.phase, offer.until) == (Phase::Perform, Until::Interrupted)
            && offer.enter + offer.exit + offer.cooldown == 0.0
            && offer.reliefs.is_empty()
            && offer.transfers.is_empty()
            && offer.on_start.is_empty()
            && offer.on_done.is_empty()
    }

    /// The game seconds after which an idler strolls, if it does. Nobody sees a far one.
    pub(super) fn stands_for(self, handle: AgentHandle) -> Option<f64> {
        let agent = &self.state.agents[handle];
        let strolls = agent.detail == Detail::Near
            && self.character(agent).stroll > 0.0
            && self.is_loitering(handle)
            // Off the paths there may be walls that only the game knows of.
            && !self.state.map.has_waypoints(agent.motion.location.area);
        strolls.then(|| {
            let share =
                Dice::new(self.state.seed, handle).roll(Purpose::Stroll, [agent.choices.into(), 0]);
            f64::from(STANDS_FOR[0] + share * (STANDS_FOR[1] - STANDS_FOR[0]))
                * self.state.clock.speed
        })
    }

    /// A free place in the square of side `stroll` that the agent is in. The squares are fixed, so
    /// that it never drifts away.
    pub(super) fn stroll(self, handle: AgentHandle) -> Option<Location> {
        let (agent, map) = (&self.state.agents[handle], &self.state.map);
        // It stands still for whoever has come to attend to it.
        if self.state.aiming.get(Term::of(handle.into())).next().is_some() {
            return None;
        }
        let (here, side) = (agent.motion.location, self.character(agent).stroll);
        let [across, along, height] = map.up().split(here.position);
        let (dice, place) =
            (Dice::new(self.state.seed, handle), self.appointment(agent).and_then(|it| it.place));
        (1..=STROLLS_TRIED).find_map(|attempt| {
            let within = |metres: f32, axis: u64| {
                let share = dice.roll(Purpose::Stroll, [agent.choices.into(), 2 * attempt + axis]);
                ((metres / side + 0.5).floor() + share - 0.5) * side
            };
            let point = map.up().join([within(across, 0), within(along, 1), height]);
            let wish = Wish { agent: handle, anchor: here, is_to_linger: true };
            self.try_place(wish, point).filter(|there| {
                there.distance(here) >= self.tables.choice.personal_space
                    && place.is_none_or(|place| self.is_at(agent, place, *there))
            })
        })
    }

    /// Where an agent whose action is done on the spot goes first, if anywhere.
    pub(super) fn step_aside(self, handle: AgentHandle) -> Option<Location> {
        let agent = &self.state.agents[handle];
        let activity = agent.activity.as_ref().filter(|_| self.may_step_aside(handle))?;
        let (here, stand) = (agent.motion.location, agent.motion.stand);
        if activity.ticket != Ticket::default() {
            Some(activity.destination)
        } else if stand != here {
            Some(stand)
        } else if agent.is_distant() || self.is_clear(handle, here) {
            None
        } else {
            Some(self.free_place(Wish { agent: handle, anchor: here, is_to_linger: true }, 0))
        }
    }
}

impl WorldMut<'_> {
    /// The agent has arrived at a seat. Idlers who stand on it choose again, and so step aside.
    pub(super) fn displace_idlers(&mut self, handle: AgentHandle) {
        let (view, metres) = (self.view(), self.tables.choice.personal_space);
        let here = view.state.agents[handle].motion.stand;
        let is_in_the_way = |other: &AgentHandle| {
            view.state.agents[*other].motion.stand.distance(here) < metres
                && view.is_loitering(*other)
        };
        let mut idlers: SmallVec<[_; 4]> =
            view.state.stands.around(here, metres).filter(is_in_the_way).collect();
        idlers.sort_unstable_by_key(|idler| idler.index());
        for idler in idlers {
            self.leave(idler, Outcome::Interrupted, Some(Reason::MadeWay), Haste::Calm);
        }
    }
}
