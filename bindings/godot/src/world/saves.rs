//! Saves, imported agents and recordings.

use godot::prelude::*;

use crate::host::{ConatusWorld, act, ask};
use crate::session::id_of;
use crate::values::{strings, warn};

#[godot_api(secondary)]
impl ConatusWorld {
    /// Returns a save game of the whole world, for [method load_state]. You can call it at any
    /// moment.
    #[func(gd_self)]
    fn save_state(this: Gd<Self>) -> PackedByteArray {
        ask(&this, |s| Ok(s.save()?.into()))
    }

    /// Loads a save game from [method save_state], even if the scenario has changed since, and
    /// emits [signal loaded].
    ///
    /// Each node finds its thing by its key, and its body is put where that thing was. That
    /// includes a node whose thing has been removed since the save. If the load fails, it returns
    /// false and the world stays as it was.
    #[func(gd_self)]
    fn load_state(this: Gd<Self>, bytes: PackedByteArray) -> bool {
        let (compiled, any_scenario) = (this.bind().compiled(), this.bind().any_scenario);
        let changes = Self::attempt(&this, |s| {
            let scenario = compiled.unwrap_or_else(|_| s.world.scenario().clone());
            s.set_any_scenario(any_scenario);
            s.load(&scenario, bytes.as_slice())
        });
        let Some(changes) = changes else { return false };
        this.signals().loaded().emit(&strings(changes));
        Self::emit_signals(this);
        true
    }

    /// Adds an agent from [method ConatusAgent.export_agent] at a point, and returns its id. It
    /// keeps its key. Anything of the agent's that this world's scenario lacks is shown as a
    /// warning. An empty `area` means the scenario's first.
    #[func(gd_self)]
    fn import_agent(
        this: Gd<Self>,
        bytes: PackedByteArray,
        position: Variant,
        #[opt(default = "")] area: GString,
    ) -> i64 {
        let (id, changes) = ask(&this, |s| {
            let location = s.location(&position, s.area(&area)?)?;
            let (agent, changes) = s.world.import_agent(bytes.as_slice(), location)?;
            s.set_simulated(agent, true)?;
            Ok((id_of(agent), changes))
        });
        changes.into_iter().for_each(warn);
        id
    }

    /// Starts to record every input to the world, for a replay. A hash of the state is stored every
    /// `hash_every` beats, so that a replay can tell if it diverges. Loading a save ends the
    /// recording.
    #[func(gd_self)]
    fn start_recording(this: Gd<Self>, #[opt(default = 60)] hash_every: u32) -> bool {
        act(&this, |s| Ok(s.world.start_recording(hash_every.into())?))
    }

    /// Returns all that has been recorded since [method start_recording], for a [ConatusReplay].
    #[func(gd_self)]
    fn get_recording(this: Gd<Self>) -> PackedByteArray {
        ask(&this, |s| Ok(s.world.recording()?.into()))
    }

    /// Stops recording, and discards the recording. Call [method get_recording] first to keep it.
    #[func(gd_self)]
    fn stop_recording(this: Gd<Self>) -> bool {
        act(&this, |s| {
            s.world.stop_recording();
            Ok(())
        })
    }
}
