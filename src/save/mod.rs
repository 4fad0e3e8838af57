//! Worlds and single agents as bytes, and their return under a scenario that may have changed.
//!
//! docs/saves.md gives the format and the rule for changing it.

mod capture;
mod changes;
mod compatibility;
pub(crate) mod container;
mod departed;
mod encode;
mod events;
mod export;
mod fact_ages;
mod facts;
mod format;
mod gatherings;
mod ground;
mod jobs;
mod keyed;
mod layout;
mod life;
mod old_scenario;
mod open;
mod pairing;
mod patch;
mod payments;
mod policy;
mod recall;
mod removed_plans;
mod restore;
mod restore_action;
mod restore_agent;
mod restorer;
mod rules;
mod senses;
mod skill;
mod skip;
mod sleep;
mod standings;
mod text_keys;
mod thoughts;
mod translation;
mod ways;
mod world_facts;

pub(crate) use capture::capture;
pub use changes::{Change, ChangeKind};
pub(crate) use export::{export_agent, import_agent};
pub(crate) use policy::{NO_MOVE, read_policy, write_policy};
pub(crate) use restore::{OpenOptions, Restored};
