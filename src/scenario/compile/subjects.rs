//! What `self`, `target` and the other subjects can be where a phrase stands, and so what they have.

use crate::ids::*;
use crate::logic::{Filler, Reading, Subject, Test, Variable};
use crate::names::Names;
use crate::scenario::tables::*;

/// The kinds of one sort that a subject can be of.
#[derive(Clone, Copy)]
pub(super) enum Kinds<'a, I> {
    Any,
    Only(&'a [I]),
}

impl<I: Position + Copy> Kinds<'_, I> {
    const NONE: Self = Self::Only(&[]);

    fn is_empty(self) -> bool {
        matches!(self, Self::Only([]))
    }

    /// A scenario with no such kinds yet is unfinished, not wrong.
    fn none_has<T>(self, table: &Table<I, T>, has: impl Fn(&T) -> bool) -> bool {
        match self {
            Self::Any => !table.is_empty() && !table.iter().any(has),
            Self::Only(kinds) => !kinds.iter().any(|&kind| has(&table[kind])),
        }
    }
}

/// All that one subject can be.
#[derive(Clone, Copy)]
pub(super) struct Candidates<'a> {
    pub characters: Kinds<'a, CharacterId>,
    pub objects: Kinds<'a, ObjectKindId>,
}

impl Candidates<'_> {
    pub const ANYTHING: Self = Self { characters: Kinds::Any, objects: Kinds::Any };
    pub const ANY_AGENT: Self = Self { characters: Kinds::Any, objects: Kinds::NONE };
    pub const NOTHING: Self = Self { characters: Kinds::NONE, objects: Kinds::NONE };

    fn is_nothing(self) -> bool {
        self.characters.is_empty() && self.objects.is_empty()
    }
}

/// The subjects of the phrases under one key.
#[derive(Clone, Copy)]
pub(super) struct Subjects<'a> {
    pub tables: &'a Tables,
    pub names: &'a Names,
    pub agent: Candidates<'a>,
    pub target: Candidates<'a>,
    pub participants: &'a [Participant],
}

/// Each `why_` gives the cause for a message, or none if the thing is possible.
impl<'a> Subjects<'a> {
    fn candidates(self, subject: Subject) -> Candidates<'a> {
        let has_no_slot = |slot| {
            let has = |kind: &ObjectKind| kind.slots.iter().any(|own| own.name == Some(slot));
            self.target.objects.none_has(&self.tables.objects, has)
        };
        match subject {
            Subject::Agent => self.agent,
            Subject::Target => self.target,
            Subject::Owner if self.target.objects.is_empty() => Candidates::NOTHING,
            Subject::Holder(slot) if has_no_slot(slot) => Candidates::NOTHING,
            Subject::Owner | Subject::Holder(_) | Subject::Part(_) => Candidates::ANY_AGENT,
            Subject::Participant(position) => match self.participants.get(usize::from(position)) {
                Some(part) => {
                    Candidates { objects: Kinds::Only(&part.kinds), ..Candidates::NOTHING }
                }
                None => Candidates::ANYTHING,
            },
            Subject::Link(_) if self.agent.is_nothing() => Candidates::NOTHING,
            Subject::Link(_) | Subject::Bound(_) | Subject::Made => Candidates::ANYTHING,
        }
    }

    fn name(self, subject: Subject) -> &'a str {
        match subject {
            Subject::Agent => "self",
            Subject::Target => "target",
            Subject::Owner => "owner",
            Subject::Participant(position) => &self.participants[usize::from(position)].name,
            Subject::Holder(slot) => self.names.of(slot),
            Subject::Link(link) => self.names.of(link),
            Subject::Bound(_) => "the variable",
            Subject::Part(_) => "the part",
            Subject::Made => "it",
        }
    }

    pub fn why_missing(self, subject: Subject) -> Option<String> {
        self.candidates(subject).is_nothing().then(|| match subject {
            Subject::Agent | Subject::Link(_) => "it is asked of the world, which has no `self`; \
                put a condition on each hearer in `only_if`"
                .into(),
            Subject::Holder(slot) => format!("no target here has a slot `{}`", self.names.of(slot)),
            _ => format!("there is no `{}` here", self.name(subject)),
        })
    }

    pub fn why_no_agent(self, subject: Subject) -> Option<String> {
        self.why_missing(subject).or_else(|| {
            let is_object = self.candidates(subject).characters.is_empty();
            is_object.then(|| {
                format!(
                    "`{}` is always an object here, and this needs an agent",
                    self.name(subject)
                )
            })
        })
    }

    pub fn why_no_object(self, subject: Subject) -> Option<String> {
        self.why_missing(subject).or_else(|| {
            let is_agent = self.candidates(subject).objects.is_empty();
            is_agent.then(|| {
                format!(
                    "`{}` is always an agent here, and this needs an object",
                    self.name(subject)
                )
            })
        })
    }

    /// For one who is told or ordered, or who tells.
    pub fn why_no_speaker(self, filler: Filler) -> Option<String> {
        match filler {
            Filler::Subject(subject) => self.why_no_agent(subject),
            Filler::Word(word) => {
                let Meaning { name, placed, .. } = &self.tables.story.words[word];
                matches!(placed, Some(Placed::Object(_)))
                    .then(|| format!("`{name}` is an object, and this needs an agent"))
            }
            Filler::Anything => None,
        }
    }

    /// Why a subject can never have this, so that it reads as zero and cannot be set.
    pub fn why_lacking(self, reading: Reading) -> Option<String> {
        let of_pair = |subject| {
            let other = if subject == Subject::Agent { Subject::Target } else { Subject::Agent };
            self.why_no_agent(subject).or_else(|| self.why_no_agent(other))
        };
        match reading {
            Reading::Variable(Variable::Need(subject, need)) => {
                self.why_no_agent(subject).or_else(|| {
                    let has = |character: &Character| character.needs.contains(&need);
                    let (who, need) = (self.name(subject), self.names.of(need));
                    (self.candidates(subject).characters.none_has(&self.tables.characters, has))
                        .then(|| format!("no character that `{who}` can be has the need `{need}`"))
                })
            }
            Reading::Variable(Variable::Number(subject, _) | Variable::Emotion(subject, _)) => {
                self.why_no_agent(subject)
            }
            Reading::Variable(Variable::Relationship(subject, _)) | Reading::Trust(subject) => {
                of_pair(subject)
            }
            Reading::Variable(Variable::Property(subject, _)) => self.why_no_object(subject),
            Reading::Variable(Variable::Stock(subject, _)) => self.why_missing(subject),
            Reading::Awareness(subject) => self.why_no_agent(subject),
            Reading::Users(subject) | Reading::Waiting(subject) => self.why_missing(subject),
            Reading::Variable(Variable::Standing(with, whose)) => {
                [with, whose].into_iter().find_map(|side| self.why_missing(side.subject()?))
            }
            Reading::Nearby(_) => self.why_missing(Subject::Agent),
            _ => None,
        }
    }

    pub fn why_failing(self, test: Test) -> Option<String> {
        match test {
            // A variable can also stand for the tag's own word.
            Test::Tagged(Subject::Bound(_), _) | Test::Weekdays(_) | Test::Seasons(_) => None,
            Test::Tagged(subject, tag) => self.why_missing(subject).or_else(|| {
                let Candidates { characters, objects } = self.candidates(subject);
                let Tables { characters: all_characters, objects: all_objects, .. } = self.tables;
                let (who, name) = (self.name(subject), self.names.of(tag));
                (characters.none_has(all_characters, |kind| kind.tags.contains(&tag))
                    && objects.none_has(all_objects, |kind| kind.tags.contains(&tag)))
                .then(|| format!("nothing that `{who}` can be here has the kind or tag `{name}`"))
            }),
            Test::InGroup(subject, _) => self.why_no_agent(subject),
            Test::Same(one, other) => self.why_missing(one).or_else(|| self.why_missing(other)),
            Test::Present(subject) | Test::InArea(subject, _) | Test::InZone(subject, _) => {
                self.why_missing(subject)
            }
        }
    }
}
