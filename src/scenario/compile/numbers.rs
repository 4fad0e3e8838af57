//! `[numbers]`, an object's `properties`, and `[curves]`.

use crate::ids::PropertyId;
use crate::logic::{Curve, Shape, Trend};
use crate::scenario::read::{Bounds, Section};
use crate::scenario::{Number, Spread};

/// A number that holds a priority for a kind of work starts at 1, since 0 means never.
pub(super) fn number(section: &Section, is_work: bool) -> Number {
    section.allow(&["better", "out_of"]);
    let usual = f64::from(is_work);
    Number {
        start: section.spread("start", Some(Spread { low: usual, high: usual }), Bounds::NUMBER),
        shared: section.flag("shared", false),
        trend: trend(section),
        is_work,
    }
}

/// The first value of each property, and the trends of those that have one.
pub(super) type Properties = (Vec<(PropertyId, f64)>, Vec<(PropertyId, Trend)>);

pub(super) fn properties(object: &Section) -> Properties {
    let (table, mut starts, mut trends) = (object.table("properties"), Vec::new(), Vec::new());
    for (id, name) in table.named() {
        if !table.fields(name).any(|field| field.node.is_table()) {
            starts.extend(table.optional_number(name, Bounds::NUMBER).map(|start| (id, start)));
            continue;
        }
        let section = table.table_or(name, "start");
        starts.push((id, section.number("start", 0.0, Bounds::NUMBER)));
        trends.push((id, trend(&section)));
        section.finish();
    }
    (starts, trends)
}

fn trend(section: &Section) -> Trend {
    let [grows, decays] = ["grows", "decays"]
        .map(|key| section.optional_number(key, Bounds::FACTOR.per_second()).unwrap_or(0.0));
    let [min, max] = ["min", "max"].map(|key| section.optional_number(key, Bounds::NUMBER));
    let max = max.unwrap_or(Trend::NONE.max);
    // What decays comes to rest at zero, unless it says otherwise.
    let min = min.unwrap_or(if decays > 0.0 { max.min(0.0) } else { Trend::NONE.min });
    if min > max {
        section.conflict(&["min"], format!("`min` ({min}) cannot be above `max` ({max})"));
    }
    Trend { per_second: grows - decays, min: min.min(max), max }
}

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Linear,
    Power,
    Logistic,
}

pub(super) fn curve(section: &Section) -> Curve {
    use Family::{Linear, Logistic, Power};
    if section.has("points") {
        return through_points(section);
    }
    let families = [("linear", Linear), ("power", Power), ("logistic", Logistic)];
    let implied = [("exponent", Power), ("steepness", Logistic), ("midpoint", Logistic)];
    let implied = implied.into_iter().filter(|(key, _)| section.has(key));
    let usual = implied.clone().next().map_or(Linear, |(_, family)| family);
    let family = section.keyword("shape", &families, usual);
    if let Some((key, _)) = implied.clone().find(|(_, other)| *other != family) {
        section.conflict(
            &[key],
            format!(
                "`{key}` does not go with this `shape`: `exponent` is for \"power\", and \
             `steepness` and `midpoint` are for \"logistic\""
            ),
        );
    }
    let shape = match family {
        Linear => Shape::Linear,
        Power => {
            Shape::Power { exponent: section.number("exponent", 2.0, Bounds::new(0.01, 100.0)) }
        }
        Logistic => Shape::Logistic {
            steepness: section.number("steepness", 10.0, Bounds::new(0.1, 100.0)),
            midpoint: section.number("midpoint", 0.5, Bounds::SHARE),
        },
    };
    let [input, output] = ["input", "output"].map(|key| {
        if let Some(field) = section.field(key).filter(|field| field.node.items().len() != 2) {
            field.mismatch("two numbers, such as [0, 100]");
        }
        section.parts(key, ["from", "to"], Some([0.0, 1.0]), Bounds::NUMBER)
    });
    if input[0] >= input[1] {
        section.conflict(
            &["input"],
            "`input` must rise, as in [0, 100]; for a falling curve, swap the ends of \
             `output`, as in `output = [1, 0]`",
        );
    }
    Curve { shape, input, output }
}

fn through_points(section: &Section) -> Curve {
    // Through text, so that 0.1 does not become 0.10000000149.
    let exact = |value: f32| value.to_string().parse().unwrap_or_default();
    let points =
        section.points_as_written("points").into_iter().map(|point| [point.x, point.y].map(exact));
    let points: Vec<[f64; 2]> = points.collect();
    if points.len() < 2 || points.windows(2).any(|pair| pair[0][0] >= pair[1][0]) {
        section.conflict(
            &["points"],
            "a curve needs two or more points, in rising order of input, as in `points = [[0, \
             0], [0.5, 0.1], [1, 1]]`",
        );
    }
    let ends = [points.first(), points.last()].map(|end| end.copied().unwrap_or_default());
    Curve {
        shape: Shape::Points(points),
        input: ends.map(|it| it[0]),
        output: ends.map(|it| it[1]),
    }
}
