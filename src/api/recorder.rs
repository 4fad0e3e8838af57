//! A recording that is under way.

use crate::scenario::Scenario;

pub(super) struct Recorder {
    pub scenario: Scenario,
    pub start: Vec<u8>,
    pub log: Vec<u8>,
    pub hash_every: u64,
}
