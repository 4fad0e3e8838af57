//! The one choice: every source of bids is heard, and the highest bid wins.

use super::bid::{Bid, Choice, DecisionTrace, Drive, Obstacle};
use super::formulas;
use super::repertoire::{Repertoire, Repertoires};
use super::search::Refusal;
use super::want::Wants;
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::ids::ActionId;
use crate::scenario::{Aspect, Character, Modulation, OfferId};
use crate::state::*;

/// One agent's view of the world at this beat.
pub(crate) struct DecisionContext<'a> {
    pub(super) view: WorldRef<'a>,
    pub(super) handle: AgentHandle,
    pub(super) agent: &'a Agent,
    pub(super) character: &'a Character,
    pub(super) repertoire: &'a Repertoire,
    pub(super) blocks: &'a [NeedBlock],
    pub(super) interval: u32,
    pub(super) here: Location,
    /// Game seconds.
    pub(super) seconds_per_metre: f32,
    pub(super) walking_cost: f32,
    /// These three as the agent's emotions make them.
    pub(super) modulation: Modulation,
    pub(super) presence: f32,
    pub(super) persistence: f32,
}

impl<'a> DecisionContext<'a> {
    #[inline(always)]
    pub fn new(view: WorldRef<'a>, repertoires: &'a Repertoires, handle: AgentHandle) -> Self {
        let agent = &view.state.agents[handle];
        let clock_speed = view.state.clock.speed as f32;
        let (choice, modulation) = (&view.tables.choice, view.modulation(agent));
        Self {
            modulation,
            presence: formulas::absorption(choice.presence, modulation[Aspect::Focus]),
            persistence: formulas::absorption(choice.persistence, modulation[Aspect::Focus]),
            view,
            handle,
            agent,
            character: view.character(agent),
            repertoire: &repertoires.characters[agent.character],
            blocks: &view.state.needs[agent.needs],
            interval: repertoires.interval,
            here: agent.motion.location(view.state.clock.beat),
            seconds_per_metre: clock_speed / agent.motion.speed,
            walking_cost: formulas::walking_cost(choice.travel_cost, agent.mean_rise, clock_speed),
        }
    }

    #[inline]
    pub fn choose(&self, wants: &Wants, trace: &mut impl DecisionTrace) -> Choice {
        let errand = self.agent.dealings().errand;
        let mut auction =
            Auction { context: self, wants, trace, best: None, errand, is_current_possible: false };
        let committed = self.agent.activity.as_ref().is_some_and(Activity::is_committed);
        let lapsed = auction.hear_current().err().filter(|_| !committed);
        auction.is_current_possible = auction.best.is_some();
        let mut choice = Choice { lapsed, ..Choice::default() };
        if self.agent.extras.is_some() {
            choice.refused_command = auction.hear_command(committed).err();
            auction.hear_dangers();
            if !committed {
                auction.hear_invitation();
            }
            if self.agent.has_thoughts() && !committed {
                if self.agent.extras().commands.is_empty() {
                    choice.refused_command = auction.hear_order().err();
                }
                auction.hear_plans();
            }
        }
        if !committed && !self.character.mindless && auction.is_open_to(Rank::Critical) {
            // The order changes no result. A role most often wins, and so raises the bar for the rest.
            if !wants.role_requests.is_empty() {
                auction.hear_roles();
            }
            auction.hear_needs();
            auction.hear_jobs();
            if !self.repertoire.interactions.is_empty() {
                auction.hear_company();
            }
            if self.agent.life().booking.is_none() || !auction.hear_appointment() {
                auction.hear_idle();
            }
        }
        // An action that has lost one motive goes on if it wins by another.
        choice.lapsed.take_if(|_| auction.best.as_ref().is_some_and(|bid| bid.continues));
        let is_errand =
            auction.best.as_ref().is_some_and(|bid| matches!(bid.motive, Motive::Errand(_)));
        choice.errand = auction.errand.filter(|_| is_errand);
        let stands = |bid: &Bid, activity: &Activity| {
            bid.continues
                && (bid.rank, bid.motive, choice.errand) == (activity.rank, activity.motive, errand)
        };
        choice.winner =
            auction.best.filter(|bid| !self.current().is_some_and(|it| stands(bid, it)));
        choice
    }

    /// Why a thorough choice neither weighed nor refused an action.
    pub fn why_unheard(&self, id: ActionId) -> Reason {
        let (tables, action) = (self.view.tables, &self.view.tables.actions[id]);
        let has_motive = |offer: &OfferId| {
            let offer = &tables.offers[*offer];
            offer.score.is_some()
                || offer.reliefs.iter().any(|it| self.character.lane(it.need).is_some())
        };
        if !action.offers.iter().chain([&action.own]).any(has_motive) {
            Reason::NoMotive
        } else if self.character.mindless || !self.character.may_choose(id) {
            Reason::NotInCharacter
        } else if action.offers.is_empty() && !action.anywhere {
            Reason::NoSource
        } else if self.agent.activity.as_ref().is_some_and(Activity::is_committed) {
            Reason::Outbid
        } else {
            Reason::NoMotive
        }
    }

    /// What keeps up an action that is not done for its own sake.
    fn borrowed_drive(&self, wants: &Wants, activity: &Activity) -> Result<Drive, Reason> {
        match activity.motive {
            Motive::Role(role) => self.role_drive(wants, role, activity.offer),
            Motive::Schedule => (self.stay_drive(wants, activity.target.party().is_some()))
                .ok_or(Reason::ScheduleTurned),
            Motive::Company | Motive::Invitation => self.company_drive(activity),
            Motive::Plan(plan) => Ok(self.plan_drive(wants, plan, activity.offer)),
            Motive::Order(order) => Ok(self.order_drive(wants, order, activity.offer)),
            Motive::Job(job) => self.job_drive(job),
            motive @ Motive::Errand(action) => {
                self.check_errand(wants, action)?;
                Ok(Drive::new(activity.rank, motive, activity.worth))
            }
            motive => Ok(Drive::new(activity.rank, motive, activity.worth)),
        }
    }

    /// The action in hand, unless it is already over but for its exit.
    #[inline]
    pub(super) fn current(&self) -> Option<&'a Activity> {
        self.agent.activity.as_ref().filter(|activity| activity.phase != Phase::Exit)
    }

    /// Every route is a straight line.
    #[inline]
    pub(super) fn walks_straight(&self) -> bool {
        self.view.state.map.is_open()
            && self.view.tables.area_count == 1
            && self.agent.extras().known_dangers.is_empty()
    }
}

/// Keeps the best of the bids heard so far.
pub(super) struct Auction<'a, W> {
    pub context: &'a DecisionContext<'a>,
    pub wants: &'a Wants,
    pub trace: &'a mut W,
    pub best: Option<Bid>,
    /// What the best bid is for, whenever that is an errand.
    pub errand: Option<Errand>,
    /// What the agent is doing has been entered.
    pub is_current_possible: bool,
}

impl<W: DecisionTrace> Auction<'_, W> {
    /// Whether a bid of this rank is worth weighing.
    #[inline]
    pub fn is_open_to(&self, rank: Rank) -> bool {
        W::EXHAUSTIVE || self.best.as_ref().is_none_or(|best| best.rank <= rank)
    }

    /// The activation that a bid of normal rank must reach to be worth weighing.
    #[inline]
    pub fn bar(&self) -> f32 {
        match &self.best {
            _ if W::EXHAUSTIVE => f32::MIN,
            Some(best) if best.rank > Rank::Normal => f32::MAX,
            Some(best) if best.rank == Rank::Normal => best.activation,
            _ => 0.0,
        }
    }

    #[inline]
    pub fn enter(&mut self, bid: Bid) {
        self.trace.bid(&bid);
        bid.contend(&mut self.best);
    }

    /// Enters those that can be carried out as they are. If there are none, says why.
    #[inline]
    pub fn enter_any(
        &mut self,
        weighed: impl IntoIterator<Item = (OfferId, Result<Bid, Refusal>)>,
    ) -> Result<(), Reason> {
        let mut verdict = Err(Reason::NoSource);
        for (offer, weighed) in weighed {
            let (target, obstacle) = match weighed {
                Ok(Bid { lacks: Some(stock), subjects, .. }) => {
                    (subjects.target, Obstacle::stock(Reason::CannotAfford, stock))
                }
                Ok(bid) => {
                    self.enter(bid);
                    verdict = Ok(());
                    continue;
                }
                Err(refusal) => refusal,
            };
            self.trace.refusal(offer, target, obstacle);
            if verdict == Err(Reason::NoSource) {
                verdict = Err(obstacle.reason);
            }
        }
        verdict
    }

    /// The current choice stays eligible, at the rank at which it won, while it is still possible.
    #[inline]
    fn hear_current(&mut self) -> Result<(), Reason> {
        let context = self.context;
        let Some(activity) = context.current() else { return Ok(()) };
        let offer = &context.view.tables.offers[activity.offer];
        let mut drive = match activity.motive {
            Motive::Need | Motive::Score => context.own_drive(self.wants, offer),
            _ => context.borrowed_drive(self.wants, activity).inspect_err(|reason| {
                self.trace.refusal(activity.offer, activity.target, (*reason).into());
            })?,
        };
        drive.rank = drive.rank.max(activity.rank);
        self.enter_any([(
            activity.offer,
            context.weigh_at(self.wants, activity.offer, activity.target, &drive),
        )])
    }
}

impl Activity {
    /// It is on its way out, or half way through a portal, and only what is urgent cuts it short.
    #[inline]
    fn is_committed(&self) -> bool {
        self.phase == Phase::Exit || self.phase == Phase::Enter && self.crossing.is_some()
    }
}
