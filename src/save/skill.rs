//! The section that holds agents' open tasks and what they have learnt.

use serde::{Deserialize, Serialize};

use super::container::{Reader, Tag, Writer, corrupted};
use super::encode;
use super::facts::{self, SavedTerm};
use super::format::{self as saved, F32, F64, Finite, Name, Ref};
use super::restorer::Restorer;
use crate::error::Result;
use crate::handle::{AgentHandle, Handle};
use crate::ids::{Id, MethodId};
use crate::limits;
use crate::lists::List;
use crate::logic::Bindings;
use crate::state::*;

/// A `Ref` and a [`Record`] for each agent that has ever had a task.
const SKILLS: Tag = *b"SKIL";

/// Frozen, as those of [`format`](super::format) are.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    stack: Vec<Task>,
    episode: Vec<Name>,
    fired: u32,
    opened: Option<Ref>,
    shut: Vec<(Ref, Option<F64>)>,
    weights: Vec<(Name, F32)>,
}

#[derive(Serialize, Deserialize)]
struct Task {
    task: Option<Name>,
    bindings: Vec<SavedTerm>,
    portal: Option<Ref>,
    method: Option<Name>,
    opened: u32,
    /// Where, what to play, and for how long.
    step: Option<(saved::Target, Option<Name>, F32)>,
    failed: Vec<Name>,
}

pub(super) fn write_skills(file: &mut Writer, state: &State) {
    let skilled =
        state.agents.iter().filter_map(|(handle, it)| Some((handle, it.extras().skill.as_ref()?)));
    file.records(SKILLS, skilled.map(|(handle, skill)| (handle.bits(), record(skill))));
}

/// Only what it has learnt of methods goes with it.
pub(super) fn export_skill(file: &mut Writer, agent: &Agent) {
    let weights = encode::named(&agent.skill().weights);
    let record = (!weights.is_empty()).then(|| (0 as Ref, Record { weights, ..Record::default() }));
    file.records(SKILLS, record);
}

fn record(skill: &Skill) -> Record {
    let names = |methods: &[MethodId]| methods.iter().map(|it| it.index()).collect();
    let task = |open: &OpenTask| Task {
        task: open.task.map(Id::index),
        bindings: open.bindings.map(facts::term).into(),
        portal: open.portal.map(Handle::bits),
        method: open.method.map(Id::index),
        opened: open.opened,
        step: open.step.map(|it| (encode::target(it.at), it.step.map(Id::index), Finite(it.lasts))),
        failed: names(&open.failed),
    };
    Record {
        stack: skill.stack.iter().map(task).collect(),
        episode: names(&skill.episode),
        fired: skill.fired,
        opened: skill.opened.map(Handle::bits),
        shut: skill.shut.iter().map(|it| (it.0.bits(), it.1.map(Finite))).collect(),
        weights: encode::named(&skill.weights),
    }
}

impl<'a> Restorer<'a> {
    /// Returns the agents whose tasks a patch has dropped, to be matched afresh once it is applied.
    pub fn skills(&mut self, file: &Reader<'a>) -> Result<Vec<AgentHandle>> {
        let mut restarting = Vec::new();
        file.each(SKILLS, |(agent, record): (Ref, Record)| {
            let handle = self.names.handle(agent);
            let Some(agent) = self.edit.state.agents.get(handle) else { return Ok(()) };
            let is_on_its_way = |it: &Activity| matches!(it.phase, Phase::Travel | Phase::Enter);
            let has_tasks =
                !record.stack.is_empty() && agent.activity.as_ref().is_some_and(is_on_its_way);
            let stack = record
                .stack
                .iter()
                .filter(|_| has_tasks && !self.is_patch)
                .map(|it| self.task(it, handle));
            let stack: Option<List<_>> = stack.collect();
            let stack = stack.filter(|it| {
                it.len() <= 2 * limits::METHODS_FIRED as usize
                    && it.last().is_none_or(|top| top.step.is_some())
            });
            let stack = stack.ok_or_else(|| corrupted("an agent's tasks are impossible"))?;
            restarting.extend((has_tasks && self.is_patch).then_some(handle));
            self.skill(handle, &record, stack);
            Ok(())
        })?;
        Ok(restarting)
    }

    pub fn import_skill(&mut self, handle: AgentHandle, file: &Reader<'a>) {
        if let Ok((_, Record { weights, .. })) = file.record::<(Ref, Record)>(SKILLS) {
            self.skill(handle, &Record { weights, ..Record::default() }, List::new());
        }
    }

    fn skill(&mut self, handle: AgentHandle, record: &Record, stack: List<OpenTask>) {
        let (names, agent) = (self.names, &mut self.edit.state.agents[handle]);
        agent.activity.iter_mut().for_each(|activity| activity.has_tasks = !stack.is_empty());
        let mut weights = names.pairs(&record.weights);
        weights.iter_mut().for_each(|(_, weight): &mut (_, f32)| *weight = weight.clamp(0.0, 1.0));
        *agent.skill_mut() = Skill {
            stack,
            episode: record.episode.iter().filter_map(|method| names.id(*method)).collect(),
            fired: record.fired.min(limits::METHODS_FIRED + 1),
            opened: record.opened.map(|portal| names.handle(portal)),
            shut: record
                .shut
                .iter()
                .map(|it| (names.handle(it.0), it.1.map(|time| time.0)))
                .collect(),
            weights,
        };
        for (portal, _) in agent.skill().shut.iter() {
            self.edit.state.shut_out.set(*portal, handle, true);
        }
    }

    fn task(&self, record: &Task, own: AgentHandle) -> Option<OpenTask> {
        let names = self.names;
        let mut bindings = Bindings::default();
        for (term, saved) in bindings.iter_mut().zip(&record.bindings) {
            *term = self.term(*saved, own);
        }
        let step = |(at, step, lasts): (saved::Target, Option<Name>, F32)| {
            Some(OpenStep {
                at: names.target(at)?,
                step: step.and_then(|it| names.id(it)),
                lasts: lasts.0,
            })
        };
        Some(OpenTask {
            task: record.task.and_then(|task| names.id(task)),
            bindings,
            portal: record.portal.map(|portal| names.handle(portal)),
            method: Some(names.id(record.method?)?),
            opened: record.opened,
            step: record.step.and_then(step),
            failed: record.failed.iter().filter_map(|method| names.id(*method)).collect(),
        })
    }
}
