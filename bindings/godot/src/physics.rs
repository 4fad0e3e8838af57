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
/// One that makes less than this share is stalled.
const STALLED: f32 = 0.25;
/// The seconds for which it is stalled before it walks round what is in its way. That is longer than
/// the driver takes to find that it has arrived, so it does not circle the prop that it is to use.
const PATIENCE: f32 = 0.7;
/// A way round is looked for at so many places on each side, this many metres apart.
const SIDESTEPS: u8 = 8;
const SIDESTEP: f32 = 0.25;
/// A motion of fewer metres is none.
const NO_WAY: f32 = 1e-5;

pub struct Character {
    body: Spatial,
    step_height: f32,
    /// How far the lowest point of its shapes is above its origin.
    sole: f32,
    /// The seconds for which it has been stalled.
    stalled: f32,
    /// What is left of a sidestep.
    aside: Vector3,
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
    pub fn of(body: &Spatial, step_height: f32, sole: f32) -> Option<Self> {
        let node = body.node();
        (node.is_class("CharacterBody2D") || node.is_class("CharacterBody3D")).then(|| Self {
            body: body.clone(),
            step_height,
            sole,
            stalled: 0.0,
            aside: Vector3::ZERO,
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
        (self.stalled, self.aside) = (0.0, Vector3::ZERO);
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
        let (before, mut level) = (node.get_global_position(), Vector3 { y: 0.0, ..velocity });
        if self.aside != Vector3::ZERO {
            let step = self.aside.limit_length(Some(level.length() * seconds));
            (level, self.aside) = (step / seconds, self.aside - step);
        }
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
        if slid_to.distance_to(before) < NO_WAY && self.is_wedged() {
            return node.set_global_position(before + stride);
        }
        if slid < BLOCKED && self.step_height > 0.0 {
            node.set_global_position(before);
            if self.step_up(&node, stride) && share(&node) > slid + 0.1 {
                (self.is_supported, self.stalled) = (true, 0.0);
                return;
            }
            node.set_global_position(slid_to);
        }
        self.stalled = if slid < STALLED { self.stalled + seconds } else { 0.0 };
        if self.stalled > PATIENCE {
            (self.stalled, self.aside) = (0.0, self.way_round(&node, stride).unwrap_or_default());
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

    /// Returns what it hit.
    fn push(&self, motion: Vector3) -> Option<Gd<Object>> {
        self.body.node().call("move_and_collide", &[motion.to_variant()]).try_to().ok()
    }

    /// Returns what it would hit.
    fn probe(&self, motion: Vector3) -> Option<Gd<Object>> {
        let arguments = [motion.to_variant(), true.to_variant()];
        self.body.node().call("move_and_collide", &arguments).try_to().ok()
    }

    /// Takes a stride over a step, and returns whether it has landed on one that is low enough.
    fn step_up(&self, node: &Gd<Node3D>, stride: Vector3) -> bool {
        let from = node.get_global_position().y;
        self.push(Vector3::UP * self.step_height);
        let risen = node.get_global_position().y - from;
        self.push(stride);
        // A round foot can rest on the edge of a table, and would climb that a little at a time.
        self.push(Vector3::DOWN * (risen + 0.01)).is_some_and(|hit| {
            vector_of(hit, "get_position").y - (from + self.sole) <= self.step_height + 0.01
        })
    }

    /// Godot's own physics lets no motion begin where a shape just touches the edge of a box, and does
    /// not part the two. A bake leads a body exactly there, if its radius is that of the bake.
    fn is_wedged(&self) -> bool {
        [Vector3::LEFT, Vector3::RIGHT, Vector3::FORWARD, Vector3::BACK].into_iter().all(|way| {
            self.probe(way * 0.02).is_some_and(|hit| vector_of(hit, "get_travel").length() < NO_WAY)
        })
    }

    /// The shortest sidestep past a prop that the ground does not show. The driver sees to other bodies.
    fn way_round(&self, node: &Gd<Node3D>, stride: Vector3) -> Option<Vector3> {
        let ahead = stride.try_normalized()? * 2.0 * SIDESTEP;
        let obstacle = self.probe(ahead)?.call("get_collider", &[]).try_to::<Gd<Object>>().ok()?;
        if obstacle.is_class("CharacterBody3D") {
            return None;
        }
        let here = node.get_global_transform().translated(Vector3::UP * 0.05);
        let hits = |offset: Vector3, motion: Vector3| {
            let arguments = [here.translated(offset).to_variant(), motion.to_variant()];
            self.body.node().call("test_move", &arguments).booleanize()
        };
        let side = ahead.cross(Vector3::UP).normalized() * SIDESTEP;
        let mut ways = (1..=SIDESTEPS).flat_map(|at| [side, -side].map(|it| it * f32::from(at)));
        ways.find(|&aside| {
            let has_floor = || hits(aside, Vector3::DOWN * (self.step_height + 0.1));
            !hits(Vector3::ZERO, aside) && !hits(aside, ahead) && has_floor()
        })
    }

    /// Returns false if there is nothing to fall onto.
    fn fall(&mut self, seconds: f32) -> bool {
        let mut node = self.body.node();
        if self.falling == 0.0 && self.probe(Vector3::DOWN * DEEPEST_FALL).is_none() {
            self.is_supported = true;
            return false;
        }
        self.falling +=
            node.call("get_gravity", &[]).try_to().map_or(0.0, Vector3::length) * seconds;
        let mut body = node.cast::<Node3D>();
        let before = body.get_global_position();
        self.is_supported = self.push(Vector3::DOWN * self.falling * seconds).is_some();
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

fn vector_of(mut collision: Gd<Object>, getter: &str) -> Vector3 {
    collision.call(getter, &[]).try_to().unwrap_or_default()
}
