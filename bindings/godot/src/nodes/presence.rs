//! What agent, object, danger and portal nodes share: joining a world, and calling on it.

use std::cell::Cell;
use std::error::Error;

use godot::obj::WithBaseField;
use godot::prelude::*;

use crate::session::{Outset, Request, Session, Sort, Thing};
use crate::space::Spatial;
use crate::values::{Answer, complain, given, warn};
use crate::world::ConatusWorld;

/// The group of the nodes that could not join a world. They try again whenever one starts or reloads.
pub const WAITING: &str = "_conatus_waiting";
/// The group of all of them, in the editor.
pub const EVERY_NODE: &str = "_conatus_nodes";

#[derive(Default)]
pub struct Presence {
    pub world: Cell<Option<InstanceId>>,
    has_tried: Cell<bool>,
}

pub struct Settings<'a> {
    pub kind: &'a GString,
    pub key: &'a GString,
    pub area: &'a GString,
    pub persistent: bool,
}

pub trait ThingNode: WithBaseField<Base = Node> {
    type Handle: TryFrom<Thing, Error = Box<dyn Error>>;

    fn presence(&self) -> &Presence;
    fn settings(&self) -> Settings<'_>;

    fn world(&self) -> Option<Gd<ConatusWorld>> {
        Gd::try_from_instance_id(self.presence().world.get()?).ok()
    }

    fn body(&self) -> Answer<Spatial> {
        let parent = self.base().get_parent().and_then(Spatial::of);
        Ok(parent.ok_or("its parent must be a Node2D or a Node3D")?)
    }

    /// Looks at its thing, if it has one. It shows no error.
    fn peek<T>(&self, look: impl FnOnce(&Session, Thing) -> Option<T>) -> Option<T> {
        let world = self.world()?;
        let world = world.bind();
        let session = world.running()?;
        look(session, session.thing_of(self.base().instance_id())?)
    }

    fn is_joined(&self) -> bool {
        self.peek(|session, thing| thing.exists(&session.world).then_some(())).is_some()
    }

    fn request(&self, sort: Sort, outset: Outset) -> Answer<Request> {
        let (Settings { kind, key, area, .. }, body) = (self.settings(), self.body()?);
        let by_place = || {
            let scene = self.current_scene().map(|it| it.get_scene_file_path()).unwrap_or_default();
            format!("{scene}{}", self.base().get_path())
        };
        let is_key_made_up = key.is_empty();
        let key = given(key).map_or_else(by_place, GString::to_string);
        let name = body.node().get_name().to_string();
        Ok(Request {
            sort,
            kind: kind.clone(),
            name,
            key,
            is_key_made_up,
            area: area.clone(),
            body,
            outset,
        })
    }

    fn current_scene(&self) -> Option<Gd<Node>> {
        let node = self.base().clone();
        node.get_tree().get_current_scene().filter(|scene| scene.is_ancestor_of(&node))
    }

    fn join_as(&self, sort: Answer<Sort>, outset: Outset) -> bool {
        let mut node = self.base().clone();
        if !node.is_inside_tree() {
            complain(format!("{} must be in the tree to join a world", node.get_name()));
            return false;
        }
        self.presence().has_tried.set(true);
        let was_joined = self.is_joined();
        let joined = sort.and_then(|sort| {
            let mut world =
                ConatusWorld::nearest_to(&node).ok_or("the tree has no ConatusWorld")?;
            let request = self.request(sort, outset)?;
            self.presence().world.set(Some(world.instance_id()));
            ConatusWorld::start(&mut world);
            world.bind_mut().session()?.join(node.clone(), request)
        });
        if joined.is_ok() && !was_joined {
            self.warn_of_passing_key();
        }
        match &joined {
            Ok(()) if node.is_in_group(WAITING) => node.remove_from_group(WAITING),
            Ok(()) => {}
            Err(error) => {
                node.add_to_group(WAITING);
                complain(format!("{}: {error}", node.get_path()));
            }
        }
        joined.is_ok()
    }

    /// Godot makes up a name with `@` for a node that has none, or has a sibling's, and never the
    /// same one twice.
    fn warn_of_passing_key(&self) {
        let Settings { key, persistent, .. } = self.settings();
        let path = self.base().get_path().to_string();
        if persistent && key.is_empty() && path.contains('@') {
            warn(format!(
                "{path} is persistent, but Godot made up the name with `@` in its path, so no later \
                 node will find its thing. Set its `key`, or give that node a name that no sibling \
                 has: call `remove_child` on the one that it replaces before `queue_free`"
            ));
        }
    }

    /// A node joins when it is ready, or at the first call if a script gets to it before that.
    fn is_due_to_join(&self) -> bool {
        !self.presence().has_tried.get() && self.base().is_inside_tree() && !in_editor()
    }

    fn leave(&self) {
        self.presence().has_tried.set(false);
        self.base().clone().request_ready();
        if let Some(mut world) = self.world()
            && let Ok(session) = world.bind_mut().session()
        {
            let (node, persistent) = (self.base().instance_id(), self.settings().persistent);
            session.leave(node, persistent, self.current_scene());
        }
    }

    fn with_thing<T>(&self, call: impl FnOnce(&mut Session, Thing) -> Answer<T>) -> Option<T> {
        let node = self.base().clone();
        let who = || {
            if node.is_inside_tree() {
                node.get_path().to_string()
            } else {
                node.get_name().to_string()
            }
        };
        let Some(world) = self.world() else {
            complain(format!("{} is in no world", who()));
            return None;
        };
        ConatusWorld::attempt(&world, |session| {
            let thing = session.thing_of(node.instance_id());
            let thing = thing.ok_or("it has been removed, or never joined the world");
            let answer = thing.map_err(Into::into).and_then(|thing| call(session, thing));
            Ok(answer.map_err(|error| format!("{}: {error}", who()))?)
        })
    }
}

pub fn in_editor() -> bool {
    godot::init::is_editor_hint()
}

/// Gives a class what all four have. It needs the fields that are named here, and the methods
/// `sort`, `joined` and `own_warnings`. An agent also names the method that gives its `Outset`.
macro_rules! thing_node {
    ($class:ident, $handle:ident, $category:ident, $kind:ident $(, $outset:ident)?) => {
        impl ThingNode for $class {
            type Handle = conatus::$handle;

            fn presence(&self) -> &Presence {
                &self.presence
            }

            fn settings(&self) -> Settings<'_> {
                let Self { $kind: kind, key, start_area: area, persistent, .. } = self;
                Settings { kind, key, area, persistent: *persistent }
            }
        }

        impl $class {
            pub(super) fn stand_in(world: InstanceId, kind: GString, key: GString) -> Gd<Node> {
                let mut node = Self::new_alloc();
                {
                    let mut fields = node.bind_mut();
                    (fields.$kind, fields.key) = (kind, key);
                    fields.presence.world.set(Some(world));
                }
                node.upcast()
            }

            fn attempt<T>(
                &self,
                call: impl FnOnce(&mut Session, crate::session::Thing) -> Answer<T>,
            ) -> Option<T> {
                if self.is_due_to_join() {
                    self.join();
                }
                self.with_thing(call)
            }

            /// Makes a call that gives a value. If it is refused, the value is the default.
            pub(super) fn ask<T: Default>(
                &self,
                call: impl FnOnce(&mut Session, conatus::$handle) -> Answer<T>,
            ) -> T {
                self.attempt(|session, thing| call(session, thing.try_into()?)).unwrap_or_default()
            }

            /// Makes a call that changes something, and says whether it did.
            pub(super) fn act(
                &self,
                call: impl FnOnce(&mut Session, conatus::$handle) -> Answer<()>,
            ) -> bool {
                self.ask(|session, handle| call(session, handle).map(|()| true))
            }
        }

        #[godot_api]
        impl INode for $class {
            // Not `ready`, which a script that extends the class would override.
            fn on_notification(&mut self, what: godot::classes::notify::NodeNotification) {
                use godot::classes::notify::NodeNotification::*;
                match what {
                    ENTER_TREE if in_editor() => self.base_mut().add_to_group(EVERY_NODE),
                    READY if self.is_due_to_join() => _ = self.join(),
                    EXIT_TREE if !in_editor() => self.leave(),
                    _ => {}
                }
            }

            fn on_set(&mut self, _property: StringName, _value: Variant) -> bool {
                super::editor::check_again(&self.base());
                false
            }

            fn on_validate_property(&self, property: &mut godot::register::info::PropertyInfo) {
                let kinds = (stringify!($kind), conatus::Category::$category);
                super::editor::suggest_names(&self.base(), property, kinds);
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                let kinds = (stringify!($kind), conatus::Category::$category);
                let common = super::editor::warnings(self, kinds);
                crate::values::strings(common.into_iter().chain(self.own_warnings()))
            }
        }

        #[godot_api(secondary)]
        impl $class {
            /// Joins the nearest world. It does so by itself when it is ready, so this is for
            /// coming back after [method remove].
            #[func]
            fn join(&self) -> bool {
                let outset = None $(.or(Some(self.$outset())))?;
                let has_joined = self.join_as(self.sort(), outset.unwrap_or_default());
                if has_joined {
                    self.joined();
                }
                has_joined
            }

            /// Takes it out of the world, even if it is persistent. The node stays, and is tied
            /// again by the load of an earlier save.
            #[func]
            fn remove(&self) -> bool {
                self.attempt(Session::remove).is_some()
            }

            /// Whether it has joined a world and is still there.
            #[func]
            fn is_in_world(&self) -> bool {
                if self.is_due_to_join() {
                    self.join();
                }
                self.is_joined()
            }

            /// The world that it has joined, or null.
            #[func]
            fn get_world(&self) -> Option<Gd<crate::world::ConatusWorld>> {
                self.is_in_world();
                self.world()
            }

            /// What the world's bulk calls and events know it by. It outlasts a save.
            #[func]
            fn get_id(&self) -> i64 {
                self.attempt(|_, thing| Ok(thing.id())).unwrap_or_default()
            }

            /// The key in force: [member key], or else the one made from the node's path.
            #[func]
            fn get_world_key(&self) -> GString {
                self.attempt(|s, thing| Ok(s.key_of(thing).into())).unwrap_or_default()
            }

            /// Where the world has its parent: a [Vector2] in pixels, or a [Vector3].
            #[func]
            fn get_position(&self) -> Variant {
                self.attempt(|s, thing| Ok(s.space.point(s.position(thing)?))).unwrap_or_default()
            }

            /// The name of the area that it is in.
            #[func]
            fn get_area(&self) -> GString {
                self.attempt(|s, thing| Ok(s.name(thing.facts(&s.world)?.location.area)))
                    .unwrap_or_default()
            }

            /// Puts it, and its parent, at a vector or a node. With no `area` it stays in its own.
            #[func]
            fn move_to(&self, position: Variant, #[opt(default = "")] area: GString) -> bool {
                self.attempt(|s, thing| s.teleport(thing, &position, &area)).is_some()
            }

            /// Whether it is in one of the scenario's zones.
            #[func]
            fn is_in_zone(&self, zone: GString) -> bool {
                let is_in = |s: &mut Session, thing: crate::session::Thing| {
                    Ok(s.world.is_in_zone(thing.facts(&s.world)?.location, s.id(&zone)?)?)
                };
                self.attempt(is_in).unwrap_or_default()
            }
        }
    };
}
pub(super) use thing_node;
