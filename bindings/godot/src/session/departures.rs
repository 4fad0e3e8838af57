//! Nodes leaving the tree, and things leaving the world.

use godot::prelude::*;

use super::{Session, Thing};
use crate::values::Answer;

pub struct Departure {
    pub thing: Thing,
    persistent: bool,
    /// The current scene, if the node was in it. What leaves with its scene lives on.
    scene: Option<Gd<Node>>,
}

impl Session {
    /// The node has left the tree. What becomes of its thing is settled before time next passes.
    pub fn leave(&mut self, node: InstanceId, persistent: bool, scene: Option<Gd<Node>>) {
        let Some(thing) = self.thing_of(node) else { return };
        self.read_body(thing);
        if let Some(shown) = &mut self.ties[&thing].shown {
            shown.is_leaving = true;
            self.leaving.push(Departure { thing, persistent, scene });
        }
    }

    pub fn settle_departures(&mut self) {
        std::mem::take(&mut self.leaving).into_iter().for_each(|it| self.settle(it));
    }

    pub(super) fn settle_departure_of(&mut self, thing: Thing) {
        if let Some(at) = self.leaving.iter().position(|it| it.thing == thing) {
            let departure = self.leaving.remove(at);
            self.settle(departure);
        }
    }

    fn settle(&mut self, Departure { thing, persistent, scene }: Departure) {
        self.untie(thing);
        let scene_left = scene.is_some_and(|it| !it.is_instance_valid() || !it.is_inside_tree());
        // Either fails only for what is gone already.
        if !(persistent || scene_left) {
            self.remove(thing).ok();
        } else if let Ok(party) = thing.party() {
            self.world.detach(party).ok();
        }
    }

    pub(super) fn note_what_is_gone(&mut self) {
        self.gone.extend(self.ties.keys().filter(|thing| !thing.exists(&self.world)));
    }

    pub fn remove(&mut self, thing: Thing) -> Answer<()> {
        thing.remove(&mut self.world)?;
        self.gone.push(thing);
        Ok(())
    }
}
