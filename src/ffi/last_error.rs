//! Error messages
//!
//! Each thread has its own message, so read it on the thread that made the refused call.

use super::boundary::{Buffer, c_char, last_message, size_t};
use super::status::{CONATUS_OK, conatus_status};

/// Gets the reason why the calling thread's last refused call was refused. The text is empty if
/// no call has been refused.
///
/// A call that succeeds does not clear the message. This call never changes it, so you can ask
/// again with a larger buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_error_message(
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    buffer.put_text(&last_message(), length).map_or_else(|failure| failure.status, |()| CONATUS_OK)
}
