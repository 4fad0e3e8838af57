//! The dispatcher: sends the scenario's events when their time comes, delivers messages, and lets
//! agents know which facts of the world have changed.

use super::WorldMut;
use crate::geometry::{Location, Vec3};
use crate::handle::{AgentHandle, Handle};
use crate::ids::{EventId, WordId};
use crate::limits;
use crate::logic::{Bindings, Guard, Term};
use crate::scenario::{Audience, Cue, SHORT_TERM};
use crate::state::*;
use crate::time::{DAY, GameTime, NEVER};

impl<'a> WorldMut<'a> {
    /// Makes the scenario's `known` true of a new world, and starts its timeline.
    pub fn start_story(&mut self) {
        for fact in self.view().truths() {
            self.declare(AgentHandle::default(), fact);
        }
        if !self.tables.story.cues.is_empty() {
            self.state.lore.due = self.state.clock.beat + 1;
        }
    }

    /// It is delivered at the first beat after `delay` game seconds. Each of the scenario's events
    /// has room for one message of its own, so that a flood of others cannot cost the story one.
    pub fn post(&mut self, message: Message, delay: f64) {
        let (lore, clock) = (&mut self.state.lore, self.state.clock);
        let has_own_room = || {
            matches!(message.content, Content::Event(_))
                && lore.mail.iter().all(|(_, waiting)| waiting.content != message.content)
        };
        if lore.mail.len() >= limits::MESSAGES && !has_own_room() {
            return self.announce_full_once(message.from.unwrap_or_default());
        }
        lore.mail.push((clock.now + delay, message));
        lore.due = lore.due.min(clock.after_game(delay));
    }

    #[cold]
    pub fn dispatch(&mut self) {
        self.state.lore.due = NEVER;
        let next = self.play_timeline().min(self.deliver_mail());
        let (changed, clock) = (std::mem::take(&mut self.state.lore.changed), self.state.clock);
        self.state.lore.due = self.state.lore.due.min(clock.after_game(next - clock.now));
        for index in (0..self.state.agents.extent()).take_while(|_| changed != 0) {
            let handle = self.state.agents.handle_at(index);
            let Some(agent) = self.state.agents.get_mut(handle) else { continue };
            let thoughts = agent.thoughts();
            let goals = thoughts.goals.all().iter().map(|goal| goal.fact.id.topic());
            if goals.fold(thoughts.interests, |all, topic| all | topic) & changed != 0 {
                agent.thoughts_mut().stale |= changed;
                if agent.detail == Detail::Far {
                    self.state.agenda.hasten(handle.index(), clock.beat);
                }
            }
        }
    }

    /// Returns when to look again.
    fn play_timeline(&mut self) -> GameTime {
        let (now, mut next) = (self.state.clock.now, f64::INFINITY);
        let played = self.state.lore.played.replace(now);
        for (id, cue) in self.tables.story.cues.entries() {
            if self.state.lore.spent.contains(&id) {
                continue;
            }
            let holds = cue.when.as_ref().is_some_and(|it| self.is_so(it, None, &mut next));
            let has_come_true = holds && !self.state.lore.holding.contains(&id);
            include(&mut self.state.lore.holding, id, holds);
            if has_come_true || self.time_after(cue, played) <= now {
                self.post_on_cue(id, cue);
                include(&mut self.state.lore.spent, id, cue.once);
            }
            next = next.min(self.time_after(cue, Some(now)));
        }
        next
    }

    /// An event that happens once must not depend on whether there is room for it then.
    fn post_on_cue(&mut self, id: EventId, cue: &Cue) {
        if cue.once || cue.after.is_some() {
            self.state.lore.mail.push((self.state.clock.now, Message::event(id)));
        } else {
            self.post(Message::event(id), 0.0);
        }
    }

    /// The first time for an event after `played`, or else from the world's beginning on.
    fn time_after(&self, cue: &Cue, played: Option<GameTime>) -> GameTime {
        let daily = cue.at.map(|at| {
            let first = (at - self.tables.clock.start).rem_euclid(DAY);
            first + played.map_or(0.0, |played| (((played - first) / DAY).floor() + 1.0) * DAY)
        });
        let single = cue.after.filter(|after| played.is_none_or(|played| played < *after));
        daily.or(single).unwrap_or(f64::INFINITY)
    }

    /// Asks the world itself. If the answer can change without notice, `next` is brought forward.
    fn is_so(&self, guard: &Guard, sender: Option<AgentHandle>, next: &mut GameTime) -> bool {
        let subjects =
            Subjects::new(AgentHandle::default(), sender.map_or(Target::Nothing, Target::Agent));
        let (holds, is_volatile) = Matcher::new(self.view(), subjects).verdict(&guard.condition);
        if is_volatile {
            *next = next.min(self.state.clock.now + self.tables.choice.recheck_every);
        }
        holds
    }

    /// Returns when to look again. What is sent meanwhile waits for the next beat.
    fn deliver_mail(&mut self) -> GameTime {
        let (now, mut next) = (self.state.clock.now, f64::INFINITY);
        let (mut at, mut delivered) = (0, 0);
        for _ in 0..self.state.lore.mail.len() {
            let (due, message) = self.state.lore.mail[at];
            let waits_for = self.cue(&message).and_then(|cue| cue.waits_for.as_ref());
            if due > now || delivered == limits::DELIVERIES {
                next = next.min(due);
            } else if waits_for.is_none_or(|it| self.is_so(it, message.from, &mut next)) {
                self.state.lore.mail.remove(at);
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
        let (view, cue) = (self.view(), self.cue(message));
        let sender = message.from.map_or(Target::Nothing, Target::Agent);
        let audience = message.to.or(cue.map(|cue| cue.to)).unwrap_or(Audience::Everyone);
        let near = cue.and_then(|cue| cue.near).map(|word| view.thing_called(word));
        let reach = Reach {
            origin: message.origin.or_else(|| view.locate(near.unwrap_or(sender))),
            within: message.within.or(cue.and_then(|cue| cue.within)),
            facing: message.facing || cue.is_some_and(|cue| cue.facing),
        };
        if let Content::Event(event) = message.content {
            let by = message.from.unwrap_or_default();
            self.announce(by, None, Target::Nothing, Happening::Event { event });
        }
        let indexes = match audience {
            Audience::World => {
                return self.receive(message, Subjects::new(Default::default(), sender));
            }
            Audience::Agent(agent) => agent.index()..agent.index() + 1,
            _ => 0..usize::MAX,
        };
        for index in indexes.start..indexes.end.min(self.state.agents.extent()) {
            let (view, handle) = (self.view(), self.state.agents.handle_at(index));
            let Some(agent) = view.state.agents.get(handle) else { continue };
            let (subjects, only_if) =
                (Subjects::new(handle, sender), cue.and_then(|it| it.only_if.as_ref()));
            let is_meant = match audience {
                Audience::Agent(meant) => meant == handle,
                _ if message.from == Some(handle) => false,
                Audience::Area(area) => agent.motion.location.area == area,
                Audience::Named(word) => view.answers_to(handle, word),
                Audience::World | Audience::Everyone => true,
            };
            if is_meant
                && reach.includes(view, agent)
                && only_if.is_none_or(|it| it.condition.holds(&view.eval(subjects)))
            {
                self.receive(message, subjects);
            }
        }
    }

    fn receive(&mut self, message: &Message, subjects: Subjects) {
        let exists = |agent: &AgentHandle| self.state.agents.contains(*agent);
        let (hearer, speaker) = (Some(subjects.agent).filter(exists), message.from.filter(exists));
        match (message.content, hearer, speaker) {
            (Content::Event(event), ..) => {
                self.take_effect_with(
                    &self.tables.story.cues[event].then,
                    subjects,
                    Bindings::default(),
                );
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

/// How far, and to which side, a message carries.
struct Reach {
    origin: Option<Location>,
    within: Option<f32>,
    facing: bool,
}

impl Reach {
    /// To face something is to have it ahead, and within the field of view.
    fn includes(&self, view: WorldRef<'_>, agent: &Agent) -> bool {
        let Some(origin) = self.origin else { return self.within.is_none() && !self.facing };
        let (here, facing) = (agent.motion.location(view.state.clock.beat), agent.motion.facing);
        let (metres, cosine) = (here.distance(origin), view.character(agent).view_cosine.max(0.0));
        let is_ahead = (origin.position - here.position).dot(facing) >= cosine * metres;
        self.within.is_none_or(|within| metres <= within)
            && (!self.facing || here.area == origin.area && (facing == Vec3::ZERO || is_ahead))
    }
}

impl WorldRef<'_> {
    fn answers_to(self, handle: AgentHandle, word: WordId) -> bool {
        let (agent, meaning) = (&self.state.agents[handle], &self.tables.story.words[word]);
        let group = meaning.group.map(|group| self.state.scenario_groups[group]);
        agent.identity.name() == meaning.name
            || group.is_some_and(|group| agent.extras().groups.contains(&group))
            || self.denotes(word.into(), handle, handle.into())
    }

    /// What the layout placed under this name or, failing that, the game did.
    fn thing_called(self, word: WordId) -> Target {
        let (term, name) = (self.term(word), &self.tables.story.words[word].name);
        let by_name = || self.state.objects.iter().find(|(_, it)| *it.name == **name);
        let by_game = term.word().and_then(|_| by_name()).map(|(object, _)| Term::from(object));
        by_game.unwrap_or(term).target()
    }
}
