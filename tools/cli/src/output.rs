//! Writing files without losing what they held.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::{Builder, NamedTempFile};

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Keeps a slip on the command line from destroying a file that the run needs.
pub fn check_apart<'a>(output: &Path, others: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
    let is_output = |other: &PathBuf| {
        let is_linked = || same_file::is_same_file(output, other).unwrap_or(false);
        resolve(other) == resolve(output) || (output.is_file() && other.is_file() && is_linked())
    };
    let is_apart = !others.into_iter().any(is_output);
    ensure!(
        is_apart,
        "{}: this run has another use for that file; choose another name",
        cannot_write(output)
    );
    Ok(())
}

/// Finds out before a long run, and not after it, that [`replace`] would fail.
pub fn check_replaceable(path: &Path) -> Result<()> {
    let is_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(!is_folder, "{}: give a file's name, not a folder's", cannot_write(path));
    temp_file_for(&resolve(path)).map(drop).with_context(|| cannot_write(path))
}

/// Whatever goes wrong, the file holds either all of `bytes` or what it held before.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = |target: &Path| -> Result<()> {
        let mut temp_file = temp_file_for(target)?;
        temp_file.as_file_mut().write_all(bytes)?;
        temp_file.as_file().sync_all()?;
        temp_file.persist(target).map_err(io::Error::from)?;
        Ok(())
    };
    write(&resolve(path)).with_context(|| cannot_write(path))
}

/// An empty file in the same folder, since only there can a rename replace `target` in one step.
fn temp_file_for(target: &Path) -> Result<NamedTempFile> {
    let temp_file = Builder::new().make_in(folder_of(target), |path| File::create_new(path))?;
    if let Ok(old) = target.metadata() {
        ensure!(old.is_file(), "it is not a plain file");
        ensure!(!old.permissions().readonly(), "it is read-only");
        temp_file.as_file().set_permissions(old.permissions())?;
    }
    Ok(temp_file)
}

/// Follows links, as far as the path exists.
fn resolve(path: &Path) -> PathBuf {
    let in_folder = || Some(fs::canonicalize(folder_of(path)).ok()?.join(path.file_name()?));
    fs::canonicalize(path).ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
