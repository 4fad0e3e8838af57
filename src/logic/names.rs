//! What the names in a formula stand for: subjects, what they have, and what they are.

use super::error::ParseError;
use super::parser::{Name, ParseResult, Parsed, Parser};
use super::tokens::Token;
use super::{Condition, Place, Reading, Scope, Subject, Test, Variable};
use crate::ids::{Category, Id, NumberId};
use crate::names::hint;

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

/// A subject that stands alone, as in `moves`.
pub(crate) fn subject(text: &str, scope: Scope) -> Parsed<Subject> {
    Parser::parse(text, scope, |parser| Ok(parser.subject()?.unwrap_or(Subject::Agent)))
}

pub(crate) fn names_a_place(name: &str, scope: Scope) -> bool {
    let categories = [Category::Zone, Category::Area, Category::Link];
    categories.into_iter().any(|category| scope.names.index(category, name).is_some())
}

/// The place of this name, or why there is none.
pub(crate) fn place_named(name: &str, scope: Scope) -> Result<Place, String> {
    let candidates = [
        scope.candidate(name, Place::Zone),
        scope.candidate(name, Place::Area),
        scope.candidate(name, Place::Link),
    ];
    let mut candidates = candidates.into_iter().flatten();
    match (candidates.next(), candidates.next()) {
        (Some((_, place)), None) => Ok(place),
        (Some((one, _)), Some((other, _))) => Err(ambiguous(name, one, other)),
        _ => Err(scope.names.unknown(&[Category::Zone, Category::Area, Category::Link], name)),
    }
}

fn ambiguous(name: &str, one: &str, other: &str) -> String {
    format!("`{name}` is ambiguous: rename the {one} or the {other} of that name")
}

/// Ends the message for a name that is like no known one in the `categories` where it was sought.
fn how_to_define(categories: &[Category]) -> &'static str {
    match categories.first() {
        Some(Category::Need) => "; define it under [needs], [numbers] or [stocks]",
        Some(Category::Property) => {
            "; define it under [needs], [numbers] or [stocks], or in the `properties` of a kind of \
             object"
        }
        Some(Category::Slot) => {
            "; a subject is `self`, `target`, `owner`, or the name of a link, a slot, a \
             participant or a part"
        }
        Some(Category::Tag) => {
            "; add it to the `tags` of a character or a kind of object, or list the whole sentence \
             under [facts]"
        }
        _ => "",
    }
}

/// One thing that a name could stand for, and what messages call that.
type Candidate<T> = Option<(&'static str, T)>;

impl Scope<'_> {
    fn candidate<I: Id, T>(&self, name: &str, meaning: impl FnOnce(I) -> T) -> Candidate<T> {
        self.names.find(name).map(|id| (I::CATEGORY.word(), meaning(id)))
    }

    pub fn number(&self, subject: Subject, id: NumberId) -> Variable {
        if self.numbers[id].shared { Variable::Shared(id) } else { Variable::Number(subject, id) }
    }

    fn subjects(&self, name: &str) -> Vec<Candidate<Subject>> {
        // An action's or a gathering's own word for something comes before the scenario's.
        if let Some(position) = self.parts.iter().position(|&each| each == name) {
            return vec![Some(("part", Subject::Part(position as u8)))];
        }
        match self.participants.iter().position(|&each| each == name) {
            Some(position) => vec![Some(("participant", Subject::Participant(position as u8)))],
            None if self.has_made && name.eq_ignore_ascii_case("it") => {
                vec![Some(("thing made", Subject::Made))]
            }
            None => {
                vec![self.candidate(name, Subject::Holder), self.candidate(name, Subject::Link)]
            }
        }
    }

    /// Where a name has several meanings, those that the subject cannot have are left out.
    fn variables(&self, subject: Subject, name: &str) -> Vec<Candidate<Variable>> {
        let (agent, object) = match subject {
            Subject::Agent | Subject::Owner | Subject::Holder(_) | Subject::Part(_) => {
                (true, false)
            }
            Subject::Target => (self.agents_are_targets, true),
            Subject::Participant(_) => (false, true),
            Subject::Link(_) | Subject::Bound(_) | Subject::Made => (true, true),
        };
        let candidates = [
            (agent, self.candidate(name, |id| Variable::Need(subject, id))),
            (agent, self.candidate(name, |id| self.number(subject, id))),
            (agent, self.candidate(name, |id| Variable::Emotion(subject, id))),
            (agent, self.candidate(name, |id| Variable::Relationship(subject, id))),
            (true, self.candidate(name, |id| Variable::Stock(subject, id))),
            (object, self.candidate(name, |id| Variable::Property(subject, id))),
        ];
        let any_fits = candidates.iter().any(|(fits, candidate)| *fits && candidate.is_some());
        let kept = candidates.into_iter().filter(|(fits, _)| *fits || !any_fits);
        kept.map(|(_, candidate)| candidate).collect()
    }

    fn subject_words(&self) -> Vec<&str> {
        let own = self.participants.iter().chain(self.parts).copied();
        SUBJECTS.iter().map(|&(word, _)| word).chain(own).collect()
    }
}

/// Each rule gives `None` for a name that it has reported.
impl Parser<'_> {
    pub(super) fn subject(&mut self) -> ParseResult<Option<Subject>> {
        if let Some(subject) = self.take_any(SUBJECTS) {
            return Ok(Some(if subject == Subject::Agent { self.scope.own } else { subject }));
        }
        if let Some(variable) = self.variable(false)? {
            return Ok(Some(Subject::Bound(variable)));
        }
        if self.sees(0, "it") && !self.sees_subject() {
            let message = "`it` is what an earlier effect of the same list has placed or spawned, \
                 and there is no such effect here; write `self` or `target`";
            return Err(ParseError::new(self.span(), message));
        }
        let (name, scope) = (self.name("a subject")?, self.scope);
        let candidates = scope.subjects(&name.text);
        Ok(self.resolve(&name, candidates, "subject", SUBJECT_NAMES, &scope.subject_words()))
    }

    pub(super) fn sees_subject(&self) -> bool {
        let is_named = |name| self.scope.subjects(name).iter().any(Option::is_some);
        SUBJECTS.iter().any(|(word, _)| self.sees(0, word))
            || matches!(self.peek(0), Token::Word(name) | Token::Quoted(name) if is_named(name))
    }

    /// Whether the next word is one that begins a test or a comparison, or a typo for one.
    pub(super) fn sees_start_of_test(&self) -> bool {
        let (Token::Word(word) | Token::Quoted(word)) = self.peek(0) else { return false };
        let categories = SUBJECT_NAMES.iter().chain(VARIABLES);
        let known = categories.flat_map(|&category| self.scope.names.all(category));
        let known = known.map(String::as_str).chain(self.scope.subject_words());
        // These are not tried as typos, or `gate` would be taken for `date`.
        let built_in = ["time", "day", "today", "date", "season", "elapsed", "trust"];
        self.sees_subject()
            || built_in.iter().any(|it| self.sees(0, it))
            || self.scope.week.iter().any(|day| self.sees(0, day.as_str()))
            || !hint(word, known).is_empty()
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
    pub(super) fn reading(&mut self, keywords: &[&str]) -> ParseResult<Option<Reading>> {
        if self.sees(1, ".") && self.take("nearby") {
            self.expect(".")?;
            let name = self.name("an emotion")?;
            let candidates = vec![self.scope.candidate(&name.text, Reading::Nearby)];
            return Ok(self.resolve(&name, candidates, "emotion", &[Category::Emotion], &[]));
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
        // Like `trust`, it gives way to anything of the scenario's by that name.
        if !self.sees_variable(0) && self.take("date") {
            return Ok(Some(Reading::Date));
        }
        let name = self.name("a number or a name")?;
        let candidates = self.scope.variables(self.scope.own, &name.text);
        let words = [keywords, &["time", "day", "elapsed"]].concat();
        let variable =
            self.resolve(&name, candidates, "need, number or stock", &VARIABLES[1..], &words);
        if let Some(Variable::Property(Subject::Agent, _)) = variable {
            let text = &name.text;
            self.report(name.span, || {
                format!("`{text}` is a property, so say whose: `target.{text}`")
            });
        }
        Ok(variable.map(Reading::Variable))
    }

    fn reading_of_subject(&mut self) -> ParseResult<Option<Reading>> {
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
        let candidates = self.scope.variables(subject, &name.text);
        let what = "need, number, stock or property";
        Ok(known
            .and(self.resolve(&name, candidates, what, VARIABLES, &["distance"]))
            .map(Reading::Variable))
    }

    /// A built-in reading, which must not quietly hide a name of the scenario's.
    fn take_builtin(&mut self, words: &[(&str, Reading)], subject: Subject) -> Option<Reading> {
        let (Token::Word(word), span) = (self.peek(0).clone(), self.span()) else { return None };
        let reading = self.take_any(words)?;
        if let Some((what, _)) = self.scope.variables(subject, &word).into_iter().flatten().next() {
            self.report(span, || {
                format!(
                    "`{word}` is ambiguous: it is built in, and is also your {what}; rename \
                     the {what}, or put it in backticks to mean yours"
                )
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
    pub(super) fn test(&mut self) -> ParseResult<Condition> {
        if self.sees_free_variable() && self.sees(1, "is") && !self.sees(2, "not") {
            return self.binding_test();
        }
        let subject = self.subject()?.unwrap_or(Subject::Agent);
        let is = self.take("is");
        let negated = self.take("not");
        let test = if self.take("in") {
            self.membership(subject)?
        } else if is {
            self.identity(subject)?
        } else {
            return Err(self.expected("`is` or `in`", &["is", "in"]));
        };
        Ok(test.map_or(Condition::constant(false), Condition::Test).negated_if(negated))
    }

    /// `?seat is chair`, which binds the variable to each in sight.
    fn binding_test(&mut self) -> ParseResult<Condition> {
        let subject = Subject::Bound(self.variable(true)?.unwrap_or_default());
        self.expect("is")?;
        let name = self.name("a tag or kind")?;
        let candidates = vec![self.scope.candidate(&name.text, |tag| Test::Tagged(subject, tag))];
        let test = self.resolve(&name, candidates, "tag or kind", &[Category::Tag], &[]);
        Ok(test.map_or(Condition::constant(false), Condition::Test))
    }

    fn membership(&mut self, subject: Subject) -> ParseResult<Option<Test>> {
        let (name, scope) = (self.name("a group, zone or area")?, self.scope);
        let candidates = vec![
            scope.candidate(&name.text, |group| Test::InGroup(subject, group)),
            scope.candidate(&name.text, |zone| Test::InZone(subject, zone)),
            scope.candidate(&name.text, |area| Test::InArea(subject, area)),
        ];
        let categories = [Category::Group, Category::Zone, Category::Area];
        Ok(self.resolve(&name, candidates, "group, zone or area", &categories, &[]))
    }

    fn identity(&mut self, subject: Subject) -> ParseResult<Option<Test>> {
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
        // Nobody asks whether a thing is itself, so `crate is crate` speaks of the tag. So does a
        // part that is named after one.
        let tag = scope.candidate(&name.text, |tag| Test::Tagged(subject, tag));
        let others = scope.subjects(&name.text).into_iter().flatten();
        let is_tag = |other| other == subject || matches!(other, Subject::Part(_));
        let others = others.filter(|&(_, other)| tag.is_none() || !is_tag(other));
        let others = others.map(|(what, other)| Some((what, Test::Same(subject, other))));
        let candidates = others.chain([tag]).collect();
        let categories = [Category::Tag, Category::Slot, Category::Link];
        let words = [scope.subject_words(), vec!["present"]].concat();
        Ok(self.resolve(&name, candidates, "tag, kind or subject", &categories, &words))
    }

    /// The one meaning of a name. If it has none, the nearest of `categories` and `words` is suggested.
    fn resolve<T>(
        &mut self,
        name: &Name,
        candidates: Vec<Candidate<T>>,
        what: &str,
        categories: &[Category],
        words: &[&str],
    ) -> Option<T> {
        let (text, names) = (&name.text, self.scope.names);
        let mut candidates = candidates.into_iter().flatten();
        match (candidates.next(), candidates.next()) {
            (Some((_, meaning)), None) => return Some(meaning),
            (Some((one, _)), Some((other, _))) => {
                self.report(name.span.clone(), || ambiguous(text, one, other))
            }
            (None, _) if names.is_excused(text) => self.has_lost_name = true,
            (None, _) => self.report(name.span.clone(), || {
                let known = categories.iter().flat_map(|&category| names.all(category));
                let words = words.iter().copied().filter(|_| !name.quoted);
                let hint = hint(text, known.map(String::as_str).chain(words));
                let advice = if hint.is_empty() { how_to_define(categories) } else { &hint };
                format!("unknown {what} `{text}`{advice}")
            }),
        }
        None
    }
}
