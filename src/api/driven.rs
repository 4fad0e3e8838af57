//! One driven body's part in a frame.

use super::{Intent, Report, World};
use crate::driver::*;
use crate::error::Result;
use crate::geometry::{Location, Vec3};
use crate::ground::Up;
use crate::handle::Handle;
use crate::mind::{AT_HAND, STILL_AT};
use crate::space::{Map, Point};
use crate::state::{Body, Motive, Phase, Reason, Target, Ticket};

/// Heights that differ by less than this are on the same floor.
const HEADROOM: f64 = 1.5;
/// A body this far from where it was needs a new path.
const ASTRAY: f64 = 0.7;
/// A body farther than this from the ground is on a seat.
const OFF_GROUND: f64 = 0.1;
/// Precedence falls by this much for each frame by which a trip began later.
const PRECEDENCE_STEP: u64 = 1 << 24;
/// The engine is not asked for a new way until the target has moved by so many metres.
const AIM_SLACK: f64 = 0.25;

pub(super) struct Turn<'a> {
    world: &'a mut World,
    walker: &'a mut Walker,
    body: &'a BodyState,
    seconds: f64,
    up: Up,
    /// How far the body has come since the last frame.
    moved: f64,
    mover: Mover,
    step: Step,
}

impl<'a> Turn<'a> {
    pub fn new(
        world: &'a mut World,
        walker: &'a mut Walker,
        body: &'a BodyState,
        seconds: f64,
    ) -> Result<Self> {
        let (agent, up) = (world.checked_agent(body.agent)?, world.engine.state.map.up());
        let (at, area, speed): (_, _, f64) = (
            Point::new(body.position, up),
            agent.motion.location.area,
            world.engine.view().walking_speed(body.agent).into(),
        );
        let moved = if walker.cue.is_some() { (at - walker.at).length() } else { f64::INFINITY };
        let is_hosted = agent.motion.body == Body::Hosted;
        let is_free = body.is_driven && is_hosted && !agent.paused && !agent.taken;
        let is_idle_player = agent.activity.is_none()
            && world.scenario().tables().characters[agent.character].mindless;
        if is_hosted && agent.motion.location.position != body.position {
            world.set_position(body.agent, body.position)?;
        }
        if walker.area != area || moved > ASTRAY + speed * seconds {
            (walker.lift, walker.entry, walker.rest, walker.trip.needs_path) =
                (None, None, None, true);
            (walker.velocity, walker.trip.aim) = (Point::default(), None);
        } else if !is_free || is_idle_player {
            walker.velocity = (at - walker.at).direction() * (moved / seconds);
        }
        (walker.at, walker.area) = (at, area);
        let mover = Mover {
            area,
            at,
            radius: body.radius.into(),
            speed,
            stance: if is_free && (!is_idle_player || walker.rest.is_some()) {
                Stance::Yielding
            } else {
                Stance::Fixed
            },
            velocity: walker.velocity,
            pressure: walker.pressure,
            edge: walker.edge,
            ..Mover::default()
        };
        let steering =
            Steering { agent: body.agent, position: body.position, ..Steering::default() };
        let step = Step { steering, slope: 0.0, keeps_to_ground: true, cue: Cue::Idle };
        Ok(Self { world, walker, body, seconds, up, moved, mover, step })
    }

    pub fn begin(mut self, frame: u64) -> Result<(Mover, Step)> {
        let intent = self.world.intent(self.body.agent)?.filter(|_| self.body.is_driven);
        let is_free = self.mover.stance != Stance::Fixed;
        let ticket = intent.map_or(Ticket::default(), |intent| intent.ticket);
        let is_new = std::mem::replace(&mut self.walker.ticket, ticket) != ticket;
        self.walker.trip.aim.take_if(|_| intent.is_none_or(|it| it.phase != Phase::Travel));
        match intent {
            Some(intent) if intent.phase == Phase::Travel => {
                self.step.cue = Cue::Walk(Some(intent.action));
                if is_new {
                    self.set_out(&intent, frame);
                }
                if intent.awaits_report {
                    self.travel(&intent)?;
                } else if self.world.agent(self.body.agent)?.paused {
                    self.step.cue = Cue::Idle;
                }
            }
            Some(intent) => {
                self.step.cue = Cue::Phase(ticket);
                // Its seat may move under it.
                if is_new || self.walker.place != intent.destination.position {
                    self.take_up(&intent, is_new);
                }
                if is_free {
                    self.stay(&intent)?;
                }
            }
            None if is_free => self.settle(),
            None if self.is_player_walking() => self.step.cue = Cue::Walk(None),
            None => self.step.cue = self.world.cue_of_intent(self.body.agent).unwrap_or(Cue::Idle),
        }
        Ok((self.mover, self.step))
    }

    fn is_player_walking(&self) -> bool {
        let is_player = self.world.agent(self.body.agent).is_ok_and(|it| it.mindless && !it.taken);
        is_player && self.walker.velocity.length() > 0.1 * self.mover.speed
    }

    fn map(&self) -> &Map {
        &self.world.engine.state.map
    }

    fn point(&self, position: Vec3) -> Point {
        Point::new(position, self.up)
    }

    fn ground_near(&self, point: Point) -> Point {
        self.point(
            self.map()
                .nearest_ground(Location::new(self.mover.area, point.position(self.up)))
                .position,
        )
    }

    fn report(&mut self, intent: &Intent, report: Report) -> Result<()> {
        self.walker.trip.aim = None;
        self.world.report(self.body.agent, intent.ticket, report)
    }

    fn set_out(&mut self, intent: &Intent, frame: u64) {
        let is_to_point =
            matches!(intent.target, Target::Point(_) | Target::Nothing) && intent.portal.is_none();
        let reach = if is_to_point { self.body.point_reach } else { self.body.reach };
        let walker = &mut *self.walker;
        // Each move of an object gives those who walk to it a new ticket.
        let aim = walker.trip.aim;
        walker.trip = Trip::new(walker.at, intent.within.into(), reach.max(intent.within).into());
        walker.trip.aim = aim;
        // One who only changes course keeps its place in a crowd.
        if walker.precedence == 0 {
            let index = self.body.agent.index() as u64;
            walker.precedence = u64::MAX - frame * PRECEDENCE_STEP - index % (1 << 16) * 256;
        }
        walker.rest = None;
    }

    /// None in an area with no walls, and where the engine finds the way.
    fn berth(&self) -> Option<Berth<'_>> {
        let (map, area) = (self.map(), self.mover.area);
        let has_walls =
            map.has_mesh(area) && map.terrain(area).is_some_and(|it| !it.walls().is_empty());
        (has_walls && !self.body.is_guided).then_some(Berth {
            map,
            area,
            radius: self.mover.radius,
        })
    }

    fn lay_path(&mut self, intent: &Intent) -> Result<()> {
        let agent = &self.world.engine.state.agents[self.body.agent];
        let (way, goal) = (agent.motion.way.version, self.point(intent.destination.position));
        // The engine knows the shortest way, but only the agent knows what to keep clear of.
        let has_own_way = !self.body.is_guided || !agent.extras().known_dangers.is_empty();
        let mut turns = if has_own_way { self.world.route(self.body.agent)? } else { Vec::new() };
        turns.pop();
        let end = if self.body.is_guided { goal } else { self.ground_near(goal) };
        // The core has moved a point that is off the ground onto it. For a command, that will not do.
        let short = match (intent.target, intent.motive, intent.portal) {
            (Target::Point(asked), Motive::Command(_), None) => {
                gap(self.ground_near(self.point(asked.position)), self.point(asked.position))
            }
            _ => gap(end, goal),
        };
        let mut points = Vec::from_iter(turns.iter().map(|turn| self.point(*turn)).chain([end]));
        if let Some(berth) = self.berth() {
            berth.widen(self.mover.at, &mut points);
        }
        let walker = &mut *self.walker;
        walker.path.lay(walker.at, points.into_iter());
        walker.trip.falls_short = short > walker.trip.reach;
        (walker.trip.way, walker.trip.needs_path, walker.trip.since_path) = (way, false, 0.0);
        if !self.body.is_guided && self.map().has_mesh(self.mover.area) {
            let ground = self.ground_near(self.mover.at);
            self.walker.entry =
                Some(ground).filter(|it| (*it - self.mover.at).length() > OFF_GROUND);
        }
        Ok(())
    }

    fn travel(&mut self, intent: &Intent) -> Result<()> {
        let (at, speed) = (self.mover.at, self.mover.speed);
        let trip = self.walker.trip;
        let way = self.world.engine.state.agents[self.body.agent].motion.way.version;
        let is_lost = !self.body.is_guided
            && trip.since_path > 0.25
            && (trip.is_cornered || trip.stalled > 0.5);
        if trip.needs_path || trip.way != way || is_lost {
            self.lay_path(intent)?;
        }
        if let Some(entry) = self.walker.entry {
            self.walker.entry = Some(entry).filter(|_| self.glide_to(entry));
            if self.walker.entry.is_some() {
                return Ok(());
            }
        }
        let is_stopped =
            self.walker.trip.stalled > 0.1 && self.walker.path.metres_left(at) > trip.reach;
        if let Some(berth) = self.berth().filter(|_| is_stopped)
            && let Some(point) = berth.sidestep(at, self.walker.path.next())
        {
            self.walker.path.go_by(at, point);
            self.walker.trip.stalled = 0.0;
        }
        let Some((next, metres_left)) = self.next_point() else { return Ok(()) };
        if self.walker.trip.falls_short {
            // After an edit of the ground, the next beat may pick another place to stand.
            if !self.map().edits.is_empty() {
                return Ok(());
            }
            return self.report(intent, Report::Failed(Reason::Unreachable));
        }
        let way = next - at;
        self.mover.wish = Point::level(way.x, way.y)
            * (1.0 / self.seconds).min(speed / way.length().max(ROUNDING));
        if self.body.is_guided || self.map().has_waypoints(self.mover.area) {
            self.step.slope = way.height / way.length().max(ROUNDING);
        }
        (self.mover.stance, self.mover.metres_left) = (Stance::Walking, metres_left);
        (self.mover.precedence, self.mover.is_squeezing) =
            (self.walker.precedence, self.walker.trip.is_squeezing);
        self.mover.jammed = self.walker.trip.jammed;
        self.step.steering.facing = way.direction().position(self.up);

        let trip = &mut self.walker.trip;
        let verdict = match trip.is_over(metres_left, speed) {
            true => Verdict::Arrived,
            false => trip.judge(self.body, at, [self.moved, metres_left, speed, self.seconds]),
        };
        if trip.stalled > 0.3 {
            self.step.cue = Cue::Idle;
        }
        match verdict {
            Verdict::Going => Ok(()),
            Verdict::Delayed => self.world.report_delay(self.body.agent, intent.ticket),
            Verdict::Stuck => self.report(intent, Report::Failed(Reason::NoProgress)),
            Verdict::Arrived => {
                if intent.within <= AT_HAND && trip.stalled == 0.0 && metres_left > 0.0 {
                    let end = self
                        .body
                        .guide
                        .map_or(self.walker.path.ahead(at, f64::INFINITY), |it| self.point(it.end));
                    self.walker.rest = Some(Rest { at: end, is_seat: false, seconds: 0.25 });
                }
                self.walker.precedence = 0;
                self.report(intent, Report::Done)
            }
        }
    }

    /// The point to head for, and the metres to the end. None until the engine has answered.
    fn next_point(&mut self) -> Option<(Point, f64)> {
        let (at, up, Walker { path, trip, velocity, .. }) =
            (self.mover.at, self.up, &mut *self.walker);
        if !self.body.is_guided {
            path.catch_up(at);
            // A body that is wider than the route's clearance never quite reaches a corner.
            let is_wedged = trip.stalled > 0.1 && velocity.length() > 0.5 * self.mover.speed;
            if is_wedged && (path.next() - at).length() < ASTRAY {
                path.pass_corner();
            }
            let stride = self.mover.speed * self.seconds;
            let next = if (path.next() - at).length() < stride {
                path.ahead(at, stride)
            } else {
                path.next()
            };
            return Some((next, path.metres_left(at)));
        }
        // The guide answers the aim of the last frame.
        let answer = self.body.guide.zip(trip.aim);
        let is_aimed_at = |point: Point| trip.aim.is_some_and(|aim| gap(aim, point) <= AIM_SLACK);
        let is_at_aim = answer.is_some_and(|it| it.0.next.is_none()) && is_aimed_at(path.next())
            || gap(at, path.next()) < 0.2;
        let is_past_corner = is_at_aim && !path.is_on_last_leg();
        if is_past_corner {
            path.pass_corner();
        }
        let is_new = is_past_corner || !is_aimed_at(path.next());
        trip.aim = if is_new { Some(path.next()) } else { trip.aim };
        (self.step.steering.aim, self.step.steering.is_new_aim) =
            (trip.aim.map(|it| it.position(up)), is_new);
        // While the engine finds the way to a target that has moved, the old way serves.
        let (guide, aim) = answer.filter(|it| !is_new || !is_past_corner && it.0.next.is_some())?;
        trip.falls_short =
            !is_new && path.is_on_last_leg() && gap(Point::new(guide.end, up), aim) > trip.reach;
        Some(match guide.next.map(|next| Point::new(next, up)) {
            Some(next) => (
                next,
                path.metres_left(at)
                    .max(gap(at, path.next()))
                    .max((next - at).length() - trip.within),
            ),
            None => (at, 0.0),
        })
    }

    /// A phase other than travel has begun.
    fn take_up(&mut self, intent: &Intent, is_new: bool) {
        let (walker, place) = (&mut *self.walker, Point::new(intent.destination.position, self.up));
        if is_new {
            walker.post = walker.at;
        } else if matches!(intent.target, Target::Object(_)) && intent.queued_behind.is_none() {
            // An object that is moved away leaves its user behind, as if that had been carried off.
            walker.post = walker.post + (place - Point::new(walker.place, self.up));
        }
        (walker.place, walker.precedence) = (intent.destination.position, 0);
        let is_near = intent.portal.is_none()
            && gap(walker.at, place) <= f64::from(STILL_AT + self.body.reach);
        if is_near && intent.queued_behind.is_some() {
            walker.rest = Some(Rest { at: place, is_seat: false, seconds: 4.0 });
        } else if is_near && self.world.has_own_seat(self.body.agent) {
            walker.rest = Some(Rest { at: place, is_seat: true, seconds: 4.0 });
            walker.entry = walker.entry.or(Some(walker.at));
        }
    }

    fn stay(&mut self, intent: &Intent) -> Result<()> {
        let has_post = matches!(intent.target, Target::Object(_) | Target::Agent(_))
            && intent.portal.is_none();
        let off = gap(self.mover.at, self.walker.post)
            .min(gap(self.mover.at, self.point(intent.destination.position)));
        let is_elsewhere = intent.destination.area != self.mover.area;
        if has_post && (off > STILL_AT.into() || is_elsewhere) {
            self.world.set_taken(self.body.agent, true)?;
            return self.world.set_taken(self.body.agent, false);
        }
        if intent.portal.is_some() || intent.seat.is_some() {
            self.mover.stance = Stance::Fixed;
        }
        self.step.steering.facing = self.point(intent.facing).direction().position(self.up);
        self.settle();
        if !intent.awaits_report || !self.body.ends_interactions && self.is_interacting(intent)? {
            return Ok(());
        }
        let is_time_up =
            intent.progress >= 1.0 || intent.progress == 0.0 && self.world.time() > intent.began;
        let cue = Cue::Phase(intent.ticket);
        let is_shown = self.walker.cue == Some(cue);
        (self.step.steering.awaits_animation, self.step.steering.is_time_up) =
            (self.step.cue == cue, is_time_up);
        let is_over = match self.body.animation {
            Animation::Timed => is_time_up,
            animation => animation == Animation::Over,
        };
        if is_shown && is_over {
            self.report(intent, Report::Done)?;
            if intent.portal.is_some() {
                self.world.make_room(self.body.agent)?;
                let there = self.world.agent(self.body.agent)?.location;
                (self.step.steering.movement, self.step.steering.position) =
                    (Movement::Jump, there.position);
                (self.mover.area, self.mover.at) = (there.area, self.point(there.position));
            }
        }
        Ok(())
    }

    fn is_interacting(&self, intent: &Intent) -> Result<bool> {
        let (Phase::Perform, Target::Agent(other)) = (intent.phase, intent.target) else {
            return Ok(false);
        };
        let theirs = self
            .world
            .intent(other)
            .ok()
            .flatten()
            .filter(|it| it.target == self.body.agent.into());
        Ok(theirs
            .is_some_and(|theirs| [intent.motive, theirs.motive].contains(&Motive::Invitation)))
    }

    /// Takes the last steps to where the body is to rest.
    fn settle(&mut self) {
        let Some(mut rest) = self.walker.rest.take() else { return };
        let way = rest.at - self.mover.at;
        rest.seconds -= self.seconds;
        if rest.seconds < 0.0 || way.length() < ROUNDING {
            return;
        }
        self.walker.rest = Some(rest);
        if rest.is_seat {
            self.glide_to(rest.at);
        } else {
            self.mover.wish = way.direction() * self.mover.speed.min(way.length() / self.seconds);
            self.step.steering.facing = way.direction().position(self.up);
            self.step.cue = self
                .walker
                .cue
                .filter(|cue| matches!(cue, Cue::Walk(_)))
                .unwrap_or(Cue::Walk(None));
        }
    }

    /// Returns false if the body is there.
    fn glide_to(&mut self, place: Point) -> bool {
        let way = place - self.mover.at;
        if way.length() >= ROUNDING {
            self.mover.wish = way.direction() * self.mover.speed.min(way.length() / self.seconds);
            (self.mover.stance, self.step.keeps_to_ground) = (Stance::Fixed, false);
        }
        way.length() >= ROUNDING
    }
}

/// The metres between two points, in which heights count only between floors.
fn gap(one: Point, other: Point) -> f64 {
    let way = other - one;
    Point::level(way.length(), (way.height.abs() - HEADROOM).max(0.0)).length()
}
