//! The classes that a session makes or looks for, with their properties.
//!
//! Their signals and methods need a session, and so are in `nodes`. There `#[godot_api]` uses hidden
//! macros and types that the derive declares here, hence `#[macro_use]` and the globs.

#[macro_use]
mod agent;
#[macro_use]
mod danger;
mod join_state;
#[macro_use]
mod object;
mod policy;
#[macro_use]
mod portal;
#[macro_use]
mod slot;
mod stand_in;

pub use agent::*;
pub use danger::*;
pub use join_state::JoinState;
pub use object::*;
pub use policy::ConatusPolicy;
pub use portal::*;
pub use slot::{ConatusSlot2D, ConatusSlot3D, slots_under};
