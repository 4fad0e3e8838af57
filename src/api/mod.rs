//! The public Rust API. Each call checks all its input first, so a refused call changes nothing.

mod account;
mod agents;
mod beliefs;
mod check;
mod control;
mod crowds;
mod dangers;
mod explain;
mod feelings;
mod input;
mod intent;
mod learner;
mod map;
mod messages;
#[expect(missing_docs, reason = "see `tooling`")]
pub(crate) mod notes;
mod numbers;
mod objects;
mod plans;
mod recording;
mod routine;
mod saves;
mod skills;
mod society;
mod trust;
pub(crate) mod work;
mod world;

pub use agents::AgentInfo;
pub use beliefs::Belief;
pub use control::Report;
pub use crowds::Observer;
pub use dangers::DangerInfo;
pub use explain::{BidInfo, Explanation, MenuEntry, Refusal};
pub use feelings::EmotionInfo;
pub use intent::Intent;
pub use learner::{Episode, Learner};
pub use map::{PortalInfo, WaypointInfo};
pub use numbers::NeedInfo;
pub use objects::{ObjectInfo, Occupant};
pub use plans::PlanInfo;
pub use recording::{Replay, ReplayStatus};
pub use routine::{AppointmentInfo, RoleNode};
pub use skills::TaskInfo;
pub use society::{JobInfo, NewJob};
pub use world::{Options, World};
