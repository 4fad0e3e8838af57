//! Seeded chance. A roll depends only on what it is for, so rolling changes no state.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::handle::{AgentHandle, stable_bits};

/// Bounds between which each agent draws its own value. A plain number has both the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spread {
    pub low: f64,
    pub high: f64,
}

/// What a roll decides. The numbers are part of what a seed means.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    NeedStart = 1,
    NumberStart = 2,
    Rate = 3,
    Like = 4,
    Whim = 5,
    Weight = 6,
    Jitter = 7,
    Spot = 8,
    Temperament = 9,
    Partner = 10,
    Interaction = 11,
    Trust = 12,
    Method = 13,
    Exploration = 14,
    Alternative = 15,
    Stand = 16,
    Stroll = 17,
    Chance = 18,
    Site = 19,
    Household = 20,
    Roam = 21,
    Gossip = 22,
    Outing = 23,
    SmallTalk = 24,
    Dawdling = 25,
}

/// One agent's stream, or the world's for the null handle.
#[derive(Clone, Copy)]
pub(crate) struct Dice {
    seed: u64,
    agent: u64,
}

impl Dice {
    pub fn new(seed: u64, agent: AgentHandle) -> Self {
        Self { seed, agent: stable_bits(agent) }
    }

    /// Uniform in `[0, 1)`.
    pub fn roll(self, purpose: Purpose, about: [u64; 2]) -> f32 {
        let words = [self.agent, purpose as u64, about[0], about[1]].map(u64::to_le_bytes);
        (xxh3_64_with_seed(words.as_flattened(), self.seed) >> 40) as f32 / (1 << 24) as f32
    }

    pub fn between(self, purpose: Purpose, about: u32, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.roll(purpose, [about.into(), 0]))
    }
}
