//! Turns a save's names and references into today's ids and handles.

use super::changes::{ChangeKind, Changes};
use super::container::{Reader, corrupted};
use super::format::{self as saved, Code, F32, Finite, Name, Ref};
use crate::error::Result;
use crate::geometry::{Location, Rotation, Vec3};
use crate::handle::{Handle, Lineage};
use crate::ids::{Category, Id};
use crate::limits;
use crate::lists::List;
use crate::scenario::Scenario;
use crate::state::{
    CommandId, Drawn, Key, Link, Motive, OrderId, Party, Shunned, Stocks, Target, assign,
};
use crate::time::GameTime;

/// Past where any slot or flight leads, and near enough that no distance overflows.
const FARTHEST: f32 = 1e3 * limits::METRES;

/// What is gone from the scenario translates to `None`.
pub(super) struct Translation<'a> {
    names: Vec<Vec<&'a str>>,
    ids: Vec<Vec<Option<u32>>>,
    pub characters: Vec<saved::Character>,
    /// The lineage of every handle, where the references do not carry their own.
    sole_lineage: Option<Lineage>,
    /// By sort of handle, and then by index.
    lineages: Vec<Vec<u16>>,
    is_replay: bool,
    /// Every name has the id that it had.
    pub is_identity: bool,
}

impl<'a> Translation<'a> {
    /// `saved` is the lineage of the world that wrote the file, and `own` that of the reader.
    pub fn read(
        file: &Reader<'a>,
        scenario: &Scenario,
        saved: Lineage,
        own: Lineage,
    ) -> Result<Self> {
        let mut names: Vec<Vec<&str>> = file.all(saved::NAMES)?;
        names.resize(Category::ALL.len(), Vec::new());
        let translate = |(category, names): (&Category, &Vec<&str>)| {
            // A world of one area is still there when the scenario gives that a name.
            let sole_area = (*category == Category::Area && names.len() == 1).then_some(0);
            names.iter().map(|name| scenario.find_saved(*category, name).or(sole_area)).collect()
        };
        let ids = Category::ALL.iter().zip(&names).map(translate).collect();
        let is_identity =
            Category::ALL.iter().zip(&names).all(|(it, names)| scenario.names(*it) == names);
        let (lineages, is_replay) = (file.all(saved::LINEAGES)?, own == Lineage::UNMARKED);
        let sole_lineage = if is_replay { Some(own) } else { lineages.is_empty().then_some(saved) };
        let characters = file.all(saved::CHARACTERS)?;
        Ok(Self { names, ids, characters, sole_lineage, lineages, is_replay, is_identity })
    }

    /// The lineage of the handle at this index of its arena.
    pub fn lineage_at<H: Handle>(&self, index: usize) -> Lineage {
        let own = self.lineages.get(H::SORT as usize - 1).and_then(|arena| arena.get(index));
        self.sole_lineage.unwrap_or(Lineage(own.copied().unwrap_or_default()))
    }

    /// The id of a command or an order.
    pub fn serial_id(&self, saved: u64) -> u64 {
        if self.is_replay { Lineage::serial(saved) } else { saved }
    }

    pub fn note_changes(&self, scenario: &Scenario, changes: &mut Changes) {
        // These are labels, which come and go with what bears them.
        use Category::{Family, Part, Prompt, Stage, Step, Tag, Word};
        let is_label =
            |it: &&Category| matches!(it, Step | Tag | Word | Family | Part | Stage | Prompt);
        for &category in Category::ALL.iter().filter(|it| !is_label(it)) {
            for (old, id) in self.names[category as usize].iter().zip(&self.ids[category as usize])
            {
                match id.map(|id| &scenario.names(category)[id as usize]) {
                    None => changes.note(ChangeKind::Dropped, format!("the {category} `{old}`")),
                    Some(new) if new != old => changes
                        .note(ChangeKind::Renamed, format!("the {category} `{old}` to `{new}`")),
                    Some(_) => {}
                }
            }
            if matches!(
                category,
                Category::Number
                    | Category::Stock
                    | Category::Property
                    | Category::Group
                    | Category::Emotion
                    | Category::Relationship
            ) {
                let mut is_new = vec![true; scenario.names(category).len()];
                self.ids[category as usize]
                    .iter()
                    .flatten()
                    .for_each(|id| is_new[*id as usize] = false);
                for (name, _) in scenario.names(category).iter().zip(is_new).filter(|it| it.1) {
                    changes.note(ChangeKind::Defaulted, format!("the {category} `{name}`"));
                }
            }
        }
    }

    #[inline]
    pub fn index(&self, category: Category, name: Name) -> Option<u32> {
        *self.ids[category as usize].get(name as usize)?
    }

    #[inline]
    pub fn id<I: Id>(&self, name: Name) -> Option<I> {
        self.index(I::CATEGORY, name).map(I::new)
    }

    /// For events, which tell of what is gone too: that gets an id which names nothing.
    pub fn id_or_unknown<I: Id>(&self, name: Name) -> I {
        self.id(name).unwrap_or(I::new(u32::MAX))
    }

    pub fn saved_names(&self, category: Category) -> &[&'a str] {
        &self.names[category as usize]
    }

    pub fn saved_name(&self, category: Category, name: Name) -> &'a str {
        self.saved_names(category).get(name as usize).copied().unwrap_or("?")
    }

    /// Two old names may have become one; the later value then holds.
    pub fn pairs<I: Id, T: Copy>(&self, pairs: &[(Name, Finite<T>)]) -> List<(I, T)> {
        let mut translated = List::new();
        for (id, value) in pairs.iter().filter_map(|(name, value)| Some((self.id(*name)?, value.0)))
        {
            assign(&mut translated, id, value);
        }
        translated
    }

    #[inline]
    pub fn handle<H: Handle>(&self, reference: Ref) -> H {
        self.sole_lineage.map_or(H::from_bits(reference), |lineage| lineage.adopt(reference))
    }

    fn recognize<H: Handle>(&self, reference: Ref) -> Option<H> {
        H::recognize(reference).map(|_| self.handle(reference))
    }

    pub fn party(&self, it: Ref) -> Option<Party> {
        (self.recognize(it).map(Party::Agent))
            .or_else(|| self.recognize(it).map(Party::Object))
            .or_else(|| self.recognize(it).map(Party::Group))
    }

    pub fn link(&self, link: saved::Link) -> Option<Link> {
        match link {
            saved::Link::To(party) => self.party(party).map(Link::To),
            saved::Link::ByKey(to) => Some(Link::ByKey(key(to))),
        }
    }

    pub fn target(&self, target: saved::Target) -> Option<Target> {
        match target {
            saved::Target::Nothing => Some(Target::Nothing),
            saved::Target::Point(location) => self.location(location).map(Target::Point),
            saved::Target::Thing(it) => (self.recognize(it).map(Target::Object))
                .or_else(|| self.recognize(it).map(Target::Agent))
                .or_else(|| self.recognize(it).map(Target::Danger)),
        }
    }

    /// What it names may be gone: see [`id_or_unknown`](Self::id_or_unknown).
    pub fn motive(&self, motive: saved::Motive) -> Motive {
        match motive {
            saved::Motive::Need => Motive::Need,
            saved::Motive::Score => Motive::Score,
            saved::Motive::Idle => Motive::Idle,
            saved::Motive::Errand(action) => Motive::Errand(self.id_or_unknown(action)),
            saved::Motive::Job(job) => Motive::Job(self.handle(job)),
            saved::Motive::Command(id) => Motive::Command(CommandId(self.serial_id(id))),
            saved::Motive::Danger(danger) => Motive::Danger(self.handle(danger)),
            saved::Motive::Role(role) => Motive::Role(self.id_or_unknown(role)),
            saved::Motive::Schedule => Motive::Schedule,
            saved::Motive::Finishing => Motive::Finishing,
            saved::Motive::Gathering(kind) => Motive::Gathering(self.id_or_unknown(kind)),
            saved::Motive::Threat(other) => Motive::Threat(self.handle(other)),
            saved::Motive::Company => Motive::Company,
            saved::Motive::Invitation => Motive::Invitation,
            saved::Motive::Plan(plan) => Motive::Plan(self.id_or_unknown(plan)),
            saved::Motive::Order(id) => Motive::Order(OrderId(self.serial_id(id))),
        }
    }

    pub fn shunned(&self, what: saved::Shunned) -> Option<Shunned> {
        match what {
            saved::Shunned::Target(target) => self.target(target).map(Shunned::Target),
            saved::Shunned::Waiting(target) => self.target(target).map(Shunned::Waiting),
            saved::Shunned::Gathering(kind, after_one) => {
                Some(Shunned::Gathering(self.id(kind)?, after_one))
            }
            saved::Shunned::Visited(action, target) => {
                Some(Shunned::Visited(self.id(action)?, self.target(target)?))
            }
            saved::Shunned::Action(action) => self.id(action).map(Shunned::Action),
        }
    }

    #[inline]
    pub fn location(&self, (area, position): saved::Location) -> Option<Location> {
        Some(Location::new(self.id(area)?, point(position)))
    }

    /// With `take_back_at`, the portions that are out count as never having been taken.
    pub fn stocks(&self, records: &[saved::Stock], take_back_at: Option<GameTime>) -> Stocks {
        let mut stocks = Stocks::NONE;
        for (id, record) in records.iter().filter_map(|it| Some((self.id(it.stock)?, it))) {
            let stock = stocks.entry(id, 0.0);
            let merged = std::mem::replace(&mut stock.amount, record.amount.0);
            (stock.since, stock.max, stock.refill) =
                (record.since.0, record.max.0.max(0.0), record.refill.0);
            if let Some((per_second, at_time_zero)) = record.drawn {
                stock.drawn =
                    Drawn { portions: 1, per_second: per_second.0, at_time_zero: at_time_zero.0 };
            }
            if let Some(now) = take_back_at.filter(|_| !stock.is_decaying() || merged > 0.0) {
                (stock.amount, stock.since) = (stock.level(now) + merged, now);
                stock.drawn = Drawn::default();
            }
            // They are counted again as their holders are restored.
            stock.drawn.portions = 0;
        }
        stocks
    }
}

#[inline]
pub(super) fn point(point: saved::Point) -> Vec3 {
    point.map(|value| value.0.clamp(-FARTHEST, FARTHEST)).into()
}

pub(super) fn rotation(quaternion: [F32; 4]) -> Rotation {
    Rotation::from_quaternion(quaternion.map(|value| value.0)).unwrap_or_default()
}

pub(super) fn key((high, low): saved::Key) -> Key {
    Key { high, low }
}

#[inline]
pub(super) fn word<T>(from_code: fn(u32) -> Option<T>, code: Code) -> Result<T> {
    from_code(code).ok_or_else(|| corrupted(format_args!("{code} is no known state")))
}
