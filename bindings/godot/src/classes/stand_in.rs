//! Nodes outside the tree, made so that a script has something to call for a thing that has no node.

use godot::prelude::*;

use super::{ConatusAgent, ConatusDanger, ConatusObject, ConatusPortal};

macro_rules! stand_in {
    ($($class:ident . $kind:ident),*) => {$(
        impl $class {
            pub fn stand_in(world: InstanceId, kind: GString, key: GString) -> Gd<Node> {
                let mut node = Self::new_alloc();
                {
                    let mut fields = node.bind_mut();
                    (fields.$kind, fields.key) = (kind, key);
                    fields.join_state.world.set(Some(world));
                }
                node.upcast()
            }
        }
    )*};
}

stand_in!(ConatusAgent.character, ConatusObject.kind, ConatusDanger.kind, ConatusPortal.kind);
