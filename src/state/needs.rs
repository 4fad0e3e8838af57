//! Agents' needs, eight to a block so that one vector instruction serves eight.

use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::lanes::{Eight, LANES, Real};
use crate::lists::{bytes_of, make_room};

/// Lanes past the character's last need are zero throughout.
#[derive(Clone, Copy, Default, Serialize)]
#[repr(C, align(64))]
pub(crate) struct NeedBlock {
    /// The level at the agent's `settled` time. See [`level_after`].
    pub level: Eight,
    /// Per game second; below zero while the need is served.
    pub slope: Eight,
    /// The motivation, at the `settled` time, that the need keeps because it is or was being
    /// served.
    pub held: Eight,
    /// This agent's factor on how fast the need rises.
    pub rate: Eight,
    pub like: Eight,
    /// The largest bonus on any action that serves the need.
    pub bonus: Eight,
}

/// Needs are linear between events, so they are read on demand and never stepped.
#[inline(always)]
pub(crate) fn level_after<R: Real>(level: R, slope: R, seconds: R) -> R {
    (level + slope * seconds).at_least(level.constant(0.0)).at_most(level.constant(1.0))
}

/// The index of a need among its character's needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lane(pub u32);

impl Lane {
    #[inline]
    pub fn block(self) -> usize {
        self.0 as usize / LANES
    }

    #[inline]
    pub fn within(self) -> usize {
        self.0 as usize % LANES
    }
}

/// One agent's blocks.
#[derive(Clone, Copy, Default)]
pub(crate) struct NeedSpan {
    first: u32,
    blocks: u32,
}

#[derive(Default)]
pub(crate) struct NeedPool {
    blocks: Vec<NeedBlock>,
    /// Unused spans by their length.
    free: FxHashMap<u32, Vec<NeedSpan>>,
}

impl NeedPool {
    pub fn allot(&mut self, needs: usize) -> NeedSpan {
        let blocks = needs.div_ceil(LANES) as u32;
        self.free.get_mut(&blocks).and_then(Vec::pop).unwrap_or_else(|| {
            let first = self.blocks.len();
            make_room(&mut self.blocks, blocks as usize);
            self.blocks.resize(first + blocks as usize, NeedBlock::default());
            NeedSpan { first: first as u32, blocks }
        })
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.blocks) + self.free.values().map(bytes_of).sum::<usize>()
    }

    pub fn release(&mut self, span: NeedSpan) {
        let last_freed = self.free.get(&span.blocks).and_then(|spans| spans.last());
        debug_assert!(
            span.blocks == 0 || last_freed.is_none_or(|last| last.first != span.first),
            "freed twice"
        );
        self[span].fill(NeedBlock::default());
        self.free.entry(span.blocks).or_default().push(span);
    }

    /// The block of a need, and the need's lane within it.
    pub fn lane(&self, span: NeedSpan, lane: Lane) -> (&NeedBlock, usize) {
        (&self[span][lane.block()], lane.within())
    }

    pub fn lane_mut(&mut self, span: NeedSpan, lane: Lane) -> (&mut NeedBlock, usize) {
        (&mut self[span][lane.block()], lane.within())
    }
}

impl Index<NeedSpan> for NeedPool {
    type Output = [NeedBlock];
    #[inline]
    fn index(&self, span: NeedSpan) -> &[NeedBlock] {
        &self.blocks[span.first as usize..][..span.blocks as usize]
    }
}

impl IndexMut<NeedSpan> for NeedPool {
    #[inline]
    fn index_mut(&mut self, span: NeedSpan) -> &mut [NeedBlock] {
        &mut self.blocks[span.first as usize..][..span.blocks as usize]
    }
}
