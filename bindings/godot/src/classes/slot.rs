//! Markers for where the users of an object stand.

use godot::prelude::*;

use crate::space::Spatial;

macro_rules! slot_class {
    ($class:ident, $base:ident) => {
        /// Marks where an agent stands or sits to use an object, and which way it faces there.
        ///
        /// Put it beside a [ConatusObject], under the same parent. Agents face along its +X in 2D,
        /// and along its -Z in 3D, where they keep their own height. Several nodes with the same
        /// [member slot] are that slot's seats, in the order of the tree.
        #[derive(GodotClass)]
        #[class(tool, init, base = $base)]
        pub struct $class {
            /// Which of the object's slots this is, by its name in the scenario. Leave it empty if
            /// the object's slots have no names.
            #[export]
            pub slot: GString,
            base: Base<$base>,
        }
    };
}

slot_class!(ConatusSlot2D, Node2D);
slot_class!(ConatusSlot3D, Node3D);

/// The slots among a body's children, each with its name.
pub fn slots_under(body: &Gd<Node>) -> Vec<(GString, Spatial)> {
    let read = |child: Gd<Node>| match child.try_cast::<ConatusSlot3D>() {
        Ok(node) => Some((node.bind().slot.clone(), Spatial::Solid(node.clone().upcast()))),
        Err(child) => {
            let node = child.try_cast::<ConatusSlot2D>().ok()?;
            Some((node.bind().slot.clone(), Spatial::Flat(node.clone().upcast())))
        }
    };
    body.get_children().iter_shared().filter_map(read).collect()
}
