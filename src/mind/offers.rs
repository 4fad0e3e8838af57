//! Which offers a target makes.

use crate::ids::ActionId;
use crate::scenario::OfferId;
use crate::state::{Target, WorldRef};

impl<'a> WorldRef<'a> {
    /// All that a target offers.
    pub fn offers_of(self, target: Target) -> &'a [OfferId] {
        let Self { tables, state, .. } = self;
        match target {
            Target::Object(it) => {
                state.objects.get(it).map_or(&[], |it| &tables.objects[it.kind].offers)
            }
            Target::Agent(it) => state.agents.get(it).map_or(&[], |it| &self.character(it).offers),
            _ => &[],
        }
    }

    /// The terms on which an action is done at a target: the target's, or else the action's own.
    /// With no target, those of all that offers it, unless it can be done anywhere.
    pub fn offers_for(
        self,
        action: ActionId,
        target: Target,
    ) -> impl Iterator<Item = OfferId> + 'a {
        let kind = &self.tables.actions[action];
        let is_open = target == Target::Nothing && !kind.anywhere;
        let offered = if is_open { &kind.offers } else { self.offers_of(target) }.iter().copied();
        let offered = offered.filter(move |offer| self.tables.offers[*offer].action == action);
        let own = offered.clone().next().is_none().then_some(kind.own);
        offered.chain(own)
    }
}
