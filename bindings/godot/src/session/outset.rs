//! What the inspector gives a new agent. One that is loaded, or taken over by key, has its own.

use conatus::{AgentHandle, Link};
use godot::prelude::*;

use super::{Session, Thing};
use crate::values::{Answer, complain, given};

#[derive(Clone, Default)]
pub struct Outset {
    pub schedule: GString,
    pub roles: PackedStringArray,
    pub links: Vec<(GString, NodePath)>,
    pub goal: GString,
    pub beliefs: PackedStringArray,
}

/// A link to a node that may have yet to join.
pub struct LooseLink {
    from: Gd<Node>,
    link: GString,
    to: NodePath,
}

impl Session {
    /// A mistake in one setting is shown, and the others still hold.
    pub(super) fn set_out(&mut self, node: &Gd<Node>, agent: AgentHandle, outset: &Outset) {
        let mut each = |setting: &str, names: &[GString], set: Setter| {
            for name in names.iter().filter_map(given) {
                if let Err(error) = set(self, agent, name) {
                    complain(format!("{}: {setting}: {error}", node.get_path()));
                }
            }
        };
        each("start_schedule", std::slice::from_ref(&outset.schedule), |s, me, name| {
            Ok(s.world.set_schedule(me, Some(s.id(name)?))?)
        });
        each("start_roles", outset.roles.as_slice(), |s, me, name| {
            Ok(s.world.set_role(me, s.id(name)?, true)?)
        });
        each("start_beliefs", outset.beliefs.as_slice(), |s, me, text| {
            Ok(s.world.believe(me, s.fact(&text.to_variant())?, Some(f64::INFINITY))?)
        });
        each("start_goal", std::slice::from_ref(&outset.goal), |s, me, text| {
            Ok(s.world.set_goal(me, Some(s.fact(&text.to_variant())?))?)
        });
        for (link, to) in outset.links.iter().cloned() {
            let loose = LooseLink { from: node.clone(), link, to };
            if self.tie_link(&loose).is_err() {
                self.loose_links.push(loose);
            }
        }
    }

    /// By the time that time passes, all the nodes of a scene have joined.
    pub(super) fn tie_loose_links(&mut self) {
        for loose in std::mem::take(&mut self.loose_links) {
            if let Err(error) = self.tie_link(&loose) {
                complain(format!("{}: start_links: {error}", loose.from.get_path()));
            }
        }
    }

    fn tie_link(&mut self, LooseLink { from, link, to }: &LooseLink) -> Answer<()> {
        let thing = self.thing_of(from.instance_id_unchecked());
        let Some(Thing::Agent(agent)) = thing.filter(|it| self.shown(*it).is_some()) else {
            return Ok(());
        };
        let node =
            from.get_node_or_null(to).ok_or_else(|| format!("there is no node at `{to}`"))?;
        let party = self.party(&node.to_variant())?;
        Ok(self.world.set_link(agent, self.id(link)?, Some(Link::To(party)))?)
    }
}

type Setter = fn(&mut Session, AgentHandle, &GString) -> Answer<()>;
