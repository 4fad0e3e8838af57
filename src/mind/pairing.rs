//! Who may never take part in an interaction, and with whom.

use super::bid::{Obstacle, RefusedPart};
use crate::handle::{AgentHandle, GroupHandle};
use crate::ids::{ActionId, LinkId};
use crate::scenario::{Joint, NameWords};
use crate::state::{Agent, Link, Party, Reason, WorldRef};

/// Ages in years. One below 1 is taken to be unset, or on another scale.
const MINOR: std::ops::Range<f64> = 1.0..18.0;

impl WorldRef<'_> {
    /// What keeps the first agent from ever asking the second to this interaction.
    pub(super) fn check_pairing(
        self,
        action: ActionId,
        joint: &Joint,
        pair: [AgentHandle; 2],
    ) -> Result<(), Obstacle> {
        let [asker, asked] = pair.map(|handle| &self.state.agents[handle]);
        let refused = if self.character(asked).never.binary_search(&action).is_ok() {
            RefusedPart::Never
        } else if [asker, asked].iter().any(|agent| self.is_excluded(agent, joint)) {
            RefusedPart::NeverFor
        } else if self.are_tied(pair, joint) {
            RefusedPart::NeverWithin
        } else {
            return Ok(());
        };
        Err(Obstacle::new(Reason::NotInCharacter, refused))
    }

    fn is_excluded(self, agent: &Agent, joint: &Joint) -> bool {
        self.character(agent).tags.iter().any(|tag| joint.excluded_tags.contains(tag))
            || agent.extras().groups.iter().any(|group| self.is_named(*group, &joint.never_for))
            || self.is_underage(agent) && joint.never_for.occur_in("child")
    }

    fn is_underage(self, agent: &Agent) -> bool {
        let age = self.tables.family.age.and_then(|it| self.number_at(Some(agent), it, self.now()));
        age.is_some_and(|age| MINOR.contains(&age))
    }

    /// Whether one agent is linked to the other, or the two share a group or the end of a link.
    fn are_tied(self, [one, other]: [AgentHandle; 2], joint: &Joint) -> bool {
        self.ties(one, joint).any(|tie| self.ties(other, joint).any(|same| same == tie))
    }

    /// The agent itself, and those of its groups and links that `never_within` names.
    fn ties(self, handle: AgentHandle, joint: &Joint) -> impl Iterator<Item = Link> {
        let extras = self.state.agents[handle].extras();
        let groups = extras.groups.iter().copied();
        let groups = groups.filter(move |group| self.is_named(*group, &joint.never_within));
        let is_named = |link: &&(LinkId, Link)| joint.excluded_links.contains(&link.0);
        // Two links to the same key match, even while nothing in the world has that key.
        let links = extras.links.iter().filter(is_named);
        let links = links.map(move |&(_, link)| self.follow(link).map_or(link, Link::To));
        groups.map(Party::from).chain([handle.into()]).map(Link::To).chain(links)
    }

    /// Compares the group's name as text, since the game can add groups that the scenario lacks.
    fn is_named(self, group: GroupHandle, words: &NameWords) -> bool {
        words.occur_in(&self.state.groups[group].name)
    }
}
