//! The names of a scenario, and help with those that are misspelt.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use crate::ids::{Category, Id};
use crate::limits;

/// Text that is pasted from a web page or a word processor has these for spaces.
const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];

/// A name as it is stored and compared: composed, with plain spaces in it and none round it.
pub(crate) fn tidy(name: &str) -> String {
    let name = name.trim();
    if name.is_ascii() { name.into() } else { name.replace(NO_BREAK_SPACES, " ").nfc().collect() }
}

/// The end of a message that suggests the nearest of `known`; empty if none is near.
pub(crate) fn hint<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    if word.len() > 2 * limits::NAME_BYTES {
        return String::new();
    }
    let word = word.to_lowercase();
    known
        .into_iter()
        .filter_map(|candidate| Some((typos_between(&word, &candidate.to_lowercase())?, candidate)))
        .min_by_key(|&(distance, _)| distance)
        .map_or_else(String::new, |(_, nearest)| format!("; did you mean `{nearest}`?"))
}

/// How many typos turn `meant` into `written`, if they are few enough to believe.
fn typos_between(written: &str, meant: &str) -> Option<usize> {
    const MOST_TYPOS: usize = 4;
    let [written_length, meant_length] = [written, meant].map(|text| text.chars().count());
    if written_length.abs_diff(meant_length) > MOST_TYPOS {
        return None;
    }
    // People seldom get the first letter wrong, so `hungry` is nearer to `hunger` than `danger` is.
    let is_akin = written.chars().next() == meant.chars().next() || meant.ends_with(written);
    let length = written_length.max(meant_length);
    let reach = (length / if is_akin { 3 } else { 4 }).max(usize::from(is_akin || length > 2));
    Some(strsim::osa_distance(written, meant)).filter(|&typos| typos <= reach.min(MOST_TYPOS))
}

/// Whether `written` is so near to `meant` that it can hardly be anything else.
pub(crate) fn is_typo(written: &str, meant: &str) -> bool {
    (1..=(meant.len() / 4).max(1)).contains(&strsim::osa_distance(written, meant))
}

#[derive(Debug, Default)]
struct Family {
    in_order: Vec<String>,
    current: HashMap<String, u32>,
    former: HashMap<String, u32>,
}

#[derive(Debug)]
pub(crate) struct Names {
    families: [Family; Category::ALL.len()],
    excused: HashSet<String>,
}

impl Default for Names {
    fn default() -> Self {
        Self { families: std::array::from_fn(|_| Family::default()), excused: HashSet::default() }
    }
}

impl Names {
    pub fn all(&self, category: Category) -> &[String] {
        &self.families[category as usize].in_order
    }

    pub fn index(&self, category: Category, name: &str) -> Option<u32> {
        self.families[category as usize].current.get(name).copied()
    }

    pub fn former_index(&self, category: Category, name: &str) -> Option<u32> {
        self.families[category as usize].former.get(name).copied()
    }

    pub fn find<I: Id>(&self, name: &str) -> Option<I> {
        self.index(I::CATEGORY, name).map(I::new)
    }

    pub fn of<I: Id>(&self, id: I) -> &str {
        &self.all(I::CATEGORY)[id.index() as usize]
    }

    pub fn ids<I: Id>(&self) -> impl Iterator<Item = I> + use<I> {
        (0..self.all(I::CATEGORY).len() as u32).map(I::new)
    }

    /// What to say of a name that is not there.
    pub fn unknown(&self, categories: &[Category], name: &str) -> String {
        let words: Vec<_> = categories.iter().map(|category| category.word()).collect();
        let known = categories.iter().flat_map(|&category| self.all(category));
        format!("unknown {} `{name}`{}", words.join(" or "), hint(name, known.map(String::as_str)))
    }

    /// Adds a name unless it is there already.
    pub fn declare(&mut self, category: Category, name: &str) {
        let family = &mut self.families[category as usize];
        if let Entry::Vacant(place) = family.current.entry(name.into()) {
            place.insert(family.in_order.len() as u32);
            family.in_order.push(name.into());
        }
    }

    /// Adds a `was` name, and gives the index that it stands for: another, if it was taken.
    pub fn declare_former(&mut self, category: Category, name: String, index: u32) -> u32 {
        *self.families[category as usize].former.entry(name).or_insert(index)
    }

    /// The name's definition was lost to an error, so its uses are not to be reported as well.
    pub fn excuse(&mut self, name: &str) {
        self.excused.insert(name.into());
    }

    pub fn is_excused(&self, name: &str) -> bool {
        self.excused.contains(name)
    }
}
