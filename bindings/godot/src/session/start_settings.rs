//! What the inspector gives a new agent or object. One that is loaded, or taken over by key, has its own.

use conatus::{AgentHandle, Link};
use godot::prelude::*;

use super::{PendingLink, Session, StartSettings, Thing};
use crate::values::{CallResult, given, show_error};

impl Session {
    /// A mistake in one setting is shown, and the others still hold.
    pub(super) fn apply_start_settings(
        &mut self,
        node: &Gd<Node>,
        agent: AgentHandle,
        start_settings: &StartSettings,
    ) {
        let mut each = |setting: &str, names: &[GString], set: Setter| {
            for name in names.iter().filter_map(given) {
                if let Err(error) = set(self, agent, name) {
                    show_error(format!("{}: {setting}: {error}", node.get_path()));
                }
            }
        };
        each("start_schedule", std::slice::from_ref(&start_settings.schedule), |s, me, name| {
            Ok(s.world.set_schedule(me, Some(s.id(name)?))?)
        });
        each("start_roles", start_settings.roles.as_slice(), |s, me, name| {
            Ok(s.world.set_role(me, s.id(name)?, true)?)
        });
        each("start_beliefs", start_settings.beliefs.as_slice(), |s, me, text| {
            Ok(s.world.believe(me, s.fact(&text.to_variant())?, Some(f64::INFINITY))?)
        });
        each("start_goal", std::slice::from_ref(&start_settings.goal), |s, me, text| {
            Ok(s.world.set_goal(me, Some(s.fact(&text.to_variant())?))?)
        });
        for (link, to) in start_settings.links.iter().cloned() {
            let pending = PendingLink { from: node.clone(), link, to };
            if self.set_start_link(&pending).is_err() {
                self.pending_links.push(pending);
            }
        }
    }

    /// Called before time passes, when all the nodes of a scene have joined.
    pub fn set_pending_links(&mut self) {
        for pending in std::mem::take(&mut self.pending_links) {
            if let Err(error) = self.set_start_link(&pending) {
                show_error(format!("{}: start_links: {error}", pending.from.get_path()));
            }
        }
    }

    /// Called before time passes, by when an owner with a node has joined too.
    pub(super) fn set_pending_owners(&mut self) {
        for (object, name, path) in std::mem::take(&mut self.pending_owners) {
            match self.party(&name.to_variant()) {
                // It fails only for an object that is gone already.
                Ok(owner) => _ = self.world.set_owner(object, Some(owner)),
                Err(_) => show_error(format!(
                    "{path}: start_owner: there is no agent or group called `{name}`"
                )),
            }
        }
    }

    fn set_start_link(&mut self, PendingLink { from, link, to }: &PendingLink) -> CallResult<()> {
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

type Setter = fn(&mut Session, AgentHandle, &GString) -> CallResult<()>;
