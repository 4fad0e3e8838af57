//! The last error

use super::boundary::{Buffer, c_char, last_message, size_t};
use super::status::{CONATUS_OK, conatus_status};

/// Why the calling thread's last refused call was refused; empty if none has been.
///
/// Calls that succeed leave the message as it is, and so does this one, even if it fails.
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
