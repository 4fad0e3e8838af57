//! Godot's 2D and 3D coordinates, and the nodes that have them, in the core's metres.

use std::f64::consts::PI;

use conatus::{Rotation, Vec3};
use godot::prelude::*;

use crate::values::CallResult;

/// A lesser turn is rounding, which would add up if it were made at every load.
const LEAST_TURN_RADIANS: f32 = 1e-4;

#[derive(Clone, Copy)]
pub struct Space {
    /// Whether scripts are given points as `Vector2`.
    pub flat: bool,
    /// Whether a node, or an array of points, has shown which of the two the game uses.
    pub is_settled: bool,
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

    /// The points of a packed or plain array. A world that has seen nothing else follows their sort.
    pub fn read_all(&mut self, value: &Variant) -> CallResult<Vec<Vec3>> {
        // `try_to` cannot tell packed arrays apart: it converts any value to the type that is asked for.
        let (points, is_flat): (Vec<_>, _) = match value.get_type() {
            VariantType::PACKED_VECTOR2_ARRAY => {
                let pixels = value.try_to::<PackedVector2Array>()?;
                (pixels.as_slice().iter().map(|point| self.metres_2d(*point)).collect(), true)
            }
            VariantType::PACKED_VECTOR3_ARRAY => {
                let points = value.try_to::<PackedVector3Array>()?;
                (points.as_slice().iter().copied().map(metres).collect(), false)
            }
            VariantType::ARRAY => {
                let items = value.try_to::<AnyArray>()?;
                let read = |item: Variant| {
                    self.read(&item)
                        .ok_or_else(|| format!("`{item}` is not a Vector2 or a Vector3"))
                };
                let is_flat =
                    items.get(0).is_some_and(|item| item.get_type() == VariantType::VECTOR2);
                (items.iter_shared().map(read).collect::<Result<_, _>>()?, is_flat)
            }
            _ => return Err("expected a PackedVector2Array or a PackedVector3Array".into()),
        };
        if !self.is_settled && !points.is_empty() {
            (self.flat, self.is_settled) = (self.flat || is_flat, true);
        }
        Ok(points)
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

pub fn quaternion(rotation: Rotation) -> Quaternion {
    let [x, y, z, w] = rotation.quaternion();
    Quaternion::new(x, y, z, w).normalized()
}

/// The rotation of a basis that may be scaled or mirrored. None if it is flattened.
fn unscaled(basis: Basis) -> Option<Quaternion> {
    let back = basis.col_c().try_normalized()?;
    let right = basis.col_b().cross(back).try_normalized()?;
    Some(Basis::from_cols(right, back.cross(right), back).get_quaternion())
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pose {
    pub position: Vec3,
    /// Godot's forward: +X in 2D, -Z in 3D.
    pub forward: Vec3,
}

impl Pose {
    fn flat(Transform2D { a, origin, .. }: Transform2D, space: Space) -> Self {
        Self { position: space.metres_2d(origin), forward: Vec3::new(a.x, a.y, 0.0) }
    }

    fn solid(Transform3D { basis, origin }: Transform3D) -> Self {
        Self { position: metres(origin), forward: metres(-basis.col_c()) }
    }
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
            Self::Flat(node) => Pose::flat(node.get_global_transform(), space),
            Self::Solid(node) => Pose::solid(node.get_global_transform()),
        }
    }

    pub fn position(&self, space: Space) -> Vec3 {
        match self {
            Self::Flat(node) => space.metres_2d(node.get_global_position()),
            Self::Solid(node) => metres(node.get_global_position()),
        }
    }

    /// Moves it, if there is a position, and turns it towards `facing` by no more than so many radians.
    #[expect(clippy::disallowed_methods, reason = "it turns a node, and is no part of the state")]
    pub fn steer(&mut self, space: Space, position: Option<Vec3>, facing: Vec3, radians: f32) {
        let may_turn = radians > 0.0 && facing != Vec3::ZERO;
        let turn = |from: Vector2, to: Vector2| {
            let left = from.cross(to).atan2(from.dot(to));
            Some(left.clamp(-radians, radians))
                .filter(|_| may_turn && left.abs() > LEAST_TURN_RADIANS)
        };
        match self {
            _ if position.is_none() && !may_turn => {}
            Self::Flat(node) => {
                position.into_iter().for_each(|it| node.set_global_position(space.pixels(it)));
                let own = if may_turn { node.get_global_transform().a } else { Vector2::ZERO };
                if let Some(angle) = turn(own, Vector2::new(facing.x, facing.y)) {
                    let turned = node.get_global_rotation() + angle;
                    node.set_global_rotation(turned);
                }
            }
            Self::Solid(node) => {
                let Transform3D { basis, origin } = node.get_global_transform();
                let (back, origin) = (basis.col_c(), position.map_or(origin, vector));
                let angle = turn(Vector2::new(back.z, back.x), Vector2::new(-facing.z, -facing.x));
                let basis =
                    angle.map_or(basis, |it| Basis::from_axis_angle(Vector3::UP, it) * basis);
                if angle.is_some() || position.is_some() {
                    node.set_global_transform(Transform3D { basis, origin });
                }
            }
        }
    }

    /// None if the child has been freed or taken away. Children leave the tree before their parent,
    /// and have no global transform then, so it is worked out from the parent's.
    pub fn pose_of_child(&self, child: &Self, space: Space) -> Option<Pose> {
        if child.is_present() {
            return Some(child.pose(space));
        }
        match (self, child) {
            (Self::Flat(node), Self::Flat(child)) if child.is_instance_valid() => node
                .is_ancestor_of(child)
                .then(|| Pose::flat(node.get_global_transform() * child.get_transform(), space)),
            (Self::Solid(node), Self::Solid(child)) if child.is_instance_valid() => node
                .is_ancestor_of(child)
                .then(|| Pose::solid(node.get_global_transform() * child.get_transform())),
            _ => None,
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
                let turn = unscaled(node.get_global_basis()).unwrap_or_default();
                Rotation::from_quaternion([turn.x, turn.y, turn.z, turn.w]).unwrap_or_default()
            }
        }
    }

    /// Turns it about its origin, by the difference, which keeps its scale and any mirroring.
    #[expect(clippy::disallowed_methods, reason = "it turns a node, and is no part of the state")]
    pub fn turn(&mut self, rotation: Rotation) {
        let turn = (quaternion(rotation) * quaternion(self.rotation()).inverse()).normalized();
        if 2.0 * Vector3::new(turn.x, turn.y, turn.z).length() < LEAST_TURN_RADIANS {
            return;
        }
        match self {
            Self::Flat(node) => {
                // Setting a global transform would move a flip in `scale` from x to y.
                let own = node.get_transform().determinant();
                let is_parent_mirrored = node.get_global_transform().determinant() * own < 0.0;
                let angle =
                    2.0 * turn.z.atan2(turn.w) * if is_parent_mirrored { -1.0 } else { 1.0 };
                let turned = godot::global::wrapf((node.get_rotation() + angle).into(), -PI, PI);
                node.set_rotation(turned as f32);
            }
            Self::Solid(node) => {
                let basis = Basis::from_quaternion(turn) * node.get_global_basis();
                node.set_global_basis(basis);
            }
        }
    }
}
