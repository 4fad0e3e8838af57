//! Nodes joining the world.

use conatus::{AreaId, Body, Key, Location, NewAgent, NewObject};
use godot::prelude::*;

use super::{Binding, Emission, Orphan, Request, SceneBody, Session, Thing, ThingSettings};
use crate::identity::whereabouts;
use crate::space::Spatial;
use crate::values::CallResult;

impl Session {
    pub fn keyed(&self, key: &str) -> Option<Thing> {
        self.world.find_by_text(key).map(Thing::from)
    }

    pub fn key_of(&self, thing: Thing) -> &str {
        self.world.key_text(thing.into()).unwrap_or_default()
    }

    pub fn set_key(&mut self, thing: Thing, key: &str, is_placed: bool) -> CallResult<()> {
        Ok(self.world.set_text_key(thing.into(), key, is_placed)?)
    }

    /// What bears a request's key, or else has no node and bears one of its former keys.
    pub(super) fn bearer_for(&self, request: &Request) -> Option<Thing> {
        let mut former = request.former_keys.iter().filter_map(|key| self.keyed(key));
        self.keyed(&request.key)
            .or_else(|| former.find(|it| self.shown(*it).is_none() && self.fits(*it, request)))
    }

    pub(super) fn was_removed(&self, request: &Request) -> bool {
        let mut keys = request.former_keys.iter().chain([&request.key]);
        request.is_placed
            && self.bearer_for(request).is_none()
            && keys.any(|key| self.world.was_removed(key))
    }

    /// As `join`, unless the node's thing was used up while its scene was away.
    pub fn join_unless_removed(&mut self, node: Gd<Node>, request: Request) -> CallResult<()> {
        if !self.was_removed(&request) {
            return self.join(node, request);
        }
        self.stay_out(node, request);
        Ok(())
    }

    pub(super) fn stay_out(&mut self, node: Gd<Node>, request: Request) {
        self.tell_of_removal(node.clone(), true);
        self.orphans.insert(node.instance_id(), Orphan { node, request, awaits_kind: false });
    }

    pub(super) fn tell_of_removal(&mut self, node: Gd<Node>, is_placed: bool) {
        self.notices.extend(
            is_placed.then(|| Emission::call(node.clone(), "_set_shown", vec![false.to_variant()])),
        );
        self.notices.push(Emission::new(node, "removed", Vec::new()));
    }

    /// Binds a node to what bears its key, or else to what was laid out under its name, or else to
    /// something new.
    pub fn join(&mut self, node: Gd<Node>, mut request: Request) -> CallResult<()> {
        self.space.flat |= request.body.is_flat();
        self.space.is_settled = true;
        self.settle_up()?;
        let former = self.thing_of(node.instance_id());
        // A spare body may be used again in the frame in which it was released.
        if let Some(former) =
            former.filter(|it| request.is_on_demand && self.key_of(*it) != request.key)
        {
            self.finish_departure_of(former);
        }
        if let Some(thing) = self.thing_of(node.instance_id()).filter(|it| it.exists(&self.world)) {
            // It was only moved in the tree.
            self.leaving.retain(|departure| departure.thing != thing);
            if let Some(shown) = &mut self.bindings[&thing].shown {
                (shown.request.body, shown.is_leaving, shown.is_new) = (request.body, false, true);
            }
            return Ok(());
        }
        while let Some(bearer) = self.keyed(&request.key) {
            self.leave_if_queued_free(bearer);
            self.finish_departure_of(bearer);
            // A body that was made on demand gives way to the thing's own.
            if self.shown(bearer).is_some_and(|it| it.request.is_on_demand) {
                self.unbind(bearer);
            }
            if !request.is_key_made_up || self.shown(bearer).is_none() {
                break;
            }
            request.key.push('+');
        }
        let (thing, was_there) = match self.bearer_for(&request) {
            Some(thing) => (self.take_over(thing, &request)?, true),
            None => (self.make(&request)?, false),
        };
        self.set_key(thing, &request.key, request.is_placed)?;
        let (start_settings, is_on_demand) = (request.start_settings.clone(), request.is_on_demand);
        self.bind(thing, Binding { node: node.clone(), shown: Some(SceneBody::new(request)) });
        self.orphans.shift_remove(&node.instance_id());
        self.notices.push(Emission::call(node.clone(), "_set_shown", vec![true.to_variant()]));
        if was_there {
            if let Thing::Object(object) = thing {
                self.move_from_first_slot(object);
            }
            if let (Thing::Agent(agent), true) = (thing, is_on_demand) {
                self.world.make_room(agent)?;
            }
            self.show(thing);
            return Ok(());
        }
        self.read_body(thing);
        match thing {
            Thing::Agent(agent) => self.apply_start_settings(&node, agent, &start_settings),
            Thing::Object(object) if !start_settings.owner.is_empty() => {
                self.pending_owners.push((object, start_settings.owner, whereabouts(&node)));
            }
            _ => {}
        }
        Ok(())
    }

    fn take_over(&mut self, thing: Thing, request: &Request) -> CallResult<Thing> {
        let key = &request.key;
        if let Some(Binding { node, shown: Some(_) }) = self.bindings.get(&thing) {
            return Err(format!("{} already has the key `{key}`", node.get_path()).into());
        }
        if !self.fits(thing, request) {
            let kind = thing.info(&self.world)?.kind;
            return Err(format!("the key `{key}` belongs to a `{kind}`").into());
        }
        self.attach(thing, request)?;
        Ok(thing)
    }

    pub(super) fn fits(&self, thing: Thing, request: &Request) -> bool {
        let is_of_sort = matches!(
            (thing, &request.settings),
            (Thing::Agent(_), ThingSettings::Agent { .. })
                | (Thing::Object(_), ThingSettings::Object { .. })
                | (Thing::Danger(_), ThingSettings::Danger { .. })
                | (Thing::Portal(_), ThingSettings::Portal { .. })
        );
        is_of_sort && thing.info(&self.world).is_ok_and(|it| self.kind_of(request) == it.kind)
    }

    pub(super) fn attach(&mut self, thing: Thing, request: &Request) -> CallResult<()> {
        if self.keyed(&request.key).is_none() {
            self.set_key(thing, &request.key, request.is_placed)?;
        }
        let (key, nowhere) = (Key::from_text(&request.key), Location::default());
        match (thing, &request.settings) {
            (Thing::Agent(agent), &ThingSettings::Agent { simulated, .. }) => {
                let now = self.world.agent(agent)?;
                let mut new = NewAgent::new(now.character, nowhere);
                new.body = if simulated { Body::Simulated } else { Body::Hosted };
                // One that is as it should be is left alone, since this makes it decide again.
                if now.detached || now.body != new.body {
                    self.world.find_or_spawn(key, &new)?;
                }
            }
            (Thing::Object(object), _) => {
                let kind = self.world.object(object)?.kind;
                self.world.find_or_place(key, &NewObject::new(kind, nowhere))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn make(&mut self, request: &Request) -> CallResult<Thing> {
        let (Request { settings, name, body, .. }, kind) = (request, &self.kind_of(request));
        let at = |node: &Spatial, area: AreaId| Location::new(area, node.pose(self.space).position);
        let here = at(body, self.area(&request.area)?);
        let exit = match settings {
            ThingSettings::Portal { exit, exit_area, .. } => at(exit, self.area(exit_area)?),
            _ => here,
        };
        let namesakes = self.laid_out.get(name).into_iter().flatten();
        let laid_out =
            namesakes.copied().find(|it| self.fits(*it, request) && self.key_of(*it).is_empty());
        let thing = match (laid_out, settings) {
            (Some(thing), _) => thing,
            (_, ThingSettings::Agent { simulated, .. }) => {
                let new = NewAgent::new(self.id(kind)?, here).named(name);
                Thing::Agent(self.world.spawn(&if *simulated { new } else { new.hosted() })?)
            }
            (_, ThingSettings::Object { .. }) => {
                Thing::Object(self.world.place(&NewObject::new(self.id(kind)?, here).named(name))?)
            }
            (_, ThingSettings::Danger { .. }) => {
                Thing::Danger(self.world.add_danger(self.id(kind)?, here)?)
            }
            (_, ThingSettings::Portal { .. }) => {
                Thing::Portal(self.world.add_portal(self.id(kind)?, here, exit)?)
            }
        };
        self.relocate(thing, here)?;
        match (thing, settings) {
            (Thing::Agent(it), ThingSettings::Agent { simulated: false, .. }) => {
                self.world.set_body(it, Body::Hosted)?;
            }
            (Thing::Object(it), ThingSettings::Object { enabled: false, .. }) => {
                self.world.set_enabled(it, false)?;
            }
            (Thing::Danger(it), &ThingSettings::Danger { radius }) if radius > 0.0 => {
                self.world.move_danger(it, here, radius / self.space.units_per_metre())?;
            }
            (Thing::Portal(it), ThingSettings::Portal { enabled, .. }) => {
                self.world.set_portal_enabled(it, *enabled)?;
            }
            _ => {}
        }
        Ok(thing)
    }

    pub(super) fn list_laid_out(&mut self) {
        self.laid_out.clear();
        for thing in Thing::all(&self.world)
            .filter(|thing| self.world.key_text((*thing).into()).is_ok_and(str::is_empty))
        {
            let name = thing.info(&self.world).map_or("", |it| it.name);
            if !name.is_empty() {
                self.laid_out.entry(name.into()).or_default().push(thing);
            }
        }
    }
}
