//! What an agent says, as data, and the lines that fit it.

use super::{AnswerKind, Motive, Subjects, Target, WorldRef};
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::ids::{ActionId, LineId, NeedId, PromptId};
use crate::logic::{Fact, Term};
use crate::scenario::{Blank, Line, Piece};

/// Below this an agent is unsure.
const SURE: f32 = 0.5;

/// Something that an agent says when it is asked.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// Who says it.
    pub agent: AgentHandle,
    /// What it answers, and so which fields are set.
    pub kind: AnswerKind,
    /// What the agent is doing, or was.
    pub action: Option<ActionId>,
    /// That action's target; the thing that was asked for; or the first thing that the fact names.
    pub target: Target,
    /// Why it is doing it.
    pub motive: Option<Motive>,
    /// The need behind that.
    pub need: Option<NeedId>,
    /// What it remembers.
    pub fact: Option<Fact>,
    /// When that happened, or when the action began, in game seconds since the world did.
    pub time: Option<f64>,
    /// Where.
    pub place: Option<Location>,
    /// The object by which it knows that place, if any is near.
    pub landmark: Target,
    /// How sure it is, from 0 to 1.
    pub sure: f32,
    /// From whom it has it. None for what it has seen, heard or done itself.
    pub source: Option<AgentHandle>,
}

impl Answer {
    pub(crate) fn new(agent: AgentHandle, kind: AnswerKind) -> Self {
        let (action, target, motive, need, fact, time, place, landmark, source) =
            Default::default();
        Self {
            agent,
            kind,
            action,
            target,
            motive,
            need,
            fact,
            time,
            place,
            landmark,
            sure: 1.0,
            source,
        }
    }

    fn fills(&self, blank: Blank) -> bool {
        match blank {
            Blank::Speaker => true,
            Blank::Action => self.action.is_some(),
            Blank::Target => !matches!(self.target, Target::Nothing | Target::Point(_)),
            Blank::Need => self.need.is_some(),
            Blank::Purpose => matches!(
                self.motive,
                Some(Motive::Errand(_) | Motive::Role(_) | Motive::Plan(_) | Motive::Gathering(_))
            ),
            Blank::Fact => self.fact.is_some(),
            Blank::Time => self.time.is_some(),
            Blank::Place => self.place.is_some(),
            Blank::Source => self.source.is_some(),
        }
    }
}

/// One text of a line, and how well it fits: by what its line asks for, and then by the blanks that it fills.
#[derive(Clone, Copy)]
pub(crate) struct Fitting {
    pub line: LineId,
    pub text: u32,
    pub merit: (usize, usize),
}

impl<'a> WorldRef<'a> {
    /// Every text that could be said.
    pub fn fitting_texts(self, prompt: PromptId, answer: &Answer) -> impl Iterator<Item = Fitting> {
        let lines =
            self.tables.speech.lines.entries().filter(move |(_, it)| it.prompts.contains(&prompt));
        let lines =
            lines.filter_map(move |(id, line)| Some((id, line, self.criteria_met(line, answer)?)));
        lines.flat_map(move |(id, line, criteria)| {
            (0..).zip(&line.texts).filter_map(move |(text, pieces)| {
                let blanks = pieces
                    .iter()
                    .filter_map(|it| if let Piece::Blank(it) = it { Some(*it) } else { None });
                // To leave out from whom it has something would be to claim that it saw it.
                let has_source = blanks.clone().any(|it| it == Blank::Source);
                let merit = (criteria + 8 * usize::from(has_source), blanks.clone().count());
                blanks.into_iter().all(|it| answer.fills(it)).then_some(Fitting {
                    line: id,
                    text,
                    merit,
                })
            })
        })
    }

    /// How many things the line asks for, if all are so.
    fn criteria_met(self, line: &Line, answer: &Answer) -> Option<usize> {
        let eval = self.eval(Subjects::new(answer.agent, answer.target));
        let verdicts = [
            line.guard.as_ref().map(|guard| guard.condition.holds(&eval)),
            (!line.actions.is_empty())
                .then(|| answer.action.is_some_and(|it| line.actions.contains(&it))),
            (!line.facts.is_empty())
                .then(|| answer.fact.is_some_and(|it| line.facts.contains(&it.id))),
            line.is_unsure.then_some(answer.sure < SURE),
        ];
        let mut asked = verdicts.into_iter().flatten();
        asked.clone().all(|holds| holds).then(|| asked.by_ref().count())
    }

    /// What a bark can speak of.
    pub fn occasion_to_bark(self, handle: AgentHandle, target: Target) -> Answer {
        let activity = self.state.agents.get(handle).and_then(|agent| agent.activity.as_ref());
        let action = activity.map(|it| self.tables.offers[it.offer].action);
        let memories =
            self.state.agents.contains(handle).then(|| self.avowed(handle)).into_iter().flatten();
        let about = memories
            .filter(|it| target == Target::Nothing || it.fact.terms.contains(&Term::of(target)));
        let fact = about.max_by(|a, b| a.time.total_cmp(&b.time)).map(|it| it.fact);
        Answer { action, target, fact, ..Answer::new(handle, AnswerKind::Doing) }
    }
}
