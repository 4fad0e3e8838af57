//! Bids for what an agent's roles and schedule ask.

use super::bid::{DecisionTrace, Drive};
use super::choose::{Auction, DecisionContext};
use super::formulas;
use super::want::Wants;
use crate::ids::{ActionId, RoleId};
use crate::logic::Place;
use crate::scenario::{Appointment, OfferId};
use crate::state::{Activity, Lane, Motive, Phase, Rank, Reason, Target};

/// How much of an appointment's bid to stay a basic need at the edge of danger takes away.
const APPOINTMENT_YIELDS: f32 = 0.8;
/// Standing about is worth less than idling at an object of the same place.
const STANDING: f32 = 0.8;

/// An action node of a role that is worn, as it stands at this decision.
#[derive(Clone, Copy)]
pub(super) struct RoleRequest {
    pub role: RoleId,
    /// None for `sociable`.
    pub action: Option<ActionId>,
    pub place: Option<Place>,
    pub urge: f32,
}

impl Wants {
    pub(super) fn feel_roles(&mut self, context: &DecisionContext<'_>) {
        let (view, agent) = (context.view, context.agent);
        let pressure = context.pressure(self);
        for worn in &agent.life().worn {
            let (role, place) = (&view.tables.roles[worn.role], view.place_of(agent, worn.role));
            let nodes = view.settle(context.handle, worn.role, |lane| self.motivation(lane));
            self.role_requests.extend(role.role_actions.iter().map(|role_action| RoleRequest {
                role: worn.role,
                action: role_action.action,
                place: role_action.place.or(place),
                urge: view.action_activation(agent, worn, role_action, &nodes)
                    * (1.0 - role.yields * pressure),
            }));
        }
    }
}

impl RoleRequest {
    fn drive(&self) -> Drive {
        Drive { within: self.place, ..Drive::new(Rank::Normal, Motive::Role(self.role), self.urge) }
    }
}

impl DecisionContext<'_> {
    /// How hard the agent's basic needs press, from 0 in comfort to 1 at the edge of danger.
    pub(super) fn pressure(&self, wants: &Wants) -> f32 {
        let pressure = |(lane, need): (Lane, _)| {
            let need = &self.view.tables.needs[need];
            need.is_basic
                .then(|| formulas::pressure(wants.motivation(lane), need.comfort, need.danger))
        };
        self.character.lanes().filter_map(pressure).fold(0.0, f32::max)
    }

    /// What keeps up an action that a role began: the role, or a need that the action also serves.
    pub(super) fn role_drive(
        &self,
        wants: &Wants,
        role: RoleId,
        offer: OfferId,
    ) -> Result<Drive, Reason> {
        let offer = &self.view.tables.offers[offer];
        let is_its = |it: &&RoleRequest| (it.role, it.action) == (role, Some(offer.action));
        let request = wants.role_requests.iter().find(is_its).filter(|it| it.urge > 0.0);
        Ok(self.backed_by_needs(wants, request.ok_or(Reason::Inhibited)?.drive(), offer))
    }

    /// The bid to stay where the schedule says, at an object or else standing about.
    pub(super) fn stay_drive(&self, wants: &Wants, at_object: bool) -> Option<Drive> {
        let Appointment { place, priority, .. } = *self.view.appointment(self.agent)?;
        let (rank, urge) = match priority {
            0.0 => (Rank::Idle, 1.0),
            _ => (Rank::Normal, priority * (1.0 - APPOINTMENT_YIELDS * self.pressure(wants))),
        };
        let drive =
            Drive::new(rank, Motive::Schedule, if at_object { urge } else { urge * STANDING });
        Some(Drive { within: Some(place?), ..drive })
    }

    /// Where to do something that needs no object: here, or else at the place.
    pub(super) fn standing_target(&self, place: Option<Place>) -> Target {
        let elsewhere = place.filter(|place| !self.view.is_at(self.agent, *place, self.here));
        let spot = elsewhere.and_then(|place| self.view.spot_at(self.handle, place));
        spot.map_or(Target::Nothing, Target::Point)
    }
}

impl<W: DecisionTrace> Auction<'_, W> {
    pub(super) fn hear_roles(&mut self) {
        let (context, wants) = (self.context, self.wants);
        for (request, id) in wants.role_requests.iter().filter_map(|it| Some((it, it.action?))) {
            let action = &context.view.tables.actions[id];
            if request.urge <= 0.0 {
                self.trace.refusal(action.own, Target::Nothing, Reason::Inhibited.into());
            } else if self.may_win(id, request.urge) {
                self.hear_at_objects(id, &request.drive());
                if action.anywhere || action.offers.is_empty() {
                    self.hear_standing(id, &request.drive());
                }
            }
        }
    }

    /// Returns false if no appointment keeps the agent anywhere, so that it may idle where it likes.
    pub(super) fn hear_appointment(&mut self) -> bool {
        let (context, wants) = (self.context, self.wants);
        let Some(drive) = context.stay_drive(wants, true) else { return false };
        let action = context.character.idle.or(context.view.tables.wait);
        if let Some(action) = action.filter(|_| self.is_open_to(drive.rank))
            && (drive.rank == Rank::Idle || self.may_win(action, drive.factors.urge))
            && !self.hear_at_objects(action, &drive)
            && let Some(drive) = context.stay_drive(wants, false)
        {
            self.hear_standing(action, &drive);
        }
        true
    }

    /// Whether an action that is asked for with this urge could reach the bar anywhere.
    fn may_win(&self, action: ActionId, urge: f32) -> bool {
        let (context, tables) = (self.context, self.context.view.tables);
        let mut offers = tables.actions[action].offers.iter().chain([&tables.actions[action].own]);
        urge * context.presence * context.persistence >= self.bar()
            || !offers.all(|offer| context.has_ceiling(&tables.offers[*offer]))
    }

    /// Returns whether the action can be had at any object of the place.
    fn hear_at_objects(&mut self, action: ActionId, drive: &Drive) -> bool {
        let (context, wants) = (self.context, self.wants);
        let (view, mut is_offered) = (context.view, false);
        // At one's own desk, the next desk will not do.
        let own = match drive.within {
            Some(Place::Link(link)) => view.linked(context.agent, link),
            _ => Target::Nothing,
        };
        let offers = &view.tables.actions[action].offers;
        let is_own = |offer: &OfferId| view.offers_of(own).contains(offer);
        let has_own = offers.iter().any(is_own);
        for &offer in offers.iter().filter(|offer| !has_own || is_own(offer)) {
            let is_settled = |it: &Activity| {
                (it.offer, it.motive, it.phase) == (offer, drive.motive, Phase::Perform)
            };
            let weighed = match context.current() {
                Some(activity) if is_settled(activity) && self.is_current_possible => return true,
                _ if has_own => context.weigh_at(wants, offer, own, drive),
                _ => context.search(wants, offer, drive),
            };
            is_offered |= weighed.is_ok();
            match weighed {
                Ok(bid) => self.enter_or_provide(bid),
                Err((target, obstacle)) => self.trace.refusal(offer, target, obstacle),
            }
        }
        is_offered
    }

    fn hear_standing(&mut self, action: ActionId, drive: &Drive) {
        let (context, wants) = (self.context, self.wants);
        let offer = context.view.tables.actions[action].own;
        let under_way =
            context.current().filter(|it| it.offer == offer && self.is_current_possible);
        let is_in_place = |it: &&Activity| context.is_within(drive, context.view.locate(it.target));
        let target = under_way.filter(is_in_place).map(|it| it.target);
        let target = target.unwrap_or_else(|| context.standing_target(drive.within));
        match context.weigh(wants, offer, target, drive) {
            Ok(bid) => self.enter_or_provide(bid),
            Err(obstacle) => self.trace.refusal(offer, target, obstacle),
        }
    }
}
