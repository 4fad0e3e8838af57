//! Reads the descriptions of calls: the `calls!` blocks of `src/ffi`. `src/ffi/mod.rs` has their syntax.
//!
//! Each module below writes one form of a call. C# needs none, since it is made from the header.

pub mod blueprint;
pub mod exports;
pub mod inputs;
mod types;
pub mod wrapper;

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use types::Type;

const ATTRIBUTES: &[&str] = &["c", "blueprint", "tooltip", "input", "recorded_as", "runs_beats"];

pub struct Call {
    /// What its C++ method is called and, unless it has a `body`, its Rust method.
    name: String,
    /// Without `conatus_`.
    pub c_name: String,
    doc: String,
    attributes: BTreeMap<String, String>,
    receiver: Receiver,
    parameters: Vec<Variable>,
    output: Output,
    /// The Rust expression that makes the call.
    body: String,
}

/// What a call is made on.
#[derive(Clone, Copy, PartialEq)]
pub enum Receiver {
    World,
    WorldMut,
    Scenario,
    Learner,
    LearnerMut,
}

struct Variable {
    name: String,
    kind: Type,
    default: Option<String>,
}

enum Output {
    Nothing,
    Text,
    Value(Variable),
    Pair(Variable, Variable),
    List(Variable),
}

/// The calls that a module describes, in order.
pub fn read(source: &str) -> Result<Vec<Call>> {
    let mut calls = Vec::new();
    let mut lines = source.lines();
    while lines.any(|line| line == "calls! {") {
        let block = Vec::from_iter(lines.by_ref().take_while(|&line| line != "}").map(str::trim));
        for lines in block.split(|line| line.is_empty()) {
            let call = Call::parse(lines);
            calls.push(call.with_context(|| format!("in this call:\n{}\n", lines.join("\n")))?);
        }
    }
    Ok(calls)
}

impl Call {
    fn parse(lines: &[&str]) -> Result<Self> {
        let (mut doc, mut attributes, mut code) = (String::new(), BTreeMap::new(), Vec::new());
        for &line in lines {
            if let Some(comment) = line.strip_prefix("///") {
                doc += &format!("{}\n", comment.trim());
            } else if let Some(list) = line.strip_prefix("#[") {
                attributes.extend(parse_attributes(list.trim_end_matches(']'))?);
            } else {
                code.push(line);
            }
        }
        ensure!(!doc.is_empty(), "it needs a doc comment, for the header");
        let c_name =
            attributes.remove("c").context("it needs a C name, as in `#[c = \"NAME\"]`")?;

        let code = code.join(" ");
        let (name, list, rest) = parts(&code).context("expected `fn NAME(RECEIVER, ...) ...;`")?;
        let (output, body) = rest.split_once(" = ").unzip();
        let mut list = items(list);
        let receiver = Receiver::parse(list.next().unwrap_or_default())?;
        let parameters = list.map(Variable::parse).collect::<Result<Vec<_>>>()?;
        let method_call = || {
            let arguments = Vec::from_iter(parameters.iter().map(|each| each.name.as_str()));
            format!("{}.{name}({})?", receiver.name(), arguments.join(", "))
        };
        Ok(Self {
            name: name.into(),
            body: body.map_or_else(method_call, str::to_owned),
            output: Output::parse(output.unwrap_or(rest).trim())?,
            c_name,
            doc,
            attributes,
            receiver,
            parameters,
        })
    }

    fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
    }
}

/// `fn NAME(LIST)REST;`
fn parts(code: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = code.strip_prefix("fn ")?.strip_suffix(';')?.split_once('(')?;
    let (list, rest) = rest.split_once(')')?;
    Some((name, list, rest))
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// `name = "text", name = 12`
fn parse_attributes(mut list: &str) -> Result<Vec<(String, String)>> {
    let mut attributes = Vec::new();
    while !list.is_empty() {
        let (name, rest) = list.split_once(" = ").context("expected `#[NAME = VALUE, ...]`")?;
        ensure!(ATTRIBUTES.contains(&name), "`{name}` is none of the attributes {ATTRIBUTES:?}");
        let (value, rest) = match rest.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"').context("a quotation mark is missing")?,
            None => rest.split_once(',').unwrap_or((rest, "")),
        };
        attributes.push((name.into(), value.into()));
        list = rest.trim_start_matches([',', ' ']);
    }
    Ok(attributes)
}

impl Receiver {
    fn parse(code: &str) -> Result<Self> {
        Ok(match code {
            "&World" => Self::World,
            "&mut World" => Self::WorldMut,
            "&Scenario" => Self::Scenario,
            "&Learner" => Self::Learner,
            "&mut Learner" => Self::LearnerMut,
            _ => bail!("`{code}` is not `&[mut] World`, `&Scenario` or `&[mut] Learner`"),
        })
    }

    /// What C calls the parameter, and a body the variable.
    fn name(self) -> &'static str {
        match self {
            Self::World | Self::WorldMut => "world",
            Self::Scenario => "scenario",
            Self::Learner | Self::LearnerMut => "learner",
        }
    }

    fn is_mutable(self) -> bool {
        matches!(self, Self::WorldMut | Self::LearnerMut)
    }
}

impl Variable {
    fn parse(code: &str) -> Result<Self> {
        let (name, rest) =
            code.split_once(": ").with_context(|| format!("`{code}` is not `NAME: TYPE`"))?;
        let (kind, default) = rest.split_once(" = ").unzip();
        let kind = Type::named(kind.unwrap_or(rest))?;
        Ok(Self { name: name.into(), kind, default: default.map(str::to_owned) })
    }

    /// Whether it is passed as a pointer and a count.
    fn is_slice(&self) -> bool {
        self.kind.rust.starts_with("&[")
    }
}

impl Output {
    fn parse(code: &str) -> Result<Self> {
        if code.is_empty() {
            return Ok(Self::Nothing);
        }
        let code = code.strip_prefix("-> ").context("expected `-> NAME: TYPE` or `= BODY`")?;
        Ok(match Vec::from_iter(items(code))[..] {
            ["String"] => Self::Text,
            [one] if one.ends_with(']') => {
                Self::List(Variable::parse(&one.replace(['[', ']'], ""))?)
            }
            [one] => Self::Value(Variable::parse(one)?),
            [first, second] => Self::Pair(Variable::parse(first)?, Variable::parse(second)?),
            _ => bail!("a call has at most two results"),
        })
    }

    fn needs_buffer(&self) -> bool {
        match self {
            Self::Nothing => false,
            Self::Text | Self::List(_) => true,
            Self::Value(only) => only.kind.can_grow,
            Self::Pair(first, second) => first.kind.can_grow || second.kind.can_grow,
        }
    }
}

/// `HEAD(ITEMS)TAIL` as lines of at most 100 characters, broken only between the items.
fn wrapped(indent: usize, head: &str, items: &[String], tail: &str) -> String {
    let margin = " ".repeat(indent);
    let whole = format!("{margin}{head}({}){tail}\n", items.join(", "));
    if whole.len() <= 101 {
        return whole;
    }
    let (mut text, mut line) = (format!("{margin}{head}(\n"), format!("{margin}   "));
    for (index, item) in items.iter().enumerate() {
        let end = if index + 1 == items.len() { format!("){tail}") } else { ",".into() };
        if line.len() + 1 + item.len() + end.len() > 100 {
            text += &format!("{line}\n");
            line = format!("{margin}   ");
        }
        line += &format!(" {item}{end}");
    }
    format!("{text}{line}\n")
}

#[cfg(test)]
mod tests;
