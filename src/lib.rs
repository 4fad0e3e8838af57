//! Conatus gives game characters a life of their own.
//!
//! A [`Scenario`] describes needs, actions and objects. A [`World`] holds agents that live by it.
//! Each frame the game ticks the world and reads each agent's [`Intent`].
//!
//! ```
//! use conatus::{ActionId, Options, Scenario, World};
//!
//! let scenario = Scenario::from_text(
//!     r#"
//!     needs.hunger = { fills_in = "20m", start = 0.5 }
//!     actions.eat = { satisfies = { hunger = 0.5 }, lasts = "15s" }
//!     objects.table = { offers = "eat" }
//!     characters.tenant = {}
//!     place = [{ object = "table", at = [4, 0, 3] }]
//!     spawn = [{ character = "tenant", name = "Keith" }]
//!     "#,
//! )?;
//! let mut world = World::new(&scenario, &Options::default())?;
//! world.tick(1.0)?;
//!
//! let intent = world.intent(world.agent_named("Keith")?)?.expect("he is hungry");
//! assert_eq!(intent.action, scenario.find::<ActionId>("eat")?);
//! # Ok::<(), conatus::Error>(())
//! ```

// Each module uses only those above it.
pub mod limits;

mod codec;
mod error;
mod ids;
mod interval;
mod lanes;
mod lists;
mod sorting;

mod geometry;
mod ground;
mod handle;
mod index;
mod names;
mod random;
mod real_time;
mod time;

mod logic;
mod network;

mod scenario;

mod space;

mod state;

mod driver;

mod mind;

mod act;

mod oddities;

mod world;

mod save;

mod api;

#[cfg(feature = "c-abi")]
mod ffi;

/// For the `conatus` command, which is released with the library. It may change in any release.
#[doc(hidden)]
pub mod tooling {
    pub use crate::api::expectations::*;
    pub use crate::api::notes::*;
    pub use crate::api::outlines::*;
    pub use crate::api::questions::{may_concern, need_behind};
    pub use crate::api::work::*;
    pub use crate::logic::quantity::{as_clock, time_of_day};
    pub use crate::scenario::outline::*;
    pub use crate::scenario::{Expectation, Measure};
    pub use crate::state::amount;
}

pub use act::{NewAgent, NewObject};
pub use api::*;
pub use driver::{
    Animation, BodyChange, BodyState, Entities, EntityChange, EntityOutcome, Guide, Movement,
    NewEntity, Steering,
};
pub use error::{Error, ErrorKind, Result};
pub use geometry::{Location, Rotation, Vec3};
pub use ground::{Polygon, Seat, Tiles, Wall};
pub use handle::{
    AgentHandle, DangerHandle, GatheringHandle, GroupHandle, Handle, JobHandle, ObjectHandle,
    PortalHandle, WaypointHandle,
};
pub use ids::*;
pub use logic::{Fact, Term};
pub use mind::Factors;
pub use oddities::Oddity;
pub use save::{Change, ChangeKind};
pub use scenario::{Audience, Diagnostic, Scenario, Severity, Source, parse_duration};
pub use state::{
    ActionTally, Answer, AnswerKind, Awareness, Bearer, Body, Command, CommandId, Content, Detail,
    Event, EventKinds, Handover, Happening, Key, Link, Message, Motive, NeedTally, OddityKind,
    Order, OrderId, Outcome, Party, Phase, Rank, Reason, Tally, Target, Ticket, Trust,
};
pub use world::{Counters, Team, Workers};
