//! What is wrong with the agents' lives.

use super::World;
use crate::oddities::Oddity;

impl World {
    /// Starts, or starts again, looking for [`oddities`](Self::oddities). Lives stay as they would be.
    pub fn watch_for_oddities(&mut self) {
        self.engine.monitor = Some(Box::default());
    }

    /// Who has starved, thrashed, been stuck or late, and why, since
    /// [`watch_for_oddities`](Self::watch_for_oddities), if that was called. By kind, then by time.
    pub fn oddities(&self) -> Option<Vec<Oddity>> {
        Some(self.engine.monitor.as_ref()?.oddities(self.engine.scene()))
    }
}
