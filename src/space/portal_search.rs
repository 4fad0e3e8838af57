//! The working memory of the search among portals.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::doors::MouthId;

/// Stands for the start where a mouth is come from, and for the goal where one is made for.
pub(super) const END: MouthId = MouthId::MAX;

/// A walk to a mouth or to the goal. The fields are in the order in which steps are taken up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step {
    /// The bits of the metres from the start to its end. They sort as the metres do.
    pub metres: u32,
    /// `metres` counts it as a straight line. Its real length is found only if that comes first.
    pub is_guessed: bool,
    /// The mouth by which the route leaves the start's region.
    pub first: MouthId,
    pub to: MouthId,
    pub from: MouthId,
    /// The bits of the metres from the start to its beginning.
    pub before: u32,
}

#[derive(Default)]
pub(super) struct Search {
    frontier: BinaryHeap<Reverse<Step>>,
    /// For each mouth, the last run that found the best way to it.
    settled: Vec<u64>,
    runs: u64,
}

impl Search {
    pub fn begin(&mut self, mouths: usize) {
        self.runs += 1;
        self.frontier.clear();
        self.settled.resize(self.settled.len().max(mouths), 0);
    }

    pub fn push(&mut self, step: Step) {
        if !self.is_settled(step.to) {
            self.frontier.push(Reverse(step));
        }
    }

    pub fn pop(&mut self) -> Option<Step> {
        loop {
            let Reverse(step) = self.frontier.pop()?;
            if !self.is_settled(step.to) {
                return Some(step);
            }
        }
    }

    pub fn settle(&mut self, mouth: MouthId) {
        self.settled[mouth as usize] = self.runs;
    }

    fn is_settled(&self, mouth: MouthId) -> bool {
        self.settled.get(mouth as usize) == Some(&self.runs)
    }
}
