//! The bid to stay where the schedule says.

use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::mind::want::Wants;
use crate::scenario::Appointment;
use crate::state::{Activity, Motive, Rank, Reason};

/// The share of the bid to stay that is lost when a basic need is at the edge of danger.
const APPOINTMENT_YIELDS: f32 = 0.8;
/// Standing about is worth less than idling at an object of the same place.
const STANDING: f32 = 0.8;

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
        let action = context.character.idle.or(context.view.tables.wait);
        if let Some(action) = action.filter(|_| auction.is_open_to(drive.rank))
            && (drive.rank == Rank::Idle || auction.may_win(action, drive.factors.urge))
            && !auction.hear_at_objects(action, &drive)
            && let Some(drive) = context.stay_drive(wants, false)
        {
            auction.hear_standing(action, &drive);
        }
    }

    fn sustain(
        context: &DecisionContext<'_>,
        wants: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        context.stay_drive(wants, activity.target.party().is_some()).ok_or(Reason::ScheduleTurned)
    }
}

impl DecisionContext<'_> {
    /// The bid to stay where the schedule says, at an object or else standing about.
    pub(super) fn stay_drive(&self, wants: &Wants, at_object: bool) -> Option<Drive> {
        let Appointment { place, priority, .. } = *self.view.appointment(self.agent)?;
        let (rank, urge) = match priority {
            0.0 => (Rank::Idle, 1.0),
            _ => (Rank::Normal, priority * (1.0 - APPOINTMENT_YIELDS * wants.pressure(self))),
        };
        let drive =
            Drive::new(rank, Motive::Schedule, if at_object { urge } else { urge * STANDING });
        Some(Drive { within: Some(place?), ..drive })
    }
}
