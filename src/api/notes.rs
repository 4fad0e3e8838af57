//! The parts of an explanation, in words.

use serde::Serialize;

use super::{Belief, PlanInfo, World};
use crate::error::Result;
use crate::handle::AgentHandle;
use crate::ids::{ActionId, EmotionId, Id, RelationshipId};
use crate::mind::Factors;
use crate::state::{Motive, OpenTask, Order, Party, Reason, Target};
use crate::time::DAY;

#[derive(Serialize)]
pub struct Notes {
    pub heading: String,
    pub rows: Vec<Note>,
}

#[derive(Serialize)]
pub struct Note {
    pub level: Option<f32>,
    pub words: String,
}

impl Notes {
    fn new(heading: &str, rows: impl IntoIterator<Item = impl Into<Note>>) -> Self {
        Self { heading: heading.into(), rows: rows.into_iter().map(Into::into).collect() }
    }
}

impl From<String> for Note {
    fn from(words: String) -> Self {
        Self { level: None, words }
    }
}

impl From<(f32, String)> for Note {
    fn from((level, words): (f32, String)) -> Self {
        Self { level: Some(level), words }
    }
}

/// Only the headings that have rows.
pub fn notes(world: &World, agent: AgentHandle) -> Result<Vec<Notes>> {
    let mut notes = world.routine_notes(agent)?;
    notes.extend(world.task_notes(agent));
    notes.extend(world.feeling_notes(agent)?);
    notes.extend(world.thought_notes(agent)?);
    notes.retain(|section| !section.rows.is_empty());
    Ok(notes)
}

/// Such as `eat at table (travel)`.
pub fn doing(world: &World, agent: AgentHandle) -> Result<String> {
    let state = world.agent(agent)?;
    let doing = match world.intent(agent)? {
        _ if state.taken => "in the game's hands".to_owned(),
        Some(intent) => {
            let queue = intent.queued_behind.map(|ahead| format!(", waiting behind {ahead}"));
            let deed = deed(world, intent.action, intent.target);
            format!("{deed} ({}{})", intent.phase, queue.unwrap_or_default())
        }
        None => "doing nothing".to_owned(),
    };
    Ok(doing + if state.paused { ", paused" } else { "" })
}

/// The urge, and then those that make a difference.
pub fn factors(factors: Factors) -> impl Iterator<Item = (&'static str, f32)> {
    let Factors { urge, tier, compromise, liking, appeal, stock, place, persistence, whim } =
        factors;
    let names = ["tier", "compromise", "liking", "appeal", "stock", "place", "persistence", "whim"];
    let values = [tier, compromise, liking, appeal, stock, place, persistence, whim];
    [("urge", urge)]
        .into_iter()
        .chain(names.into_iter().zip(values).filter(|factor| factor.1 != 1.0))
}

/// Such as `eat at table`.
pub fn deed(world: &World, action: ActionId, target: Target) -> String {
    let terms = world.scenario().tables().actions.get(action.index() as usize);
    let at = if terms.is_some_and(|kind| kind.guest.is_some()) { "with" } else { "at" };
    match world.describe(target) {
        Ok(target) if !target.is_empty() => format!("{} {at} {target}", world.name(action)),
        _ => world.name(action).to_owned(),
    }
}

/// What a bid is for, where the action does not say that itself.
pub fn purpose(world: &World, motive: Motive) -> Option<String> {
    Some(match motive {
        Motive::Errand(action) => format!("in order to {}", world.name(action)),
        Motive::Job(_) => "as a job".to_owned(),
        Motive::Role(role) => format!("as {}", world.name(role)),
        Motive::Plan(plan) => format!("by the plan {}", world.name(plan)),
        Motive::Order(_) => "as ordered".to_owned(),
        Motive::Schedule => "by the schedule".to_owned(),
        Motive::Invitation => "when asked".to_owned(),
        _ => return None,
    })
}

impl World {
    fn routine_notes(&self, agent: AgentHandle) -> Result<Vec<Notes>> {
        let appointment = self.appointment(agent)?.map(|appointment| {
            let [from, to] = [appointment.from, appointment.to].map(|time| {
                let minutes =
                    ((time + self.scenario().tables().clock.start).rem_euclid(DAY) / 60.0) as u32;
                format!("{:02}:{:02}", minutes / 60, minutes % 60)
            });
            format!("{}, {from} to {to}", appointment.name)
        });
        let mut notes = vec![Notes::new("Schedule", appointment)];
        for role in self.roles(agent)? {
            let rows = self.role_map(agent, role)?.into_iter().map(|node| {
                let verb = if node.action.is_some() { "do " } else { "" };
                (node.activation, format!("{verb}{}", node.name))
            });
            notes.push(Notes::new(&format!("Role {}", self.name(role)), rows));
        }
        Ok(notes)
    }

    fn task_notes(&self, agent: AgentHandle) -> [Notes; 2] {
        let (skills, skill) =
            (&self.scenario().tables().skills, self.engine.state.agents[agent].skill());
        let row = |(depth, open): (usize, &OpenTask)| {
            let count = open.task.map_or(0, |task| skills.tasks[task].parameters.len());
            let about = open.bindings[..count].iter().map(|term| match term.word() {
                Some(word) => self.name(word).to_owned(),
                None => self.describe(term.target()).unwrap_or_default(),
            });
            let task = open.task.map_or("reflex", |task| self.name(task)).to_owned();
            let task = [task].into_iter().chain(about).collect::<Vec<_>>().join(" ");
            let failed =
                open.failed.iter().map(|method| format!("; {} failed", self.name(*method)));
            let method = open.method.map_or("", |method| self.name(method));
            format!("{:1$}{task}, by {method}{2}", "", 2 * depth, String::from_iter(failed))
        };
        let learnt =
            skill.weights.iter().map(|(method, weight)| (*weight, self.name(*method).to_owned()));
        [
            Notes::new("Tasks", skill.stack.iter().enumerate().map(row)),
            Notes::new("Learnt weights", learnt),
        ]
    }

    fn feeling_notes(&self, agent: AgentHandle) -> Result<[Notes; 2]> {
        let (view, state) = (self.engine.view(), &self.engine.state.agents[agent]);
        let emotion = |id: EmotionId| (view.emotion(state, id), self.name(id).to_owned());
        let acquaintance = |other: AgentHandle| {
            let felt = |id: RelationshipId| {
                format!("{} {:.2}", self.name(id), view.relationship(state, other, id))
            };
            let feelings: Vec<String> = self.scenario().ids().map(felt).collect();
            format!("{}: {}", self.called(other), feelings.join(", "))
        };
        Ok([
            Notes::new("Emotions", self.scenario().ids().map(emotion)),
            Notes::new("Relationships", self.acquaintances(agent)?.map(acquaintance)),
        ])
    }

    fn thought_notes(&self, agent: AgentHandle) -> Result<[Notes; 5]> {
        let (view, thoughts) = (self.engine.view(), self.engine.state.agents[agent].thoughts());
        let said = |fact| self.describe_fact(fact).unwrap_or_default();
        let subgoals = self.subgoals(agent)?.map(|goal| format!("on the way: {}", said(goal)));
        let belief = |Belief { fact, until, source }| {
            let source = source.map(|teller| format!(", says {}", self.called(teller)));
            let left =
                until.is_finite().then(|| format!(", for {:.0} s more", until - self.time()));
            said(fact) + &source.unwrap_or_default() + &left.unwrap_or_default()
        };
        let plan = |info: PlanInfo| {
            let standing = match info.obstacle {
                Some(Reason::Condition) => format!("needs `{}`", info.failed),
                Some(limit) => format!("rests, since {limit}"),
                None if info.current => "under way".to_owned(),
                None => "applies".to_owned(),
            };
            format!("{}: {standing}", self.name(info.plan))
        };
        let order = |order: &Order| {
            format!("{}, from {}", deed(self, order.action, order.target), self.called(order.by))
        };
        let regards =
            thoughts.regards.iter().filter_map(|regard| match view.follow(regard.who)? {
                Party::Agent(other) => Some(format!("{}: {}", self.called(other), regard.level)),
                _ => None,
            });
        Ok([
            Notes::new("Goals", thoughts.main_goal.map(said).into_iter().chain(subgoals)),
            Notes::new("Beliefs", self.beliefs(agent)?.map(belief)),
            Notes::new("Plans", self.plans(agent)?.map(plan)),
            Notes::new("Orders", thoughts.orders.iter().map(order)),
            Notes::new("Trust", regards),
        ])
    }

    pub(super) fn name(&self, id: impl Id) -> &str {
        self.scenario().name_of(id).unwrap_or_default()
    }

    pub(super) fn called(&self, agent: AgentHandle) -> String {
        self.describe(agent.into()).unwrap_or_default()
    }
}
