//! An agent's record of what it has done, from which it says where it was.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::limits;
use crate::logic::Term;
use crate::state::Stay;

/// An action that is taken up again within so many host seconds and metres is one stay.
const SAME_STAY: (f64, f32) = (10.0, 6.0);

impl WorldMut<'_> {
    #[inline]
    pub(in crate::act) fn begin_stay(&mut self, handle: AgentHandle) {
        if self.view().character(&self.state.agents[handle]).senses.memory == 0 {
            return;
        }
        let (action, target) = (self.offer(handle).action, Term::of(self.activity(handle).target));
        let (clock, agent) = (self.state.clock, &mut self.state.agents[handle]);
        let place = agent.motion.location(clock.beat);
        let diary = &mut agent.recall_mut().diary;
        let goes_on = |last: &&mut Stay| {
            (last.action, last.target) == (action, target)
                && last.place.distance(place) <= SAME_STAY.1
                && last.to.is_some_and(|to| clock.now - to <= SAME_STAY.0 * clock.speed)
        };
        if let Some(last) = diary.last_mut().filter(goes_on) {
            last.to = None;
            return;
        }
        if diary.len() >= limits::STAYS {
            diary.remove(0);
        }
        diary.push(Stay { action, target, place, from: clock.now, to: None });
    }

    /// A trip that is given up counts too, or the agent would say that it had never left.
    #[inline]
    pub(in crate::act) fn note_turning_back(&mut self, handle: AgentHandle) {
        let agent = &self.state.agents[handle];
        let here = agent.motion.location(self.state.clock.beat);
        if agent.recall().diary.last().is_some_and(|last| last.place.distance(here) > SAME_STAY.1) {
            self.begin_stay(handle);
            self.end_stay(handle);
        }
    }

    #[inline]
    pub fn end_stay(&mut self, handle: AgentHandle) {
        let recall = self.state.agents[handle].extras.as_mut().and_then(|it| it.recall.as_mut());
        if let Some(last) = recall.and_then(|it| it.diary.last_mut()) {
            last.to.get_or_insert(self.state.clock.now);
        }
    }
}
