//! The effects that set a link, an owner, a group, a role or a schedule.

use super::WorldMut;
use super::referents::Occasion;
use crate::logic::{Referent, Relation};
use crate::state::{Happening, Party, Target};

impl WorldMut<'_> {
    /// Does nothing, and returns `None`, if the effect names something that is missing or unfit.
    pub(super) fn relate(
        &mut self,
        party: Party,
        relation: &Relation,
        occasion: Occasion<'_>,
    ) -> Option<()> {
        let changed: Target = match (party, relation) {
            (Party::Object(object), Relation::Owner(to)) => {
                let owner = self.party_meant(to, occasion)?;
                (!matches!(owner, Some(Party::Object(_))))
                    .then(|| self.set_owner(object, owner))?;
                object.into()
            }
            (Party::Agent(agent), Relation::Link(link, to)) => {
                let to = self.party_meant(to, occasion)?;
                self.set_link(agent, *link, to.map(Into::into));
                agent.into()
            }
            (Party::Agent(agent), &Relation::Schedule(schedule)) => {
                self.set_schedule(agent, schedule);
                agent.into()
            }
            (Party::Agent(agent), &Relation::Group(group, is_member)) => {
                self.set_member(agent, self.state.scenario_groups[group], is_member);
                agent.into()
            }
            (Party::Agent(agent), &Relation::Role(role, is_given)) => {
                // A role has an event of its own.
                self.set_role(agent, role, is_given);
                return Some(());
            }
            _ => return None,
        };
        self.announce(occasion.0.subjects.agent, None, changed, Happening::Changed);
        Some(())
    }

    /// `Some(None)` where the effect says `nothing`.
    fn party_meant(
        &mut self,
        referent: &Option<Referent>,
        occasion: Occasion<'_>,
    ) -> Option<Option<Party>> {
        match referent {
            None => Some(None),
            Some(Referent::Group(group)) => Some(Some(self.state.scenario_groups[*group].into())),
            Some(Referent::Subject(it)) => {
                self.view().eval_in(occasion.0, occasion.1).party(*it).map(Some)
            }
            Some(referent) => self.thing_meant(referent, occasion).party().map(Some),
        }
    }
}
