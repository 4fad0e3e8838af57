//! The points to which an agent may run from a danger.

use std::ops::ControlFlow;

use super::context::DecisionContext;
use crate::geometry::{Location, Vec3};
use crate::limits;
use crate::space::Hazard;

/// Of the waypoints that are far enough from a danger, so many are weighed once one will do.
const WAYPOINTS_WEIGHED: usize = 8;
const DIRECTIONS: usize = 12;

impl DecisionContext<'_> {
    /// Offers refuges to `will_do`, the best first, and stops once there is a choice among some that do.
    ///
    /// Among walls the farthest come first, since a refuge that is near may lie in a dead end.
    pub(super) fn seek_refuge(
        &self,
        hazard: Hazard,
        is_chased: bool,
        mut will_do: impl FnMut(Location) -> bool,
    ) {
        let (map, here) = (&self.view.state.map, self.here);
        let least = 0.5 * hazard.radius + 1.0;
        let wanted = match is_chased {
            true => 2.0 * Hazard::SAFE_METRES,
            false if self.view.tables.has_humans => least.max(Hazard::SAFE_METRES),
            false => least,
        };
        if hazard.gap(here) >= wanted && will_do(here) {
            return;
        }
        if map.terrain(here.area).is_none() {
            let start = wanted.max(hazard.gap(here).min(limits::METRES));
            let mut points =
                [1.0, 2.0, 4.0].into_iter().flat_map(|it| self.ring(hazard, start * it));
            points.any(will_do);
            return;
        }
        let gaps = [wanted, Hazard::SAFE_METRES, least, 0.0];
        let mut gaps = gaps.into_iter().skip(usize::from(!is_chased));
        gaps.any(|gap| {
            if map.has_mesh(here.area) {
                let points =
                    self.ring(hazard, 1.25 * gap.max(least)).map(|point| map.nearest_ground(point));
                return points
                    .filter(|point| hazard.gap(*point) > gap)
                    .filter(|it| will_do(*it))
                    .count()
                    > 0;
            }
            let mut found = 0;
            map.waypoints_around(here, |point| {
                if hazard.gap(point) > gap {
                    found += usize::from(will_do(point) || found > 0);
                }
                if found < WAYPOINTS_WEIGHED {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
            found > 0
        });
    }

    /// Points so far beyond a danger's edge: straight away from it first, and then to either side.
    fn ring(&self, hazard: Hazard, gap: f32) -> impl Iterator<Item = Location> {
        let (map, here) = (&self.view.state.map, self.here);
        let offset = map.level(here.position - hazard.centre.position);
        let away = Some(offset.normalized())
            .filter(|away| *away != Vec3::ZERO)
            .unwrap_or(map.bearing(0.0));
        (0..DIRECTIONS).map(move |number| {
            let steps = number.div_ceil(2) as f32 * if number % 2 == 0 { -1.0 } else { 1.0 };
            let way = map.turned(away, steps / DIRECTIONS as f32);
            Location::new(here.area, here.position - offset + way * (hazard.radius + gap))
        })
    }
}
