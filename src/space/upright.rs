//! Which way is up: as the game or its ground says, or else as guessed from where things are put.

use serde::{Deserialize, Serialize};

use crate::geometry::Location;
use crate::ground::Up;

/// A smaller difference may be one of height, as between a cup and the floor.
const LEAST_METRES: f32 = 1.5;
/// A larger one counts as no more than this, so that no single thing decides.
const MOST_METRES: f32 = 10.0;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Upright {
    pub given: Option<Up>,
    /// Where the last thing was put.
    pub last: Option<Location>,
    /// How far apart things have been put along y, and along z.
    pub spread: [f32; 2],
}

impl Upright {
    #[inline]
    pub(super) fn up(&self) -> Up {
        let [y, z] = self.spread;
        self.given.unwrap_or(if y > z { Up::Z } else { Up::Y })
    }

    pub(super) fn observe(&mut self, location: Location) {
        if let Some(last) = self.last.replace(location).filter(|last| last.area == location.area) {
            let step = location.position - last.position;
            for (spread, metres) in self.spread.iter_mut().zip([step.y.abs(), step.z.abs()]) {
                *spread += if metres >= LEAST_METRES { metres.min(MOST_METRES) } else { 0.0 };
            }
        }
    }
}
