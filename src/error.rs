//! The one error type of the public API.

use std::fmt;

/// The result of a call that can be refused. A refused call changes nothing.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call was refused, for code to branch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument is out of range, not finite, or makes no sense for its subject.
    InvalidArgument,
    /// A handle is null, belongs to something that is gone, or comes from another world.
    StaleHandle,
    /// The report answers a request that is no longer open. It was ignored.
    StaleTicket,
    /// Nothing has that name, id or key.
    NotFound,
    /// The scenario has errors. The message lists them all.
    Scenario,
    /// The call would pass one of the [`limits`](crate::limits).
    Limit,
    /// The bytes are no save or recording that this release can open.
    BadSave,
}

/// A refusal, with a message that names its cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidArgument, message)
    }

    pub(crate) fn not_found(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::NotFound, message)
    }

    /// The kind of cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause, in words.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
