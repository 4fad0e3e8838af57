//! Reading and writing files, with errors that name them.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// How a scenario's file name ends.
pub const SUFFIX: &str = ".conatus.toml";

/// The bytes of a file that has no more than `limit`.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let check = |bytes: u64| {
        ensure!(bytes <= limit as u64, "it is larger than the limit of {limit} bytes");
        Ok(())
    };
    let read = || -> Result<_> {
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        check(file.metadata()?.len())?;
        // A pipe has no size until it has been read.
        check(file.take(limit as u64 + 1).read_to_end(&mut bytes)? as u64)?;
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    String::from_utf8(read(path, limit)?)
        .with_context(|| format!("cannot read {}: save it as UTF-8", path.display()))
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Keeps a slip on the command line from destroying a file that the run needs.
pub fn check_apart<'a>(output: &Path, others: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
    let is_output = |other: &PathBuf| {
        let is_linked = || same_file::is_same_file(output, other).unwrap_or(false);
        other == output || (output.is_file() && other.is_file() && is_linked())
    };
    let is_apart = !others.into_iter().any(is_output);
    ensure!(is_apart, "{}: this run has another use for that file", cannot_write(output));
    Ok(())
}
