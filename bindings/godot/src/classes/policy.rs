//! A learnt policy as a resource.

use godot::prelude::*;

/// What a [ConatusLearner] has learnt: the best move in each state.
///
/// Save it with [ResourceSaver], and add it to [member ConatusWorld.policies].
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct ConatusPolicy {
    /// The same bytes as in a file that `conatus learn` writes.
    #[export]
    #[var(usage_flags = [STORAGE])]
    pub bytes: PackedByteArray,
}

#[godot_api]
impl ConatusPolicy {
    /// A policy with these bytes. They are checked when a world takes it.
    #[func]
    pub fn from_bytes(bytes: PackedByteArray) -> Gd<Self> {
        Gd::from_object(Self { bytes })
    }
}
