//! A scenario file as a resource.

pub mod loader;

use conatus::{Scenario, Source};
use godot::classes::FileAccess;
use godot::prelude::*;

use crate::values::strings;

const SUFFIX: &str = ".conatus.toml";

/// The text that describes a game's needs, actions, objects and characters, in TOML.
///
/// Any file whose name ends in `.conatus.toml` loads as one. Set it as
/// [member ConatusWorld.scenario].
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct ConatusScenario {
    /// The scenario's TOML text. Change it here and save, or change the file in any text editor.
    #[export]
    #[var(hint = MULTILINE_TEXT, hint_string = "monospace,no_wrap")]
    text: GString,
    /// What the file held when it was last read.
    on_disk: GString,
    base: Base<Resource>,
}

#[godot_api]
impl ConatusScenario {
    /// Returns a scenario with this TOML text, for one that is not in a file.
    #[func]
    pub fn from_text(text: GString) -> Gd<Self> {
        Gd::from_init_fn(|base| Self { on_disk: text.clone(), text, base })
    }

    /// Returns the scenario's errors or, if it has none, its warnings, each with its line number.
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
        Some(self.base().get_path().to_string()).filter(|path| path.ends_with(SUFFIX))
    }

    /// Takes the text of its file if that has changed, and says whether it has. A file that is
    /// missing or empty is probably being saved.
    pub fn refresh(&mut self) -> bool {
        let file = self.file().filter(|file| FileAccess::file_exists(file));
        let text = file.map(|file| FileAccess::get_file_as_string(&file));
        let Some(text) = text.filter(|it| !it.is_empty() && *it != self.on_disk) else {
            return false;
        };
        (self.on_disk, self.text) = (text.clone(), text);
        true
    }
}
