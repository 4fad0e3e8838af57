//! Version and status codes
//!
//! Every function but conatus_version returns a conatus_status. Anything other than CONATUS_OK
//! means that the call was refused, and conatus_error_message says why.

/// The release that this header describes, as major * 1000000 + minor * 1000 + patch.
pub const CONATUS_VERSION: u32 = 2_000;

/// Returns the CONATUS_VERSION of the library that is loaded. Check it at start-up, and refuse
/// a library whose version is lower than your header's, since it may lack functions.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_version() -> u32 {
    CONATUS_VERSION
}

/// Says whether a call succeeded and, if it did not, what kind of error it met.
pub type conatus_status = u32;
/// The call succeeded.
pub const CONATUS_OK: conatus_status = 0;
/// An argument is null, out of range, not finite or not UTF-8, or does not suit the thing that
/// the call is about.
pub const CONATUS_INVALID_ARGUMENT: conatus_status = 1;
/// A handle is null, is of the wrong sort, comes from another world, or refers to something
/// that has been removed or destroyed.
pub const CONATUS_STALE_HANDLE: conatus_status = 2;
/// The report came late or twice: the agent has moved on from that ticket. The report was
/// ignored, and you can ignore this status.
pub const CONATUS_STALE_TICKET: conatus_status = 3;
/// Nothing has that name or id.
pub const CONATUS_NOT_FOUND: conatus_status = 4;
/// The scenario has errors. The error message lists them all.
pub const CONATUS_BAD_SCENARIO: conatus_status = 5;
/// The call would exceed one of the library's limits. The error message says which.
pub const CONATUS_LIMIT: conatus_status = 6;
/// The bytes are not a save or a recording that this release can open.
pub const CONATUS_BAD_SAVE: conatus_status = 7;
/// The result does not fit in your buffer. Only the count or length that it needs was written.
pub const CONATUS_SHORT_BUFFER: conatus_status = 8;
/// Conatus met a bug of its own, which Rust also prints to stderr. The world of that call is
/// disabled: every later call on it gives this status, and it can only be destroyed. Other
/// worlds are unharmed.
pub const CONATUS_PANIC: conatus_status = 9;
/// The job system or the allocator cannot be replaced, because it is in use.
pub const CONATUS_BUSY: conatus_status = 10;
/// This build of the library lacks a feature that the call needs. The error message names it.
pub const CONATUS_UNSUPPORTED: conatus_status = 11;
