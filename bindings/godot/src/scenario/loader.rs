//! Makes `*.conatus.toml` files resources, which the editor lists and an export includes.

use std::sync::Mutex;

use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, IResourceFormatLoader, ResourceLoader};
use godot::prelude::*;

use super::{ConatusScenario, SUFFIX};
use crate::values::strings;

const TYPE: &str = "ConatusScenario";

static REGISTERED: Mutex<Option<InstanceId>> = Mutex::new(None);

#[derive(GodotClass)]
#[class(tool, init, internal, base = ResourceFormatLoader)]
struct ConatusScenarioLoader;

#[godot_api]
impl IResourceFormatLoader for ConatusScenarioLoader {
    fn get_recognized_extensions(&self) -> PackedStringArray {
        strings(["toml"])
    }

    /// Other TOML files are left to whoever else reads them.
    fn recognize_path(&self, path: GString, _type: StringName) -> bool {
        path.ends_with(SUFFIX)
    }

    fn handles_type(&self, name: StringName) -> bool {
        name == TYPE || name == "Resource"
    }

    fn get_resource_type(&self, path: GString) -> GString {
        if path.ends_with(SUFFIX) { TYPE.into() } else { GString::new() }
    }

    /// A file with errors loads too, so that the scenes that use it still open.
    fn load(&self, path: GString, _original: GString, _threads: bool, _cache: i32) -> Variant {
        match FileAccess::open(&path, ModeFlags::READ) {
            Some(file) => ConatusScenario::from_text(file.get_as_text()).to_variant(),
            None => FileAccess::get_open_error().to_variant(),
        }
    }
}

pub fn register() {
    let loader = ConatusScenarioLoader::new_gd();
    ResourceLoader::singleton().add_resource_format_loader(&loader);
    *REGISTERED.lock().expect("nothing panics with it held") = Some(loader.instance_id());
}

pub fn unregister() {
    let id = REGISTERED.lock().expect("nothing panics with it held").take();
    if let Some(Ok(loader)) = id.map(Gd::<ConatusScenarioLoader>::try_from_instance_id) {
        ResourceLoader::singleton().remove_resource_format_loader(&loader);
    }
}

/// Every scenario file in a folder of the project, and below it.
pub fn files_under(folder: &str) -> Vec<String> {
    let entries = ResourceLoader::singleton().list_directory(folder);
    let paths = entries.as_slice().iter().map(|entry| format!("{folder}{entry}"));
    let found =
        paths.flat_map(|path| if path.ends_with('/') { files_under(&path) } else { vec![path] });
    found.filter(|path| path.ends_with(SUFFIX)).collect()
}
