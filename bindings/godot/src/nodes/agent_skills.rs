//! An agent's open tasks, and what it has learnt of its methods.

use godot::prelude::*;

use crate::classes::ConatusAgent;
use crate::session::Thing;
use crate::values::record;

#[godot_api(secondary)]
impl ConatusAgent {
    /// Its open tasks, each opened by the one before: `task`, which is empty for a reflex; the
    /// `method` at work; the `portal` that opened it, or null; and how many `failures` it has had.
    #[func]
    fn get_tasks(&self) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let tasks = Vec::from_iter(s.world.tasks(me)?);
            let entries = tasks.into_iter().map(|it| {
                record! {
                    task: s.name_if_any(it.task),
                    method: s.name_if_any(it.method),
                    portal: it.portal.and_then(|portal| s.node(Thing::Portal(portal))),
                    failures: it.failures,
                }
            });
            Ok(entries.collect())
        })
    }

    /// What it has learnt of a method: from 0, always failing, through 0.5, untried, to 1. Agents
    /// learn only if the scenario sets `choice.learning`.
    #[func]
    fn get_method_weight(&self, method: GString) -> f32 {
        self.ask(|s, me| Ok(s.world.method_weight(me, s.id(&method)?)?))
    }
}
