//! The danger node's properties.

use godot::prelude::*;

use super::join_state::JoinState;

/// Makes its parent, a [Node2D] or a [Node3D], a danger such as a fire.
///
/// Agents that see it flee or fight, as the scenario says, and their paths go around it. It moves
/// with the parent, and ends when that is freed.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ConatusDanger {
    /// The type of danger: one of the names under `[dangers]` in the scenario.
    #[export]
    pub kind: GString,
    /// The radius of the danger, in pixels in 2D and metres in 3D. Leave it at zero to start with
    /// the radius that the scenario gives its kind.
    #[export(range = (0.0, 100.0, 0.01, or_greater))]
    #[var(get = get_radius, set = set_radius)]
    pub radius: f32,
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
