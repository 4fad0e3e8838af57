//! What an agent is doing, in enough detail to show it.

use super::World;
use crate::error::Result;
use crate::geometry::{Location, Vec3};
use crate::handle::{AgentHandle, ObjectHandle, PortalHandle};
use crate::ids::{ActionId, SlotId, StepId};
use crate::mind::AT_HAND;
use crate::scenario::{Aspect, Until};
use crate::space::Corners;
use crate::state::*;

/// What an agent is doing now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Intent {
    /// The action.
    pub action: ActionId,
    /// What to play in this enter phase, for a method, a portal or a participant.
    pub step: Option<StepId>,
    /// The phase.
    pub phase: Phase,
    /// When the phase began, in game seconds since the world did. A pause puts it off.
    pub began: f64,
    /// How much of the phase is over, from 0 to 1; zero where its length is unknown.
    pub progress: f32,
    /// What the action is aimed at.
    pub target: Target,
    /// The name of the target's slot, if it has one.
    pub slot: Option<SlotId>,
    /// Which of that slot's places is claimed, from zero.
    pub seat: Option<u32>,
    /// How many are ahead of it, while it waits in this enter phase for the slot.
    pub queued_behind: Option<u32>,
    /// The participant, or the object of a step, that is being walked to or visited.
    pub participant: Option<ObjectHandle>,
    /// The participant last picked up.
    pub carrying: Option<ObjectHandle>,
    /// The portal that is being walked to or, in an enter phase, crossed.
    pub portal: Option<PortalHandle>,
    /// Where the body should be when the phase is over.
    pub destination: Location,
    /// How near to that is near enough, in metres.
    pub within: f32,
    /// Which way to face there: of length one, or zero for any.
    pub facing: Vec3,
    /// How strongly to play it: the action's `intensity`, as emotions and a plan make it.
    pub intensity: f32,
    /// The rank at which it won.
    pub rank: Rank,
    /// What asked for it.
    pub motive: Motive,
    /// Changes whenever there is something new to show.
    pub ticket: Ticket,
    /// The phase ends when the host [reports](World::report) it done.
    pub awaits_report: bool,
    /// How fast to go, in metres per host second: the agent's speed, at the action's gait or its target's pace.
    pub speed: f32,
    /// It is being performed. That is so in a travel phase too, if the action moves the body.
    pub has_started: bool,
}

impl World {
    /// What an agent is doing, if anything.
    #[inline]
    pub fn intent(&self, handle: AgentHandle) -> Result<Option<Intent>> {
        let (view, agent) = (self.engine.view(), self.checked_agent(handle)?);
        let Some(activity) = &agent.activity else { return Ok(None) };
        let offer = &view.tables.offers[activity.offer];
        let claimed = &agent.extras().participants;
        let portal = activity.crossing.map(|crossing| crossing.portal);
        let step = match portal {
            Some(portal) => view
                .state
                .map
                .portals()
                .get(portal)
                .and_then(|portal| view.tables.portals[portal.kind].step),
            None if activity.has_tasks => agent.step().and_then(|open| open.step),
            None => offer
                .participants
                .get(usize::from(activity.stop))
                .and_then(|participant| participant.step),
        };
        let is_carried =
            |object: &ObjectHandle| view.state.objects[*object].carrier == Some(handle);
        let is_at_target = activity.is_at_target(offer);
        Ok(Some(Intent {
            action: offer.action,
            step: step.filter(|_| activity.phase == Phase::Enter),
            phase: activity.phase,
            began: activity.began,
            progress: progress(view, agent, activity),
            target: activity.target,
            slot: view.slot(offer).and_then(|(_, slot)| slot.name),
            seat: activity.seat,
            queued_behind: view.queued_behind(handle),
            participant: match agent.step() {
                Some(OpenStep { at: Target::Object(object), .. }) => Some(object),
                Some(_) => None,
                None => claimed.get(usize::from(activity.stop)).map(|claim| claim.0),
            },
            carrying: claimed.iter().map(|claim| claim.0).rfind(is_carried),
            portal,
            destination: activity.destination,
            within: view.near_enough(handle),
            facing: if is_at_target {
                view.facing(handle, offer, activity.target)
            } else {
                Vec3::ZERO
            },
            intensity: offer.intensity
                * view.modulation(agent, Aspect::Intensity)
                * plan_intensity(view, handle, activity),
            speed: view.walking_speed(handle),
            has_started: agent.is_at_it(),
            rank: activity.rank,
            motive: activity.motive,
            ticket: activity.ticket,
            awaits_report: agent.motion.body == Body::Hosted
                && !agent.paused
                && agent.life().queued.is_none()
                && (activity.phase != Phase::Perform
                    || view.until(agent, offer) == Until::Reported),
        }))
    }

    /// Whether the agent's destination is a seat that the scenario or the game has placed.
    pub(super) fn has_own_seat(&self, handle: AgentHandle) -> bool {
        let view = self.engine.view();
        let own_seat = || {
            let activity = view.state.agents[handle].activity.as_ref()?;
            let offer = &view.tables.offers[activity.offer];
            let Target::Object(object) = activity.target else { return None };
            let (object, (index, slot)) = (view.state.objects.get(object)?, view.slot(offer)?);
            let seat = object.seat(&view.tables.objects[object.kind], index, activity.seat?);
            Some(activity.is_at_target(offer) && (seat.is_some() || slot.offset != Vec3::ZERO))
        };
        own_seat().unwrap_or(false)
    }

    /// The points by which a travelling agent means to reach its intent's destination, that last.
    ///
    /// They keep to the ground, and keep clear of the dangers that it knows.
    pub fn route(&self, handle: AgentHandle) -> Result<Vec<Vec3>> {
        let (view, agent) = (self.engine.view(), self.checked_agent(handle)?);
        let Some(activity) =
            agent.activity.as_ref().filter(|activity| activity.phase == Phase::Travel)
        else {
            return Ok(Vec::new());
        };
        let (map, mut fresh) = (&view.state.map, Corners::new());
        let mut corners = &agent.motion.way.corners;
        // A hosted body may be anywhere beside its way, and so round a corner from the next point.
        let Motion { way, location, body, .. } = &agent.motion;
        let has_left = way.corners.is_empty() || way.behind.distance(location.position) > AT_HAND;
        if *body == Body::Hosted && has_left || !map.edits.is_empty() {
            let traveller =
                view.traveller(handle, WorldRef::is_reckless(activity.rank, activity.target));
            map.find_corners(&traveller, activity.destination.position, &mut fresh);
            corners = &fresh;
        }
        let turns = corners.iter().skip(1).rev().map(|corner| corner.at);
        Ok(turns.chain([activity.destination.position]).collect())
    }
}

/// The `intensity` of the plan that is under way.
#[inline]
fn plan_intensity(view: WorldRef<'_>, agent: AgentHandle, activity: &Activity) -> f32 {
    let Motive::Plan(plan) = activity.motive else { return 1.0 };
    let bindings = view.state.agents[agent].thoughts().pursued.map(|pursued| pursued.bindings);
    let eval = view.eval_with(Subjects::new(agent, activity.target), bindings.unwrap_or_default());
    eval.factor(&view.tables.story.plans[plan].intensity)
}

fn progress(view: WorldRef<'_>, agent: &Agent, activity: &Activity) -> f32 {
    let done = match activity.phase {
        Phase::Travel => {
            activity.span
                - agent.motion.location(view.state.clock.beat).distance(activity.destination)
        }
        _ if agent.paused => activity.elapsed as f32,
        _ => (activity.elapsed + (view.now() - activity.timed)) as f32,
    };
    if activity.span > 0.0 { (done / activity.span).clamp(0.0, 1.0) } else { 0.0 }
}
