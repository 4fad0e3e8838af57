//! The object node's properties.

use godot::prelude::*;

use super::join_state::JoinState;

/// Makes its parent, a [Node2D] or a [Node3D], something that agents can use.
///
/// The object moves when the parent does. Agents walk to the parent's origin, or to a
/// [ConatusSlot2D] or [ConatusSlot3D] among its children. The points of a [Path2D] or [Path3D]
/// among them are the stops of a patrol.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ConatusObject {
    /// Which of the scenario's objects it is.
    #[export]
    pub kind: GString,
    /// Whether it can be used. Turning it off ends the actions at it.
    #[export]
    #[var(get = is_enabled, set = set_enabled)]
    #[init(val = true)]
    pub enabled: bool,
    /// The area that it starts in. Empty for that of its [ConatusArea], or else the scenario's first.
    #[export]
    pub start_area: GString,
    /// Who owns it at first: a group, or the name or key of an agent.
    #[export]
    pub start_owner: GString,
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
