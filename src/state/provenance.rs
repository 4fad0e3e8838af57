//! What came from the scenario and what the game changed, so that a patch can tell them apart.

use crate::handle::*;

/// What each entry of the scenario's layout became, by its position there.
///
/// A stale handle is something that has since been removed, and is not to be placed again.
#[derive(Default)]
pub(crate) struct Placements {
    pub objects: Vec<ObjectHandle>,
    pub agents: Vec<Vec<AgentHandle>>,
    pub portals: Vec<PortalHandle>,
    pub dangers: Vec<DangerHandle>,
    pub waypoints: Vec<WaypointHandle>,
    pub jobs: Vec<JobHandle>,
}

/// A parameter that the game has set.
#[derive(Clone)]
pub(crate) struct Tuned {
    pub path: String,
    pub value: f64,
    /// What the scenario's text said at the time.
    pub written: f64,
}
