//! The effects that bring things into the world, turn them into others and take them out.

use smallvec::SmallVec;

use super::referents::Occasion;
use super::{Haste, NewAgent, NewObject, WorldMut};
use crate::geometry::Location;
use crate::handle::{AgentHandle, Handle, ObjectHandle};
use crate::ids::{ObjectKindId, StockId};
use crate::limits;
use crate::logic::{Goods, Kind, Site, Term};
use crate::state::*;

/// Dropped goods join a heap that is no farther than this.
const SAME_HEAP_METRES: f32 = 2.0;

impl WorldMut<'_> {
    /// Returns the last one made.
    pub(super) fn make_some(
        &mut self,
        (kind, count): (Kind, f64),
        site: &Site,
        stays: Option<f64>,
        occasion: Occasion<'_>,
    ) -> Option<Target> {
        let (count, mut last) = (count.round() as u64, None);
        // Agents find their own room, and objects would stand in one another.
        let is_scattered = site.is_scattered || count > 1 && !matches!(kind, Kind::Agent(_));
        let site = Site { is_scattered, ..site.clone() };
        for nth in 0..count {
            let place = self
                .place_meant(&site, occasion, nth)
                .filter(|_| stays.is_none() || self.has_room_to_wear_off());
            let Some(made) = place.and_then(|at| self.make(occasion.0.subjects.agent, kind, at))
            else {
                break;
            };
            stays.inspect(|it| self.take_back_later(Gauge::Stay(Term::of(made)), [1.0, 0.0], *it));
            last = Some(made);
        }
        last
    }

    fn make(&mut self, cause: AgentHandle, kind: Kind, place: Location) -> Option<Target> {
        self.has_room_for(cause, kind).then_some(())?;
        let name = self.next_name(kind);
        let made: Target = match kind {
            Kind::Object(kind) => self.place(&NewObject::new(kind, place).named(name)).ok()?.into(),
            Kind::Danger(kind) => self.add_danger(kind, &name, place).ok()?.into(),
            Kind::Agent(character) => {
                let new = NewAgent::new(character, place).named(name);
                let agent =
                    self.spawn_plain(&NewAgent { detail: self.state.usual_detail, ..new }).ok()?;
                // It may decide within this beat, and must not count as having planned its sleep then.
                self.state.agents[agent].decided = self.state.clock.beat.saturating_sub(1);
                agent.into()
            }
        };
        self.announce(cause, None, made, Happening::Added);
        Some(made)
    }

    /// To reach a `limit` that the scenario gives is meant. To reach the usual one is a fault.
    fn has_room_for(&mut self, cause: AgentHandle, kind: Kind) -> bool {
        let (count, beat) = (self.state.census.of(kind), Some(self.state.clock.beat));
        if let Some(limit) = self.tables.limits.get(&kind) {
            return count < *limit;
        }
        if count >= limits::MADE && std::mem::replace(&mut self.state.full_reported, beat) != beat {
            let what = Happening::Overrun { plan: None, reason: Reason::TooMany };
            self.announce(cause, None, self.first_of(kind).unwrap_or_default(), what);
        }
        count < limits::MADE
    }

    fn first_of(&self, kind: Kind) -> Option<Target> {
        let State { objects, agents, dangers, .. } = &*self.state;
        Some(match kind {
            Kind::Object(id) => objects.iter().find(|(_, it)| it.kind == id)?.0.into(),
            Kind::Agent(id) => agents.iter().find(|(_, it)| it.character == id)?.0.into(),
            Kind::Danger(id) => dangers.iter().find(|(_, it)| it.kind == id)?.0.into(),
        })
    }

    /// `guest 7`. The numbers go on from those of the layout.
    fn next_name(&mut self, kind: Kind) -> String {
        let layout = &self.tables.layout;
        let laid_out = || match kind {
            Kind::Object(id) => layout.objects.iter().filter(|it| it.kind == id).count() as u32,
            Kind::Danger(id) => layout.dangers.iter().filter(|it| it.kind == id).count() as u32,
            Kind::Agent(id) => {
                layout.agents.iter().filter(|it| it.character == id).map(|it| it.count).sum()
            }
        };
        let number = lookup(&self.state.rules.made, kind).unwrap_or_else(laid_out).wrapping_add(1);
        assign(&mut self.state.rules.made, kind, number);
        format!("{} {number}", self.tables.kind_names[&kind])
    }

    /// The new object takes the old thing's place and goods. From an object it also takes the owner,
    /// the key, the links, the properties that both have, and any name but one like `tree 3`.
    pub(super) fn turn(
        &mut self,
        cause: AgentHandle,
        old: Target,
        kind: ObjectKindId,
    ) -> Option<Target> {
        let place = self.view().locate(old).filter(|_| !matches!(old, Target::Point(_)))?;
        if matches!(old, Target::Agent(agent) if self.state.deferred.leaving.contains_key(&agent)) {
            return None;
        }
        let Target::Object(new) = self.make(cause, Kind::Object(kind), place)? else { return None };
        let Target::Object(object) = old else {
            self.remove_by_effect(cause, old, Some(new));
            return Some(new.into());
        };
        let Object { kind: former, rotation, owner, key, .. } = self.state.objects[object];
        self.move_object(new, place, rotation);
        self.set_owner(new, owner);
        for &(id, _) in &self.tables.objects[kind].properties {
            if lookup(&self.tables.objects[former].properties, id).is_some() {
                self.set_property(new, id, self.view().property(&self.state.objects[object], id));
            }
        }
        let name = self.state.objects[object].name.clone();
        let number = name.strip_prefix(&*self.tables.kind_names[&Kind::Object(former)]);
        if !name.is_empty()
            && number.is_none_or(|rest| !rest.trim().bytes().all(|it| it.is_ascii_digit()))
        {
            self.rename(new, name);
        }
        self.relink(object, new);
        self.remove_by_effect(cause, old, Some(new));
        key.inspect(|key| self.give_key(new.into(), *key));
        Some(new.into())
    }

    fn rename(&mut self, handle: ObjectHandle, name: Box<str>) {
        let State { objects, directory, .. } = &mut *self.state;
        directory.note_object(handle, &objects[handle], false);
        objects[handle].name = name;
        directory.note_object(handle, &objects[handle], true);
    }

    fn relink(&mut self, old: ObjectHandle, new: ObjectHandle) {
        let [old, new] = [old, new].map(|object| Link::To(object.into()));
        if !self.state.directory.links.contains_key(&old) {
            return;
        }
        let links = self.state.agents.iter().flat_map(|(handle, agent)| {
            agent
                .extras()
                .links
                .iter()
                .filter(|link| link.1 == old)
                .map(move |link| (handle, link.0))
        });
        for (agent, link) in Vec::from_iter(links) {
            self.set_link(agent, link, Some(new));
        }
    }

    /// An agent goes at the end of this step of the beat. The `heir` gets the thing's goods.
    pub(super) fn remove_by_effect(
        &mut self,
        cause: AgentHandle,
        target: Target,
        heir: Option<ObjectHandle>,
    ) {
        match target {
            Target::Object(object) if self.state.objects.contains(object) => {
                self.turn_away(target, Reason::TargetGone, Haste::Urgent);
                self.abandon_jobs_at(target);
                self.bequeath(object.into(), heir);
                self.remove_object(object)
            }
            Target::Danger(danger) if self.state.dangers.contains(danger) => {
                self.remove_danger(danger)
            }
            Target::Agent(agent) => {
                self.state.deferred.leaving.entry(agent).or_insert((cause, heir));
                return;
            }
            _ => return,
        }
        self.announce(cause, None, target, Happening::Removed);
    }

    pub(super) fn see_off(
        &mut self,
        agent: AgentHandle,
        cause: AgentHandle,
        heir: Option<ObjectHandle>,
    ) {
        if self.state.agents.contains(agent) {
            self.leave(agent, Outcome::Interrupted, Some(Reason::AgentRemoved), Haste::Urgent);
            self.stop_fetching(agent);
            self.bequeath(agent.into(), heir);
            self.remove_agent(agent);
            self.announce(cause, None, agent.into(), Happening::Removed);
        }
    }

    /// Tells where all that the party holds has gone: to the heir as far as there is room, or out of the world.
    fn bequeath(&mut self, party: Party, heir: Option<ObjectHandle>) {
        let heir = heir.filter(|heir| self.state.objects.contains(*heir));
        for (stock, amount) in self.holdings(party, Stock::level) {
            let kept = heir.map_or(0.0, |heir| amount.min(self.room_at(heir, stock)));
            self.hand_over(Handover {
                stock,
                amount: kept,
                from: Some(party),
                to: heir.map(Party::from),
            });
            self.hand_over(Handover { stock, amount: amount - kept, from: Some(party), to: None });
        }
    }

    fn holdings(
        &self,
        party: Party,
        amount: fn(&Stock, f64) -> f64,
    ) -> SmallVec<[(StockId, f64); 8]> {
        let stocks = self.state.stocks(party).into_iter().flat_map(|stocks| stocks.0.iter());
        stocks
            .map(|stock| (stock.id, amount(stock, self.state.clock.now)))
            .filter(|it| it.1 > 0.0)
            .collect()
    }

    pub(super) fn room_at(&self, object: ObjectHandle, stock: StockId) -> f64 {
        let held = self.state.objects[object].stocks.get(stock);
        held.map_or(limits::AMOUNT, |held| held.room(self.state.clock.now).max(0.0))
    }

    /// Returns the heap. What it has no room for stays where it was.
    pub(super) fn drop_goods(
        &mut self,
        goods: &Goods,
        kind: ObjectKindId,
        site: &Site,
        occasion: Occasion<'_>,
    ) -> Option<Target> {
        let eval = self.view().eval_in(occasion.0, occasion.1);
        let most = goods.amount.as_ref().map_or(limits::AMOUNT, |amount| amount.value(&eval));
        let from = eval.party(goods.of).filter(|_| most > 0.0)?;
        let mut load = self.holdings(from, Stock::free);
        load.retain(|(stock, _)| goods.stock.is_none_or(|wanted| wanted == *stock));
        let (&(first, _), place) = (load.first()?, self.place_meant(site, occasion, 0)?);
        let will_do = |heap: &ObjectHandle| {
            self.state.objects[*heap].location.distance(place) <= SAME_HEAP_METRES
                && Party::from(*heap) != from
                && self.room_at(*heap, first) > 0.0
        };
        let heaps = self.state.sites.of_kind(kind).around(place, SAME_HEAP_METRES).filter(will_do);
        let heap = match heaps.min_by_key(|heap| heap.index()) {
            Some(heap) => heap.into(),
            None => self.make(occasion.0.subjects.agent, Kind::Object(kind), place)?,
        };
        let Target::Object(to) = heap else { return None };
        for (stock, held) in load {
            let amount = held.min(most).min(self.room_at(to, stock));
            self.hand_over(Handover { stock, amount, from: Some(from), to: Some(to.into()) });
        }
        Some(heap)
    }
}
