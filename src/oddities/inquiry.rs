//! Why an agent does not do something: what `explain` would say, followed from cause to cause.

use std::cmp::Reverse;

use super::scene::{Scene, roughly};
use crate::handle::AgentHandle;
use crate::ids::{ActionId, NeedId};
use crate::mind::{Bid, Obstacle, Review};
use crate::scenario::OfferId;
use crate::sorting::CompactSort;
use crate::state::{Motive, Phase, Reason, Target};
use crate::time::DAY;

const LONGEST_CHAIN: usize = 6;
/// Of the actions that could serve one need, how many are followed up.
const MOST_ALTERNATIVES: usize = 3;

/// How near an action is to being done.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Progress {
    /// Nothing asks for it.
    #[default]
    Uncalled,
    /// What asks for it does not want it now.
    Unwanted,
    Refused,
    Outbid,
    UnderWay,
}

/// The first three fields are of the first link in the chain.
#[derive(Default)]
pub(super) struct Cause {
    pub action: Option<ActionId>,
    pub progress: Progress,
    pub reason: Option<Reason>,
    /// Game seconds within which it may pass by itself, as a closing time does.
    pub may_pass_in: f64,
    /// Agents wait for one another.
    pub is_deadlock: bool,
    pub text: String,
}

/// What a review says of one action.
#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Won(Bid),
    Lost { bid: Bid, winner: Bid },
    Refused(OfferId, Target, Obstacle),
    Unheard(Reason),
}

impl Verdict {
    pub fn of(scene: Scene<'_>, agent: AgentHandle, review: &Review, action: ActionId) -> Self {
        let is_its = |offer: OfferId| scene.view.tables.offers[offer].action == action;
        let serves = |bid: &&Bid| is_its(bid.offer) || bid.motive == Motive::Errand(action);
        if let Some((place, bid)) = review.bids.iter().enumerate().find(|(_, bid)| serves(bid)) {
            let lost = Self::Lost { bid: *bid, winner: review.bids[0] };
            return if place == 0 { Self::Won(*bid) } else { lost };
        }
        let refusals = review.refusals.iter().filter(|refusal| is_its(refusal.0));
        let refusals = refusals.map(|&(offer, at, obstacle)| Self::Refused(offer, at, obstacle));
        let unheard = || Self::Unheard(scene.context(agent).why_unheard(action));
        refusals.min_by_key(|refusal| Reverse(refusal.nearness())).unwrap_or_else(unheard)
    }

    pub fn progress(self) -> Progress {
        use Reason::*;
        match (self, self.reason()) {
            (Self::Won(_), _) | (Self::Unheard(Outbid | Waiting), _) => Progress::UnderWay,
            (Self::Lost { .. }, _) | (_, Some(NotPicked | NoCompany | WrongHour)) => {
                Progress::Outbid
            }
            (_, Some(NoMotive | NotInCharacter)) => Progress::Uncalled,
            (_, Some(BelowThreshold | MemberUnwanted | Inhibited | Cooldown | NotSociable)) => {
                Progress::Unwanted
            }
            _ => Progress::Refused,
        }
    }

    fn reason(self) -> Option<Reason> {
        match self {
            Self::Won(_) => None,
            Self::Lost { .. } => Some(Reason::Outbid),
            Self::Refused(.., Obstacle { reason, .. }) | Self::Unheard(reason) => Some(reason),
        }
    }

    /// Of two refusals, the one from the later check is nearer to success, and tells more.
    fn nearness(self) -> (Progress, u8) {
        let stage = match self.reason() {
            Some(Reason::NoSource | Reason::NotItsWork) => 0,
            Some(
                Reason::OtherWork | Reason::NotPermitted | Reason::Elsewhere | Reason::Unknown,
            ) => 1,
            Some(Reason::Occupied | Reason::OutOfStock | Reason::Unreachable) => 3,
            Some(Reason::CannotAfford) => 4,
            _ => 2,
        };
        (self.progress(), stage)
    }
}

pub(super) struct Inquiry<'a> {
    pub scene: Scene<'a>,
    pub cause: Cause,
    /// Who has been asked about what, so that a circle ends.
    asked: Vec<(AgentHandle, ActionId)>,
}

impl<'a> Inquiry<'a> {
    pub fn new(scene: Scene<'a>) -> Self {
        Self { scene, cause: Cause::default(), asked: Vec::new() }
    }

    pub fn action(mut self, agent: AgentHandle, action: ActionId) -> Cause {
        self.ask(agent, action, Target::Nothing);
        self.cause
    }

    /// As [`action`](Self::action), for a caller that has held the review already.
    pub fn verdict(mut self, agent: AgentHandle, action: ActionId, verdict: Verdict) -> Cause {
        self.add_link(agent, action, Target::Nothing, verdict);
        self.cause
    }

    pub fn need(self, agent: AgentHandle, need: NeedId) -> Cause {
        let (scene, review) = (self.scene, self.scene.context(agent).review());
        let mut actions =
            scene.actions_with(|offer| offer.reliefs.iter().any(|relief| relief.need == need));
        let nearness = |action: ActionId| Verdict::of(scene, agent, &review, action).nearness();
        actions.compact_sort_by_key(|action| Reverse(nearness(*action)));
        let Some((&likeliest, others)) = actions.split_first() else {
            let text = format!("no action satisfies {}", scene.labels.name(need));
            return Cause { text, ..self.cause };
        };
        let mut cause = self.action(agent, likeliest);
        let is_refused_too = |other: &&ActionId| {
            cause.progress == Progress::Refused && nearness(**other) > (Progress::Refused, 0)
        };
        for &other in
            Vec::from_iter(others.iter().filter(is_refused_too).take(MOST_ALTERNATIVES - 1))
        {
            cause.text += &format!(". Also {}", Self::new(scene).action(agent, other).text);
        }
        cause
    }

    /// Why the agent is not doing what its schedule's present line is for.
    pub fn appointment(mut self, handle: AgentHandle) -> Cause {
        let (scene, review) = (self.scene, self.scene.context(handle).review());
        let named = scene.view.appointment(scene.agent(handle)).and_then(|line| line.action);
        let stay =
            named.or(scene.view.character(scene.agent(handle)).idle).or(scene.view.tables.wait);
        if !self.ask_own(handle, &review.role_actions) {
            self.ask_own(handle, stay.as_slice());
        }
        self.cause
    }

    /// Why nobody does any of these actions `at` a target. False if nobody but `except` might.
    pub fn ask_anyone(
        &mut self,
        actions: &[ActionId],
        at: Target,
        except: impl Fn(AgentHandle) -> bool,
    ) -> bool {
        let scene = self.scene;
        let mut agents = Vec::from_iter(self.asked.iter().map(|(agent, _)| *agent));
        agents.extend(scene.sample_of_agents());
        let hopes = agents.into_iter().filter(|agent| !except(*agent)).flat_map(|agent| {
            let review = scene.context(agent).review();
            let verdicts = actions.iter().map(move |&action| {
                (Verdict::of(scene, agent, &review, action).nearness(), agent, action)
            });
            verdicts.filter(|(nearness, ..)| nearness.0 > Progress::Uncalled)
        });
        let Some((_, agent, action)) = hopes.min_by_key(|hope| Reverse(hope.0)) else {
            return self.ask_roles(actions);
        };
        self.ask(agent, action, at);
        true
    }

    /// Why the agent does not do the likeliest of these actions. False if nothing calls for any.
    pub fn ask_own(&mut self, agent: AgentHandle, actions: &[ActionId]) -> bool {
        let (scene, review) = (self.scene, self.scene.context(agent).review());
        let hopes =
            actions.iter().map(|&it| (Verdict::of(scene, agent, &review, it).nearness(), it));
        let best = hopes.min_by_key(|hope| Reverse(hope.0));
        let best = best.filter(|(nearness, _)| nearness.0 > Progress::Uncalled);
        best.inspect(|(_, action)| self.ask(agent, *action, Target::Nothing)).is_some()
    }

    fn ask_roles(&mut self, actions: &[ActionId]) -> bool {
        let (labels, roles) = (self.scene.labels, &self.scene.view.tables.roles);
        let mut nodes = roles.entries().flat_map(|(id, role)| {
            role.role_actions.iter().filter_map(move |node| Some((id, node.action?)))
        });
        let Some((role, action)) = nodes.find(|(_, action)| actions.contains(action)) else {
            return false;
        };
        let (action, role) = (labels.name(action), labels.name(role));
        self.say(format!("no {action}, since nobody else is wearing the role {role}"));
        self.may_pass_in(DAY);
        true
    }

    /// Adds the link for one agent and action, and those that follow from it.
    pub fn ask(&mut self, agent: AgentHandle, action: ActionId, at: Target) {
        if self.asked.contains(&(agent, action)) {
            self.cause.is_deadlock = true;
            return self.say("so each waits for the other");
        }
        if self.asked.len() == LONGEST_CHAIN {
            return;
        }
        let scene = self.scene;
        let mut review = scene.context(agent).review();
        let is_its = |offer: OfferId| scene.view.tables.offers[offer].action == action;
        if at != Target::Nothing && review.refusals.iter().any(|it| is_its(it.0) && it.1 == at) {
            review.refusals.retain(|refusal| refusal.1 == at);
        }
        self.add_link(agent, action, at, Verdict::of(scene, agent, &review, action));
    }

    fn add_link(&mut self, agent: AgentHandle, action: ActionId, at: Target, verdict: Verdict) {
        let (scene, labels) = (self.scene, self.scene.labels);
        if self.asked.is_empty() {
            (self.cause.action, self.cause.reason) = (Some(action), verdict.reason());
            self.cause.progress = verdict.progress();
        }
        let is_other =
            self.asked.first().is_some_and(|first| first.0 != agent) || at != Target::Nothing;
        let by = if is_other { format!(" by {}", labels.of(agent)) } else { String::new() };
        self.asked.push((agent, action));
        let no = |target| format!("no {}{by}, since", labels.deed(action, target));
        match verdict {
            Verdict::Won(bid) => self.under_way(agent, &bid, at),
            Verdict::Lost { bid, winner } => {
                let is_errand = bid.motive == Motive::Errand(action);
                let no = no(if is_errand { Target::Nothing } else { bid.subjects.target });
                self.say(format!("{no} {} ({})", Reason::Outbid, self.contest(&bid, &winner)));
                self.may_pass_in(DAY);
            }
            Verdict::Refused(id, target, obstacle) => {
                let offer = &scene.view.tables.offers[id];
                let detail = match obstacle.detail(labels.scenario, offer) {
                    "" => String::new(),
                    detail => format!(" ({detail})"),
                };
                self.say(format!("{} {}{detail}", no(target), obstacle.reason));
                if verdict.progress() == Progress::Unwanted {
                    self.may_pass_in(DAY);
                }
                self.follow(agent, offer, target, obstacle);
            }
            Verdict::Unheard(reason) => self.say(format!("{} {reason}", no(Target::Nothing))),
        }
    }

    fn deed(&self, bid: &Bid) -> String {
        let action = self.scene.view.tables.offers[bid.offer].action;
        self.scene.labels.deed_for(action, bid.subjects.target, bid.motive)
    }

    fn contest(&self, bid: &Bid, winner: &Bid) -> String {
        let lead = if winner.rank == bid.rank {
            format!("{:.2} against {:.2}", winner.activation, bid.activation)
        } else {
            format!("rank {} against {}", winner.rank, bid.rank)
        };
        let distance = (bid.factors.place < winner.factors.place && bid.metres >= 1.0)
            .then(|| format!(" from {:.0} m away", bid.metres));
        format!("{}: {lead}{}", self.deed(winner), distance.unwrap_or_default())
    }

    fn under_way(&mut self, handle: AgentHandle, bid: &Bid, at: Target) {
        let (scene, agent) = (self.scene, self.scene.agent(handle));
        let (who, deed) = (scene.labels.of(handle), self.deed(bid));
        let phase = agent.activity.as_ref().filter(|_| bid.continues).map(|doing| doing.phase);
        if let Some(staff) = scene.labels.awaited_by(handle) {
            return self.say(format!("{who} waits for {staff}, to {deed}"));
        }
        if agent.life().queued.is_some() {
            self.say(format!("{who} is in the queue to {deed}"));
            return self.holders(&scene.view.tables.offers[bid.offer], bid.subjects.target);
        }
        let is_elsewhere = at != Target::Nothing && at != bid.subjects.target;
        self.say(match phase {
            _ if is_elsewhere => format!("{who} has chosen to {deed} instead"),
            Some(Phase::Perform) => format!("{who} is still busy with {deed}"),
            _ => format!("{who} is on the way to {deed}, {}", self.way(handle, bid.metres)),
        });
        self.may_pass_in(DAY);
    }

    /// Under a fast clock a few metres take long, which is often the whole trouble.
    fn way(&self, agent: AgentHandle, metres: f32) -> String {
        let host_seconds = f64::from(metres / self.scene.agent(agent).motion.speed);
        let seconds = host_seconds * self.scene.view.state.clock.speed;
        format!("{metres:.0} metres away, which takes {}", roughly(seconds))
    }

    pub fn say(&mut self, words: impl AsRef<str>) {
        let text = &mut self.cause.text;
        *text += if text.is_empty() { "" } else { "; " };
        *text += words.as_ref();
    }

    pub fn may_pass_in(&mut self, seconds: f64) {
        self.cause.may_pass_in = self.cause.may_pass_in.max(seconds);
    }

    pub fn has_asked(&self, agent: AgentHandle, action: ActionId) -> bool {
        self.asked.contains(&(agent, action))
    }
}
