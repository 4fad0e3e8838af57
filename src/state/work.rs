//! Counts the things that searches and removals look at, for tests of how cost grows with a world.

use std::sync::atomic::{AtomicUsize, Ordering};

/// Counting is off until `start` is called, since the deciding threads would contend for the
/// counter.
#[derive(Default)]
pub(crate) struct Work(Option<AtomicUsize>);

impl Work {
    pub fn start(&mut self) {
        self.0 = Some(AtomicUsize::new(0));
    }

    #[inline]
    pub fn add(&self, things: usize) {
        if let Some(count) = &self.0 {
            count.fetch_add(things, Ordering::Relaxed);
        }
    }

    pub fn count(&self) -> usize {
        self.0.as_ref().map_or(0, |count| count.load(Ordering::Relaxed))
    }
}
