//! The bid for the game's first forced command.

use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{DecisionTrace, Drive, Obstacle};
use crate::mind::context::DecisionContext;
use crate::mind::want::Wants;
use crate::scenario::OfferId;
use crate::state::{CommandId, Motive, Queued, Rank, Reason, Target};

pub(super) struct Commands;

impl Source for Commands {
    const HEARD: Heard = Heard::Always;

    fn owns(motive: Motive) -> bool {
        matches!(motive, Motive::Command(_))
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        !context.agent.extras().commands.is_empty()
    }

    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let context = auction.context;
        let Queued { id, command } = context.agent.extras().commands[0];
        let (motive, activity) = (Motive::Command(id), context.agent.activity.as_ref());
        let is_under_way = activity.is_some_and(|activity| activity.motive == motive);
        if !is_under_way && (command.overrides_danger || !context.is_committed()) {
            let rank = if command.overrides_danger { Rank::Override } else { Rank::Command };
            auction.hear_request(command.action, command.target, &Drive::new(rank, motive, 1.0));
        }
    }
}

impl DecisionContext<'_> {
    /// What would stop a forced command for this offer.
    pub fn obstacle_to_command(
        &self,
        wants: &Wants,
        offer: OfferId,
        target: Target,
    ) -> Option<Obstacle> {
        let running =
            self.current().filter(|activity| (activity.offer, activity.target) == (offer, target));
        let motive = running.map_or(Motive::Command(CommandId(0)), |activity| activity.motive);
        match self.weigh(wants, offer, target, &Drive::new(Rank::Command, motive, 1.0)) {
            Ok(bid) => bid.lacks.map(|stock| Obstacle::stock(Reason::CannotAfford, stock)),
            Err(obstacle) => Some(obstacle),
        }
    }
}
