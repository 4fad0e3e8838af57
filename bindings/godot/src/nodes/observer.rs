//! The observer node.

use conatus::{Category, Location, Observer};
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use super::editor;
use super::joining::{EVERY_NODE, in_editor};
use crate::identity::area_around;
use crate::session::Session;
use crate::space::Spatial;
use crate::values::{CallResult, given, strings};

pub const OBSERVERS: &str = "_conatus_observers";
const USUAL_METRES: f32 = 40.0;

/// Sets the level of detail (LOD) of simulated agents by their distance from its parent.
///
/// Put it under the camera or the player. Simulated agents within its [member radius] are near. The
/// others are far: they may react a few seconds late, and so cost less. In a world of over 500
/// agents, those beyond three times the radius are distant, and cost less still. While a world has
/// no observer, its agents keep the detail that they have.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ConatusObserver {
    /// The distance within which agents are near, in pixels in 2D and metres in 3D. Zero means 40
    /// metres.
    #[export(range = (0.0, 1000.0, or_greater))]
    radius: f32,
    /// The area that it is in. If empty, that is the area of the [ConatusAgent] beside it, or of
    /// its scene's [ConatusArea], or else the scenario's first.
    #[export]
    area: GString,
    /// If false, the observer is ignored.
    #[export]
    #[init(val = true)]
    pub enabled: bool,
    base: Base<Node>,
}

#[godot_api]
impl INode for ConatusObserver {
    fn on_notification(&mut self, what: NodeNotification) {
        if what == NodeNotification::ENTER_TREE {
            self.base_mut().add_to_group(if in_editor() { EVERY_NODE } else { OBSERVERS });
        }
    }

    fn on_set(&mut self, _property: StringName, _value: Variant) -> bool {
        editor::check_again(&self.base());
        false
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        editor::suggest_names(&self.base(), property, ("area", Category::Area));
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let no_body = self.body().is_none().then(|| editor::NO_BODY.to_owned());
        strings(no_body.into_iter().chain(editor::unknown(
            &self.base(),
            Category::Area,
            &self.area,
        )))
    }
}

impl ConatusObserver {
    fn body(&self) -> Option<Spatial> {
        self.base().get_parent().and_then(Spatial::of)
    }

    pub fn read(&self, s: &Session) -> CallResult<Observer> {
        let body = self.body().ok_or("its parent must be a Node2D or a Node3D")?;
        let area = match (given(&self.area), s.thing(&body.node().to_variant())) {
            (None, Ok(thing)) => thing.info(&s.world)?.location.area,
            (None, _) => s.area(
                &area_around(&body.node()).map(|it| it.1.as_str().into()).unwrap_or_default(),
            )?,
            _ => s.area(&self.area)?,
        };
        let units = if body.is_flat() { s.space.pixels_per_metre } else { 1.0 };
        let radius = if self.radius == 0.0 { USUAL_METRES } else { self.radius / units };
        Ok(Observer::new(Location::new(area, body.pose(s.space).position), radius))
    }
}
