//! `conatus lab`: a world that runs here, and a page that looks at it.
//!
//! One thread owns the world. Between slices of running it, it answers the page's requests.

mod axes;
mod curves;
mod edits;
mod inspection;
mod log;
mod map;
pub mod outline;
mod playback;
mod plots;
mod request;
mod rewind;
mod server;
mod shares;
mod source_files;
mod timeline;
mod write_back;

use std::time::Duration;

use anyhow::{Result, ensure};
use conatus::{Options, World};

use crate::args;
use crate::files;
use crate::terminal::{print, print_error};
use edits::Unwritten;
use log::Log;
use playback::Playback;
use rewind::{Live, Recorded, Rewindable};
use source_files::SourceFiles;

/// How long a world that has nothing to catch up on waits for a request.
const IDLE_WAIT: Duration = Duration::from_millis(8);
/// So that a busy page cannot stop the world.
const ANSWERS_IN_A_ROW: usize = 4;

struct Lab {
    /// None for a recording.
    source_files: Option<SourceFiles>,
    rewindable: Rewindable,
    log: Log,
    playback: Playback,
    unwritten: Unwritten,
    /// What the last reload did, or why the world stopped.
    messages: Vec<String>,
}

pub fn lab(args: &args::Lab) -> Result<()> {
    let mut lab = Lab::open(args)?;
    let (address, calls) = server::listen(args.port)?;
    print(format_args!("The lab is at {address}  (Ctrl+C ends it)"))?;
    if !args.no_browser
        && let Err(error) = open::that_detached(&address)
    {
        print_error(format_args!("note: cannot open a browser: {error}"));
    }
    loop {
        let rest = if lab.playback.is_behind() { Duration::ZERO } else { IDLE_WAIT };
        let first = calls.recv_timeout(rest).into_iter();
        for call in first.chain(calls.try_iter()).take(ANSWERS_IN_A_ROW) {
            // The page may have been closed meanwhile.
            let _ = call.reply.send(lab.answer(call.request));
        }
        if let Err(error) = lab.follow_files().and_then(|()| lab.advance()) {
            lab.playback.stop();
            lab.messages = vec![format!("{error:#}")];
        }
    }
}

impl Lab {
    fn open(args: &args::Lab) -> Result<Self> {
        let files = &args.text.files;
        let (source_files, rewindable) = match files.first().map(|it| files::read_if_ours(it)) {
            Some(Ok(Some(recording))) => {
                ensure!(files.len() == 1, "a recording holds its scenario, so give it alone");
                (None, Rewindable::Recorded(Recorded::open(recording)?))
            }
            _ => {
                let source_files = SourceFiles::open(&args.text)?;
                let mut options = Options::seeded(args.seed);
                options.detail = args.detail.unwrap_or(options.detail);
                options.events = Log::kinds();
                let live = Live::new(source_files.scenario(), options)?;
                (Some(source_files), Rewindable::Live(live))
            }
        };
        let (log, playback) = (Log::new(rewindable.world()), Playback::new(rewindable.world()));
        Ok(Self {
            source_files,
            rewindable,
            log,
            playback,
            unwritten: Unwritten::new(),
            messages: Vec::new(),
        })
    }

    fn world(&self) -> &World {
        self.rewindable.world()
    }
}
