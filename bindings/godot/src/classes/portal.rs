//! The portal node's properties.

use godot::prelude::*;

use super::join_state::JoinState;

/// Makes its parent, a [Node2D] or a [Node3D], the entrance of a door, a stair or a lift.
///
/// Agents walk to the parent, play the portal's step, and come out at [member exit]. For a door to
/// another scene, use a [ConatusDoor].
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ConatusPortal {
    /// The type of portal: one of the names under `[portals]` in the scenario.
    #[export]
    pub kind: GString,
    /// The [Node2D] or [Node3D] at which agents come out.
    #[export]
    pub exit: Option<Gd<Node>>,
    /// The area that [member exit] is in. If empty, the scenario's first.
    #[export]
    pub exit_area: GString,
    /// Whether agents can go through the portal. Turn it off to lock a door.
    #[export]
    #[var(get = is_enabled, set = set_enabled)]
    #[init(val = true)]
    pub enabled: bool,
    /// The area that it starts in. If empty, that is the area of its scene's [ConatusArea], or else
    /// the scenario's first.
    #[export]
    pub start_area: GString,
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
