//! Builds a new state from a save. It trusts nothing in it, and touches no live world.

use super::changes::{Change, ChangeKind, Changes};
use super::container::{Reader, Tag, corrupted};
use super::format::{self as saved, Name};
use super::restorer::{Restorer, push};
use super::translation::{Translation, key, rotation};
use crate::act::WorldMut;
use crate::error::Result;
use crate::handle::{Arena, Handle, JobHandle, Lineage, ObjectHandle};
use crate::ids::{Category, GroupId, NumberId};
use crate::limits;
use crate::logic::Kind;
use crate::scenario::Scenario;
use crate::space::{Hazard, Portal, Waypoint};
use crate::state::*;
use crate::time::Clock;
use crate::world::Backlog;

/// How a save is to be opened.
pub(crate) struct OpenOptions {
    /// For the handles and ids that are issued from now on.
    pub lineage: Lineage,
    /// Even a scenario that has little to do with the save will do.
    pub any_scenario: bool,
    /// For agents that the scenario newly spawns.
    pub body: Body,
    pub detail: Detail,
    /// A live world's, which goes on counting if the names are the same.
    pub tallier: Option<Box<Tallier>>,
}

pub(crate) struct Restored {
    /// The one given, with the game's tuning.
    pub scenario: Scenario,
    pub state: State,
    pub owed: f64,
    pub backlog: Backlog,
    pub report: Vec<Change>,
}

impl OpenOptions {
    pub(super) fn translation<'a>(
        &self,
        file: &Reader<'a>,
        scenario: &Scenario,
    ) -> Result<Translation<'a>> {
        let saved = Lineage(file.record::<saved::World>(saved::WORLD)?.lineage);
        Translation::read(file, scenario, saved, self.lineage)
    }

    pub(super) fn restore(
        self,
        scenario: &Scenario,
        file: &Reader<'_>,
        mut changes: Changes,
    ) -> Result<Restored> {
        let world: saved::World = file.record(saved::WORLD)?;
        let (scenario, tuning) = retune(scenario, file, &mut changes)?;
        let names = self.translation(file, &scenario)?;
        names.note_changes(&scenario, &mut changes);

        let mut state = State::empty(scenario.tables(), world.seed, self.lineage);
        state.tuning = tuning;
        let is_same_pace = (world.beats_per_second.0, world.speed.0)
            == (state.clock.beats_per_second, state.clock.speed);
        let mut restorer = Restorer {
            scenario: &scenario,
            edit: WorldMut { tables: scenario.tables(), state: &mut state },
            names: &names,
            changes: &mut changes,
            is_patch: world.content_hash != scenario.content_hash()
                || !names.is_identity
                || !is_same_pace,
        };
        restorer.world(&world)?;
        restorer.groups(file)?;
        restorer.map(file)?;
        restorer.ground(file, world.map_edited)?;
        restorer.things(file, &world)?;
        restorer.seats(file)?;
        restorer.agents(file)?;
        restorer.trends(file)?;
        restorer.ways(file)?;
        let truths = restorer.world_facts(file)?;
        restorer.thoughts(file)?;
        restorer.fact_ages(file)?;
        let restarting = restorer.skills(file)?;
        restorer.policies(file)?;
        restorer.lives(file)?;
        restorer.gatherings(file)?;
        restorer.standings(file)?;
        restorer.departed(file)?;
        restorer.pending_relations(file)?;
        restorer.payments(file)?;
        restorer.job_goods(file)?;
        restorer.senses(file)?;
        restorer.recall(file)?;
        restorer.rules(file, self.detail)?;
        restorer.skip(file)?;
        restorer.restore_sleeps(file)?;
        restorer.edit.state.tallier = self.tallier.filter(|_| names.is_identity);
        if restorer.is_patch {
            restorer.apply_patch(&restarting);
        }
        if world.has_layout {
            restorer.update_layout(file, self.body, self.detail)?;
        }
        restorer.text_keys(file)?;
        restorer.resume_story(&truths);
        let backlog = restorer.events(file)?;
        Ok(Restored {
            scenario,
            state,
            owed: world.owed.0.clamp(-1.0, 1.0),
            backlog,
            report: changes.into_report(),
        })
    }
}

/// The longest chain of settings that wait for one another: a `start`, its `max`, and the parent's of each.
const TUNING_ROUNDS: usize = 4;

/// The game's tuning holds, unless the scenario has since changed that very parameter.
fn retune(
    scenario: &Scenario,
    file: &Reader<'_>,
    changes: &mut Changes,
) -> Result<(Scenario, Vec<Tuned>)> {
    let settings = file.all::<(&str, f64, f64)>(saved::TUNING)?;
    let mut tuning: Vec<Tuned> = (settings.iter())
        .map(|&(path, value, written)| Tuned { path: path.into(), value, written })
        .filter(|it| {
            scenario.parameter(&it.path).is_ok_and(|now| now == it.written || now == it.value)
        })
        .collect();
    let mut scenario = scenario.clone();
    // In rounds, since a value may be refused or overwritten because of another: comfort, for danger.
    for Tuned { path, value, .. } in std::iter::repeat_n(&tuning, TUNING_ROUNDS).flatten() {
        if scenario.parameter(path) != Ok(*value) {
            scenario = scenario.with_parameter(path, *value).unwrap_or(scenario);
        }
    }
    tuning.retain(|it| scenario.parameter(&it.path) == Ok(it.value));
    for (path, ..) in settings.iter().filter(|it| !tuning.iter().any(|kept| kept.path == it.0)) {
        changes.note(ChangeKind::Dropped, format!("the game's setting of `{path}`"));
    }
    Ok((scenario, tuning))
}

impl<'a> Restorer<'a> {
    fn world(&mut self, world: &saved::World) -> Result<()> {
        let (beats_per_second, speed) = (world.beats_per_second.0, world.speed.0);
        let paced_since = (world.paced_since.0, world.paced_since.1.0);
        let counts = [world.beat, world.tickets.0, world.commands_given];
        let mut clock = Clock { paced_since, ..Clock::new(beats_per_second, speed) };
        if counts.iter().any(|count| *count >= 1 << 62) || paced_since.0 > world.beat {
            return Err(corrupted("its counters are impossible"));
        }
        clock.move_to(world.beat);
        if beats_per_second < 1.0 || speed <= 0.0 || !(0.0..1e18).contains(&clock.now) {
            return Err(corrupted("its clock is impossible"));
        }
        let numbers = self.names.pairs::<NumberId, f64>(&world.numbers);
        let edit = &mut self.edit;
        let number = |id| lookup(&numbers, id).unwrap_or_else(|| edit.first_shared_number(id));
        edit.state.shared_numbers = edit.tables.numbers.ids().map(number).collect();
        edit.state.clock = clock;
        edit.state.tickets =
            TicketBook::reopen(TicketBook { issued: world.tickets.0, edition: world.tickets.1 });
        edit.state.commands_given = world.commands_given;
        Ok(())
    }

    fn groups(&mut self, file: &Reader<'a>) -> Result<()> {
        let (names, scenario) = (self.names, self.scenario);
        file.each(saved::GROUPS, |(generation, group): saved::Entry<saved::Group<'_>>| {
            let group = group.ok_or_else(|| corrupted("a group is missing"))?;
            let was_named =
                names.saved_names(Category::Group).iter().position(|name| *name == group.name);
            let id = was_named.and_then(|name| names.id::<GroupId>(name as Name));
            let name: Box<str> = id.map_or(Ok(group.name), |id| scenario.name_of(id))?.into();
            let permissions =
                group.permissions.iter().map(|it| (names.handle(it.0), it.1)).collect();
            let stocks = names.stocks(&group.stocks, self.take_back_at());
            let state = &mut self.edit.state;
            let handle = push(
                names,
                &mut state.groups,
                generation,
                Some(Group { name: name.clone(), permissions, stocks }),
            )?;
            state.group_names.entry(name).or_insert(handle.unwrap_or_default());
            Ok(())
        })?;
        self.edit.create_groups(scenario)
    }

    fn map(&mut self, file: &Reader<'a>) -> Result<()> {
        let names = self.names;
        file.each(saved::WAYPOINTS, |(generation, record): saved::Entry<saved::Waypoint<'_>>| {
            let waypoint = record.as_ref().and_then(|it| {
                Some(Waypoint {
                    name: it.name.into(),
                    location: names.location(it.location)?,
                    paths: Vec::new(),
                })
            });
            let map = &mut self.edit.state.map;
            // A path to a later waypoint is passed over here, and laid from there.
            if let Some((from, record)) =
                map.add_waypoint(|arena| push(names, arena, generation, waypoint))?.zip(record)
            {
                for (to, cost) in record.paths {
                    map.set_path([from, names.handle(to)], Some(cost.0.clamp(1.0, limits::METRES)));
                }
            }
            Ok(())
        })?;
        let portal = |it: &saved::Portal<'_>| {
            let ends = [names.location(it.ends[0])?, names.location(it.ends[1])?];
            Some(Portal {
                name: it.name.into(),
                kind: names.id(it.kind)?,
                ends,
                enabled: it.enabled,
            })
        };
        self.arena(
            file,
            saved::PORTALS,
            |state| state.map.edit_portals(),
            |this, _, it: saved::Portal<'_>| {
                this.report_if_lost(Target::Nothing, (Category::PortalKind, it.kind), portal(&it))
            },
        )
    }

    fn things(&mut self, file: &Reader<'a>, world: &saved::World) -> Result<()> {
        let (names, tables) = (self.names, self.edit.tables);
        self.arena(
            file,
            saved::OBJECTS,
            |state| &mut state.objects,
            |this, handle, it: saved::Object<'_>| {
                let object = this.object(&it);
                this.report_if_lost(handle.into(), (Category::ObjectKind, it.kind), object)
            },
        )?;
        for handle in self.edit.state.objects.handles().collect::<Vec<ObjectHandle>>() {
            self.edit.list(handle);
            let state = &mut self.edit.state;
            state.count(Kind::Object(state.objects[handle].kind), true);
            state.keys.extend(state.objects[handle].key.map(|key| (key, handle.into())));
        }
        let danger = |it: &saved::Danger<'_>| {
            let kind = names.id(it.kind)?;
            let is_usual = world.radii.get(it.kind as usize) == Some(&it.radius);
            let radius = if is_usual {
                tables.dangers[kind].radius
            } else {
                it.radius.0.clamp(0.0, limits::METRES)
            };
            Some(Danger {
                kind,
                name: it.name.into(),
                hazard: Hazard { centre: names.location(it.location)?, radius },
            })
        };
        self.arena(
            file,
            saved::DANGERS,
            |state| state.dangers.unindexed(),
            |this, handle, it: saved::Danger<'_>| {
                this.report_if_lost(handle.into(), (Category::DangerKind, it.kind), danger(&it))
            },
        )?;
        self.edit.state.dangers.index_all();
        for kind in Vec::from_iter(self.edit.state.dangers.iter().map(|(_, danger)| danger.kind)) {
            self.edit.state.count(Kind::Danger(kind), true);
        }
        self.arena(file, saved::JOBS, |state| state.jobs.unindexed(), Self::job)?;
        self.job_serials(file)?;
        for job in Vec::from_iter(self.edit.state.jobs.handles()) {
            let place = self.edit.view().fixed_place(self.edit.state.jobs[job].target);
            self.edit.state.jobs.index_job(job, place);
        }
        Ok(())
    }

    fn job(&mut self, handle: JobHandle, record: saved::Job) -> Option<Job> {
        let names = self.names;
        let (action, target) = (names.id(record.action), names.target(record.target));
        let job = action.zip(target).map(|deed| {
            let group = record.group.map(|group| names.handle(group));
            Job {
                worked: record.worked.0,
                ..Job::new(self.edit.tables, deed, record.priority.0, group)
            }
        });
        if job.is_none() {
            let what = Happening::JobEnded { job: handle, outcome: Outcome::Interrupted };
            self.edit.announce(Default::default(), action, target.unwrap_or_default(), what);
            let action = names.saved_name(Category::Action, record.action);
            self.changes.note(ChangeKind::Dropped, format!("a job to `{action}`"));
        }
        job
    }

    fn arena<H: Handle, T, Record: serde::Deserialize<'a>>(
        &mut self,
        file: &Reader<'a>,
        tag: Tag,
        arena: fn(&mut State) -> &mut Arena<H, T>,
        restore: impl Fn(&mut Self, H, Record) -> Option<T>,
    ) -> Result<()> {
        file.each(tag, |(generation, record): saved::Entry<Record>| {
            let index = arena(self.edit.state).extent();
            let handle = self.names.lineage_at::<H>(index).handle(index, generation);
            let item = record.and_then(|record| restore(self, handle, record));
            push(self.names, arena(self.edit.state), generation, item).map(drop)
        })
    }

    /// Its carrier is left to be confirmed by the agent, which is restored later.
    fn object(&self, record: &saved::Object<'_>) -> Option<Object> {
        let (names, kind) = (self.names, self.names.id(record.kind)?);
        Some(Object {
            name: record.name.into(),
            key: record.key.map(key),
            rotation: rotation(record.rotation),
            enabled: record.enabled,
            detached: record.detached,
            carrier: record.carrier.map(|agent| names.handle(agent)),
            owner: record.owner.and_then(|owner| names.party(owner)),
            stocks: names.stocks(&record.stocks, self.take_back_at()),
            properties: names.pairs(&record.properties),
            ..Object::new(kind, &self.edit.tables.objects[kind], names.location(record.location)?)
        })
    }
}
