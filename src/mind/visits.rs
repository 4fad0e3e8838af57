//! Which object a role or a schedule sends the agent to: where it left off, the next on its rounds, or its own.

use super::bid::{Bid, Drive};
use super::context::DecisionContext;
use super::reads::Reads;
use super::staff::VILLAGE;
use super::want::Wants;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::{ActionId, RoleId};
use crate::logic::Kind;
use crate::scenario::{Offer, OfferId, Provider};
use crate::state::{Activity, Agent, Cause, Motive, Purchase, Subjects, Target, Topic};

/// The factor on a chore that a colleague is seeing to, and how many of an object's users are looked at.
const SEEN_TO: f32 = 0.25;
const COLLEAGUES_SEEN: usize = 8;

impl DecisionContext<'_> {
    /// The bid at the target that comes before any nearer one, if there is such a target.
    pub(super) fn favoured_bid(
        &self,
        wants: &Wants,
        action: ActionId,
        drive: &Drive,
    ) -> Option<Bid> {
        self.at_unfinished_work(wants, action, drive)
            .or_else(|| self.next_visit(wants, action, drive))
            .or_else(|| self.at_own_object(wants, action, drive))
    }

    /// Whether the role's action is done only where somebody waits for it. A nurse with several beds
    /// to staff, and other work besides, does not stand at one of them all day.
    pub(super) fn is_on_call(&self, role: RoleId, action: ActionId) -> bool {
        let (view, tables) = (self.view, self.view.tables);
        let posts_for = |id: &OfferId| {
            let offer = &tables.offers[*id];
            let Provider::Object(kind, _) = offer.provider else { return None };
            let is_staffed = view.slot(offer)?.1.is_awaited && !offer.has_a_result();
            is_staffed.then(|| {
                view.watch(|| Topic::census(Kind::Object(kind)));
                view.state.census.of(Kind::Object(kind)) as usize
            })
        };
        let mut others = tables.roles[role].role_actions.iter().filter_map(|node| node.action);
        let posts = tables.actions[action].offers.iter().map(posts_for).sum::<Option<usize>>();
        posts.is_some_and(|posts| {
            posts > 1 && others.any(|other| other != action) && {
                view.watch(|| Topic::wearers(role));
                view.state.wearers.if_few(role).is_some_and(|staff| posts >= 2 * staff.len())
            }
        })
    }

    /// The factor on work that the state of its target calls for, such as filling an empty trough, if
    /// a colleague is at it already. Once the one is done, the other would have come in vain.
    pub(super) fn share_of_chore(&self, id: OfferId, at: ObjectHandle, subjects: Subjects) -> f32 {
        let (view, offer) = (self.view, &self.view.tables.offers[id]);
        let Some((slot, _)) = view.slot(offer).filter(|_| offer.pays_at_end()) else { return 1.0 };
        let is_at_it = |other: AgentHandle| {
            other != self.handle
                && view.state.agents[other].activity.as_ref().is_some_and(|it| it.offer == id)
        };
        let is_taken = !offer.guards.is_empty()
            && view.state.objects[at].seats[slot].holders().take(COLLEAGUES_SEEN).any(is_at_it)
            && self.is_chore(offer, subjects);
        if is_taken {
            view.watch(|| Topic::seats(at));
        }
        if is_taken { SEEN_TO } else { 1.0 }
    }

    /// Whether doing it may undo its own condition. Work that only moves goods undoes none but one on a stock.
    fn is_chore(&self, offer: &Offer, subjects: Subjects) -> bool {
        offer.guards.iter().any(|guard| {
            let reads = Reads::of_condition(&guard.condition, &self.view.eval(subjects));
            reads.target && (reads.stock || !offer.on_done.is_empty())
        })
    }

    /// Whether somebody else is seeing to this scored chore, so that the whole camp does not fetch one log.
    /// Of those who set out together, the first goes on. In a populous world it cannot tell.
    pub(super) fn is_seen_to(&self, offer: &Offer, target: Target) -> bool {
        let (view, agents) = (self.view, &self.view.state.agents);
        let is_fetching = |agent: &Agent| {
            agent.activity.as_ref().is_some_and(|it| it.motive == Motive::Errand(offer.action))
                && agent.dealings().errand.is_some_and(|it| it.cause == Cause::Score(target))
        };
        let is_at_it = |it: &Activity| {
            (view.tables.offers[it.offer].action, it.target) == (offer.action, target)
        };
        view.tables.has_humans
            && agents.len() <= VILLAGE
            && !offer.on_done.is_empty()
            && self.is_chore(offer, Subjects::new(self.handle, target))
            && agents.iter().filter(|(other, _)| *other != self.handle).any(|(other, agent)| {
                view.watch_party(other.into());
                agent.activity.as_ref().is_some_and(is_at_it)
                    || is_fetching(agent) && (other < self.handle || !is_fetching(self.agent))
            })
    }

    /// A mechanic who is back from lunch goes on with the same car.
    fn at_unfinished_work(&self, wants: &Wants, action: ActionId, drive: &Drive) -> Option<Bid> {
        self.agent.dealings().receipts.iter().rev().find_map(|receipt| match receipt.purchase {
            Purchase::Helping(begun, target) if begun == action => {
                self.bid_at(wants, action, target, drive)
            }
            _ => None,
        })
    }

    /// The best target that it has not visited, or else the one that it visited longest ago.
    fn next_visit(&self, wants: &Wants, action: ActionId, drive: &Drive) -> Option<Bid> {
        self.agent.visited(action).next()?;
        let elsewhere = Drive { avoids_visited: true, ..*drive };
        let offers = self.view.tables.actions[action].offers.iter();
        let unvisited = offers.filter_map(|offer| self.search(wants, *offer, &elsewhere).ok());
        unvisited.max_by(Bid::against).or_else(|| {
            self.agent.visited(action).find_map(|target| self.bid_at(wants, action, target, drive))
        })
    }

    /// With no place named, [`belonging`](Self::belonging) has the same effect.
    fn at_own_object(&self, wants: &Wants, action: ActionId, drive: &Drive) -> Option<Bid> {
        drive.within?;
        let tables = self.view.tables;
        tables.actions[action].offers.iter().find_map(|offer| {
            let Provider::Object(kind, _) = tables.offers[*offer].provider else { return None };
            let own = self.own_object(kind)?;
            let is_workplace = !self.view.is_work_at_beds(self.agent, &tables.offers[*offer]);
            is_workplace.then(|| self.bid_at(wants, action, own.into(), drive))?
        })
    }

    /// None unless the target offers the action, and the agent need not wait for it.
    fn bid_at(
        &self,
        wants: &Wants,
        action: ActionId,
        target: Target,
        drive: &Drive,
    ) -> Option<Bid> {
        let offers = self.view.offers_of(target).iter();
        let offers = offers.filter(|offer| self.view.tables.offers[**offer].action == action);
        let bids = offers.filter_map(|offer| self.weigh(wants, *offer, target, drive).ok());
        bids.filter(|bid| bid.wait.is_none()).max_by(Bid::against)
    }
}
