//! The object node's signals and methods.

use godot::prelude::*;

use super::joining::*;
use super::thing_node::thing_node;
use crate::classes::*;
use crate::session::{Session, StartSettings, Thing, ThingSettings};
use crate::space::Spatial;
use crate::values::{CallResult, record};

#[godot_api]
impl ConatusObject {
    /// Emitted when it has been removed from the world, by a call, by an effect in the scenario or
    /// by a reload. Hide or free its body here.
    #[signal]
    fn removed();

    /// Emitted after the load of a save game that does not contain it. It has joined the world as a
    /// new thing. Free it here if it should not exist.
    #[signal]
    fn missing_from_save();

    /// Returns [member enabled].
    #[func]
    pub fn is_enabled(&self) -> bool {
        if self.is_joined() {
            self.ask(|s, me| Ok(s.world.object(me)?.enabled))
        } else {
            self.enabled
        }
    }

    /// Sets [member enabled].
    #[func]
    pub fn set_enabled(&mut self, enabled: bool) {
        self.enabled = enabled;
        if self.is_joined() {
            self.act(|s, me| Ok(s.world.set_enabled(me, enabled)?));
        }
    }

    /// Returns how much of one of the scenario's `[stocks]`, such as bread, the object holds.
    #[func]
    fn get_stock(&self, stock: GString) -> f64 {
        self.ask(|s, me| Ok(s.world.stock(me, s.id(&stock)?)?))
    }

    /// Sets how much of one of the scenario's `[stocks]` the object holds, up to the stock's `max`.
    #[func]
    fn set_stock(&self, stock: GString, amount: f64) -> bool {
        self.act(|s, me| Ok(s.world.set_stock(me, s.id(&stock)?, amount)?))
    }

    /// Returns the object's value of one of the scenario's `[properties]`, or its kind's value if
    /// it has none of its own.
    #[func]
    fn get_property(&self, property: GString) -> f64 {
        self.ask(|s, me| Ok(s.world.property(me, s.id(&property)?)?))
    }

    /// Sets the object's own value of one of the scenario's `[properties]`.
    #[func]
    fn set_property(&self, property: GString, value: f64) -> bool {
        self.act(|s, me| Ok(s.world.set_property(me, s.id(&property)?, value)?))
    }

    /// Returns the object's owner: a [ConatusAgent], a group's name or null.
    #[func]
    fn get_owned_by(&self) -> Variant {
        self.ask(|s, me| Ok(s.party_value(s.world.object(me)?.owner)))
    }

    /// Gives the object to an agent or a group, or with null to nobody. Others may use only the
    /// `public` offers of an object that has an owner.
    #[func]
    fn set_owned_by(&self, party: Variant) -> bool {
        self.act(|s, me| Ok(s.world.set_owner(me, s.party_if_any(&party)?)?))
    }

    /// Sets the stops of the patrol at this object, as an array of global points. They move with
    /// the object from then on. With no points, its kind's `path` is used. A [Path2D] or [Path3D]
    /// beside the node sets them when the object joins the world.
    #[func]
    fn set_patrol_path(&self, points: Variant) -> bool {
        self.act(|s, me| {
            let points = s.space.read_all(&points)?;
            s.set_patrol_path(me, &points)
        })
    }

    /// Returns the agent that is carrying the object, or null.
    #[func]
    fn get_carrier(&self) -> Option<Gd<ConatusAgent>> {
        self.ask(|s, me| Ok(s.agent_node(s.world.object(me)?.carrier)))
    }

    /// Returns the agents that are using the object, or have reserved a slot and are on their way.
    /// Each is a dictionary with `agent` and `slot`.
    #[func]
    fn get_occupants(&self) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let occupants = Vec::from_iter(s.world.occupants(me)?).into_iter();
            let entries = occupants
                .map(|it| record! { agent: s.node(Thing::Agent(it.agent)), slot: s.name_if_any(it.slot) });
            Ok(entries.collect())
        })
    }
}

thing_node!(ConatusObject, ObjectHandle, ObjectKind, kind, start_settings);

impl ConatusObject {
    fn thing_settings(&self) -> CallResult<ThingSettings> {
        let first_slot = slots_under(&self.body()?.node()).into_iter().next().map(|(_, node)| node);
        Ok(ThingSettings::Object { enabled: self.enabled, first_slot })
    }

    fn start_settings(&self) -> StartSettings {
        StartSettings { owner: self.start_owner.clone(), ..StartSettings::default() }
    }

    fn joined(&self) {
        if let Some(path) = self.path_node() {
            self.act(|s, me| s.set_patrol_path(me, &s.points_of_path(&path)));
        }
    }

    /// The first path among its own children, or else among its parent's.
    fn path_node(&self) -> Option<Spatial> {
        let families = [self.base().get_children(), self.base().get_parent()?.get_children()];
        let mut nodes = families.iter().flat_map(|family| family.iter_shared());
        let path = nodes.find(|node| node.is_class("Path2D") || node.is_class("Path3D"));
        Spatial::of(path?).filter(Spatial::is_present)
    }

    fn own_warnings(&self) -> Option<String> {
        None
    }
}
