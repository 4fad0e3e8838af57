//! The scenario's keys, with the defaults and keywords that the schema gives them.

use anyhow::Result;
use serde_json::Value;
use xshell::Shell;

use super::Feature;

pub fn features(shell: &Shell) -> Result<Vec<Feature>> {
    let root: Value = serde_json::from_str(&shell.read_file("schema/conatus.schema.json")?)?;
    let mut walk = Walk { root: &root, open_references: Vec::new(), features: Vec::new() };
    walk.visit(&[], &root);
    Ok(walk.features)
}

struct Walk<'a> {
    root: &'a Value,
    /// A definition may refer to itself.
    open_references: Vec<&'a str>,
    features: Vec<Feature>,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, path: &[&str], schema: &'a Value) {
        for (key, value) in schema["properties"].as_object().into_iter().flatten() {
            let path = [path, &[key]].concat();
            let default = value.get("default").map(|default| format!(", by default {default}"));
            self.add(&path, &default.unwrap_or_default(), None);
            self.visit(&path, value);
        }
        for keyword in schema["enum"].as_array().into_iter().flatten() {
            self.add(path, &format!(" = {keyword}"), keyword.as_str());
        }
        if let Some(entry) = schema.get("additionalProperties") {
            self.visit(&[path, &["*"]].concat(), entry);
        }
        for form in schema["anyOf"].as_array().into_iter().flatten().chain(schema.get("items")) {
            self.visit(path, form);
        }
        if let Some(reference) = schema["$ref"].as_str()
            && !self.open_references.contains(&reference)
            && let Some(definition) = self.root.pointer(reference.trim_start_matches('#'))
        {
            self.open_references.push(reference);
            self.visit(path, definition);
            self.open_references.pop();
        }
    }

    fn add(&mut self, path: &[&str], detail: &str, keyword: Option<&str>) {
        let names = Vec::from_iter(path.iter().copied().filter(|key| *key != "*").chain(keyword));
        self.features.push(Feature::new(path.join(".") + detail, &names));
    }
}
