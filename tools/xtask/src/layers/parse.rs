//! A crate's modules, each with the names that it declares, imports and uses. Tests are left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, Token, UseTree, Visibility};
use xshell::Shell;

/// A position in [`Crate::modules`]. The root is 0.
pub type ModuleId = usize;
/// A path as it is written, such as `super::agent::Agent`.
pub type Segments = Vec<String>;

pub struct Crate {
    pub modules: Vec<Module>,
}

#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    pub parent: Option<ModuleId>,
    pub children: BTreeMap<String, ModuleId>,
    /// Each item's name, and whether it is visible outside the module.
    pub items: BTreeMap<String, bool>,
    /// Capitalised words given to a macro that stands where an item would. It may declare them.
    pub macro_arguments: BTreeSet<String>,
    pub imports: Vec<Import>,
    /// The paths in its code.
    pub mentions: BTreeSet<Segments>,
    /// Its variables, which can hide a function that a glob imports.
    pub variables: BTreeSet<String>,
}

pub struct Import {
    /// None for a glob.
    pub name: Option<String>,
    pub path: Segments,
    pub is_reexport: bool,
}

impl Crate {
    pub fn parse(shell: &Shell, folder: &Path) -> Result<Self> {
        let (mut source, file) = (Self { modules: Vec::new() }, folder.join("lib.rs"));
        let items = items_in(shell, &file)?;
        source.add(shell, Module { file, ..Module::default() }, folder, &items)?;
        Ok(source)
    }

    /// The top-level module that a file belongs to. Ids rise in the order of declaration.
    pub fn layer_of(&self, file: &Path) -> Option<ModuleId> {
        let module = self.modules.iter().position(|module| module.file == file)?;
        self.ancestry(module).find(|&id| self.modules[id].parent == Some(0))
    }

    /// A module, its parent, and so on up to the root.
    pub fn ancestry(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> {
        std::iter::successors(Some(module), |&id| self.modules[id].parent)
    }

    /// `folder` holds the files of the module's children.
    fn add(&mut self, shell: &Shell, module: Module, folder: &Path, items: &[Item]) -> Result<()> {
        let id = self.modules.len();
        self.modules.push(module);
        for item in items.iter().filter(|item| !is_for_tests(item)) {
            let Item::Mod(child) = item else {
                self.modules[id].declare(item);
                self.modules[id].visit_item(item);
                continue;
            };
            let (name, child_id) = (child.ident.to_string(), self.modules.len());
            let folder = folder.join(&name);
            self.modules[id].children.insert(name, child_id);
            let file = match &child.content {
                Some(_) => self.modules[id].file.clone(),
                None if shell.path_exists(folder.join("mod.rs")) => folder.join("mod.rs"),
                None => folder.with_extension("rs"),
            };
            let items = match &child.content {
                Some((_, items)) => items,
                None => &items_in(shell, &file)?,
            };
            self.add(
                shell,
                Module { file, parent: Some(id), ..Module::default() },
                &folder,
                items,
            )?;
        }
        Ok(())
    }
}

fn items_in(shell: &Shell, file: &Path) -> Result<Vec<Item>> {
    let syntax = syn::parse_file(&shell.read_file(file)?);
    Ok(syntax.with_context(|| format!("cannot parse {}", file.display()))?.items)
}

fn is_for_tests(item: &Item) -> bool {
    let attributes: &[Attribute] = match item {
        Item::Mod(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        _ => &[],
    };
    attributes.iter().any(|attribute| attribute.meta.to_token_stream().to_string() == "cfg (test)")
}

impl Module {
    fn declare(&mut self, item: &Item) {
        let (name, visibility) = match item {
            Item::Const(item) => (&item.ident, &item.vis),
            Item::Enum(item) => (&item.ident, &item.vis),
            Item::Fn(item) => (&item.sig.ident, &item.vis),
            Item::Static(item) => (&item.ident, &item.vis),
            Item::Struct(item) => (&item.ident, &item.vis),
            Item::Trait(item) => (&item.ident, &item.vis),
            Item::Type(item) => (&item.ident, &item.vis),
            Item::Union(item) => (&item.ident, &item.vis),
            Item::Macro(item) => return self.declare_by_macro(item),
            _ => return,
        };
        self.items.insert(name.to_string(), !matches!(visibility, Visibility::Inherited));
    }

    /// Macros are not expanded, so what they declare is told from their words.
    fn declare_by_macro(&mut self, item: &syn::ItemMacro) {
        const KEYWORDS: [&str; 7] = ["const", "enum", "fn", "static", "struct", "trait", "type"];
        const PRELUDE: [&str; 6] = ["Box", "Option", "Result", "Self", "String", "Vec"];
        let is_capitalised = |word: &&String| word.starts_with(char::is_uppercase);
        let all_words = words(item.mac.tokens.clone());
        let declarations = all_words.windows(2).filter(|pair| KEYWORDS.contains(&&*pair[0]));
        let declared = declarations.map(|pair| &pair[1]).filter(is_capitalised);
        self.items.extend(declared.map(|name| (name.clone(), true)));
        if let Some(name) = &item.ident {
            self.items.insert(name.to_string(), true);
            return;
        }
        let outer = Vec::from_iter(item.mac.tokens.clone().into_iter().map(|it| it.to_string()));
        let names =
            outer.iter().filter(is_capitalised).filter(|it| !PRELUDE.contains(&it.as_str()));
        self.macro_arguments.extend(names.cloned());
    }

    fn import(&mut self, tree: &UseTree, prefix: &[String], is_reexport: bool) {
        let extended = |last: &syn::Ident| match last == "self" && !prefix.is_empty() {
            true => prefix.to_vec(),
            false => [prefix, &[last.to_string()]].concat(),
        };
        let (name, path) = match tree {
            UseTree::Path(step) => {
                return self.import(&step.tree, &extended(&step.ident), is_reexport);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(tree, prefix, is_reexport));
            }
            UseTree::Name(leaf) => (extended(&leaf.ident).pop(), extended(&leaf.ident)),
            UseTree::Rename(leaf) => (Some(leaf.rename.to_string()), extended(&leaf.ident)),
            UseTree::Glob(_) => (None, prefix.to_vec()),
        };
        self.imports.push(Import { name, path, is_reexport });
    }

    /// Finds paths in tokens that follow a macro's own grammar. A word alone could be anything, so
    /// it counts only where a type or a call would stand.
    fn scan(&mut self, tokens: TokenStream) {
        let words = words(tokens);
        let word_at = |position: usize| words.get(position).map_or("", String::as_str);
        let is_name = |word: &str| word.starts_with(char::is_alphabetic);
        let mut start = 0;
        while start < words.len() {
            let (mut path, mut end) = (vec![words[start].clone()], start + 1);
            while is_name(&words[start])
                && [word_at(end), word_at(end + 1)] == [":", ":"]
                && is_name(word_at(end + 2))
            {
                path.push(words[end + 2].clone());
                end += 3;
            }
            let before = word_at(start.wrapping_sub(1));
            let is_capitalised = words[start].starts_with(char::is_uppercase);
            let is_type = is_capitalised && [":", "<", ">", "&", "mut", "for"].contains(&before);
            let is_call = !is_capitalised && word_at(end) == "(" && ![".", "fn"].contains(&before);
            if path.len() > 1 || is_type || is_call {
                self.mentions.insert(path);
            }
            start = end;
        }
    }
}

/// The tokens at every depth, with each group's contents after a `(`, whatever its brackets.
fn words(tokens: TokenStream) -> Vec<String> {
    let flatten = |token| match token {
        TokenTree::Group(group) => [vec!["(".into()], words(group.stream())].concat(),
        other => vec![other.to_string()],
    };
    tokens.into_iter().flat_map(flatten).collect()
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(&item.tree, &[], !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.insert(path.segments.iter().map(|step| step.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        let name = pattern.ident.to_string();
        if name.starts_with(char::is_uppercase) {
            self.mentions.insert(vec![name]);
        } else {
            self.variables.insert(name);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        match call.parse_body_with(Punctuated::<syn::Expr, Token![,]>::parse_terminated) {
            Ok(arguments) => arguments.iter().for_each(|argument| self.visit_expr(argument)),
            Err(_) => self.scan(call.tokens.clone()),
        }
    }

    // The paths in these two name no item.
    fn visit_attribute(&mut self, _: &Attribute) {}
    fn visit_visibility(&mut self, _: &Visibility) {}
}
