//! An agent's schedule, gathering, roles, emotions and relationships.

use conatus::{EmotionId, RelationshipId};
use godot::prelude::*;

use crate::classes::ConatusAgent;
use crate::session::id_of;
use crate::values::{given, record, strings};

#[godot_api(secondary)]
impl ConatusAgent {
    /// Returns the name of the agent's daily schedule, or an empty string if it has none.
    #[func]
    fn get_schedule(&self) -> GString {
        self.ask(|s, me| Ok(s.name_if_any(s.world.schedule(me)?)))
    }

    /// Returns the action that the agent is doing alongside its main one, such as a chat over a
    /// meal, or an empty string.
    #[func]
    fn get_alongside(&self) -> GString {
        self.ask(|s, me| Ok(s.name_if_any(s.world.alongside(me)?)))
    }

    /// Gives the agent a daily schedule in place of its character's. An empty name leaves it
    /// without one.
    #[func]
    fn set_schedule(&self, schedule: GString) -> bool {
        self.act(|s, me| {
            let schedule = given(&schedule).map(|name| s.id(name)).transpose()?;
            Ok(s.world.set_schedule(me, schedule)?)
        })
    }

    /// Returns the entry of its schedule that the agent is keeping or has set out for, or an empty
    /// dictionary. It has `name`, `role`, and `from` and `to` in game seconds since the world
    /// began.
    #[func]
    fn get_appointment(&self) -> VarDictionary {
        self.ask(|s, me| {
            Ok(s.world.appointment(me)?.map_or_else(VarDictionary::new, |it| {
                record! { name: it.name, role: s.name_if_any(it.role), from: it.from, to: it.to }
            }))
        })
    }

    /// Returns the id of the gathering in which the agent has a part, or zero. See
    /// [method ConatusWorld.get_gathering_info].
    #[func]
    fn get_gathering(&self) -> i64 {
        self.ask(|s, me| Ok(s.world.gathering_of(me)?.map_or(0, id_of)))
    }

    /// Returns the names of the roles that the agent has now, wherever they came from.
    #[func]
    fn get_roles(&self) -> PackedStringArray {
        self.ask(|s, me| Ok(strings(s.world.roles(me)?.map(|role| s.name(role)))))
    }

    /// Gives the agent a role, or with false takes it back. The role applies while its `when`
    /// condition holds. The agent may also have the same role from its character, its schedule or
    /// the place where it stands.
    #[func]
    fn set_role(&self, role: GString, given: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_role(me, s.id(&role)?, given)?))
    }

    /// Returns the nodes of the map of one of the agent's current roles, each after the nodes that
    /// feed it. Each is a dictionary with `name`, `action` (empty unless the node is an action's)
    /// and `activation` from 0 to 1.
    #[func]
    fn get_role_map(&self, role: GString) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let nodes = s.world.role_map(me, s.id(&role)?)?.into_iter().map(|it| {
                record! { name: it.name, action: s.name_if_any(it.action), activation: it.activation }
            });
            Ok(nodes.collect())
        })
    }

    /// Returns a dictionary from the name of each emotion to its level. See [method get_emotion].
    #[func]
    fn get_emotions(&self) -> VarDictionary {
        self.ask(|s, me| {
            s.by_name(s.world.scenario().ids::<EmotionId>(), |it| {
                Ok(s.world.emotion(me, it)?.level)
            })
        })
    }

    /// Returns an emotion's level: from 0 to 1, or from -1 to 1 if the scenario makes it `signed`.
    #[func]
    fn get_emotion(&self, emotion: GString) -> f32 {
        self.ask(|s, me| Ok(s.world.emotion(me, s.id(&emotion)?)?.level))
    }

    /// Sets an emotion's level, which then fades. If the emotion `spreads`, agents who see this one
    /// catch it.
    #[func]
    fn set_emotion(&self, emotion: GString, level: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_emotion(me, s.id(&emotion)?, level)?))
    }

    /// Returns the resting level that an emotion fades to in this agent.
    #[func]
    fn get_temperament(&self, emotion: GString) -> f32 {
        self.ask(|s, me| Ok(s.world.emotion(me, s.id(&emotion)?)?.temperament))
    }

    /// Sets the resting level that an emotion fades to in this agent.
    #[func]
    fn set_temperament(&self, emotion: GString, level: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_temperament(me, s.id(&emotion)?, level)?))
    }

    /// Returns a dictionary from the name of each of the scenario's relationships to what this
    /// agent feels for the other, from -1 to 1.
    #[func]
    fn get_relationships(&self, other: Variant) -> VarDictionary {
        self.ask(|s, me| {
            let (other, all) = (s.agent(&other)?, s.world.scenario().ids::<RelationshipId>());
            s.by_name(all, |it| s.world.relationship(me, other, it))
        })
    }

    /// Returns what this agent feels for another in one of the scenario's relationships, from -1 to
    /// 1.
    #[func]
    fn get_relationship(&self, other: Variant, relationship: GString) -> f32 {
        self.ask(|s, me| Ok(s.world.relationship(me, s.agent(&other)?, s.id(&relationship)?)?))
    }

    /// Sets what this agent feels for another, from -1 to 1. What the other feels does not change.
    #[func]
    fn set_relationship(&self, other: Variant, relationship: GString, value: f32) -> bool {
        self.act(|s, me| {
            Ok(s.world.set_relationship(me, s.agent(&other)?, s.id(&relationship)?, value)?)
        })
    }

    /// Returns the agents for whom this one's feelings differ from those for a stranger.
    #[func]
    fn get_acquaintances(&self) -> Array<Gd<ConatusAgent>> {
        self.ask(|s, me| {
            let others = Vec::from_iter(s.world.acquaintances(me)?);
            Ok(others.into_iter().filter_map(|other| s.agent_node(Some(other))).collect())
        })
    }
}
