//! Weighs an action over its whole length: will it still be open, and does it fit the schedule?
//!
//! Foresight only ever refuses a bid, so every ceiling on bids still holds.

use super::bid::{Drive, Obstacle, RefusedPart};
use super::context::DecisionContext;
use super::want::Wants;
use crate::geometry::Location;
use crate::interval::Interval;
use crate::scenario::{Appointment, Offer, Relief, Until, Urgency};
use crate::state::{Booking, Gathering, Member, Motive, Rank, Reason, Site, Subjects, Target};
use crate::time::{DAY, GameTime};

/// A long action, such as sleep, ends this long before the agent must set out.
const TIME_TO_GET_READY: f64 = 45.0 * 60.0;
/// For so long into an appointment, one who is not there yet does nothing else on the way.
const HURRY: f64 = 3600.0;
/// Work that pays at its end, and is no longer than this, is not begun unless it can be finished.
const BRIEF: f64 = 30.0 * 60.0;
/// Game seconds. A pastime or a chore that lasts longer waits for the end of a shift.
const SHORT_BREAK: f32 = 10.0 * 60.0;
const QUICK_MEAL: f64 = 10.0 * 60.0;
/// A walk of over `FEW_STEPS` game seconds is made only for so many seconds of a shift's work.
const WORTH_A_WALK: f64 = 5.0 * 60.0;
const FEW_STEPS: f64 = 30.0;
/// Work this near to a gathering goes on until that begins.
const WITHIN_CALL_METRES: f32 = 5.0;
/// No more than this is allowed for the way to an appointment.
const LONGEST_WAY: f64 = 3.0 * 3600.0;
/// Allows for a walk that is not quite as planned.
pub(crate) const WALK_MARGIN: f64 = 1.1;

/// An action as it would be carried out.
#[derive(Clone, Copy)]
pub(super) struct Prospect<'a> {
    pub offer: &'a Offer,
    pub subjects: Subjects,
    pub spot: Option<Location>,
    /// Game seconds until the agent is there.
    pub walk: Interval,
}

impl DecisionContext<'_> {
    /// Whether [`check_ahead`](Self::check_ahead) could refuse the offer.
    #[inline]
    pub(super) fn may_be_ill_timed(&self, offer: &Offer) -> bool {
        let life = self.agent.life();
        offer.has_hours
            || life.next.is_some()
            || life.booking.is_some()
            || life.gathering.is_some()
            || self.has_timed_portals()
    }

    pub(super) fn check_ahead(
        &self,
        wants: &Wants,
        prospect: Prospect<'_>,
        drive: &Drive,
        is_under_way: bool,
    ) -> Result<(), Obstacle> {
        if !is_under_way {
            self.check_hours(prospect)?;
            self.check_rush(prospect, drive)?;
            self.check_way_back(prospect)?;
            self.check_rest_of_shift(prospect, drive.motive)?;
        }
        let is_free = match drive.motive {
            _ if drive.rank != Rank::Normal => true,
            Motive::Need | Motive::Score | Motive::Errand(_) => {
                self.fits_schedule(wants, prospect, drive.motive, is_under_way)
                    && self.fits_gathering(wants, prospect, is_under_way)
            }
            Motive::Role(_) | Motive::Schedule => !self.is_called_from_work(prospect, drive),
            _ => true,
        };
        if is_free { Ok(()) } else { Err(Reason::Appointment.into()) }
    }

    /// Whether so many seconds from now are over by the deadline. A forecast ends before that turns.
    pub(super) fn is_in_time(&self, seconds: Interval, deadline: GameTime) -> bool {
        let times = self.view.times();
        let at_best = times.low + seconds.low <= deadline;
        if at_best != (times.high + seconds.high <= deadline) {
            self.view.cannot_foresee();
        }
        at_best
    }

    fn check_hours(
        &self,
        Prospect { offer, subjects, walk, .. }: Prospect<'_>,
    ) -> Result<(), Obstacle> {
        let eval = self.view.eval(subjects);
        for (position, guard) in offer.all_guards().enumerate().filter(|_| offer.has_hours) {
            let stay = if position < offer.guards.len() { least_stay(offer) } else { 0.0 };
            let is_open = |closing| self.is_in_time(walk.map(|walk| walk + stay), closing);
            let mut closings = self
                .view
                .tables
                .hours_behind(offer, guard)
                .filter_map(|hours| eval.closing_time(hours));
            if walk.high + stay > 0.0 && !closings.all(is_open) {
                return Err(Obstacle::new(Reason::Closing, RefusedPart::Guard(position as u32)));
            }
        }
        Ok(())
    }

    /// A line's work ends with the line, or at a break within it. So an errand for it is begun only if half of that fits, and
    /// nobody sets out for work that would be over as they arrive.
    fn check_rest_of_shift(&self, prospect: Prospect<'_>, motive: Motive) -> Result<(), Obstacle> {
        let (view, Prospect { offer, walk, .. }) = (self.view, prospect);
        let shift = self.agent.life().booking.zip(view.appointment(self.agent));
        let Some((booking, line)) = shift.filter(|(_, line)| line.length < DAY) else {
            return Ok(());
        };
        let half = f64::from(offer.lasts) / 2.0;
        let least = match motive {
            Motive::Errand(duty) if offer.pays_at_end() => {
                view.duties(line).any(|it| it == duty).then_some(half)
            }
            Motive::Role(role) if line.role == Some(role) && offer.reliefs.is_empty() => {
                (line.length > Offer::LONG && walk.low > FEW_STEPS)
                    .then_some(half.min(WORTH_A_WALK))
            }
            _ => None,
        };
        let fits = least.is_none_or(|least| {
            let seconds = walk.map(|it| it + least);
            let pause =
                self.agent.life().next.filter(|it| view.tables.has_humans && it.from < booking.to);
            let pause =
                pause.and_then(|it| Some((it.from, view.lines(self.agent).get(it.line as usize)?)));
            match pause {
                Some((from, line)) => {
                    self.is_in_time(seconds + self.way_to(line, prospect.spot), from)
                }
                None => self.is_in_time(seconds, booking.to),
            }
        });
        if fits { Ok(()) } else { Err(Reason::ScheduleTurned.into()) }
    }

    fn fits_schedule(
        &self,
        wants: &Wants,
        prospect: Prospect<'_>,
        motive: Motive,
        is_under_way: bool,
    ) -> bool {
        let (view, life, offer) = (self.view, self.agent.life(), prospect.offer);
        let (is_long, least) = (offer.is_long(), self.least_worthwhile(offer));
        let Some(schedule) = view.schedule(self.agent).filter(|_| least.is_some() || !is_under_way)
        else {
            return true;
        };
        let clashing = |booking: Option<Booking>| {
            let line = view.tables.schedules[schedule].get(booking?.line as usize)?;
            self.clashes_with(line, prospect).then_some((booking?, line))
        };
        if motive == Motive::Need
            && !is_under_way
            && view
                .appointment(self.agent)
                .is_some_and(|line| line.length < DAY && view.is_work(line))
            && self.is_only_for_fun(wants, offer)
        {
            return false;
        }
        if let Some((booking, line)) = clashing(life.booking) {
            let is_away = || line.place.is_some_and(|place| !view.is_in(self.agent, place));
            // One who has left the place for a meal is not on the way to it.
            let may_hurry = is_long || !is_under_way;
            let has_set_out = !matches!(motive, Motive::Errand(_))
                && (view.is_before(booking.from)
                    || may_hurry && view.is_before(booking.from + HURRY) && is_away());
            let is_pastime =
                || line.priority >= Appointment::STAY as f32 && self.view.tables.is_pastime(offer);
            let can_wait = is_long || self.can_wait_for(line, offer) || is_pastime();
            let fits = !(has_set_out || can_wait && motive == Motive::Need);
            // What a person does away from one line must still leave time for the next.
            if !fits || !view.tables.has_humans {
                return fits;
            }
        }
        let Some((next, line)) = clashing(life.next) else { return true };
        let stay = match is_under_way {
            true => Interval::exactly(0.0),
            false => self.duration(wants, offer).map(|it| it.min(least.unwrap_or(it))),
        };
        let deadline = deadline(offer, next, line);
        let seconds = prospect.walk + stay;
        view.times().high + seconds.high + LONGEST_WAY <= deadline
            || self.is_in_time(seconds + self.way_to(line, prospect.spot), deadline)
    }

    /// Whether the offer also meets basic needs, but none of them is due. Nobody leaves work for the hot
    /// tub on the pretext of the cold.
    fn is_only_for_fun(&self, wants: &Wants, offer: &Offer) -> bool {
        let needs = &self.view.tables.needs;
        let is_due = |relief: &Relief| {
            let lane = self.character.lane(relief.need).filter(|_| needs[relief.need].is_basic);
            lane.is_some_and(|lane| wants.motivation(lane) >= relief.threshold)
        };
        offer.reliefs.len() > 1
            && offer.lasts > SHORT_BREAK
            && offer.reliefs.iter().any(|it| needs[it.need].is_secondary)
            && !offer.reliefs.iter().any(is_due)
    }

    /// For sleep or a meal, which is begun if only a part fits and is then cut short: that part, in game seconds.
    fn least_worthwhile(&self, offer: &Offer) -> Option<f64> {
        offer.is_long().then_some(Offer::LONG).or(self
            .view
            .tables
            .is_meal(offer)
            .then_some(QUICK_MEAL))
    }

    /// When the agent must break off a long action for its next appointment, if they clash.
    pub(super) fn time_to_get_up(&self) -> Option<GameTime> {
        let (tables, next) = (self.view.tables, self.agent.life().next?);
        let offer = Some(&tables.offers[self.current()?.offer]).filter(|it| it.is_long())?;
        let line = tables.schedules[self.view.schedule(self.agent)?].get(next.line as usize)?;
        let spot = self.view.spot(offer, self.current()?.target);
        let (subjects, walk) =
            (Subjects::new(self.handle, Target::Nothing), Interval::exactly(0.0));
        self.clashes_with(line, Prospect { offer, subjects, spot, walk })
            .then(|| deadline(offer, next, line) - self.way_to(line, spot).high + 1.0)
    }

    /// A gathering with a `time` is an appointment too, from its casting until the agent is there.
    fn appointed_gathering(&self) -> Option<(&Gathering, &Member)> {
        self.view.membership(self.handle).filter(|(gathering, _)| {
            let terms = self.view.terms_of(gathering);
            terms.time.is_some() && terms.urgency != Urgency::Idle && gathering.site != Site::NONE
        })
    }

    /// Whether it is time for a gathering that matters more than this work, and is held elsewhere.
    fn is_called_from_work(&self, prospect: Prospect<'_>, drive: &Drive) -> bool {
        self.appointed_gathering().is_some_and(|(gathering, _)| {
            let site = Some(gathering.site.target()).filter(|it| !it.moves_by_itself());
            let site = site.and_then(|it| self.view.locate(it));
            let is_near =
                |work: Location| site.is_some_and(|site| site.distance(work) <= WITHIN_CALL_METRES);
            prospect.spot.is_some_and(|work| !is_near(work))
                && self.view.terms_of(gathering).priority > drive.factors.urge
                && !gathering.has_begun()
                && self.view.is_expected(self.handle)
        })
    }

    fn fits_gathering(&self, wants: &Wants, prospect: Prospect<'_>, is_under_way: bool) -> bool {
        let Some((gathering, member)) = self.appointed_gathering() else { return true };
        let (terms, offer) = (self.view.terms_of(gathering), prospect.offer);
        let is_pastime = self.view.tables.is_pastime(offer) && !offer.is_brief() && !terms.is_open;
        match offer.is_long() {
            true if offer.is_sleep() => self.view.is_before(member.sets_out - TIME_TO_GET_READY),
            true => self.view.is_before(member.sets_out),
            // Dinner does not wait for the end of a chapter.
            false if is_pastime && !self.view.is_before(member.sets_out) => false,
            false if is_under_way || member.has_come || gathering.has_begun() => true,
            false => self.is_in_time(prospect.walk + self.duration(wants, offer), member.sets_out),
        }
    }

    /// Whether the line binds the agent to be elsewhere, or to do something else.
    fn clashes_with(&self, line: &Appointment, Prospect { offer, spot, .. }: Prospect<'_>) -> bool {
        let view = self.view;
        let mut actions = view.duties(line).peekable();
        let is_binding = actions.peek().is_some() || line.priority > 0.0 && line.place.is_some();
        let is_there = |place| match spot {
            Some(spot) => view.is_at(self.agent, place, spot),
            None => view.is_in(self.agent, place),
        };
        is_binding
            && line.length < DAY
            && !actions.any(|action| action == offer.action)
            && (self.can_wait_for(line, offer) || !line.place.is_some_and(is_there))
    }

    /// Secondary needs wait for what a line `does`. For work or sleep, all but basic needs do, except for a
    /// short break such as for coffee.
    fn can_wait_for(&self, line: &Appointment, offer: &Offer) -> bool {
        let needs = || offer.reliefs.iter().map(|relief| &self.view.tables.needs[relief.need]);
        let is_an_attraction = offer.has_hours && self.view.tables.is_leisure(offer);
        let waits_for_work = || {
            (offer.lasts > SHORT_BREAK || is_an_attraction)
                && needs().all(|it| !it.is_basic)
                && (self.view.is_work(line) || self.view.is_bedtime(line))
        };
        line.action.is_some() && self.view.tables.is_pastime(offer)
            || !offer.reliefs.is_empty() && waits_for_work()
    }

    /// Game seconds from `spot`, or else from where the agent is, to the line's place.
    fn way_to(&self, line: &Appointment, spot: Option<Location>) -> Interval {
        let place = self.view.workplace(line).and_then(|it| self.view.spot_at(self.handle, it));
        let metres = place.and_then(|place| self.metres(spot, place, false).ok());
        let seconds = metres.map_or(Interval::exactly(0.0), |metres| self.walking_time(metres));
        seconds.map(|seconds| (seconds * WALK_MARGIN).min(LONGEST_WAY))
    }

    pub(super) fn walking_time(&self, metres: Interval<f32>) -> Interval {
        metres.map(|metres| f64::from(metres * self.seconds_per_metre))
    }

    /// Game seconds that the action would take for this agent, from its enter phase to its exit.
    pub(super) fn duration(&self, wants: &Wants, offer: &Offer) -> Interval {
        let to_zero = |relief: &Relief| {
            let lane = self.character.lane(relief.need)?;
            let other = wants.opposite()[lane.block()].level[lane.within()];
            Some(Interval::between(wants.level(lane), other).map(|level| level / relief.fall))
        };
        let longer = |a: Interval<f32>, b: Interval<f32>| Interval {
            low: a.low.max(b.low),
            high: a.high.max(b.high),
        };
        let performed = match offer.until {
            Until::Satisfied if !offer.is_rationed => {
                let needed =
                    offer.reliefs.iter().filter_map(to_zero).fold(Interval::exactly(0.0), longer);
                match self.view.tables.is_leisure(offer) {
                    true => needed.map(|it| it.clamp(offer.lasts, 2.0 * offer.lasts)),
                    false => needed,
                }
            }
            Until::Interrupted => Interval::exactly(0.0),
            _ => Interval::exactly(offer.lasts),
        };
        performed.map(|seconds| f64::from(offer.enter + seconds + offer.exit))
    }
}

/// For how long an action must be able to go on, to be worth beginning.
pub(super) fn least_stay(offer: &Offer) -> f64 {
    let whole = f64::from(offer.enter + offer.lasts);
    if offer.pays_at_end() && whole <= BRIEF {
        whole
    } else if offer.is_brief() || offer.reliefs.is_empty() {
        0.0
    } else {
        QUICK_MEAL
    }
}

/// When an agent that does this must be at its next appointment.
fn deadline(offer: &Offer, next: Booking, line: &Appointment) -> GameTime {
    next.from - line.early - if offer.is_sleep() { TIME_TO_GET_READY } else { 0.0 }
}
