//! Finding things
//!
//! These calls serve several sorts of thing: by list, by name, and by the game's own keys.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{AgentHandle, DangerHandle, GroupHandle, JobHandle, ObjectHandle, PortalHandle};
use crate::{Handle, WaypointHandle, World};

/// A sort of thing in a world.
pub type conatus_sort = u32;
pub const CONATUS_SORT_AGENT: conatus_sort = 1;
pub const CONATUS_SORT_OBJECT: conatus_sort = 2;
pub const CONATUS_SORT_DANGER: conatus_sort = 3;
pub const CONATUS_SORT_PORTAL: conatus_sort = 4;
pub const CONATUS_SORT_WAYPOINT: conatus_sort = 5;
pub const CONATUS_SORT_JOB: conatus_sort = 6;
pub const CONATUS_SORT_GROUP: conatus_sort = 7;

fn sort_of(thing: conatus_handle) -> Result<conatus_sort> {
    (AgentHandle::recognize(thing).and(Some(CONATUS_SORT_AGENT)))
        .or(ObjectHandle::recognize(thing).and(Some(CONATUS_SORT_OBJECT)))
        .or(DangerHandle::recognize(thing).and(Some(CONATUS_SORT_DANGER)))
        .or(PortalHandle::recognize(thing).and(Some(CONATUS_SORT_PORTAL)))
        .or(WaypointHandle::recognize(thing).and(Some(CONATUS_SORT_WAYPOINT)))
        .or(JobHandle::recognize(thing).and(Some(CONATUS_SORT_JOB)))
        .or(GroupHandle::recognize(thing).and(Some(CONATUS_SORT_GROUP)))
        .ok_or_else(|| wrong_sort(thing, "something in a world"))
}

/// The sort of a handle, such as a target's, even if it is stale.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_handle_get_sort(
    thing: conatus_handle,
    sort: Option<&mut conatus_sort>,
) -> conatus_status {
    answer(sort, || sort_of(thing))
}

/// A small number, unique among a world's living things of one sort, to index your own arrays by.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_handle_get_index(
    thing: conatus_handle,
    index: Option<&mut u32>,
) -> conatus_status {
    // Every sort keeps its index in the same bits.
    answer(index, || sort_of(thing).and(Ok(handle::<AgentHandle>(thing).index() as u32)))
}

/// Every thing of one sort, in the order of their indexes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_list(
    world: conatus_world,
    sort: conatus_sort,
    things: *mut conatus_handle,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let things = unsafe { Buffer::new(things, capacity) };
    read_world(world, |world| {
        let found: Vec<_> = match sort {
            CONATUS_SORT_AGENT => world.agents().map(Handle::bits).collect(),
            CONATUS_SORT_OBJECT => world.objects().map(Handle::bits).collect(),
            CONATUS_SORT_DANGER => world.dangers().map(Handle::bits).collect(),
            CONATUS_SORT_PORTAL => world.portals().map(Handle::bits).collect(),
            CONATUS_SORT_WAYPOINT => world.waypoints().map(Handle::bits).collect(),
            CONATUS_SORT_JOB => world.jobs().map(Handle::bits).collect(),
            CONATUS_SORT_GROUP => world.groups().map(|(group, _)| group.bits()).collect(),
            _ => return Err(unknown_constant("sort", sort)),
        };
        things.put_list(found, count)
    })
}

/// The first agent, object, portal or waypoint of a name. It searches them all, so keep the handle.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_world_find_named(
    world: conatus_world,
    sort: conatus_sort,
    name: conatus_text,
    thing: Option<&mut conatus_handle>,
) -> conatus_status {
    ask_world(world, thing, |world| {
        let name = name.read("the name")?;
        match sort {
            CONATUS_SORT_AGENT => Ok(world.agent_named(name)?.bits()),
            CONATUS_SORT_OBJECT => Ok(world.object_named(name)?.bits()),
            CONATUS_SORT_PORTAL => Ok(world.portal_named(name)?.bits()),
            CONATUS_SORT_WAYPOINT => Ok(world.waypoint_named(name)?.bits()),
            _ => Err(unknown_constant("sort that can be found by name", sort)),
        }
    })
}

/// The name of a thing; empty if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_get_name_of(
    world: conatus_world,
    thing: conatus_handle,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    read_world(world, |world| buffer.put_text(name_of(world, thing)?, length))
}

fn name_of(world: &World, thing: conatus_handle) -> Result<&str> {
    Ok(match sort_of(thing)? {
        CONATUS_SORT_AGENT => world.agent(handle(thing))?.name,
        CONATUS_SORT_OBJECT => world.object(handle(thing))?.name,
        CONATUS_SORT_DANGER => world.danger(handle(thing))?.name,
        CONATUS_SORT_PORTAL => world.portal(handle(thing))?.name,
        CONATUS_SORT_WAYPOINT => world.waypoint(handle(thing))?.name,
        CONATUS_SORT_JOB => world.job(handle(thing)).and(Ok(""))?,
        _ => {
            let group = world.groups().find(|(group, _)| group.bits() == thing);
            group.ok_or_else(|| wrong_sort(thing, "a group of this world"))?.1
        }
    })
}

/// What to call a target: its name or, if it has none, its kind and index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_describe(
    world: conatus_world,
    target: conatus_target,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    read_world(world, |world| buffer.put_text(&world.describe(target.read()?)?, length))
}

/// The agent or object that bears a key, or null.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_world_find(
    world: conatus_world,
    key: conatus_key,
    bearer: Option<&mut conatus_party>,
) -> conatus_status {
    ask_world(world, bearer, |world| Ok(party_or_null(world.find(key.into()))))
}

/// Gives a key to an agent or object that is already there, in place of any that it had.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_party_set_key(
    world: conatus_world,
    bearer: conatus_party,
    key: conatus_key,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_key(party(bearer)?, key.into())?))
}

/// Says that the game no longer shows an agent or object, as when its level is streamed out.
///
/// An agent lives on, simulated and far. An object stays in use and keeps its owner and stocks.
/// conatus_agent_find_or_spawn and conatus_object_find_or_place attach them again.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_party_detach(
    world: conatus_world,
    bearer: conatus_party,
) -> conatus_status {
    with_world(world, |world| Ok(world.detach(party(bearer)?)?))
}
