//! `[policies]`: the spaces in which Q-learning looks for a sequence of moves.

use std::ops::RangeInclusive;

use crate::ids::*;
use crate::limits;
use crate::scenario::read::{Bounds, Field, Node, Section};
use crate::scenario::tables::*;

const UPDATES: &[(&str, bool)] = &[("deterministic", false), ("averaging", true)];

pub(super) fn space(section: &Section, numbers: &Table<NumberId, Number>) -> Space {
    let state = section.table("state");
    let size = |(name, node): (_, &Node)| {
        let number = section.context.find::<NumberId>(name, node.key)?;
        if numbers[number].shared {
            state.conflict(
                &[name],
                format!(
                    "`{name}` is shared by the whole world, and a state is one agent's; use a \
                 number without `shared = true`"
                ),
            );
        }
        Some((number, state.optional_number(name, Bounds::COUNT)? as u32))
    };
    let dimensions: Vec<_> = state.keys().into_iter().filter_map(size).collect();
    section.note_all("state", state.keys().into_keys());
    let moves: Vec<StepId> = section
        .required("moves")
        .into_iter()
        .flat_map(Field::items)
        .filter_map(Field::find)
        .collect();
    section.note_all("moves", moves.iter().map(|it| section.context.names.of(*it)));
    let boxes = (1..).zip(section.field("forbidden").into_iter().flat_map(Field::items));
    let space = Space {
        forbidden: boxes.map(|(number, item)| ranges(item, number, &dimensions)).collect(),
        penalty: section.single("penalty", 1.0, Bounds::FACTOR),
        discount: section.single("discount", 0.95, Bounds::new(0.0, 0.9999)),
        averages: section.keyword("update", UPDATES, false),
        most_moves: section.number("most_moves", 1000.0, Bounds::COUNT) as u32,
        exploration: (
            section.single("explores_for", 500.0, Bounds::FACTOR.at_least(1.0)),
            section.single("exploration", 0.1, Bounds::SHARE),
        ),
        dimensions,
        moves,
    };
    section.finish();
    let values = space.dimensions.iter().map(|it| f64::from(it.1)).product::<f64>()
        * space.moves.len() as f64;
    let (numbers, moves) = (limits::DIMENSIONS, limits::MOVES);
    if !(1..=numbers).contains(&space.dimensions.len()) || !(1..=moves).contains(&space.moves.len())
    {
        section.conflict(
            &[],
            format!("a policy needs a `state` of 1 to {numbers} numbers, and 1 to {moves} `moves`"),
        );
    } else if values > limits::Q_VALUES as f64 {
        let message = format!(
            "this policy is too large: its states times its moves come to {values}, and \
                 the limit is {}; use a smaller `state` or fewer `moves`",
            limits::Q_VALUES
        );
        section.conflict(&["state"], message);
    }
    space
}

/// A dimension that a box leaves out is covered whole.
fn ranges(item: Field, number: u32, dimensions: &[(NumberId, u32)]) -> Vec<RangeInclusive<u32>> {
    item.expect(|node| node.is_table().then_some(()), "a table such as { height = [0, 2] }");
    let section = item.section(&number.to_string());
    let range = |&(id, size): &(NumberId, u32)| {
        let whole = Spread { low: 0.0, high: f64::from(size - 1) };
        let name = section.context.names.of(id);
        let Spread { low, high } =
            section.spread(name, Some(whole), Bounds::new(0.0, whole.high).whole());
        low as u32..=high as u32
    };
    let ranges = dimensions.iter().map(range).collect();
    section.finish();
    ranges
}
