//! Markers for where the users of an object stand.

use godot::prelude::*;
use godot::register::info::PropertyInfo;

use super::{ConatusObject, editor};
use crate::space::Spatial;
use crate::values::strings;

macro_rules! slot {
    ($class:ident, $base:ident, $interface:ident) => {
        /// Where an agent stands to use an object, and which way it faces there.
        ///
        /// Put it beside a [ConatusObject], under the same parent. Agents face along +X in 2D, and
        /// along -Z in 3D. Several of one name are that slot's seats, in order.
        #[derive(GodotClass)]
        #[class(tool, init, base = $base)]
        pub struct $class {
            /// The slot's name in the scenario. Empty for an object whose slots have no names.
            #[export]
            slot: GString,
            base: Base<$base>,
        }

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

slot!(ConatusSlot2D, Node2D, INode2D);
slot!(ConatusSlot3D, Node3D, INode3D);

fn warnings(node: &Gd<Node>, name: &GString) -> PackedStringArray {
    let siblings = node.get_parent().map(|parent| parent.get_children()).unwrap_or_default();
    let is_alone = !siblings.iter_shared().any(|it| it.try_cast::<ConatusObject>().is_ok());
    let alone =
        is_alone.then(|| "Put it beside a ConatusObject, under the same parent.".to_owned());
    strings(alone.into_iter().chain(editor::unknown(node, conatus::Category::Slot, name)))
}

/// The slots among a body's children, each with its name.
pub fn under(body: &Gd<Node>) -> Vec<(GString, Spatial)> {
    let read = |child: Gd<Node>| match child.try_cast::<ConatusSlot3D>() {
        Ok(node) => Some((node.bind().slot.clone(), Spatial::Solid(node.clone().upcast()))),
        Err(child) => {
            let node = child.try_cast::<ConatusSlot2D>().ok()?;
            Some((node.bind().slot.clone(), Spatial::Flat(node.clone().upcast())))
        }
    };
    body.get_children().iter_shared().filter_map(read).collect()
}
