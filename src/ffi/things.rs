//! Finding things: lists, names and keys
//!
//! A thing is anything in a world that has a handle, and its sort says whether it is an agent, an
//! object and so on. These calls work on several sorts.
//!
//! A name, such as "Keith", is a label and need not be unique. A key is your game's own unique
//! identifier for a thing, by which it finds that thing again when a level or a save is loaded.
//! Give a key either as 128 bits, in a conatus_key, or as a text such as "kitchen:chair".
//!
//! ```c
//! size_t count;
//! conatus_world_list(world, CONATUS_SORT_AGENT, NULL, 0, &count);  // asks for the count
//! conatus_agent *agents = malloc(count * sizeof *agents);
//! conatus_world_list(world, CONATUS_SORT_AGENT, agents, count, &count);
//! ```

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{
    AgentHandle, DangerHandle, GatheringHandle, GroupHandle, JobHandle, ObjectHandle, PortalHandle,
};
use crate::{Bearer, Handle, WaypointHandle, World};

/// Says what sort of thing a handle refers to.
pub type conatus_sort = u32;
pub const CONATUS_SORT_AGENT: conatus_sort = 1;
pub const CONATUS_SORT_OBJECT: conatus_sort = 2;
pub const CONATUS_SORT_DANGER: conatus_sort = 3;
pub const CONATUS_SORT_PORTAL: conatus_sort = 4;
pub const CONATUS_SORT_WAYPOINT: conatus_sort = 5;
pub const CONATUS_SORT_JOB: conatus_sort = 6;
pub const CONATUS_SORT_GROUP: conatus_sort = 7;
pub const CONATUS_SORT_GATHERING: conatus_sort = 8;

fn sort_of(thing: conatus_handle) -> Result<conatus_sort> {
    (AgentHandle::recognize(thing).and(Some(CONATUS_SORT_AGENT)))
        .or(ObjectHandle::recognize(thing).and(Some(CONATUS_SORT_OBJECT)))
        .or(DangerHandle::recognize(thing).and(Some(CONATUS_SORT_DANGER)))
        .or(PortalHandle::recognize(thing).and(Some(CONATUS_SORT_PORTAL)))
        .or(WaypointHandle::recognize(thing).and(Some(CONATUS_SORT_WAYPOINT)))
        .or(JobHandle::recognize(thing).and(Some(CONATUS_SORT_JOB)))
        .or(GroupHandle::recognize(thing).and(Some(CONATUS_SORT_GROUP)))
        .or(GatheringHandle::recognize(thing).and(Some(CONATUS_SORT_GATHERING)))
        .ok_or_else(|| wrong_sort(thing, "something in a world"))
}

/// Gets the sort of a handle, for example to learn whether a target is an agent or an object.
/// It works on a stale handle too.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_handle_get_sort(
    thing: conatus_handle,
    sort: Option<&mut conatus_sort>,
) -> conatus_status {
    answer(sort, || sort_of(thing))
}

/// Gets a small number for a thing, to index your own arrays by. No two things of one sort that
/// exist in a world at the same time have the same index.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_handle_get_index(
    thing: conatus_handle,
    index: Option<&mut u32>,
) -> conatus_status {
    // Every sort keeps its index in the same bits.
    answer(index, || sort_of(thing).and(Ok(handle::<AgentHandle>(thing).index() as u32)))
}

calls! {
    /// Lists every thing of one sort, in the order of their indexes.
    #[c = "world_list"]
    fn list(&World, sort: Sort) -> things: [Thing] = list_things(world, sort)?;

    /// Finds the first agent, object, portal, waypoint or group that has a name. If there is none,
    /// the status is CONATUS_NOT_FOUND. It searches every thing of the sort, so keep the handle.
    #[c = "world_find_named"]
    fn find_named(&World, sort: Sort, name: &str) -> thing: Thing = find_named(world, sort, name)?;

    /// Gets a thing's name. The text is empty if the thing has none.
    #[c = "world_get_name_of"]
    fn name_of(&World, thing: Thing) -> String = name_of_thing(world, thing)?;

    /// Gets the name of an agent's character, or of the kind of an object, a danger or a portal.
    #[c = "thing_get_kind_name"]
    fn kind_name(&World, thing: Thing) -> String = world.thing_info(bearer(thing)?)?.kind;

    /// Gets the location of an agent, an object or a danger, or of a portal's first end.
    #[c = "thing_get_location"]
    fn thing_location(&World, thing: Thing) -> location: Location = world.thing_info(bearer(thing)?)?.location;

    /// Removes an agent, an object, a danger or a portal from the world. Its handle goes stale.
    #[c = "thing_remove"]
    fn remove_thing(&mut World, thing: Thing) = world.remove_thing(bearer(thing)?)?;

    /// Gets a label for a target, for logs: its name or, if it has none, its kind and index.
    #[c = "world_describe", blueprint = "Things|DescribeThing(Thing)"]
    fn describe(&World, target: Target) -> String;

    /// Finds the agent or object that has a key. The result is null if there is none.
    #[c = "world_find", blueprint = "Things|FindThingByKey"]
    fn find(&World, key: Key) -> bearer: Option<Party> = world.find(key);

    /// Gives a key to an existing agent or object. It replaces any key that the thing had.
    #[c = "party_set_key", input = 27]
    fn set_key(&mut World, bearer: Party, key: Key);

    /// Gives an agent, an object, a danger or a portal a key in the form of a text. It replaces any
    /// key that the thing had, and links to the former key follow. Saves keep the text.
    ///
    /// Set `is_placed` for a thing that its level would create again each time that it loads. Once
    /// such a thing is removed, conatus_world_was_removed says so from then on.
    #[c = "thing_set_text_key", input = 70]
    #[recorded_as = "set_text_key(bearer: Bearer, text: String as &, is_placed: bool)"]
    fn set_text_key(&mut World, thing: Thing, text: &str, is_placed: bool)
        = world.set_text_key(bearer(thing)?, text, is_placed)?;

    /// Finds the thing that has a text key. The result is null if there is none.
    #[c = "world_find_by_text_key"]
    fn find_by_text_key(&World, text: &str) -> thing: Thing = world.find_by_text(text).map_or(0, crate::Bearer::bits);

    /// Gets a thing's text key. The text is empty if the thing was given none.
    #[c = "thing_get_text_key"]
    fn text_key(&World, thing: Thing) -> String = world.key_text(bearer(thing)?)?;

    /// Converts a text key into its 128-bit form, for the calls that take that. A text gives the
    /// same key in every world and every binding.
    #[c = "world_key_from_text"]
    fn key_from_text(&World, text: &str) -> key: Key = { _ = world; Key::from_text(text) };

    /// Gets whether the placed thing that had a text key has been removed, as an apple that was
    /// eaten has. If so, its level should not create it again.
    #[c = "world_was_removed"]
    fn was_removed(&World, text: &str) -> was_removed: bool = world.was_removed(text);

    /// Tells Conatus that the game no longer shows an agent or an object, as when its level is
    /// streamed out.
    ///
    /// An agent lives on with a simulated body, at far detail. An object stays in use, and keeps
    /// its owner and its stocks. To attach them again, call conatus_agent_find_or_spawn or
    /// conatus_object_find_or_place.
    #[c = "party_detach", input = 28]
    fn detach(&mut World, bearer: Party);
}

pub fn bearer(thing: conatus_handle) -> Result<Bearer> {
    Bearer::recognize(thing).ok_or_else(|| wrong_sort(thing, "an agent, object, danger or portal"))
}

pub fn list_things(world: &World, sort: conatus_sort) -> Result<Vec<conatus_handle>> {
    Ok(match sort {
        CONATUS_SORT_AGENT => world.agents().map(Handle::bits).collect(),
        CONATUS_SORT_OBJECT => world.objects().map(Handle::bits).collect(),
        CONATUS_SORT_DANGER => world.dangers().map(Handle::bits).collect(),
        CONATUS_SORT_PORTAL => world.portals().map(Handle::bits).collect(),
        CONATUS_SORT_WAYPOINT => world.waypoints().map(Handle::bits).collect(),
        CONATUS_SORT_JOB => world.jobs().map(Handle::bits).collect(),
        CONATUS_SORT_GROUP => world.groups().map(|(group, _)| group.bits()).collect(),
        CONATUS_SORT_GATHERING => world.gatherings().map(Handle::bits).collect(),
        _ => return Err(unknown_constant("sort", sort)),
    })
}

pub fn find_named(world: &World, sort: conatus_sort, name: &str) -> Result<conatus_handle> {
    match sort {
        CONATUS_SORT_AGENT => Ok(world.agent_named(name)?.bits()),
        CONATUS_SORT_OBJECT => Ok(world.object_named(name)?.bits()),
        CONATUS_SORT_PORTAL => Ok(world.portal_named(name)?.bits()),
        CONATUS_SORT_WAYPOINT => Ok(world.waypoint_named(name)?.bits()),
        CONATUS_SORT_GROUP => Ok(world.group_named(name)?.bits()),
        _ => Err(unknown_constant("sort for a search by name", sort)),
    }
}

pub fn name_of_thing(world: &World, thing: conatus_handle) -> Result<&str> {
    Ok(match sort_of(thing)? {
        CONATUS_SORT_AGENT | CONATUS_SORT_OBJECT | CONATUS_SORT_DANGER | CONATUS_SORT_PORTAL => {
            world.thing_info(bearer(thing)?)?.name
        }
        CONATUS_SORT_WAYPOINT => world.waypoint(handle(thing))?.name,
        CONATUS_SORT_JOB => world.job(handle(thing)).and(Ok(""))?,
        CONATUS_SORT_GATHERING => world.gathering(handle(thing)).and(Ok(""))?,
        _ => {
            let group = world.groups().find(|(group, _)| group.bits() == thing);
            group.ok_or_else(|| wrong_sort(thing, "a group of this world"))?.1
        }
    })
}
