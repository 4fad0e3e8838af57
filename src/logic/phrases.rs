//! What the names in a formula stand for: subjects, what they have, and what they are.

use super::cursor::{Cursor, Name, Parsed, Step};
use super::tokens::Token;
use super::{Condition, Place, Reading, Sentences, Subject, Test, Variable};
use crate::ids::{Category, EmotionId, Id, NumberId, Table};
use crate::names::{Names, hint};
use crate::random::Spread;

const SUBJECTS: &[(&str, Subject)] =
    &[("self", Subject::Agent), ("target", Subject::Target), ("owner", Subject::Owner)];
const SUBJECT_NAMES: &[Category] = &[Category::Slot, Category::Link];
/// All but the first can be the agent's own.
const VARIABLES: &[Category] = &[
    Category::Property,
    Category::Need,
    Category::Number,
    Category::Stock,
    Category::Emotion,
    Category::Relationship,
];
const CLOCK: &[(&str, Reading)] =
    &[("time", Reading::TimeOfDay), ("day", Reading::Day), ("elapsed", Reading::Elapsed)];

#[derive(Debug)]
pub(crate) struct Number {
    pub start: Spread,
    /// One for the whole world, not one for each agent.
    pub shared: bool,
}

/// The names that a formula may use.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub names: &'a Names,
    pub numbers: &'a Table<NumberId, Number>,
    pub participants: &'a [&'a str],
    pub week: &'a [String],
    /// The emotions that run from -1, not 0.
    pub signed_emotions: &'a [EmotionId],
    pub sentences: &'a Sentences,
    /// The variables that a plan's conditions have bound.
    pub bound: &'a [String],
    /// Some character has offers. Otherwise `target.food` cannot mean a need.
    pub agents_are_targets: bool,
}

/// A subject that stands alone, as in `moves`.
pub(crate) fn subject(text: &str, scope: Scope) -> Parsed<Subject> {
    Cursor::parse(text, scope, |cursor| Ok(cursor.subject()?.unwrap_or(Subject::Agent)))
}

/// The place of this name, or why there is none.
pub(crate) fn place_named(name: &str, scope: Scope) -> Result<Place, String> {
    let senses = [
        scope.sense(name, Place::Zone),
        scope.sense(name, Place::Area),
        scope.sense(name, Place::Link),
    ];
    let mut senses = senses.into_iter().flatten();
    match (senses.next(), senses.next()) {
        (Some((_, place)), None) => Ok(place),
        (Some((one, _)), Some((other, _))) => Err(ambiguous(name, one, other)),
        _ => Err(scope.names.unknown(&[Category::Zone, Category::Area, Category::Link], name)),
    }
}

fn ambiguous(name: &str, one: &str, other: &str) -> String {
    format!("`{name}` is ambiguous: rename the {one} or the {other} of that name")
}

/// One thing that a name could stand for, and what messages call that.
type Sense<T> = Option<(&'static str, T)>;

impl Scope<'_> {
    fn sense<I: Id, T>(&self, name: &str, meaning: impl FnOnce(I) -> T) -> Sense<T> {
        self.names.find(name).map(|id| (I::CATEGORY.word(), meaning(id)))
    }

    pub fn number(&self, subject: Subject, id: NumberId) -> Variable {
        if self.numbers[id].shared { Variable::Shared(id) } else { Variable::Number(subject, id) }
    }

    fn subjects(&self, name: &str) -> Vec<Sense<Subject>> {
        // An action's own word for something comes before the scenario's.
        match self.participants.iter().position(|&each| each == name) {
            Some(position) => vec![Some(("participant", Subject::Participant(position as u8)))],
            None => vec![self.sense(name, Subject::Holder), self.sense(name, Subject::Link)],
        }
    }

    /// Where a name has several senses, those that the subject cannot have are left out.
    fn variables(&self, subject: Subject, name: &str) -> Vec<Sense<Variable>> {
        let (agent, object) = match subject {
            Subject::Agent | Subject::Owner | Subject::Holder(_) => (true, false),
            Subject::Target => (self.agents_are_targets, true),
            Subject::Participant(_) => (false, true),
            Subject::Link(_) | Subject::Bound(_) => (true, true),
        };
        let senses = [
            (agent, self.sense(name, |id| Variable::Need(subject, id))),
            (agent, self.sense(name, |id| self.number(subject, id))),
            (agent, self.sense(name, |id| Variable::Emotion(subject, id))),
            (agent, self.sense(name, |id| Variable::Relationship(subject, id))),
            (true, self.sense(name, |id| Variable::Stock(subject, id))),
            (object, self.sense(name, |id| Variable::Property(subject, id))),
        ];
        let any_fits = senses.iter().any(|(fits, sense)| *fits && sense.is_some());
        let kept = senses.into_iter().filter(|(fits, _)| *fits || !any_fits);
        kept.map(|(_, sense)| sense).collect()
    }

    fn subject_words(&self) -> Vec<&str> {
        SUBJECTS.iter().map(|&(word, _)| word).chain(self.participants.iter().copied()).collect()
    }
}

/// Each rule gives `None` for a name that it has complained of.
impl Cursor<'_> {
    pub(super) fn subject(&mut self) -> Step<Option<Subject>> {
        if let Some(subject) = self.take_any(SUBJECTS) {
            return Ok(Some(subject));
        }
        if let Some(variable) = self.variable(false)? {
            return Ok(Some(Subject::Bound(variable)));
        }
        let (name, scope) = (self.name("a subject")?, self.scope);
        let senses = scope.subjects(&name.text);
        Ok(self.settle(&name, senses, "subject", SUBJECT_NAMES, &scope.subject_words()))
    }

    pub(super) fn sees_subject(&self) -> bool {
        let is_named = |name| self.scope.subjects(name).iter().any(Option::is_some);
        SUBJECTS.iter().any(|(word, _)| self.sees(0, word))
            || matches!(self.peek(0), Token::Word(name) | Token::Quoted(name) if is_named(name))
    }

    /// Whether the word so many tokens ahead is a need, number or the like of the scenario's.
    pub(super) fn sees_variable(&self, ahead: usize) -> bool {
        let is_named =
            |name| self.scope.variables(Subject::Agent, name).iter().any(Option::is_some);
        matches!(self.peek(ahead), Token::Word(name) if is_named(name))
    }

    /// The built-in `trust`, which gives way to anything of the scenario's by that name.
    fn take_trust(&mut self, subject: Subject) -> bool {
        self.scope.variables(subject, "trust").iter().all(Option::is_none) && self.take("trust")
    }

    /// `hunger`, `time` or `target.food`. One of `keywords` could have stood here too.
    pub(super) fn reading(&mut self, keywords: &[&str]) -> Step<Option<Reading>> {
        if self.sees(1, ".") && self.take("nearby") {
            self.expect(".")?;
            let name = self.name("an emotion")?;
            let senses = vec![self.scope.sense(&name.text, Reading::Nearby)];
            return Ok(self.settle(&name, senses, "emotion", &[Category::Emotion], &[]));
        }
        if self.sees(1, ".") {
            return self.reading_of_subject();
        }
        if let Some(reading) = self.take_builtin(CLOCK, Subject::Agent) {
            return Ok(Some(reading));
        }
        if self.take_trust(Subject::Agent) {
            return Ok(Some(Reading::Trust(Subject::Agent)));
        }
        let name = self.name("a number or a name")?;
        let senses = self.scope.variables(Subject::Agent, &name.text);
        let words = [keywords, &["time", "day", "elapsed"]].concat();
        let variable = self.settle(&name, senses, "need, number or stock", &VARIABLES[1..], &words);
        if let Some(Variable::Property(..)) = variable {
            let text = &name.text;
            self.complain(name.span, || {
                format!("`{text}` is a property, so say whose: `target.{text}`")
            });
        }
        Ok(variable.map(Reading::Variable))
    }

    fn reading_of_subject(&mut self) -> Step<Option<Reading>> {
        let known = self.subject()?;
        let subject = known.unwrap_or(Subject::Target);
        self.expect(".")?;
        let distance = [("distance", Reading::Distance(subject))];
        if let Some(reading) = self.take_builtin(&distance, subject) {
            return Ok(known.and(Some(reading)));
        }
        if self.take_trust(subject) {
            return Ok(known.map(Reading::Trust));
        }
        let name = self.name("a name")?;
        let senses = self.scope.variables(subject, &name.text);
        let what = "need, number, stock or property";
        Ok(known
            .and(self.settle(&name, senses, what, VARIABLES, &["distance"]))
            .map(Reading::Variable))
    }

    /// A built-in reading, which must not quietly hide a name of the scenario's.
    fn take_builtin(&mut self, words: &[(&str, Reading)], subject: Subject) -> Option<Reading> {
        let (Token::Word(word), span) = (self.peek(0).clone(), self.span()) else { return None };
        let reading = self.take_any(words)?;
        if let Some((what, _)) = self.scope.variables(subject, &word).into_iter().flatten().next() {
            self.complain(span, || {
                format!("`{word}` is ambiguous: it is built in; put it in backticks for the {what}")
            });
        }
        Some(reading)
    }

    pub(super) fn sees_test(&self) -> bool {
        let is_subject = SUBJECTS.iter().any(|(word, _)| self.sees(0, word));
        let negated = self.sees(1, "not") && self.sees(2, "in");
        let word_follows = matches!(self.peek(1), Token::Word(_));
        let verb_follows = negated || self.sees(1, "is") || self.sees(1, "in");
        let has_subject = self.peek(0).is_name();
        has_subject && verb_follows || is_subject && word_follows
    }

    /// `self is guard`, `target not in kitchen` and their like.
    pub(super) fn test(&mut self) -> Step<Condition> {
        if self.sees_free_variable() && self.sees(1, "is") && !self.sees(2, "not") {
            return self.introduction();
        }
        let subject = self.subject()?.unwrap_or(Subject::Agent);
        let is = self.take("is");
        let negated = self.take("not");
        let test = if self.take("in") {
            self.whereabouts(subject)?
        } else if is {
            self.identity(subject)?
        } else {
            return Err(self.expected("`is` or `in`", &["is", "in"]));
        };
        Ok(test.map_or(Condition::constant(false), Condition::Test).negated_if(negated))
    }

    /// `?seat is chair`, which binds the variable to each in sight.
    fn introduction(&mut self) -> Step<Condition> {
        let subject = Subject::Bound(self.variable(true)?.unwrap_or_default());
        self.expect("is")?;
        let name = self.name("a tag or kind")?;
        let senses = vec![self.scope.sense(&name.text, |tag| Test::Tagged(subject, tag))];
        let test = self.settle(&name, senses, "tag or kind", &[Category::Tag], &[]);
        Ok(test.map_or(Condition::constant(false), Condition::Test))
    }

    fn whereabouts(&mut self, subject: Subject) -> Step<Option<Test>> {
        let (name, scope) = (self.name("a group, zone or area")?, self.scope);
        let senses = vec![
            scope.sense(&name.text, |group| Test::InGroup(subject, group)),
            scope.sense(&name.text, |zone| Test::InZone(subject, zone)),
            scope.sense(&name.text, |area| Test::InArea(subject, area)),
        ];
        let categories = [Category::Group, Category::Zone, Category::Area];
        Ok(self.settle(&name, senses, "group, zone or area", &categories, &[]))
    }

    fn identity(&mut self, subject: Subject) -> Step<Option<Test>> {
        if self.take("present") {
            return Ok(Some(Test::Present(subject)));
        }
        if let Some(other) = self.take_any(SUBJECTS) {
            return Ok(Some(Test::Same(subject, other)));
        }
        if let Some(other) = self.variable(false)? {
            return Ok(Some(Test::Same(subject, Subject::Bound(other))));
        }
        if self.peek(1).is_name() && !self.ends_at(1) {
            self.take_any(&[("a", ()), ("an", ())]);
        }
        let (name, scope) = (self.name("`present`, a tag or a subject")?, self.scope);
        // Nobody asks whether a thing is itself, so `crate is crate` speaks of the tag.
        let tag = scope.sense(&name.text, |tag| Test::Tagged(subject, tag));
        let others = scope.subjects(&name.text).into_iter().flatten();
        let others = others.filter(|&(_, other)| other != subject || tag.is_none());
        let others = others.map(|(what, other)| Some((what, Test::Same(subject, other))));
        let senses = others.chain([tag]).collect();
        let categories = [Category::Tag, Category::Slot, Category::Link];
        let words = [scope.subject_words(), vec!["present"]].concat();
        Ok(self.settle(&name, senses, "tag, kind or subject", &categories, &words))
    }

    /// The one sense of a name. Failing any, the nearest of `categories` and `words` is suggested.
    fn settle<T>(
        &mut self,
        name: &Name,
        senses: Vec<Sense<T>>,
        what: &str,
        categories: &[Category],
        words: &[&str],
    ) -> Option<T> {
        let (text, names) = (&name.text, self.scope.names);
        let mut senses = senses.into_iter().flatten();
        match (senses.next(), senses.next()) {
            (Some((_, meaning)), None) => return Some(meaning),
            (Some((one, _)), Some((other, _))) => {
                self.complain(name.span.clone(), || ambiguous(text, one, other))
            }
            (None, _) if names.is_excused(text) => self.has_lost_name = true,
            (None, _) => self.complain(name.span.clone(), || {
                let known = categories.iter().flat_map(|&category| names.all(category));
                let words = words.iter().copied().filter(|_| !name.quoted);
                let hint = hint(text, known.map(String::as_str).chain(words));
                format!("unknown {what} `{text}`{hint}")
            }),
        }
        None
    }
}
