//! Questions and barks
//!
//! A question is named by the kind of answer that it wants, and reads one more argument or none:
//! CONATUS_ANSWER_KIND_DOING none, _WHEREABOUTS `time`, _MEMORY `about` (nothing for the news),
//! _SOURCE `fact`, and _WAY `name`, which is that of a good, an action, or a kind or tag of object.

use super::basics::*;
use super::boundary::*;
use super::facts::conatus_fact;
use super::intents::conatus_motive;
use super::words::conatus_answer_kind;
use crate::{Answer, AnswerKind, Fact, Question, Target};

/// Something that an agent says when it is asked. Its kind says which fields are set.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_answer {
    pub kind: conatus_answer_kind,
    /// What the agent is doing, or was; else CONATUS_NO_ID.
    pub action: conatus_id,
    /// That action's target; the thing that was asked for; or the first thing that the fact names.
    pub target: conatus_target,
    pub motive: conatus_motive,
    /// What it remembers.
    pub fact: conatus_fact,
    /// When, in game seconds since the world began; else -1.
    pub time: f64,
    /// Where, as a point; else nothing.
    pub place: conatus_target,
    /// The object by which it knows that place; else nothing.
    pub landmark: conatus_target,
    /// From whom it has it; null for what it has seen, heard or done itself.
    pub source: conatus_agent,
    /// The need behind its motive; else CONATUS_NO_ID.
    pub need: conatus_id,
    /// From 0 to 1.
    pub sure: f32,
}

impl From<Answer> for conatus_answer {
    fn from(answer: Answer) -> Self {
        Self {
            kind: answer.kind as u32,
            action: or_no_id(answer.action),
            target: answer.target.into(),
            motive: answer.motive.map(Into::into).unwrap_or_default(),
            fact: answer.fact.map(Into::into).unwrap_or_default(),
            time: answer.time.unwrap_or(-1.0),
            place: answer.place.map_or(Target::Nothing, Target::Point).into(),
            landmark: answer.landmark.into(),
            source: or_null(answer.source),
            need: or_no_id(answer.need),
            sure: answer.sure,
        }
    }
}

pub fn question_of(
    kind: AnswerKind,
    (about, time, fact, name): (Target, f64, Option<Fact>, &str),
) -> Result<Question<'_>> {
    Ok(match (kind, fact) {
        (AnswerKind::Doing, _) => Question::Doing,
        (AnswerKind::Whereabouts | AnswerKind::OnTheWay, _) => Question::Whereabouts(time),
        (AnswerKind::Memory | AnswerKind::Sighting, _) => Question::About(about),
        (AnswerKind::Source, Some(fact)) => Question::WhoTold(fact),
        (AnswerKind::Source, None) => return Err(Failure::invalid("to ask who told, give a fact")),
        (AnswerKind::Way, _) => Question::WhereIs(name),
        (AnswerKind::Unknown, _) => return Err(Failure::invalid("`unknown` is no question")),
    })
}

calls! {
    /// What an agent answers, with what matters most first. There is at least one. Asking changes nothing.
    #[c = "agent_ask", blueprint = "Speech|Ask"]
    fn ask(&World, agent: AgentHandle, kind: AnswerKind, about: Target, time: f64, fact: Option<Fact>, name: &str)
        -> answers: [Answer]
        = world.ask(agent, question_of(kind, (about, time, fact, &name))?)?;

    /// One of those answers, by its position, in the words of the line that fits it best.
    #[c = "agent_ask_in_words", blueprint = "Speech|AskInWords"]
    fn ask_in_words(
        &World, agent: AgentHandle, kind: AnswerKind, about: Target, time: f64, fact: Option<Fact>, name: &str, index: u32
    ) -> String
        = world.put_in_words(&nth("answer", world.ask(agent, question_of(kind, (about, time, fact, &name))?)?, index as usize)?)?;

    /// The last moment at which the clock showed this many seconds after midnight, to ask where one was.
    #[c = "world_get_last_time_at", blueprint = "Speech|GetLastTimeAt"]
    fn last_time_at(&World, time_of_day: f64) -> time: f64 = world.last_time_at(time_of_day);

    /// Has an agent bark the best of the lines for a prompt. A CONATUS_EVENT_SAID tells which.
    #[c = "agent_say", blueprint = "Speech|Say", input = 81]
    fn say(&mut World, agent: AgentHandle, prompt: PromptId, target: Target) -> has_spoken: bool
        = world.say(agent, prompt, target)?.is_some();

    /// The words of a bark, from the fields of its event.
    #[c = "agent_get_said", blueprint = "Speech|GetSaid"]
    fn said(&World, agent: AgentHandle, line: LineId, text: u32, target: Target) -> String;
}
