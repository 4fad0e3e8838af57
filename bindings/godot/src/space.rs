//! Godot's 2D and 3D coordinates, and the nodes that have them, in the core's metres.

use conatus::{Rotation, Vec3};
use godot::prelude::*;

#[derive(Clone, Copy)]
pub struct Space {
    /// Whether scripts are given points as `Vector2`.
    pub flat: bool,
    pub pixels_per_metre: f32,
}

impl Space {
    pub fn metres_2d(self, pixels: Vector2) -> Vec3 {
        Vec3::new(pixels.x / self.pixels_per_metre, pixels.y / self.pixels_per_metre, 0.0)
    }

    pub fn pixels(self, point: Vec3) -> Vector2 {
        Vector2::new(point.x, point.y) * self.pixels_per_metre
    }

    /// The point, if this is a vector.
    pub fn read(self, value: &Variant) -> Option<Vec3> {
        let flat = || value.try_to().ok().map(|pixels| self.metres_2d(pixels));
        value.try_to().ok().map(metres).or_else(flat)
    }

    pub fn point(self, point: Vec3) -> Variant {
        if self.flat { self.pixels(point).to_variant() } else { vector(point).to_variant() }
    }

    pub fn direction(self, direction: Vec3) -> Variant {
        Self { pixels_per_metre: 1.0, ..self }.point(direction)
    }

    /// Pixels in 2D, metres in 3D.
    pub fn units_per_metre(self) -> f32 {
        if self.flat { self.pixels_per_metre } else { 1.0 }
    }
}

pub fn metres(point: Vector3) -> Vec3 {
    Vec3::new(point.x, point.y, point.z)
}

pub fn vector(point: Vec3) -> Vector3 {
    Vector3::new(point.x, point.y, point.z)
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pose {
    pub position: Vec3,
    /// Godot's forward: +X in 2D, -Z in 3D.
    pub forward: Vec3,
}

/// A node that has a place.
#[derive(Clone)]
pub enum Spatial {
    Flat(Gd<Node2D>),
    Solid(Gd<Node3D>),
}

impl Spatial {
    pub fn of(node: Gd<Node>) -> Option<Self> {
        node.try_cast().map(Self::Solid).or_else(|node| node.try_cast().map(Self::Flat)).ok()
    }

    pub fn node(&self) -> Gd<Node> {
        match self {
            Self::Flat(node) => node.clone().upcast(),
            Self::Solid(node) => node.clone().upcast(),
        }
    }

    pub fn is_flat(&self) -> bool {
        matches!(self, Self::Flat(_))
    }

    /// Whether it has been neither freed nor taken out of the tree.
    pub fn is_present(&self) -> bool {
        match self {
            Self::Flat(node) => node.is_instance_valid() && node.is_inside_tree(),
            Self::Solid(node) => node.is_instance_valid() && node.is_inside_tree(),
        }
    }

    pub fn pose(&self, space: Space) -> Pose {
        match self {
            Self::Flat(node) => {
                let Transform2D { a, origin, .. } = node.get_global_transform();
                Pose { position: space.metres_2d(origin), forward: Vec3::new(a.x, a.y, 0.0) }
            }
            Self::Solid(node) => {
                let Transform3D { basis, origin } = node.get_global_transform();
                Pose { position: metres(origin), forward: metres(-basis.col_c()) }
            }
        }
    }

    /// A 2D node keeps its rotation, since few sprites are meant to turn. So does any with no `facing`.
    pub fn put(&mut self, space: Space, position: Vec3, facing: Vec3) {
        match self {
            Self::Flat(node) => node.set_global_position(space.pixels(position)),
            Self::Solid(node) => match Vector3::new(-facing.x, 0.0, -facing.z).try_normalized() {
                None => node.set_global_position(vector(position)),
                Some(back) => {
                    let old = node.get_global_basis();
                    let basis = Basis::from_cols(
                        Vector3::UP.cross(back) * old.col_a().length(),
                        Vector3::UP * old.col_b().length(),
                        back * old.col_c().length(),
                    );
                    node.set_global_transform(Transform3D { basis, origin: vector(position) });
                }
            },
        }
    }

    pub fn rotation(&self) -> Rotation {
        match self {
            Self::Flat(node) => {
                Rotation::about(Vec3::new(0.0, 0.0, 1.0), node.get_global_rotation_degrees())
            }
            Self::Solid(node) => {
                let turn = Quaternion::from_euler(node.get_global_rotation());
                Rotation::from_quaternion([turn.x, turn.y, turn.z, turn.w]).unwrap_or_default()
            }
        }
    }

    #[expect(clippy::disallowed_methods, reason = "it turns a node, and is no part of the state")]
    pub fn turn(&mut self, rotation: Rotation) {
        let [x, y, z, w] = rotation.quaternion();
        match self {
            Self::Flat(node) => node.set_global_rotation(2.0 * z.atan2(w)),
            Self::Solid(node) => {
                node.set_global_rotation(Quaternion::new(x, y, z, w).normalized().get_euler());
            }
        }
    }
}
