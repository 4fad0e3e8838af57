//! Brings the debugger panel and the gizmos into the editor. Godot enables an extension's plugin by itself.

use godot::classes::{EditorPlugin, IEditorPlugin};
use godot::prelude::*;

use crate::addon;
use crate::values::show_error;

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct ConatusEditorPlugin {
    debugger: Option<Variant>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for ConatusEditorPlugin {
    fn enter_tree(&mut self) {
        self.debugger = addon::instantiate("debugger/plugin.gd").map_err(show_error).ok();
        if let Some(debugger) = self.debugger.clone() {
            self.base_mut().call("add_debugger_plugin", &[debugger]);
        }
        if let Ok(gizmos) = addon::instantiate("gizmos.gd").map_err(show_error) {
            self.base_mut().call("add_child", &[gizmos]);
        }
    }

    fn exit_tree(&mut self) {
        if let Some(debugger) = self.debugger.take() {
            self.base_mut().call("remove_debugger_plugin", &[debugger]);
        }
    }
}
