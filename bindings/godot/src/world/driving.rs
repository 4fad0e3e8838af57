//! Moves all driven bodies, in one pass.

use conatus::{BodyState, Movement};
use godot::prelude::*;

use super::passing::let_pass;
use crate::host::ConatusWorld;
use crate::motor::Motor;
use crate::session::{Driven, Thing};

impl ConatusWorld {
    /// A driver's script may call the world or free anything, so the session is borrowed only in between.
    pub(super) fn drive(this: &Gd<Self>, seconds: f64) {
        let Some((mut bodies, space)) = Self::attempt(this, |s| Ok((s.driven_bodies(), s.space)))
        else {
            return;
        };
        if bodies.is_empty() || seconds < 1e-6 {
            return;
        }
        let read = |it: &Driven| {
            let mut state = BodyState::new(it.agent, it.position);
            state.is_driven = false;
            Motor::read(&it.motor, state, space, it.needs_guide)
        };
        let mut states = Vec::from_iter(bodies.iter().map(read));
        if !this.is_instance_valid() {
            return;
        }
        let steering = Self::attempt(this, |s| {
            let is_sound = |state: &BodyState| s.world.agent(state.agent).is_ok();
            if !states.iter().all(is_sound) {
                bodies.retain(|it| s.world.agent(it.agent).is_ok());
                states.retain(is_sound);
            }
            Ok(s.world.drive(seconds.min(60.0), &states)?.to_vec())
        });
        let steering = steering.unwrap_or_default();
        let_pass(&bodies, space, seconds as f32);
        for (Driven { motor, body, .. }, steering) in bodies.iter_mut().zip(&steering) {
            Motor::apply(motor, body, *steering, space, seconds as f32);
        }
        for jumped in
            steering.iter().filter(|it| it.movement == Movement::Jump && this.is_instance_valid())
        {
            Self::attempt(this, |s| {
                s.read_body(Thing::Agent(jumped.agent));
                s.update_presence(Thing::Agent(jumped.agent));
                Ok(())
            });
        }
    }
}
