//! A scenario's tables, as far as a tool needs them to draw and tune it.

use serde::Serialize;

pub use super::read::Unit;
use super::read::{Parameter, join};
use super::{Provider, Scenario};
use crate::geometry::Vec3;
use crate::ids::{ActionId, AreaId, CharacterId, Id, NeedId, ObjectKindId, StockId, ZoneId};

/// A parameter, and what it may be.
#[derive(Serialize)]
pub struct Dial<'a> {
    pub path: &'a str,
    pub value: f64,
    pub low: f64,
    pub high: f64,
    pub unit: Unit,
}

pub fn dials(scenario: &Scenario) -> impl Iterator<Item = Dial<'_>> {
    scenario.parameter_table().map(|(path, Parameter { value, bounds, .. })| Dial {
        path,
        value,
        low: bounds.low,
        high: bounds.high,
        unit: bounds.unit,
    })
}

/// One way to do an action. With neither an object nor a character, it is done anywhere.
pub struct Way {
    pub action: ActionId,
    pub satisfies: Vec<NeedId>,
    pub object: Option<ObjectKindId>,
    pub character: Option<CharacterId>,
}

pub fn ways(scenario: &Scenario) -> impl Iterator<Item = Way> {
    let tables = scenario.tables();
    tables.offers.entries().filter_map(|(id, offer)| {
        let action = &tables.actions[offer.action];
        let (object, character) = match offer.provider {
            Provider::Object(kind, _) => (Some(kind), None),
            Provider::Character(character) => (None, Some(character)),
            Provider::Nobody if action.anywhere && action.own == id => (None, None),
            Provider::Nobody => return None,
        };
        let satisfies = offer.reliefs.iter().map(|relief| relief.need).collect();
        Some(Way { action: offer.action, satisfies, object, character })
    })
}

/// The stocks that a kind of object lists, each with its top.
pub fn stocks(scenario: &Scenario, kind: ObjectKindId) -> impl Iterator<Item = (StockId, f64)> {
    let kind = scenario.tables().objects.get(kind.index() as usize);
    kind.into_iter().flat_map(|kind| &kind.stocks).map(|terms| (terms.stock, terms.max))
}

/// Each zone, with its corners as they are written.
pub fn zones(scenario: &Scenario) -> impl Iterator<Item = (ZoneId, AreaId, [Vec3; 2])> {
    scenario.tables().zones.entries().map(|(id, zone)| (id, zone.area, zone.corners))
}

/// Each response curve: the path of its parameters, and points along it from end to end.
pub fn response_curves(scenario: &Scenario) -> impl Iterator<Item = (String, Vec<(f64, f64)>)> {
    const STEPS: u32 = 100;
    scenario.tables().curves.entries().map(|(id, curve)| {
        let [from, to] = curve.input;
        let inputs =
            (0..=STEPS).map(|step| from + (to - from) * f64::from(step) / f64::from(STEPS));
        let points = inputs.map(|input| (input, curve.at(input)));
        (join("curves", scenario.name_of(id).unwrap_or_default()), points.collect())
    })
}
