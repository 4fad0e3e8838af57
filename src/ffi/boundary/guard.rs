//! What every export goes through: a refusal or a panic becomes a status and the thread's message.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::failure::{Failure, Result, required};
use crate::ffi::status::{CONATUS_OK, CONATUS_PANIC, conatus_status};

thread_local! {
    static MESSAGE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Runs the body of an export.
pub fn guard(call: impl FnOnce() -> Result) -> conatus_status {
    let mut call = Some(call);
    guard_dyn(&mut || call.take().expect("it is called once")())
}

/// Not generic, so that it is compiled only once.
#[inline(never)]
fn guard_dyn(call: &mut dyn FnMut() -> Result) -> conatus_status {
    let Err(Failure { status, message }) = catch_panic(call) else { return CONATUS_OK };
    // A call from a thread's last destructors finds no message to set, and still gets its status.
    MESSAGE.try_with(|last| last.replace(message)).ok();
    status
}

/// Runs the body of an export that has one result. The place for it is checked first.
pub fn answer<T>(out: Option<&mut T>, call: impl FnOnce() -> Result<T>) -> conatus_status {
    guard(|| deliver(out, call))
}

pub fn deliver<T>(out: Option<&mut T>, call: impl FnOnce() -> Result<T>) -> Result {
    let out = required("the result", out)?;
    *out = call()?;
    Ok(())
}

/// Why this thread's last refused call was refused.
pub fn last_message() -> String {
    MESSAGE.try_with(|last| last.borrow().clone()).unwrap_or_default()
}

pub(super) fn catch_panic<T>(call: impl FnOnce() -> Result<T>) -> Result<T> {
    // Only a world can be left half changed, and `SharedWorld` then keeps everyone from it.
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause is known");
        Err(Failure { status: CONATUS_PANIC, message: format!("a fault in Conatus: {cause}") })
    })
}
