//! Learnt policies, on their own and within a save.

use serde::{Deserialize, Serialize};

use super::changes::ChangeKind;
use super::container::{FileKind, Reader, Tag, Writer, corrupted};
use super::restorer::Restorer;
use crate::error::{Error, ErrorKind, Result};
use crate::ids::{Category, Id, PolicyId};
use crate::scenario::Scenario;
use crate::state::State;

/// A [`Record`] for each policy.
const POLICIES: Tag = *b"PLCY";

/// For a state in which no move is known to help.
pub(crate) const NO_MOVE: u8 = u8::MAX;

/// Frozen, as those of [`format`](super::format) are.
#[derive(Serialize, Deserialize)]
struct Record<'a> {
    name: &'a str,
    dimensions: Vec<(&'a str, u32)>,
    moves: Vec<&'a str>,
    /// For each state, the last dimension counting fastest, the position of its move.
    best: &'a [u8],
}

impl<'a> Record<'a> {
    fn new(scenario: &'a Scenario, id: PolicyId, best: &'a [u8]) -> Self {
        let space = &scenario.tables().skills.policies[id];
        let number = |&(id, size): &(_, u32)| (scenario.name_of(id).unwrap_or_default(), size);
        Self {
            name: scenario.name_of(id).unwrap_or_default(),
            dimensions: space.dimensions.iter().map(number).collect(),
            moves: space.moves.iter().map(|it| scenario.name_of(*it).unwrap_or_default()).collect(),
            best,
        }
    }

    /// Moves may have been added, reordered or renamed since. The states must be the same.
    fn open(&self, scenario: &Scenario) -> Result<(PolicyId, Vec<u8>)> {
        let unknown = || Error::not_found(format!("the scenario has no policy `{}`", self.name));
        let id =
            PolicyId::new(scenario.find_saved(Category::Policy, self.name).ok_or_else(unknown)?);
        let space = &scenario.tables().skills.policies[id];
        let saved = self
            .dimensions
            .iter()
            .map(|(name, size)| (scenario.find_saved(Category::Number, name), *size));
        if !saved.eq(space.dimensions.iter().map(|(number, size)| (Some(number.index()), *size))) {
            let message = format!(
                "the policy `{}` was learnt for another `state`; learn it again",
                self.name
            );
            return Err(Error::new(ErrorKind::BadSave, message));
        }
        if self.best.len() != space.states() {
            return Err(corrupted("a policy has the wrong length"));
        }
        let today = |name: &&str| {
            let step = scenario.find_saved(Category::Step, name);
            space
                .moves
                .iter()
                .position(|it| Some(it.index()) == step)
                .map_or(NO_MOVE, |at| at as u8)
        };
        let moves: Vec<u8> = self.moves.iter().take(NO_MOVE.into()).map(today).collect();
        Ok((
            id,
            self.best
                .iter()
                .map(|it| moves.get(usize::from(*it)).copied().unwrap_or(NO_MOVE))
                .collect(),
        ))
    }
}

pub(crate) fn write_policy(scenario: &Scenario, id: PolicyId, best: &[u8]) -> Result<Vec<u8>> {
    let mut file = Writer::new(FileKind::Policy, best.len() + 1024);
    file.records(POLICIES, [Record::new(scenario, id, best)]);
    file.finish()
}

pub(crate) fn read_policy(scenario: &Scenario, bytes: &[u8]) -> Result<(PolicyId, Vec<u8>)> {
    Reader::open(FileKind::Policy, bytes)?.record::<Record<'_>>(POLICIES)?.open(scenario)
}

pub(super) fn write_policies(file: &mut Writer, scenario: &Scenario, state: &State) {
    file.records(
        POLICIES,
        state.policies.iter().map(|(id, best)| Record::new(scenario, *id, best)),
    );
}

impl<'a> Restorer<'a> {
    pub fn policies(&mut self, file: &Reader<'a>) -> Result<()> {
        file.each(POLICIES, |record: Record<'_>| {
            match record.open(self.scenario) {
                Ok((id, best)) => self.edit.state.set_policy(id, best),
                Err(_) => self
                    .changes
                    .note(ChangeKind::Dropped, format!("what was learnt for `{}`", record.name)),
            }
            Ok(())
        })
    }
}
