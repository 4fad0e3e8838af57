//! The trace: each action's choice, start and end, and each other notable event, one JSON object a line.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use conatus::{AgentHandle, DangerHandle, Event, EventKinds, Happening, ObjectHandle};
use conatus::{Target, World};
use serde::Serialize;

use crate::event_text;
use crate::figures::to_the_microsecond;
use crate::output::cannot_write;
use crate::terminal::escape_controls;

pub struct Trace {
    path: PathBuf,
    file: BufWriter<File>,
    /// Taken at the start: an event can name what has left the world, and nothing enters it.
    names: HashMap<Thing, String>,
}

#[derive(PartialEq, Eq, Hash)]
enum Thing {
    Agent(AgentHandle),
    Object(ObjectHandle),
    Danger(DangerHandle),
}

#[derive(Serialize)]
struct Line<'a> {
    time: f64,
    agent: Option<Cow<'a, str>>,
    event: &'static str,
    action: Option<&'a str>,
    target: Option<Cow<'a, str>>,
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
        let targets = (world.agents().map(Target::Agent))
            .chain(world.objects().map(Target::Object))
            .chain(world.dangers().map(Target::Danger));
        let names = targets.filter_map(|it| Thing::of(it).zip(world.describe(it).ok())).collect();
        let file = BufWriter::new(File::create(path).with_context(|| cannot_write(path))?);
        Ok(Self { path: path.to_owned(), file, names })
    }

    pub fn note(&mut self, world: &World, event: &Event) -> Result<()> {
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
        Ok(Line {
            time: to_the_microsecond(event.time),
            agent: self.name(world, event.agent.into()),
            event: kind,
            action: event.action.map(|action| world.scenario().name_of(action)).transpose()?,
            target: self.name(world, event.target),
            outcome: outcome.map(|it| it.to_string()),
            reason: reason.map(|it| it.to_string()),
            about: text.map(|it| it.about),
        })
    }

    fn name(&self, world: &World, target: Target) -> Option<Cow<'_, str>> {
        match Thing::of(target) {
            Some(thing) => self.names.get(&thing).map(Cow::from),
            None => world.describe(target).ok().filter(|it| !it.is_empty()).map(Cow::from),
        }
    }
}

impl Thing {
    fn of(target: Target) -> Option<Self> {
        match target {
            Target::Agent(agent) => Some(Self::Agent(agent)),
            Target::Object(object) => Some(Self::Object(object)),
            Target::Danger(danger) => Some(Self::Danger(danger)),
            _ => None,
        }
    }
}
