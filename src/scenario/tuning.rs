//! The generated source that holds the values of live tuning.

use super::Source;

/// The section that lays values over parameters, by path.
pub(super) const SECTION: &str = "tuning";
/// No file on disk is likely to be called this.
const FILE: &str = "<tuning>";

/// The sources with `value` laid over `path`, in place of any that was tuned before.
pub(super) fn with_value(sources: &[Source], path: &str, value: f64) -> Vec<Source> {
    let mut sources = sources.to_vec();
    let mut values =
        sources.last().and_then(generated_values).map_or_else(toml::Table::new, |it| {
            sources.pop();
            it
        });
    let value = if value == f64::INFINITY { "never".into() } else { value.into() };
    values.insert(path.into(), value);
    let file = toml::Table::from_iter([(SECTION.to_owned(), values.into())]);
    sources.push(Source::new(FILE, file.to_string()));
    sources
}

fn generated_values(source: &Source) -> Option<toml::Table> {
    let file: toml::Table = (source.name == FILE).then(|| source.text.parse().ok())??;
    file.get(SECTION)?.as_table().filter(|_| file.len() == 1).cloned()
}
