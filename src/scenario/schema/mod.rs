//! Makes `schema/conatus.schema.json` from what the loader does, so that no list of keys is kept.
//!
//! The readers note the forms of each key as they load `sampler.conatus.toml`. `shape` gathers the
//! notes, `manual` finds each key's description in `docs/`, and `json` writes both out,
//! with `forms` for the values.
//!
//! A crate such as schemars derives a schema from Rust types, and the loader has none to derive from:
//! it asks layered tables for one key at a time, with bounds and defaults that depend on other keys.

mod forms;
mod json;
mod manual;
mod shape;
mod tests;

use std::fs;
use std::path::{Path, PathBuf};

use super::Scenario;
use super::read::survey::survey;

const SAMPLER: &str = "src/scenario/schema/sampler.conatus.toml";
const PAGES: [&str; 8] =
    ["scenarios", "life", "plans", "rules", "senses", "skills", "together", "tuning"];

fn generate() -> String {
    json::write(&shape(), &manual())
}

fn shape() -> shape::Shape {
    shape::Shape::gather(survey(|| {
        Scenario::from_text(&read(SAMPLER)).unwrap_or_else(|error| panic!("{error}"));
    }))
}

fn manual() -> manual::Manual {
    let mut manual = manual::Manual::default();
    PAGES.iter().for_each(|page| manual.add_page(&read(format!("docs/{page}.md"))));
    manual
}

fn in_repository(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: impl AsRef<Path>) -> String {
    let path = in_repository(path);
    let text = fs::read_to_string(&path).unwrap_or_else(|it| panic!("{}: {it}", path.display()));
    text.replace("\r\n", "\n")
}
