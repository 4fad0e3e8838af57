//! What is true of the world, the messages sent through it, and which events the game hears of.

use conatus::{Audience, EventKinds, Message};
use godot::prelude::*;

use crate::host::{ConatusWorld, act, ask};
use crate::session::{ConatusFact, KINDS, Session, kind_named};
use crate::values::{CallResult, strings};

#[godot_api(secondary)]
impl ConatusWorld {
    /// Returns every fact that is true of the world.
    #[func(gd_self)]
    fn get_facts(this: Gd<Self>) -> Array<Gd<ConatusFact>> {
        ask(&this, |s| {
            Ok(Vec::from_iter(s.world.facts()).into_iter().map(|it| s.fact_value(it)).collect())
        })
    }

    /// Returns whether a fact is true of the world, whatever agents believe. [ConatusFact] says how
    /// to write one.
    #[func(gd_self)]
    fn is_true(this: Gd<Self>, fact: Variant) -> bool {
        ask(&this, |s| Ok(s.world.knows(None, s.fact(&fact)?)?))
    }

    /// Makes a fact true of the world, or false. Every agent knows that, unless the scenario makes
    /// the fact `hidden`.
    #[func(gd_self)]
    fn set_fact(this: Gd<Self>, fact: Variant, holds: bool) -> bool {
        act(&this, |s| Ok(s.world.set_fact(s.fact(&fact)?, holds)?))
    }

    /// Sends one of the scenario's `[events]` now, to the audience that the scenario gives it.
    /// [method send] has more options.
    #[func(gd_self)]
    fn send_event(this: Gd<Self>, event: GString) -> bool {
        act(&this, |s| Ok(s.world.send(&Message::event(s.id(&event)?), 0.0)?))
    }

    /// Sends an event or a fact to agents. The dictionary has either `event` or `fact`, and any of
    /// these:
    ///
    /// - `to`: an agent, `"everyone"`, `"the world"`, or the name of a kind, tag, group, zone or
    ///   area.
    /// - `from`: the agent that sends it. Each hearer may then disbelieve a fact, as with
    ///   [method ConatusAgent.tell].
    /// - `origin`: the point or node that it is heard from. By default, that is where the sender
    ///   is.
    /// - `area`: the area of an `origin` that is a point.
    /// - `within`: how far it carries, in pixels in 2D and metres in 3D.
    /// - `facing`: if true, it reaches only agents that face its origin.
    /// - `delay`: game seconds until it is delivered.
    #[func(gd_self)]
    fn send(this: Gd<Self>, message: AnyDictionary) -> bool {
        act(&this, |s| {
            let delay = field(&message, "delay", "a number")?.unwrap_or(0.0);
            Ok(s.world.send(&read_message(s, &message)?, delay)?)
        })
    }

    /// Returns every `kind` that an event of [signal happened] can have.
    #[func]
    fn get_event_kinds() -> PackedStringArray {
        strings(KINDS.iter().map(|it| it.0))
    }

    /// Limits events and their signals to these of [method get_event_kinds], which saves time with
    /// a crowd. By default all are emitted. Agents always emit the signals that drivers need:
    /// `phase_changed`, `action_ended`, `noticed` and `moved`.
    #[func(gd_self)]
    fn set_events(this: Gd<Self>, kinds: PackedStringArray) -> bool {
        act(&this, |s| {
            let add = |all, name| kind_named(name).map(|kind| all | kind);
            s.set_events(kinds.as_slice().iter().try_fold(EventKinds::OVERFLOW, add)?);
            Ok(())
        })
    }
}

fn read_message(s: &Session, fields: &AnyDictionary) -> CallResult<Message> {
    const KEYS: [&str; 9] =
        ["event", "fact", "to", "from", "origin", "area", "within", "facing", "delay"];
    let keys = fields.keys_array();
    if let Some(key) = keys.iter_shared().find(|key| !KEYS.contains(&&*key.to_string())) {
        return Err(format!("a message's key `{key}` is not one of: {}", KEYS.join(", ")).into());
    }
    let mut message = match (field(fields, "event", "a name")?, value(fields, "fact")) {
        (Some(event), None) => Message::event(s.id(&event)?),
        (None, Some(fact)) => Message::fact(s.fact(&fact)?),
        _ => return Err("a message needs either an `event` or a `fact`".into()),
    };
    message.to = value(fields, "to").map(|to| audience(s, &to)).transpose()?;
    message.from = value(fields, "from").map(|from| s.agent(&from)).transpose()?;
    let area = field(fields, "area", "a name")?.map(|name| s.id(&name)).transpose()?;
    let origin = |at: Variant| match s.thing(&at) {
        Ok(thing) => Ok(thing.info(&s.world)?.location),
        Err(_) => s.location(&at, area.unwrap_or_default()),
    };
    message.origin = value(fields, "origin").map(origin).transpose()?;
    let within: Option<f32> = field(fields, "within", "a number")?;
    message.within = within.map(|it| it / s.space.units_per_metre());
    message.facing = field(fields, "facing", "true or false")?.unwrap_or(false);
    Ok(message)
}

fn audience(s: &Session, to: &Variant) -> CallResult<Audience> {
    let name = to.stringify();
    let named = match &*name.to_string() {
        "everyone" => Some(Audience::Everyone),
        "the world" => Some(Audience::World),
        _ => s.word(to).map(Audience::Named).or_else(|| s.id(&name).ok().map(Audience::Area)),
    };
    named.map_or_else(|| s.agent(to).map(Audience::Agent), Ok)
}

fn value(fields: &AnyDictionary, key: &str) -> Option<Variant> {
    fields.get(key).filter(|value| !value.is_nil())
}

fn field<T: FromGodot>(fields: &AnyDictionary, key: &str, wanted: &str) -> CallResult<Option<T>> {
    let read = |value: Variant| {
        let mistake = |_| format!("a message's `{key}` must be {wanted}, but is `{value}`");
        value.try_to_relaxed().map_err(mistake)
    };
    Ok(value(fields, key).map(read).transpose()?)
}
