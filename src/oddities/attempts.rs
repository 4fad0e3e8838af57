//! Actions that come to nothing time after time.

use smallvec::SmallVec;

use super::findings::{Findings, Topic, Words};
use super::scene::{Scene, roughly};
use crate::handle::AgentHandle;
use crate::ids::ActionId;
use crate::scenario::Offer;
use crate::state::{Event, Happening, Motive, OddityKind, Outcome, Reason, Target};
use crate::time::GameTime;

/// An action that is left within this many host seconds looks cut off, if that is also early in it.
const AT_ONCE: f64 = 2.0;
const EARLY_SHARE: f64 = 0.1;
/// Anyone may be called away while walking off to idle. It is odd once it takes this much of a life.
const TREK_SHARE: f64 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub action: ActionId,
    pub target: Target,
    pub motive: Motive,
    is_idling: bool,
    chosen: GameTime,
    started: Option<GameTime>,
    pub ended: GameTime,
    ending: Option<(Outcome, Option<Reason>)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    Failed,
    TurnedBack,
    CutOff,
    Restarted,
    WaitedInVain,
}

impl Fault {
    /// What it shows, and after how many in a row.
    fn oddity(self) -> (OddityKind, u32) {
        match self {
            Self::Failed => (OddityKind::Stuck, 3),
            Self::TurnedBack => (OddityKind::Thrashing, 4),
            Self::CutOff => (OddityKind::CutOff, 4),
            Self::Restarted => (OddityKind::Looping, 3),
            Self::WaitedInVain => (OddityKind::Waiting, 3),
        }
    }
}

/// Attempts at one action that had the same fault, with no sound one between them.
struct Streak {
    action: ActionId,
    target: Target,
    fault: Fault,
    since: GameTime,
    /// Game seconds spent on them.
    spent: f64,
    length: u32,
    /// How many of them have been counted in a finding.
    counted: u32,
}

#[derive(Default)]
pub(super) struct Attempts {
    current: Option<Attempt>,
    /// The last that was performed.
    pub previous: Option<Attempt>,
    streaks: SmallVec<[Streak; 1]>,
}

impl Attempts {
    pub fn hear(&mut self, scene: Scene<'_>, findings: &mut Findings, event: &Event) {
        let Event { agent, target, time, .. } = *event;
        match (event.what, event.action, &mut self.current) {
            (Happening::Chosen { rank, motive }, Some(action), _) => {
                let is_idling = motive.is_idling(scene.view.tables, action, rank);
                let (chosen, started, ended, ending) = (time, None, time, None);
                let next =
                    Attempt { action, target, motive, is_idling, chosen, started, ended, ending };
                self.close(scene, findings, agent, Some(next));
            }
            (Happening::Started, _, Some(attempt)) => attempt.started = Some(time),
            (Happening::Ended { outcome, reason }, _, Some(attempt)) => {
                (attempt.ended, attempt.ending) = (time, Some((outcome, reason)));
                // Otherwise the next choice is part of the story.
                if outcome != Outcome::Done && reason != Some(Reason::Outbid) {
                    self.close(scene, findings, agent, None);
                }
            }
            _ => {}
        }
    }

    fn close(
        &mut self,
        scene: Scene<'_>,
        findings: &mut Findings,
        agent: AgentHandle,
        next: Option<Attempt>,
    ) {
        let Some(attempt) = std::mem::replace(&mut self.current, next) else { return };
        if attempt.started.is_some() {
            self.previous = Some(attempt);
        }
        // One who has noticed somebody, or stops to talk, changes course for a reason that a player can see.
        let contacts = scene.view.state.agents.get(agent).map(|it| &it.recall().contacts[..]);
        let is_reaction = |it: Attempt| matches!(it.motive, Motive::Plan(_) | Motive::Threat(_));
        let is_chase = is_reaction(attempt) && matches!(attempt.target, Target::Agent(_));
        let is_alert = contacts.unwrap_or_default().iter().any(|it| it.level > 0.0)
            && (is_chase || next.is_some_and(is_reaction));
        let stops_to_talk =
            next.is_some_and(|it| matches!(it.motive, Motive::Company | Motive::Invitation));
        let shows = |it: &Fault| {
            !((is_alert || stops_to_talk) && matches!(it, Fault::TurnedBack | Fault::CutOff))
        };
        let Some(fault) = attempt.fault(scene, next.as_ref()).filter(shows) else {
            return self.streaks.retain(|streak| !attempt.makes_up_for(scene, streak));
        };
        let Attempt { action, target, chosen: since, ended, .. } = attempt;
        let position = self.streaks.iter().position(|it| (it.action, it.fault) == (action, fault));
        let position = position.unwrap_or_else(|| {
            self.streaks.push(Streak {
                action,
                target,
                fault,
                since,
                spent: 0.0,
                length: 0,
                counted: 0,
            });
            self.streaks.len() - 1
        });
        let (streak, (kind, enough)) = (&mut self.streaks[position], fault.oddity());
        (streak.length, streak.spent) = (streak.length + 1, streak.spent + ended - since);
        let is_harmless = fault == Fault::TurnedBack
            && attempt.is_idling
            && streak.spent < TREK_SHARE * (ended - streak.since);
        if streak.length >= enough && !is_harmless {
            let topic = Topic { kind, agent: Some(agent), about: scene.labels.name(action) };
            let times = streak.length - std::mem::replace(&mut streak.counted, streak.length);
            let words = || attempt.words(scene, fault, next.as_ref());
            findings.count(scene, topic, (times, streak.since), words);
        }
    }
}

impl Attempt {
    /// To find another way of meeting the same need is to seize a chance, and not to dither.
    fn makes_up_for(&self, scene: Scene<'_>, streak: &Streak) -> bool {
        let (own, left) =
            (scene.offer(self.action, self.target), scene.offer(streak.action, streak.target));
        let is_dithering = matches!(streak.fault, Fault::TurnedBack | Fault::CutOff);
        self.action == streak.action
            || is_dithering && self.started.is_some() && share_a_need(own, left)
    }

    fn fault(&self, scene: Scene<'_>, next: Option<&Self>) -> Option<Fault> {
        use Reason::{
            AgentRemoved, BodyTaken, Cancelled, ContentChanged, LostSight, MovedOn, Refused,
        };
        let (view, offer) = (scene.view, scene.offer(self.action, self.target));
        let turn = view.seconds_between_turns();
        let at_once = (AT_ONCE * view.state.clock.speed).min(EARLY_SHARE * f64::from(offer.lasts));
        let is_pastime = offer.sole_need().is_some_and(|need| view.tables.needs[need].is_secondary);
        match (self.ending?, self.started) {
            ((_, Some(AgentRemoved | BodyTaken | Cancelled | ContentChanged | Refused)), _) => None,
            ((_, Some(MovedOn | LostSight)), _) => None,
            ((_, Some(Reason::NobodyCame)), _) => Some(Fault::WaitedInVain),
            // Another has got to the television first.
            ((_, Some(Reason::Occupied)), None) if is_pastime => None,
            ((Outcome::Failed, _), _) => Some(Fault::Failed),
            ((Outcome::Done, _), _) => {
                let is_same = |next: &Self| {
                    (next.action, next.target) == (self.action, self.target)
                        && next.chosen - self.ended <= turn
                };
                // A repeat shows if the agent gets out and in again, or if it takes no time.
                let shows = offer.enter + offer.exit > 0.0 || offer.lasts <= 0.001;
                let is_own = !matches!(
                    self.motive,
                    Motive::Command(_) | Motive::Job(_) | Motive::Gathering(_)
                );
                let is_idle = offer.transfers.is_empty() && !has_effects(offer);
                (next.is_some_and(is_same) && shows && is_own && is_idle)
                    .then_some(Fault::Restarted)
            }
            // Nobody sees a choice that is withdrawn in the same beat.
            (_, None) => (self.ended > self.chosen).then_some(Fault::TurnedBack),
            _ if self.is_idling => None,
            (_, Some(started))
                if self.ended - started <= at_once.max(turn) + f64::from(offer.exit) =>
            {
                Some(Fault::CutOff)
            }
            _ => None,
        }
    }

    fn words(&self, scene: Scene<'_>, fault: Fault, next: Option<&Self>) -> Words {
        let (labels, offer) = (scene.labels, scene.offer(self.action, self.target));
        let deed = labels.deed(self.action, self.target);
        let why = match (self.ending.and_then(|(_, reason)| reason), next) {
            (Some(reason), Some(next)) => {
                format!("{reason} ({})", labels.deed_for(next.action, next.target, next.motive))
            }
            (Some(reason @ (Reason::Condition | Reason::NobodyCame)), None)
                if !offer.guards.is_empty() =>
            {
                let texts = Vec::from_iter(offer.guards.iter().map(|guard| &*guard.text));
                format!("{reason} ({})", texts.join(" and "))
            }
            (reason, _) => reason.map_or("it was broken off".into(), |reason| reason.to_string()),
        };
        let spent = roughly(self.ended - self.started.unwrap_or(self.chosen));
        let (claim, cause) = match fault {
            Fault::Failed => (format!("keeps failing to {deed}"), why),
            Fault::WaitedInVain => {
                (format!("keeps waiting in vain to {deed}"), format!("after {spent}, {why}"))
            }
            Fault::TurnedBack => (
                format!("keeps setting out to {deed}, and turning back"),
                format!("after {spent} on the way, {why}"),
            ),
            Fault::CutOff => (
                format!("keeps leaving {deed} as soon as it begins"),
                format!("after {spent}, {why}"),
            ),
            Fault::Restarted => (
                format!("keeps ending {deed} and starting it again"),
                format!(
                    "it ends after {spent}, and is at once wanted again{}",
                    labels
                        .purpose(self.motive)
                        .map(|words| format!(", {words}"))
                        .unwrap_or_default()
                ),
            ),
        };
        Words { claim, cause }
    }
}

pub(super) fn has_effects(offer: &Offer) -> bool {
    !offer.on_start.is_empty() || !offer.on_done.is_empty()
}

pub(super) fn share_a_need(one: &Offer, other: &Offer) -> bool {
    one.reliefs.iter().any(|relief| other.reliefs.iter().any(|it| it.need == relief.need))
}
