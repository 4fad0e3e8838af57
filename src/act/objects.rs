//! Changes to objects, and to how searches find them.

use super::{Haste, WorldMut};
use crate::geometry::{Location, Rotation};
use crate::handle::ObjectHandle;
use crate::logic::Kind;
use crate::space::Vacancy;
use crate::state::{Body, Departure, Object, OwnSeats, Party, Phase, Reason, Topic};

impl WorldMut<'_> {
    /// Lets searches find the object.
    pub fn list(&mut self, handle: ObjectHandle) {
        let Object { kind, location, carrier: None, .. } = self.state.objects[handle] else {
            return;
        };
        let range = self.tables.objects[kind].lure_range;
        let is_outlying = self.state.sites.insert(handle, kind, location, range);
        self.object_appeared(handle, is_outlying);
        self.update_vacancy(handle);
        self.move_jobs(handle, Some(location));
    }

    /// Updates the search index after a change to the object's free seats or its owner.
    pub fn update_vacancy(&mut self, handle: ObjectHandle) {
        let object = &self.state.objects[handle];
        let mut slots = self.tables.objects[object.kind].slots.iter().zip(&object.seats);
        let has_room = object.enabled && slots.any(|(slot, seats)| seats.taken < slot.count);
        let vacancy = if has_room { Vacancy::Vacant } else { Vacancy::Full };
        let owner = match object.owner {
            Some(Party::Agent(agent)) if self.state.agents.contains(agent) => Some(agent),
            _ => None,
        };
        let Object { kind, location, .. } = *object;
        if self.state.sites.update(handle, kind, vacancy, owner) {
            self.state.notify_searchers(kind, location);
        }
        self.seats_changed(handle);
    }

    pub fn unlist(&mut self, handle: ObjectHandle) {
        let Object { kind, location, carrier: None, .. } = self.state.objects[handle] else {
            return;
        };
        self.state.sites.remove(handle, kind, location, self.tables.objects[kind].lure_range);
        self.state.jobs.move_target(handle.into(), None);
        self.state.notify(Topic::holdings(kind));
        self.object_changed(handle);
    }

    /// Agents on their way to the object change course. Simulated bodies that use it move with it.
    pub fn move_object(&mut self, handle: ObjectHandle, location: Location, rotation: Rotation) {
        self.unlist(handle);
        let object = &mut self.state.objects[handle];
        (object.location, object.rotation) = (location, rotation);
        self.list(handle);
        self.reseat(handle);
    }

    /// With no seats, the slot has its kind's again.
    pub fn set_seats(&mut self, handle: ObjectHandle, own: OwnSeats) {
        let all = &mut self.state.objects[handle].own_seats;
        let before = all.iter().position(|old| old.slot == own.slot).map(|at| all.remove(at));
        let is_same = before.map_or(own.seats.is_empty(), |before| before.seats == own.seats);
        if !own.seats.is_empty() {
            let at = all.partition_point(|other| other.slot < own.slot);
            all.insert(at, own);
        }
        if !is_same {
            self.reseat(handle);
        }
    }

    /// Gives the users of an object their places again.
    fn reseat(&mut self, handle: ObjectHandle) {
        for user in self.users(handle.into()) {
            let Some(activity) = &self.state.agents[user].activity else { continue };
            if activity.phase == Phase::Travel {
                self.state.agents[user].motion.way.keeps_place = false;
                self.reroute(user);
            } else if activity.target == handle.into()
                && activity.is_at_target(self.offer(user))
                && let Some(spot) = self.view().goal_spot(user)
            {
                let place = self.view().place_for(user, spot);
                self.activity_mut(user).destination = place;
                if self.state.agents[user].motion.body == Body::Simulated {
                    self.put_agent(user, place);
                }
            }
        }
    }

    /// The object's users decide again, and so stop if the new owner does not permit them.
    pub fn set_owner(&mut self, object: ObjectHandle, owner: Option<Party>) {
        self.state.objects[object].owner = owner;
        self.state.notify(Topic::holdings(self.state.objects[object].kind));
        self.object_changed(object);
        self.update_vacancy(object);
        for user in self.users(object.into()) {
            self.state.wake(user);
        }
    }

    /// Disabling an object ends the actions at it.
    pub fn set_enabled(&mut self, object: ObjectHandle, enabled: bool) {
        self.state.objects[object].enabled = enabled;
        self.object_changed(object);
        self.update_vacancy(object);
        if !enabled {
            self.turn_away(object.into(), Reason::Disabled, Haste::Calm);
        }
    }

    pub fn set_object_detached(&mut self, object: ObjectHandle, detached: bool) {
        self.state.objects[object].detached = detached;
    }

    pub fn remove_object(&mut self, handle: ObjectHandle) {
        self.turn_away(handle.into(), Reason::TargetGone, Haste::Urgent);
        self.abandon_jobs_at(handle.into());
        self.unlist(handle);
        self.object_changed(handle);
        self.state.paths.remove(&handle);
        let Some(object) = self.state.objects.remove(handle) else { return };
        self.state.directory.note_object(handle, &object, false);
        self.state.count(Kind::Object(object.kind), false);
        self.state.note_departure(handle.into(), Departure::named(&object.name));
        if let Some(key) = object.key {
            self.state.keys.remove(&key);
        }
    }
}
