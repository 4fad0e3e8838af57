//! Groups.

use serde::Serialize;

use super::Stocks;
use crate::handle::GroupHandle;
use crate::lists::List;

#[derive(Serialize)]
pub(crate) struct Group {
    pub name: Box<str>,
    /// Whether each other group's members may use what this group owns, as set by the game. These
    /// override the scenario's.
    pub permissions: List<(GroupHandle, bool)>,
    pub stocks: Stocks,
}
