//! Times a world's ticks, one frame at a time.

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use anyhow::Result;
use conatus::{Event, World};
use serde::Serialize;

use crate::figures::to_the_microsecond;
use crate::ticking::progress_bar;

const FRAME_SECONDS: f64 = 1.0 / 60.0;

#[derive(Serialize)]
pub struct Ticks {
    pub ticks: usize,
    pub mean_tick_ms: f64,
    /// One tick in a thousand is slower. A busy machine moves this less than it does the worst.
    pub slow_tick_ms: f64,
    pub worst_tick_ms: f64,
    /// Game seconds since the world began.
    pub worst_tick_at: f64,
    /// The share of the ticks that kept the budget, if there was one.
    pub within_budget: Option<f64>,
    pub decisions_per_tick: f64,
    pub most_decisions_in_a_tick: u64,
    /// All of the ticks' time, over their decisions. None if there were no decisions.
    pub ns_per_decision: Option<f64>,
    pub state_hash: String,
}

impl Ticks {
    /// Runs at least one frame. Making the events is timed, and so is what `direct` does before each tick, but `hear` is not.
    pub fn time(
        world: &mut World,
        (frames, budget): (u64, Option<NonZeroU32>),
        mut direct: impl FnMut(&mut World) -> Result<()>,
        mut hear: impl FnMut(Event),
    ) -> Result<Self> {
        let budget = budget.map(NonZeroU32::get);
        world.set_time_budget(budget.unwrap_or(0));
        let (progress, decided_before) = (progress_bar(frames)?, world.counters().decisions);
        let (mut times, mut worst, mut most_decisions) = (Vec::new(), (Duration::ZERO, 0.0), 0);
        for _ in 0..frames.max(1) {
            let (decided, began) = (world.counters().decisions, Instant::now());
            direct(world)?;
            world.tick(FRAME_SECONDS)?;
            let took = began.elapsed();
            times.push(took);
            if took > worst.0 {
                worst = (took, world.time());
            }
            most_decisions = most_decisions.max(world.counters().decisions - decided);
            world.take_events().for_each(&mut hear);
            progress.inc(1);
        }
        times.sort_unstable();
        let (ticks, total) = (times.len(), times.iter().sum::<Duration>());
        let decisions = (world.counters().decisions - decided_before) as f64;
        let ms = |time: Duration| time.as_secs_f64() * 1e3;
        Ok(Self {
            ticks,
            mean_tick_ms: ms(total) / ticks as f64,
            slow_tick_ms: ms(times[ticks - 1 - ticks / 1000]),
            worst_tick_ms: ms(worst.0),
            worst_tick_at: to_the_microsecond(worst.1),
            within_budget: budget.map(|it| {
                times.partition_point(|time| time.as_micros() <= it.into()) as f64 / ticks as f64
            }),
            decisions_per_tick: decisions / ticks as f64,
            most_decisions_in_a_tick: most_decisions,
            ns_per_decision: (decisions > 0.0).then(|| total.as_nanos() as f64 / decisions),
            state_hash: format!("{:016x}", world.state_hash()),
        })
    }
}
