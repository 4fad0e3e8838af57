//! Scenarios
//!
//! A scenario is the TOML text that defines needs, actions, objects and characters, after it has
//! been loaded and checked. It never changes, so any number of worlds and threads can share it.
//!
//! Calls take ids, not names. Look each name up once after loading, and keep its id. The same text
//! gives the same ids on every machine.
//!
//! ```c
//! conatus_source source = {conatus_text_of("home.conatus.toml"), conatus_text_of(toml)};
//! conatus_scenario scenario;
//! conatus_scenario_load(&source, 1, &scenario);
//! conatus_id hunger;
//! conatus_scenario_find(scenario, CONATUS_CATEGORY_NEED, conatus_text_of("hunger"), &hunger);
//! ```

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{ActionId, Category, Id, Scenario, Source};

/// One file of a scenario. Conatus reads no files itself, so you read the file and pass its
/// text.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_source {
    /// The name that error messages use for the file, such as its path.
    pub name: conatus_text,
    /// The file's contents, in TOML.
    pub text: conatus_text,
}

impl Array<conatus_source> {
    pub fn read(self) -> Result<Vec<Source>> {
        let read = |source: conatus_source| {
            let name = source.name.read("a source's name")?;
            Ok(Source::new(name, source.text.read(&format!("the text of `{name}`"))?))
        };
        self.items("the sources")?.map(read).collect()
    }
}

/// Loads a scenario from `count` files. Later files may override earlier ones, as a mod or a
/// patch does. The text is copied.
///
/// You own the scenario, and free it with conatus_scenario_destroy. If the text has errors, the
/// status is CONATUS_BAD_SCENARIO and the error message lists them all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_scenario_load(
    sources: *const conatus_source,
    count: size_t,
    scenario: Option<&mut conatus_scenario>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let sources = unsafe { Array::new(sources, count) };
    answer(scenario, || SCENARIOS.insert(Scenario::load(&sources.read()?)?))
}

/// Destroys your handle to a scenario. Worlds that were made from it keep working.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_scenario_destroy(scenario: conatus_scenario) -> conatus_status {
    guard(|| SCENARIOS.remove(scenario))
}

calls! {
    /// Gets the scenario's name, which reports use as their title.
    #[c = "scenario_get_name"]
    fn name(&Scenario) -> String = scenario.name();

    /// Gets a hash of the scenario's content, to check that two machines have the same. Comments,
    /// spacing, the choice of units and file names do not affect it.
    #[c = "scenario_get_content_hash"]
    fn content_hash(&Scenario) -> hash: u64 = scenario.content_hash();

    /// Gets the id of a name, such as the need "hunger". If there is no such name, the status is
    /// CONATUS_NOT_FOUND and the error message suggests the nearest match.
    #[c = "scenario_find"]
    fn find(&Scenario, category: Category, name: &str) -> id: AnyId
        = scenario.find_in(category, name)?;

    /// Gets the id of a name that was stored in a save or a level. Unlike conatus_scenario_find, it
    /// also accepts a former name that the scenario lists under `was`.
    #[c = "scenario_find_saved"]
    fn find_saved(&Scenario, category: Category, name: &str) -> id: AnyId
        = scenario.find_saved(category, name)
            .map_or_else(|| scenario.find_in(category, name), Ok)?;

    /// Gets the number of names in a category. Their ids run from zero to one less than that.
    #[c = "scenario_count_names"]
    fn count_names(&Scenario, category: Category) -> count: usize = scenario.names(category).len();

    /// Gets the name that an id stands for. A name has at most 256 bytes.
    #[c = "scenario_get_name_of"]
    fn name_of(&Scenario, category: Category, id: AnyId) -> String
        = name_of_id(scenario, category, id)?;

    /// Gets the `game` table of a definition, as TOML. That table holds your game's own data, such
    /// as the path of a model. The text is empty if the definition has none.
    #[c = "scenario_get_game_data"]
    fn game_data(&Scenario, category: Category, id: AnyId) -> String
        = game_data_of(scenario, category, id)?;

    /// Gets the `game` table of the object or agent that the scenario places or spawns under a
    /// name, as TOML. The text is empty if there is none.
    #[c = "scenario_get_placed_game_data"]
    fn placed_game_data(&Scenario, name: &str) -> String
        = scenario.placed_game_data(name).unwrap_or_default();

    /// Gets whether an action is `flee` or `go_to`, and was added by Conatus because the scenario
    /// does not define it.
    #[c = "scenario_is_built_in"]
    fn is_built_in(&Scenario, action: ActionId) -> built_in: bool = is_built_in(scenario, action)?;

    /// Gets the number of files in the scenario, including any that holds tuned parameters. Loading
    /// those files gives the same scenario again.
    #[c = "scenario_count_sources"]
    fn count_sources(&Scenario) -> count: usize = scenario.sources().len();

    /// Gets the name of one of the scenario's files. `index` counts from zero.
    #[c = "scenario_get_source_name"]
    fn source_name(&Scenario, index: usize) -> String
        = &nth("source", scenario.sources(), index)?.name;

    /// Gets the text of one of the scenario's files. `index` counts from zero.
    #[c = "scenario_get_source_text"]
    fn source_text(&Scenario, index: usize) -> String
        = &nth("source", scenario.sources(), index)?.text;
}

pub fn name_of_id(scenario: &Scenario, category: Category, id: conatus_id) -> Result<&str> {
    nth(category.word(), scenario.names(category), id as usize).map(String::as_str)
}

/// Unlike the Rust method, it refuses an id that the scenario lacks.
pub fn game_data_of(scenario: &Scenario, category: Category, id: conatus_id) -> Result<&str> {
    name_of_id(scenario, category, id)?;
    Ok(scenario.game_data(category, id).unwrap_or_default())
}

/// Unlike the Rust method, it refuses an id that the scenario lacks.
pub fn is_built_in(scenario: &Scenario, action: ActionId) -> Result<bool> {
    name_of_id(scenario, Category::Action, action.index())?;
    Ok(scenario.is_built_in(action))
}
