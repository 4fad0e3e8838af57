//! A scenario file as a resource.

pub mod loader;

use conatus::{Scenario, Source};
use godot::classes::FileAccess;
use godot::prelude::*;

use crate::values::strings;

/// The needs, actions, objects and characters of a world, as TOML.
///
/// Any file whose name ends in `.conatus.toml` loads as one. Give it to a [ConatusWorld].
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct ConatusScenario {
    /// The TOML. That of a file is changed in a text editor, and not here.
    #[export(multiline)]
    text: GString,
    base: Base<Resource>,
}

#[godot_api]
impl IResource for ConatusScenario {
    fn on_validate_property(&self, property: &mut godot::register::info::PropertyInfo) {
        if property.property_name == "text" && self.file().is_some() {
            property.usage |= godot::register::info::PropertyUsageFlags::READ_ONLY;
        }
    }
}

#[godot_api]
impl ConatusScenario {
    /// A scenario with this text.
    #[func]
    pub fn from_text(text: GString) -> Gd<Self> {
        Gd::from_init_fn(|base| Self { text, base })
    }

    /// Its errors or, once there are none, its warnings, each with its line.
    #[func]
    fn get_problems(&self) -> PackedStringArray {
        strings(Scenario::check(&[self.source()]))
    }
}

impl ConatusScenario {
    pub fn source(&self) -> Source {
        Source::new(self.file().unwrap_or("scenario".into()), self.text.to_string())
    }

    fn file(&self) -> Option<String> {
        Some(self.base().get_path().to_string()).filter(|path| path.ends_with(loader::SUFFIX))
    }

    /// Reads its file again. One that is missing or empty is probably being saved, and is left.
    pub fn refresh(&mut self) {
        if let Some(file) = self.file().filter(|file| FileAccess::file_exists(file)) {
            let text = FileAccess::get_file_as_string(&file);
            if !text.is_empty() {
                self.text = text;
            }
        }
    }
}
