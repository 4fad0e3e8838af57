//! The words that the manual sets as code, and those of the examples that it points to.

use std::collections::BTreeSet;

use anyhow::Result;
use xshell::Shell;

use crate::dist::files::files_in;

pub type Words = BTreeSet<String>;

const GODOT_PAGES: &[&str] = &["godot", "tutorial"];
const CPP_PAGES: &[&str] = &["cpp", "unreal"];
const CSHARP_PAGES: &[&str] = &["csharp", "unity"];
/// These show a name of Rust's only as a path, such as `Scenario::parameters`.
const OTHER_PAGES: &[&str] = &["c-abi", "command", "lab", "platforms", "scenarios"];
pub const GODOT_EXAMPLES: &[&str] = &[
    "examples-godot/apartment",
    "examples-godot/shared",
    "examples-godot/tutorial",
    "examples-godot/village",
];

pub fn for_rust(shell: &Shell) -> Result<Words> {
    let others = [GODOT_PAGES, CPP_PAGES, CSHARP_PAGES, OTHER_PAGES].concat();
    let mut code = code_in_pages(shell, |page| !others.contains(&page), "rust")?;
    let elsewhere = code_in_pages(shell, |page| OTHER_PAGES.contains(&page), "rust")?;
    code.extend(elsewhere.split_inclusive('\n').filter(|line| line.contains("::")));
    Ok(words_in(&(code + &without_comments(&shell.read_file("examples/host.rs")?, "//"))))
}

pub fn for_godot(shell: &Shell) -> Result<Words> {
    let mut code = code_in_pages(shell, |page| GODOT_PAGES.contains(&page), "gdscript")?;
    for example in GODOT_EXAMPLES {
        code += &code_in_files(shell, example, &["gd", "tscn"], "#")?;
    }
    Ok(words_in(&code))
}

pub fn for_cpp(shell: &Shell) -> Result<Words> {
    let code = code_in_pages(shell, |page| CPP_PAGES.contains(&page), "cpp")?
        + &code_in_files(shell, "examples", &["cpp"], "//")?
        + &code_in_files(shell, "examples-unreal", &["cpp", "h"], "//")?;
    Ok(words_in(&code))
}

pub fn for_csharp(shell: &Shell) -> Result<Words> {
    Ok(words_in(&code_in_pages(shell, |page| CSHARP_PAGES.contains(&page), "csharp")?))
}

pub fn for_scenarios(shell: &Shell) -> Result<Words> {
    let code = code_in_pages(shell, |_| true, "toml")?
        + &code_in_files(shell, "scenarios", &["toml"], "#")?;
    Ok(words_in(&code))
}

/// Here a word keeps its hyphens, as in `--hash-every`.
pub fn for_the_command(shell: &Shell) -> Result<Words> {
    let mut code = code_in_pages(shell, |_| true, "sh")?;
    // The manual sends its reader to this folder for the names that `--example` takes.
    for file in shell.read_dir("scenarios")? {
        code += &format!(" {}", file.file_name().unwrap_or_default().display());
    }
    let words = code.split(|letter: char| !is_in_name(letter) && letter != '-');
    Ok(words.map(str::to_owned).collect())
}

pub fn words_in(code: &str) -> Words {
    code.split(|letter| !is_in_name(letter)).map(str::to_owned).collect()
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The code within sentences and tables, and the blocks that are in one language.
fn code_in_pages(
    shell: &Shell,
    is_wanted: impl Fn(&str) -> bool,
    language: &str,
) -> Result<String> {
    let mut code = Vec::new();
    for page in files_in(shell, "docs", &["md"])?.into_iter().chain(["README.md".into()]) {
        let name = page.file_stem().unwrap_or_default().to_string_lossy();
        // That page is for those who change Conatus, and shows its private names.
        if name == "architecture" || !is_wanted(&name) {
            continue;
        }
        for (number, text) in shell.read_file(&page)?.split("```").enumerate() {
            if number.is_multiple_of(2) {
                code.extend(text.split('`').skip(1).step_by(2).map(str::to_owned));
            } else if let Some(block) = text.strip_prefix(&format!("{language}\n")) {
                code.push(without_comments(&without_comments(block, "//"), "# "));
            }
        }
    }
    Ok(code.join("\n") + "\n")
}

pub fn code_in_files(
    shell: &Shell,
    folder: &str,
    extensions: &[&str],
    comment: &str,
) -> Result<String> {
    let files = files_in(shell, folder, extensions)?;
    files.iter().map(|file| Ok(without_comments(&shell.read_file(file)?, comment))).collect()
}

fn without_comments(code: &str, comment: &str) -> String {
    code.lines().flat_map(|line| [line.split(comment).next().unwrap_or(line), "\n"]).collect()
}
