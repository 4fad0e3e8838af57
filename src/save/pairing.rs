//! Pairs each entry of a patched layout with its predecessor in the saved layout.
//!
//! A written name settles it. A generated name says nothing, since it follows the order of the list,
//! so an unnamed entry is known by its place and its other keys.

use std::hash::Hash;

use rstar::RTree;
use rstar::primitives::GeomWithData;
use rustc_hash::FxHashMap;

use super::changes::ChangeKind;
use super::container::{Reader, Tag, Writer};
use super::format::{Placement, PlacementSort};
use super::restorer::Restorer;
use super::translation::point;
use crate::error::Result;
use crate::geometry::Location;
use crate::ids::{Category, Id};
use crate::state::WorldRef;

/// Whether it is named, and the hash of its other keys, for each entry of the layout.
const MARKS: Tag = *b"ENTR";

/// Metres within which an unnamed entry counts as moved, and not replaced. Nearer ones go first.
const MOVE_DISTANCES: [f32; 2] = [0.5, 2.0];

pub(super) fn write_entry_marks(file: &mut Writer, view: WorldRef<'_>) {
    let marks = view.tables.layout.marks.iter().filter(|_| view.state.placements.is_some());
    file.records(MARKS, marks.map(|mark| (mark.is_named, mark.details)));
}

/// Only entries of the same sort and kind are paired.
type Kind = (PlacementSort, u32);

#[derive(Clone, Copy)]
struct Entry<'a> {
    kind: Kind,
    name: &'a str,
    is_named: bool,
    former_names: &'a [String],
    ends: [Location; 2],
    /// None in format 1.
    details: Option<u64>,
}

impl<'a> Entry<'a> {
    fn place(&self) -> [(u32, [u32; 3]); 2] {
        // Adding zero makes one of 0 and -0.
        let bits =
            |end: Location| <[f32; 3]>::from(end.position).map(|axis| (axis + 0.0).to_bits());
        self.ends.map(|end| (end.area.index(), bits(end)))
    }

    fn written_name(&self) -> Option<&'a str> {
        self.is_named.then_some(self.name)
    }

    fn unnamed(&self) -> Option<&Self> {
        (!self.is_named).then_some(self)
    }
}

/// An entry is none if it cannot be paired.
struct Pairing<'a> {
    old: Vec<Option<Entry<'a>>>,
    new: Vec<Option<Entry<'a>>>,
    /// For each new entry, the position of its old one.
    predecessors: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl<'a> Pairing<'a> {
    fn old_left(&self) -> impl DoubleEndedIterator<Item = (usize, Entry<'a>)> {
        let left = self.old.iter().enumerate().filter(|(at, _)| !self.is_taken[*at]);
        left.filter_map(|(at, entry)| Some((at, (*entry)?)))
    }

    fn new_left(&self) -> Vec<(usize, Entry<'a>)> {
        let left = self.new.iter().enumerate().filter(|(at, _)| self.predecessors[*at].is_none());
        left.filter_map(|(at, entry)| Some((at, (*entry)?))).collect()
    }

    fn join(&mut self, old: usize, new: usize) {
        (self.predecessors[new], self.is_taken[old]) = (Some(old), true);
    }

    /// Pairs the entries that are left and have the same key. Several with one key go in order.
    fn by<K: Eq + Hash>(&mut self, key: impl Fn(&Entry<'a>) -> Option<K>) {
        self.by_sides(&key, &key);
    }

    fn by_sides<K: Eq + Hash>(
        &mut self,
        old_key: impl Fn(&Entry<'a>) -> Option<K>,
        new_key: impl Fn(&Entry<'a>) -> Option<K>,
    ) {
        let mut waiting = FxHashMap::<_, Vec<usize>>::default();
        for (at, entry) in self.old_left().rev() {
            if let Some(key) = old_key(&entry) {
                waiting.entry((entry.kind, key)).or_default().push(at);
            }
        }
        for (new, entry) in self.new_left() {
            if let Some(old) =
                new_key(&entry).and_then(|key| waiting.get_mut(&(entry.kind, key))?.pop())
            {
                self.join(old, new);
            }
        }
    }

    fn by_former_name(&mut self) {
        let named = self.old_left().map(|(at, entry)| ((entry.kind, entry.name), at));
        let mut waiting = FxHashMap::from_iter(named);
        for (new, Entry { kind, former_names, .. }) in self.new_left() {
            if let Some(old) = former_names.iter().find_map(|name| waiting.remove(&(kind, name))) {
                self.join(old, new);
            }
        }
    }

    /// One that has gained or lost a name where it stands, whatever else has changed.
    fn by_place_unless_both_are_named(&mut self) {
        for is_named in [true, false] {
            self.by_sides(
                |old| (old.is_named == is_named).then(|| old.place()),
                |new| (new.is_named != is_named).then(|| new.place()),
            );
        }
    }

    /// The positions of the old and of the new entries of each kind.
    fn lists(&self) -> Vec<[Vec<usize>; 2]> {
        let mut lists = FxHashMap::<Kind, [Vec<usize>; 2]>::default();
        for (side, entries) in [&self.old, &self.new].into_iter().enumerate() {
            for (at, entry) in entries.iter().enumerate() {
                entry.inspect(|entry| lists.entry(entry.kind).or_default()[side].push(at));
            }
        }
        lists.into_values().collect()
    }

    /// An unnamed entry whose other keys, such as its owner, no other of its kind shares.
    fn by_unique_details(&mut self) {
        let mut counts = FxHashMap::<_, [usize; 2]>::default();
        for (side, entries) in [&self.old, &self.new].into_iter().enumerate() {
            for entry in entries.iter().flatten() {
                counts.entry((entry.kind, entry.details)).or_default()[side] += 1;
            }
        }
        self.by(|entry| {
            let is_unique = counts[&(entry.kind, entry.details)] == [1, 1];
            entry.unnamed()?.details.filter(|details| *details != 0 && is_unique)
        });
    }

    /// If no entry of a kind was added, removed or reordered, those that are left were moved.
    fn by_position_in_list(&mut self) {
        for [old, new] in self.lists() {
            let pairs = old.iter().copied().zip(new.iter().copied());
            let is_left = |&(old, new): &(usize, usize)| {
                !self.is_taken[old] && self.predecessors[new].is_none()
            };
            let is_in_order = |pair| is_left(&pair) || self.predecessors[pair.1] == Some(pair.0);
            if old.len() != new.len() || !pairs.clone().all(is_in_order) {
                continue;
            }
            let is_alike = |&(old, new): &(usize, usize)| {
                self.old[old].zip(self.new[new]).is_some_and(|(old, new)| {
                    !old.is_named
                        && !new.is_named
                        && (old.details.is_none() || old.details == new.details)
                })
            };
            for (old, new) in Vec::from_iter(pairs.filter(is_left).filter(is_alike)) {
                self.join(old, new);
            }
        }
    }

    fn by_nearness(&mut self, metres: f32) {
        let mut points = FxHashMap::<_, Vec<_>>::default();
        for (at, Entry { kind, ends: [end, _], .. }) in
            self.old_left().filter(|left| !left.1.is_named)
        {
            let point = GeomWithData::new(<[f32; 3]>::from(end.position), at);
            points.entry((kind, end.area)).or_default().push(point);
        }
        let mut trees = FxHashMap::from_iter(
            points.into_iter().map(|(key, points)| (key, RTree::bulk_load(points))),
        );
        for (new, Entry { kind, ends: [end, _], is_named, .. }) in self.new_left() {
            if let Some(tree) = trees.get_mut(&(kind, end.area)).filter(|_| !is_named)
                && let Some(&nearest) = tree.nearest_neighbor(end.position.into())
                && end.position.distance((*nearest.geom()).into()) <= metres
            {
                tree.remove(&nearest);
                self.join(nearest.data, new);
            }
        }
    }

    /// The surest evidence first.
    fn pair_things(&mut self) {
        self.by(|entry| Some((entry.written_name()?, entry.place(), entry.details?)));
        self.by(|entry| Some((entry.written_name()?, entry.place())));
        self.by(|entry| Some((entry.written_name()?, entry.details?)));
        self.by(Entry::written_name);
        self.by_former_name();
        self.by(|entry| Some((entry.unnamed()?.place(), entry.details?)));
        self.by(|entry| Some(entry.unnamed()?.place()));
        self.by_unique_details();
        // One that has been given a name, or another name.
        self.by(|entry| Some((entry.place(), entry.details?)));
        self.by_place_unless_both_are_named();
        // Format 1 holds no details to compare.
        self.by_sides(|old| old.details.is_none().then(|| old.place()), |new| Some(new.place()));
        self.by_position_in_list();
        MOVE_DISTANCES.into_iter().for_each(|metres| self.by_nearness(metres));
    }
}

impl<'a> Restorer<'a> {
    /// For each new entry, the position of its predecessor.
    pub fn pair_entries(
        &mut self,
        file: &Reader<'a>,
        old: &[Placement<'a>],
        new: &[Placement<'a>],
    ) -> Result<Vec<Option<usize>>> {
        let (old_marks, layout) = (file.all(MARKS)?, &self.edit.tables.layout);
        let new_entry = |at: usize, name: &'a str| Entry {
            kind: (new[at].sort, new[at].kind),
            name,
            is_named: layout.marks[at].is_named,
            former_names: &layout.marks[at].former_names,
            ends: new[at]
                .ends
                .map(|(area, position)| Location::new(Id::new(area), point(position))),
            details: Some(layout.marks[at].details),
        };
        let first_job = new.len() - layout.jobs.len();
        let mut pairing = Pairing {
            old: Vec::from_iter(
                old.iter()
                    .enumerate()
                    .map(|(at, placement)| self.old_entry(placement, old_marks.get(at).copied())),
            ),
            new: Vec::from_iter((0..first_job).map(|at| Some(new_entry(at, new[at].name)))),
            predecessors: vec![None; new.len()],
            is_taken: vec![false; old.len()],
        };
        pairing.pair_things();
        for (new, old) in pairing.new.iter().zip(&pairing.predecessors) {
            if let Some((new, old)) = new.zip(old.and_then(|at| pairing.old[at]))
                && let Some((name, former)) = new.written_name().zip(old.written_name())
                && name != former
            {
                let what = format!("{} to `{name}`", subject(new.kind.0, former));
                self.changes.note(ChangeKind::Renamed, what);
            }
        }

        // A saved job bears the name that its target had then.
        pairing.new.fill(None);
        for (at, job) in (first_job..).zip(&layout.jobs) {
            let target = pairing.predecessors[job.target];
            pairing.new.push(target.map(|target| new_entry(at, old[target].name)));
        }
        pairing.by(|job| Some((job.name, job.details?)));
        pairing.by(|job| Some(job.name));
        Ok(pairing.predecessors)
    }

    /// None if its kind or its area is gone.
    fn old_entry(&self, old: &Placement<'a>, mark: Option<(bool, u64)>) -> Option<Entry<'a>> {
        let (kind, kind_name) = match category(old.sort) {
            Some(of) => (self.names.index(of, old.kind)?, self.names.saved_name(of, old.kind)),
            None => (0, "waypoint"),
        };
        // Agents outlive their area.
        let in_first_area =
            |end| (old.sort == PlacementSort::Spawn).then(|| Location::from(point(end)));
        let [from, to] = old.ends.map(|end| self.names.location(end).or(in_first_area(end.1)));
        let unnumbered = old.name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let looks_generated =
            old.name == kind_name || unnumbered.strip_suffix(' ') == Some(kind_name);
        Some(Entry {
            kind: (old.sort, kind),
            name: old.name,
            is_named: mark.map_or(!looks_generated, |(is_named, _)| is_named),
            former_names: &[],
            ends: [from?, to?],
            details: mark.map(|(_, details)| details),
        })
    }
}

fn category(sort: PlacementSort) -> Option<Category> {
    match sort {
        PlacementSort::Object => Some(Category::ObjectKind),
        PlacementSort::Spawn => Some(Category::Character),
        PlacementSort::Portal => Some(Category::PortalKind),
        PlacementSort::Danger => Some(Category::DangerKind),
        PlacementSort::Job => Some(Category::Action),
        PlacementSort::Waypoint => None,
    }
}

/// An entry of the layout, as the report of changes words it.
pub(super) fn subject(sort: PlacementSort, name: &str) -> String {
    let what = match sort {
        PlacementSort::Object => "the layout's object",
        PlacementSort::Spawn => "an agent of the spawn",
        PlacementSort::Portal => "the layout's portal",
        PlacementSort::Danger => "the layout's danger",
        PlacementSort::Waypoint => "the layout's waypoint",
        PlacementSort::Job => "the layout's job at",
    };
    format!("{what} `{name}`")
}
