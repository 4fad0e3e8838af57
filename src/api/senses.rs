//! What agents have noticed of one another, the sight lines that a game answers, and patrol paths.

use super::input::Input;
use super::{World, check};
use crate::error::Result;
use crate::geometry::{Location, Vec3};
use crate::handle::{AgentHandle, ObjectHandle};
use crate::limits;
use crate::logic::Fact;
use crate::state::{Awareness, Stance};

/// What an agent has perceived of one whom it watches.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ContactInfo {
    /// Whom it has perceived.
    pub other: AgentHandle,
    /// What it makes of that.
    pub awareness: Awareness,
    /// From 0 to 1, for a meter over its head. It is suspicious from 0.3, and sure at 1.
    pub level: f32,
    /// Where it last saw or heard the other, or was told that it is.
    pub place: Location,
    /// When, in game seconds since the world began.
    pub time: f64,
}

/// A question to the game: how well can one body see another?
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SightLine {
    /// Who looks.
    pub agent: AgentHandle,
    /// Who is within its sight and field of view.
    pub other: AgentHandle,
}

/// Something that happened, as an agent has it in mind. This is the truth, whatever the agent would say.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MemoryInfo {
    /// Who did what, and to whom.
    pub fact: Fact,
    /// When, in game seconds since the world began.
    pub time: f64,
    /// Where.
    pub place: Location,
    /// How sure the agent is, from 0 to 1.
    pub sure: f32,
    /// How much it matters now, from 0 to 1. It fades.
    pub strength: f32,
    /// Who told it. None for what it has seen, heard or done itself.
    pub source: Option<AgentHandle>,
    /// It has been told this, and does not believe it.
    pub is_doubted: bool,
    /// It says so, and knows better.
    pub is_lie: bool,
}

impl World {
    /// Those whom an agent watches and has perceived at some time.
    pub fn contacts(&self, agent: AgentHandle) -> Result<impl Iterator<Item = ContactInfo>> {
        let contacts = self.checked_agent(agent)?.recall().contacts.iter();
        Ok(contacts.filter(|it| self.engine.state.agents.contains(it.who)).map(|it| ContactInfo {
            other: it.who,
            awareness: it.awareness,
            level: it.level,
            place: it.place,
            time: it.time,
        }))
    }

    /// An agent's memories, in the order in which it came by them.
    pub fn memories(&self, agent: AgentHandle) -> Result<impl Iterator<Item = MemoryInfo>> {
        let (view, memories) =
            (self.engine.view(), self.checked_agent(agent)?.recall().memories.iter());
        Ok(memories.filter(move |it| view.now() < it.until).map(move |it| MemoryInfo {
            fact: it.fact,
            time: it.time,
            place: it.place,
            sure: it.sure,
            strength: view.strength(it),
            source: it.source,
            is_doubted: it.stance == Stance::Doubted,
            is_lie: it.stance == Stance::Lie,
        }))
    }

    /// Sets whether the game answers for sight between hosted bodies. If it does, they see nothing of one
    /// another until it has [answered](Self::answer_sight).
    pub fn set_hosted_sight(&mut self, is_hosted: bool) -> Result<()> {
        self.engine.state.senses.is_hosted = is_hosted;
        self.engine.state.senses.sight_lines.clear();
        self.took(|| Input::SetHostedSight(is_hosted));
        Ok(())
    }

    /// At most `budget` of the sight lines that want an answer, those that have waited longest first.
    pub fn sight_lines(&self, budget: u32) -> Vec<SightLine> {
        let lines = self.engine.state.senses.sight_lines.iter();
        let mut open = Vec::from_iter(lines.filter(|(_, line)| line.answered < line.asked));
        open.sort_by_key(|(_, line)| line.answered);
        let first = open.into_iter().take(budget as usize);
        first.map(|(&(agent, other), _)| SightLine { agent, other }).collect()
    }

    /// Says how well one body sees another: 0 if it is hidden, up to 1 in the open and in good light.
    ///
    /// The answer holds until the next. One to a line that is not asked for is ignored.
    pub fn answer_sight(
        &mut self,
        agent: AgentHandle,
        other: AgentHandle,
        clear: f32,
    ) -> Result<()> {
        self.checked_agent(agent).and(self.checked_agent(other))?;
        check::within("how clear a sight line is", clear, 0.0..=1.0)?;
        let state = &mut self.engine.state;
        if let Some(line) = state.senses.sight_lines.get_mut(&(agent, other)) {
            (line.clear, line.answered) = (clear, state.clock.beat);
        }
        self.took(|| Input::AnswerSight(agent, other, clear));
        Ok(())
    }

    /// Gives an object the path that is patrolled at it, in its own frame. With no points, its kind's holds.
    pub fn set_patrol_path(&mut self, object: ObjectHandle, points: &[Vec3]) -> Result<()> {
        self.check_party(object.into())?;
        check::at_most("points in a path", points.len(), limits::SEATS)?;
        points.iter().try_for_each(|point| check::point("a point of a path", *point))?;
        match points {
            [] => self.engine.state.paths.remove(&object),
            _ => self.engine.state.paths.insert(object, points.to_vec()),
        };
        self.took(|| Input::SetPatrolPath(object, points.to_vec()));
        Ok(())
    }
}
