//! `conatus replay`.

use std::path::Path;

use anyhow::{Context, Result, bail};
use conatus::{Replay, ReplayStatus};

use crate::chart::duration;
use crate::files;
use crate::terminal::{counted, print};

/// Far fewer than the most that a world runs at once.
const BEATS_AT_A_TIME: u64 = 1 << 16;

pub fn replay(path: &Path) -> Result<()> {
    let cannot_replay = || format!("cannot replay {}", path.display());
    let mut replay = Replay::open(&files::read_save(path)?).with_context(cannot_replay)?;
    let (first_beat, began) = (replay.world().beat(), replay.world().time());
    loop {
        match replay.advance(BEATS_AT_A_TIME).with_context(cannot_replay)? {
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
    print(format_args!(
        "{}: {} ({}) replayed as recorded. State hash {:016x}.",
        world.scenario().name(),
        duration(world.time() - began),
        counted((world.beat() - first_beat) as usize, "beat"),
        world.state_hash(),
    ))
}
