//! Facts: those that are true of the world, and those that agents believe or want.

use super::input::Input;
use super::{World, check};
use crate::error::{Error, ErrorKind, Result};
use crate::handle::AgentHandle;
use crate::limits;
use crate::logic::{Fact, Filler, Term};
use crate::state::{Known, Target};

/// Something that an agent believes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Belief {
    /// What.
    pub fact: Fact,
    /// When it is forgotten, in game seconds since the world began; infinite for never.
    pub until: f64,
    /// Who told it, until they have been given credit or blame for that.
    pub source: Option<AgentHandle>,
}

pub(super) fn has_room(has_room: bool, most: usize, what: &str) -> Result<()> {
    let full = || Error::new(ErrorKind::Limit, format!("there may be {most} {what} at most"));
    has_room.then_some(()).ok_or_else(full)
}

impl World {
    /// A fact written as in the scenario, such as `tickets are sold at kiosk`.
    ///
    /// For one about something that the game has placed, use [`Fact::new`] with its handle.
    pub fn read_fact(&self, text: &str) -> Result<Fact> {
        check::within("a fact's length in bytes", text.len(), 0..=8 * limits::NAME_BYTES)?;
        let statement = self.scenario().statement(text)?;
        let mut fact = Fact::new(statement.id, []);
        for (term, filler) in fact.terms.iter_mut().zip(statement.fillers.into_iter().flatten()) {
            let Filler::Word(word) = filler else {
                return Err(Error::invalid(
                    "a fact must name what it speaks of, as in `pump is broken`; `self` and \
                     `target` mean nothing in a call from the game",
                ));
            };
            *term = self.engine.view().term(word);
        }
        Ok(fact)
    }

    /// A fact in words.
    pub fn describe_fact(&self, fact: Fact) -> Result<String> {
        let mut terms = self.well_formed(fact)?.terms.into_iter();
        let part = |part: &Option<String>| {
            part.clone().unwrap_or_else(|| self.term_called(terms.next().unwrap_or_default()))
        };
        let parts = self.scenario().tables().story.sentences[fact.id].parts.iter();
        Ok(parts.map(part).collect::<Vec<_>>().join(" "))
    }

    pub(super) fn term_called(&self, term: Term) -> String {
        match term.word() {
            Some(word) => self.name(word).to_owned(),
            None => self.describe(term.target()).unwrap_or_else(|_| {
                let name = self.engine.state.departed.get(term).map(|thing| &*thing.name);
                name.filter(|name| !name.is_empty()).unwrap_or("(gone)").to_owned()
            }),
        }
    }

    /// The fact as it is stored, with each word of the layout replaced by what it names.
    fn well_formed(&self, mut fact: Fact) -> Result<Fact> {
        let (name, view) = (self.scenario().name_of(fact.id)?, self.engine.view());
        let blanks = view.tables.story.sentences[fact.id].blanks();
        for (at, term) in fact.terms.iter_mut().enumerate() {
            if let Some(word) = term.word().filter(|_| at < blanks) {
                *term = self.check_id(word).map(|()| view.term(word))?;
            } else if at < blanks && term.target() == Target::Nothing
                || at >= blanks && *term != Term::NONE
            {
                return Err(Error::invalid(format!(
                    "`{name}` takes {blanks} terms, each a word, an agent, an object or a danger"
                )));
            }
        }
        Ok(fact)
    }

    /// As [`well_formed`](Self::well_formed), for a fact to be stored: all that it names must
    /// exist.
    pub(super) fn checked_fact(&self, fact: Fact) -> Result<Fact> {
        let fact = self.well_formed(fact)?;
        fact.terms.iter().try_for_each(|term| self.check_target(term.target())).and(Ok(fact))
    }

    /// A fact to be stored (`holds`) must name things that exist. A fact to be dropped need not.
    pub(super) fn checked_if(&self, holds: bool, fact: Fact) -> Result<Fact> {
        if holds { self.checked_fact(fact) } else { self.well_formed(fact) }
    }

    /// All that is true of the world.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.engine.state.facts.all().iter().map(|known| known.fact)
    }

    /// Makes a fact true of the world, or false. Unless it is `hidden`, everybody knows.
    pub fn set_fact(&mut self, fact: Fact, holds: bool) -> Result<()> {
        let (fact, nobody) = (self.checked_if(holds, fact)?, AgentHandle::default());
        if holds {
            has_room(self.engine.edit().has_room_to_declare(fact), limits::FACTS, "facts")?;
            self.engine.edit().declare(nobody, fact);
        } else if self.scenario().tables().story.sentences[fact.id].is_static {
            let name = self.name(fact.id);
            return Err(Error::invalid(format!(
                "`{name}` is static, so it cannot be made false; remove `static = true` from \
                 the fact if it can change"
            )));
        } else {
            self.engine.edit().retract(nobody, fact);
        }
        self.took(|| Input::SetFact(fact, holds));
        Ok(())
    }

    /// Whether an agent believes a fact or everybody knows it; with no agent, whether it is true.
    pub fn knows(&self, agent: Option<AgentHandle>, fact: Fact) -> Result<bool> {
        let (view, fact) = (self.engine.view(), self.well_formed(fact)?);
        match agent {
            Some(agent) => Ok(view.knows(self.checked_agent(agent)?, fact)),
            None => Ok(view.state.facts.get(fact).is_some()),
        }
    }

    /// An agent's own beliefs, without what everybody knows.
    pub fn beliefs(&self, agent: AgentHandle) -> Result<impl Iterator<Item = Belief>> {
        let beliefs = self.checked_agent(agent)?.thoughts().beliefs.all().iter();
        let current = beliefs.filter(|belief| self.time() < belief.until);
        Ok(current.map(|&Known { fact, until, source, .. }| Belief { fact, until, source }))
    }

    /// Makes an agent believe a fact for so many game seconds, or else as long as the fact `lasts`.
    ///
    /// This is for what the agent has seen for itself. What it may doubt, [`tell`](Self::tell) it.
    pub fn believe(&mut self, agent: AgentHandle, fact: Fact, seconds: Option<f64>) -> Result<()> {
        self.checked_agent(agent)?;
        let fact = self.checked_fact(fact)?;
        check::within("a belief's seconds", seconds.unwrap_or(0.0), 0.0..=f64::INFINITY)?;
        let mut edit = self.engine.edit();
        has_room(edit.has_room_to_believe(agent, fact), limits::BELIEFS, "lasting beliefs")?;
        edit.believe(agent, fact, seconds, None);
        self.took(|| Input::Believe(agent, fact, seconds));
        Ok(())
    }

    /// Makes an agent forget a belief, if it has it.
    pub fn disbelieve(&mut self, agent: AgentHandle, fact: Fact) -> Result<()> {
        self.checked_agent(agent)?;
        let fact = self.well_formed(fact)?;
        self.engine.edit().disbelieve(agent, fact);
        self.took(|| Input::Disbelieve(agent, fact));
        Ok(())
    }

    /// What an agent is trying to bring about.
    pub fn goal(&self, agent: AgentHandle) -> Result<Option<Fact>> {
        Ok(self.checked_agent(agent)?.thoughts().main_goal)
    }

    /// What else it wants on the way.
    pub fn subgoals(&self, agent: AgentHandle) -> Result<impl Iterator<Item = Fact>> {
        let thoughts = self.checked_agent(agent)?.thoughts();
        let goals = thoughts.goals.all().iter().map(|goal| goal.fact);
        Ok(goals.filter(|goal| thoughts.main_goal != Some(*goal)))
    }

    /// Gives an agent a main goal, or none. The old one is given up, with all subgoals.
    ///
    /// It is reached once the agent [knows](Self::knows) the fact, and a
    /// [`Happening::GoalEnded`](crate::Happening::GoalEnded) tells of that.
    pub fn set_goal(&mut self, agent: AgentHandle, goal: Option<Fact>) -> Result<()> {
        self.check_mind(agent, "goal")?;
        let goal = goal.map(|goal| self.checked_fact(goal)).transpose()?;
        self.engine.edit().set_goal(agent, goal);
        self.took(|| Input::SetGoal(agent, goal));
        Ok(())
    }

    /// Has an agent want a fact besides its main goal, or give that up.
    pub fn set_subgoal(&mut self, agent: AgentHandle, goal: Fact, wanted: bool) -> Result<()> {
        self.check_mind(agent, "goal")?;
        let (goal, mut edit) = (self.checked_if(wanted, goal)?, self.engine.edit());
        if wanted {
            has_room(edit.has_room_to_want(agent, goal), limits::GOALS, "goals for one agent")?;
            edit.want(agent, goal);
        } else {
            edit.give_up(agent, goal);
        }
        self.took(|| Input::SetSubgoal(agent, goal, wanted));
        Ok(())
    }
}
