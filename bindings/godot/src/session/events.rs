//! Turns the world's events into signals.

use conatus::{AgentHandle, Event, Happening};
use godot::prelude::*;

use super::names::Form;
use super::{Session, Thing, id_of};
use crate::nodes::ConatusIntent;
use crate::values::{record, unless_freed, word, word_if_any};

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
        self.arguments.iter_mut().for_each(|argument| *argument = unless_freed(argument));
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
            Happening::Phase { .. } if self.is_simulated(Thing::Agent(event.agent)) => {
                self.show(Thing::Agent(event.agent));
            }
            Happening::Overflow { .. } => self.make_up_for_lost_events(),
            _ => {}
        }
    }

    /// A large crowd can fill the queue in one frame. No body may be left waiting for its phase.
    fn make_up_for_lost_events(&mut self) {
        self.note_what_is_gone();
        for thing in Vec::from_iter(self.ties.keys().copied()) {
            let emission = thing.try_into().ok().and_then(|agent| self.phase_changed(agent));
            self.notices.extend(emission);
        }
    }

    fn listener(&self, agent: AgentHandle) -> Option<Gd<Node>> {
        self.ties
            .get(&Thing::Agent(agent))
            .map(|tie| tie.node.clone())
            .filter(Gd::is_instance_valid)
    }

    fn phase_changed(&mut self, agent: AgentHandle) -> Option<Emission> {
        let node = self.listener(agent).filter(|it| it.has_connections("phase_changed"))?;
        let intent = self.world.intent(agent).ok()??;
        Some(Emission::new(
            node,
            "phase_changed",
            vec![ConatusIntent::of(self, &intent).to_variant()],
        ))
    }

    fn for_agent(&mut self, event: &Event) -> Option<Emission> {
        let node = self.listener(event.agent)?;
        if let Happening::Phase { ticket, .. } = event.what {
            // A phase that is over already has nothing to show.
            self.world.intent(event.agent).ok()?.filter(|it| it.ticket == ticket)?;
            return self.phase_changed(event.agent);
        }
        let (signal, fields) = self.describe(event, Form::Node);
        node.has_signal(&signal)
            .then(|| Emission::new(node, &signal, fields.values_shared().collect()))
    }
}
