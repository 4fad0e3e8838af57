//! Ticks a world for an exact number of beats.

use std::time::Duration;

use anyhow::Result;
use conatus::{Event, World};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Longer ticks are cut to this many host seconds, so that the progress bar moves.
const LONGEST_TICK: f64 = 10.0;
/// A run that is over by then shows no progress bar.
const QUIET_FOR: Duration = Duration::from_millis(500);

pub struct Listener<'a> {
    pub hear: &'a mut dyn FnMut(&World, &Event) -> Result<()>,
    /// It reads the world as it is at the event's own beat, so no tick may be longer than that.
    pub is_prompt: bool,
}

/// Lets `seconds` of game time pass, in ticks of `step` host seconds.
pub fn run_for(
    world: &mut World,
    seconds: f64,
    step: f64,
    mut listener: Option<Listener>,
) -> Result<()> {
    let beat = world.scenario().parameter("clock.beats_per_second")?.recip();
    let tick = step.min(if listener.as_ref().is_some_and(|it| it.is_prompt) {
        beat
    } else {
        LONGEST_TICK
    });
    let most_in_a_tick = (tick / beat).ceil() as u64 + 1;
    let (first, beats) = (world.beat(), world.beats_in(seconds));
    let progress = progress_bar(beats)?;

    let (mut done, mut shown) = (0, 0);
    while done < beats {
        if beats - done >= most_in_a_tick {
            world.tick(tick)?;
        } else {
            world.run_beats(1)?;
        }
        while let Some((listener, event)) = listener.as_mut().zip(world.take_event()) {
            (listener.hear)(world, &event)?;
        }
        done = world.beat() - first;
        if done - shown >= world.beats_in(1.0) {
            shown = done;
            if progress.elapsed() > QUIET_FOR {
                progress.set_position(done);
            }
        }
    }
    Ok(())
}

/// It draws only on a terminal.
pub fn progress_bar(beats: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:40} {percent}%, {eta} left")?;
    Ok(ProgressBar::new(beats).with_style(style).with_finish(ProgressFinish::AndClear))
}
