//! What the addon's own scripts ask of the world, for scenes, doors and bodies. None of it is for games.

use conatus::{BodyChange, Location};
use godot::classes::node::InternalMode;
use godot::prelude::*;

use crate::host::{ConatusWorld, Stage, act, ask};
use crate::nodes::scenarios_for;
use crate::session::{Session, Thing};
use crate::values::{CallResult, record, show_error};
use crate::{addon, identity};

#[godot_api(secondary)]
impl ConatusWorld {
    /// The internal node that runs `stage.gd`. It enters the tree when the world is ready.
    #[func(gd_self)]
    pub(super) fn _get_stage(mut this: Gd<Self>) -> Option<Gd<Node>> {
        if this.bind().stage.is_none() {
            let stage = addon::instantiate("stage.gd").and_then(|it| Ok(it.try_to::<Gd<Node>>()?));
            let mut stage = stage.map_err(show_error).ok()?;
            stage.set("world", &this.to_variant());
            this.bind_mut().stage = Some(Stage(stage));
        }
        this.bind().stage.as_ref().map(|stage| stage.0.clone())
    }

    /// The key of a node that has none of its own.
    #[func]
    fn _get_key_of(node: Gd<Node>) -> GString {
        identity::keys_of(&node)[0].as_str().into()
    }

    /// The key of a thing, by its id; else empty.
    #[func(gd_self)]
    fn _get_key_text(this: Gd<Self>, id: i64) -> GString {
        ask(&this, |s| Ok(Thing::from_id(id).map_or("", |it| s.key_of(it)).into()))
    }

    /// Has the edited scene hold an id for a node.
    #[func]
    fn _store_id(node: Gd<Node>, may_change: bool) {
        identity::store_id(&node, may_change);
    }

    /// The area whose scene a node is in; else empty.
    #[func]
    fn _get_area_of(node: Gd<Node>) -> GString {
        identity::area_around(&node).map(|(_, name)| name.as_str().into()).unwrap_or_default()
    }

    /// The names of a category in the scenario that a node lives by or, in the editor, may.
    #[func]
    fn _suggest_names(node: Gd<Node>, category: GString) -> GString {
        let scenarios = scenarios_for(&node);
        let category = conatus::Category::ALL.iter().filter(|it| category == it.word());
        let names =
            category.flat_map(|category| scenarios.iter().flat_map(|it| it.names(*category)));
        let names = indexmap::IndexSet::<&str>::from_iter(
            names.map(String::as_str).filter(|it| !it.contains(',')),
        );
        Vec::from_iter(names).join(",").as_str().into()
    }

    /// The area's scene that a node is in, or else the current scene, or null.
    #[func]
    fn _get_scene_around(node: Gd<Node>) -> Option<Gd<Node>> {
        identity::scene_around(&node)
    }

    /// Whether an area has tiles, polygons or waypoints.
    #[func(gd_self)]
    fn _has_ground(this: Gd<Self>, area: GString) -> bool {
        ask(&this, |s| Ok(conatus::tooling::has_ground(&s.world, s.area(&area)?)))
    }

    /// Says which areas' scenes are in the tree.
    #[func(gd_self)]
    fn _set_loaded_areas(this: Gd<Self>, areas: PackedStringArray) {
        act(&this, |s| {
            s.set_loaded_areas(areas.to_vec());
            Ok(())
        });
    }

    /// Says whether the tree has navigation that the world has not been given.
    #[func(gd_self)]
    fn _set_engine_navigation(this: Gd<Self>, is_there: bool) {
        act(&this, |s| {
            s.has_engine_navigation = is_there;
            Ok(())
        });
    }

    /// Ties up the links of nodes that have just joined, and settles those that have just left.
    #[func(gd_self)]
    fn _settle(this: Gd<Self>) {
        act(&this, |s| {
            s.set_pending_links();
            s.finish_departures();
            Ok(())
        });
    }

    /// What has come to need a body and has none, and the ids of what no longer needs one.
    #[func(gd_self)]
    fn _update_bodies(
        this: Gd<Self>,
        loaded: PackedStringArray,
        unless_observed: bool,
    ) -> Array<VarDictionary> {
        // Before the first frame, nobody has looked for them yet.
        if unless_observed && this.bind().running().is_some_and(|s| s.observers.is_empty()) {
            Self::observe(&this);
        }
        ask(&this, |s| {
            s.finish_departures();
            let loaded =
                loaded.as_slice().iter().filter(|_| !unless_observed || s.observers.is_empty());
            let loaded = Vec::from_iter(loaded.filter_map(|name| s.area(name).ok()));
            let changes = s.world.update_bodies(&loaded, &s.observers)?.to_vec();
            changes.into_iter().filter_map(|change| describe(s, change).transpose()).collect()
        })
    }

    /// Makes or moves the portal between two doors, and gives its id; zero if it has been removed. Each
    /// has a `key`, an `area` and a `position`, which is null for one that is not known.
    #[func(gd_self)]
    fn _set_door(this: Gd<Self>, kind: GString, near: VarDictionary, far: VarDictionary) -> i64 {
        ask(&this, |s| {
            let text = |door: &VarDictionary, name: &str| door.get_or_nil(name).to_string();
            let end = |door: &VarDictionary| -> CallResult<Location> {
                let position = s.space.read(&door.get_or_nil("position")).unwrap_or_default();
                Ok(Location::new(s.area(&text(door, "area").as_str().into())?, position))
            };
            let (ends, is_paired) =
                ([end(&near)?, end(&far)?], !far.get_or_nil("position").is_nil());
            let portal = s.set_door(
                [&text(&near, "key"), &text(&far, "key")],
                s.id(&kind)?,
                ends,
                is_paired,
            )?;
            Ok(portal.map_or(0, Thing::id))
        })
    }
}

fn describe(
    s: &mut Session,
    BodyChange { thing, needs_body, .. }: BodyChange,
) -> CallResult<Option<VarDictionary>> {
    let Some(thing) = Thing::of_party(thing) else { return Ok(None) };
    if !needs_body {
        return Ok(Some(record! { id: thing.id() }));
    }
    if s.body(thing).is_some() {
        return Ok(None);
    }
    let info = thing.info(&s.world)?;
    Ok(Some(record! {
        id: thing.id(), kind: info.kind, name: info.name,
        area: s.name(info.location.area), is_agent: matches!(thing, Thing::Agent(_)),
    }))
}

impl ConatusWorld {
    pub(super) fn raise_stage(this: &Gd<Self>) {
        let is_running = this.bind().session.is_some();
        let stage = is_running.then(|| Self::_get_stage(this.clone())).flatten();
        if let Some(stage) = stage.filter(|it| it.get_parent().is_none()) {
            this.clone().upcast::<Node>().add_child_ex(&stage).internal(InternalMode::BACK).done();
        }
    }
}
