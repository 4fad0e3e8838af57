//! `conatus run`.

use anyhow::Result;
use conatus::{Event, EventKinds, World};

use crate::args::Run;
use crate::figures::Figures;
use crate::report::report;
use crate::terminal::print;
use crate::timeline::Timeline;
use crate::trace::Trace;
use crate::{output, ticking};

pub fn run(args: &Run) -> Result<()> {
    check_outputs(args)?;
    let wanted = [
        args.trace.as_ref().map(|_| Trace::kinds()),
        args.timeline.as_ref().map(|_| Timeline::kinds()),
    ];
    let events = wanted.into_iter().flatten().reduce(|all, more| all | more);
    let mut world = args.setup.world(events.unwrap_or(EventKinds::NONE))?;
    let mut timeline = args.timeline.as_ref().map(|name| Timeline::of(&world, name)).transpose()?;
    let mut trace = args.trace.as_deref().map(|path| Trace::create(path, &world)).transpose()?;
    if args.record.is_some() {
        world.start_recording(args.hash_every.get())?;
    }

    let began = world.time();
    world.start_tally();
    let mut listen = |world: &World, event: &Event| {
        trace.iter_mut().try_for_each(|trace| trace.note(world, event))?;
        timeline.iter_mut().try_for_each(|timeline| timeline.note(world, event))
    };
    ticking::run_for(&mut world, args.seconds, args.step, events.and(Some(&mut listen)))?;
    trace.map(Trace::finish).transpose()?;
    if let Some(path) = &args.record {
        output::replace(path, &world.recording()?)?;
    }
    // Last, so that a run which fails can be repeated from the save that it would have replaced.
    if let Some(path) = &args.save {
        output::replace(path, &world.save()?)?;
    }

    let figures = Figures::of(&world, began)?;
    if let Some(timeline) = timeline {
        print(timeline.finish(&world))
    } else if args.json {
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
