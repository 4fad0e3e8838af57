//! Lets a body that is held up pass through the other agents' bodies that it touches.
//!
//! The core keeps bodies apart, and lets them squeeze past each other where there is no room. The
//! engine's collisions would forbid that, and can wedge two bodies that the core sees no fault in.

use conatus::Vec3;
use godot::prelude::*;

use crate::session::Driven;
use crate::space::{Space, vector};

/// Two bodies may touch within this share of their radii. A box reaches farthest at its corners.
const TOUCHING: f32 = 1.5;
/// Bodies whose heights differ by more metres are on different floors.
const HEADROOM: f32 = 2.0;

/// Call it before the bodies are moved.
pub fn let_pass(bodies: &[Driven], space: Space, seconds: f32) {
    for own in bodies {
        let held = own.motor.borrow_mut().as_mut().and_then(|it| {
            it.note_progress(own.position, seconds).then(|| (it.script(), it.girth()))
        });
        let Some((mut script, girth)) = held else { continue };
        for other in bodies.iter().filter(|it| it.agent != own.agent) {
            let Some(theirs) = other.motor.borrow().as_ref().map(|it| it.girth()) else { continue };
            let metres = TOUCHING * (girth + theirs);
            let is_near = is_within(other.position - own.position, metres, space);
            if is_near && script.is_instance_valid() && other.body.is_present() {
                let units = metres * space.units_per_metre();
                script.call("_pass_through", &[other.body.node().to_variant(), units.to_variant()]);
            }
        }
    }
}

fn is_within(way: Vec3, metres: f32, space: Space) -> bool {
    let way = vector(way);
    let (across, height) = if space.flat { (way.y, 0.0) } else { (way.z, way.y) };
    Vector2::new(way.x, across).length() < metres && height.abs() < HEADROOM
}
