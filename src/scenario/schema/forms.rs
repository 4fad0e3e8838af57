//! The forms that one key takes, as keywords of JSON Schema.
//!
//! They stand side by side in one schema, since each keyword applies to one type only. With `anyOf`,
//! editors would blame a whole table for a slip in it, and Taplo would offer the key twice.

use serde_json::{Map, Value, json};

use super::shape::{Plain, Usual};
use crate::scenario::read::{Bounds, Unit};
use crate::time::DAY;

/// These patterns pass a little more than the loader does: it alone knows the units and the sums.
const DECIMAL: &str = "[0-9.]+([eE][+-]?[0-9]+)?";
const HALF_OF_DAY: &str = r"\s*[aApP](\.\s*)?[mM]\.?";
const NAMED_TIME: &str = r"(12(:00)?\s*)?(noon|midday|midnight)";

#[derive(Clone, Default)]
pub(super) struct Forms {
    types: Vec<&'static str>,
    keywords: Map<String, Value>,
    /// The words, if no other text will do.
    choices: Option<Value>,
    is_time_of_day: bool,
}

impl Forms {
    pub fn of(plain: &Plain) -> Self {
        let (mut forms, mut words) = (Self::default(), plain.words.clone());
        let mut patterns = Vec::new();
        if let Some(bounds) = plain.number {
            patterns.extend(pattern_for(bounds.unit));
            patterns
                .extend(bounds.is_rate.then(|| format!(r"[+-]?{DECIMAL}(\s*/|\s+[A-Za-z]+\s).+")));
            words.extend((bounds.unit == Unit::SecondsOrNever).then(|| "never".into()));
            forms.is_time_of_day = bounds.unit == Unit::TimeOfDay;
            if !forms.is_time_of_day {
                forms.add("number", range(bounds));
            }
        }
        if let Some((counts, bounds)) = &plain.parts {
            let items = Self::of(&Plain { number: Some(*bounds), ..Plain::default() }).schema();
            let (least, most) = (counts.start(), counts.end());
            forms.add("array", json!({ "items": items, "minItems": least, "maxItems": most }));
        }
        if let Some(bounds) = plain.points {
            let point = Self::of(&Plain { parts: Some((2..=3, bounds)), ..Plain::default() });
            forms.add("array", json!({ "items": point.schema() }));
        }
        if plain.is_flag {
            forms.add("boolean", json!({}));
        }
        if !words.is_empty() {
            forms.keywords.insert("examples".into(), json!(words));
            forms.choices = (patterns.is_empty() && !plain.is_text).then(|| json!(words));
            patterns.extend(words);
        }
        if plain.is_text {
            forms.add("string", json!({}));
        } else if !patterns.is_empty() {
            forms.add("string", json!({ "pattern": format!(r"^\s*({})\s*$", patterns.join("|")) }));
        }
        forms
    }

    pub fn is_empty(&self) -> bool {
        self.types.is_empty()
    }

    pub fn add(&mut self, sort: &'static str, keywords: Value) {
        assert!(!self.types.contains(&sort), "a key takes two forms of {sort}");
        self.types.push(sort);
        self.keywords.extend(keywords.as_object().cloned().unwrap_or_default());
    }

    pub fn schema(self) -> Value {
        let mut schema = Value::from(self.keywords);
        match (&self.types[..], self.choices) {
            // Editors explain an `enum` best, but it would refuse every other type.
            ([_], Some(choices)) => return json!({ "type": "string", "enum": choices }),
            ([only], _) => schema["type"] = json!(only),
            (several, _) => schema["type"] = json!(several),
        }
        if self.is_time_of_day { json!({ "anyOf": [schema, bare_time()] }) } else { schema }
    }
}

/// Not `integer` for a whole number, since the loader takes `2.0` and not every editor does.
fn range(bounds: Bounds) -> Value {
    let mut range = json!({ "minimum": brief(bounds.low), "maximum": brief(bounds.high) });
    if bounds.unit == Unit::Whole {
        range["multipleOf"] = json!(1);
    }
    range
}

fn brief(number: f64) -> Value {
    if number.fract() == 0.0 { json!(number as i64) } else { json!(number) }
}

fn pattern_for(unit: Unit) -> Option<String> {
    match unit {
        Unit::Plain | Unit::Whole => None,
        Unit::Seconds | Unit::SecondsOrNever => {
            Some(format!(r"-?({DECIMAL}|(\s*{DECIMAL}\s*[A-Za-z]+(,|\s+and)?)+(\s*[0-9]+)?)"))
        }
        Unit::TimeOfDay => {
            let rest = format!(r"(:{DECIMAL}){{1,2}}({HALF_OF_DAY})?|(\.[0-9]+)?{HALF_OF_DAY}");
            Some(format!("[0-9]+({rest})|{NAMED_TIME}"))
        }
    }
}

/// TOML's own `08:00:00`. Tombi tells it from text by the format; others see text, and a pattern.
pub(super) fn bare_time() -> Value {
    json!({ "type": "string", "format": "time-local", "pattern": "^[0-9]{2}:[0-9]{2}[0-9:.]*$" })
}

/// A default as a designer would write it.
pub(super) fn as_written(usual: &Usual, bounds: Option<Bounds>) -> Value {
    match (usual, bounds.map(|it| it.unit)) {
        (Usual::Flag(flag), _) => json!(flag),
        (Usual::Word(word), _) => json!(word),
        (Usual::Ends(ends), _) => json!(ends.map(brief)),
        (&Usual::Number(seconds), Some(Unit::TimeOfDay)) => {
            let minutes = seconds as u32 / 60;
            json!(format!("{:02}:{:02}", minutes / 60, minutes % 60))
        }
        (&Usual::Number(seconds), Some(Unit::Seconds | Unit::SecondsOrNever)) => {
            let fits = |(length, _): &(f64, _)| seconds > 0.0 && seconds % length == 0.0;
            let units = [(DAY, "d"), (3600.0, "h"), (60.0, "m")];
            let (length, unit) = units.into_iter().find(fits).unwrap_or((1.0, "s"));
            json!(format!("{}{unit}", seconds / length))
        }
        (&Usual::Number(number), _) => brief(number),
    }
}
