//! Amounts that objects, agents and groups hold.
//!
//! An agent that starts to draw on a stock takes its whole portion at once, and puts back what is
//! left if it stops early. So each user knows when it will run dry, whoever joins later.

use serde::Serialize;

use crate::ids::StockId;
use crate::limits;
use crate::lists::List;
use crate::time::GameTime;

/// What one agent has taken out of a stock to use bit by bit.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Portion {
    pub stock: StockId,
    pub per_second: f32,
    pub runs_out: GameTime,
}

impl Portion {
    pub fn left(&self, now: GameTime) -> f64 {
        (self.runs_out - now).max(0.0) * f64::from(self.per_second)
    }
}

/// The sum of the portions that agents have taken out of one stock.
#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Drawn {
    pub portions: u32,
    pub per_second: f64,
    /// What the portions would have held at time zero, had they been draining ever since.
    pub at_time_zero: f64,
}

#[derive(Clone, Serialize)]
pub(crate) struct Stock {
    pub id: StockId,
    /// The amount at the time `since`, not counting the portions that are taken out.
    pub amount: f64,
    pub since: GameTime,
    pub max: f64,
    pub refill: f64,
    pub drawn: Drawn,
    /// Promised to others.
    pub outgoing: f64,
    /// Room kept for what others have promised.
    pub incoming: f64,
}

impl Stock {
    pub fn new(id: StockId, now: GameTime) -> Self {
        let (max, drawn) = (limits::AMOUNT, Drawn::default());
        Self { id, amount: 0.0, since: now, max, refill: 0.0, drawn, outgoing: 0.0, incoming: 0.0 }
    }

    #[inline]
    fn undrawn(&self, now: GameTime) -> f64 {
        let refill = if self.drawn.portions == 0 { self.refill } else { 0.0 };
        let refilled = self.amount + refill * (now - self.since);
        if refill < 0.0 {
            // What is promised to somebody keeps.
            refilled.max(self.outgoing.min(self.amount)).max(0.0)
        } else if refilled < self.max {
            refilled
        } else {
            self.max.max(self.amount)
        }
    }

    /// All that is there, whoever has a claim on it.
    pub fn level(&self, now: GameTime) -> f64 {
        self.undrawn(now) + (self.drawn.at_time_zero - self.drawn.per_second * now).max(0.0)
    }

    /// What nobody has a claim on.
    #[inline]
    pub fn free(&self, now: GameTime) -> f64 {
        self.undrawn(now) - self.outgoing
    }

    /// Whether the amount must be brought up to date before `outgoing` changes, and only then.
    pub fn is_decaying(&self) -> bool {
        self.refill < 0.0 && self.drawn.portions == 0
    }

    pub fn has_top(&self) -> bool {
        self.max < limits::AMOUNT
    }

    pub fn room(&self, now: GameTime) -> f64 {
        self.max - self.level(now) - self.incoming
    }

    pub fn add(&mut self, amount: f64, now: GameTime) {
        (self.amount, self.since) = ((self.undrawn(now) + amount).max(0.0), now);
    }

    /// No portions may be out. If a patch has left the amount above `max`, it can fall but not
    /// rise.
    pub fn set(&mut self, amount: f64, now: GameTime) {
        (self.amount, self.since) = (amount.clamp(0.0, self.max.max(self.amount)), now);
    }

    pub fn take(&mut self, portion: Portion, now: GameTime) {
        self.add(-portion.left(now), now);
        self.drawn.portions += 1;
        self.drawn.per_second += f64::from(portion.per_second);
        self.drawn.at_time_zero += portion.left(0.0);
    }

    pub fn put_back(&mut self, portion: Portion, now: GameTime) {
        self.add(portion.left(now), now);
        self.drawn.portions -= 1;
        self.drawn.per_second -= f64::from(portion.per_second);
        self.drawn.at_time_zero -= portion.left(0.0);
        if self.drawn.portions == 0 {
            self.drawn = Drawn::default();
        }
    }
}

#[derive(Clone, Serialize)]
pub(crate) struct Stocks(pub List<Stock>);

impl Stocks {
    pub const NONE: Self = Self(List::new());

    #[inline]
    pub fn get(&self, id: StockId) -> Option<&Stock> {
        self.0.iter().find(|stock| stock.id == id)
    }

    pub fn entry(&mut self, id: StockId, now: GameTime) -> &mut Stock {
        let index = self.0.iter().position(|stock| stock.id == id).unwrap_or_else(|| {
            self.0.push(Stock::new(id, now));
            self.0.len() - 1
        });
        &mut self.0[index]
    }

    pub fn level(&self, id: StockId, now: GameTime) -> f64 {
        self.get(id).map_or(0.0, |stock| stock.level(now))
    }
}
