//! Changes to the world that affect running actions.

use smallvec::SmallVec;

use super::{Haste, WorldMut};
use crate::geometry::Location;
use crate::handle::{AgentHandle, Handle};
use crate::ids::StockId;
use crate::logic::{Kind, Term};
use crate::mind::STILL_AT;
use crate::state::*;

impl WorldMut<'_> {
    /// The agents whose actions are aimed at the target or have claimed it, sorted by index.
    pub fn users(&self, target: Target) -> SmallVec<[AgentHandle; 8]> {
        let object = target.object().map(|object| &self.state.objects[object]);
        let seats = object.into_iter().flat_map(|object| &object.seats);
        let claimants = seats.flat_map(|it| it.holders().chain(it.afar.iter().copied()));
        let mut users: SmallVec<[AgentHandle; 8]> = claimants.collect();
        users.extend(self.state.aiming.get(Term::of(target)));
        self.state.work.add(users.len());
        users.sort_unstable_by_key(|agent| agent.index());
        users.dedup();
        users
    }

    pub fn turn_away(&mut self, target: Target, reason: Reason, haste: Haste) {
        for user in self.users(target) {
            self.leave(user, reason.outcome(), Some(reason), haste);
        }
    }

    pub fn remove_agent(&mut self, handle: AgentHandle) {
        let reason = Some(Reason::AgentRemoved);
        self.leave(handle, Outcome::Interrupted, reason, Haste::Urgent);
        self.dismiss(handle);
        self.state.standings.forget(handle);
        self.lose_track_of(handle);
        while let Some(queued) = self.state.agents[handle].extras().commands.first() {
            self.end_command(handle, queued.id, Outcome::Interrupted, reason);
        }
        while let Some(order) = self.state.agents[handle].thoughts().orders.first() {
            self.end_order(handle, order.id, Outcome::Interrupted, reason);
        }
        self.give_up_all(handle);
        self.stop_fetching(handle);
        self.forget_alarms(handle);
        self.state.pending_ties.take_of(handle, |_| true);
        self.part(handle, Outcome::Interrupted);
        self.state.crowd.shift(handle, self.state.agents[handle].life().cell, None);
        self.settle_needs(handle);
        if let Some(tallier) = &mut self.state.tallier {
            tallier.remove_agent(handle.index(), self.state.clock.now);
        }
        self.abandon_jobs_at(handle.into());
        self.state.notify(Topic::removal(handle));
        for (kind, location) in Vec::from_iter(self.state.sites.owned_by(handle)) {
            self.state.notify_searchers(kind, location);
            self.state.notify(Topic::holdings(kind));
        }
        self.state.disturb(handle);
        self.state.agenda.reset(handle.index());
        self.count_links(handle, false);
        // Agents whose target is the removed agent find out at their next turn.
        let Some(agent) = self.state.agents.remove(handle) else { return };
        let (name, key) = (agent.identity.name().into(), agent.identity.key());
        let roots = key.map(|_| self.view().roots(handle, &agent));
        let roots = roots.filter(|roots| !roots.is_empty()).map(Box::new);
        self.state.note_departure(handle.into(), Departure { name, key, roots });
        self.state.count(Kind::Agent(agent.character), false);
        agent.life().worn.iter().for_each(|worn| self.state.set_wearer(worn.role, handle, false));
        self.state.needs.release(agent.needs);
        self.state.stands.set(handle, None);
        self.state.sites.remove_agent(handle, agent.character);
        self.state.directory.remove_agent(handle, &agent);
        for known in agent.extras().known_dangers.iter() {
            self.state.dangers.set_knower(known.danger, handle, false);
        }
        for (portal, _) in agent.skill().shut.iter() {
            self.state.shut_out.set(*portal, handle, false);
        }
        if let Some(key) = agent.identity.key() {
            self.state.keys.remove(&key);
        }
    }

    /// Agents that are drawing on the stock put their portions back first, and take new ones after.
    pub fn set_stock(&mut self, party: Party, id: StockId, amount: f64) {
        let now = self.state.clock.now;
        let is_drawn = self
            .state
            .stocks(party)
            .and_then(|stocks| stocks.get(id))
            .is_some_and(|stock| stock.drawn.portions > 0);
        let mut drawing = SmallVec::<[AgentHandle; 8]>::new();
        match party {
            Party::Object(object) if is_drawn => drawing = self.users(object.into()),
            Party::Agent(agent) if is_drawn => {
                drawing.extend(self.users(agent.into()).into_iter().chain([agent]))
            }
            _ => {}
        }
        drawing.retain(|agent| {
            self.state.agents[*agent]
                .activity
                .as_ref()
                .is_some_and(|activity| !activity.portions.is_empty())
        });
        drawing.iter().for_each(|agent| self.suspend_phase(*agent));
        self.state.edit_stock(party, id, |stock| stock.set(amount, now));
        drawing.iter().for_each(|agent| self.resume_phase(*agent));
    }

    /// Changes the agent in a way that the host must show, such as a new body or the end of a
    /// pause, and issues a new ticket unless the agent is paused.
    pub fn change_and_retell(&mut self, handle: AgentHandle, change: impl FnOnce(&mut Agent)) {
        self.suspend_phase(handle);
        for emotion in self.tables.emotions.ids() {
            self.settle_emotion(handle, emotion);
        }
        change(&mut self.state.agents[handle]);
        self.reset_slopes(handle);
        if !self.state.agents[handle].paused {
            self.reissue_ticket(handle);
        }
        self.resume_phase(handle);
        if self.state.agents[handle].activity.is_some() {
            self.activity_changed(handle);
        }
        self.state.wake(handle);
    }

    pub fn set_body(&mut self, handle: AgentHandle, body: Body) {
        let agent = &mut self.state.agents[handle];
        if let Some(after_skip) = &mut agent.after_skip {
            return after_skip.0 = body;
        } else if agent.motion.body == body {
            return;
        } else if agent.detail != agent.detail.for_body(body) {
            self.set_detail(handle, Detail::Far);
        }
        if body == Body::Hosted {
            self.announce(handle, None, Target::Nothing, Happening::Moved);
        }
        self.change_and_retell(handle, |agent| {
            (agent.motion.body, agent.motion.on_path) = (body, None)
        });
        self.review_schedule(handle);
        // Who ends an interaction depends on both bodies.
        if let Some(partner) = self.state.agents[handle].life().partner {
            self.change_and_retell(partner, |_| {});
        }
    }

    /// Puts the agent somewhere else. If that is away from what it was using, the action ends.
    pub fn relocate(&mut self, handle: AgentHandle, location: Location) {
        // Until a skip ends, the game's body stands where the agent no longer is.
        if matches!(self.state.agents[handle].after_skip, Some((Body::Hosted, _))) {
            return;
        }
        let motion = &self.state.agents[handle].motion;
        let is_new_ground = motion.body == Body::Simulated || motion.location.area != location.area;
        let is_hosted = motion.body == Body::Hosted;
        let had_way = !motion.way.corners.is_empty();
        self.put_agent(handle, location);
        self.update_cell(handle);
        if !is_new_ground {
            let Agent { motion, activity, .. } = &self.state.agents[handle];
            if had_way && motion.way.corners.is_empty() && activity.is_some() {
                self.find_way_again(handle);
            }
            return;
        }
        let is_left_behind = |activity: &Activity| match activity.crossing {
            _ if activity.phase == Phase::Travel => false,
            // The game takes a hosted body through a portal before it reports the crossing.
            Some(_) => !is_hosted || activity.destination.area != location.area,
            None => {
                activity.target != Target::Nothing
                    && !activity.has_tasks
                    && activity.destination.distance(location) > STILL_AT
            }
        };
        if self.state.agents[handle].activity.as_ref().is_some_and(is_left_behind) {
            self.leave(handle, Outcome::Interrupted, Some(Reason::BodyTaken), Haste::Urgent);
        }
        self.reroute(handle);
        self.review_schedule(handle);
        self.state.wake(handle);
    }
}
