//! The dotted paths by which keys and parameters are known.

/// A path one key longer. A key that would blur the path goes in quotes.
pub(in crate::scenario) fn join(path: &str, key: &str) -> String {
    let dot = if path.is_empty() { "" } else { "." };
    if key.contains(['.', '"']) {
        format!("{path}{dot}\"{}\"", key.replace('\\', "\\\\").replace('"', "\\\""))
    } else {
        [path, dot, key].concat()
    }
}
