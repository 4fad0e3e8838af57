//! What an agent wants, what bids for its body, and which bid wins. Nothing here changes the world.

mod access;
mod appraise;
mod bid;
mod choose;
mod danger;
mod desire;
mod duty;
pub(crate) mod formulas;
mod repertoire;
mod want;

pub(crate) use access::{AT_HAND, STILL_AT, handovers, obstacle_to_claim, stopping_distance};
pub use bid::Factors;
pub(crate) use bid::{Bid, Choice, Culprit, Obstacle, Witness};
pub(crate) use choose::Outlook;
pub(crate) use repertoire::Repertoires;
pub(crate) use want::Wants;
