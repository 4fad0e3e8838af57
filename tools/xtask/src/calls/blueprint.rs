//! The node of each call in the Blueprint libraries of the Unreal plugin.

use anyhow::{Context, Result, ensure};

use super::wrapper::{constant, reworded};
use super::{Call, Output, Variable, items, wrapped};
use crate::abi::{Abi, pascal};
use crate::cpp::blueprint_types::SWAPS;
use crate::cpp::blueprint_units;
use crate::cpp::wrapper_types::comment;

/// The file of each library, and the categories of the editor's menu that it holds.
pub const LIBRARIES: &[(&str, &[&str])] = &[
    ("ConatusAgentLibrary.h", &["Intents", "Bodies", "Control", "Needs", "Explanations"]),
    ("ConatusMindLibrary.h", &["Daily lives", "Beliefs", "Plans", "Skills", "Senses", "Speech"]),
    ("ConatusThingLibrary.h", &["Things", "Objects", "Dangers", "Groups and jobs", "Gatherings"]),
    ("ConatusWorldLibrary.h", &["Time", "Map", "Crowds", "Tuning", "Saves"]),
];

/// `CATEGORY|NAME`, or `CATEGORY|NAME(PINS)` if the pins are not named after the parameters.
struct Node<'a> {
    call: &'a Call,
    category: &'a str,
    name: &'a str,
    pins: Vec<String>,
}

/// The nodes of one library.
pub fn nodes(abi: &Abi, calls: &[Call], categories: &[&str]) -> Result<String> {
    let all = calls.iter().filter_map(|call| Some(Node::parse(call, call.attribute("blueprint")?)));
    let all = all.collect::<Result<Vec<_>>>()?;
    let blueprint_name = |c_name: &str| {
        let node = all.iter().find(|node| node.call.c_name == c_name);
        node.map(|node| node.name.to_owned()).or_else(|| match constant(abi, c_name)? {
            ("event_kinds", kind) => Some(format!("Conatus {kind} event")),
            (_, member) => Some(member),
        })
    };
    let mut nodes = Vec::new();
    for category in categories {
        for node in all.iter().filter(|node| node.category == *category) {
            let doc = node.call.attribute("tooltip").unwrap_or(&node.call.doc);
            let doc = reworded(doc, blueprint_name).replace("`{}`", "None");
            let code = node.code().with_context(|| format!("in the node {}", node.name))?;
            nodes.push(comment(&doc, "    ", SWAPS) + &code);
        }
    }
    Ok(nodes.join("\n"))
}

impl<'a> Node<'a> {
    fn parse(call: &'a Call, attribute: &'a str) -> Result<Self> {
        let (category, name) = attribute.split_once('|').unwrap_or(("", attribute));
        let known = Vec::from_iter(LIBRARIES.iter().flat_map(|(_, categories)| *categories));
        ensure!(
            known.contains(&&category),
            "`{attribute}` must start with one of {known:?} and `|`"
        );
        let (name, pins) = match name.split_once('(') {
            Some((name, pins)) => {
                (name, items(pins.trim_end_matches(')')).map(Into::into).collect())
            }
            None => (name, Vec::from_iter(call.parameters.iter().map(pin_name))),
        };
        ensure!(pins.len() == call.parameters.len(), "`{attribute}` must name every pin");
        Ok(Self { call, category, name, pins })
    }

    fn code(&self) -> Result<String> {
        let Self { call, category, name, pins } = self;
        let result = match &call.output {
            Output::Nothing => "bool".to_owned(),
            Output::Text => "FString".into(),
            Output::Value(first) | Output::Pair(first, _) => first.kind.blueprint()?.into(),
            Output::List(item) => format!("TArray<{}>", item.kind.blueprint()?),
        };
        if let Output::Value(first) | Output::Pair(first, _) | Output::List(first) = &call.output {
            ensure!(!is_length(first)?, "it gives a length: write it by hand, in centimetres");
        }
        let mut parameters = Vec::new();
        let mut arguments = vec![format!("&conatus::World::{}", call.name)];
        for (parameter, pin) in call.parameters.iter().zip(pins) {
            parameters.push(declaration(parameter, pin)?);
            arguments.push(match is_length(parameter)? {
                true => format!("conatus::unreal::Space::to_metres({pin})"),
                false => pin.clone(),
            });
        }

        // A pure node runs again for each wire from it, which is too costly for a save's bytes.
        let is_pure = !call.receiver.is_mutable() && result != "TArray<uint8>";
        let purity = if is_pure { "BlueprintPure" } else { "BlueprintCallable" };
        let mut specifiers = vec![purity.to_owned(), format!("Category = \"Conatus|{category}\"")];
        // A thing knows its world. A node that may get none must ask the Blueprint for the world.
        let first = call.parameters.first().map_or("", |first| &first.kind.rust);
        let starts_with_thing = first.ends_with("Handle") || first == "Party";
        if !starts_with_thing {
            specifiers.push("meta = (WorldContext = \"Context\")".into());
            parameters.insert(0, "const UObject* Context".into());
            arguments.insert(0, "Context".into());
        }
        let helper = if starts_with_thing { "Get" } else { "InWorld" };
        Ok(wrapped(4, "UFUNCTION", &specifiers, "")
            + &wrapped(4, &format!("static {result} {name}"), &parameters, " {")
            + &wrapped(8, &format!("return Conatus::{helper}<{result}>"), &arguments, ";")
            + "    }\n")
    }
}

fn pin_name(parameter: &Variable) -> String {
    let prefix = if parameter.kind.rust == "bool" { "b" } else { "" };
    format!("{prefix}{}", pascal(&parameter.name))
}

/// Unreal has it in centimetres.
fn is_length(variable: &Variable) -> Result<bool> {
    blueprint_units::is_length(&variable.name, variable.kind.blueprint()?)
}

fn declaration(parameter: &Variable, pin: &str) -> Result<String> {
    let kind = if is_length(parameter)? { "double" } else { parameter.kind.blueprint()? };
    let default = match parameter.default.as_deref() {
        // A struct's pin is empty until something is plugged in.
        None | Some("{}") => String::new(),
        Some(constant) if constant.contains("::") => format!(" = EConatus{constant}"),
        Some(literal) => format!(" = {literal}"),
    };
    Ok(match kind == "FString" || kind.starts_with("TArray") {
        true => format!("const {kind}& {pin}{default}"),
        false => format!("{kind} {pin}{default}"),
    })
}
