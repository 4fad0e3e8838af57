//! `conatus lab`: a world that runs here, and a page that looks at it.
//!
//! One thread owns the world. Between slices of running it, it answers the page's requests.

mod axes;
mod beats;
mod curves;
mod edits;
mod history;
mod inspection;
mod log;
mod map;
mod orders;
pub mod outline;
mod pending;
mod playback;
mod plots;
mod population;
mod request;
mod response_curves;
mod review;
mod rewind;
mod server;
mod setting;
mod shares;
mod source_files;
mod standings;
mod story;
mod survey;
mod syncing;
mod timeline;
mod write_back;

use std::time::Duration;

use anyhow::{Result, ensure};
use conatus::{Options, World};
use serde::Serialize;

use crate::args;
use crate::files;
use crate::terminal::{print, print_error};
use log::Log;
use orders::Given;
use pending::Pending;
use playback::Playback;
use rewind::{Live, Recorded, Rewindable};
use source_files::SourceFiles;
use survey::Survey;

/// How long a world that has nothing to catch up on waits for a request.
const IDLE_WAIT: Duration = Duration::from_millis(8);
/// So that a busy page cannot stop the world.
const ANSWERS_IN_A_ROW: usize = 4;

struct Lab {
    /// None for a recording.
    source_files: Option<SourceFiles>,
    rewindable: Rewindable,
    log: Log,
    survey: Survey,
    playback: Playback,
    pending: Pending,
    /// From the page, which is told how each ends.
    orders_given: Vec<Given>,
    messages: Messages,
}

/// The latest news: what a reload did, how an order stands, or why the world stopped.
#[derive(Default, Serialize)]
struct Messages {
    /// Counts up, so that the page can tell the same words said again.
    number: u64,
    lines: Vec<String>,
}

impl Messages {
    fn say(&mut self, lines: Vec<String>) {
        *self = Self { number: self.number + 1, lines };
    }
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
        let is_busy = lab.playback.is_behind() || lab.rewindable.is_measuring();
        let rest = if is_busy { Duration::ZERO } else { IDLE_WAIT };
        let first = calls.recv_timeout(rest).into_iter();
        for call in first.chain(calls.try_iter()).take(ANSWERS_IN_A_ROW) {
            // The page may have been closed meanwhile.
            let _ = call.reply.send(lab.answer(call.request));
        }
        if let Err(error) = lab.follow_files().and_then(|()| lab.advance()) {
            lab.playback.stop();
            lab.messages.say(vec![format!("{error:#}")]);
        }
    }
}

impl Lab {
    fn open(args: &args::Lab) -> Result<Self> {
        let files = &args.text.files;
        let (source_files, rewindable) = match files.first().map(|it| files::read_if_ours(it)) {
            Some(Ok(Some(recording))) => {
                ensure!(
                    files.len() == 1,
                    "a recording holds its scenario, so give it alone, with no other files"
                );
                (None, Rewindable::Recorded(Recorded::open(recording)?))
            }
            _ => {
                let source_files = SourceFiles::open(&args.text)?;
                let mut options = Options::seeded(args.seed);
                options.detail = args.detail.unwrap_or(options.detail);
                options.events = Log::kinds() | Survey::kinds();
                let live = Live::new(source_files.scenario(), options)?;
                (Some(source_files), Rewindable::Live(live))
            }
        };
        let (log, playback) = (Log::new(rewindable.world()), Playback::new(rewindable.world()));
        Ok(Self {
            source_files,
            survey: Survey::new(rewindable.world()),
            rewindable,
            log,
            playback,
            pending: Pending::default(),
            orders_given: Vec::new(),
            messages: Messages::default(),
        })
    }

    fn world(&self) -> &World {
        self.rewindable.world()
    }
}
