//! What agent, object, danger and portal nodes keep besides their properties.

use std::cell::Cell;

use godot::classes::node::ProcessMode;
use godot::prelude::*;

#[derive(Default)]
pub struct JoinState {
    /// The world that the node has joined, or last tried to.
    pub world: Cell<Option<InstanceId>>,
    /// Whether it has tried to join since it entered the tree.
    pub has_tried: Cell<bool>,
    /// While its body is put out of sight, whether that was visible, and its process mode.
    pub hidden: Cell<Option<(bool, ProcessMode)>>,
}
