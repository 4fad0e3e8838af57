//! Groups.

use serde::Serialize;

use super::Stocks;
use crate::handle::GroupHandle;
use crate::lists::List;

#[derive(Serialize)]
pub(crate) struct Group {
    pub name: Box<str>,
    /// The game's rulings on whose members may use what it owns. They override the scenario's.
    pub permissions: List<(GroupHandle, bool)>,
    pub stocks: Stocks,
}
