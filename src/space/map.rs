//! The ground of every area and the portals between them, and the edits that the game makes.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Serialize;

use super::doors::Doors;
use super::memory::Memory;
use super::reach::Reaches;
use super::regions::Regions;
use super::terrain::{Surface, Terrain};
use super::upright::Upright;
use super::ways::{Portal, Waypoint};
use crate::error::Result;
use crate::geometry::{Location, Vec3};
use crate::ground::{Polygon, Tiles, Up, Wall};
use crate::handle::{Arena, Lineage, PortalHandle, WaypointHandle};
use crate::ids::{AreaId, Table};

/// What has been edited since the last beat. Those whom it concerns have yet to be told.
#[derive(Default, Serialize)]
pub(crate) struct Edits {
    /// Something that anyone may have relied on: a portal has come or gone, or an area has another
    /// sort of ground.
    pub is_everything: bool,
    /// For each area, the centre and the radius of a ball round all that has changed.
    pub ground: BTreeMap<AreaId, (Vec3, f32)>,
    /// Those that have been enabled or disabled.
    pub portals: Vec<PortalHandle>,
}

impl Edits {
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.is_everything && self.ground.is_empty() && self.portals.is_empty()
    }

    fn note(&mut self, area: AreaId, points: impl IntoIterator<Item = Vec3>) {
        for point in points {
            let (centre, radius) = self.ground.entry(area).or_insert((point, 0.0));
            *radius = radius.max(centre.distance(point));
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Map {
    waypoints: Arena<WaypointHandle, Waypoint>,
    portals: Arena<PortalHandle, Portal>,
    /// None for open ground.
    terrains: Table<AreaId, Option<Box<Terrain>>>,
    upright: Upright,
    pub edits: Edits,
    #[serde(skip)]
    revisions: u64,
    #[serde(skip)]
    doors: OnceLock<Doors>,
    #[serde(skip)]
    regions: OnceLock<Regions>,
    #[serde(skip)]
    pub(super) reaches: Reaches,
    #[serde(skip)]
    pub(super) memory: Memory,
}

impl Map {
    pub fn new(lineage: Lineage, areas: usize) -> Self {
        let (upright, edits, revisions, doors, regions, reaches, memory) = Default::default();
        let (waypoints, portals) = (Arena::new(lineage), Arena::new(lineage));
        let terrains = (0..areas).map(|_| None).collect();
        Self {
            waypoints,
            portals,
            terrains,
            upright,
            edits,
            revisions,
            doors,
            regions,
            reaches,
            memory,
        }
    }

    pub fn waypoints(&self) -> &Arena<WaypointHandle, Waypoint> {
        &self.waypoints
    }

    pub fn portals(&self) -> &Arena<PortalHandle, Portal> {
        &self.portals
    }

    /// None for open ground.
    #[inline]
    pub fn terrain(&self, area: AreaId) -> Option<&Terrain> {
        self.terrains[area].as_deref()
    }

    pub fn terrains(&self) -> impl Iterator<Item = (AreaId, &Terrain)> {
        self.terrains.entries().filter_map(|(area, terrain)| Some((area, terrain.as_deref()?)))
    }

    #[inline]
    pub fn upright(&self) -> &Upright {
        &self.upright
    }

    #[inline]
    pub fn up(&self) -> Up {
        self.upright.up()
    }

    #[inline]
    pub fn doors(&self) -> &Doors {
        self.doors.get_or_init(|| Doors::new(&self.portals, self.terrains.len()))
    }

    #[inline]
    pub(super) fn regions(&self) -> &Regions {
        self.regions.get_or_init(|| Regions::new(self.doors(), |at| self.component(at)))
    }

    /// Takes the place of something new as evidence of which way is up.
    pub fn observe(&mut self, location: Location) {
        let mut upright = self.upright;
        if upright.given.is_none() {
            upright.observe(location);
            self.set_upright(upright);
        }
    }

    pub fn set_up(&mut self, up: Up) {
        self.set_upright(Upright { given: Some(up), ..Upright::default() });
    }

    pub fn set_upright(&mut self, upright: Upright) {
        let before = self.up();
        self.upright = upright;
        for area in self.terrains.ids().filter(|_| upright.up() != before) {
            if self
                .terrain(area)
                .is_some_and(|it| it.surface() != Surface::Waypoints || it.may_have_walls())
            {
                self.edit_terrain(area, Terrain::forget_shapes);
                self.edits.is_everything = true;
            }
        }
    }

    /// The first floor that is laid settles which way is up.
    fn lay_floor(&mut self, normals: impl Iterator<Item = Vec3>) {
        if let Some(up) = Up::facing(normals).filter(|_| self.upright.given.is_none()) {
            self.set_up(up);
        }
    }

    fn edit_terrain(&mut self, area: AreaId, edit: impl FnOnce(&mut Terrain)) {
        let sort = |map: &Self| map.terrain(area).map(|it| (it.surface(), it.may_have_walls()));
        let before = sort(self);
        let terrain = self.terrains[area].get_or_insert_default();
        edit(terrain);
        self.revisions += 1;
        terrain.revision = self.revisions;
        self.terrains[area].take_if(|terrain| terrain.is_empty());
        self.edits.is_everything |= sort(self) != before;
        if self.doors.get().is_none_or(|doors| !doors.of(area).mouths.is_empty()) {
            self.regions.take();
        }
    }

    pub fn set_tiles(&mut self, area: AreaId, tiles: Option<Tiles>) {
        self.lay_floor(tiles.iter().map(Tiles::normal));
        self.edit_terrain(area, |terrain| terrain.set_tiles(tiles));
        self.edits.is_everything = true;
    }

    /// The tile must exist.
    pub fn set_tile(&mut self, area: AreaId, [column, row]: [u32; 2], cost: f32) {
        let Some(tiles) = self.terrain(area).and_then(Terrain::tiles) else { return };
        let around = [[0.0, 0.0], [1.0, 1.0], [1.0, -1.0]];
        let around = around.map(|[x, y]| tiles.position(column as f32 + x, row as f32 + y));
        let mirrored = around.map(|point| around[0] * 2.0 - point);
        self.edits.note(area, around.into_iter().chain(mirrored));
        self.edit_terrain(area, |terrain| terrain.set_tile(column, row, cost));
    }

    pub fn set_polygons(&mut self, area: AreaId, piece: u64, polygons: Vec<Polygon>) {
        self.lay_floor(polygons.iter().map(Polygon::normal));
        let old = self.terrains[area].iter().filter_map(|terrain| terrain.polygons().get(&piece));
        let all = old.flatten().chain(&polygons);
        self.edits.note(area, all.flat_map(|polygon| polygon.corners.iter().copied()));
        self.edit_terrain(area, |terrain| terrain.set_polygons(piece, polygons));
    }

    pub fn set_walls(&mut self, area: AreaId, piece: u64, walls: Vec<Wall>) {
        let ends = |wall: &Wall| [wall.from, wall.to];
        walls.iter().flat_map(ends).for_each(|end| self.observe(Location::new(area, end)));
        let old = self.terrains[area].iter().filter_map(|terrain| terrain.walls().get(&piece));
        self.edits.note(area, old.flatten().chain(&walls).flat_map(ends));
        self.edit_terrain(area, |terrain| terrain.set_walls(piece, walls));
    }

    /// Adds the waypoint, if any, that `insert` puts into the arena. It must have no paths.
    pub fn add_waypoint(
        &mut self,
        insert: impl FnOnce(&mut Arena<WaypointHandle, Waypoint>) -> Result<Option<WaypointHandle>>,
    ) -> Result<Option<WaypointHandle>> {
        let added = insert(&mut self.waypoints)?;
        added.inspect(|waypoint| self.list_waypoint(*waypoint, true));
        Ok(added)
    }

    fn list_waypoint(&mut self, waypoint: WaypointHandle, is_listed: bool) {
        let Location { area, position } = self.waypoints[waypoint].location;
        self.edits.note(area, [position]);
        self.edit_terrain(area, |terrain| terrain.set_waypoint(waypoint, is_listed));
    }

    /// A move to another area takes up its paths.
    pub fn move_waypoint(&mut self, handle: WaypointHandle, name: &str, location: Location) {
        if self.waypoints[handle].location.area != location.area {
            self.clear_paths(handle);
        }
        self.list_waypoint(handle, false);
        let waypoint = &mut self.waypoints[handle];
        (waypoint.name, waypoint.location) = (name.into(), location);
        self.list_waypoint(handle, true);
    }

    pub fn remove_waypoint(&mut self, waypoint: WaypointHandle) {
        self.clear_paths(waypoint);
        self.list_waypoint(waypoint, false);
        self.waypoints.remove(waypoint);
    }

    fn clear_paths(&mut self, waypoint: WaypointHandle) {
        while let Some(&(neighbour, _)) = self.waypoints[waypoint].paths.last() {
            self.set_path([waypoint, neighbour], None);
        }
    }

    /// Adds a two-way path or, with no `cost`, removes it. Both ends must be in one area.
    pub fn set_path(&mut self, ends: [WaypointHandle; 2], cost: Option<f32>) {
        let [Some(one), Some(other)] = ends.map(|end| Some(self.waypoints.get(end)?.location))
        else {
            return;
        };
        if one.area != other.area {
            return;
        }
        for (from, to) in [(ends[0], ends[1]), (ends[1], ends[0])] {
            let paths = &mut self.waypoints[from].paths;
            paths.retain(|path| path.0 != to);
            if let Some(cost) = cost {
                paths.insert(paths.partition_point(|path| path.0 < to), (to, cost));
            }
        }
        self.edits.note(one.area, [one.position, other.position]);
        self.edit_terrain(one.area, Terrain::forget_paths);
    }

    /// For adding, moving or removing portals.
    pub fn edit_portals(&mut self) -> &mut Arena<PortalHandle, Portal> {
        (self.doors, self.regions, self.reaches) = Default::default();
        self.edits.is_everything = true;
        &mut self.portals
    }

    /// Routes check each portal as they come to it, so nothing has to be made again.
    pub fn set_portal_enabled(&mut self, portal: PortalHandle, enabled: bool) {
        self.portals[portal].enabled = enabled;
        self.reaches.clear();
        self.edits.portals.push(portal);
    }
}
