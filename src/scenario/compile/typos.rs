//! Finds misspelt stocks, which load because naming a stock is enough to declare it.

use std::collections::HashSet;

use super::declarations::used_names;
use crate::ids::Category;
use crate::names::{Names, is_typo};
use crate::scenario::read::{Node, Report};

/// Where a stock is named in passing.
const MENTIONS: &[&str] = &["ACTION.gives.*", "ACTION.moves.*", "place.stock.*", "spawn.stock.*"];

/// Where its name shows that it is meant.
const CONFIRMATIONS: &[&str] = &[
    "stocks.*",
    "objects.*.stock.*",
    "characters.*.stock.*",
    "groups.*.stock.*",
    "ACTION.costs.*",
    "ACTION.uses.*",
];

/// Keeps a scenario with thousands of stocks quick to load.
const MOST_COMPARISONS: usize = 250_000;

pub(super) fn warn(files: &[Node], names: &Names, report: &Report) {
    let stocks = names.all(Category::Stock);
    let mut settled: HashSet<_> =
        used_names(files, CONFIRMATIONS).into_iter().map(|(_, name)| name).collect();
    let mut doubtful = used_names(files, MENTIONS);
    doubtful.retain(|(_, name)| settled.insert(name.clone()));
    for (span, name) in doubtful.iter().take(MOST_COMPARISONS / stocks.len().max(1)) {
        if let Some(meant) = stocks.iter().find(|other| could_be_meant(name, other)) {
            report.warning(
                *span,
                format!(
                    "this makes a new stock, `{name}`; did you mean `{meant}`? If both are meant, \
                 add a [stocks.{name}] entry"
                ),
            );
        }
    }
}

/// `key_1` beside `key_2` is no typo, and one letter is all that tells the shortest names apart.
fn could_be_meant(written: &str, other: &str) -> bool {
    let letters = |name: &str| name.replace(|it: char| it.is_ascii_digit(), "");
    let (written, other) = (letters(written), letters(other));
    let (lower, other_lower) = (written.to_lowercase(), other.to_lowercase());
    let is_near = other.chars().count() > 2 && is_typo(&lower, &other_lower);
    written != other && (lower == other_lower || is_near)
}
