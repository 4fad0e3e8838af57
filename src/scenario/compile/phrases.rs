//! The keys whose values are conditions, formulas and effects.

use crate::logic::{self, Condition, Effect, Formula, Guard, Scope, Subject};
use crate::scenario::read::{Bounds, Section};

/// The section's `when`.
pub(super) fn guard(section: &Section, scope: Scope) -> Option<Guard> {
    let field = section.field("when")?;
    if let Some(holds) = field.node.flag() {
        section.note("when", holds.to_string());
        return Some(Guard { condition: Condition::constant(holds), text: holds.to_string() });
    }
    let (condition, wording) = field.phrase(logic::condition, scope)?;
    section.note("when", wording);
    Some(Guard { condition, text: field.node.text()?.trim().into() })
}

/// A formula or a number. None if it is left out, or is the `neutral` number that changes nothing.
pub(super) fn formula(
    section: &Section,
    key: &'static str,
    neutral: Option<f64>,
    scope: Scope,
) -> Option<Formula> {
    if let Some(field) = section.field(key).filter(|field| field.node.text().is_some()) {
        let (formula, wording) = field.phrase(logic::formula, scope)?;
        section.note(key, wording);
        return Some(formula);
    }
    let value = section.peek_number(key, Bounds::FACTOR).or(neutral)?;
    section.record(key, value, neutral);
    (Some(value) != neutral).then_some(Formula::Constant(value))
}

pub(super) fn effects(section: &Section, key: &'static str, scope: Scope) -> Vec<Effect> {
    let Some(field) = section.field(key) else { return Vec::new() };
    let parsed = field.items().filter_map(|item| item.phrase(logic::effect, scope));
    let (effects, wordings): (_, Vec<_>) = parsed.unzip();
    section.note_all(key, wordings.iter().map(String::as_str));
    effects
}

pub(super) fn subject(section: &Section, key: &'static str, scope: Scope) -> Option<Subject> {
    let (subject, wording) = section.required(key)?.phrase(logic::subject, scope)?;
    section.note(key, wording);
    Some(subject)
}
