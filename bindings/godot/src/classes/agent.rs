//! The agent node's properties.

use godot::prelude::*;

use super::join_state::JoinState;
use crate::motor::SharedMotor;

/// Gives its parent, a [Node2D] or a [Node3D], a life of its own.
///
/// Put a [ConatusDriver2D] or [ConatusDriver3D] beside it to walk and animate the parent. A game
/// with movement of its own answers [signal phase_changed] instead.
///
/// A call that is refused shows an error, changes nothing, and returns false, zero or null.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ConatusAgent {
    /// Which of the scenario's characters it is.
    #[export]
    pub character: GString,
    /// Whether Conatus moves the parent, along its route, and times each
    /// phase. Otherwise the game does, and reports. It can be switched at any moment.
    #[export]
    #[var(get = is_simulated, set = set_simulated)]
    pub simulated: bool,
    /// A [VisibleOnScreenNotifier2D] or [VisibleOnScreenNotifier3D]. While that is off screen, the
    /// agent is simulated and far.
    #[export]
    pub screen_notifier: Option<Gd<Node>>,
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
    /// The schedule that it starts with, in place of its character's.
    #[export_group(name = "Life", prefix = "start_")]
    #[export]
    pub start_schedule: GString,
    /// The roles that it starts with, besides its character's.
    #[export]
    pub start_roles: PackedStringArray,
    /// Its own places and people, such as `home`: an object or an agent, or the parent of one.
    #[export]
    pub start_links: Dictionary<GString, NodePath>,
    /// The goal that it starts with: one of the scenario's facts, with a word in each blank.
    #[export]
    pub start_goal: GString,
    /// What it starts by believing, written in the same way.
    #[export]
    pub start_beliefs: PackedStringArray,
    pub motor: SharedMotor,
    pub join_state: JoinState,
    base: Base<Node>,
}
