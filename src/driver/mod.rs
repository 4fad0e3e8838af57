//! The bodies that a game shows: which are needed, what each stands for, and how it is steered along
//! its route, round the others and onto its seat.
//!
//! None of this is part of a world's state. It acts on the world only as a game would, by positions
//! and reports, so recordings repeat without it.

mod avoidance;
mod berth;
mod demand;
mod entities;
mod entity;
mod exchange;
mod path;
mod step;
mod walker;

pub(crate) use avoidance::{Avoidance, Mover, Stance};
pub(crate) use berth::Berth;
pub use demand::BodyChange;
pub(crate) use demand::Demand;
pub use entities::Entities;
pub(crate) use entities::Namesakes;
pub use entity::{EntityChange, EntityOutcome, NewEntity};
pub use exchange::{Animation, BodyState, Guide, Movement, Steering};
pub(crate) use step::{ROUNDING, Step};
pub(crate) use walker::{Cue, Rest, Trip, Verdict, Walker};

/// What is kept from frame to frame.
#[derive(Default)]
pub(crate) struct Driver {
    /// By the index of the agent. Most of a crowd never has a body.
    pub walkers: Vec<Option<Box<Walker>>>,
    /// By the index of the agent: whether this frame's list has its body.
    pub is_listed: Vec<bool>,
    pub frame: u64,
    pub avoidance: Avoidance,
    pub steps: Vec<Step>,
    pub steering: Vec<Steering>,
}
