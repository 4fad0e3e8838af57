//! The object node's properties.

use godot::prelude::*;

use super::join_state::JoinState;

/// Makes its parent, a [Node2D] or a [Node3D], something that agents can use, such as a bed.
///
/// Choose its [member kind]. The object moves when the parent does. Agents walk to the parent's
/// origin, or to a [ConatusSlot2D] or [ConatusSlot3D] beside this node. The points of a [Path2D] or
/// [Path3D] beside it are the stops of a patrol.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ConatusObject {
    /// The type of object: one of the names under `[objects]` in the scenario.
    #[export]
    pub kind: GString,
    /// Whether agents can use the object. Turning it off ends the actions that are under way at it.
    #[export]
    #[var(get = is_enabled, set = set_enabled)]
    #[init(val = true)]
    pub enabled: bool,
    /// The area that it starts in. If empty, that is the area of its scene's [ConatusArea], or else
    /// the scenario's first.
    #[export]
    pub start_area: GString,
    /// The owner of a new object: the name of a group, or the name or key of an agent. See
    /// [method set_owned_by].
    #[export]
    pub start_owner: GString,
    /// The unique name by which a save game or a later scene finds it again. Set it on every node
    /// that a script makes. If empty, a key is made from an id that the editor stores, or else from
    /// the node's path.
    #[export]
    pub key: GString,
    /// If true, it stays in the world when its node is freed, and a later node with the same
    /// [member key] takes it over. On a change of scene it stays either way.
    #[export]
    pub persistent: bool,
    pub join_state: JoinState,
    base: Base<Node>,
}
