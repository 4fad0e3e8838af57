//! Finding things, and making those that have no node.

use conatus::{NewAgent, NewObject};
use godot::prelude::*;

use crate::classes::{ConatusAgent, ConatusDanger, ConatusObject, ConatusPortal};
use crate::host::{ConatusWorld, act, ask};
use crate::session::{Session, Thing, id_of};
use crate::values::{CallResult, given, strings};

#[godot_api(secondary)]
impl ConatusWorld {
    /// The agent with this id, key or name, or the one under this node.
    ///
    /// One that has no node gets a stand-in, outside the tree, with the same methods and signals.
    /// The world frees that when the agent goes, a real node takes over or a save is loaded.
    #[func(gd_self)]
    fn get_agent(this: Gd<Self>, which: Variant) -> Option<Gd<ConatusAgent>> {
        ask(&this, |s| node(s, &which, "an agent"))
    }

    /// As [method get_agent], for an object.
    #[func(gd_self)]
    fn get_object(this: Gd<Self>, which: Variant) -> Option<Gd<ConatusObject>> {
        ask(&this, |s| node(s, &which, "an object"))
    }

    /// As [method get_agent], for a danger.
    #[func(gd_self)]
    fn get_danger(this: Gd<Self>, which: Variant) -> Option<Gd<ConatusDanger>> {
        ask(&this, |s| node(s, &which, "a danger"))
    }

    /// As [method get_agent], for a portal.
    #[func(gd_self)]
    fn get_portal(this: Gd<Self>, which: Variant) -> Option<Gd<ConatusPortal>> {
        ask(&this, |s| node(s, &which, "a portal"))
    }

    /// Whether anything in the world has this id, key or name.
    #[func(gd_self)]
    fn has(this: Gd<Self>, which: Variant) -> bool {
        ask(&this, |s| Ok(s.thing(&which).is_ok()))
    }

    /// The id of every agent.
    #[func(gd_self)]
    fn get_agent_ids(this: Gd<Self>) -> PackedInt64Array {
        ask(&this, |s| Ok(s.world.agents().map(id_of).collect()))
    }

    /// The id of every object.
    #[func(gd_self)]
    fn get_object_ids(this: Gd<Self>) -> PackedInt64Array {
        ask(&this, |s| Ok(s.world.objects().map(id_of).collect()))
    }

    /// The id of every danger.
    #[func(gd_self)]
    fn get_danger_ids(this: Gd<Self>) -> PackedInt64Array {
        ask(&this, |s| Ok(s.world.dangers().map(id_of).collect()))
    }

    /// The id of every portal.
    #[func(gd_self)]
    fn get_portal_ids(this: Gd<Self>) -> PackedInt64Array {
        ask(&this, |s| Ok(s.world.portals().map(id_of).collect()))
    }

    /// The keys of all that no node in the tree stands for, as after a load. A node that enters the
    /// tree with one of them takes its thing over.
    #[func(gd_self)]
    fn get_keys_without_nodes(this: Gd<Self>) -> PackedStringArray {
        ask(&this, |s| {
            let unshown = Thing::all(&s.world).filter(|thing| s.body(*thing).is_none());
            Ok(strings(unshown.map(|thing| s.key_of(thing)).filter(|key| !key.is_empty())))
        })
    }

    /// Adds a simulated agent that has no node, and returns its id.
    #[func(gd_self)]
    fn spawn(
        this: Gd<Self>,
        character: GString,
        position: Variant,
        #[opt(default = "")] area: GString,
    ) -> i64 {
        ask(&this, |s| {
            let new = NewAgent::new(s.id(&character)?, s.location(&position, s.area(&area)?)?);
            Ok(id_of(s.world.spawn(&new)?))
        })
    }

    /// Adds an object that has no node, and returns its id.
    #[func(gd_self)]
    fn place(
        this: Gd<Self>,
        kind: GString,
        position: Variant,
        #[opt(default = "")] area: GString,
    ) -> i64 {
        ask(&this, |s| {
            let new = NewObject::new(s.id(&kind)?, s.location(&position, s.area(&area)?)?);
            Ok(id_of(s.world.place(&new)?))
        })
    }

    /// Starts a danger that has no node, and returns its id.
    #[func(gd_self)]
    fn add_danger(
        this: Gd<Self>,
        kind: GString,
        position: Variant,
        #[opt(default = "")] area: GString,
    ) -> i64 {
        ask(&this, |s| {
            let location = s.location(&position, s.area(&area)?)?;
            Ok(id_of(s.world.add_danger(s.id(&kind)?, location)?))
        })
    }

    /// Takes an agent, object, danger or portal out of the world.
    #[func(gd_self)]
    fn remove(this: Gd<Self>, which: Variant) -> bool {
        act(&this, |s| s.remove(s.thing(&which)?))
    }

    /// Gives a key to something that has no node, so that a node with that key takes it over.
    #[func(gd_self)]
    fn set_key(this: Gd<Self>, which: Variant, key: GString) -> bool {
        act(&this, |s| {
            let (thing, key) =
                (s.thing(&which)?, given(&key).ok_or("the key is empty")?.to_string());
            if s.body(thing).is_some() {
                return Err("it has a node, which gave it its key".into());
            } else if s.keyed(&key).is_some_and(|bearer| bearer != thing) {
                return Err(format!("something else has the key `{key}`").into());
            }
            s.set_key(thing, &key, false)
        })
    }
}

fn node<T: Inherits<Node>>(
    s: &mut Session,
    which: &Variant,
    sort: &str,
) -> CallResult<Option<Gd<T>>> {
    let thing = s.thing(which)?;
    Ok(Some(s.node_as(Some(thing)).ok_or_else(|| thing.is_not(sort))?))
}
