//! Finds the addon's scripts, which use the engine's classes that this crate does not bind.

use godot::classes::GDScript;
use godot::prelude::*;

use crate::values::{CallResult, ask_singleton};

const MANIFEST: &str = "/conatus.gdextension";

/// The addon may lie in any folder of the project.
pub fn instantiate(script: &str) -> CallResult<Variant> {
    let loaded: PackedStringArray =
        ask_singleton("GDExtensionManager", "get_loaded_extensions", &[]).try_to()?;
    let folder_of = |path: &GString| Some(path.to_string().strip_suffix(MANIFEST)?.to_owned());
    let folder = loaded.as_slice().iter().find_map(folder_of);
    let path = format!("{}/{script}", folder.ok_or("conatus.gdextension must not be renamed")?);
    let made = try_load::<GDScript>(&path)?.try_instantiate(&[]);
    Ok(made.map_err(|_| format!("{path} has errors"))?)
}
