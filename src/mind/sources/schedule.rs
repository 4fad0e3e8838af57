//! The bid to stay where the schedule says, and to do what it says.

use crate::ids::ActionId;
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::mind::want::Wants;
use crate::scenario::Appointment;
use crate::state::{Activity, Motive, Phase, Rank, Reason};

/// The share of the bid to stay that is lost when a basic need is at the edge of danger.
const APPOINTMENT_YIELDS: f32 = 0.8;
/// Standing about is worth less than idling at an object of the same place.
const STANDING: f32 = 0.8;
/// The fewest game seconds that are worth going back to bed for.
const LIE_IN: f64 = 45.0 * 60.0;

pub(super) struct Schedule;

impl Source for Schedule {
    const HEARD: Heard = Heard::WhenFree;

    fn owns(motive: Motive) -> bool {
        motive == Motive::Schedule
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        context.agent.life().booking.is_some()
    }

    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let (context, wants) = (auction.context, auction.wants);
        let Some(drive) = context.stay_drive(wants, true) else { return };
        let named = context.called_for();
        let action = named.or(context.character.idle).or(context.view.tables.wait);
        // Hunger weakens the line's bid, and must not thereby keep anybody from its meal.
        let backed = |drive: Drive| match named.map(|id| context.view.tables.actions[id].own) {
            Some(own) => context.backed_by_needs(wants, drive, &context.view.tables.offers[own]),
            None => drive,
        };
        let drive = backed(drive);
        let may_stand = |id: ActionId| {
            let action = &context.view.tables.actions[id];
            named.is_none() || action.anywhere || action.offers.is_empty()
        };
        let entered = auction.entered;
        if let Some(action) = action.filter(|_| auction.is_open_to(drive.rank))
            && (drive.rank == Rank::Idle || auction.may_win(action, drive.factors.urge))
            && !auction.hear_at_objects(action, &drive)
            && may_stand(action)
            && let Some(drive) = context.stay_drive(wants, false)
        {
            auction.hear_standing(action, &backed(drive));
        }
        // Pupils go to the classroom and wait there, though the teacher has not come yet.
        let is_held_up = named.is_some() && auction.entered == entered && drive.within.is_some();
        let idle = context.character.idle.or(context.view.tables.wait);
        if let Some(idle) = idle.filter(|_| is_held_up && auction.is_open_to(Rank::Idle)) {
            let stand_by = Drive::new(Rank::Idle, Motive::Idle, STANDING);
            auction.hear_standing(idle, &Drive { within: drive.within, ..stand_by });
        }
    }

    fn sustain(
        context: &DecisionContext<'_>,
        wants: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        let drive = context.stay_drive(wants, activity.target.party().is_some());
        let mut drive = drive.ok_or(Reason::ScheduleTurned)?;
        let offer = &context.view.tables.offers[activity.offer];
        // One who has sat down to a meal does not get up again for a need that can wait.
        if activity.phase != Phase::Travel
            && context.view.tables.is_meal(offer)
            && let Some(line) = context.view.appointment(context.agent)
        {
            drive.factors.urge = drive.factors.urge.max(line.priority);
        }
        Ok(context.backed_by_needs(wants, drive, offer))
    }
}

impl DecisionContext<'_> {
    /// What the current line `does`. One who is up near the end of the night does not go back to bed.
    fn called_for(&self) -> Option<ActionId> {
        let (booking, line) = self.agent.life().booking.zip(self.view.appointment(self.agent))?;
        let is_too_late = self.view.is_bedtime(line) && !self.view.is_before(booking.to - LIE_IN);
        line.action.filter(|_| !is_too_late)
    }

    /// The bid to stay where the schedule says, at an object or else standing about.
    pub(super) fn stay_drive(&self, wants: &Wants, at_object: bool) -> Option<Drive> {
        let Appointment { place, action, priority, .. } = *self.view.appointment(self.agent)?;
        let (rank, urge) = match priority {
            0.0 => (Rank::Idle, 1.0),
            _ => {
                (Rank::Normal, priority * (1.0 - APPOINTMENT_YIELDS * wants.pressure_at_work(self)))
            }
        };
        let drive =
            Drive::new(rank, Motive::Schedule, if at_object { urge } else { urge * STANDING });
        (place.is_some() || action.is_some()).then_some(Drive { within: place, ..drive })
    }
}
