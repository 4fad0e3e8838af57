//! Turns the world's events into signals.

use conatus::{Event, Happening};
use godot::prelude::*;

use super::names::Form;
use super::{Session, Thing, id_of};
use crate::nodes::ConatusIntent;
use crate::values::{record, warn, word, word_if_any};

/// A signal that is ready to go. It holds names, not ids, so it outlasts a reload.
pub struct Emission {
    node: Gd<Node>,
    signal: StringName,
    arguments: Vec<Variant>,
}

impl Emission {
    pub fn new(node: Gd<Node>, signal: &str, arguments: Vec<Variant>) -> Self {
        Self { node, signal: signal.into(), arguments }
    }

    /// An earlier handler may have freed the node, or one of the arguments.
    pub fn emit(mut self) {
        for argument in &mut self.arguments {
            if argument.get_type() == VariantType::OBJECT && !argument.booleanize() {
                *argument = Variant::nil();
            }
        }
        if self.node.is_instance_valid() {
            self.node.emit_signal(&self.signal, &self.arguments);
        }
    }
}

impl Session {
    /// The name of an event and its fields, which are the name and the arguments of the agent's
    /// signal. A kind that is not listed goes by its own name, with its action and target.
    fn describe(&mut self, event: &Event, form: Form) -> (String, VarDictionary) {
        let action = self.name_if_any(event.action);
        let (name, fields) = match event.what {
            Happening::Chosen { .. } => (
                "action_chosen",
                record! { action: action, target: self.target_as(event.target, form) },
            ),
            Happening::Started => (
                "action_started",
                record! { action: action, target: self.target_as(event.target, form) },
            ),
            Happening::Ended { outcome, reason } => (
                "action_ended",
                record! { action: action, outcome: word(outcome), reason: word_if_any(reason) },
            ),
            Happening::Phase { phase, ticket } => (
                "phase_changed",
                record! { action: action, phase: word(phase), ticket: ticket.0.cast_signed() },
            ),
            Happening::CommandEnded { command, outcome, reason } => (
                "command_ended",
                record! {
                    command: command.0.cast_signed(),
                    outcome: word(outcome),
                    reason: word_if_any(reason),
                },
            ),
            Happening::JobEnded { job, outcome } => {
                ("job_ended", record! { job: id_of(job), outcome: word(outcome) })
            }
            Happening::Handover(deal) => (
                "goods_moved",
                record! {
                    stock: self.name(deal.stock),
                    amount: deal.amount,
                    from: self.party_as(deal.from, form),
                    to: self.party_as(deal.to, form),
                },
            ),
            Happening::Noticed => {
                ("noticed", record! { target: self.target_as(event.target, form) })
            }
            Happening::Moved => ("moved", VarDictionary::new()),
            Happening::Removed => {
                ("target_removed", record! { target: self.target_as(event.target, form) })
            }
            Happening::Overflow { lost } => ("events_lost", record! { count: lost.cast_signed() }),
            other => {
                let target = self.target_as(event.target, form);
                return (word(other), record! { action: action, target: target });
            }
        };
        (name.into(), fields)
    }

    /// The signals for all that has happened since the last call.
    pub fn take_emissions(&mut self, host: &Gd<Node>) -> Vec<Emission> {
        let mut emissions = std::mem::take(&mut self.notices);
        let is_overheard = host.has_connections("happened");
        while let Some(event) = self.world.take_event() {
            self.heed(&event);
            emissions.extend(self.for_agent(&event));
            if is_overheard || matches!(event.what, Happening::JobEnded { .. }) {
                let (kind, mut fields) = self.describe(&event, Form::Id);
                if host.has_signal(&kind) {
                    let arguments = fields.values_shared().collect();
                    emissions.push(Emission::new(host.clone(), &kind, arguments));
                }
                let common = record! { kind: kind, agent: id_of(event.agent), time: event.time };
                fields.extend_dictionary(&common, false);
                emissions.push(Emission::new(host.clone(), "happened", vec![fields.to_variant()]));
            }
        }
        for thing in std::mem::take(&mut self.gone) {
            let node = self.ties.get(&thing).map(|tie| tie.node.clone());
            emissions.extend(node.map(|node| Emission::new(node, "removed", Vec::new())));
            self.untie(thing);
            self.keys.remove(&thing);
        }
        emissions
    }

    fn heed(&mut self, event: &Event) {
        match event.what {
            Happening::Moved => self.show(Thing::Agent(event.agent)),
            Happening::Removed => self.gone.extend(Thing::of_target(event.target)),
            Happening::Overflow { lost } => warn(format!("{lost} events were lost in one frame")),
            _ => {}
        }
    }

    fn for_agent(&mut self, event: &Event) -> Option<Emission> {
        let node = self.ties.get(&Thing::Agent(event.agent))?.node.clone();
        if !node.is_instance_valid() {
            return None;
        }
        if let Happening::Phase { ticket, .. } = event.what {
            // A phase that is over already has nothing to show.
            let intent = self.world.intent(event.agent).ok()?.filter(|it| it.ticket == ticket)?;
            return node.has_connections("phase_changed").then(|| {
                let intent = ConatusIntent::of(self, &intent).to_variant();
                Emission::new(node, "phase_changed", vec![intent])
            });
        }
        let (signal, fields) = self.describe(event, Form::Node);
        node.has_signal(&signal)
            .then(|| Emission::new(node, &signal, fields.values_shared().collect()))
    }
}
