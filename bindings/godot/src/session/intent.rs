//! An intent, as scripts see it.

use conatus::{AgentHandle, Intent};
use godot::prelude::*;

use super::{Session, Thing};
use crate::classes::{ConatusObject, ConatusPortal};
use crate::values::{unless_freed, word};

/// What an agent is doing, at the moment at which it was asked.
///
/// It comes with [signal ConatusAgent.phase_changed], and from [method ConatusAgent.get_intent].
#[derive(GodotClass)]
#[class(no_init)]
pub struct ConatusIntent {
    /// The action's name.
    #[var(no_set)]
    action: GString,
    /// What to play in this enter phase, for a method, a portal or a participant; else empty.
    #[var(no_set)]
    step: GString,
    /// `travel`, `enter`, `perform` or `exit`.
    #[var(no_set)]
    phase: GString,
    /// When the phase began, in game seconds since the world did.
    #[var(no_set)]
    began: f64,
    /// How much of the phase is over, from 0 to 1. Zero if its length is unknown.
    #[var(no_set)]
    progress: f32,
    /// A [ConatusObject], [ConatusAgent] or [ConatusDanger], a vector, or null.
    #[var(get, no_set)]
    target: Variant,
    /// The name of the target's slot; empty if it has none.
    #[var(no_set)]
    slot: GString,
    /// Which of that slot's places is claimed, from zero; else -1.
    #[var(no_set)]
    seat: i64,
    /// How many are ahead of it, while it waits in this enter phase for the slot; else -1.
    #[var(no_set)]
    queued_behind: i64,
    /// The [ConatusSlot2D] or [ConatusSlot3D] that gave the destination, or null.
    #[var(get, no_set)]
    slot_node: Option<Gd<Node>>,
    /// The participant, or the object of a step, that is being walked to or visited; or null.
    #[var(get, no_set)]
    participant: Option<Gd<ConatusObject>>,
    /// The participant last picked up, or null.
    #[var(get, no_set)]
    carrying: Option<Gd<ConatusObject>>,
    /// The portal that is being walked to or, in an enter phase, crossed; or null.
    #[var(get, no_set)]
    portal: Option<Gd<ConatusPortal>>,
    /// Where the body should be when the phase is over: a global [Vector2] or [Vector3].
    #[var(no_set)]
    destination: Variant,
    /// The destination's area.
    #[var(no_set)]
    area: GString,
    /// How near to the destination is near enough, in pixels or metres.
    #[var(no_set)]
    within: f32,
    /// How fast to go, in pixels or metres a second: its own speed, at the action's gait or its
    /// target's pace. It may change within a phase.
    #[var(no_set)]
    speed: f32,
    /// Whether the action is being performed. One that patrols, follows or keeps up with its target
    /// goes back to the travel phase after it has started.
    #[var(no_set)]
    has_started: bool,
    /// Which way to face there: a vector of length one, or zero for any way.
    #[var(no_set)]
    facing: Variant,
    /// How strongly to play it: the action's `intensity`, as emotions and a plan make it.
    #[var(no_set)]
    intensity: f32,
    /// The rank at which it won, such as `idle`, `normal`, `critical`, `command` or `danger`.
    #[var(no_set)]
    rank: GString,
    /// What asked for it, such as `need`, `idle`, `command`, `danger`, `role`, `schedule`,
    /// `company`, `invitation`, `plan`, `order`, `gathering`, `threat` or `finishing`.
    #[var(no_set)]
    motive: GString,
    /// The name of that role, plan or gathering, or of the action that an `errand` is for; else
    /// empty.
    #[var(no_set)]
    asker: GString,
    /// For [method ConatusAgent.report_done] and [method ConatusAgent.report_failed].
    #[var(no_set)]
    ticket: i64,
    /// Whether the phase goes on until the game reports.
    #[var(no_set)]
    awaits_report: bool,
}

// A script may keep an intent for longer than its nodes last.
#[godot_api]
impl ConatusIntent {
    #[func]
    fn get_target(&self) -> Variant {
        unless_freed(&self.target)
    }

    #[func]
    fn get_slot_node(&self) -> Option<Gd<Node>> {
        self.slot_node.as_ref().filter(|node| node.is_instance_valid()).cloned()
    }

    #[func]
    fn get_participant(&self) -> Option<Gd<ConatusObject>> {
        self.participant.as_ref().filter(|node| node.is_instance_valid()).cloned()
    }

    #[func]
    fn get_carrying(&self) -> Option<Gd<ConatusObject>> {
        self.carrying.as_ref().filter(|node| node.is_instance_valid()).cloned()
    }

    #[func]
    fn get_portal(&self) -> Option<Gd<ConatusPortal>> {
        self.portal.as_ref().filter(|node| node.is_instance_valid()).cloned()
    }
}

impl ConatusIntent {
    pub fn of(s: &mut Session, agent: AgentHandle, intent: &Intent) -> Gd<Self> {
        let slot = s.slot(agent, intent);
        Gd::from_object(Self {
            action: s.name(intent.action),
            step: s.name_if_any(intent.step),
            phase: GString::from(&word(intent.phase)),
            began: intent.began,
            progress: intent.progress,
            target: s.target_value(intent.target),
            slot: s.name_if_any(intent.slot),
            seat: intent.seat.map_or(-1, i64::from),
            queued_behind: intent.queued_behind.map_or(-1, i64::from),
            slot_node: slot.map(|slot| slot.node()),
            participant: s.node_as(intent.participant.map(Thing::Object)),
            carrying: s.node_as(intent.carrying.map(Thing::Object)),
            portal: s.node_as(intent.portal.map(Thing::Portal)),
            destination: s.space.point(intent.destination.position),
            area: s.name(intent.destination.area),
            within: intent.within * s.space.units_per_metre(),
            speed: intent.speed * s.space.units_per_metre(),
            has_started: intent.has_started,
            facing: s.space.direction(intent.facing),
            intensity: intent.intensity,
            rank: GString::from(&word(intent.rank)),
            motive: GString::from(&word(intent.motive)),
            asker: s.asker(intent.motive),
            ticket: intent.ticket.0.cast_signed(),
            awaits_report: intent.awaits_report,
        })
    }
}
