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
        let (view, speech) = (self.view(), &self.tables.speech);
        let Some(seen) = self.state.agents.get(other) else { return };
        let mut threats = view.character(&self.state.agents[agent]).senses.threats.iter();
        let flees =
            threats.any(|it| it.1 == self.tables.flee && view.character(seen).tags.contains(&it.0));
        let prompt = match (before, now) {
            (_, Awareness::Seeing) if flees => speech.fleeing,
            (Awareness::Unaware, Awareness::Searching) => None,
            _ => speech.of_awareness[now as usize - 1].filter(|_| !flees),
        };
        if let Some(prompt) = prompt {
            self.bark(agent, prompt, other.into());
        }
    }
}
