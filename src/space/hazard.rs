//! Keeping clear of known dangers.

use serde::Serialize;

use crate::geometry::{Location, Vec3};
use crate::ground::Up;
use crate::ids::AreaId;

/// A ball to stay out of.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Hazard {
    pub centre: Location,
    pub radius: f32,
}

impl Hazard {
    /// One that comes on is fled when its edge is this near.
    pub const WARY_METRES: f32 = 4.0;
    /// One who flees it does not stop nearer than this to its edge.
    pub const SAFE_METRES: f32 = 10.0;

    /// Metres from its edge; below zero inside it, and infinite in another area.
    pub fn gap(&self, location: Location) -> f32 {
        self.centre.distance(location) - self.radius
    }

    /// The corners of an octagon that lies clear of it.
    pub(super) fn bends(&self, up: Up) -> [Vec3; 8] {
        let (long, short) = (1.15 * self.radius + 0.1, 0.48 * self.radius + 0.04);
        let quarter = [[long, short], [short, long]];
        std::array::from_fn(|at| {
            let ([across, along], signs) =
                (quarter[at % 2], [at & 2, at & 4].map(|bit| if bit == 0 { 1.0 } else { -1.0 }));
            self.centre.position + up.join([across * signs[0], along * signs[1], 0.0])
        })
    }

    pub fn contains(&self, location: Location) -> bool {
        self.centre.distance(location) < self.radius
    }

    fn blocks(&self, area: AreaId, from: Vec3, to: Vec3) -> bool {
        self.centre.area == area && self.centre.position.distance_to_segment(from, to) < self.radius
    }
}

pub(super) fn is_clear(hazards: &[Hazard], area: AreaId, from: Vec3, to: Vec3) -> bool {
    !hazards.iter().any(|hazard| hazard.blocks(area, from, to))
}

/// The way across open ground: its length and the first point to make for, with one bend at most.
pub(super) fn cross(hazards: &[Hazard], area: AreaId, from: Vec3, to: Vec3) -> Option<(f32, Vec3)> {
    let Some(hazard) = hazards.iter().find(|hazard| hazard.blocks(area, from, to)) else {
        return Some((from.distance(to), to));
    };
    let centre = hazard.centre.position;
    let aside = sideways(from - centre, (to - from).normalized());
    [1.3, 2.0, -1.3, -2.0, 4.0, -4.0]
        .into_iter()
        .map(|radii| centre + aside * (radii * hazard.radius))
        .find(|bend| is_clear(hazards, area, from, *bend) && is_clear(hazards, area, *bend, to))
        .map(|bend| (from.distance(bend) + bend.distance(to), bend))
}

/// The unit vector along the part of `offset` that is perpendicular to `heading`.
fn sideways(offset: Vec3, heading: Vec3) -> Vec3 {
    // If the danger is dead ahead, neither side is better and the up axis is unknown: try x, z,
    // then y.
    [offset, Vec3::new(1.0, 0.0, 0.0), Vec3::new(0.0, 0.0, 1.0)]
        .into_iter()
        .map(|hint| hint - heading * hint.dot(heading))
        .find(|side| side.length() > 1e-3)
        .unwrap_or(Vec3::new(0.0, 1.0, 0.0))
        .normalized()
}
