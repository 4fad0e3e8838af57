//! Changes to numbers and properties: for good, for a while, and when their trends are edited.

use super::WorldMut;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::{EmotionId, NumberId, ObjectKindId, Position, PropertyId};
use crate::limits;
use crate::logic::Trend;
use crate::state::{Gauge, Topic, WorldRef, assign, lookup};
use crate::time::GameTime;

impl WorldRef<'_> {
    /// None if its holder is gone.
    fn reading(self, gauge: Gauge) -> Option<f64> {
        match gauge {
            Gauge::Shared(id) => self.number_at(None, id, self.now()),
            Gauge::Number(agent, id) => {
                self.number_at(Some(self.state.agents.get(agent)?), id, self.now())
            }
            Gauge::Property(object, id) => Some(self.property(self.state.objects.get(object)?, id)),
            Gauge::Temperament(agent, id) => {
                let feeling = self.state.agents.get(agent)?.life().emotions.get(id.position())?;
                Some(feeling.temperament.into())
            }
            Gauge::Stay(thing) => self.locate(thing.target()).map(|_| 1.0),
        }
    }
}

impl WorldMut<'_> {
    /// Sets an agent's own number or, with no agent, a shared one.
    pub fn set_number(&mut self, agent: Option<AgentHandle>, number: NumberId, value: f64) {
        let stored = self.tables.numbers[number].trend.store(value, self.state.clock.now);
        // A game may set a sensor's value in every frame, whether or not it has changed.
        match agent {
            Some(agent)
                if lookup(&self.state.agents[agent].extras().numbers, number) != Some(stored) =>
            {
                assign(&mut self.state.agents[agent].extras_mut().numbers, number, stored);
                self.state.disturb(agent);
            }
            None if self.state.shared_numbers[number] != stored => {
                self.state.shared_numbers[number] = stored;
                self.state.notify(Topic::shared_number(number));
            }
            _ => {}
        }
    }

    pub fn set_property(&mut self, object: ObjectHandle, property: PropertyId, value: f64) {
        let trend = self.view().trend(self.state.objects[object].kind, property);
        let stored = trend.store(value, self.state.clock.now);
        assign(&mut self.state.objects[object].properties, property, stored);
        self.object_changed(object);
    }

    /// Gives the object its own value of each property that has a trend, unless it has one.
    pub fn start_trends(&mut self, handle: ObjectHandle) {
        let (object, now) = (&mut self.state.objects[handle], self.state.clock.now);
        let kind = &self.tables.objects[object.kind];
        for &(id, trend) in &kind.trends {
            if lookup(&object.properties, id).is_none() {
                object
                    .properties
                    .push((id, trend.store(lookup(&kind.properties, id).unwrap_or(0.0), now)));
            }
        }
    }

    pub(super) fn set_gauge(&mut self, gauge: Gauge, value: f64) {
        match gauge {
            Gauge::Shared(id) => self.set_number(None, id, value),
            Gauge::Number(agent, id) => self.set_number(Some(agent), id, value),
            Gauge::Property(object, id) => self.set_property(object, id, value),
            Gauge::Temperament(agent, id) => {
                let (view, least) = (self.view(), self.tables.emotions[id].least);
                let (before, after) =
                    (view.reading(gauge).unwrap_or(0.0), (value as f32).clamp(least, 1.0));
                let level = view.emotion(&view.state.agents[agent], id) + (after - before as f32);
                self.set_temperament(agent, id, after);
                self.set_emotion(agent, id, level);
            }
            Gauge::Stay(thing) => {
                self.remove_by_effect(AgentHandle::default(), thing.target(), None)
            }
        }
    }

    /// Moves an emotion together with the level that it fades to, so that the change holds.
    pub(super) fn set_emotion_for(
        &mut self,
        (agent, id): (AgentHandle, EmotionId),
        value: f64,
        seconds: f64,
    ) {
        let (view, gauge) = (self.view(), Gauge::Temperament(agent, id));
        let change = value - f64::from(view.emotion(&view.state.agents[agent], id));
        view.reading(gauge).inspect(|rest| self.set_gauge_for(gauge, rest + change, seconds));
    }

    /// Tells the game if there is not.
    pub(super) fn has_room_to_wear_off(&mut self) -> bool {
        let has_room = self.state.rules.passing.len() < limits::PASSING_CHANGES;
        if !has_room {
            self.announce_full_once(AgentHandle::default());
        }
        has_room
    }

    pub(super) fn set_gauge_for(&mut self, gauge: Gauge, value: f64, seconds: f64) {
        let value = value.clamp(-limits::AMOUNT, limits::AMOUNT);
        let before = self.view().reading(gauge).unwrap_or_default();
        if value != before && !value.is_nan() && self.has_room_to_wear_off() {
            self.set_gauge(gauge, value);
            let cut_off = value - self.view().reading(gauge).unwrap_or_default();
            let all_cut_off = self.state.rules.passing.cut_off(gauge) + cut_off;
            self.take_back_later(gauge, [value - before, all_cut_off], seconds);
        }
    }

    pub fn take_back_later(&mut self, gauge: Gauge, change: [f64; 2], seconds: f64) {
        let (clock, state) = (self.state.clock, &mut *self.state);
        let seconds = seconds.clamp(0.0, limits::DURATION_SECONDS);
        state.rules.passing.add(clock.now + seconds, gauge, change);
        state.messages.due = state.messages.due.min(clock.after_game(seconds));
    }

    /// Takes back the changes whose time is up, and returns when the next one's is.
    pub(super) fn wear_off(&mut self) -> GameTime {
        while let Some((gauge, change)) = self.state.rules.passing.pop_due(self.state.clock.now) {
            if let Some(value) = self.view().reading(gauge) {
                self.set_gauge(gauge, value - change);
            }
        }
        self.state.rules.passing.next_due()
    }

    /// Keeps every number and property at its value, where the scenario has changed its trend.
    pub fn follow_new_trends(
        &mut self,
        of_number: impl Fn(NumberId) -> Trend,
        of_property: impl Fn(ObjectKindId, PropertyId) -> Trend,
    ) {
        let (tables, now) = (self.tables, self.state.clock.now);
        let follow = |stored: &mut f64, old: Trend, new: Trend| {
            if old != new {
                *stored = new.store(old.read(*stored, now), now);
            }
        };
        for (id, number) in tables.numbers.entries().filter(|(_, number)| number.shared) {
            follow(&mut self.state.shared_numbers[id], of_number(id), number.trend);
        }
        let extras = self.state.agents.values_mut().filter_map(|agent| agent.extras.as_deref_mut());
        for (id, stored) in extras.flat_map(|extras| extras.numbers.iter_mut()) {
            follow(stored, of_number(*id), tables.numbers[*id].trend);
        }
        for handle in Vec::from_iter(self.state.objects.handles()) {
            let object = &mut self.state.objects[handle];
            for (id, stored) in object.properties.iter_mut() {
                let new = lookup(&tables.objects[object.kind].trends, *id).unwrap_or(Trend::NONE);
                follow(stored, of_property(object.kind, *id), new);
            }
            self.start_trends(handle);
        }
    }
}
