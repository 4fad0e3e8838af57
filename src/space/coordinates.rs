//! The coordinates of many points, in order, so that the box round them is known after any removal.

use std::collections::BTreeMap;

use rstar::AABB;

use crate::geometry::Vec3;

/// For each axis, how many points have each coordinate.
#[derive(Default)]
pub(super) struct Coordinates([BTreeMap<i32, u32>; 3]);

impl Coordinates {
    pub fn add(&mut self, point: Vec3) {
        for (counts, key) in self.0.iter_mut().zip(keys(point)) {
            *counts.entry(key).or_default() += 1;
        }
    }

    pub fn remove(&mut self, point: Vec3) {
        for (counts, key) in self.0.iter_mut().zip(keys(point)) {
            match counts.get_mut(&key) {
                Some(count) if *count > 1 => *count -= 1,
                _ => _ = counts.remove(&key),
            }
        }
    }

    /// None if there are no points.
    pub fn extent(&self) -> Option<AABB<[f32; 3]>> {
        let number = |key: &i32| f32::from_bits(in_order(*key) as u32);
        let (mut low, mut high) = ([0.0; 3], [0.0; 3]);
        for (axis, counts) in self.0.iter().enumerate() {
            low[axis] = number(counts.first_key_value()?.0);
            high[axis] = number(counts.last_key_value()?.0);
        }
        Some(AABB::from_corners(low, high))
    }
}

fn keys(point: Vec3) -> [i32; 3] {
    <[f32; 3]>::from(point).map(|coordinate| in_order(coordinate.to_bits() as i32))
}

/// Turns the bits of a float into an integer that sorts as the float does, and back again.
fn in_order(bits: i32) -> i32 {
    if bits < 0 { bits ^ i32::MAX } else { bits }
}
