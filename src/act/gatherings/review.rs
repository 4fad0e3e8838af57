//! Moves each gathering on: it finds a place, waits for its members, plays a stage, and goes to the next.

use super::WorldMut;
use crate::handle::{AgentHandle, GatheringHandle};
use crate::state::*;
use crate::time::NEVER;

/// Host seconds between two reviews, unless a member's action changes sooner.
const REVIEW_EVERY: f64 = 1.0;
/// For this share of its wait a gathering holds on for those who are not coming, if it can do without them.
const GRACE: f64 = 1.0 / 3.0;
/// While a danger keeps its members away, it waits up to so many times as long.
const IN_DANGER: f64 = 8.0;
/// The usual limit of a stage that waits for its `until`, in game seconds and in host seconds.
const LONGEST_STAGE: [f64; 2] = [2.0 * 3600.0, 600.0];
/// No more than so many members are replaced for not coming.
const MOST_REPLACED: usize = 16;

impl WorldMut<'_> {
    #[cold]
    pub fn review_gatherings(&mut self) {
        let clock = self.state.clock;
        self.state.gatherings.due = NEVER;
        let mut due = clock.after_game(self.start_timed_gatherings() - clock.now);
        for index in 0..self.state.gatherings.all.extent() {
            let Some(handle) = self.state.gatherings.all.living_at(index) else { continue };
            if self.gathering(handle).due <= clock.beat {
                let to_go = self.gathering(handle).members.iter().map(|it| it.sets_out - clock.now);
                let to_go = to_go.reduce(f64::min).unwrap_or(0.0);
                self.gathering_mut(handle).due =
                    clock.after_host(REVIEW_EVERY).max(clock.after_game(to_go / 3.0));
                self.review(handle);
            }
            due = due.min(self.state.gatherings.all.get(handle).map_or(NEVER, |it| it.due));
        }
        self.state.gatherings.due = self.state.gatherings.due.min(due);
    }

    fn review(&mut self, handle: GatheringHandle) {
        if self.gathering(handle).is_called_off {
            return self.end_gathering(handle, Some(Reason::Cancelled));
        }
        let is_open = self.view().terms_of(self.gathering(handle)).is_open;
        if is_open {
            self.see_off_leavers(handle);
        }
        self.fill_parts(handle);
        let (gathering, now) = (self.gathering(handle), self.state.clock.now);
        if let Some(part) = self.short_part(handle, |_| true) {
            // Before it has begun, somebody who suits may yet turn up.
            let may_fill = !is_open && !gathering.has_begun() && self.may_cast(handle, part);
            if !(may_fill && now < gathering.appointed + self.view().patience_of(gathering)) {
                let has_run_its_course = is_open && gathering.has_begun();
                return self.end_gathering(handle, (!has_run_its_course).then_some(Reason::TooFew));
            }
            if gathering.progress == Progress::New {
                return;
            }
        }
        if gathering.progress == Progress::New {
            self.set_progress(handle, Progress::Placing);
        } else if gathering.progress != Progress::Placing && !self.is_site_there(handle) {
            self.set_progress(handle, Progress::Placing);
            self.members(handle).into_iter().for_each(|member| self.stop_part(member));
        }
        match self.gathering(handle).progress {
            Progress::Placing => self.review_placing(handle),
            Progress::Meeting => self.review_meeting(handle),
            _ => self.review_stage(handle),
        }
    }

    /// Of an open gathering, those who have had enough or have chosen something else.
    fn see_off_leavers(&mut self, handle: GatheringHandle) {
        let (view, gathering) = (self.view(), self.gathering(handle));
        let is_last_stage =
            usize::from(gathering.stage) + 1 == view.terms_of(gathering).stages.len();
        let has_left = |member: &&Member| {
            member.is_done && is_last_stage
                || gathering.site != Site::NONE
                    && view.now() > member.sets_out + REVIEW_EVERY * view.state.clock.speed
                    && view.attendance(gathering, member) == Attendance::Away
        };
        let leavers = gathering.members.iter().filter(has_left).map(|member| member.agent);
        super::Agents::from_iter(leavers).into_iter().for_each(|agent| self.dismiss(agent));
    }

    /// The first part that has fewer such members than it needs.
    fn short_part(&self, handle: GatheringHandle, counts: impl Fn(&Member) -> bool) -> Option<u8> {
        let gathering = self.gathering(handle);
        let mut parts = (0..).zip(&self.view().terms_of(gathering).parts);
        let short = parts.find(|(at, part)| {
            gathering.in_part(*at).filter(|it| counts(it)).count() < part.least as usize
        });
        short.map(|(at, _)| at)
    }

    fn set_progress(&mut self, handle: GatheringHandle, progress: Progress) {
        let (now, patience) =
            (self.state.clock.now, self.view().patience_of(self.gathering(handle)));
        let gathering = self.gathering_mut(handle);
        if gathering.progress == Progress::UnderWay {
            gathering.played = gathering.played.map(|played| played + now - gathering.since);
        }
        (gathering.progress, gathering.since) = (progress, now.max(gathering.appointed));
        gathering.deadline = gathering.since + patience;
        for member in self.members(handle) {
            self.state.wake(member);
            if progress == Progress::Meeting {
                self.allow_for_walk(handle, member);
            }
        }
        self.state.gatherings.hasten(handle, self.state.clock.beat + 1);
    }

    fn review_placing(&mut self, handle: GatheringHandle) {
        let Gathering { site: before, stage, deadline, .. } = *self.gathering(handle);
        let Some(site) = self.find_site(handle) else {
            if self.state.clock.now >= deadline {
                self.give_up_stage(handle, Reason::NoPlace);
            }
            return;
        };
        if site != before {
            self.members(handle).into_iter().for_each(|member| self.stop_part(member));
            self.set_site(handle, site);
        }
        if site != before || self.view().terms_of(self.gathering(handle)).venue_of(stage).is_some()
        {
            self.gathering_mut(handle).sited_at = stage;
            self.site_changed(handle);
        }
        self.set_progress(handle, Progress::Meeting);
        if site == before {
            self.review_meeting(handle);
        }
    }

    fn review_meeting(&mut self, handle: GatheringHandle) {
        let now = self.state.clock.now;
        if now < self.gathering(handle).appointed {
            for member in self.members(handle) {
                if self.gathering(handle).member(member).is_some_and(|it| now < it.sets_out) {
                    self.allow_for_walk(handle, member);
                }
            }
            let appointed = self.state.clock.after_game(self.gathering(handle).appointed - now);
            return self.state.gatherings.hasten(handle, appointed);
        }
        self.note_arrivals(handle);
        self.wait_out_danger(handle);
        let (view, gathering) = (self.view(), self.gathering(handle));
        let is = |member: &Member, attendance| view.attendance(gathering, member) == attendance;
        let in_grace = now < gathering.since + GRACE * view.patience_of(gathering);
        let is_awaited = |member: &Member| match view.attendance(gathering, member) {
            _ if view.terms_of(gathering).is_open || member.is_done => false,
            Attendance::There => false,
            Attendance::Coming => member.has_come || !gathering.has_begun(),
            Attendance::Away if gathering.played.is_some() => false,
            Attendance::Away => member.has_come || in_grace && !gathering.has_begun(),
        };
        let (is_late, is_resuming) = (now >= gathering.deadline, gathering.played.is_some());
        let short = match is_resuming {
            true => self.deserted_part(handle, |it| !is(it, Attendance::There)),
            false => self.short_part(handle, |it| is(it, Attendance::There)),
        };
        match short {
            None if is_late || !gathering.members.iter().any(is_awaited) => {
                self.begin_stage(handle)
            }
            None => {}
            Some(part) => {
                let may_replace = !in_grace && !self.is_threatened(handle);
                if !(may_replace && self.replace_absentee(handle, part)) && is_late {
                    self.give_up_stage(handle, Reason::TooFew);
                }
            }
        }
    }

    fn note_arrivals(&mut self, handle: GatheringHandle) {
        for agent in self.members(handle) {
            let (view, gathering) = (self.view(), self.gathering(handle));
            let is_new =
                |it: &Member| !it.has_come && view.attendance(gathering, it) == Attendance::There;
            if gathering.member(agent).is_some_and(is_new) {
                self.edit_member(agent, |member| member.has_come = true);
            }
        }
    }

    /// A part that is needed, and all of whose members are absent with their action still to do.
    fn deserted_part(
        &self,
        handle: GatheringHandle,
        is_absent: impl Fn(&Member) -> bool,
    ) -> Option<u8> {
        let gathering = self.gathering(handle);
        let mut parts = (0..).zip(&self.view().terms_of(gathering).parts);
        let deserted = parts.find(|(at, part)| {
            part.least > 0 && gathering.in_part(*at).all(|it| !it.is_done && is_absent(it))
        });
        deserted.map(|(at, _)| at)
    }

    fn is_threatened(&self, handle: GatheringHandle) -> bool {
        let (view, gathering) = (self.view(), self.gathering(handle));
        gathering.members.iter().any(|member| {
            let agent = &self.state.agents[member.agent];
            let is_at_site = |hazard: crate::space::Hazard| {
                view.spot_of(gathering, member.agent).is_some_and(|spot| hazard.contains(spot))
            };
            agent.activity.as_ref().is_some_and(|it| it.rank == Rank::Danger)
                || view.known_hazards(agent).any(is_at_site)
        })
    }

    fn wait_out_danger(&mut self, handle: GatheringHandle) {
        let (gathering, patience) =
            (self.gathering(handle), self.view().patience_of(self.gathering(handle)));
        if self.state.clock.now < gathering.since + IN_DANGER * patience
            && self.is_threatened(handle)
        {
            self.members(handle).into_iter().for_each(|member| self.allow_for_walk(handle, member));
        }
    }

    /// Has another step in for one who is not coming. One who has been there is replaced only at the last.
    fn replace_absentee(&mut self, handle: GatheringHandle, part: u8) -> bool {
        let (view, gathering) = (self.view(), self.gathering(handle));
        let is_late = view.now() >= gathering.deadline;
        let is_lost = |member: &&Member| {
            let has_had_time = view.now() >= member.sets_out + GRACE * view.patience_of(gathering);
            let is_players = view.character(&view.state.agents[member.agent]).mindless;
            match view.attendance(gathering, member) {
                Attendance::Away => is_late || has_had_time && !member.has_come && !is_players,
                other => is_late && other == Attendance::Coming,
            }
        };
        let may_replace = gathering.dropped.len() < MOST_REPLACED && self.may_cast(handle, part);
        let absentee =
            gathering.in_part(part).find(is_lost).filter(|_| may_replace).map(|it| it.agent);
        let Some(absentee) = absentee else { return false };
        let candidates = self.candidates(handle, part);
        let Some(other) = candidates.into_iter().find(|it| self.suits(handle, part, *it)) else {
            return false;
        };
        self.dismiss(absentee);
        self.cast(handle, part, other);
        true
    }

    fn begin_stage(&mut self, handle: GatheringHandle) {
        let Gathering { kind, stage, played, .. } = *self.gathering(handle);
        let stage = &self.tables.gatherings[kind].stages[usize::from(stage)];
        self.gathering_mut(handle).played.get_or_insert(0.0);
        self.set_progress(handle, Progress::UnderWay);
        if played.is_none() {
            let what = Happening::Stage { gathering: handle, kind, stage: stage.name };
            self.announce_gathering(handle, AgentHandle::default(), what);
            self.take_effect_among(handle, &stage.first);
        }
        for agent in self.members(handle) {
            let view = self.view();
            if view.membership(agent).is_some_and(|(it, member)| view.deed_of(it, member).is_some())
            {
                self.stop_part(agent);
            }
        }
    }

    fn review_stage(&mut self, handle: GatheringHandle) {
        self.note_arrivals(handle);
        let (view, gathering) = (self.view(), self.gathering(handle));
        let (terms, stage) = (view.terms_of(gathering), view.stage_of(gathering));
        let is_away = |member: &Member| view.attendance(gathering, member) == Attendance::Away;
        let played = gathering.played.unwrap_or(0.0) + view.now() - gathering.since;
        let has_done = |member: &Member| view.deed_of(gathering, member).is_none();
        let mut attending = gathering.members.iter().filter(|it| it.has_come);
        let is_reached = match &stage.until {
            _ if stage.lasts.is_some_and(|lasts| played >= lasts) => true,
            Some(until) => attending.all(|member| {
                until.condition.holds(&view.eval(self.subjects_in(handle, member.agent)))
            }),
            None => {
                stage.lasts.is_none()
                    && attending.all(has_done)
                    && self.short_part(handle, has_done).is_none()
            }
        };
        let limit =
            stage.waits_up_to.unwrap_or_else(|| match stage.has_own_end() || terms.is_open {
                true => view.longer_of(LONGEST_STAGE).max(stage.lasts.unwrap_or(0.0)),
                false => view.usual_wait(terms) + self.longest_deed(handle),
            });
        let is_any_busy = gathering.members.iter().any(|member| self.is_in_mid_deed(member.agent));
        if is_reached && !is_any_busy {
            self.finish_stage(handle);
        } else if self.deserted_part(handle, is_away).is_some() && !terms.is_open {
            self.set_progress(handle, Progress::Meeting);
        } else if played >= limit && !is_any_busy {
            let is_enough = terms.is_open
                || stage.until.is_none() && self.short_part(handle, has_done).is_none();
            if is_enough {
                self.finish_stage(handle)
            } else {
                self.give_up_stage(handle, Reason::TimedOut)
            }
        } else if let Some(lasts) = stage.lasts.filter(|lasts| played < *lasts) {
            self.state.gatherings.hasten(handle, self.state.clock.after_game(lasts - played));
        }
    }

    fn longest_deed(&self, handle: GatheringHandle) -> f64 {
        let deeds = self.view().stage_of(self.gathering(handle)).deeds.iter().flatten();
        let offers = deeds.map(|deed| &self.tables.offers[self.tables.actions[deed.action].own]);
        offers.map(|offer| f64::from(offer.enter + offer.lasts + offer.exit)).fold(0.0, f64::max)
    }

    /// The member is performing an action that it does only once, and that will end by itself.
    fn is_in_mid_deed(&self, handle: AgentHandle) -> bool {
        let agent = &self.state.agents[handle];
        agent.activity.as_ref().is_some_and(|it| {
            let offer = &self.tables.offers[it.offer];
            matches!(it.motive, Motive::Gathering(_))
                && it.phase == Phase::Perform
                && it.ends != NEVER
                && !self.view().fills_the_stage(handle, offer)
        })
    }

    /// The stage has run its course, or the game says that it has.
    pub fn finish_stage(&mut self, handle: GatheringHandle) {
        let Gathering { kind, stage, played, .. } = *self.gathering(handle);
        let members = self.members(handle);
        let ends_with_stage = |agent: &&AgentHandle| {
            let activity = self.state.agents[**agent].activity.as_ref();
            activity.is_some_and(|it| {
                let offer = &self.tables.offers[it.offer];
                (it.motive, it.phase) == (Motive::Gathering(kind), Phase::Perform)
                    && Some(offer.action) != self.tables.wait
                    && self.view().fills_the_stage(**agent, offer)
            })
        };
        for agent in super::Agents::from_iter(members.iter().filter(ends_with_stage).copied()) {
            self.edit_member(agent, |member| member.is_done = true);
            // One member's effects may have ended another's action.
            if self.state.agents[agent]
                .activity
                .as_ref()
                .is_some_and(|it| it.phase == Phase::Perform)
            {
                self.finish(agent);
            }
        }
        let stages = &self.tables.gatherings[kind].stages;
        if played.is_some() {
            self.take_effect_among(handle, &stages[usize::from(stage)].then);
        }
        match usize::from(stage) + 1 < stages.len() {
            true => self.go_to_stage(handle, stage + 1),
            false => self.end_gathering(handle, None),
        }
    }

    fn give_up_stage(&mut self, handle: GatheringHandle, reason: Reason) {
        let Some(later) = self.view().stage_of(self.gathering(handle)).otherwise else {
            return self.end_gathering(handle, Some(reason));
        };
        self.gathering_mut(handle).failure.get_or_insert(reason);
        self.go_to_stage(handle, later);
    }

    fn go_to_stage(&mut self, handle: GatheringHandle, stage: u8) {
        let now = self.state.clock.now;
        let gathering = self.gathering_mut(handle);
        (gathering.stage, gathering.played) = (stage, None);
        gathering.appointed = gathering.appointed.min(now);
        for member in &mut gathering.members {
            (member.is_done, member.sets_out) = (false, member.sets_out.min(now));
        }
        self.set_progress(handle, Progress::Placing);
        self.review_placing(handle);
    }
}
