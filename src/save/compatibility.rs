//! Tells a patch of a save's scenario from another scenario altogether.

use super::container::Reader;
use super::format::{self as saved, Name};
use super::translation::Translation;
use crate::error::{Error, ErrorKind, Result};
use crate::ids::{Category, Id};
use crate::scenario::Scenario;

/// How many of the missing names the refusal shows.
const EXAMPLES: usize = 3;

/// Refuses a scenario that lacks most of the save's needs, actions, objects and characters, or that
/// lacks all its characters and most of its kinds of thing.
pub(super) fn check_related(
    file: &Reader<'_>,
    names: &Translation<'_>,
    scenario: &Scenario,
) -> Result<()> {
    let all_of =
        |category| (0..names.saved_names(category).len() as Name).map(move |at| (category, at));
    let is_built_in = |&(category, name): &(Category, Name)| {
        let index = names.index(category, name).filter(|_| category == Category::Action);
        index.is_some_and(|index| scenario.is_built_in(Id::new(index)))
    };
    let is_missing = |&(category, name): &(Category, Name)| names.index(category, name).is_none();
    let lacks_most = |wanted: &[(Category, Name)]| {
        2 * wanted.iter().filter(|name| is_missing(name)).count() > wanted.len()
    };

    let characters = Vec::from_iter(all_of(Category::Character));
    let kinds = Vec::from_iter(characters.iter().copied().chain(all_of(Category::ObjectKind)));
    let actions = all_of(Category::Action).filter(|action| !is_built_in(action));
    let all = Vec::from_iter(kinds.iter().copied().chain(all_of(Category::Need)).chain(actions));
    let loses_everyone =
        characters.iter().all(is_missing) && !file.section(saved::AGENTS)?.is_empty();
    if !(lacks_most(&all) || loses_everyone && lacks_most(&kinds)) {
        return Ok(());
    }
    let missing = Vec::from_iter(all.iter().filter(|name| is_missing(name)));
    let examples = missing
        .iter()
        .take(EXAMPLES)
        .map(|&&(category, name)| format!("the {category} `{}`", names.saved_name(category, name)));
    let message = format!(
        "the world was made with another scenario: `{}` lacks {} of its {} characters, objects, \
         needs and actions, such as {}. If they were renamed, give their old names with `was`; to \
         drop them, ask for that with `any_scenario` (on the command line, --any-scenario)",
        scenario.name(),
        missing.len(),
        all.len(),
        Vec::from_iter(examples).join(", "),
    );
    Err(Error::new(ErrorKind::BadSave, message))
}
