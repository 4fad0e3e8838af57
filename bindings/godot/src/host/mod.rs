//! The world node's properties, and the way by which calls reach its session.
//!
//! Its signals and methods name the other nodes, and so are in `world`.

pub mod debugger;

use std::cell::RefCell;
use std::time::{Duration, Instant};

use conatus::{Options, Scenario, Source, tooling};
use godot::init::is_editor_hint;
use godot::prelude::*;

use crate::classes::ConatusPolicy;
use crate::scenario::ConatusScenario;
use crate::session::{RaySettings, Session};
use crate::space::Space;
use crate::values::{CallResult, is_debugged, show_error};

/// The group of all worlds.
pub const WORLDS: &str = "_conatus_worlds";

/// Runs a scenario, and holds its agents, objects and clock.
///
/// Add one to the scene and set its [member scenario]. Each [ConatusAgent], [ConatusObject],
/// [ConatusDanger] and [ConatusPortal] joins the world that is nearest to it in the tree. Make the
/// world an autoload to have NPCs live on from scene to scene.
///
/// Time passes in physics frames, so it follows [member SceneTree.paused] and
/// [member Engine.time_scale]. Game seconds are those seconds times the `speed` of the scenario's
/// clock.
///
/// Where a method takes an agent or an object, pass its Conatus node, its body, its body's name,
/// its key or its id. Points are global: a [Vector2] in pixels, or a [Vector3] in metres. A call
/// that fails shows an error, changes nothing, and returns false, zero or null.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ConatusWorld {
    /// The file that describes the needs, actions, objects and characters. Its name ends in
    /// `.conatus.toml`. Set it before the world enters the tree, or else call [method reload].
    #[export]
    scenario: Option<Gd<ConatusScenario>>,
    /// More scenario files, which are read in order after [member scenario] and may override it.
    #[export]
    extra_scenarios: Array<Option<Gd<ConatusScenario>>>,
    /// Policies from a [ConatusLearner] that a new world starts with. A loaded save has its own.
    #[export]
    policies: Array<Option<Gd<ConatusPolicy>>>,
    /// The random seed. The same seed and the same inputs give the same game.
    #[export]
    seed: i64,
    /// Whether the scenario's `place` and `spawn` entries are put in the world. A node takes over
    /// the entry that has its kind and its parent's name. Turn this off to place everything in
    /// Godot.
    #[export]
    #[init(val = true)]
    use_layout: bool,
    /// Whether time passes by itself in each physics frame. If false, call [method advance].
    #[export]
    #[init(val = true)]
    pub auto_advance: bool,
    /// If true, the world's clock and all its drivers stop, as for a menu or a dialogue. The rest
    /// of the game goes on, and [method advance] and [method skip] still work.
    #[export]
    pub stopped: bool,
    /// Whether seats, zones, walls, doors, fields of view and routes are drawn in the running game.
    #[export]
    show_gizmos: bool,
    /// Whether a game that was started from the editor reloads a scenario file when you save it.
    #[export]
    #[init(val = true)]
    pub live_reload: bool,
    /// How many threads make decisions: the main thread, and the rest from the [WorkerThreadPool].
    /// Any number gives the same results. It is read when the world starts.
    #[export(range = (1.0, 16.0, or_greater))]
    #[init(val = 1)]
    threads: u32,
    /// The most microseconds that agents may take in one frame, or 0 for no limit. Agents for whom
    /// there is no time wait for a later frame, and near agents wait least.
    #[export(range = (0.0, 16000.0, or_greater, suffix = "µs"))]
    pub time_budget: u32,
    /// Normally [method load_state] and [method reload] refuse a scenario that lacks most of what
    /// the world was made with, since most of the world would be lost. Turn this on to allow it.
    #[export]
    pub any_scenario: bool,
    /// The scenes of the game's areas, each with a [ConatusArea]. The world reads their objects,
    /// seats, doors and ground when it starts, so NPCs can use rooms that have never been shown.
    #[export_group(name = "Scenes")]
    #[export]
    area_scenes: Array<Option<Gd<PackedScene>>>,
    /// The scenes to spawn for agents and objects that have no node. Each is looked up by the name
    /// of the agent or object, and then by its character or kind. See [signal body_made].
    #[export]
    body_scenes: Dictionary<GString, Option<Gd<PackedScene>>>,
    /// The name or key of the player's agent. The world keeps the scene of that agent's area in the
    /// tree, as its own child, and takes the agent through a [ConatusDoor] when it walks up to one.
    #[export]
    player: GString,
    /// Whether colliders block line of sight between agents, as walls do. A ray is cast to each
    /// agent that is within another's range of sight and field of view. The bodies of agents hide
    /// nobody, and simulated agents use no rays.
    #[export_group(name = "Sight")]
    #[export]
    physics_sight: bool,
    /// The most lines of sight that [member physics_sight] tests in one physics frame. The rest
    /// keep their last result until their turn.
    #[export(range = (1.0, 256.0, or_greater))]
    #[init(val = 16)]
    sight_budget: u32,
    /// The physics layers that block sight for [member physics_sight], in 2D as in 3D.
    #[export(flags_3d_physics)]
    #[init(val = 1)]
    sight_mask: u32,
    /// How far above the origin of a 3D body its eyes are, in metres, for [member physics_sight].
    #[export(range = (0.0, 3.0, or_greater))]
    #[init(val = 1.5)]
    eye_height: f32,
    /// Makes the world 2D, so that it returns points as [Vector2]. You seldom need it: the world is
    /// also 2D if its parent or any body is, or if the first crowd or floor that it is given is.
    #[export_group(name = "2D")]
    #[export]
    flat: bool,
    /// How many pixels make one of the scenario's metres. It is read when the world starts.
    #[export(range = (1.0, 512.0, or_greater))]
    #[init(val = 64.0)]
    pixels_per_metre: f32,

    pub session: Option<Session>,
    pub stage: Option<Stage>,
    compiled: RefCell<Option<Compiled>>,
    pub has_tried_to_start: bool,
    pub is_emitting: bool,
    pub is_monitored: bool,
    /// The texts that the world last started or reloaded with, or whose errors it has shown.
    pub last_sources: Option<Vec<Source>>,
    pub files_read: Option<Instant>,
    pub frame_time: Duration,
    pub last_error: GString,
    base: Base<Node>,
}

/// The node that sees to scenes, doors and bodies. Until it is in the tree, nothing else would free it.
pub struct Stage(pub Gd<Node>);

impl Drop for Stage {
    fn drop(&mut self) {
        if self.0.is_instance_valid() && self.0.get_parent().is_none() {
            self.0.clone().free();
        }
    }
}

/// The last texts that were compiled, and what came of them.
struct Compiled {
    sources: Vec<Source>,
    result: Result<Scenario, String>,
}

impl ConatusWorld {
    /// The world that has the nearest ancestor in common with a node.
    pub fn nearest_to(node: &Gd<Node>) -> Option<Gd<Self>> {
        let worlds = node.get_tree_or_null()?.get_nodes_in_group(WORLDS);
        let mut ancestors = std::iter::successors(node.get_parent(), |it| it.get_parent());
        let world_under = |top: Gd<Node>| {
            worlds.iter_shared().find(|world| *world == top || top.is_ancestor_of(world))
        };
        ancestors.find_map(world_under)?.try_cast().ok()
    }

    /// The world starts when it is ready, or before that if anything calls on it.
    pub fn start(this: &mut Gd<Self>) {
        if is_editor_hint() || std::mem::replace(&mut this.bind_mut().has_tried_to_start, true) {
            return;
        }
        let (session, sources) = (this.bind().new_session(), this.bind().sources());
        this.bind_mut().last_sources = Some(sources);
        match session {
            Ok(session) => this.bind_mut().session = Some(session),
            Err(error) => return Self::refuse(this, &*error),
        }
        let policies = this.bind().policies.clone();
        for policy in policies.iter_shared().flatten() {
            act(this, |session| session.set_policy(&policy));
        }
    }

    fn new_session(&self) -> CallResult<Session> {
        let mut options = Options::seeded(self.seed.cast_unsigned());
        options.layout = self.use_layout;
        options.threads = self.threads as usize;
        options.any_scenario = self.any_scenario;
        let space = Space {
            flat: self.flat || self.is_under("CanvasItem"),
            is_settled: self.is_under("Node3D"),
            pixels_per_metre: self.pixels_per_metre,
        };
        if !(space.pixels_per_metre.is_finite() && space.pixels_per_metre > 0.0) {
            return Err("pixels_per_metre must be above zero".into());
        }
        let mut session =
            Session::new(self.base().instance_id(), &self.compiled()?, options, space)?;
        if is_debugged() {
            session.watch_for_oddities();
        }
        Ok(session)
    }

    pub fn rays(&self) -> Option<RaySettings> {
        let Self { sight_budget: budget, sight_mask: mask, eye_height, .. } = *self;
        self.physics_sight.then_some(RaySettings { budget, mask, eye_height })
    }

    pub fn running(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn session(&mut self) -> CallResult<&mut Session> {
        Ok(self
            .session
            .as_mut()
            .ok_or("the world is not running: it needs a scenario without errors")?)
    }

    /// Makes a call on the session, and shows the error if it is refused.
    pub fn attempt<T>(
        this: &Gd<Self>,
        call: impl FnOnce(&mut Session) -> CallResult<T>,
    ) -> Option<T> {
        let mut this = this.clone();
        Self::start(&mut this);
        let answer = this.bind_mut().session().and_then(call);
        answer.map_err(|error| Self::refuse(&mut this, &*error)).ok()
    }

    fn refuse(this: &mut Gd<Self>, error: &dyn std::error::Error) {
        this.bind_mut().last_error = GString::from(&error.to_string());
        show_error(error);
    }

    pub fn resources(&self) -> impl Iterator<Item = Gd<ConatusScenario>> {
        self.scenario.clone().into_iter().chain(self.extra_scenarios.iter_shared().flatten())
    }

    pub fn sources(&self) -> Vec<Source> {
        self.resources().map(|it| it.bind().source()).collect()
    }

    /// The scenario as the resources have it now, or its errors.
    pub fn compiled(&self) -> Result<Scenario, String> {
        let (sources, mut kept) = (self.sources(), self.compiled.borrow_mut());
        kept.take_if(|it| it.sources != sources);
        let compile = || {
            let result = match sources.len() {
                0 => Err("The world needs a scenario: a file named *.conatus.toml.".into()),
                _ => Scenario::load(&sources).map_err(|errors| errors.to_string()),
            };
            let result = result.map(|it| self.laid_level(&it, &sources).unwrap_or(it));
            Compiled { sources, result }
        };
        kept.get_or_insert_with(compile).result.clone()
    }

    /// In a 3D scene, a scenario whose points have two numbers is laid on the ground, or it would stand on edge.
    fn laid_level(&self, scenario: &Scenario, sources: &[Source]) -> Option<Scenario> {
        (!self.flat && self.is_under("Node3D") && tooling::is_flat(scenario))
            .then(|| Scenario::load(&[sources, &[Source::new("up", "up = 'y'")]].concat()).ok())?
    }

    fn is_under(&self, class: &str) -> bool {
        self.base().get_parent().is_some_and(|node| node.is_class(class))
    }
}

/// Makes a call that gives a value. If it is refused, the value is the default.
pub fn ask<T: Default>(
    this: &Gd<ConatusWorld>,
    call: impl FnOnce(&mut Session) -> CallResult<T>,
) -> T {
    ConatusWorld::attempt(this, call).unwrap_or_default()
}

/// Makes a call that changes something, and says whether it did.
pub fn act(this: &Gd<ConatusWorld>, call: impl FnOnce(&mut Session) -> CallResult<()>) -> bool {
    ConatusWorld::attempt(this, call).is_some()
}
