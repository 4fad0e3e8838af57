//! A skip that is under way.

use super::Detail;
use crate::time::Beat;

#[derive(Clone, Copy, serde::Serialize)]
pub(crate) struct Skip {
    pub until: Beat,
    /// The detail in which agents live through it.
    pub detail: Detail,
}
