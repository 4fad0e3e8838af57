//! An intent, as scripts see it.

use conatus::{AgentHandle, Intent};
use godot::prelude::*;

use super::{Session, Thing};
use crate::classes::{ConatusObject, ConatusPortal};
use crate::values::{unless_freed, word};

/// A snapshot of what an agent is doing: its action, its target and the phase that it is in.
///
/// It comes with [signal ConatusAgent.phase_changed], and from [method ConatusAgent.get_intent]. It
/// does not change afterwards, so ask again for a fresh one.
#[derive(GodotClass)]
#[class(no_init)]
pub struct ConatusIntent {
    /// The action's name.
    #[var(no_set)]
    action: GString,
    /// The name of the step to play in this enter phase, for a method, a portal or a
    /// [member participant]. Otherwise it is empty.
    #[var(no_set)]
    step: GString,
    /// `travel` while the agent walks to the target, `enter` while it gets into place, `perform`
    /// while it does the action, or `exit` while it leaves.
    #[var(no_set)]
    phase: GString,
    /// When the phase began, in game seconds since the world began.
    #[var(no_set)]
    began: f64,
    /// How much of the phase is over, from 0 to 1. Zero if its length is unknown.
    #[var(no_set)]
    progress: f32,
    /// What the action is done at: a [ConatusObject], [ConatusAgent] or [ConatusDanger], a point,
    /// or null.
    #[var(get, no_set)]
    target: Variant,
    /// The name of the target's slot that the agent uses. It is empty if the slot has no name.
    #[var(no_set)]
    slot: GString,
    /// Which of that slot's seats the agent has reserved, counting from zero, or -1 for none.
    #[var(no_set)]
    seat: i64,
    /// How many agents are ahead in the queue, while this one waits for the slot in an enter phase.
    /// It is -1 outside a queue.
    #[var(no_set)]
    queued_behind: i64,
    /// The [ConatusSlot2D] or [ConatusSlot3D] that gave the destination, or null.
    #[var(get, no_set)]
    slot_node: Option<Gd<Node>>,
    /// The object besides the target that the agent is walking to or visiting, such as an
    /// ingredient or the object of a step, or null.
    #[var(get, no_set)]
    participant: Option<Gd<ConatusObject>>,
    /// The [member participant] that the agent last picked up, or null. Your game moves its body.
    #[var(get, no_set)]
    carrying: Option<Gd<ConatusObject>>,
    /// The portal that is being walked to or, in an enter phase, crossed; or null.
    #[var(get, no_set)]
    portal: Option<Gd<ConatusPortal>>,
    /// Where the body should be when the phase is over: a global [Vector2] in pixels, or [Vector3]
    /// in metres.
    #[var(no_set)]
    destination: Variant,
    /// The name of the area that [member destination] is in.
    #[var(no_set)]
    area: GString,
    /// How near to [member destination] counts as having arrived, in pixels in 2D and metres in 3D.
    #[var(no_set)]
    within: f32,
    /// How fast to move, in pixels a second in 2D and metres a second in 3D. It is the agent's own
    /// speed, adjusted for the action's gait or for the pace of a target that it follows. It may
    /// change within a phase.
    #[var(no_set)]
    speed: f32,
    /// Whether the agent has begun to perform the action. An action that patrols, follows or keeps
    /// up with its target goes back to the travel phase after it has started.
    #[var(no_set)]
    has_started: bool,
    /// The direction to face at the destination, as a unit vector, or a zero vector for any
    /// direction.
    #[var(no_set)]
    facing: Variant,
    /// How strongly to play the animation: the action's `intensity`, adjusted by the agent's
    /// emotions and plan.
    #[var(no_set)]
    intensity: f32,
    /// The priority class in which the action won, such as `idle`, `normal`, `critical`, `command`
    /// or `danger`.
    #[var(no_set)]
    rank: GString,
    /// Why the agent does it, such as `need`, `idle`, `command`, `danger`, `role`, `schedule`,
    /// `company`, `invitation`, `plan`, `order`, `gathering`, `threat` or `finishing`.
    #[var(no_set)]
    motive: GString,
    /// The name of the role, plan or gathering that is the [member motive], or of the action that
    /// an `errand` is for. Otherwise it is empty.
    #[var(no_set)]
    asker: GString,
    /// The number that identifies this phase. Pass it to [method ConatusAgent.report_done] or
    /// [method ConatusAgent.report_failed].
    #[var(no_set)]
    ticket: i64,
    /// Whether the phase lasts until a driver or your code reports it done.
    #[var(no_set)]
    awaits_report: bool,
}

// A script may keep an intent for longer than its nodes last.
#[godot_api]
impl ConatusIntent {
    /// Returns [member target], or null if its node has been freed.
    #[func]
    fn get_target(&self) -> Variant {
        unless_freed(&self.target)
    }

    /// Returns [member slot_node], or null if that has been freed.
    #[func]
    fn get_slot_node(&self) -> Option<Gd<Node>> {
        self.slot_node.as_ref().filter(|node| node.is_instance_valid()).cloned()
    }

    /// Returns [member participant], or null if that has been freed.
    #[func]
    fn get_participant(&self) -> Option<Gd<ConatusObject>> {
        self.participant.as_ref().filter(|node| node.is_instance_valid()).cloned()
    }

    /// Returns [member carrying], or null if that has been freed.
    #[func]
    fn get_carrying(&self) -> Option<Gd<ConatusObject>> {
        self.carrying.as_ref().filter(|node| node.is_instance_valid()).cloned()
    }

    /// Returns [member portal], or null if that has been freed.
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
