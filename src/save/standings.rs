//! The sections that hold the standings which have been changed. They are absent in format 1.

use super::container::{Reader, Tag, Writer};
use super::format::{F32, Finite, Ref};
use super::restorer::Restorer;
use crate::error::Result;
use crate::handle::{AgentHandle, GroupHandle, Handle};
use crate::state::{Party, State};

/// Towards whom, the group whose it is, and its value.
const STANDINGS: Tag = *b"STND";
/// For an exported agent: the name of a group, and what that thinks of the agent itself.
const OWN_STANDINGS: Tag = *b"STNO";

pub(super) fn write_standings(file: &mut Writer, state: &State) {
    let of_groups = state.standings.of_groups.iter().map(|(key, it)| (key.0.bits(), key.1, it));
    let of_agents = state.standings.of_agents.iter().map(|(key, it)| (key.0.bits(), key.1, it));
    let all = of_groups.chain(of_agents);
    file.records(STANDINGS, all.map(|(whose, with, value)| (whose, with.bits(), Finite(*value))));
}

pub(super) fn export_standings(file: &mut Writer, state: &State, agent: AgentHandle) {
    let own = state.standings.personal(agent);
    file.records(
        OWN_STANDINGS,
        own.map(|(group, value)| (&*state.groups[group].name, Finite(value))),
    );
}

impl<'a> Restorer<'a> {
    pub fn standings(&mut self, file: &Reader<'a>) -> Result<()> {
        let (names, state) = (self.names, &mut *self.edit.state);
        file.each(STANDINGS, |(whose, with, value): (Ref, Ref, F32)| {
            let with: GroupHandle = names.handle(with);
            match names
                .party(whose)
                .filter(|it| state.groups.contains(with) && state.stocks(*it).is_some())
            {
                Some(Party::Group(it)) => {
                    state.standings.of_groups.insert((it, with), value.0.clamp(-1.0, 1.0))
                }
                Some(Party::Agent(it)) => {
                    state.standings.of_agents.insert((it, with), value.0.clamp(-2.0, 2.0))
                }
                _ => None,
            };
            Ok(())
        })
    }

    pub fn import_standings(&mut self, agent: AgentHandle, file: &Reader<'a>) {
        for (name, value) in file.all::<(&str, F32)>(OWN_STANDINGS).unwrap_or_default() {
            if let Ok(group) = self.edit.find_or_add_group(name) {
                self.edit
                    .state
                    .standings
                    .of_agents
                    .insert((agent, group), value.0.clamp(-2.0, 2.0));
            }
        }
    }
}
