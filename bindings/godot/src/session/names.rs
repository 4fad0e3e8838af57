//! Reads what scripts pass (names, nodes, ids, vectors), and writes what they get back.

use conatus::{AgentHandle, AreaId, GroupHandle, Id, Location, Motive, Party, Target};
use godot::prelude::*;

use super::{Binding, Session, Thing};
use crate::classes::{ConatusAgent, ConatusDanger, ConatusObject, ConatusPortal};
use crate::space::Spatial;
use crate::values::{CallResult, given};

/// How a thing is handed to a script.
#[derive(Clone, Copy)]
pub enum Form {
    Node,
    /// For crowds, whose members have no nodes.
    Id,
}

impl Session {
    pub fn id<I: Id>(&self, name: &GString) -> CallResult<I> {
        Ok(self.world.scenario().find(&name.to_string())?)
    }

    /// Empty for an id that a reload took away.
    pub fn name(&self, id: impl Id) -> GString {
        self.world.scenario().name_of(id).unwrap_or_default().into()
    }

    pub fn name_if_any(&self, id: Option<impl Id>) -> GString {
        id.map(|id| self.name(id)).unwrap_or_default()
    }

    /// A dictionary of each id's name and level.
    pub fn by_name<I: Id>(
        &self,
        ids: impl IntoIterator<Item = I>,
        level: impl Fn(I) -> conatus::Result<f32>,
    ) -> CallResult<VarDictionary> {
        let mut levels = VarDictionary::new();
        for id in ids {
            levels.set(&self.name(id), level(id)?);
        }
        Ok(levels)
    }

    /// The role, plan or kind of gathering that asks, or the action that an errand is for.
    pub fn asker(&self, motive: Motive) -> GString {
        match motive {
            Motive::Role(role) => self.name(role),
            Motive::Plan(plan) => self.name(plan),
            Motive::Gathering(kind) => self.name(kind),
            Motive::Errand(action) => self.name(action),
            _ => GString::new(),
        }
    }

    /// With no name, the first.
    pub fn area(&self, name: &GString) -> CallResult<AreaId> {
        given(name).map_or(Ok(AreaId::default()), |name| self.id(name))
    }

    pub fn group(&self, name: &GString) -> CallResult<GroupHandle> {
        let name = name.to_string();
        let found = self.world.groups().find(|(_, each)| *each == name);
        Ok(found.ok_or_else(|| format!("unknown group `{name}`; `add_group` makes one"))?.0)
    }

    pub fn group_name(&self, group: GroupHandle) -> GString {
        self.world.groups().find(|(each, _)| *each == group).map_or("", |(_, name)| name).into()
    }

    pub fn thing_of(&self, node: InstanceId) -> Option<Thing> {
        self.things.get(&node).copied()
    }

    /// What is meant by an id, a key, a name, a Conatus node, or the parent of one.
    pub fn thing(&self, value: &Variant) -> CallResult<Thing> {
        let found = match value.get_type() {
            VariantType::INT => Thing::from_id(value.to()),
            VariantType::STRING | VariantType::STRING_NAME => {
                let text = value.to_string();
                let is_named = |it: &Thing| it.info(&self.world).is_ok_and(|it| it.name == text);
                self.keyed(&text).or_else(|| Thing::all(&self.world).find(is_named))
            }
            _ => value.try_to::<Gd<Node>>().ok().and_then(|node| {
                let children = node.get_children();
                let mut family = std::iter::once(node).chain(children.iter_shared());
                family.find_map(|node| self.thing_of(node.instance_id()))
            }),
        };
        let found = found.filter(|thing| thing.exists(&self.world));
        Ok(found.ok_or_else(|| {
            format!("`{value}` is not the node, name, key or id of anything in this world")
        })?)
    }

    pub fn agent(&self, value: &Variant) -> CallResult<AgentHandle> {
        self.thing(value)?.try_into()
    }

    /// A thing, or a group by its name.
    pub fn party(&self, value: &Variant) -> CallResult<Party> {
        let group = value.try_to_relaxed().ok().and_then(|name| self.group(&name).ok());
        group.map_or_else(|| self.thing(value)?.party(), |group| Ok(group.into()))
    }

    pub fn party_if_any(&self, value: &Variant) -> CallResult<Option<Party>> {
        (!value.is_nil()).then(|| self.party(value)).transpose()
    }

    /// Null, a thing, or else a vector or any node's position in `area`.
    pub fn target(&self, value: &Variant, area: AreaId) -> CallResult<Target> {
        match self.thing(value) {
            _ if value.is_nil() => Ok(Target::Nothing),
            Ok(thing) => thing.target(),
            Err(unknown) => Ok(self.location(value, area).map_err(|_| unknown)?.into()),
        }
    }

    /// A vector, or a node's position.
    pub fn location(&self, value: &Variant, area: AreaId) -> CallResult<Location> {
        let node = || value.try_to().ok().and_then(Spatial::of).filter(Spatial::is_present);
        let point = self.space.read(value).or_else(|| Some(node()?.pose(self.space).position));
        let wanted = "a Vector2, a Vector3, or a node in the tree that has a position";
        Ok(Location::new(area, point.ok_or_else(|| format!("`{value}` is not {wanted}"))?))
    }

    /// The thing's node. One that has none gets a stand-in.
    pub fn node(&mut self, thing: Thing) -> Option<Gd<Node>> {
        if let Some(binding) =
            self.bindings.get(&thing).filter(|binding| binding.node.is_instance_valid())
        {
            return Some(binding.node.clone());
        }
        self.finish_departure_of(thing);
        let info = thing.info(&self.world).ok()?;
        let key = self.key_of(thing);
        let stand_in = match thing {
            Thing::Agent(_) => ConatusAgent::stand_in,
            Thing::Object(_) => ConatusObject::stand_in,
            Thing::Danger(_) => ConatusDanger::stand_in,
            Thing::Portal(_) => ConatusPortal::stand_in,
        };
        let mut node = stand_in(self.host, info.kind.into(), key.into());
        if !info.name.is_empty() {
            node.set_name(info.name);
        }
        self.bind(thing, Binding { node: node.clone(), shown: None });
        Some(node)
    }

    pub fn node_as<T: Inherits<Node>>(&mut self, thing: Option<Thing>) -> Option<Gd<T>> {
        self.node(thing?)?.try_cast().ok()
    }

    pub fn agent_node(&mut self, agent: Option<AgentHandle>) -> Option<Gd<ConatusAgent>> {
        self.node_as(agent.map(Thing::Agent))
    }

    pub(super) fn thing_value(&mut self, thing: Option<Thing>, form: Form) -> Variant {
        match form {
            Form::Node => thing.and_then(|thing| self.node(thing)).to_variant(),
            Form::Id => thing.map_or(Variant::nil(), |thing| thing.id().to_variant()),
        }
    }

    pub(super) fn target_as(&mut self, target: Target, form: Form) -> Variant {
        match target {
            Target::Point(location) => self.space.point(location.position),
            _ => self.thing_value(Thing::of_target(target), form),
        }
    }

    pub(super) fn party_as(&mut self, party: Option<Party>, form: Form) -> Variant {
        match party {
            Some(Party::Group(group)) => self.group_name(group).to_variant(),
            _ => self.thing_value(party.and_then(Thing::of_party), form),
        }
    }

    /// A node, a vector or null.
    pub fn target_value(&mut self, target: Target) -> Variant {
        self.target_as(target, Form::Node)
    }

    /// A node, a group's name or null.
    pub fn party_value(&mut self, party: Option<Party>) -> Variant {
        self.party_as(party, Form::Node)
    }
}
