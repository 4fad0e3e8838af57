//! Who takes each part, and how one leaves it.

use smallvec::SmallVec;

use super::{Agents, WorldMut};
use crate::geometry::Location;
use crate::handle::{AgentHandle, GatheringHandle, Handle};
use crate::limits;
use crate::scenario::{GatheringKind, Who};
use crate::sorting::CompactSort;
use crate::state::*;
use crate::time::DAY;

/// An open gathering asks only those whose action is worth less than this share of its priority.
const LURED: f32 = 0.7;

/// Each with the position of its part.
type Cast = SmallVec<[(u8, AgentHandle); 8]>;

impl WorldRef<'_> {
    /// Whether the agent could be cast in a gathering of this kind. Any other takes it out of an open one.
    pub(super) fn is_available(self, handle: AgentHandle, kind: &GatheringKind) -> bool {
        let (agent, own) = (&self.state.agents[handle], self.membership(handle));
        let doing = agent.activity.as_ref();
        let would_come = |it: &Activity| it.rank == Rank::Idle || it.worth < kind.priority * LURED;
        let is_asleep =
            |it: &Activity| self.tables.offers[it.offer].is_sleep() && it.phase == Phase::Perform;
        match kind.is_open {
            _ if agent.paused || agent.taken => false,
            _ if kind.starts_by_itself() && doing.is_some_and(is_asleep) => false,
            true => {
                // One who has just been made, and has an idle action, has yet to choose what to do.
                let has_chosen = agent.choices > 0 || self.character(agent).idle.is_none();
                let is_free = doing.map_or(has_chosen, would_come);
                own.is_none() && is_free && self.is_passing_the_time(handle)
            }
            false => own.is_none_or(|(own, _)| self.terms_of(own).is_open),
        }
    }

    fn is_passing_the_time(self, agent: AgentHandle) -> bool {
        self.is_approachable(agent, agent, (Motive::Company, 0.0))
    }
}

impl WorldMut<'_> {
    /// Takes the agent out of any gathering that it is in, and gives it the part.
    pub fn cast(&mut self, handle: GatheringHandle, part: u8, agent: AgentHandle) {
        self.dismiss(agent);
        self.enlist(handle, part, agent);
        let (clock, kind) = (self.state.clock, self.gathering(handle).kind);
        self.state.agents[agent].life_mut().gathering = Some(handle);
        let part = self.tables.gatherings[kind].parts[usize::from(part)].name;
        self.announce_gathering(
            handle,
            agent,
            Happening::Part { gathering: handle, kind, part, joined: true },
        );
        self.allow_for_walk(handle, agent);
        self.site_changed(handle);
        self.state.gatherings.hasten(handle, clock.beat + 1);
        self.state.wake(agent);
    }

    /// Only enters the agent in the gathering's own list.
    fn enlist(&mut self, handle: GatheringHandle, part: u8, agent: AgentHandle) {
        let (now, same) = (self.state.clock.now, self.view().terms_of(self.gathering(handle)).same);
        let tie = same.and_then(|link| lookup(&self.state.agents[agent].extras().links, link));
        let gathering = self.gathering_mut(handle);
        let sets_out = gathering.appointed.max(now);
        let at = gathering.members.partition_point(|member| member.part <= part);
        gathering
            .members
            .insert(at, Member { agent, part, is_done: false, has_come: false, sets_out });
        gathering.tie = gathering.tie.or(tie);
    }

    /// Takes the agent out of its gathering, if it is in one. That will not cast it again.
    pub fn dismiss(&mut self, agent: AgentHandle) {
        let Some(handle) = self.state.agents[agent].life().gathering else { return };
        self.stop_part(agent);
        let (view, own) = (self.view(), &self.state.agents[agent]);
        let Some((&Gathering { kind, .. }, &Member { part, .. })) = view.membership(agent) else {
            return;
        };
        let terms = &self.tables.gatherings[kind];
        let line = view.appointment(own).filter(|line| line.gathering == Some(kind));
        let line_left = line.and(own.life().booking).map(|booking| booking.to - view.now());
        let cooldown = terms.cooldown.unwrap_or(view.usual_wait(terms).min(DAY));
        if let Some(seconds) = line_left.or(terms.starts_by_itself().then_some(cooldown)) {
            self.shun(agent, Shunned::Gathering(kind, true), seconds, None);
        }
        self.state.agents[agent].life_mut().gathering = None;
        let gathering = self.gathering_mut(handle);
        gathering.members.retain(|member| member.agent != agent);
        if gathering.progress != Progress::Ending
            && !terms.is_open
            && gathering.dropped.len() < limits::MEMBERS
        {
            gathering.dropped.push(agent);
        }
        let part = terms.parts[usize::from(part)].name;
        self.announce_gathering(
            handle,
            agent,
            Happening::Part { gathering: handle, kind, part, joined: false },
        );
        self.site_changed(handle);
        self.state.gatherings.hasten(handle, self.state.clock.beat + 1);
    }

    /// Fills the parts that are short and, if it is still casting freely, all others too.
    pub(super) fn fill_parts(&mut self, handle: GatheringHandle) {
        for (part, agent) in self.audition(handle) {
            self.cast(handle, part, agent);
        }
        self.gathering_mut(handle).starter = None;
    }

    /// Whom the gathering would now cast. Every part gets its least number before any gets more.
    pub(super) fn audition(&mut self, handle: GatheringHandle) -> Cast {
        let (gathering, mut cast) = (self.gathering(handle), Cast::new());
        let (terms, tie) = (&self.tables.gatherings[gathering.kind], gathering.tie);
        let casts_freely = gathering.progress == Progress::New
            || terms.is_open
            || self.state.clock.now < gathering.appointed;
        let time = gathering.appointed.max(self.state.clock.now);
        let starter = gathering.starter.filter(|it| self.state.agents.contains(*it));
        cast.extend(starter.and_then(|agent| Some((self.part_for(handle, agent)?, agent))));
        cast.iter().for_each(|&(part, agent)| self.enlist(handle, part, agent));
        // A part that anyone can take must not use up the only one who suits another.
        let mut order = SmallVec::<[_; 8]>::from_iter((0..).zip(&terms.parts));
        order.compact_sort_by_key(|(_, part)| part.who.is_empty());
        for is_extra in [false, true].into_iter().take(1 + usize::from(casts_freely)) {
            for &(at, part) in &order {
                let wanted = if is_extra { part.most } else { part.least } as usize;
                let is_short = |edit: &Self| edit.gathering(handle).in_part(at).count() < wanted;
                let has_room = is_short(self) && self.may_cast(handle, at);
                let candidates = if has_room { self.candidates(handle, at) } else { Agents::new() };
                for agent in
                    self.view().in_order_of_casting(candidates, (terms, at, time), is_extra)
                {
                    if is_short(self) && self.suits(handle, at, agent) {
                        self.enlist(handle, at, agent);
                        cast.push((at, agent));
                    }
                }
            }
        }
        let gathering = self.gathering_mut(handle);
        gathering.members.retain(|member| !cast.contains(&(member.part, member.agent)));
        gathering.tie = tie;
        cast
    }

    /// Nobody steps into a part that the game has filled, nor, once it has begun, into one with no `recast`.
    pub(super) fn may_cast(&self, handle: GatheringHandle, part: u8) -> bool {
        let gathering = self.gathering(handle);
        let is_recast = self.view().terms_of(gathering).parts[usize::from(part)].is_recast;
        gathering.named_parts >> part & 1 == 0
            && gathering.members.len() < limits::MEMBERS
            && (is_recast || !gathering.has_begun())
    }

    /// The first part that has room for the agent, and that it suits.
    pub(super) fn part_for(&self, handle: GatheringHandle, agent: AgentHandle) -> Option<u8> {
        let gathering = self.gathering(handle);
        let mut parts = (0..).zip(&self.view().terms_of(gathering).parts);
        let found = parts.find(|(at, part)| {
            gathering.in_part(*at).count() < part.most as usize
                && self.suits(handle, *at, agent)
                && self.may_cast(handle, *at)
        });
        found.map(|(at, _)| at)
    }

    pub(super) fn suits(&self, handle: GatheringHandle, at: u8, candidate: AgentHandle) -> bool {
        let (view, gathering) = (self.view(), self.gathering(handle));
        let (terms, agent) = (view.terms_of(gathering), &self.state.agents[candidate]);
        let (part, character) = (&terms.parts[usize::from(at)], view.character(agent));
        let is_near = |metres: f32| {
            let here = agent.motion.location(self.state.clock.beat);
            self.centre(handle).is_none_or(|centre| {
                here.distance(centre) <= metres
                    && !(terms.is_open && view.is_walled_off(here, centre))
            })
        };
        let is_tied = |link| {
            let own = lookup(&agent.extras().links, link);
            own.is_some() && gathering.tie.is_none_or(|tie| own == Some(tie))
        };
        let is_in_character = |action| match terms.is_open {
            true => character.may_choose(action) && !character.mindless,
            false => character.never.binary_search(&action).is_err(),
        };
        let mut deeds = terms.stages.iter().filter_map(|stage| stage.deeds[usize::from(at)]);
        let eval = || view.eval(self.subjects_in(handle, candidate));
        terms.within.is_none_or(is_near)
            && view.is_one_of(agent, &part.who)
            && terms.same.is_none_or(is_tied)
            && gathering.member(candidate).is_none()
            && !gathering.dropped.contains(&candidate)
            && !self.state.deferred.leaving.contains_key(&candidate)
            && view.is_available(candidate, terms)
            && !view.shuns_gathering(agent, gathering.kind, true)
            && deeds.all(|deed| is_in_character(deed.action))
            && part.guard.as_ref().is_none_or(|guard| guard.condition.holds(&eval()))
    }

    /// Where members are cast from: its site, or where it was started.
    fn centre(&self, handle: GatheringHandle) -> Option<Location> {
        let (view, gathering) = (self.view(), self.gathering(handle));
        let people = [gathering.leader(), gathering.starter.unwrap_or_default()].map(Target::from);
        [gathering.site.target(), gathering.given]
            .into_iter()
            .chain(people)
            .find_map(|it| view.locate(it))
    }

    /// All who might suit a part: first those who are free, and among them the nearest.
    pub(super) fn candidates(&mut self, handle: GatheringHandle, part: u8) -> Agents {
        let (gathering, centre) = (self.gathering(handle), self.centre(handle));
        let terms = &self.tables.gatherings[gathering.kind];
        let who = &terms.parts[usize::from(part)].who;
        let mut found = match (gathering.tie, terms.within.zip(centre)) {
            (Some(tie), _) => self.state.gatherings.sharers.get(tie).collect(),
            (_, Some((metres, centre))) if metres <= limits::LURE_METRES => {
                self.state.crowd.around(centre, metres).collect()
            }
            _ => self.agents_who_are(who),
        };
        self.state.work.add(found.len());
        let view = self.view();
        found.retain(|agent| {
            view.is_one_of(&view.state.agents[*agent], who) && view.is_available(*agent, terms)
        });
        let merit = |agent: AgentHandle| {
            let metres =
                view.locate(agent.into()).zip(centre).map_or(0.0, |(it, at)| it.distance(at));
            (!view.is_passing_the_time(agent), metres.to_bits(), agent.index())
        };
        let mut ranked = SmallVec::<[_; 16]>::from_iter(found.iter().map(|it| (merit(*it), *it)));
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, agent)| agent).collect()
    }

    /// Sorted by index.
    pub(super) fn agents_who_are(&mut self, who: &[Who]) -> Agents {
        let (state, tables, mut found) = (&mut *self.state, self.tables, Agents::new());
        if who.is_empty() {
            found.extend(state.agents.handles());
        }
        for who in who {
            let addresses = state.directory.addresses(&state.agents);
            match who {
                Who::Tag(tag) => {
                    let kinds = tables.characters.entries().filter(|(_, it)| it.tags.contains(tag));
                    found.extend(kinds.flat_map(|(id, _)| addresses.of_character(id)));
                }
                Who::Group(group) => found.extend(addresses.members(state.scenario_groups[*group])),
                Who::Name(name) => found.extend(addresses.named(name)),
            }
        }
        found.retain(|agent| self.view().is_one_of(&self.state.agents[*agent], who));
        found.sort_unstable_by_key(|agent| agent.index());
        found.dedup();
        found
    }
}
