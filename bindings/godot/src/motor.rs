//! Moves and turns one body as the core's driver says. Its script, a `ConatusDriver`, has the settings.

use std::cell::RefCell;
use std::rc::Rc;

use conatus::{AgentHandle, Animation, BodyState, Guide, Movement, Steering, Vec3};
use godot::prelude::*;

use crate::physics::Character;
use crate::space::{Space, Spatial, vector};

/// An agent's node and its session share it. It is empty while no driver stands beside the node.
pub type SharedMotor = Rc<RefCell<Option<Motor>>>;

/// The script is told of a speed that has changed by this share, or a heading by this many radians.
const NOTABLE: f32 = 0.1;
/// A walking body that ends farther than this share of its stride from where it was sent is held up.
const HELD_UP: f32 = 0.4;
/// The seconds for which it is held up before it passes through other agents' bodies.
const PATIENCE: f32 = 0.25;

pub struct Motor {
    script: Gd<Node>,
    settings: Settings,
    character: Option<Character>,
    last: Steering,
    at: Vec3,
    /// The speed and the heading that the script was last told.
    told: (f32, Vec3),
    /// The seconds for which it has been held up.
    held: f32,
    pub heading: Vec3,
}

/// What the script's `_get_settings` gives.
struct Settings {
    state: BodyState,
    /// The radius of its collision shape, in metres.
    girth: f32,
    turn_speed: f32,
    has_navigation: bool,
    wants_motion: bool,
    adjusts_velocity: bool,
    /// Whether the script has `_move`, `_turn` and `_put`.
    overrides: [bool; 3],
}

/// A call to the script, to be made once the motor is not borrowed.
pub type Hook = (&'static str, Vec<Variant>);

impl Motor {
    pub fn new(
        script: Gd<Node>,
        body: &Spatial,
        fields: &VarDictionary,
        old: Option<Self>,
    ) -> Self {
        let number = |name: &str| {
            fields.get(name).and_then(|it| it.try_to_relaxed::<f32>().ok()).unwrap_or(0.0).max(0.0)
        };
        let flag = |name: &str| fields.get(name).is_some_and(|it| it.booleanize());
        let mut state = BodyState::new(AgentHandle::default(), Vec3::ZERO);
        (state.radius, state.reach, state.point_reach) =
            (number("radius").min(100.0), number("reach"), number("slot_reach"));
        (state.stuck_after, state.ends_interactions) =
            (number("stuck_after"), flag("ends_interactions"));
        let settings = Settings {
            state,
            girth: number("girth"),
            turn_speed: number("turn_speed"),
            has_navigation: flag("has_navigation"),
            wants_motion: flag("wants_motion"),
            adjusts_velocity: flag("adjusts_velocity"),
            overrides: ["_move", "_turn", "_put"].map(|name| script.has_method(name)),
        };
        let (last, at, heading) = old.map(|it| (it.last, it.at, it.heading)).unwrap_or_default();
        let sole = fields.get("sole").and_then(|it| it.try_to_relaxed().ok()).unwrap_or(0.0);
        let character = Character::of(body, number("step_height"), sole);
        Self { script, settings, character, last, at, told: Default::default(), held: 0.0, heading }
    }

    pub fn is_time_up(&self) -> bool {
        self.last.is_time_up
    }

    pub fn is_alive(&self) -> bool {
        self.script.is_instance_valid()
    }

    pub fn script(&self) -> Gd<Node> {
        self.script.clone()
    }

    pub fn girth(&self) -> f32 {
        self.settings.girth
    }

    /// Takes where the last steering has brought the body. Returns true whenever its patience runs out.
    pub fn note_progress(&mut self, at: Vec3, seconds: f32) -> bool {
        let stride = vector(self.last.velocity) * seconds;
        let shortfall = vector(self.last.position - at).dot(stride);
        if self.last.movement == Movement::Walk && shortfall > HELD_UP * stride.length_squared() {
            self.held += seconds;
        } else {
            // A body that shudders against another is free in some frames.
            self.held = (self.held - 0.25 * seconds).max(0.0);
        }
        let has_run_out = self.held > PATIENCE;
        if has_run_out {
            self.held = 0.0;
        }
        has_run_out
    }

    /// The body's state, with what the script has to say of its animation and its path.
    pub fn read(
        shared: &SharedMotor,
        mut state: BodyState,
        space: Space,
        needs_guide: bool,
    ) -> BodyState {
        let (last, script) = {
            let motor = shared.borrow();
            let Some(motor) = motor.as_ref() else { return state };
            let (agent, position) = (state.agent, state.position);
            state = motor.settings.state;
            (state.agent, state.position) = (agent, position);
            state.is_guided = needs_guide || motor.settings.has_navigation;
            if !motor.last.awaits_animation && motor.last.aim.is_none() {
                return state;
            }
            (motor.last, motor.script.clone())
        };
        let ask = |method: &str, arguments: &[Variant]| {
            if script.is_instance_valid() {
                script.clone().call(method, arguments)
            } else {
                Variant::nil()
            }
        };
        let is_over = last.awaits_animation && ask("_is_phase_over", &[]).booleanize();
        state.animation = if is_over { Animation::Over } else { Animation::Playing };
        state.guide = last.aim.and_then(|aim| {
            let answer = ask("_guide", &[space.point(aim), last.is_new_aim.to_variant()])
                .try_to::<VarArray>()
                .ok()?;
            Some(Guide { next: space.read(&answer.get(0)?), end: space.read(&answer.get(1)?)? })
        });
        state
    }

    /// Scripts may do anything, so the motor is never borrowed while one runs.
    pub fn apply(
        shared: &SharedMotor,
        body: &mut Spatial,
        mut steering: Steering,
        space: Space,
        seconds: f32,
    ) {
        let adjusting = shared
            .borrow()
            .as_ref()
            .filter(|it| it.settings.adjusts_velocity)
            .map(|it| it.script.clone());
        if let (Some(mut script), Movement::Walk) =
            (adjusting.filter(Gd::is_instance_valid), steering.movement)
        {
            let velocity =
                space.read(&script.call("_adjust_velocity", &[space.point(steering.velocity)]));
            let velocity = velocity.unwrap_or(steering.velocity);
            steering.position = steering.position + (velocity - steering.velocity) * seconds;
            steering.velocity = velocity;
        }
        let Some(mut motor) = shared.take() else { return };
        let mut hooks = Vec::new();
        if body.is_present() {
            motor.carry_out(body, steering, space, seconds, &mut hooks);
        }
        let script = (!hooks.is_empty()).then(|| motor.script.clone());
        shared.borrow_mut().get_or_insert(motor);
        for (method, arguments) in hooks {
            script
                .iter()
                .filter(|it| it.is_instance_valid())
                .for_each(|it| _ = it.clone().call(method, &arguments));
        }
    }

    fn carry_out(
        &mut self,
        body: &mut Spatial,
        steering: Steering,
        space: Space,
        seconds: f32,
        hooks: &mut Vec<Hook>,
    ) {
        let Settings { turn_speed, overrides: [has_move, has_turn, has_put], .. } = self.settings;
        let before = std::mem::replace(&mut self.last, steering);
        let (mut position, mut facing) = (None, steering.facing);
        match (steering.movement, &mut self.character) {
            (Movement::Stay, _) if has_move && before.movement == Movement::Stay => {}
            (Movement::Stay | Movement::Walk, _) if has_move => {
                hooks.push(("_move", vec![space.point(steering.velocity), seconds.to_variant()]));
            }
            (Movement::Glide | Movement::Jump, _) if has_put => {
                hooks.push(("_put", vec![space.point(steering.position)]))
            }
            (Movement::Stay, Some(character)) => {
                character.stand(seconds, steering.position != self.at)
            }
            (Movement::Walk, Some(character)) => character.walk(steering.velocity, space, seconds),
            (Movement::Stay, None) => {}
            (movement, character) => {
                character.iter_mut().for_each(|it| it.note_put(movement == Movement::Glide));
                position = Some(steering.position);
            }
        }
        if has_turn && facing != Vec3::ZERO {
            hooks.push((
                "_turn",
                vec![space.direction(std::mem::take(&mut facing)), seconds.to_variant()],
            ));
        }
        body.steer(space, position, facing, turn_speed * seconds);
        if steering.movement == Movement::Jump {
            body.node().reset_physics_interpolation();
        }

        // A body that something else moves has no velocity in its steering.
        let moved = vector(steering.position - std::mem::replace(&mut self.at, steering.position));
        let is_walking = steering.movement == Movement::Walk
            || steering.movement == Movement::Stay && before.movement == Movement::Stay;
        let moved = if body.is_flat() { moved } else { Vector3 { y: 0.0, ..moved } };
        let speed = if is_walking && moved.length() < 1.0 { moved.length() / seconds } else { 0.0 };
        if steering.facing != Vec3::ZERO {
            self.heading = steering.facing;
        } else if speed > 0.05 && steering.movement == Movement::Stay {
            self.heading = crate::space::metres(moved.normalized());
        }
        let has_changed = (speed - self.told.0).abs() > NOTABLE * self.told.0 + 0.01
            || self.heading.distance(self.told.1) > NOTABLE;
        if self.settings.wants_motion && has_changed {
            self.told = (speed, self.heading);
            hooks.push(("_on_motion", vec![speed.to_variant(), space.direction(self.heading)]));
        }
        if steering.has_new_animation {
            hooks.push(("_on_new_animation", Vec::new()));
        }
    }
}
