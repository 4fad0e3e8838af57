//! Which offers a target makes.

use crate::ids::ActionId;
use crate::scenario::OfferId;
use crate::state::{Target, WorldRef};

impl<'a> WorldRef<'a> {
    /// All that a target offers.
    pub fn offers_of(self, target: Target) -> &'a [OfferId] {
        let Self { tables, state, .. } = self;
        match target {
            Target::Object(handle) => {
                state.objects.get(handle).map_or(&[], |object| &tables.objects[object.kind].offers)
            }
            Target::Agent(handle) => {
                state.agents.get(handle).map_or(&[], |agent| &self.character(agent).offers)
            }
            _ => &[],
        }
    }

    /// The offers through which an action can be done at a target: the target's, or else the
    /// action's own. With no target, the offers of every provider, unless the action can be done
    /// anywhere.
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
