//! The public Rust API. Each call checks all its input first, so a refused call changes nothing.

mod account;
mod agents;
mod arguments;
mod beliefs;
mod check;
mod check_world;
mod control;
mod crowds;
mod dangers;
#[expect(missing_docs, reason = "see `tooling`")]
pub(crate) mod expectations;
mod explain;
mod feelings;
mod ground;
mod input;
mod intent;
mod learner;
mod map;
mod messages;
#[expect(missing_docs, reason = "see `tooling`")]
pub(crate) mod notes;
mod numbers;
mod objects;
mod oddities;
pub(crate) mod outlines;
mod plans;
mod recorder;
mod recording;
mod routine;
mod saves;
mod skills;
mod society;
mod time;
mod trust;
pub(crate) mod work;
mod world;

pub use agents::AgentInfo;
pub use arguments::{NewJob, Report};
pub use beliefs::Belief;
pub use crowds::Observer;
pub use dangers::DangerInfo;
pub use explain::{BidInfo, Explanation, MenuEntry, Refusal};
pub use feelings::EmotionInfo;
pub use ground::RouteInfo;
pub use intent::Intent;
pub use learner::{Episode, Learner};
pub use map::{PortalInfo, WaypointInfo};
pub use numbers::NeedInfo;
pub use objects::{ObjectInfo, Occupant};
pub use plans::PlanInfo;
pub use recording::{Replay, ReplayStatus};
pub use routine::{AppointmentInfo, RoleNode};
pub use skills::TaskInfo;
pub use society::JobInfo;
pub use world::{Options, World};
