//! The public Rust API. Each call checks all its input first, so a refused call changes nothing.

mod account;
mod agents;
mod beliefs;
mod check;
mod control;
mod dangers;
mod explain;
mod feelings;
mod input;
mod intent;
mod map;
mod messages;
mod numbers;
mod objects;
mod plans;
mod recording;
mod routine;
mod saves;
mod society;
mod trust;
mod world;

pub use agents::AgentInfo;
pub use beliefs::Belief;
pub use control::Report;
pub use dangers::DangerInfo;
pub use explain::{BidInfo, Explanation, MenuEntry, Refusal};
pub use feelings::EmotionInfo;
pub use intent::Intent;
pub use map::{PortalInfo, WaypointInfo};
pub use numbers::NeedInfo;
pub use objects::{ObjectInfo, Occupant};
pub use plans::PlanInfo;
pub use recording::{Replay, ReplayStatus};
pub use routine::{AppointmentInfo, RoleNode};
pub use society::{JobInfo, NewJob};
pub use world::{Options, World};
