//! The signals and methods of the nodes that make their parents part of a world. One class serves 2D and 3D alike.

mod agent;
mod agent_control;
mod agent_driver;
mod agent_life;
mod agent_routine;
mod agent_senses;
mod agent_skills;
mod agent_thoughts;
mod danger;
mod editor;
mod joining;
mod object;
mod observer;
mod portal;
mod slot;
mod thing_node;

pub use editor::scenarios_for;
pub use joining::{EVERY_NODE, WAITING};
pub use observer::{ConatusObserver, OBSERVERS};
