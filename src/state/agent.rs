//! An agent: the fields that all agents have, and the boxed extras that only some need.

use serde::{Deserialize, Serialize, Serializer};

use super::{
    Activity, Body, CommandId, DailyLife, Dealings, Detail, Identity, Lane, Link, Motion, Motive,
    NeedSpan, OpenStep, Party, Purchase, Recall, Receipt, Skill, Stocks, Target, Thoughts, lookup,
};
use crate::geometry::Location;
use crate::handle::{DangerHandle, GroupHandle, ObjectHandle};
use crate::ids::{
    ActionId, CharacterId, GatheringKindId, LinkId, NeedId, NumberId, Position, StockId,
};
use crate::lists::List;
use crate::scenario::{Character, Offer};
use crate::time::{Beat, GameTime};

/// The fields that every decision reads come first.
#[derive(Serialize)]
#[repr(C)]
pub(crate) struct Agent {
    pub character: CharacterId,
    pub detail: Detail,
    pub paused: bool,
    /// The game has its body.
    pub taken: bool,
    pub detached: bool,
    /// The body and the detail that it gets back when the skip that is under way ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after_skip: Option<(Body, Detail)>,
    #[serde(skip)]
    pub needs: NeedSpan,
    /// When its needs had the levels that are stored.
    pub settled: GameTime,
    /// The last beat at which it was looked at, or its detail was set.
    pub decided: Beat,
    /// How fast its needs rise on average, per game second.
    pub mean_rise: f32,
    /// How many actions it has chosen.
    pub choices: u32,
    #[serde(serialize_with = "as_if_present")]
    pub extras: Option<Box<Extras>>,
    pub motion: Motion,
    pub activity: Option<Activity>,
    /// Additions to the urge for an action, until its need is next served.
    pub bonuses: List<(ActionId, f32)>,
    pub identity: Identity,
}

impl Agent {
    #[inline]
    pub fn extras(&self) -> &Extras {
        self.extras.as_deref().unwrap_or(&NO_EXTRAS)
    }

    pub fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_with(|| Box::new(Extras::NONE))
    }

    pub fn bonus(&self, action: ActionId) -> f32 {
        lookup(&self.bonuses, action).unwrap_or(0.0)
    }

    #[inline]
    pub fn life(&self) -> &DailyLife {
        &self.extras().life
    }

    pub fn life_mut(&mut self) -> &mut DailyLife {
        &mut self.extras_mut().life
    }

    #[inline]
    pub fn thoughts(&self) -> &Thoughts {
        self.extras().thoughts.as_deref().unwrap_or(&NO_THOUGHTS)
    }

    pub fn thoughts_mut(&mut self) -> &mut Thoughts {
        self.extras_mut().thoughts.get_or_insert_with(|| Box::new(Thoughts::NONE))
    }

    #[inline]
    pub fn has_thoughts(&self) -> bool {
        self.extras().thoughts.is_some()
    }

    #[inline]
    pub fn skill(&self) -> &Skill {
        self.extras().skill.as_deref().unwrap_or(&NO_SKILL)
    }

    pub fn skill_mut(&mut self) -> &mut Skill {
        self.extras_mut().skill.get_or_insert_with(|| Box::new(Skill::NONE))
    }

    /// The step that its body is at, or on the way to.
    #[inline]
    pub fn step(&self) -> Option<OpenStep> {
        self.skill().stack.last()?.step
    }

    #[inline]
    pub fn dealings(&self) -> &Dealings {
        self.extras().dealings.as_deref().unwrap_or(&NO_DEALINGS)
    }

    pub fn dealings_mut(&mut self) -> &mut Dealings {
        self.extras_mut().dealings.get_or_insert_with(|| Box::new(Dealings::NONE))
    }

    #[inline]
    pub fn recall(&self) -> &Recall {
        self.extras().recall.as_deref().unwrap_or(&NO_RECALL)
    }

    pub fn recall_mut(&mut self) -> &mut Recall {
        self.extras_mut().recall.get_or_insert_with(|| Box::new(Recall::NONE))
    }

    #[inline]
    pub fn receipt(&self, motive: Motive, offer: &Offer, target: Target) -> Option<&Receipt> {
        let mut receipts = self.dealings().receipts.iter();
        receipts.find(|receipt| Some(receipt.purchase) == Purchase::of(motive, offer, target))
    }
}

impl Character {
    #[inline]
    pub fn lane(&self, need: NeedId) -> Option<Lane> {
        // Most characters have every need, so a need's lane is usually the need's own index.
        if self.needs.get(need.position()) == Some(&need) {
            return Some(Lane(need.position() as u32));
        }
        self.needs.binary_search(&need).ok().map(|lane| Lane(lane as u32))
    }

    pub fn lanes(&self) -> impl Iterator<Item = (Lane, NeedId)> {
        (0..).map(Lane).zip(self.needs.iter().copied())
    }

    pub fn may_choose(&self, action: ActionId) -> bool {
        self.actions.binary_search(&action).is_ok()
    }
}

#[derive(Serialize)]
pub(crate) struct Extras {
    pub numbers: List<(NumberId, f64)>,
    pub stocks: Stocks,
    pub groups: List<GroupHandle>,
    pub links: List<(LinkId, Link)>,
    /// Its own likes of actions, which replace its character's.
    pub action_likes: List<(ActionId, f32)>,
    /// Actions, and when each may be chosen again.
    pub cooldowns: List<(ActionId, GameTime)>,
    pub forbidden: List<ActionId>,
    pub shunned: List<Shun>,
    /// The hidden objects that it has seen or heard of, in rising order.
    pub known_objects: List<ObjectHandle>,
    pub known_dangers: List<KnownDanger>,
    /// The first is the one being carried out.
    pub commands: List<Queued>,
    /// The current action's participants, each with any seat that is claimed on it.
    pub participants: List<(ObjectHandle, Option<u32>)>,
    /// The goods reserved for the current action.
    pub deal: List<Handover>,
    /// Left out of the hash while unused, so that adding a feature does not change the hashes of
    /// worlds that do not use it.
    #[serde(skip_serializing_if = "DailyLife::is_none")]
    pub life: DailyLife,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thoughts: Option<Box<Thoughts>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<Box<Skill>>,
    #[serde(skip_serializing_if = "Dealings::are_none")]
    pub dealings: Option<Box<Dealings>>,
    #[serde(skip_serializing_if = "Recall::is_none")]
    pub recall: Option<Box<Recall>>,
}

static NO_EXTRAS: Extras = Extras::NONE;
static NO_THOUGHTS: Thoughts = Thoughts::NONE;
static NO_SKILL: Skill = Skill::NONE;
static NO_RECALL: Recall = Recall::NONE;
static NO_DEALINGS: Dealings = Dealings::NONE;

impl Extras {
    pub const NONE: Self = Self {
        numbers: List::new(),
        stocks: Stocks::NONE,
        groups: List::new(),
        links: List::new(),
        action_likes: List::new(),
        cooldowns: List::new(),
        forbidden: List::new(),
        shunned: List::new(),
        known_objects: List::new(),
        known_dangers: List::new(),
        commands: List::new(),
        participants: List::new(),
        deal: List::new(),
        life: DailyLife::NONE,
        thoughts: None,
        skill: None,
        dealings: None,
        recall: None,
    };
}

/// Serializes missing extras as empty ones, so that allocating them does not change the hash.
fn as_if_present<S: Serializer>(extras: &Option<Box<Extras>>, to: S) -> Result<S::Ok, S::Error> {
    extras.as_deref().unwrap_or(&NO_EXTRAS).serialize(to)
}

/// What an agent leaves alone after a failure: a target or, where there was none, the action.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) enum Shunned {
    Target(Target),
    Action(ActionId),
    /// It does not wait there for staff, but goes if they are there.
    Waiting(Target),
    /// It starts no gathering of this kind. If it has just been in one, it is not cast either.
    Gathering(GatheringKindId, bool),
    /// It has done this there on its rounds, and goes to other targets first.
    Visited(ActionId, Target),
}

impl Shunned {
    pub fn of(action: ActionId, target: Target) -> Self {
        match target {
            Target::Nothing | Target::Point(_) => Self::Action(action),
            _ => Self::Target(target),
        }
    }

    pub fn is_visit(self) -> bool {
        matches!(self, Self::Visited(..))
    }
}

impl Agent {
    /// Where it has done the action on its rounds, the earliest first.
    pub fn visited(&self, action: ActionId) -> impl Iterator<Item = Target> {
        self.extras().shunned.iter().filter_map(move |shun| match shun.what {
            Shunned::Visited(done, target) if done == action => Some(target),
            _ => None,
        })
    }
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Shun {
    pub what: Shunned,
    pub until: GameTime,
    pub failures: u32,
    /// Present if the agent never reached the target, in which case a map edit could help.
    pub route: Option<FailedRoute>,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct FailedRoute {
    /// Where the agent gave up, and where it was going.
    pub ends: [Location; 2],
    /// A digest of the route between them, as the map had it then.
    pub digest: u64,
    /// A map edit already cut the previous shun short, so no further edit cuts this one short.
    pub is_retried: bool,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct KnownDanger {
    /// It has come on since the agent was last safe from it.
    pub is_chasing: bool,
    pub danger: DangerHandle,
    /// The agent has yet to get to safety.
    pub alarmed: bool,
}

/// An action that the game forces on an agent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Command {
    /// What to do.
    pub action: ActionId,
    /// With none, the agent picks an object that offers the action, or does it on the spot.
    pub target: Target,
    /// Holds even in danger.
    pub overrides_danger: bool,
}

impl Command {
    /// A command that gives way to danger, and is taken up again afterwards.
    pub fn new(action: ActionId, target: impl Into<Target>) -> Self {
        Self { action, target: target.into(), overrides_danger: false }
    }

    /// The same command, to be carried out even in danger.
    pub fn overriding_danger(self) -> Self {
        Self { overrides_danger: true, ..self }
    }
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Queued {
    pub id: CommandId,
    pub command: Command,
}

/// An amount that changes hands at once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Handover {
    /// Of what.
    pub stock: StockId,
    /// How much.
    pub amount: f64,
    /// Who loses it; none if it is made.
    pub from: Option<Party>,
    /// Who gets it; none if it is used up.
    pub to: Option<Party>,
}

/// The total amount of one stock in the handovers for which `side` is true.
pub(crate) fn total(
    deal: impl Iterator<Item = Handover>,
    id: StockId,
    side: impl Fn(&Handover) -> bool,
) -> f64 {
    deal.filter(|handover| handover.stock == id && side(handover))
        .map(|handover| handover.amount)
        .sum()
}
