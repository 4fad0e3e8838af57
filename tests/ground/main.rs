//! Tiles, polygons and walls; routes over them; where agents stand; and flight.

mod edits;
mod flight;
mod formats;
mod meshes;
mod standing;
mod tiles;
mod towns;
mod walls;

use conatus::*;
use support::*;

/// Keith stands at the origin and wants nothing. His needs hardly rise unless a test sets them.
const KEITH: &str = r#"
    needs.hunger = { fills_in = "10h", start = 0 }
    actions.eat = { satisfies = { hunger = 0.5 }, lasts = "5s" }
    objects.fridge = { offers = "eat" }
    dangers.fire = {}
    characters.tenant = {}
    spawn = [{ character = "tenant", name = "Keith" }]
"#;

fn first_area() -> AreaId {
    AreaId::default()
}

#[track_caller]
fn hungry(more: &str) -> (Game, AgentHandle) {
    let mut game = Game::new(&[KEITH, more]);
    let keith = game.agent("Keith");
    game.set_need(keith, "hunger", 0.5);
    (game, keith)
}

fn flat(x: f32, y: f32) -> Vec3 {
    Vec3::new(x, y, 0.0)
}

fn rectangle([left, top]: [f32; 2], [right, bottom]: [f32; 2]) -> Polygon {
    Polygon::new([flat(left, top), flat(right, top), flat(right, bottom), flat(left, bottom)])
}

fn empty_world() -> World {
    World::new(&load(&[""]), &Options::default()).unwrap()
}

/// The points of the best route, from its start to its end.
fn route(world: &World, from: Vec3, to: Vec3) -> Option<Vec<Vec3>> {
    let route = world.find_route(from, to).unwrap()?;
    Some([from].into_iter().chain(route.points.iter().map(|point| point.position)).collect())
}

fn length(points: &[Vec3]) -> f32 {
    points.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// Points all along a way, a few centimetres apart.
fn along(points: &[Vec3]) -> impl Iterator<Item = Vec3> {
    points.windows(2).flat_map(|pair| {
        let steps = (pair[0].distance(pair[1]) * 25.0).ceil().max(1.0);
        (0..=steps as u32).map(move |step| pair[0] + (pair[1] - pair[0]) * (step as f32 / steps))
    })
}

/// Where the agent is at each frame until it performs the action.
#[track_caller]
fn footprints(game: &mut Game, agent: AgentHandle, action: &str) -> Vec<Vec3> {
    let mut prints = Vec::new();
    game.run_until(|game| {
        prints.push(game.location(agent).position);
        game.doing(agent) == action && game.intent(agent).phase == Phase::Perform
    });
    prints
}

#[track_caller]
fn assert_near(value: f32, wanted: f32, within: f32) {
    assert!((value - wanted).abs() <= within, "{value}, and not {wanted}");
}

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = xxhash_rust::xxh3::xxh3_64(&self.0.to_le_bytes());
        (self.0 % bound as u64) as usize
    }

    fn metres(&mut self, most: f32) -> f32 {
        self.below(10_000) as f32 / 10_000.0 * most
    }
}
