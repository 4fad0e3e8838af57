//! The danger node's signals and methods.

use godot::prelude::*;

use super::joining::*;
use super::thing_node::thing_node;
use crate::classes::*;
use crate::session::{Session, ThingSettings};
use crate::values::CallResult;

#[godot_api]
impl ConatusDanger {
    /// Emitted when it has been removed from the world, by a call, by an effect in the scenario or
    /// by a reload. Hide or free its body here.
    #[signal]
    fn removed();

    /// Emitted after the load of a save game that does not contain it. It has joined the world as a
    /// new thing. Free it here if it should not exist.
    #[signal]
    fn missing_from_save();

    /// Returns [member radius], in pixels in 2D and metres in 3D.
    #[func]
    pub fn get_radius(&self) -> f32 {
        if !self.is_joined() {
            return self.radius;
        }
        self.ask(|s, me| Ok(s.world.danger(me)?.radius * s.space.units_per_metre()))
    }

    /// Sets [member radius], in pixels in 2D and metres in 3D.
    #[func]
    pub fn set_radius(&mut self, radius: f32) {
        self.radius = radius;
        if self.is_joined() {
            self.act(|s, me| {
                let (at, metres) =
                    (s.world.danger(me)?.location, radius / s.space.units_per_metre());
                Ok(s.world.move_danger(me, at, metres)?)
            });
        }
    }
}

thing_node!(ConatusDanger, DangerHandle, DangerKind, kind);

impl ConatusDanger {
    fn thing_settings(&self) -> CallResult<ThingSettings> {
        Ok(ThingSettings::Danger { radius: self.radius })
    }

    fn joined(&self) {}

    fn own_warnings(&self) -> Option<String> {
        None
    }
}
