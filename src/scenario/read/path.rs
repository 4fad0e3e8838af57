//! The dotted paths by which keys and parameters are known.

use std::cell::RefCell;

/// A path one key longer. A key that would blur the path goes in quotes.
pub(in crate::scenario) fn join(path: &str, key: &str) -> String {
    let mut joined = String::with_capacity(path.len() + 1 + key.len());
    write_joined(&mut joined, path, key);
    joined
}

fn write_joined(joined: &mut String, path: &str, key: &str) {
    joined.push_str(path);
    if !path.is_empty() {
        joined.push('.');
    }
    if key.bytes().any(|byte| matches!(byte, b'.' | b'"')) {
        joined.extend(["\"", &key.replace('\\', "\\\\").replace('"', "\\\""), "\""]);
    } else {
        joined.push_str(key);
    }
}

/// Room for a path that is only looked up, so that it need not be allocated.
#[derive(Default)]
pub(super) struct PathBuffer(RefCell<String>);

impl PathBuffer {
    pub fn with_joined<T>(&self, path: &str, key: &str, look_up: impl FnOnce(&str) -> T) -> T {
        let mut joined = self.0.borrow_mut();
        joined.clear();
        write_joined(&mut joined, path, key);
        look_up(&joined)
    }
}
