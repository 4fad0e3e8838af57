//! The list in `src/api/input.rs` of the calls that recordings hold.

use anyhow::{Context, Result, ensure};

use super::{Call, Variable};
use crate::abi::pascal;

/// In the order of their numbers, since a recording stores a call by its position in the list.
pub fn list(calls: &[Call]) -> Result<String> {
    let mut recorded = Vec::new();
    for call in calls {
        if let Some(number) = call.attribute("input") {
            let number = number.parse::<usize>();
            recorded.push((number.with_context(|| format!("`input` of {}", call.c_name))?, call));
        }
    }
    recorded.sort_by_key(|&(number, _)| number);
    let mut text = String::new();
    for (position, &(number, call)) in recorded.iter().enumerate() {
        ensure!(
            number == position,
            "{} has `input = {number}`, but the inputs must count from 0 without a gap or a \
             repeat: a new one is {}",
            call.c_name,
            recorded.len() - 1
        );
        let parameters = Vec::from_iter(call.parameters.iter().map(owned)).join(", ");
        let own = format!("{}({parameters})", call.name);
        let signature = call.attribute("recorded_as").unwrap_or(&own);
        let method = signature.split('(').next().unwrap_or_default();
        text += &format!("    {} = {signature};\n", pascal(method));
    }
    Ok(text)
}

/// A recording owns what a call only borrows.
fn owned(Variable { name, kind, .. }: &Variable) -> String {
    match kind.rust.strip_prefix('&') {
        None => format!("{name}: {}", kind.rust),
        Some("str") => format!("{name}: String as &"),
        Some(target) => format!("{name}: {} as &", target.replace('[', "Vec<").replace(']', ">")),
    }
}
