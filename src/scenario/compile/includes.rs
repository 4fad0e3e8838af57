//! `include`: the scenario files that are built into the library.

use crate::names::hint;
use crate::scenario::Source;
use crate::scenario::read::{Node, Report};

pub(super) const BUILT_IN: [(&str, &str); 3] = [
    ("company", include_str!("../../../scenarios/built-in/company.conatus.toml")),
    ("human", include_str!("../../../scenarios/built-in/human.conatus.toml")),
    ("english", include_str!("../../../scenarios/built-in/english.conatus.toml")),
];

/// The files that any of these asks for. They go first, so that the others can override them.
pub(super) fn included(files: &[Node], report: &Report) -> Vec<Source> {
    let asked = || files.iter().filter_map(|file| file.get("include")).flat_map(Node::items);
    for item in asked().filter(|item| !BUILT_IN.iter().any(|(name, _)| item.is_keyword(name))) {
        let hint = hint(item.text().unwrap_or_default(), BUILT_IN.map(|(name, _)| name));
        let message = "`include` takes a built-in file, \"company\", \"human\" or \"english\"; \
             load your own files together, as in `conatus run town.conatus.toml \
             people.conatus.toml`";
        report.error(item.span, format!("{message}{hint}"));
    }
    let is_asked = |name| asked().any(|item| item.is_keyword(name));
    let [(company, _), (human, _), _] = BUILT_IN;
    // The second builds on the first.
    let is_wanted = |name| is_asked(name) || name == company && is_asked(human);
    let wanted = BUILT_IN.iter().filter(|(name, _)| is_wanted(*name));
    wanted.map(|(name, text)| Source::new(format!("built-in {name}"), *text)).collect()
}
