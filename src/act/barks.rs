//! Has agents say what fits best, of all that nobody has said lately.

use std::cmp::Reverse;

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::ids::{LineId, PromptId};
use crate::state::{Awareness, Fitting, Happening, Target};

impl WorldMut<'_> {
    /// Returns the line and the position of its text, unless there is nothing new to say.
    pub fn bark(
        &mut self,
        agent: AgentHandle,
        prompt: PromptId,
        target: Target,
    ) -> Option<(LineId, u32)> {
        let (view, clock) = (self.view(), self.state.clock);
        if !view.character(self.state.agents.get(agent)?).senses.speaks {
            return None;
        }
        let (occasion, said) = (view.occasion_to_bark(agent, target), &self.state.senses.said);
        let last = |it: &Fitting| said.get(&(it.line, it.text)).copied();
        let is_fresh = |it: &Fitting| {
            let rest = clock.beats_in_host(self.tables.speech.lines[it.line].cooldown);
            last(it).is_none_or(|beat| clock.beat.saturating_sub(beat) >= rest)
        };
        let fresh = view.fitting_texts(prompt, &occasion).filter(is_fresh);
        let best =
            fresh.max_by_key(|it| (it.merit.0, Reverse(last(it)), it.line, Reverse(it.text)));
        let Fitting { line, text, .. } = best?;
        self.state.senses.said.insert((line, text), clock.beat);
        self.announce(agent, occasion.action, target, Happening::Said { line, text });
        Some((line, text))
    }

    /// One who is called has lost nobody, and one who flees does not challenge.
    pub(super) fn bark_at_change(
        &mut self,
        agent: AgentHandle,
        other: AgentHandle,
        [before, now]: [Awareness; 2],
    ) {
        let (flees, speech) = (self.view().flees_from(agent, other), &self.tables.speech);
        let prompt = match (before, now) {
            (_, Awareness::Seeing) if flees => speech.fleeing,
            (Awareness::Unaware, Awareness::Searching) => None,
            _ => speech.of_awareness[now as usize - 1].filter(|_| !flees),
        };
        if let Some(prompt) = prompt.filter(|_| self.state.agents.contains(other)) {
            self.bark(agent, prompt, other.into());
        }
    }
}
