//! What starts a gathering: the game or an effect, its time, or an agent's wish or schedule.

use super::{Agents, WorldMut};
use crate::error::Result;
use crate::handle::{AgentHandle, GatheringHandle};
use crate::ids::GatheringKindId;
use crate::limits;
use crate::scenario::GatheringKind;
use crate::state::*;
use crate::time::{DAY, GameTime};

/// How long before its time a gathering is cast, in game seconds and in host seconds. The longer counts.
const NOTICE: [f64; 2] = [3600.0, 120.0];

impl WorldRef<'_> {
    /// The kind of gathering that the agent would now start or join, if any.
    pub(in crate::act) fn wish_to_gather(self, handle: AgentHandle) -> Option<GatheringKindId> {
        let agent = &self.state.agents[handle];
        let is_wanted = |&(id, kind): &(GatheringKindId, &GatheringKind)| {
            let is_due = self.appointment(agent).is_some_and(|line| line.gathering == Some(id));
            let may_start = kind.starts_by_itself()
                && !agent.is_distant()
                && self.is_one_of(agent, &kind.parts[0].who);
            (is_due || may_start && self.would_start(handle, kind))
                && [true, false].iter().all(|it| !self.shuns_gathering(agent, id, *it))
                && self.is_available(handle, kind)
        };
        let mut kinds =
            self.tables.gatherings.entries().filter(|_| !self.character(agent).mindless);
        kinds.find(is_wanted).map(|(id, _)| id)
    }

    fn would_start(self, agent: AgentHandle, kind: &GatheringKind) -> bool {
        let eval = self.eval(Subjects::new(agent, Target::Nothing));
        kind.guard.iter().chain(&kind.parts[0].guard).all(|guard| guard.condition.holds(&eval))
    }

    pub(super) fn shuns_gathering(
        self,
        agent: &Agent,
        id: GatheringKindId,
        after_one: bool,
    ) -> bool {
        self.is_shunning(agent, Shunned::Gathering(id, after_one))
    }
}

impl WorldMut<'_> {
    /// It is cast at the next beat, so that the game can name members first.
    pub fn start_gathering(&mut self, gathering: Gathering) -> Result<GatheringHandle> {
        let handle = self.state.gatherings.all.insert(gathering)?;
        self.announce_start(handle);
        Ok(handle)
    }

    fn announce_start(&mut self, gathering: GatheringHandle) {
        let Gathering { kind, starter, given, .. } = *self.gathering(gathering);
        let what = Happening::GatheringStarted { gathering, kind };
        self.announce(starter.unwrap_or_default(), None, given, what);
        self.state.gatherings.hasten(gathering, self.state.clock.beat + 1);
    }

    pub(in crate::act) fn start_by_effect(
        &mut self,
        by: AgentHandle,
        kind: GatheringKindId,
        at: Target,
    ) {
        let starter = Some(by).filter(|agent| self.state.agents.contains(*agent));
        let gathering = Gathering { starter, ..Gathering::new(kind, at, self.state.clock.now) };
        if self.state.gatherings.all.len() >= limits::GATHERINGS
            || self.start_gathering(gathering).is_err()
        {
            self.announce_full_once(by);
        }
    }

    /// An agent calls off its own gathering of the kind, if it is in one. Otherwise all are called off.
    pub(in crate::act) fn call_off(&mut self, by: AgentHandle, kind: GatheringKindId) {
        let (all, next) = (&self.state.gatherings.all, self.state.clock.beat + 1);
        let own = self.state.agents.get(by).and_then(|agent| agent.life().gathering);
        let own = own.filter(|own| all[*own].kind == kind);
        let meant = all
            .iter()
            .filter(|(handle, it)| it.kind == kind && own.is_none_or(|own| own == *handle));
        for handle in Vec::from_iter(meant.map(|(handle, _)| handle)) {
            self.gathering_mut(handle).is_called_off = true;
            self.state.gatherings.hasten(handle, next);
        }
    }

    /// Joins a gathering that the agent wishes for, or starts one if enough others can be had.
    #[inline]
    pub fn gather(&mut self, agent: AgentHandle) {
        if !self.tables.gatherings.is_empty()
            && let Some(kind) = self.view().wish_to_gather(agent)
            && !self.join_any(agent, kind)
            && !self.try_to_start(agent, kind)
        {
            let terms = &self.tables.gatherings[kind];
            let seconds = self.view().usual_wait(terms).min(terms.cooldown.unwrap_or(DAY));
            self.shun(agent, Shunned::Gathering(kind, false), seconds, None);
        }
    }

    fn join_any(&mut self, agent: AgentHandle, kind: GatheringKindId) -> bool {
        let all = self.state.gatherings.all.iter();
        let mut alike = all.filter(|(_, it)| {
            it.kind == kind && it.failure.is_none() && it.progress != Progress::New
        });
        let found = alike.find_map(|(handle, _)| Some((handle, self.part_for(handle, agent)?)));
        drop(alike);
        found.inspect(|&(handle, part)| self.cast(handle, part, agent)).is_some()
    }

    fn try_to_start(&mut self, agent: AgentHandle, kind: GatheringKindId) -> bool {
        let (view, own) = (self.view(), &self.state.agents[agent]);
        let is_due = view.appointment(own).is_some_and(|line| line.gathering == Some(kind));
        let appointed = own.life().booking.filter(|_| is_due).map_or(0.0, |booking| booking.from);
        let gathering = Gathering::new(kind, Target::Nothing, appointed.max(view.now()));
        let gathering = Gathering { starter: Some(agent), ..gathering };
        let Ok(handle) = self.state.gatherings.all.insert(gathering) else { return false };
        let cast = self.audition(handle);
        let mut parts = (0..).zip(&self.tables.gatherings[kind].parts);
        let is_whole = parts
            .all(|(at, part)| cast.iter().filter(|it| it.0 == at).count() >= part.least as usize);
        if is_whole && cast.iter().any(|it| it.1 == agent) {
            self.announce_start(handle);
            cast.into_iter().for_each(|(part, member)| self.cast(handle, part, member));
            return true;
        }
        self.state.gatherings.all.remove(handle);
        false
    }

    /// Starts the gatherings whose time is drawing near, and returns when to look again.
    pub(super) fn start_timed_gatherings(&mut self) -> GameTime {
        let (now, tables, mut next) = (self.state.clock.now, self.tables, f64::INFINITY);
        let notice = self.view().longer_of(NOTICE).min(DAY / 4.0);
        if tables.gatherings.iter().all(|kind| kind.time.is_none()) {
            self.state.gatherings.called_until = None;
            return next;
        }
        let just_before = self.state.clock.time_at(self.state.clock.beat.saturating_sub(1)) - 1e-3;
        let from = self.state.gatherings.called_until.unwrap_or(just_before);
        self.state.gatherings.called_until = Some(from.max(now + notice));
        for (id, kind) in tables.gatherings.entries() {
            let Some(time) = kind.time else { continue };
            let first_day = ((from + tables.clock.start - time) / DAY).floor() as i64 + 1;
            for day in first_day.. {
                let appointed = day as f64 * DAY + time - tables.clock.start;
                if appointed > now + notice {
                    next = next.min(appointed - notice);
                    break;
                }
                if appointed > now - notice && kind.days >> tables.calendar.weekday(day) & 1 == 1 {
                    self.start_at_its_time(id, appointed.max(now));
                }
            }
        }
        next
    }

    /// With `same` there is one for each thing that the link leads to, such as each home.
    fn start_at_its_time(&mut self, id: GatheringKindId, appointed: GameTime) {
        let kind = &self.tables.gatherings[id];
        let mut starters: Agents = self.agents_who_are(&kind.parts[0].who);
        starters.retain(|agent| self.view().would_start(*agent, kind));
        let starters = self.view().in_order_of_casting(starters, (kind, 0, appointed), false);
        let mut ties = rustc_hash::FxHashSet::default();
        for starter in starters {
            let links = &self.state.agents[starter].extras().links;
            let tie = kind.same.and_then(|link| lookup(links, link));
            if tie.is_some() == kind.same.is_some() && ties.insert(tie) {
                let gathering = Gathering::new(id, Target::Nothing, appointed);
                self.start_gathering(Gathering { tie, starter: Some(starter), ..gathering }).ok();
            }
        }
    }
}
