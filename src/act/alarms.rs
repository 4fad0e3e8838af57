//! The effects that follow when a need reaches its danger zone, or fills.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::scenario::Alarm;
use crate::state::{Subjects, Target, WorldRef};
use crate::time::Beat;

impl WorldRef<'_> {
    fn is_reached(self, agent: AgentHandle, alarm: &Alarm, beat: Beat) -> bool {
        let threshold = if alarm.is_for_full { 1.0 } else { self.tables.needs[alarm.need].danger };
        let level = self.level_at(&self.state.agents[agent], alarm.need, self.time_at(beat));
        level.is_some_and(|level| level >= threshold)
    }

    pub(super) fn foresee_alarms(self, agent: AgentHandle) {
        for alarm in self.tables.alarms.iter() {
            let was_reached =
                self.state.rules.alarmed.contains(&(agent, alarm.need, alarm.is_for_full));
            if self.steadily(|beat| self.is_reached(agent, alarm, beat)) != was_reached {
                self.cannot_foresee();
            }
        }
    }
}

impl WorldMut<'_> {
    #[inline]
    pub(super) fn raise_alarms(&mut self, agent: AgentHandle) {
        for alarm in self.tables.alarms.iter() {
            let entry = (agent, alarm.need, alarm.is_for_full);
            if !self.view().is_reached(agent, alarm, self.state.clock.beat) {
                self.state.rules.alarmed.remove(&entry);
            } else if self.state.rules.alarmed.insert(entry) {
                self.take_effect(&alarm.effects, Subjects::new(agent, Target::Nothing));
            }
        }
    }

    pub(super) fn forget_alarms(&mut self, agent: AgentHandle) {
        for alarm in self.tables.alarms.iter() {
            self.state.rules.alarmed.remove(&(agent, alarm.need, alarm.is_for_full));
        }
    }
}
