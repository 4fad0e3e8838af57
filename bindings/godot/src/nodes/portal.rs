//! The portal node.

use godot::prelude::*;

use super::editor;
use super::presence::*;
use crate::session::{Session, Sort};
use crate::space::Spatial;
use crate::values::Answer;

/// Makes its parent, a [Node2D] or a [Node3D], the mouth of a door, a stair or a lift.
///
/// Agents walk to the parent, play the portal's step, and come out at [member exit].
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ConatusPortal {
    /// Which of the scenario's portals it is.
    #[export]
    kind: GString,
    /// The [Node2D] or [Node3D] at its other end.
    #[export]
    exit: Option<Gd<Node>>,
    /// The area at its other end. Empty for the scenario's first.
    #[export]
    exit_area: GString,
    /// Whether it can be used.
    #[export]
    #[var(get = is_enabled, set = set_enabled)]
    #[init(val = true)]
    enabled: bool,
    /// The area that it starts in. Empty for the scenario's first.
    #[export]
    start_area: GString,
    /// What saves and later scenes know it by. If empty, one is made from the node's path.
    #[export]
    key: GString,
    /// Whether it stays in the world when its node is freed. It always does on a change of scene.
    #[export]
    persistent: bool,
    presence: Presence,
    base: Base<Node>,
}

#[godot_api]
impl ConatusPortal {
    /// It has left the world: by a call, an effect of the scenario or a reload.
    #[signal]
    fn removed();

    /// A save was loaded that knows nothing of it, so it has joined afresh.
    #[signal]
    fn missing_from_save();

    /// See [member enabled].
    #[func]
    fn is_enabled(&self) -> bool {
        if self.is_joined() {
            self.ask(|s, me| Ok(s.world.portal(me)?.enabled))
        } else {
            self.enabled
        }
    }

    /// See [member enabled].
    #[func]
    fn set_enabled(&mut self, enabled: bool) {
        self.enabled = enabled;
        if self.is_joined() {
            self.act(|s, me| Ok(s.world.set_portal_enabled(me, enabled)?));
        }
    }
}

thing_node!(ConatusPortal, PortalHandle, PortalKind, kind);

impl ConatusPortal {
    fn sort(&self) -> Answer<Sort> {
        let exit = self.exit.clone().filter(Gd::is_instance_valid).and_then(Spatial::of);
        let exit =
            exit.filter(Spatial::is_present).ok_or("Set its exit to a Node2D or a Node3D.")?;
        Ok(Sort::Portal { enabled: self.enabled, exit, exit_area: self.exit_area.clone() })
    }

    fn joined(&self) {}

    fn own_warnings(&self) -> Vec<String> {
        let no_exit = self.sort().err().map(|error| error.to_string());
        let area = editor::unknown(&self.base(), conatus::Category::Area, &self.exit_area);
        no_exit.into_iter().chain(area).collect()
    }
}
