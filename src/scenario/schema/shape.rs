//! The notes of a survey as one tree, in which all the designer's names in a table are one key.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::scenario::Spread;
use crate::scenario::compile::catalogue::BUILT_IN_ACTIONS;
use crate::scenario::read::Bounds;
use crate::scenario::read::survey::Form;

/// The key that stands for any name of the designer's.
pub(super) const NAME: &str = "NAME";

/// All that one key takes, wherever it was read.
#[derive(Clone, Default)]
pub(super) struct Shape {
    pub plain: Plain,
    /// A list of whatever else it takes will do too.
    pub is_list: bool,
    pub keys: BTreeMap<String, Shape>,
    pub is_any_table: bool,
    pub is_parameters: bool,
    pub is_refused: bool,
    /// The path of the table whose keys it takes too.
    pub over: Option<String>,
    short_for: Option<&'static str>,
    is_labelled: bool,
    defaults: Vec<Option<Usual>>,
}

/// The forms that are not tables.
#[derive(Clone, Default)]
pub(super) struct Plain {
    pub is_text: bool,
    pub is_flag: bool,
    pub words: Vec<String>,
    pub number: Option<Bounds>,
    /// How many numbers a list may have, and their bounds.
    pub parts: Option<(RangeInclusive<usize>, Bounds)>,
    /// The bounds of the numbers in a list of points.
    pub points: Option<Bounds>,
}

/// A default.
#[derive(Clone, PartialEq)]
pub(super) enum Usual {
    Flag(bool),
    Word(String),
    Number(f64),
    Ends([f64; 2]),
}

impl Shape {
    pub fn gather(notes: Vec<(String, Form)>) -> Self {
        let mut root = Self::default();
        for (path, form) in notes {
            root.at(&path).add(form);
        }
        root
    }

    /// The shape at a path that has no labels in it.
    pub fn find(&self, path: &str) -> &Self {
        path.split('.').fold(self, |shape, key| &shape.keys[general(key)])
    }

    pub fn is_list_of_tables(&self) -> bool {
        self.is_list && !self.keys.is_empty()
    }

    /// Its own plain forms, or those of the key that a plain value is short for.
    pub fn plain_forms(&self) -> Plain {
        let short = self.short_for.and_then(|key| self.keys.get(general(key)));
        let plain = short.map_or_else(|| self.plain.clone(), Self::plain_forms);
        Plain { is_flag: plain.is_flag || self.plain.is_flag, ..plain }
    }

    /// Its default, unless that depends on other keys.
    pub fn usual(&self) -> Option<&Usual> {
        let (first, rest) = self.defaults.split_first()?;
        first.as_ref().filter(|_| rest.iter().all(|other| other == first))
    }

    fn at(&mut self, path: &str) -> &mut Self {
        let (mut shape, mut steps) = (self, path.split('.').filter(|_| !path.is_empty()));
        while let Some(key) = steps.next() {
            shape = shape.key(key);
            if shape.is_labelled {
                steps.next();
            }
        }
        shape
    }

    fn key(&mut self, key: &str) -> &mut Self {
        self.keys.entry(general(key).into()).or_default()
    }

    fn add(&mut self, form: Form) {
        match form {
            Form::Text => self.plain.is_text = true,
            Form::Texts => (self.plain.is_text, self.is_list) = (true, true),
            Form::Word(word) => self.add_words([word.into()]),
            Form::Keyword(words, usual) => {
                self.add_words(words);
                self.defaults.push(usual.map(Usual::Word));
            }
            Form::Flag(usual) => {
                self.plain.is_flag = true;
                self.defaults.push(usual.map(Usual::Flag));
            }
            Form::Number(bounds) => self.plain.number = Some(widened(bounds, self.plain.number)),
            Form::UsualNumber(usual) => self.defaults.push(usual.map(Usual::Number)),
            Form::Spread(bounds, usual) => {
                self.add(Form::Number(bounds));
                self.add(Form::Parts(2, bounds));
                self.defaults.push(usual.map(|Spread { low, high }| {
                    if low == high { Usual::Number(low) } else { Usual::Ends([low, high]) }
                }));
            }
            Form::Parts(count, bounds) => {
                let (counts, earlier) = self.plain.parts.take().unwrap_or((count..=count, bounds));
                let counts = count.min(*counts.start())..=count.max(*counts.end());
                self.plain.parts = Some((counts, widened(bounds, Some(earlier))));
            }
            Form::Points(bounds) => self.plain.points = Some(bounds),
            Form::List => self.is_list = true,
            Form::Keys(keys) => keys.iter().for_each(|key| _ = self.key(key)),
            Form::Labelled => self.is_labelled = true,
            Form::ShortFor(key) => self.short_for = Some(key),
            Form::Over(path) => self.over = Some(path),
            Form::AnyTable => self.is_any_table = true,
            Form::Parameters => self.is_parameters = true,
            Form::Nothing => self.is_refused = true,
        }
    }

    fn add_words(&mut self, words: impl IntoIterator<Item = String>) {
        for word in words {
            if !self.plain.words.contains(&word) {
                self.plain.words.push(word);
            }
        }
    }
}

/// Each name in the sampler has a capital letter or a blank, and no key of the loader's has.
pub(super) fn general(key: &str) -> &str {
    if key.contains(|it: char| it.is_uppercase() || it == '?') || BUILT_IN_ACTIONS.contains(&key) {
        NAME
    } else {
        key
    }
}

/// Where bounds depend on other keys, the schema must let through what any of them would.
fn widened(bounds: Bounds, other: Option<Bounds>) -> Bounds {
    let other = other.unwrap_or(bounds);
    assert_eq!(bounds.unit, other.unit, "a key is read in two units");
    bounds.at_least(bounds.low.min(other.low)).at_most(bounds.high.max(other.high))
}
