//! Finds the ways in which a condition with variables holds, in a bounded number of steps.

use std::cell::Cell;
use std::num::NonZeroU64;

use super::terms::NEAREST;
use super::{EvalContext, Intention, Known, Subjects, Sweep, Target, Topic, WorldRef};
use crate::handle::AgentHandle;
use crate::ids::TagId;
use crate::limits;
use crate::logic::{Bindings, Condition, Fact, Filler, Guard, Statement, Subject, Term, Test};

/// Checking whether a thing is in sight is cheap, so this many checks count as one step.
const GLANCES_PER_STEP: usize = 16;

/// One way in which all the clauses so far hold.
#[derive(Clone, Copy, Default)]
pub(crate) struct Match {
    pub bindings: Bindings,
    /// The first matched belief that somebody told the agent.
    pub advice: Option<Fact>,
}

/// Takes each match, and returns whether to stop.
type Taker<'t> = &'t mut dyn FnMut(Match) -> bool;

pub(crate) struct Matcher<'a> {
    view: WorldRef<'a>,
    subjects: Subjects,
    made: Term,
    occasion: Option<NonZeroU64>,
    pub steps: Cell<usize>,
    /// The search has read something that changes without notice: a number, a place or the clock.
    pub is_volatile: Cell<bool>,
    /// The most clauses that have held together.
    pub reached: Cell<usize>,
}

impl<'a> Matcher<'a> {
    pub fn new(view: WorldRef<'a>, subjects: Subjects) -> Self {
        Self::like(&view.eval(subjects))
    }

    pub fn like(&EvalContext { view, subjects, made, occasion, .. }: &EvalContext<'a>) -> Self {
        let (steps, is_volatile, reached) = Default::default();
        Self { view, subjects, made, occasion, steps, is_volatile, reached }
    }

    pub fn by(view: WorldRef<'a>, agent: AgentHandle) -> Self {
        Self::new(view, Subjects::new(agent, Target::Nothing))
    }

    pub fn has_overrun(&self) -> bool {
        self.steps.get() > limits::MATCH_STEPS && self.steps.get() > self.most_steps()
    }

    /// The limit on steps. It grows with the facts and beliefs, so that one pass over them always
    /// fits.
    pub fn most_steps(&self) -> usize {
        let agent = self.view.state.agents.get(self.subjects.agent);
        let beliefs = agent.map_or(0, |agent| agent.thoughts().beliefs.all().len());
        let known = beliefs + self.view.state.facts.all().len();
        limits::MATCH_STEPS + limits::STEPS_PER_FACT * known
    }

    /// A condition that takes too many steps counts as false.
    pub fn holds(&self, condition: &Condition, bindings: Bindings) -> bool {
        self.first(condition, bindings).is_some()
    }

    /// The first way in which a condition holds.
    pub fn first(&self, condition: &Condition, bindings: Bindings) -> Option<Bindings> {
        let mut found = None;
        self.solve(condition, Match { bindings, advice: None }, &mut |matched| {
            found = Some(matched.bindings);
            true
        });
        found.filter(|_| !self.has_overrun())
    }

    /// Whether a whole condition holds, and whether that can change without notice.
    pub fn verdict(&self, condition: &Condition) -> (bool, bool) {
        if condition.size() > limits::CLAUSES {
            // A condition this long has no variables, so evaluate it directly, with no step limit.
            return (condition.holds(&self.eval(Match::default())), true);
        }
        (self.holds(condition, Bindings::default()), self.is_volatile.get())
    }

    /// Whether a plan's conditions still hold with the intention's bindings.
    pub fn confirms(&self, intention: &Intention) -> bool {
        let start = Match { bindings: intention.bindings, advice: None };
        let clauses = &self.view.tables.story.plans[intention.plan].clauses;
        self.each(clauses, 0, start, &mut |_| true) && !self.has_overrun()
    }

    /// Calls `take` for each way in which the clauses from `next` on hold. Returns whether the
    /// search was stopped, by `take` or by an overrun.
    pub fn each(&self, clauses: &[Guard], next: usize, so_far: Match, take: Taker) -> bool {
        self.reached.set(self.reached.get().max(next));
        let Some(clause) = clauses.get(next) else { return take(so_far) };
        self.solve(&clause.condition, so_far, &mut |matched| {
            self.each(clauses, next + 1, matched, take)
        })
    }

    /// Counts a step, and returns whether the limit is now exceeded.
    fn step(&self) -> bool {
        self.steps.set(self.steps.get() + 1);
        self.has_overrun()
    }

    fn solve(&self, condition: &Condition, so_far: Match, take: Taker) -> bool {
        match condition {
            _ if self.step() => true,
            Condition::Match(inner) => self.solve(inner, so_far, take),
            Condition::Not(inner) => !self.solve(inner, so_far, &mut |_| true) && take(so_far),
            Condition::Any(parts) => parts.iter().any(|part| self.solve(part, so_far, take)),
            Condition::All(parts) => self.all(parts, so_far, take),
            Condition::Known(statement) => self.known(statement, so_far, take),
            Condition::Wanted(statement) => {
                let agent = self
                    .view
                    .state
                    .agents
                    .get(self.subjects.agent)
                    .zip(self.ask(statement, so_far));
                agent.is_some_and(|(agent, pattern)| {
                    let goals = agent.thoughts().goals.like(pattern);
                    self.among(goals.iter(), statement, so_far, take)
                })
            }
            _ => self.look(condition, so_far, take),
        }
    }

    fn all(&self, parts: &[Condition], so_far: Match, take: Taker) -> bool {
        let Some((first, rest)) = parts.split_first() else { return take(so_far) };
        self.solve(first, so_far, &mut |matched| self.all(rest, matched, take))
    }

    /// Matches the agent's beliefs, and then the world's facts unless the sentence is hidden. With
    /// no agent, hidden facts match too.
    fn known(&self, statement: &Statement, so_far: Match, take: Taker) -> bool {
        let Some(pattern) = self.ask(statement, so_far) else { return false };
        let (view, agent) = (self.view, self.view.state.agents.get(self.subjects.agent));
        let beliefs = agent.map_or(&[][..], |agent| agent.thoughts().beliefs.like(pattern));
        let is_common = agent.is_none() || !view.tables.story.sentences[pattern.id].is_hidden;
        if is_common {
            view.watch(|| Topic::facts(pattern.id));
        }
        let common = if is_common { view.state.facts.like(pattern) } else { &[] };
        let current = beliefs.iter().filter(|belief| view.now() < belief.until);
        self.among(current.chain(common), statement, so_far, take)
    }

    /// The statement with its unbound variables left open.
    fn ask(&self, statement: &Statement, so_far: Match) -> Option<Fact> {
        let is_link = |filler: &Filler| matches!(filler, Filler::Subject(Subject::Link(_)));
        self.is_volatile
            .set(self.is_volatile.get() || statement.fillers.iter().flatten().any(is_link));
        self.eval(so_far).pattern(statement, |filler| {
            matches!(filler, Filler::Anything | Filler::Subject(Subject::Bound(_)))
        })
    }

    fn among<'k>(
        &self,
        candidates: impl Iterator<Item = &'k Known>,
        statement: &Statement,
        so_far: Match,
        take: Taker,
    ) -> bool {
        for known in candidates {
            if self.step() {
                return true;
            }
            let Some(bindings) = self.unify(statement, known.fact, so_far) else { continue };
            let advice = so_far.advice.or(known.source.and(Some(known.fact)));
            let has_stopped = take(Match { bindings, advice });
            // If this fact bound no variable, any other fact would give the same match.
            if has_stopped || bindings == so_far.bindings {
                return has_stopped;
            }
        }
        false
    }

    fn unify(&self, statement: &Statement, fact: Fact, so_far: Match) -> Option<Bindings> {
        let mut eval = self.eval(so_far);
        for (&filler, term) in statement.fillers.iter().flatten().zip(fact.terms) {
            match (filler, eval.term(filler)) {
                (Filler::Subject(Subject::Bound(at)), Term::NONE) => {
                    eval.bindings[usize::from(at)] = term;
                }
                (Filler::Anything, _) => {}
                (_, given) if given == term => {}
                _ => return None,
            }
        }
        Some(eval.bindings)
    }

    /// Solves a clause that reads the world directly, not facts or beliefs.
    fn look(&self, condition: &Condition, so_far: Match, take: Taker) -> bool {
        self.is_volatile.set(true);
        let (view, eval) = (self.view, self.eval(so_far));
        let bound = |variable: u8| so_far.bindings[usize::from(variable)];
        let mut bind = |variable: u8, term: Term| {
            let mut next = so_far;
            next.bindings[usize::from(variable)] = term;
            self.step() || take(next)
        };
        match *condition {
            Condition::Test(Test::Tagged(Subject::Bound(variable), tag))
                if bound(variable) == Term::NONE =>
            {
                self.any_in_sight(tag, |term| bind(variable, term))
            }
            Condition::Within(subject, variable) => {
                let target = eval.target(subject);
                let Some(there) = view.locate(target) else { return false };
                view.watch_target(target);
                let sweep_until = |end| view.sweep_of(target, end).unwrap_or(Sweep::at(there));
                let zones = view.tables.story.zone_words.entries();
                let zones = zones.filter(|(zone, _)| view.is_in_zone(*zone, sweep_until));
                let area = view.tables.story.area_words[there.area];
                let places = zones.map(|(_, word)| *word).chain([area]).flatten().map(Term::from);
                places
                    .filter(|place| [Term::NONE, *place].contains(&bound(variable)))
                    .any(|place| bind(variable, place))
            }
            _ => condition.holds(&eval) && take(so_far),
        }
    }

    /// Tries the things in sight with this tag, nearest first. After the first batch it gives up
    /// before the step limit, since an overrun would lose the matches found so far.
    fn any_in_sight(&self, tag: TagId, mut try_out: impl FnMut(Term) -> bool) -> bool {
        let mut beyond = None;
        loop {
            let (seen, looked) = self.view.seen_with(self.subjects.agent, tag, beyond);
            self.steps.set(self.steps.get() + looked / GLANCES_PER_STEP);
            for &(_, term) in &seen {
                if beyond.is_some() && self.steps.get() > limits::MATCH_STEPS / 2 {
                    return false;
                } else if try_out(term) {
                    return true;
                }
            }
            beyond = seen.get(NEAREST - 1).copied();
            if beyond.is_none() {
                return false;
            }
        }
    }

    fn eval(&self, so_far: Match) -> EvalContext<'a> {
        let Self { view, subjects, made, occasion, .. } = *self;
        EvalContext { view, subjects, bindings: so_far.bindings, made, occasion }
    }
}
