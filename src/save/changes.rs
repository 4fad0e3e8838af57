//! The report of what a changed scenario did to a saved world.

use std::fmt;

use indexmap::IndexMap;

/// What became of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ChangeKind {
    /// The scenario has no place for it any more.
    Dropped = 1,
    /// The save knew nothing of it, so it starts as the scenario says.
    Defaulted = 2,
    /// It was found under a `was` name.
    Renamed = 3,
    /// The scenario newly places it.
    Placed = 4,
    /// It stands somewhere else now.
    Moved = 5,
    /// The layout gives it other properties or another owner.
    Retuned = 6,
}

/// One line of the report.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// What became of it.
    pub kind: ChangeKind,
    /// What it is, in words.
    pub subject: String,
    /// How many times this happened.
    pub count: u64,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.kind {
            ChangeKind::Dropped => "dropped",
            ChangeKind::Defaulted => "defaulted",
            ChangeKind::Renamed => "renamed",
            ChangeKind::Placed => "placed",
            ChangeKind::Moved => "moved",
            ChangeKind::Retuned => "retuned",
        };
        write!(f, "{verb} {}", self.subject)?;
        if self.count > 1 { write!(f, " ({} times)", self.count) } else { Ok(()) }
    }
}

#[derive(Default)]
pub(super) struct Changes(IndexMap<(ChangeKind, String), u64>);

impl Changes {
    pub fn note(&mut self, kind: ChangeKind, subject: String) {
        *self.0.entry((kind, subject)).or_default() += 1;
    }

    pub fn into_report(self) -> Vec<Change> {
        self.0.into_iter().map(|((kind, subject), count)| Change { kind, subject, count }).collect()
    }
}
