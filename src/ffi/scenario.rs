//! Scenarios
//!
//! A scenario is checked text. It never changes, and any number of worlds and threads can share it.
//! Look its names up once, after loading: the same text gives the same ids everywhere.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use super::words::conatus_category;
use crate::{Category, Scenario, Source};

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

/// What reports call the scenario.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_scenario_get_name(
    scenario: conatus_scenario,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    guard(|| buffer.put_text(SCENARIOS.get(scenario)?.name(), length))
}

/// A hash of what the scenario says, whatever its comments, spacing, units and file names.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_scenario_get_content_hash(
    scenario: conatus_scenario,
    hash: Option<&mut u64>,
) -> conatus_status {
    answer(hash, || Ok(SCENARIOS.get(scenario)?.content_hash()))
}

/// The id of a name. If there is none, the message gives the nearest match.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_scenario_find(
    scenario: conatus_scenario,
    category: conatus_category,
    name: conatus_text,
    id: Option<&mut conatus_id>,
) -> conatus_status {
    answer(id, || {
        Ok(SCENARIOS.get(scenario)?.find_in(Word::decode(category)?, name.read("the name")?)?)
    })
}

/// The same for a name that a save or a scene holds, which may be one that `was` lists.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_scenario_find_saved(
    scenario: conatus_scenario,
    category: conatus_category,
    name: conatus_text,
    id: Option<&mut conatus_id>,
) -> conatus_status {
    answer(id, || {
        let (scenario, category) = (SCENARIOS.get(scenario)?, Word::decode(category)?);
        let name = name.read("the name")?;
        Ok(scenario
            .find_saved(category, name)
            .map_or_else(|| scenario.find_in(category, name), Ok)?)
    })
}

/// How many names a category has. Its ids are the numbers below that.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_scenario_count_names(
    scenario: conatus_scenario,
    category: conatus_category,
    count: Option<&mut size_t>,
) -> conatus_status {
    answer(count, || Ok(SCENARIOS.get(scenario)?.names(Word::decode(category)?).len()))
}

/// The name of an id: at most 256 bytes, as every name is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_scenario_get_name_of(
    scenario: conatus_scenario,
    category: conatus_category,
    id: conatus_id,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    guard(|| {
        let scenario = SCENARIOS.get(scenario)?;
        buffer.put_text(name_of(&scenario, Word::decode(category)?, id)?, length)
    })
}

fn name_of(scenario: &Scenario, category: Category, id: conatus_id) -> Result<&str> {
    nth(category.word(), scenario.names(category), id as usize).map(String::as_str)
}

/// The `game` table of a named entry, as TOML; empty if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_scenario_get_game_data(
    scenario: conatus_scenario,
    category: conatus_category,
    id: conatus_id,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    guard(|| {
        let (scenario, category) = (SCENARIOS.get(scenario)?, Word::decode(category)?);
        name_of(&scenario, category, id)?;
        buffer.put_text(scenario.game_data(category, id).unwrap_or_default(), length)
    })
}

/// The `game` table of what the scenario places or spawns under a name, as TOML; else empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_scenario_get_placed_game_data(
    scenario: conatus_scenario,
    name: conatus_text,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    guard(|| {
        let (scenario, name) = (SCENARIOS.get(scenario)?, name.read("the name")?);
        buffer.put_text(scenario.placed_game_data(name).unwrap_or_default(), length)
    })
}

/// Whether an action is `flee` or `go_to`, added because the scenario does not define it.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_scenario_is_built_in(
    scenario: conatus_scenario,
    action: conatus_id,
    built_in: Option<&mut conatus_flag>,
) -> conatus_status {
    answer(built_in, || {
        let scenario = SCENARIOS.get(scenario)?;
        name_of(&scenario, Category::Action, action)?;
        Ok(scenario.is_built_in(id(action)).into())
    })
}

/// How many files the scenario has, tuning included. Loading them gives this scenario again.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_scenario_count_sources(
    scenario: conatus_scenario,
    count: Option<&mut size_t>,
) -> conatus_status {
    answer(count, || Ok(SCENARIOS.get(scenario)?.sources().len()))
}

/// The name of one of those files.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_scenario_get_source_name(
    scenario: conatus_scenario,
    index: size_t,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    guard(|| {
        buffer.put_text(&nth("source", SCENARIOS.get(scenario)?.sources(), index)?.name, length)
    })
}

/// The text of one of those files.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_scenario_get_source_text(
    scenario: conatus_scenario,
    index: size_t,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    guard(|| {
        buffer.put_text(&nth("source", SCENARIOS.get(scenario)?.sources(), index)?.text, length)
    })
}
