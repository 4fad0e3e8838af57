//! The Rust API, read from its source.
//!
//! What macros declare is not seen. The sets of words are among the C constants.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use quote::ToTokens;
use syn::{Field, FnArg, ImplItem, Item, Signature, TraitItem, UseTree, Visibility};
use xshell::Shell;

use super::Feature;
use crate::dist::files::files_in;

pub fn features(shell: &Shell) -> Result<Vec<Feature>> {
    let exports = exports(shell)?;
    let mut features = Vec::from_iter(exports.keys().map(|name| Feature::new(name, &[name])));

    let (mut items, mut declared) = (Vec::new(), BTreeSet::new());
    for file in files_in(shell, "src", &["rs"])? {
        let top = file.strip_prefix(shell.current_dir().join("src"))?.iter().next();
        let module = top.unwrap_or_default().to_string_lossy().replace(".rs", "");
        for item in items_in(shell, &file)? {
            if let Item::Const(limit) = &item
                && module == "limits"
            {
                let name = limit.ident.to_string();
                features
                    .push(Feature::new(format!("limits::{name}: {}", code(&limit.ty)), &[&name]));
            }
            let Some((owner, members)) = members(&item) else { continue };
            if !matches!(item, Item::Impl(_)) {
                declared.insert((module.clone(), owner.clone()));
            }
            items.push((module.clone(), owner, members));
        }
    }
    for (module, owner, members) in items {
        let Some(exporter) = exports.get(&owner) else { continue };
        // The records of a save, for one, have the names of public types.
        let declares = |module: &String| declared.contains(&(module.clone(), owner.clone()));
        if module != *exporter && declares(&module) && declares(exporter) {
            continue;
        }
        for (name, rest) in members {
            let (line, names) = (format!("{owner}::{name}{rest}"), [owner.as_str(), &name]);
            features.push(Feature::new(line, &names[..if name.is_empty() { 1 } else { 2 }]));
        }
    }
    Ok(features)
}

/// Each name that the crate exports, with the module that it comes from.
fn exports(shell: &Shell) -> Result<BTreeMap<String, String>> {
    let mut exports = BTreeMap::new();
    for (file, module) in [("src/lib.rs", None), ("src/api/mod.rs", Some("api"))] {
        for item in items_in(shell, file.as_ref())? {
            if let Item::Use(item) = item
                && let (true, UseTree::Path(path)) = (is_public(&item.vis), &item.tree)
            {
                let module = module.map_or(path.ident.to_string(), str::to_owned);
                exports.extend(names_in(&item.tree).into_iter().map(|name| (name, module.clone())));
            }
        }
    }
    Ok(exports)
}

fn names_in(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => names_in(&path.tree),
        UseTree::Group(group) => group.items.iter().flat_map(names_in).collect(),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Rename(name) => vec![name.rename.to_string()],
        UseTree::Glob(_) => Vec::new(),
    }
}

/// The type that an item is about, and the name and type of each public member that it gives it.
fn members(item: &Item) -> Option<(String, Vec<(String, String)>)> {
    let field = |(place, field): (usize, &Field)| {
        let name = field.ident.as_ref().map_or(place.to_string(), ToString::to_string);
        is_public(&field.vis).then(|| (name, format!(": {}", code(&field.ty))))
    };
    let (owner, members) = match item {
        Item::Struct(item) => {
            (code(&item.ident), item.fields.iter().enumerate().filter_map(field).collect())
        }
        Item::Enum(item) => {
            let variant =
                |variant: &syn::Variant| (code(&variant.ident), code(&strip_docs(&variant.fields)));
            (code(&item.ident), item.variants.iter().map(variant).collect())
        }
        Item::Impl(item) => {
            let member = |member: &ImplItem| match member {
                ImplItem::Fn(method) if is_public(&method.vis) => Some(function(&method.sig)),
                ImplItem::Const(constant) if is_public(&constant.vis) => {
                    Some((code(&constant.ident), String::new()))
                }
                _ => None,
            };
            let owner = code(&item.self_ty).split('<').next()?.to_owned();
            (owner, item.items.iter().filter_map(member).collect())
        }
        Item::Trait(item) => {
            let member = |member: &TraitItem| match member {
                TraitItem::Fn(method) => Some(function(&method.sig)),
                _ => None,
            };
            (code(&item.ident), item.items.iter().filter_map(member).collect())
        }
        Item::Fn(item) if is_public(&item.vis) => {
            let (name, rest) = function(&item.sig);
            (name, vec![(String::new(), rest)])
        }
        _ => return None,
    };
    Some((owner, members))
}

fn strip_docs(fields: &syn::Fields) -> syn::Fields {
    let mut fields = fields.clone();
    fields.iter_mut().for_each(|field| field.attrs.clear());
    fields
}

/// Without the names of its parameters, which no caller sees.
fn function(signature: &Signature) -> (String, String) {
    let types = signature.inputs.iter().map(|input| match input {
        FnArg::Receiver(receiver) => code(receiver),
        FnArg::Typed(parameter) => code(&parameter.ty),
    });
    let rest = format!("({}) {}", Vec::from_iter(types).join(", "), code(&signature.output));
    (code(&signature.ident), rest.trim_end().to_owned())
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

pub fn items_in(shell: &Shell, file: &Path) -> Result<Vec<Item>> {
    Ok(syn::parse_file(&shell.read_file(file)?)?.items)
}

/// With spaces much as rustfmt would leave them.
pub fn code(syntax: &impl ToTokens) -> String {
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
