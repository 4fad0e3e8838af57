//! What the designer expects of the agents' lives. No agent knows of it.

use serde::Serialize;

use crate::ids::{ActionId, GroupId, TagId};
use crate::logic::{Days, Guard};

/// One measure of an `[[expect]]`.
#[derive(Clone, Debug)]
pub struct Expectation {
    /// Its `name`, or else its keys in words.
    pub text: String,
    /// What is measured.
    pub measure: Measure,
    /// The least and the most that it may be.
    pub range: [f64; 2],
    /// Seconds that its hours last: above zero, and a day at most.
    pub length: f64,
    /// Seconds after midnight at which they begin.
    pub(crate) from: f64,
    /// The weekdays on which they begin.
    pub(crate) days: Days,
    /// Empty for everyone.
    pub(crate) who: Vec<Whom>,
    pub(crate) does: Vec<ActionId>,
    pub(crate) holds: Option<Guard>,
}

/// Each is a mean over the agents, and is named after its key.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Measure {
    Share,
    TimesADay,
    HoursADay,
}

#[derive(Clone, Debug)]
pub(crate) enum Whom {
    Tag(TagId),
    Group(GroupId),
    /// The agent of this name, or those that have it with a number after it.
    Named(String),
}
