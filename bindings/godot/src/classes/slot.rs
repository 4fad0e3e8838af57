//! Markers for where the users of an object stand.

use godot::prelude::*;

use crate::space::Spatial;

macro_rules! slot_class {
    ($class:ident, $base:ident) => {
        /// Where an agent stands to use an object, and which way it faces there.
        ///
        /// Put it beside a [ConatusObject], under the same parent. Agents face along +X in 2D, and
        /// along -Z in 3D. Several of one name are that slot's seats, in order.
        #[derive(GodotClass)]
        #[class(tool, init, base = $base)]
        pub struct $class {
            /// The slot's name in the scenario. Empty for an object whose slots have no names.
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
