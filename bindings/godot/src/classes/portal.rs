//! The portal node's properties.

use godot::prelude::*;

use super::join_state::JoinState;

/// Makes its parent, a [Node2D] or a [Node3D], the mouth of a door, a stair or a lift.
///
/// Agents walk to the parent, play the portal's step, and come out at [member exit].
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ConatusPortal {
    /// Which of the scenario's portals it is.
    #[export]
    pub kind: GString,
    /// The [Node2D] or [Node3D] at its other end.
    #[export]
    pub exit: Option<Gd<Node>>,
    /// The area at its other end. Empty for the scenario's first.
    #[export]
    pub exit_area: GString,
    /// Whether it can be used.
    #[export]
    #[var(get = is_enabled, set = set_enabled)]
    #[init(val = true)]
    pub enabled: bool,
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
