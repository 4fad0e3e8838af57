//! What the test suites share: a world to poke by name, hosts good and bad, and an audit.

#![allow(missing_docs, reason = "only tests use it")]

pub mod bytes;

mod audit;
mod game;
mod life;
mod meddler;
mod ordeals;
mod plans;
mod puppeteer;
mod random_scenario;
mod shipped;
mod skills;
mod street;
mod village;

pub use audit::{Audit, assert_nothing_stays_claimed, parties};
pub use game::{DONE, Game, failed, interrupted, load, options};
pub use meddler::Meddler;
pub use ordeals::{meddle_with, patch_at_any_moment, save_at_any_moment};
pub use puppeteer::puppeteer;
pub use random_scenario::random_scenario;
pub use shipped::{SHIPPED, Shipped};
pub use street::street;
pub use village::Village;

/// A small world that uses every feature, for tests that do random things to it.
pub const TOWN: &str = include_str!("town.conatus.toml");
/// These are laid over it: daily life, plans and skills.
pub const HAMLET: &str = include_str!("hamlet.conatus.toml");
pub const INTRIGUE: &str = include_str!("intrigue.conatus.toml");
pub const CRAFTS: &str = include_str!("crafts.conatus.toml");
/// These stand alone.
pub const CURFEW: &str = include_str!("curfew.conatus.toml");
pub const CAMP: &str = include_str!("camp.conatus.toml");
pub const FAIR: &str = include_str!("fair.conatus.toml");

pub const WATCH: &str = include_str!("watch.conatus.toml");

/// Runs `property` on `cases` seeds, or on as many as `PROPTEST_CASES` says.
pub fn for_many_seeds(cases: u32, property: impl Fn(u64)) {
    use proptest::prelude::*;
    use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

    let usual = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { usual.cases } else { cases };
    let dice = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let verdict = TestRunner::new_with_rng(ProptestConfig { cases, ..usual }, dice).run(
        &any::<u64>().no_shrink(),
        |seed| {
            property(seed);
            Ok(())
        },
    );
    verdict.unwrap_or_else(|failure| panic!("{failure}"));
}
