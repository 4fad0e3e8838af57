//! The licences that go with a library: ours, and those of all that is compiled into it.
//!
//! Each crate's own files are passed on whole. cargo-about keeps only the files that it recognises,
//! and so loses the copyright notices in libm's.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::{MetadataCommand, Package};
use spdx::{Expression, LicenseId, Licensee, ParseMode};
use xshell::{Shell, cmd};

use super::library::Library;
use super::platform::Platform;
use super::{Packing, files, toolchain};

pub const FILE: &str = "THIRD-PARTY-NOTICES.md";
const RUST_FILE: &str = "RUST-NOTICES.html";
const OURS: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

/// What a closed game may ship. Where a crate offers a choice, the earliest here is taken.
const PERMISSIVE: &[&str] =
    &["Apache-2.0", "MIT", "BSD-2-Clause", "BSD-3-Clause", "BSL-1.0", "ISC", "Unicode-3.0", "Zlib"];
/// The licence of godot-rust, which only the Godot addon may hold.
const MOZILLA: &str = "MPL-2.0";

struct Crate {
    package: Package,
    /// Those of its licences that it is used under.
    licences: Vec<LicenseId>,
    texts: Vec<String>,
}

impl Packing<'_> {
    /// [`add`], for a package that holds all its platforms.
    pub fn add_notices(&self, notices: &Path) -> Result<Vec<String>> {
        add(self.shell, self.library, self.platforms.iter().map(|it| it.0), notices)
    }
}

/// Writes the notices, and the licences beside them. Returns the names of all these files.
pub fn add<'a>(
    shell: &Shell,
    library: Library,
    platforms: impl IntoIterator<Item = &'a Platform>,
    notices: &Path,
) -> Result<Vec<String>> {
    let targets = platforms.into_iter().flat_map(|it| it.targets.iter().copied());
    let crates = linked_crates(shell, library, &Vec::from_iter(targets))?;
    shell.write_file(notices, describe(&crates)?)?;

    let rust = toolchain::sysroot(shell)?.join("share/doc/rust/COPYRIGHT-library.html");
    shell.copy_file(rust, notices.with_file_name(RUST_FILE))?;
    OURS.iter().try_for_each(|file| files::copy_into(shell, file, notices.with_file_name("")))?;
    let name = notices.file_name().context("the notices have no name")?.to_string_lossy();
    Ok(OURS.into_iter().chain([RUST_FILE, &name]).map(String::from).collect())
}

fn linked_crates(shell: &Shell, library: Library, targets: &[&str]) -> Result<Vec<Crate>> {
    let manifest = ["--locked", "--manifest-path", library.manifest()];
    let package = library.name().replace('_', "-");
    let targets = targets.iter().map(|target| format!("--target={target}"));
    // The metadata alone would also count what only tests, tools and macros use.
    let tree = cmd!(shell, "cargo tree {manifest...} --package {package} {targets...}");
    let tree = tree.args(["--edges=normal,no-proc-macro", "--prefix=none"]).read()?;
    let linked = BTreeSet::from_iter(tree.lines().filter_map(|line| {
        let (name, rest) = line.split_once(" v")?;
        Some((name, rest.split(' ').next()?))
    }));

    let metadata = cmd!(shell, "cargo metadata {manifest...} --format-version=1").read()?;
    let packages = MetadataCommand::parse(metadata)?.packages.into_iter().filter(|package| {
        package.source.is_some() && linked.contains(&(&package.name, &package.version.to_string()))
    });
    packages.map(|package| read_crate(shell, library, package)).collect()
}

fn read_crate(shell: &Shell, library: Library, package: Package) -> Result<Crate> {
    let licences = choose_licences(package.license.as_deref().unwrap_or_default(), library)
        .with_context(|| format!("the licence of the crate {} will not do", package.name))?;
    let mut texts = Vec::new();
    for file in shell.read_dir(package.manifest_path.with_file_name(""))? {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start)) && file.is_file()
        {
            texts.push(shell.read_file(file)?.replace('\r', ""));
        }
    }
    if texts.is_empty() {
        texts.extend(licences.iter().map(|licence| licence.text().to_owned()));
    }
    Ok(Crate { package, licences, texts })
}

/// The fewest licences that satisfy an SPDX expression, of those that `library` may hold.
fn choose_licences(expression: &str, library: Library) -> Result<Vec<LicenseId>> {
    let accepted = PERMISSIVE.iter().copied().chain((library == Library::Godot).then_some(MOZILLA));
    let accepted = accepted.map(Licensee::parse).collect::<Result<Vec<_>, _>>()?;
    // Older crates write `MIT/Apache-2.0`.
    let chosen =
        Expression::parse_mode(expression, ParseMode::LAX)?.minimized_requirements(&accepted)?;
    Ok(chosen.iter().filter_map(|requirement| requirement.license.id()).collect())
}

fn describe(crates: &[Crate]) -> Result<String> {
    let mut page = format!(
        "# Third-party notices\n\n\
         Conatus is under LICENSE-MIT or LICENSE-APACHE, as you prefer. Its library also holds the\n\
         code that is listed here. Ship this file, those two and {RUST_FILE} with your game.\n\n\
         ## Rust's standard library\n\n\
         It is under MIT OR Apache-2.0, and its source is at https://github.com/rust-lang/rust.\n\
         {RUST_FILE} has the Rust project's notices for it and for the crates within it.\n\n"
    );
    let source = |package: &Package| {
        package.repository.clone().with_context(|| format!("{} names no repository", package.name))
    };
    let is_mozillas = |used: &&Crate| used.licences.iter().any(|licence| licence.name == MOZILLA);
    let mozillas = Vec::from_iter(crates.iter().filter(is_mozillas));
    if !mozillas.is_empty() {
        page += "## Under the Mozilla Public License 2.0\n\n\
                 These crates are used unchanged, under the terms at https://mozilla.org/MPL/2.0/.\n\
                 A game that ships them, closed or not, must tell its players where their source is.\n\n";
        for Crate { package, .. } in mozillas {
            writeln!(page, "- {} {}: {}", package.name, package.version, source(package)?)?;
        }
        page += "\n";
    }

    page += "## Crates\n\n\
             A few come with no text of their own. For those, the licence's standard text is given\n\
             below, and the copyright is their authors'.\n\n\
             | Crate | Licence | Authors | Source |\n|---|---|---|---|\n";
    // Many share a text, but for its spacing.
    let mut texts = BTreeMap::<Vec<&str>, (Vec<&str>, &str)>::new();
    for Crate { package, texts: own_texts, .. } in crates {
        let Package { name, version, license, authors, .. } = package;
        let authors = Vec::from_iter(authors.iter().filter_map(|author| author.split(" <").next()));
        let (licence, authors) = (license.as_deref().unwrap_or_default(), authors.join(", "));
        writeln!(page, "| {name} {version} | {licence} | {authors} | {} |", source(package)?)?;
        for text in own_texts {
            texts.entry(text.split_whitespace().collect()).or_insert((vec![], text)).0.push(name);
        }
    }
    page += "\n## Licence texts\n";
    for (names, text) in BTreeSet::from_iter(texts.into_values()) {
        writeln!(
            page,
            "\n### {}\n\n````text\n{}\n````",
            names.join(", "),
            text.trim_matches('\n')
        )?;
    }
    Ok(page)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dist::platform::PLATFORMS;

    fn chosen(expression: &str, library: Library) -> Option<Vec<&'static str>> {
        Some(
            choose_licences(expression, library).ok()?.iter().map(|licence| licence.name).collect(),
        )
    }

    #[test]
    fn only_licences_that_a_closed_game_may_ship_are_taken() {
        assert_eq!(chosen("MIT/Apache-2.0", Library::C).unwrap(), ["Apache-2.0"]);
        assert_eq!(chosen("GPL-3.0-only OR MIT", Library::C).unwrap(), ["MIT"]);
        assert_eq!(chosen("MIT AND Unicode-3.0", Library::C).unwrap(), ["MIT", "Unicode-3.0"]);
        assert_eq!(chosen(MOZILLA, Library::Godot).unwrap(), [MOZILLA]);
        for refused in [MOZILLA, "MIT AND GPL-3.0-only", "ask the author", ""] {
            assert_eq!(chosen(refused, Library::C), None, "{refused}");
        }
    }

    #[test]
    fn the_addons_notices_have_every_text_and_say_where_godot_rust_is() {
        let shell = Shell::new().unwrap();
        shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
        let targets =
            Vec::from_iter(PLATFORMS.iter().flat_map(|platform| platform.targets).copied());
        let crates = linked_crates(&shell, Library::Godot, &targets).unwrap();
        let page = describe(&crates).unwrap();
        // libm's own file credits musl.
        for words in ["- godot-core ", "Mozilla Public License Version 2.0", "musl"] {
            assert!(page.contains(words), "they lack `{words}`");
        }
        let (_, texts) = page.split_once("## Licence texts").unwrap();
        let headings = Vec::from_iter(texts.lines().filter_map(|line| line.strip_prefix("### ")));
        let credited = BTreeSet::from_iter(headings.iter().flat_map(|names| names.split(", ")));
        assert!(crates.iter().all(|used| credited.contains(used.package.name.as_str())));
    }
}
