//! Why an export refuses a call: a status and a message.

use crate::ffi::status::*;
use crate::{Error, ErrorKind};

pub type Result<T = ()> = std::result::Result<T, Failure>;

/// An [`Error`], or one of the refusals that only C can meet.
#[derive(Clone, Debug)]
pub struct Failure {
    pub status: conatus_status,
    pub message: String,
}

impl Failure {
    #[cold]
    pub fn invalid(message: impl Into<String>) -> Self {
        Self { status: CONATUS_INVALID_ARGUMENT, message: message.into() }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::InvalidArgument => CONATUS_INVALID_ARGUMENT,
            ErrorKind::StaleHandle => CONATUS_STALE_HANDLE,
            ErrorKind::StaleTicket => CONATUS_STALE_TICKET,
            ErrorKind::NotFound => CONATUS_NOT_FOUND,
            ErrorKind::Scenario => CONATUS_BAD_SCENARIO,
            ErrorKind::Limit => CONATUS_LIMIT,
            ErrorKind::BadSave => CONATUS_BAD_SAVE,
        };
        Self { status, message: error.message().to_owned() }
    }
}

pub fn required<T>(what: &str, pointer: Option<T>) -> Result<T> {
    pointer.ok_or_else(|| null(what))
}

pub(super) fn null(what: &str) -> Failure {
    Failure::invalid(format!("the pointer for {what} is null"))
}

pub fn wrong_sort(bits: u64, wanted: &str) -> Failure {
    let fault = if bits == 0 { "null" } else { "of another sort" };
    Error::new(ErrorKind::StaleHandle, format!("the handle must be {wanted}, but is {fault}"))
        .into()
}

pub fn unknown_constant(what: &str, code: u32) -> Failure {
    Failure::invalid(format!("{code} is not a valid conatus_{what}"))
}
