//! Finding things, and making those that have no node.

use conatus::{NewAgent, NewObject};
use godot::prelude::*;

use crate::classes::{ConatusAgent, ConatusDanger, ConatusObject, ConatusPortal};
use crate::host::{ConatusWorld, act, ask};
use crate::session::{Session, Thing, id_of};
use crate::values::{CallResult, given, strings};

#[godot_api(secondary)]
impl ConatusWorld {
    /// Returns the agent with this id, key or name, or the agent of this body.
    ///
    /// For an agent that has no node, it returns a node outside the tree with the same methods and
    /// signals. The world frees that node when the agent is removed, a real node takes over, or a
    /// save is loaded.
    #[func(gd_self)]
    fn get_agent(this: Gd<Self>, which: Variant) -> Option<Gd<ConatusAgent>> {
        ask(&this, |s| node(s, &which, "an agent"))
    }

    /// Returns the object with this id, key, name or body. See [method get_agent].
    #[func(gd_self)]
    fn get_object(this: Gd<Self>, which: Variant) -> Option<Gd<ConatusObject>> {
        ask(&this, |s| node(s, &which, "an object"))
    }

    /// Returns the danger with this id, key, name or body. See [method get_agent].
    #[func(gd_self)]
    fn get_danger(this: Gd<Self>, which: Variant) -> Option<Gd<ConatusDanger>> {
        ask(&this, |s| node(s, &which, "a danger"))
    }

    /// Returns the portal with this id, key, name or body. See [method get_agent].
    #[func(gd_self)]
    fn get_portal(this: Gd<Self>, which: Variant) -> Option<Gd<ConatusPortal>> {
        ask(&this, |s| node(s, &which, "a portal"))
    }

    /// Returns true if an agent, object, danger or portal in the world has this id, key or name.
    #[func(gd_self)]
    fn has(this: Gd<Self>, which: Variant) -> bool {
        ask(&this, |s| Ok(s.thing(&which).is_ok()))
    }

    /// Returns the id of every agent, with or without a node.
    #[func(gd_self)]
    fn get_agent_ids(this: Gd<Self>) -> PackedInt64Array {
        ask(&this, |s| Ok(s.world.agents().map(id_of).collect()))
    }

    /// Returns the id of every object, with or without a node.
    #[func(gd_self)]
    fn get_object_ids(this: Gd<Self>) -> PackedInt64Array {
        ask(&this, |s| Ok(s.world.objects().map(id_of).collect()))
    }

    /// Returns the id of every danger, with or without a node.
    #[func(gd_self)]
    fn get_danger_ids(this: Gd<Self>) -> PackedInt64Array {
        ask(&this, |s| Ok(s.world.dangers().map(id_of).collect()))
    }

    /// Returns the id of every portal, with or without a node.
    #[func(gd_self)]
    fn get_portal_ids(this: Gd<Self>) -> PackedInt64Array {
        ask(&this, |s| Ok(s.world.portals().map(id_of).collect()))
    }

    /// Returns the keys of the things that have no node in the tree, as after a load. A node that
    /// enters the tree with one of those keys takes its thing over.
    #[func(gd_self)]
    fn get_keys_without_nodes(this: Gd<Self>) -> PackedStringArray {
        ask(&this, |s| {
            let unshown = Thing::all(&s.world).filter(|thing| s.body(*thing).is_none());
            Ok(strings(unshown.map(|thing| s.key_of(thing)).filter(|key| !key.is_empty())))
        })
    }

    /// Adds a simulated agent without a node at a point, and returns its id. To have it seen, list
    /// its character in [member body_scenes]. An empty `area` means the scenario's first.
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

    /// Adds an object without a node at a point, and returns its id. To have it seen, list its kind
    /// in [member body_scenes]. An empty `area` means the scenario's first.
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

    /// Adds a danger without a node at a point, and returns its id. An empty `area` means the
    /// scenario's first.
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

    /// Removes an agent, object, danger or portal from the world.
    #[func(gd_self)]
    fn remove(this: Gd<Self>, which: Variant) -> bool {
        act(&this, |s| s.remove(s.thing(&which)?))
    }

    /// Gives a key to a thing that has no node, so that a later node with that key takes it over.
    #[func(gd_self)]
    fn set_key(this: Gd<Self>, which: Variant, key: GString) -> bool {
        act(&this, |s| {
            let (thing, key) =
                (s.thing(&which)?, given(&key).ok_or("the key is empty")?.to_string());
            if s.body(thing).is_some() {
                return Err("this thing has a node, so set `key` on that node instead".into());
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
