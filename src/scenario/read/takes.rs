//! The macro by which readers describe their keys to the JSON Schema.

/// Tells the JSON Schema of a `survey::Form` that a key takes. Outside tests it is no code at all.
///
/// The typed readers do so by themselves. Only code that looks at a `Node` directly needs to.
macro_rules! takes {
    ($section:expr, $key:expr, $($form:tt)+) => {
        #[cfg(test)]
        {
            use crate::scenario::read::survey::{Form, note};
            note($section.path(), $key, || Form::$($form)+);
        }
    };
}
pub(in crate::scenario) use takes;
