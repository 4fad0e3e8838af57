//! The text that a scenario is loaded from.

/// One file of a scenario. Conatus reads no files itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// What messages call the file, such as its path.
    pub name: String,
    /// Its TOML.
    pub text: String,
}

impl Source {
    /// A file with this name and text.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// The text as an editor shows it: no byte-order mark, and one kind of line ending.
    pub(super) fn plain_text(&self) -> String {
        self.text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
    }

    /// `kitchen`, for `levels/kitchen.conatus.toml`.
    pub(super) fn stem(&self) -> &str {
        let file = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        file.trim_end_matches(".toml").trim_end_matches(".conatus")
    }
}
