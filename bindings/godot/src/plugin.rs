//! Brings the debugger panel into the editor. Godot enables an extension's plugin by itself.

use godot::classes::{EditorPlugin, GDScript, IEditorPlugin};
use godot::prelude::*;

use crate::values::{CallResult, ask_singleton, show_error};

const MANIFEST: &str = "/conatus.gdextension";
/// The panel is a script, since this crate binds none of Godot's controls.
const SCRIPT: &str = "debugger/plugin.gd";

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct ConatusEditorPlugin {
    debugger: Option<Variant>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for ConatusEditorPlugin {
    fn enter_tree(&mut self) {
        self.debugger = new_debugger().map_err(show_error).ok();
        if let Some(debugger) = self.debugger.clone() {
            self.base_mut().call("add_debugger_plugin", &[debugger]);
        }
    }

    fn exit_tree(&mut self) {
        if let Some(debugger) = self.debugger.take() {
            self.base_mut().call("remove_debugger_plugin", &[debugger]);
        }
    }
}

/// The addon may lie in any folder of the project.
fn new_debugger() -> CallResult<Variant> {
    let loaded = ask_singleton("GDExtensionManager", "get_loaded_extensions", &[]);
    let loaded: PackedStringArray = loaded.try_to()?;
    let folder_of = |path: &GString| Some(path.to_string().strip_suffix(MANIFEST)?.to_owned());
    let folder = loaded.as_slice().iter().find_map(folder_of);
    let folder = folder.ok_or("the debugger panel needs conatus.gdextension to keep its name")?;
    let path = format!("{folder}/{SCRIPT}");
    let debugger = try_load::<GDScript>(&path)?.try_instantiate(&[]);
    Ok(debugger.map_err(|_| format!("there is no debugger panel, since {path} has errors"))?)
}
