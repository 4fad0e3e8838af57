//! `conatus replay`.

use std::path::Path;

use anyhow::{Context, Result, bail};
use conatus::{Replay, ReplayStatus};

use crate::chart::duration;
use crate::terminal::{counted, print};
use crate::timeline::Timeline;
use crate::{files, oddities};

/// Far fewer than the most that a world runs at once.
const BEATS_AT_A_TIME: u64 = 1 << 16;

pub fn replay(path: &Path, agent: Option<&str>, hide: &[String]) -> Result<()> {
    let cannot_replay = || format!("cannot replay {}", path.display());
    let mut replay = Replay::open(&files::read_save(path)?).with_context(cannot_replay)?;
    let (first_beat, began) = (replay.world().beat(), replay.world().time());
    let mut timeline = agent.map(|name| Timeline::of(replay.world(), name, hide)).transpose()?;
    if timeline.is_some() {
        replay.set_events(Timeline::kinds());
        replay.watch_for_oddities();
    }
    // A timeline reads the world at each event's beat.
    let beats = if timeline.is_some() { 1 } else { BEATS_AT_A_TIME };
    loop {
        let status = replay.advance(beats).with_context(cannot_replay)?;
        while let Some(event) = replay.take_event() {
            timeline.iter_mut().try_for_each(|it| it.note(replay.world(), &event))?;
        }
        match status {
            ReplayStatus::Playing => {}
            ReplayStatus::Finished => break,
            ReplayStatus::Diverged { beat } if replay.other_version().is_some() => bail!(
                "another version of Conatus made the recording, and this one differs at beat {beat}"
            ),
            ReplayStatus::Diverged { beat } => bail!(
                "the replay first differs from the recording at beat {beat}, {} after the world began",
                duration(replay.world().time())
            ),
        }
    }
    let world = replay.world();
    if let Some(timeline) = timeline {
        return print(timeline.finish(world, &oddities::found(world))?);
    }
    print(format_args!(
        "{}: {} ({}) replayed as recorded. State hash {:016x}.",
        world.scenario().name(),
        duration(world.time() - began),
        counted((world.beat() - first_beat) as usize, "beat"),
        world.state_hash(),
    ))
}
