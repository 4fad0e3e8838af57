//! A scene may still name a kind as it was before a patch renamed it.

use std::collections::HashMap;

use conatus::{Category, Scenario};
use godot::prelude::*;

use super::{Request, Session, Sort};

const SECTIONS: [(&str, Category); 4] = [
    ("characters", Category::Character),
    ("objects", Category::ObjectKind),
    ("dangers", Category::DangerKind),
    ("portals", Category::PortalKind),
];

/// Today's name for each that a `was` lists.
pub type Heirs = HashMap<(Category, String), String>;

/// The core keeps former names to itself, so they are read from the scenario's text.
pub fn heirs_in(scenario: &Scenario) -> Heirs {
    let mut heirs = Heirs::new();
    for file in scenario.sources().iter().filter_map(|it| it.text.parse::<toml::Table>().ok()) {
        for (section, category) in SECTIONS {
            for (name, entry) in
                file.get(section).and_then(|it| it.as_table()).into_iter().flatten()
            {
                let Some(was) = entry.get("was") else { continue };
                let was = was.as_array().map_or(std::slice::from_ref(was), Vec::as_slice);
                for former in was.iter().filter_map(|it| it.as_str()) {
                    heirs.insert((category, former.into()), name.clone());
                }
            }
        }
    }
    // A name that is in use again means what it means today.
    heirs.retain(|(category, former), _| !scenario.names(*category).contains(former));
    heirs
}

impl Sort {
    fn category(&self) -> Category {
        match self {
            Self::Agent { .. } => Category::Character,
            Self::Object { .. } => Category::ObjectKind,
            Self::Danger { .. } => Category::DangerKind,
            Self::Portal { .. } => Category::PortalKind,
        }
    }
}

impl Session {
    /// What the scenario now calls the kind that a node asks for.
    pub(super) fn kind_of(&self, request: &Request) -> GString {
        let heir = self.heirs.get(&(request.sort.category(), request.kind.to_string()));
        heir.map_or_else(|| request.kind.clone(), GString::from)
    }

    pub(super) fn has_kind_for(&self, request: &Request) -> bool {
        let names = self.world.scenario().names(request.sort.category());
        names.contains(&self.kind_of(request).to_string())
    }
}
