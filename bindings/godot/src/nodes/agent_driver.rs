//! What a driver's script and the gizmos ask of an agent. None of it is for games.

use godot::prelude::*;

use super::editor;
use super::joining::ThingNode;
use crate::classes::ConatusAgent;
use crate::motor::Motor;
use crate::space::vector;
use crate::values::strings;

#[godot_api(secondary)]
impl ConatusAgent {
    /// Has the world move the parent for this driver, or with null for none.
    #[func]
    fn _set_driver(&self, driver: Option<Gd<Node>>, settings: VarDictionary) {
        let old = self.motor.take();
        let motor = driver
            .zip(self.body().ok())
            .map(|(script, body)| Motor::new(script, &body, &settings, old));
        self.motor.replace(motor);
    }

    /// The names of the animations that suit it now, best first.
    #[func]
    fn _get_animations(&self) -> PackedStringArray {
        self.peek(|s, me| s.world.animations(me.try_into().ok()?).ok())
            .map(strings)
            .unwrap_or_default()
    }

    /// The way that its driver last walked or faced.
    #[func]
    fn _get_heading(&self) -> Vector3 {
        self.motor.borrow().as_ref().map_or(Vector3::ZERO, |motor| vector(motor.heading))
    }

    /// Whether the time that the scenario gives its phase has passed.
    #[func]
    fn _is_time_up(&self) -> bool {
        self.motor.borrow().as_ref().is_some_and(Motor::is_time_up)
    }

    /// The metres and the degrees of its character's sight.
    #[func]
    fn _get_sight(&self) -> Vector2 {
        let path = |key: &str| format!("characters.{}.{key}", self.character);
        let read = |it: &conatus::Scenario| {
            let [metres, degrees] =
                ["sight", "field_of_view"].map(|key| it.parameter(&path(key)).ok());
            Some(Vector2::new(metres? as f32, degrees? as f32))
        };
        editor::scenarios_for(&self.base()).iter().find_map(read).unwrap_or_default()
    }
}
