//! Lays out a town of any size, which lives by the rules of the `town` example.
//!
//! It is a grid of blocks. Each has a square with houses, two workshops, a shop and a bar round it,
//! and streets join each square to the next. A [city](crate::city) has ground and doors in their place.

use std::iter::repeat_n;

use anyhow::{Context, Result};
use conatus::{
    Detail, Link, Location, NewAgent, NewObject, ObjectHandle, Options, Scenario, Vec3,
    WaypointHandle, World,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use crate::city::{self, Director};
use crate::examples;

const PEOPLE_IN_A_BLOCK: usize = 100;
const BLOCK_METRES: f32 = 60.0;
/// A house has as many slots as the largest household needs.
const HOUSEHOLD: std::ops::RangeInclusive<usize> = 2..=5;
/// Houses stand in rows on two sides of the square.
const HOUSES_IN_A_ROW: usize = 10;
/// In each shift at a shop or a bar.
const KEEPERS: usize = 2;
/// The most blocks from home at which people work, in a town and in a city.
const COMMUTE: [usize; 2] = [1, 3];

/// What sort of town is built.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub is_city: bool,
    /// Parameters of its rules, and what they are tuned to.
    pub settings: &'a [(String, f64)],
}

/// How many people a town has. Those who are neither near nor far are distant.
#[derive(Clone, Copy, Serialize)]
pub struct Population {
    pub agents: usize,
    pub near: usize,
    pub far: usize,
}

impl Population {
    pub fn new(agents: usize, near: usize, far: usize) -> Self {
        let near = near.min(agents);
        Self { agents, near, far: far.min(agents - near) }
    }
}

/// A town that is built, and that nobody has moved into yet.
pub struct Town {
    world: World,
    is_city: bool,
    population: Population,
    blocks: Vec<Block>,
    blocks_across: usize,
    dice: Xoshiro256PlusPlus,
}

struct Block {
    square: ObjectHandle,
    /// None in a city.
    crossroads: Option<WaypointHandle>,
    /// The home of each inhabitant.
    homes: Vec<ObjectHandle>,
    workshops: [ObjectHandle; 2],
    shop: ObjectHandle,
    bar: ObjectHandle,
}

impl Plan<'_> {
    /// What the people of so many blocks live by.
    pub fn rules(self, blocks: usize) -> Result<Scenario> {
        let mut sources = vec![examples::source("town").context("the town is not built in")?];
        sources.extend(self.is_city.then(|| city::rules(blocks)));
        let tune =
            |rules: Scenario, (path, value): &(String, f64)| rules.with_parameter(path, *value);
        Ok(self.settings.iter().try_fold(Scenario::load(&sources)?, tune)?)
    }
}

impl Town {
    /// The options' seed decides the households and the jobs too.
    pub fn build(plan: Plan<'_>, population: Population, options: &Options) -> Result<Self> {
        let mut options = options.clone();
        options.layout = false;
        let blocks = population.agents.div_ceil(PEOPLE_IN_A_BLOCK);
        let mut town = Self {
            world: World::new(&plan.rules(blocks)?, &options)?,
            is_city: plan.is_city,
            population,
            blocks: Vec::with_capacity(blocks),
            blocks_across: blocks.isqrt().max(1),
            dice: Xoshiro256PlusPlus::seed_from_u64(options.seed),
        };
        if plan.is_city {
            city::lay_ground(&mut town.world, town.blocks_across, blocks)?;
        }
        for housed in (0..population.agents).step_by(PEOPLE_IN_A_BLOCK) {
            town.add_block(PEOPLE_IN_A_BLOCK.min(population.agents - housed))?;
        }
        for block in 0..blocks {
            for next in town.around(block, 1).into_iter().filter(|next| *next > block) {
                if let [Some(from), Some(to)] = [block, next].map(|it| town.blocks[it].crossroads) {
                    town.world.set_path(from, to, Some(1.0))?;
                }
            }
        }
        Ok(town)
    }

    /// Moves everyone in, block by block: first the near, then the far. A city also gets its director.
    pub fn inhabit(mut self) -> Result<(World, Option<Director>)> {
        let (scenario, Population { near, far, .. }) =
            (self.world.scenario().clone(), self.population);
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
        let places = self.blocks.iter().map(|block| [block.square, block.bar]).collect();
        let director = self.is_city.then(|| Director::new(&mut self.world, places)).transpose()?;
        Ok((self.world, director))
    }

    /// A block's first few keep its shop and its bar. The others work in it, or within a commute of it.
    fn job(&mut self, block: usize, rank: usize) -> (&'static str, ObjectHandle) {
        match rank / KEEPERS {
            0 => ("late_shift", self.blocks[block].shop),
            1 => ("early_shift", self.blocks[block].shop),
            2 => ("late_shift", self.blocks[block].bar),
            _ => {
                let around = self.around(block, COMMUTE[usize::from(self.is_city)]);
                let at = around[self.dice.random_range(0..around.len())];
                let shift = if self.dice.random_ratio(1, 3) { "early_shift" } else { "day_shift" };
                (shift, self.blocks[at].workshops[self.dice.random_range(0..2)])
            }
        }
    }

    /// A block and those that are no more than so many streets away.
    fn around(&self, block: usize, streets: usize) -> Vec<usize> {
        let across = self.blocks_across;
        let is_beside = |other: &usize| {
            (other % across).abs_diff(block % across) + (other / across).abs_diff(block / across)
                <= streets
        };
        (block.saturating_sub(streets * across)
            ..self.blocks.len().min(block + streets * across + 1))
            .filter(is_beside)
            .collect()
    }

    fn add_block(&mut self, inhabitants: usize) -> Result<()> {
        let (number, across) = (self.blocks.len(), self.blocks_across);
        let [east, north] = [number % across, number / across].map(|it| it as f32 * BLOCK_METRES);
        let middle = Vec3::new(east, 0.0, north);
        let crossroads = (!self.is_city).then(|| self.world.add_waypoint(middle)).transpose()?;
        let mut place =
            |kind: &str, x: f32, z: f32| self.place(kind, (middle + Vec3::new(x, 0.0, z)).into());
        let square = place("square", 0.0, 0.0)?;
        place("post_box", 4.0, 4.0)?;
        let workshops = [place("workshop", 18.0, -8.0)?, place("workshop", -18.0, -8.0)?];
        let (shop, bar) = (place("shop", 18.0, 8.0)?, place("bar", -18.0, 8.0)?);
        let (mut homes, mut plot) = (Vec::new(), 0);
        while homes.len() < inhabitants {
            let (along, row) = (plot % HOUSES_IN_A_ROW, plot / HOUSES_IN_A_ROW);
            let side = if row % 2 == 0 { 1.0 } else { -1.0 };
            let (x, z) = (5.0 * along as f32 - 22.5, side * (16.0 + 5.0 * (row / 2) as f32));
            let blocks = self.population.agents.div_ceil(PEOPLE_IN_A_BLOCK);
            let at = match self.is_city {
                true => city::lodging(&mut self.world, (number, blocks), middle, plot)?,
                false => (middle + Vec3::new(x, 0.0, z)).into(),
            };
            let household = self.dice.random_range(HOUSEHOLD);
            homes.extend(repeat_n(self.place("house", at)?, household));
            plot += 1;
        }
        homes.truncate(inhabitants);
        self.blocks.push(Block { square, crossroads, homes, workshops, shop, bar });
        Ok(())
    }

    fn place(&mut self, kind: &str, at: Location) -> conatus::Result<ObjectHandle> {
        self.world.place(&NewObject::new(self.world.scenario().find(kind)?, at))
    }
}
