//! The parts of an explanation, in words.

use serde::Serialize;

use super::{Belief, ContactInfo, MemoryInfo, PlanInfo, Question, World};
use crate::error::Result;
use crate::handle::AgentHandle;
use crate::ids::{ActionId, EmotionId, Id, NeedId, NumberId, RelationshipId, StockId};
use crate::logic::Place;
use crate::logic::Term;
use crate::logic::quantity::as_clock;
use crate::logic::quantity::as_duration;
use crate::mind::Factors;
use crate::scenario::{Appointment, Scenario};
use crate::state::AnswerKind;
use crate::state::{Motive, OpenTask, Order, Party, Rank, Reason, Target, amount};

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
    let distant = "distant: it keeps to one action for minutes at a time, takes no seat and seeks \
         no company";
    notes.push(Notes::new(
        "Detail",
        world.checked_agent(agent)?.is_distant().then(|| distant.to_owned()),
    ));
    notes.extend(world.gathering_notes(agent));
    notes.extend(world.noticing_notes(agent)?);
    notes.extend(world.amount_notes(agent));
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
            let queue = intent.queued_behind.map(|ahead| match world.labels().awaited_by(agent) {
                Some(staff) => format!(", waiting for {staff}"),
                None => format!(", number {} in line", ahead + 1),
            });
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
    world.labels().deed(action, target)
}

/// What a bid is for, where the action does not say that itself.
pub fn purpose(world: &World, motive: Motive) -> Option<String> {
    world.labels().purpose(motive)
}

/// Whether a choice only passes the time.
pub fn is_idling(scenario: &Scenario, action: ActionId, rank: Rank, motive: Motive) -> bool {
    motive.is_idling(scenario.tables(), action, rank)
}

pub fn motive_word(motive: Motive) -> &'static str {
    match motive {
        Motive::Need => "need",
        Motive::Score => "score",
        Motive::Idle => "idle",
        Motive::Errand(_) => "errand",
        Motive::Job(_) => "job",
        Motive::Command(_) => "command",
        Motive::Danger(_) => "danger",
        Motive::Role(_) => "role",
        Motive::Schedule => "schedule",
        Motive::Company => "company",
        Motive::Invitation => "invitation",
        Motive::Plan(_) => "plan",
        Motive::Order(_) => "order",
        Motive::Finishing => "finishing",
        Motive::Threat(_) => "threat",
        Motive::Gathering(_) => "gathering",
    }
}

/// An agent's own numbers or, with no agent, the shared ones.
pub fn numbers(world: &World, agent: Option<AgentHandle>) -> impl Iterator<Item = (NumberId, f64)> {
    world.scenario().ids().filter_map(move |id| Some((id, world.number(agent, id).ok()?)))
}

/// The stocks that a party lists or has held, with their amounts.
pub fn stocks_held(world: &World, party: Party) -> impl Iterator<Item = (StockId, f64)> {
    let held = world.engine.state.stocks(party).into_iter().flat_map(|stocks| stocks.0.iter());
    held.map(|stock| (stock.id, stock.level(world.time())))
}

impl World {
    fn routine_notes(&self, agent: AgentHandle) -> Result<Vec<Notes>> {
        let mut notes = vec![Notes::new("Schedule", self.schedule_rows(agent)?)];
        let alongside = self.alongside(agent)?.map(|action| self.name(action).to_owned());
        notes.push(Notes::new("Alongside", alongside));
        notes.push(Notes::new("Needs that rise at another pace", self.pace_rows(agent)?));
        for role in self.roles(agent)? {
            let rows = self.role_map(agent, role)?.into_iter().map(|node| {
                let verb = if node.action.is_some() { "do " } else { "" };
                (node.activation, format!("{verb}{}", node.name))
            });
            notes.push(Notes::new(&format!("Role {}", self.name(role)), rows));
        }
        Ok(notes)
    }

    /// Every line of the schedule. The one being kept has today's own times, which `jitter` shifts.
    fn schedule_rows(&self, agent: AgentHandle) -> Result<Vec<String>> {
        let (tables, labels) = (self.scenario().tables(), self.labels());
        let lines = self.schedule(agent)?.map_or(&[][..], |id| &tables.schedules[id]);
        let state = self.checked_agent(agent)?;
        let booking = state.life().booking;
        let row = |(position, line): (u32, &Appointment)| {
            let kept = booking.filter(|booking| booking.line == position);
            let [from, to] = match kept {
                Some(booking) => [booking.from, booking.to].map(|time| labels.clock(time)),
                None => [line.from, line.from + line.length].map(as_clock),
            };
            let days = tables.calendar.in_words(line.days);
            let place = line.place.map(|place| match place {
                Place::Zone(zone) => self.name(zone).to_owned(),
                Place::Area(area) => self.name(area).to_owned(),
                Place::Link(link) => self.name(link).to_owned(),
                _ => labels.of(self.engine.view().anchor(state, place).unwrap_or_default()),
            });
            let parts = [
                Some(format!("{}, {from} to {to}", line.name)),
                days.map(|days| format!("on {days}")),
                place.map(|place| format!("at {place}")),
                line.action.map(|action| format!("to {}", self.name(action))),
                line.gathering.map(|kind| format!("for {}", self.name(kind))),
                line.role.map(|role| format!("as {}", self.name(role))),
                line.guard.as_ref().map(|guard| format!("when {}", guard.text)),
            ];
            let words = Vec::from_iter(parts.into_iter().flatten()).join(", ");
            words + if kept.is_some() { " (now)" } else { "" }
        };
        Ok((0..).zip(lines).map(row).collect())
    }

    fn gathering_notes(&self, handle: AgentHandle) -> [Notes; 3] {
        let (view, labels) = (self.engine.view(), self.labels());
        let agent = &view.state.agents[handle];
        let own =
            agent.life().gathering.zip(view.membership(handle)).map(|(it, (gathering, member))| {
                let part = view.terms_of(gathering).parts[usize::from(member.part)].name;
                format!("{} in {}", self.name(part), labels.of_gathering(it))
            });
        let kinds = view.tables.gatherings.entries().filter(|(id, kind)| {
            kind.parts.iter().any(|part| view.is_one_of(agent, &part.who))
                && view.membership(handle).is_none_or(|(own, _)| own.kind != *id)
        });
        let others = kinds.map(|(id, _)| labels.why_not_in(handle, id));
        let standings = self.groups().filter_map(|(group, name)| {
            let standing = view.standing(group.into(), handle.into());
            (standing != 0.0).then(|| format!("with {name}: {standing:.2}"))
        });
        [
            Notes::new("Gathering", own),
            Notes::new("Other gatherings", others),
            Notes::new("Standing", standings),
        ]
    }

    fn noticing_notes(&self, agent: AgentHandle) -> Result<[Notes; 3]> {
        let labels = self.labels();
        let contact = |it: ContactInfo| {
            let (who, place) = (self.called(it.other), labels.of(Target::Point(it.place)));
            (
                it.level,
                format!("{who}: {}; last at {place}, at {}", it.awareness, labels.clock(it.time)),
            )
        };
        let memory = |it: MemoryInfo| {
            let how = match (it.source, it.is_doubted, it.is_lie) {
                (_, _, true) => "a lie of its own".to_owned(),
                (Some(teller), true, _) => format!("doubted, says {}", self.called(teller)),
                (Some(teller), ..) => format!("says {}", self.called(teller)),
                _ => "at first hand".to_owned(),
            };
            let (fact, time) =
                (self.describe_fact(it.fact).unwrap_or_default(), labels.clock(it.time));
            (it.strength, format!("{fact}, at {time}; {how}, {:.0}% sure", 100.0 * it.sure))
        };
        let answers =
            [self.ask(agent, Question::Doing)?, self.ask(agent, Question::About(Target::Nothing))?];
        let answers = answers.iter().flatten().filter(|it| it.kind != AnswerKind::Unknown);
        Ok([
            Notes::new("Awareness", self.contacts(agent)?.map(contact)),
            Notes::new("Memories", self.memories(agent)?.map(memory)),
            Notes::new("Says, if asked", answers.filter_map(|it| self.put_in_words(it).ok())),
        ])
    }

    fn pace_rows(&self, handle: AgentHandle) -> Result<Vec<String>> {
        let (view, agent) = (self.engine.view(), self.checked_agent(handle)?);
        let row = |&need: &NeedId| {
            let pace = view.pace(handle, need, view.performed(agent));
            (pace != 1.0).then(|| format!("{}: {pace:.2} times the usual", self.name(need)))
        };
        Ok(view.character(agent).needs.iter().filter_map(row).collect())
    }

    fn amount_notes(&self, agent: AgentHandle) -> [Notes; 3] {
        let row = |name: &str, value: f64| format!("{name}: {}", amount(value));
        let rows = |of| numbers(self, of).map(|(id, value)| row(self.name(id), value));
        let stocks = stocks_held(self, agent.into()).map(|(id, held)| row(self.name(id), held));
        [
            Notes::new("Stocks", stocks),
            Notes::new("Numbers", rows(Some(agent))),
            Notes::new("Shared numbers", rows(None)),
        ]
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
            let left = until
                .is_finite()
                .then(|| format!(", for {} more", as_duration((until - self.time()).round())));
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

/// What to call a thing, also for a while after it has left the world. Empty if it had no name.
pub fn name_of_any(world: &World, thing: Target) -> String {
    let departed = || Some(world.engine.state.departed.get(Term::of(thing))?.name.to_string());
    world.describe(thing).ok().or_else(departed).unwrap_or_default()
}

/// The name of a thing's kind. Empty for what is gone.
pub fn kind_of(world: &World, thing: Target) -> &str {
    world.labels().kind_of(thing).map_or("", |(_, name)| name)
}
