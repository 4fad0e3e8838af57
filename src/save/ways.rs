//! The section that holds where each agent stands, and the route that it is on.

use serde::{Deserialize, Serialize};

use super::container::{Reader, Tag, Writer};
use super::encode;
use super::format::{self as saved, F32, Finite, Name, Ref};
use super::restorer::Restorer;
use super::translation::point;
use crate::error::Result;
use crate::handle::{AgentHandle, Handle};
use crate::ids::Id;
use crate::space::Corner;
use crate::state::{Agent, State, Way};

/// A [`Record`] for each agent. Absent in format 1.
const WAYS: Tag = *b"WAYS";

#[derive(Serialize, Deserialize)]
struct Record {
    agent: Ref,
    stand: saved::Location,
    goal: saved::Location,
    keeps_place: bool,
    area: Option<Name>,
    behind: saved::Point,
    /// Each a point, the metres that are left from there, and the path that leads to it.
    corners: Vec<(saved::Point, F32, Option<[Ref; 2]>)>,
    chased_by: Vec<Ref>,
}

pub(super) fn write_ways(file: &mut Writer, state: &State) {
    let corner = |it: &Corner| {
        (
            encode::point(it.at),
            Finite(it.metres_left),
            it.on_path.map(|ends| ends.map(Handle::bits)),
        )
    };
    let record = |(handle, agent): (AgentHandle, &Agent)| {
        let (way, dangers) = (&agent.motion.way, agent.extras().known_dangers.iter());
        Record {
            agent: handle.bits(),
            stand: encode::location(agent.motion.stand),
            goal: encode::location(way.goal),
            keeps_place: way.keeps_place,
            area: way.area.map(Id::index),
            behind: encode::point(way.behind),
            corners: way.corners.iter().map(corner).collect(),
            chased_by: dangers
                .filter(|known| known.is_chasing)
                .map(|known| known.danger.bits())
                .collect(),
        }
    };
    file.records(WAYS, state.agents.iter().map(record));
}

impl Restorer<'_> {
    pub fn ways(&mut self, file: &Reader<'_>) -> Result<()> {
        let names = self.names;
        let corner = |(at, left, path): (saved::Point, F32, Option<[Ref; 2]>)| Corner {
            at: point(at),
            metres_left: left.0.max(0.0),
            on_path: path.map(|ends| ends.map(|end| names.handle(end))),
        };
        file.each(WAYS, |record: Record| {
            let (handle, state) = (names.handle(record.agent), &mut *self.edit.state);
            let Some(agent) = state.agents.get_mut(handle) else { return Ok(()) };
            for known in agent.extras.iter_mut().flat_map(|extras| extras.known_dangers.iter_mut())
            {
                known.is_chasing =
                    record.chased_by.iter().any(|it| known.danger == names.handle(*it));
            }
            let (Some(stand), Some(goal)) =
                (names.location(record.stand), names.location(record.goal))
            else {
                return Ok(());
            };
            agent.motion.way = Way {
                goal,
                keeps_place: record.keeps_place,
                version: 0,
                area: record.area.and_then(|area| names.id(area)),
                behind: point(record.behind),
                corners: record.corners.into_iter().map(corner).collect(),
            };
            // With no action it may be about to stroll. If it was bound farther, a patch has ended its action.
            let stroll = self.edit.tables.characters[agent.character].stroll;
            let is_stranded = self.is_patch
                && agent.activity.is_none()
                && (agent.motion.way.area.is_some()
                    || stand.distance(agent.motion.location) > 2.0 * stroll);
            state.travellers.set(handle, &agent.motion.way);
            self.edit.set_stand(handle, stand);
            if is_stranded {
                self.edit.end_way(handle);
            }
            Ok(())
        })
    }
}
