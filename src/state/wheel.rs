//! A timing wheel: which agents are due at which beat.

use crate::lists::{bytes_of, make_room};
use crate::time::{Beat, NEVER};

/// An agent due more than one revolution ahead stays on its spoke, and is skipped until then.
const SPOKES: usize = 1 << 13;
const NOBODY: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Entry {
    due: Beat,
    previous: u32,
    next: u32,
}

/// Each spoke is a linked list through `entries`, so that scheduling never allocates.
pub(crate) struct TimingWheel {
    entries: Vec<Entry>,
    spokes: Box<[u32; SPOKES]>,
    /// A bit for each agent, to visit the due agents in index order without sorting.
    marks: Vec<u64>,
}

impl Default for TimingWheel {
    fn default() -> Self {
        Self { entries: Vec::new(), spokes: Box::new([NOBODY; SPOKES]), marks: Vec::new() }
    }
}

impl TimingWheel {
    pub fn make_room(&mut self, agents: usize) {
        let more = agents.saturating_sub(self.entries.len());
        make_room(&mut self.entries, more);
        self.entries.resize(agents, Entry { due: NEVER, previous: NOBODY, next: NOBODY });
        self.marks.resize(agents.div_ceil(64), 0);
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.entries) + size_of_val(&*self.spokes) + bytes_of(&self.marks)
    }

    pub fn due(&self, agent: usize) -> Beat {
        self.entries[agent].due
    }

    /// Makes the agent due at `beat`, unless it is due sooner.
    #[inline]
    pub fn hasten(&mut self, agent: usize, beat: Beat) {
        if beat < self.entries[agent].due {
            self.cancel(agent);
            let next = std::mem::replace(&mut self.spokes[beat as usize % SPOKES], agent as u32);
            self.entries[agent] = Entry { due: beat, previous: NOBODY, next };
            if let Some(next) = self.entries.get_mut(next as usize) {
                next.previous = agent as u32;
            }
        }
    }

    #[inline]
    pub fn cancel(&mut self, agent: usize) {
        let Entry { due, previous, next } = self.entries[agent];
        if due == NEVER {
            return;
        }
        self.entries[agent].due = NEVER;
        match self.entries.get_mut(previous as usize) {
            Some(previous) => previous.next = next,
            None => self.spokes[due as usize % SPOKES] = next,
        }
        if let Some(next) = self.entries.get_mut(next as usize) {
            next.previous = previous;
        }
    }

    #[inline]
    pub fn may_have_due(&self, beat: Beat) -> bool {
        self.spokes[beat as usize % SPOKES] != NOBODY
    }

    /// Takes the agents due at `beat` off the wheel and visits them, lowest index first.
    pub fn take_due(&mut self, beat: Beat, mut visit: impl FnMut(usize)) {
        let (mut first_word, mut last_word) = (usize::MAX, 0);
        let mut agent = self.spokes[beat as usize % SPOKES] as usize;
        while let Some(&Entry { due, next, .. }) = self.entries.get(agent) {
            if due == beat {
                self.cancel(agent);
                self.marks[agent / 64] |= 1 << (agent % 64);
                (first_word, last_word) = (first_word.min(agent / 64), last_word.max(agent / 64));
            }
            agent = next as usize;
        }
        for word in first_word..=last_word {
            let mut bits = std::mem::take(&mut self.marks[word]);
            while bits != 0 {
                visit(word * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}
