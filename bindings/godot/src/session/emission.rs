//! A signal that waits until no session is borrowed.

use godot::prelude::*;

use crate::values::unless_freed;

/// A signal that is ready to go. It holds names, not ids, so it outlasts a reload.
pub struct Emission {
    node: Gd<Node>,
    signal: StringName,
    arguments: Vec<Variant>,
    /// It is a method of the node's, which may run scripts, and not a signal.
    is_call: bool,
}

impl Emission {
    pub fn new(node: Gd<Node>, signal: &str, arguments: Vec<Variant>) -> Self {
        Self { node, signal: signal.into(), arguments, is_call: false }
    }

    pub fn call(node: Gd<Node>, method: &str, arguments: Vec<Variant>) -> Self {
        Self { is_call: true, ..Self::new(node, method, arguments) }
    }

    /// An earlier handler may have freed the node, or one of the arguments.
    pub fn emit(mut self) {
        self.arguments.iter_mut().for_each(|argument| *argument = unless_freed(argument));
        if self.node.is_instance_valid() && self.is_call {
            self.node.call(&self.signal, &self.arguments);
        } else if self.node.is_instance_valid() {
            self.node.emit_signal(&self.signal, &self.arguments);
        }
    }
}
