//! What a node asks for when it joins a world.

use godot::prelude::*;

use crate::space::Spatial;

/// What a node wants to be.
#[derive(Clone)]
pub struct Request {
    pub settings: ThingSettings,
    pub kind: GString,
    pub name: String,
    pub key: String,
    /// The key was made from the node's path, where another node may have been before it.
    pub is_key_made_up: bool,
    pub area: GString,
    pub body: Spatial,
    pub start_settings: StartSettings,
}

/// Which sort of thing it is, with the settings that only that sort has.
#[derive(Clone)]
pub enum ThingSettings {
    Agent {
        simulated: bool,
    },
    Object {
        enabled: bool,
        first_slot: Option<Spatial>,
    },
    /// Zero keeps the scenario's radius.
    Danger {
        radius: f32,
    },
    Portal {
        enabled: bool,
        exit: Spatial,
        exit_area: GString,
    },
}

/// What the inspector gives a new agent. Empty for any other thing.
#[derive(Clone, Default)]
pub struct StartSettings {
    pub schedule: GString,
    pub roles: PackedStringArray,
    pub links: Vec<(GString, NodePath)>,
    pub goal: GString,
    pub beliefs: PackedStringArray,
}
