//! The scenarios that are built into the command.

use conatus::Source;
use include_dir::{Dir, include_dir};

use crate::files::SUFFIX;

static SCENARIOS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../scenarios");

pub fn names() -> impl Iterator<Item = &'static str> {
    SCENARIOS.files().filter_map(|file| file.path().to_str()?.strip_suffix(SUFFIX))
}

pub fn source(name: &str) -> Option<Source> {
    let file = format!("{name}{SUFFIX}");
    Some(Source::new(&file, SCENARIOS.get_file(&file)?.contents_utf8()?))
}
