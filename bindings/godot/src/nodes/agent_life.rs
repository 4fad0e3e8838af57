//! An agent's needs, likes, numbers, goods, groups and links.

use conatus::Link;
use godot::prelude::*;

use crate::classes::ConatusAgent;
use crate::values::{record, strings};

#[godot_api(secondary)]
impl ConatusAgent {
    /// The level of each of its needs, by name, from 0 (sated) to 1.
    #[func]
    fn get_needs(&self) -> VarDictionary {
        self.ask(|s, me| {
            s.by_name(s.world.needs(me)?.iter().copied(), |it| Ok(s.world.need(me, it)?.level))
        })
    }

    /// A need's level, from 0 (sated) to 1.
    #[func]
    fn get_need(&self, need: GString) -> f32 {
        self.ask(|s, me| Ok(s.world.need(me, s.id(&need)?)?.level))
    }

    /// A need's `level`, `motivation`, `rate` and `like`, and the levels at which its `comfort`
    /// ends and its `danger` begins.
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

    /// Sets a need's level, from 0 to 1.
    #[func]
    fn set_need(&self, need: GString, level: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_need(me, s.id(&need)?, level)?))
    }

    /// Sets its factor on how fast a need rises: 2 is twice as fast, 0 is not at all.
    #[func]
    fn set_need_rate(&self, need: GString, rate: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_need_rate(me, s.id(&need)?, rate)?))
    }

    /// Sets how much it likes all that serves a need, from -1 to 1.
    #[func]
    fn set_need_like(&self, need: GString, like: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_need_like(me, s.id(&need)?, like)?))
    }

    /// How much it likes an action, from -1 to 1.
    #[func]
    fn get_action_like(&self, action: GString) -> f32 {
        self.ask(|s, me| Ok(s.world.action_like(me, s.id(&action)?)?))
    }

    /// Sets how much it likes an action, from -1 to 1.
    #[func]
    fn set_action_like(&self, action: GString, like: f32) -> bool {
        self.act(|s, me| Ok(s.world.set_action_like(me, s.id(&action)?, like)?))
    }

    /// One of its traits or sensor values.
    #[func]
    fn get_number(&self, number: GString) -> f64 {
        self.ask(|s, me| Ok(s.world.number(Some(me), s.id(&number)?)?))
    }

    /// Sets one of its traits or sensor values.
    #[func]
    fn set_number(&self, number: GString, value: f64) -> bool {
        self.act(|s, me| Ok(s.world.set_number(Some(me), s.id(&number)?, value)?))
    }

    /// How much of a stock it holds.
    #[func]
    fn get_stock(&self, stock: GString) -> f64 {
        self.ask(|s, me| Ok(s.world.stock(me, s.id(&stock)?)?))
    }

    /// Sets how much of a stock it holds.
    #[func]
    fn set_stock(&self, stock: GString, amount: f64) -> bool {
        self.act(|s, me| Ok(s.world.set_stock(me, s.id(&stock)?, amount)?))
    }

    /// The households, factions and staffs that it belongs to. These are not Godot's groups.
    #[func]
    fn get_memberships(&self) -> PackedStringArray {
        self.ask(|s, me| Ok(strings(s.world.groups_of(me)?.iter().map(|it| s.group_name(*it)))))
    }

    /// Has it join one of the world's groups, or leave it.
    #[func]
    fn set_member(&self, group: GString, member: bool) -> bool {
        self.act(|s, me| Ok(s.world.set_member(me, s.group(&group)?, member)?))
    }

    /// Where a link such as `home` leads: to a node, a group's name or null.
    #[func]
    fn get_link(&self, link: GString) -> Variant {
        self.ask(|s, me| Ok(s.party_value(s.world.link(me, s.id(&link)?)?)))
    }

    /// Points a link at an agent, an object or a group. Null clears it.
    #[func]
    fn set_link(&self, link: GString, to: Variant) -> bool {
        self.act(|s, me| {
            Ok(s.world.set_link(me, s.id(&link)?, s.party_if_any(&to)?.map(Link::To))?)
        })
    }

    /// Points a link at whatever bears a key, as soon as anything does.
    #[func]
    fn set_link_by_key(&self, link: GString, key: GString) -> bool {
        let to = Link::ByKey(conatus::Key::from_text(&key.to_string()));
        self.act(|s, me| Ok(s.world.set_link(me, s.id(&link)?, Some(to))?))
    }

    /// All that it takes with it to another world, for [method ConatusWorld.import_agent].
    #[func]
    fn export_agent(&self) -> PackedByteArray {
        self.ask(|s, me| Ok(s.world.export_agent(me)?.into()))
    }
}
