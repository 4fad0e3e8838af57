//! The things that the host owns, each behind a generational handle.

use std::sync::{Arc, LazyLock};

use parking_lot::{Mutex, RwLock};

use super::shared_world::SharedWorld;
use super::{Result, guard};
use crate::ffi::status::conatus_status;
use crate::handle::{Arena, Handle, Lineage};
use crate::{Change, Diagnostic, Learner, Scenario};

/// Sorts count down from the top here, and up from 1 for the things in a world.
macro_rules! tables {
    ($($table:ident: $handle:ident $sort:literal $word:literal => $item:ty;)*) => {$(
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub struct $handle(u64);

        impl Handle for $handle {
            const SORT: u64 = $sort;
            const WORD: &'static str = $word;
            fn from_bits(bits: u64) -> Self { Self(bits) }
            fn bits(self) -> u64 { self.0 }
        }

        pub static $table: Table<$handle, $item> =
            Table(LazyLock::new(|| RwLock::new(Arena::new(Lineage::fresh()))));
    )*};
}

tables! {
    WORLDS: WorldHandle 15 "world" => SharedWorld;
    SCENARIOS: ScenarioHandle 14 "scenario" => Scenario;
    DIAGNOSTICS: DiagnosticsHandle 13 "diagnostics" => Vec<Diagnostic>;
    CHANGES: ChangesHandle 12 "changes" => Vec<Change>;
    LEARNERS: LearnerHandle 11 "learner" => Mutex<Learner>;
}

/// Runs the body of an export on a scenario.
pub fn read_scenario(scenario: u64, call: impl FnOnce(&Scenario) -> Result) -> conatus_status {
    guard(|| call(&*SCENARIOS.get(scenario)?))
}

/// Runs the body of an export with its learner locked.
pub fn with_learner(learner: u64, call: impl FnOnce(&mut Learner) -> Result) -> conatus_status {
    guard(|| call(&mut LEARNERS.get(learner)?.lock()))
}

/// Locked only for the look-up, so a long call on one item holds up no other.
pub struct Table<H, T>(LazyLock<RwLock<Arena<H, Arc<T>>>>);

impl<H: Handle, T> Table<H, T> {
    pub fn insert(&self, item: impl Into<T>) -> Result<u64> {
        let item = Arc::new(item.into());
        Ok(self.0.write().insert(item)?.bits())
    }

    pub fn get(&self, bits: u64) -> Result<Arc<T>> {
        Ok(Arc::clone(self.0.read().find(H::from_bits(bits))?))
    }

    /// The item lives until the calls that are using it have returned.
    pub fn remove(&self, bits: u64) -> Result {
        let mut arena = self.0.write();
        arena.find(H::from_bits(bits))?;
        let item = arena.remove(H::from_bits(bits));
        // Freeing a world takes a while, so unlock first.
        drop(arena);
        drop(item);
        Ok(())
    }
}
