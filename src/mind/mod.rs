//! What an agent wants, what bids for its body, and which bid wins. Nothing here changes the world.

mod access;
mod appraise;
mod bid;
mod ceilings;
mod choose;
mod company;
mod danger;
mod desire;
mod duty;
mod errands;
pub(crate) mod formulas;
mod pairing;
mod participants;
mod plans;
mod probe;
mod queue;
mod repertoire;
mod role_map;
mod routine;
mod search;
mod suitability;
mod unrivalled;
mod want;

pub(crate) use access::{
    AT_HAND, STILL_AT, handovers, obstacle_to_claim, seat_is_free, stopping_distance,
};
pub use bid::Factors;
pub(crate) use bid::{Bid, Choice, DecisionTrace, Obstacle, RefusedPart};
pub(crate) use choose::DecisionContext;
pub(crate) use repertoire::Repertoires;
pub(crate) use suitability::MethodSelector;
pub(crate) use want::Wants;
