//! What a removed agent had to do with things that have no key, which its export cannot name.

use super::{Acquaintance, Agent, Known, Link, Party, Regard, WorldRef};
use crate::handle::AgentHandle;
use crate::ids::LinkId;
use crate::logic::Term;

/// It stays in the world, for the agent's return.
#[derive(Default)]
pub(crate) struct Roots {
    pub links: Vec<(LinkId, Link)>,
    pub acquaintances: Vec<Acquaintance>,
    pub regards: Vec<Regard>,
    pub beliefs: Vec<Known>,
}

impl Roots {
    pub fn is_empty(&self) -> bool {
        self.links.len() + self.acquaintances.len() + self.regards.len() + self.beliefs.len() == 0
    }
}

impl WorldRef<'_> {
    pub fn roots(self, handle: AgentHandle, agent: &Agent) -> Roots {
        let stays =
            |link: Link| !matches!(link, Link::To(Party::Group(_))) && self.key_of(link).is_none();
        let is_local = |term: Term| {
            let has_key = term.target().party().is_some_and(|party| !stays(party.into()));
            term != Term::NONE && term != handle.into() && term.word().is_none() && !has_key
        };
        let (links, thoughts) = (agent.extras().links.iter(), agent.thoughts());
        let (known, beliefs) = (agent.life().acquaintances.iter(), thoughts.beliefs.all().iter());
        Roots {
            links: links.filter(|(_, link)| stays(*link)).copied().collect(),
            acquaintances: known.filter(|known| stays(known.who)).cloned().collect(),
            regards: thoughts.regards.iter().filter(|regard| stays(regard.who)).copied().collect(),
            beliefs: beliefs
                .filter(|it| it.fact.terms.into_iter().any(is_local))
                .copied()
                .collect(),
        }
    }
}
