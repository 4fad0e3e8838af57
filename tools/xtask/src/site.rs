//! Builds the manual as a site with MkDocs, and the `site` suite.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::dist::files::target_folder;
use crate::godot;
use crate::tool::Tool;

const FOLDER: &str = "tools/site";
const PIP: &str = "pip install --requirement tools/site/requirements.txt";
const MKDOCS: Tool = Tool { program: "mkdocs", how_to_get: PIP };
pub const TOOLS: &[Tool] =
    &[MKDOCS, Tool { program: "ruff", how_to_get: PIP }, Tool { program: "mypy", how_to_get: PIP }];

/// A broken link or anchor fails it, and so does a page that the navigation lacks.
pub fn build(shell: &Shell) -> Result<()> {
    ensure!(!MKDOCS.is_missing(), "mkdocs is missing; get it with `{PIP}`");
    let [site, classes] = ["site", "godot-classes"].map(|it| target_folder(shell).join(it));
    godot::write_class_docs(shell, &classes)?;
    let mkdocs = cmd!(shell, "mkdocs build --config-file {FOLDER}/mkdocs.yml --site-dir {site}");
    mkdocs.env("GODOT_CLASSES", classes).env("PYTHONDONTWRITEBYTECODE", "1").run()?;
    println!("Open {} in a browser.", site.join("index.html").display());
    Ok(())
}

pub fn test(shell: &Shell) -> Result<()> {
    check_hooks(shell)?;
    build(shell)
}

fn check_hooks(shell: &Shell) -> Result<()> {
    let cache = target_folder(shell).join("mypy");
    let _inside = shell.push_dir(FOLDER);
    cmd!(shell, "ruff format --check --no-cache").run()?;
    cmd!(shell, "ruff check --no-cache").run()?;
    Ok(cmd!(shell, "mypy --cache-dir {cache}").run()?)
}
