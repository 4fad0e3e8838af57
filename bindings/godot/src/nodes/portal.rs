//! The portal node's signals and methods.

use godot::prelude::*;

use super::editor;
use super::joining::*;
use super::thing_node::thing_node;
use crate::classes::*;
use crate::session::{Session, ThingSettings};
use crate::space::Spatial;
use crate::values::CallResult;

#[godot_api]
impl ConatusPortal {
    /// Emitted when it has been removed from the world, by a call, by an effect in the scenario or
    /// by a reload. Hide or free its body here.
    #[signal]
    fn removed();

    /// Emitted after the load of a save game that does not contain it. It has joined the world as a
    /// new thing. Free it here if it should not exist.
    #[signal]
    fn missing_from_save();

    /// Returns [member enabled].
    #[func]
    pub fn is_enabled(&self) -> bool {
        if self.is_joined() {
            self.ask(|s, me| Ok(s.world.portal(me)?.enabled))
        } else {
            self.enabled
        }
    }

    /// Sets [member enabled].
    #[func]
    pub fn set_enabled(&mut self, enabled: bool) {
        self.enabled = enabled;
        if self.is_joined() {
            self.act(|s, me| Ok(s.world.set_portal_enabled(me, enabled)?));
        }
    }
}

thing_node!(ConatusPortal, PortalHandle, PortalKind, kind);

impl ConatusPortal {
    fn thing_settings(&self) -> CallResult<ThingSettings> {
        let exit = self.exit.clone().filter(Gd::is_instance_valid).and_then(Spatial::of);
        let exit =
            exit.filter(Spatial::is_present).ok_or("Set its Exit to a Node2D or a Node3D.")?;
        Ok(ThingSettings::Portal { enabled: self.enabled, exit, exit_area: self.exit_area.clone() })
    }

    fn joined(&self) {}

    fn own_warnings(&self) -> Vec<String> {
        let no_exit = self.thing_settings().err().map(|error| error.to_string());
        let area = editor::unknown(&self.base(), conatus::Category::Area, &self.exit_area);
        no_exit.into_iter().chain(area).collect()
    }
}
