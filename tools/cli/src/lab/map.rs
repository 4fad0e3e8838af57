//! One area from above, as far as it is in view.

use std::ops::Range;

use anyhow::Result;
use conatus::{
    AgentHandle, AreaId, Id, Location, Phase, Target, Tiles, Vec3, World, limits, tooling,
};
use serde::{Deserialize, Serialize};

use super::request::Thing;

/// More than so many of one sort in view go without names.
const NAMED: usize = 80;
/// Of more than so many in view, an even share is drawn.
const DRAWN: usize = 30_000;

pub type Point = [f32; 2];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct View {
    area: u32,
    /// A 2D game's ground is x and y, and most others' x and z.
    is_z_up: bool,
    /// How high up the ground is.
    ground: f32,
    low: Point,
    high: Point,
}

impl View {
    pub fn locate(self, [across, down]: Point) -> Location {
        let point =
            if self.is_z_up { [across, down, self.ground] } else { [across, self.ground, down] };
        Location::new(AreaId::new(self.area), point)
    }

    fn flatten(self, point: Vec3) -> Point {
        [point.x, if self.is_z_up { point.y } else { point.z }]
    }

    fn in_area(self, location: Location) -> Option<Point> {
        (location.area.index() == self.area).then(|| self.flatten(location.position))
    }

    /// Whether the box round a shape reaches into the view.
    fn may_show(self, shape: &[Point]) -> bool {
        (0..2).all(|axis| {
            shape.iter().any(|it| it[axis] >= self.low[axis])
                && shape.iter().any(|it| it[axis] <= self.high[axis])
        })
    }

    fn in_view(self, location: Location) -> Option<Point> {
        let is_within =
            |point: &Point, axis: usize| (self.low[axis]..=self.high[axis]).contains(&point[axis]);
        self.in_area(location).filter(|point| is_within(point, 0) && is_within(point, 1))
    }
}

#[derive(Default, Serialize)]
pub struct Map {
    /// Each is a point and the id of an action, or -1.
    agents: Vec<(f32, f32, i64)>,
    objects: Vec<Point>,
    labels: Vec<Label>,
    /// What can be walked on, each part with its cost. Empty on open ground.
    floor: Vec<(Vec<Point>, f32)>,
    /// Runs of wall tiles.
    solids: Vec<[Point; 4]>,
    walls: Vec<[Point; 2]>,
    paths: Vec<[Point; 2]>,
    portals: Vec<Point>,
    zones: Vec<(String, [Point; 2])>,
    /// Each with its radius.
    dangers: Vec<(Point, f32)>,
    /// Where travellers are bound, from where they stand.
    routes: Vec<Vec<Point>>,
    /// The selected agent, and its route if it has one.
    selected: Vec<Point>,
}

#[derive(Serialize)]
struct Label {
    at: Point,
    name: String,
    is_agent: bool,
    /// An agent's action, or an object's stocks, a line each.
    detail: String,
}

/// The view that holds all of an area.
pub fn extent(world: &World, area: u32) -> Result<View> {
    let waypoints = world.waypoints().map(|it| Ok(world.waypoint(it)?.location));
    let all = things(world).map(|it| Ok(it?.1)).chain(waypoints).collect::<Result<Vec<_>>>()?;
    let corners = tooling::zones(world.scenario()).flat_map(|(_, area, corners)| {
        corners
            .into_iter()
            .filter(move |_| corners[0] != corners[1])
            .map(move |it| Location::new(area, it))
    });
    let here = all.into_iter().chain(corners).filter(|it| it.area.index() == area);
    let id = AreaId::new(area);
    let grid =
        world.tiles(id)?.into_iter().flat_map(|it| tile_corners(it, 0..it.columns, 0..it.rows()));
    let floor =
        tooling::walkable(world, id).filter(|_| tooling::has_floor(world, id)).flat_map(|it| it.0);
    let ground = grid.chain(floor).chain(tooling::walls(world, id).flat_map(|it| [it.from, it.to]));
    let points = Vec::from_iter(here.map(|it| it.position).chain(ground).map(<[f32; 3]>::from));
    let end = |pick: fn(f32, f32) -> f32| -> Vec3 {
        [0, 1, 2].map(|axis| points.iter().map(|it| it[axis]).reduce(pick).unwrap_or(0.0)).into()
    };
    let (low, high) = (end(f32::min), end(f32::max));
    let is_z_up = world.up().z > 0.0;
    let ground = if is_z_up { low.z } else { low.y };
    let view = View { area, is_z_up, ground, low: [0.0; 2], high: [0.0; 2] };
    Ok(View { low: view.flatten(low), high: view.flatten(high), ..view })
}

pub fn draw(world: &World, view: View, selected: Option<Thing>) -> Result<Map> {
    let mut map = Map::default();
    map.add_objects(world, view)?;
    map.add_agents(world, view)?;
    map.add_floor(world, view)?;
    map.add_ground(world, view)?;
    if let Some(agent) = selected.map(Thing::handle).filter(|it| world.agent(*it).is_ok()) {
        map.selected = route(world, view, agent)?;
    }
    Ok(map)
}

/// The nearest thing, and whether it is an agent. One at an object hides it, so a near miss on the
/// agent picks the object.
pub fn pick(world: &World, view: View, at: Point, within: f32) -> Result<Option<(Thing, bool)>> {
    let mut nearest = (within, None);
    for found in things(world) {
        let (thing, location) = found?;
        let Some([x, y]) = view.in_area(location) else { continue };
        let away = libm::hypotf(x - at[0], y - at[1]);
        let is_agent = matches!(thing.target(), Target::Agent(_));
        let rank = if is_agent && away < within / 2.0 { away - within } else { away };
        if rank < nearest.0 {
            nearest = (rank, Some((thing, is_agent)));
        }
    }
    Ok(nearest.1)
}

fn things(world: &World) -> impl Iterator<Item = Result<(Thing, Location)>> {
    let dangers = world.dangers().map(|it| Ok((Thing::of(it), world.danger(it)?.location)));
    let objects = world.objects().map(|it| Ok((Thing::of(it), world.object(it)?.location)));
    let agents = world.agents().map(|it| Ok((Thing::of(it), world.agent(it)?.location)));
    dangers.chain(objects).chain(agents)
}

fn route(world: &World, view: View, agent: AgentHandle) -> Result<Vec<Point>> {
    let here = world.agent(agent).ok().and_then(|agent| view.in_area(agent.location));
    let Some(here) = here else { return Ok(Vec::new()) };
    let is_travelling = world.intent(agent)?.is_some_and(|it| it.phase == Phase::Travel);
    let ahead = if is_travelling { world.route(agent)? } else { Vec::new() };
    Ok([here].into_iter().chain(ahead.into_iter().map(|it| view.flatten(it))).collect())
}

fn tile_corners(tiles: &Tiles, columns: Range<u32>, rows: Range<u32>) -> [Vec3; 4] {
    let [left, right, top, bottom] =
        [columns.start, columns.end, rows.start, rows.end].map(|it| it as f32 - 0.5);
    [[left, top], [right, top], [right, bottom], [left, bottom]].map(|[x, y]| tiles.position(x, y))
}

fn runs_of_wall(tiles: &Tiles) -> impl Iterator<Item = [Vec3; 4]> {
    tiles.costs.chunks(tiles.columns as usize).zip(0..).flat_map(move |(costs, row)| {
        let mut end = 0;
        costs.chunk_by(f32::eq).filter_map(move |run| {
            let start = end;
            end += run.len() as u32;
            (run[0] == Tiles::WALL).then(|| tile_corners(tiles, start..end, row..row + 1))
        })
    })
}

/// Those that are drawn, and whether they are few enough to be named.
fn visible<H>(view: View, all: impl Iterator<Item = (H, Location)>) -> (Vec<(H, Point)>, bool) {
    let seen = Vec::from_iter(all.filter_map(|(it, location)| Some((it, view.in_view(location)?))));
    let (stride, are_few) = (seen.len().div_ceil(DRAWN).max(1), seen.len() <= NAMED);
    (seen.into_iter().step_by(stride).collect(), are_few)
}

impl Map {
    fn add_objects(&mut self, world: &World, view: View) -> Result<()> {
        let all = world.objects().filter_map(|it| Some((it, world.object(it).ok()?.location)));
        let (objects, are_few) = visible(view, all);
        for (object, at) in objects {
            self.objects.push(at);
            if are_few {
                let mut stocks = Vec::new();
                for (stock, top) in tooling::stocks(world.scenario(), world.object(object)?.kind) {
                    let (name, amount) =
                        (world.scenario().name_of(stock)?, world.stock(object, stock)?);
                    let top = if top < limits::AMOUNT { format!("/{top}") } else { String::new() };
                    stocks.push(format!("{name} {amount:.0}{top}"));
                }
                let (name, detail) = (world.describe(object.into())?, stocks.join("\n"));
                self.labels.push(Label { at, name, is_agent: false, detail });
            }
        }
        Ok(())
    }

    fn add_agents(&mut self, world: &World, view: View) -> Result<()> {
        let all = world.agents().filter_map(|it| Some((it, world.agent(it).ok()?.location)));
        let (agents, are_few) = visible(view, all);
        for (agent, at) in agents {
            let action = world.intent(agent)?.map(|it| it.action);
            self.agents.push((at[0], at[1], action.map_or(-1, |it| it.index().into())));
            if are_few {
                let detail = action.map_or(Ok(""), |it| world.scenario().name_of(it))?.to_owned();
                let name = world.describe(agent.into())?;
                self.labels.push(Label { at, name, is_agent: true, detail });
                self.routes.push(route(world, view, agent)?);
            }
        }
        Ok(())
    }

    fn add_floor(&mut self, world: &World, view: View) -> Result<()> {
        let area = AreaId::new(view.area);
        let tiles = world.tiles(area)?;
        let parts = tooling::walkable(world, area)
            .filter(|it| it.1 > 1.0 || tooling::has_floor(world, area));
        let parts = parts.map(|(corners, cost)| {
            (Vec::from_iter(corners.into_iter().map(|it| view.flatten(it))), cost)
        });
        self.floor.extend(parts.filter(|part| view.may_show(&part.0)).take(DRAWN));
        let solids =
            tiles.into_iter().flat_map(runs_of_wall).map(|run| run.map(|it| view.flatten(it)));
        self.solids.extend(solids.filter(|run| view.may_show(run)).take(DRAWN));
        let walls =
            tooling::walls(world, area).map(|it| [it.from, it.to].map(|end| view.flatten(end)));
        self.walls.extend(walls.filter(|ends| view.may_show(ends)).take(DRAWN));
        Ok(())
    }

    fn add_ground(&mut self, world: &World, view: View) -> Result<()> {
        for waypoint in world.waypoints() {
            let from = world.waypoint(waypoint)?;
            for &(to, _) in from.paths {
                let ends = [from.location, world.waypoint(to)?.location];
                if self.paths.len() < DRAWN && ends.iter().any(|it| view.in_view(*it).is_some()) {
                    self.paths.push(ends.map(|it| view.flatten(it.position)));
                }
            }
        }
        for portal in world.portals() {
            self.portals
                .extend(world.portal(portal)?.ends.iter().filter_map(|it| view.in_view(*it)));
        }
        for danger in world.dangers() {
            let danger = world.danger(danger)?;
            self.dangers.extend(view.in_area(danger.location).map(|at| (at, danger.radius)));
        }
        for (zone, area, corners) in tooling::zones(world.scenario()) {
            if area.index() == view.area && corners[0] != corners[1] {
                let name = world.scenario().name_of(zone)?.to_owned();
                self.zones.push((name, corners.map(|it| view.flatten(it))));
            }
        }
        Ok(())
    }
}
