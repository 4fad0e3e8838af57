//! Follows each name that a file uses, through re-exports and globs, to the file that declares it.
//!
//! A re-export is not itself a use. Nor is a method call, which names no file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::parse::{Crate, Import, ModuleId};

/// The names that one file takes from another, by the user and the file that is used.
pub type Imports<'a> = BTreeMap<(&'a Path, &'a Path), BTreeSet<&'a str>>;

pub fn between_files(source: &Crate) -> Imports<'_> {
    let mut imports = Imports::new();
    for (id, module) in source.modules.iter().enumerate() {
        let named = module.imports.iter().filter(|it| it.name.is_some() && !it.is_reexport);
        let mentions = module.mentions.iter();
        let mentions =
            mentions.filter(|path| path.len() > 1 || !module.variables.contains(&path[0]));
        for path in named.map(|import| &import.path).chain(mentions) {
            let resolve = |trusts_macros| {
                Resolver { source, trusts_macros, open: Vec::new() }.path(id, path, Wanted::Item)
            };
            if let Some(Target::Item(owner, name)) = resolve(false).or_else(|| resolve(true))
                && source.modules[owner].file != module.file
            {
                imports
                    .entry((&module.file, &source.modules[owner].file))
                    .or_default()
                    .insert(name);
            }
        }
    }
    imports
}

#[derive(Clone, Copy)]
enum Target<'a> {
    Module(ModuleId),
    Item(ModuleId, &'a str),
    /// Something of another crate.
    Foreign,
}

/// A module and a function may share a name. The last segment of a path means the function.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Module,
    Item,
}

struct Resolver<'a> {
    source: &'a Crate,
    /// Whether a macro's arguments count as declared. They are a guess, and so the last resort.
    trusts_macros: bool,
    /// The look-ups under way, since globs can lead back to where they began.
    open: Vec<(ModuleId, &'a str, Wanted)>,
}

impl<'a> Resolver<'a> {
    fn path(&mut self, from: ModuleId, path: &'a [String], last: Wanted) -> Option<Target<'a>> {
        let mut module = from;
        for (position, segment) in path.iter().enumerate() {
            let wanted = if position + 1 == path.len() { last } else { Wanted::Module };
            module = match segment.as_str() {
                "crate" => 0,
                "self" => module,
                "super" => self.source.modules[module].parent?,
                name => match self.name(module, name, wanted, from) {
                    Some(Target::Module(inner)) => inner,
                    None if position == 0
                        && path.len() > 1
                        && name.starts_with(char::is_lowercase) =>
                    {
                        return Some(Target::Foreign);
                    }
                    // Such as a function that a macro declares.
                    None if position > 0 && self.trusts_macros && self.open.is_empty() => {
                        return Some(Target::Item(module, name));
                    }
                    target => return target,
                },
            };
        }
        Some(Target::Module(module))
    }

    /// What `name` means in a module, to code in the module `viewer`.
    fn name(
        &mut self,
        module: ModuleId,
        name: &'a str,
        wanted: Wanted,
        viewer: ModuleId,
    ) -> Option<Target<'a>> {
        if self.open.contains(&(module, name, wanted)) {
            return None;
        }
        self.open.push((module, name, wanted));
        let target = self.search(module, name, wanted, viewer);
        self.open.pop();
        target
    }

    fn search(
        &mut self,
        id: ModuleId,
        name: &'a str,
        wanted: Wanted,
        viewer: ModuleId,
    ) -> Option<Target<'a>> {
        let module = &self.source.modules[id];
        let child = module.children.get(name).map(|&child| Target::Module(child));
        if wanted == Wanted::Module && child.is_some() {
            return child;
        }
        let sees_private = self.source.ancestry(viewer).any(|ancestor| ancestor == id);
        let could_be_item = wanted == Wanted::Item || name.starts_with(char::is_uppercase);
        if could_be_item
            && module.items.get(name).is_some_and(|&is_public| is_public || sees_private)
        {
            return Some(Target::Item(id, name));
        }
        let visible = module.imports.iter().filter(|import| import.is_reexport || sees_private);
        let is_named = |import: &&Import| import.name.as_deref() == Some(name);
        if let Some(import) = visible.clone().find(is_named)
            && let Some(target) = self.path(id, &import.path, wanted)
        {
            return Some(target);
        }
        let from_glob = visible.filter(|import| import.name.is_none()).find_map(|glob| {
            let Target::Module(inner) = self.path(id, &glob.path, Wanted::Module)? else {
                return None;
            };
            self.name(inner, name, wanted, id)
        });
        if from_glob.or(child).is_some()
            || !self.trusts_macros
            || !module.macro_arguments.contains(name)
        {
            return from_glob.or(child);
        }
        // The module may have imported the name in private, and then its macro does not declare it.
        if sees_private { Some(Target::Item(id, name)) } else { self.search(id, name, wanted, id) }
    }
}
