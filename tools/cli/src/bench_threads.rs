//! The crowd and a town on one thread, and on several.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use anyhow::{Result, ensure};
use conatus::{Options, Workers};
use serde::Serialize;

use crate::bench_crowd;
use crate::bench_ticks::Ticks;
use crate::bench_town::Day;

#[derive(Serialize)]
pub struct Figures {
    agents: usize,
    threads: usize,
    one_thread_tick_ms: f64,
    mean_tick_ms: f64,
    speedup: f64,
    town_speedup: f64,
    /// The share of the town's time on one thread that no other could take.
    town_serial_share: f64,
}

/// Runs on one thread what `threads` would share, and counts the nanoseconds that this takes.
struct Stopwatch {
    threads: usize,
    shared: Arc<AtomicU64>,
}

impl Workers for Stopwatch {
    fn count(&self) -> usize {
        self.threads
    }

    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        let began = Instant::now();
        (0..jobs).for_each(job);
        self.shared.fetch_add(began.elapsed().as_nanos() as u64, Ordering::Relaxed);
    }
}

pub fn measure(day: Day<'_>, frames: u64, threads: usize, options: &Options) -> Result<Figures> {
    let (agents, shared, mut several) =
        (day.population.agents, Arc::<AtomicU64>::default(), options.clone());
    several.threads = threads;
    let crowd = [
        bench_crowd::measure(agents, frames, options)?.ticks,
        bench_crowd::measure(agents, frames, &several)?.ticks,
    ];
    let stopwatch = Stopwatch { threads, shared: shared.clone() };
    let day = Day { budget: None, ..day };
    let town =
        [day.live(options, Some(Box::new(stopwatch)))?.ticks, day.live(&several, None)?.ticks];
    let speedup = |[one, several]: &[Ticks; 2]| {
        ensure!(
            one.state_hash == several.state_hash,
            "{threads} threads gave another world than one"
        );
        Ok(one.mean_tick_ms / several.mean_tick_ms)
    };
    let whole_ns = town[0].mean_tick_ms * 1e6 * town[0].ticks as f64;
    Ok(Figures {
        agents,
        threads,
        one_thread_tick_ms: crowd[0].mean_tick_ms,
        mean_tick_ms: crowd[1].mean_tick_ms,
        speedup: speedup(&crowd)?,
        town_speedup: speedup(&town)?,
        town_serial_share: 1.0 - shared.load(Ordering::Relaxed) as f64 / whole_ns,
    })
}
