//! A waypoint graph from the polygons of a navigation mesh.

use conatus::{AreaId, Location, Vec3, limits};
use indexmap::{IndexMap, IndexSet};

use super::Session;
use crate::values::CallResult;

/// A place joins the graph at its nearest waypoint, which must not lie behind a wall.
const SPACING_METRES: f32 = 1.5;
/// Keeps the paths across a very large polygon few.
const MOST_PIECES: f32 = 6.0;
/// Points as near as this are one, which joins a polygon to its neighbours.
const WELD_METRES: f32 = 0.02;

#[derive(Default)]
struct Graph {
    points: IndexMap<[i32; 3], Vec3>,
    paths: IndexSet<(usize, usize)>,
}

impl Graph {
    /// The polygon is convex, so each of its points can be walked to from every other.
    fn add(&mut self, corners: &[Vec3]) {
        let sum = corners.iter().fold(Vec3::ZERO, |sum, corner| sum + *corner);
        let mut members = vec![self.point(sum * (1.0 / corners.len() as f32))];
        for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            // The neighbour walks this edge the other way, and must come to the same points.
            let (a, b) = if cell(a) < cell(b) { (a, b) } else { (b, a) };
            let pieces = (a.distance(b) / SPACING_METRES).ceil().clamp(1.0, MOST_PIECES);
            let between = (1..pieces as u32).map(|step| a + (b - a) * (step as f32 / pieces));
            members.extend(between.chain([a, b]).map(|point| self.point(point)));
        }
        for &from in &members {
            self.paths.extend(members.iter().filter(|to| from < **to).map(|&to| (from, to)));
        }
    }

    fn point(&mut self, point: Vec3) -> usize {
        let entry = self.points.entry(cell(point));
        let index = entry.index();
        entry.or_insert(point);
        index
    }
}

fn cell(point: Vec3) -> [i32; 3] {
    <[f32; 3]>::from(point).map(|metres| (metres / WELD_METRES).round() as i32)
}

impl Session {
    /// Replaces all of an area's waypoints.
    pub fn set_walkable(&mut self, area: AreaId, polygons: &[Vec<Vec3>]) -> CallResult<()> {
        let mut coordinates = polygons.iter().flatten().flat_map(|it| <[f32; 3]>::from(*it));
        if !coordinates.all(|metres| metres.abs() <= limits::METRES) {
            return Err(format!("a corner is not within {} m of the origin", limits::METRES).into());
        }
        let mut graph = Graph::default();
        polygons.iter().filter(|it| !it.is_empty()).for_each(|corners| graph.add(corners));

        let world = &mut self.world;
        for waypoint in world.waypoints().collect::<Vec<_>>() {
            if world.waypoint(waypoint)?.location.area == area {
                world.remove_waypoint(waypoint)?;
            }
        }
        let added = graph.points.values().map(|at| world.add_waypoint(Location::new(area, *at)));
        let waypoints = added.collect::<Result<Vec<_>, _>>()?;
        for (from, to) in graph.paths {
            world.set_path(waypoints[from], waypoints[to], Some(1.0))?;
        }
        Ok(())
    }
}
