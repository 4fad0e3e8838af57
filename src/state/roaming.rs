//! Actions that move the body while they are performed, and how near and how fast any action goes.

use super::{Agent, Motive, Phase, Roam, Target, WorldRef};
use crate::geometry::Vec3;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::scenario::{Offer, Roaming};

/// Metres, for an action that has no `range`.
const FOLLOWS_AT: f32 = 2.5;
const KEEPS_AWAY: f32 = 8.0;
const ROAMS_WITHIN: f32 = 6.0;
const ARMS_REACH: f32 = 2.0;
/// The share of its range to which an agent closes, so that a step of the target's does not undo it.
const CLOSES_TO: f32 = 0.7;
/// How near one who keeps up with a moving target would have to come, for its walk to end.
const ON_ITS_HEELS: f32 = 0.6;
/// With no `gait`, one who follows or who answers a threat goes up to so many times its speed.
const HURRYING: f32 = 2.8;

impl Agent {
    #[inline]
    pub fn roam(&self) -> Option<&Roam> {
        self.dealings().roam.as_ref()
    }

    /// Whether its action has started and has not begun to end, though it may be on the move.
    #[inline]
    pub fn is_at_it(&self) -> bool {
        self.activity.as_ref().is_some_and(|it| match it.phase {
            Phase::Perform => true,
            Phase::Exit => false,
            _ => self.roam().is_some_and(|roam| roam.has_started),
        })
    }
}

impl Offer {
    /// With no key, what has an effect on an agent stays with that agent until it has had it.
    pub fn roaming(&self, target: Target) -> Option<Roaming> {
        let keeps_up = matches!(target, Target::Agent(_))
            && self.joint.is_none()
            && (self.motility.range.is_some() || self.pays_at_end());
        match self.motility.moving {
            Some(Roaming::Follow | Roaming::KeepAway) if target == Target::Nothing => None,
            moving => moving.or(keeps_up.then_some(Roaming::KeepUp)),
        }
    }

    pub fn range(&self) -> f32 {
        self.motility.range.unwrap_or(match self.motility.moving {
            Some(Roaming::Follow) => FOLLOWS_AT,
            Some(Roaming::KeepAway) => KEEPS_AWAY,
            Some(_) => ROAMS_WITHIN,
            None => ARMS_REACH,
        })
    }

    /// How far from its target it is done, if its range says.
    pub fn distance_kept(&self) -> Option<f32> {
        match self.motility.moving {
            None => self.motility.range.map(|range| CLOSES_TO * range),
            Some(moving) => (moving == Roaming::Follow).then(|| CLOSES_TO * self.range()),
        }
    }
}

impl WorldRef<'_> {
    #[inline]
    pub fn roaming(self, agent: &Agent) -> Option<Roaming> {
        let activity = agent.roam().and(agent.activity.as_ref())?;
        self.tables.offers[activity.offer].roaming(activity.target)
    }

    /// How near to its goal the agent's walk ends, if its action has a say in that.
    #[inline]
    pub fn own_stopping_distance(self, handle: AgentHandle) -> Option<f32> {
        let agent = &self.state.agents[handle];
        let activity = agent.activity.as_ref()?;
        let offer = &self.tables.offers[activity.offer];
        match agent.roam() {
            _ if !activity.is_at_target(offer) || activity.target == Target::Nothing => None,
            Some(roam) if roam.has_started && roam.point.is_none() && roam.target_speed > 0.0 => {
                Some(ON_ITS_HEELS)
            }
            _ => offer.distance_kept(),
        }
    }

    /// The most metres per host second at which its action has it go.
    pub fn top_speed(self, agent: &Agent) -> f32 {
        let gait = agent.activity.as_ref().map_or(1.0, |it| {
            let motility = self.tables.offers[it.offer].motility;
            let hurries =
                motility.moving == Some(Roaming::Follow) || matches!(it.motive, Motive::Threat(_));
            motility.gait.unwrap_or(if hurries { HURRYING } else { 1.0 })
        });
        agent.motion.speed * gait
    }

    /// Metres per host second, now.
    #[inline]
    pub fn walking_speed(self, handle: AgentHandle) -> f32 {
        let agent = &self.state.agents[handle];
        match (agent.roam().map_or(0.0, |roam| roam.speed), agent.activity.as_ref()) {
            (_, Some(it))
                if matches!(it.motive, Motive::Gathering(_)) && agent.roam().is_none() =>
            {
                self.top_speed(agent) * self.pace_of_party(handle) / agent.motion.speed
            }
            (0.0, _) => self.top_speed(agent),
            (speed, _) => speed,
        }
    }

    /// In the object's own frame. The game's replaces that of the object's kind.
    pub fn path_of(&self, object: ObjectHandle) -> &[Vec3] {
        let of_kind =
            || self.state.objects.get(object).map(|it| &self.tables.objects[it.kind].path);
        self.state.paths.get(&object).or_else(of_kind).map_or(&[], Vec::as_slice)
    }
}
