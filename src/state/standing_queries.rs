//! What a group thinks of somebody, all things counted.

use super::{EvalContext, Party, Topic, WorldRef, lookup};
use crate::handle::GroupHandle;
use crate::logic::Side;

impl<'a> WorldRef<'a> {
    /// From -1 to 1. An agent speaks for its groups, and of several the strongest feeling counts.
    pub fn standing(self, with: Party, whose: Party) -> f32 {
        let Some(whose) = self.answerable_for(whose) else { return 0.0 };
        strongest(self.groups_behind(with).map(|group| {
            self.watch(|| Topic::standings(group));
            let own = if let Party::Agent(agent) = whose { Some((agent, group)) } else { None };
            let own = own.and_then(|key| self.state.standings.of_agents.get(&key)).unwrap_or(&0.0);
            (own + self.standing_by_groups(group, whose)).clamp(-1.0, 1.0)
        }))
    }

    /// What an agent has of it through its groups.
    pub fn standing_by_groups(self, with: GroupHandle, whose: Party) -> f32 {
        let named = &self.state.scenario_groups;
        let id_of = |group: GroupHandle| named.entries().find(|it| *it.1 == group).map(|it| it.0);
        strongest(self.groups_behind(whose).filter_map(|group| {
            let changed = self.state.standings.of_groups.get(&(group, with)).copied();
            changed.or_else(|| lookup(&self.tables.groups[id_of(with)?].standing, id_of(group)?))
        }))
    }

    /// An object's owner, or else the party itself.
    pub fn answerable_for(self, party: Party) -> Option<Party> {
        let Party::Object(object) = party else { return Some(party) };
        self.watch_party(party);
        self.follow(self.state.objects.get(object)?.owner?.into())
    }

    /// The group itself, or those of an agent or of an object's owner.
    pub fn groups_behind(self, party: Party) -> impl Iterator<Item = GroupHandle> + 'a {
        let (own, memberships) = match self.answerable_for(party) {
            Some(Party::Group(group)) => (Some(group), &[][..]),
            Some(Party::Agent(agent)) => {
                self.watch_party(agent.into());
                (None, self.state.agents.get(agent).map_or(&[][..], |it| &it.extras().groups))
            }
            _ => (None, &[][..]),
        };
        own.into_iter().chain(memberships.iter().copied())
    }
}

impl EvalContext<'_> {
    pub fn side(&self, side: Side) -> Option<Party> {
        match side {
            Side::Group(group) => Some(self.view.state.scenario_groups[group].into()),
            Side::Subject(subject) => self.party(subject),
        }
    }
}

fn strongest(values: impl Iterator<Item = f32>) -> f32 {
    values.max_by(|a, b| a.abs().total_cmp(&b.abs()).then(b.total_cmp(a))).unwrap_or(0.0)
}
