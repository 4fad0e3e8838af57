//! What the whole population has done, up to the furthest beat that has been lived.
//!
//! Dragging the time back takes nothing from it, so that one finding after another can be visited.

use conatus::{Event, EventKinds, World};

use super::beats::Beats;
use super::history::History;
use super::standings::Standings;
use crate::expectations::Meter;
use crate::strips::Strips;

pub struct Survey {
    began: f64,
    /// When the past was last changed, which ended the watch for oddities and began another.
    changed_at: Option<f64>,
    beats: Beats,
    history: History,
    standings: Standings,
    scenario_hash: u64,
}

impl Survey {
    pub fn kinds() -> EventKinds {
        Strips::kinds() | Meter::kinds()
    }

    pub fn new(world: &World) -> Self {
        Self {
            began: world.time(),
            changed_at: None,
            beats: Beats::new(world),
            history: History::new(world),
            standings: Standings::new(world),
            scenario_hash: world.scenario().content_hash(),
        }
    }

    /// Call it after each new beat and each edit, with the events that it gave.
    pub fn note(&mut self, world: &World, events: &[Event]) {
        let (last_beat, last_time) = self.beats.last();
        self.beats.note(world);
        let hash = world.scenario().content_hash();
        let is_patched = std::mem::replace(&mut self.scenario_hash, hash) != hash;
        if world.beat() < last_beat {
            self.changed_at = Some(world.time());
        }
        // A recorded game may have skipped hours, of which the events tell too little.
        let is_broken = !(last_beat..=last_beat + 1).contains(&world.beat());

        if is_broken || is_patched && !self.history.fits(world.scenario()) {
            self.history.resume(world, if is_broken { last_time } else { world.time() });
        } else {
            self.history.note(world, events);
        }
        if is_broken || is_patched && !self.standings.fits(world.scenario()) {
            self.standings = Standings::new(world);
        } else {
            self.standings.note(world, events);
        }
    }

    pub fn began(&self) -> f64 {
        self.began
    }

    pub fn changed_at(&self) -> Option<f64> {
        self.changed_at
    }

    pub fn beats(&self) -> &Beats {
        &self.beats
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn standings(&self) -> &Standings {
        &self.standings
    }
}

#[cfg(test)]
mod tests;
