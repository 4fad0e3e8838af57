//! The method of each call in `conatus.hpp`.

use anyhow::{Result, bail};

use super::{Call, Output, Receiver, Variable, wrapped};
use crate::abi::{Abi, pascal};
use crate::cpp::wrapper_types::comment;

/// The file in `include/conatus` of each class, and the calls that are its methods.
pub const CLASSES: &[(&str, &[Receiver])] = &[
    ("view.hpp", &[Receiver::World]),
    ("world.hpp", &[Receiver::WorldMut]),
    ("scenario.hpp", &[Receiver::Scenario]),
    ("learner.hpp", &[Receiver::Learner, Receiver::LearnerMut]),
];

/// The methods of one class. A call that its `handwritten` code makes gets none.
pub fn methods(
    abi: &Abi,
    calls: &[Call],
    receivers: &[Receiver],
    handwritten: &str,
) -> Result<String> {
    let mut methods = Vec::new();
    for call in calls.iter().filter(|call| receivers.contains(&call.receiver)) {
        if !handwritten.contains(&format!("conatus_{},", call.c_name)) {
            let doc = reworded(&call.doc, |c_name| cpp_name(abi, calls, c_name));
            methods.push(comment(&doc, "    ", &[]) + &method(call)?);
        }
    }
    Ok(methods.join("\n"))
}

fn method(call: &Call) -> Result<String> {
    // The result's type, and the function of calls.hpp that makes a call of that shape.
    let (result, shape) = match &call.output {
        Output::Nothing => (String::new(), "call".to_owned()),
        Output::Text => ("std::string".into(), "get_text".into()),
        Output::Value(Variable { kind, .. }) => match kind.cpp.as_str() {
            "bool" => ("bool".into(), "get<bool, Flag>".into()),
            "Scenario" => ("Scenario".into(), "get<Scenario, conatus_handle>".into()),
            name if kind.can_grow => (name.into(), format!("get_sized<{name}>")),
            name => (name.into(), format!("get<{name}>")),
        },
        Output::List(Variable { kind, .. }) => {
            let shape = if kind.can_grow { "get_strided" } else { "get_list" };
            (format!("std::vector<{}>", kind.cpp), format!("{shape}<{}>", kind.cpp))
        }
        Output::Pair(..) => bail!("{} has two results: write its C++ method by hand", call.c_name),
    };
    let parameters = Vec::from_iter(call.parameters.iter().map(declaration));
    let mut arguments = vec![format!("conatus_{}", call.c_name), "handle_".into()];
    arguments.extend(call.parameters.iter().map(argument));
    let tail = if call.receiver.is_mutable() { " {" } else { " const {" };
    Ok(wrapped(4, &format!("Result<{result}> {}", call.name), &parameters, tail)
        + &wrapped(8, &format!("return detail::{shape}"), &arguments, ";")
        + "    }\n")
}

fn declaration(parameter @ Variable { name, kind, default }: &Variable) -> String {
    let default = default.as_ref().map_or(String::new(), |value| format!(" = {value}"));
    match kind.can_grow && !parameter.is_slice() || ["Fact", "Target"].contains(&kind.cpp.as_str())
    {
        true => format!("const {}& {name}{default}", kind.cpp),
        false => format!("{} {name}{default}", kind.cpp),
    }
}

fn argument(parameter: &Variable) -> String {
    match &parameter.name {
        name if parameter.is_slice() && parameter.kind.can_grow => {
            format!("{name}.data(), sizeof *{name}.data(), {name}.size()")
        }
        name if parameter.is_slice() => format!("{name}.data(), {name}.size()"),
        name if parameter.kind.can_grow => format!("&{name}"),
        name => name.clone(),
    }
}

fn cpp_name(abi: &Abi, calls: &[Call], c_name: &str) -> Option<String> {
    let call = calls.iter().find(|call| call.c_name == c_name);
    call.map(|call| format!("`{}`", call.name)).or_else(|| {
        let (set, member) = constant(abi, c_name)?;
        Some(format!("conatus::{}::{member}", pascal(set)))
    })
}

/// The set that a constant is in, and its name there.
pub(super) fn constant<'a>(abi: &'a Abi, c_name: &str) -> Option<(&'a str, String)> {
    abi.enums().find_map(|set| {
        let constant = set.constants.iter().find(|constant| constant.name == c_name)?;
        Some((set.name.as_str(), pascal(set.member(constant))))
    })
}

/// A comment of the header, with another language's names for those of C that it has.
pub(super) fn reworded(doc: &str, rename: impl Fn(&str) -> Option<String>) -> String {
    let is_mark = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let reword = |piece: &str| {
        let word = piece.trim_end_matches(is_mark);
        let renamed = match word.to_lowercase().strip_prefix("conatus_") {
            Some("no_id") => Some("`{}`".to_owned()),
            c_name => c_name.and_then(&rename),
        };
        renamed.map_or(piece.to_owned(), |name| name + &piece[word.len()..])
    };
    doc.split_inclusive(is_mark).map(reword).collect()
}
