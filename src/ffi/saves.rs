//! Save games and hot reloading
//!
//! A save refers to the scenario's content by name, so it still opens after the scenario has been
//! patched.
//!
//! Calls that take `changes` write a report there of what the patch did to the world. You own that
//! report, and free it with conatus_changes_destroy. Pass null if you do not want one.

use super::basics::*;
use super::boundary::*;
use super::changes::write_changes;
use super::status::conatus_status;
use super::world::conatus_world_options;
use crate::{Handle, Location, World};

calls! {
    /// Saves the whole world as bytes, for you to store in your save game. You can save at any
    /// moment, and saving changes nothing.
    ///
    /// Events that you have not taken are saved too. The tally and any recording are not. In C,
    /// asking for the size costs as much as saving, so keep a buffer with room to spare.
    #[c = "world_save"]
    fn save(&World) -> bytes: [u8];
}

/// Creates a new world from a save. You own the world. Pass null as `options` for the defaults;
/// the seed and the layout always come from the save.
///
/// The handles, keys, ids and open tickets that existed at the save work in the new world. Any
/// that were issued after the save do not. The events that were waiting are queued again, and
/// so is a CONATUS_EVENT_PHASE for each agent that has an action, so that the game can restart
/// its animation.
///
/// If the scenario has little in common with the save's, the status is CONATUS_BAD_SAVE, unless
/// the option `any_scenario` is set.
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

/// Replaces the scenario of a running world, for hot reloading. The effect is that of saving
/// the world and loading it with the new scenario.
///
/// Handles and tickets stay valid. Ids may change, so look them up again in the scenario that
/// conatus_world_get_scenario gives.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_world_reload(
    world: conatus_world,
    scenario: conatus_scenario,
    changes: Option<&mut conatus_changes>,
) -> conatus_status {
    with_world(world, |world| write_changes(world.reload(&*SCENARIOS.get(scenario)?)?, changes))
}

calls! {
    /// Sets one of the scenario's parameters, such as "needs.hunger.fills_in", for this world
    /// alone. A duration is in seconds.
    ///
    /// The world goes on as it would after a reload with that number changed, at a small part of
    /// the cost. The setting is saved, and survives a patch unless the patch changes the same
    /// parameter.
    #[c = "world_set_parameter", input = 46]
    fn set_parameter(&mut World, path: &str, value: f64);

    /// Saves one agent as bytes, for conatus_agent_import to add to another world. The agent also
    /// stays in this world until you remove it.
    ///
    /// The bytes hold its needs, numbers, stocks and groups. They also hold its links, beliefs,
    /// goals and possessions, which refer to other things by their keys. Its action, its commands
    /// and its knowledge of dangers are left behind.
    #[c = "agent_export", blueprint = "Saves|ExportAgent"]
    #[tooltip = "For another level to import, before an actor with the same key begins play."]
    fn export_agent(&World, agent: AgentHandle) -> bytes: [u8];
}

/// Adds an agent from the bytes of conatus_agent_export, at a location, and gives its handle.
///
/// Whatever refers to a thing by its key takes effect as soon as a thing with that key appears.
/// If the agent was removed from this world earlier and returns with the same key, it owns what
/// it owned, and the others know it as before.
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
    /// Sets the option `any_scenario` for later reloads of this world. While it is set, a reload
    /// may go ahead under a scenario that lacks most of what the world was made with.
    #[c = "world_set_any_scenario"]
    fn set_any_scenario(&mut World, any_scenario: bool) = world.set_any_scenario(any_scenario);
}
