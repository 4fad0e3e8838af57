//! The header's functions: a declaration for each, and a method for each of a regular shape.

use anyhow::{Context, Result, bail};

use super::names::{OWNED, camel};
use crate::abi::{Abi, Item, Variable, pascal};

pub fn declarations(abi: &Abi) -> Result<Vec<String>> {
    let mut text = format!(
        "    internal static unsafe class Native
    {{
        internal const uint Version = {};
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS) && !UNITY_EDITOR
        private const string Name = \"__Internal\";
#else
        private const string Name = \"conatus\";
#endif
",
        abi.numbers.get("version").context("the header has no version")?
    );
    for function in &abi.functions {
        let parameter = |it: &Variable| -> Result<String> {
            let kind = abi.type_of(function, it)? + abi.options(&it.kind).map_or("", |_| ".Raw");
            let kind = match it.is_pointer {
                true => kind + "*",
                // Not every platform passes a struct of one integer as it does the integer.
                false if is_wrapped(abi, function, it)? => abi.integer(&it.kind),
                false => kind,
            };
            Ok(format!("{kind} {}", camel(&it.name)))
        };
        let parameters = function.variables.iter().map(parameter).collect::<Result<Vec<_>>>()?;
        let result = if function.name == "version" { "uint" } else { "Status" };
        text += &format!(
            "
        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern {result} conatus_{}({});
",
            function.name,
            parameters.join(", ")
        );
    }
    Ok(vec![text + "    }\n"])
}

fn is_wrapped(abi: &Abi, function: &Item, parameter: &Variable) -> Result<bool> {
    let is_integer = abi.alias(&parameter.kind).is_some_and(|it| !it.is_enum());
    Ok(is_integer && abi.type_of(function, parameter)? != abi.integer(&parameter.kind))
}

pub fn is_called(function: &Item, code: &str) -> bool {
    code.contains(&format!("Native.conatus_{}(", function.name))
}

/// Methods for the functions that no `other_code` calls.
pub fn methods(abi: &Abi, other_code: &str) -> Result<Vec<String>> {
    let class = |owner: &str| -> Result<String> {
        let is_ours = |it: &&Item| {
            it.variables.first().is_some_and(|it| it.kind == owner) && !is_called(it, other_code)
        };
        let method = |function: &Item| {
            let method = Method::of(abi, function);
            let hint = || format!("write a method for conatus_{} by hand", function.name);
            Ok(method.with_context(hint)?.text(abi, function))
        };
        let methods = abi.functions.iter().filter(is_ours).map(method);
        let methods = methods.collect::<Result<Vec<_>>>()?.join("\n");
        Ok(format!(
            "    public sealed unsafe partial class {}\n    {{\n{methods}    }}\n",
            pascal(owner)
        ))
    };
    ["scenario", "world", "learner"].into_iter().map(class).collect()
}

#[derive(Default)]
struct Method {
    /// Each with its type.
    parameters: Vec<(String, String)>,
    /// Statements before the call, and `fixed` clauses round it.
    before: Vec<String>,
    pins: String,
    arguments: Vec<String>,
    after: Vec<String>,
    result: Answer,
}

#[derive(Default)]
enum Answer {
    #[default]
    Nothing,
    /// A type, and an expression of it.
    Value(String, String),
    List(String),
    Text,
}

impl Method {
    fn of(abi: &Abi, function: &Item) -> Result<Self> {
        let mut method = Self { arguments: vec!["Live".into()], ..Self::default() };
        let mut rest = &function.variables[1..];
        while let [first, others @ ..] = rest {
            let is_measure = |it: &&Variable| it.kind == "size_t" && first.is_pointer;
            let measures = Vec::from_iter(others.iter().take_while(is_measure).map(|it| &*it.name));
            rest = &others[measures.len()..];
            let (name, kind) = (camel(&first.name), abi.type_of(function, first)?);
            match (first.is_pointer, first.is_const, &measures[..]) {
                _ if OWNED.contains(&&*first.kind) => bail!("`{name}` has an owner"),
                (false, ..) => method.take_value(first, kind, is_wrapped(abi, function, first)?),
                (_, true, []) => method.take_options(abi.options(&first.kind).context("no size")?),
                (_, true, [count]) if count.ends_with("count") => {
                    method.take_span(name, &kind, false)
                }
                (_, true, ["stride", "count"]) => method.take_span(name, &kind, true),
                (_, false, [] | ["size"]) => method.give_value(first, kind, !measures.is_empty()),
                (_, false, ["capacity", "length"]) => method.give_list(Answer::Text, None),
                (_, false, ["capacity", "count"]) => method.give_list(Answer::List(kind), None),
                (_, false, ["stride", "capacity", "count"]) => {
                    method.give_list(Answer::List(kind.clone()), Some(&kind));
                }
                _ => bail!("`{name}` is passed in a new way"),
            }
        }
        Ok(method)
    }

    fn take_value(&mut self, parameter: &Variable, kind: String, is_wrapped: bool) {
        let name = camel(parameter.name.trim_end_matches("_or_null"));
        let (kind, argument) = match parameter.kind.as_str() {
            "flag" => ("bool".into(), format!("{name} ? 1u : 0u")),
            "size_t" => ("int".into(), format!("(nuint){name}")),
            "text" => ("string".into(), self.encode(&name, &name)),
            _ if is_wrapped => (kind, format!("{name}.Value")),
            _ => (kind, name.clone()),
        };
        self.parameters.push((kind, name));
        self.arguments.push(argument);
    }

    fn encode(&mut self, name: &str, string: &str) -> String {
        self.before
            .push(format!("using var {name}Text = new NativeText({string}, nameof({string}));"));
        format!("{name}Text")
    }

    fn take_options(&mut self, options: &Item) {
        let name = camel(&options.name);
        self.before.push(format!(
            "var raw = ({name} ?? throw new ArgumentNullException(nameof({name}))).raw;"
        ));
        for field in options.variables.iter().filter(|it| it.kind == "text") {
            let text = self.encode(&camel(&field.name), &format!("{name}.{}", pascal(&field.name)));
            self.before.push(format!("raw.{} = {text};", camel(&field.name)));
        }
        self.parameters.push((pascal(&options.name), name));
        self.arguments.push("&raw".into());
    }

    fn take_span(&mut self, name: String, kind: &str, has_stride: bool) {
        // Debian's Mono cannot find the method by which `fixed` pins a read-only span itself.
        self.pins += &format!("fixed ({kind}* {name}Start = &MemoryMarshal.GetReference({name})) ");
        self.arguments.push(format!("{name}Start"));
        self.arguments.extend(has_stride.then(|| format!("(nuint)sizeof({kind})")));
        self.arguments.push(format!("(nuint){name}.Length"));
        self.parameters.push((format!("ReadOnlySpan<{kind}>"), name));
    }

    /// The first output is returned, and any other is an `out`.
    fn give_value(&mut self, parameter: &Variable, kind: String, has_size: bool) {
        let is_first = matches!(self.result, Answer::Nothing);
        let name = camel(&parameter.name);
        let local = if is_first { "result".into() } else { format!("{name}Result") };
        self.before.push(format!("{kind} {local};"));
        self.arguments.push(format!("&{local}"));
        self.arguments.extend(has_size.then(|| format!("(nuint)sizeof({kind})")));
        let (kind, value) = match parameter.kind.as_str() {
            "flag" => ("bool".into(), format!("{local} != 0")),
            "size_t" => ("int".into(), format!("(int){local}")),
            _ => (kind, local),
        };
        if is_first {
            self.result = Answer::Value(kind, value);
        } else {
            self.after.push(format!("{name} = {value};"));
            self.parameters.push((format!("out {kind}"), name));
        }
    }

    fn give_list(&mut self, result: Answer, stride: Option<&str>) {
        self.arguments.push("start".into());
        self.arguments.extend(stride.map(|kind| format!("(nuint)sizeof({kind})")));
        self.arguments.push("(nuint)buffer.Length, &count".into());
        self.result = result;
    }

    fn text(self, abi: &Abi, function: &Item) -> String {
        let Self { parameters, mut before, pins, arguments, after, result } = self;
        let (name, summary) = (abi.method_name(function), abi.summary(&function.doc, 8));
        let call = format!("Native.conatus_{}({})", function.name, arguments.join(", "));
        let mut declared = Vec::from_iter(parameters.iter().map(|it| format!("{} {}", it.0, it.1)));
        let until_it_fits = |kind: &str, answer: &str| {
            [
                "nuint count = 0;".into(),
                format!("while (true) {pins}fixed ({kind}* start = buffer)"),
                format!("    if (Fits({call}, count, ref buffer))"),
                format!("        return {answer};"),
            ]
        };
        let mut head = summary.clone();
        let kind = match result {
            Answer::Nothing if function.variables.iter().any(|it| it.kind == "ticket") => {
                head += "        /// <returns>False if the report was late or doubled, and so ignored.</returns>\n";
                before.push(format!("return Succeeds({call}, unless: Status.StaleTicket);"));
                "bool".into()
            }
            Answer::Nothing => {
                before.push(format!("{pins}Check({call});"));
                "void".into()
            }
            Answer::Value(kind, value) => {
                before.push(format!("{pins}Check({call});"));
                before.extend(after.into_iter().chain([format!("return {value};")]));
                kind
            }
            Answer::Text => {
                before.push("ref byte[] buffer = ref NativeText.Scratch;".into());
                before.extend(until_it_fits("byte", "NativeText.Read(start, count)"));
                "string".into()
            }
            Answer::List(kind) => {
                let passed: String = parameters.iter().map(|it| format!("{}, ", it.1)).collect();
                let body = [
                    format!("var buffer = Array.Empty<{kind}>();"),
                    format!("return {name}({passed}ref buffer).ToArray();"),
                ];
                head += &block(&format!("{kind}[] {name}"), &declared, &body);
                head += &format!(
                    "\n{summary}        /// <remarks>It fills <paramref name=\"buffer\"/>, which it replaces only if that is too short.</remarks>\n"
                );
                declared.push(format!("ref {kind}[] buffer"));
                before.push(format!("buffer ??= Array.Empty<{kind}>();"));
                before.extend(until_it_fits(&kind, "buffer.AsSpan(0, (int)count)"));
                format!("Span<{kind}>")
            }
        };
        head + &block(&format!("{kind} {name}"), &declared, &before)
    }
}

fn block(head: &str, parameters: &[String], body: &[String]) -> String {
    let body: String = body.iter().map(|line| format!("            {line}\n")).collect();
    format!("        public {head}({})\n        {{\n{body}        }}\n", parameters.join(", "))
}
