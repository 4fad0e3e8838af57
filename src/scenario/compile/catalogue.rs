//! The named entries of all files, each with the layers that `overrides` and `extends` give it.

use std::collections::{BTreeMap, HashSet};

use indexmap::IndexMap;

use crate::ids::{Category, CharacterId, Id};
use crate::limits;
use crate::logic::CONTACT_FACTS;
use crate::names::hint;
use crate::scenario::Spread;
use crate::scenario::read::{Context, Layer, Node, Report, Section, Span, join, takes};
use crate::scenario::tables::LIED_FACT;

pub(super) const SECTIONS: &[(&str, Category)] = &[
    ("needs", Category::Need),
    ("numbers", Category::Number),
    ("actions", Category::Action),
    ("objects", Category::ObjectKind),
    ("characters", Category::Character),
    ("dangers", Category::DangerKind),
    ("areas", Category::Area),
    ("zones", Category::Zone),
    ("portals", Category::PortalKind),
    ("groups", Category::Group),
    ("links", Category::Link),
    ("stocks", Category::Stock),
    ("schedules", Category::Schedule),
    ("roles", Category::Role),
    ("emotions", Category::Emotion),
    ("relationships", Category::Relationship),
    ("tasks", Category::Task),
    ("methods", Category::Method),
    ("steps", Category::Step),
    ("policies", Category::Policy),
    ("facts", Category::Fact),
    ("plans", Category::Plan),
    ("events", Category::Event),
    ("curves", Category::Curve),
    ("gatherings", Category::GatheringKind),
    ("lines", Category::Line),
];

/// The keys that every named entry takes.
pub(in crate::scenario) const ENTRY_KEYS: &[&str] = &["extends", "overrides", "was", "game"];

pub(super) const FLEE: &str = "flee";
pub(super) const GO_TO: &str = "go_to";
pub(super) const WAIT: &str = "wait";
/// The last is added only to a scenario that has schedules or gatherings.
pub(in crate::scenario) const BUILT_IN_ACTIONS: [&str; 3] = [FLEE, GO_TO, WAIT];
/// The characters of `include = "human"`.
const HUMANS: [&str; 2] = ["adult", "child"];
const AGES: [Spread; 2] = [Spread { low: 25.0, high: 60.0 }, Spread { low: 7.0, high: 12.0 }];
/// Their pastime at home.
pub(super) const PLAY: &str = "play";
const DEFAULT_AREA: &str = "world";
/// What a scenario with households has, whether or not it defines them.
pub(super) const AGE: &str = "age";
pub(super) const HOME: &str = "home";
pub(super) const PARTNER: &str = "partner";
pub(super) const PARENT: &str = "parent";
pub(super) const KIN: [&str; 3] = [HOME, PARTNER, PARENT];

/// The top levels of all files, laid over one another.
pub(super) fn root<'a>(context: &'a Context<'a>, files: &'a [Node]) -> Section<'a> {
    let nodes = [None].into_iter().chain(files.iter().map(Some));
    let layers = nodes.map(|node| Layer { path: String::new(), node });
    let root = Section::new(context, Span::default(), layers.collect());
    SECTIONS.iter().for_each(|&(key, _)| root.allow(&[key]));
    root
}

#[derive(Default)]
pub(super) struct Entry {
    pub name: String,
    /// Of the name in its first definition.
    pub span: Span,
    /// The positions of the entries that it extends, farthest first, and then its own.
    pub ancestors: Vec<usize>,
    /// Some other entry extends it.
    pub is_extended: bool,
    pub path: String,
    definitions: Vec<Node>,
    /// Part of what it should say was lost to an error.
    is_broken: bool,
}

impl Entry {
    fn new(section: &str, name: &str, span: Span) -> Self {
        Self { name: name.into(), span, path: join(section, name), ..Self::default() }
    }

    pub fn is_built_in(&self) -> bool {
        self.definitions.is_empty()
    }

    /// What `was` lists. An entry's past is its own, so this is not inherited.
    pub fn former_names(&self, report: &Report) -> BTreeMap<String, Span> {
        let items = self.own("was").flat_map(Node::items);
        items.filter_map(|item| Some((name_in(item, report)?, item.span))).collect()
    }

    fn own(&self, key: &str) -> impl Iterator<Item = &Node> {
        self.definitions.iter().filter_map(move |definition| definition.get(key))
    }

    fn define(&mut self, node: &Node, category: Category, report: &Report) {
        let name = &*self.name;
        if let Some(flaw) = Node::flaw_in_name(name) {
            report.error(node.key, flaw);
        }
        if !node.is_table() {
            report.error(node.span, node.mismatch(&format!("a table, as in [{}]", self.path)));
            self.is_broken = true;
        }
        let overrides = node.get("overrides").is_some_and(|value| {
            value.flag().unwrap_or_else(|| {
                report.error(value.span, value.mismatch("`true` or `false`"));
                true
            })
        });
        let is_built_in = category == Category::Action && BUILT_IN_ACTIONS.contains(&name);
        match (self.definitions.is_empty(), overrides) {
            (false, false) => report.error(
                node.key,
                format!(
                    "the {category} `{name}` is already defined in an earlier file; \
                     add `overrides = true` to change it"
                ),
            ),
            (true, true) if !is_built_in => report.warning(
                node.key,
                format!("the {category} `{name}` overrides nothing: no earlier file defines it"),
            ),
            _ => {}
        }
        self.definitions.push(node.clone());
    }
}

fn name_in(node: &Node, report: &Report) -> Option<String> {
    node.name().map_err(|flaw| report.error(node.span, flaw)).ok()
}

type Entries = IndexMap<String, Entry>;

/// An entry's position is its id.
pub(super) struct Catalogue {
    entries: [Entries; Category::ALL.len()],
    /// The scenario's own needs and actions that a character lists who is not a built-in person.
    of_animals: HashSet<(Category, usize)>,
    built_in_files: usize,
}

impl Catalogue {
    pub fn gather(files: &[Node], report: &Report) -> Self {
        let mut catalogue = Self {
            entries: std::array::from_fn(|_| Entries::default()),
            of_animals: HashSet::new(),
            built_in_files: report.built_in_files,
        };
        let has = |key| files.iter().any(|file| file.get(key).is_some());
        let has_waits = has("schedules") || has("gatherings");
        for &(key, category) in SECTIONS {
            let entries = &mut catalogue.entries[category as usize];
            for section in files.iter().filter_map(|file| file.get(key)) {
                if !section.is_table() {
                    report.error(
                        section.key,
                        section.mismatch(&format!("tables such as [{key}.NAME]")),
                    );
                }
                for (name, node) in section.pairs() {
                    let entry = entries
                        .entry(name.to_string())
                        .or_insert_with(|| Entry::new(key, name, node.key));
                    entry.define(node, category, report);
                }
            }
            let built_in: &[_] = match category {
                Category::Action => &BUILT_IN_ACTIONS[..2 + usize::from(has_waits)],
                Category::Area if entries.is_empty() => &[DEFAULT_AREA],
                _ => &[],
            };
            for name in built_in {
                entries
                    .entry(name.to_string())
                    .or_insert_with(|| Entry::new(key, name, Span::default()));
            }
            resolve_extends(entries, category, report);
        }
        for name in Vec::from_iter(catalogue.kinds_of_work()) {
            catalogue.add_built_in("numbers", Category::Number, &name);
        }
        if has("households") {
            catalogue.add_built_in("numbers", Category::Number, AGE);
            KIN.iter().for_each(|link| catalogue.add_built_in("links", Category::Link, link));
        }
        let has_contacts = catalogue.any_has(Category::Character, "watches");
        let facts = CONTACT_FACTS.iter().filter(|_| has_contacts);
        for name in Vec::from_iter(facts.chain(catalogue.has_memories().then_some(&LIED_FACT))) {
            catalogue.add_built_in("facts", Category::Fact, name);
        }
        catalogue.of_animals = catalogue.listed_by_animals();
        catalogue
    }

    fn listed_by_animals(&self) -> HashSet<(Category, usize)> {
        let mut listed = HashSet::new();
        let is_animal = |it: &&Entry| self.included_ancestors(it).next().is_none();
        for animal in self.entries(Category::Character).filter(is_animal) {
            for (key, category) in [("needs", Category::Need), ("actions", Category::Action)] {
                let names = animal.own(key).flat_map(Node::items).filter_map(|it| it.name().ok());
                let found =
                    names.filter_map(|name| self.entries[category as usize].get_full(&name));
                listed
                    .extend(found.filter(|it| !self.is_included(it.2)).map(|it| (category, it.0)));
            }
        }
        listed
    }

    /// Whether a character that lists no needs, or no actions, has this one.
    pub fn suits<I: Id>(&self, character: CharacterId, id: I) -> bool {
        !(self.of_animals.contains(&(I::CATEGORY, id.index() as usize)) && self.is_human(character))
    }

    /// Whether the character is, or extends, the built-in adult or child.
    pub fn is_human(&self, character: CharacterId) -> bool {
        self.included_ancestors(self.entry(character)).any(|it| HUMANS.contains(&it.name.as_str()))
    }

    /// The usual ages of the character, if it is a person and only households define `age`.
    pub fn ages(&self, character: CharacterId) -> Option<Spread> {
        self.entries[Category::Number as usize].get(AGE).filter(|age| age.is_built_in())?;
        let is =
            |name: &str| self.included_ancestors(self.entry(character)).any(|it| it.name == name);
        HUMANS.iter().zip(AGES).find(|(name, _)| is(name)).map(|(_, ages)| ages)
    }

    /// Whether the scenario has `include = "human"`, and so lives on a person's scale of time.
    pub fn has_humans(&self) -> bool {
        let adult = self.entries[Category::Character as usize].get(HUMANS[0]);
        adult.is_some_and(|entry| self.is_included(entry))
    }

    /// The names of the actions of each role that has more than one.
    pub fn actions_that_share_a_role(&self) -> impl Iterator<Item = &str> {
        let lists = self.entries(Category::Role).flat_map(|role| role.own("actions"));
        lists.filter(|list| list.pairs().count() > 1).flat_map(Node::pairs).map(|(name, _)| name)
    }

    /// Whether the entry comes from a file that `include` has brought.
    pub fn is_included(&self, entry: &Entry) -> bool {
        entry.span.file < self.built_in_files
    }

    fn included_ancestors(&self, character: &Entry) -> impl Iterator<Item = &Entry> {
        let characters = &self.entries[Category::Character as usize];
        character.ancestors.iter().map(|at| &characters[*at]).filter(|it| self.is_included(it))
    }

    /// Whether anything could be remembered, or asked about.
    pub fn has_memories(&self) -> bool {
        self.any_has(Category::Action, "noticed_as")
            || self.any_has(Category::Character, "memory")
            || ["matters", "secret", "on_learned"]
                .iter()
                .any(|key| self.any_has(Category::Fact, key))
            || self.entries(Category::Line).next().is_some()
    }

    fn add_built_in(&mut self, key: &str, category: Category, name: &str) {
        let entries = &mut self.entries[category as usize];
        let entry =
            Entry { ancestors: vec![entries.len()], ..Entry::new(key, name, Span::default()) };
        entries.entry(name.into()).or_insert(entry);
    }

    /// The names that actions give as their `work`.
    pub fn kinds_of_work(&self) -> impl Iterator<Item = String> {
        let nodes = self.entries(Category::Action).flat_map(|entry| entry.own("work"));
        nodes.filter_map(|node| node.name().ok())
    }

    pub fn entries(&self, category: Category) -> impl Iterator<Item = &Entry> {
        self.entries[category as usize].values()
    }

    pub fn entry<I: Id>(&self, id: I) -> &Entry {
        &self.entries[I::CATEGORY as usize][id.index() as usize]
    }

    pub fn any_has(&self, category: Category, key: &str) -> bool {
        self.entries(category).any(|entry| entry.own(key).next().is_some())
    }

    pub fn section<'a>(
        &'a self,
        context: &'a Context<'a>,
        category: Category,
        index: u32,
    ) -> Section<'a> {
        let entries = &self.entries[category as usize];
        let entry = &entries[index as usize];
        let mut layers = Vec::new();
        for ancestor in entry.ancestors.iter().map(|&position| &entries[position]) {
            let nodes = ancestor.definitions.iter().map(Some);
            let nodes = nodes.chain(ancestor.is_built_in().then_some(None));
            layers.extend(nodes.map(|node| Layer { path: ancestor.path.clone(), node }));
        }
        let section = Section::new(context, entry.span, layers);
        section.allow(ENTRY_KEYS);
        takes!(section, "extends", Text);
        takes!(section, "overrides", Flag(Some(false)));
        takes!(section, "was", Texts);
        if entry.is_broken {
            context.report.count_fault();
        }
        section
    }
}

/// Follows every `extends`, without recursion since a chain can be of any length.
fn resolve_extends(entries: &mut Entries, category: Category, report: &Report) {
    let mut is_seen = vec![false; entries.len()];
    for start in 0..entries.len() {
        let (mut chain, mut next) = (Vec::new(), Some(start));
        while let Some(position) = next.filter(|&position| !is_seen[position]) {
            is_seen[position] = true;
            let parent = parent_of(position, entries, category, report);
            next = parent.map(|(parent, _)| parent);
            chain.push((position, parent));
        }
        for (position, parent) in chain.into_iter().rev() {
            if let Some((parent, span)) = parent {
                inherit(entries, position, parent, span, report);
            }
            entries[position].ancestors.push(position);
        }
    }
}

fn parent_of(
    position: usize,
    entries: &mut Entries,
    category: Category,
    report: &Report,
) -> Option<(usize, Span)> {
    let node = entries[position].own("extends").last()?;
    let parent = name_in(node, report).and_then(|name| {
        let parent = entries.get_index_of(name.as_str());
        if parent.is_none() {
            let hint = || hint(&name, entries.keys().map(String::as_str));
            report.error_with(node.span, || format!("unknown {category} `{name}`{}", hint()));
        }
        parent
    });
    let span = node.span;
    entries[position].is_broken |= parent.is_none();
    Some((parent?, span))
}

fn inherit(entries: &mut Entries, child: usize, parent: usize, span: Span, report: &Report) {
    let (name, Entry { ancestors, is_broken, name: other, .. }) =
        (&entries[child].name, &entries[parent]);
    let flaw = match ancestors.len() {
        // Only a parent that is waiting for this very child has no lineage yet.
        0 => format!("`extends` goes round in a cycle: `{other}` leads back to `{name}`"),
        1..=limits::NESTING => {
            (entries[child].ancestors, entries[child].is_broken) = (ancestors.clone(), *is_broken);
            entries[parent].is_extended = true;
            return;
        }
        _ => format!("a chain of `extends` may be {} long at most", limits::NESTING),
    };
    if !is_broken {
        report.error(span, flaw);
    }
    entries[child].is_broken = true;
}
