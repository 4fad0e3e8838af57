//! [`Scenario`]: a loaded scenario, and what can be asked of it.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::compile::{Compiled, compile};
use super::diagnostic::{Diagnostic, Severity};
use super::read::{self, Parameter, Strictness};
use super::source::Source;
use super::tables::Tables;
use super::tuning;
use crate::error::{Error, ErrorKind, Result};
use crate::ids::{ActionId, Category, Id, PolicyId, StepId};
use crate::limits;
use crate::logic::{self, Statement, quantity};
use crate::names::tidy;

/// A checked scenario. It never changes; clones are cheap, and worlds and threads can share one.
///
/// ```
/// use conatus::{NeedId, Scenario};
///
/// let scenario = Scenario::from_text("[needs.hunger]\nfills_in = '18m'")?;
/// let hunger: NeedId = scenario.find("hunger")?;
/// assert_eq!(scenario.name_of(hunger)?, "hunger");
/// assert_eq!(scenario.parameter("needs.hunger.fills_in")?, 18.0 * 60.0);
/// # Ok::<(), conatus::Error>(())
/// ```
#[derive(Clone)]
pub struct Scenario(Arc<Loaded>);

struct Loaded {
    compiled: Compiled,
    /// The files that were last loaded in full.
    files: Arc<[Source]>,
    /// What has been set since: the position of each parameter, and its value.
    tuned: Vec<(usize, f64)>,
    /// `files` with `tuned` laid over them. Like the warnings, they are made only if asked for.
    sources: OnceLock<Vec<Source>>,
    warnings: OnceLock<Vec<Diagnostic>>,
}

impl Scenario {
    /// Loads a scenario from its files. Later ones may override earlier ones.
    ///
    /// # Errors
    /// [`ErrorKind::Scenario`], with every error in the message, or [`ErrorKind::Limit`] for more
    /// text than [`limits::SCENARIO_BYTES`].
    pub fn load(sources: &[Source]) -> Result<Self> {
        Self::load_with(sources, Strictness::Strict)
    }

    /// Loads the files that a recording or a save holds. Nobody can mend those, and an earlier release may
    /// have taken more than this one does, so whatever can be run at all is only warned of.
    pub(crate) fn load_recorded(sources: &[Source]) -> Result<Self> {
        Self::load_with(sources, Strictness::Lenient)
    }

    fn load_with(sources: &[Source], strictness: Strictness) -> Result<Self> {
        check_size(sources)?;
        Self::build(sources.to_vec(), strictness).map_err(|errors| {
            let shown: Vec<_> = errors.iter().map(Diagnostic::to_string).collect();
            Error::new(ErrorKind::Scenario, shown.join("\n\n"))
        })
    }

    /// Loads a scenario of one file, as [`load`](Self::load) does.
    pub fn from_text(text: &str) -> Result<Self> {
        Self::load(&[Source::new("scenario.conatus.toml", text)])
    }

    /// The errors in these files or, once there are none, the warnings; in order of position.
    pub fn check(sources: &[Source]) -> Vec<Diagnostic> {
        match check_size(sources) {
            Ok(()) => compile(sources, Strictness::Strict).1,
            Err(error) => {
                let file = &sources[0].name;
                vec![Diagnostic::new(Severity::Error, file, "", 0..0, error.to_string())]
            }
        }
    }

    fn build(sources: Vec<Source>, strictness: Strictness) -> Result<Self, Vec<Diagnostic>> {
        match compile(&sources, strictness) {
            (Some(compiled), warnings) => {
                let (files, warnings) = (sources.into(), warnings.into());
                let (tuned, sources) = Default::default();
                Ok(Self(Arc::new(Loaded { compiled, files, tuned, sources, warnings })))
            }
            (None, errors) => Err(errors),
        }
    }

    /// What loads, but probably does not do what was meant.
    pub fn warnings(&self) -> &[Diagnostic] {
        self.0.warnings.get_or_init(|| compile(self.sources(), self.0.compiled.fixed.strictness).1)
    }

    /// What reports call the scenario.
    pub fn name(&self) -> &str {
        &self.0.compiled.fixed.name
    }

    /// The files, tuning included. Loading them gives this scenario again.
    pub fn sources(&self) -> &[Source] {
        let Loaded { files, tuned, sources, .. } = &*self.0;
        if tuned.is_empty() {
            return files;
        }
        let values = tuned.iter().map(|&(position, value)| (self.path_at(position), value));
        sources.get_or_init(|| tuning::with_values(files, values))
    }

    /// A hash of what the scenario says, whatever its comments, spacing, units and file names. It
    /// is the same on every platform.
    pub fn content_hash(&self) -> u64 {
        self.0.compiled.content_hash()
    }

    /// The id of a name.
    ///
    /// # Errors
    /// [`ErrorKind::NotFound`], with the nearest match.
    pub fn find<I: Id>(&self, name: &str) -> Result<I> {
        self.find_in(I::CATEGORY, name).map(I::new)
    }

    /// The name of an id.
    ///
    /// # Errors
    /// [`ErrorKind::NotFound`] if this scenario has no such id.
    pub fn name_of<I: Id>(&self, id: I) -> Result<&str> {
        let (category, index) = (I::CATEGORY, id.index());
        let name = self.names(category).get(index as usize).map(String::as_str);
        name.ok_or_else(|| Error::not_found(format!("no {category} has the id {index}")))
    }

    /// Every id of one type, in order of definition.
    pub fn ids<I: Id>(&self) -> impl Iterator<Item = I> + use<I> {
        self.0.compiled.fixed.names.ids()
    }

    /// The names of a category. A name's position is its id.
    pub fn names(&self, category: Category) -> &[String] {
        self.0.compiled.fixed.names.all(category)
    }

    /// As [`find`](Self::find), for a category that is known only at run time.
    pub fn find_in(&self, category: Category, name: &str) -> Result<u32> {
        let (names, name) = (&self.0.compiled.fixed.names, tidy(name));
        names
            .index(category, &name)
            .ok_or_else(|| Error::not_found(names.unknown(&[category], &name)))
    }

    /// Says that none of these categories has the name, and which name might be meant.
    pub(crate) fn unknown(&self, categories: &[Category], name: &str) -> String {
        self.0.compiled.fixed.names.unknown(categories, name)
    }

    /// The `game` table of a named entry, as TOML.
    pub fn game_data(&self, category: Category, index: u32) -> Option<&str> {
        self.0.compiled.fixed.game_data.get(&(category, index)).map(String::as_str)
    }

    /// The `game` table of a `[[place]]` or `[[spawn]]`, as TOML. A spawn answers to its own name
    /// and to that of each of its agents.
    pub fn placed_game_data(&self, name: &str) -> Option<&str> {
        self.0.compiled.fixed.placed_game_data.get(&tidy(name))
    }

    /// Whether this is `flee` or `go_to`, added because the scenario does not define it.
    pub fn is_built_in(&self, action: ActionId) -> bool {
        self.0.compiled.fixed.built_in.contains(&action)
    }

    /// Every number that can be tuned, defaults included, by a path such as
    /// `needs.hunger.fills_in`. Durations are in seconds, and "never" is infinity.
    pub fn parameters(&self) -> impl Iterator<Item = (&str, f64)> {
        self.parameter_table().map(|(path, parameter)| (path, parameter.value))
    }

    /// The value of one of the [`parameters`](Self::parameters).
    ///
    /// # Errors
    /// [`ErrorKind::NotFound`], with the nearest match.
    pub fn parameter(&self, path: &str) -> Result<f64> {
        Ok(self.0.compiled.values[self.position_of(path)?].value)
    }

    fn position_of(&self, path: &str) -> Result<usize> {
        let parameters = &self.0.compiled.fixed.parameters;
        let position =
            parameters.get_index_of(path).or_else(|| parameters.get_index_of(&tidy(path)));
        position.ok_or_else(|| Error::not_found(read::unknown_parameter(&tidy(path), parameters)))
    }

    fn path_at(&self, position: usize) -> &str {
        self.0.compiled.fixed.parameters.get_index(position).map_or("", |(path, _)| path)
    }

    /// This scenario with one parameter changed. Every id stays the same.
    ///
    /// # Errors
    /// [`ErrorKind::NotFound`] for an unknown path, and [`ErrorKind::InvalidArgument`] for a value
    /// that the text could not have either.
    pub fn with_parameter(&self, path: &str, value: f64) -> Result<Self> {
        let position = self.position_of(path)?;
        if let Some(retuned) = self.retuned(position, value) {
            return Ok(retuned);
        }
        let sources = tuning::with_values(self.sources(), [(self.path_at(position), value)]);
        check_size(&sources)?;
        Self::build(sources, self.0.compiled.fixed.strictness).map_err(|errors| {
            let reasons: Vec<_> = errors.into_iter().map(|error| error.message).collect();
            Error::invalid(format!("cannot set `{path}` to {value}: {}", reasons.join("; ")))
        })
    }

    /// None if it takes a full load, as it does to word an error.
    fn retuned(&self, position: usize, value: f64) -> Option<Self> {
        let (files, mut tuned) = (self.0.files.clone(), self.0.tuned.clone());
        match tuned.iter_mut().find(|(earlier, _)| *earlier == position) {
            Some((_, earlier)) => *earlier = value,
            None => tuned.push((position, value)),
        }
        let lines = tuned.iter().map(|&(position, _)| tuning::most_bytes(self.path_at(position)));
        if lines.sum::<usize>() + bytes_in(&files) > limits::SCENARIO_BYTES {
            return None;
        }
        let compiled = self.0.compiled.retuned(self.path_at(position), value)?;
        let (sources, warnings) = Default::default();
        Some(Self(Arc::new(Loaded { compiled, files, tuned, sources, warnings })))
    }

    /// The moves of a policy, in the order in which they are written.
    ///
    /// # Errors
    /// [`ErrorKind::NotFound`] if this scenario has no such id.
    pub fn moves(&self, policy: PolicyId) -> Result<&[StepId]> {
        self.name_of(policy)?;
        Ok(&self.tables().skills.policies[policy].moves)
    }

    /// The id of a name that a save or a scene holds: the current name, or else one that `was` lists.
    pub fn find_saved(&self, category: Category, name: &str) -> Option<u32> {
        let names = &self.0.compiled.fixed.names;
        names.index(category, name).or_else(|| names.former_index(category, name))
    }

    /// A fact written as in the scenario, with a word in each blank.
    pub(crate) fn statement(&self, text: &str) -> Result<Statement> {
        let Compiled { fixed, tables, .. } = &self.0.compiled;
        let parsed =
            logic::statement(text, tables.scope(&fixed.names)).map(|phrase| phrase.meaning);
        parsed.map_err(|errors| Error::not_found(&*errors[0].message))
    }

    /// Whether every parameter has the value that it has in `other`, of which this is a tuning.
    pub(crate) fn has_numbers_of(&self, other: &Self) -> bool {
        self.0.compiled.values == other.0.compiled.values
    }

    pub(super) fn parameter_table(&self) -> impl Iterator<Item = (&str, Parameter)> {
        self.0.compiled.parameters()
    }

    #[inline]
    pub(crate) fn tables(&self) -> &Tables {
        &self.0.compiled.tables
    }
}

impl fmt::Debug for Scenario {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scenario")
            .field("name", &self.name())
            .field("content_hash", &format_args!("{:016x}", self.content_hash()))
            .finish_non_exhaustive()
    }
}

/// The seconds in a duration written as in a scenario, such as `1h 30m` or `90`.
///
/// # Errors
/// [`ErrorKind::InvalidArgument`] for other text, and for less than zero or more than
/// [`limits::DURATION_SECONDS`].
pub fn parse_duration(text: &str) -> Result<f64> {
    let problem = match quantity::duration(text.trim()) {
        Some(seconds) if (0.0..=limits::DURATION_SECONDS).contains(&seconds) => return Ok(seconds),
        Some(_) => "a duration must be from zero to a hundred years",
        None if quantity::has_decimal_comma(text) => quantity::DECIMAL_COMMA,
        None => "expected a duration such as 15s, 90m, \"1h 30m\" or 2d",
    };
    Err(Error::invalid(problem))
}

fn bytes_in(sources: &[Source]) -> usize {
    sources.iter().map(|source| source.text.len()).sum()
}

fn check_size(sources: &[Source]) -> Result<()> {
    let (bytes, most) = (bytes_in(sources), limits::SCENARIO_BYTES);
    if bytes > most {
        let message = format!("the scenario has {bytes} bytes of text, and the limit is {most}");
        return Err(Error::new(ErrorKind::Limit, message));
    }
    Ok(())
}
