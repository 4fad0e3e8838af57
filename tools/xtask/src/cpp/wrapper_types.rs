//! The enums and structs of `conatus.hpp`.

use super::NOTICE;
use crate::abi::{Abi, Item, Variable, pascal};

/// These have constructors or texts of their own, elsewhere in `include/conatus`.
pub const BY_HAND: &[&str] =
    &["text", "vec3", "rotation", "location", "target", "diagnostic", "change"];
const SWAPS: &[(&str, &str)] = &[("CONATUS_NO_ID", "none")];

pub fn words(abi: &Abi) -> String {
    let mut text = format!(
        "// The sets of constants.\n{NOTICE}\n#pragma once\n\n#include \"../conatus.h\"\n\n\
         namespace conatus {{\n\n"
    );
    for set in abi.enums() {
        text += &comment(&set.doc, "", SWAPS);
        text += &format!("enum class {} : {} {{\n", pascal(&set.name), set.base);
        text += if set.has_zero() { "" } else { "    None = 0,\n" };
        let suffix = if set.base == "uint64_t" { "ull" } else { "" };
        for constant in &set.constants {
            text += &comment(&constant.doc, "    ", SWAPS);
            text +=
                &format!("    {} = {}{suffix},\n", pascal(set.member(constant)), constant.value);
        }
        text += "};\n\n";
    }
    let members = |name| {
        let set = abi.alias(name).into_iter();
        set.flat_map(|set| set.constants.iter().map(|it| pascal(set.member(it))))
    };
    for name in members("vocabulary") {
        text += &format!(
            "constexpr Vocabulary vocabulary_of({name}) {{ return Vocabulary::{name}; }}\n"
        );
    }
    text += "\ntemplate <Category Of>\nstruct Id;\n";
    for name in members("category") {
        text += &format!("using {name}Id = Id<Category::{name}>;\n");
    }
    text + "\n}  // namespace conatus\n"
}

pub fn structs(abi: &Abi) -> String {
    let mut text = format!(
        "// The structs of conatus.h, with typed fields.\n{NOTICE}\n#pragma once\n\n\
         #include \"values.hpp\"\n\nnamespace conatus {{\n\n"
    );
    for item in abi.structs.iter().filter(|it| !BY_HAND.contains(&it.name.as_str())) {
        let (name, c_name) = (pascal(&item.name), format!("conatus_{}", item.name));
        text += &format!("{}struct {name} {{\n", comment(&item.doc, "", SWAPS));
        if item.has_defaults() {
            text += &format!(
                "    {name}() {{\n        \
                 {c_name}_default(reinterpret_cast<{c_name}*>(this), sizeof *this);\n    }}\n\n"
            );
        }
        for field in &item.variables {
            text += &comment(&field.doc, "    ", SWAPS);
            let extent = field.length.map_or(String::new(), |length| format!("[{length}]"));
            text += &format!("    {} {}{extent}{{}};\n", type_of(item, field), field.name);
        }
        text += &format!("}};\nstatic_assert(sizeof({name}) == sizeof({c_name}));\n\n");
    }
    text + "}  // namespace conatus\n"
}

/// C has one type for all ids, so the name of a field says which it holds.
pub fn type_of(item: &Item, field: &Variable) -> String {
    match (field.kind.as_str(), field.name.as_str()) {
        ("id", "kind") => {
            let thing = item.name.trim_start_matches("new_").trim_end_matches("_info");
            format!("{}KindId", pascal(thing))
        }
        ("id", "id") => format!("{}Id", pascal(&item.name)),
        // An area or a word, as the audience has it.
        ("id", "name") => "conatus_id".into(),
        ("id", name) if name.ends_with("_area") => "AreaId".into(),
        ("id", name) | ("uint64_t", name @ ("command" | "order")) => format!("{}Id", pascal(name)),
        ("uint64_t", "events") => "EventKinds".into(),
        ("handle", _) => "Thing".into(),
        (plain @ ("char" | "uint32_t" | "uint64_t" | "float" | "double"), _) => plain.into(),
        (kind, _) => pascal(kind),
    }
}

/// A doc comment as lines of C++, with some words put in others' place.
pub fn comment(doc: &str, indent: &str, swaps: &[(&str, &str)]) -> String {
    let line = |line| format!("{indent}/// {line}").trim_end().to_owned() + "\n";
    let text = String::from_iter(doc.lines().map(line));
    swaps.iter().fold(text, |text, (from, to)| text.replace(from, to))
}
