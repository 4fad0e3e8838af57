//! Version and errors

/// The release that this header describes: major * 1000000 + minor * 1000 + patch.
pub const CONATUS_VERSION: u32 = 2_000;

/// The library's CONATUS_VERSION. Refuse a library whose version is less than your header's.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_version() -> u32 {
    CONATUS_VERSION
}

/// How a call went.
pub type conatus_status = u32;
/// It was done.
pub const CONATUS_OK: conatus_status = 0;
/// An argument is null, out of range, not finite, not UTF-8, or makes no sense for its subject.
pub const CONATUS_INVALID_ARGUMENT: conatus_status = 1;
/// A handle is null, of another sort, from another world, or belongs to something that is gone.
pub const CONATUS_STALE_HANDLE: conatus_status = 2;
/// The report answers a request that is no longer open. It was ignored, and no harm is done.
pub const CONATUS_STALE_TICKET: conatus_status = 3;
/// Nothing has that name or id.
pub const CONATUS_NOT_FOUND: conatus_status = 4;
/// The scenario has errors. The message lists them all.
pub const CONATUS_BAD_SCENARIO: conatus_status = 5;
/// The call would pass one of the library's limits. The message says which.
pub const CONATUS_LIMIT: conatus_status = 6;
/// The bytes are no save or recording that this release can open.
pub const CONATUS_BAD_SAVE: conatus_status = 7;
/// The result does not fit. Only its count or length was written.
pub const CONATUS_SHORT_BUFFER: conatus_status = 8;
/// A fault in Conatus, which Rust also prints to stderr. The world of that call gives this status
/// from now on, and can only be destroyed. Other worlds are unharmed.
pub const CONATUS_PANIC: conatus_status = 9;
/// What would be replaced is in use: a job system whose dispatch has not returned, or the allocator.
pub const CONATUS_BUSY: conatus_status = 10;
/// This build of the library lacks what the call needs. The message says what.
pub const CONATUS_UNSUPPORTED: conatus_status = 11;
