//! An agent's open tasks, and what it has learnt of its methods.

use godot::prelude::*;

use crate::classes::ConatusAgent;
use crate::session::Thing;
use crate::values::record;

#[godot_api(secondary)]
impl ConatusAgent {
    /// Returns the tasks that the agent is working on, each opened by the one before. Each is a
    /// dictionary with the `task` (empty for a reflex), the `method` in use, the `portal` that
    /// opened it or null, and its number of `failures`.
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

    /// Returns how well a method has worked for this agent: 0 if it always fails, 0.5 if it is
    /// untried, and 1 if it always works. Agents learn only if the scenario sets `choice.learning`.
    #[func]
    fn get_method_weight(&self, method: GString) -> f32 {
        self.ask(|s, me| Ok(s.world.method_weight(me, s.id(&method)?)?))
    }
}
