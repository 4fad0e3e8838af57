//! `conatus new`.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use crate::files::SUFFIX;
use crate::output::cannot_write;
use crate::terminal::print;

const STARTER: &str = include_str!("starter.conatus.toml");

pub fn new(name: &Path) -> Result<()> {
    let mut path = name.to_owned();
    if path.extension().is_none_or(|extension| extension != "toml") {
        path.as_mut_os_string().push(SUFFIX);
    }
    File::create_new(&path)
        .and_then(|mut file| file.write_all(STARTER.as_bytes()))
        .with_context(|| cannot_write(&path))?;
    print(format_args!("Wrote {0}. Next: conatus run {0}", path.display()))
}
