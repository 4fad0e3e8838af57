//! Checks that the handles, ids and locations which the host passes in are of this world.

use super::World;
use super::check::point;
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::ids::Id;
use crate::state::{Agent, Party, Target};

impl World {
    #[inline]
    pub(super) fn checked_agent(&self, agent: AgentHandle) -> Result<&Agent> {
        self.engine.state.agents.find(agent)
    }

    pub(super) fn check_id(&self, id: impl Id) -> Result<()> {
        self.scenario().name_of(id).map(drop)
    }

    pub(super) fn check_location(&self, location: Location) -> Result<()> {
        self.check_id(location.area)?;
        point("a position", location.position)
    }

    pub(super) fn check_party(&self, party: Party) -> Result<()> {
        let state = &self.engine.state;
        match party {
            Party::Agent(agent) => state.agents.find(agent).map(drop),
            Party::Object(object) => state.objects.find(object).map(drop),
            Party::Group(group) => state.groups.find(group).map(drop),
        }
    }

    pub(super) fn check_target(&self, target: Target) -> Result<()> {
        match target {
            Target::Danger(danger) => self.engine.state.dangers.find(danger).map(drop),
            Target::Point(location) => self.check_location(location),
            _ => target.party().map_or(Ok(()), |party| self.check_party(party)),
        }
    }
}
