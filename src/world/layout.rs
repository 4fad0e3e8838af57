//! Puts what a scenario places into a world.

use super::{NewAgent, NewObject};
use crate::act::Stage;
use crate::error::Result;
use crate::handle::{AgentHandle, ObjectHandle, WaypointHandle};
use crate::ids::Category;
use crate::scenario::*;
use crate::space::{Hazard, Portal, Waypoint};
use crate::state::*;

impl Stage<'_> {
    /// Gives each of the scenario's groups its counterpart in the world.
    pub fn found_groups(&mut self, scenario: &Scenario) -> Result<()> {
        let now = self.state.clock.now;
        self.state.scenario_groups = Default::default();
        for (name, kind) in scenario.names(Category::Group).iter().zip(self.tables.groups.iter()) {
            let group = self.find_or_add_group(name)?;
            self.state.groups[group].stocks.conform(&kind.stocks, now);
            self.state.scenario_groups.push(group);
        }
        Ok(())
    }
}

/// Places the entries of a layout, and then ties them together.
pub(crate) struct Placer<'a> {
    stage: Stage<'a>,
    body: Body,
    detail: Detail,
    /// By position in the layout; null for what is not in the world.
    pub objects: Vec<ObjectHandle>,
    pub agents: Vec<Vec<AgentHandle>>,
    pub waypoints: Vec<WaypointHandle>,
}

impl<'a> Placer<'a> {
    pub fn new(stage: Stage<'a>, body: Body, detail: Detail) -> Self {
        Self { stage, body, detail, objects: Vec::new(), agents: Vec::new(), waypoints: Vec::new() }
    }

    pub fn place_all(mut self) -> Result<()> {
        let layout = &self.stage.tables.layout;
        self.objects = layout.objects.iter().map(|it| self.object(it)).collect::<Result<_>>()?;
        for spawn in &layout.agents {
            let agents =
                (0..spawn.count).map(|which| self.agent(spawn, which)).collect::<Result<_>>()?;
            self.agents.push(agents);
        }
        self.waypoints =
            layout.waypoints.iter().map(|it| self.waypoint(it)).collect::<Result<_>>()?;
        layout.portals.iter().try_for_each(|it| self.portal(it))?;
        layout.dangers.iter().try_for_each(|it| self.danger(it))?;
        layout.jobs.iter().try_for_each(|it| self.job(it))?;
        (0..layout.objects.len()).for_each(|object| self.give_owner(object));
        for (spawn, entry) in layout.agents.iter().enumerate() {
            (0..entry.count).for_each(|which| self.give_links(spawn, which));
        }
        for (from, waypoint) in layout.waypoints.iter().enumerate() {
            for &to in &waypoint.paths {
                self.stage
                    .state
                    .map
                    .set_path([self.waypoints[from], self.waypoints[to]], Some(1.0));
            }
        }
        Ok(())
    }

    pub fn object(&mut self, placed: &PlacedObject) -> Result<ObjectHandle> {
        let new = NewObject::new(placed.kind, placed.location).named(&placed.name);
        let handle = self.stage.place(&NewObject { rotation: placed.rotation, ..new })?;
        self.stage.state.objects[handle].properties.clone_from(&placed.properties);
        for &(stock, amount) in &placed.stocks {
            self.stage.set_stock(handle.into(), stock, amount);
        }
        Ok(handle)
    }

    pub fn agent(&mut self, spawn: &Spawn, which: u32) -> Result<AgentHandle> {
        let new = NewAgent::new(spawn.character, spawn.location).named(spawn.name_of(which));
        let new = NewAgent { body: self.body, detail: self.detail, ..new };
        let handle = self.stage.spawn(&new, &spawn.personality)?;
        for &(stock, amount) in &spawn.stocks {
            self.stage.set_stock(handle.into(), stock, amount);
        }
        for &group in &spawn.groups {
            let state = &mut self.stage.state;
            include(
                &mut state.agents[handle].extras_mut().groups,
                state.scenario_groups[group],
                true,
            );
        }
        Ok(handle)
    }

    pub fn waypoint(&mut self, placed: &PlacedWaypoint) -> Result<WaypointHandle> {
        let waypoint = Waypoint {
            name: placed.name.as_str().into(),
            location: placed.location,
            paths: Vec::new(),
        };
        self.stage.state.map.edit_waypoints().insert(waypoint)
    }

    pub fn portal(&mut self, placed: &PlacedPortal) -> Result<()> {
        let portal = Portal {
            name: placed.name.as_str().into(),
            kind: placed.kind,
            ends: placed.ends,
            enabled: true,
        };
        self.stage.state.map.edit_portals().insert(portal).map(drop)
    }

    pub fn danger(&mut self, placed: &PlacedDanger) -> Result<()> {
        let hazard = Hazard {
            centre: placed.location,
            radius: self.stage.tables.dangers[placed.kind].radius,
        };
        self.stage.state.dangers_changed = true;
        self.stage
            .state
            .dangers
            .insert(Danger { kind: placed.kind, name: placed.name.as_str().into(), hazard })
            .map(drop)
    }

    pub fn job(&mut self, placed: &PlacedJob) -> Result<()> {
        let (state, target) = (&mut self.stage.state, self.objects[placed.target]);
        if !state.objects.contains(target) {
            return Ok(());
        }
        let group = placed.group.map(|group| state.scenario_groups[group]);
        let (action, priority) = (placed.action, placed.priority);
        state
            .jobs
            .insert(Job {
                action,
                target: target.into(),
                priority,
                group,
                worker: None,
                worked: 0.0,
            })
            .map(drop)
    }

    pub fn give_owner(&mut self, object: usize) {
        let owner = self.stage.tables.layout.objects[object].owner.map(|owner| self.party(owner));
        self.stage.state.objects[self.objects[object]].owner = owner;
    }

    pub fn give_links(&mut self, spawn: usize, which: u32) {
        let handle = self.agents[spawn][which as usize];
        for &(link, to) in &self.stage.tables.layout.agents[spawn].links {
            let to = self.party(to).into();
            assign(&mut self.stage.state.agents[handle].extras_mut().links, link, to);
        }
    }

    fn party(&self, placed: Placed) -> Party {
        match placed {
            Placed::Object(object) => self.objects[object].into(),
            Placed::Agent(spawn, which) => self.agents[spawn][which as usize].into(),
            Placed::Group(group) => self.stage.state.scenario_groups[group].into(),
        }
    }
}
