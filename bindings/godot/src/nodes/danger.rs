//! The danger node.

use godot::prelude::*;

use super::presence::*;
use crate::session::{Session, Sort};
use crate::values::Answer;

/// Makes its parent, a [Node2D] or a [Node3D], a danger such as a fire.
///
/// Agents that see it respond as the scenario says, and keep clear of it. It moves with the parent,
/// and ends when that is freed.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ConatusDanger {
    /// Which of the scenario's dangers it is.
    #[export]
    kind: GString,
    /// How far it reaches, in pixels or metres. Leave it at zero to start with the scenario's.
    #[export(range = (0.0, 100.0, 0.01, or_greater))]
    #[var(get = get_radius, set = set_radius)]
    radius: f32,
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
impl ConatusDanger {
    /// It has left the world: by a call, an effect of the scenario or a reload.
    #[signal]
    fn removed();

    /// A save was loaded that knows nothing of it, so it has joined afresh.
    #[signal]
    fn missing_from_save();

    /// See [member radius].
    #[func]
    fn get_radius(&self) -> f32 {
        if !self.is_joined() {
            return self.radius;
        }
        self.ask(|s, me| Ok(s.world.danger(me)?.radius * s.space.units_per_metre()))
    }

    /// See [member radius].
    #[func]
    fn set_radius(&mut self, radius: f32) {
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
    fn sort(&self) -> Answer<Sort> {
        Ok(Sort::Danger { radius: self.radius })
    }

    fn joined(&self) {}

    fn own_warnings(&self) -> Option<String> {
        None
    }
}
