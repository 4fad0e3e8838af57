//! Lists the bodies that the driver moves or keeps clear of.

use conatus::tooling::has_ground;
use conatus::{AgentHandle, Vec3, limits};

use super::{SceneBody, Session, Thing, ThingSettings};
use crate::motor::{Motor, SharedMotor};
use crate::space::Spatial;

pub struct Driven {
    pub agent: AgentHandle,
    pub body: Spatial,
    pub position: Vec3,
    pub motor: SharedMotor,
    /// Only the engine knows the ground that it is on.
    pub needs_guide: bool,
}

impl SceneBody {
    pub fn has_driver(&self) -> bool {
        matches!(&self.request.settings, ThingSettings::Agent { motor, .. } if motor.borrow().as_ref().is_some_and(Motor::is_alive))
    }
}

impl Session {
    /// Empty if none has a driver.
    pub fn driven_bodies(&mut self) -> Vec<Driven> {
        if !self.bindings.values().any(|it| it.shown.as_ref().is_some_and(SceneBody::has_driver)) {
            return Vec::new();
        }
        self.finish_departures();
        let mut bodies = Vec::with_capacity(self.bindings.len());
        for (thing, binding) in &self.bindings {
            let (&Thing::Agent(agent), Some(shown)) = (thing, &binding.shown) else { continue };
            let (ThingSettings::Agent { motor, .. }, Ok(info)) =
                (&shown.request.settings, self.world.agent(agent))
            else {
                continue;
            };
            let (body, position) =
                (shown.request.body.clone(), shown.request.body.position(self.space));
            // Godot reports a place that is no number.
            if !shown.is_away && position.distance(Vec3::ZERO) <= limits::METRES {
                let needs_guide =
                    self.has_engine_navigation && !has_ground(&self.world, info.location.area);
                bodies.push(Driven { agent, body, position, motor: motor.clone(), needs_guide });
            }
        }
        bodies
    }
}
