//! `[[households]]`: a recipe for a population, which becomes one spawn for each person.

use rustc_hash::{FxHashMap, FxHashSet};

use super::catalogue::{AGE, KIN};
use crate::geometry::Location;
use crate::ids::*;
use crate::limits;
use crate::random::{Dice, Purpose};
use crate::scenario::read::{Bounds, Field, Section, takes};
use crate::scenario::tables::*;

const NAMES: &str = "Ada Alba Amir Anja Arlo Bea Bruno Cato Cleo Dara Edda Emil Enzo Fern Finn Gita \
    Hana Hugo Ida Ines Ivo Juno Kai Lars Lena Luca Mara Milo Nadia Nils Noor Olga Omar Pia Rafa Rosa \
    Sami Tess Theo Una Vera Wim Yara Zeno";
const SURNAMES: &str = "Alder Ash Birch Brook Clay Cole Dale Dunn Elm Field Ford Frost Glen Gray Hale \
    Heath Holt Lake Lane Marsh Mead Moor Moss North Oakes Pike Reed Ridge Rowe Sage Shaw Stone Thorn \
    Vale Wells West Wold Wood Wren Yew";
/// The most adults, or children, in one household.
const MEMBERS: Bounds = Bounds::new(0.0, 12.0).whole();
/// The years by which partners differ at most, and by which a parent is older at least.
const AGE_GAP: f64 = 6.0;
const GENERATION: f64 = 18.0;

/// The adults or the children of each household.
struct Members {
    /// Each with its weight.
    characters: Vec<(CharacterId, f64)>,
    count: Spread,
    age: Spread,
}

struct Recipe {
    dice: Dice,
    adults: Members,
    children: Members,
    names: Vec<String>,
    surnames: Vec<String>,
    age: NumberId,
    kin: [LinkId; 3],
}

/// What the spawns and the earlier recipes have taken.
#[derive(Default)]
pub(super) struct Taken {
    /// How many of the layout's spawns have been counted.
    spawns: usize,
    names: FxHashSet<String>,
    /// Positions of placed objects.
    homes: FxHashSet<usize>,
    /// No placed object before this position is a free home with that tag.
    first_free: FxHashMap<TagId, usize>,
}

impl Taken {
    fn catch_up(&mut self, spawns: &[Spawn], home: Option<LinkId>) {
        for spawn in &spawns[std::mem::replace(&mut self.spawns, spawns.len())..] {
            self.names.insert(spawn.name.clone());
            self.homes.extend(spawn.links.iter().filter_map(|&(link, to)| match to {
                Placed::Object(at) if Some(link) == home => Some(at),
                _ => None,
            }));
        }
    }
}

/// Adds the people to the layout, after its spawns. Each household is drawn by its position alone, so
/// that a greater `count` keeps those that there were.
pub(super) fn read(
    section: &Section,
    tables: &Tables,
    place: Location,
    is_spawned: impl Fn(&str) -> bool,
    taken: &mut Taken,
    layout: &mut Layout,
) {
    taken.catch_up(&layout.agents, section.context.names.find(KIN[0]));
    let count = section.number("count", 1.0, Bounds::COUNT.at_most(limits::HOUSEHOLDS.into()));
    let homes = free_homes(section, tables, layout, taken, count as usize);
    let recipe = Recipe::read(section);
    section.finish();
    let most = count * (recipe.adults.count.high + recipe.children.count.high);
    if most + layout.agents.len() as f64 > limits::LAID_OUT as f64 {
        section.conflict(&["count"], format!("too many people: the limit is {}", limits::LAID_OUT));
    }
    if !section.is_error_free() {
        return;
    }
    let first = layout.agents.len();
    for household in 0..count as usize {
        let home = homes.get(household).copied();
        let place = home.map_or(place, |home| layout.objects[home].location);
        let mut claim = |name: &str| !is_spawned(name) && taken.names.insert(name.into());
        recipe.draw(household as u64, (home, place), &mut claim, &mut layout.agents);
    }
    let mark = EntryMark { is_named: true, details: 0, former_names: Vec::new() };
    let at = layout.objects.len() + first;
    layout.marks.splice(at..at, vec![mark; layout.agents.len() - first]);
}

/// The positions of the first `count` placed objects that `homes` names, and that are nobody's home yet.
fn free_homes(
    section: &Section,
    tables: &Tables,
    layout: &Layout,
    taken: &mut Taken,
    count: usize,
) -> Vec<usize> {
    let Some(tag) = section.id::<TagId>("homes") else { return Vec::new() };
    let is_free = |at: &usize| {
        let kind = tables.objects.get(layout.objects[*at].kind.position());
        kind.is_some_and(|kind| kind.tags.contains(&tag)) && !taken.homes.contains(at)
    };
    let first = taken.first_free.entry(tag).or_default();
    let homes = Vec::from_iter((*first..layout.objects.len()).filter(is_free).take(count));
    *first = homes.first().copied().unwrap_or(*first);
    if homes.len() < count {
        let (free, name) = (homes.len(), section.context.names.of(tag));
        section.conflict(
            &["count"],
            format!(
                "only {free} placed `{name}` are free, for {count} households; each needs a \
                 home of its own, so place more or lower `count`"
            ),
        );
    }
    homes
}

impl Members {
    fn read(section: &Section, usual: &str, count: [f64; 2], age: [f64; 2]) -> Self {
        let spread = |[low, high]: [f64; 2]| Some(Spread { low, high });
        let mut characters = section.amounts("characters", Bounds::FACTOR.above_zero());
        let character = section.id("character").or(section.context.names.find(usual));
        if characters.is_empty() {
            characters.extend(character.map(|character| (character, 1.0)));
        }
        let (count, age) = (
            section.spread("count", spread(count), MEMBERS),
            section.spread("age", spread(age), Bounds::FACTOR),
        );
        section.finish();
        Self { characters, count, age }
    }

    fn character(&self, roll: f64) -> CharacterId {
        let mut left = roll * self.characters.iter().map(|(_, weight)| weight).sum::<f64>();
        let drawn = self.characters.iter().find(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        drawn.unwrap_or(&self.characters[0]).0
    }
}

impl Recipe {
    fn read(section: &Section) -> Self {
        let list = |key: &'static str, usual: &str| {
            takes!(section, key, Texts);
            let items = section.field(key).into_iter().flat_map(Field::items);
            let own = Vec::from_iter(items.filter_map(Field::name));
            section.note_all(key, own.iter().map(String::as_str));
            if own.is_empty() { usual.split(' ').map(String::from).collect() } else { own }
        };
        let names = section.context.names;
        let seed = section.number("seed", 0.0, Bounds::AMOUNT.whole()) as u64;
        let recipe = Self {
            // Two recipes of one scenario draw different people.
            dice: Dice::new(
                seed ^ xxhash_rust::xxh3::xxh3_64(section.path().as_bytes()),
                Default::default(),
            ),
            adults: Members::read(&section.table("adults"), "adult", [1.0, 2.0], [20.0, 70.0]),
            children: Members::read(&section.table("children"), "child", [0.0, 3.0], [4.0, 17.0]),
            names: list("names", NAMES),
            surnames: list("surnames", SURNAMES),
            age: names.find(AGE).unwrap_or_default(),
            kin: KIN.map(|link| names.find(link).unwrap_or_default()),
        };
        for (key, members) in [("adults", &recipe.adults), ("children", &recipe.children)] {
            let are_wanted = key == "adults" || section.has(key) && members.count.high > 0.0;
            if are_wanted && members.characters.is_empty() {
                section.conflict(
                    &[key],
                    format!(
                        "say who the {key} are, with `{key}.character` and the name of one of the \
                     [characters]"
                    ),
                );
            }
        }
        recipe
    }

    /// `claim` takes a name, unless somebody has it.
    fn draw(
        &self,
        household: u64,
        (home, location): (Option<usize>, Location),
        claim: &mut impl FnMut(&str) -> bool,
        spawns: &mut Vec<Spawn>,
    ) {
        let roll = |person: usize, what: u64| {
            f64::from(self.dice.roll(Purpose::Household, [household, 8 * person as u64 + what]))
        };
        let whole =
            |roll: f64, Spread { low, high }| (low + (high - low + 1.0) * roll).floor().min(high);
        let pick = |roll: f64, names: &[String]| (roll * names.len() as f64) as usize;
        let adults = whole(roll(0, 0), self.adults.count) as usize;
        let eldest = whole(roll(0, 1), self.adults.age);
        let oldest_child = self.children.age.high.min(eldest - AGE_GAP - GENERATION);
        let may_have_children =
            !self.children.characters.is_empty() && oldest_child >= self.children.age.low;
        let children =
            if may_have_children { whole(roll(0, 2), self.children.count) as usize } else { 0 };
        let (surname, first) = (&self.surnames[pick(roll(0, 3), &self.surnames)], spawns.len());

        for person in 0..adults + children {
            let (members, ages) = match person < adults {
                true => (
                    &self.adults,
                    Spread { low: self.adults.age.low.max(eldest - AGE_GAP), high: eldest },
                ),
                false => (&self.children, Spread { high: oldest_child, ..self.children.age }),
            };
            let age = whole(roll(person, 4), ages);
            let given = self.names.iter().cycle().skip(pick(roll(person, 5), &self.names));
            let mut names =
                given.take(self.names.len().min(64)).map(|given| format!("{given} {surname}"));
            let fallback = || format!("{} {surname} {}", self.names[0], first + person + 1);
            let kin = [
                home.map(Placed::Object),
                (person < 2 && adults >= 2).then(|| Placed::Agent(first + 1 - person, 0)),
                (person >= adults && adults > 0).then_some(Placed::Agent(first, 0)),
            ];
            let number_starts = vec![(self.age, Spread { low: age, high: age })];
            spawns.push(Spawn {
                character: members.character(roll(person, 6)),
                name: names.find(|name| claim(name)).unwrap_or_else(fallback),
                count: 1,
                first_number: None,
                location,
                personality: Personality { number_starts, ..Personality::default() },
                stocks: Vec::new(),
                groups: Vec::new(),
                links: self
                    .kin
                    .into_iter()
                    .zip(kin)
                    .filter_map(|(link, to)| Some((link, to?)))
                    .collect(),
                schedule: None,
                initial_beliefs: InitialBeliefs::default(),
            });
        }
    }
}
