//! Lays out a town of any size, which lives by the rules of the `town` example.
//!
//! It is a grid of blocks. Each has a square with houses, two workshops, a shop and a bar round it,
//! and streets join each square to the next.

use std::iter::repeat_n;

use anyhow::{Context, Result};
use conatus::{
    Detail, Link, NewAgent, NewObject, ObjectHandle, Options, Scenario, Vec3, WaypointHandle, World,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::examples;

const PEOPLE_IN_A_BLOCK: usize = 100;
const BLOCK_METRES: f32 = 60.0;
/// A house has as many slots as the largest household needs.
const HOUSEHOLD: std::ops::RangeInclusive<usize> = 2..=5;
/// Houses stand in rows on two sides of the square.
const HOUSES_IN_A_ROW: usize = 10;
/// In each shift at a shop or a bar.
const KEEPERS: usize = 2;

/// A town that is built, and that nobody has moved into yet.
pub struct Town {
    world: World,
    blocks: Vec<Block>,
    blocks_across: usize,
    dice: Xoshiro256PlusPlus,
}

struct Block {
    square: WaypointHandle,
    /// The home of each inhabitant.
    homes: Vec<ObjectHandle>,
    workshops: [ObjectHandle; 2],
    shop: ObjectHandle,
    bar: ObjectHandle,
}

/// What townspeople live by, with some parameters tuned.
pub fn rules(settings: &[(String, f64)]) -> Result<Scenario> {
    let rules = Scenario::load(&[examples::source("town").context("the town is not built in")?])?;
    Ok(settings
        .iter()
        .try_fold(rules, |rules, (path, value)| rules.with_parameter(path, *value))?)
}

impl Town {
    /// The options' seed decides the households and the jobs too.
    pub fn build(rules: &Scenario, inhabitants: usize, options: &Options) -> Result<Self> {
        let mut options = options.clone();
        options.layout = false;
        let blocks = inhabitants.div_ceil(PEOPLE_IN_A_BLOCK);
        let mut town = Self {
            world: World::new(rules, &options)?,
            blocks: Vec::with_capacity(blocks),
            blocks_across: blocks.isqrt().max(1),
            dice: Xoshiro256PlusPlus::seed_from_u64(options.seed),
        };
        for housed in (0..inhabitants).step_by(PEOPLE_IN_A_BLOCK) {
            town.add_block(PEOPLE_IN_A_BLOCK.min(inhabitants - housed))?;
        }
        for block in 0..blocks {
            for next in town.around(block).into_iter().filter(|next| *next > block) {
                let [from, to] = [block, next].map(|it| town.blocks[it].square);
                town.world.set_path(from, to, Some(1.0))?;
            }
        }
        Ok(town)
    }

    /// Moves everyone in, block by block. The first `near` are near, the next `far` far, and the rest distant.
    pub fn inhabit(mut self, near: usize, far: usize) -> Result<World> {
        let scenario = self.world.scenario().clone();
        let character = scenario.find("townsperson")?;
        let mut details = repeat_n(Detail::Near, near).chain(repeat_n(Detail::Far, far));
        for block in 0..self.blocks.len() {
            for (rank, home) in
                std::mem::take(&mut self.blocks[block].homes).into_iter().enumerate()
            {
                let mut new = NewAgent::new(character, self.world.object(home)?.location);
                new.detail = details.next().unwrap_or(Detail::Distant);
                let agent = self.world.spawn(&new)?;
                let (schedule, workplace) = self.job(block, rank);
                self.world.set_schedule(agent, Some(scenario.find(schedule)?))?;
                let Block { shop, bar, .. } = self.blocks[block];
                let links =
                    [("home", home), ("workplace", workplace), ("grocer", shop), ("local", bar)];
                for (link, to) in links {
                    self.world.set_link(agent, scenario.find(link)?, Some(Link::To(to.into())))?;
                }
            }
        }
        Ok(self.world)
    }

    /// A block's first few keep its shop and its bar. The others work in it, or one block away.
    fn job(&mut self, block: usize, rank: usize) -> (&'static str, ObjectHandle) {
        match rank / KEEPERS {
            0 => ("late_shift", self.blocks[block].shop),
            1 => ("early_shift", self.blocks[block].shop),
            2 => ("late_shift", self.blocks[block].bar),
            _ => {
                let around = self.around(block);
                let at = around[self.dice.random_range(0..around.len())];
                let shift = if self.dice.random_ratio(1, 3) { "early_shift" } else { "day_shift" };
                (shift, self.blocks[at].workshops[self.dice.random_range(0..2)])
            }
        }
    }

    /// A block and those that share a street with it.
    fn around(&self, block: usize) -> Vec<usize> {
        let across = self.blocks_across;
        let is_beside = |other: &usize| {
            (other % across).abs_diff(block % across) + (other / across).abs_diff(block / across)
                <= 1
        };
        (block.saturating_sub(across)..self.blocks.len().min(block + across + 1))
            .filter(is_beside)
            .collect()
    }

    fn add_block(&mut self, inhabitants: usize) -> Result<()> {
        let (number, across) = (self.blocks.len(), self.blocks_across);
        let [east, north] = [number % across, number / across].map(|it| it as f32 * BLOCK_METRES);
        let square = self.world.add_waypoint(Vec3::new(east, 0.0, north))?;
        let mut place = |kind: &str, x: f32, z: f32| {
            let kind = self.world.scenario().find(kind)?;
            self.world.place(&NewObject::new(kind, Vec3::new(east + x, 0.0, north + z)))
        };
        place("square", 0.0, 0.0)?;
        place("post_box", 4.0, 4.0)?;
        let workshops = [place("workshop", 18.0, -8.0)?, place("workshop", -18.0, -8.0)?];
        let (shop, bar) = (place("shop", 18.0, 8.0)?, place("bar", -18.0, 8.0)?);

        let (mut homes, mut plot) = (Vec::new(), 0);
        while homes.len() < inhabitants {
            let (along, row) = (plot % HOUSES_IN_A_ROW, plot / HOUSES_IN_A_ROW);
            let side = if row % 2 == 0 { 1.0 } else { -1.0 };
            let (x, z) = (5.0 * along as f32 - 22.5, side * (16.0 + 5.0 * (row / 2) as f32));
            let household = self.dice.random_range(HOUSEHOLD);
            homes.extend(repeat_n(place("house", x, z)?, household));
            plot += 1;
        }
        homes.truncate(inhabitants);
        self.blocks.push(Block { square, homes, workshops, shop, bar });
        Ok(())
    }
}
