//! The section that holds a skip that is under way.

use super::container::{Reader, Tag, Writer};
use super::format::Ref;
use super::restorer::Restorer;
use super::translation::word;
use crate::error::Result;
use crate::handle::Handle;
use crate::limits;
use crate::state::{Body, Detail, Skip, State};

/// One [`Record`], if a skip is under way.
const SKIP: Tag = *b"SKIP";

/// The game seconds that are left, the skip's detail, and the body and detail that each agent gets back.
type Record = (f64, u32, Vec<(Ref, u32, u32)>);

pub(super) fn write_skip(file: &mut Writer, state: &State) {
    let record = |skip: Skip| -> Record {
        let agents = state.agents.iter().filter_map(|(handle, agent)| {
            agent.after_skip.map(|(body, detail)| (handle.bits(), body as u32, detail as u32))
        });
        let seconds = state.clock.game_seconds(skip.until.saturating_sub(state.clock.beat));
        (seconds, skip.detail as u32, agents.collect())
    };
    file.records(SKIP, state.skip.map(record));
}

impl Restorer<'_> {
    pub fn skip(&mut self, file: &Reader<'_>) -> Result<()> {
        file.each(SKIP, |(seconds, detail, agents): Record| {
            let state = &mut *self.edit.state;
            let beats = state.clock.beats_in_game(seconds).min(limits::BEATS_AT_ONCE);
            let detail = word(Detail::from_code, detail)?;
            state.skip = Some(Skip { until: state.clock.beat + beats, detail });
            for (agent, body, detail) in agents {
                let after_skip = (word(Body::from_code, body)?, word(Detail::from_code, detail)?);
                if let Some(agent) = state.agents.get_mut(self.names.handle(agent)) {
                    agent.after_skip = Some(after_skip);
                }
            }
            Ok(())
        })
    }
}
