//! Hashes the engine's source, so that a recording can tell whether this very engine made it.

use std::path::Path;
use std::{fs, io};

use xxhash_rust::xxh3::Xxh3Default;

fn main() -> io::Result<()> {
    let mut hash = Xxh3Default::new();
    for folder in ["src", "scenarios/built-in"] {
        println!("cargo::rerun-if-changed={folder}");
        add(Path::new(folder), &mut hash)?;
    }
    println!("cargo::rustc-env=CONATUS_SOURCE_HASH={:08x}", hash.digest() as u32);
    Ok(())
}

/// Line by line, so that a checkout with CRLF gives the same hash.
fn add(path: &Path, hash: &mut Xxh3Default) -> io::Result<()> {
    if path.is_dir() {
        let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        paths.iter().try_for_each(|path| add(path, hash))?;
    } else if path.extension().is_some_and(|ending| ending == "rs" || ending == "toml") {
        fs::read_to_string(path)?.lines().for_each(|line| hash.update(line.as_bytes()));
    }
    Ok(())
}
