//! The committed schema, against the loader and the manual. The command's tests validate files by it.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde_json::{Value, json};

use super::{SAMPLER, generate, in_repository, manual, read, shape};
use crate::scenario::compile::catalogue::ENTRY_KEYS;

const COMMITTED: &str = "schema/conatus.schema.json";

/// Rewritten first if that is asked for, so that no test reads it half written.
static SCHEMA: LazyLock<String> = LazyLock::new(|| {
    if std::env::var_os("REWRITE_SCHEMA").is_some() {
        std::fs::write(in_repository(COMMITTED), generate()).unwrap();
    }
    read(COMMITTED)
});

fn committed() -> Value {
    serde_json::from_str(&SCHEMA).unwrap()
}

#[test]
fn the_committed_schema_is_what_the_loader_and_the_manual_come_to() {
    assert!(
        generate() == *SCHEMA,
        "{COMMITTED} is out of date: run `REWRITE_SCHEMA=1 cargo test -p conatus --lib schema`"
    );
}

/// A key that is read only on a branch which the sampler never takes would leave no note.
#[test]
fn every_key_that_the_loaders_source_asks_for_is_in_the_schema() {
    let call = Regex::new(r#"(\w+)\(\s*(?:&?section, |root, |&\[)?"([a-z_]+)""#).unwrap();
    let mut seen = 0;
    for entry in in_repository("src/scenario/compile").read_dir().unwrap() {
        let file = entry.unwrap().path();
        for (_, [reader, key]) in call.captures_iter(&read(&file)).map(|it| it.extract()) {
            let is_no_key = reader.starts_with("note") || ["is_keyword", "find"].contains(&reader);
            assert!(
                is_no_key || SCHEMA.contains(&format!("\"{key}\": {{")),
                "{} reads `{key}`: have {SAMPLER} lead the loader there",
                file.display()
            );
            seen += 1;
        }
    }
    assert!(seen > 200, "only {seen} calls were recognised");
}

#[test]
fn a_key_shows_its_row_of_the_manual_and_the_loaders_default() {
    let schema = committed();
    let keys_of = |section| &schema["properties"][section]["additionalProperties"]["properties"];
    let fills_in = &keys_of("needs")["fills_in"];
    assert!(fills_in["description"].as_str().unwrap().starts_with("Time to rise from 0 to 1"));
    assert_eq!(fills_in["default"], "20m");
    assert_eq!(keys_of("needs")["tier"]["enum"], json!(["basic", "essential", "secondary"]));
    // It depends on the action's other keys.
    assert_eq!(keys_of("actions")["until"].get("default"), None);
}

#[test]
fn every_key_that_the_manual_describes_is_one_that_the_loader_reads() {
    let (root, manual) = (shape(), manual());
    let is_read =
        |path: &str| path.split('.').try_fold(&root, |shape, key| shape.keys.get(key)).is_some();
    let unread =
        Vec::from_iter(manual.paths().filter(|path| !is_read(path) && !ENTRY_KEYS.contains(path)));
    assert!(manual.paths().count() > 150 && unread.is_empty(), "{unread:?}");
}
