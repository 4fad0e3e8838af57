//! A path node is the core's patrol path.

use conatus::{ObjectHandle, Vec3};
use godot::prelude::*;

use super::{Session, Thing};
use crate::space::{Spatial, metres, quaternion, vector};
use crate::values::CallResult;

impl Session {
    /// The points are global. The core keeps them in the object's frame, so they move with it.
    pub fn set_patrol_path(&mut self, object: ObjectHandle, points: &[Vec3]) -> CallResult<()> {
        self.read_body(Thing::Object(object));
        let info = self.world.object(object)?;
        let (origin, back) = (info.location.position, quaternion(info.rotation).inverse());
        let own = Vec::from_iter(points.iter().map(|it| metres(back * vector(*it - origin))));
        Ok(self.world.set_patrol_path(object, &own)?)
    }

    /// The global points of a `Path2D` or `Path3D`. A patrol stops at each, so the bends between are left out.
    pub fn points_of_path(&self, path: &Spatial) -> Vec<Vec3> {
        let Ok(mut curve) = path.node().get("curve").try_to::<Gd<Object>>() else {
            return Vec::new();
        };
        let count = curve.call("get_point_count", &[]).try_to::<i64>().unwrap_or(0);
        let global = |at: i64| {
            let point = curve.call("get_point_position", &[at.to_variant()]);
            self.space.read(&path.node().call("to_global", &[point]))
        };
        let mut points = Vec::from_iter((0..count).filter_map(global));
        // A patrol goes back to its first point anyway.
        if points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
        points
    }
}
