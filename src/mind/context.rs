//! What one decision reads.

use super::formulas;
use super::repertoire::{Repertoire, Repertoires};
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::scenario::{Aspect, Character, Modulation};
use crate::state::{Activity, Agent, NeedBlock, Phase, WorldRef};

/// One agent's view of the world at this beat.
pub(crate) struct DecisionContext<'a> {
    pub(super) view: WorldRef<'a>,
    pub(super) handle: AgentHandle,
    pub(super) agent: &'a Agent,
    pub(super) character: &'a Character,
    pub(super) repertoire: &'a Repertoire,
    pub(super) blocks: &'a [NeedBlock],
    pub(super) interval: u32,
    pub(super) here: Location,
    /// Game seconds.
    pub(super) seconds_per_metre: f32,
    pub(super) walking_cost: f32,
    /// These three as the agent's emotions make them.
    pub(super) modulation: Modulation,
    pub(super) presence: f32,
    pub(super) persistence: f32,
}

impl<'a> DecisionContext<'a> {
    #[inline(always)]
    pub fn new(view: WorldRef<'a>, repertoires: &'a Repertoires, handle: AgentHandle) -> Self {
        let agent = &view.state.agents[handle];
        let clock_speed = view.state.clock.speed as f32;
        let (choice, modulation) = (&view.tables.choice, view.modulation(agent));
        Self {
            modulation,
            presence: formulas::absorption(choice.presence, modulation[Aspect::Focus]),
            persistence: formulas::absorption(choice.persistence, modulation[Aspect::Focus]),
            view,
            handle,
            agent,
            character: view.character(agent),
            repertoire: &repertoires.characters[agent.character],
            blocks: &view.state.needs[agent.needs],
            interval: repertoires.interval,
            here: agent.motion.location(view.state.clock.beat),
            seconds_per_metre: clock_speed / agent.motion.speed,
            walking_cost: formulas::walking_cost(choice.travel_cost, agent.mean_rise, clock_speed),
        }
    }

    /// The agent is in an exit phase or half way through a portal, which only a danger cuts short.
    #[inline]
    pub(super) fn is_committed(&self) -> bool {
        self.agent.activity.as_ref().is_some_and(|activity| {
            activity.phase == Phase::Exit
                || activity.phase == Phase::Enter && activity.crossing.is_some()
        })
    }

    /// The action in hand, unless it is already over but for its exit.
    #[inline]
    pub(super) fn current(&self) -> Option<&'a Activity> {
        self.agent.activity.as_ref().filter(|activity| activity.phase != Phase::Exit)
    }

    /// Every route is a straight line.
    #[inline]
    pub(super) fn walks_straight(&self) -> bool {
        self.view.state.map.is_open()
            && self.view.tables.area_count == 1
            && self.agent.extras().known_dangers.is_empty()
    }
}
