//! Where things are, and how to get from one to another.

mod cell;
mod crowd;
mod graph;
mod hazard;
mod listing;
mod map;
mod nearest;
mod path;
mod path_memory;
mod point_index;
mod positions;
mod route;
mod sites;
mod ways;

pub(crate) use cell::{Cell, cell_of, cells_within, coarse_cells};
pub(crate) use crowd::Crowd;
pub(crate) use graph::guarded_kinds;
pub(crate) use hazard::Hazard;
pub(crate) use listing::{Bounds, Owners, Vacancy};
pub(crate) use map::{Ground, Map};
pub(crate) use nearest::Extent;
pub(crate) use point_index::PointIndex;
pub(crate) use positions::Positions;
pub(crate) use route::{Route, Traveller};
pub(crate) use sites::Sites;
pub(crate) use ways::{Barred, Crossing, Portal, Waypoint};
