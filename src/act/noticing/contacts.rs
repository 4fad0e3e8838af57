//! How an agent's awareness of those whom it watches grows and fades.

use smallvec::SmallVec;

use super::{Agents, WorldMut};
use crate::act::Haste;
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::ids::TagId;
use crate::limits;
use crate::logic::Fact;
use crate::scenario::{Character, Roaming};
use crate::state::*;

/// The level at which an agent grows suspicious, and that at which it gives up again.
const SUSPECTS: f32 = 0.3;
const GIVES_UP: f32 = 0.15;
/// Hearing alone raises the level no further, and a noise or a call raises it to this at once.
const BY_EAR: f32 = 0.8;
/// One who is looked for is recognised so many times as fast.
const LOOKED_FOR: f32 = 3.0;
/// Host seconds for which one who has gone out of view still counts as seen.
const AFTERIMAGE: f64 = 1.0;
/// Steps carry so many metres for each metre per second.
const STEPS_CARRY: f32 = 1.5;
/// What moves faster than this has been put somewhere, and has not run.
const FASTEST: f32 = 20.0;
const CALL_CARRIES: f32 = 40.0;
/// Host seconds for which a belief of the senses lasts, unless they renew it.
const BELIEF_LASTS: f64 = 30.0;

impl WorldMut<'_> {
    fn seconds_between_looks(&self) -> f32 {
        (self.state.agenda.interval() as f64 / self.state.clock.beats_per_second) as f32
    }

    /// Lets all who watch for the agent see and hear it.
    pub(super) fn expose(&mut self, other: AgentHandle) {
        let (beat, seconds, tables) =
            (self.state.clock.beat, self.seconds_between_looks(), self.tables);
        let there = self.state.agents[other].motion.location(beat);
        let before = self.state.senses.trails.insert(other, there).unwrap_or(there);
        let speed =
            Some(before.distance(there) / seconds).filter(|it| *it <= FASTEST).unwrap_or(0.0);
        let [visibility, loudness] = self.view().conspicuousness(other);
        let (steps, tags) = (
            STEPS_CARRY * speed * loudness,
            &tables.characters[self.state.agents[other].character].tags,
        );
        let is_watcher = |it: &Character| it.senses.watches.iter().any(|tag| tags.contains(tag));
        for watcher in self.view().onlookers(other, steps, is_watcher) {
            let seen = self.glimpse(watcher, other, visibility) * (0.7 + 0.2 * speed).min(1.6);
            let is_heard = self.view().hears(watcher, there, steps);
            if seen > 0.0 || is_heard {
                let share =
                    seconds / self.view().character(&self.state.agents[watcher]).senses.notices_in;
                self.edit_contact(watcher, other, there, |contact| {
                    let haste =
                        if contact.awareness == Awareness::Searching { LOOKED_FOR } else { 1.0 };
                    let by_ear = if is_heard { (contact.level + share).min(BY_EAR) } else { 0.0 };
                    contact.level = (contact.level + seen * haste * share).max(by_ear).min(1.0);
                    contact.seen = if seen > 0.0 { Some(beat) } else { contact.seen };
                });
            }
        }
    }

    /// The agent has heard the other make a noise, or has been told where it is.
    pub(super) fn startle(&mut self, handle: AgentHandle, other: AgentHandle, place: Location) {
        self.edit_contact(handle, other, place, |contact| {
            contact.level = contact.level.max(BY_EAR)
        });
    }

    /// The agent calls out where it last perceived the other, to all with the tag who watch for that one.
    pub(in crate::act) fn alert(&mut self, caller: AgentHandle, tag: TagId, other: AgentHandle) {
        let (view, agent) = (self.view(), &self.state.agents[caller]);
        let known = agent.recall().contact(other).map(|contact| contact.place);
        let Some(place) = known.or(view.locate(other.into())) else { return };
        let here = agent.motion.location(self.state.clock.beat);
        for hearer in view.onlookers(caller, CALL_CARRIES, |it| it.tags.contains(&tag)) {
            let (view, agent) = (self.view(), &self.state.agents[hearer]);
            let sees =
                agent.recall().contact(other).is_some_and(|it| it.awareness == Awareness::Seeing);
            let watches = self
                .state
                .agents
                .get(other)
                .is_some_and(|it| hearer != other && view.watches(agent, it));
            if watches && !sees && view.hears(hearer, here, CALL_CARRIES) {
                self.startle(hearer, other, place);
                self.set_awareness(hearer, other, Awareness::Searching);
            }
        }
    }

    fn edit_contact(
        &mut self,
        handle: AgentHandle,
        other: AgentHandle,
        place: Location,
        edit: impl FnOnce(&mut Contact),
    ) {
        let (beat, time) = (self.state.clock.beat, self.state.clock.now);
        let contacts = &mut self.state.agents[handle].recall_mut().contacts;
        let known = contacts.iter().position(|contact| contact.who == other);
        if known.is_none() && contacts.len() >= limits::CONTACTS {
            let idle =
                (0..contacts.len()).filter(|at| contacts[*at].awareness == Awareness::Unaware);
            let Some(oldest) = idle.min_by_key(|at| contacts[*at].sensed) else { return };
            contacts.remove(oldest);
        }
        let at = known.unwrap_or_else(|| {
            let awareness = Awareness::Unaware;
            contacts.push(Contact {
                who: other,
                level: 0.0,
                awareness,
                place,
                time,
                seen: None,
                sensed: beat,
            });
            contacts.len() - 1
        });
        let (before, contact) = (contacts[at], &mut contacts[at]);
        edit(contact);
        (contact.place, contact.time, contact.sensed) = (place, time, beat);
        let (has_changed, awareness) =
            ((before.level, before.place) != (contact.level, place), contact.awareness);
        self.state.senses.alert.insert(handle);
        self.state.senses.due = self.state.senses.due.min(beat + self.state.agenda.interval());
        if has_changed {
            self.state.disturb(handle);
        }
        if awareness != Awareness::Seeing {
            self.search_at(handle, other, place);
        }
    }

    /// Lets levels fade, and draws the consequences of where they now stand.
    pub(super) fn review_contacts(&mut self) {
        for handle in Agents::from_iter(self.state.senses.alert.iter().copied()) {
            let contacts =
                self.state.agents.get(handle).map_or(&[][..], |it| &it.recall().contacts);
            let live =
                contacts.iter().filter(|it| it.level > 0.0 || it.awareness != Awareness::Unaware);
            let live = SmallVec::<[_; limits::CONTACTS]>::from_iter(live.copied());
            if live.is_empty() {
                self.state.senses.alert.remove(&handle);
            }
            live.into_iter().for_each(|contact| self.review_contact(handle, contact));
        }
        let agents = &self.state.agents;
        let is_live = |it: &Contact| it.level > 0.0 || it.awareness != Awareness::Unaware;
        self.state.senses.alert.retain(|it| agents[*it].recall().contacts.iter().any(is_live));
    }

    fn review_contact(&mut self, handle: AgentHandle, contact: Contact) {
        let (clock, agent) = (self.state.clock, &self.state.agents[handle]);
        let is_in_view = contact
            .seen
            .is_some_and(|it| clock.beat.saturating_sub(it) <= clock.beats_in_host(AFTERIMAGE));
        let is_kept = agent.paused || contact.sensed == clock.beat || is_in_view;
        let fading = if is_kept { 0.0 } else { self.seconds_between_looks() };
        // To turn one's back is not to lose somebody. It would otherwise search, find him, and turn again.
        let has_turned_away = contact.awareness == Awareness::Seeing
            && !is_in_view
            && !self.view().flees_from(handle, contact.who)
            && agent.activity.as_ref().is_some_and(|it| {
                it.phase == Phase::Travel
                    && it.target != contact.who.into()
                    && matches!(
                        it.motive,
                        Motive::Need
                            | Motive::Score
                            | Motive::Role(_)
                            | Motive::Schedule
                            | Motive::Idle
                    )
            });
        let level = match self.state.agents.contains(contact.who) && !has_turned_away {
            true => {
                (contact.level - fading / self.view().character(agent).senses.forgets_in).max(0.0)
            }
            false => 0.0,
        };
        let awareness = match contact.awareness {
            _ if level >= 1.0 && is_in_view => Awareness::Seeing,
            Awareness::Unaware if level >= SUSPECTS => Awareness::Suspicious,
            _ if level < GIVES_UP => Awareness::Unaware,
            Awareness::Seeing => Awareness::Searching,
            other => other,
        };
        if level != contact.level {
            let contacts = self.state.agents[handle].recall_mut().contacts.iter_mut();
            contacts.filter(|it| it.who == contact.who).for_each(|it| it.level = level);
            self.state.disturb(handle);
        }
        self.set_awareness(handle, contact.who, awareness);
    }

    fn set_awareness(&mut self, handle: AgentHandle, other: AgentHandle, awareness: Awareness) {
        let mut contacts = self.state.agents[handle].recall_mut().contacts.iter_mut();
        let Some(contact) = contacts.find(|it| it.who == other) else { return };
        let before = std::mem::replace(&mut contact.awareness, awareness);
        let fact = |state: Awareness| {
            let id = self.tables.noticing.contact_facts.get((state as usize).checked_sub(2)?)?;
            Some(Fact::new((*id)?, [other.into()]))
        };
        let (old, new) = (fact(before).filter(|_| before != awareness), fact(awareness));
        old.inspect(|fact| self.disbelieve(handle, *fact));
        new.inspect(|fact| {
            self.believe(handle, *fact, Some(BELIEF_LASTS * self.state.clock.speed), None)
        });
        if before == awareness {
            return;
        }
        self.announce(handle, None, other.into(), Happening::Awareness { awareness });
        self.state.wake(handle);
        self.bark_at_change(handle, other, [before, awareness]);
        let is_at_other = self.state.agents[handle].activity.as_ref().is_some_and(|it| {
            it.target == other.into()
                && matches!(it.motive, Motive::Plan(_) | Motive::Threat(_))
                && self.tables.offers[it.offer].motility.moving != Some(Roaming::KeepAway)
        });
        if before == Awareness::Seeing && is_at_other {
            self.leave(handle, Outcome::Interrupted, Some(Reason::LostSight), Haste::Calm);
        } else if matches!(awareness, Awareness::Seeing | Awareness::Unaware)
            && self.view().searches_for(handle, other)
        {
            self.leave(handle, Outcome::Interrupted, Some(Reason::MovedOn), Haste::Calm);
        }
    }
}
