//! A claim from afar is only a notice. It steers others elsewhere, and gives way to one who is far nearer.

use crate::geometry::Location;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::interval::Interval;
use crate::scenario::{Offer, Provider};
use crate::state::{Motive, Rank, Reason, Subjects, Target, WorldRef};

/// A claim gives way if its holder is this much more than twice as far off as the one who asks.
pub(super) const AFAR_METRES: f32 = 10.0;
/// How far off one in another area counts as.
const ELSEWHERE_METRES: f32 = 40.0;
/// The factor on a bid for what another has claimed, so that something free is preferred. That holds only
/// for what is less than `AFAR_METRES` farther.
pub(super) const CLAIMED: f32 = 0.7;

impl WorldRef<'_> {
    /// One who has a seat in the slot, and would give it up to the asker.
    pub fn outrun_holder(
        self,
        asker: AgentHandle,
        rank: Rank,
        (handle, slot): (ObjectHandle, usize),
    ) -> Option<AgentHandle> {
        let (object, seats) =
            (&self.state.objects[handle], &self.state.objects[handle].seats[slot]);
        if rank == Rank::Idle || self.waiting_before(seats, asker) > 0 {
            return None;
        }
        seats
            .holders()
            .find(|holder| self.outruns(asker, *holder, (handle.into(), object.location)))
    }

    /// An agent that is a target takes so many at a time for each of its offers. Gives the one who must
    /// make room, if any must.
    pub fn room_at_agent(
        self,
        offer: &Offer,
        subjects: Subjects,
        motive: Motive,
    ) -> Result<Option<AgentHandle>, Reason> {
        let Provider::Character(kind) = offer.provider else { return Ok(None) };
        let is_exempt = offer.joint.is_some()
            || matches!(
                motive,
                Motive::Command(_)
                    | Motive::Danger(_)
                    | Motive::Threat(_)
                    | Motive::Job(_)
                    | Motive::Gathering(_)
            );
        let slots = self.tables.characters[kind].slots as usize;
        if is_exempt || self.attendants(offer, subjects).count() < slots {
            return Ok(None);
        }
        let (target, spot) =
            (subjects.target, self.locate(subjects.target).ok_or(Reason::TargetGone)?);
        self.assume(|end| self.sweep_of(target, end).is_none_or(|way| way.is_still()));
        let outrun = self.attendants(offer, subjects);
        let outrun = outrun.filter(|holder| self.outruns(subjects.agent, *holder, (target, spot)));
        outrun.min().map(Some).ok_or(Reason::Occupied)
    }

    fn outruns(
        self,
        asker: AgentHandle,
        holder: AgentHandle,
        (target, spot): (Target, Location),
    ) -> bool {
        let [own, theirs] = [asker, holder].map(|it| &self.state.agents[it]);
        let is_notice = theirs
            .activity
            .as_ref()
            .is_some_and(|it| it.target == target && it.rank < Rank::Command && it.is_on_its_way());
        if !is_notice || own.motion.location.area != spot.area {
            return false;
        }
        self.watch_party(holder.into());
        let lead = |end| {
            let [own, theirs] = [own, theirs].map(|it| self.sweep(it, end).distance_to(spot));
            let theirs = theirs.map(|it| if it.is_finite() { it } else { ELSEWHERE_METRES });
            Interval { low: theirs.low - 2.0 * own.high, high: theirs.high - 2.0 * own.low }
        };
        self.assume(|end| lead(end).is_on_one_side_of(AFAR_METRES));
        lead(self.state.clock.beat).low > AFAR_METRES
    }
}
