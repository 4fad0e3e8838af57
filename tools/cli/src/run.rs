//! `conatus run`.

use anyhow::Result;
use conatus::{Event, EventKinds, Happening, Target, World};

use crate::args::Run;
use crate::figures::Figures;
use crate::holdings::Holdings;
use crate::report::report;
use crate::strips::Strips;
use crate::terminal::{counted, print, print_error};
use crate::ticking::{self, Listener};
use crate::timeline::Timeline;
use crate::trace::Trace;
use crate::{output, picture, strips_text};

pub fn run(args: &Run) -> Result<()> {
    check_outputs(args)?;
    let has_report = !args.json && args.timeline.is_none();
    let wanted = [
        args.trace.as_ref().map(|_| Trace::kinds()),
        args.timeline.as_ref().map(|_| Timeline::kinds()),
        (has_report || args.picture.is_some()).then(|| Strips::kinds() | EventKinds::ADDED),
    ];
    let events = wanted.into_iter().flatten().fold(EventKinds::NONE, |all, more| all | more);
    let mut world = args.setup.world(events)?;
    let timeline = args.timeline.as_ref().map(|name| Timeline::of(&world, name, &args.hide));
    let mut timeline = timeline.transpose()?;
    let mut trace = args.trace.as_deref().map(|path| Trace::create(path, &world)).transpose()?;
    let room = (!args.strips).then(|| strips_text::room(args.seconds));
    let mut shown = strips_text::shown(&world, room);
    let mut strips = match args.picture {
        Some(_) => {
            Strips::new(&world, world.agents().take(picture::MOST_AGENTS).chain(shown.clone()))
        }
        None => Strips::new(&world, shown.iter().copied().filter(|_| has_report)),
    };
    let mut left_out = world.agents().count() - strips.agents().len();
    if args.record.is_some() {
        world.start_recording(args.hash_every.get())?;
    }

    let before = Holdings::of(&world);
    world.start_tally();
    world.watch_for_oddities();
    let is_prompt = trace.is_some() || timeline.is_some();
    let hear = &mut |world: &World, event: &Event| {
        if let (Happening::Added, Target::Agent(newcomer)) = (event.what, event.target) {
            let is_shown = has_report && room.is_none_or(|room| shown.len() < room);
            shown.extend(is_shown.then_some(newcomer));
            if is_shown || args.picture.is_some() && strips.agents().len() < picture::MOST_AGENTS {
                strips.admit(world, newcomer, event.time);
            } else {
                left_out += 1;
            }
        }
        strips.note(event);
        trace.iter_mut().try_for_each(|trace| trace.note(world, event))?;
        timeline.iter_mut().try_for_each(|timeline| timeline.note(world, event))
    };
    ticking::run_for(&mut world, args.seconds, args.step, Some(Listener { hear, is_prompt }))?;
    trace.map(Trace::finish).transpose()?;
    let figures = Figures::of(&world, &before)?;
    if let Some(path) = &args.picture {
        output::replace(path, picture::svg(&world, &strips)?.as_bytes())?;
        if left_out > 0 {
            let (drawn, left_out) = (strips.agents().len(), counted(left_out, "agent"));
            print_error(format!(
                "warning: the picture has the first {drawn} agents, and leaves out {left_out}"
            ));
        }
    }
    if let Some(path) = &args.record {
        output::replace(path, &world.recording()?)?;
    }
    // Last, so that a run which fails can be repeated from the save that it would have replaced.
    if let Some(path) = &args.save {
        output::replace(path, &world.save()?)?;
    }

    if let Some(timeline) = timeline {
        print(timeline.finish(&world, &figures.oddities)?)
    } else if args.json {
        print(serde_json::to_string(&figures)?)
    } else {
        let strips = strips_text::render(&world, &strips, &shown, args.strips);
        print(report(world.scenario().name(), &figures, &strips))
    }
}

/// No output may land on another, or on an input; but a save may replace the one that was loaded.
fn check_outputs(args: &Run) -> Result<()> {
    let mut in_use = Vec::from_iter(&args.setup.text.files);
    if let Some(path) = &args.save {
        output::check_apart(path, in_use.iter().copied())?;
    }
    in_use.extend(args.save.iter().chain(&args.setup.load));
    for path in args.record.iter().chain(&args.trace).chain(&args.picture) {
        output::check_apart(path, in_use.iter().copied())?;
        in_use.push(path);
    }
    let mut replaced = args.save.iter().chain(&args.record).chain(&args.picture);
    replaced.try_for_each(|path| output::check_replaceable(path))
}
