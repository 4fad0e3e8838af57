//! Dialogue: questions and barks
//!
//! The player can ask an agent what it is doing, where it was and what it knows. The answers come
//! as data, or in the words of the scenario's lines. A bark is a short line that an agent says
//! unasked.
//!
//! To ask a question, pass the kind of answer that you want. Each kind reads at most one of the
//! other arguments, and ignores the rest:
//!
//! CONATUS_ANSWER_KIND_DOING asks "What are you doing?", and reads none.
//!
//! CONATUS_ANSWER_KIND_WHEREABOUTS asks "Where were you at `time`?"
//!
//! CONATUS_ANSWER_KIND_MEMORY asks "What do you know of `about`?" With nothing as that target, it
//! asks for the news.
//!
//! CONATUS_ANSWER_KIND_SOURCE asks "Who told you `fact`?"
//!
//! CONATUS_ANSWER_KIND_WAY asks "Where can I find `name`?" That is the name of a good, an action,
//! or a kind or tag of object.

use super::basics::*;
use super::boundary::*;
use super::facts::conatus_fact;
use super::intents::conatus_motive;
use super::words::conatus_answer_kind;
use crate::{Answer, AnswerKind, Fact, Question, Target};

/// One answer of an agent to a question. Its kind says which fields are set.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_answer {
    /// What the answer is about.
    pub kind: conatus_answer_kind,
    /// What the agent is doing or was doing, or CONATUS_NO_ID.
    pub action: conatus_id,
    /// That action's target, or the thing that was asked for, or the first thing that the fact
    /// names.
    pub target: conatus_target,
    /// Why the agent is doing or was doing the action.
    pub motive: conatus_motive,
    /// The fact that the agent remembers.
    pub fact: conatus_fact,
    /// When it happened, in game seconds since the world began, or -1 if the answer has no time.
    pub time: f64,
    /// Where it happened, as a point. It is nothing if the answer has no place.
    pub place: conatus_target,
    /// The object by which the agent knows that place, or nothing.
    pub landmark: conatus_target,
    /// The agent that told of it. Null if the agent saw, heard or did it itself.
    pub source: conatus_agent,
    /// The need behind the motive, or CONATUS_NO_ID.
    pub need: conatus_id,
    /// How sure the agent is, from 0 to 1.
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
        (AnswerKind::Source, None) => {
            return Err(Failure::invalid(
                "a question of the kind `source` needs the fact to ask about",
            ));
        }
        (AnswerKind::Way, _) => Question::WhereIs(name),
        (AnswerKind::Unknown, _) => {
            return Err(Failure::invalid(
                "`unknown` is only a kind of answer, and cannot be asked as a question",
            ));
        }
    })
}

calls! {
    /// Asks an agent a question, and lists its answers, the most important first. `kind` chooses
    /// the question. `time` is in game seconds since the world began.
    ///
    /// There is always at least one answer. If the agent has nothing to say, that answer is of the
    /// kind CONATUS_ANSWER_KIND_UNKNOWN. Asking changes nothing.
    #[c = "agent_ask", blueprint = "Speech|Ask"]
    fn ask(&World, agent: AgentHandle, kind: AnswerKind, about: Target, time: f64, fact: Option<Fact>, name: &str)
        -> answers: [Answer]
        = world.ask(agent, question_of(kind, (about, time, fact, &name))?)?;

    /// Asks the same as conatus_agent_ask, and gets one answer as a sentence, from the scenario's
    /// line that fits it best. `index` is the answer's position in the list, counted from zero.
    #[c = "agent_ask_in_words", blueprint = "Speech|AskInWords"]
    fn ask_in_words(
        &World, agent: AgentHandle, kind: AnswerKind, about: Target, time: f64, fact: Option<Fact>, name: &str, index: u32
    ) -> String
        = world.put_in_words(&nth("answer", world.ask(agent, question_of(kind, (about, time, fact, &name))?)?, index as usize)?)?;

    /// Gets the last moment at which the clock showed `time_of_day`, which is in game seconds since
    /// midnight. Pass the result as the time of a question such as "Where were you at nine?"
    #[c = "world_get_last_time_at", blueprint = "Speech|GetLastTimeAt"]
    fn last_time_at(&World, time_of_day: f64) -> time: f64 = world.last_time_at(time_of_day);

    /// Makes an agent bark the line that best fits a prompt, such as a greeting. `has_spoken` says
    /// whether it did, and a CONATUS_EVENT_SAID says which line it chose.
    #[c = "agent_say", blueprint = "Speech|Say", input = 81]
    fn say(&mut World, agent: AgentHandle, prompt: PromptId, target: Target) -> has_spoken: bool
        = world.say(agent, prompt, target)?.is_some();

    /// Gets the words of a bark.
    ///
    /// Pass the agent, line, text and target of its CONATUS_EVENT_SAID.
    #[c = "agent_get_said", blueprint = "Speech|GetSaid"]
    fn said(&World, agent: AgentHandle, line: LineId, text: u32, target: Target) -> String;
}
