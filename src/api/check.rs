//! Checks on what the host passes in.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::error::{Error, ErrorKind, Result};
use crate::geometry::{Rotation, Vec3};
use crate::handle::Handle;
use crate::limits;

pub(super) fn within<T: PartialOrd + Display>(
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Error::invalid(format!(
        "{what} must be from {} to {}, but is {value}",
        range.start(),
        range.end()
    )))
}

pub(super) fn number(what: &str, value: f64) -> Result<()> {
    within(what, value, -limits::AMOUNT..=limits::AMOUNT)
}

#[inline]
pub(super) fn point(what: &str, point: Vec3) -> Result<()> {
    sound(point.flaw(what))
}

#[inline]
pub(super) fn sound(flaw: Option<String>) -> Result<()> {
    flaw.map_or(Ok(()), |flaw| Err(Error::invalid(flaw)))
}

pub(super) fn at_most(what: &str, count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    Err(Error::new(ErrorKind::Limit, format!("there are too many {what}: the limit is {limit}")))
}

/// A `Rotation` is invalid only if it comes from a damaged recording, or its axis was not finite.
pub(super) fn rotation(rotation: Rotation) -> Result<()> {
    let is_sound = Rotation::from_quaternion(rotation.quaternion()) == Some(rotation);
    if is_sound {
        Ok(())
    } else {
        Err(Error::invalid(
            "the rotation is no unit quaternion; check that its axis and angle are finite",
        ))
    }
}

pub(super) fn name(name: &str) -> Result<()> {
    if name.len() <= limits::NAME_BYTES {
        return Ok(());
    }
    let message =
        format!("a name has at most {} bytes, but this has {}", limits::NAME_BYTES, name.len());
    Err(Error::new(ErrorKind::Limit, message))
}

pub(super) fn key(text: &str) -> Result<()> {
    if text.is_empty() {
        return Err(Error::invalid("a key's text cannot be empty"));
    }
    at_most("bytes in a key's text", text.len(), limits::KEY_BYTES)
}

/// The first of these things that bears the name.
pub(super) fn named<'a, H: Handle>(
    mut things: impl Iterator<Item = (H, &'a str)>,
    name: &str,
) -> Result<H> {
    let found = things.find(|thing| thing.1 == name).map(|thing| thing.0);
    found.ok_or_else(|| Error::not_found(format!("no {} is named `{name}`", H::WORD)))
}
