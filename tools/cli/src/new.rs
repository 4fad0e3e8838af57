//! `conatus new`. The starters for each kind of game are the manual's recipes.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};

use crate::files::SUFFIX;
use crate::output::cannot_write;
use crate::terminal::print;

const GENERAL_STARTER: &str = include_str!("starter.conatus.toml");

static RECIPES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../scenarios/recipes");

#[derive(Clone, Copy)]
pub struct Starter {
    kind: &'static str,
    text: &'static str,
}

impl Starter {
    fn all() -> impl Iterator<Item = Self> {
        RECIPES.files().filter_map(|file| {
            let kind = file.path().to_str()?.strip_suffix(SUFFIX)?;
            Some(Self { kind, text: file.contents_utf8()? })
        })
    }

    /// Reads `--starter`. A list of possible values would show only the names in its error.
    pub fn parse(kind: &str) -> Result<Self, String> {
        Self::all()
            .find(|starter| starter.kind.eq_ignore_ascii_case(kind))
            .ok_or_else(|| format!("there is no such starter\n\n{}", Self::list()))
    }

    /// Each kind, with the comment in its file's first line, which says what game it is for.
    pub fn list() -> String {
        let width = Self::all().map(|starter| starter.kind.len()).max().unwrap_or_default();
        let rows = Self::all().map(|Self { kind, text }| {
            let purpose = text.lines().next().unwrap_or_default().trim_start_matches(['#', ' ']);
            format!("\n  {kind:width$}  {purpose}")
        });
        format!("Starters:{}", String::from_iter(rows))
    }
}

pub fn new(name: &Path, starter: Option<Starter>) -> Result<()> {
    let mut path = name.to_owned();
    if path.extension().is_none_or(|extension| extension != "toml") {
        path.as_mut_os_string().push(SUFFIX);
    }
    let text = starter.map_or(GENERAL_STARTER, |starter| starter.text);
    File::create_new(&path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| cannot_write(&path))?;
    print(format_args!("Wrote {0}. Next: conatus run {0}", path.display()))?;
    if starter.is_none() {
        let kinds = Vec::from_iter(Starter::all().map(|starter| starter.kind)).join(", ");
        print(format_args!(
            "To start from one kind of game, add --starter with one of: {kinds}.\n\
             `conatus new --help` says what each is for."
        ))?;
    }
    Ok(())
}
