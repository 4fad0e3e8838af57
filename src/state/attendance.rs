//! What a gathering asks of its members, who is there, and which seats it keeps.

use super::*;
use crate::geometry::{Location, Vec3};
use crate::logic::Place;
use crate::scenario::{Deed, GatheringKind, ObjectKind, Offer, Relief, Stage, Until, Who};

/// The usual wait for members, in game seconds and in host seconds. The longer counts.
const WAITS_FOR: [f64; 2] = [15.0 * 60.0, 60.0];
/// In an open gathering a member goes on until its needs are below this share of their thresholds.
const HAD_ENOUGH: f32 = 0.25;
/// A gathering within so many game seconds of a shift's start comes before its work.
const OPENS_A_SHIFT: f64 = 10.0 * 60.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attendance {
    There,
    Coming,
    /// It is doing something else, or cannot act.
    Away,
}

impl<'a> WorldRef<'a> {
    #[inline]
    pub fn membership(self, handle: AgentHandle) -> Option<(&'a Gathering, &'a Member)> {
        let gathering = &self.state.gatherings.all[self.state.agents[handle].life().gathering?];
        Some((gathering, gathering.member(handle)?))
    }

    /// Whether the agent is in a gathering, and the time has come to set out for that, or for a shift
    /// that begins with it.
    #[inline]
    pub fn is_expected(self, handle: AgentHandle) -> bool {
        self.membership(handle).is_some_and(|(gathering, member)| {
            let agent = &self.state.agents[handle];
            let shift = agent.life().booking.zip(self.appointment(agent));
            !self.is_before(member.sets_out)
                || shift.is_some_and(|(booking, line)| {
                    (booking.from - gathering.appointed).abs() <= OPENS_A_SHIFT
                        && self.is_work(line)
                })
        })
    }

    pub fn terms_of(self, gathering: &Gathering) -> &'a GatheringKind {
        &self.tables.gatherings[gathering.kind]
    }

    pub fn stage_of(self, gathering: &Gathering) -> &'a Stage {
        &self.terms_of(gathering).stages[usize::from(gathering.stage)]
    }

    /// The longer of so many game seconds and so many host seconds, in game seconds.
    pub fn longer_of(self, [game, host]: [f64; 2]) -> f64 {
        game.max(host * self.state.clock.speed)
    }

    pub fn usual_wait(self, kind: &GatheringKind) -> f64 {
        kind.waits_up_to.unwrap_or(self.longer_of(WAITS_FOR))
    }

    /// How long it waits for a place, or for a member, at its present stage.
    pub fn patience_of(self, gathering: &Gathering) -> f64 {
        self.stage_of(gathering).waits_up_to.unwrap_or(self.usual_wait(self.terms_of(gathering)))
    }

    pub fn is_one_of(self, agent: &Agent, who: &[Who]) -> bool {
        let character = self.character(agent);
        who.is_empty() && !character.mindless
            || who.iter().any(|who| match who {
                Who::Tag(tag) => character.tags.contains(tag),
                Who::Group(id) => agent.extras().groups.contains(&self.state.scenario_groups[*id]),
                Who::Name(name) => agent.identity.name() == &**name,
            })
    }

    /// What the stage has yet to have the member do, if it is under way.
    pub fn deed_of(self, gathering: &Gathering, member: &Member) -> Option<Deed> {
        let deed = self.stage_of(gathering).deeds[usize::from(member.part)];
        deed.filter(|_| gathering.progress == Progress::UnderWay && !member.is_done)
    }

    /// Whether the member's action, on these terms, goes on for as long as its stage does.
    pub fn fills_the_stage(self, handle: AgentHandle, offer: &Offer) -> bool {
        let Some((gathering, member)) = self.membership(handle) else { return false };
        let stage = self.stage_of(gathering);
        let is_wanted = |relief: &Relief| {
            let level = self.level(&self.state.agents[handle], relief.need);
            level.is_some_and(|level| level > HAD_ENOUGH * relief.threshold)
        };
        match self.deed_of(gathering, member).filter(|deed| deed.action == offer.action) {
            None => Some(offer.action) == self.tables.wait,
            Some(_) if self.terms_of(gathering).is_open && offer.reliefs.iter().any(is_wanted) => {
                true
            }
            Some(_) if offer.until == Until::Interrupted => stage.has_own_end(),
            Some(_) if stage.lasts.is_some() => offer.transfers.is_empty(),
            Some(_) => stage.until.is_some() && !offer.has_a_result(),
        }
    }

    pub fn meeting_place(self, gathering: &Gathering) -> Option<Place> {
        match gathering.site {
            Site::At(target) => {
                self.watch_target(target);
                self.assume(|end| self.sweep_of(target, end).is_none_or(Sweep::is_still));
                self.locate(target).map(Place::Point)
            }
            Site::Zone(zone) => Some(Place::Zone(zone)),
            Site::Area(area) => Some(Place::Area(area)),
        }
    }

    /// Where this agent would go to join it.
    pub fn spot_of(self, gathering: &Gathering, agent: AgentHandle) -> Option<Location> {
        self.spot_at(agent, self.meeting_place(gathering)?)
    }

    pub fn attendance(self, gathering: &Gathering, member: &Member) -> Attendance {
        let agent = &self.state.agents[member.agent];
        let is_near =
            || self.meeting_place(gathering).is_some_and(|place| self.is_in(agent, place));
        let activity = agent.activity.as_ref().filter(|it| it.phase != Phase::Exit);
        match activity {
            _ if agent.paused => Attendance::Away,
            // The game brings such a one, in its own time.
            _ if agent.taken || self.character(agent).mindless => {
                if is_near() {
                    Attendance::There
                } else {
                    Attendance::Away
                }
            }
            None if is_near() => Attendance::There,
            None => Attendance::Coming,
            Some(it) if it.motive != Motive::Gathering(gathering.kind) => Attendance::Away,
            Some(it) if it.is_on_its_way() => Attendance::Coming,
            Some(_) => Attendance::There,
        }
    }

    /// Those who stand in a gathering face its middle.
    pub fn facing_in_gathering(self, handle: AgentHandle) -> Option<Vec3> {
        let (gathering, _) = self.membership(handle)?;
        let is_with_them = self.state.agents[handle].activity.as_ref()?.motive
            == Motive::Gathering(gathering.kind);
        let middle = self.locate(gathering.site.target()).filter(|_| is_with_them)?;
        Some(
            self.state
                .map
                .level(middle.position - self.locate(handle.into())?.position)
                .normalized(),
        )
    }

    /// Metres per host second. Members who go on to another place keep to the slowest one's pace.
    #[inline]
    pub fn pace_of_party(self, handle: AgentHandle) -> f32 {
        let agent = &self.state.agents[handle];
        let is_with_them = |agent: &Agent| {
            agent.activity.as_ref().is_some_and(|it| matches!(it.motive, Motive::Gathering(_)))
        };
        let party = self.membership(handle).filter(|(it, member)| {
            it.stage > 0 && it.played.is_none() && member.has_come && is_with_them(agent)
        });
        let members = party.into_iter().flat_map(|(gathering, _)| &gathering.members);
        let speeds =
            members.filter(|it| it.has_come).map(|it| self.state.agents[it.agent].motion.speed);
        speeds.fold(agent.motion.speed, f32::min)
    }

    /// What the gathering would use of such an object, from this stage until it moves on.
    pub fn seats_wanted(self, gathering: &Gathering, stage: u8, kind: &ObjectKind) -> SeatsWanted {
        let mut wanted = SeatsWanted::default();
        for stage in self.terms_of(gathering).stages_in_place(stage) {
            let mut seats = 0;
            for (part, deed) in (0..).zip(&stage.deeds) {
                let offers = kind.offers.iter().map(|id| &self.tables.offers[*id]);
                let offers =
                    offers.filter(|it| *deed == Some(Deed { action: it.action, at: None }));
                let slots = offers.filter_map(|offer| self.slot(offer)).map(|(slot, _)| slot);
                let slots = SmallVec::<[usize; 4]>::from_iter(slots);
                seats += if slots.is_empty() { 0 } else { gathering.in_part(part).count() as u32 };
                for slot in slots {
                    if !wanted.slots.contains(&slot) {
                        wanted.slots.push(slot);
                        wanted.capacity += kind.slots[slot].count;
                    }
                }
            }
            wanted.seats = wanted.seats.max(seats);
        }
        wanted
    }

    /// Whether gatherings keep all the seats of a slot that outsiders have not taken already.
    #[inline]
    pub fn is_kept_for_gathering(self, (handle, slot): (ObjectHandle, usize)) -> bool {
        if self.tables.gatherings.is_empty() {
            return false;
        }
        let (gatherings, object) = (&self.state.gatherings, &self.state.objects[handle]);
        let (mut kept, mut capacity) = (0, 0);
        for gathering in gatherings.holders.get(handle).map(|it| &gatherings.all[it]) {
            let wanted =
                self.seats_wanted(gathering, gathering.sited_at, &self.tables.objects[object.kind]);
            let from = gathering.appointed - self.longer_of(WAITS_FOR);
            if wanted.slots.contains(&slot) && !self.is_before(from) {
                wanted.slots.iter().for_each(|slot| self.watch(|| Topic::staff(handle, *slot)));
                let holders = wanted.slots.iter().flat_map(|slot| object.seats[*slot].holders());
                let is_outsider = |it: &AgentHandle| {
                    let activity = self.state.agents[*it].activity.as_ref();
                    activity.is_some_and(|it| !matches!(it.motive, Motive::Gathering(_)))
                };
                kept += wanted.seats
                    + if capacity == 0 { holders.filter(is_outsider).count() as u32 } else { 0 };
                capacity = wanted.capacity;
            }
        }
        capacity > 0 && kept >= capacity
    }
}

#[derive(Default)]
pub(crate) struct SeatsWanted {
    pub seats: u32,
    pub slots: SmallVec<[usize; 4]>,
    /// Of those slots together.
    pub capacity: u32,
}
