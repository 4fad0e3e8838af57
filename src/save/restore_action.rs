//! Restores what an agent was doing, and from that all that it had claimed.

use super::changes::ChangeKind;
use super::container::corrupted;
use super::encode;
use super::format as saved;
use super::restorer::Restorer;
use super::translation::word;
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::{ActionId, Category, Id};
use crate::scenario::{OfferId, Provider};
use crate::space::Crossing;
use crate::state::*;

impl Restorer<'_> {
    /// Gives the agent its action back or, if that no longer makes sense, tells of its end.
    pub fn restore_action(
        &mut self,
        handle: AgentHandle,
        record: &saved::Activity,
        most_seats: usize,
    ) -> Result<()> {
        let ending = |(outcome, reason): (u32, Option<u32>)| -> Result<_> {
            Ok((
                word(Outcome::from_code, outcome)?,
                reason.map(|it| word(Reason::from_code, it)).transpose()?,
            ))
        };
        let ending = record.ending.map(ending).transpose()?;
        let (phase, rank) =
            (word(Phase::from_code, record.phase)?, word(Rank::from_code, record.rank)?);
        let mut seats = record.participants.iter().map(|it| it.1).chain(record.seat);
        if seats.any(|seat| seat as usize > most_seats) {
            return Err(corrupted("a seat is impossible"));
        }
        let activity = self.activity(record, phase, rank, ending);
        if let Some(activity) = activity.filter(|it| self.is_possible(handle, it, record)) {
            self.restore_claims(handle, activity, record);
            return Ok(());
        }
        let (action, target) = (self.names.id(record.action), self.names.target(record.target));
        let (outcome, reason) =
            ending.unwrap_or((Outcome::Interrupted, Some(Reason::ContentChanged)));
        self.edit.announce(
            handle,
            action,
            target.unwrap_or_default(),
            Happening::Ended { outcome, reason },
        );
        // One that was only interrupted is taken up again; one that was over must not be.
        if let Motive::Command(command) = self.names.motive(record.motive)
            && outcome != Outcome::Interrupted
            && self.edit.state.agents.contains(handle)
        {
            self.edit.end_command(handle, command, outcome, reason);
        }
        let action = self.names.saved_name(Category::Action, record.action);
        self.changes.note(ChangeKind::Dropped, format!("an agent's `{action}` that was under way"));
        Ok(())
    }

    fn activity(
        &self,
        record: &saved::Activity,
        phase: Phase,
        rank: Rank,
        ending: Option<(Outcome, Option<Reason>)>,
    ) -> Option<Activity> {
        let names = self.names;
        match record.motive {
            saved::Motive::Errand(action) => names.index(Category::Action, action)?,
            saved::Motive::Role(role) => names.index(Category::Role, role)?,
            saved::Motive::Plan(plan) => names.index(Category::Plan, plan)?,
            _ => 0,
        };
        let portions = record.portions.iter().filter(|_| !self.is_patch).filter_map(
            |&(stock, rate, runs_out)| {
                Some(Portion { stock: names.id(stock)?, per_second: rate.0, runs_out: runs_out.0 })
            },
        );
        Some(Activity {
            offer: self.offer(record)?,
            phase,
            rank,
            stop: record.stop,
            has_tasks: false,
            upcoming: match record.upcoming {
                saved::Upcoming::Done => Upcoming::Done,
                saved::Upcoming::Refill => Upcoming::Refill,
                saved::Upcoming::OutOfStock => Upcoming::OutOfStock,
                saved::Upcoming::Move => Upcoming::Move,
            },
            ends: record.ends,
            motive: names.motive(record.motive),
            target: names.target(record.target)?,
            worth: record.worth,
            seat: record.seat,
            destination: names.location(record.destination)?,
            crossing: record
                .crossing
                .map(|it| Crossing { portal: names.handle(it.0), from_end: it.1.into() }),
            ticket: Ticket(record.ticket),
            began: record.began.0,
            elapsed: record.elapsed.0,
            timed: record.timed.0,
            span: record.span,
            ending,
            portions: portions.collect(),
        })
    }

    fn offer(&self, record: &saved::Activity) -> Option<OfferId> {
        let (names, tables) = (self.names, self.edit.tables);
        let action = &tables.actions[names.id::<ActionId>(record.action)?];
        let provider = match record.provider {
            _ if matches!(record.motive, saved::Motive::Invitation) => return action.guest,
            saved::Provider::Nobody => return Some(action.own),
            saved::Provider::Object(kind, slot) => saved::Provider::Object(
                names.index(Category::ObjectKind, kind)?,
                slot.map_or(Some(None), |slot| names.index(Category::Slot, slot).map(Some))?,
            ),
            saved::Provider::Character(it) => {
                saved::Provider::Character(names.index(Category::Character, it)?)
            }
        };
        let mut offers = action
            .offers
            .iter()
            .filter(|it| encode::provider(tables, &tables.offers[**it]) == provider);
        offers.nth(record.variant as usize).copied()
    }

    /// Whether all that the action counts on is there.
    fn is_possible(
        &self,
        handle: AgentHandle,
        activity: &Activity,
        record: &saved::Activity,
    ) -> bool {
        let (state, offer) = (&*self.edit.state, &self.edit.tables.offers[activity.offer]);
        let has_room = |object: ObjectHandle, slot: usize, seat: u32| {
            state.objects.get(object).is_some_and(|it| {
                let count = self.edit.tables.objects[it.kind].slots[slot].count;
                seat < count && it.seats[slot].taken < count
            })
        };
        let target_fits = match (activity.target, offer.provider) {
            (Target::Object(it), Provider::Object(kind, slot)) => {
                state.objects.get(it).is_some_and(|it| it.kind == kind)
                    && activity.seat.is_none_or(|seat| has_room(it, slot.into(), seat))
            }
            (Target::Object(it), Provider::Nobody) => {
                state.objects.contains(it) && activity.seat.is_none()
            }
            (Target::Agent(_), Provider::Character(_)) | (_, Provider::Nobody) => {
                activity.seat.is_none()
            }
            _ => false,
        };
        let motive_stands = match activity.motive {
            _ if activity.phase == Phase::Exit => true,
            Motive::Job(job) => state.jobs.get(job).is_some_and(Job::has_room),
            Motive::Danger(danger) => state.dangers.contains(danger),
            Motive::Idle => state
                .agents
                .get(handle)
                .is_some_and(|it| self.edit.view().character(it).idle == Some(offer.action)),
            Motive::Need => !offer.reliefs.is_empty(),
            Motive::Score => offer.score.is_some(),
            Motive::Company | Motive::Invitation => offer.joint.is_some(),
            Motive::Plan(it) => self.edit.tables.story.plans[it].action == Some(offer.action),
            Motive::Gathering(kind) => (kind.index() as usize) < self.edit.tables.gatherings.len(),
            Motive::Order(_) | Motive::Finishing | Motive::Threat(_) => true,
            Motive::Errand(_) | Motive::Command(_) | Motive::Role(_) | Motive::Schedule => true,
        };
        state.agents.contains(handle)
            && target_fits
            && motive_stands
            && record.participants.len() == offer.participants.len()
            && usize::from(activity.stop) <= offer.participants.len()
            && record.participants.iter().all(|it| has_room(self.names.handle(it.0), 0, it.1))
    }

    fn restore_claims(
        &mut self,
        handle: AgentHandle,
        mut activity: Activity,
        record: &saved::Activity,
    ) {
        let names = self.names;
        let slot = self.edit.view().slot(&self.edit.tables.offers[activity.offer]).map(|it| it.0);
        let state = &mut self.edit.state;
        // A patch that merges or reorders slots can leave two with a claim to one seat.
        let sit = |seats: &mut Seats, seat: u32| {
            if seats.put(seat, handle) { seat } else { seats.claim(handle) }
        };
        if let (Target::Object(object), Some((slot, seat))) =
            (activity.target, slot.zip(activity.seat))
        {
            activity.seat = Some(sit(&mut state.objects[object].seats[slot], seat));
        }
        let parts = &self.edit.tables.offers[activity.offer].participants;
        for ((at, part), &(object, seat)) in (0..).zip(parts).zip(&record.participants) {
            let object = names.handle(object);
            let kind = &self.edit.tables.objects[state.objects[object].kind];
            let seats = &mut state.objects[object].seats[0];
            let is_left_behind = at < activity.stop && part.visit && !part.carry;
            let seat = (!is_left_behind && !kind.is_shared_as(part)).then(|| sit(seats, seat));
            if seat.is_none() {
                seats.afar.push(handle);
            }
            state.agents[handle].extras_mut().participants.push((object, seat));
        }
        for &(stock, amount, from, to) in &record.deal {
            let [from, to] = [from, to].map(|party| party.and_then(|party| names.party(party)));
            let handover =
                names.id(stock).map(|stock| Handover { stock, amount: amount.0, from, to });
            state.agents[handle].extras_mut().deal.extend(handover);
        }
        let known = &state.agents[handle].extras().known_dangers;
        match activity.motive {
            Motive::Job(job) => state.jobs.set_worker(job, handle, true),
            Motive::Danger(danger) if known.iter().all(|known| known.danger != danger) => {
                state.dangers.add_forgetter(danger, handle);
            }
            _ => {}
        }
        let subjects = self.edit.view().subjects(handle, activity.target);
        self.edit.state.agents[handle].activity = Some(activity);
        self.edit.count_as_unseated(handle, true);
        self.edit.note_aim(handle);
        for object in subjects.objects() {
            self.edit.update_vacancy(object);
        }
    }

    /// What agents hold of one another's, which has to wait until all are there.
    pub fn restore_holds(&mut self) {
        for index in 0..self.edit.state.agents.extent() {
            let handle = self.edit.state.agents.handle_at(index);
            let Some(agent) = self.edit.state.agents.get(handle) else { continue };
            let Some(activity) = &agent.activity else { continue };
            let (source, portions) =
                (Subjects::new(handle, activity.target).source(), activity.portions.clone());
            let deal = agent.extras().deal.to_vec();
            for handover in deal {
                self.edit.state.reserve(handover, 1.0);
            }
            for portion in portions {
                if let Some(source) = source {
                    self.edit
                        .state
                        .edit_stock(source, portion.stock, |stock| stock.drawn.portions += 1);
                }
            }
        }
        let state = &*self.edit.state;
        let dropped = state.objects.iter().filter_map(|(handle, object)| {
            let carrier = state.agents.get(object.carrier?);
            let is_held =
                carrier.is_some_and(|it| lookup(&it.extras().participants, handle).is_some());
            (!is_held).then(|| {
                (handle, carrier.map_or(object.location, |it| it.motion.location(state.clock.beat)))
            })
        });
        for (object, location) in dropped.collect::<Vec<(ObjectHandle, Location)>>() {
            self.edit.put_down(object, location);
        }
        // The objects were listed before their owners were there.
        for object in Vec::from_iter(self.edit.state.objects.handles()) {
            self.edit.update_vacancy(object);
        }
    }
}
