//! Walks a `CharacterBody2D` or `3D`: with collisions, and in 3D with gravity and stairs.
//!
//! This crate binds neither class, so their methods are called by name.

use conatus::Vec3;
use godot::prelude::*;

use crate::space::{Space, Spatial, vector};

/// A body with no floor within so many metres below it is in a level without colliders, and does not fall.
const DEEPEST_FALL: f32 = 50.0;
/// A body that makes less than this share of its stride tries to step up.
const BLOCKED: f32 = 0.6;

pub struct Character {
    body: Spatial,
    step_height: f32,
    /// It is in the floating mode, or is 2D.
    floats: bool,
    /// Metres a second, downwards.
    falling: f32,
    is_supported: bool,
    is_moving: bool,
    names: Names,
}

/// Making a name is slower than the call.
struct Names {
    velocity: StringName,
    move_and_slide: StringName,
    is_on_floor: StringName,
}

impl Character {
    pub fn of(body: &Spatial, step_height: f32) -> Option<Self> {
        let node = body.node();
        (node.is_class("CharacterBody2D") || node.is_class("CharacterBody3D")).then(|| Self {
            body: body.clone(),
            step_height,
            floats: body.is_flat() || node.get("motion_mode").booleanize(),
            falling: 0.0,
            is_supported: false,
            is_moving: false,
            names: Names {
                velocity: "velocity".into(),
                move_and_slide: "move_and_slide".into(),
                is_on_floor: "is_on_floor".into(),
            },
        })
    }

    /// A seat bears the body, whatever is under it.
    pub fn note_put(&mut self, is_seat: bool) {
        (self.is_supported, self.falling) = (is_seat, 0.0);
    }

    pub fn stand(&mut self, seconds: f32, has_been_moved: bool) {
        if std::mem::take(&mut self.is_moving) {
            let zero = if self.body.is_flat() {
                Vector2::ZERO.to_variant()
            } else {
                Vector3::ZERO.to_variant()
            };
            self.body.node().set(&self.names.velocity, &zero);
        }
        // Whoever moves it sees to its fall too.
        if !(self.floats || self.is_supported || has_been_moved && self.falling == 0.0) {
            self.fall(seconds);
        }
    }

    pub fn walk(&mut self, velocity: Vec3, space: Space, seconds: f32) {
        self.is_moving = true;
        let Spatial::Solid(mut node) = self.body.clone() else {
            return self.slide(&space.pixels(velocity).to_variant());
        };
        let velocity = vector(velocity);
        if self.floats {
            return self.slide(&velocity.to_variant());
        }
        let (before, level) = (node.get_global_position(), Vector3 { y: 0.0, ..velocity });
        let stride = level * seconds;
        let share = |node: &Gd<Node3D>| {
            (node.get_global_position() - before).dot(stride) / stride.length_squared()
        };
        self.slide(&level.to_variant());
        // The engine lifts a body out of whatever it overlaps, and two that overlap would climb for ever.
        if node.get_global_position().y - before.y > self.step_height + 2.0 * stride.length() {
            return node.set_global_position(before + stride);
        }
        let (slid_to, slid) = (node.get_global_position(), share(&node));
        if slid < BLOCKED && self.step_height > 0.0 {
            node.set_global_position(before);
            self.push(Vector3::UP * self.step_height);
            let risen = node.get_global_position().y - before.y;
            self.push(stride);
            self.is_supported = self.push(Vector3::DOWN * (risen + 0.01));
            if share(&node) > slid + 0.1 && self.is_supported {
                return;
            }
            node.set_global_position(slid_to);
        }
        self.is_supported = node.call(&self.names.is_on_floor, &[]).booleanize();
        if self.is_supported {
            self.falling = 0.0;
        } else if !self.fall(seconds) {
            let at = node.get_global_position();
            node.set_global_position(at + Vector3::UP * velocity.y * seconds);
        }
    }

    fn slide(&self, velocity: &Variant) {
        let mut node = self.body.node();
        node.set(&self.names.velocity, velocity);
        node.call(&self.names.move_and_slide, &[]);
    }

    /// Returns whether it hit something.
    fn push(&self, motion: Vector3) -> bool {
        self.body.node().call("move_and_collide", &[motion.to_variant()]).booleanize()
    }

    /// Returns false if there is nothing to fall onto.
    fn fall(&mut self, seconds: f32) -> bool {
        let mut node = self.body.node();
        let sounding = [(Vector3::DOWN * DEEPEST_FALL).to_variant(), true.to_variant()];
        if self.falling == 0.0 && !node.call("move_and_collide", &sounding).booleanize() {
            self.is_supported = true;
            return false;
        }
        self.falling +=
            node.call("get_gravity", &[]).try_to().map_or(0.0, Vector3::length) * seconds;
        let mut body = node.cast::<Node3D>();
        let before = body.get_global_position();
        self.is_supported = self.push(Vector3::DOWN * self.falling * seconds);
        if body.get_global_position().y - before.y > self.step_height {
            body.set_global_position(before);
            self.is_supported = true;
        }
        if self.is_supported {
            self.falling = 0.0;
        }
        true
    }
}
