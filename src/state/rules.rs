//! What a scenario's rules keep between beats, and what they have put off within one.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;

use super::Subjects;
use crate::geometry::Location;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::{EmotionId, NeedId, NumberId, PropertyId};
use crate::lists::List;
use crate::logic::{Bindings, Effect, Kind, Term};
use crate::time::GameTime;

#[derive(Default, PartialEq, Serialize)]
pub(crate) struct Rules {
    /// For each kind, the number in the name of the last one that an effect made.
    pub made: List<(Kind, u32)>,
    pub passing: PassingChanges,
    /// The needs whose effects have run, and will again only once they have fallen. True is `on_full`.
    pub alarmed: BTreeSet<(AgentHandle, NeedId, bool)>,
}

/// What a change can wear off from, and whose it is.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub(crate) enum Gauge {
    Shared(NumberId),
    Number(AgentHandle, NumberId),
    Property(ObjectHandle, PropertyId),
    /// The level that the emotion fades to.
    Temperament(AgentHandle, EmotionId),
    /// A thing's being in the world, which only wears off.
    Stay(Term),
}

/// The changes that will wear off, soonest first.
#[derive(Default, PartialEq, Serialize)]
pub(crate) struct PassingChanges {
    /// By the bits of the time, which is never negative, and then in the order of their making.
    changes: BTreeMap<(u64, u32), (Gauge, f64)>,
    /// For each gauge, how many of them it has, and how much of them its bounds have cut off.
    #[serde(skip)]
    overlaps: FxHashMap<Gauge, (u32, f64)>,
}

impl PassingChanges {
    pub fn len(&self) -> usize {
        self.changes.len()
    }

    pub fn cut_off(&self, gauge: Gauge) -> f64 {
        self.overlaps.get(&gauge).map_or(0.0, |overlap| overlap.1)
    }

    /// `cut_off` is that of all the gauge's changes, with this one.
    pub fn add(&mut self, until: GameTime, gauge: Gauge, [change, cut_off]: [f64; 2]) {
        let overlap = self.overlaps.entry(gauge).or_default();
        *overlap = (overlap.0 + 1, cut_off);
        let time = until.max(0.0).to_bits();
        let last = self.changes.range((time, 0)..=(time, u32::MAX)).next_back();
        self.changes.insert((time, last.map_or(0, |(key, _)| key.1 + 1)), (gauge, change));
    }

    pub fn iter(&self) -> impl Iterator<Item = (GameTime, Gauge, f64)> {
        self.changes.iter().map(|(key, &(gauge, change))| (f64::from_bits(key.0), gauge, change))
    }

    pub fn next_due(&self) -> GameTime {
        self.iter().next().map_or(f64::INFINITY, |(until, ..)| until)
    }

    /// Gives how much to take back. What was cut off goes first, since that never showed.
    pub fn pop_due(&mut self, now: GameTime) -> Option<(Gauge, f64)> {
        let (_, (gauge, change)) = (self.next_due() <= now).then(|| self.changes.pop_first())??;
        let (count, cut_off) = self.overlaps.remove(&gauge)?;
        let hidden = cut_off.clamp(change.min(0.0), change.max(0.0));
        self.overlaps.extend((count > 1).then_some((gauge, (count - 1, cut_off - hidden))));
        Some((gauge, change - hidden))
    }
}

/// How many things there are of each kind.
#[derive(Default)]
pub(crate) struct Census(FxHashMap<Kind, u32>);

impl Census {
    pub fn of(&self, kind: Kind) -> u32 {
        self.0.get(&kind).copied().unwrap_or(0)
    }

    pub(super) fn note(&mut self, kind: Kind, has_come: bool) {
        let count = self.0.entry(kind).or_default();
        debug_assert!(has_come || *count > 0, "a thing has left that was never counted");
        *count = if has_come { *count + 1 } else { count.saturating_sub(1) };
    }
}

/// What the effects of one list speak of.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub subjects: Subjects,
    pub bindings: Bindings,
    /// `it`
    pub made: Term,
    /// Where the target was, in case an effect removes it.
    pub target_was: Option<Location>,
}

/// Effects that would pull something from under an action that is beginning or ending.
#[derive(Default)]
pub(crate) struct Deferred {
    pub effects: Vec<(Vec<Effect>, Frame)>,
    /// The agents to remove, each with the agent who caused that and any object that gets its goods.
    pub leaving: IndexMap<AgentHandle, (AgentHandle, Option<ObjectHandle>), FxBuildHasher>,
}

impl Deferred {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.effects.is_empty() && self.leaving.is_empty()
    }
}
