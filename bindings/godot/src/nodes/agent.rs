//! The agent node's signals, and the calls by which the game moves its body and reports.

use conatus::{Body, Detail, ErrorKind, Reason, Report, Ticket};
use godot::prelude::*;

use super::editor;
use super::joining::*;
use super::thing_node::thing_node;
use crate::classes::*;
use crate::session::{ConatusFact, ConatusIntent, Session, StartSettings, Thing, ThingSettings};
use crate::values::{CallResult, from_word};

#[godot_api]
impl ConatusAgent {
    /// Emitted when the agent begins a phase of an action: `travel`, `enter`, `perform` or `exit`.
    /// If you use no driver and [member ConatusIntent.awaits_report] is true, carry the phase out
    /// and then call [method report_done] or [method report_failed].
    #[signal]
    fn phase_changed(intent: Gd<ConatusIntent>);

    /// Emitted when the agent has chosen an action, before it walks to the `target`, which is a
    /// node, a point or null. Exactly one [signal action_ended] follows.
    #[signal]
    fn action_chosen(action: GString, target: Variant);

    /// Emitted when the agent is in place and begins to perform the action.
    #[signal]
    fn action_started(action: GString, target: Variant);

    /// Emitted when an action is over. The `outcome` is `done`, `interrupted` or `failed`. The
    /// `reason` is a word such as `outbid` or `target_gone`, or empty.
    #[signal]
    fn action_ended(action: GString, outcome: GString, reason: GString);

    /// Emitted when a [method command] is over, even if it never began. `command` is the number
    /// that the call returned, and the rest is as for [signal action_ended].
    #[signal]
    fn command_ended(command: i64, outcome: GString, reason: GString);

    /// Emitted when the agent has given or received goods, or its action has moved them. `from` and
    /// `to` are each a node, a group's name or null.
    #[signal]
    fn goods_moved(stock: GString, amount: f64, from: Variant, to: Variant);

    /// Emitted when the agent learns of a [ConatusDanger] or a hidden [ConatusObject].
    #[signal]
    fn noticed(target: Variant);

    /// Emitted when the agent's awareness of an agent that it watches for changes to `unaware`,
    /// `suspicious`, `searching` or `seeing`. See [method get_contacts].
    #[signal]
    fn awareness_changed(other: Option<Gd<ConatusAgent>>, awareness: GString);

    /// Emitted when the agent gains a memory. `by` is the agent who told it, or null if the memory
    /// is first-hand.
    #[signal]
    fn remembered(fact: Gd<ConatusFact>, by: Option<Gd<ConatusAgent>>);

    /// Emitted when the agent says one of the scenario's lines (a bark), by itself or after
    /// [method say]. Show the `words`. `line` is the line's name.
    #[signal]
    fn said(words: GString, line: GString, target: Variant);

    /// Emitted when the agent takes on a role (`worn` is true) or drops it. It is not emitted for
    /// changes in the middle of a [method ConatusWorld.skip].
    #[signal]
    fn role_changed(role: GString, worn: bool);

    /// Emitted when the agent takes a part in a gathering (`joined` is true) or leaves it.
    #[signal]
    fn part_changed(gathering: i64, gathering_kind: GString, part: GString, joined: bool);

    /// Emitted when another agent tells this one that a fact is true (`holds`) or false. `accepted`
    /// says whether this agent believed it.
    #[signal]
    fn told(fact: Gd<ConatusFact>, holds: bool, by: Option<Gd<ConatusAgent>>, accepted: bool);

    /// Emitted when another agent gives this one an [method order]. If it is `accepted`, one
    /// [signal order_ended] follows.
    #[signal]
    fn ordered(
        order: i64,
        action: GString,
        target: Variant,
        by: Option<Gd<ConatusAgent>>,
        accepted: bool,
    );

    /// Emitted when an accepted order is over, even if it never began. The `outcome` and `reason`
    /// are as for [signal action_ended].
    #[signal]
    fn order_ended(order: i64, outcome: GString, reason: GString);

    /// Emitted when the agent's trust in another changes because of how that agent's word turned
    /// out. [method get_trust] lists the levels.
    #[signal]
    fn trust_changed(other: Option<Gd<ConatusAgent>>, level: GString, before: GString);

    /// Emitted when the agent gets a new main goal (`is_main` is true) or subgoal.
    #[signal]
    fn goal_set(goal: Gd<ConatusFact>, is_main: bool);

    /// Emitted when a goal is over. The `outcome` is `done` if it was reached; otherwise it was
    /// given up.
    #[signal]
    fn goal_ended(goal: Gd<ConatusFact>, outcome: GString);

    /// Emitted when one of the agent's plans that has no action takes effect.
    #[signal]
    fn plan_fired(plan: GString);

    /// Emitted when the agent starts a method of a task, or a reflex, on its way to the `action`.
    #[signal]
    fn method_fired(method: GString, action: GString);

    /// Emitted when the agent enters another area. It is emitted only once for a whole
    /// [method ConatusWorld.skip].
    #[signal]
    fn area_changed(from: GString, to: GString);

    /// Emitted when Conatus has teleported the body: after a skip or a load, or onto a seat.
    #[signal]
    fn moved();

    /// Emitted when it has been removed from the world, by a call, by an effect in the scenario or
    /// by a reload. Hide or free its body here.
    #[signal]
    fn removed();

    /// Emitted after the load of a save game that does not contain it. It has joined the world as a
    /// new thing. Free it here if it should not exist.
    #[signal]
    fn missing_from_save();

    /// Returns [member simulated].
    #[func]
    pub fn is_simulated(&self) -> bool {
        if !self.is_joined() {
            return self.simulated;
        }
        self.ask(|s, me| Ok(s.world.agent(me)?.body == Body::Simulated))
    }

    /// Sets [member simulated].
    #[func]
    pub fn set_simulated(&mut self, simulated: bool) {
        self.simulated = simulated;
        if self.is_joined() {
            self.act(|s, me| s.set_simulated(me, simulated));
        }
    }

    /// Says whether the body is on screen. While it is not, the agent is simulated and far. A
    /// [member screen_notifier] calls this for you.
    #[func]
    fn set_on_screen(&self, on_screen: bool) {
        let detail = if on_screen { Detail::Near } else { Detail::Far };
        if self.is_joined() {
            self.act(|s, me| {
                s.set_simulated(me, self.simulated || !on_screen)?;
                Ok(s.world.set_detail(me, detail)?)
            });
        }
    }

    /// Returns what the agent is doing now, or null if it is doing nothing.
    #[func]
    fn get_intent(&self) -> Option<Gd<ConatusIntent>> {
        self.ask(|s, me| Ok(s.world.intent(me)?.map(|intent| ConatusIntent::of(s, me, &intent))))
    }

    /// Returns the global points of the agent's path, ending with its destination. The path keeps
    /// to the ground, and avoids the dangers that the agent knows of. It is empty outside the
    /// travel phase.
    #[func]
    fn get_route(&self) -> VarArray {
        self.ask(|s, me| Ok(s.world.route(me)?.into_iter().map(|it| s.space.point(it)).collect()))
    }

    /// Returns true if the agent is still waiting for a report with this
    /// [member ConatusIntent.ticket]. It returns false once the agent has changed its mind or left
    /// the world, and while it is paused or simulated.
    #[func]
    fn awaits(&self, ticket: i64) -> bool {
        let is_open = |s: &Session, me: Thing| {
            let intent = s.world.intent(me.try_into().ok()?).ok()??;
            Some(intent.awaits_report && intent.ticket.0 == ticket.cast_unsigned())
        };
        self.peek(is_open).unwrap_or(false)
    }

    /// Reports that the phase with this [member ConatusIntent.ticket] is over: the body has
    /// arrived, or the animation has ended. A late or repeated report is ignored, and returns false
    /// without an error.
    #[func]
    fn report_done(&self, ticket: i64) -> bool {
        self.report(ticket, || Ok(Report::Done))
    }

    /// Reports that the phase with this [member ConatusIntent.ticket] cannot be carried out. The
    /// action fails with the `reason`, such as `unreachable`, and the agent avoids its target for a
    /// while. If the phase was a step of a method, the agent tries the next best method instead.
    #[func]
    fn report_failed(&self, ticket: i64, #[opt(default = "host_failed")] reason: GString) -> bool {
        let reasons = (0..u32::from(u8::MAX)).filter_map(Reason::from_code);
        self.report(ticket, || Ok(Report::Failed(from_word(&reason, reasons)?)))
    }

    /// Reports that the walk is only held up, as by a crowd. This restarts the scenario's
    /// `patience`, the time after which a walk that gets nowhere fails.
    #[func]
    fn report_delay(&self, ticket: i64) -> bool {
        self.awaits(ticket)
            && self.act(|s, me| Ok(s.world.report_delay(me, Ticket(ticket.cast_unsigned()))?))
    }

    /// Returns the agent's walking speed, in pixels a second in 2D and metres a second in 3D.
    #[func]
    fn get_speed(&self) -> f32 {
        self.ask(|s, me| Ok(s.world.agent(me)?.speed * s.space.units_per_metre()))
    }

    /// Sets the agent's walking speed, in pixels a second in 2D and metres a second in 3D.
    #[func]
    fn set_speed(&self, speed: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_speed(me, speed / s.space.units_per_metre())?))
    }

    /// Returns the direction of the agent's field of view as a unit vector, or a zero vector if it
    /// sees all around.
    #[func]
    fn get_facing(&self) -> Variant {
        self.ask(|s, me| Ok(s.space.direction(s.world.agent(me)?.facing)))
    }

    /// Sets the direction of the agent's field of view, until its body next turns or, in 2D, moves.
    #[func]
    fn set_facing(&self, facing: Variant) -> bool {
        self.act(|s, me| {
            Ok(s.world
                .set_facing(me, s.space.read(&facing).ok_or("the facing must be a vector")?)?)
        })
    }
}

thing_node!(ConatusAgent, AgentHandle, Character, character, start_settings);

impl ConatusAgent {
    fn thing_settings(&self) -> CallResult<ThingSettings> {
        Ok(ThingSettings::Agent { simulated: self.simulated, motor: self.motor.clone() })
    }

    fn start_settings(&self) -> StartSettings {
        StartSettings {
            schedule: self.start_schedule.clone(),
            roles: self.start_roles.clone(),
            links: self.start_links.iter_shared().collect(),
            goal: self.start_goal.clone(),
            beliefs: self.start_beliefs.clone(),
            ..StartSettings::default()
        }
    }

    fn notifier(&self) -> Option<Gd<Node>> {
        self.screen_notifier
            .clone()
            .filter(|it| it.is_instance_valid() && it.has_signal("screen_exited"))
    }

    fn joined(&self) {
        let Some(mut notifier) = self.notifier() else { return };
        for (signal, on_screen) in [("screen_entered", true), ("screen_exited", false)] {
            let handler = self.base().callable("set_on_screen").bind(&[on_screen.to_variant()]);
            if !notifier.is_connected(signal, &handler) {
                notifier.connect(signal, &handler);
            }
        }
        self.set_on_screen(notifier.call("is_on_screen", &[]).booleanize());
    }

    fn own_warnings(&self) -> Vec<String> {
        let mut warnings = editor::start_setting_errors(&self.base(), &self.start_settings());
        if self.screen_notifier.is_some() && self.notifier().is_none() {
            warnings.push("The screen notifier must be a VisibleOnScreenNotifier2D or 3D.".into());
        }
        let Some(parent) = self.base().get_parent() else { return warnings };
        let children = parent.get_children();
        let mut family = children.iter_shared().chain([parent]);
        if !self.simulated && family.all(|node| node.get_script().is_none()) {
            let advice =
                "Add a ConatusDriver2D or ConatusDriver3D beside it, or turn on Simulated.";
            warnings.push(format!("Nothing moves its body. {advice}"));
        }
        warnings
    }

    fn report(&self, ticket: i64, report: impl FnOnce() -> CallResult<Report>) -> bool {
        // An animation may well end after its agent has.
        self.is_joined()
            && self.ask(|s, me| {
                s.read_body(Thing::Agent(me));
                match s.world.report(me, Ticket(ticket.cast_unsigned()), report()?) {
                    Err(error) if error.kind() == ErrorKind::StaleTicket => Ok(false),
                    other => Ok(other.map(|()| true)?),
                }
            })
    }
}
