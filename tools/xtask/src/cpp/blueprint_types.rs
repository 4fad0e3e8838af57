//! The enums and structs that the Unreal plugin shows to Blueprints.

use anyhow::{Context, Result};

use super::NOTICE;
use super::blueprint_units::is_length;
use super::wrapper_types::{BY_HAND, comment, type_of};
use crate::abi::{Abi, Item, Variable, pascal};

const HIDDEN_SETS: &[&str] = &[
    "status",
    "vocabulary",
    "diagnostic_part",
    "change_kind",
    "replay_state",
    "entity_outcome",
    "animation",
    "guidance",
    "movement",
];
const HIDDEN_STRUCTS: &[&str] = &[
    "key",
    "source",
    "fact",
    "observer",
    "entity_change",
    "body_state",
    "steering",
    "body_change",
];
const HIDDEN_FIELDS: &[&str] = &["key", "has_key"];
pub const SWAPS: &[(&str, &str)] =
    &[("CONATUS_NO_ID", "None"), ("Metres", "Centimetres"), ("in metres", "in centimetres")];

pub fn enums(abi: &Abi) -> String {
    let mut text = head("The sets of constants, for Blueprints.", "CoreMinimal", "ConatusWords");
    for set in abi.enums().filter(|it| !HIDDEN_SETS.contains(&it.name.as_str())) {
        // A Blueprint enum is one byte, so a kind of event is the number of its bit.
        let is_bits = set.name == "event_kinds";
        text += &format!("\n{}", comment(if is_bits { "" } else { &set.doc }, "", SWAPS));
        text += &format!("UENUM(BlueprintType)\nenum class {} : uint8 {{\n", enum_name(&set.name));
        text += if set.has_zero() || is_bits { "" } else { "    None = 0,\n" };
        for constant in &set.constants {
            // The one that is too large stands for all kinds of event.
            let Ok(value) = constant.value.parse::<u32>() else { continue };
            let value = if is_bits { value.trailing_zeros() } else { value };
            text += &comment(&constant.doc, "    ", SWAPS);
            text += &format!("    {} = {value},\n", pascal(set.member(constant)));
        }
        text += "};\n";
    }
    text
}

pub fn structs(abi: &Abi) -> Result<String> {
    let mut text = head("What a world tells, for Blueprints.", "ConatusThing", "ConatusStructs");
    for item in &abi.structs {
        let name = item.name.as_str();
        if !(item.has_defaults() || BY_HAND.contains(&name) || HIDDEN_STRUCTS.contains(&name)) {
            text += &one_struct(abi, item).with_context(|| format!("in conatus_{name}"))?;
        }
    }
    Ok(text)
}

fn head(title: &str, include: &str, file: &str) -> String {
    format!(
        "// {title}\n{NOTICE}\n#pragma once\n\n#include \"{include}.h\"\n\n\
         #include \"{file}.generated.h\"\n"
    )
}

fn one_struct(abi: &Abi, item: &Item) -> Result<String> {
    let (mut properties, mut reads) = (String::new(), String::new());
    let fields = item.variables.iter().filter(|field| !field.is_padding());
    for field in fields.filter(|field| !HIDDEN_FIELDS.contains(&field.name.as_str())) {
        let (what, start) = property_type(abi, item, field);
        let name = format!("{}{}", if what == "bool" { "b" } else { "" }, pascal(&field.name));
        properties += &comment(&field.doc, "    ", SWAPS);
        properties += "    UPROPERTY(BlueprintReadOnly, Category = \"Conatus\")\n";
        properties += &format!("    {what} {name}{start};\n");
        let read = if is_length(&field.name, &what)? { "ReadLength" } else { "Read" };
        reads += &format!("        Reader.{read}({name}, In.{});\n", field.name);
    }
    let (docs, name) = (comment(&item.doc, "", SWAPS), pascal(&item.name));
    Ok(format!(
        "\n{docs}USTRUCT(BlueprintType)\nstruct FConatus{name} {{\n    GENERATED_BODY()\n\n\
         {properties}\n    template <class TReader>\n    \
         void ReadFrom(const TReader& Reader, const conatus::{name}& In) {{\n{reads}    }}\n}};\n"
    ))
}

/// The type, and the initialiser that the engine asks of one that has no constructor.
fn property_type(abi: &Abi, item: &Item, field: &Variable) -> (String, String) {
    let c_name = field.kind.as_str();
    if let Some(set) = abi.enums().find(|it| it.name == c_name) {
        let has_none = !set.has_zero() && c_name != "event_kinds";
        let first = if has_none { "None".into() } else { pascal(set.member(&set.constants[0])) };
        return (enum_name(c_name), format!(" = {}::{first}", enum_name(c_name)));
    }
    let (what, start) = match type_of(item, field).as_str() {
        "Flag" => ("bool", " = false"),
        "float" => ("float", " = 0"),
        "double" => ("double", " = 0"),
        "uint32_t" => ("int32", " = 0"),
        "uint64_t" | "Ticket" | "CommandId" | "OrderId" => ("int64", " = 0"),
        "char" | "Fact" => ("FString", ""),
        "Vec3" => ("FVector", " = FVector::ZeroVector"),
        "Rotation" => ("FRotator", " = FRotator::ZeroRotator"),
        "Location" if field.length.is_none() => ("FConatusLocation", ""),
        "Location" => ("TArray<FConatusLocation>", ""),
        "Motive" => ("FConatusMotive", ""),
        id if id.ends_with("Id") => ("FName", ""),
        // The rest are handles. Anything else fails to compile, for want of a way to read it.
        _ => ("FConatusThing", ""),
    };
    (what.into(), start.into())
}

fn enum_name(set: &str) -> String {
    format!("EConatus{}", pascal(set).replace("Kinds", "Kind"))
}
