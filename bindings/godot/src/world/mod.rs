//! The world node's signals and methods, and its life in the tree.

mod content;
mod crowd;
mod driving;
mod gatherings;
mod ground;
mod learning;
mod map;
mod monitors;
mod observers;
mod passing;
mod replay;
mod saves;
mod society;
mod stage;
mod story;
mod things;
mod time;

use godot::classes::notify::NodeNotification;
use godot::init::is_editor_hint;
use godot::prelude::*;

use crate::classes::ConatusAgent;
use crate::host::*;
use crate::nodes::WAITING;
use crate::values::strings;

/// Handlers cause events, whose handlers cause more. Those after this many rounds wait a frame.
const ROUNDS_OF_SIGNALS: usize = 8;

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
            INTERNAL_PHYSICS_PROCESS if this.bind().session.is_some() && !this.bind().stopped => {
                let seconds = this.get_physics_process_delta_time();
                let rays = this.bind().rays();
                act(&this, |s| s.answer_sight_lines(rays));
                Self::drive(&this, seconds);
                if this.is_instance_valid() && this.bind().auto_advance {
                    Self::advance(this, seconds);
                }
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
    /// Emitted for every event, including those of agents that have no node. The dictionary has
    /// `kind`, `agent` and `time` in game seconds. If the kind is the name of a signal, such as
    /// `action_ended`, it also has that signal's arguments, with ids in place of nodes. See
    /// [method get_event_kinds] and [method set_events].
    #[signal]
    fn happened(event: VarDictionary);

    /// Emitted when a job is over. The `outcome` is `done` if the work was done. Otherwise the job
    /// was cancelled, or its target is gone.
    #[signal]
    fn job_ended(job: i64, outcome: GString);

    /// Emitted when a gathering has been started. The `starter` is the agent that started it, or
    /// null. Exactly one [signal gathering_ended] follows.
    #[signal]
    fn gathering_started(
        gathering: i64,
        gathering_kind: GString,
        starter: Option<Gd<ConatusAgent>>,
    );

    /// Emitted when a stage of a gathering begins. `at` is the node or point where it is held, or
    /// null for a zone or an area.
    #[signal]
    fn stage_started(gathering: i64, gathering_kind: GString, stage: GString, at: Variant);

    /// Emitted when a gathering is over and its members are free. The `outcome` is `done`,
    /// `interrupted` or `failed`. The `reason` is a word such as `too_few` or `cancelled`, or
    /// empty.
    #[signal]
    fn gathering_ended(gathering: i64, gathering_kind: GString, outcome: GString, reason: GString);

    /// Emitted when one of the scenario's `[events]` is delivered, whatever sent it. The `sender`
    /// may be null.
    #[signal]
    fn event_delivered(event: GString, sender: Option<Gd<ConatusAgent>>);

    /// Emitted when a plan has hit a limit or, if `plan` is empty, when an effect has. That is a
    /// mistake in the scenario, and the first time it is also shown as a warning.
    #[signal]
    fn overrun(plan: GString, reason: GString);

    /// Emitted after [method load_state]. If the scenario has changed since the save, `changes` has
    /// a line for each thing that was adapted or dropped.
    #[signal]
    fn loaded(changes: PackedStringArray);

    /// Emitted after the scenario of the running world has been reloaded. `changes` has a line for
    /// each thing that was adapted or dropped.
    #[signal]
    fn reloaded(changes: PackedStringArray);

    /// Emitted when a scene from [member body_scenes] becomes the body of an agent or an object,
    /// whose Conatus node is `thing`. Bodies are used again, so set each agent's looks here and not
    /// in `_ready`.
    #[signal]
    fn body_made(body: Gd<Node>, thing: Gd<Node>);

    /// Emitted when the world has added the scene of the [member player]'s area to the tree.
    #[signal]
    fn area_shown(area: GString, scene: Gd<Node>);

    /// Returns the world that is nearest to a node in the tree, or null if there is none.
    #[func]
    fn find(node: Gd<Node>) -> Option<Gd<Self>> {
        Self::nearest_to(&node)
    }

    /// Returns true if the world has started, which needs a scenario without errors.
    #[func(gd_self)]
    fn is_running(mut this: Gd<Self>) -> bool {
        Self::start(&mut this);
        this.bind().session.is_some()
    }

    /// Returns the error message of the last call that failed.
    #[func]
    fn get_last_error(&self) -> GString {
        self.last_error.clone()
    }
}

impl ConatusWorld {
    fn admit_waiting(this: &Gd<Self>) {
        if let Some(mut tree) = this.get_tree_or_null().filter(|_| this.bind().session.is_some()) {
            tree.call_group(WAITING, "join", &[]);
            Self::raise_stage(this);
        }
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
