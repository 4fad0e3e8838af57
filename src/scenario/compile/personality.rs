//! `rates`, `likes`, `start`, `priorities` and `temperament`, which characters and spawns both take.

use std::collections::HashSet;

use crate::ids::*;
use crate::scenario::read::{Bounds, Section};
use crate::scenario::{Number, Personality, Spread};
use crate::sorting::CompactSort;

/// Each list is in order of id, and speaks only of the `needs` that the character has.
pub(super) fn personality(
    section: &Section,
    needs: &[NeedId],
    numbers: &Table<NumberId, Number>,
) -> Personality {
    let [rates, likes, start] = ["rates", "likes", "start"].map(|key| section.table(key));
    let (liked_needs, liked_actions) = needs_and(&likes);
    let (started_needs, started_numbers) = needs_and::<NumberId>(&start);
    let (names, report) = (section.context.names, section.context.report);
    for (name, node) in start.keys() {
        let flaw = match names.find::<NumberId>(name) {
            Some(_) if names.find::<NeedId>(name).is_some() => {
                "is ambiguous: rename the need or the number of that name"
            }
            Some(id) if numbers[id].shared => {
                "is shared by the whole world, so an agent has no start of its own; set its \
                 `start` under [numbers]"
            }
            _ => continue,
        };
        report.error(node.key, format!("`{name}` {flaw}"));
    }
    let rate = |name| Some(rates.optional_number(name, Bounds::FACTOR)? as f32);
    let like = |name| Some(likes.optional_number(name, Bounds::LIKE)? as f32);
    let level = |name| Some(start.spread(name, None, Bounds::SHARE));
    let temperament = section.table("temperament");
    let mut number_starts =
        values(started_numbers, |name| Some(start.spread(name, None, Bounds::NUMBER)));
    add_priorities(&mut number_starts, &section.table("priorities"), numbers);
    number_starts.compact_sort_by_key(|(id, _)| *id);
    Personality {
        temperaments: values(temperament.named(), |name| {
            Some(temperament.spread(name, None, Bounds::LIKE))
        }),
        rates: only(needs, &rates, values(rates.named(), rate)),
        need_likes: only(needs, &likes, values(liked_needs, like)),
        action_likes: values(liked_actions, like),
        need_starts: only(needs, &start, values(started_needs, level)),
        number_starts,
    }
}

/// `others` stands for each kind of work that is given no value of its own.
fn add_priorities(
    starts: &mut Vec<(NumberId, Spread)>,
    table: &Section,
    numbers: &Table<NumberId, Number>,
) {
    let mut for_others = None;
    for (name, node) in table.keys() {
        let value = table.spread(name, None, Bounds::FACTOR);
        match table.context.names.find(name) {
            None if name == "others" => for_others = Some(value),
            found => {
                starts.extend(found.or_else(|| table.context.find(name, node.key)).zip(Some(value)))
            }
        }
    }
    let Some(value) = for_others else { return };
    let named = HashSet::<NumberId>::from_iter(starts.iter().map(|(id, _)| *id));
    let others =
        numbers.entries().filter(|(id, it)| it.is_work && !it.shared && !named.contains(id));
    starts.extend(others.map(|(id, _)| (id, value)));
}

type Named<'a, I> = Vec<(I, &'a str)>;

/// Sorts a table's keys into needs and names of one other category. A need wins a tie.
fn needs_and<'a, I: Id + Ord>(table: &Section<'a>) -> (Named<'a, NeedId>, Named<'a, I>) {
    let (mut needs, mut others) = (Vec::new(), Vec::new());
    for (name, node) in table.keys() {
        match (table.context.names.find(name), table.context.names.find(name)) {
            (Some(need), _) => needs.push((need, name)),
            (_, Some(other)) => others.push((other, name)),
            _ => table.context.unknown(&[Category::Need, I::CATEGORY], name, node.key),
        }
    }
    needs.compact_sort();
    others.compact_sort();
    (needs, others)
}

fn values<'a, I, T>(named: Named<'a, I>, read: impl Fn(&'a str) -> Option<T>) -> Vec<(I, T)> {
    named.into_iter().filter_map(|(id, name)| Some((id, read(name)?))).collect()
}

/// A character may drop needs that its parent had, so only its own mention of one earns a warning.
fn only<T>(needs: &[NeedId], table: &Section, mut values: Vec<(NeedId, T)>) -> Vec<(NeedId, T)> {
    for (need, _) in values.extract_if(.., |(need, _)| needs.binary_search(need).is_err()) {
        let name = table.context.names.of(need);
        if let Some(field) = table.field(name).filter(|field| !field.is_inherited()) {
            let message = format!(
                "this does nothing: `{name}` is not among the character's needs; add it to \
                 the character's `needs`, or remove this"
            );
            table.context.report.warning(field.node.key, message);
        }
    }
    values
}
