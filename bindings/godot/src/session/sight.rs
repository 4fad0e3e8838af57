//! Answers the core's sight lines with physics rays.
//!
//! This crate binds no physics class, so their methods are called by name.

use conatus::{AgentHandle, SightLine, Vec3};
use godot::prelude::*;

use super::{Session, Thing};
use crate::values::{CallResult, ask_singleton};

/// One who stands behind more bodies than this is hidden by them.
const MOST_BODIES_PASSED: usize = 8;

#[derive(Clone, Copy)]
pub struct RaySettings {
    pub budget: u32,
    pub mask: u32,
    pub eye_height: f32,
}

impl Session {
    /// With no settings, the core judges sight alone. A save has its own choice, which gives way.
    pub fn answer_sight_lines(&mut self, rays: Option<RaySettings>) -> CallResult<()> {
        let wanted = (rays.is_some(), self.epoch);
        if std::mem::replace(&mut self.hosted_sight, wanted) != wanted {
            self.world.set_hosted_sight(rays.is_some())?;
        }
        let Some(rays) = rays else { return Ok(()) };
        for line in self.world.sight_lines(rays.budget) {
            // Either may have been removed since the line was asked for.
            if let Some(is_clear) = self.is_clear(line, rays) {
                self.world.answer_sight(line.agent, line.other, f32::from(u8::from(is_clear)))?;
            }
        }
        Ok(())
    }

    fn is_clear(&self, line: SightLine, rays: RaySettings) -> Option<bool> {
        let eyes = |agent| {
            let feet = self.position(Thing::Agent(agent)).ok()?;
            let height = if self.space.flat { 0.0 } else { rays.eye_height };
            Some(self.space.point(feet + Vec3::new(0.0, height, 0.0)))
        };
        let (from, to) = (eyes(line.agent)?, eyes(line.other)?);
        let Some(mut physics) = self.physics_around(line.agent) else { return Some(true) };
        let class = format!("PhysicsRayQueryParameters{}D", if self.space.flat { 2 } else { 3 });
        let query = ask_singleton("ClassDB", "instantiate", &[class.to_variant()]);
        let mut query = query.try_to::<Gd<RefCounted>>().ok()?;
        query.set("from", &from);
        query.set("to", &to);
        query.set("collision_mask", &rays.mask.to_variant());

        let mut passed = Array::<Rid>::new();
        while passed.len() <= MOST_BODIES_PASSED {
            let hit = physics.call("intersect_ray", &[query.to_variant()]);
            let hit = hit.try_to::<VarDictionary>().ok()?;
            let Some(collider) = hit.get("collider") else { return Some(true) };
            if self.is_part_of(&collider, line.other) {
                return Some(true);
            } else if !self.is_part_of(&collider, line.agent) && self.agent(&collider).is_err() {
                break;
            }
            passed.push(hit.get("rid")?.try_to::<Rid>().ok()?);
            query.set("exclude", &passed.to_variant());
        }
        Some(false)
    }

    fn body_node(&self, agent: AgentHandle) -> Option<Gd<Node>> {
        self.body(Thing::Agent(agent)).filter(|it| it.is_present()).map(|it| it.node())
    }

    fn is_part_of(&self, collider: &Variant, agent: AgentHandle) -> bool {
        let both = self.body_node(agent).zip(collider.try_to::<Gd<Node>>().ok());
        both.is_some_and(|(body, node)| body == node || body.is_ancestor_of(&node))
    }

    /// The direct space state of the agent's viewport or, if it has no body, of the world's.
    fn physics_around(&self, agent: AgentHandle) -> Option<Gd<Object>> {
        let mut node =
            self.body_node(agent).or_else(|| Gd::try_from_instance_id(self.host).ok())?;
        let object = |value: Variant| value.try_to::<Gd<Object>>().ok();
        let find = if self.space.flat { "find_world_2d" } else { "find_world_3d" };
        let world = object(object(node.call("get_viewport", &[]))?.call(find, &[]))?;
        object(world.get("direct_space_state"))
    }
}
