//! Scenarios
//!
//! A scenario is checked text. It never changes, and any number of worlds and threads can share it.
//! Look its names up once, after loading: the same text gives the same ids everywhere.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{ActionId, Category, Id, Scenario, Source};

/// One file of a scenario. Conatus reads no files itself.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_source {
    /// What messages call the file, such as its path.
    pub name: conatus_text,
    /// Its TOML.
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

/// Loads a scenario from its files, of which later ones may override earlier ones. You own it.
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

/// Gives up a scenario. Worlds that live by it are not affected.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_scenario_destroy(scenario: conatus_scenario) -> conatus_status {
    guard(|| SCENARIOS.remove(scenario))
}

calls! {
    /// What reports call the scenario.
    #[c = "scenario_get_name"]
    fn name(&Scenario) -> String = scenario.name();

    /// A hash of what the scenario says, whatever its comments, spacing, units and file names.
    #[c = "scenario_get_content_hash"]
    fn content_hash(&Scenario) -> hash: u64 = scenario.content_hash();

    /// The id of a name. If there is none, the message gives the nearest match.
    #[c = "scenario_find"]
    fn find(&Scenario, category: Category, name: &str) -> id: AnyId
        = scenario.find_in(category, name)?;

    /// The same for a name that a save or a scene holds, which may be one that `was` lists.
    #[c = "scenario_find_saved"]
    fn find_saved(&Scenario, category: Category, name: &str) -> id: AnyId
        = scenario.find_saved(category, name)
            .map_or_else(|| scenario.find_in(category, name), Ok)?;

    /// How many names a category has. Its ids are the numbers below that.
    #[c = "scenario_count_names"]
    fn count_names(&Scenario, category: Category) -> count: usize = scenario.names(category).len();

    /// The name of an id: at most 256 bytes, as every name is.
    #[c = "scenario_get_name_of"]
    fn name_of(&Scenario, category: Category, id: AnyId) -> String
        = name_of_id(scenario, category, id)?;

    /// The `game` table of a named entry, as TOML; empty if it has none.
    #[c = "scenario_get_game_data"]
    fn game_data(&Scenario, category: Category, id: AnyId) -> String
        = game_data_of(scenario, category, id)?;

    /// The `game` table of what the scenario places or spawns under a name, as TOML; else empty.
    #[c = "scenario_get_placed_game_data"]
    fn placed_game_data(&Scenario, name: &str) -> String
        = scenario.placed_game_data(name).unwrap_or_default();

    /// Whether an action is `flee` or `go_to`, added because the scenario does not define it.
    #[c = "scenario_is_built_in"]
    fn is_built_in(&Scenario, action: ActionId) -> built_in: bool = is_built_in(scenario, action)?;

    /// How many files the scenario has, tuning included. Loading them gives this scenario again.
    #[c = "scenario_count_sources"]
    fn count_sources(&Scenario) -> count: usize = scenario.sources().len();

    /// The name of one of those files.
    #[c = "scenario_get_source_name"]
    fn source_name(&Scenario, index: usize) -> String
        = &nth("source", scenario.sources(), index)?.name;

    /// The text of one of those files.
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
