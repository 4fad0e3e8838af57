//! Worlds and single agents as bytes, and their return under a scenario that may have changed.
//!
//! docs/saves.md gives the format and the rule for changing it.

mod capture;
mod changes;
pub(crate) mod container;
mod dealings;
mod departed;
mod events;
mod format;
mod layout;
mod life;
mod lore;
mod migrant;
mod pairing;
mod patch;
mod policy;
mod related;
mod removed_plans;
mod restore;
mod restore_action;
mod restore_agent;
mod skill;
mod terms;
mod thoughts;
mod ties;
mod translation;

pub(crate) use capture::capture;
pub use changes::{Change, ChangeKind};
pub(crate) use migrant::{export_agent, import_agent};
pub(crate) use policy::{NO_MOVE, read_policy, write_policy};
pub(crate) use restore::{Opening, Restored};
