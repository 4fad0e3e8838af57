//! What agent, object, danger and portal nodes share: joining a world, and calling on it.

use std::error::Error;

use godot::classes::node::ProcessMode;
use godot::obj::WithBaseField;
use godot::prelude::*;

use crate::classes::JoinState;
use crate::host::ConatusWorld;
use crate::identity;
use crate::session::{Request, Session, StartSettings, Thing, ThingSettings};
use crate::space::Spatial;
use crate::values::{CallResult, given, show_error, warn};

/// The group of the nodes that could not join a world. They try again whenever one starts or reloads.
pub const WAITING: &str = "_conatus_waiting";
/// The group of all of them, in the editor.
pub const EVERY_NODE: &str = "_conatus_nodes";

/// The metadata of a node whose body was made from the world's table: the id of its thing.
const ON_DEMAND: &str = "_conatus_on_demand";

pub struct CommonProperties<'a> {
    pub kind: &'a GString,
    pub key: &'a GString,
    pub area: &'a GString,
    pub persistent: bool,
}

pub trait ThingNode: WithBaseField<Base = Node> {
    type Handle: TryFrom<Thing, Error = Box<dyn Error>>;

    fn join_state(&self) -> &JoinState;
    fn properties(&self) -> CommonProperties<'_>;

    fn world(&self) -> Option<Gd<ConatusWorld>> {
        Gd::try_from_instance_id(self.join_state().world.get()?).ok()
    }

    fn body(&self) -> CallResult<Spatial> {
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

    fn request(
        &self,
        settings: ThingSettings,
        start_settings: StartSettings,
    ) -> CallResult<Request> {
        let (CommonProperties { kind, key, area, .. }, body) = (self.properties(), self.body()?);
        let (node, is_key_made_up) = (self.base().clone(), key.is_empty());
        let mut former_keys =
            given(key).map_or_else(|| identity::keys_of(&node), |key| vec![key.to_string()]);
        let key = former_keys.remove(0);
        let around = || identity::area_around(&node).map(|(_, name)| name.as_str().into());
        let name = body.node().get_name().to_string();
        let on_demand = node.has_meta(ON_DEMAND).then(|| node.get_meta(ON_DEMAND));
        Ok(Request {
            settings,
            kind: kind.clone(),
            name,
            key,
            is_key_made_up,
            former_keys,
            is_placed: identity::is_placed(&node),
            on_demand: on_demand.and_then(|id| Thing::from_id(id.try_to().ok()?)),
            area: given(area).cloned().or_else(around).unwrap_or_default(),
            body,
            start_settings,
        })
    }

    /// `is_asked` is for a script's own call, which also brings back what was removed.
    fn join_as(
        &self,
        settings: CallResult<ThingSettings>,
        start_settings: StartSettings,
        is_asked: bool,
    ) -> bool {
        let mut node = self.base().clone();
        if !node.is_inside_tree() {
            show_error(format!("{} must be in the tree to join a world", node.get_name()));
            return false;
        }
        self.join_state().has_tried.set(true);
        let was_joined = self.is_joined();
        let joined = settings.and_then(|settings| {
            let mut world = ConatusWorld::nearest_to(&node)
                .ok_or("the tree has no ConatusWorld: add one before this node")?;
            let request = self.request(settings, start_settings)?;
            self.join_state().world.set(Some(world.instance_id()));
            ConatusWorld::start(&mut world);
            world.bind_mut().session()?.join(node.clone(), request, is_asked)
        });
        if joined.is_ok() && !was_joined && !node.has_meta(ON_DEMAND) {
            self.warn_of_unstable_key();
        }
        match &joined {
            Ok(()) if node.is_in_group(WAITING) => node.remove_from_group(WAITING),
            Ok(()) => {}
            Err(error) => {
                node.add_to_group(WAITING);
                show_error(format!("{}: {error}", identity::whereabouts(&node)));
            }
        }
        joined.is_ok()
    }

    /// Godot makes up a name with `@` for a node that has none, or has a sibling's. The node's own is
    /// harmless, but with that of a body or a room the key depends on what was added before.
    fn warn_of_unstable_key(&self) {
        let CommonProperties { key, persistent, .. } = self.properties();
        let path = self.base().get_path().to_string();
        let is_unstable = |key: &str| key.rsplit_once('/').is_some_and(|it| it.0.contains('@'));
        if persistent && key.is_empty() && is_unstable(&identity::keys_of(&self.base())[0]) {
            warn(format!(
                "{path} is persistent, but Godot made up the name with `@` in its path, so a later \
                 node may not find its thing. Set its `key`, or give that node a name that no sibling \
                 has: call `remove_child` on the one that it replaces before `queue_free`"
            ));
        }
    }

    /// A node joins when it is ready, or at the first call if a script gets to it before that.
    fn is_due_to_join(&self) -> bool {
        !self.join_state().has_tried.get() && self.base().is_inside_tree() && !in_editor()
    }

    fn leave(&self) {
        self.join_state().has_tried.set(false);
        self.base().clone().request_ready();
        if let Some(mut world) = self.world()
            && let Ok(session) = world.bind_mut().session()
        {
            let (node, persistent) = (self.base().instance_id(), self.properties().persistent);
            session.leave(node, persistent, identity::scene_around(&self.base()));
        }
    }

    fn with_thing<T>(&self, call: impl FnOnce(&mut Session, Thing) -> CallResult<T>) -> Option<T> {
        let node = self.base().clone();
        let who = || {
            if node.is_inside_tree() {
                node.get_path().to_string()
            } else {
                node.get_name().to_string()
            }
        };
        let Some(world) = self.world() else {
            show_error(format!(
                "{} is in no world: add it to a tree that has a ConatusWorld",
                who()
            ));
            return None;
        };
        ConatusWorld::attempt(&world, |session| {
            let thing = session.thing_of(node.instance_id());
            let thing = thing.ok_or("it has been removed from the world, or failed to join it");
            let answer = thing.map_err(Into::into).and_then(|thing| call(session, thing));
            Ok(answer.map_err(|error| format!("{}: {error}", who()))?)
        })
    }
}

/// Hides and disables a node's body, or undoes that. The node hears of it, and so must not be borrowed.
pub fn set_shown<T: ThingNode>(node: &Gd<T>, is_shown: bool) -> Option<()> {
    let (mut body, before) =
        (node.bind().body().ok()?.node(), node.bind().join_state().hidden.get());
    let (visible, mode) = match (before, is_shown) {
        (Some(before), true) => before,
        (None, false) => (false, ProcessMode::DISABLED),
        _ => return None,
    };
    let own = (!is_shown).then(|| (body.get("visible").booleanize(), body.get_process_mode()));
    node.bind().join_state().hidden.set(own);
    body.set("visible", &visible.to_variant());
    body.set_process_mode(mode);
    Some(())
}

pub fn in_editor() -> bool {
    godot::init::is_editor_hint()
}
