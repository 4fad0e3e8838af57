//! What the words and subjects in a statement stand for.

use smallvec::SmallVec;

use super::{Agent, Channel, EvalContext, Subjects, Target, WorldRef};
use crate::handle::AgentHandle;
use crate::ids::{TagId, WordId};
use crate::logic::{Bindings, Fact, Filler, Situation, Statement, Subject, Term, Test};
use crate::scenario::{Meaning, Placed};

/// How many of the things of one kind in its sight an agent considers at a time.
pub(super) const NEAREST: usize = 32;

/// The distance in metres to a thing in sight, and the thing.
type Seen = (f32, Term);

impl<'a> WorldRef<'a> {
    /// A word that names something in the layout stands for that thing.
    pub fn term(self, word: WordId) -> Term {
        match (self.tables.story.words[word].placed, &self.state.placements) {
            (Some(Placed::Object(at)), Some(placed)) => placed.objects[at].into(),
            (Some(Placed::Agent(spawn, _)), Some(placed)) => placed.agents[spawn][0].into(),
            _ => word.into(),
        }
    }

    /// What the scenario says is true of a new world.
    pub fn truths(self) -> Vec<Fact> {
        let eval = self.eval(Subjects::new(AgentHandle::default(), Target::Nothing));
        self.tables.story.truths.iter().filter_map(|truth| eval.fact(truth)).collect()
    }

    pub fn meaning(self, term: Term) -> Option<&'a Meaning> {
        term.word().map(|word| &self.tables.story.words[word])
    }

    pub fn eval_with(self, subjects: Subjects, bindings: Bindings) -> EvalContext<'a> {
        EvalContext { bindings, ..self.eval(subjects) }
    }

    /// Whether the term is the target itself, its kind, or the place where it is.
    pub fn denotes(self, term: Term, agent: AgentHandle, target: Target) -> bool {
        let Some(meaning) = self.meaning(term) else { return term.target() == target };
        let eval = self.eval(Subjects::new(agent, target));
        match meaning.place.zip(self.locate(target).or(self.locate(agent.into()))) {
            Some((place, there)) => self.is_at(&self.state.agents[agent], place, there),
            None => meaning.tag.is_some_and(|tag| eval.test(Test::Tagged(Subject::Target, tag))),
        }
    }

    /// Where to go for a term: the thing itself, a spot in the place, or the nearest of the kind in sight.
    pub fn place_of_term(self, agent: AgentHandle, term: Term) -> Target {
        let Some(meaning) = self.meaning(term) else { return term.target() };
        let spot = meaning.place.and_then(|place| self.spot_at(agent, place)).map(Target::Point);
        spot.or_else(|| Some(self.seen_with(agent, meaning.tag?, None).0.first()?.1.target()))
            .unwrap_or_default()
    }

    /// Ends the forecast unless the thing stays out of sight or nothing moves. Things are tried
    /// nearest first, so any movement could change their order.
    fn assume_same_view(self, agent: &Agent, thing: Target) {
        self.watch_target(thing);
        self.assume(|end| {
            let Some(thing) = self.sweep_of(thing, end) else { return true };
            let is_still = thing.is_still() && self.sweep(agent, end).is_still();
            is_still && self.sights(agent, end).is_exact() || !self.may_see(agent, thing, end)
        });
    }

    /// The nearest objects and other agents with this tag that the agent sees, farther than
    /// `beyond`. Also returns how many things were looked at.
    pub fn seen_with(
        self,
        handle: AgentHandle,
        tag: TagId,
        beyond: Option<Seen>,
    ) -> (SmallVec<[Seen; NEAREST]>, usize) {
        let mut seen = SmallVec::<[Seen; NEAREST]>::new();
        let mut looked = 0;
        if let Some(agent) = self.state.agents.get(handle) {
            let here = agent.motion.location(self.state.clock.beat);
            let kinds = self.tables.objects.entries().filter(|(_, kind)| kind.tags.contains(&tag));
            let (range, sight) = (self.range_of_sight(agent), self.sights(agent, self.horizon()));
            let objects = kinds.flat_map(|(kind, _)| {
                self.watch_near(Channel::Objects(kind), here, range);
                self.state.sites.of_kind(kind).around(here, range)
            });
            let objects =
                objects.map(|object| (Term::from(object), self.state.objects[object].location));
            let others = (self.neighbours(handle, sight.high))
                .filter(|(_, other, _)| self.character(other).tags.contains(&tag))
                .map(|(other, _, there)| (other.into(), there));
            let all = objects.chain(others).inspect(|(term, _)| {
                looked += 1;
                self.assume_same_view(agent, term.target());
            });
            for (term, there) in all.filter(|thing| self.sees(agent, here, thing.1)) {
                let entry = (here.distance(there), term);
                let at = seen.partition_point(|other| *other < entry);
                if at < NEAREST && Some(entry) > beyond {
                    seen.truncate(NEAREST - 1);
                    seen.insert(at, entry);
                }
            }
        }
        (seen, looked)
    }
}

impl EvalContext<'_> {
    /// [`Term::NONE`] for `anything`, an unbound variable, and a subject that is missing.
    pub fn term(&self, filler: Filler) -> Term {
        match filler {
            Filler::Anything => Term::NONE,
            Filler::Word(word) => self.view.term(word),
            Filler::Subject(Subject::Bound(variable)) => self.bindings[usize::from(variable)],
            Filler::Subject(subject) => Term::of(self.target(subject)),
        }
    }

    /// The statement with its `anything`s left open; none if one of its subjects is missing.
    pub fn fact(&self, statement: &Statement) -> Option<Fact> {
        self.pattern(statement, |filler| filler == Filler::Anything)
    }

    pub(super) fn pattern(
        &self,
        statement: &Statement,
        may_be_open: impl Fn(Filler) -> bool,
    ) -> Option<Fact> {
        let mut fact = Fact::new(statement.id, []);
        for (term, &filler) in fact.terms.iter_mut().zip(statement.fillers.iter().flatten()) {
            *term = Some(self.term(filler))
                .filter(|found| *found != Term::NONE || may_be_open(filler))?;
        }
        Some(fact)
    }
}
