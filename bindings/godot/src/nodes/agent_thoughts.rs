//! An agent's beliefs, goals and plans, and its dealings by word: trust, tellings and orders.

use conatus::{OrderId, Trust};
use godot::prelude::*;

use super::agent_control::aim;
use crate::classes::ConatusAgent;
use crate::session::ConatusFact;
use crate::values::{from_word, record, word, word_if_any};

#[godot_api(secondary)]
impl ConatusAgent {
    /// Whether it believes a fact, or everybody knows it. [ConatusFact] says how to write one.
    #[func]
    fn knows(&self, fact: Variant) -> bool {
        self.ask(|s, me| Ok(s.world.knows(Some(me), s.fact(&fact)?)?))
    }

    /// Its own beliefs, without what everybody knows: `fact`, the `source` who told it or null, and
    /// `until`, in game seconds since the world began or else `INF`.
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

    /// Makes it believe what it has seen for itself: for so many game seconds, for ever with `INF`,
    /// or with -1 for as long as the fact `lasts`. What it may doubt, have another [method tell] it.
    #[func]
    fn believe(&self, fact: Variant, #[opt(default = -1.0)] seconds: f64) -> bool {
        let seconds = Some(seconds).filter(|it| *it != -1.0);
        self.act(|s, me| Ok(s.world.believe(me, s.fact(&fact)?, seconds)?))
    }

    /// Makes it forget a belief, if it has it.
    #[func]
    fn disbelieve(&self, fact: Variant) -> bool {
        self.act(|s, me| Ok(s.world.disbelieve(me, s.fact(&fact)?)?))
    }

    /// What it is trying to bring about, or null.
    #[func]
    fn get_goal(&self) -> Option<Gd<ConatusFact>> {
        self.ask(|s, me| Ok(s.world.goal(me)?.map(|goal| s.fact_value(goal))))
    }

    /// Gives it a quest, or none with null. The old one is given up, with all subgoals. It is reached
    /// once the agent [method knows] the fact, and [signal goal_ended] tells of that.
    #[func]
    fn set_goal(&self, fact: Variant) -> bool {
        self.act(|s, me| {
            let goal = (!fact.is_nil()).then(|| s.fact(&fact)).transpose()?;
            Ok(s.world.set_goal(me, goal)?)
        })
    }

    /// What else it wants on the way.
    #[func]
    fn get_subgoals(&self) -> Array<Gd<ConatusFact>> {
        self.ask(|s, me| {
            let goals = Vec::from_iter(s.world.subgoals(me)?);
            Ok(goals.into_iter().map(|goal| s.fact_value(goal)).collect())
        })
    }

    /// Has it want a fact besides its main goal, or give that up.
    #[func]
    fn set_subgoal(&self, fact: Variant, wanted: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_subgoal(me, s.fact(&fact)?, wanted)?))
    }

    /// How each of its plans stands: `plan`, `action`, whether it is `current` and, if it does not
    /// apply, the `reason` and the first precondition that has `failed`.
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

    /// How far it trusts another agent: `none`, `very_low`, `low`, `medium`, `fair`, `high`,
    /// `very_high` or `blind`.
    #[func]
    fn get_trust(&self, other: Variant) -> GString {
        self.ask(|s, me| Ok(GString::from(&word(s.world.trust(me, s.agent(&other)?)?))))
    }

    /// Sets [method get_trust]. The other's trust stays as it is.
    #[func]
    fn set_trust(&self, other: Variant, level: GString) -> bool {
        self.act(|s, me| {
            let level = from_word(&level, (0..).map_while(Trust::from_code))?;
            Ok(s.world.set_trust(me, s.agent(&other)?, level)?)
        })
    }

    /// Tells another agent, however far off, that a fact holds or does not. Returns whether that one
    /// takes its word, which is a matter of trust.
    #[func]
    fn tell(&self, hearer: Variant, fact: Variant, #[opt(default = true)] holds: bool) -> bool {
        self.ask(|s, me| Ok(s.world.tell(me, s.agent(&hearer)?, s.fact(&fact)?, holds)?))
    }

    /// Orders another agent to do something, at a `target` as for [method command]. Returns the
    /// order's number, or zero if the other refuses, which is a matter of trust.
    ///
    /// It is carried out after the current action, and gives way to a need in its danger zone. The
    /// other's [signal order_ended] tells how it went.
    #[func]
    fn order(&self, other: Variant, action: GString, target: Variant) -> i64 {
        self.ask(|s, me| {
            let other = s.agent(&other)?;
            let order = s.world.order(me, other, s.id(&action)?, aim(s, other, &target)?)?;
            Ok(order.map_or(0, |order| order.0.cast_signed()))
        })
    }

    /// The orders that it has accepted and not ended, in order: `order`, `action`, `target` and `by`.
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

    /// Drops an order that it has accepted, and interrupts it if it is under way.
    #[func]
    fn cancel_order(&self, order: i64) -> bool {
        self.act(|s, me| Ok(s.world.cancel_order(me, OrderId(order.cast_unsigned()))?))
    }
}
