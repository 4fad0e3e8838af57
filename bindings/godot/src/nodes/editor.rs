//! Drop-downs and configuration warnings.

use std::cell::LazyCell;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use conatus::{Category, Options, Scenario, Source, World};
use godot::classes::FileAccess;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyInfo};

use super::joining::{CommonProperties, ThingNode, in_editor};
use crate::host::ConatusWorld;
use crate::scenario::loader;
use crate::session::StartSettings;
use crate::values::given;

pub const NO_BODY: &str = "Make this node a child of a Node2D or a Node3D, which is its body.";

/// The property that names a node's kind, and the category of that name.
type Kinds = (&'static str, Category);

pub fn check_again(node: &Gd<Node>) {
    if in_editor() && node.is_inside_tree() {
        node.clone().call_deferred("update_configuration_warnings", &[]);
    }
}

pub fn suggest_names(node: &Gd<Node>, property: &mut PropertyInfo, (kind, kinds): Kinds) {
    let category = match property.property_name.to_string() {
        name if name == kind => kinds,
        name if name.ends_with("_area") => Category::Area,
        name => match name.strip_prefix("start_") {
            Some("schedule") => Category::Schedule,
            Some("owner") => Category::Group,
            Some("roles") => Category::Role,
            Some("links") => Category::Link,
            Some("goal" | "beliefs") => Category::Fact,
            _ => return,
        },
    };
    let scenarios = scenarios_for(node);
    if scenarios.is_empty() && !in_editor() {
        return;
    }
    let names = scenarios.iter().flat_map(|it| it.names(category)).map(String::as_str);
    // A comma or a semicolon would split the name. Such a one can still be typed in.
    let names: indexmap::IndexSet<_> = names.filter(|name| !name.contains([',', ';'])).collect();
    let names = Vec::from_iter(names).join(",");
    let [text, path] = [VariantType::STRING, VariantType::NODE_PATH].map(|it| it.ord());
    let element = format!("{text}/{}:{names}", PropertyHint::ENUM_SUGGESTION.ord());
    let (hint, hint_string) = match property.variant_type {
        VariantType::PACKED_STRING_ARRAY => (PropertyHint::TYPE_STRING, element),
        VariantType::DICTIONARY => (PropertyHint::TYPE_STRING, format!("{element};{path}:")),
        _ => (PropertyHint::ENUM_SUGGESTION, names),
    };
    property.hint_info.hint = hint;
    property.hint_info.hint_string = GString::from(&hint_string);
}

pub fn warnings(node: &impl ThingNode, (kind_property, kinds): Kinds) -> Vec<String> {
    let CommonProperties { kind, area, .. } = node.properties();
    let no_body = node.body().err().map(|_| NO_BODY.to_owned());
    let no_kind = kind.is_empty().then(|| format!("Choose its {kind_property} in the inspector."));
    let unknown = [(kinds, kind), (Category::Area, area)]
        .into_iter()
        .filter_map(|(category, name)| unknown(&node.base(), category, name));
    no_body.into_iter().chain(no_kind).chain(unknown).collect()
}

/// What is wrong with what an agent is to start with.
pub fn start_setting_errors(node: &Gd<Node>, start_settings: &StartSettings) -> Vec<String> {
    let roles = start_settings.roles.as_slice().iter().map(|role| (Category::Role, role));
    let links = start_settings.links.iter().map(|(link, _)| (Category::Link, link));
    let names = roles.chain(links).chain([(Category::Schedule, &start_settings.schedule)]);
    let mut start_setting_errors =
        Vec::from_iter(names.filter_map(|(sort, name)| unknown(node, sort, name)));

    let broken = start_settings.links.iter().filter(|(_, to)| !node.has_node(to));
    start_setting_errors
        .extend(broken.map(|(link, _)| format!("The start link `{link}` leads to no node.")));

    // Only a world can read a fact.
    let mut options = Options::default();
    options.layout = false;
    let world = LazyCell::new(|| World::new(&scenario_of(node)?, &options).ok());
    let facts =
        start_settings.beliefs.as_slice().iter().chain([&start_settings.goal]).filter_map(given);
    let unread = facts.filter_map(|text| world.as_ref()?.read_fact(&text.to_string()).err());
    start_setting_errors.extend(unread.map(|error| error.to_string()));
    start_setting_errors
}

/// What is wrong with a name. A scene with no world may be used with any scenario, so nothing is.
pub fn unknown(node: &Gd<Node>, category: Category, name: &GString) -> Option<String> {
    scenario_of(node)?.find_in(category, &given(name)?.to_string()).err().map(|it| it.to_string())
}

pub fn scenarios_for(node: &Gd<Node>) -> Vec<Scenario> {
    match scenario_of(node) {
        Some(scenario) => vec![scenario],
        None if in_editor() => project_scenarios(),
        None => Vec::new(),
    }
}

fn scenario_of(node: &Gd<Node>) -> Option<Scenario> {
    ConatusWorld::nearest_to(node)?.bind().compiled().ok()
}

/// For a scene that has no world of its own, such as that of one character.
fn project_scenarios() -> Vec<Scenario> {
    const KEPT_FOR: Duration = Duration::from_secs(5);
    static FOUND: Mutex<Option<(Instant, Vec<Scenario>)>> = Mutex::new(None);
    let load = |path: String| {
        let text = FileAccess::get_file_as_string(&path).to_string();
        Scenario::load(&[Source::new(path, text)]).ok()
    };
    let search = || loader::files_under("res://").into_iter().filter_map(load).collect();
    let Ok(mut found) = FOUND.lock() else { return Vec::new() };
    found.take_if(|(when, _)| when.elapsed() > KEPT_FOR);
    found.get_or_insert_with(|| (Instant::now(), search())).1.clone()
}
