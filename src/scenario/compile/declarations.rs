//! Finds every name before anything is read, so that a name can be used ahead of its definition.

use super::catalogue::{Catalogue, SECTIONS};
use crate::ids::Category;
use crate::limits;
use crate::names::{Names, is_typo};
use crate::scenario::read::{Node, Report, Span};
use crate::scenario::tables::SOMEONE;
use crate::sorting::CompactSort;

/// Where the names stand that need no entry. `*` is any key; at the end of a path it means the keys
/// themselves, and otherwise the names are the values. `ACTION` is any of [`OFFER_PATHS`].
///
/// `costs` and `uses` declare nothing, since what nobody holds can only be a typo there.
const DECLARED_BY_USE: &[(Category, &[&str])] = &[
    (
        Category::Stock,
        &[
            "objects.*.stock.*",
            "characters.*.stock.*",
            "groups.*.stock.*",
            "place.stock.*",
            "spawn.stock.*",
            "ACTION.gives.*",
            "ACTION.moves.*",
        ],
    ),
    (Category::Property, &["objects.*.properties.*"]),
    (Category::Tag, &["objects.*", "objects.*.tags", "characters.*", "characters.*.tags"]),
    (Category::Slot, &["objects.*.slots.*"]),
    (
        Category::Step,
        &["portals.*.step", "ACTION.with.*.step", "methods.*.step", "policies.*.moves"],
    ),
    (Category::Family, &["plans.*.family"]),
    (Category::Part, &["gatherings.*.parts.*"]),
    (Category::Stage, &["gatherings.*.stages.*"]),
    (Category::Prompt, &["lines.*.on"]),
];

/// The keys of a move that name no goods.
pub(super) const MOVE_KEYS: [&str; 4] = ["from", "to", "up_to", "of"];

/// Where words stand, besides those that the names of [`WORD_CATEGORIES`] lend.
const WORDS: &[&str] = &["words", "place.name", "spawn.name"];
const WORD_CATEGORIES: [Category; 5] =
    [Category::Tag, Category::Stock, Category::Zone, Category::Area, Category::Group];

const OFFER_PATHS: &[&str] =
    &["actions.*", "objects.*.offers", "objects.*.slots.*.offers", "characters.*.offers"];

/// Every name; or nothing, if there are too many to go on with.
pub(super) fn declare(files: &[Node], catalogue: &Catalogue, report: &Report) -> Option<Names> {
    let mut names = Names::default();
    let mut declare = |category, name: &str, span| {
        names.declare(category, name);
        if names.all(category).len() > limits::NAMES {
            let most = limits::NAMES;
            report.error(span, format!("too many {category} names: the limit is {most}"));
            return None;
        }
        Some(())
    };
    for &(_, category) in SECTIONS {
        let mut span = Span::default();
        for entry in catalogue.entries(category) {
            // A built-in entry stands nowhere, so it borrows the place of the last that does.
            span = span.max(entry.span);
            declare(category, &entry.name, span)?;
        }
    }
    for &(category, paths) in DECLARED_BY_USE {
        for (span, name) in used_names(files, paths) {
            if let Some(flaw) = Node::flaw_in_name(&name) {
                report.error(span, flaw);
            }
            declare(category, &name, span)?;
        }
    }
    if has_story(files) || catalogue.entries(Category::Fact).next().is_some() {
        let mut words: Vec<String> = used_names(files, WORDS).into_iter().map(|it| it.1).collect();
        words.extend(WORD_CATEGORIES.iter().flat_map(|category| names.all(*category)).cloned());
        words.extend(catalogue.has_memories().then(|| SOMEONE.to_owned()));
        words.iter().for_each(|word| names.declare(Category::Word, word));
    }
    declare_former_names(&mut names, catalogue, report);
    excuse_names_under_typos(&mut names, files);
    Some(names)
}

/// Whether anything could speak of a word.
fn has_story(files: &[Node]) -> bool {
    let keys = ["facts", "plans", "events", "trust", "words", "tasks"];
    files.iter().any(|file| keys.iter().any(|key| file.get(key).is_some()))
        || !used_names(files, &["characters.*.trusts.*", "spawn.trusts.*"]).is_empty()
}

/// In the order in which they are written.
pub(super) fn used_names(files: &[Node], paths: &[&str]) -> Vec<(Span, String)> {
    let mut found = Vec::new();
    let paths = paths.iter().flat_map(|path| match path.strip_prefix("ACTION") {
        Some(rest) => OFFER_PATHS.iter().map(|terms| format!("{terms}{rest}")).collect(),
        None => vec![path.to_string()],
    });
    for path in paths {
        let steps: Vec<_> = path.split('.').collect();
        files.iter().for_each(|file| collect(file, &steps, &mut found));
    }
    found.compact_sort();
    found
}

fn collect(node: &Node, steps: &[&str], found: &mut Vec<(Span, String)>) {
    for item in node.items() {
        match steps {
            [] => found.extend(item.name().ok().map(|name| (item.span, name))),
            ["moves", "*"] => {
                let pairs =
                    item.get("moves").into_iter().flat_map(Node::items).flat_map(Node::pairs);
                // The ends of a move are text, and its goods are numbers.
                let goods =
                    pairs.filter(|(key, it)| it.text().is_none() && !MOVE_KEYS.contains(key));
                found.extend(goods.map(|(key, node)| (node.key, key.into())));
            }
            ["*"] => found.extend(item.pairs().map(|(key, node)| (node.key, key.into()))),
            ["*", rest @ ..] => item.pairs().for_each(|(_, node)| collect(node, rest, found)),
            [key, rest @ ..] => item.get(key).into_iter().for_each(|it| collect(it, rest, found)),
        }
    }
}

fn declare_former_names(names: &mut Names, catalogue: &Catalogue, report: &Report) {
    for &(_, category) in SECTIONS {
        for (index, entry) in (0..).zip(catalogue.entries(category)) {
            for (name, span) in entry.former_names(report) {
                let owner = names.declare_former(category, name.clone(), index);
                if owner != index {
                    let owner = &names.all(category)[owner as usize];
                    report.error(
                        span,
                        format!(
                            "`{name}` is already an earlier name of `{owner}`; only one entry can \
                         list it in `was`"
                        ),
                    );
                }
            }
        }
    }
}

/// `[need.hunger]` or `stok.food` is one error, not one more for each use of the name in it.
fn excuse_names_under_typos(names: &mut Names, files: &[Node]) {
    let mut excuse_within = |table: &Node, meant: &str| {
        for (_, stray) in table.pairs().filter(|(key, _)| is_typo(key, meant)) {
            stray.pairs().for_each(|(name, _)| names.excuse(name));
        }
    };
    for file in files {
        for (section, _) in SECTIONS {
            excuse_within(file, section);
            for (_, entry) in file.get(section).into_iter().flat_map(Node::pairs) {
                for key in ["stock", "slots", "properties", "with"] {
                    excuse_within(entry, key);
                }
            }
        }
    }
}
