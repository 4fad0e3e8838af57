//! Reports of changes
//!
//! A report lists what a patched scenario did to a loaded or reloaded world, or to an imported
//! agent. Log it while you develop, to see what an old save loses.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Change, ChangeKind};

/// Says what a patched scenario did to something in a save.
pub type conatus_change_kind = u32;
/// It was dropped, because the scenario no longer has a place for it.
pub const CONATUS_CHANGE_DROPPED: conatus_change_kind = 1;
/// The save did not have it, so it starts as the scenario says.
pub const CONATUS_CHANGE_DEFAULTED: conatus_change_kind = 2;
/// It was renamed, and was found by a former name that the scenario lists under `was`.
pub const CONATUS_CHANGE_RENAMED: conatus_change_kind = 3;
/// It was added, because the scenario places it and the save's did not.
pub const CONATUS_CHANGE_PLACED: conatus_change_kind = 4;
/// It was moved to another place.
pub const CONATUS_CHANGE_MOVED: conatus_change_kind = 5;
/// The scenario's layout gives it other properties or another owner.
pub const CONATUS_CHANGE_RETUNED: conatus_change_kind = 6;

/// One entry of a report of changes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_change {
    /// How many times this change was made.
    pub count: u64,
    /// What kind of change it was.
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

/// Lists the entries of a report. There are none if the scenario has not changed.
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

/// Gets the text that names what an entry is about. `index` counts from zero.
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

/// Gets a whole entry as one line of text, for a log. `index` counts from zero.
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

/// Destroys a report of changes.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_changes_destroy(changes: conatus_changes) -> conatus_status {
    guard(|| CHANGES.remove(changes))
}
