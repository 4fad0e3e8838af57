//! An agent's needs, likes, numbers, goods, groups and links.

use conatus::Link;
use godot::prelude::*;

use crate::classes::ConatusAgent;
use crate::values::{record, strings};

#[godot_api(secondary)]
impl ConatusAgent {
    /// Returns a dictionary from the name of each need to its level, from 0 (satisfied) to 1
    /// (desperate).
    #[func]
    fn get_needs(&self) -> VarDictionary {
        self.ask(|s, me| {
            s.by_name(s.world.needs(me)?.iter().copied(), |it| Ok(s.world.need(me, it)?.level))
        })
    }

    /// Returns a need's level, from 0 (satisfied) to 1 (desperate).
    #[func]
    fn get_need(&self, need: GString) -> f32 {
        self.ask(|s, me| Ok(s.world.need(me, s.id(&need)?)?.level))
    }

    /// Returns a dictionary with a need's `level`, its `motivation` (how strongly it drives the
    /// agent), its `rate` and its `like`. `comfort` is the level at which its comfort zone ends,
    /// and `danger` the level at which its danger zone begins.
    #[func]
    fn get_need_info(&self, need: GString) -> VarDictionary {
        self.ask(|s, me| {
            let it = s.world.need(me, s.id(&need)?)?;
            Ok(record! {
                level: it.level, motivation: it.motivation, rate: it.rate, like: it.like,
                comfort: it.comfort, danger: it.danger,
            })
        })
    }

    /// Sets a need's level, from 0 (satisfied) to 1 (desperate).
    #[func]
    fn set_need(&self, need: GString, level: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_need(me, s.id(&need)?, level)?))
    }

    /// Sets how fast a need rises for this agent: 1 is normal, 2 is twice as fast, and 0 stops it.
    #[func]
    fn set_need_rate(&self, need: GString, rate: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_need_rate(me, s.id(&need)?, rate)?))
    }

    /// Sets how much the agent likes every action that satisfies a need, from -1 (hates) to 1
    /// (loves).
    #[func]
    fn set_need_like(&self, need: GString, like: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_need_like(me, s.id(&need)?, like)?))
    }

    /// Returns how much the agent likes an action, from -1 (hates) to 1 (loves).
    #[func]
    fn get_action_like(&self, action: GString) -> f32 {
        self.ask(|s, me| Ok(s.world.action_like(me, s.id(&action)?)?))
    }

    /// Sets how much the agent likes an action, from -1 (hates) to 1 (loves).
    #[func]
    fn set_action_like(&self, action: GString, like: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_action_like(me, s.id(&action)?, like)?))
    }

    /// Returns the agent's value of one of the scenario's `[numbers]`, such as a trait or its
    /// health.
    #[func]
    fn get_number(&self, number: GString) -> f64 {
        self.ask(|s, me| Ok(s.world.number(Some(me), s.id(&number)?)?))
    }

    /// Sets the agent's value of one of the scenario's `[numbers]`, such as a trait or its health.
    #[func]
    fn set_number(&self, number: GString, value: f64) -> bool {
        self.act(|s, me| Ok(s.world.set_number(Some(me), s.id(&number)?, value)?))
    }

    /// Returns how much of one of the scenario's `[stocks]`, such as coins, is in the agent's
    /// inventory.
    #[func]
    fn get_stock(&self, stock: GString) -> f64 {
        self.ask(|s, me| Ok(s.world.stock(me, s.id(&stock)?)?))
    }

    /// Sets how much of one of the scenario's `[stocks]`, such as coins, is in the agent's
    /// inventory.
    #[func]
    fn set_stock(&self, stock: GString, amount: f64) -> bool {
        self.act(|s, me| Ok(s.world.set_stock(me, s.id(&stock)?, amount)?))
    }

    /// Returns the names of the groups that the agent belongs to, such as a household or a faction.
    /// These are the scenario's groups, not Godot's.
    #[func]
    fn get_memberships(&self) -> PackedStringArray {
        self.ask(|s, me| Ok(strings(s.world.groups_of(me)?.iter().map(|it| s.group_name(*it)))))
    }

    /// Adds the agent to one of the world's groups, or with false takes it out.
    #[func]
    fn set_member(&self, group: GString, member: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_member(me, s.group(&group)?, member)?))
    }

    /// Returns what one of the agent's links, such as `home`, leads to: a node, a group's name or
    /// null.
    #[func]
    fn get_link(&self, link: GString) -> Variant {
        self.ask(|s, me| Ok(s.party_value(s.world.link(me, s.id(&link)?)?)))
    }

    /// Points one of the agent's links, such as `home`, at an agent, an object or a group. Null
    /// clears the link.
    #[func]
    fn set_link(&self, link: GString, to: Variant) -> bool {
        self.act(|s, me| {
            Ok(s.world.set_link(me, s.id(&link)?, s.party_if_any(&to)?.map(Link::To))?)
        })
    }

    /// Points a link at the thing with this key, as soon as there is one. Use it for a thing whose
    /// scene is not loaded yet.
    #[func]
    fn set_link_by_key(&self, link: GString, key: GString) -> bool {
        let to = Link::ByKey(conatus::Key::from_text(&key.to_string()));
        self.act(|s, me| Ok(s.world.set_link(me, s.id(&link)?, Some(to))?))
    }

    /// Returns the agent's state as bytes, so that [method ConatusWorld.import_agent] can add it to
    /// another world.
    #[func]
    fn export_agent(&self) -> PackedByteArray {
        self.ask(|s, me| Ok(s.world.export_agent(me)?.into()))
    }
}
