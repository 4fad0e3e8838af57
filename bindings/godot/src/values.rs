//! Words, dictionaries and errors, as scripts see them.

use std::fmt::Debug;

use conatus::Detail;
use godot::classes::Engine;
use godot::prelude::*;

/// The result of a script's call. The error is shown to the script's author.
pub type CallResult<T> = Result<T, Box<dyn std::error::Error>>;

/// A dictionary with these field names as its keys.
macro_rules! record {
    ($($name:ident: $value:expr),* $(,)?) => {{
        let mut record = VarDictionary::new();
        $(record.set(stringify!($name), &$value.to_variant());)*
        record
    }};
}
pub(crate) use record;

/// The name of an enum's variant in snake case, so that new ones reach scripts by themselves.
pub fn word(variant: impl Debug) -> String {
    let mut word = String::new();
    for letter in format!("{variant:?}").chars().take_while(char::is_ascii_alphanumeric) {
        if letter.is_ascii_uppercase() && !word.is_empty() {
            word.push('_');
        }
        word.push(letter.to_ascii_lowercase());
    }
    word
}

/// As [`word`]; empty for none.
pub fn word_if_any(variant: Option<impl Debug>) -> String {
    variant.map(word).unwrap_or_default()
}

/// The one among `all` that [`word`] calls `name`.
pub fn from_word<T: Debug>(name: &GString, all: impl Iterator<Item = T> + Clone) -> CallResult<T> {
    let name = name.to_string();
    all.clone().find(|each| word(each) == name).ok_or_else(|| {
        format!("`{name}` is not one of: {}", all.map(word).collect::<Vec<_>>().join(", ")).into()
    })
}

pub fn detail_named(name: &GString) -> CallResult<Detail> {
    from_word(name, (0..).map_while(Detail::from_code))
}

/// The text, unless it is empty.
pub fn given(text: &GString) -> Option<&GString> {
    Some(text).filter(|text| !text.is_empty())
}

/// Null in place of an object that has been freed.
pub fn unless_freed(value: &Variant) -> Variant {
    let is_freed = value.get_type() == VariantType::OBJECT && !value.booleanize();
    if is_freed { Variant::nil() } else { value.clone() }
}

pub fn strings(texts: impl IntoIterator<Item = impl ToString>) -> PackedStringArray {
    texts.into_iter().map(|text| GString::from(&text.to_string())).collect()
}

/// A scenario's `game` table.
pub fn game_data(toml: Option<&str>) -> CallResult<VarDictionary> {
    Ok(from_table(&toml.unwrap_or_default().parse()?))
}

fn from_table(table: &toml::Table) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    for (key, value) in table {
        dictionary.set(key.as_str(), &from_toml(value));
    }
    dictionary
}

fn from_toml(value: &toml::Value) -> Variant {
    match value {
        toml::Value::String(text) => text.to_variant(),
        toml::Value::Integer(number) => number.to_variant(),
        toml::Value::Float(number) => number.to_variant(),
        toml::Value::Boolean(truth) => truth.to_variant(),
        toml::Value::Datetime(time) => time.to_string().to_variant(),
        toml::Value::Array(items) => items.iter().map(from_toml).collect::<VarArray>().to_variant(),
        toml::Value::Table(table) => from_table(table).to_variant(),
    }
}

/// For the singletons whose classes this crate does not bind.
pub fn ask_singleton(singleton: &str, method: &str, arguments: &[Variant]) -> Variant {
    let singleton = Engine::singleton().get_singleton(singleton);
    singleton.map(|mut it| it.call(method, arguments)).unwrap_or_default()
}

/// Shows an error in the debugger, with the script's own stack.
pub fn show_error(message: impl std::fmt::Display) {
    godot::global::push_error(&[format!("Conatus: {message}").to_variant()]);
}

pub fn warn(message: impl std::fmt::Display) {
    godot::global::push_warning(&[format!("Conatus: {message}").to_variant()]);
}

pub fn is_debugged() -> bool {
    ask_singleton("EngineDebugger", "is_active", &[]).booleanize()
}
