//! What makes the benchmark's town like a game's: buildings with doors, ground, and things that happen.

use std::fmt::Write;

use anyhow::Result;
use conatus::{DangerHandle, Location, NewJob, ObjectHandle, Source, Tiles, Vec3, World};

/// A scenario holds no more areas than this, so in a large city households share buildings.
const MOST_BUILDINGS: usize = 60_000;
/// One for each household of the fullest block.
const MOST_IN_A_BLOCK: usize = 50;
const TILE_METRES: f32 = 4.0;
const TILES_IN_A_BLOCK: usize = 15;
/// From a block's middle to its two rows of doors, and to the ends of those rows.
const DOORS_FROM_MIDDLE: f32 = 17.0;
const HALF_A_ROW: f32 = 22.0;
const HOUR: f64 = 3600.0;

fn buildings_in_a_block(blocks: usize) -> usize {
    (MOST_BUILDINGS / blocks.max(1)).clamp(1, MOST_IN_A_BLOCK)
}

pub fn rules(blocks: usize) -> Source {
    let mut text = format!("{}\n[areas]\nstreet = {{}}\n", include_str!("city.conatus.toml"));
    for building in 0..blocks * buildings_in_a_block(blocks) {
        _ = writeln!(text, "building_{building} = {{}}");
    }
    Source::new("city", text)
}

/// Covers the streets with tiles, and walls off the two terraces of each block.
pub fn lay_ground(world: &mut World, blocks_across: usize, blocks: usize) -> Result<()> {
    let [columns, rows] =
        [blocks_across, blocks.div_ceil(blocks_across)].map(|it| it * TILES_IN_A_BLOCK);
    let middle = TILES_IN_A_BLOCK / 2;
    let cost = |tile: usize| {
        let [east, north] =
            [tile % columns, tile / columns].map(|it| (it % TILES_IN_A_BLOCK).abs_diff(middle));
        if east <= 5 && (5..=6).contains(&north) { Tiles::WALL } else { 1.0 }
    };
    let (costs, corner) = ((0..columns * rows).map(cost).collect(), -TILE_METRES * middle as f32);
    let tiles = Tiles::new([TILE_METRES, 0.0, 0.0], [0.0, 0.0, TILE_METRES], columns as u32, costs);
    let street = world.scenario().find("street")?;
    Ok(world.set_tiles(street, Some(tiles.at([corner, 0.0, corner])))?)
}

/// Where a block's household lives. The first to move into a building gives it its door.
pub fn lodging(
    world: &mut World,
    (block, blocks): (usize, usize),
    middle: Vec3,
    household: usize,
) -> Result<Location> {
    let buildings = buildings_in_a_block(blocks);
    let (building, floor) = (household % buildings, household / buildings);
    let area = world.scenario().find(&format!("building_{}", block * buildings + building))?;
    if floor == 0 {
        let along = (building / 2) as f32 / buildings.div_ceil(2) as f32;
        let side = if building % 2 == 0 { 1.0 } else { -1.0 };
        let door =
            middle + Vec3::new(HALF_A_ROW * (2.0 * along - 1.0), 0.0, side * DOORS_FROM_MIDDLE);
        world.add_portal(
            world.scenario().find("door")?,
            door.into(),
            Location::new(area, Vec3::ZERO),
        )?;
    }
    Ok(Location::new(area, [4.0 * floor as f32, 0.0, 4.0]))
}

/// What the game does to its city from frame to frame.
pub struct Director {
    dog: DangerHandle,
    /// Each block's square and bar.
    places: Vec<[ObjectHandle; 2]>,
    jobs_posted: usize,
    hours: usize,
}

impl Director {
    pub fn new(world: &mut World, places: Vec<[ObjectHandle; 2]>) -> Result<Self> {
        let dog = world.add_danger(world.scenario().find("dog")?, Vec3::ZERO)?;
        Ok(Self { dog, places, jobs_posted: 0, hours: 0 })
    }

    /// A dog runs round the first square, each square is to be swept once a day, and each hour a bar starts a song.
    pub fn direct(&mut self, world: &mut World) -> Result<()> {
        let (time, blocks) = (world.time(), self.places.len());
        let (sine, cosine) = libm::sincosf(time as f32 / 200.0);
        world.move_danger(self.dog, Vec3::new(9.0 * cosine, 0.0, 9.0 * sine).into(), 4.0)?;
        while (self.jobs_posted as f64) < blocks as f64 * time / (24.0 * HOUR) {
            let [square, _] = self.places[self.jobs_posted % blocks];
            world.post_job(&NewJob::new(world.scenario().find("sweep")?, square))?;
            self.jobs_posted += 1;
        }
        if (self.hours as f64) < time / HOUR {
            let [_, bar] = self.places[self.hours % blocks];
            world.start_gathering(world.scenario().find("sing_song")?, bar.into(), 0.0)?;
            self.hours += 1;
        }
        Ok(())
    }
}
