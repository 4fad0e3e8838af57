//! Needs, numbers, and the kinds of things that a world holds.

use super::{Call, OfferId, Participant, Senses};
use crate::geometry::Vec3;
use crate::ground::Seat;
use crate::ids::*;
pub(crate) use crate::logic::Number;
use crate::logic::{Effect, Formula, Guard, Statement, Trend};
pub(crate) use crate::random::Spread;

#[derive(Clone, Debug)]
pub(crate) struct Need {
    /// The factor of its tier.
    pub tier: f32,
    /// It inhibits roles.
    pub is_basic: bool,
    /// It waits for what a schedule says to do.
    pub is_secondary: bool,
    /// Per second; zero for a need that never fills.
    pub rise: f32,
    pub start: Spread,
    /// `0 < comfort <= danger < 1`.
    pub comfort: f32,
    pub danger: f32,
    /// The time constant; zero for none.
    pub hysteresis: f32,
    /// How much a source right at hand adds to the motivation.
    pub opportunity: f32,
    /// How strongly each level is felt, in place of the usual curve.
    pub felt: Option<CurveId>,
}

impl Need {
    /// Whether it takes 6 hours or more to fill, and so is on a person's scale of time.
    pub fn is_slow(&self) -> bool {
        self.rise <= 1.0 / (6.0 * 3600.0)
    }

    /// Whether it takes 12 hours or more to fill, and so comes a few times a day, as a person's hunger does.
    pub fn is_daily(&self) -> bool {
        self.rise <= 1.0 / (12.0 * 3600.0)
    }
}

/// What follows when a need reaches its danger zone, or fills.
#[derive(Clone, Debug)]
pub(crate) struct Alarm {
    pub need: NeedId,
    pub is_for_full: bool,
    pub effects: Vec<Effect>,
}

/// What a need's own keys do to how fast it rises.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pace {
    pub rate: Option<Formula>,
    /// Times of day in rising order, each with the factor from then on. The day's mean is 1.
    pub rhythm: Vec<(f64, f32)>,
    /// The hours by which an agent's rhythm runs late.
    pub shift: Option<Formula>,
    /// Added to the need's own `start`, as an agent is made.
    pub head_start: Option<Formula>,
}

/// The bounds of a stock. One that its holder's kind does not list starts empty and has no top.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StockTerms {
    pub stock: StockId,
    pub start: f64,
    pub max: f64,
    /// Per second, while nobody draws on it. Negative for a stock that decays.
    pub refill: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct ObjectKind {
    /// Sorted. Includes the kind's own name and those of the kinds that it extends.
    pub tags: Vec<TagId>,
    /// At least one.
    pub slots: Vec<Slot>,
    /// Of all its slots, in rising order.
    pub offers: Vec<OfferId>,
    pub stocks: Vec<StockTerms>,
    pub properties: Vec<(PropertyId, f64)>,
    /// Of those properties that have bounds or change with time.
    pub trends: Vec<(PropertyId, Trend)>,
    /// Must be seen or heard of before it is used.
    pub hidden: bool,
    /// Metres within which it tempts a passer-by.
    pub lure_range: f32,
    pub lure_strength: f32,
    /// How many may wait for each of its slots.
    pub queue: u32,
    /// It has no `queue` key, so agents wait where that makes sense.
    pub has_usual_queue: bool,
    /// When one who is using it gives it up to one who wants it much more.
    pub make_way: Option<Guard>,
    /// What is patrolled at it, in its own frame.
    pub path: Vec<Vec3>,
}

#[derive(Clone, Debug)]
pub(crate) struct Slot {
    /// None for `slots = 2`.
    pub name: Option<SlotId>,
    /// How many agents it takes at once.
    pub count: u32,
    /// In the object's own frame.
    pub offset: Vec3,
    /// Of length one, or zero for any.
    pub facing: Vec3,
    /// The places of its first seats.
    pub seats: Vec<Seat>,
    pub claimed_on_arrival: bool,
    /// Some offer of the object needs somebody here.
    pub is_awaited: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Character {
    /// As for objects.
    pub tags: Vec<TagId>,
    /// Does nothing unless commanded: the player.
    pub mindless: bool,
    /// In rising order. An agent keeps its needs in this order, one to a lane.
    pub needs: Vec<NeedId>,
    /// The actions that it may choose by itself, in rising order.
    pub actions: Vec<ActionId>,
    /// What its `never` lists, in rising order. Nobody can ask it to join in these either.
    pub never: Vec<ActionId>,
    /// What others can do with it, in rising order.
    pub offers: Vec<OfferId>,
    /// How many others can take up each of those offers at once.
    pub slots: u32,
    pub idle: Option<ActionId>,
    /// Metres per host second; above zero.
    pub speed: f32,
    /// The side of the square in which it strolls when idle, in metres; zero if it does not.
    pub stroll: f32,
    pub sight: f32,
    /// The cosine of half the field of view.
    pub view_cosine: f32,
    /// None ignores the danger.
    pub responses: Table<DangerKindId, Option<ActionId>>,
    pub personality: Personality,
    pub vary_rates: f32,
    pub vary_likes: f32,
    pub stocks: Vec<StockTerms>,
    pub groups: Vec<GroupId>,
    pub schedule: Option<ScheduleId>,
    pub roles: Vec<RoleId>,
    pub families: Vec<FamilyId>,
    pub initial_beliefs: InitialBeliefs,
    pub senses: Senses,
}

/// What sets a character apart from others, or one spawn apart from its character.
#[derive(Clone, Debug, Default)]
pub(crate) struct Personality {
    /// Factors on how fast needs rise.
    pub rates: Vec<(NeedId, f32)>,
    pub need_likes: Vec<(NeedId, f32)>,
    pub action_likes: Vec<(ActionId, f32)>,
    pub need_starts: Vec<(NeedId, Spread)>,
    pub number_starts: Vec<(NumberId, Spread)>,
    pub temperaments: Vec<(EmotionId, Spread)>,
}

/// What a character, or one spawn, begins with.
#[derive(Clone, Debug, Default)]
pub(crate) struct InitialBeliefs {
    pub beliefs: Vec<Statement>,
    pub goal: Option<Statement>,
    /// Positions among the levels of trust.
    pub trusts: Vec<(WordId, u8)>,
}

#[derive(Clone, Debug)]
pub(crate) struct DangerKind {
    pub radius: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct PortalKind {
    /// Its guard reads the clock.
    pub has_hours: bool,
    /// Metres of walking that the crossing counts as, and takes the time of.
    pub cost: f32,
    pub guard: Option<Guard>,
    pub step: Option<StepId>,
    pub one_way: bool,
    /// Is done before each crossing.
    pub task: Option<Call>,
}

/// A box. An axis that the scenario leaves flat is unbounded.
#[derive(Clone, Debug)]
pub(crate) struct Zone {
    pub area: AreaId,
    pub low: Vec3,
    pub high: Vec3,
    /// As written, flat axes too.
    pub corners: [Vec3; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct GroupKind {
    /// Other groups whose members may use what this one owns.
    pub allows: Vec<GroupId>,
    /// What it thinks of other groups, unless the game or an effect has changed that.
    pub standing: Vec<(GroupId, f32)>,
    pub stocks: Vec<StockTerms>,
}

impl ObjectKind {
    /// A store takes any number of agents, and so does what they only call at in passing.
    pub fn is_shared_as(&self, participant: &Participant) -> bool {
        let is_passed = participant.visit && participant.step.is_none() && participant.lasts == 0.0;
        !participant.carry && (is_passed || !self.stocks.is_empty())
    }
}
