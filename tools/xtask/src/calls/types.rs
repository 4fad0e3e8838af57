//! How each type that a description can name crosses into C, C++ and Blueprints.

use anyhow::{Context, Result};

/// The first row that fits is used. `*` is the part of the name that it matched, in snake case in
/// the column for C. `#` is the variable. An empty cell means that the type never goes that way.
#[rustfmt::skip]
const TYPES: &[[&str; 6]] = &[
    // Description      C                      from C                           to C                      C++                     Blueprint
    ["bool",            "conatus_flag",        "# != 0",                        "#.into()",               "bool",                 "bool"],
    ["f32",             "f32",                 "#",                             "#",                      "float",                "float"],
    ["f64",             "f64",                 "#",                             "#",                      "double",               "double"],
    ["u8",              "u8",                  "",                              "#",                      "uint8_t",              "uint8"],
    ["u32",             "u32",                 "#",                             "#",                      "uint32_t",             "int32"],
    ["u64",             "u64",                 "#",                             "#",                      "uint64_t",             "int64"],
    ["usize",           "size_t",              "#",                             "#",                      "size_t",               ""],
    ["&str",            "conatus_text",        "#.read(\"the #\")?",            "",                       "std::string_view",     "FString"],

    // Numbers that stand for something.
    ["Ticket",          "conatus_ticket",      "Ticket(#)",                     "",                       "Ticket",               "int64"],
    ["CommandId",       "conatus_command_id",  "CommandId(#)",                  "#.0",                    "CommandId",            "int64"],
    ["OrderId",         "conatus_order_id",    "OrderId(#)",                    "#.0",                    "OrderId",              "int64"],
    ["Option<OrderId>", "conatus_order_id",    "",                              "#.map_or(0, |id| id.0)", "OrderId",              "int64"],
    ["EventKinds",      "conatus_event_kinds", "EventKinds(#)",                 "",                       "EventKinds",           ""],
    ["Sort",            "conatus_sort",        "#",                             "#",                      "Sort",                 "EConatusSort"],
    [ENUMS,             "conatus_*",           "*::decode(#)?",                 "# as u32",               "*",                    "EConatus*"],

    // Ids and handles. A body gets `AnyId` and `Thing` as C has them.
    ["AnyId",           "conatus_id",          "#",                             "#",                      "conatus_id",           ""],
    ["*Id",             "conatus_id",          "*Id::new(#)",                   "#.index()",              "*Id",                  "FName"],
    ["Option<*Id>",     "conatus_id",          "unless_no_id::<*Id>(#)",        "or_no_id(#)",            "*Id",                  "FName"],
    ["Thing",           "conatus_handle",      "#",                             "#",                      "Thing",                "FConatusThing"],
    ["*Handle",         "conatus_*",           "*Handle::from_bits(#)",         "#.bits()",               "*",                    "FConatusThing"],
    ["Option<*Handle>", "conatus_*",           "unless_null::<*Handle>(#)",     "or_null(#)",             "*",                    "FConatusThing"],
    ["Party",           "conatus_party",       "party(#)?",                     "party_or_null(Some(#))", "Party",                "FConatusThing"],
    ["Option<Party>",   "conatus_party",       "party_unless_null(#)?",         "party_or_null(#)",       "Party",                "FConatusThing"],
    ["Scenario",        "conatus_scenario",    "",                              "SCENARIOS.insert(#)?",   "Scenario",             ""],

    // Structs that never grow.
    ["Vec3",            "conatus_vec3",        "Vec3::from(#)",                 "#.into()",               "Vec3",                 "FVector"],
    ["Rotation",        "conatus_rotation",    "#.read()?",                     "#.into()",               "Rotation",             "FRotator"],
    ["Location",        "conatus_location",    "Location::from(#)",             "#.into()",               "Location",             "FConatusLocation"],
    ["Target",          "conatus_target",      "#.read()?",                     "#.into()",               "Target",               "FConatusThing"],
    ["Key",             "conatus_key",         "Key::from(#)",                  "#.into()",               "Key",                  "FString"],
    ["EntityChange",    "conatus_entity_change", "",                            "#.into()",               "EntityChange",         ""],
    ["Fact",            "conatus_fact",        "Fact::from(#)",                 "#.into()",               "Fact",                 "FString"],
    ["Option<Fact>",    "conatus_fact",        "#.unless_absent()",             "or_no_fact(#)",          "Fact",                 "FString"],

    // Arrays that are passed in. A body gets any but bytes as an `Array`, to read up to its limit.
    ["&[u8]",           "u8",                  "#.bytes(\"the #\")?",           "",                       "Span<const uint8_t>",  "TArray<uint8>"],
    ["&[u32]",          "u32",                 "#",                             "",                       "Span<const uint32_t>", ""],
    ["&[f32]",          "f32",                 "#",                             "",                       "Span<const float>",    ""],
    ["&[BodyState]",    "conatus_body_state",  "#",                             "",                       "Span<const BodyState>", ""],
    ["&[*]",            "conatus_*",           "#",                             "",                       "Span<const *>",        ""],

    // Structs that can grow: options, which have a `read` method, and results, which have a `From`.
    ["&*",              "conatus_*",           READ_OPTIONS,                    "",                       "*",                    ""],
    ["*",               "conatus_*",           "",                              "#.into()",               "*",                    "FConatus*"],
];

const ENUMS: &str =
    "AnswerKind|Awareness|Body|Category|Detail|Episode|Outcome|Phase|Rank|Reason|Trust";
const GROWING: &[&str] = &["&[BodyState]", "&*", "*"];
const READ_OPTIONS: &str = "&unsafe { read_options(#) }?.read()?";

pub struct Type {
    pub rust: String,
    pub c: String,
    pub cpp: String,
    from_c: String,
    to_c: String,
    blueprint: String,
    /// It is a struct, or an array of them, whose size the caller tells.
    pub can_grow: bool,
}

impl Type {
    pub fn named(name: &str) -> Result<Self> {
        let (row, matched) = (TYPES.iter())
            .find_map(|row| Some((row, matched_part(row[0], name)?)))
            .with_context(|| format!("`{name}` is no type that can cross into C"))?;
        let [_, _, from_c, to_c, cpp, blueprint] = row.map(|cell| cell.replace('*', matched));
        let (c, can_grow) = (row[1].replace('*', &snake(matched)), GROWING.contains(&row[0]));
        Ok(Self { rust: name.into(), c, cpp, from_c, to_c, blueprint, can_grow })
    }

    /// The Rust expression that converts a parameter.
    pub fn read(&self, variable: &str) -> Result<String> {
        Ok(self.cell(&self.from_c, "a parameter")?.replace('#', variable))
    }

    /// The Rust expression that converts a result.
    pub fn write(&self, variable: &str) -> Result<String> {
        Ok(self.cell(&self.to_c, "a result")?.replace('#', variable))
    }

    pub fn blueprint(&self) -> Result<&str> {
        self.cell(&self.blueprint, "a pin of a Blueprint node")
    }

    fn cell<'a>(&self, cell: &'a str, role: &str) -> Result<&'a str> {
        let filled = Some(cell).filter(|cell| !cell.is_empty());
        filled.with_context(|| format!("`{}` cannot be {role}", self.rust))
    }
}

/// What `*` stands for, if the name fits the pattern.
fn matched_part<'a>(pattern: &str, name: &'a str) -> Option<&'a str> {
    let Some((start, end)) = pattern.split_once('*') else {
        return pattern.split('|').any(|choice| choice == name).then_some(name);
    };
    let part = name.strip_prefix(start)?.strip_suffix(end)?;
    let is_type_name =
        part.starts_with(char::is_uppercase) && part.chars().all(char::is_alphanumeric);
    is_type_name.then_some(part)
}

fn snake(pascal: &str) -> String {
    let mut name = String::new();
    for letter in pascal.chars() {
        name.extend((letter.is_uppercase() && !name.is_empty()).then_some('_'));
        name.push(letter.to_ascii_lowercase());
    }
    name
}
