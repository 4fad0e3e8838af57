//! Bids that answer an agent who is a danger to this one, for as long as it is seen or remembered.

use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::space::Hazard;
use crate::state::{Awareness, Motive, Rank};

/// The radius of the danger that an agent is.
const THREAT_METRES: f32 = 1.0;

pub(super) struct Threats;

impl Source for Threats {
    const HEARD: Heard = Heard::BetweenPhases;

    fn owns(motive: Motive) -> bool {
        matches!(motive, Motive::Threat(_))
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        !context.character.senses.threats.is_empty() && !context.character.mindless
    }

    #[cold]
    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let (context, wants, view) = (auction.context, auction.wants, auction.context.view);
        if auction.is_current_possible
            && context.current().is_some_and(|it| it.rank >= Rank::Danger)
        {
            return;
        }
        for contact in
            context.agent.recall().contacts.iter().filter(|it| it.awareness >= Awareness::Searching)
        {
            let Some(other) = view.state.agents.get(contact.who) else { continue };
            let (tags, motive) = (&view.character(other).tags, Motive::Threat(contact.who));
            view.cannot_foresee();
            for &(_, response) in
                context.character.senses.threats.iter().filter(|it| tags.contains(&it.0))
            {
                let hazard = Hazard { centre: contact.place, radius: THREAT_METRES };
                if response == view.tables.flee && hazard.gap(context.here) < Hazard::SAFE_METRES {
                    auction.flee(motive, hazard, true);
                } else if response != view.tables.flee && contact.awareness == Awareness::Seeing {
                    let (drive, target) =
                        (Drive::new(Rank::Danger, motive, 1.0), contact.who.into());
                    let weigh = |offer| (offer, context.weigh_at(wants, offer, target, &drive));
                    auction.enter_any(view.offers_for(response, target).map(weigh)).ok();
                }
            }
        }
    }
}
