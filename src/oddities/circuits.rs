//! Loops: goods that an agent moves round in a circle, and plans that set one another off.

use indexmap::IndexSet;
use smallvec::SmallVec;

use super::attempts::has_effects;
use super::findings::{Findings, Topic, Words};
use super::scene::Scene;
use crate::codec::Digest;
use crate::handle::AgentHandle;
use crate::ids::{ActionId, PlanId};
use crate::limits;
use crate::state::{Event, Handover, Happening, OddityKind, Outcome, Party, Reason, Target};
use crate::time::GameTime;

/// The most actions in a circle that is noticed.
const LONGEST_CIRCLE: usize = 64;
/// How many actions in a row must bring the goods back to where they have been.
const ENOUGH: u32 = 4;

/// What an agent has done with goods since it last did anything else with them.
#[derive(Default)]
pub(super) struct Circuit {
    /// A sum to which each handover adds, and from which its reverse takes away the same.
    balance: u64,
    /// The first handover of the action under way, which may have been its only one.
    handover: Option<Handover>,
    steps: SmallVec<[Step; 1]>,
    returns: u32,
    since: GameTime,
}

struct Step {
    action: ActionId,
    target: Target,
    handover: Handover,
    balance_after: u64,
}

impl Circuit {
    pub fn hear(&mut self, scene: Scene<'_>, findings: &mut Findings, event: &Event) {
        match (event.what, event.action) {
            (Happening::Handover(handover), Some(_)) => {
                let Handover { stock, amount, from, to } = handover;
                let weight = |party: Option<Party>| {
                    let mut digest = Digest::default();
                    digest.add(&(party, stock));
                    digest.finish().wrapping_mul((amount * 1024.0).round() as u64)
                };
                self.balance = self.balance.wrapping_add(weight(to)).wrapping_sub(weight(from));
                self.handover.get_or_insert(handover);
            }
            (Happening::Ended { outcome, .. }, Some(action)) => {
                let Some(handover) = self.handover.take() else { return };
                let offer = scene.offer(action, event.target);
                if outcome != Outcome::Done || has_effects(offer) || !offer.reliefs.is_empty() {
                    return *self = Self::default();
                }
                let step =
                    Step { action, target: event.target, handover, balance_after: self.balance };
                self.add(scene, findings, event.agent, step);
            }
            _ => {}
        }
    }

    fn add(&mut self, scene: Scene<'_>, findings: &mut Findings, agent: AgentHandle, step: Step) {
        let earlier = self.steps.iter().rposition(|other| other.balance_after == self.balance);
        let action = step.action;
        self.steps.push(step);
        self.returns = if earlier.is_some() { self.returns + 1 } else { 0 };
        if self.returns == 1 {
            self.since = scene.view.now();
        }
        if let Some(earlier) = earlier.filter(|_| self.returns >= ENOUGH) {
            let circle = &self.steps[earlier + 1..];
            let first = circle.iter().map(|step| step.action).min().unwrap_or(action);
            let about = scene.labels.name(first);
            let topic = Topic { kind: OddityKind::Looping, agent: Some(agent), about };
            let times = if self.returns == ENOUGH { ENOUGH } else { 1 };
            findings.count(scene, topic, (times, self.since), || words(scene, circle));
        }
        if self.steps.len() > LONGEST_CIRCLE {
            self.steps.remove(0);
        }
    }
}

fn words(scene: Scene<'_>, circle: &[Step]) -> Words {
    let labels = scene.labels;
    let step = |&Step { action, target, handover, .. }: &Step| {
        let side = |word, party: Option<Party>| {
            party.map(|party| format!(" {word} {}", labels.of_party(party))).unwrap_or_default()
        };
        let (deed, stock) = (labels.deed(action, target), labels.name(handover.stock));
        format!("{deed} moves {stock}{}{}", side("from", handover.from), side("to", handover.to))
    };
    let steps = IndexSet::<String>::from_iter(circle.iter().map(step));
    Words {
        claim: "moves goods round in a circle".into(),
        cause: Vec::from_iter(steps).join(", and then "),
    }
}

pub(super) fn note_overrun(
    scene: Scene<'_>,
    findings: &mut Findings,
    agent: AgentHandle,
    plan: Option<PlanId>,
    reason: Reason,
) {
    let is_loop = reason == Reason::Runaway && scene.view.state.agents.contains(agent);
    if let Some(about) = plan.filter(|_| is_loop).map(|plan| scene.labels.name(plan)) {
        let topic = Topic { kind: OddityKind::Looping, agent: Some(agent), about };
        findings.count(scene, topic, (1, scene.view.now()), || Words {
            claim: format!("goes round and round in the plan {about}"),
            cause: reason.to_string(),
        });
    }
}

/// Effects have made as many of this thing's kind as they may.
pub(super) fn note_flood(scene: Scene<'_>, findings: &mut Findings, thing: Target) {
    let Some((section, about)) = scene.labels.kind_of(thing) else { return };
    let topic = Topic { kind: OddityKind::Looping, agent: None, about };
    findings.count(scene, topic, (1, scene.view.now()), || Words {
        claim: format!("A rule makes {about} without end"),
        cause: format!(
            "the limit of {} is reached; give the rule a condition such as `count({about}) < 20`, \
             or set `{section}.{about}.limit`",
            limits::MADE
        ),
    });
}
