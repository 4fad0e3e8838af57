//! Graphs in the debugger's Monitors tab. They show the first world to enter the tree.

use godot::prelude::*;

use crate::host::ConatusWorld;
use crate::session::Session;
use crate::values::ask_singleton;

type Reading = fn(&ConatusWorld, &Session) -> f64;

const MONITORS: [(&str, Reading); 7] = [
    ("Conatus/Agents", |_, it| it.world.agents().count() as f64),
    ("Conatus/Objects", |_, it| it.world.objects().count() as f64),
    ("Conatus/Decisions", |_, it| it.world.counters().decisions as f64),
    ("Conatus/Decisions put off", |_, it| it.world.counters().put_off as f64),
    ("Conatus/Memory (MB)", |_, it| it.world.bytes() as f64 / 1e6),
    ("Conatus/Core (ms)", |_, it| it.world.counters().last_seconds * 1e3),
    ("Conatus/Frame (ms)", |world, _| world.frame_time.as_secs_f64() * 1e3),
];

fn ask_performance(method: &str, arguments: &[Variant]) -> Variant {
    ask_singleton("Performance", method, arguments)
}

pub fn add(world: &Gd<ConatusWorld>) {
    let is_taken = ask_performance("has_custom_monitor", &[MONITORS[0].0.to_variant()]);
    if godot::init::is_editor_hint() || is_taken.booleanize() {
        return;
    }
    world.clone().bind_mut().is_monitored = true;
    for (name, reading) in MONITORS {
        let world = world.clone();
        let read = Callable::from_fn(name, move |_| {
            let world = world.bind();
            world.running().map_or(0.0, |session| reading(&world, session))
        });
        ask_performance("add_custom_monitor", &[name.to_variant(), read.to_variant()]);
    }
}

pub fn remove(world: &Gd<ConatusWorld>) {
    if std::mem::take(&mut world.clone().bind_mut().is_monitored) {
        for (name, _) in MONITORS {
            ask_performance("remove_custom_monitor", &[name.to_variant()]);
        }
    }
}
