//! [`Scenario`]: a loaded scenario, and what can be asked of it.

use std::fmt;
use std::sync::Arc;

use super::compile::{Compiled, compile};
use super::diagnostic::{Diagnostic, Severity};
use super::read::{self, Parameters, Strictness};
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
    sources: Vec<Source>,
    warnings: Vec<Diagnostic>,
    compiled: Compiled,
    /// Holds for every tuning of it too.
    strictness: Strictness,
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
                Ok(Self(Arc::new(Loaded { sources, warnings, compiled, strictness })))
            }
            (None, errors) => Err(errors),
        }
    }

    /// What loads, but probably does not do what was meant.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.0.warnings
    }

    /// What reports call the scenario.
    pub fn name(&self) -> &str {
        &self.0.compiled.name
    }

    /// The files, tuning included. Loading them gives this scenario again.
    pub fn sources(&self) -> &[Source] {
        &self.0.sources
    }

    /// A hash of what the scenario says, whatever its comments, spacing, units and file names. It
    /// is the same on every platform.
    pub fn content_hash(&self) -> u64 {
        self.0.compiled.content_hash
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
        self.0.compiled.names.ids()
    }

    /// The names of a category. A name's position is its id.
    pub fn names(&self, category: Category) -> &[String] {
        self.0.compiled.names.all(category)
    }

    /// As [`find`](Self::find), for a category that is known only at run time.
    pub fn find_in(&self, category: Category, name: &str) -> Result<u32> {
        let (names, name) = (&self.0.compiled.names, tidy(name));
        names
            .index(category, &name)
            .ok_or_else(|| Error::not_found(names.unknown(&[category], &name)))
    }

    /// The `game` table of a named entry, as TOML.
    pub fn game_data(&self, category: Category, index: u32) -> Option<&str> {
        self.0.compiled.game_data.get(&(category, index)).map(String::as_str)
    }

    /// The `game` table of a `[[place]]` or `[[spawn]]`, as TOML. A spawn answers to its own name
    /// and to that of each of its agents.
    pub fn placed_game_data(&self, name: &str) -> Option<&str> {
        self.0.compiled.placed_game_data.get(&tidy(name))
    }

    /// Whether this is `flee` or `go_to`, added because the scenario does not define it.
    pub fn is_built_in(&self, action: ActionId) -> bool {
        self.0.compiled.built_in.contains(&action)
    }

    /// Every number that can be tuned, defaults included, by a path such as
    /// `needs.hunger.fills_in`. Durations are in seconds, and "never" is infinity.
    pub fn parameters(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.compiled.parameters.iter().map(|(path, &(value, _))| (path.as_str(), value))
    }

    /// The value of one of the [`parameters`](Self::parameters).
    ///
    /// # Errors
    /// [`ErrorKind::NotFound`], with the nearest match.
    pub fn parameter(&self, path: &str) -> Result<f64> {
        let (parameters, path) = (&self.0.compiled.parameters, tidy(path));
        let unknown = || Error::not_found(read::unknown_parameter(&path, parameters));
        parameters.get(&path).map(|it| it.0).ok_or_else(unknown)
    }

    /// This scenario with one parameter changed. Every id stays the same.
    ///
    /// # Errors
    /// [`ErrorKind::NotFound`] for an unknown path, and [`ErrorKind::InvalidArgument`] for a value
    /// that the text could not have either.
    pub fn with_parameter(&self, path: &str, value: f64) -> Result<Self> {
        self.parameter(path)?;
        let sources = tuning::with_value(self.sources(), &tidy(path), value);
        check_size(&sources)?;
        Self::build(sources, self.0.strictness).map_err(|errors| {
            let reasons: Vec<_> = errors.into_iter().map(|error| error.message).collect();
            Error::invalid(format!("cannot set `{path}` to {value}: {}", reasons.join("; ")))
        })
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
        let names = &self.0.compiled.names;
        names.index(category, name).or_else(|| names.former_index(category, name))
    }

    /// A fact written as in the scenario, with a word in each blank.
    pub(crate) fn statement(&self, text: &str) -> Result<Statement> {
        let Compiled { names, tables, .. } = &self.0.compiled;
        let parsed = logic::statement(text, tables.scope(names)).map(|phrase| phrase.meaning);
        parsed.map_err(|errors| Error::not_found(&*errors[0].message))
    }

    pub(super) fn parameter_table(&self) -> &Parameters {
        &self.0.compiled.parameters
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

fn check_size(sources: &[Source]) -> Result<()> {
    let (bytes, most) =
        (sources.iter().map(|it| it.text.len()).sum::<usize>(), limits::SCENARIO_BYTES);
    if bytes > most {
        let message = format!("the scenario has {bytes} bytes of text, and the limit is {most}");
        return Err(Error::new(ErrorKind::Limit, message));
    }
    Ok(())
}
