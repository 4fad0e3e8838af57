//! Puts what a scenario places into a world.

use crate::act::{NewAgent, NewObject, WorldMut};
use crate::error::Result;
use crate::handle::*;
use crate::ids::Category;
use crate::scenario::*;
use crate::space::SCENARIO_PIECE;
use crate::state::*;

impl WorldMut<'_> {
    /// Gives each of the scenario's groups its counterpart in the world.
    pub fn create_groups(&mut self, scenario: &Scenario) -> Result<()> {
        let groups =
            scenario.names(Category::Group).iter().map(|name| self.find_or_add_group(name));
        self.state.scenario_groups = groups.collect::<Result<_>>()?;
        Ok(())
    }

    pub fn conform_groups(&mut self) {
        for (id, kind) in self.tables.groups.entries() {
            self.state.conform_stocks(self.state.scenario_groups[id].into(), &kind.stocks);
        }
    }

    /// Before the things, whose places would otherwise be taken as a hint of which way is up.
    pub fn lay_ground(&mut self) {
        let (layout, map) = (&self.tables.layout, &mut self.state.map);
        layout.up.inspect(|up| map.set_up(*up));
        for (&area, LaidGround { tiles, polygons, walls }) in &layout.ground {
            map.set_tiles(area, tiles.clone());
            map.set_polygons(area, SCENARIO_PIECE, polygons.clone());
            map.set_walls(area, SCENARIO_PIECE, walls.clone());
        }
    }

    /// Gives an object the seats that the layout has for it, but keeps those that the game gave it.
    pub fn lay_seats(&mut self, handle: ObjectHandle, placed: &PlacedObject) {
        for slot in
            (0..=u8::MAX).take(self.tables.objects[self.state.objects[handle].kind].slots.len())
        {
            let own = self.state.objects[handle].own_seats.iter().find(|own| own.slot == slot);
            if own.is_none_or(|own| own.are_laid_out) {
                let seats = placed
                    .seats
                    .iter()
                    .find(|it| it.0 == slot)
                    .map_or(Vec::new(), |it| it.1.clone());
                self.set_seats(handle, OwnSeats { slot, seats, are_laid_out: true });
            }
        }
    }

    /// Places every entry of the layout for which `placed` has no handle, or a null one.
    pub fn complete_layout(
        &mut self,
        mut placed: Placements,
        body: Body,
        detail: Detail,
    ) -> Result<()> {
        let layout = &self.tables.layout;
        let objects = fill(&mut placed.objects, layout.objects.len(), |at| {
            self.lay_object(&layout.objects[at])
        })?;
        placed.agents.resize(layout.agents.len(), Vec::new());
        let mut agents = Vec::new();
        for (spawn, handles) in layout.agents.iter().zip(&mut placed.agents) {
            let new = fill(handles, spawn.count as usize, |which| {
                self.lay_agent(spawn, which as u32, body, detail)
            })?;
            agents.extend(new.into_iter().map(|which| (spawn, handles[which])));
        }
        let waypoints = fill(&mut placed.waypoints, layout.waypoints.len(), |at| {
            self.add_waypoint(&layout.waypoints[at].name, layout.waypoints[at].location)
        })?;
        fill(&mut placed.portals, layout.portals.len(), |at| {
            let portal = &layout.portals[at];
            self.add_portal(portal.kind, &portal.name, portal.ends)
        })?;
        fill(&mut placed.dangers, layout.dangers.len(), |at| {
            let danger = &layout.dangers[at];
            self.add_danger(danger.kind, &danger.name, danger.location)
        })?;
        fill(&mut placed.jobs, layout.jobs.len(), |at| {
            self.lay_job(&layout.jobs[at], &placed.objects)
        })?;

        for at in objects {
            let owner = layout.objects[at].owner.map(|owner| self.party(&placed, owner));
            self.set_owner(placed.objects[at], owner);
        }
        for &(spawn, agent) in &agents {
            for &(link, to) in &spawn.links {
                let to = self.party(&placed, to).into();
                self.put_link(agent, link, Some(to));
            }
        }
        for from in waypoints {
            for &to in &layout.waypoints[from].paths {
                self.map().set_path([placed.waypoints[from], placed.waypoints[to]], Some(1.0));
            }
        }
        self.state.placements = Some(placed);
        agents
            .into_iter()
            .for_each(|(spawn, agent)| self.give_initial_beliefs(agent, &spawn.initial_beliefs));
        Ok(())
    }

    fn lay_object(&mut self, placed: &PlacedObject) -> Result<ObjectHandle> {
        let new = NewObject::new(placed.kind, placed.location).named(&placed.name);
        let handle = self.place(&NewObject { rotation: placed.rotation, ..new })?;
        placed.properties.iter().for_each(|&(id, value)| self.set_property(handle, id, value));
        self.lay_seats(handle, placed);
        for &(stock, amount) in &placed.stocks {
            self.set_stock(handle.into(), stock, amount);
        }
        Ok(handle)
    }

    fn lay_agent(
        &mut self,
        spawn: &Spawn,
        which: u32,
        body: Body,
        detail: Detail,
    ) -> Result<AgentHandle> {
        let new = NewAgent::new(spawn.character, spawn.location).named(spawn.name_of(which));
        let handle = self.spawn(&NewAgent { body, detail, ..new }, &spawn.personality)?;
        for &(stock, amount) in &spawn.stocks {
            self.set_stock(handle.into(), stock, amount);
        }
        if spawn.schedule.is_some() {
            self.set_schedule(handle, spawn.schedule);
            // How its needs start depends on its schedule.
            self.endow_needs(handle, &spawn.personality);
        }
        for &group in &spawn.groups {
            let group = self.state.scenario_groups[group];
            self.set_membership(handle, group, true);
        }
        Ok(handle)
    }

    fn lay_job(&mut self, placed: &PlacedJob, objects: &[ObjectHandle]) -> Result<JobHandle> {
        let PlacedJob { action, target, priority, group } = *placed;
        let (target, group) =
            (objects[target], group.map(|group| self.state.scenario_groups[group]));
        if !self.state.objects.contains(target) {
            return Ok(JobHandle::default());
        }
        let target = target.into();
        self.post_job(Job::new(self.tables, (action, target), priority, group))
    }

    fn party(&self, placements: &Placements, placed: Placed) -> Party {
        match placed {
            Placed::Object(object) => placements.objects[object].into(),
            Placed::Agent(spawn, which) => placements.agents[spawn][which as usize].into(),
            Placed::Group(group) => self.state.scenario_groups[group].into(),
        }
    }
}

/// Makes what is missing among `count` handles, and returns the positions of those made.
fn fill<H: Handle + Default>(
    handles: &mut Vec<H>,
    count: usize,
    mut make: impl FnMut(usize) -> Result<H>,
) -> Result<Vec<usize>> {
    handles.resize(count, H::default());
    let missing: Vec<usize> = (0..count).filter(|at| handles[*at] == H::default()).collect();
    for &at in &missing {
        handles[at] = make(at)?;
    }
    Ok(missing)
}
