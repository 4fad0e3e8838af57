//! Which areas can be got to from which, while some kinds of portal are shut.

use std::sync::Arc;

use parking_lot::Mutex;
use smallvec::SmallVec;

use super::ways::{Barred, Portal};
use crate::handle::{Arena, PortalHandle};
use crate::ids::{AreaId, Id, Position};
use crate::index::components;
use crate::scenario::Tables;

/// For each mask of barred kinds that has been asked about since a portal last changed.
#[derive(Default)]
pub(super) struct Reaches(Mutex<Vec<(u64, Arc<Groups>)>>);

type Portals = Arena<PortalHandle, Portal>;

/// The areas in groups, within which two-way portals lead everywhere.
struct Groups {
    of_area: Vec<u32>,
    /// Sorted by group.
    members: Vec<(u32, AreaId)>,
    one_ways: Vec<[u32; 2]>,
}

/// The areas that can be got to from one.
pub(crate) struct Reach {
    all: Arc<Groups>,
    groups: SmallVec<[u32; 4]>,
}

impl Reach {
    pub fn contains(&self, area: AreaId) -> bool {
        self.groups.contains(&self.all.of_area[area.position()])
    }

    pub fn areas(&self) -> impl Iterator<Item = AreaId> {
        let members = &self.all.members;
        self.groups.iter().flat_map(|group| {
            let from_first = members[members.partition_point(|member| member.0 < *group)..].iter();
            from_first.take_while(|member| member.0 == *group).map(|member| member.1)
        })
    }
}

impl Reaches {
    pub fn clear(&mut self) {
        self.0.get_mut().clear();
    }

    /// `kinds` is a mask of the guarded kinds of portal that are shut.
    pub fn get(&self, portals: &Portals, tables: &Tables, from: AreaId, kinds: u64) -> Reach {
        let mut known = self.0.lock();
        let at = known.iter().position(|entry| entry.0 == kinds).unwrap_or_else(|| {
            known.push((kinds, Arc::new(Groups::new(portals, tables, kinds))));
            known.len() - 1
        });
        let all = known[at].1.clone();
        let mut groups = SmallVec::from_elem(all.of_area[from.position()], 1);
        while let Some([_, beyond]) =
            all.one_ways.iter().find(|[from, to]| groups.contains(from) && !groups.contains(to))
        {
            groups.push(*beyond);
        }
        Reach { all, groups }
    }
}

impl Groups {
    fn new(portals: &Portals, tables: &Tables, kinds: u64) -> Self {
        let barred = Barred { kinds, ..Barred::default() };
        let ways = |one_way: bool| {
            let portals = portals.iter().filter(|(handle, portal)| {
                portal.enabled && !barred.bars(tables, *handle, portal.kind)
            });
            let alike = portals.filter(move |(_, it)| tables.portals[it.kind].one_way == one_way);
            alike.map(|(_, portal)| portal.ends.map(|end| end.area.index()))
        };
        let of_area = components(tables.area_count, ways(false));
        let one_ways = ways(true).map(|ends| ends.map(|area| of_area[area as usize])).collect();
        let mut members = Vec::from_iter(of_area.iter().copied().zip((0..).map(AreaId::new)));
        members.sort_unstable();
        Self { of_area, members, one_ways }
    }
}
