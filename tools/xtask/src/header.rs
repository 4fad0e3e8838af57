//! Generates `include/conatus.h`.
//!
//! Given a whole crate, cbindgen writes all constants, then all types, then all functions. A manual
//! goes by topic, so it is run on one module at a time, and its output is put back in source order.

use anyhow::{Context, Result, anyhow};
use xshell::Shell;

use crate::abi::Abi;

pub const PATH: &str = "include/conatus.h";
pub const EXPORTS: &str = "src/ffi/exports.rs";

pub fn read(shell: &Shell) -> Result<Abi> {
    Abi::read(&shell.read_file(PATH)?)
}

pub fn generate(shell: &Shell) -> Result<String> {
    let exports = run_cbindgen(shell, EXPORTS, &[])?;
    let mut sections = Vec::new();
    for module in modules(shell)? {
        sections.push(section(shell, &format!("src/ffi/{module}.rs"), &exports)?);
    }
    Ok(shell.read_file("src/ffi/conatus.h.in")?.replace("@SECTIONS@", &sections.join("\n\n")))
}

/// The modules of `src/ffi` that are sections of the header, in order.
pub fn modules(shell: &Shell) -> Result<Vec<String>> {
    let root = shell.read_file("src/ffi/mod.rs")?;
    let names = root.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'));
    Ok(names.map(str::to_owned).collect())
}

/// `exports` is the C of all described calls, from which the section takes its own.
fn section(shell: &Shell, module: &str, exports: &str) -> Result<String> {
    let source = shell.read_file(module)?;
    let names: Vec<_> = source.lines().filter_map(declared_name).collect();
    let output = run_cbindgen(shell, module, &names)? + "\n\n" + exports;

    let rule = format!("// {}", "=".repeat(97));
    let heading = source.lines().map_while(|line| line.strip_prefix("//!"));
    let heading: String = heading.map(|line| format!("//{line}\n")).collect();
    let mut text = format!("{rule}\n{heading}{rule}");
    let mut previous = "";
    for name in names {
        let item = output.split("\n\n").map(str::trim).find(|item| declares(item, &name));
        let item = item.with_context(|| format!("cbindgen left out `{name}` of {module}"))?;
        text += if continues(previous, item) { "\n" } else { "\n\n" };
        text += &with_thread_note(item);
        previous = item;
    }
    Ok(text)
}

fn run_cbindgen(shell: &Shell, module: &str, names: &[String]) -> Result<String> {
    let root = shell.current_dir();
    let mut config =
        cbindgen::Config::from_file(root.join("cbindgen.toml")).map_err(|error| anyhow!(error))?;
    config.export.include = names.to_vec();
    let mut output = Vec::new();
    let builder = cbindgen::Builder::new().with_config(config).with_src(root.join(module));
    builder.generate()?.write(&mut output);
    Ok(String::from_utf8(output)?)
}

/// The C name that a line of Rust, or of a call's description, declares.
fn declared_name(line: &str) -> Option<String> {
    if let Some(rest) = line.strip_prefix("    #[c = \"") {
        return Some(format!("conatus_{}", rest.split('"').next()?));
    }
    let mut words = line.strip_prefix("pub ")?.split([' ', ':', '(']);
    words.find(|word| ["fn", "const", "type", "struct"].contains(word))?;
    words.next().filter(|name| name.to_ascii_lowercase().starts_with("conatus_")).map(str::to_owned)
}

/// An item of C without its comment.
fn code(item: &str) -> &str {
    let comment = item.split_inclusive('\n').take_while(|line| line.starts_with("///"));
    &item[comment.map(str::len).sum()..]
}

fn declares(item: &str, name: &str) -> bool {
    let code = code(item);
    code.starts_with(&format!("#define {name} "))
        || code.ends_with(&format!(" {name};"))
        || code.contains(&format!(" {name}("))
        || code.contains(&format!("(*{name})("))
}

/// Constants share a paragraph with their type, and so do types that have no comment of their own.
fn continues(previous: &str, item: &str) -> bool {
    let is_one_line = |item| !code(item).ends_with(");") && code(item).lines().count() == 1;
    is_one_line(previous) && (code(item).starts_with("#define") || code(item) == item)
}

/// The rule for threads follows from a function's arguments, so it is written here and not by hand.
fn with_thread_note(item: &str) -> String {
    let code = code(item);
    let note = match code {
        _ if !code.ends_with(");") || code.starts_with("typedef") => return item.to_owned(),
        _ if code.contains("(conatus_world world") => "Any thread; locks the world.",
        _ => "Any thread.",
    };
    format!("{}/// {note}\n{code}", &item[..item.len() - code.len()])
}
