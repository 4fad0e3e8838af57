//! Gatherings: what several agents do together.

use conatus::{GatheringHandle, Handle, MemberInfo};
use godot::prelude::*;

use crate::host::{ConatusWorld, act, ask};
use crate::session::id_of;
use crate::values::record;

#[godot_api(secondary)]
impl ConatusWorld {
    /// Starts one of the scenario's `[gatherings]`, such as a dinner, and returns its id.
    /// [signal gathering_ended] is emitted when it is over.
    ///
    /// It is held `at` an object, an agent or a point in `area` or, with null, where the scenario
    /// says. Its first stage begins no sooner than `delay` game seconds from now. Conatus finds
    /// suitable agents for the parts that you have not [method cast] before time next passes.
    #[func(gd_self)]
    fn start_gathering(
        this: Gd<Self>,
        kind: GString,
        at: Variant,
        #[opt(default = 0.0)] delay: f64,
        #[opt(default = "")] area: GString,
    ) -> i64 {
        ask(&this, |s| {
            let (kind, at) = (s.id(&kind)?, s.target(&at, s.area(&area)?)?);
            Ok(id_of(s.world.start_gathering(kind, at, delay)?))
        })
    }

    /// Gives an agent a part in a gathering, even if it does not suit the part, and takes it out of
    /// any other gathering. Conatus then casts nobody for that part by itself.
    #[func(gd_self)]
    fn cast(this: Gd<Self>, gathering: i64, part: GString, agent: Variant) -> bool {
        act(&this, |s| Ok(s.world.cast(handle(gathering), s.id(&part)?, s.agent(&agent)?)?))
    }

    /// Takes an agent out of its gathering, if it is in one. Another agent takes its part, or the
    /// gathering may fail.
    #[func(gd_self)]
    fn dismiss(this: Gd<Self>, agent: Variant) -> bool {
        act(&this, |s| Ok(s.world.dismiss(s.agent(&agent)?)?))
    }

    /// Ends a gathering's current stage as done, as when your dialogue is over.
    #[func(gd_self)]
    fn finish_stage(this: Gd<Self>, gathering: i64) -> bool {
        act(&this, |s| Ok(s.world.finish_stage(handle(gathering))?))
    }

    /// Cancels a gathering, and frees its members.
    #[func(gd_self)]
    fn cancel_gathering(this: Gd<Self>, gathering: i64) -> bool {
        act(&this, |s| Ok(s.world.cancel_gathering(handle(gathering))?))
    }

    /// Returns the id of every gathering that has been started and has not ended.
    #[func(gd_self)]
    fn get_gatherings(this: Gd<Self>) -> PackedInt64Array {
        ask(&this, |s| Ok(s.world.gatherings().map(id_of).collect()))
    }

    /// Returns a dictionary with a gathering's `kind`, its `stage`, what it is held `at` (null for
    /// a zone or an area) and `is_under_way`. That is false while it waits for its time, a place or
    /// its members.
    #[func(gd_self)]
    fn get_gathering_info(this: Gd<Self>, gathering: i64) -> VarDictionary {
        ask(&this, |s| {
            let it = s.world.gathering(handle(gathering))?;
            Ok(record! {
                kind: s.name(it.kind),
                stage: s.name(it.stage),
                at: s.target_value(it.at),
                is_under_way: it.is_under_way,
            })
        })
    }

    /// Returns a gathering's members, in the order of their parts. Each is a dictionary with
    /// `agent`, `part`, `is_there`, and the `action` that the member has yet to do in this stage.
    /// For the player, that is the action to offer.
    #[func(gd_self)]
    fn get_gathering_members(this: Gd<Self>, gathering: i64) -> Array<VarDictionary> {
        ask(&this, |s| {
            let members = Vec::from_iter(s.world.members(handle(gathering))?);
            let entry = |it: MemberInfo| {
                record! {
                    agent: s.agent_node(Some(it.agent)),
                    part: s.name(it.part),
                    is_there: it.is_there,
                    action: s.name_if_any(it.action),
                }
            };
            Ok(members.into_iter().map(entry).collect())
        })
    }

    /// Returns a line of text that says how far a gathering has got, and whom it is waiting for.
    #[func(gd_self)]
    fn explain_gathering(this: Gd<Self>, gathering: i64) -> GString {
        ask(&this, |s| Ok(GString::from(&s.world.explain_gathering(handle(gathering))?)))
    }
}

fn handle(gathering: i64) -> GatheringHandle {
    GatheringHandle::from_bits(gathering.cast_unsigned())
}
