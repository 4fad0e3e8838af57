//! Spawning, finding, moving and removing agents.

use super::input::Input;
use super::{World, check};
use crate::act::NewAgent;
use crate::error::{Error, Result};
use crate::geometry::{Location, Vec3};
use crate::handle::AgentHandle;
use crate::ids::CharacterId;
use crate::limits;
use crate::state::{Body, Detail, Key, Party};

/// An agent as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AgentInfo<'a> {
    /// Its kind.
    pub character: CharacterId,
    /// Its name; may be empty.
    pub name: &'a str,
    /// The game's key for it.
    pub key: Option<Key>,
    /// Where it is.
    pub location: Location,
    /// Which way it faces: of length one, or zero if unknown.
    pub facing: Vec3,
    /// Metres per host second.
    pub speed: f32,
    /// Who moves it.
    pub body: Body,
    /// How promptly it reacts.
    pub detail: Detail,
    /// See [`World::set_paused`].
    pub paused: bool,
    /// See [`World::set_taken`].
    pub taken: bool,
    /// See [`World::detach`].
    pub detached: bool,
    /// Its character does nothing unless commanded, as a player's does.
    pub mindless: bool,
}

impl World {
    /// Adds an agent, which first decides at the next beat.
    pub fn spawn(&mut self, new: &NewAgent) -> Result<AgentHandle> {
        self.check_new_agent(new)?;
        let agent = self.engine.edit().spawn_plain(new)?;
        self.took(|| Input::Spawn(new.clone()));
        Ok(agent)
    }

    /// The agent with this key, spawned if there is none, and whether it was.
    ///
    /// One that is found is attached again and takes the body and detail of `new`, but stays where
    /// its life has taken it.
    pub fn find_or_spawn(&mut self, key: Key, new: &NewAgent) -> Result<(AgentHandle, bool)> {
        self.check_new_agent(new)?;
        let found = match self.find(key) {
            None => None,
            Some(Party::Agent(agent))
                if self.engine.state.agents[agent].character == new.character =>
            {
                Some(agent)
            }
            Some(_) => {
                return Err(Error::invalid(
                    "the key belongs to something of another kind, not to an agent of this \
                 character; use another key",
                ));
            }
        };
        let mut edit = self.engine.edit();
        let agent = found.map_or_else(|| edit.spawn_plain(new), Ok)?;
        edit.give_key(agent.into(), key);
        edit.attach_agent(agent, new.body, new.detail);
        self.took(|| Input::FindOrSpawn(key, new.clone()));
        Ok((agent, found.is_none()))
    }

    fn check_new_agent(&self, new: &NewAgent) -> Result<()> {
        self.check_id(new.character)?;
        self.check_location(new.location)?;
        check::name(&new.name)
    }

    /// Removes an agent. Its action ends, and all that it had claimed is freed.
    pub fn remove_agent(&mut self, agent: AgentHandle) -> Result<()> {
        self.checked_agent(agent)?;
        self.engine.edit().remove_agent(agent);
        self.took(|| Input::RemoveAgent(agent));
        Ok(())
    }

    /// Every agent, in the order of their indexes.
    pub fn agents(&self) -> impl Iterator<Item = AgentHandle> {
        self.engine.state.agents.handles()
    }

    /// The first agent of this name. It searches them all, so keep the handle.
    pub fn agent_named(&self, name: &str) -> Result<AgentHandle> {
        check::named(
            self.engine.state.agents.iter().map(|(handle, agent)| (handle, agent.identity.name())),
            name,
        )
    }

    /// An agent as it is now.
    #[inline]
    pub fn agent(&self, handle: AgentHandle) -> Result<AgentInfo<'_>> {
        let agent = self.checked_agent(handle)?;
        Ok(AgentInfo {
            character: agent.character,
            name: agent.identity.name(),
            key: agent.identity.key(),
            location: agent.motion.location(self.beat()),
            facing: agent.motion.facing,
            speed: agent.motion.speed,
            body: agent.motion.body,
            detail: agent.detail,
            paused: agent.paused,
            taken: agent.taken,
            detached: agent.detached,
            mindless: self.scenario().tables().characters[agent.character].mindless,
        })
    }

    /// Says where an agent is within its area. A simulated body jumps there.
    #[inline]
    pub fn set_position(&mut self, agent: AgentHandle, position: impl Into<Vec3>) -> Result<()> {
        let area = self.checked_agent(agent)?.motion.location.area;
        self.set_location(agent, Location::new(area, position))
    }

    /// Sets the position of each agent in turn or, if any is refused, of none.
    pub fn set_positions(
        &mut self,
        moves: impl Iterator<Item = (AgentHandle, Vec3)> + Clone,
    ) -> Result<()> {
        moves.clone().try_for_each(|(agent, position)| {
            self.checked_agent(agent).and(check::point("a position", position))
        })?;
        { moves }.try_for_each(|(agent, position)| self.set_position(agent, position))
    }

    /// Says where an agent is. If that takes a simulated body away from what it is using, or any
    /// body to another area, the action ends.
    #[inline]
    pub fn set_location(&mut self, agent: AgentHandle, location: Location) -> Result<()> {
        self.checked_agent(agent)?;
        self.check_location(location)?;
        self.engine.edit().relocate(agent, location);
        self.took(|| Input::SetLocation(agent, location));
        Ok(())
    }

    /// Says which way an agent faces, for its field of view. With zero it sees all round.
    pub fn set_facing(&mut self, agent: AgentHandle, facing: Vec3) -> Result<()> {
        self.checked_agent(agent)?;
        check::point("a facing", facing)?;
        self.engine.edit().set_facing(agent, facing);
        self.took(|| Input::SetFacing(agent, facing));
        Ok(())
    }

    /// Sets the facing of each agent in turn or, if any is refused, of none.
    pub fn set_facings(
        &mut self,
        turns: impl Iterator<Item = (AgentHandle, Vec3)> + Clone,
    ) -> Result<()> {
        turns.clone().try_for_each(|(agent, facing)| {
            self.checked_agent(agent).and(check::point("a facing", facing))
        })?;
        { turns }.try_for_each(|(agent, facing)| self.set_facing(agent, facing))
    }

    /// Sets how fast an agent walks, in metres per host second.
    pub fn set_speed(&mut self, agent: AgentHandle, speed: f32) -> Result<()> {
        self.checked_agent(agent)?;
        check::within("a speed", speed, 1e-3..=limits::METRES)?;
        self.engine.edit().set_speed(agent, speed);
        self.took(|| Input::SetSpeed(agent, speed));
        Ok(())
    }

    /// Switches who moves an agent. Its action goes on, under a new ticket.
    pub fn set_body(&mut self, agent: AgentHandle, body: Body) -> Result<()> {
        self.checked_agent(agent)?;
        self.engine.edit().set_body(agent, body);
        self.took(|| Input::SetBody(agent, body));
        Ok(())
    }

    /// Sets how promptly an agent reacts.
    pub fn set_detail(&mut self, agent: AgentHandle, detail: Detail) -> Result<()> {
        let now = self.checked_agent(agent)?;
        if now.after_skip.map_or(now.detail, |after| after.1) != detail.for_body(now.motion.body) {
            self.engine.edit().set_detail(agent, detail);
            self.took(|| Input::SetDetail(agent, detail));
        }
        Ok(())
    }
}
