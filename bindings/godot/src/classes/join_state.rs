//! What agent, object, danger and portal nodes keep besides their properties.

use std::cell::Cell;

use godot::prelude::*;

#[derive(Default)]
pub struct JoinState {
    /// The world that the node has joined, or last tried to.
    pub world: Cell<Option<InstanceId>>,
    /// Whether it has tried to join since it entered the tree.
    pub has_tried: Cell<bool>,
}
