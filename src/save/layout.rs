//! Brings what a restored world has placed into line with a layout that has changed.

use super::changes::ChangeKind;
use super::container::Reader;
use super::encode;
use super::format::{self as saved, Placement, PlacementSort, Ref};
use super::pairing::subject;
use super::restorer::Restorer;
use super::translation::rotation;
use crate::error::Result;
use crate::handle::{AgentHandle, Handle, WaypointHandle};
use crate::ids::PropertyId;
use crate::space::Hazard;
use crate::state::*;

impl<'a> Restorer<'a> {
    /// Places, moves and removes what the layout has gained, moved and lost since the save.
    pub fn update_layout(&mut self, file: &Reader<'a>, body: Body, detail: Detail) -> Result<()> {
        let (names, layout) = (self.names, &self.edit.tables.layout);
        let new = encode::placements(
            self.edit.tables,
            &self.edit.state.scenario_groups,
            &Placements::default(),
        );
        let old: Vec<Placement<'_>> = file.all(saved::PLACEMENTS)?;
        let predecessors = self.pair_entries(file, &old, &new)?;
        let mut is_kept = vec![false; old.len()];
        predecessors.iter().flatten().for_each(|at| is_kept[*at] = true);
        for (gone, _) in old.iter().zip(is_kept).filter(|(_, is_kept)| !is_kept) {
            self.remove(gone.sort, gone.name, &gone.things);
        }

        self.update_ground(file)?;
        let mut placed = Placements::default();
        for (entry, predecessor) in new.iter().zip(&predecessors) {
            let predecessor = predecessor.map(|at| &old[at]);
            let things = predecessor.map_or(&[][..], |it| &it.things);
            let thing = things.first().copied().unwrap_or_default();
            let mut wanted = 1;
            match entry.sort {
                PlacementSort::Object => {
                    predecessor.inspect(|it| self.update_object(it, placed.objects.len()));
                    placed.objects.push(names.handle(thing));
                }
                PlacementSort::Spawn => {
                    wanted = layout.agents[placed.agents.len()].count as usize;
                    let (kept, surplus) = things.split_at(wanted.min(things.len()));
                    self.remove(entry.sort, entry.name, surplus);
                    let kept = Vec::from_iter(kept.iter().map(|agent| names.handle(*agent)));
                    self.rename_agents(&kept, placed.agents.len());
                    placed.agents.push(kept);
                }
                PlacementSort::Portal => {
                    predecessor.inspect(|old| self.update_portal(old, placed.portals.len()));
                    placed.portals.push(names.handle(thing));
                }
                PlacementSort::Danger => {
                    predecessor.inspect(|old| self.update_danger(old, placed.dangers.len()));
                    placed.dangers.push(names.handle(thing));
                }
                PlacementSort::Waypoint => {
                    predecessor.inspect(|old| self.update_waypoint(old, placed.waypoints.len()));
                    placed.waypoints.push(names.handle(thing));
                }
                PlacementSort::Job => {
                    // None is placed at a target that the game has removed.
                    let target = layout.jobs[placed.jobs.len()].target;
                    let is_there = self.edit.state.objects.contains(placed.objects[target]);
                    wanted = usize::from(is_there || predecessors[target].is_none());
                    placed.jobs.push(names.handle(thing));
                }
            }
            (things.len()..wanted).for_each(|_| {
                self.changes.note(ChangeKind::Placed, subject(entry.sort, entry.name))
            });
        }
        self.edit.complete_layout(placed, body, detail)?;
        let waypoints =
            new.iter().zip(&predecessors).filter(|it| it.0.sort == PlacementSort::Waypoint);
        for (at, (_, predecessor)) in waypoints.enumerate() {
            self.update_paths(at, predecessor.map(|old_at| &old[old_at]));
        }
        for (at, predecessor) in predecessors[..layout.objects.len()].iter().enumerate() {
            predecessor.inspect(|it| self.retune_object(&old[*it], at));
        }
        Ok(())
    }

    fn placed<H: Handle>(&self, entry: &Placement<'_>) -> H {
        self.names.handle(entry.things.first().copied().unwrap_or_default())
    }

    /// Generated names follow the list, so that no two agents come to share one.
    fn rename_agents(&mut self, agents: &[AgentHandle], at: usize) {
        let spawn = &self.edit.tables.layout.agents[at];
        for (which, handle) in (0..).zip(agents).filter(|_| self.is_patch) {
            if let Some(agent) = self.edit.state.agents.get_mut(*handle) {
                agent.identity = Identity::new(&spawn.name_of(which), agent.identity.key());
            }
        }
    }

    fn update_portal(&mut self, old: &Placement<'_>, at: usize) {
        let (new, handle) = (&self.edit.tables.layout.portals[at], self.placed(old));
        let Some(portal) = self.edit.state.map.portals().get(handle) else { return };
        if portal.ends != new.ends {
            self.changes.note(ChangeKind::Moved, subject(old.sort, &new.name));
        } else if *portal.name == *new.name {
            return;
        }
        let portal = &mut self.edit.state.map.edit_portals()[handle];
        (portal.name, portal.ends) = (new.name.as_str().into(), new.ends);
    }

    fn update_danger(&mut self, old: &Placement<'_>, at: usize) {
        let (new, handle) = (&self.edit.tables.layout.dangers[at], self.placed(old));
        let Some(hazard) = self.edit.state.dangers.get(handle).map(|danger| danger.hazard) else {
            return;
        };
        self.edit.state.dangers.rename(handle, &new.name);
        if self.names.location(old.ends[0]) != Some(new.location) {
            let hazard = Hazard { centre: new.location, ..hazard };
            self.edit.move_danger(handle, hazard);
            self.changes.note(ChangeKind::Moved, subject(old.sort, &new.name));
        }
    }

    fn update_waypoint(&mut self, old: &Placement<'_>, at: usize) {
        let (new, handle) = (&self.edit.tables.layout.waypoints[at], self.placed(old));
        let map = &mut self.edit.state.map;
        let Some(waypoint) = map.waypoints().get(handle) else { return };
        if waypoint.location != new.location {
            self.changes.note(ChangeKind::Moved, subject(old.sort, &new.name));
        } else if *waypoint.name == *new.name {
            return;
        }
        map.move_waypoint(handle, &new.name, new.location);
    }

    fn update_object(&mut self, old: &Placement<'_>, at: usize) {
        let new = &self.edit.tables.layout.objects[at];
        let handle = self.placed(old);
        let Some(object) = self.edit.state.objects.get_mut(handle) else { return };
        object.name = new.name.as_str().into();
        if (self.names.location(old.ends[0]), rotation(old.rotation))
            != (Some(new.location), new.rotation)
        {
            self.edit.move_object(handle, new.location, new.rotation);
            self.changes.note(ChangeKind::Moved, subject(old.sort, &new.name));
        }
        self.edit.lay_seats(handle, new);
    }

    /// Passes on only what the layout changed, and so keeps the game's own edits.
    fn retune_object(&mut self, old: &Placement<'_>, at: usize) {
        let (new, state) = (&self.edit.tables.layout.objects[at], &mut *self.edit.state);
        let Some(placed) = &state.placements else { return };
        let Some(object) = state.objects.get_mut(placed.objects[at]) else { return };
        let owner =
            new.owner.and_then(|it| encode::placed_party(&state.scenario_groups, placed, it));
        let mut is_retuned = owner != old.owner.and_then(|it| self.names.party(it));
        if is_retuned {
            object.owner = owner;
        }
        let before = self.names.pairs::<PropertyId, f64>(&old.properties);
        for &(property, _) in before.iter().chain(&new.properties) {
            let value = lookup(&new.properties, property);
            if value != lookup(&before, property) {
                object.properties.retain(|it| it.0 != property);
                let trend = lookup(&self.edit.tables.objects[object.kind].trends, property);
                let store =
                    |value| trend.map_or(value, |trend| trend.store(value, state.clock.now));
                object.properties.extend(value.map(|value| (property, store(value))));
                is_retuned = true;
            }
        }
        if is_retuned {
            let handle = placed.objects[at];
            self.edit.start_trends(handle);
            self.edit.update_vacancy(handle);
            self.changes.note(ChangeKind::Retuned, subject(old.sort, &new.name));
        }
    }

    /// Lays and takes up only the paths that the layout changed, and so keeps the game's own edits.
    fn update_paths(&mut self, at: usize, old: Option<&Placement<'_>>) {
        // A move to another area has taken up all its paths.
        let area = self.edit.tables.layout.waypoints[at].location.area;
        let old = old.filter(|old| self.names.id(old.ends[0].0) == Some(area));
        let old = old.into_iter().flat_map(|old| &old.paths).map(|to| self.names.handle(*to));
        let old: Vec<WaypointHandle> = old.collect();
        let Some(Placements { waypoints, .. }) = &self.edit.state.placements else { return };
        let new = self.edit.tables.layout.waypoints[at].paths.iter().map(|to| waypoints[*to]);
        let map = &mut self.edit.state.map;
        for to in new.clone().filter(|to| !old.contains(to)) {
            map.set_path([waypoints[at], to], Some(1.0));
        }
        for to in old.into_iter().filter(|to| !new.clone().any(|kept| kept == *to)) {
            map.set_path([waypoints[at], to], None);
        }
    }

    fn remove(&mut self, sort: PlacementSort, name: &str, things: &[Ref]) {
        let names = self.names;
        for &it in things {
            let edit = &mut self.edit;
            let state = &mut edit.state;
            match sort {
                PlacementSort::Object if state.objects.contains(names.handle(it)) => {
                    edit.remove_object(names.handle(it))
                }
                PlacementSort::Spawn if state.agents.contains(names.handle(it)) => {
                    edit.remove_agent(names.handle(it))
                }
                PlacementSort::Danger if state.dangers.contains(names.handle(it)) => {
                    edit.remove_danger(names.handle(it))
                }
                PlacementSort::Job if state.jobs.contains(names.handle(it)) => {
                    edit.end_job(names.handle(it), Outcome::Interrupted)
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
