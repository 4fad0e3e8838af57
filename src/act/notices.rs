//! Notifies sleeping agents of the changes that touch several topics at once.

use super::WorldMut;
use crate::handle::{AgentHandle, JobHandle, ObjectHandle};
use crate::logic::Term;
use crate::scenario::OfferId;
use crate::space::cells_within;
use crate::state::{Channel, JobBoard, Object, Party, Target, Topic};

impl WorldMut<'_> {
    /// The agent's phase, rank or claims have changed, which others at its target may care about.
    pub(super) fn activity_changed(&mut self, agent: AgentHandle) {
        self.state.disturb(agent);
        self.note_change_of_member(agent);
        match self.activity(agent).target {
            _ if !self.view().wants_a_seat(&self.state.agents[agent]) => {}
            Target::Object(object) => {
                self.seats_changed(object);
                let Some((index, slot)) = self.view().slot(self.offer(agent)) else { return };
                let is_awaited = slot.is_awaited;
                self.state.notify(Topic::staff(object, index));
                if is_awaited {
                    self.alert_callers(object, agent);
                }
            }
            other @ Target::Agent(_) => self.state.notify(Topic::attendants(other)),
            _ => {}
        }
    }

    /// Notifies only if a slot is full or nearly so: with seats to spare, no other agent's bid
    /// changes.
    pub(super) fn seats_changed(&mut self, handle: ObjectHandle) {
        let object = &self.state.objects[handle];
        let mut slots = self.tables.objects[object.kind].slots.iter().zip(&object.seats);
        if slots.any(|(slot, seats)| seats.taken + object.unseated + 1 >= slot.count) {
            self.state.notify(Topic::seats(handle));
        }
    }

    pub(super) fn object_changed(&mut self, object: ObjectHandle) {
        self.state.notify(Topic::thing(Party::Object(object)));
    }

    /// The object has been placed, moved or put down. `is_outlying` says that it has changed its
    /// kind's bounds, or is the first or second of its kind.
    pub(super) fn object_appeared(&mut self, handle: ObjectHandle, is_outlying: bool) {
        let Object { kind, location, .. } = self.state.objects[handle];
        let (tables, terms) = (self.tables, &self.tables.objects[kind]);
        self.object_changed(handle);
        self.state.notify_searchers(kind, location);
        self.state.notify(Topic::holdings(kind));
        cells_within(location, terms.lure_range)
            .for_each(|cell| self.state.notify(Topic::lures(cell)));
        self.thing_moved(handle.into());
        for (id, character) in tables.characters.entries().filter(|_| is_outlying) {
            if terms.offers.iter().any(|offer| character.may_choose(tables.offers[*offer].action)) {
                self.state.notify(Topic::layout(id));
            }
        }
    }

    /// Notifies nearby agents, who may now come to see a hidden fact about the thing.
    pub(super) fn thing_moved(&mut self, thing: Target) {
        if self.view().has_hidden_fact(Term::of(thing))
            && let Some(location) = self.view().locate(thing)
        {
            self.state.notify_near(Channel::HiddenFacts, location, 0.0);
        }
    }

    /// Applies `change` to the board, and notifies the agents that may bid for the job that it
    /// returns.
    pub(super) fn change_job(&mut self, change: impl FnOnce(&mut JobBoard) -> JobHandle) {
        let expected = self.state.jobs.expected_priority();
        let handle = change(&mut self.state.jobs);
        self.state.notify(Topic::job(handle));
        let Some(job) = self.state.jobs.get(handle).filter(|job| job.is_open()) else {
            return;
        };
        let (tables, id, action) = (self.tables, job.action, &self.tables.actions[job.action]);
        let mut offers = action.offers.iter().chain([&action.own]);
        let falls_with_distance = job.priority <= expected
            && !job.terms.oldest_first
            && offers.all(|offer: &OfferId| tables.offers[*offer].falls_with_distance());
        match self.view().fixed_place(job.target).filter(|_| falls_with_distance) {
            Some(place) => {
                let offset = |offer| {
                    self.view().slot(&tables.offers[offer]).map(|(_, slot)| slot.offset.length())
                };
                let offset = action.offers.iter().copied().filter_map(offset).fold(0.0, f32::max);
                self.state.notify_near(Channel::Jobs, place, offset);
            }
            None => {
                let able = tables.characters.entries().filter(|(_, kind)| kind.may_choose(id));
                able.for_each(|(character, _)| self.state.notify(Topic::any_job(character)));
            }
        }
    }
}
