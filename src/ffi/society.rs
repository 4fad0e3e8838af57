//! Groups, ownership and links

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Handle, Link};

/// The group of this name, added if there is none. The scenario's are there from the start.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_group_find_or_add(
    world: conatus_world,
    name: conatus_text,
    group: Option<&mut conatus_group>,
) -> conatus_status {
    make_in_world(world, group, |world| Ok(world.find_or_add_group(name.read("the name")?)?.bits()))
}

/// Lets the members of `guests` use what `owner` owns, or stops them.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_group_set_permission(
    world: conatus_world,
    owner: conatus_group,
    guests: conatus_group,
    allowed: conatus_flag,
) -> conatus_status {
    with_world(world, |world| {
        Ok(world.set_permission(handle(owner), handle(guests), allowed != 0)?)
    })
}

/// The groups that an agent belongs to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_get_groups(
    world: conatus_world,
    agent: conatus_agent,
    groups: *mut conatus_group,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let groups = unsafe { Buffer::new(groups, capacity) };
    read_world(world, |world| {
        groups.put_list(world.groups_of(handle(agent))?.iter().map(|group| group.bits()), count)
    })
}

/// Has an agent join a group, or leave it.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_member(
    world: conatus_world,
    agent: conatus_agent,
    group: conatus_group,
    member: conatus_flag,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_member(handle(agent), handle(group), member != 0)?))
}

/// Gives an object to an agent, a group or, with null, nobody. Others get only its public offers.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_object_set_owner(
    world: conatus_world,
    object: conatus_object,
    owner: conatus_party,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_owner(handle(object), party_unless_null(owner)?)?))
}

/// What an agent's link leads to; null if it is not set, or that does not exist.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_get_link(
    world: conatus_world,
    agent: conatus_agent,
    link: conatus_id,
    to: Option<&mut conatus_party>,
) -> conatus_status {
    ask_world(world, to, |world| Ok(party_or_null(world.link(handle(agent), id(link))?)))
}

/// Sets one of an agent's links or, with null, clears it.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_link(
    world: conatus_world,
    agent: conatus_agent,
    link: conatus_id,
    to: conatus_party,
) -> conatus_status {
    with_world(world, |world| {
        Ok(world.set_link(handle(agent), id(link), party_unless_null(to)?.map(Link::To))?)
    })
}

/// Has a link lead to whatever bears a key, as soon as anything does.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_link_by_key(
    world: conatus_world,
    agent: conatus_agent,
    link: conatus_id,
    key: conatus_key,
) -> conatus_status {
    with_world(world, |world| {
        Ok(world.set_link(handle(agent), id(link), Some(Link::ByKey(key.into())))?)
    })
}
