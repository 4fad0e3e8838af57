//! The C ABI. The header is its manual, so all of it is shown.

use anyhow::Result;
use xshell::Shell;

use super::Feature;
use super::manual::is_in_name;
use crate::abi::{Abi, Item, Variable};
use crate::header;

pub fn features(shell: &Shell) -> Result<Vec<Feature>> {
    let abi = header::read(shell)?;
    let mut lines = callbacks_and_shorthands(&shell.read_file(header::PATH)?);
    for function in &abi.functions {
        let parameters = Vec::from_iter(function.variables.iter().map(type_of)).join(", ");
        lines.push(format!("function {}({parameters})", function.name));
    }
    for item @ Item { name, variables, .. } in &abi.structs {
        for (place, field) in variables.iter().enumerate() {
            lines.push(format!("struct {name} {place:02} {}: {}", field.name, type_of(field)));
        }
        if !can_grow(&abi, item) {
            lines.push(format!("struct {name} has {} fields, and cannot grow", variables.len()));
        }
    }
    for alias in &abi.aliases {
        lines.push(format!("type {} = {}", alias.name, alias.base));
    }
    let members = abi.aliases.iter().flat_map(|alias| &alias.constants);
    let constants = members.map(|member| (&member.name, &member.value)).chain(&abi.numbers);
    let constants = constants.filter(|(name, _)| *name != "version");
    lines.extend(constants.map(|(name, value)| format!("constant {name} = {value}")));
    Ok(lines.into_iter().map(|line| Feature::new(line, &[])).collect())
}

/// Whether the library is told its size wherever it appears.
fn can_grow(abi: &Abi, item: &Item) -> bool {
    let mut fields = abi.structs.iter().flat_map(|other| &other.variables);
    let has_size = |parameters: &[Variable], at: usize| {
        let is_size = |next: &Variable| ["size", "stride"].contains(&next.name.as_str());
        let is_measured = parameters.get(at + 1).is_some_and(is_size);
        parameters[at].is_pointer && (item.has_defaults() || is_measured)
    };
    !fields.any(|field| field.kind == item.name)
        && abi.functions.iter().all(|Item { variables, .. }| {
            (0..variables.len())
                .all(|at| variables[at].kind != item.name || has_size(variables, at))
        })
}

/// These are no exports, so `Abi` leaves them out.
fn callbacks_and_shorthands(header: &str) -> Vec<String> {
    let starts = header.match_indices("\nstatic inline ").chain(header.match_indices("\ntypedef "));
    let signatures = starts.filter_map(|(at, _)| {
        let code = header[at..].split([';', '{']).next()?.replace("conatus_", "");
        let (head, parameters) = code.trim().strip_suffix(')')?.rsplit_once('(')?;
        let types = parameters.split(',').map(|each| each.trim_end_matches(is_in_name).trim());
        Some(format!("{head}({})", Vec::from_iter(types).join(", ")))
    });
    signatures.collect()
}

fn type_of(variable: &Variable) -> String {
    let constness = if variable.is_const { "const " } else { "" };
    let pointer = if variable.is_pointer { "*" } else { "" };
    let extent = variable.length.map_or(String::new(), |length| format!("[{length}]"));
    format!("{constness}{}{pointer}{extent}", variable.kind)
}
