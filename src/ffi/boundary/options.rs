//! Option structs, as a program of any release lays them out.
//!
//! A struct grows only at its end, after any padding, so its size tells which fields it has. Zero
//! in a new field must ask for what earlier releases did, because they accept it without a look.

use std::ptr;

use super::failure::{Failure, Result, null};
use super::memory::check_size;
use super::size_t;

/// Far more than any struct will need. A greater size was never set, and is not to be read up to.
const MOST_BYTES: usize = 1024;

/// A struct that the host fills in.
///
/// # Safety
/// It is `repr(C)`, starts with its size as a `u32`, and any bits are valid in it.
pub unsafe trait OptionStruct: Copy {
    /// Its `size` may be anything.
    fn defaults() -> Self;
}

fn check_options_size<T>(size: usize) -> Result {
    if size > MOST_BYTES {
        return Err(Failure::invalid(format!(
            "the struct's size is {size}, which is not valid: fill it with its _default function"
        )));
    }
    check_size::<T>("the options", size)
}

/// Copies an option struct. The fields that an older header lacks take their defaults.
///
/// # Safety
/// `options` is null, or starts with a `u32` that counts its readable bytes.
pub unsafe fn read_options<T: OptionStruct>(options: *const T) -> Result<T> {
    if options.is_null() {
        return Err(null("the options"));
    }
    // SAFETY: every option struct starts with its size.
    let size = unsafe { options.cast::<u32>().read_unaligned() } as usize;
    check_options_size::<T>(size)?;
    let start = options.cast::<u8>();
    // SAFETY: each offset is below the size.
    let first_unknown = (size_of::<T>()..size).find(|&at| unsafe { start.add(at).read() } != 0);
    if let Some(offset) = first_unknown {
        return Err(Failure::invalid(format!(
            "the struct sets a field at byte {offset}, but this library knows only {} bytes of \
             it: use a library as new as the header",
            size_of::<T>()
        )));
    }
    let mut copy = T::defaults();
    // SAFETY: both have that many bytes, and any bits are valid in a `T`.
    unsafe { ptr::copy_nonoverlapping(start, (&raw mut copy).cast(), size.min(size_of::<T>())) };
    Ok(copy)
}

/// Fills exactly `size` bytes with the defaults. The fields that a newer header adds become zero.
///
/// # Safety
/// `options` is null, or `size` bytes can be written to it.
pub unsafe fn write_defaults<T: OptionStruct>(options: *mut T, size: size_t) -> Result {
    if options.is_null() {
        return Err(null("the options"));
    }
    check_options_size::<T>(size)?;
    let (defaults, start, known) = (T::defaults(), options.cast::<u8>(), size.min(size_of::<T>()));
    // SAFETY: every write is within `size`, which has room for a `u32`.
    unsafe {
        ptr::copy_nonoverlapping((&raw const defaults).cast(), start, known);
        start.add(known).write_bytes(0, size - known);
        start.cast::<u32>().write_unaligned(size as u32);
    }
    Ok(())
}
