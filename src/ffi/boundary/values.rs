//! C's integers as the Rust API's handles, ids and enums, and back.

use super::failure::{Result, unknown_constant, wrong_sort};
use crate::ffi::basics::{CONATUS_NO_ID, conatus_handle, conatus_id};
use crate::{AnswerKind, Awareness, OddityKind, Phase, Rank, Reason, Trust};
use crate::{Body, Category, Detail, Error, Handle, Id, Outcome, Party};

/// The world checks it on use.
pub fn handle<H: Handle>(bits: conatus_handle) -> H {
    H::from_bits(bits)
}

pub fn unless_null<H: Handle>(bits: conatus_handle) -> Option<H> {
    (bits != 0).then(|| handle(bits))
}

pub fn or_null(handle: Option<impl Handle>) -> conatus_handle {
    handle.map_or(0, Handle::bits)
}

/// The world checks it on use.
pub fn id<I: Id>(index: conatus_id) -> I {
    I::new(index)
}

pub fn unless_no_id<I: Id>(index: conatus_id) -> Option<I> {
    (index != CONATUS_NO_ID).then(|| id(index))
}

pub fn or_no_id(id: Option<impl Id>) -> conatus_id {
    id.map_or(CONATUS_NO_ID, Id::index)
}

pub fn party(bits: conatus_handle) -> Result<Party> {
    (Handle::recognize(bits).map(Party::Agent))
        .or(Handle::recognize(bits).map(Party::Object))
        .or(Handle::recognize(bits).map(Party::Group))
        .ok_or_else(|| wrong_sort(bits, "an agent, an object or a group"))
}

pub fn party_unless_null(bits: conatus_handle) -> Result<Option<Party>> {
    (bits != 0).then(|| party(bits)).transpose()
}

pub fn party_or_null(party: Option<Party>) -> conatus_handle {
    match party {
        Some(Party::Agent(agent)) => agent.bits(),
        Some(Party::Object(object)) => object.bits(),
        Some(Party::Group(group)) => group.bits(),
        None => 0,
    }
}

/// An enum of the Rust API that crosses as its number.
pub trait Decode: Sized {
    fn decode(code: u32) -> Result<Self>;
}

macro_rules! decode_enums {
    ($($type:ident $what:literal,)*) => {$(
        impl Decode for $type {
            fn decode(code: u32) -> Result<Self> {
                Self::from_code(code).ok_or_else(|| unknown_constant($what, code))
            }
        }
    )*};
}

decode_enums! {
    Phase "phase",
    Outcome "outcome",
    Rank "rank",
    Body "body",
    Detail "detail",
    Reason "reason",
    Trust "trust",
    Awareness "awareness",
    AnswerKind "answer_kind",
    OddityKind "oddity_kind",
}

impl Decode for Category {
    fn decode(code: u32) -> Result<Self> {
        Self::ALL.get(code as usize).copied().ok_or_else(|| unknown_constant("category", code))
    }
}

pub fn nth<T>(what: &str, items: impl IntoIterator<Item = T>, index: usize) -> Result<T> {
    let missing = || Error::not_found(format!("there is no {what} number {index}")).into();
    items.into_iter().nth(index).ok_or_else(missing)
}
