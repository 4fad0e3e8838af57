//! The generated source that holds the values of live tuning, and which parameters follow others.

#[cfg(test)]
mod tests;

use super::Source;

/// The section that lays values over parameters, by path.
pub(super) const SECTION: &str = "tuning";
/// No file on disk is likely to be called this.
const FILE: &str = "<tuning>";

/// More than the line for this path can take in the generated source, however it is escaped.
pub(super) fn most_bytes(path: &str) -> usize {
    6 * path.len() + 400
}

/// The sources with each value laid over its path, in place of any that was tuned before.
pub(super) fn with_values<'a>(
    sources: &[Source],
    tuned: impl IntoIterator<Item = (&'a str, f64)>,
) -> Vec<Source> {
    let mut sources = sources.to_vec();
    let mut values =
        sources.last().and_then(generated_values).map_or_else(toml::Table::new, |it| {
            sources.pop();
            it
        });
    for (path, value) in tuned {
        let value = if value == f64::INFINITY { "never".into() } else { value.into() };
        values.insert(path.into(), value);
    }
    let file = toml::Table::from_iter([(SECTION.to_owned(), values.into())]);
    sources.push(Source::new(FILE, file.to_string()));
    sources
}

fn generated_values(source: &Source) -> Option<toml::Table> {
    let file: toml::Table = (source.name == FILE).then(|| source.text.parse().ok())??;
    file.get(SECTION)?.as_table().filter(|_| file.len() == 1).cloned()
}

/// Whether a parameter, given as a path and a value, may have got that value from another.
///
/// It goes by their keys alone, so it may be wrongly true but never wrongly false.
pub(crate) fn may_follow((path, value): (&str, f64), (other, other_value): (&str, f64)) -> bool {
    let [key, other_key] = [path, other].map(|path| path.rsplit('.').next().unwrap_or(path));
    match (key, other_key) {
        ("recovers_in", "lasts") | ("max", "start" | "refill") | ("start", "max") => true,
        ("recheck_every" | "shun_for", "speed") => other == "clock.speed",
        ("high", _) if path.starts_with("policies.") && other.contains(".state.") => true,
        // A compromise lasts as long as its longest member, which tuning may have shortened.
        ("lasts", "lasts") => other_value <= value,
        ("threshold", "comfort") => other_value == value,
        _ => key == other_key && other_value == value,
    }
}
