//! Tiles, polygons, walls and seats, and questions about the ground.

use super::input::Input;
use super::{World, check};
use crate::error::{Error, Result};
use crate::geometry::{Location, Vec3};
use crate::ground::{Polygon, Seat, Tiles, Up, Wall};
use crate::handle::ObjectHandle;
use crate::ids::{AreaId, SlotId};
use crate::limits;
use crate::space::{Corners, SCENARIO_PIECE, Terrain, Traveller};
use crate::state::OwnSeats;

/// A way from one place to another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RouteInfo {
    /// Its length, with the costs of its ground and its portals.
    pub metres: f32,
    /// Every point at which it turns, both mouths of each portal, and last its end.
    pub points: Vec<Location>,
}

fn games_piece(piece: u32) -> u64 {
    SCENARIO_PIECE + 1 + u64::from(piece)
}

impl World {
    /// Says which axis points up: the one that is nearest to this direction.
    ///
    /// Without it, that is taken from the scenario or the first ground, or guessed from where things stand.
    pub fn set_up(&mut self, direction: impl Into<Vec3>) -> Result<()> {
        let direction = direction.into();
        check::point("the direction", direction)?;
        let up = Up::along(direction).ok_or_else(|| {
            Error::invalid("up cannot be zero; give a direction such as (0, 1, 0)")
        })?;
        self.engine.edit().map().set_up(up);
        self.took(|| Input::SetUp(direction));
        Ok(())
    }

    /// The axis that is taken to point up.
    pub fn up(&self) -> Vec3 {
        self.engine.state.map.up().join([0.0, 0.0, 1.0])
    }

    fn check_not_edgewise(
        &self,
        what: &str,
        mut normals: impl Iterator<Item = Vec3> + Clone,
    ) -> Result<()> {
        let Some(up) = self.engine.state.map.upright().given else { return Ok(()) };
        match Up::facing(normals.clone()) {
            Some(own) if normals.all(|normal| up.split(normal)[2] == 0.0) => {
                Err(Error::invalid(format!(
                    "the {what} stand on edge: they face along {}, but {} is up; check \
                         the order of their coordinates, or set another up axis",
                    own.name(),
                    up.name()
                )))
            }
            _ => Ok(()),
        }
    }

    /// Gives an area a grid of tiles to walk on, in place of any that it had, or takes its grid away.
    pub fn set_tiles(&mut self, area: AreaId, tiles: Option<Tiles>) -> Result<()> {
        self.check_id(area)?;
        check::at_most("tiles", tiles.as_ref().map_or(0, |it| it.costs.len()), limits::TILES)?;
        check::sound(tiles.as_ref().and_then(Tiles::flaw))?;
        self.check_not_edgewise("tiles", tiles.iter().map(Tiles::normal))?;
        if self.tiles(area)? != tiles.as_ref() {
            self.engine.edit().map().set_tiles(area, tiles.clone());
            self.took(|| Input::SetTiles(area, tiles));
        }
        Ok(())
    }

    /// An area's tiles as they are now.
    pub fn tiles(&self, area: AreaId) -> Result<Option<&Tiles>> {
        self.check_id(area)?;
        Ok(self.engine.state.map.terrain(area).and_then(Terrain::tiles))
    }

    /// The cost of one tile.
    pub fn tile(&self, area: AreaId, column: u32, row: u32) -> Result<f32> {
        let Some(tiles) = self.tiles(area)? else {
            return Err(Error::invalid(format!(
                "the area `{}` has no tiles",
                self.scenario().name_of(area)?
            )));
        };
        check::within("the column", column, 0..=tiles.columns - 1)?;
        check::within("the row", row, 0..=tiles.rows() - 1)?;
        Ok(tiles.cost(column.into(), row.into()))
    }

    /// Changes the cost of one tile. See [`Tiles::costs`].
    pub fn set_tile(&mut self, area: AreaId, column: u32, row: u32, cost: f32) -> Result<()> {
        check::sound(Tiles::flaw_in_cost(cost))?;
        if self.tile(area, column, row)? != cost {
            self.engine.edit().map().set_tile(area, [column, row], cost);
            self.took(|| Input::SetTile(area, column, row, cost));
        }
        Ok(())
    }

    /// Replaces one piece of an area's polygons, such as one tile of a navigation mesh. No polygons
    /// remove the piece.
    ///
    /// The game numbers its pieces as it likes. Where they overlap, the higher number lies on top.
    pub fn set_polygons(&mut self, area: AreaId, piece: u32, polygons: &[Polygon]) -> Result<()> {
        self.check_id(area)?;
        check::at_most("polygons in one piece", polygons.len(), limits::POLYGONS)?;
        check::sound(polygons.iter().find_map(Polygon::flaw))?;
        self.check_not_edgewise("polygons", polygons.iter().map(Polygon::normal))?;
        let old = self
            .engine
            .state
            .map
            .terrain(area)
            .and_then(|it| it.polygons().get(&games_piece(piece)));
        if old.map_or(&[][..], Vec::as_slice) != polygons {
            self.engine.edit().map().set_polygons(area, games_piece(piece), polygons.to_vec());
            self.took(|| Input::SetPolygons(area, piece, polygons.to_vec()));
        }
        Ok(())
    }

    /// Replaces one piece of an area's walls, such as those of one house. No walls remove the piece.
    pub fn set_walls(&mut self, area: AreaId, piece: u32, walls: &[Wall]) -> Result<()> {
        self.check_id(area)?;
        check::at_most("walls in one piece", walls.len(), limits::WALLS)?;
        check::sound(walls.iter().find_map(Wall::flaw))?;
        let old =
            self.engine.state.map.terrain(area).and_then(|it| it.walls().get(&games_piece(piece)));
        if old.map_or(&[][..], Vec::as_slice) != walls {
            self.engine.edit().map().set_walls(area, games_piece(piece), walls.to_vec());
            self.took(|| Input::SetWalls(area, piece, walls.to_vec()));
        }
        Ok(())
    }

    /// Gives the first seats of one of an object's slots places of their own. No seats give it its kind's.
    ///
    /// `slot` is none for a kind whose slots have no names.
    pub fn set_seats(
        &mut self,
        object: ObjectHandle,
        slot: Option<SlotId>,
        seats: &[Seat],
    ) -> Result<()> {
        let (scenario, kind) = (self.scenario(), self.engine.state.objects.find(object)?.kind);
        let name = slot.map(|slot| scenario.name_of(slot)).transpose()?;
        check::at_most("seats", seats.len(), limits::SEATS)?;
        check::sound(seats.iter().find_map(Seat::flaw))?;
        let Some(index) =
            scenario.tables().objects[kind].slots.iter().position(|it| it.name == slot)
        else {
            let kind = scenario.name_of(kind)?;
            return Err(Error::invalid(match name {
                Some(name) => format!("`{kind}` has no slot `{name}`"),
                None => format!("the slots of `{kind}` have names; say which is meant"),
            }));
        };
        let unit = |seat: &Seat| seat.facing(seat.facing.normalized());
        let own = OwnSeats {
            slot: index as u8,
            seats: seats.iter().map(unit).collect(),
            are_laid_out: false,
        };
        self.engine.edit().set_seats(object, own);
        self.took(|| Input::SetSeats(object, slot, seats.to_vec()));
        Ok(())
    }

    /// The best route between two places, for one who may pass every enabled portal and knows of no danger.
    pub fn find_route(
        &self,
        from: impl Into<Location>,
        to: impl Into<Location>,
    ) -> Result<Option<RouteInfo>> {
        let (mut from, to) = (from.into(), to.into());
        self.check_location(from)?;
        self.check_location(to)?;
        let (view, map) = (self.engine.view(), &self.engine.state.map);
        let (mut route, mut corners) =
            (RouteInfo { metres: 0.0, points: Vec::new() }, Corners::new());
        // The best route takes no mouth twice.
        for _ in 0..=2 * map.portals().len() {
            let traveller = Traveller::anyone(from);
            let crossing = match from.area == to.area && map.doors().count(to.area) == 0 {
                true => Ok(None),
                false => view.route(&traveller, to).map(|route| route.first_crossing),
            };
            let Ok(crossing) = crossing else { break };
            let portal = crossing.map(|it| (&map.portals()[it.portal], usize::from(it.from_end)));
            let end = portal.map_or(to, |(portal, near)| portal.ends[near]);
            let Some(metres) = map.find_corners(&traveller, end.position, &mut corners) else {
                break;
            };
            route.metres += metres;
            route
                .points
                .extend(corners.iter().rev().map(|corner| Location::new(end.area, corner.at)));
            let Some((portal, near)) = portal else { return Ok(Some(route)) };
            from = portal.ends[1 - near];
            route.metres += view.tables.portals[portal.kind].cost;
            route.points.push(from);
        }
        Ok(None)
    }

    /// The nearest point that can be walked on. On open ground and among waypoints, that is the point itself.
    pub fn nearest_ground(&self, to: impl Into<Location>) -> Result<Location> {
        let to = to.into();
        self.check_location(to)?;
        Ok(self.engine.state.map.nearest_ground(to))
    }

    /// Whether two places are in one area, with no wall between them.
    pub fn is_in_view(&self, from: impl Into<Location>, to: impl Into<Location>) -> Result<bool> {
        let (from, to) = (from.into(), to.into());
        self.check_location(from)?;
        self.check_location(to)?;
        Ok(from.area == to.area && !self.engine.view().is_walled_off(from, to))
    }
}
