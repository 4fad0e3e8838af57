//! `conatus run`.

use anyhow::Result;
use conatus::EventKinds;

use crate::args::Run;
use crate::figures::Figures;
use crate::report::report;
use crate::terminal::print;
use crate::trace::Trace;
use crate::{output, pace};

pub fn run(args: &Run) -> Result<()> {
    check_outputs(args)?;
    let events = if args.trace.is_some() { Trace::kinds() } else { EventKinds::NONE };
    let mut world = args.setup.world(events)?;
    let mut trace = args.trace.as_deref().map(|path| Trace::create(path, &world)).transpose()?;
    if args.record.is_some() {
        world.start_recording(args.hash_every.get())?;
    }

    let began = world.time();
    world.start_tally();
    pace::live(&mut world, args.seconds, args.step, trace.as_mut())?;
    trace.map(Trace::finish).transpose()?;
    if let Some(path) = &args.record {
        output::replace(path, &world.recording()?)?;
    }
    // Last, so that a run which fails can be repeated from the save that it would have replaced.
    if let Some(path) = &args.save {
        output::replace(path, &world.save()?)?;
    }

    let figures = Figures::of(&world, began)?;
    if args.json {
        print(serde_json::to_string(&figures)?)
    } else {
        print(report(world.scenario().name(), &figures))
    }
}

/// No output may land on another, or on an input; but a save may replace the one that was loaded.
fn check_outputs(args: &Run) -> Result<()> {
    let mut in_use = Vec::from_iter(&args.setup.text.files);
    if let Some(path) = &args.save {
        output::check_apart(path, in_use.iter().copied())?;
    }
    in_use.extend(args.save.iter().chain(&args.setup.load));
    for path in args.record.iter().chain(&args.trace) {
        output::check_apart(path, in_use.iter().copied())?;
        in_use.push(path);
    }
    args.save.iter().chain(&args.record).try_for_each(|path| output::check_replaceable(path))
}
