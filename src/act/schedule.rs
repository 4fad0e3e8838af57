//! Keeps an agent to its schedule, and has it leave in time to arrive.

use smallvec::SmallVec;

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::ids::ScheduleId;
use crate::mind::WALK_MARGIN;
use crate::random::{Dice, Purpose};
use crate::scenario::Appointment;
use crate::state::{Body, Booking, Cause, Motive, Phase, Reason, Subjects, Target, WorldRef};
use crate::time::{DAY, GameTime};

/// Time to spare can shrink a little over twice as fast as time passes, if the agent walks away.
const SPARE_TIME_SHRINKS: f64 = 2.5;
/// The fewest game seconds between reviews, as the time to set out comes near.
const LEAST_WAIT: f64 = 1.0;
/// A line that `does` something, and is no longer than so many game seconds, is not cut short by the walk to the next.
const BRIEF_LINE: f64 = 15.0 * 60.0;

/// One agent's schedule, from the day before yesterday to tomorrow.
struct Diary<'a> {
    view: WorldRef<'a>,
    handle: AgentHandle,
    lines: &'a [Appointment],
}

/// The lines of a schedule that apply, laid out over its days.
struct Timetable(SmallVec<[Booking; 32]>);

impl Timetable {
    fn at(&self, time: GameTime) -> Option<Booking> {
        self.0.iter().copied().rfind(|booking| (booking.from..booking.to).contains(&time))
    }

    fn turn_after(&self, time: GameTime) -> Option<GameTime> {
        let turns = self.0.iter().flat_map(|booking| [booking.from, booking.to]);
        turns.filter(|turn| *turn > time).reduce(f64::min)
    }

    /// The next line that replaces `current`, with `from` set to the moment at which it does.
    fn next(&self, now: GameTime, current: Option<Booking>) -> Option<Booking> {
        let turns = std::iter::successors(self.turn_after(now), |turn| self.turn_after(*turn));
        let mut takeovers = turns.filter_map(|from| Some(Booking { from, ..self.at(from)? }));
        takeovers
            .find(|next| current.is_none_or(|held| (held.line, held.to) != (next.line, next.to)))
    }
}

impl Diary<'_> {
    fn timetable(&self) -> Timetable {
        Timetable(
            self.bookings().filter(|it| it.to > self.view.now() && self.applies(it)).collect(),
        )
    }

    fn bookings(&self) -> impl Iterator<Item = Booking> {
        let (view, dice) = (self.view, Dice::new(self.view.state.seed, self.handle));
        let today = i64::from(view.day()) - 1;
        (0..).zip(self.lines).flat_map(move |(line, appointment)| {
            let is_on =
                move |day: &i64| appointment.days >> view.tables.calendar.weekday(*day) & 1 == 1;
            (today - 2..=today + 1).filter(is_on).map(move |day| {
                let roll = f64::from(dice.roll(Purpose::Jitter, [line as u64, day as u64]));
                let from = day as f64 * DAY + appointment.from - view.tables.clock.start;
                let from = from + appointment.jitter * (2.0 * roll - 1.0);
                Booking { line, from, to: from + appointment.length }
            })
        })
    }

    fn applies(&self, booking: &Booking) -> bool {
        let eval = self.view.eval(Subjects::new(self.handle, Target::Nothing));
        self.lines[booking.line as usize]
            .guard
            .as_ref()
            .is_none_or(|guard| guard.condition.holds(&eval))
    }

    /// A bit for each line whose `when` holds.
    fn conditions_met(&self) -> u64 {
        let holds = |line: &Appointment| {
            let subjects = Subjects::new(self.handle, Target::Nothing);
            line.guard
                .as_ref()
                .is_some_and(|guard| guard.condition.holds(&self.view.eval(subjects)))
        };
        self.lines.iter().fold(0, |bits: u64, line| bits.rotate_left(1) ^ u64::from(holds(line)))
    }

    /// Game seconds before a line begins at which the agent must set out, and whether it has a way.
    fn lead(&self, line: u32) -> (f64, bool) {
        let (view, line) = (self.view, &self.lines[line as usize]);
        let (agent, traveller) =
            (&view.state.agents[self.handle], view.traveller(self.handle, false));
        let Some(place) =
            view.workplace(line).filter(|place| !view.is_at(agent, *place, traveller.from))
        else {
            return (0.0, true);
        };
        let spot = view.spot_at(self.handle, place);
        let route = spot.and_then(|spot| view.route(&traveller, spot).ok());
        let host_seconds = route.map_or(0.0, |route| route.metres / agent.motion.speed);
        let lead = f64::from(host_seconds) * view.state.clock.speed * WALK_MARGIN + line.early;
        (lead, spot.is_none() || route.is_some())
    }

    /// The booking that applies now, the one after it, and when to review them.
    fn review(&self) -> (Option<Booking>, Option<Booking>, GameTime) {
        let (view, now) = (self.view, self.view.now());
        let agent = &view.state.agents[self.handle];
        // An agent that has set out does not turn back, though the remaining walk gets shorter.
        if let Some(held) =
            agent.life().booking.filter(|held| now < held.from && self.applies(held))
        {
            return (Some(held), None, held.from);
        }
        let timetable = self.timetable();
        let (current, turn) = (timetable.at(now), timetable.turn_after(now).unwrap_or(f64::MAX));
        let latest = turn.min(now + DAY / 2.0);
        let Some(next) = timetable.next(now, current) else { return (current, None, latest) };
        let (lead, has_way) = self.lead(next.line);
        // The news is read to its end, though that makes the reader late for her desk.
        let brief = current.filter(|it| {
            let line = &self.lines[it.line as usize];
            line.action.is_some() && line.length <= BRIEF_LINE
        });
        let sets_out = brief.map_or(f64::MIN, |it| it.to.min(next.from)).max(next.from - lead);
        let spare = sets_out - now;
        if spare <= 0.0 {
            return (Some(next), None, next.from);
        }
        // An agent that stands still can wait for all of its spare time. If it starts a walk,
        // `review_schedule_sooner` brings the review forward. A way that is shut may open.
        let may_move = agent.motion.walk.is_some() || agent.motion.body == Body::Hosted || !has_way;
        let least_wait = LEAST_WAIT.max(view.seconds_between_turns());
        let wait = if may_move { (spare / SPARE_TIME_SHRINKS).max(least_wait) } else { spare };
        (current, Some(next), latest.min(now + wait.min(spare)))
    }
}

impl<'a> WorldRef<'a> {
    /// Whether the time for a review has come, or a line's `when` has turned since the last.
    #[inline]
    pub(super) fn must_review_schedule(self, handle: AgentHandle) -> bool {
        let life = self.state.agents[handle].life();
        self.diary(handle).is_some_and(|diary| {
            life.review_at <= self.now() || diary.conditions_met() != life.conditions_met
        })
    }

    #[inline]
    fn diary(self, handle: AgentHandle) -> Option<Diary<'a>> {
        let lines = &self.tables.schedules[self.schedule(&self.state.agents[handle])?];
        Some(Diary { view: self, handle, lines })
    }
}

impl WorldMut<'_> {
    #[inline]
    pub fn keep_schedule(&mut self, handle: AgentHandle) {
        let view = self.view();
        if let Some(diary) = view.diary(handle).filter(|_| view.must_review_schedule(handle)) {
            let ((booking, next, review_at), conditions_met) =
                (diary.review(), diary.conditions_met());
            self.book(handle, booking, next);
            let life = self.state.agents[handle].life_mut();
            (life.review_at, life.conditions_met) = (review_at, conditions_met);
        }
    }

    /// The agent is about to walk for `seconds` of game time, perhaps away from its next
    /// appointment.
    pub(super) fn review_schedule_sooner(&mut self, handle: AgentHandle, seconds: f64) {
        if self.view().schedule(&self.state.agents[handle]).is_some() {
            let review_at = &mut self.state.agents[handle].life_mut().review_at;
            *review_at = (*review_at - (SPARE_TIME_SHRINKS - 1.0) * seconds).max(0.0);
        }
    }

    /// Makes a review due now, since the way to the next appointment may have grown by any amount.
    pub fn review_schedule(&mut self, handle: AgentHandle) {
        self.review_schedule_sooner(handle, f64::INFINITY);
    }

    pub fn set_schedule(&mut self, handle: AgentHandle, schedule: Option<ScheduleId>) {
        self.book(handle, None, None);
        let life = self.state.agents[handle].life_mut();
        (life.schedule, life.review_at) = (Some(schedule), 0.0);
        self.state.wake_in_turn(handle);
    }

    fn book(&mut self, handle: AgentHandle, booking: Option<Booking>, next: Option<Booking>) {
        let agent = &mut self.state.agents[handle];
        let before = std::mem::replace(&mut agent.life_mut().booking, booking);
        let was_next = std::mem::replace(&mut agent.life_mut().next, next);
        if before != booking {
            self.state.wake(handle);
        } else if was_next != next {
            self.state.disturb(handle);
        }
        let agent = &self.state.agents[handle];
        let is_idling = |motive| matches!(motive, Motive::Schedule | Motive::Idle);
        let is_on_errand =
            agent.dealings().errand.is_some_and(|errand| errand.cause == Cause::Schedule);
        if before.map(|old| old.line) != booking.map(|new| new.line)
            && (is_on_errand
                || agent.activity.as_ref().is_some_and(|activity| is_idling(activity.motive)))
        {
            self.end_line(handle);
        }
    }

    /// A person who has paid for a meal eats up, though the mealtime is over.
    fn end_line(&mut self, handle: AgentHandle) {
        let is_eating = self.state.agents[handle].activity.as_ref().is_some_and(|it| {
            (it.motive, it.phase) == (Motive::Schedule, Phase::Perform)
                && self.tables.offers[it.offer].is_rationed
                && self.tables.is_meal(&self.tables.offers[it.offer])
        });
        if is_eating && self.tables.has_humans {
            self.activity_mut(handle).motive = Motive::Need;
            self.activity_changed(handle);
        } else {
            self.leave_when_finished(handle, Reason::ScheduleTurned);
        }
    }
}
