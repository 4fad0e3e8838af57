//! The scenario: compiling, watching and reloading it, and reading its names and parameters.

use std::time::{Duration, Instant};

use conatus::Category;
use godot::classes::Os;
use godot::init::is_editor_hint;
use godot::prelude::*;

use crate::host::{ConatusWorld, act, ask};
use crate::nodes::EVERY_NODE;
use crate::values::{CallResult, game_data, show_error, strings};

const READ_FILES_EVERY: Duration = Duration::from_millis(500);

#[godot_api(secondary)]
impl ConatusWorld {
    /// Applies the current [member scenario] and [member extra_scenarios] to the running world.
    /// Agents go on from where they are. If the files have errors, it returns false and the old
    /// scenario stays.
    #[func(gd_self)]
    fn reload(mut this: Gd<Self>) -> bool {
        let (compiled, sources) = (this.bind().compiled(), this.bind().sources());
        this.bind_mut().last_sources = Some(sources);
        if this.bind().session.is_none() {
            this.bind_mut().has_tried_to_start = false;
            Self::start(&mut this);
            Self::admit_waiting(&this);
            return this.bind().session.is_some();
        }
        let any_scenario = this.bind().any_scenario;
        let changes = Self::attempt(&this, |s| {
            s.set_any_scenario(any_scenario);
            s.reload(&compiled?)
        });
        let Some(changes) = changes else { return false };
        Self::admit_waiting(&this);
        this.signals().reloaded().emit(&strings(changes));
        Self::emit_signals(this);
        true
    }

    /// Returns the scenario's names in a category, such as `need`, `action`, `object` or
    /// `character`.
    #[func(gd_self)]
    fn get_names(this: Gd<Self>, category: GString) -> PackedStringArray {
        ask(&this, |s| Ok(strings(s.world.scenario().names(category_named(&category)?))))
    }

    /// Returns the `game` table of an entry in the scenario, in which you can keep data of your
    /// own, such as an icon's path. For example: `get_game_data("action", "eat")`.
    #[func(gd_self)]
    fn get_game_data(this: Gd<Self>, category: GString, name: GString) -> VarDictionary {
        ask(&this, |s| {
            let (scenario, category) = (s.world.scenario(), category_named(&category)?);
            game_data(scenario.game_data(category, scenario.find_in(category, &name.to_string())?))
        })
    }

    /// Returns the `game` table of the scenario's `place` or `spawn` entry with this name.
    #[func(gd_self)]
    fn get_placed_game_data(this: Gd<Self>, name: GString) -> VarDictionary {
        ask(&this, |s| game_data(s.world.scenario().placed_game_data(&name.to_string())))
    }

    /// Returns a dictionary of every number in the scenario that can be tuned, by paths such as
    /// `needs.hunger.fills_in`. Durations are in seconds.
    #[func(gd_self)]
    fn get_parameters(this: Gd<Self>) -> VarDictionary {
        ask(&this, |s| {
            let mut parameters = VarDictionary::new();
            s.world.scenario().parameters().for_each(|(path, value)| parameters.set(path, value));
            Ok(parameters)
        })
    }

    /// Returns one of [method get_parameters] by its path. Durations are in seconds.
    #[func(gd_self)]
    fn get_parameter(this: Gd<Self>, path: GString) -> f64 {
        ask(&this, |s| Ok(s.world.scenario().parameter(&path.to_string())?))
    }

    /// Changes one of [method get_parameters] in the running world. Durations are in seconds. The
    /// effect is that of a [method reload], at a small part of the cost.
    #[func(gd_self)]
    fn set_parameter(this: Gd<Self>, path: GString, value: f64) -> bool {
        act(&this, |s| Ok(s.world.set_parameter(&path.to_string(), value)?))
    }

    /// Returns one of the scenario's `[numbers]` that the whole world shares.
    #[func(gd_self)]
    fn get_number(this: Gd<Self>, number: GString) -> f64 {
        ask(&this, |s| Ok(s.world.number(None, s.id(&number)?)?))
    }

    /// Sets one of the scenario's `[numbers]` that the whole world shares.
    #[func(gd_self)]
    fn set_number(this: Gd<Self>, number: GString, value: f64) -> bool {
        act(&this, |s| Ok(s.world.set_number(None, s.id(&number)?, value)?))
    }
}

impl ConatusWorld {
    /// Any text editor may have saved them, so the files themselves are watched.
    pub(super) fn watch_files(mut this: Gd<Self>) {
        if this.bind().files_read.is_some_and(|then| then.elapsed() < READ_FILES_EVERY) {
            return;
        }
        this.bind_mut().files_read = Some(Instant::now());
        if !(is_editor_hint() || this.bind().live_reload && Os::singleton().has_feature("editor")) {
            return;
        }
        let refreshed =
            this.bind().resources().filter(|it| it.clone().bind_mut().refresh()).count();
        let sources = this.bind().sources();
        let before = this.bind_mut().last_sources.replace(sources.clone());
        let has_changed = before.as_ref() != Some(&sources);
        if !is_editor_hint() {
            if has_changed {
                Self::reload(this);
            }
            return;
        }
        // Errors go to the Output panel once they are saved, and not while they are being typed.
        if (refreshed > 0 || before.is_none()) && !sources.is_empty() {
            let errors = this.bind().compiled().err();
            errors.into_iter().for_each(show_error);
        }
        if has_changed {
            Self::update_editor(this);
        }
    }

    fn update_editor(mut this: Gd<Self>) {
        this.update_configuration_warnings();
        let mut tree = this.get_tree();
        tree.call_group(EVERY_NODE, "update_configuration_warnings", &[]);
        tree.call_group(EVERY_NODE, "notify_property_list_changed", &[]);
    }
}

fn category_named(name: &GString) -> CallResult<Category> {
    let found = Category::ALL.iter().find(|category| *name == category.word());
    let words = || Vec::from_iter(Category::ALL.iter().map(|it| it.word())).join(", ");
    Ok(*found.ok_or_else(|| format!("`{name}` is not one of: {}", words()))?)
}
