//! The keys whose values are conditions, formulas and effects.

use crate::logic::{self, Condition, Effect, Formula, Guard, ObjectName, Place, Scope, Subject};
use crate::scenario::read::{Bounds, Field, Node, Section, takes};

/// The section's `when`.
pub(super) fn guard(section: &Section, scope: Scope) -> Option<Guard> {
    condition(section, "when", scope)
}

pub(super) fn condition(section: &Section, key: &'static str, scope: Scope) -> Option<Guard> {
    let field = section.field(key)?;
    if let Some(holds) = field.flag() {
        section.note(key, holds.to_string());
        return Some(Guard { condition: Condition::constant(holds), text: holds.to_string() });
    }
    let (condition, wording) = field.phrase(logic::condition, scope)?;
    section.note(key, wording);
    Some(Guard { condition, text: field.node.text()?.trim().into() })
}

/// A formula or a number. None if it is left out, or is the `neutral` number that changes nothing.
pub(super) fn formula(
    section: &Section,
    key: &'static str,
    neutral: Option<f64>,
    scope: Scope,
) -> Option<Formula> {
    takes!(section, key, Text);
    if let Some(field) = section.field(key).filter(|field| field.node.text().is_some()) {
        let (formula, wording) = field.phrase(logic::formula, scope)?;
        section.note(key, wording);
        return Some(formula);
    }
    let value = section.peek_number(key, Bounds::FACTOR).or(neutral)?;
    section.record(key, value, neutral, Bounds::FACTOR);
    (Some(value) != neutral).then_some(Formula::Constant(value))
}

/// Whether text that stands where a number or a duration could is meant as a formula. If it is not, the
/// error is that of a number.
pub(super) fn is_formula(node: &Node, scope: Scope) -> bool {
    node.text().is_some_and(|text| {
        let is_name = || text.trim().starts_with(char::is_alphabetic);
        text.contains(['*', '/', '+', '(']) || is_name() && logic::formula(text, scope).is_ok()
    })
}

pub(super) fn effects(section: &Section, key: &'static str, mut scope: Scope) -> Vec<Effect> {
    let Some(field) = section.field(key) else { return Vec::new() };
    let parse = |item: Field| {
        let (effect, wording) = item.phrase(logic::effect, scope).unzip();
        // After an error, `it` would only be one more.
        scope.has_made |= effect.as_ref().is_none_or(Effect::makes_something);
        effect.zip(wording)
    };
    let (effects, wordings): (_, Vec<_>) = field.items().filter_map(parse).unzip();
    section.note_all(key, wordings.iter().map(String::as_str));
    effects
}

/// Effects that can use the variables of the first of these conditions that has any.
pub(super) fn effects_given(
    section: &Section,
    key: &'static str,
    conditions: &[&'static str],
    scope: Scope,
) -> Vec<Effect> {
    let with_variables =
        |node: &Node| node.text().filter(|text| text.contains('?')).map(String::from);
    let uses_variables = section
        .field(key)
        .is_some_and(|it| it.node.items().iter().any(|it| with_variables(it).is_some()));
    let mut conditions = conditions.iter().filter(|_| uses_variables);
    let text = conditions.find_map(|key| with_variables(section.field(key)?.node));
    let Some(phrase) = text.and_then(|text| logic::binding_condition(&text, scope).ok()) else {
        return effects(section, key, scope);
    };
    let (condition, bound) = phrase.meaning;
    let effects = effects(section, key, Scope { bound: &bound, ..scope });
    [Effect::Bind(condition.without_chance())].into_iter().chain(effects).collect()
}

pub(super) fn subject(section: &Section, key: &'static str, scope: Scope) -> Option<Subject> {
    let (subject, wording) = section.required(key)?.phrase(logic::subject, scope)?;
    section.note(key, wording);
    Some(subject)
}

/// A formula or a condition, under a key of the designer's own.
pub(super) fn rule<'a>(section: &Section<'a>, key: &'a str, scope: Scope) -> Formula {
    let parsed = section.field(key).and_then(|field| field.phrase(logic::rule, scope));
    let (formula, wording) = parsed.unwrap_or((Formula::Constant(0.0), String::new()));
    section.note(key, wording);
    formula
}

/// The `at` of a schedule's line or a role's action: a place, an object or a point.
pub(super) fn destination(section: &Section, scope: Scope) -> Option<Place> {
    takes!(section, "at", Text);
    let field = section.field("at")?;
    if field.node.is_list() {
        return Some(Place::Point(section.point("at").into()));
    }
    let name = field.name()?;
    section.note("at", &name);
    if logic::names_a_place(&name, scope) {
        return Some(named_place(field, scope)?.0);
    }
    // The layout is read later, and `places::name_objects` then reports an unknown name.
    let (hash, kind) = (ObjectName::hash_of(&name), scope.names.find(&name));
    Some(Place::Object(ObjectName { hash, kind }))
}

pub(super) fn places(section: &Section, key: &'static str, scope: Scope) -> Vec<Place> {
    let Some(field) = section.field(key) else { return Vec::new() };
    let (places, names): (_, Vec<_>) =
        field.items().filter_map(|it| named_place(it, scope)).unzip();
    section.note_all(key, names.iter().map(String::as_str));
    places
}

fn named_place(field: Field, scope: Scope) -> Option<(Place, String)> {
    let name = field.name()?;
    let place = logic::place_named(&name, scope).map_err(|flaw| field.error(flaw));
    Some((place.ok()?, name))
}
