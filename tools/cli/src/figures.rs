//! The figures of one run. As JSON they are what `--json` prints.

use anyhow::{Context, Result};
use conatus::{ActionId, NeedId, NeedTally, World};
use indexmap::IndexMap;
use serde::Serialize;

use crate::holdings::{Holdings, Number, Stock};
use crate::oddities::{self, Oddity};

#[derive(Serialize)]
pub struct Figures {
    pub seconds: f64,
    pub agents: usize,
    #[serde(flatten)]
    pub all_needs: Zones,
    pub walking: f64,
    pub idle: f64,
    pub abandoned_trips: u64,
    pub reversals: u64,
    pub state_hash: String,
    pub needs: IndexMap<String, Zones>,
    pub actions: IndexMap<String, Usage>,
    pub stocks: IndexMap<String, StockFigures>,
    pub numbers: IndexMap<String, Number>,
    pub oddities: Vec<Oddity>,
}

#[derive(Serialize)]
pub struct StockFigures {
    /// The totals, as the run began and as it ended.
    pub start: f64,
    pub end: f64,
    #[serde(flatten)]
    pub held: Stock,
}

/// Shares of the time.
#[derive(Serialize)]
pub struct Zones {
    pub comfort: f64,
    pub danger: f64,
    /// False if nobody has the need, or no time has passed: the shares then say nothing.
    #[serde(skip)]
    pub is_felt: bool,
}

#[derive(Serialize)]
pub struct Usage {
    pub started: u64,
    pub seconds: f64,
}

impl Figures {
    /// Reads the world's tally, which was started when the world had the holdings `before`.
    pub fn of(world: &World, before: &Holdings) -> Result<Self> {
        let (scenario, tally) = (world.scenario(), world.tally().context("no tally was kept")?);
        let (mut needs, mut actions) = (IndexMap::new(), IndexMap::new());
        for (need, time) in scenario.ids::<NeedId>().zip(&tally.needs) {
            needs.insert(scenario.name_of(need)?.to_owned(), Zones::of(&[*time]));
        }
        for (action, used) in scenario.ids::<ActionId>().zip(&tally.actions) {
            if used.started > 0 || !scenario.is_built_in(action) {
                let usage =
                    Usage { started: used.started, seconds: to_the_microsecond(used.seconds) };
                actions.insert(scenario.name_of(action)?.to_owned(), usage);
            }
        }
        let Holdings { stocks, numbers, .. } = Holdings::of(world);
        let stock = |((name, held), before): ((String, Stock), &Stock)| {
            (name, StockFigures { start: before.total(), end: held.total(), held })
        };
        Ok(Self {
            seconds: to_the_microsecond(world.time() - before.time),
            agents: world.agents().count(),
            all_needs: Zones::of(&tally.needs),
            walking: share(tally.walking, tally.lived),
            idle: share(tally.idle, tally.lived),
            abandoned_trips: tally.abandoned_trips,
            reversals: tally.reversals,
            state_hash: format!("{:016x}", world.state_hash()),
            needs,
            actions,
            stocks: stocks.into_iter().zip(before.stocks.values()).map(stock).collect(),
            numbers,
            oddities: oddities::found(world),
        })
    }
}

impl Zones {
    pub fn of(needs: &[NeedTally]) -> Self {
        let sum = |part: fn(&NeedTally) -> f64| needs.iter().map(part).sum::<f64>();
        let whole = sum(|it| it.seconds);
        Self {
            comfort: share(sum(|it| it.comfort), whole),
            danger: share(sum(|it| it.danger), whole),
            is_felt: whole > 0.0,
        }
    }
}

/// A share of nothing is zero, since JSON has no NaN.
pub fn share(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { (part / whole).clamp(0.0, 1.0) } else { 0.0 }
}

/// Hides the rounding in sums of sixtieths.
pub fn to_the_microsecond(seconds: f64) -> f64 {
    (seconds * 1e6).round() / 1e6
}
