//! Conatus as a Godot 4 extension.
//!
//! A `ConatusWorld` owns a [`session::Session`]: the core's world, and its bindings to nodes. No script
//! runs while a session is borrowed. Signals are gathered first and emitted afterwards, which is why
//! a handler may make any call.
//!
//! - A new method is a `#[func]` in `nodes` (about one thing) or `world` (about all).
//! - A new property is a field in `classes`, or for the world in `host`.
//! - A new kind of event is a row and an arm in `session::event_fields`, and a `#[signal]` of that name.
//! - Doc comments on classes, methods, properties and signals become Godot's built-in help.

// Each module uses only those above it.
mod values;

mod space;

mod addon;

mod identity;

mod physics;

mod motor;

mod workers;

mod scenario;

#[macro_use]
mod classes;

mod session;

#[macro_use]
mod host;

mod nodes;

mod world;

mod plugin;

use godot::prelude::*;

struct Conatus;

// SAFETY: the library is loaded by Godot alone, and holds no unsafe code of its own.
#[gdextension]
unsafe impl ExtensionLibrary for Conatus {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            scenario::loader::register();
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            scenario::loader::unregister();
        }
    }
}
