//! The world's own oddities: actions that nobody ever does, and jobs that nobody takes.

use rustc_hash::FxHashMap;

use super::attempts::share_a_need;
use super::findings::{Finding, Findings, Oddity, Topic, Words};
use super::inquiry::{Cause, Inquiry, Progress, Verdict};
use super::scene::Scene;
use super::spells::LONG_WAIT;
use crate::handle::{AgentHandle, JobHandle};
use crate::ids::{ActionId, Id, Position};
use crate::logic::Subject;
use crate::scenario::{Action, Offer, Scenario};
use crate::state::{OddityKind, Reason, Target};
use crate::time::{DAY, GameTime};

/// How many agents' bids are looked at in each round.
const AGENTS_ASKED: usize = 2;
/// An action is missed after this many times its `lasts`, or its need's `fills_in`.
const LASTS_MISSED: f64 = 10.0;
const FILLS_MISSED: f64 = 3.0;
/// How many waiting jobs have their cause looked into in each round.
const JOBS_ASKED: usize = 8;

#[derive(Default)]
pub(super) struct Neglect {
    /// By the action's id.
    uses: Vec<Use>,
    jobs: FxHashMap<JobHandle, OpenJob>,
    rounds: usize,
}

#[derive(Default)]
enum Use {
    #[default]
    Uncalled,
    /// The nearest that it has come to being done, and since when.
    Called(GameTime, Box<Cause>),
    Done,
}

struct OpenJob {
    since: GameTime,
    asked: GameTime,
    is_counted: bool,
}

impl Neglect {
    fn entry(&mut self, action: ActionId) -> &mut Use {
        self.uses.resize_with(self.uses.len().max(action.position() + 1), Use::default);
        &mut self.uses[action.position()]
    }

    pub fn note_start(&mut self, scene: Scene<'_>, action: ActionId, target: Target) {
        if matches!(self.entry(action), Use::Done) {
            return;
        }
        let (offer, actions) = (scene.offer(action, target), &scene.view.tables.actions);
        // Which of the interactions is picked is a matter of taste, so one stands for all.
        let alike = actions.entries().filter(|(_, it)| it.guest.is_some() && offer.joint.is_some());
        let members = offer.reliefs.iter().map(|relief| relief.member);
        for action in members.chain(alike.map(|(id, _)| id)).chain([action]) {
            *self.entry(action) = Use::Done;
        }
        // What goes on alongside has no start of its own.
        actions[action]
            .accompanied_by
            .iter()
            .for_each(|light| self.note_start(scene, *light, Target::Nothing));
    }

    pub fn change_scenario(&mut self, old: &Scenario, new: &Scenario) {
        let uses = old.ids::<ActionId>().zip(std::mem::take(&mut self.uses));
        for (action, used) in uses {
            let name = old.name_of(action).unwrap_or_default();
            if let Some(index) = new.find_saved(ActionId::CATEGORY, name) {
                *self.entry(ActionId::new(index)) = used;
            }
        }
    }

    pub fn inspect(&mut self, scene: Scene<'_>, findings: &mut Findings) {
        self.rounds += 1;
        self.inspect_actions(scene);
        self.inspect_jobs(scene, findings);
    }

    fn inspect_actions(&mut self, scene: Scene<'_>) {
        let actions = scene.view.tables.actions.entries();
        let is_on_offer = |action: &Action| {
            !action.offers.is_empty() || action.anywhere || action.guest.is_some()
        };
        let mut undone = Vec::from_iter(actions.filter(|it| is_on_offer(it.1)).map(|(id, _)| id));
        undone.retain(|action| !matches!(self.entry(*action), Use::Done));
        if undone.is_empty() {
            return;
        }
        let sample = scene.sample_of_agents();
        let first = self.rounds * AGENTS_ASKED % sample.len().max(1);
        for &agent in sample.iter().cycle().skip(first).take(AGENTS_ASKED.min(sample.len())) {
            let review = scene.context(agent).review();
            for &action in &undone {
                self.note_call(scene, agent, action, Verdict::of(scene, agent, &review, action));
            }
        }
    }

    fn note_call(&mut self, scene: Scene<'_>, agent: AgentHandle, id: ActionId, verdict: Verdict) {
        let (used, now) = (self.entry(id), verdict.progress());
        let before =
            if let Use::Called(_, cause) = used { cause.progress } else { Progress::Uncalled };
        // A walk to it is either the first time that it is done, or the agent's own oddity.
        if before < now && now < Progress::UnderWay {
            let cause = Inquiry::new(scene).verdict(agent, id, verdict);
            *used = Use::Called(scene.view.now(), Box::new(cause));
        }
    }

    /// These are not kept as findings, since each ends as soon as its action is done.
    pub fn never_done(&self, scene: Scene<'_>) -> impl Iterator<Item = Oddity> {
        scene.view.tables.actions.ids().zip(&self.uses).filter_map(move |(action, used)| {
            let Use::Called(since, cause) = used else { return None };
            // Which way a need is met is a matter of taste.
            if cause.progress != Progress::Refused && self.has_stand_in(scene, action)
                || self.is_spare_supplier(scene, action)
            {
                return None;
            }
            (scene.view.now() - since >= patience(scene, action, cause)?).then(|| {
                let about = scene.labels.name(action);
                let topic = Topic { kind: OddityKind::NeverDone, agent: None, about };
                let (claim, cause) = (format!("Nobody ever does {about}"), cause.text.clone());
                Finding::standing(scene, topic, *since, Words { claim, cause }).oddity(scene)
            })
        })
    }

    /// Whether some action that has been done meets one of this action's needs.
    fn has_stand_in(&self, scene: Scene<'_>, action: ActionId) -> bool {
        let offer = scene.offer(action, Target::Nothing);
        let alike = scene.actions_with(|other| share_a_need(offer, other));
        self.any_is_done(&alike)
    }

    /// Whether only errands want the action, and get the same goods by another that has been done.
    fn is_spare_supplier(&self, scene: Scene<'_>, action: ActionId) -> bool {
        let offer = scene.offer(action, Target::Nothing);
        let gives = |offer: &Offer, stock| {
            offer.transfers.iter().any(|it| (it.stock, it.to) == (stock, Some(Subject::Agent)))
        };
        let alike = scene.actions_with(|other| {
            offer.transfers.iter().any(|it| gives(offer, it.stock) && gives(other, it.stock))
        });
        let mut nodes = scene.view.tables.roles.iter().flat_map(|role| &role.role_actions);
        offer.reliefs.is_empty()
            && offer.score.is_none()
            && !nodes.any(|node| node.action == Some(action))
            && self.any_is_done(&alike)
    }

    fn any_is_done(&self, actions: &[ActionId]) -> bool {
        actions.iter().any(|action| matches!(self.uses.get(action.position()), Some(Use::Done)))
    }

    fn inspect_jobs(&mut self, scene: Scene<'_>, findings: &mut Findings) {
        let (board, now, mut asked) = (&scene.view.state.jobs, scene.view.now(), 0);
        self.jobs.retain(|job, _| board.get(*job).is_some_and(|job| job.holder().is_none()));
        for (handle, job) in board.iter().filter(|(_, job)| job.holder().is_none()) {
            let fresh = OpenJob { since: now, asked: now, is_counted: false };
            let open = self.jobs.entry(handle).or_insert(fresh);
            let about = scene.labels.name(job.action);
            let topic = Topic { kind: OddityKind::Waiting, agent: None, about };
            if !open.is_counted && now - open.asked >= LONG_WAIT && asked < JOBS_ASKED {
                (open.asked, asked) = (now, asked + 1);
                let mut inquiry = Inquiry::new(scene);
                if !inquiry.ask_anyone(&[job.action], job.target, |_| false) {
                    inquiry.say("nobody may take it");
                }
                open.is_counted = now - open.since >= inquiry.cause.may_pass_in;
                if open.is_counted {
                    let deed = scene.labels.deed(job.action, job.target);
                    let claim = format!("Nobody takes the job to {deed}");
                    let words = Words { claim, cause: inquiry.cause.text };
                    findings.count(scene, topic, (1, open.since), || words);
                }
            }
            if open.is_counted {
                findings.prolong(scene, topic, open.since);
            }
        }
    }
}

/// For how long an action may go undone for this cause. None if that is never odd.
fn patience(scene: Scene<'_>, action: ActionId, cause: &Cause) -> Option<f64> {
    let (tables, offer) = (scene.view.tables, scene.offer(action, Target::Nothing));
    let least = (LASTS_MISSED * f64::from(offer.lasts)).clamp(LONG_WAIT, DAY);
    let rises = offer.reliefs.iter().map(|relief| f64::from(tables.needs[relief.need].rise));
    let fills = rises.filter(|rise| *rise > 0.0).map(|rise| FILLS_MISSED / rise).reduce(f64::max);
    // A compromise is a piece of luck, and is not missed while its members are done.
    let is_optional = offer.compromise_threshold.is_some() && cause.progress != Progress::Refused;
    let more = match cause.progress {
        // One who has nobody to talk to is named if that makes it starve.
        _ if cause.reason == Some(Reason::NoCompany) => return None,
        _ if is_optional || scene.labels.scenario.is_built_in(action) => return None,
        Progress::Outbid if tables.characters.iter().any(|it| it.idle == Some(action)) => {
            return None;
        }
        Progress::Refused => cause.may_pass_in,
        Progress::Outbid => fills.unwrap_or(0.0),
        _ => fills?,
    };
    Some(least.max(more))
}
