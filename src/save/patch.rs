//! Brings a restored world into line with a scenario that has changed.

use rustc_hash::FxHashMap;

use super::capture;
use super::changes::ChangeKind;
use super::format::{self as saved, Placement, PlacementSort, Ref};
use super::restore::Restorer;
use super::translation::rotation;
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::{AgentHandle, Handle, ObjectHandle, stable_bits};
use crate::ids::{Category, Id, PropertyId};
use crate::scenario::{Personality, Until};
use crate::state::*;

impl Restorer<'_> {
    /// Every action goes on from where it is, on the new terms. Those that are `restarting`, in
    /// rising order, have their tasks matched afresh.
    pub fn adapt(&mut self, restarting: &[AgentHandle]) {
        let stage = &mut self.stage;
        let agents: Vec<AgentHandle> = stage.state.agents.handles().collect();
        agents.iter().for_each(|agent| stage.hold(*agent));
        stage.state.clock.set_pace(stage.tables.clock.beats_per_second, stage.tables.clock.speed);
        stage.conform_groups();
        for handle in stage.state.objects.handles().collect::<Vec<ObjectHandle>>() {
            let object = &mut stage.state.objects[handle];
            object.stocks.conform(&stage.tables.objects[object.kind].stocks, stage.state.clock.now);
        }
        agents.iter().for_each(|agent| stage.endow_extras(*agent, &Personality::default()));
        self.drop_impossible_jobs();
        for agent in agents {
            // Another's effects may have set it going already.
            self.stage.hold(agent);
            if restarting.binary_search_by_key(&agent.index(), |it| it.index()).is_ok() {
                self.stage.start_again(agent);
            } else {
                self.stage.carry_on(agent);
            }
            self.stage.state.wake(agent);
        }
    }

    /// Those whose target is gone, and those that would now never end.
    fn drop_impossible_jobs(&mut self) {
        let view = self.stage.view();
        let is_impossible = |&Job { action, target, .. }: &Job| {
            let is_endless = |offer| view.tables.offers[offer].until == Until::Interrupted;
            target != Target::Nothing && view.locate(target).is_none()
                || view.terms_at(action, target).any(is_endless)
        };
        let jobs = view.state.jobs.iter().filter(|(_, job)| is_impossible(job));
        for (job, action) in jobs.map(|(handle, job)| (handle, job.action)).collect::<Vec<_>>() {
            self.stage.end_job(job, Outcome::Interrupted);
            let action = self.scenario.name_of(action).unwrap_or_default();
            self.changes.note(ChangeKind::Dropped, format!("a job to `{action}`"));
        }
    }

    /// Places, moves and removes what the layout has gained, moved and lost since the save.
    pub fn update_layout(
        &mut self,
        old: &[Placement<'_>],
        body: Body,
        detail: Detail,
    ) -> Result<()> {
        let (names, layout) = (self.names, &self.stage.tables.layout);
        let new = capture::placements(
            self.stage.tables,
            &self.stage.state.scenario_groups,
            &Placements::default(),
        );
        let forerunners = self.pair_up(old, &new);
        let mut is_kept = vec![false; old.len()];
        forerunners.iter().flatten().for_each(|at| is_kept[*at] = true);
        for (gone, _) in old.iter().zip(is_kept).filter(|(_, is_kept)| !is_kept) {
            self.remove(gone.sort, gone.name, &gone.things);
        }

        let mut placed = Placements::default();
        for (entry, forerunner) in new.iter().zip(&forerunners) {
            let forerunner = forerunner.map(|at| &old[at]);
            let things = forerunner.map_or(&[][..], |it| &it.things);
            let thing = things.first().copied().unwrap_or_default();
            let mut wanted = 1;
            match entry.sort {
                PlacementSort::Object => {
                    forerunner.inspect(|it| self.update_object(it, placed.objects.len()));
                    placed.objects.push(names.handle(thing));
                }
                PlacementSort::Spawn => {
                    wanted = layout.agents[placed.agents.len()].count as usize;
                    let (kept, surplus) = things.split_at(wanted.min(things.len()));
                    self.remove(entry.sort, entry.name, surplus);
                    placed.agents.push(kept.iter().map(|agent| names.handle(*agent)).collect());
                }
                PlacementSort::Portal => placed.portals.push(names.handle(thing)),
                PlacementSort::Danger => placed.dangers.push(names.handle(thing)),
                PlacementSort::Waypoint => placed.waypoints.push(names.handle(thing)),
                PlacementSort::Job => placed.jobs.push(names.handle(thing)),
            }
            (things.len()..wanted).for_each(|_| {
                self.changes.note(ChangeKind::Placed, subject(entry.sort, entry.name))
            });
        }
        self.stage.complete_layout(placed, body, detail)?;
        let old_paths = |at: &usize| &old[*at].paths[..];
        let waypoints =
            new.iter().zip(&forerunners).filter(|it| it.0.sort == PlacementSort::Waypoint);
        for (at, (_, forerunner)) in waypoints.enumerate() {
            self.update_paths(at, forerunner.as_ref().map_or(&[], old_paths));
        }
        for (at, forerunner) in forerunners[..layout.objects.len()].iter().enumerate() {
            forerunner.inspect(|it| self.retune_object(&old[*it], at));
        }
        Ok(())
    }

    /// For each new entry, the old one that it goes on from: of the same kind, and of the same name
    /// or else in the same place. Of the things that moved, only objects and spawns go on.
    fn pair_up(&self, old: &[Placement<'_>], new: &[Placement<'_>]) -> Vec<Option<usize>> {
        type Ends = [(u32, [u32; 3]); 2];
        let bits =
            |at: Location| (at.area.index(), <[f32; 3]>::from(at.position).map(f32::to_bits));
        let old_marks = old.iter().map(|it| {
            let kind = category(it.sort)
                .map_or(Some(0), |category| self.names.index(category, it.kind))?;
            // Agents outlive their area.
            let refuge = (it.sort == PlacementSort::Spawn).then(Location::default);
            let [from, to] = it.ends.map(|end| self.names.location(end).or(refuge));
            let ends = [from?, to?];
            Some((it.sort, kind, it.name, ends.map(bits)))
        });
        let new_marks = new.iter().map(|it| {
            (
                it.sort,
                it.kind,
                it.name,
                it.ends.map(|(area, point)| (area, point.map(|it| it.0.to_bits()))),
            )
        });
        let mut unpaired: Vec<_> = old_marks.collect();
        let mut forerunners = vec![None; new.len()];
        for (by_name, by_place) in [(true, true), (true, false), (false, true)] {
            let key = |(sort, kind, name, ends): (PlacementSort, u32, &'_ str, Ends)| {
                let may_move = matches!(
                    sort,
                    PlacementSort::Object | PlacementSort::Spawn | PlacementSort::Job
                );
                (
                    sort,
                    kind,
                    by_name.then(|| name.to_owned()),
                    (by_place || !may_move).then_some(ends),
                )
            };
            let mut waiting: FxHashMap<_, Vec<usize>> = FxHashMap::default();
            for (at, mark) in
                unpaired.iter().enumerate().rev().filter_map(|(at, it)| Some((at, (*it)?)))
            {
                waiting.entry(key(mark)).or_default().push(at);
            }
            for (mark, forerunner) in
                new_marks.clone().zip(&mut forerunners).filter(|it| it.1.is_none())
            {
                *forerunner = waiting.get_mut(&key(mark)).and_then(Vec::pop);
                forerunner.inspect(|at| unpaired[*at] = None);
            }
        }
        forerunners
    }

    fn update_object(&mut self, old: &Placement<'_>, at: usize) {
        let new = &self.stage.tables.layout.objects[at];
        let handle: ObjectHandle =
            self.names.handle(old.things.first().copied().unwrap_or_default());
        let Some(object) = self.stage.state.objects.get_mut(handle) else { return };
        object.name = new.name.as_str().into();
        if (self.names.location(old.ends[0]), rotation(old.rotation))
            != (Some(new.location), new.rotation)
        {
            self.stage.move_object(handle, new.location, new.rotation);
            self.changes.note(ChangeKind::Moved, subject(old.sort, &new.name));
        }
    }

    /// Passes on only what the layout changed, and so keeps the game's own edits.
    fn retune_object(&mut self, old: &Placement<'_>, at: usize) {
        let (new, state) = (&self.stage.tables.layout.objects[at], &mut *self.stage.state);
        let Some(placed) = &state.placements else { return };
        let Some(object) = state.objects.get_mut(placed.objects[at]) else { return };
        let owner =
            new.owner.and_then(|it| capture::placed_party(&state.scenario_groups, placed, it));
        let mut is_retuned = owner != old.owner.and_then(|it| self.names.party(it));
        if is_retuned {
            object.owner = owner;
        }
        let before = self.names.pairs::<PropertyId, f64>(&old.properties);
        for &(property, _) in before.iter().chain(&new.properties) {
            let value = lookup(&new.properties, property);
            if value != lookup(&before, property) {
                object.properties.retain(|it| it.0 != property);
                object.properties.extend(value.map(|value| (property, value)));
                is_retuned = true;
            }
        }
        if is_retuned {
            self.changes.note(ChangeKind::Retuned, subject(old.sort, &new.name));
        }
    }

    /// Lays and takes up only the paths that the layout changed, and so keeps the game's own edits.
    fn update_paths(&mut self, at: usize, old: &[Ref]) {
        let Some(Placements { waypoints, .. }) = &self.stage.state.placements else { return };
        let new = self.stage.tables.layout.waypoints[at].paths.iter().map(|to| waypoints[*to]);
        let map = &mut self.stage.state.map;
        for to in new.clone().filter(|to| !old.contains(&stable_bits(*to))) {
            map.set_path([waypoints[at], to], Some(1.0));
        }
        for to in old
            .iter()
            .map(|to| self.names.handle(*to))
            .filter(|to| !new.clone().any(|it| it == *to))
        {
            map.set_path([waypoints[at], to], None);
        }
    }

    fn remove(&mut self, sort: PlacementSort, name: &str, things: &[Ref]) {
        let names = self.names;
        for &it in things {
            let stage = &mut self.stage;
            let state = &mut stage.state;
            match sort {
                PlacementSort::Object if state.objects.contains(names.handle(it)) => {
                    stage.remove_object(names.handle(it))
                }
                PlacementSort::Spawn if state.agents.contains(names.handle(it)) => {
                    stage.remove_agent(names.handle(it))
                }
                PlacementSort::Danger if state.dangers.contains(names.handle(it)) => {
                    stage.remove_danger(names.handle(it))
                }
                PlacementSort::Job if state.jobs.contains(names.handle(it)) => {
                    stage.end_job(names.handle(it), Outcome::Interrupted)
                }
                PlacementSort::Waypoint if state.map.waypoints().contains(names.handle(it)) => {
                    state.map.remove_waypoint(names.handle(it))
                }
                PlacementSort::Portal if state.map.portals().contains(names.handle(it)) => {
                    drop(state.map.edit_portals().remove(names.handle(it)))
                }
                _ => continue,
            }
            self.announce_removal(names.target(saved::Target::Thing(it)).unwrap_or_default());
            self.changes.note(ChangeKind::Dropped, subject(sort, name));
        }
    }
}

fn category(sort: PlacementSort) -> Option<Category> {
    match sort {
        PlacementSort::Object => Some(Category::ObjectKind),
        PlacementSort::Spawn => Some(Category::Character),
        PlacementSort::Portal => Some(Category::PortalKind),
        PlacementSort::Danger => Some(Category::DangerKind),
        PlacementSort::Job => Some(Category::Action),
        PlacementSort::Waypoint => None,
    }
}

fn subject(sort: PlacementSort, name: &str) -> String {
    let what = match sort {
        PlacementSort::Object => "the layout's object",
        PlacementSort::Spawn => "an agent of the spawn",
        PlacementSort::Portal => "the layout's portal",
        PlacementSort::Danger => "the layout's danger",
        PlacementSort::Waypoint => "the layout's waypoint",
        PlacementSort::Job => "the layout's job at",
    };
    format!("{what} `{name}`")
}
