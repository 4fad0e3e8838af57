//! `conatus run`.

use anyhow::Result;
use conatus::EventKinds;

use crate::args::Run;
use crate::figures::Figures;
use crate::report::report;
use crate::terminal::print;
use crate::trace::Trace;
use crate::{files, pace};

pub fn run(args: &Run) -> Result<()> {
    if let Some(path) = &args.trace {
        files::check_apart(path, &args.setup.text.files)?;
    }
    let events = if args.trace.is_some() { Trace::kinds() } else { EventKinds::NONE };
    let mut world = args.setup.world(events)?;
    let mut trace = args.trace.as_deref().map(|path| Trace::create(path, &world)).transpose()?;

    let began = world.time();
    world.start_tally();
    pace::live(&mut world, args.seconds, args.step, trace.as_mut())?;
    trace.map(Trace::finish).transpose()?;

    let figures = Figures::of(&world, began)?;
    if args.json {
        print(serde_json::to_string(&figures)?)
    } else {
        print(report(world.scenario().name(), &figures))
    }
}
