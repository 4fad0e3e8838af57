//! Finds agents by position, interest, name, group or character, and objects by name.
//!
//! Each index is built on first use and kept up to date from then on, so a world pays only for the
//! indexes that it uses. No result may depend on the order in which an index lists things.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Agent, Link, Object};
use crate::handle::{AgentHandle, Arena, GroupHandle, ObjectHandle};
use crate::ids::CharacterId;
use crate::index::{AgentLists, MultiMap};
use crate::logic::Topics;
use crate::space::Positions;

type Agents = Arena<AgentHandle, Agent>;

#[derive(Default)]
pub(crate) struct Directory {
    positions: Option<Positions>,
    interests: Option<AgentLists<Topics>>,
    addresses: Option<Addresses>,
    /// By the hash of the name.
    object_names: Option<MultiMap<u64, ObjectHandle>>,
    /// How many of the agents' links lead to each object or key. Always kept, since choices read it.
    pub links: FxHashMap<Link, u32>,
}

/// The indexes by which a message's audience is found.
#[derive(Default)]
pub(crate) struct Addresses {
    /// By the hash of the name.
    names: MultiMap<u64, AgentHandle>,
    members: MultiMap<GroupHandle, AgentHandle>,
    characters: AgentLists<CharacterId>,
}

impl Directory {
    pub fn positions(&mut self, agents: &Agents) -> &Positions {
        self.positions.get_or_insert_with(|| {
            let mut positions = Positions::default();
            agents.iter().for_each(|(handle, agent)| file_position(&mut positions, handle, agent));
            positions
        })
    }

    pub fn positions_if_built(&self) -> Option<&Positions> {
        self.positions.as_ref()
    }

    /// The agents whose plans or goals speak of any of these topics.
    pub fn interested_in(
        &mut self,
        agents: &Agents,
        topics: Topics,
    ) -> impl Iterator<Item = AgentHandle> {
        let interests = &*self.interests.get_or_insert_with(|| {
            let mut interests = AgentLists::default();
            agents.iter().for_each(|(handle, agent)| interests.set(handle, interests_of(agent)));
            interests
        });
        interests.keys().filter(move |own| own & topics != 0).flat_map(|own| interests.get(own))
    }

    pub fn addresses(&mut self, agents: &Agents) -> &Addresses {
        self.addresses.get_or_insert_with(|| {
            let mut addresses = Addresses::default();
            agents.iter().for_each(|(handle, agent)| addresses.file(handle, agent, true));
            addresses
        })
    }

    /// The objects of this name, and perhaps others.
    pub fn objects_named(
        &mut self,
        objects: &Arena<ObjectHandle, Object>,
        name: &str,
    ) -> impl Iterator<Item = ObjectHandle> {
        if self.object_names.is_none() {
            self.object_names = Some(MultiMap::default());
            objects.iter().for_each(|(handle, object)| self.note_object(handle, object, true));
        }
        let name = hash(name);
        self.object_names.iter().flat_map(move |names| names.get(name))
    }

    pub fn add_agent(&mut self, handle: AgentHandle, agent: &Agent) {
        self.note_position(handle, agent);
        self.note_interests(handle, agent);
        self.addresses.iter_mut().for_each(|addresses| addresses.file(handle, agent, true));
    }

    pub fn remove_agent(&mut self, handle: AgentHandle, agent: &Agent) {
        self.positions.iter_mut().for_each(|positions| positions.remove(handle));
        self.interests.iter_mut().for_each(|interests| interests.set(handle, None));
        self.addresses.iter_mut().for_each(|addresses| addresses.file(handle, agent, false));
    }

    /// To be called when the agent is put somewhere or starts a stretch of a walk. A call when it
    /// stops only makes searches cheaper.
    #[inline]
    pub fn note_position(&mut self, handle: AgentHandle, agent: &Agent) {
        self.positions.iter_mut().for_each(|positions| file_position(positions, handle, agent));
    }

    /// To be called when the agent's goals or interests have changed.
    pub fn note_interests(&mut self, handle: AgentHandle, agent: &Agent) {
        self.interests.iter_mut().for_each(|interests| interests.set(handle, interests_of(agent)));
    }

    pub fn note_member(&mut self, agent: AgentHandle, group: GroupHandle, is_member: bool) {
        self.addresses
            .iter_mut()
            .for_each(|addresses| addresses.members.set(group, agent, is_member));
    }

    pub fn note_object(&mut self, handle: ObjectHandle, object: &Object, exists: bool) {
        if let Some(names) = self.object_names.as_mut().filter(|_| !object.name.is_empty()) {
            names.set(hash(&object.name), handle, exists);
        }
    }

    pub fn bytes(&self) -> usize {
        self.positions.as_ref().map_or(0, Positions::bytes)
            + self.interests.as_ref().map_or(0, AgentLists::bytes)
            + self.addresses.as_ref().map_or(0, |addresses| addresses.characters.bytes())
    }
}

impl Addresses {
    /// The agents of this name, and perhaps others.
    pub fn named(&self, name: &str) -> impl Iterator<Item = AgentHandle> {
        self.names.get(hash(name))
    }

    pub fn members(&self, group: GroupHandle) -> impl Iterator<Item = AgentHandle> {
        self.members.get(group)
    }

    pub fn of_character(&self, character: CharacterId) -> impl Iterator<Item = AgentHandle> {
        self.characters.get(character)
    }

    fn file(&mut self, handle: AgentHandle, agent: &Agent, exists: bool) {
        if !agent.identity.name().is_empty() {
            self.names.set(hash(agent.identity.name()), handle, exists);
        }
        agent.extras().groups.iter().for_each(|group| self.members.set(*group, handle, exists));
        self.characters.set(handle, exists.then_some(agent.character));
    }
}

fn file_position(positions: &mut Positions, handle: AgentHandle, Agent { motion, .. }: &Agent) {
    positions.set(
        handle,
        motion.location,
        motion.walk.map_or(motion.location.position, |walk| walk.to),
    );
}

fn interests_of(agent: &Agent) -> Option<Topics> {
    let thoughts = agent.thoughts();
    let goals = thoughts.goals.all().iter().map(|goal| goal.fact.id.topic());
    Some(goals.fold(thoughts.interests, |all, topic| all | topic)).filter(|topics| *topics != 0)
}

fn hash(name: &str) -> u64 {
    FxBuildHasher.hash_one(name)
}
