//! Views of the host's memory. Making one is the unsafe step; using one checks all that can be.

use std::{iter, ptr, slice};

use super::failure::{Failure, Result, null, required};
use super::{c_char, size_t};
use crate::ffi::status::CONATUS_SHORT_BUFFER;

/// A struct from an older header is shorter than this release's, by whole fields.
pub(super) fn check_size<T>(what: &str, size: usize) -> Result {
    // No struct that grows is as short as a pointer, whose `sizeof` is easily passed by mistake.
    let could_be_older = size > 8 && size.is_multiple_of(4);
    if size >= size_of::<T>() || could_be_older { Ok(()) } else { Err(too_short::<T>(what, size)) }
}

fn too_short<T>(what: &str, size: usize) -> Failure {
    Failure::invalid(format!(
        "the struct's size is {size} for {what}, but must be its sizeof, which is {} in this release",
        size_of::<T>()
    ))
}

fn check_extent<T>(what: &str, start: *const T, stride: usize, count: usize) -> Result {
    if count.checked_mul(stride).is_none_or(|bytes| bytes > isize::MAX as usize) {
        let message =
            format!("{what} cannot fit in memory: {count} items with a stride of {stride}");
        return Err(Failure::invalid(message));
    }
    if start.is_null() && count > 0 { Err(null(what)) } else { Ok(()) }
}

/// Items that the host passes in. Each must be whole, so the release that first adds a field to
/// `conatus_body_state` must also read the shorter items of older headers, filled out with zeros.
#[derive(Clone, Copy)]
pub struct Array<T> {
    start: *const T,
    stride: usize,
    count: usize,
}

impl<T: Copy> Array<T> {
    /// # Safety
    /// As for [`strided`](Self::strided).
    pub unsafe fn new(start: *const T, count: size_t) -> Self {
        Self { start, stride: size_of::<T>(), count }
    }

    /// # Safety
    /// `start` is null, or `count` items can be read from it for as long as this lives.
    pub unsafe fn strided(start: *const T, stride: size_t, count: size_t) -> Self {
        Self { start, stride, count }
    }

    pub fn items(self, what: &str) -> Result<impl ExactSizeIterator<Item = T> + Clone> {
        if self.stride < size_of::<T>() {
            return Err(too_short::<T>(what, self.stride));
        }
        check_extent(what, self.start, self.stride, self.count)?;
        // SAFETY: the layout is sound, and the index is within the count that was vouched for.
        let read = move |at| unsafe { self.start.byte_add(at * self.stride).read_unaligned() };
        Ok((0..self.count).map(read))
    }
}

impl Array<u8> {
    pub fn bytes<'a>(self, what: &str) -> Result<&'a [u8]> {
        check_extent(what, self.start, 1, self.count)?;
        if self.count == 0 {
            return Ok(&[]);
        }
        // SAFETY: the pointer is not null, and no export keeps the bytes beyond its call.
        Ok(unsafe { slice::from_raw_parts(self.start, self.count) })
    }
}

/// Room that the host gives for results. A struct from an older header gets the fields that it has.
pub struct Buffer<T> {
    start: *mut T,
    stride: usize,
    capacity: usize,
}

impl<T: Copy> Buffer<T> {
    /// # Safety
    /// As for [`strided`](Self::strided).
    pub unsafe fn new(start: *mut T, capacity: size_t) -> Self {
        Self { start, stride: size_of::<T>(), capacity }
    }

    /// # Safety
    /// `start` is null, or `capacity` items can be written to it for as long as this lives. An item
    /// has the size of a `T`, or of the stride if that is less.
    pub unsafe fn strided(start: *mut T, stride: size_t, capacity: size_t) -> Self {
        Self { start, stride, capacity }
    }

    /// Draws no more items than there is room for, and says how many.
    pub fn fill(self, items: impl IntoIterator<Item = T>) -> Result<usize> {
        self.check()?;
        let mut written = 0;
        for item in items.into_iter().take(self.capacity) {
            // SAFETY: the index is within the capacity that was vouched for, and no more than a
            // stride is written.
            unsafe {
                let place = self.start.byte_add(written * self.stride);
                if self.stride >= size_of::<T>() {
                    place.write_unaligned(item);
                } else {
                    ptr::copy_nonoverlapping(
                        (&raw const item).cast::<u8>(),
                        place.cast(),
                        self.stride,
                    );
                }
            }
            written += 1;
        }
        Ok(written)
    }

    pub fn put(self, item: T) -> Result {
        self.fill([item]).map(drop)
    }

    /// Writes all the items or none, and their number either way.
    ///
    /// It allocates only if the items cannot be counted in advance.
    pub fn put_list(self, items: impl Iterator<Item = T>, count: Option<&mut size_t>) -> Result {
        self.put_list_dyn(&mut { items }, count)
    }

    fn put_list_dyn(
        self,
        items: &mut dyn Iterator<Item = T>,
        count: Option<&mut size_t>,
    ) -> Result {
        let count = required("the count", count)?;
        self.check()?;
        let (least, most) = items.size_hint();
        if most != Some(least) {
            return self.put_list(Vec::from_iter(items).into_iter(), Some(count));
        }
        *count = least;
        self.put_all(least, items)
    }

    fn put_all(self, needed: usize, items: impl Iterator<Item = T>) -> Result {
        if needed > self.capacity {
            let message =
                format!("the buffer's capacity is {}, but must be {needed} or more", self.capacity);
            return Err(Failure { status: CONATUS_SHORT_BUFFER, message });
        }
        self.fill(items).map(drop)
    }

    fn check(&self) -> Result {
        check_size::<T>("the result", self.stride)?;
        check_extent("the result", self.start, self.stride, self.capacity)
    }
}

impl Buffer<u8> {
    pub fn put_bytes(self, bytes: &[u8], count: Option<&mut size_t>) -> Result {
        let count = required("the count", count)?;
        self.check()?;
        *count = bytes.len();
        self.put_all(bytes.len(), bytes.iter().copied())
    }
}

impl Buffer<c_char> {
    /// Writes all the text and a zero byte or nothing, and its length either way.
    pub fn put_text(self, text: &str, length: Option<&mut size_t>) -> Result {
        self.check()?;
        if let Some(length) = length {
            *length = text.len();
        }
        self.put_all(text.len() + 1, text.bytes().chain(iter::once(0)).map(|byte| byte as c_char))
    }
}
