//! Saving, loading and reloading
//!
//! Saves refer to content by name, so they open against a patched scenario. Wherever a call takes
//! `changes`, you own the report that it writes there; pass null if you want none.

use super::basics::*;
use super::boundary::*;
use super::changes::write_changes;
use super::status::conatus_status;
use super::world::conatus_world_options;
use crate::{Handle, Location, World};

calls! {
    /// The whole world as a list of bytes, at any moment. It changes nothing.
    ///
    /// Asking for the size costs as much as saving, so keep a buffer with room to spare. The events that
    /// are still waiting are saved too. The tally and any recording are not.
    #[c = "world_save"]
    fn save(&World) -> bytes: [u8];
}

/// Makes a new world from a save. You own it. `options` may be null.
///
/// It accepts the saved handles, keys, ids and open tickets, but none that was issued after the
/// save. The saved seed and layout hold. The events that were waiting wait again, and so does a
/// CONATUS_EVENT_PHASE for each agent that is at an action. A scenario that has little in common
/// with the save's gives CONATUS_BAD_SAVE, unless the option `any_scenario` is set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_load(
    scenario: conatus_scenario,
    bytes: *const u8,
    count: size_t,
    options: *const conatus_world_options,
    world: Option<&mut conatus_world>,
    changes: Option<&mut conatus_changes>,
) -> conatus_status {
    answer(world, || {
        // SAFETY: the host lends this memory for the call.
        let (bytes, options) =
            unsafe { (Array::new(bytes, count), conatus_world_options::read(options)?) };
        let (world, report) =
            World::load(&*SCENARIOS.get(scenario)?, bytes.bytes("the save")?, &options)?;
        write_changes(report, changes)?;
        WORLDS.insert(AnyWorld::Live(world))
    })
}

/// Swaps the scenario under a running world, as if it were saved and loaded.
///
/// Handles and tickets stay good. Ids may change: find them again in conatus_world_get_scenario.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_world_reload(
    world: conatus_world,
    scenario: conatus_scenario,
    changes: Option<&mut conatus_changes>,
) -> conatus_status {
    with_world(world, |world| write_changes(world.reload(&*SCENARIOS.get(scenario)?)?, changes))
}

calls! {
    /// Sets one of the scenario's parameters for this world. Durations are in seconds.
    ///
    /// The world goes on as after a reload with that number changed, at a small part of the cost.
    /// The setting is saved, and outlasts a patch unless that changes the same parameter.
    #[c = "world_set_parameter", input = 46]
    fn set_parameter(&mut World, path: &str, value: f64);

    /// One agent as a list of bytes, for another world to import. It stays here too.
    ///
    /// It takes its needs, numbers, stocks and groups along; and by key, its links, its beliefs and
    /// goals, and what it owns. Its action, commands and knowledge of dangers stay behind.
    #[c = "agent_export", blueprint = "Saves|ExportAgent"]
    #[tooltip = "For another level to import, before an actor with the same key begins play."]
    fn export_agent(&World, agent: AgentHandle) -> bytes: [u8];
}

/// Adds an exported agent.
///
/// What goes by key takes effect as soon as that key appears. An agent that was removed from this
/// world, and returns under its key, owns what it owned and is known as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_import(
    world: conatus_world,
    bytes: *const u8,
    count: size_t,
    location: conatus_location,
    agent: Option<&mut conatus_agent>,
    changes: Option<&mut conatus_changes>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let bytes = unsafe { Array::new(bytes, count) };
    with_world(world, |world| {
        let agent = required("the result", agent)?;
        let (imported, report) =
            world.import_agent(bytes.bytes("the agent")?, Location::from(location))?;
        write_changes(report, changes)?;
        *agent = imported.bits();
        Ok(())
    })
}

calls! {
    /// Sets the option `any_scenario` for the reloads to come.
    #[c = "world_set_any_scenario"]
    fn set_any_scenario(&mut World, any_scenario: bool) = world.set_any_scenario(any_scenario);
}
