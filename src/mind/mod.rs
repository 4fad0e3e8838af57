//! What an agent wants, what bids for its body, and which bid wins. Nothing here changes the world.

mod access;
mod afterthoughts;
mod appointed;
mod appraise;
mod approach;
mod auction;
mod belonging;
mod bid;
mod candidates;
mod ceilings;
mod choose;
mod context;
mod curfew;
mod distance;
mod foresee;
mod foresight;
pub(crate) mod formulas;
mod headway;
mod hours;
mod lures;
mod motivation;
mod offers;
mod pace;
mod pairing;
mod participants;
mod queue;
mod reads;
mod refuges;
mod repertoire;
mod review;
mod role_map;
mod search;
mod sources;
mod suitability;
mod urges;
mod want;

pub(crate) use access::{
    AT_HAND, STILL_AT, handovers, obstacle_to_claim, seat_is_free, stopping_distance,
};
pub use bid::Factors;
pub(crate) use bid::{Bid, Choice, Exhaustive, Obstacle, RefusedPart};
pub(crate) use context::{DecisionContext, DecisionInput};
pub(crate) use foresee::WantBounds;
pub(crate) use foresight::WALK_MARGIN;
pub(crate) use repertoire::Repertoires;
pub(crate) use review::Review;
pub(crate) use suitability::MethodSelector;
pub(crate) use want::Wants;
