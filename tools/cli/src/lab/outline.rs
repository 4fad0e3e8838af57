//! What the page must know of the scenario: its names, its parameters, and what serves what.

use anyhow::Result;
use conatus::tooling::{self, Dial};
use conatus::{Category, Scenario};
use plotters::style::{Color, HSLColor, RGBColor};
use serde::Serialize;

use super::response_curves::{self, ResponseCurve};

/// Neighbours in a list get hues that are far apart, however long the list.
const GOLDEN_ANGLE_TURNS: f64 = 0.381_966;
const GREY: RGBColor = RGBColor(139, 148, 163);

#[derive(Serialize)]
pub struct Outline<'a> {
    name: &'a str,
    needs: Vec<Swatch<'a>>,
    /// In order of id.
    actions: Vec<Swatch<'a>>,
    areas: &'a [String],
    dangers: &'a [String],
    ways: Vec<Way<'a>>,
    dials: Vec<Dial<'a>>,
    curves: Vec<ResponseCurve>,
}

#[derive(Serialize)]
pub struct Swatch<'a> {
    name: &'a str,
    colour: String,
}

#[derive(Serialize)]
struct Way<'a> {
    needs: Vec<&'a str>,
    action: &'a str,
    /// The kind of object or of character that offers it; none if it is done anywhere.
    source: Option<&'a str>,
}

pub fn outline(scenario: &Scenario) -> Result<Outline<'_>> {
    let swatches = |category| {
        scenario.names(category).iter().map(|it| Swatch::new(scenario, category, it)).collect()
    };
    let way = |way: tooling::Way| {
        let needs = way.satisfies.iter().map(|it| scenario.name_of(*it));
        let object = way.object.map(|it| scenario.name_of(it));
        Ok(Way {
            needs: needs.collect::<Result<_, _>>()?,
            action: scenario.name_of(way.action)?,
            source: object.or(way.character.map(|it| scenario.name_of(it))).transpose()?,
        })
    };
    Ok(Outline {
        name: scenario.name(),
        needs: swatches(Category::Need),
        actions: swatches(Category::Action),
        areas: scenario.names(Category::Area),
        dangers: scenario.names(Category::DangerKind),
        ways: tooling::ways(scenario).map(way).collect::<Result<_>>()?,
        dials: tooling::dials(scenario).collect(),
        curves: response_curves::plots(scenario)?,
    })
}

impl<'a> Swatch<'a> {
    pub fn new(scenario: &Scenario, category: Category, name: &'a str) -> Self {
        let RGBColor(red, green, blue) = colour(scenario, category, name);
        Self { name, colour: format!("#{red:02x}{green:02x}{blue:02x}") }
    }
}

/// The same everywhere on the page. Grey for a name that the scenario does not have.
pub fn colour(scenario: &Scenario, category: Category, name: &str) -> RGBColor {
    scenario.find_in(category, name).map_or(GREY, |id| {
        let hue = (0.08 + f64::from(id) * GOLDEN_ANGLE_TURNS).fract();
        let (red, green, blue) = HSLColor(hue, 0.68, [0.62, 0.72][id as usize / 8 % 2]).rgb();
        RGBColor(red, green, blue)
    })
}
