//! Whole routes through a published maze, as tiles and as waypoints, beside the `pathfinding` crate's A*.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use conatus::{AreaId, Options, Scenario, Tiles, Vec3, World};

type Tile = (i32, i32);

/// The peer's cost of a straight step, and of a diagonal one.
const STRAIGHT: u32 = 10_000;
const DIAGONAL: u32 = 14_142;
/// A route is checked for walls at points this far apart.
const SAMPLE_METRES: f32 = 0.05;

struct Maze {
    columns: i32,
    is_open: Vec<bool>,
}

struct Query {
    ends: [Tile; 2],
    published: f32,
}

impl Maze {
    fn has(&self, (x, y): Tile) -> bool {
        (0..self.columns).contains(&x)
            && self.is_open.get((y * self.columns + x) as usize) == Some(&true)
    }

    /// A diagonal step cuts no corner.
    fn steps(&self, (x, y): Tile) -> impl Iterator<Item = (Tile, u32)> + use<'_> {
        let all =
            [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)].into_iter();
        all.filter(move |(dx, dy)| {
            self.has((x + dx, y + dy)) && self.has((x + dx, y)) && self.has((x, y + dy))
        })
        .map(move |(dx, dy)| ((x + dx, y + dy), if dx * dy == 0 { STRAIGHT } else { DIAGONAL }))
    }

    fn plain_a_star(&self, [from, to]: [Tile; 2]) -> Option<(Vec<Tile>, u32)> {
        let octile = |&(x, y): &Tile| {
            let (dx, dy) = (x.abs_diff(to.0), y.abs_diff(to.1));
            DIAGONAL * dx.min(dy) + STRAIGHT * dx.abs_diff(dy)
        };
        pathfinding::prelude::astar(&from, |tile| self.steps(*tile), octile, |tile| *tile == to)
    }

    fn lay_tiles(&self, world: &mut World) -> conatus::Result<()> {
        let costs = self.is_open.iter().map(|is_open| if *is_open { 1.0 } else { Tiles::WALL });
        let tiles =
            Tiles::new([1.0, 0.0, 0.0], [0.0, 1.0, 0.0], self.columns as u32, costs.collect());
        world.set_tiles(AreaId::default(), Some(tiles))
    }

    fn lay_waypoints(&self, world: &mut World) -> conatus::Result<()> {
        let mut waypoints = vec![None; self.is_open.len()];
        for at in (0..).take(waypoints.len()).filter(|at| self.is_open[*at as usize]) {
            let tile = (at % self.columns, at / self.columns);
            let own = *waypoints[at as usize].insert(world.add_waypoint(centre(tile))?);
            for other in self
                .steps(tile)
                .filter_map(|((x, y), _)| waypoints[(y * self.columns + x) as usize])
            {
                world.set_path(own, other, Some(1.0))?;
            }
        }
        Ok(())
    }

    fn is_crossed_by(&self, from: Vec3, to: Vec3) -> bool {
        let samples = (from.distance(to) / SAMPLE_METRES).ceil().max(1.0);
        let mut points = (0..=samples as u32).map(|at| from + (to - from) * (at as f32 / samples));
        points.any(|point| !self.has((point.x.round() as i32, point.y.round() as i32)))
    }
}

fn centre((x, y): Tile) -> Vec3 {
    Vec3::new(x as f32, y as f32, 0.0)
}

fn read(path: &str) -> Result<(Maze, Vec<Query>), Box<dyn Error>> {
    let (map, scen) =
        (std::fs::read_to_string(path)?, std::fs::read_to_string(format!("{path}.scen"))?);
    let rows = map.lines().skip_while(|line| *line != "map").skip(1);
    let columns = rows.clone().next().ok_or("the map has no rows")?.len() as i32;
    let maze =
        Maze { columns, is_open: rows.flat_map(str::chars).map(|sign| sign == '.').collect() };
    let query = |line: &str| {
        let numbers = line.split('\t').skip(4).map(str::parse).collect::<Result<Vec<f32>, _>>()?;
        let [x, y, goal_x, goal_y, published] = numbers[..] else {
            return Err("a query is cut short".into());
        };
        Ok(Query { ends: [(x as i32, y as i32), (goal_x as i32, goal_y as i32)], published })
    };
    Ok((maze, scen.lines().skip(1).map(query).collect::<Result<_, Box<dyn Error>>>()?))
}

/// Both sides are timed on every `every`th query. Then every query is checked.
pub fn measure(path: &str, every: usize, heap: fn() -> usize) -> Result<(), Box<dyn Error>> {
    let (maze, queries) = read(path)?;
    let timed = queries.iter().step_by(every.max(1));
    let micros = |search: &dyn Fn([Tile; 2])| {
        let began = Instant::now();
        timed.clone().for_each(|query| search(query.ends));
        began.elapsed().as_secs_f64() * 1e6 / timed.len() as f64
    };
    let peer = micros(&|ends| _ = black_box(maze.plain_a_star(ends)));
    println!("plain A*: {peer:.0} us a route, over {} of {} queries", timed.len(), queries.len());

    let mut worlds = Vec::new();
    for (name, lay) in [
        ("tiles", Maze::lay_tiles as fn(&Maze, &mut World) -> _),
        ("waypoints", Maze::lay_waypoints),
    ] {
        let mut world = World::new(&Scenario::from_text("")?, &Options::default())?;
        let (began, before) = (Instant::now(), heap());
        lay(&maze, &mut world)?;
        let [from, to] = queries[0].ends.map(centre);
        world.find_route(from, to)?;
        let (to_prepare, megabytes) = (began.elapsed(), (heap() - before) as f64 / 1e6);
        let own = micros(&|[from, to]| _ = black_box(world.find_route(centre(from), centre(to))));
        println!(
            "{name}: {own:.0} us a route, {:.1} times as fast; {to_prepare:.0?} and {megabytes:.1} MB to prepare",
            peer / own,
        );
        worlds.push((name, world));
    }
    worlds.iter().try_for_each(|(name, world)| check(name, world, &maze, &queries))
}

fn check(name: &str, world: &World, maze: &Maze, queries: &[Query]) -> Result<(), Box<dyn Error>> {
    let (mut longest, mut lost, mut through_walls) = (0.0_f32, 0, 0);
    for Query { ends, published } in queries {
        let [from, to] = ends.map(centre);
        let route = world.find_route(from, to)?;
        let points = route.iter().flat_map(|route| &route.points).map(|point| point.position);
        let stretches = Vec::from_iter([from].into_iter().chain(points.clone()).zip(points));
        lost += usize::from(stretches.last().is_none_or(|last| last.1 != to));
        through_walls +=
            usize::from(stretches.iter().any(|(from, to)| maze.is_crossed_by(*from, *to)));
        let metres: f32 = stretches.iter().map(|(from, to)| from.distance(*to)).sum();
        longest = longest.max(metres / published);
    }
    println!(
        "{name}: at worst {longest:.4} of the published length; {lost} not found, {through_walls} through a wall"
    );
    Ok(())
}
