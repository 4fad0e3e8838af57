//! The danger node's properties.

use godot::prelude::*;

use super::join_state::JoinState;

/// Makes its parent, a [Node2D] or a [Node3D], a danger such as a fire.
///
/// Agents that see it respond as the scenario says, and keep clear of it. It moves with the parent,
/// and ends when that is freed.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ConatusDanger {
    /// Which of the scenario's dangers it is.
    #[export]
    pub kind: GString,
    /// How far it reaches, in pixels or metres. Leave it at zero to start with the scenario's.
    #[export(range = (0.0, 100.0, 0.01, or_greater))]
    #[var(get = get_radius, set = set_radius)]
    pub radius: f32,
    /// The area that it starts in. Empty for that of its [ConatusArea], or else the scenario's first.
    #[export]
    pub start_area: GString,
    /// What saves and later scenes know it by. If empty, one is made from an id that the editor
    /// stores, or else from the node's path.
    #[export]
    pub key: GString,
    /// Whether it stays in the world when its node is freed. It always does on a change of scene.
    #[export]
    pub persistent: bool,
    pub join_state: JoinState,
    base: Base<Node>,
}
