//! One agent's day, a line for each thing that it did.

use anyhow::{Context, Result};
use conatus::{ActionId, AgentHandle, Event, EventKinds, Happening, Motive, Outcome, Phase, Rank};
use conatus::{GatheringHandle, Party, Reason, Target, World, parse_duration, tooling};

use crate::chart::duration;
use crate::event_text;
use crate::oddities::{self, Oddity};

/// A shorter gap between two actions, in game seconds, gets no line.
const LEAST_PAUSE: f64 = 60.0;

pub struct Timeline {
    /// Null until there is an agent of that name.
    agent: AgentHandle,
    name: String,
    hidden: Hidden,
    lines: Vec<Line>,
    deed: Option<Deed>,
    gathering: Option<GatheringHandle>,
    /// The position of the line whose time is running.
    open: Option<usize>,
}

#[derive(Default)]
struct Hidden {
    sorts: Vec<Sort>,
    actions: Vec<ActionId>,
    shorter_than: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Walk,
    Queue,
    Action,
    Idling,
    /// No bid at all.
    Nothing,
    Note,
}

struct Line {
    day: String,
    clock: String,
    sort: Sort,
    action: Option<ActionId>,
    words: String,
    began: f64,
    seconds: f64,
    repeats: u32,
    /// Why it ended, unless it ran its course.
    ending: String,
}

/// The action under way.
struct Deed {
    action: ActionId,
    words: String,
    is_idling: bool,
    has_started: bool,
}

impl Hidden {
    fn read(world: &World, words: &[String]) -> Result<Self> {
        let mut hidden = Self::default();
        for word in words.iter().map(|word| word.trim()) {
            match (word, parse_duration(word)) {
                ("walks" | "walk", _) => hidden.sorts.push(Sort::Walk),
                ("notes", _) => hidden.sorts.push(Sort::Note),
                ("idle", _) => hidden.sorts.extend([Sort::Idling, Sort::Nothing]),
                (_, Ok(seconds)) => hidden.shorter_than = seconds,
                _ => hidden.actions.push(
                    (world.scenario().find(word))
                        .context("--hide takes walks, notes, idle, a duration or an action")?,
                ),
            }
        }
        Ok(hidden)
    }

    fn covers(&self, line: &Line) -> bool {
        self.sorts.contains(&line.sort)
            || line.action.is_some_and(|action| self.actions.contains(&action))
            || line.sort != Sort::Note && line.seconds < self.shorter_than
    }
}

impl Timeline {
    pub fn kinds() -> EventKinds {
        EventKinds::CHOSEN
            | EventKinds::STARTED
            | EventKinds::PHASE
            | EventKinds::ENDED
            | EventKinds::ROLE
            | event_text::kinds()
    }

    pub fn of(world: &World, name: &str, hide: &[String]) -> Result<Self> {
        let (agent, hidden) = (AgentHandle::default(), Hidden::read(world, hide)?);
        let (name, lines) = (name.into(), Vec::new());
        let mut timeline =
            Self { agent, name, hidden, lines, deed: None, gathering: None, open: None };
        timeline.look_for_agent(world)?;
        Ok(timeline)
    }

    fn look_for_agent(&mut self, world: &World) -> Result<()> {
        let Ok(agent) = world.agent_named(&self.name) else { return Ok(()) };
        (self.agent, self.gathering) = (agent, world.gathering_of(agent)?);
        if world.intent(agent)?.is_none() {
            self.begin_nothing(world);
        }
        Ok(())
    }

    /// The world must be at the event's beat.
    pub fn note(&mut self, world: &World, event: &Event) -> Result<()> {
        if self.agent == AgentHandle::default() {
            // One that the game spawns is first heard of when it acts.
            let is_named = || world.describe(event.agent.into()).is_ok_and(|it| it == self.name);
            if event.what == Happening::Added || is_named() {
                self.look_for_agent(world)?;
            }
            if event.what == Happening::Added || self.agent == AgentHandle::default() {
                return Ok(());
            }
        }
        if (event.what, event.target) == (Happening::Removed, self.agent.into()) {
            self.close(world);
            self.add(world, Sort::Note, "(leaves the world)".into());
            return Ok(());
        }
        let is_concerned = match event.what {
            Happening::Event { event: id } => {
                event.agent == self.agent || tooling::may_concern(world, id, self.agent)
            }
            Happening::Stage { gathering, .. } | Happening::GatheringEnded { gathering, .. } => {
                self.gathering == Some(gathering)
            }
            _ => event.agent == self.agent,
        };
        match event.what {
            _ if !is_concerned => {}
            Happening::Part { gathering, joined, .. } => {
                // Its end is told after its members have left, and says enough.
                let is_over = world.gathering(gathering).is_err();
                self.gathering = (joined || is_over).then_some(gathering);
                if joined || !is_over {
                    self.add_note(world, event);
                }
            }
            Happening::Chosen { rank, motive } => {
                self.close(world);
                self.deed = Deed::of(world, event, rank, motive);
            }
            Happening::Phase { phase, .. } => self.note_phase(world, event, phase)?,
            Happening::Started => self.begin_performing(world),
            Happening::Ended { outcome, reason } => {
                let is_usual = reason == Some(Reason::MovedOn)
                    || outcome == Outcome::Interrupted
                        && self.open.is_some_and(|open| self.lines[open].sort == Sort::Idling);
                if self.open.is_none() && outcome == Outcome::Failed {
                    self.begin(world, Sort::Action, "");
                }
                if let Some((line, reason)) = self.close(world).zip(reason).filter(|_| !is_usual) {
                    let verb = if outcome == Outcome::Failed { "fails" } else { "stops" };
                    line.ending = format!("; {verb}, since {reason}");
                }
                self.deed = None;
                self.begin_nothing(world);
            }
            Happening::Role { role, worn } => {
                let verb = if worn { "takes on" } else { "drops" };
                self.add(
                    world,
                    Sort::Note,
                    format!("({verb} {})", world.scenario().name_of(role)?),
                );
            }
            _ => self.add_note(world, event),
        }
        Ok(())
    }

    fn add_note(&mut self, world: &World, event: &Event) {
        if let Some(text) = event_text::describe(world, event) {
            self.add(world, Sort::Note, format!("({text})"));
        }
    }

    fn note_phase(&mut self, world: &World, event: &Event, phase: Phase) -> Result<()> {
        // The agent may have left the world within this beat.
        let intent = world.intent(self.agent).ok().flatten();
        // The action that was under way in a save has no `Chosen`.
        if let Some(intent) =
            intent.filter(|it| self.deed.is_none() && Some(it.action) == event.action)
        {
            self.deed = Deed::of(world, event, intent.rank, intent.motive);
            if phase == Phase::Perform {
                self.begin_performing(world);
            }
        }
        let is_queued = intent.is_some_and(|intent| intent.queued_behind.is_some());
        let is_stroll =
            event.target == Target::Nothing && self.deed.as_ref().is_some_and(|it| it.is_idling);
        let (sort, verb) = match phase {
            _ if self.deed.as_ref().is_none_or(|deed| deed.has_started) => return Ok(()),
            // An idler's stroll is part of its idling.
            Phase::Travel if is_stroll => (Sort::Idling, ""),
            Phase::Travel => (Sort::Walk, "walks to "),
            Phase::Enter if is_queued && intent.is_some_and(|it| it.seat.is_some()) => {
                (Sort::Queue, "waits for staff to ")
            }
            Phase::Enter if is_queued => (Sort::Queue, "queues to "),
            _ => return Ok(()),
        };
        if self.open.is_none_or(|open| self.lines[open].sort != sort) {
            self.begin(world, sort, verb);
        }
        Ok(())
    }

    fn begin_performing(&mut self, world: &World) {
        let Some(deed) = &mut self.deed else { return };
        deed.has_started = true;
        let sort = if deed.is_idling { Sort::Idling } else { Sort::Action };
        self.begin(world, sort, "");
    }

    fn begin(&mut self, world: &World, sort: Sort, verb: &str) {
        self.close(world);
        if let Some(deed) = &self.deed {
            self.open = Some(self.lines.len());
            self.add(world, sort, format!("{verb}{}", deed.words));
        }
    }

    fn begin_nothing(&mut self, world: &World) {
        self.open = Some(self.lines.len());
        self.add(world, Sort::Nothing, "has nothing to do".into());
    }

    fn close(&mut self, world: &World) -> Option<&mut Line> {
        let line = &mut self.lines[self.open.take()?];
        line.seconds = world.time() - line.began;
        Some(line)
    }

    fn add(&mut self, world: &World, sort: Sort, words: String) {
        self.lines.push(Line {
            day: format!("Day {}, {}", world.day(), world.weekday()),
            clock: tooling::as_clock(world.time_of_day()),
            sort,
            action: self.deed.as_ref().filter(|_| sort != Sort::Note).map(|deed| deed.action),
            words,
            began: world.time(),
            seconds: 0.0,
            repeats: 1,
            ending: String::new(),
        });
    }

    pub fn finish(mut self, world: &World, oddities: &[Oddity]) -> Result<String> {
        if self.agent == AgentHandle::default() {
            world.agent_named(&self.name)?;
        }
        self.close(world);
        let wait = world.scenario().find("wait").ok();
        self.lines.retain(|line| match line.sort {
            Sort::Walk => line.seconds > 0.0,
            Sort::Nothing => line.seconds >= LEAST_PAUSE,
            _ => true,
        });
        self.lines.dedup_by(|next, line| line.absorb(next));
        let is_wait =
            |line: &Line| matches!(line.sort, Sort::Action | Sort::Idling) && line.action == wait;
        self.lines.retain(|line| !is_wait(line) || line.seconds >= LEAST_PAUSE);
        let (mut text, mut day) = (format!("{}\n", self.name), "");
        for line in self.lines.iter().filter(|line| !self.hidden.covers(line)) {
            if std::mem::replace(&mut day, &line.day) != line.day {
                text += &format!("\n{day}\n");
            }
            text += &format!("  {}  {}", line.clock, line.words);
            if line.sort != Sort::Note {
                let is_counted = line.repeats > 1 && line.sort != Sort::Idling;
                let repeats = is_counted.then(|| format!(" {} times in", line.repeats));
                text += &format!(",{} {}", repeats.unwrap_or_default(), rounded(line.seconds));
            }
            text += &format!("{}\n", line.ending);
        }
        let own = oddities.iter().filter(|oddity| match &oddity.agent {
            Some(agent) => *agent == self.name,
            None => oddity.text.contains(&format!("{} (", self.name)),
        });
        Ok(format!("{text}\n{}", oddities::section(&format!("Oddities of {}", self.name), own)))
    }
}

impl Line {
    /// An action that is done again and again takes one line.
    fn absorb(&mut self, next: &mut Self) -> bool {
        let is_repeat = (self.sort, &self.words, &self.day) == (next.sort, &next.words, &next.day)
            && self.sort != Sort::Note
            && self.ending.is_empty()
            && next.began - (self.began + self.seconds) <= next.seconds / 10.0 + 2.0;
        if is_repeat {
            (self.seconds, self.repeats) =
                (next.began + next.seconds - self.began, self.repeats + 1);
            self.ending = std::mem::take(&mut next.ending);
        }
        is_repeat
    }
}

impl Deed {
    fn of(world: &World, event: &Event, rank: Rank, motive: Motive) -> Option<Self> {
        let action = event.action?;
        let deed = match motive {
            Motive::Invitation => {
                let name = world.scenario().name_of(action).ok()?;
                format!("{name}, begun by {}", world.describe(event.target).ok()?)
            }
            // The place of the gathering says more than the point at which one stands.
            Motive::Gathering(_) if matches!(event.target, Target::Point(_)) => {
                let own = world.gathering_of(event.agent).ok().flatten();
                let at = own.and_then(|it| world.gathering(it).ok()).map(|it| it.at);
                tooling::deed(
                    world,
                    action,
                    at.filter(|at| !matches!(at, Target::Point(_))).unwrap_or_default(),
                )
            }
            // The point at which an idler stands says nothing, unless that is at home.
            Motive::Idle if matches!(event.target, Target::Point(_)) => {
                tooling::deed(world, action, home_near(world, event).unwrap_or_default())
            }
            _ => tooling::deed(world, action, event.target),
        };
        let need = tooling::need_behind(world, event.agent, (action, event.target), motive);
        let need =
            need.and_then(|need| Some(format!("for {}", world.scenario().name_of(need).ok()?)));
        let purpose =
            tooling::purpose(world, motive).or(need).filter(|_| motive != Motive::Invitation);
        let words = deed + &purpose.map(|purpose| format!(" ({purpose})")).unwrap_or_default();
        let is_idling = tooling::is_idling(world.scenario(), action, rank, motive);
        Some(Self { action, words, is_idling, has_started: false })
    }
}

/// The agent's home, if the event's target is a point beside it.
fn home_near(world: &World, event: &Event) -> Option<Target> {
    let home = world.link(event.agent, world.scenario().find("home").ok()?).ok()??;
    let (Target::Point(point), Party::Object(house)) = (event.target, home) else { return None };
    let near = world.scenario().parameter("choice.vicinity").ok()?;
    (f64::from(world.object(house).ok()?.location.distance(point)) <= near).then(|| house.into())
}

/// Seconds are noise in what takes many minutes.
fn rounded(seconds: f64) -> String {
    duration(if seconds < 300.0 { seconds.round() } else { (seconds / 60.0).round() * 60.0 })
}
