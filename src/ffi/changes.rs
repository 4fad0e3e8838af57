//! Reports of changes
//!
//! What a changed scenario did to a loaded or reloaded world, or to an imported agent.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Change, ChangeKind};

/// What became of something.
pub type conatus_change_kind = u32;
/// The scenario has no place for it any more.
pub const CONATUS_CHANGE_DROPPED: conatus_change_kind = 1;
/// The save knew nothing of it, so it starts as the scenario says.
pub const CONATUS_CHANGE_DEFAULTED: conatus_change_kind = 2;
/// It was found under a `was` name.
pub const CONATUS_CHANGE_RENAMED: conatus_change_kind = 3;
/// The scenario newly places it.
pub const CONATUS_CHANGE_PLACED: conatus_change_kind = 4;
/// It stands somewhere else now.
pub const CONATUS_CHANGE_MOVED: conatus_change_kind = 5;
/// The layout gives it other properties or another owner.
pub const CONATUS_CHANGE_RETUNED: conatus_change_kind = 6;

/// One line of a report.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_change {
    /// How many times this happened.
    pub count: u64,
    pub kind: conatus_change_kind,
    pub padding: u32,
}

impl From<&Change> for conatus_change {
    fn from(change: &Change) -> Self {
        let kind = match change.kind {
            ChangeKind::Dropped => CONATUS_CHANGE_DROPPED,
            ChangeKind::Defaulted => CONATUS_CHANGE_DEFAULTED,
            ChangeKind::Renamed => CONATUS_CHANGE_RENAMED,
            ChangeKind::Placed => CONATUS_CHANGE_PLACED,
            ChangeKind::Moved => CONATUS_CHANGE_MOVED,
            ChangeKind::Retuned => CONATUS_CHANGE_RETUNED,
        };
        Self { count: change.count, kind, padding: 0 }
    }
}

/// Gives the host a report, if it asked for one.
pub fn write_changes(report: Vec<Change>, changes: Option<&mut conatus_changes>) -> Result {
    if let Some(changes) = changes {
        *changes = CHANGES.insert(report)?;
    }
    Ok(())
}

/// The lines of a report; none if the scenario is the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_changes_list(
    changes: conatus_changes,
    items: *mut conatus_change,
    stride: size_t,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let items = unsafe { Buffer::strided(items, stride, capacity) };
    guard(|| items.put_list(CHANGES.get(changes)?.iter().map(Into::into), count))
}

/// What one line is about, in words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_changes_get_subject(
    changes: conatus_changes,
    index: size_t,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    guard(|| buffer.put_text(&nth("change", CHANGES.get(changes)?.iter(), index)?.subject, length))
}

/// One whole line, for a log.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_changes_get_text(
    changes: conatus_changes,
    index: size_t,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    guard(|| {
        buffer.put_text(&nth("change", CHANGES.get(changes)?.iter(), index)?.to_string(), length)
    })
}

/// Gives up a report.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_changes_destroy(changes: conatus_changes) -> conatus_status {
    guard(|| CHANGES.remove(changes))
}
