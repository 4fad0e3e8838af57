//! `[clock]` and `[choice]`.

#[derive(Clone, Copy, Debug)]
pub(crate) struct ClockSettings {
    /// Seconds after midnight at which the world begins.
    pub start: f64,
    /// Game seconds per host second; above zero.
    pub speed: f64,
    pub beats_per_second: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ChoiceSettings {
    /// Host seconds between a near agent's decisions.
    pub decide_every: f64,
    /// Game seconds within which a far agent reacts.
    pub recheck_every: f64,
    /// In a world of more agents than this, observers and skips make agents distant.
    pub distant_above: u32,
    /// Host seconds that a hosted body may make no progress, or owe a report.
    pub patience: f64,
    /// Game seconds for which a target is shunned after a first failure.
    pub shun_for: f64,
    /// Game seconds for which an agent waits for others who are not on their way.
    pub waits_up_to: f64,
    pub anticipation: f32,
    pub travel_cost: f32,
    /// The place factor at the object.
    pub presence: f32,
    pub persistence: f32,
    pub compromise_gain: f32,
    /// The bonus that a `then` of strength one gives.
    pub interaction: f32,
    /// Seconds of use that a stock must exceed for an action to start.
    pub least_stock: f32,
    /// How far a like of one lowers an action's threshold.
    pub eagerness: f32,
    /// How far a like of one raises an action's activation.
    pub preference: f32,
    /// How far a like of one draws an action out.
    pub savour: f32,
    /// Bids within this share of the best can win by seeded chance.
    pub whim: f32,
    /// Decisions in one beat; zero for any number.
    pub budget: u32,
    /// How far each outcome moves the weight of a method; zero for no learning.
    pub learning: f32,
    /// Metres from what a link leads to within which an agent is at that place.
    pub vicinity: f32,
    /// Metres that agents keep between them when they pick where to stand.
    pub personal_space: f32,
}
