//! Which side of a door an agent had better be on, when the clock shuts it.

use super::bid::Obstacle;
use super::context::DecisionContext;
use super::foresight::{Prospect, least_stay};
use super::hours::Hours;
use crate::geometry::Location;
use crate::ids::{ActionId, AreaId, PortalKindId};
use crate::interval::Interval;
use crate::limits;
use crate::scenario::Offer;
use crate::space::{Reach, guarded_kinds};
use crate::state::{Booking, Channel, Reason, Subjects, Target, Topic};
use crate::time::GameTime;

/// How long before a door shuts an agent begins to think of it.
const NOTICE: f64 = 4.0 * 3600.0;
/// An appointment within this long after that counts as being behind the door.
const NIGHT: f64 = 8.0 * 3600.0;
/// An appointment that ends within this long after it does not.
const SHIFT_OVERLAP: f64 = 30.0 * 60.0;
/// What is allowed for getting out: the walk times this, and so many turns and game seconds.
const HASTE: f64 = 1.25;
const SPARE_TURNS: f64 = 2.0;
const SPARE_SECONDS: f64 = 120.0;

/// How well an agent would fare in a region: the more of these, the better.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Shelter {
    appointments: u32,
    needs_met: u32,
    needs_met_at_own: u32,
}

/// Where an agent must get to before a door shuts, and what for.
pub(super) struct Exit {
    pub beyond: Location,
    pub purpose: Option<ActionId>,
}

impl DecisionContext<'_> {
    #[inline]
    pub(super) fn has_timed_portals(&self) -> bool {
        self.view.tables.portals.iter().any(|kind| kind.has_hours)
    }

    /// The kinds of portal that are open to the agent and soon will not be, with the time.
    fn closings(&self) -> impl Iterator<Item = (PortalKindId, GameTime)> {
        let kinds = self.view.tables.portals.entries().filter(|(_, kind)| kind.has_hours);
        kinds.filter_map(|(id, kind)| {
            let eval = self.view.eval(Subjects::new(self.handle, Target::Nothing));
            let closing = eval.closing_time(Hours::Condition(kind.guard.as_ref()?))?;
            (!self.view.is_before(closing - NOTICE)).then_some((id, closing))
        })
    }

    /// Refuses a target behind a door that would shut before the agent got in or, if the agent is
    /// better off on this side, before it got out again.
    pub(super) fn check_way_back(&self, prospect: Prospect<'_>) -> Result<(), Obstacle> {
        let Prospect { offer, spot, walk, .. } = prospect;
        let Some(spot) = spot.filter(|spot| spot.area != self.here.area) else { return Ok(()) };
        for (_, closing) in self.closings() {
            let here = self.region(self.here.area, closing);
            if here.contains(spot.area) {
                continue;
            }
            let there = self.region(spot.area, closing);
            let mut seconds = walk;
            if self.shelter(&there, closing).0 < self.shelter(&here, closing).0 {
                let stay = least_stay(offer).max(SPARE_SECONDS);
                seconds = walk + self.time_to_get_out(walk) + Interval::exactly(stay);
            }
            if !self.is_in_time(seconds, closing) {
                return Err(Reason::Closing.into());
            }
        }
        Ok(())
    }

    /// The way out that the agent must take now, if there is one.
    pub(super) fn due_exit(&self) -> Option<Exit> {
        self.closings().find_map(|(kind, closing)| {
            let here = self.region(self.here.area, closing);
            let (own, mut best) = (self.shelter(&here, closing).0, None);
            let is_one_way = self.view.tables.portals[kind].one_way;
            let portals = self.view.state.map.portals().iter().map(|(_, portal)| portal);
            let doors = portals.filter(|portal| portal.kind == kind && portal.enabled);
            let ways = doors.flat_map(|door| {
                [door.ends, [door.ends[1], door.ends[0]]]
                    .into_iter()
                    .take(2 - usize::from(is_one_way))
            });
            for [_, beyond] in
                ways.filter(|[from, to]| here.contains(from.area) && !here.contains(to.area))
            {
                let (shelter, purpose) = self.shelter(&self.region(beyond.area, closing), closing);
                let Some(metres) =
                    (shelter > own).then(|| self.metres(None, beyond, false).ok()).flatten()
                else {
                    continue;
                };
                if best.as_ref().is_none_or(|(other, far, _): &(Shelter, Interval<f32>, _)| {
                    (shelter, -metres.high) > (*other, -far.high)
                }) {
                    best = Some((shelter, metres, Exit { beyond, purpose }));
                }
            }
            let (_, metres, exit) = best?;
            (!self.is_in_time(self.time_to_get_out(self.walking_time(metres)), closing))
                .then_some(exit)
        })
    }

    fn time_to_get_out(&self, walk: Interval) -> Interval {
        let exit = self.current().map_or(0.0, |doing| self.view.tables.offers[doing.offer].exit);
        let spare =
            f64::from(exit) + SPARE_TURNS * self.view.seconds_between_turns() + SPARE_SECONDS;
        walk.map(|seconds| seconds * HASTE + spare)
    }

    /// What the agent could reach from an area, just after this time.
    fn region(&self, from: AreaId, time: GameTime) -> Reach {
        let (view, tables) = (self.view, self.view.tables);
        let eval = view.eval(Subjects::new(self.handle, Target::Nothing));
        let is_shut = |kind: PortalKindId| {
            tables.portals[kind].guard.iter().any(|it| !eval.holds_at(it, time))
        };
        let shut = guarded_kinds(tables).filter(|(kind, _)| is_shut(*kind)).map(|(_, bit)| bit);
        view.watch(|| Topic::ANY_PORTAL);
        view.state.map.reach(tables, from, shut.sum())
    }

    /// Also gives the longest action that the agent could do there.
    fn shelter(&self, region: &Reach, time: GameTime) -> (Shelter, Option<ActionId>) {
        let (view, life) = (self.view, self.agent.life());
        let is_inside = |at: Option<Location>| at.is_some_and(|at| region.contains(at.area));
        let is_kept_there = |booking: &Booking| {
            let line = view
                .schedule(self.agent)
                .and_then(|id| view.tables.schedules[id].get(booking.line as usize));
            let spot = || view.spot_at(self.handle, line?.place?);
            booking.to > time + SHIFT_OVERLAP && booking.from < time + NIGHT && is_inside(spot())
        };
        let is_open = |offer: &Offer, target| {
            let eval = view.eval(Subjects::new(self.handle, target));
            offer.all_guards().all(|guard| eval.holds_at(guard, time))
        };
        let (mut met, mut met_at_own, mut longest) = (0_u64, 0_u64, None::<&Offer>);
        for (kind, offers) in
            self.repertoire.lures.entries().filter(|(_, offers)| !offers.is_empty())
        {
            view.watch(|| Topic::anywhere(Channel::Objects(kind)));
            // Either may be a whole town, so look through the smaller.
            let listing = view.state.sites.of_kind(kind);
            let has_one = match region.areas().nth(limits::ALL_WEIGHED) {
                None => region.areas().any(|area| listing.has_any_in(area)),
                Some(_) => listing.areas().any(|area| region.contains(area)),
            };
            if !has_one {
                continue;
            }
            let own =
                self.own_object(kind).map(Target::from).filter(|own| is_inside(view.locate(*own)));
            for &(offer, lane) in offers {
                let (offer, bit) = (&view.tables.offers[offer], 1 << (lane.0 % u64::BITS));
                if is_open(offer, own.unwrap_or_default()) {
                    met |= bit;
                    met_at_own |= if own.is_some() { bit } else { 0 };
                    longest =
                        longest.filter(|longest| longest.lasts >= offer.lasts).or(Some(offer));
                }
            }
        }
        let appointments =
            life.booking.iter().chain(&life.next).filter(|it| is_kept_there(it)).count() as u32;
        let (needs_met, needs_met_at_own) = (met.count_ones(), met_at_own.count_ones());
        (Shelter { appointments, needs_met, needs_met_at_own }, longest.map(|offer| offer.action))
    }
}
