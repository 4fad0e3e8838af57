//! Actions, and the terms on which each can be had.

use super::{Call, Joint, Motility};
use crate::ids::*;
use crate::logic::{
    Condition, Effect, Formula, Guard, Operator, Reading, Statement, Subject, Variable,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(crate) struct OfferId(u32);

impl Position for OfferId {
    fn at(position: usize) -> Self {
        Self(position as u32)
    }
    fn position(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Action {
    /// The action on its own terms, as done on the spot, at a point or at a danger.
    pub own: OfferId,
    /// Where objects and characters offer it, in rising order.
    pub offers: Vec<OfferId>,
    /// Agents may choose `own` by themselves.
    pub anywhere: bool,
    /// Of an interaction, the terms of the one who is asked.
    pub guest: Option<OfferId>,
    /// The light actions that go on alongside this one.
    pub accompanied_by: Vec<ActionId>,
    /// The lines of schedules that call for it. Empty if a role asks for it at other times too.
    pub shifts: Vec<(ScheduleId, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Provider {
    Nobody,
    /// A kind of object, and the position of the slot among that kind's.
    Object(ObjectKindId, u8),
    Character(CharacterId),
}

/// An action with all its numbers settled, as one provider offers it.
#[derive(Clone, Debug)]
pub(crate) struct Offer {
    pub action: ActionId,
    pub provider: Provider,
    /// All must hold: the action's `when`, its members', the slot's and the offer's.
    pub guards: Vec<Guard>,
    /// These must hold too for it to be chosen, but not for it to go on.
    pub entry_guards: Vec<Guard>,
    /// Some guard of either sort reads the clock, or needs staff.
    pub has_hours: bool,
    /// The slots of its object in which `guards` need somebody, by position.
    pub awaits: Vec<u8>,
    /// Needs no permission from the target's owner.
    pub public: bool,
    /// A plain bid with no need behind it. Of an interaction, its weight among the others.
    pub score: Option<Formula>,
    /// Multiplies the activation.
    pub appeal: Option<Formula>,
    /// Multiplies how fast needs fall.
    pub potency: Option<Formula>,
    /// At most one for each need.
    pub reliefs: Vec<Relief>,
    /// For a compromise, the urge that every member must have reached.
    pub compromise_threshold: Option<f32>,
    /// Needs that rise faster while it is performed, per second.
    pub raises: Vec<(NeedId, f32)>,
    /// Factors on how fast needs rise while it is performed.
    pub rates: Vec<(NeedId, f32)>,
    /// The same, for every need that is not in `rates`.
    pub other_rates: f32,
    /// In place of that of `[choice]`.
    pub persistence: Option<f32>,
    pub draws: Vec<Draw>,
    pub until: Until,
    /// Above zero.
    pub lasts: f32,
    /// The seconds that it takes one agent, if `lasts` is a formula. `lasts` is then a typical value.
    pub length: Option<Formula>,
    /// Zero skips the phase.
    pub enter: f32,
    pub exit: f32,
    pub cooldown: f32,
    /// Actions made more likely once this one is done, with the strength of the tie.
    pub then: Vec<(ActionId, f32)>,
    pub on_start: Vec<Effect>,
    pub on_done: Vec<Effect>,
    pub transfers: Vec<Transfer>,
    /// The transfers are made as the perform phase begins, not as it is done.
    pub settles_at_start: bool,
    /// Transfers or effects use something up as the perform phase begins.
    pub pays_at_start: bool,
    /// It satisfies a need and is paid for, so each performance gives one `satisfies` at most.
    pub is_rationed: bool,
    pub participants: Vec<Participant>,
    pub intensity: f32,
    pub joint: Option<Box<Joint>>,
    /// Is done first, on the way to the target.
    pub task: Option<Call>,
    /// The number that holds an agent's priority for this kind of work.
    pub work: Option<NumberId>,
    /// How many can share it as a job.
    pub crew: u32,
    /// Its jobs are taken in the order of their posting.
    pub oldest_first: bool,
    /// A role or a schedule has it done at each target in turn. None leaves that to the engine.
    pub visits_each: Option<bool>,
    pub motility: Motility,
    /// What those who perceive it remember.
    pub noticed_as: Option<Statement>,
    /// Metres over which it is heard.
    pub noise: f32,
    /// A factor on the senses of one who performs it.
    pub alertness: Option<f32>,
}

impl Offer {
    /// A need that falls so many times as fast as another is what the action is for.
    const MAIN_NEED: f32 = 1.9;
    /// Game seconds.
    pub const LONG: f64 = 90.0 * 60.0;

    /// The factor on a need's rise while it is performed.
    pub fn rate(&self, need: NeedId) -> f32 {
        self.rates.iter().find(|rate| rate.0 == need).map_or(self.other_rates, |rate| rate.1)
    }

    /// Whether it takes a good part of a day, as sleep does.
    pub fn is_long(&self) -> bool {
        f64::from(self.lasts) > Self::LONG
    }

    /// Whether it takes under 20 minutes, as a wash does.
    pub fn is_brief(&self) -> bool {
        self.lasts < 20.0 * 60.0
    }

    /// A long action that meets a need counts as sleep.
    pub fn is_sleep(&self) -> bool {
        self.is_long() && !self.reliefs.is_empty()
    }

    /// The `guards`, and then the `entry_guards`.
    pub fn all_guards(&self) -> impl Iterator<Item = &Guard> + Clone {
        self.guards.iter().chain(&self.entry_guards)
    }

    /// By its position in [`all_guards`](Self::all_guards).
    pub fn guard(&self, position: u32) -> &Guard {
        let position = position as usize;
        self.guards
            .get(position)
            .unwrap_or_else(|| &self.entry_guards[position - self.guards.len()])
    }

    /// Those of its start and of its end, each without its `if`.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.on_start.iter().chain(&self.on_done).map(Effect::plain)
    }

    /// Whether the agent ends up with some of these goods. A cook who takes an egg and uses it up does not.
    pub fn leaves_with_agent(&self, transfer: &Transfer) -> bool {
        let own = Variable::Stock(Subject::Agent, transfer.stock);
        let uses_it_up = |effect: &Effect| match (effect, &transfer.amount) {
            (Effect::Set(stock, _), _) if *stock != own => false,
            (Effect::Set(_, Formula::Constant(left)), _) => *left == 0.0,
            (Effect::Set(_, Formula::Apply(Operator::Subtract, sides)), Amount::Fixed(got)) => {
                matches!(sides[1], Formula::Constant(used) if used >= *got)
            }
            _ => false,
        };
        transfer.to == Some(Subject::Agent) && !self.on_done.iter().any(uses_it_up)
    }

    /// Whether it does nothing but carry goods from this subject to its target.
    pub fn only_delivers(&self, from: Subject) -> bool {
        let delivers = |it: &Transfer| (it.from, it.to) == (Some(from), Some(Subject::Target));
        !self.transfers.is_empty() && self.transfers.iter().all(delivers) && self.reliefs.is_empty()
    }

    /// Whether the relief comes by the way, as a little company does with a drink.
    pub fn is_by_the_way(&self, relief: &Relief) -> bool {
        self.reliefs.iter().any(|main| main.fall >= Self::MAIN_NEED * relief.fall)
    }

    /// The need that it is for, if any others come by the way.
    pub fn main_relief(&self) -> Option<&Relief> {
        let mut main = self.reliefs.iter().filter(|it| !self.is_by_the_way(it));
        main.next().filter(|_| main.next().is_none() && self.compromise_threshold.is_none())
    }

    /// Whether it is free and takes 20 minutes at most, as a look at an exhibit does.
    pub fn is_a_look(&self) -> bool {
        self.lasts <= 20.0 * 60.0 && !self.has_a_price()
    }

    /// What its `when` has the agent show and keep, as a day ticket is.
    pub fn pass(&self) -> Option<(StockId, f64)> {
        self.guards.iter().find_map(|guard| match &guard.condition {
            Condition::All(clauses) => clauses.iter().find_map(Condition::own_stock_required),
            clause => clause.own_stock_required(),
        })
    }

    /// Whether the agent hands anything over for it.
    pub fn has_a_price(&self) -> bool {
        self.transfers.iter().any(|it| it.from == Some(Subject::Agent))
    }

    /// Whether anything comes of it only once it is done.
    pub fn pays_at_end(&self) -> bool {
        !self.on_done.is_empty() || !self.transfers.is_empty() && !self.settles_at_start
    }

    /// The game seconds before its end in which work counts as nearly done.
    pub fn last_stretch(&self) -> f64 {
        (f64::from(self.lasts) / 4.0).min(10.0 * 60.0)
    }

    /// Whether it is done for more than to be there.
    pub fn has_a_result(&self) -> bool {
        self.pays_at_end() || self.pays_at_start || !self.reliefs.is_empty()
    }

    /// Whether goods go to or from one whom it awaits.
    pub fn deals_with_staff(&self) -> bool {
        let mut ends = self.transfers.iter().flat_map(|transfer| [transfer.from, transfer.to]);
        !self.awaits.is_empty() && ends.any(|end| matches!(end, Some(Subject::Holder(_))))
    }

    /// Whether it is taken up where it was broken off.
    pub fn keeps_progress(&self) -> bool {
        self.is_rationed || self.until == Until::Time && self.joint.is_none() && self.pays_at_end()
    }

    /// The one need that it serves, if it is no compromise and no interaction.
    pub fn sole_need(&self) -> Option<NeedId> {
        match self.reliefs[..] {
            [relief] if self.joint.is_none() => Some(relief.need),
            _ => None,
        }
    }

    /// An appeal has no bound, and an errand for the goods bids however far the target is.
    pub fn falls_with_distance(&self) -> bool {
        self.appeal.is_none() && self.transfers.is_empty()
    }
}

impl Effect {
    /// Whether it uses something up, as `berries -= 1` and `remove target` do.
    pub fn is_payment(&self) -> bool {
        match self {
            Self::Set(stock @ Variable::Stock(..), Formula::Apply(Operator::Subtract, sides)) => {
                sides[0] == Formula::Read(Reading::Variable(*stock))
            }
            Self::Remove(subject) | Self::Turn(subject, _) => *subject != Subject::Agent,
            _ => false,
        }
    }
}

/// A need that an offer lowers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Relief {
    pub need: NeedId,
    /// The action itself or, in a compromise, the member that serves this need.
    pub member: ActionId,
    /// Per second; above zero.
    pub fall: f32,
    /// The member's `threshold`, or else the need's `comfort`.
    pub threshold: f32,
}

/// A stock of the target that an offer uses up as it goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Draw {
    pub stock: StockId,
    /// As in [`Relief`]. A member that is done draws no more.
    pub member: ActionId,
    /// Above zero.
    pub per_second: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    Satisfied,
    Time,
    Reported,
    Interrupted,
}

/// A whole amount that changes hands. With no `from` it is made; with no `to` it is used up.
#[derive(Clone, Debug)]
pub(crate) struct Transfer {
    pub stock: StockId,
    pub amount: Amount,
    pub from: Option<Subject>,
    pub to: Option<Subject>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Amount {
    Fixed(f64),
    /// Worked out when the action is chosen, and rounded.
    Formula(Formula),
    /// As much as can be moved. All the transfers of one load together move no more than this.
    UpTo(f64),
}

impl Transfer {
    pub fn is_of_load(&self) -> bool {
        matches!(self.amount, Amount::UpTo(_))
    }

    /// Whether the agent uses it up.
    pub fn is_cost(&self) -> bool {
        (self.from, self.to) == (Some(Subject::Agent), None)
    }
}

/// A further object that an action claims, and visits before its target.
#[derive(Clone, Debug)]
pub(crate) struct Participant {
    pub name: String,
    /// The kinds that can play the part, in rising order.
    pub kinds: Vec<ObjectKindId>,
    /// May speak of this participant and of those before it.
    pub guard: Option<Guard>,
    pub visit: bool,
    /// Goes with the agent from the visit until the action ends.
    pub carry: bool,
    pub step: Option<StepId>,
    pub lasts: f32,
}
