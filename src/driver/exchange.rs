//! What a game tells the driver of each body, and what it is told in return.

use crate::geometry::Vec3;
use crate::handle::AgentHandle;

/// A body at the start of a frame, and how it is to be driven.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BodyState {
    /// Whose it is.
    pub agent: AgentHandle,
    /// Where it is, in the agent's area.
    pub position: Vec3,
    /// How far the animation that was last asked for has got.
    pub animation: Animation,
    /// False for one that the game moves, such as the player. Others then only keep clear of it.
    pub is_driven: bool,
    /// The engine's own navigation finds its way, and answers in `guide`.
    pub is_guided: bool,
    /// That answer, for the last [`Steering::aim`].
    pub guide: Option<Guide>,
    /// Its radius in metres; 0.3 by default. With zero it passes through others.
    pub radius: f32,
    /// How near to an object, a seat or a portal the ground must lead, in metres; 1.5 by default.
    pub reach: f32,
    /// The same for a point; 0.5 by default.
    pub point_reach: f32,
    /// The seconds for which it pushes against something before it looks for a new way, and then
    /// before it gives up; 2 by default.
    pub stuck_after: f32,
    /// Whether a talk that waits for the game ends with its animation. Otherwise the game reports it.
    pub ends_interactions: bool,
}

impl BodyState {
    /// A body with the default settings, whose phases take the time that the scenario gives them.
    pub fn new(agent: AgentHandle, position: impl Into<Vec3>) -> Self {
        Self {
            agent,
            position: position.into(),
            animation: Animation::Timed,
            is_driven: true,
            is_guided: false,
            guide: None,
            radius: 0.3,
            reach: 1.5,
            point_reach: 0.5,
            stuck_after: 2.0,
            ends_interactions: false,
        }
    }
}

/// What ends a phase that waits for the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    /// It loops or is missing, so the phase takes the time that the scenario gives it.
    Timed,
    /// It is still playing.
    Playing,
    /// It is over, and so is the phase.
    Over,
}

/// What an engine's navigation says of the way to an aim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guide {
    /// The point to walk to now. None once its path is over.
    pub next: Option<Vec3>,
    /// Where its path ends.
    pub end: Vec3,
}

/// How a body gets to [`Steering::position`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Movement {
    /// It is there.
    #[default]
    Stay,
    /// On foot, with any collisions and gravity.
    Walk,
    /// Through whatever is in the way: onto a seat, off it, or out of another body.
    Glide,
    /// At once: it has crossed a portal.
    Jump,
}

/// What a body is to do in this frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Steering {
    /// Whose it is.
    pub agent: AgentHandle,
    /// How it moves.
    pub movement: Movement,
    /// Where it should be at the end of the frame.
    pub position: Vec3,
    /// In metres per second.
    pub velocity: Vec3,
    /// Which way to turn: level and of length one, or zero to stay as it is.
    pub facing: Vec3,
    /// For a guided body, the point that the engine is to find the way to.
    pub aim: Option<Vec3>,
    /// The engine should search again, even if the aim is the same.
    pub is_new_aim: bool,
    /// Play the first of [`World::animations`](crate::World::animations) that exists.
    pub has_new_animation: bool,
    /// The phase waits for [`BodyState::animation`].
    pub awaits_animation: bool,
    /// The time that the scenario gives the phase has passed.
    pub is_time_up: bool,
}
