//! An agent's beliefs, goals and plans, and its dealings by word: trust, tellings and orders.

use conatus::{OrderId, Trust};
use godot::prelude::*;

use super::agent_control::aim;
use crate::classes::ConatusAgent;
use crate::session::ConatusFact;
use crate::values::{from_word, record, word, word_if_any};

#[godot_api(secondary)]
impl ConatusAgent {
    /// Returns true if the agent believes a fact, or if the fact is common knowledge. [ConatusFact]
    /// says how to write one.
    #[func]
    fn knows(&self, fact: Variant) -> bool {
        self.ask(|s, me| Ok(s.world.knows(Some(me), s.fact(&fact)?)?))
    }

    /// Returns the agent's own beliefs, without common knowledge. Each is a dictionary with the
    /// `fact`, the `source` who told it or null, and `until`: when it is forgotten, in game seconds
    /// since the world began, or `INF`.
    #[func]
    fn get_beliefs(&self) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let beliefs = Vec::from_iter(s.world.beliefs(me)?);
let beliefs = beliefs.into_iter().map(|it| {
                record! { fact: s.fact_value(it.fact), source: s.agent_node(it.source), until: it.until }
            });
            Ok(beliefs.collect())
        })
    }

    /// Makes the agent believe a fact, as if it had seen that for itself. `seconds` is for how many
    /// game seconds: `INF` is for ever, and -1 is the fact's own `lasts`. To let the agent doubt
    /// the fact, have another [method tell] it instead.
    #[func]
    fn believe(&self, fact: Variant, #[opt(default = -1.0)] seconds: f64) -> bool {
        let seconds = Some(seconds).filter(|it| *it != -1.0);
        self.act(|s, me| Ok(s.world.believe(me, s.fact(&fact)?, seconds)?))
    }

    /// Makes the agent forget a belief, if it has it.
    #[func]
    fn disbelieve(&self, fact: Variant) -> bool {
        self.act(|s, me| Ok(s.world.disbelieve(me, s.fact(&fact)?)?))
    }

    /// Returns the agent's main goal, which is a fact that it is trying to make true, or null.
    #[func]
    fn get_goal(&self) -> Option<Gd<ConatusFact>> {
        self.ask(|s, me| Ok(s.world.goal(me)?.map(|goal| s.fact_value(goal))))
    }

    /// Gives the agent a main goal (a quest), or with null none. It gives up its old goal and all
    /// subgoals. The goal is reached once the agent [method knows] the fact, and
    /// [signal goal_ended] is then emitted.
    #[func]
    fn set_goal(&self, fact: Variant) -> bool {
        self.act(|s, me| {
            let goal = (!fact.is_nil()).then(|| s.fact(&fact)).transpose()?;
            Ok(s.world.set_goal(me, goal)?)
        })
    }

    /// Returns the facts that the agent wants to make true besides its main goal.
    #[func]
    fn get_subgoals(&self) -> Array<Gd<ConatusFact>> {
        self.ask(|s, me| {
            let goals = Vec::from_iter(s.world.subgoals(me)?);
            Ok(goals.into_iter().map(|goal| s.fact_value(goal)).collect())
        })
    }

    /// Adds a fact to the agent's subgoals, or with false gives that subgoal up.
    #[func]
    fn set_subgoal(&self, fact: Variant, wanted: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_subgoal(me, s.fact(&fact)?, wanted)?))
    }

    /// Returns the state of each of the agent's plans. Each is a dictionary with `plan`, `action`
    /// and whether it is `current`. If the plan does not apply, `reason` says why, and `failed` is
    /// the first precondition that does not hold.
    #[func]
    fn get_plans(&self) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let plans = s.world.plans(me)?.map(|it| {
                record! {
                    plan: s.name(it.plan),
                    action: s.name_if_any(it.action),
                    current: it.current,
                    reason: word_if_any(it.obstacle),
                    failed: it.failed,
                }
            });
            Ok(plans.collect())
        })
    }

    /// Returns how much this agent trusts another: `none`, `very_low`, `low`, `medium`, `fair`,
    /// `high`, `very_high` or `blind`.
    #[func]
    fn get_trust(&self, other: Variant) -> GString {
        self.ask(|s, me| Ok(GString::from(&word(s.world.trust(me, s.agent(&other)?)?))))
    }

    /// Sets how much this agent trusts another, to one of the levels of [method get_trust]. The
    /// other's trust does not change.
    #[func]
    fn set_trust(&self, other: Variant, level: GString) -> bool {
        self.act(|s, me| {
            let level = from_word(&level, (0..).map_while(Trust::from_code))?;
            Ok(s.world.set_trust(me, s.agent(&other)?, level)?)
        })
    }

    /// Has this agent tell the `hearer`, at any distance, that a fact is true or, if `holds` is
    /// false, that it is not. Returns whether the hearer believes it, which depends on the hearer's
    /// trust.
    #[func]
    fn tell(&self, hearer: Variant, fact: Variant, #[opt(default = true)] holds: bool) -> bool {
        self.ask(|s, me| Ok(s.world.tell(me, s.agent(&hearer)?, s.fact(&fact)?, holds)?))
    }

    /// Has this agent order another to do an action, at a `target` as for [method command]. Returns
    /// the order's number, or zero if the other refuses, which depends on the other's trust.
    ///
    /// The other carries the order out after its current action, but sees first to a need that is
    /// in its danger zone. Its [signal order_ended] says how the order went.
    #[func]
    fn order(&self, other: Variant, action: GString, target: Variant) -> i64 {
        self.ask(|s, me| {
            let other = s.agent(&other)?;
            let order = s.world.order(me, other, s.id(&action)?, aim(s, other, &target)?)?;
            Ok(order.map_or(0, |order| order.0.cast_signed()))
        })
    }

    /// Returns the orders that the agent has accepted and not yet ended, in order. Each is a
    /// dictionary with `order` (its number), `action`, `target` and the agent that it was given
    /// `by`.
    #[func]
    fn get_orders(&self) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let orders = Vec::from(s.world.orders(me)?).into_iter().map(|it| {
                record! {
                    order: it.id.0.cast_signed(),
                    action: s.name(it.action),
                    target: s.target_value(it.target),
                    by: s.agent_node(Some(it.by)),
                }
            });
            Ok(orders.collect())
        })
    }

    /// Cancels an order that this agent has accepted, and interrupts it if it is under way.
    #[func]
    fn cancel_order(&self, order: i64) -> bool {
        self.act(|s, me| Ok(s.world.cancel_order(me, OrderId(order.cast_unsigned()))?))
    }
}
