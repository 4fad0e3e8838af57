//! The `layers` suite: no files import each other in a circle, and each module of a crate uses
//! only those that `lib.rs` declares before it.

mod imports;
mod parse;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use petgraph::algo::{astar, tarjan_scc};
use petgraph::graphmap::DiGraphMap;
use xshell::Shell;

use imports::Imports;
use parse::Crate;

const CRATES: [&str; 2] = ["src", "bindings/godot/src"];

pub fn check(shell: &Shell) -> Result<()> {
    let faults = CRATES.iter().map(|folder| faults_in(shell, folder.as_ref()));
    let faults = faults.collect::<Result<Vec<_>>>()?.concat();
    ensure!(faults.is_empty(), "some imports go the wrong way:\n\n{}", faults.join("\n\n"));
    Ok(())
}

fn faults_in(shell: &Shell, folder: &Path) -> Result<Vec<String>> {
    let source = Crate::parse(shell, folder)?;
    let mut imports = imports::between_files(&source);
    // Taken out, since one of these would otherwise join whole layers into a single circle.
    let upward = imports.extract_if(.., |&(user, used), _| {
        source.layer_of(user).is_some_and(|layer| source.layer_of(used) > Some(layer))
    });
    let mut faults = Vec::from_iter(upward.map(|(files, names)| {
        format!("A module uses one that is declared after it:\n{}", describe(files, &names))
    }));
    faults.extend(circles(&imports));
    Ok(faults)
}

/// For each group of files that all reach each other: its shortest circle, and all its imports.
fn circles(imports: &Imports) -> Vec<String> {
    let graph = DiGraphMap::<&Path, ()>::from_edges(imports.keys().copied());
    let groups = tarjan_scc(&graph).into_iter().filter(|group| group.len() > 1);
    let report = |group: Vec<&Path>| {
        let inner =
            imports.iter().filter(|((user, used), _)| group.contains(user) && group.contains(used));
        let circles = inner.clone().filter_map(|(&(user, used), _)| {
            let (_, way_back) = astar(&graph, used, |file| file == user, |_| 1, |_| 0)?;
            Some([vec![user], way_back].concat())
        });
        let shortest = circles.min_by_key(Vec::len).unwrap_or_default();
        format!(
            "{} files import each other, as in {}:\n{}",
            group.len(),
            Vec::from_iter(shortest.iter().map(|file| file.display().to_string())).join(" -> "),
            Vec::from_iter(inner.map(|(&files, names)| describe(files, names))).join("\n")
        )
    };
    groups.map(report).collect()
}

fn describe((user, used): (&Path, &Path), names: &BTreeSet<&str>) -> String {
    let names = Vec::from_iter(names.iter().copied()).join(", ");
    format!("  {} uses {}: {names}", user.display(), used.display())
}
