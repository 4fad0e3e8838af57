//! Who and what takes part in an action.

use super::{Party, Target};
use crate::handle::{AgentHandle, GatheringHandle, JobHandle, ObjectHandle};
use crate::limits;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Subjects {
    pub agent: AgentHandle,
    pub target: Target,
    /// Null handles fill the unused entries.
    pub participants: [ObjectHandle; limits::PARTICIPANTS],
    /// The job that it is done as; else null.
    pub job: JobHandle,
    /// The gathering whose parts can be named; else null.
    pub gathering: GatheringHandle,
}

impl Subjects {
    #[inline]
    pub fn new(agent: AgentHandle, target: Target) -> Self {
        let (participants, job, gathering) = Default::default();
        Self { agent, target, participants, job, gathering }
    }

    /// The participants, and the target if it is an object.
    pub fn objects(&self) -> impl Iterator<Item = ObjectHandle> + use<> {
        self.participants
            .into_iter()
            .take_while(|part| *part != ObjectHandle::default())
            .chain(self.target.object())
    }

    /// Whose stock the action uses: its target's or, on the spot, the agent's own.
    #[inline]
    pub fn source(&self) -> Option<Party> {
        self.target.party().or(Some(self.agent.into()))
    }
}
