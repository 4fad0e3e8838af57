//! The world node: its settings, its life in the tree, and the way that calls reach its session.

mod content;
mod crowd;
pub mod debugger;
mod learning;
mod map;
mod monitors;
mod observers;
mod replay;
mod saves;
mod society;
mod story;
mod things;
mod time;

use std::cell::RefCell;
use std::time::{Duration, Instant};

use conatus::{Options, Source};
use godot::classes::notify::NodeNotification;
use godot::init::is_editor_hint;
use godot::prelude::*;

use crate::nodes::{ConatusAgent, WAITING};
use crate::scenario::ConatusScenario;
use crate::session::Session;
use crate::space::Space;
use crate::values::{Answer, complain, strings};

const WORLDS: &str = "_conatus_worlds";
/// Handlers cause events, whose handlers cause more. Those after this many rounds wait a frame.
const ROUNDS_OF_SIGNALS: usize = 8;

/// Agents and objects, living by one scenario.
///
/// A [ConatusAgent], [ConatusObject], [ConatusDanger] or [ConatusPortal] joins the world that is
/// nearest to it in the tree. Make the world an autoload to have life go on from scene to scene.
///
/// Time passes in physics frames, so it follows [member SceneTree.paused] and
/// [member Engine.time_scale]. A call that is refused shows an error, changes nothing, and returns
/// false, zero or null.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct ConatusWorld {
    /// What the world lives by: a file whose name ends in `.conatus.toml`.
    #[export]
    scenario: Option<Gd<ConatusScenario>>,
    /// Further files, read in order after it. They may override it.
    #[export]
    extra_scenarios: Array<Option<Gd<ConatusScenario>>>,
    /// Learnt sequences of moves that the world starts with. A save has its own.
    #[export]
    policies: Array<Option<Gd<learning::ConatusPolicy>>>,
    /// Decides all that is left to chance.
    #[export]
    seed: i64,
    /// Whether the scenario's own `place` and `spawn` entries are carried out. A node takes over
    /// the entry that has its kind and its parent's name.
    #[export]
    #[init(val = true)]
    use_layout: bool,
    /// Whether time passes by itself. If not, call [method advance].
    #[export]
    #[init(val = true)]
    auto_advance: bool,
    /// Whether a game that was started from the editor reloads the scenario when it is saved.
    #[export]
    #[init(val = true)]
    live_reload: bool,
    /// How many threads decide, counting the main one. Results are the same with any number. It is
    /// read when the world starts.
    #[export(range = (1.0, 16.0, or_greater))]
    #[init(val = 1)]
    threads: u32,
    /// Lets [method load_state] and [method reload] go ahead with a scenario that lacks most of what
    /// the world was made with, and so drops most of the world.
    #[export]
    any_scenario: bool,
    /// Whether points are [Vector2]s. They also are if the world's parent or any body is 2D, or if
    /// the first crowd or floor that it is given is.
    #[export_group(name = "2D")]
    #[export]
    flat: bool,
    /// How many pixels make one of the scenario's metres. It is read when the world starts.
    #[export(range = (1.0, 512.0, or_greater))]
    #[init(val = 64.0)]
    pixels_per_metre: f32,

    session: Option<Session>,
    compiled: RefCell<Option<content::Compiled>>,
    has_tried_to_start: bool,
    is_emitting: bool,
    is_monitored: bool,
    /// The texts that the world last started or reloaded with, or whose errors it has shown.
    heeded: Option<Vec<Source>>,
    files_read: Option<Instant>,
    frame_time: Duration,
    last_error: GString,
    base: Base<Node>,
}

#[godot_api]
impl INode for ConatusWorld {
    // Not `physics_process` and the like, which a script that extends the class would override.
    fn on_notification(&mut self, what: NodeNotification) {
        use NodeNotification::*;
        // At other notifications, such as the first and the last, there is no object to point to.
        if !matches!(
            what,
            ENTER_TREE | READY | EXIT_TREE | INTERNAL_PROCESS | INTERNAL_PHYSICS_PROCESS
        ) {
            return;
        }
        let mut this = self.to_gd();
        let _lets_others_borrow = self.base_mut();
        match what {
            ENTER_TREE => {
                this.add_to_group(WORLDS);
                this.set_process_internal(true);
                this.set_physics_process_internal(!is_editor_hint());
                monitors::add(&this);
                debugger::listen();
            }
            READY => {
                Self::start(&mut this);
                Self::admit_waiting(&this);
            }
            EXIT_TREE => {
                monitors::remove(&this);
                debugger::stop_if_last();
            }
            INTERNAL_PROCESS => Self::watch_files(this),
            INTERNAL_PHYSICS_PROCESS
                if this.bind().auto_advance && this.bind().session.is_some() =>
            {
                let seconds = this.get_physics_process_delta_time();
                Self::advance(this, seconds);
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        match self.compiled() {
            Ok(scenario) => strings(scenario.warnings()),
            Err(errors) => strings([errors]),
        }
    }
}

#[godot_api]
impl ConatusWorld {
    /// Any event of any agent, with a node or without. It has a `kind`, which is the name of a
    /// [ConatusAgent]'s signal, and that signal's arguments; also `agent` and `time`. It has ids
    /// where the signal has nodes.
    #[signal]
    fn happened(event: VarDictionary);

    /// A job has left the board: `done`, or else cancelled or left without its target.
    #[signal]
    fn job_ended(job: i64, outcome: GString);

    /// One of the scenario's events is being delivered, whatever sent it. The `sender` may be null.
    #[signal]
    fn event_delivered(event: GString, sender: Option<Gd<ConatusAgent>>);

    /// A plan, or with no name an effect, has reached a limit. That is a fault of the scenario, and
    /// is shown as a warning the first time.
    #[signal]
    fn overrun(plan: GString, reason: GString);

    /// A save has been loaded. `changes` says what a changed scenario did to it.
    #[signal]
    fn loaded(changes: PackedStringArray);

    /// The scenario has been swapped under the running world.
    #[signal]
    fn reloaded(changes: PackedStringArray);

    /// The world that is nearest to a node in the tree, or null.
    #[func]
    fn find(node: Gd<Node>) -> Option<Gd<Self>> {
        Self::nearest_to(&node)
    }

    /// Whether the world has a scenario without errors, and so has started.
    #[func(gd_self)]
    fn is_running(mut this: Gd<Self>) -> bool {
        Self::start(&mut this);
        this.bind().session.is_some()
    }

    /// Why the last refused call was refused.
    #[func]
    fn get_last_error(&self) -> GString {
        self.last_error.clone()
    }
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
        this.bind_mut().heeded = Some(sources);
        match session {
            Ok(session) => this.bind_mut().session = Some(session),
            Err(error) => return Self::refuse(this, &*error),
        }
        let policies = this.bind().policies.clone();
        for policy in policies.iter_shared().filter(Option::is_some) {
            Self::set_policy(this.clone(), policy);
        }
    }

    fn new_session(&self) -> Answer<Session> {
        let mut options = Options::seeded(self.seed.cast_unsigned());
        options.layout = self.use_layout;
        options.threads = self.threads as usize;
        options.any_scenario = self.any_scenario;
        let is_under =
            |class: &str| self.base().get_parent().is_some_and(|node| node.is_class(class));
        let space = Space {
            flat: self.flat || is_under("CanvasItem"),
            is_settled: is_under("Node3D"),
            pixels_per_metre: self.pixels_per_metre,
        };
        if !(space.pixels_per_metre.is_finite() && space.pixels_per_metre > 0.0) {
            return Err("pixels_per_metre must be above zero".into());
        }
        Session::new(self.base().instance_id(), &self.compiled()?, options, space)
    }

    fn admit_waiting(this: &Gd<Self>) {
        if let Some(mut tree) = this.get_tree_or_null().filter(|_| this.bind().session.is_some()) {
            tree.call_group(WAITING, "join", &[]);
        }
    }

    pub fn running(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn session(&mut self) -> Answer<&mut Session> {
        Ok(self
            .session
            .as_mut()
            .ok_or("the world is not running: it needs a scenario without errors")?)
    }

    /// Makes a call on the session, and shows the error if it is refused.
    pub fn attempt<T>(this: &Gd<Self>, call: impl FnOnce(&mut Session) -> Answer<T>) -> Option<T> {
        let mut this = this.clone();
        Self::start(&mut this);
        let answer = this.bind_mut().session().and_then(call);
        answer.map_err(|error| Self::refuse(&mut this, &*error)).ok()
    }

    fn refuse(this: &mut Gd<Self>, error: &dyn std::error::Error) {
        this.bind_mut().last_error = GString::from(&error.to_string());
        complain(error);
    }

    /// Emits the signals that are due. A handler may call anything, this too, or free the world.
    fn emit_signals(mut this: Gd<Self>) {
        if !this.is_instance_valid() || std::mem::replace(&mut this.bind_mut().is_emitting, true) {
            return;
        }
        for _ in 0..ROUNDS_OF_SIGNALS {
            let has_emitted = Self::emit_round(&mut this);
            if !this.is_instance_valid() {
                return;
            } else if !has_emitted {
                break;
            }
        }
        this.bind_mut().is_emitting = false;
    }

    /// Emits the signals of the events that wait now. Returns whether there were any.
    fn emit_round(this: &mut Gd<Self>) -> bool {
        let epoch_of = |world: &Gd<Self>| world.bind().running().map(|session| session.epoch);
        let (host, epoch, mut has_emitted) = (this.clone().upcast(), epoch_of(this), false);
        let mut events_left =
            this.bind_mut().session().map_or(0, |session| session.world.take_events().len());
        loop {
            let emissions = this
                .bind_mut()
                .session()
                .map(|session| session.take_emissions(&host, &mut events_left));
            let Some(emissions) = emissions.ok().filter(|all| !all.is_empty()) else {
                return has_emitted;
            };
            has_emitted = true;
            for emission in emissions {
                emission.emit();
                // After a load, the rest would speak of a world that is gone.
                if !this.is_instance_valid() || epoch_of(this) != epoch {
                    return true;
                }
            }
        }
    }
}

/// Makes a call that gives a value. If it is refused, the value is the default.
fn ask<T: Default>(this: &Gd<ConatusWorld>, call: impl FnOnce(&mut Session) -> Answer<T>) -> T {
    ConatusWorld::attempt(this, call).unwrap_or_default()
}

/// Makes a call that changes something, and says whether it did.
fn act(this: &Gd<ConatusWorld>, call: impl FnOnce(&mut Session) -> Answer<()>) -> bool {
    ConatusWorld::attempt(this, call).is_some()
}
