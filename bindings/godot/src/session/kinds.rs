//! A scene may still name a kind as it was before a patch renamed it.

use conatus::Category;
use godot::prelude::*;

use super::{Request, Session, ThingSettings};

impl ThingSettings {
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
        self.current_kind(request).map_or_else(|| request.kind.clone(), GString::from)
    }

    pub(super) fn has_kind_for(&self, request: &Request) -> bool {
        self.current_kind(request).is_some()
    }

    fn current_kind(&self, request: &Request) -> Option<&String> {
        let (scenario, category) = (self.world.scenario(), request.settings.category());
        let id = scenario.find_saved(category, &request.kind.to_string())?;
        scenario.names(category).get(id as usize)
    }
}
