//! Memory: a custom allocator, and heap usage
//!
//! These calls need a library that was built with the Cargo feature `allocator`, as every released
//! one is. In any other build they return CONATUS_UNSUPPORTED.

use std::ffi::c_void;

use super::boundary::*;
use super::status::{CONATUS_BUSY, CONATUS_UNSUPPORTED, conatus_status};

/// Your allocation function. It returns `size` bytes at an address that is a multiple of
/// `alignment`. The size is never zero, and the alignment is a power of two. Returning null
/// ends the process, as running out of memory does.
pub type conatus_allocate =
    Option<unsafe extern "C" fn(user: *mut c_void, size: size_t, alignment: size_t) -> *mut c_void>;

/// Your deallocation function. It is given a block, and the size and alignment that the block
/// was allocated with.
pub type conatus_deallocate = Option<
    unsafe extern "C" fn(user: *mut c_void, block: *mut c_void, size: size_t, alignment: size_t),
>;

/// Makes Conatus take all its heap memory from your functions, for every world and scenario.
/// `user` is passed to both.
///
/// Call this first: only conatus_version and conatus_get_heap_bytes may come before it. Once
/// Conatus has allocated, it keeps the allocator that it has, and a call with any other gives
/// CONATUS_BUSY.
///
/// Your functions are called on every thread that runs Conatus, several at once, and must not
/// call Conatus. They must keep working until the library is unloaded and every thread that
/// called it has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_set_allocator(
    allocate: conatus_allocate,
    deallocate: conatus_deallocate,
    user: *mut c_void,
) -> conatus_status {
    guard(|| {
        let heap = heap()?;
        let allocate = required("`allocate`", allocate)?;
        let deallocate = required("`deallocate`", deallocate)?;
        // SAFETY: the game vouches for its functions for as long as the library is in use.
        if heap.adopt(unsafe { GameAllocator::new(allocate, deallocate, user) }) {
            return Ok(());
        }
        let message = "Conatus already uses another allocator: set yours before any other call";
        Err(Failure { status: CONATUS_BUSY, message: message.into() })
    })
}

/// Gets the bytes of heap that the whole library holds, whether or not you have set an
/// allocator.
///
/// The allocator's own overhead for each block is not counted. The call is cheap enough for
/// every frame.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_get_heap_bytes(bytes: Option<&mut u64>) -> conatus_status {
    answer(bytes, || Ok(heap()?.bytes() as u64))
}

fn heap() -> Result<&'static Heap> {
    cfg!(feature = "allocator").then_some(&HEAP).ok_or_else(|| Failure {
        status: CONATUS_UNSUPPORTED,
        message: "this library was built without the Cargo feature `allocator`".into(),
    })
}
