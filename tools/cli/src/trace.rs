//! The trace: each action's choice, start and end, and each other notable event, one JSON object a line.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use conatus::{ActionId, AgentHandle, Event, EventKinds, Happening};
use conatus::{Motive, Target, World, tooling};
use serde::Serialize;

use crate::event_text;
use crate::figures::to_the_microsecond;
use crate::output::cannot_write;
use crate::terminal::escape_controls;

pub struct Trace {
    path: PathBuf,
    file: BufWriter<File>,
    /// Why each agent is at its present action.
    purposes: HashMap<AgentHandle, Purpose>,
}

#[derive(Clone, Default, Serialize)]
struct Purpose {
    motive: Option<&'static str>,
    need: Option<String>,
    /// The role, the plan, or the action that an errand serves.
    #[serde(rename = "for", skip_serializing_if = "Option::is_none")]
    source: Option<String>,
}

#[derive(Serialize)]
struct Line<'a> {
    time: f64,
    agent: Option<String>,
    event: &'static str,
    action: Option<&'a str>,
    target: Option<String>,
    #[serde(flatten)]
    purpose: Purpose,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    about: Option<String>,
}

impl Trace {
    /// The events that it writes.
    pub fn kinds() -> EventKinds {
        EventKinds::CHOSEN | EventKinds::STARTED | EventKinds::ENDED | event_text::kinds()
    }

    pub fn create(path: &Path, world: &World) -> Result<Self> {
        let file = BufWriter::new(File::create(path).with_context(|| cannot_write(path))?);
        let under_way = |agent| {
            let intent = world.intent(agent).ok()??;
            Some((agent, Purpose::of(world, agent, (intent.action, intent.target), intent.motive)))
        };
        let purposes = world.agents().filter_map(under_way).collect();
        Ok(Self { path: path.to_owned(), file, purposes })
    }

    pub fn note(&mut self, world: &World, event: &Event) -> Result<()> {
        if let (Happening::Chosen { motive, .. }, Some(action)) = (event.what, event.action) {
            let purpose = Purpose::of(world, event.agent, (action, event.target), motive);
            self.purposes.insert(event.agent, purpose);
        }
        if let (Happening::Removed, Target::Agent(gone)) = (event.what, event.target) {
            self.purposes.remove(&gone);
        }
        if (Self::kinds() | EventKinds::OVERFLOW).contains(event.what.kind()) {
            let line = escape_controls(serde_json::to_string(&self.line(world, event)?)?);
            writeln!(self.file, "{line}").with_context(|| cannot_write(&self.path))?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        self.file.flush().with_context(|| cannot_write(&self.path))
    }

    fn line<'a>(&'a self, world: &'a World, event: &Event) -> Result<Line<'a>> {
        let text = event_text::describe(world, event);
        let (kind, outcome, reason) = match event.what {
            Happening::Chosen { .. } => ("chosen", None, None),
            Happening::Started => ("started", None, None),
            Happening::Ended { outcome, reason } => ("ended", Some(outcome), reason),
            Happening::OrderEnded { outcome, reason, .. } => ("order ended", Some(outcome), reason),
            other => match &text {
                Some(text) => (text.event, None, None),
                None => bail!("one beat brought more events than the trace can hold: {other:?}"),
            },
        };
        let purpose = self.purposes.get(&event.agent).filter(|_| text.is_none());
        Ok(Line {
            time: to_the_microsecond(event.time),
            agent: name(world, event.agent.into()),
            event: kind,
            action: event.action.map(|action| world.scenario().name_of(action)).transpose()?,
            target: name(world, event.target),
            purpose: purpose.cloned().unwrap_or_default(),
            outcome: outcome.map(|it| it.to_string()),
            reason: reason.map(|it| it.to_string()),
            about: text.map(|it| it.about),
        })
    }
}

fn name(world: &World, thing: Target) -> Option<String> {
    Some(tooling::name_of_any(world, thing)).filter(|name| !name.is_empty())
}

impl Purpose {
    fn of(world: &World, agent: AgentHandle, deed: (ActionId, Target), motive: Motive) -> Self {
        let scenario = world.scenario();
        let source = match motive {
            Motive::Errand(action) => scenario.name_of(action).ok(),
            Motive::Role(role) => scenario.name_of(role).ok(),
            Motive::Plan(plan) => scenario.name_of(plan).ok(),
            _ => None,
        };
        let need = tooling::need_behind(world, agent, deed, motive);
        let need = need.and_then(|need| scenario.name_of(need).ok());
        let motive = Some(tooling::motive_word(motive));
        Self { motive, need: need.map(Into::into), source: source.map(Into::into) }
    }
}
