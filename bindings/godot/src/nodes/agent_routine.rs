//! An agent's schedule, gathering, roles, emotions and relationships.

use conatus::{EmotionId, RelationshipId};
use godot::prelude::*;

use crate::classes::ConatusAgent;
use crate::session::id_of;
use crate::values::{given, record, strings};

#[godot_api(secondary)]
impl ConatusAgent {
    /// The name of the schedule that it keeps; empty for none.
    #[func]
    fn get_schedule(&self) -> GString {
        self.ask(|s, me| Ok(s.name_if_any(s.world.schedule(me)?)))
    }

    /// The light action that it does along with its main one, such as a chat over a meal; empty for none.
    #[func]
    fn get_alongside(&self) -> GString {
        self.ask(|s, me| Ok(s.name_if_any(s.world.alongside(me)?)))
    }

    /// Gives it a schedule in place of its character's. An empty name leaves it without one.
    #[func]
    fn set_schedule(&self, schedule: GString) -> bool {
        self.act(|s, me| {
            let schedule = given(&schedule).map(|name| s.id(name)).transpose()?;
            Ok(s.world.set_schedule(me, schedule)?)
        })
    }

    /// The line of its schedule that it is keeping, or has set out for: `name`, `role`, and `from`
    /// and `to` in game seconds since the world began. Empty if there is none.
    #[func]
    fn get_appointment(&self) -> VarDictionary {
        self.ask(|s, me| {
            Ok(s.world.appointment(me)?.map_or_else(VarDictionary::new, |it| {
                record! { name: it.name, role: s.name_if_any(it.role), from: it.from, to: it.to }
            }))
        })
    }

    /// The id of the gathering in which it has a part; zero for none. See
    /// [method ConatusWorld.get_gathering_info].
    #[func]
    fn get_gathering(&self) -> i64 {
        self.ask(|s, me| Ok(s.world.gathering_of(me)?.map_or(0, id_of)))
    }

    /// The roles that it is wearing, whatever gave them.
    #[func]
    fn get_roles(&self) -> PackedStringArray {
        self.ask(|s, me| Ok(strings(s.world.roles(me)?.map(|role| s.name(role)))))
    }

    /// Gives it a role, which it wears while the role's `when` holds, or takes that back. Its
    /// character, its schedule or the place where it stands may give it the same role.
    #[func]
    fn set_role(&self, role: GString, given: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_role(me, s.id(&role)?, given)?))
    }

    /// The nodes of a role that it is wearing, each after those that feed it: `name`, `action` if it
    /// is an action's, and `activation` from 0 to 1.
    #[func]
    fn get_role_map(&self, role: GString) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let nodes = s.world.role_map(me, s.id(&role)?)?.into_iter().map(|it| {
                record! { name: it.name, action: s.name_if_any(it.action), activation: it.activation }
            });
            Ok(nodes.collect())
        })
    }

    /// The level of each emotion, by name.
    #[func]
    fn get_emotions(&self) -> VarDictionary {
        self.ask(|s, me| {
            s.by_name(s.world.scenario().ids::<EmotionId>(), |it| {
                Ok(s.world.emotion(me, it)?.level)
            })
        })
    }

    /// An emotion's level: from 0 to 1, or from -1 if it is `signed`.
    #[func]
    fn get_emotion(&self, emotion: GString) -> f32 {
        self.ask(|s, me| Ok(s.world.emotion(me, s.id(&emotion)?)?.level))
    }

    /// Sets an emotion, which then fades. If it `spreads`, those who see the agent catch it.
    #[func]
    fn set_emotion(&self, emotion: GString, level: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_emotion(me, s.id(&emotion)?, level)?))
    }

    /// The level that an emotion fades to.
    #[func]
    fn get_temperament(&self, emotion: GString) -> f32 {
        self.ask(|s, me| Ok(s.world.emotion(me, s.id(&emotion)?)?.temperament))
    }

    /// Sets the level that an emotion fades to.
    #[func]
    fn set_temperament(&self, emotion: GString, level: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_temperament(me, s.id(&emotion)?, level)?))
    }

    /// All that it feels for another agent, by name.
    #[func]
    fn get_relationships(&self, other: Variant) -> VarDictionary {
        self.ask(|s, me| {
            let (other, all) = (s.agent(&other)?, s.world.scenario().ids::<RelationshipId>());
            s.by_name(all, |it| s.world.relationship(me, other, it))
        })
    }

    /// What it feels for another agent, from -1 to 1.
    #[func]
    fn get_relationship(&self, other: Variant, relationship: GString) -> f32 {
        self.ask(|s, me| Ok(s.world.relationship(me, s.agent(&other)?, s.id(&relationship)?)?))
    }

    /// Sets what it feels for another agent, from -1 to 1. What the other feels stays as it is.
    #[func]
    fn set_relationship(&self, other: Variant, relationship: GString, value: f32) -> bool {
        self.act(|s, me| {
            Ok(s.world.set_relationship(me, s.agent(&other)?, s.id(&relationship)?, value)?)
        })
    }

    /// Those for whom it feels otherwise than for a stranger.
    #[func]
    fn get_acquaintances(&self) -> Array<Gd<ConatusAgent>> {
        self.ask(|s, me| {
            let others = Vec::from_iter(s.world.acquaintances(me)?);
            Ok(others.into_iter().filter_map(|other| s.agent_node(Some(other))).collect())
        })
    }
}
