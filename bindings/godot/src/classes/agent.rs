//! The agent node's properties.

use godot::prelude::*;

use super::join_state::JoinState;
use crate::motor::SharedMotor;

/// Makes its parent, a [Node2D] or a [Node3D], an NPC or the player.
///
/// Choose its [member character], and put a [ConatusDriver2D] or [ConatusDriver3D] beside it to
/// walk and animate the parent, which is called the body. A game with movement code of its own
/// connects [signal phase_changed] instead.
///
/// Needs, actions and so on are named as in the scenario. Where a method takes an agent or an
/// object, pass its Conatus node, its body, its body's name, its key or its id. Points are global:
/// a [Vector2] in pixels, or a [Vector3] in metres.
///
/// A call that fails shows an error, changes nothing, and returns false, zero or null.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ConatusAgent {
    /// The type of NPC: one of the names under `[characters]` in the scenario.
    #[export]
    pub character: GString,
    /// If true, Conatus slides the body along its route and times each action, without physics or
    /// animation. If false, a driver or your own code moves the body. You can switch it at any
    /// moment.
    #[export]
    #[var(get = is_simulated, set = set_simulated)]
    pub simulated: bool,
    /// An optional [VisibleOnScreenNotifier2D] or [VisibleOnScreenNotifier3D]. While that is off
    /// screen, the agent is [member simulated] and far (see [method set_detail]), and so costs less.
    #[export]
    pub screen_notifier: Option<Gd<Node>>,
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
    /// The daily schedule of a new agent, in place of its character's. An agent that is loaded from
    /// a save keeps the schedule that it had.
    #[export_group(name = "Life", prefix = "start_")]
    #[export]
    pub start_schedule: GString,
    /// The roles that a new agent is given, besides those of its character.
    #[export]
    pub start_roles: PackedStringArray,
    /// The places and people that belong to a new agent. Each entry is the name of a link, such as
    /// `home`, and the path to an object, an agent or the body of one.
    #[export]
    pub start_links: Dictionary<GString, NodePath>,
    /// The goal of a new agent: one of the scenario's facts with its blanks filled in, such as
    /// `I have a ticket`.
    #[export]
    pub start_goal: GString,
    /// The facts that a new agent believes, each written like [member start_goal].
    #[export]
    pub start_beliefs: PackedStringArray,
    pub motor: SharedMotor,
    pub join_state: JoinState,
    base: Base<Node>,
}
