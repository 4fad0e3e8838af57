//! What goes on for too long: a need in danger, an absence from an appointment, a wait.

use smallvec::SmallVec;

use super::attempts::Attempts;
use super::findings::{Findings, Topic, Words};
use super::inquiry::{Cause, Inquiry, Progress};
use super::scene::Scene;
use crate::handle::AgentHandle;
use crate::ids::{ActionId, NeedId};
use crate::logic::Subject;
use crate::scenario::Need;
use crate::state::{Agent, Booking, Motive, OddityKind, Reason, Target};
use crate::time::{DAY, GameTime};

/// A need may stay in danger for as long as it takes to rise this share of the rest of the way.
const DANGER_SHARE: f64 = 0.4;
const LONGEST_IN_DANGER: f64 = 2.0 * 3600.0;
const LATE_AFTER: f64 = 15.0 * 60.0;
pub(super) const LONG_WAIT: f64 = 30.0 * 60.0;
const LONGEST_BETWEEN_LOOKS: f64 = 5.0 * 60.0;

fn tolerance(need: &Need) -> f64 {
    (DANGER_SHARE * f64::from(1.0 - need.danger) / f64::from(need.rise)).min(LONGEST_IN_DANGER)
}

/// Often enough to see the shortest spell that counts, but no more often than an agent decides.
pub(super) fn seconds_between_looks(scene: Scene<'_>) -> f64 {
    let needs = scene.view.tables.needs.iter().map(|need| tolerance(need) / 4.0);
    needs.fold(LONGEST_BETWEEN_LOOKS, f64::min).max(scene.view.seconds_between_turns())
}

#[derive(Default)]
pub(super) struct Spells {
    /// When the agent was last looked at.
    looked: Option<GameTime>,
    dangers: SmallVec<[DangerSpell; 1]>,
    absence: Option<Absence>,
    wait: Option<Wait>,
}

struct DangerSpell {
    need: NeedId,
    since: GameTime,
    /// What stood in the way as it began. That may have gone by the time that the spell counts.
    first_cause: Option<Box<Cause>>,
    is_counted: bool,
}

struct Absence {
    booking: Booking,
    /// When the agent should have been there. None once it has come.
    due: Option<GameTime>,
    is_counted: bool,
}

struct Wait {
    since: GameTime,
    /// The action that was refused at every look.
    action: ActionId,
    counted_as: Option<OddityKind>,
}

impl Spells {
    pub fn inspect(
        &mut self,
        scene: Scene<'_>,
        findings: &mut Findings,
        handle: AgentHandle,
        attempts: &Attempts,
    ) {
        if !scene.is_free(scene.agent(handle)) {
            return *self = Self::default();
        }
        self.inspect_needs(scene, findings, handle);
        self.inspect_appointment(scene, findings, handle, attempts);
        self.inspect_wait(scene, findings, handle);
        self.looked = Some(scene.view.now());
    }

    fn inspect_needs(&mut self, scene: Scene<'_>, findings: &mut Findings, handle: AgentHandle) {
        let (view, agent, now) = (scene.view, scene.agent(handle), scene.view.now());
        for (lane, id) in view.character(agent).lanes() {
            let (need, (block, within)) =
                (&view.tables.needs[id], view.state.needs.lane(agent.needs, lane));
            let over = view.level(agent, id).unwrap_or(0.0) - need.danger;
            let slope = block.slope[within];
            if over <= 0.0 || slope < 0.0 {
                self.dangers.retain(|spell| spell.need != id);
                continue;
            }
            let about = scene.labels.name(id);
            let topic = Topic { kind: OddityKind::Starving, agent: Some(handle), about };
            let diagnose = || Inquiry::new(scene).need(handle, id);
            let position = self.dangers.iter().position(|spell| spell.need == id);
            let position = position.unwrap_or_else(|| {
                let since = (now - f64::from(over / slope)).max(self.looked.unwrap_or(now));
                let first_cause = (!findings.has(topic)).then(diagnose).map(Box::new);
                self.dangers.push(DangerSpell { need: id, since, first_cause, is_counted: false });
                self.dangers.len() - 1
            });
            let spell = &mut self.dangers[position];
            if now - spell.since < tolerance(need) {
                continue;
            }
            if !std::mem::replace(&mut spell.is_counted, true) {
                findings.count(scene, topic, (1, spell.since), || {
                    let (cause, earlier) = (diagnose(), spell.first_cause.take());
                    let earlier = earlier.filter(|earlier| {
                        cause.progress == Progress::UnderWay || earlier.reason == cause.reason
                    });
                    let cause = earlier.map_or(cause.text, |earlier| earlier.text);
                    Words { claim: format!("has {about} in danger"), cause }
                });
            }
            findings.prolong(scene, topic, spell.since);
            findings.reconsider(topic, now - spell.since, || {
                Some(diagnose()).filter(|it| it.progress != Progress::UnderWay).map(|it| it.text)
            });
        }
    }

    /// A visit can be over between two looks.
    pub fn note_whereabouts(&mut self, scene: Scene<'_>, handle: AgentHandle) {
        let (view, agent) = (scene.view, scene.agent(handle));
        let Some((booking, line)) = agent.life().booking.zip(view.appointment(agent)) else {
            return self.absence = None;
        };
        let is_same = |absence: &Absence| {
            (absence.booking.line, absence.booking.to) == (booking.line, booking.to)
        };
        // One that the agent had before it was first looked at gave it no time to get there.
        let is_binding = (line.role.is_some() || line.priority > 0.0) && line.length < DAY;
        // A meal on the way back from an interlude is a break, as it would be without the interlude.
        let is_resumed = booking.to - booking.from < line.length - 1.0;
        let due = self
            .looked
            .filter(|_| is_binding && !is_resumed)
            .map(|looked| booking.from.max(looked));
        let mut absence = (self.absence.take().filter(is_same)).unwrap_or(Absence {
            booking,
            due,
            is_counted: false,
        });
        let is_called_for = |action: ActionId| view.duties(line).any(|it| it == action);
        let is_at_work = agent.activity.as_ref().is_some_and(|doing| match doing.motive {
            Motive::Errand(served) => is_called_for(served),
            // The designer has called it away.
            Motive::Gathering(_) => true,
            _ => {
                (agent.is_at_it() || agent.life().queued.is_some())
                    && is_called_for(view.tables.offers[doing.offer].action)
            }
        });
        if absence.due.is_some()
            && (is_at_work || line.place.is_some_and(|at| view.is_in(agent, at)))
        {
            absence.due = None;
        }
        self.absence = Some(absence);
    }

    fn inspect_appointment(
        &mut self,
        scene: Scene<'_>,
        findings: &mut Findings,
        handle: AgentHandle,
        attempts: &Attempts,
    ) {
        self.note_whereabouts(scene, handle);
        let (labels, line) = (scene.labels, scene.view.appointment(scene.agent(handle)));
        let (Some(Absence { due: Some(due), is_counted, .. }), Some(line)) =
            (&mut self.absence, line)
        else {
            return;
        };
        if scene.view.now() - *due < LATE_AFTER.min(line.length / 2.0) {
            return;
        }
        let topic = Topic { kind: OddityKind::Late, agent: Some(handle), about: &line.name };
        if !*is_counted {
            let Cause { progress, text, .. } = Inquiry::new(scene).appointment(handle);
            // With no place to be at, only one who has work and leaves it undone is late.
            let has_work = || !scene.context(handle).review().role_actions.is_empty();
            if line.place.is_none() && (progress != Progress::Outbid || !has_work()) {
                return;
            }
            *is_counted = true;
            findings.count(scene, topic, (1, *due), || {
                let before = attempts.previous.filter(|_| progress == Progress::UnderWay);
                let before = before.map(|before| {
                    let deed = labels.deed_for(before.action, before.target, before.motive);
                    format!("{deed} went on until {}; ", labels.clock(before.ended))
                });
                let cause = before.unwrap_or_default() + &text;
                Words { claim: format!("is late for {}", line.name), cause }
            });
        }
        findings.prolong(scene, topic, *due);
    }

    fn inspect_wait(&mut self, scene: Scene<'_>, findings: &mut Findings, handle: AgentHandle) {
        let (agent, now) = (scene.agent(handle), scene.view.now());
        let Some((action, cause)) = awaited(scene, handle, agent) else { return self.wait = None };
        let wait = self.wait.take().filter(|wait| wait.action == action);
        let wait = self.wait.insert(wait.unwrap_or(Wait { since: now, action, counted_as: None }));
        if now - wait.since < LONG_WAIT.max(cause.may_pass_in) && wait.counted_as.is_none() {
            return;
        }
        let about = scene.labels.name(action);
        let topic = |kind| Topic { kind, agent: Some(handle), about };
        let kind = *wait.counted_as.get_or_insert_with(|| {
            let (kind, claim) = match cause.reason {
                Some(Reason::Unreachable) => (OddityKind::Stuck, "cannot get to"),
                _ => (OddityKind::Waiting, "waits to"),
            };
            let words = || Words { claim: format!("{claim} {about}"), cause: cause.text };
            findings.count(scene, topic(kind), (1, wait.since), words);
            kind
        });
        findings.prolong(scene, topic(kind), wait.since);
    }
}

/// What an agent with nothing to do would be doing, were it not refused.
fn awaited(scene: Scene<'_>, handle: AgentHandle, agent: &Agent) -> Option<(ActionId, Cause)> {
    let (view, thoughts) = (scene.view, agent.thoughts());
    if let Some(activity) = &agent.activity {
        let action = view.tables.offers[activity.offer].action;
        if agent.waits_for_staff() {
            return None;
        } else if agent.life().queued.is_some() {
            // One turn has to be waited out, however long that is.
            let may_pass_in = LONG_WAIT + f64::from(view.tables.offers[activity.offer].lasts);
            let cause = Cause { may_pass_in, ..Inquiry::new(scene).action(handle, action) };
            return Some((action, cause));
        }
        if !activity.motive.is_idling(view.tables, action, activity.rank) {
            return None;
        }
    }
    // Prisoners whose schedule has them in their cells are meant to be locked in.
    let place = view.appointment(agent).and_then(|line| line.place);
    if !place.is_some_and(|place| view.is_in(agent, place)) && is_shut_in(scene, handle) {
        let is_felt =
            |need: &&NeedId| view.level(agent, **need) > Some(view.tables.needs[**need].comfort);
        let causes = view.character(agent).needs.iter().filter(is_felt);
        let mut causes = causes.map(|need| Inquiry::new(scene).need(handle, *need));
        if let Some(cause) = causes.find(|cause| cause.reason == Some(Reason::Unreachable)) {
            return Some((cause.action?, Cause { may_pass_in: 0.0, ..cause }));
        }
    }
    // One who has come early for a shift may well find its post still taken.
    let is_early = agent.life().booking.is_some_and(|shift| view.now() < shift.from);
    if (is_early || agent.life().worn.is_empty()) && thoughts.intentions.is_empty() {
        return None;
    }
    let plans = thoughts.intentions.iter();
    let planned = plans.filter_map(|intention| view.tables.story.plans[intention.plan].action);
    let action = planned.chain(scene.context(handle).review().role_actions).next()?;
    let cause = Inquiry::new(scene).action(handle, action);
    // A keeper with no customers is not waiting in vain. Nor is one whose shift is all but over, or
    // who has handed in all that it had.
    let has_delivered = cause.reason == Some(Reason::CannotAfford)
        && scene.offer(action, Target::Nothing).only_delivers(Subject::Agent);
    let is_in_vain = cause.progress == Progress::Refused
        && cause.reason != Some(Reason::ScheduleTurned)
        && !has_delivered
        && (cause.reason != Some(Reason::Condition) || cause.is_deadlock);
    is_in_vain.then_some((action, cause))
}

/// The agent is in an area other than the first, and may use no portal there.
fn is_shut_in(scene: Scene<'_>, handle: AgentHandle) -> bool {
    let area = scene.agent(handle).motion.location.area;
    area != Default::default()
        && scene.portals_of(area).all(|portal| scene.why_shut(handle, portal).is_some())
}
