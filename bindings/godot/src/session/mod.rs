//! A running world, and its ties to the nodes that show it.

mod anchors;
mod bodies;
mod departures;
mod events;
mod facts;
mod kinds;
mod names;
mod navigation;
mod outset;
mod placing;
mod portrait;
mod returns;
mod roster;
mod saves;
mod seating;
mod thing;
mod wording;

use std::collections::{HashMap, HashSet};

use conatus::{EventKinds, ObjectHandle, Options, Scenario, Vec3, World};
use godot::prelude::*;
use indexmap::IndexMap;

pub use events::Emission;
pub use facts::ConatusFact;
pub use outset::Outset;
pub use roster::{Request, Sort};
pub use thing::{Thing, id_of};
pub use wording::{KINDS, kind_named};

use crate::space::{Pose, Space};
use crate::values::{Answer, warn};

pub struct Session {
    pub world: World,
    pub space: Space,
    /// The `ConatusWorld`.
    pub host: InstanceId,
    options: Options,
    ties: IndexMap<Thing, Tie>,
    /// What each tied node stands for.
    things: HashMap<InstanceId, Thing>,
    /// The text of each key. The core has only hashes, and none for dangers and portals.
    keys: HashMap<Thing, String>,
    /// From each object's body to where the core has it, before the object's rotation.
    slot_offsets: HashMap<ObjectHandle, Vec3>,
    /// What the scenario's layout made, by name, until a node takes it over.
    laid_out: HashMap<String, Vec<Thing>>,
    /// Those whose nodes have left the tree, and may yet be back within the frame.
    leaving: Vec<departures::Departure>,
    /// Those that no longer exist, and whose nodes have yet to hear of it.
    gone: Vec<Thing>,
    orphans: IndexMap<InstanceId, returns::Orphan>,
    /// Signals that come from no event.
    notices: Vec<Emission>,
    loose_links: Vec<outset::LooseLink>,
    /// The kinds of event that the game wants.
    wanted: EventKinds,
    /// Those that have been shown.
    warnings: HashSet<String>,
    frame: usize,
    /// Counts the loads, each of which makes earlier signals untrue.
    pub epoch: u64,
}

/// A node that stands for a thing.
struct Tie {
    node: Gd<Node>,
    /// None for a stand-in: a node outside the tree, made so that a script has something to call.
    shown: Option<Shown>,
}

struct Shown {
    request: Request,
    /// The body's pose when it was last read or written.
    seen: Pose,
    /// A simulated agent's pose when its body was last put there.
    followed: Pose,
    /// A node is often put in its place just after it is added.
    is_new: bool,
    is_leaving: bool,
}

impl Shown {
    fn new(request: Request) -> Self {
        let (seen, followed) = Default::default();
        Self { request, seen, followed, is_new: true, is_leaving: false }
    }

    fn is_simulated(&self) -> bool {
        matches!(self.request.sort, Sort::Agent { simulated: true }) && !self.is_leaving
    }
}

impl Session {
    pub fn new(
        host: InstanceId,
        scenario: &Scenario,
        options: Options,
        space: Space,
    ) -> Answer<Self> {
        let mut session = Self {
            world: World::new(scenario, &options)?,
            space,
            host,
            options,
            ties: IndexMap::new(),
            things: HashMap::new(),
            keys: HashMap::new(),
            slot_offsets: HashMap::new(),
            laid_out: HashMap::new(),
            leaving: Vec::new(),
            gone: Vec::new(),
            orphans: IndexMap::new(),
            notices: Vec::new(),
            loose_links: Vec::new(),
            wanted: EventKinds::ALL,
            warnings: HashSet::new(),
            frame: 0,
            epoch: 0,
        };
        session.list_laid_out();
        Ok(session)
    }

    /// One frame: what the game moved goes in, time passes, and what Conatus moved comes out.
    pub fn step(
        &mut self,
        pass_time: impl FnOnce(&mut World) -> conatus::Result<()>,
    ) -> Answer<()> {
        self.settle_departures();
        self.tie_loose_links();
        self.read_bodies();
        pass_time(&mut self.world)?;
        self.move_simulated_bodies();
        Ok(())
    }

    /// For a fault that would come again in each frame, or for each of a crowd.
    pub fn warn_once(&mut self, warning: String) {
        if self.warnings.insert(warning.clone()) {
            warn(warning);
        }
    }

    fn tie(&mut self, thing: Thing, tie: Tie) {
        self.untie(thing);
        self.things.insert(tie.node.instance_id(), thing);
        self.ties.insert(thing, tie);
    }

    fn untie(&mut self, thing: Thing) {
        let Some(Tie { mut node, shown }) = self.ties.swap_remove(&thing) else { return };
        if self.thing_of(node.instance_id_unchecked()) == Some(thing) {
            self.things.remove(&node.instance_id_unchecked());
        }
        if shown.is_none() && node.is_instance_valid() {
            node.queue_free();
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        for Tie { node, shown } in std::mem::take(&mut self.ties).into_values() {
            if shown.is_none() && node.is_instance_valid() {
                node.free();
            }
        }
    }
}
