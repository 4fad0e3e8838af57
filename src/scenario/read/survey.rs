//! Notes, while a scenario loads, the forms that each key is read in. The JSON Schema is made of them.

use std::cell::RefCell;

use super::{Bounds, join};
use crate::scenario::Spread;

/// One thing that a reader knows of a key.
pub(in crate::scenario) enum Form {
    /// A name or a phrase.
    Text,
    /// One of those, or a list of them.
    Texts,
    /// A word with a meaning of its own, besides other text.
    Word(&'static str),
    /// The choices, and the default.
    Keyword(Vec<String>, Option<String>),
    /// With its default.
    Flag(Option<bool>),
    Number(Bounds),
    /// The default of a number.
    UsualNumber(Option<f64>),
    /// With its default.
    Spread(Bounds, Option<Spread>),
    /// A list of so many numbers.
    Parts(usize, Bounds),
    /// A list of points.
    Points(Bounds),
    /// A list of whatever else it takes.
    List,
    /// A table with these keys, among others.
    Keys(Vec<String>),
    /// Its tables are items of a list, so paths have a label after the key.
    Labelled,
    /// A plain value stands for this key of the table.
    ShortFor(&'static str),
    /// A table that takes the keys of the one at this path.
    Over(String),
    AnyTable,
    /// A table of values by the path of a parameter.
    Parameters,
    /// It is known only so as to be refused with a reason.
    Nothing,
}

impl Form {
    pub fn keyword<T: PartialEq>(choices: &[(&str, T)], default: T) -> Self {
        let usual = choices.iter().find(|(_, meaning)| *meaning == default);
        Self::Keyword(choices.iter().map(|it| it.0.into()).collect(), usual.map(|it| it.0.into()))
    }
}

thread_local! {
    /// None unless a survey is under way, so that other tests pay nothing.
    static NOTES: RefCell<Option<Vec<(String, Form)>>> = const { RefCell::new(None) };
}

/// With no key, the form is that of the section itself.
pub(in crate::scenario) fn note<'k>(
    section: &str,
    key: impl Into<Option<&'k str>>,
    form: impl FnOnce() -> Form,
) {
    NOTES.with_borrow_mut(|notes| {
        if let Some(notes) = notes {
            notes.push((key.into().map_or(section.into(), |key| join(section, key)), form()));
        }
    });
}

/// All that the readers note during `load`, by path.
pub(in crate::scenario) fn survey(load: impl FnOnce()) -> Vec<(String, Form)> {
    NOTES.set(Some(Vec::new()));
    load();
    NOTES.take().unwrap_or_default()
}
