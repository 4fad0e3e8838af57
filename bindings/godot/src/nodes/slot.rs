//! The slot nodes' drop-downs and warnings in the editor.

use godot::prelude::*;
use godot::register::info::PropertyInfo;

use super::editor;
use crate::classes::{ConatusObject, ConatusSlot2D, ConatusSlot3D};
use crate::values::strings;

macro_rules! slot {
    ($class:ident, $interface:ident) => {
        #[godot_api]
        impl $interface for $class {
            fn on_set(&mut self, _property: StringName, _value: Variant) -> bool {
                editor::check_again(&self.base().clone().upcast());
                false
            }

            fn on_validate_property(&self, property: &mut PropertyInfo) {
                let node = self.base().clone().upcast();
                editor::suggest_names(&node, property, ("slot", conatus::Category::Slot));
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                warnings(&self.base().clone().upcast(), &self.slot)
            }
        }
    };
}

slot!(ConatusSlot2D, INode2D);
slot!(ConatusSlot3D, INode3D);

fn warnings(node: &Gd<Node>, name: &GString) -> PackedStringArray {
    let siblings = node.get_parent().map(|parent| parent.get_children()).unwrap_or_default();
    let is_alone = !siblings.iter_shared().any(|it| it.try_cast::<ConatusObject>().is_ok());
    let alone =
        is_alone.then(|| "Put it beside a ConatusObject, under the same parent.".to_owned());
    strings(alone.into_iter().chain(editor::unknown(node, conatus::Category::Slot, name)))
}
