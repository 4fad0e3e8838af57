//! Keeps an agent to its schedule, and has it leave in time to arrive.

use super::{Haste, WorldMut};
use crate::handle::AgentHandle;
use crate::ids::ScheduleId;
use crate::random::{Dice, Purpose};
use crate::scenario::Appointment;
use crate::state::{
    Body, Booking, Cause, Detail, Motive, Outcome, Reason, Subjects, Target, WorldRef,
};
use crate::time::{DAY, GameTime};

/// Allows for a walk that is not quite as planned.
const WALK_MARGIN: f64 = 1.1;
/// Time to spare can shrink a little over twice as fast as time passes, if the agent walks away.
const SPARE_TIME_SHRINKS: f64 = 2.5;
/// Game seconds between the last looks at the clock.
const LEAST_WAIT: f64 = 1.0;

/// One agent's schedule, from the day before yesterday to tomorrow.
struct Diary<'a> {
    view: WorldRef<'a>,
    handle: AgentHandle,
    lines: &'a [Appointment],
}

impl Diary<'_> {
    fn bookings(&self) -> impl Iterator<Item = Booking> {
        let (view, dice) = (self.view, Dice::new(self.view.state.seed, self.handle));
        let today = i64::from(view.day()) - 1;
        (0..).zip(self.lines).flat_map(move |(line, it)| {
            let is_on = move |day: &i64| it.days >> view.tables.calendar.weekday(*day) & 1 == 1;
            (today - 2..=today + 1).filter(is_on).map(move |day| {
                let roll = f64::from(dice.roll(Purpose::Jitter, [line as u64, day as u64]));
                let from = day as f64 * DAY + it.from - view.tables.clock.start;
                let from = from + it.jitter * (2.0 * roll - 1.0);
                Booking { line, from, to: from + it.length }
            })
        })
    }

    fn applies(&self, booking: &Booking) -> bool {
        let eval = self.view.eval(Subjects::new(self.handle, Target::Nothing));
        self.lines[booking.line as usize].guard.as_ref().is_none_or(|it| it.condition.holds(&eval))
    }

    fn at(&self, time: GameTime) -> Option<Booking> {
        self.bookings().filter(|it| (it.from..it.to).contains(&time) && self.applies(it)).last()
    }

    fn turn_after(&self, time: GameTime) -> Option<GameTime> {
        self.bookings().flat_map(|it| [it.from, it.to]).filter(|it| *it > time).reduce(f64::min)
    }

    /// The next line to take over from `current`, as from the moment at which it does.
    fn next(&self, current: Option<Booking>) -> Option<Booking> {
        let turns =
            std::iter::successors(self.turn_after(self.view.now()), |it| self.turn_after(*it));
        let mut takeovers = turns.filter_map(|from| Some(Booking { from, ..self.at(from)? }));
        takeovers.find(|next| current.is_none_or(|it| (it.line, it.to) != (next.line, next.to)))
    }

    /// Game seconds before a line begins at which the agent must set out.
    fn lead(&self, line: u32) -> f64 {
        let (view, line) = (self.view, &self.lines[line as usize]);
        let (agent, traveller) =
            (&view.state.agents[self.handle], view.traveller(self.handle, false));
        let Some(place) = line.place.filter(|it| !view.is_at(agent, *it, traveller.from)) else {
            return 0.0;
        };
        let spot = view.spot_at(self.handle, place);
        let route = spot.and_then(|spot| view.state.map.route(view.tables, &traveller, spot));
        let host_seconds = route.map_or(0.0, |route| route.metres / agent.motion.speed);
        f64::from(host_seconds) * view.state.clock.speed * WALK_MARGIN + line.early
    }

    /// What the agent should be keeping now, and when to look again.
    fn review(&self, held: Option<Booking>, least_wait: f64) -> (Option<Booking>, GameTime) {
        let now = self.view.now();
        // Once it has set out it does not turn back, though the rest of the way gets shorter.
        if let Some(held) = held.filter(|it| now < it.from && self.applies(it)) {
            return (Some(held), held.from);
        }
        let (current, turn) = (self.at(now), self.turn_after(now).unwrap_or(f64::MAX));
        let latest = turn.min(now + DAY / 2.0);
        let Some(next) = self.next(current) else { return (current, latest) };
        let spare = next.from - self.lead(next.line) - now;
        if spare <= 0.0 {
            return (Some(next), next.from);
        }
        (current, latest.min(now + (spare / SPARE_TIME_SHRINKS).max(spare.min(least_wait))))
    }
}

impl WorldMut<'_> {
    #[inline]
    pub fn keep_schedule(&mut self, handle: AgentHandle) {
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        // A far agent that stands still can wait out the last stretch. It looks again if it walks off.
        let (is_far, recheck) = (agent.detail == Detail::Far, view.tables.choice.recheck_every);
        let may_move = agent.motion.walk.is_some() || agent.motion.body == Body::Hosted;
        let notice = if is_far && may_move { recheck } else { 0.0 };
        let is_due = agent.life().review_at <= view.now() + notice;
        let Some(schedule) = view.schedule(agent).filter(|_| is_due) else { return };
        let least_wait = if is_far && !may_move { recheck.max(LEAST_WAIT) } else { LEAST_WAIT };
        let diary = Diary { view, handle, lines: &view.tables.schedules[schedule] };
        let (booking, mut review_at) = diary.review(agent.life().booking, least_wait);
        if diary.lines.iter().any(|line| line.guard.is_some()) {
            review_at = review_at.min(view.now() + recheck);
        }
        self.book(handle, booking);
        self.state.agents[handle].life_mut().review_at = review_at;
    }

    pub fn set_schedule(&mut self, handle: AgentHandle, schedule: Option<ScheduleId>) {
        self.book(handle, None);
        let life = self.state.agents[handle].life_mut();
        (life.schedule, life.review_at) = (Some(schedule), 0.0);
        self.state.wake_in_turn(handle);
    }

    fn book(&mut self, handle: AgentHandle, booking: Option<Booking>) {
        let agent = &mut self.state.agents[handle];
        let before = std::mem::replace(&mut agent.life_mut().booking, booking);
        let is_idling = |motive| matches!(motive, Motive::Schedule | Motive::Idle);
        let is_on_errand =
            agent.dealings().errand.is_some_and(|errand| errand.cause == Cause::Schedule);
        if before.map(|it| it.line) != booking.map(|it| it.line)
            && (is_on_errand || agent.activity.as_ref().is_some_and(|it| is_idling(it.motive)))
        {
            self.leave(handle, Outcome::Interrupted, Some(Reason::ScheduleTurned), Haste::Calm);
        }
    }
}
