//! The driver: steering, avoidance, animations, and bodies on demand
//!
//! The driver carries out the intents of hosted bodies for you. It follows routes, avoids other
//! bodies, names the animation to play, and makes all the reports. It is optional.
//!
//! In each frame, before the tick, pass every body to conatus_world_drive. Then move, turn and
//! animate each body as its steering says. If you create bodies on demand, first call
//! conatus_world_update_bodies, and create or free a body for each change.
//!
//! ```c
//! conatus_body_state body = {0};
//! body.agent = agent;
//! body.position = position;
//! conatus_world_drive(world, seconds, &body, sizeof body, 1);
//! conatus_steering steering;
//! size_t count;
//! conatus_world_get_steering(world, &steering, sizeof steering, 1, &count);
//! position = steering.position;  // or move a physics body at steering.velocity
//! conatus_world_tick(world, seconds);
//! ```

use super::basics::*;
use super::boundary::*;
use crate::{
    Animation, AreaId, BodyChange, BodyState, Guide, Handle, Id, Movement, Steering, limits,
};

/// Tells the driver how far a body's animation has got, so that it knows when to end a phase.
pub type conatus_animation = u32;
/// The animation loops or is missing, so the phase takes the time that the scenario gives it.
pub const CONATUS_ANIMATION_TIMED: conatus_animation = 0;
/// The animation is still playing, so the phase goes on.
pub const CONATUS_ANIMATION_PLAYING: conatus_animation = 1;
/// The animation is over, so the phase ends.
pub const CONATUS_ANIMATION_OVER: conatus_animation = 2;

/// Tells the driver who does a body's pathfinding and, if it is your engine, how far that has
/// got.
pub type conatus_guidance = u32;
/// Conatus finds the path, over the area's ground.
pub const CONATUS_GUIDANCE_NONE: conatus_guidance = 0;
/// The engine finds the path, and has no answer yet.
pub const CONATUS_GUIDANCE_PENDING: conatus_guidance = 1;
/// The engine has a path to the steering's last `aim`. The body's `next` is the next point on
/// it, and `end` is where it ends.
pub const CONATUS_GUIDANCE_ON_PATH: conatus_guidance = 2;
/// The body has come to the `end` of the engine's path.
pub const CONATUS_GUIDANCE_AT_END: conatus_guidance = 3;

/// Says how the game should move a body to its steering's position.
pub type conatus_movement = u32;
/// The body is already there.
pub const CONATUS_MOVEMENT_STAY: conatus_movement = 0;
/// Walk the body there, with any collisions and gravity.
pub const CONATUS_MOVEMENT_WALK: conatus_movement = 1;
/// Slide the body there without collisions: onto a seat, off a seat, or out of another body.
pub const CONATUS_MOVEMENT_GLIDE: conatus_movement = 2;
/// Teleport the body there. It has crossed a portal.
pub const CONATUS_MOVEMENT_JUMP: conatus_movement = 3;

/// The state of a body at the start of a frame, which the game passes to the driver. Zero
/// selects the default of each setting, so start from a zeroed struct. Later releases may add
/// settings at its end, which a library that lacks them ignores.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_body_state {
    /// The agent that the body belongs to.
    pub agent: conatus_agent,
    /// Where the body is.
    pub position: conatus_vec3,
    /// How far the animation that the driver last asked for has got.
    pub animation: conatus_animation,
    /// Who finds the body's path.
    pub guidance: conatus_guidance,
    /// The next point on the engine's path, if the engine finds the path.
    pub next: conatus_vec3,
    /// The last point of the engine's path, if the engine finds the path.
    pub end: conatus_vec3,
    /// Set this for a body that the game moves itself, such as the player's. The driver does not
    /// steer it, but keeps the others clear of it.
    pub is_obstacle: conatus_flag,
    /// Set this to end a conversation that waits for a report when its animation ends. Otherwise
    /// the game must make that report.
    pub ends_interactions: conatus_flag,
    /// The body's radius, in metres. The default is 0.3 metres. With a negative radius, the body
    /// passes through others.
    pub radius: f32,
    /// How near to an object, a seat or a portal the body must get to have arrived, if the ground
    /// leads no nearer. The default is 1.5 metres.
    pub reach: f32,
    /// The same distance for a destination that is a point. The default is 0.5 metres.
    pub point_reach: f32,
    /// The host seconds for which the body pushes against an obstacle before it looks for a new
    /// path, and then gives up. The default is 2.
    pub stuck_after: f32,
    pub padding: u32,
}

impl conatus_body_state {
    fn read(self) -> Result<BodyState> {
        let usual = BodyState::new(handle(self.agent), self.position);
        let or = |given: f32, usual: f32| if given == 0.0 { usual } else { given };
        let guide = |next| Some(Guide { next, end: self.end.into() });
        Ok(BodyState {
            animation: match self.animation {
                CONATUS_ANIMATION_TIMED => Animation::Timed,
                CONATUS_ANIMATION_PLAYING => Animation::Playing,
                CONATUS_ANIMATION_OVER => Animation::Over,
                other => return Err(unknown_constant("animation", other)),
            },
            is_driven: self.is_obstacle == 0,
            is_guided: self.guidance != CONATUS_GUIDANCE_NONE,
            guide: match self.guidance {
                CONATUS_GUIDANCE_NONE | CONATUS_GUIDANCE_PENDING => None,
                CONATUS_GUIDANCE_ON_PATH => guide(Some(self.next.into())),
                CONATUS_GUIDANCE_AT_END => guide(None),
                other => return Err(unknown_constant("guidance", other)),
            },
            radius: if self.radius < 0.0 { 0.0 } else { or(self.radius, usual.radius) },
            reach: or(self.reach, usual.reach),
            point_reach: or(self.point_reach, usual.point_reach),
            stuck_after: or(self.stuck_after, usual.stuck_after),
            ends_interactions: self.ends_interactions != 0,
            ..usual
        })
    }
}

pub fn read_bodies(bodies: Array<conatus_body_state>) -> Result<Vec<BodyState>> {
    bodies.items("the bodies")?.take(limits::THINGS + 1).map(conatus_body_state::read).collect()
}

pub fn read_areas(areas: Array<u32>) -> Result<Vec<AreaId>> {
    Ok(areas.items("the areas")?.take(1 << 16).map(AreaId::new).collect())
}

/// What the game should do with a body in this frame.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_steering {
    /// The agent that the body belongs to.
    pub agent: conatus_agent,
    /// How to move the body.
    pub movement: conatus_movement,
    /// Where the body should be at the end of the frame.
    pub position: conatus_vec3,
    /// The body's velocity, in metres per host second.
    pub velocity: conatus_vec3,
    /// The direction to turn to, as a level unit vector. If it is zero, do not turn the body.
    pub facing: conatus_vec3,
    /// The point to which the engine should find a path, if `has_aim` is set.
    pub aim: conatus_vec3,
    /// Whether `aim` is set.
    pub has_aim: conatus_flag,
    /// True if the engine should search for a path again, even if the aim has not changed.
    pub is_new_aim: conatus_flag,
    /// True if the animation should change. Play the first name from conatus_agent_get_animation
    /// that your game has.
    pub has_new_animation: conatus_flag,
    /// True if the phase is waiting for the body's `animation` to be over.
    pub awaits_animation: conatus_flag,
    /// True once the time that the scenario gives the phase has passed.
    pub is_time_up: conatus_flag,
}

impl From<Steering> for conatus_steering {
    fn from(it: Steering) -> Self {
        Self {
            agent: it.agent.bits(),
            movement: match it.movement {
                Movement::Stay => CONATUS_MOVEMENT_STAY,
                Movement::Walk => CONATUS_MOVEMENT_WALK,
                Movement::Glide => CONATUS_MOVEMENT_GLIDE,
                Movement::Jump => CONATUS_MOVEMENT_JUMP,
            },
            position: it.position.into(),
            velocity: it.velocity.into(),
            facing: it.facing.into(),
            aim: it.aim.unwrap_or_default().into(),
            has_aim: it.aim.is_some().into(),
            is_new_aim: it.is_new_aim.into(),
            has_new_animation: it.has_new_animation.into(),
            awaits_animation: it.awaits_animation.into(),
            is_time_up: it.is_time_up.into(),
        }
    }
}

/// An agent or an object that has come to need a body, or no longer needs one.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_body_change {
    /// The agent or object. If it needs no body, it may have been removed from the world.
    pub thing: conatus_party,
    /// True if the game should create a body, and false if it should free one.
    pub needs_body: conatus_flag,
    pub padding: u32,
}

impl From<BodyChange> for conatus_body_change {
    fn from(BodyChange { thing, needs_body }: BodyChange) -> Self {
        Self { thing: party_or_null(Some(thing)), needs_body: needs_body.into(), padding: 0 }
    }
}

calls! {
    /// Steers the hosted bodies through one frame of `seconds` host seconds, and makes their
    /// reports. Pass every body in one call, before the tick. Read the results with
    /// conatus_world_get_steering.
    #[c = "world_drive"]
    fn drive(&mut World, seconds: f64, bodies: &[BodyState])
        = _ = world.drive(seconds, &read_bodies(bodies)?)?;

    /// Lists the steering that the last conatus_world_drive worked out, with one entry for each
    /// body, in the same order.
    #[c = "world_get_steering"]
    fn steering(&World) -> steering: [Steering] = world.steering().iter().copied();

    /// Gets the name of an animation that suits a driven body at present, such as "eat_perform".
    /// Ask for `choice` 0, 1 and so on, until you get a name that your game has. After the last
    /// choice the name is empty, and you should play `idle`.
    #[c = "agent_get_animation"]
    fn animation(&World, agent: AgentHandle, choice: u32) -> String
        = world.animations(agent)?.into_iter().nth(choice as usize).unwrap_or_default();

    /// Moves an agent aside if it overlaps another hosted body or a wall, and gives its position.
    /// Call it before you put a new body in the level, since a physics engine throws overlapping
    /// bodies apart.
    #[c = "agent_make_room"]
    fn make_room(&mut World, agent: AgentHandle) -> position: Vec3;

    /// Works out which agents and objects have come to need a body, and which no longer do. Call it
    /// in every frame, and read the results with conatus_world_get_body_changes.
    ///
    /// A thing needs a body while it is in one of the `loaded_areas`, which are ids, or within an
    /// observer's radius. If you detach a thing that still needs a body, you are asked for one
    /// again.
    #[c = "world_update_bodies"]
    fn update_bodies(&mut World, loaded_areas: &[u32], observers: &[Observer])
        = _ = world.update_bodies(&read_areas(loaded_areas)?, &read_observers(observers)?)?;

    /// Lists the changes that the last conatus_world_update_bodies found.
    #[c = "world_get_body_changes"]
    fn body_changes(&World) -> changes: [BodyChange] = world.body_changes().iter().copied();
}
