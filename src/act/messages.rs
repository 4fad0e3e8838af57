//! The dispatcher: sends the scenario's events when their time comes, delivers messages, and lets
//! agents know which facts of the world have changed.

use smallvec::SmallVec;

use super::WorldMut;
use super::audience::Reach;
use crate::geometry::Location;
use crate::handle::{AgentHandle, Handle};
use crate::ids::{EventId, WordId};
use crate::limits;
use crate::logic::{Bindings, Guard};
use crate::scenario::{Audience, Cue, SHORT_TERM};
use crate::state::*;
use crate::time::{DAY, GameTime, NEVER};

impl<'a> WorldMut<'a> {
    /// Declares the scenario's `known` facts in a new world, and starts its timeline.
    pub fn start_story(&mut self) {
        self.reschedule_gatherings();
        self.reschedule_senses();
        for fact in self.view().truths() {
            self.declare(AgentHandle::default(), fact);
        }
        if !self.tables.story.cues.is_empty() {
            self.state.messages.due = self.state.clock.beat + 1;
        }
    }

    /// Queues a message for the first beat after `delay` game seconds. Even a full queue takes one
    /// message for each of the scenario's events, so that a flood of messages cannot lose an event.
    pub fn post(&mut self, message: Message, delay: f64) {
        let (queue, clock) = (&mut self.state.messages, self.state.clock);
        let has_own_room = || {
            matches!(message.content, Content::Event(_))
                && queue.mail.iter().all(|(_, waiting)| waiting.content != message.content)
        };
        if queue.mail.len() >= limits::MESSAGES && !has_own_room() {
            return self.announce_full_once(message.from.unwrap_or_default());
        }
        queue.mail.push((clock.now + delay, message));
        queue.due = queue.due.min(clock.after_game(delay));
    }

    #[cold]
    pub fn dispatch(&mut self) {
        self.state.messages.due = NEVER;
        let next = self.wear_off().min(self.play_timeline()).min(self.deliver_mail());
        let (changed, clock) = (self.state.facts.take_changed(), self.state.clock);
        self.state.messages.due = self.state.messages.due.min(clock.after_game(next - clock.now));
        if changed == 0 {
            return;
        }
        let interested: SmallVec<[AgentHandle; 64]> =
            self.state.directory.interested_in(&self.state.agents, changed).collect();
        self.state.work.add(interested.len());
        for handle in interested {
            self.thoughts(handle).stale |= changed;
            self.state.agenda.disturb(handle.index(), clock.beat);
        }
    }

    /// Posts the scenario's events that are due. Returns when to check again.
    fn play_timeline(&mut self) -> GameTime {
        let (now, mut next) = (self.state.clock.now, f64::INFINITY);
        let played = self.state.messages.played.replace(now);
        for (id, cue) in self.tables.story.cues.entries() {
            if self.state.messages.spent.contains(&id) {
                continue;
            }
            let is_due = if cue.is_timed() {
                let eval = self.view().eval(Subjects::new(AgentHandle::default(), Target::Nothing));
                let eval = eval.on(self.state.clock.beat);
                self.time_after(cue, played) <= now
                    && cue.when.as_ref().is_none_or(|guard| guard.condition.holds(&eval))
            } else {
                let holds =
                    cue.when.as_ref().is_some_and(|it| self.holds_for_world(it, None, &mut next));
                let was_holding = self.state.messages.holding.contains(&id);
                include(&mut self.state.messages.holding, id, holds);
                holds && !was_holding
            };
            if is_due {
                self.post_on_cue(id, cue);
                include(&mut self.state.messages.spent, id, cue.once);
            }
            next = next.min(self.time_after(cue, Some(now)));
        }
        next
    }

    /// An event that happens only once is queued even if the queue is full. One that repeats does not
    /// pile up while it is held back.
    fn post_on_cue(&mut self, id: EventId, cue: &Cue) {
        let is_waiting =
            || self.state.messages.mail.iter().any(|(_, it)| *it == Message::event(id));
        if cue.every.is_some() && cue.waits_for.is_some() && is_waiting() {
            return;
        }
        if cue.once || cue.after.is_some() && cue.every.is_none() {
            self.state.messages.mail.push((self.state.clock.now, Message::event(id)));
        } else {
            self.post(Message::event(id), 0.0);
        }
    }

    /// When the event is next due after `played` or, with none, since the world began.
    fn time_after(&self, cue: &Cue, played: Option<GameTime>) -> GameTime {
        let first = cue.at.map(|at| (at - self.tables.clock.start).rem_euclid(DAY));
        let first = first.or(cue.after).or(cue.every).unwrap_or(f64::INFINITY);
        match (played.filter(|played| *played >= first), cue.every.or(cue.at.and(Some(DAY)))) {
            (None, _) => first,
            (Some(_), None) => f64::INFINITY,
            (Some(played), Some(period)) => {
                let next = first + (((played - first) / period).floor() + 1.0) * period;
                // Rounding must not give the time that has just been played.
                if next > played { next } else { next + period }
            }
        }
    }

    /// Evaluates the guard for the world, with no agent. If the answer can change without a
    /// notification, brings `next` forward so that the guard is polled.
    fn holds_for_world(
        &self,
        guard: &Guard,
        sender: Option<AgentHandle>,
        next: &mut GameTime,
    ) -> bool {
        let subjects =
            Subjects::new(AgentHandle::default(), sender.map_or(Target::Nothing, Target::Agent));
        let (holds, is_volatile) = Matcher::new(self.view(), subjects).verdict(&guard.condition);
        if is_volatile {
            *next = next.min(self.state.clock.now + self.view().seconds_between_turns());
        }
        holds
    }

    /// Delivers the messages that are due, and returns when to check again. Messages sent during
    /// the delivery wait for the next beat.
    fn deliver_mail(&mut self) -> GameTime {
        let (now, mut next) = (self.state.clock.now, f64::INFINITY);
        let (mut at, mut delivered) = (0, 0);
        for _ in 0..self.state.messages.mail.len() {
            let (due, message) = self.state.messages.mail[at];
            let waits_for = self.cue(&message).and_then(|cue| cue.waits_for.as_ref());
            if due > now || delivered == limits::DELIVERIES {
                next = next.min(due);
            } else if waits_for
                .is_none_or(|guard| self.holds_for_world(guard, message.from, &mut next))
            {
                self.state.messages.mail.remove(at);
                self.deliver(&message);
                delivered += 1;
                continue;
            }
            at += 1;
        }
        next
    }

    fn cue(&self, message: &Message) -> Option<&'a Cue> {
        let Content::Event(event) = message.content else { return None };
        Some(&self.tables.story.cues[event])
    }

    fn deliver(&mut self, message: &Message) {
        let cue = self.cue(message);
        let sender = message.from.map_or(Target::Nothing, Target::Agent);
        let audience = message.to.or(cue.map(|cue| cue.to)).unwrap_or(Audience::Everyone);
        let near = cue.and_then(|cue| cue.near).map(|word| self.thing_called(word));
        let reach = Reach {
            origin: message.origin.or_else(|| self.view().locate(near.unwrap_or(sender))),
            within: message.within.or(cue.and_then(|cue| cue.within)),
            facing: message.facing || cue.is_some_and(|cue| cue.facing),
        };
        if let Some(&Cue { is_for_objects: true, to: Audience::Named(word), .. }) = cue {
            return self.deliver_to_objects(message, word, audience, &reach);
        }
        self.announce_message(message);
        if matches!(audience, Audience::World) {
            return self.receive(message, Subjects::new(Default::default(), sender));
        }
        for handle in self.possible_hearers(audience, &reach) {
            let view = self.view();
            let Some(agent) = view.state.agents.get(handle) else { continue };
            let is_meant = match audience {
                Audience::Agent(meant) => meant == handle,
                _ if message.from == Some(handle) => false,
                Audience::Area(area) => agent.motion.location.area == area,
                Audience::Named(word) => view.answers_to(handle, word),
                Audience::World | Audience::Everyone => true,
            };
            if is_meant && reach.includes(view, agent) {
                self.receive(message, Subjects::new(handle, sender));
            }
        }
    }

    /// Such events mostly look for an object in some state, so the game hears only of one that finds any.
    fn deliver_to_objects(
        &mut self,
        message: &Message,
        word: WordId,
        audience: Audience,
        reach: &Reach,
    ) {
        let mut is_announced = false;
        for object in self.objects_reached(word, reach) {
            let subjects = Subjects::new(AgentHandle::default(), object.into());
            let is_meant =
                |at: Location| !matches!(audience, Audience::Area(meant) if meant != at.area);
            if self.view().locate(object.into()).is_some_and(is_meant)
                && self.heeds(message, subjects)
            {
                if !std::mem::replace(&mut is_announced, true) {
                    self.announce_message(message);
                }
                self.receive(message, subjects);
            }
        }
    }

    fn announce_message(&mut self, message: &Message) {
        if let Content::Event(event) = message.content {
            let by = message.from.unwrap_or_default();
            self.announce(by, None, Target::Nothing, Happening::Event { event });
        }
    }

    fn heeds(&self, message: &Message, subjects: Subjects) -> bool {
        self.cue(message).and_then(|cue| cue.only_if.as_ref()).is_none_or(|guard| {
            let frame = self.view().frame(subjects, Bindings::default());
            guard.condition.holds(&self.view().eval_in(&frame, 0))
        })
    }

    fn receive(&mut self, message: &Message, subjects: Subjects) {
        if !self.heeds(message, subjects) {
            return;
        }
        let exists = |agent: &AgentHandle| self.state.agents.contains(*agent);
        let (hearer, speaker) = (Some(subjects.agent).filter(exists), message.from.filter(exists));
        match (message.content, hearer, speaker) {
            (Content::Event(event), ..) => {
                self.take_effect(&self.tables.story.cues[event].then, subjects);
                hearer.inspect(|hearer| self.state.wake_in_turn(*hearer));
            }
            (Content::Fact(fact), None, _) => self.declare(subjects.agent, fact),
            (Content::Fact(fact), Some(hearer), Some(speaker)) => {
                self.tell(speaker, hearer, fact, true);
            }
            (Content::Fact(fact), Some(hearer), None) => {
                let seconds = self.tables.story.sentences[fact.id].lasts.or(Some(SHORT_TERM));
                self.believe(hearer, fact, seconds, None);
            }
        }
    }
}
