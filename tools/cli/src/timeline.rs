//! One agent's day, a line for each thing that it did.

use anyhow::Result;
use conatus::{AgentHandle, Event, EventKinds, Happening, Motive, Outcome, World};

use crate::chart::duration;
use crate::event_text;

pub struct Timeline {
    agent: AgentHandle,
    text: String,
    day: u32,
    /// What it has chosen, and when it began to perform that.
    doing: Option<(String, Option<f64>)>,
    /// Lines that must wait for the one of the action under way.
    held_back: String,
}

impl Timeline {
    pub fn kinds() -> EventKinds {
        EventKinds::CHOSEN
            | EventKinds::STARTED
            | EventKinds::ENDED
            | EventKinds::ROLE
            | event_text::kinds()
    }

    pub fn of(world: &World, name: &str) -> Result<Self> {
        let (agent, text) = (world.agent_named(name)?, format!("{name}\n"));
        Ok(Self { agent, text, day: 0, doing: None, held_back: String::new() })
    }

    /// The world must be at the event's beat.
    pub fn note(&mut self, world: &World, event: &Event) -> Result<()> {
        match event.what {
            _ if event.agent != self.agent && event.what.kind() != EventKinds::EVENT => {}
            Happening::Chosen { motive, .. } => {
                self.doing = Some((describe_action(world, event, motive)?, None))
            }
            Happening::Started => {
                let Some((doing, _)) = self.doing.take() else { return Ok(()) };
                let line = self.line(world, &doing);
                self.doing = Some((line, Some(event.time)));
            }
            Happening::Ended { outcome, reason } => match (self.doing.take(), reason) {
                (Some((line, Some(began))), _) => self.close(&line, event.time - began),
                (Some((doing, None)), Some(reason)) if outcome == Outcome::Failed => {
                    let line = self.line(world, &format!("{doing} fails: {reason}\n"));
                    self.text += &line;
                }
                _ => {}
            },
            Happening::Role { role, worn } => {
                let verb = if worn { "takes on" } else { "drops" };
                self.add_note(world, &format!("{verb} {}", world.scenario().name_of(role)?));
            }
            _ => event_text::describe(world, event)
                .iter()
                .for_each(|it| self.add_note(world, &it.to_string())),
        }
        Ok(())
    }

    fn add_note(&mut self, world: &World, what: &str) {
        let line = self.line(world, &format!("({what})\n"));
        let is_performing = matches!(self.doing, Some((_, Some(_))));
        *if is_performing { &mut self.held_back } else { &mut self.text } += &line;
    }

    pub fn finish(mut self, world: &World) -> String {
        if let Some((line, Some(began))) = self.doing.take() {
            self.close(&line, world.time() - began);
        }
        self.text
    }

    fn close(&mut self, line: &str, seconds: f64) {
        self.text += &format!("{line}, {}\n{}", duration(seconds.round()), self.held_back);
        self.held_back.clear();
    }

    /// Under a heading, if it is the first of its day.
    fn line(&mut self, world: &World, what: &str) -> String {
        let is_new_day = std::mem::replace(&mut self.day, world.day()) != world.day();
        let heading = is_new_day.then(|| format!("\nDay {}, {}\n", world.day(), world.weekday()));
        let minutes = (world.time_of_day() / 60.0) as u32;
        format!("{}  {:02}:{:02}  {what}", heading.unwrap_or_default(), minutes / 60, minutes % 60)
    }
}

fn describe_action(world: &World, event: &Event, motive: Motive) -> Result<String> {
    let action = event.action.map_or(Ok(""), |action| world.scenario().name_of(action))?;
    Ok(match (world.describe(event.target).unwrap_or_default().as_str(), motive) {
        ("", _) => action.to_owned(),
        (other, Motive::Company) => format!("{action} with {other}"),
        (other, Motive::Invitation) => format!("{action}, begun by {other}"),
        (target, _) => format!("{action} at {target}"),
    })
}
