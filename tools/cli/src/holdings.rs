//! The stocks and numbers of a whole world at one moment.

use conatus::{Id, NumberId, Party, StockId, World, tooling};
use indexmap::IndexMap;
use serde::Serialize;

pub struct Holdings {
    pub time: f64,
    pub stocks: IndexMap<String, Stock>,
    pub numbers: IndexMap<String, Number>,
}

/// How much of a stock there is, by who holds it.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Stock {
    pub agents: f64,
    pub objects: f64,
    pub groups: f64,
}

/// Over all agents. For a shared number the three are the same.
#[derive(Clone, Copy, Serialize)]
pub struct Number {
    pub least: f64,
    pub mean: f64,
    pub most: f64,
}

impl Stock {
    pub fn total(self) -> f64 {
        self.agents + self.objects + self.groups
    }
}

impl Holdings {
    pub fn of(world: &World) -> Self {
        let scenario = world.scenario();
        let mut stocks = Vec::from_iter(scenario.ids::<StockId>().map(|id| (id, Stock::default())));
        let parties = (world.agents().map(Party::from))
            .chain(world.objects().map(Party::from))
            .chain(world.groups().map(|(group, _)| group.into()));
        for party in parties {
            for (id, amount) in tooling::stocks_held(world, party) {
                let (_, stock) = &mut stocks[id.index() as usize];
                *match party {
                    Party::Agent(_) => &mut stock.agents,
                    Party::Object(_) => &mut stock.objects,
                    _ => &mut stock.groups,
                } += amount;
            }
        }
        let stock = |(id, stock)| Some((scenario.name_of(id).ok()?.to_owned(), stock));
        let number = |id| Some((scenario.name_of(id).ok()?.to_owned(), Number::of(world, id)?));
        Self {
            time: world.time(),
            stocks: stocks.into_iter().filter_map(stock).collect(),
            numbers: scenario.ids().filter_map(number).collect(),
        }
    }
}

impl Number {
    fn of(world: &World, id: NumberId) -> Option<Self> {
        let values = match world.number(None, id) {
            Ok(shared) => vec![shared],
            Err(_) => {
                world.agents().filter_map(|agent| world.number(Some(agent), id).ok()).collect()
            }
        };
        Self::over(&values)
    }

    pub fn over(values: &[f64]) -> Option<Self> {
        Some(Self {
            least: values.iter().copied().reduce(f64::min)?,
            mean: values.iter().sum::<f64>() / values.len() as f64,
            most: values.iter().copied().reduce(f64::max)?,
        })
    }
}
