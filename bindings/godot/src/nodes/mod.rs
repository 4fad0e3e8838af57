//! The nodes that make their parents part of a world. One class serves 2D and 3D alike.

mod agent;
mod agent_control;
mod agent_life;
mod agent_routine;
mod agent_skills;
mod agent_thoughts;
mod danger;
mod editor;
mod intent;
mod object;
mod observer;
mod portal;
mod presence;
pub mod slot;

use godot::prelude::*;

pub use agent::ConatusAgent;
pub use danger::ConatusDanger;
pub use intent::ConatusIntent;
pub use object::ConatusObject;
pub use observer::{ConatusObserver, OBSERVERS};
pub use portal::ConatusPortal;
pub use presence::{EVERY_NODE, WAITING};

use crate::session::Thing;

/// A node outside the tree, for a thing that has none of its own.
pub fn stand_in(thing: Thing, world: InstanceId, kind: GString, key: GString) -> Gd<Node> {
    match thing {
        Thing::Agent(_) => ConatusAgent::stand_in(world, kind, key),
        Thing::Object(_) => ConatusObject::stand_in(world, kind, key),
        Thing::Danger(_) => ConatusDanger::stand_in(world, kind, key),
        Thing::Portal(_) => ConatusPortal::stand_in(world, kind, key),
    }
}
