//! The driver's frame: what each body would like to do, and what the others leave of that.

use super::driven::Turn;
use super::{World, check};
use crate::driver::*;
use crate::error::{Error, Result};
use crate::geometry::Vec3;
use crate::handle::{AgentHandle, Handle};
use crate::limits;
use crate::state::Phase;

impl World {
    /// Carries out the intents of hosted bodies for one frame, and reports on them.
    ///
    /// Pass every body in every frame, before the tick. The answer has one entry for each, in order:
    /// move, turn and animate the body as it says.
    pub fn drive(&mut self, seconds: f64, bodies: &[BodyState]) -> Result<&[Steering]> {
        check::within("the seconds", seconds, 1e-6..=60.0)?;
        self.check_bodies(bodies)?;
        let mut driver = std::mem::take(&mut self.driver);
        let driven = self.drive_with(&mut driver, seconds, bodies);
        self.driver = driver;
        driven.map(|()| self.steering())
    }

    /// What the last [`drive`](Self::drive) answered.
    pub fn steering(&self) -> &[Steering] {
        &self.driver.steering
    }

    fn check_bodies(&mut self, bodies: &[BodyState]) -> Result<()> {
        self.driver.is_listed.clear();
        self.driver.is_listed.resize(self.engine.state.agents.extent(), false);
        for body in bodies {
            self.checked_agent(body.agent)?;
            let guide =
                body.guide.iter().flat_map(|guide| guide.next.into_iter().chain([guide.end]));
            guide.chain([body.position]).try_for_each(|point| check::point("a position", point))?;
            check::within("a body's radius", body.radius, 0.0..=100.0)?;
            check::within("stuck_after", body.stuck_after, 0.0..=f32::MAX)?;
            for reach in [body.reach, body.point_reach] {
                check::within("a body's reach", reach, 0.0..=limits::METRES)?;
            }
            if std::mem::replace(&mut self.driver.is_listed[body.agent.index()], true) {
                return Err(Error::invalid(
                    "an agent has two bodies in the list; list each agent once",
                ));
            }
        }
        Ok(())
    }

    fn drive_with(
        &mut self,
        driver: &mut Driver,
        seconds: f64,
        bodies: &[BodyState],
    ) -> Result<()> {
        let Driver { walkers, frame, avoidance, steps, steering, is_listed } = driver;
        *frame += 1;
        walkers.resize_with(is_listed.len(), || None);
        avoidance.movers.clear();
        steps.clear();
        steering.clear();
        for body in bodies {
            let walker = walkers[body.agent.index()].get_or_insert_default();
            if walker.agent != body.agent || walker.frame + 1 != *frame {
                **walker = Walker { agent: body.agent, ..Walker::default() };
            }
            walker.frame = *frame;
            let (mover, step) = Turn::new(self, walker, body, seconds)?.begin(*frame)?;
            avoidance.movers.push(mover);
            steps.push(step);
        }
        avoidance.index();
        for (index, (body, step)) in bodies.iter().zip(steps.iter()).enumerate() {
            let (walker, course) = (
                walkers[body.agent.index()].get_or_insert_default(),
                avoidance.course(index, seconds),
            );
            steering.push(step.finish(&self.engine.state.map, walker, course, seconds));
        }
        Ok(())
    }

    /// Moves an agent aside if it is within another hosted body or a wall, and says where it then is. One on a seat stays.
    ///
    /// Call it before putting a new body in the level, since an engine throws apart bodies that overlap.
    pub fn make_room(&mut self, agent: AgentHandle) -> Result<Vec3> {
        self.checked_agent(agent)?;
        if let Some(place) = self.engine.edit().room_for(agent) {
            self.set_position(agent, place)?;
        }
        Ok(self.agent(agent)?.location.position)
    }

    /// The names of the animations that suit a driven body now, best first. If none exists, play `idle`.
    pub fn animations(&self, agent: AgentHandle) -> Result<Vec<String>> {
        let (intent, scenario) = (self.intent(agent)?, self.scenario());
        let walker = self
            .driver
            .walkers
            .get(agent.index())
            .and_then(Option::as_ref)
            .filter(|walker| walker.agent == agent);
        let undriven = self.cue_of_intent(agent);
        Ok(match (walker.and_then(|walker| walker.cue).or(undriven), intent) {
            (Some(Cue::Walk(action)), _) => {
                let own = action.and_then(|action| scenario.name_of(action).ok());
                let gait = intent.and_then(|it| self.gait_of(agent, it.speed));
                own.map(|name| format!("{name}_travel"))
                    .into_iter()
                    .chain(gait.map(String::from))
                    .chain(["walk".into()])
                    .collect()
            }
            (Some(Cue::Phase(_)), Some(intent)) => {
                let action = scenario.name_of(intent.action)?;
                match (intent.step, intent.phase) {
                    (Some(step), _) => vec![scenario.name_of(step)?.into()],
                    _ if intent.portal.is_some() => Vec::new(),
                    _ if intent.queued_behind.is_some() => {
                        vec![format!("{action}_queue"), "queue".into()]
                    }
                    (_, Phase::Perform) => vec![format!("{action}_perform"), action.into()],
                    (_, Phase::Enter) => vec![format!("{action}_enter")],
                    (_, Phase::Exit) => vec![format!("{action}_exit")],
                    _ => Vec::new(),
                }
            }
            _ => Vec::new(),
        })
    }

    /// For a body that the game moves by itself.
    pub(super) fn cue_of_intent(&self, agent: AgentHandle) -> Option<Cue> {
        self.intent(agent).ok()?.map(|it| match it.phase {
            Phase::Travel => Cue::Walk(Some(it.action)),
            _ => Cue::Phase(it.ticket),
        })
    }

    /// None for a walk.
    pub(super) fn gait_of(&self, agent: AgentHandle, speed: f32) -> Option<&'static str> {
        let (view, agent) = (self.engine.view(), self.engine.state.agents.get(agent)?);
        let motility = view.tables.offers[agent.activity.as_ref()?.offer].motility;
        match speed / agent.motion.speed {
            1.5.. => Some("run"),
            _ => motility.gait.is_some_and(|gait| gait < 0.75).then_some("sneak"),
        }
    }
}
