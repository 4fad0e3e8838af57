//! The Godot addon's classes, read from their Rust and their GDScript.

use std::path::Path;

use anyhow::Result;
use quote::ToTokens;
use syn::{Attribute, FnArg, ImplItem, ImplItemFn, Item, MetaNameValue, Signature};
use xshell::Shell;

use super::Feature;
use super::manual::{is_in_name, words_in};
use crate::dist::files::files_in;

pub fn features(shell: &Shell) -> Result<Vec<Feature>> {
    let mut features = Vec::new();
    for file in files_in(shell, "bindings/godot/src", &["rs"])? {
        features.extend(items_in(shell, &file)?.iter().flat_map(in_rust));
    }
    for file in files_in(shell, "bindings/godot/addons", &["gd"])? {
        features.extend(in_script(&shell.read_file(file)?));
    }
    Ok(features)
}

fn in_rust(item: &Item) -> Vec<Feature> {
    let has = |attributes: &[Attribute], names: &[&str]| {
        attributes.iter().any(|attribute| names.iter().any(|name| attribute.path().is_ident(name)))
    };
    let mut features = Vec::new();
    match item {
        Item::Struct(item) if has(&item.attrs, &["class"]) => {
            let class = code(&item.ident);
            features.push(Feature::new(&class, &[&class]));
            for field in item.fields.iter().filter(|field| has(&field.attrs, &["export", "var"])) {
                features.push(member(
                    &class,
                    &code(&field.ident),
                    &format!(": {}", code(&field.ty)),
                ));
            }
        }
        Item::Impl(item) => {
            let class = code(&item.self_ty);
            for each in &item.items {
                match each {
                    ImplItem::Fn(method) if has(&method.attrs, &["func"]) => {
                        features.extend(calls(&class, &as_scripts_see_it(method)));
                    }
                    // A signal has no body, so syn leaves it unread.
                    ImplItem::Verbatim(tokens) => {
                        let signal = syn::parse2::<syn::TraitItemFn>(tokens.clone());
                        features
                            .extend(signal.iter().flat_map(|signal| calls(&class, &signal.sig)));
                    }
                    _ => {}
                }
            }
        }
        // A macro cannot be parsed, so of what it declares only the names are seen.
        Item::Macro(item) => {
            let text = code(&item.mac.tokens);
            let methods = text.split("[func] fn ").skip(1).map(first_name);
            features.extend(methods.map(|name| Feature::new(format!("nodes.{name}"), &[name])));
            let classes = words_in(&text).into_iter().filter(|word| word.starts_with("Conatus"));
            features.extend(classes.map(|class| Feature::new(&class, &[&class])));
        }
        _ => {}
    }
    features
}

/// Heeds `#[func(rename = name)]`.
fn as_scripts_see_it(method: &ImplItemFn) -> Signature {
    let renamed = |attribute: &Attribute| {
        let setting = attribute.parse_args::<MetaNameValue>().ok()?;
        setting
            .path
            .is_ident("rename")
            .then(|| syn::parse2(setting.value.to_token_stream()).ok())?
    };
    let ident = method.attrs.iter().find_map(renamed).unwrap_or_else(|| method.sig.ident.clone());
    Signature { ident, ..method.sig.clone() }
}

/// One for each number of arguments that it takes, so that a new optional one breaks nothing.
fn calls(class: &str, signature: &Signature) -> Vec<Feature> {
    let parameters = signature.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(parameter) if code(&parameter.pat).trim_start_matches("mut ") != "this" => {
            Some(parameter)
        }
        _ => None,
    });
    let types = Vec::from_iter(parameters.clone().map(|parameter| code(&parameter.ty)));
    let required = parameters.take_while(|parameter| parameter.attrs.is_empty()).count();
    let call = |count| {
        let rest = format!("({}) {}", types[..count].join(", "), code(&signature.output));
        member(class, &code(&signature.ident), rest.trim_end())
    };
    (required..=types.len()).map(call).collect()
}

fn in_script(script: &str) -> Vec<Feature> {
    let Some(class) = script.lines().find_map(|line| line.strip_prefix("class_name ")) else {
        return Vec::new();
    };
    let declared =
        script.lines().filter(|line| !line.starts_with(['\t', '#'])).filter_map(|line| {
            let (_, rest) =
                ["var ", "func ", "signal "].iter().find_map(|word| line.split_once(word))?;
            Some(first_name(rest))
        });
    // Of the names that look private, the manual can show only those that have help, to be overridden.
    let is_public = |name: &&str| {
        let before = script.split_once(&format!("\nfunc {name}(")).map(|(before, _)| before);
        let has_help =
            before.and_then(|text| text.lines().last()).is_some_and(|line| line.starts_with("##"));
        has_help || !name.starts_with('_')
    };
    let members = declared.filter(is_public).map(|name| member(class, name, ""));
    members.chain([Feature::new(class, &[class])]).collect()
}

fn first_name(code: &str) -> &str {
    code.split(|letter| !is_in_name(letter)).next().unwrap_or(code)
}

fn member(class: &str, name: &str, rest: &str) -> Feature {
    Feature::new(format!("{class}.{name}{rest}"), &[name])
}

fn items_in(shell: &Shell, file: &Path) -> Result<Vec<Item>> {
    Ok(syn::parse_file(&shell.read_file(file)?)?.items)
}

/// With spaces much as rustfmt would leave them.
fn code(syntax: &impl ToTokens) -> String {
    let tight = [
        (" <", "<"),
        ("< ", "<"),
        (" >", ">"),
        (" ,", ","),
        (" :", ":"),
        ("& ", "&"),
        (" (", "("),
        (",)", ")"),
        (", }", " }"),
    ];
    tight
        .iter()
        .fold(syntax.to_token_stream().to_string(), |text, (from, to)| text.replace(from, to))
}
