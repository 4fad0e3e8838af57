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
    /// There is something new to show. If [member ConatusIntent.awaits_report], carry it out and
    /// call [method report_done] or [method report_failed].
    #[signal]
    fn phase_changed(intent: Gd<ConatusIntent>);

    /// It has taken up an action. Exactly one [signal action_ended] follows.
    #[signal]
    fn action_chosen(action: GString, target: Variant);

    /// The action's perform phase has begun.
    #[signal]
    fn action_started(action: GString, target: Variant);

    /// The `outcome` is `done`, `interrupted` or `failed`. The `reason` is a word such as `outbid`
    /// or `target_gone`, or empty.
    #[signal]
    fn action_ended(action: GString, outcome: GString, reason: GString);

    /// A [method command] has left the queue, whether or not it was ever taken up.
    #[signal]
    fn command_ended(command: i64, outcome: GString, reason: GString);

    /// It has given or got goods, or its action has moved them. Each party is a node, a group's name
    /// or null.
    #[signal]
    fn goods_moved(stock: GString, amount: f64, from: Variant, to: Variant);

    /// It has learnt of a [ConatusDanger] or a hidden [ConatusObject].
    #[signal]
    fn noticed(target: Variant);

    /// What it makes of one whom it watches has changed: to `unaware`, `suspicious`, `searching` or
    /// `seeing`. See [method get_contacts].
    #[signal]
    fn awareness_changed(other: Option<Gd<ConatusAgent>>, awareness: GString);

    /// It has a new memory, told `by` another or, if that is null, at first hand.
    #[signal]
    fn remembered(fact: Gd<ConatusFact>, by: Option<Gd<ConatusAgent>>);

    /// It has barked one of the scenario's lines, by itself or for [method say].
    #[signal]
    fn said(words: GString, line: GString, target: Variant);

    /// It has put a role on, or taken it off. A skip does not tell of those within it.
    #[signal]
    fn role_changed(role: GString, worn: bool);

    /// It has taken a part in a gathering, or left it.
    #[signal]
    fn part_changed(gathering: i64, gathering_kind: GString, part: GString, joined: bool);

    /// Another has told it that a fact holds, or does not.
    #[signal]
    fn told(fact: Gd<ConatusFact>, holds: bool, by: Option<Gd<ConatusAgent>>, accepted: bool);

    /// Another has ordered it to do something. If it has `accepted`, one [signal order_ended] follows.
    #[signal]
    fn ordered(
        order: i64,
        action: GString,
        target: Variant,
        by: Option<Gd<ConatusAgent>>,
        accepted: bool,
    );

    /// An accepted order has left its list, whether or not it was ever taken up.
    #[signal]
    fn order_ended(order: i64, outcome: GString, reason: GString);

    /// What came of another's word has changed its trust. See [method get_trust].
    #[signal]
    fn trust_changed(other: Option<Gd<ConatusAgent>>, level: GString, before: GString);

    /// It has a new main goal or subgoal.
    #[signal]
    fn goal_set(goal: Gd<ConatusFact>, is_main: bool);

    /// A goal was reached, which is `done`, or else given up.
    #[signal]
    fn goal_ended(goal: Gd<ConatusFact>, outcome: GString);

    /// A plan that has no action has taken effect.
    #[signal]
    fn plan_fired(plan: GString);

    /// It has taken up a method of a task, or a reflex, on the way to an action.
    #[signal]
    fn method_fired(method: GString, action: GString);

    /// It has come into another area. Of a skip it tells once.
    #[signal]
    fn area_changed(from: GString, to: GString);

    /// The parent has been put where the agent now is, as after a skip or a load, or on its seat.
    #[signal]
    fn moved();

    /// It has left the world: by a call, an effect of the scenario or a reload.
    #[signal]
    fn removed();

    /// A save was loaded that knows nothing of it, so it has joined afresh.
    #[signal]
    fn missing_from_save();

    /// See [member simulated].
    #[func]
    pub fn is_simulated(&self) -> bool {
        if !self.is_joined() {
            return self.simulated;
        }
        self.ask(|s, me| Ok(s.world.agent(me)?.body == Body::Simulated))
    }

    /// See [member simulated].
    #[func]
    pub fn set_simulated(&mut self, simulated: bool) {
        self.simulated = simulated;
        if self.is_joined() {
            self.act(|s, me| s.set_simulated(me, simulated));
        }
    }

    /// Off screen, an agent is simulated and far. [member screen_notifier] calls this.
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

    /// What it is doing now, or null.
    #[func]
    fn get_intent(&self) -> Option<Gd<ConatusIntent>> {
        self.ask(|s, me| Ok(s.world.intent(me)?.map(|intent| ConatusIntent::of(s, me, &intent))))
    }

    /// The points by which it means to reach the intent's destination, that last. They keep to the
    /// ground, and keep clear of the dangers that it knows. Empty unless it is travelling.
    #[func]
    fn get_route(&self) -> VarArray {
        self.ask(|s, me| Ok(s.world.route(me)?.into_iter().map(|it| s.space.point(it)).collect()))
    }

    /// Whether it is still waiting for a report with this ticket. It is not once it has changed its
    /// mind or left the world, nor while it is paused or simulated.
    #[func]
    fn awaits(&self, ticket: i64) -> bool {
        let is_open = |s: &Session, me: Thing| {
            let intent = s.world.intent(me.try_into().ok()?).ok()??;
            Some(intent.awaits_report && intent.ticket.0 == ticket.cast_unsigned())
        };
        self.peek(is_open).unwrap_or(false)
    }

    /// The body has arrived, or the animation is over. A late or doubled report is ignored, and
    /// returns false without an error.
    #[func]
    fn report_done(&self, ticket: i64) -> bool {
        self.report(ticket, || Ok(Report::Done))
    }

    /// It cannot be done. The action ends for a `reason` such as `unreachable`, and its target is
    /// left alone for a while. If it was a step of a method, the next best method is tried instead.
    #[func]
    fn report_failed(&self, ticket: i64, #[opt(default = "host_failed")] reason: GString) -> bool {
        let reasons = (0..u32::from(u8::MAX)).filter_map(Reason::from_code);
        self.report(ticket, || Ok(Report::Failed(from_word(&reason, reasons)?)))
    }

    /// The walk is held up through no fault of its own, as in a crowd, so its `patience` starts again.
    #[func]
    fn report_delay(&self, ticket: i64) -> bool {
        self.awaits(ticket)
            && self.act(|s, me| Ok(s.world.report_delay(me, Ticket(ticket.cast_unsigned()))?))
    }

    /// How fast it walks, in pixels or metres a second.
    #[func]
    fn get_speed(&self) -> f32 {
        self.ask(|s, me| Ok(s.world.agent(me)?.speed * s.space.units_per_metre()))
    }

    /// Sets how fast it walks, in pixels or metres a second.
    #[func]
    fn set_speed(&self, speed: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_speed(me, speed / s.space.units_per_metre())?))
    }

    /// Which way it looks, for its field of view: a vector of length one, or zero for all round.
    #[func]
    fn get_facing(&self) -> Variant {
        self.ask(|s, me| Ok(s.space.direction(s.world.agent(me)?.facing)))
    }

    /// Sets which way it looks, until the parent next turns or, in 2D, moves.
    #[func]
    fn set_facing(&self, facing: Variant) -> bool {
        self.act(|s, me| {
            Ok(s.world.set_facing(me, s.space.read(&facing).ok_or("a facing is a vector")?)?)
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
            let advice = "Add a ConatusDriver2D or 3D beside it, or turn on Simulated.";
            warnings.push(format!("Nothing moves it. {advice}"));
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
