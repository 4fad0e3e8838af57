//! What the host hears of a skip.

use rustc_hash::FxHashMap;

use super::outbox::Outbox;
use crate::handle::{AgentHandle, Handle};
use crate::ids::{ActionId, AreaId, RoleId, StockId};
use crate::logic::Term;
use crate::state::{Event, EventKinds, Handover, Happening, Party, Ticket};

/// Up to this many handovers in a skip each get an event. Later handovers are summed.
const SEPARATE_HANDOVERS: usize = 1 << 16;

/// An agent, its action and target, a stock, and from and to whom that goes.
type Deal = (AgentHandle, Option<ActionId>, Term, StockId, [Option<Party>; 2]);

/// Decides what the host hears of a skip while it lasts.
#[derive(Default)]
pub(super) struct Summary {
    /// For each agent, the ticket that the host had when the skip began.
    pub tickets: Vec<Option<Ticket>>,
    /// For each agent, whether the host knows of its current action.
    pub knows_action: Vec<bool>,
    /// The roles that have been put on or taken off, each with whether it is now worn.
    pub roles: FxHashMap<(AgentHandle, RoleId), bool>,
    /// The area that each agent who has left one began in.
    pub areas: FxHashMap<AgentHandle, AreaId>,
    handovers: usize,
    /// The number of the event that holds the sum of each sort of handover.
    sums: FxHashMap<Deal, u64>,
}

impl Summary {
    pub fn new(tickets: Vec<Option<Ticket>>) -> Self {
        Self {
            knows_action: tickets.iter().map(Option::is_some).collect(),
            tickets,
            ..Self::default()
        }
    }

    /// Filters an event of the skip. Of actions, the host hears only the start and end of those
    /// that it knew of before the skip.
    pub fn hear(&mut self, event: &Event, outbox: &mut Outbox) {
        let is_told = match event.what {
            Happening::Started => self.knows_action.get(event.agent.index()) == Some(&true),
            Happening::Ended { .. } => {
                self.knows_action.get_mut(event.agent.index()).is_some_and(std::mem::take)
            }
            Happening::Handover(handover) => !self.add_to_sum(event, handover, outbox),
            Happening::Role { role, worn } => {
                // A second change undoes the first.
                if self.roles.remove(&(event.agent, role)).is_none() {
                    self.roles.insert((event.agent, role), worn);
                }
                false
            }
            Happening::AreaChanged { from, .. } => {
                self.areas.entry(event.agent).or_insert(from);
                false
            }
            Happening::Chosen { .. }
            | Happening::Phase { .. }
            | Happening::Moved
            | Happening::Said { .. }
            | Happening::Method { .. } => false,
            _ => true,
        };
        if is_told {
            outbox.post(*event);
        }
    }

    /// Returns whether the handover was added to an event that is already in the queue.
    fn add_to_sum(&mut self, event: &Event, handover: Handover, outbox: &mut Outbox) -> bool {
        self.handovers += 1;
        if self.handovers <= SEPARATE_HANDOVERS || !outbox.wanted.contains(EventKinds::HANDOVER) {
            return false;
        }
        let Handover { stock, amount, from, to } = handover;
        let deal = (event.agent, event.action, Term::of(event.target), stock, [from, to]);
        let next = outbox.backlog().numbered + 1;
        let number = self.sums.entry(deal).or_insert(next);
        // Between the ticks of a skip, the host may have taken the sum so far.
        outbox.add_to_handover(*number, amount) || {
            *number = next;
            false
        }
    }
}
