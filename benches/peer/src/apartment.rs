//! The apartment's needs and actions, and the formulas that both peers score by.

use fastrand::Rng;
use toml::{Table, Value};

pub const NEEDS: usize = 12;
/// The tenant's, in metres a second.
pub const SPEED: f32 = 0.6;
/// The tenant's `vary.rates`.
const RATES_STRAY: f32 = 0.3;

// Conatus's defaults.
pub const COMFORT: f32 = 0.3;
const DANGER: f32 = 0.75;
const TRAVEL_COST: f32 = 31.6;

pub type Needs = [f32; NEEDS];

pub struct Apartment {
    pub tiers: Needs,
    rises: Needs,
    pub actions: Vec<Action>,
    /// Where the tenant starts and idles.
    pub sofa: [f32; 2],
}

pub struct Action {
    /// Each need that it serves, and how far that falls in a second.
    pub serves: Vec<(usize, f32)>,
    pub at: [f32; 2],
}

impl Apartment {
    pub fn read() -> Self {
        let text = include_str!("../../../scenarios/apartment.conatus.toml");
        let file: Table = text.parse().expect("the apartment is TOML");
        let needs = Vec::from_iter(entries(&file["needs"]));
        assert_eq!(needs.len(), NEEDS);
        let place_of = |action: &str| {
            let offers = |place: &&Value| {
                let object = &file["objects"][word(&place["object"])];
                items(&object["offers"]).any(|offer| word(offer) == action)
            };
            let place = items(&file["place"]).find(offers).expect("every action is offered");
            [number(&place["at"][0]), number(&place["at"][2])]
        };
        let action = |(name, action): (&String, &Value)| {
            let lasts: f32 = word(action.get("lasts")?).strip_suffix('s')?.parse().ok()?;
            let members = match action.get("combines") {
                Some(names) => items(names).map(|name| &file["actions"][word(name)]).collect(),
                None => vec![action],
            };
            let served = members.into_iter().flat_map(|member| entries(&member["satisfies"]));
            let serves = served.map(|(need, amount)| {
                let need = needs.iter().position(|it| it.0 == need).expect("the need exists");
                (need, number(amount) / lasts)
            });
            Some(Action { serves: serves.collect(), at: place_of(name) })
        };
        let actions = Vec::from_iter(entries(&file["actions"]).filter_map(action));
        assert_eq!(actions.len() + 1, entries(&file["actions"]).count(), "one action is idling");
        Self {
            tiers: std::array::from_fn(|need| match word(&needs[need].1["tier"]) {
                "basic" => 1.0,
                "essential" => 0.95,
                _ => 0.9,
            }),
            rises: std::array::from_fn(|need| number(&needs[need].1["fills_in"]).recip()),
            actions,
            sofa: place_of("watch_tv"),
        }
    }

    /// A tenant's first levels, and how fast each rises.
    pub fn draw_needs(&self, dice: &mut Rng) -> (Needs, Needs) {
        let levels = std::array::from_fn(|_| 0.2 + 0.1 * dice.f32());
        (levels, self.rises.map(|rise| rise * (1.0 + RATES_STRAY * (2.0 * dice.f32() - 1.0))))
    }

    pub fn cost_per_metre(&self) -> f32 {
        TRAVEL_COST * self.rises.iter().sum::<f32>() / NEEDS as f32 / SPEED
    }
}

/// How much a need is felt. It has no branch, which would keep the floor from using vectors.
#[inline(always)]
pub fn felt(level: f32) -> f32 {
    let alarm = (1.0 - DANGER) / (1.0 - level.clamp(DANGER, 0.95));
    level * (level * COMFORT.recip()).min(1.0) * alarm * alarm
}

/// Whether a need that is felt so much starts an action.
#[inline(always)]
pub fn presses(felt: f32) -> bool {
    felt >= COMFORT
}

#[inline(always)]
pub fn distance(from: [f32; 2], to: [f32; 2]) -> f32 {
    let [x, z] = [to[0] - from[0], to[1] - from[1]];
    (x * x + z * z).sqrt()
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_table().expect("a table").iter()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().expect("a list").iter()
}

fn word(value: &Value) -> &str {
    value.as_str().expect("text")
}

fn number(value: &Value) -> f32 {
    value.clone().try_into().expect("a number")
}
