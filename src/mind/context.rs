//! What one decision reads.

use pulp::Arch;

use super::formulas;
use super::repertoire::{Repertoire, Repertoires};
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::interval::Interval;
use crate::scenario::{Aspect, Character};
use crate::space::Ground;
use crate::state::{Activity, Agent, NeedBlock, Phase, Sweep, WorldRef};

/// What all the decisions of a beat share.
#[derive(Clone, Copy)]
pub(crate) struct DecisionInput<'a> {
    pub view: WorldRef<'a>,
    pub repertoires: &'a Repertoires,
    /// The SIMD instruction set. All sets give bit-identical results.
    pub instructions: Arch,
    /// Whether a search may pass over targets that are too far to win.
    pub prunes: bool,
}

/// One agent's view of the world at this beat or, in a forecast, for one bound of its bids.
#[derive(Clone, Copy)]
pub(crate) struct DecisionContext<'a> {
    pub(super) view: WorldRef<'a>,
    pub(super) instructions: Arch,
    pub(super) prunes: bool,
    pub(super) handle: AgentHandle,
    pub(super) agent: &'a Agent,
    pub(super) character: &'a Character,
    pub(super) repertoire: &'a Repertoire,
    pub(super) blocks: &'a [NeedBlock],
    pub(super) here: Location,
    /// From here to where the agent is at the end of the forecast.
    pub(super) sweep: Sweep,
    pub(super) ground: Ground,
    /// Game seconds.
    pub(super) seconds_per_metre: f32,
    pub(super) walking_cost: f32,
    /// This field and the next three include the effect of the agent's emotions. `threshold` is a
    /// factor on thresholds, and `inertia` a factor on `hysteresis`.
    pub(super) threshold: f32,
    pub(super) inertia: Interval<f32>,
    pub(super) presence: f32,
    pub(super) persistence: f32,
    /// While a forecast works out the most that rivals can bid: the least that the current action
    /// bids.
    pub(super) floor: Option<f32>,
    /// The urge in that floor, times its tier, if it comes from the action's needs.
    pub(super) floor_urge: Option<f32>,
    /// The metres to the current action's target, if that floor rises with every step towards it.
    pub(super) metres_to_go: Option<f32>,
}

impl<'a> DecisionContext<'a> {
    #[inline]
    pub fn new(input: DecisionInput<'a>, handle: AgentHandle) -> Self {
        let DecisionInput { view, repertoires, instructions, prunes } = input;
        let (agent, choice) = (&view.state.agents[handle], &view.tables.choice);
        let (sweep, clock_speed) =
            (view.sweep(agent, view.horizon()), view.state.clock.speed as f32);
        let factor = |aspect| view.modulated(agent, aspect, view.horizon());
        let focus = factor(Aspect::Focus).get(view.bound());
        let offer = agent.activity.as_ref().map(|activity| &view.tables.offers[activity.offer]);
        let persistence = offer.and_then(|offer| offer.persistence).unwrap_or(choice.persistence);
        Self {
            view,
            instructions,
            prunes,
            handle,
            agent,
            character: view.character(agent),
            repertoire: &repertoires.characters[agent.character],
            blocks: &view.state.needs[agent.needs],
            here: sweep.from,
            sweep,
            ground: view.state.map.ground(sweep.from.area),
            seconds_per_metre: clock_speed / agent.motion.speed,
            walking_cost: formulas::walking_cost(choice.travel_cost, agent.mean_rise, clock_speed),
            threshold: factor(Aspect::Threshold).get(view.bound().opposite()),
            inertia: factor(Aspect::Hysteresis),
            presence: formulas::absorption(choice.presence, focus),
            persistence: formulas::absorption(persistence, focus),
            floor: None,
            floor_urge: None,
            metres_to_go: None,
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

    /// The current activity, unless it is in its exit phase.
    #[inline]
    pub(super) fn current(&self) -> Option<&'a Activity> {
        self.agent.activity.as_ref().filter(|activity| activity.phase != Phase::Exit)
    }

    /// Every route within the agent's area is a straight line.
    #[inline]
    pub(super) fn walks_straight(&self) -> bool {
        self.ground.is_open && self.agent.extras().known_dangers.is_empty()
    }
}
