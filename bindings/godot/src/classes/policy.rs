//! A learnt policy as a resource.

use godot::prelude::*;

/// What a [ConatusLearner] has learnt: the best move in each state.
///
/// Save it with [ResourceSaver], and add it to [member ConatusWorld.policies].
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct ConatusPolicy {
    /// The policy's data: the same bytes as in a file that `conatus learn` writes.
    #[export(storage)]
    pub bytes: PackedByteArray,
}

#[godot_api]
impl ConatusPolicy {
    /// Returns a policy with these bytes. They are not checked until a world is given the policy.
    #[func]
    pub fn from_bytes(bytes: PackedByteArray) -> Gd<Self> {
        Gd::from_object(Self { bytes })
    }
}
